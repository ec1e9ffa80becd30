//! Copies the inputs' rows into the database, and indexes them.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use rocpd_model::{Description, SchemaVersion, Value};
use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, params_from_iter};

use super::schema::{Table, names};
use super::{failure, gpu_work, quoted};
use crate::analyze::Options;
use crate::export::each_row;
use crate::inputs::Visit;
use crate::{Inputs, Result};

/// The columns by which views and people join, each together with `guid`.
const KEYS: [&str; 3] = ["id", "event_id", "stack_id"];

pub(super) fn load(
    connection: &mut Connection,
    inputs: &mut Inputs<'_>,
    version: SchemaVersion,
    tables: &[Table],
    options: &Options,
) -> Result<()> {
    let has_stored = tables.iter().any(|table| matches!(table, Table::Stored(_)));
    let (mut attached, target) = (None::<PathBuf>, &mut *connection);
    inputs.read_as(has_stored.then_some(version));
    let loaded = inputs.try_each(move |visit| {
        if has_stored && attached.as_deref() != Some(visit.partition.path()) {
            attach(target, visit.partition.path(), attached.is_some()).map_err(failure)?;
            attached = Some(visit.partition.path().to_owned());
        }
        let transaction = target.transaction().map_err(failure)?;
        for table in tables {
            match table {
                Table::Stored(name) => copy(&transaction, name, visit).map_err(failure)?,
                Table::Exported(kind) => export(&transaction, kind, visit)?,
                Table::GpuWork => gpu_work::insert(&transaction, visit, options)?,
            }
        }
        transaction.commit().map_err(failure)
    });
    inputs.read_as(None);
    loaded?;
    index(connection, tables).map_err(failure)
}

/// `path` is a temporary copy, and never an input.
fn attach(connection: &Connection, path: &Path, replaces_one: bool) -> rusqlite::Result<()> {
    if replaces_one {
        connection.execute_batch("DETACH source")?;
    }
    let path = ToSqlOutput::Borrowed(ValueRef::Text(path.as_os_str().as_encoded_bytes()));
    connection.execute("ATTACH ? AS source", [path]).map(drop)
}

fn copy(connection: &Connection, table: &str, visit: &Visit<'_>) -> rusqlite::Result<()> {
    let own = quoted(&format!("{table}_{}", visit.partition.guid().replace('-', "_")));
    connection
        .execute_batch(&format!("INSERT INTO main.{} SELECT * FROM source.{own}", quoted(table)))
}

fn export(connection: &Connection, kind: &'static Description, visit: &Visit<'_>) -> Result<()> {
    each_row(visit, kind, |cells| {
        let sql = format!(
            "INSERT INTO main.{} VALUES ({})",
            quoted(kind.export_name),
            cells.iter().map(|_| "?").join(", ")
        );
        let values = cells.iter().map(|cell| {
            ToSqlOutput::Borrowed(match *cell {
                Value::Null => ValueRef::Null,
                Value::Integer(number) => ValueRef::Integer(number),
                Value::Real(number) => ValueRef::Real(number),
                Value::Text(text) => ValueRef::Text(text.as_bytes()),
                Value::Blob(bytes) => ValueRef::Blob(bytes),
            })
        });
        connection
            .prepare_cached(&sql)
            .and_then(|mut it| it.execute(params_from_iter(values)))
            .map(drop)
            .map_err(failure)
    })
}

fn index(connection: &Connection, tables: &[Table]) -> rusqlite::Result<()> {
    if names(connection, "SELECT name FROM pragma_database_list")?.iter().any(|it| it == "source") {
        connection.execute_batch("DETACH source")?;
    }
    for table in tables.iter().map(Table::name) {
        let statement = connection.prepare(&format!("SELECT * FROM {}", quoted(table)))?;
        let has = |column: &&str| statement.column_index(column).is_ok();
        for key in KEYS.into_iter().filter(has) {
            let (name, columns) = (
                quoted(&format!("{table} by {key}")),
                [key, "guid"].into_iter().filter(has).join(", "),
            );
            connection
                .execute_batch(&format!("CREATE INDEX {name} ON {} ({columns})", quoted(table)))?;
        }
    }
    connection.execute_batch("ANALYZE")
}
