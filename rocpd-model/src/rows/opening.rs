//! Opens Diesel connections, and gives them a profile's tables.

use std::path::Path;

use diesel::{Connection as _, SqliteConnection};

use super::DieselConnection;
use super::diesel_connection::directly;
use crate::database::{PartitionName, uri};
use crate::definition::Definition;
use crate::error::At;
use crate::profile::editor::Editor;
use crate::profile::store::Backend;
use crate::read::open::BUSY_TIMEOUT;
use crate::{Error, Reader, Result, Schema, profile};

pub(super) const IN_MEMORY: &str = ":memory:";

pub(super) fn establish(uri: &str, path: &Path) -> Result<DieselConnection> {
    let mut diesel = SqliteConnection::establish(uri)
        .map_err(|error| Error::Sqlite { path: path.to_owned(), message: error.to_string() })?;
    let configure = |sqlite: &rusqlite::Connection| {
        sqlite.busy_timeout(BUSY_TIMEOUT)?;
        profile::functions::register(sqlite)?;
        sqlite.execute_batch("PRAGMA foreign_keys = ON")
    };
    directly(&mut diesel, configure).at(path)?;
    Ok(DieselConnection(diesel))
}

/// Gives a connection the tables of a schema, over the partitions of its own database.
#[allow(unsafe_code)]
pub(super) fn mount_editor(
    diesel: &mut SqliteConnection,
    path: &Path,
    definition: &'static Definition,
    names: Vec<PartitionName>,
    keeps_statements: bool,
) -> Result<()> {
    let mounted = directly(diesel, |sqlite| {
        // SAFETY: The connection owns the editor, and drops it as it closes.
        let own = || unsafe { rusqlite::Connection::from_handle(sqlite.handle()) };
        let editor = Editor::new([own()?, own()?], path.to_owned(), definition, keeps_statements)?;
        editor.learn(names);
        profile::install(sqlite, Backend::Editor(editor), Some(definition), false)
    });
    mounted.at(path)
}

/// The names of a file's partitions, if it has every column that a change could be made to.
fn changeable_partitions(reader: &Reader, definition: &Definition) -> Result<Vec<PartitionName>> {
    let mut differences = Vec::new();
    for schema in &reader.schemas {
        for table in definition.tables.iter().filter(|table| schema.has_table(table.name)) {
            differences.extend(schema.missing_columns(table));
        }
        let odd_tables = schema.tables_without_row_ids();
        differences.extend(odd_tables.map(|table| format!("the id of {table} is not its row id")));
    }
    if !differences.is_empty() {
        return Err(Error::Layout { path: reader.path().to_owned(), differences });
    }
    Ok(reader.schemas.iter().map(|schema| schema.name.clone()).collect())
}

pub(super) fn open_to_change(
    reader: &Reader,
    definition: &'static Definition,
) -> Result<DieselConnection> {
    let (names, path) = (changeable_partitions(reader, definition)?, reader.path());
    let mut connection = establish(&uri(path, "mode=rw")?, path)?;
    mount_editor(&mut connection, path, definition, names, true)?;
    Ok(connection)
}

pub(super) fn open_in_own_version(path: &Path) -> Result<DieselConnection> {
    let reader = Reader::open(path)?;
    let oldest = reader.partitions().map(|partition| partition.version()).min().unwrap_or_default();
    open_to_change(&reader, oldest.definition())
}

/// Gives the tables of a schema to a connection that you have opened on a profile yourself, such as
/// one of a pool. Without this, a generated table is an error there.
///
/// SQLite refuses an upsert or a `RETURNING` on such a connection. A [`DieselConnection`] has both.
pub fn mount<V: Schema>(connection: &mut SqliteConnection, _schema: V) -> Result<()> {
    if !V::DEFINITION.has_suffixes {
        return Ok(());
    }
    let path = directly(connection, |sqlite| {
        Ok(sqlite.path().filter(|path| !path.is_empty()).map(str::to_owned))
    });
    let path = path.at(Path::new(IN_MEMORY))?.unwrap_or_else(|| IN_MEMORY.to_owned());
    let reader = Reader::open(&path)?;
    let names = changeable_partitions(&reader, V::DEFINITION)?;
    mount_editor(connection, reader.path(), V::DEFINITION, names, false)
}
