//! What all generated tables, views and columns have in common.

use diesel::backend::Backend;
use diesel::expression::expression_types::NotSelectable;
use diesel::expression::{ValidGrouping, is_aggregate};
use diesel::internal::table_macro::returning::ReturningQuerySource;
use diesel::internal::table_macro::{
    FromClause, Inner, Join, JoinOn, LeftOuter, Pick, SelectStatement,
};
use diesel::query_builder::AstPass;
use diesel::query_source::{AppearsInFromClause, Never};
use diesel::{AppearsOnTable, Expression, QueryResult, QuerySource, SelectableExpression};

use crate::Schema;

/// A generated table or view.
pub trait Relation {
    type Schema: Schema;
    /// Without a suffix.
    const NAME: &'static str;
}

/// A column of a generated table or view, or of an alias of one.
pub trait SourceColumn: Expression {
    /// The table, view or alias.
    type Source;
    /// Tells it from the other columns of its source.
    type Position;
    /// The positions that have one value in a group by this column.
    type Determined;
}

/// Writes the name of a table or view.
pub fn write_relation<DB: Backend>(
    mut out: AstPass<'_, '_, DB>,
    qualifier: &str,
    name: &str,
) -> QueryResult<()> {
    out.push_sql(qualifier);
    out.push_identifier(name)
}

/// Writes the name of a column.
pub fn write_column<DB: Backend>(
    mut out: AstPass<'_, '_, DB>,
    relation: &str,
    column: &str,
) -> QueryResult<()> {
    write_qualifier(&mut out, relation)?;
    out.push_identifier(column)
}

/// Writes the `*` of a relation.
pub fn write_star<DB: Backend>(mut out: AstPass<'_, '_, DB>, relation: &str) -> QueryResult<()> {
    write_qualifier(&mut out, relation)?;
    out.push_sql("*");
    Ok(())
}

fn write_qualifier<DB: Backend>(out: &mut AstPass<'_, '_, DB>, relation: &str) -> QueryResult<()> {
    if !out.should_skip_from() {
        out.push_identifier(relation)?;
        out.push_sql(".");
    }
    Ok(())
}

/// A FROM clause in which the columns of `R` have the types that they are declared with.
#[diagnostic::on_unimplemented(
    message = "a column of `{R}` cannot be selected here",
    note = "its table must be in the query once, and on the right of a left join it needs `.nullable()`"
)]
pub trait Selects<R> {}

impl<R, Kind> Selects<R> for ReturningQuerySource<Kind, R> {}

impl<R, Joined: Selects<R>, On> Selects<R> for JoinOn<Joined, On> {}

impl<R, From: QuerySource + Selects<R>> Selects<R> for SelectStatement<FromClause<From>> {}

#[diagnostic::do_not_recommend]
impl<R, Left, Right> Selects<R> for Join<Left, Right, LeftOuter>
where
    Left: QuerySource + Selects<R>,
    Right: QuerySource + AppearsInFromClause<R, Count = Never>,
{
}

#[diagnostic::do_not_recommend]
impl<R, Left, Right> Selects<R> for Join<Left, Right, Inner>
where
    Left: QuerySource + AppearsInFromClause<R>,
    Right: QuerySource + AppearsInFromClause<R>,
    (Left::Count, Right::Count): Pick<Left, Right, Selection: Selects<R>>,
{
}

/// The primary key of a table that has none. Nothing can be found by it.
#[derive(Debug, Clone, Copy, Default)]
pub struct NoPrimaryKey;

impl Expression for NoPrimaryKey {
    type SqlType = NotSelectable;
}

impl<From> AppearsOnTable<From> for NoPrimaryKey {}

impl<From> SelectableExpression<From> for NoPrimaryKey {}

impl ValidGrouping<()> for NoPrimaryKey {
    type IsAggregate = is_aggregate::No;
}
