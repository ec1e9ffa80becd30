//! The condition of a join, which keeps partitions apart.

use diesel::backend::Backend;
use diesel::expression::ValidGrouping;
use diesel::internal::operators_macro::FieldAliasMapper;
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::query_source::{Alias, AliasSource, AliasedField, QueryRelationField};
use diesel::result::Error::QueryBuilderError;
use diesel::sql_types::{Bool, IntoNullable};
use diesel::{AppearsOnTable, Expression, QueryResult};

use super::routing;
use super::source::SourceColumn;

/// How two rows are known to be of one partition.
#[derive(Debug, Clone, Copy)]
#[doc(hidden)]
pub enum SamePartition {
    /// The schema has no partitions.
    Always,
    ByGuid,
    /// This table or view has no guid.
    Unknowable(&'static str),
}

/// Holds for two rows of one partition in which the columns `A` equal the columns `B`.
#[derive(Debug, Clone, Copy)]
pub struct KeyMatch<A, B, GuidA, GuidB> {
    columns: (A, B, GuidA, GuidB),
    partition: SamePartition,
}

impl<A, B, GuidA, GuidB> KeyMatch<A, B, GuidA, GuidB> {
    /// The guids are read only if `partition` says so.
    #[doc(hidden)]
    pub fn new(columns: (A, B, GuidA, GuidB), partition: SamePartition) -> Self {
        Self { columns, partition }
    }
}

impl<A, B, GuidA, GuidB> Expression for KeyMatch<A, B, GuidA, GuidB> {
    type SqlType = Bool;
}

impl<A, B, GuidA, GuidB> QueryId for KeyMatch<A, B, GuidA, GuidB> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<A, B, GuidA, GuidB, From> AppearsOnTable<From> for KeyMatch<A, B, GuidA, GuidB>
where
    A: AppearsOnTable<From>,
    B: AppearsOnTable<From>,
{
}

impl<A, B, GuidA, GuidB, By> ValidGrouping<By> for KeyMatch<A, B, GuidA, GuidB>
where
    (A, B): ValidGrouping<By>,
{
    type IsAggregate = <(A, B) as ValidGrouping<By>>::IsAggregate;
}

impl<A, B, GuidA, GuidB, S> FieldAliasMapper<S> for KeyMatch<A, B, GuidA, GuidB>
where
    A: FieldAliasMapper<S>,
    B: FieldAliasMapper<S>,
    GuidA: FieldAliasMapper<S>,
    GuidB: FieldAliasMapper<S>,
{
    type Out = KeyMatch<A::Out, B::Out, GuidA::Out, GuidB::Out>;

    fn map(self, alias: &Alias<S>) -> Self::Out {
        let (a, b, guid_a, guid_b) = self.columns;
        let columns = (a.map(alias), b.map(alias), guid_a.map(alias), guid_b.map(alias));
        KeyMatch::new(columns, self.partition)
    }
}

impl<A, B, GuidA, GuidB, DB: Backend> QueryFragment<DB> for KeyMatch<A, B, GuidA, GuidB>
where
    A: QueryFragment<DB>,
    B: QueryFragment<DB>,
    GuidA: QueryFragment<DB>,
    GuidB: QueryFragment<DB>,
{
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        let (a, b, guid_a, guid_b) = &self.columns;
        out.push_sql("((");
        a.walk_ast(out.reborrow())?;
        out.push_sql(") = (");
        b.walk_ast(out.reborrow())?;
        out.push_sql(")");
        match (self.partition, routing::visible_partitions()) {
            (SamePartition::ByGuid, None | Some(2..)) => {
                out.push_sql(" AND ");
                guid_a.walk_ast(out.reborrow())?;
                out.push_sql(" = ");
                guid_b.walk_ast(out.reborrow())?;
            }
            (SamePartition::Unknowable(name), Some(2..)) => {
                let reason = format!(
                    "{name} has no guid, so it can be joined only on a `Partition::connection`"
                );
                return Err(QueryBuilderError(reason.into()));
            }
            _ => {}
        }
        out.push_sql(")");
        Ok(())
    }
}

/// A table, view or alias whose rows say which partition they belong to.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no guid column",
    note = "compare with `eq`, on the connection of one partition"
)]
#[doc(hidden)]
pub trait HasGuid {
    type Guid;

    fn guid() -> Self::Guid;
}

impl<S: AliasSource + Default> HasGuid for Alias<S>
where
    S::Target: HasGuid<Guid: QueryRelationField<QueryRelation = S::Target>>,
{
    type Guid = AliasedField<S, <S::Target as HasGuid>::Guid>;

    fn guid() -> Self::Guid {
        Self::default().field(S::Target::guid())
    }
}

type GuidOf<C> = <<C as SourceColumn>::Source as HasGuid>::Guid;

/// Gives every column the method [`eq_in_partition`](Self::eq_in_partition).
pub trait PartitionColumns: SourceColumn + Sized {
    /// Like `eq`, but only for two rows of one partition. Use it in a join's `on`, and to tie a
    /// subquery to its outer query. Either column may be nullable.
    fn eq_in_partition<C>(self, other: C) -> KeyMatch<Self, C, GuidOf<Self>, GuidOf<C>>
    where
        C: SourceColumn<Source: HasGuid, SqlType: IntoNullable>,
        Self::Source: HasGuid,
        Self::SqlType: IntoNullable<Nullable = <C::SqlType as IntoNullable>::Nullable>,
    {
        KeyMatch::new((self, other, Self::Source::guid(), C::Source::guid()), SamePartition::ByGuid)
    }
}

impl<C: SourceColumn> PartitionColumns for C {}

/// Lets two sources be joined with no `on`, along a foreign key.
#[doc(hidden)]
#[macro_export]
macro_rules! joinable {
    (
        $child:ident($($key:ident),+) -> $parent:ident($($target:ident),+),
        $partition:ident $(($name:literal))? [$child_guid:ident, $parent_guid:ident]
    ) => {
        const _: () = {
            use $crate::rows::internal::*;

            type On = KeyMatch<
                ($($child::$key,)+), ($($parent::$target,)+), $child::$child_guid, $parent::$parent_guid,
            >;
            #[inline]
            fn on() -> On {
                let columns = (($($child::$key,)+), ($($parent::$target,)+), $child::$child_guid, $parent::$parent_guid);
                KeyMatch::new(columns, SamePartition::$partition $(($name))?)
            }
            $crate::joinable!(@from $child::table, $parent::table);
            $crate::joinable!(@from $parent::table, $child::table);
        };
    };
    (
        $child:ident($($key:ident),+) -> $parent:ident($($target:ident),+) as $marker:ident,
        $partition:ident $(($name:literal))? [$child_guid:ident, $parent_guid:ident]
    ) => {
        const _: () = {
            use $crate::rows::internal::*;

            type Of<C> = AliasedField<aliases::$parent::$marker, C>;
            type On = KeyMatch<
                ($($child::$key,)+), ($(Of<$parent::$target>,)+), $child::$child_guid, Of<$parent::$parent_guid>,
            >;
            #[inline]
            fn on() -> On {
                let alias = Alias::<aliases::$parent::$marker>::default();
                let targets = ($(alias.field($parent::$target),)+);
                let columns = (($($child::$key,)+), targets, $child::$child_guid, alias.field($parent::$parent_guid));
                KeyMatch::new(columns, SamePartition::$partition $(($name))?)
            }
            $crate::joinable!(@from Alias<aliases::$parent::$marker>, $child::table);
        };
    };
    (@from $left:ty, $right:ty) => {
        impl JoinTo<$right> for $left {
            type FromClause = $right;
            type OnClause = On;

            #[inline]
            fn join_target(right: $right) -> ($right, On) {
                (right, on())
            }
        }
    };
}

/// Lets each relation after the brackets be in a query with all before it.
#[doc(hidden)]
#[macro_export]
macro_rules! in_one_query {
    ([$($earlier:ident)*]) => {};
    ([$($earlier:ident)*] $next:ident $($rest:ident)*) => {
        $(
            impl $crate::diesel::query_source::TableNotEqual<$earlier::table> for $next::table {}
            impl $crate::diesel::query_source::TableNotEqual<$next::table> for $earlier::table {}
        )*
        $crate::in_one_query!([$($earlier)* $next] $($rest)*);
    };
}
