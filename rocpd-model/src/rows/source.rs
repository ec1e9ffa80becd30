//! What all generated tables, views and columns have in common.

use std::marker::PhantomData;

use diesel::backend::Backend;
use diesel::expression::expression_types::NotSelectable;
use diesel::expression::{ValidGrouping, is_aggregate};
use diesel::internal::table_macro::returning::ReturningQuerySource;
use diesel::internal::table_macro::{
    FromClause, Inner, Join, JoinOn, LeftOuter, Pick, SelectStatement,
};
use diesel::query_builder::{AstPass, QueryFragment};
use diesel::query_source::{AppearsInFromClause, Never};
use diesel::{AppearsOnTable, Expression, QueryResult, QuerySource, SelectableExpression};

use super::routing;
use crate::database::quoted;
use crate::{Schema, Value};

/// A generated table or view.
pub trait Relation {
    type Schema: Schema;
    /// Without a suffix.
    const NAME: &'static str;
    const IS_VIEW: bool;
    /// The column that says which partition a row belongs to.
    const GUID: Option<&'static str>;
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

/// What stands for a relation in the current statement, if that is not its plain name.
fn in_written_partition<R: Relation>() -> QueryResult<Option<String>> {
    if !R::Schema::DEFINITION.has_suffixes {
        return Ok(None);
    }
    let Some(partition) = routing::written_partition()? else { return Ok(None) };
    if !R::IS_VIEW {
        return Ok(Some(partition.table(R::NAME)));
    }
    let (view, guid) = (quoted(R::NAME), Value::Text(&partition.guid).literal());
    Ok(R::GUID.map(|column| format!("(SELECT * FROM {view} WHERE {} = {guid})", quoted(column))))
}

/// Writes a relation for an alias to follow.
pub fn write_relation<R: Relation, DB: Backend>(mut out: AstPass<'_, '_, DB>) -> QueryResult<()> {
    match in_written_partition::<R>()? {
        Some(sql) => out.push_sql(&sql),
        None => out.push_identifier(R::NAME)?,
    }
    Ok(())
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

/// A relation in a FROM clause. Columns know it by its plain name, whatever is really read.
#[derive(Debug, Clone, Copy, Default)]
pub struct Named<R>(PhantomData<R>);

impl<R: Relation, DB: Backend> QueryFragment<DB> for Named<R> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        if let Some(sql) = in_written_partition::<R>()? {
            out.push_sql(&sql);
            out.push_sql(" AS ");
        }
        out.push_identifier(R::NAME)
    }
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
