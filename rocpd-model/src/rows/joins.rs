//! The condition of a join along a foreign key.

use diesel::backend::Backend;
use diesel::expression::ValidGrouping;
use diesel::internal::operators_macro::FieldAliasMapper;
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::query_source::Alias;
use diesel::sql_types::Bool;
use diesel::{AppearsOnTable, Expression, QueryResult};

/// Holds where the columns `A` equal the columns `B`. Unlike Diesel's `eq`, it takes several, and
/// either side may be nullable.
#[derive(Debug, Clone, Copy, QueryId)]
pub struct KeyMatch<A, B>(#[doc(hidden)] pub A, #[doc(hidden)] pub B);

impl<A, B> Expression for KeyMatch<A, B> {
    type SqlType = Bool;
}

impl<A: AppearsOnTable<From>, B: AppearsOnTable<From>, From> AppearsOnTable<From>
    for KeyMatch<A, B>
{
}

impl<A, B, By> ValidGrouping<By> for KeyMatch<A, B>
where
    (A, B): ValidGrouping<By>,
{
    type IsAggregate = <(A, B) as ValidGrouping<By>>::IsAggregate;
}

impl<A: FieldAliasMapper<S>, B: FieldAliasMapper<S>, S> FieldAliasMapper<S> for KeyMatch<A, B> {
    type Out = KeyMatch<A::Out, B::Out>;

    fn map(self, alias: &Alias<S>) -> Self::Out {
        KeyMatch(self.0.map(alias), self.1.map(alias))
    }
}

impl<A: QueryFragment<DB>, B: QueryFragment<DB>, DB: Backend> QueryFragment<DB> for KeyMatch<A, B> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        out.push_sql("((");
        self.0.walk_ast(out.reborrow())?;
        out.push_sql(") = (");
        self.1.walk_ast(out.reborrow())?;
        out.push_sql("))");
        Ok(())
    }
}

/// Lets two sources be joined with no `on`, along a foreign key.
#[doc(hidden)]
#[macro_export]
macro_rules! joinable {
    ($child:ident($($key:ident),+) -> $parent:ident($($target:ident),+)) => {
        const _: () = {
            use $crate::rows::internal::*;

            type On = KeyMatch<($($child::$key,)+), ($($parent::$target,)+)>;
            #[inline]
            fn on() -> On {
                KeyMatch(($($child::$key,)+), ($($parent::$target,)+))
            }
            $crate::joinable!(@from $child::table, $parent::table);
            $crate::joinable!(@from $parent::table, $child::table);
        };
    };
    ($child:ident($($key:ident),+) -> $parent:ident($($target:ident),+) as $marker:ident) => {
        const _: () = {
            use $crate::rows::internal::*;

            type Of<C> = AliasedField<aliases::$parent::$marker, C>;
            type On = KeyMatch<($($child::$key,)+), ($(Of<$parent::$target>,)+)>;
            #[inline]
            fn on() -> On {
                let alias = Alias::<aliases::$parent::$marker>::default();
                KeyMatch(($($child::$key,)+), ($(alias.field($parent::$target),)+))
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
