//! Runs inserts, updates and deletes through Diesel, whose connection knows how a profile's tables
//! take an upsert or a `RETURNING`.

use diesel::connection::LoadConnection;
use diesel::deserialize::FromSql;
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::row::{Field, Row};
use diesel::sql_types::{BigInt, Binary, Double, Nullable, Text, Untyped};
use diesel::sqlite::Sqlite;
use diesel::{Connection as _, QueryResult};

use super::{Cells, Query, Visit};
use crate::rows::{Any, Connection, DieselConnection};
use crate::{AnyValue, Result, Schema, Value};

struct Bound<'a> {
    sql: &'static str,
    values: &'a [Value<'a>],
}

impl QueryId for Bound<'_> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl diesel::query_builder::Query for Bound<'_> {
    type SqlType = Untyped;
}

impl QueryFragment<Sqlite> for Bound<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        out.push_sql(self.sql);
        for value in self.values {
            match value {
                Value::Null => out.push_bind_param_value_only::<Nullable<BigInt>, _>(&None::<i64>),
                Value::Integer(number) => out.push_bind_param_value_only::<BigInt, _>(number),
                Value::Real(number) => out.push_bind_param_value_only::<Double, _>(number),
                Value::Text(text) => out.push_bind_param_value_only::<Text, _>(*text),
                Value::Blob(bytes) => out.push_bind_param_value_only::<Binary, _>(*bytes),
            }?;
        }
        Ok(())
    }
}

/// Gives the number of changed rows.
pub(super) fn execute<V: Schema>(
    connection: &mut Connection<V>,
    query: &Query,
    values: &[Value<'_>],
) -> Result<usize> {
    let bound = Bound { sql: query.sql, values };
    connection.attempt(query.changes, |diesel| diesel.execute_returning_count(&bound))
}

pub(super) fn returning<V: Schema>(
    connection: &mut Connection<V>,
    query: &Query,
    values: &[Value<'_>],
    visit: Visit<'_>,
) -> Result<()> {
    let bound = Bound { sql: query.sql, values };
    for row in connection.attempt(query.changes, |diesel| load(diesel, bound))? {
        let cells = Cells::Returned(&row);
        let flow = visit(&cells);
        if flow.map_err(|mismatch| cells.explain(&mismatch, query, &connection.path))?.is_break() {
            break;
        }
    }
    Ok(())
}

fn load(
    diesel: &mut DieselConnection,
    bound: Bound<'_>,
) -> QueryResult<Vec<Vec<Option<AnyValue>>>> {
    let mut rows = Vec::new();
    for row in LoadConnection::load(diesel, bound)? {
        let row = row?;
        let mut values = Vec::new();
        for field in (0..row.field_count()).filter_map(|column| Row::get(&row, column)) {
            let value = field.value().map(FromSql::<Any, Sqlite>::from_sql).transpose();
            values.push(value.map_err(diesel::result::Error::DeserializationError)?);
        }
        rows.push(values);
    }
    Ok(rows)
}
