//! Shows any number of partitions to SQLite as one set of tables, and reads them in place.
//!
//! Each table is a virtual table (`vtab`, `plan`, `cursor`) over a `Store`. That reads blocks of
//! rows, either from files (`files`) or from the connection's own database (`editor`), and turns
//! their ids into keys that are unique over all partitions (`keys`).

mod block;
pub(crate) mod change;
mod cursor;
pub(crate) mod editor;
mod files;
pub(crate) mod functions;
mod groups;
pub(crate) mod inserter;
mod keys;
mod lookup;
mod members;
mod plan;
mod records;
mod scan;
pub(crate) mod statement;
pub(crate) mod store;
mod stored;
pub(crate) mod table;
mod translation;
mod vtab;

pub use members::{Members, Source};
use rusqlite::Connection;
use rusqlite::config::DbConfig;

use crate::database::quoted;
use crate::definition::Definition;
use crate::{Result, SchemaVersion, flat};
use files::Files;
use store::{Backend, Store};
use table::VirtualTable;

/// The schema that holds the tables which are the same in every version.
pub const RECORDS: &str = "records";

/// Gives a connection the flat tables of `sources`, and also the tables and views of `version`. A
/// partition of another major version is shown as if it had been converted.
pub fn mount(
    sqlite: &Connection,
    sources: Vec<Source>,
    version: SchemaVersion,
) -> Result<(), rusqlite::Error> {
    mount_files(sqlite, sources, Some(version.definition()), true)
}

pub(crate) fn mount_files(
    sqlite: &Connection,
    sources: Vec<Source>,
    definition: Option<&'static Definition>,
    has_records: bool,
) -> rusqlite::Result<()> {
    let files = Files::new(sources, definition).map_err(store::to_sqlite)?;
    install(sqlite, Backend::Files(files), definition, has_records)
}

/// The tables and views are temporary ones, so they hide the file's own and never change it.
pub(crate) fn install(
    sqlite: &Connection,
    backend: Backend,
    definition: Option<&'static Definition>,
    has_records: bool,
) -> rusqlite::Result<()> {
    let mut tables = Vec::new();
    let mut sql = String::new();
    let mut add = |schema: &str, table: VirtualTable| {
        let (name, module, number) = (quoted(table.name), vtab::MODULE, tables.len());
        sql += &format!("CREATE VIRTUAL TABLE {schema}.{name} USING {module}({number});");
        tables.push(table);
    };
    for table in definition.iter().flat_map(|definition| definition.tables) {
        add("temp", VirtualTable::stored(table));
    }
    if has_records {
        sqlite.execute_batch(&format!("ATTACH ':memory:' AS {RECORDS}"))?;
        flat::kinds().for_each(|kind| add(RECORDS, VirtualTable::records(kind)));
    }
    for view in definition.iter().flat_map(|definition| definition.views) {
        sql += &format!("CREATE TEMP VIEW {} AS {}\n;", quoted(view.name), view.query_with_keys);
    }
    vtab::register(sqlite, matches!(backend, Backend::Editor(_)))?;
    Store::attach(sqlite, backend, tables)?;
    functions::register(sqlite)?;
    // Otherwise a misspelt name in double quotes would be taken for a string.
    sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_DQS_DML, false)?;
    // The file's own views show its ids, which are not the keys. Temporary views stay on.
    sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    sqlite.execute_batch(&sql)
}
