//! Reads a schema's own table from a partition that has it.

use rusqlite::Connection;
use rusqlite::types::ValueRef;

use super::block::{Block, Request};
use super::functions::ROW_HASH;
use crate::data::cells::Cells;
use crate::database::{PartitionName, quoted};
use crate::definition::{Role, Table};
use crate::error::At;
use crate::read::cell_reader::{CellBatch, CellReader};
use crate::read::expression::{Alias, Expression};
use crate::read::query::Query;
use crate::{Partition, Result};

/// SQL finds fewer rows than this sooner than the pages do.
const MIN_ROWS_FROM_PAGES: usize = 64;
/// A table is counted up to this size. Beyond it, its ids tell.
const COUNTED_ROWS: i64 = 1000;
const MAX_ESTIMATE: i64 = 1_000_000_000;

/// The SQL for the id of a row. A table that is `WITHOUT ROWID` has a hash of its primary key.
pub(super) fn id_sql(table: &Table) -> String {
    match table.without_row_id {
        Some(key) => {
            let columns: Vec<String> = key.iter().map(|column| quoted(column)).collect();
            format!("{ROW_HASH}({})", columns.join(", "))
        }
        None => "_rowid_".to_owned(),
    }
}

/// Reads by SQL. A column that the partition lacks has its default.
pub(super) fn select(
    sqlite: &Connection,
    name: &PartitionName,
    table: &'static Table,
    has_column: impl Fn(&str) -> bool,
    request: &Request<'_>,
) -> rusqlite::Result<Block> {
    let sql_of = |position: usize| {
        let column = &table.columns[position];
        if has_column(column.name) {
            quoted(column.name)
        } else {
            name.fill(column.default.unwrap_or("NULL"))
        }
    };
    let id = id_sql(table);
    let mut select = format!("SELECT {id}");
    for position in request.columns {
        select += ", ";
        select += &sql_of(*position);
    }
    select += &format!(" FROM main.{}", name.table(table.name));
    let equal = request.equal.map(|(position, value)| (sql_of(position), value));
    let batch = CellBatch::select(sqlite, (&select, &id), &request.range, equal)?;
    Ok(Block::new(request.partition, batch, request.columns, table.columns.len()))
}

/// Reads from the pages where that is faster.
pub(super) fn read(
    partition: Partition<'_>,
    table: &'static Table,
    request: &Request<'_>,
) -> Result<Block> {
    let schema = partition.schema;
    if !schema.has_table(table.name) {
        return Ok(Block::default());
    }
    let has_column = |column: &str| schema.has_column(table.name, column);
    let suits_pages = request.equal.is_none()
        && request.range.max_rows >= MIN_ROWS_FROM_PAGES
        && schema.version.definition().table(table.name).is_some_and(|own| own.takes_row_id())
        && schema.tables_without_row_ids().all(|odd| odd != table.name);
    if !suits_pages {
        return select(&partition.reader.connection, &schema.name, table, has_column, request)
            .at(partition.path());
    }
    let expression = |position: &usize| match &table.columns[*position] {
        column if has_column(column.name) => {
            Expression::Column(Alias { number: 0, table: table.name }, column.name)
        }
        column if column.role == Role::Partition => Expression::Null,
        column => column.default.map_or(Expression::Null, Expression::Constant),
    };
    let columns: Vec<Expression> = request.columns.iter().map(expression).collect();
    let mut reader =
        CellReader::new(partition, Query::of_table(schema, table.name), &columns, &[])?;
    let mut batch = reader.range(&request.range)?;
    for (position, cells) in request.columns.iter().zip(&mut batch.columns) {
        let column = &table.columns[*position];
        if column.role == Role::Partition && !has_column(column.name) {
            *cells = Cells::repeated(ValueRef::Text(schema.name.guid.as_bytes()), cells.len());
        }
    }
    Ok(Block::new(request.partition, batch, request.columns, table.columns.len()))
}

/// About how many rows a partition's table has.
pub(super) fn estimate(
    sqlite: &Connection,
    name: &PartitionName,
    table: &Table,
) -> rusqlite::Result<u64> {
    let from = format!("FROM main.{}", name.table(table.name));
    let number = |sql: String| sqlite.query_row(&sql, [], |row| row.get::<_, i64>(0));
    let mut rows = number(format!("SELECT count(*) FROM (SELECT 1 {from} LIMIT {COUNTED_ROWS})"))?;
    if rows == COUNTED_ROWS && table.without_row_id.is_none() {
        let first = number(format!("SELECT min(_rowid_) {from}"))?;
        let last = number(format!("SELECT max(_rowid_) {from}"))?;
        rows = last.saturating_sub(first).clamp(COUNTED_ROWS, MAX_ESTIMATE);
    }
    Ok(rows.cast_unsigned())
}
