//! A Diesel connection that knows its schema and its partitions.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use diesel::Connection as _;
use diesel::connection::Instrumentation;

use super::DieselConnection;
use super::diesel_connection::directly;
use super::named::Statements;
use super::opening::{self, IN_MEMORY};
use crate::database::{self, PartitionName, uri};
use crate::error::At;
use crate::profile::editor::Editor;
use crate::{Error, Reader, Result, Schema, output};

/// A connection to a file of schema `V`, on which foreign keys are enforced.
///
/// All partitions are one database, in which each id is unique. A new row goes to the partition of
/// the rows that it refers to, or of its guid.
///
/// [`Reader::connection`] and [`Partition::connection`](crate::Partition::connection) give one that
/// only reads.
pub struct Connection<V> {
    /// It comes first, so that its statements end before the connection closes.
    pub(super) statements: Statements,
    pub(super) diesel: DieselConnection,
    pub(super) path: PathBuf,
    schema: PhantomData<fn() -> V>,
}

impl<V: Schema> Connection<V> {
    pub(super) fn new(diesel: DieselConnection, path: &Path) -> Self {
        Self {
            statements: Statements::default(),
            diesel,
            path: path.to_owned(),
            schema: PhantomData,
        }
    }

    /// Creates a file that must not exist, with one empty partition named `guid`.
    pub fn create(path: impl AsRef<Path>, guid: &str) -> Result<Self> {
        Self::create_with(path.as_ref(), Self::partition_name(Some(guid))?)
    }

    /// Creates a file that must not exist. If the schema has partitions, it gets one with a new UUID.
    pub fn create_new(path: impl AsRef<Path>) -> Result<Self> {
        Self::create_with(path.as_ref(), Self::partition_name(None)?)
    }

    /// Creates a database in memory, with one empty partition named `guid`.
    pub fn in_memory(guid: &str) -> Result<Self> {
        Self::with_tables(IN_MEMORY, Path::new(IN_MEMORY), Self::partition_name(Some(guid))?)
    }

    /// Like [`Self::create_new`], but in memory.
    pub fn temporary() -> Result<Self> {
        Self::with_tables(IN_MEMORY, Path::new(IN_MEMORY), Self::partition_name(None)?)
    }

    fn partition_name(guid: Option<&str>) -> Result<PartitionName> {
        if !V::DEFINITION.has_suffixes {
            return Ok(PartitionName::PLAIN);
        }
        guid.map_or_else(|| Ok(PartitionName::random()), PartitionName::new)
    }

    fn create_with(path: &Path, partition: PartitionName) -> Result<Self> {
        output::create_empty(path)?;
        let connection = Self::with_tables(&uri(path, "")?, path, partition);
        connection.inspect_err(|_| drop(std::fs::remove_file(path)))
    }

    fn with_tables(uri: &str, path: &Path, partition: PartitionName) -> Result<Self> {
        let mut connection = Self::new(opening::establish(uri, path)?, path);
        let names = vec![partition];
        connection.add_partition(&names)?;
        if V::DEFINITION.has_suffixes {
            opening::mount_editor(&mut connection.diesel, path, V::DEFINITION, names, true)?;
        }
        Ok(connection)
    }

    /// Opens a file to change it. A table of `V` that a profile lacks is empty, and is added with
    /// its first row. The database of a plain schema must have all of its tables and columns.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if !V::DEFINITION.has_suffixes {
            return Self::open_plain(path);
        }
        Ok(Self::new(opening::open_to_change(&Reader::open(path)?, V::DEFINITION)?, path))
    }

    fn open_plain(path: &Path) -> Result<Self> {
        path.metadata().at(path)?;
        let mut connection = Self::new(opening::establish(&uri(path, "mode=rw")?, path)?, path);
        let differences = connection.directly(|sqlite| {
            let mut differences = Vec::new();
            let mut select = sqlite.prepare("SELECT name FROM pragma_table_xinfo(?)")?;
            for table in V::DEFINITION.tables {
                let found: Vec<String> =
                    select.query_map([table.name], |row| row.get(0))?.collect::<Result<_, _>>()?;
                if found.is_empty() {
                    differences.push(format!("table {} is missing", table.name));
                    continue;
                }
                for column in table.columns {
                    if !found.iter().any(|name| name.eq_ignore_ascii_case(column.name)) {
                        differences
                            .push(format!("column {}.{} is missing", table.name, column.name));
                    }
                }
            }
            Ok(differences)
        })?;
        if !differences.is_empty() {
            return Err(Error::Layout { path: path.to_owned(), differences });
        }
        Ok(connection)
    }

    /// The connection, for all of Diesel's own calls. They cannot check that a query is of schema
    /// `V`, and their errors are SQLite's: [`Self::load`] and [`Self::execute`] do better.
    pub fn diesel(&mut self) -> &mut DieselConnection {
        &mut self.diesel
    }

    /// Shows Diesel's events to `instrumentation`.
    pub fn set_instrumentation(&mut self, instrumentation: impl Instrumentation) {
        self.diesel.set_instrumentation(instrumentation);
    }

    /// Sends the new rows that refer to no partition to the one named `guid`, which is added if it
    /// is new. Until then, they go to the first.
    pub fn use_partition(&mut self, guid: &str) -> Result<()> {
        self.require_writable()?;
        let members = self
            .diesel
            .with_store(|store| store.session().map(|session| session.members.list.clone()));
        let Some(members) = members.transpose().at(&self.path)? else {
            let rule = "left out, since the schema has no partitions".to_owned();
            return Err(Error::Invalid { field: "guid", value: format!("{guid:?}"), rule });
        };
        let mut names: Vec<PartitionName> = members.into_iter().map(|member| member.name).collect();
        let named = names.iter().find(|name| name.guid == guid).cloned();
        let wanted = named.map_or_else(|| PartitionName::new(guid), Ok)?;
        let known = names.iter().find(|name| name.clashes_with(&wanted)).cloned();
        if known.is_none() {
            names.push(wanted.clone());
            database::allow_partitions(names.len(), &self.path)?;
            self.with_editor(|editor| editor.learn([wanted.clone()]));
            self.add_partition(&names)?;
        }
        self.with_editor(|editor| editor.current.replace(Some(known.unwrap_or(wanted).guid)));
        Ok(())
    }

    /// Creates the tables of the last of `names`. Their first rows may come in any order, so their
    /// keys are not checked.
    fn add_partition(&mut self, names: &[PartitionName]) -> Result<()> {
        let create = |sqlite: &rusqlite::Connection| {
            if let Some(partition) = names.last() {
                database::create_tables(sqlite, V::DEFINITION, partition)?;
                database::create_indexes(sqlite, V::DEFINITION, partition)?;
            }
            database::create_views(sqlite, V::DEFINITION, names)
        };
        let define =
            |connection: &mut Self| match connection.with_editor(|editor| editor.define(create)) {
                Some(result) => result.at(&connection.path),
                None => connection.directly(create),
            };
        if !self.is_outside_transaction()? {
            return self.atomically(define);
        }
        self.execute_sql("PRAGMA foreign_keys = OFF")?;
        let result = self.atomically(define);
        self.execute_sql("PRAGMA foreign_keys = ON").and(result)
    }

    pub(super) fn require_writable(&mut self) -> Result<()> {
        if self.diesel.with_store(|store| store.editor().is_none()) == Some(true) {
            let message = "a reader's connection cannot write: use `Connection::open`".to_owned();
            return Err(Error::Sqlite { path: self.path.clone(), message });
        }
        Ok(())
    }

    /// `None` for a plain schema, and for a connection that only reads.
    pub(super) fn with_editor<T>(&mut self, work: impl FnOnce(&Editor) -> T) -> Option<T> {
        self.diesel.with_store(|store| store.editor().map(work))?
    }

    pub(super) fn execute_sql(&mut self, sql: &str) -> Result<()> {
        self.directly(|sqlite| sqlite.execute_batch(sql))
    }

    pub(super) fn directly<T>(
        &mut self,
        work: impl FnOnce(&rusqlite::Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        directly(&mut self.diesel, work).at(&self.path)
    }
}

impl<V: Schema> std::fmt::Debug for Connection<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Connection");
        fields
            .field("path", &self.path)
            .field("schema", &V::DEFINITION.name)
            .finish_non_exhaustive()
    }
}
