//! Columns of an alias that can share a `GROUP BY` with others, which Diesel's own cannot.

use diesel::backend::Backend;
use diesel::expression::is_contained_in_group_by::Yes;
use diesel::expression::{IsContainedInGroupBy, ValidGrouping, is_aggregate};
use diesel::internal::table_macro::{SubselectFieldGrouping, SubselectGroupBy};
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::query_source::{
    Alias, AliasSource, AliasedField, AppearsInFromClause, QueryRelationField,
};
use diesel::sql_types::DieselNumericOps;
use diesel::{AppearsOnTable, Expression, QueryResult, SelectableExpression};

use super::grouping::Determines;
use super::source::SourceColumn;

/// Gives every alias the method [`column`](Self::column).
pub trait AliasColumns<S: AliasSource> {
    /// Like Diesel's `field`, but it can also be one of several columns in a `group_by`.
    fn column<C: QueryRelationField<QueryRelation = S::Target>>(&self, column: C) -> Aliased<S, C>;
}

impl<S: AliasSource> AliasColumns<S> for Alias<S> {
    fn column<C: QueryRelationField<QueryRelation = S::Target>>(&self, column: C) -> Aliased<S, C> {
        Aliased(self.field(column))
    }
}

/// Column `C` of the alias `S`.
#[derive(Debug, Clone, Copy, DieselNumericOps)]
pub struct Aliased<S, C>(AliasedField<S, C>);

impl<S, C> Expression for Aliased<S, C>
where
    AliasedField<S, C>: Expression,
{
    type SqlType = <AliasedField<S, C> as Expression>::SqlType;
}

impl<S, C: QueryRelationField> QueryRelationField for Aliased<S, C>
where
    Self: Expression,
{
    type QueryRelation = C::QueryRelation;
    const NAME: &'static str = C::NAME;
}

macro_rules! of_alias {
    ($($column:ident)*) => {$(
        impl<S, C: SourceColumn> SourceColumn for $column<S, C>
        where
            Self: Expression,
        {
            type Source = Alias<S>;
            type Position = C::Position;
            type Determined = C::Determined;
        }
    )*};
}

of_alias!(Aliased AliasedField);

impl<S, C> QueryId for Aliased<S, C>
where
    AliasedField<S, C>: QueryId,
{
    type QueryId = <AliasedField<S, C> as QueryId>::QueryId;
    const HAS_STATIC_QUERY_ID: bool = AliasedField::<S, C>::HAS_STATIC_QUERY_ID;
}

impl<S, C, DB: Backend> QueryFragment<DB> for Aliased<S, C>
where
    AliasedField<S, C>: QueryFragment<DB>,
{
    fn walk_ast<'b>(&'b self, out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        self.0.walk_ast(out)
    }
}

impl<S, C, From> AppearsOnTable<From> for Aliased<S, C> where
    AliasedField<S, C>: AppearsOnTable<From>
{
}

impl<S, C, From> SelectableExpression<From> for Aliased<S, C> where
    AliasedField<S, C>: SelectableExpression<From>
{
}

impl<S, C, Other: SourceColumn> IsContainedInGroupBy<Other> for Aliased<S, C>
where
    Self: Determines<Other>,
{
    type Output = <Self as Determines<Other>>::Answer;
}

impl<S, C> ValidGrouping<()> for Aliased<S, C> {
    type IsAggregate = is_aggregate::No;
}

impl<S, C, By: IsContainedInGroupBy<Self, Output = Yes>> ValidGrouping<By> for Aliased<S, C> {
    type IsAggregate = is_aggregate::Yes;
}

impl<S, C, By, From> ValidGrouping<SubselectGroupBy<By, From>> for Aliased<S, C>
where
    From: AppearsInFromClause<Alias<S>, Count: SubselectFieldGrouping<Self, By>>,
{
    type IsAggregate = <From::Count as SubselectFieldGrouping<Self, By>>::IsAggregate;
}
