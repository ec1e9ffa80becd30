//! A Diesel connection that knows its schema and its partitions.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use diesel::connection::{Instrumentation, get_default_instrumentation};
use diesel::{Connection as _, SqliteConnection};

use super::routing::{Router, SharedPartitions};
use crate::database::{self, PartitionName, uri};
use crate::error::At;
use crate::read::open::BUSY_TIMEOUT;
use crate::read::partition_schema::PartitionSchema;
use crate::{Error, Reader, Result, Schema, output};

const IN_MEMORY: &str = ":memory:";

/// A connection to a file of schema `V`, on which foreign keys are enforced.
///
/// A query sees all partitions. An insert, update or delete sees and changes one: that of the rows
/// that it was given, or else the one chosen with [`Self::use_partition`], at first the first.
///
/// [`Reader::connection`] and [`Partition::connection`](crate::Partition::connection) give one that
/// only reads.
pub struct Connection<V> {
    pub(super) diesel: SqliteConnection,
    pub(super) path: PathBuf,
    pub(super) partitions: SharedPartitions,
    schema: PhantomData<fn() -> V>,
}

impl<V: Schema> Connection<V> {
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
        Self::establish(IN_MEMORY, Path::new(IN_MEMORY))?.with(Self::partition_name(Some(guid))?)
    }

    /// Like [`Self::create_new`], but in memory.
    pub fn temporary() -> Result<Self> {
        Self::establish(IN_MEMORY, Path::new(IN_MEMORY))?.with(Self::partition_name(None)?)
    }

    /// The tables of a plain schema are as one partition with no suffix.
    fn partition_name(guid: Option<&str>) -> Result<PartitionName> {
        if !V::DEFINITION.has_suffixes {
            return Ok(PartitionName { guid: String::new(), suffix: String::new() });
        }
        guid.map_or_else(|| Ok(PartitionName::random()), PartitionName::new)
    }

    fn create_with(path: &Path, partition: PartitionName) -> Result<Self> {
        output::create_empty(path)?;
        let connection = Self::establish(&uri(path, "")?, path).and_then(|new| new.with(partition));
        connection.inspect_err(|_| drop(std::fs::remove_file(path)))
    }

    fn with(mut self, partition: PartitionName) -> Result<Self> {
        self.choose(partition).map(|()| self)
    }

    /// Opens a file to change it. A profile gets the tables and views of `V` that it lacks. The
    /// database of a plain schema must have all of its tables and columns.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        if V::DEFINITION.has_suffixes {
            Self::open_profile(&Reader::open(path)?)
        } else {
            Self::open_plain(path.as_ref())
        }
    }

    fn open_profile(reader: &Reader) -> Result<Self> {
        let schemas: Vec<&PartitionSchema> =
            reader.partitions().map(|partition| partition.schema).collect();
        let (mut creates, mut differences) = (Vec::new(), Vec::new());
        for schema in &schemas {
            for table in V::DEFINITION.tables {
                if schema.has_table(table.name) {
                    differences.extend(schema.missing_columns(table));
                } else {
                    creates.push(schema.name.fill(table.create));
                }
            }
        }
        if !differences.is_empty() {
            return Err(Error::Layout { path: reader.path().to_owned(), differences });
        }
        let names: Vec<_> = schemas.iter().map(|schema| schema.name.clone()).collect();
        let mut connection = Self::establish(&uri(reader.path(), "mode=rw")?, reader.path())?;
        if !creates.is_empty() {
            names.iter().try_for_each(PartitionName::check)?;
            connection.define(|sqlite| {
                creates.iter().try_for_each(|sql| sqlite.execute_batch(sql))?;
                for name in &names {
                    database::create_rules(sqlite, V::DEFINITION, name)?;
                    database::create_indexes(sqlite, V::DEFINITION, name)?;
                }
                database::create_views(sqlite, V::DEFINITION, &names)
            })?;
        }
        connection.partitions.lock().names = names;
        Ok(connection)
    }

    fn open_plain(path: &Path) -> Result<Self> {
        path.metadata().at(path)?;
        let mut connection = Self::establish(&uri(path, "mode=rw")?, path)?;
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
        connection.partitions.lock().names.push(Self::partition_name(None)?);
        Ok(connection)
    }

    pub(super) fn establish(uri: &str, path: &Path) -> Result<Self> {
        let path = path.to_owned();
        let diesel = match SqliteConnection::establish(uri) {
            Ok(diesel) => diesel,
            Err(error) => return Err(Error::Sqlite { path, message: error.to_string() }),
        };
        let partitions = SharedPartitions::default();
        let mut connection = Self { diesel, path, partitions, schema: PhantomData };
        connection.set_instrumentation(get_default_instrumentation());
        connection.directly(|sqlite| sqlite.busy_timeout(BUSY_TIMEOUT))?;
        connection.execute_sql("PRAGMA foreign_keys = ON")?;
        Ok(connection)
    }

    /// The connection, for all of Diesel's own calls. They cannot check that a query is of schema
    /// `V`, and their errors are SQLite's: [`Self::load`] and [`Self::execute`] do better.
    pub fn diesel(&mut self) -> &mut SqliteConnection {
        &mut self.diesel
    }

    /// Shows Diesel's events to `instrumentation`. Use this in place of Diesel's method of the same
    /// name, which would remove what sends a statement to its partition.
    pub fn set_instrumentation(&mut self, instrumentation: impl Instrumentation) {
        if V::DEFINITION.has_suffixes {
            let (partitions, inner) = (self.partitions.clone(), Box::new(instrumentation));
            self.diesel.set_instrumentation(Router { partitions, inner });
        } else {
            self.diesel.set_instrumentation(instrumentation);
        }
    }

    /// Sends further changes to the partition named `guid`, which is added if it is new.
    pub fn use_partition(&mut self, guid: &str) -> Result<()> {
        if !V::DEFINITION.has_suffixes {
            let rule = "left out, since the schema has no partitions".to_owned();
            return Err(Error::Invalid { field: "guid", value: format!("{guid:?}"), rule });
        }
        let known = self.partitions.lock().names.iter().find(|name| name.guid == guid).cloned();
        self.choose(known.map_or_else(|| PartitionName::new(guid), Ok)?)
    }

    fn choose(&mut self, partition: PartitionName) -> Result<()> {
        let mut names = self.partitions.lock().names.clone();
        let known = names.iter().position(|name| name.clashes_with(&partition));
        if known.is_none() {
            names.push(partition.clone());
            database::allow_partitions(names.len(), &self.path)?;
            self.define(|sqlite| {
                database::create_tables(sqlite, V::DEFINITION, &partition)?;
                database::create_indexes(sqlite, V::DEFINITION, &partition)?;
                database::create_views(sqlite, V::DEFINITION, &names)
            })?;
        }
        let mut partitions = self.partitions.lock();
        partitions.current = known.unwrap_or(names.len() - 1);
        partitions.names = names;
        Ok(())
    }

    /// Creates tables. Their first rows may come in any order, so their keys are not checked.
    fn define(
        &mut self,
        work: impl FnOnce(&rusqlite::Connection) -> rusqlite::Result<()>,
    ) -> Result<()> {
        if !self.is_outside_transaction()? {
            return self.atomically(|connection| connection.directly(work));
        }
        self.execute_sql("PRAGMA foreign_keys = OFF")?;
        let result = self.atomically(|connection| connection.directly(work));
        self.execute_sql("PRAGMA foreign_keys = ON").and(result)
    }

    pub(super) fn execute_sql(&mut self, sql: &str) -> Result<()> {
        self.directly(|sqlite| sqlite.execute_batch(sql))
    }

    /// Lends the connection to rusqlite, which can bind values of any sort to a prepared statement.
    #[allow(unsafe_code)]
    pub(super) fn directly<T>(
        &mut self,
        work: impl FnOnce(&rusqlite::Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        // SAFETY: Diesel's handle is open and unshared for the whole call. The wrapper neither owns
        // nor closes it, and its statements end with it.
        let result = unsafe {
            self.diesel
                .with_raw_connection(|handle| work(&rusqlite::Connection::from_handle(handle)?))
        };
        result.at(&self.path)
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
