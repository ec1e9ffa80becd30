//! The empty database: a version's views, over tables that are for all partitions.

use itertools::Itertools;
use rocpd_model::{AnyWriter, Description, KindRole, Output, SchemaVersion};
use rusqlite::Connection;

use super::{failure, gpu_work, quoted};
use crate::Result;
use crate::export::{column_titles, kinds_with_tables};

const GUID: &str = "template";

pub(super) enum Table {
    /// One of the version's own.
    Stored(String),
    /// A kind that only other versions hold, under the name and with the columns of its export.
    Exported(&'static Description),
    GpuWork,
}

impl Table {
    pub fn name(&self) -> &str {
        match self {
            Self::Stored(name) => name,
            Self::Exported(kind) => kind.export_name,
            Self::GpuWork => gpu_work::NAME,
        }
    }
}

pub(super) fn names(connection: &Connection, sql: &str) -> rusqlite::Result<Vec<String>> {
    connection.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

pub(super) fn create(file: &Output, version: SchemaVersion) -> Result<(Connection, Vec<Table>)> {
    AnyWriter::options(version).guid(GUID).create_in(file)?.finish()?;
    let connection = Connection::open(file.temporary_path()).map_err(failure)?;
    let mut tables = unite_partitions(&connection).map_err(failure)?;
    let taken = names(&connection, "SELECT name FROM sqlite_schema").map_err(failure)?;
    let is_missing = |kind: &&Description| {
        kind.role != KindRole::Child
            && !version.holds_kind(kind)
            && !taken.iter().any(|it| it == kind.export_name)
    };
    for kind in kinds_with_tables().filter(is_missing) {
        let columns = column_titles(kind)?.iter().map(|title| quoted(title)).join(", ");
        connection
            .execute_batch(&format!("CREATE TABLE {} ({columns})", quoted(kind.export_name)))
            .map_err(failure)?;
        tables.push(Table::Exported(kind));
    }
    connection.execute_batch(gpu_work::CREATE).map_err(failure)?;
    tables.push(Table::GpuWork);
    Ok((connection, tables))
}

/// Puts a table in the place of each view that joins the partitions' tables.
fn unite_partitions(connection: &Connection) -> rusqlite::Result<Vec<Table>> {
    connection.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -32768")?;
    let mut tables = Vec::new();
    for own in names(connection, "SELECT name FROM sqlite_schema WHERE type = 'table'")? {
        let Some(name) = own.strip_suffix(&format!("_{GUID}")) else { continue };
        let (all, own) = (quoted(name), quoted(&own));
        connection.execute_batch(&format!(
            "DROP VIEW {all}; CREATE TABLE {all} AS SELECT * FROM {own} WHERE 0; DROP TABLE {own}"
        ))?;
        tables.push(Table::Stored(name.to_owned()));
    }
    Ok(tables)
}

/// The tables that a statement's program opens. They have no indexes yet.
pub(super) fn tables_read_by(connection: &Connection, sql: &str) -> rusqlite::Result<Vec<String>> {
    let (mut program, mut pages) = (connection.prepare(&format!("EXPLAIN {sql}"))?, Vec::new());
    let mut steps = program.raw_query();
    while let Some(step) = steps.next()? {
        if step.get::<_, String>("opcode")? == "OpenRead" {
            pages.push(step.get::<_, i64>("p2")?);
        }
    }
    names(
        connection,
        &format!(
            "SELECT tbl_name FROM sqlite_schema WHERE rootpage IN ({})",
            pages.iter().join(", ")
        ),
    )
}
