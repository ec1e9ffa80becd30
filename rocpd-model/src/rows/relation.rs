//! The macro that declares a table or view to Diesel.
//!
//! It gives the items that Diesel's `table!` gives, and differs in two things: any columns can share
//! a `GROUP BY`, and a row can be several tuples, so that it can have more than 32 columns.

/// What the macros name. All of it is in `CamelCase`, so it hides no table's module.
pub mod internal {
    pub use diesel::associations::HasTable;
    pub use diesel::backend::Backend;
    pub use diesel::expression::expression_types::NotSelectable;
    pub use diesel::expression::is_aggregate::{No as NotAggregate, Yes as Aggregate};
    pub use diesel::expression::is_contained_in_group_by::Yes as Grouped;
    pub use diesel::expression::{AsExpression, IsContainedInGroupBy, ValidGrouping};
    pub use diesel::internal::derives::insertable::UndecoratedInsertRecord;
    pub use diesel::internal::table_macro::returning::ReturningQuerySource;
    pub use diesel::internal::table_macro::{
        AliasAliasAppearsInFromClause, AliasAliasAppearsInFromClauseSameTable,
        AliasAppearsInFromClause, BoxedCloneSelectStatement, BoxedSelectStatement,
        FieldAliasMapperAssociatedTypesDisjointnessTrick as MapsField, FromClause, Identifier,
        Join, JoinOn, NoFromClause, PlainQuerySource, Sealed, SelectStatement, StaticQueryFragment,
        SubselectFieldGrouping, SubselectGroupBy,
    };
    pub use diesel::query_builder::{
        AsChangeset, AsQuery, AstPass, IntoUpdateTarget, QueryFragment, QueryId, UpdateTarget,
    };
    pub use diesel::query_source::{
        Alias, AliasSource, AliasedField, AppearsInFromClause, Column, JoinTo, Never, Once,
        QueryRelation, QueryRelationField, QuerySource, Table, View,
    };
    pub use diesel::{AppearsOnTable, Expression, Insertable, QueryResult, SelectableExpression};

    pub use crate::rows::assignment::{Assignment, InsertTarget, ToChangeset, Writable};
    pub use crate::rows::grouping::{Determines, Everything, Position};
    pub use crate::rows::joins::KeyMatch;
    pub use crate::rows::run::InSchema;
    pub use crate::rows::source::{NoPrimaryKey, Relation, Selects, SourceColumn};
}

/// The SQL types that a generated column can have.
pub mod column_types {
    pub use diesel::sql_types::{
        BigInt, Binary, Bool, Date, Double, Nullable, Text, Time, Timestamp,
    };

    pub use crate::rows::{Any, Key, TextKey};
}

/// Declares a `table` or a `view`. A column has its position in octal, and `key` if it alone is the
/// primary key. Each pair of braces is one tuple of a row. Those in `numbers` can be calculated with.
#[doc(hidden)]
#[macro_export]
macro_rules! relation {
    (
        $(#[$doc:meta])*
        $kind:ident $module:ident = $name:literal in $schema:ty $({$(
            $(#[$column_doc:meta])*
            $column:ident = $column_name:literal at $high:literal $low:literal $($key:ident)?: $type:ty,
        )+})+
        primary_key($($primary_key:ident: $key_type:ty),*)
        numbers($($number:ident),*)
    ) => {
        $(#[$doc])*
        #[allow(dead_code, unused_imports, unused_parens, non_camel_case_types, non_upper_case_globals)]
        pub mod $module {
            pub use self::columns::*;

            /// The table or view itself, from which queries begin.
            #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
            pub struct $kind;

            $crate::relation!(@as_table $kind);

            /// Its columns.
            pub mod columns {
                /// `*` in SQL.
                #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
                pub struct star;
                $($(
                    $(#[$column_doc])*
                    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
                    pub struct $column;
                )+)+
            }

            /// Its columns, and itself under its own name, to import with `*`.
            pub mod dsl {
                pub use super::columns::{$($($column,)+)+};
                pub use super::$kind as $module;
            }

            /// The type of [`all_columns`].
            pub type AllColumns = ($(($(columns::$column,)+)),+);
            /// All of its columns.
            pub const all_columns: AllColumns = ($(($(columns::$column,)+)),+);
            /// The SQL type of a whole row.
            pub type SqlType = <AllColumns as $crate::diesel::Expression>::SqlType;
            /// A query of it, after `into_boxed`.
            pub type BoxedQuery<'a, DB, ST = SqlType> = $crate::rows::internal::BoxedSelectStatement<
                'a, ST, $crate::rows::internal::FromClause<$kind>, DB,
            >;
            /// A query of it, after `into_boxed_clone`.
            pub type BoxedCloneQuery<'a, DB, ST = SqlType> = $crate::rows::internal::BoxedCloneSelectStatement<
                'a, ST, $crate::rows::internal::FromClause<$kind>, DB,
            >;
        }

        const _: () = {
            use $crate::rows::column_types::*;
            $($(impl $crate::diesel::Expression for $module::$column { type SqlType = $type; })+)+
            $($crate::relation!(@find $module::$primary_key, $key_type);)*
        };

        const _: () = {
            use $crate::rows::internal::*;

            type This = $module::$kind;

            impl Relation for This {
                type Schema = $schema;
                const NAME: &'static str = $name;
            }

            #[diagnostic::do_not_recommend]
            impl InSchema<$schema> for This {}
            $crate::relation!(@source $module);
            $crate::relation!(@star $module);
            $crate::relation!(@aliases);
            $crate::relation!(@joins [Left: QuerySource, Right: QuerySource, Kind] Join<Left, Right, Kind>);
            $crate::relation!(@joins [Joined, On] JoinOn<Joined, On>);
            $crate::relation!(@joins [F: QuerySource, S, D, W, O, L, G, H] SelectStatement<FromClause<F>, S, D, W, O, L, G, H>);
            $crate::relation!(@joins [S] Alias<S>);
            $crate::relation!(@kind $kind $module [$($primary_key)*]);
            $($($crate::relation_column!($kind $module::$column, $column_name, Position<$high, $low> $(, $key)?);)+)+
            $($crate::diesel::numeric_expr!($module::$number);)*
        };
    };

    (@as_table table) => {};
    (@as_table view) => { #[doc(hidden)] pub use self::view as table; };
    (@key $module:ident []) => { NoPrimaryKey };
    (@key $module:ident [$only:ident]) => { $module::$only };
    (@key $module:ident [$($column:ident)+]) => { ($($module::$column,)+) };

    (@find $column:ty, $type:ty) => {
        impl<V: $crate::rows::internal::AsExpression<$type>> $crate::diesel::EqAll<V> for $column
        where
            $crate::diesel::dsl::Eq<$column, V>: $crate::diesel::Expression<SqlType = Bool>,
        {
            type Output = $crate::diesel::dsl::Eq<$column, V>;

            fn eq_all(self, value: V) -> Self::Output { $crate::diesel::ExpressionMethods::eq(self, value) }
        }
    };

    (@source $module:ident) => {
        impl QuerySource for This {
            type FromClause = Self;
            type DefaultSelection = $module::AllColumns;

            #[inline]
            fn from_clause(&self) -> Self { Self }

            #[inline]
            fn default_selection(&self) -> $module::AllColumns { $module::all_columns }
        }

        impl AsQuery for This {
            type SqlType = $module::SqlType;
            type Query = SelectStatement<FromClause<Self>>;

            #[inline]
            fn as_query(self) -> Self::Query { SelectStatement::simple(self) }
        }

        impl QueryId for This { type QueryId = Self; }

        impl<DB: Backend> QueryFragment<DB> for This {
            fn walk_ast<'b>(&'b self, out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
                let qualifier = <<Self as Relation>::Schema as $crate::Schema>::QUALIFIER;
                $crate::rows::source::write_relation(out, qualifier, <Self as Relation>::NAME)
            }
        }

        impl StaticQueryFragment for This {
            type Component = Identifier<'static>;
            const STATIC_COMPONENT: &'static Identifier<'static> = &Identifier(<Self as Relation>::NAME);
        }

        impl PlainQuerySource for This {}
        #[diagnostic::do_not_recommend]
        impl Selects<Self> for This {}
        impl AppearsInFromClause<Self> for This { type Count = Once; }
        impl AppearsInFromClause<This> for NoFromClause { type Count = Never; }
        impl<Kind> AppearsInFromClause<This> for ReturningQuerySource<Kind, This> { type Count = Once; }
        impl<Kind, T> AppearsInFromClause<ReturningQuerySource<Kind, T>> for This { type Count = Never; }
    };

    (@star $module:ident) => {
        impl This {
            /// `*` in SQL.
            #[inline]
            #[allow(dead_code)]
            pub fn star(&self) -> $module::star { $module::star }
        }

        impl Expression for $module::star { type SqlType = NotSelectable; }
        impl QueryId for $module::star { type QueryId = Self; }
        impl AppearsOnTable<This> for $module::star {}
        impl SelectableExpression<This> for $module::star {}

        impl<By> ValidGrouping<By> for $module::star where $module::AllColumns: ValidGrouping<By> {
            type IsAggregate = <$module::AllColumns as ValidGrouping<By>>::IsAggregate;
        }

        impl<DB: Backend> QueryFragment<DB> for $module::star {
            fn walk_ast<'b>(&'b self, out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
                $crate::rows::source::write_star(out, <This as Relation>::NAME)
            }
        }
    };

    // An alias of a relation is another source than the relation, and than its other aliases.
    (@aliases) => {
        impl<S: AliasSource> AppearsInFromClause<Alias<S>> for This { type Count = Never; }
        impl<S: AliasSource<Target = Self>> AliasAppearsInFromClause<S, Self> for This { type Count = Never; }

        impl<A, B> AliasAliasAppearsInFromClause<Self, A, B> for This
        where
            A: AliasSource<Target = Self>,
            B: AliasSource<Target = Self> + AliasAliasAppearsInFromClauseSameTable<A, Self>,
        {
            type Count = B::Count;
        }

        impl<S, C> MapsField<Self, S, C> for This
        where
            S: AliasSource<Target = Self>,
            C: QueryRelationField<QueryRelation = Self>,
        {
            type Out = AliasedField<S, C>;

            fn map(column: C, alias: &Alias<S>) -> Self::Out { alias.field(column) }
        }
    };

    // A relation joins whatever can join it, on the same condition.
    (@joins [$($generics:tt)*] $other:ty) => {
        impl<$($generics)*> JoinTo<$other> for This where $other: JoinTo<Self> {
            type FromClause = $other;
            type OnClause = <$other as JoinTo<Self>>::OnClause;

            fn join_target(other: $other) -> ($other, Self::OnClause) {
                (other, <$other as JoinTo<Self>>::join_target(Self).1)
            }
        }
    };

    (@kind view $module:ident $primary_key:tt) => {
        impl QueryRelation for This {
            type AllColumns = $module::AllColumns;

            #[inline]
            fn all_columns() -> $module::AllColumns { $module::all_columns }
        }

        impl Sealed for This {}
        impl View for This {}
    };

    (@kind table $module:ident $primary_key:tt) => {
        impl Table for This {
            type PrimaryKey = $crate::relation!(@key $module $primary_key);
            type AllColumns = $module::AllColumns;

            #[inline]
            fn primary_key(&self) -> Self::PrimaryKey { $crate::relation!(@key $module $primary_key) }

            #[inline]
            fn all_columns() -> $module::AllColumns { $module::all_columns }
        }

        impl HasTable for This {
            type Table = Self;

            #[inline]
            fn table() -> Self { Self }
        }

        type AllRows = SelectStatement<FromClause<This>>;

        impl IntoUpdateTarget for This {
            type WhereClause = <AllRows as IntoUpdateTarget>::WhereClause;

            #[inline]
            fn into_update_target(self) -> UpdateTarget<Self, Self::WhereClause> {
                AllRows::simple(self).into_update_target()
            }
        }

        $crate::relation!(@insert_from This);
        $crate::relation!(@insert_from &This);
    };

    (@insert_from $table:ty) => {
        impl<Target> Insertable<Target> for $table where AllRows: Insertable<Target> {
            type Values = <AllRows as Insertable<Target>>::Values;

            fn values(self) -> Self::Values { AllRows::simple(This::default()).values() }
        }
    };
}

/// The part of [`relation`] for one column.
#[doc(hidden)]
#[macro_export]
macro_rules! relation_column {
    (@determined $position:ty) => { $position };
    (@determined $position:ty, key) => { Everything };

    (@of table $column:ty, $name:literal) => {
        impl Column for $column {
            type Table = This;
            const NAME: &'static str = $name;
        }
    };

    (@of view $column:ty, $name:literal) => {
        impl QueryRelationField for $column {
            type QueryRelation = This;
            const NAME: &'static str = $name;
        }
    };

    ($kind:ident $column:ty, $name:literal, $position:ty $(, $key:ident)?) => {
        $crate::relation_column!(@of $kind $column, $name);

        impl SourceColumn for $column {
            type Source = This;
            type Position = $position;
            type Determined = $crate::relation_column!(@determined $position $(, $key)?);
        }

        impl<DB: Backend> QueryFragment<DB> for $column {
            fn walk_ast<'b>(&'b self, out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
                $crate::rows::source::write_column(out, <This as Relation>::NAME, $name)
            }
        }

        impl QueryId for $column { type QueryId = Self; }
        impl<F: AppearsInFromClause<This, Count = Once>> AppearsOnTable<F> for $column {}
        impl<F: Selects<This>> SelectableExpression<F> for $column where Self: AppearsOnTable<F> {}

        impl<C: SourceColumn> IsContainedInGroupBy<C> for $column where Self: Determines<C> {
            type Output = <Self as Determines<C>>::Answer;
        }

        impl ValidGrouping<()> for $column { type IsAggregate = NotAggregate; }

        impl<By: IsContainedInGroupBy<Self, Output = Grouped>> ValidGrouping<By> for $column {
            type IsAggregate = Aggregate;
        }

        impl<By, F> ValidGrouping<SubselectGroupBy<By, F>> for $column
        where
            F: AppearsInFromClause<This, Count: SubselectFieldGrouping<Self, By>>,
        {
            type IsAggregate = <F::Count as SubselectFieldGrouping<Self, By>>::IsAggregate;
        }
    };
}
