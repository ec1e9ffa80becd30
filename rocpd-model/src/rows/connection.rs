//! A Diesel connection that knows its schema and its partition.

use std::borrow::Borrow;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use diesel::{Connection as _, SqliteConnection};

use super::{FromRowId, Insert};
use crate::database::{self, PartitionName, quoted, uri};
use crate::error::At;
use crate::read::open::PATIENCE;
use crate::read::survey::Survey;
use crate::{Error, Partition, Reader, Result, Schema, Version, output};

/// A connection to a file of schema `V`, on which foreign keys are enforced.
///
/// [`Partition::connection`](crate::Partition::connection) gives one that reads an existing file.
pub struct Connection<V> {
    diesel: SqliteConnection,
    path: PathBuf,
    partitions: Vec<PartitionName>,
    /// The partition that inserts go to.
    current: usize,
    schema: PhantomData<fn() -> V>,
}

impl Partition<'_> {
    /// A read-only Diesel connection on which the tables and views of `version` show this
    /// partition alone. The views are this crate's, whichever the file has.
    pub fn connection<V: Version + Schema>(self, version: V) -> Result<Connection<V>> {
        if !self.survey.can_be_shown_as(version.number()) {
            let (path, actual, wanted) = (self.path().to_owned(), self.version(), version.number());
            return Err(Error::OtherVersion { path, actual, wanted });
        }
        Connection::for_reading(&self.reader.uri, self.path(), self.survey)
    }
}

impl<V: Schema> Connection<V> {
    /// Creates a file that must not exist, with one empty partition named `guid`.
    pub fn create(path: impl AsRef<Path>, guid: &str) -> Result<Self> {
        let path = path.as_ref();
        PartitionName::new(guid)?;
        output::create_empty(path, false)?;
        let connection =
            Self::establish(&uri(path, "")?, path).and_then(|new| new.with_partition(guid));
        connection.inspect_err(|_| drop(std::fs::remove_file(path)))
    }

    /// Opens a profile to add rows to it, and adds the tables and views of `V` that it lacks.
    /// Inserts go to its first partition.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let reader = Reader::open(path)?;
        let surveys: Vec<&Survey> = reader.partitions().map(|partition| partition.survey).collect();
        let (mut creates, mut differences) = (Vec::new(), Vec::new());
        for survey in &surveys {
            for table in V::DEFINITION.tables {
                if !survey.has_table(table.name) {
                    creates.push(survey.name.fill(table.create));
                    continue;
                }
                let missing = table
                    .columns
                    .iter()
                    .filter(|column| !survey.has_column(table.name, column.name));
                differences.extend(
                    missing
                        .map(|column| format!("column {}.{} is missing", table.name, column.name)),
                );
            }
        }
        if !differences.is_empty() {
            return Err(Error::Layout { path: reader.path().to_owned(), differences });
        }
        let partitions: Vec<_> = surveys.iter().map(|survey| survey.name.clone()).collect();
        let mut connection = Self::establish(&uri(reader.path(), "mode=rw")?, reader.path())?;
        if !creates.is_empty() {
            // The names go into SQL text, and this file's came from elsewhere.
            for name in &partitions {
                PartitionName::new(&name.guid).and(PartitionName::new(&name.suffix))?;
            }
            connection.atomically(|sqlite| {
                creates.iter().try_for_each(|sql| sqlite.execute_batch(sql))?;
                for name in &partitions {
                    V::DEFINITION
                        .rules
                        .iter()
                        .try_for_each(|sql| sqlite.execute_batch(&name.fill(sql)))?;
                    database::create_indexes(sqlite, V::DEFINITION, name)?;
                }
                database::create_views(sqlite, V::DEFINITION, &partitions)
            })?;
        }
        Ok(Self { partitions, ..connection })
    }

    /// Creates a database in memory, with one empty partition named `guid`.
    pub fn in_memory(guid: &str) -> Result<Self> {
        Self::establish(":memory:", Path::new(":memory:"))?.with_partition(guid)
    }

    fn establish(uri: &str, path: &Path) -> Result<Self> {
        let path = path.to_owned();
        let diesel = match SqliteConnection::establish(uri) {
            Ok(diesel) => diesel,
            Err(error) => return Err(Error::Sqlite { path, message: error.to_string() }),
        };
        let mut connection =
            Self { diesel, path, partitions: Vec::new(), current: 0, schema: PhantomData };
        connection.directly(|sqlite| {
            sqlite.busy_timeout(PATIENCE)?;
            sqlite.execute_batch("PRAGMA foreign_keys = ON")
        })?;
        Ok(connection)
    }

    fn with_partition(mut self, guid: &str) -> Result<Self> {
        self.use_partition(guid).map(|()| self)
    }

    /// Temporary views hide the file's own, to show one partition in exactly the expected shape.
    fn for_reading(uri: &str, path: &Path, survey: &Survey) -> Result<Self> {
        let mut sql = String::new();
        for table in V::DEFINITION.tables {
            sql += &format!(
                "CREATE TEMP VIEW {} AS {};",
                quoted(table.name),
                survey.select_all(table)
            );
        }
        for view in V::DEFINITION.views {
            sql += &format!("CREATE TEMP VIEW {} AS {};", quoted(view.name), view.query);
        }
        let mut connection = Self::establish(uri, path)?;
        connection.partitions.push(survey.name.clone());
        connection.directly(|sqlite| sqlite.execute_batch(&sql)).map(|()| connection)
    }

    /// The connection, for Diesel's queries.
    pub fn diesel(&mut self) -> &mut SqliteConnection {
        &mut self.diesel
    }

    /// Sends further inserts to the partition named `guid`, which is added if it is new.
    ///
    /// Queries see all partitions, so a join must then match `guid` as well as the id.
    pub fn use_partition(&mut self, guid: &str) -> Result<()> {
        let name = PartitionName::new(guid)?;
        let known = self.partitions.iter().position(|known| known.clashes_with(&name));
        if known.is_none() {
            let partitions = [&self.partitions[..], std::slice::from_ref(&name)].concat();
            self.atomically(|sqlite| {
                database::create_tables(sqlite, V::DEFINITION, &name)?;
                database::create_indexes(sqlite, V::DEFINITION, &name)?;
                database::create_views(sqlite, V::DEFINITION, &partitions)
            })?;
            self.partitions = partitions;
        }
        self.current = known.unwrap_or(self.partitions.len() - 1);
        Ok(())
    }

    /// Inserts one row, and returns its id. For many rows, [`Self::insert_all`] is far faster.
    pub fn insert<R: Insert<V>>(&mut self, row: &R) -> Result<R::Id> {
        self.insert_all::<R>([row])?;
        self.directly(|sqlite| Ok(R::Id::from_row_id(sqlite.last_insert_rowid())))
    }

    /// Inserts all of the rows or none of them, and returns how many there were.
    pub fn insert_all<R: Insert<V>>(
        &mut self,
        rows: impl IntoIterator<Item: Borrow<R>>,
    ) -> Result<usize> {
        let partition = &self.partitions[self.current];
        let value = |name: &&str| {
            let default =
                V::DEFINITION.table(R::TABLE).and_then(|table| table.column(name)?.default);
            default
                .map_or("?".to_owned(), |default| format!("IFNULL(?, {})", partition.fill(default)))
        };
        let (table, columns) =
            (partition.table(R::TABLE), R::COLUMNS.iter().map(|name| quoted(name)));
        let (columns, values): (Vec<_>, Vec<_>) = columns.zip(R::COLUMNS.iter().map(value)).unzip();
        let sql =
            format!("INSERT INTO {table} ({}) VALUES ({})", columns.join(", "), values.join(", "));
        self.atomically(|sqlite| {
            let mut statement = sqlite.prepare(&sql)?;
            rows.into_iter().try_fold(0, |count, row| {
                for (position, value) in row.borrow().values().into_iter().enumerate() {
                    statement.raw_bind_parameter(position + 1, value.parameter())?;
                }
                Ok(count + statement.raw_execute()?)
            })
        })
    }

    /// A savepoint, so that this also works within a transaction of Diesel's.
    fn atomically<T>(
        &mut self,
        work: impl FnOnce(&rusqlite::Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.directly(|sqlite| {
            let was_in_transaction = !sqlite.is_autocommit();
            sqlite.execute_batch("SAVEPOINT rocpd")?;
            let result = work(sqlite)
                .and_then(|value| sqlite.execute_batch("RELEASE rocpd").map(|()| value));
            if result.is_err() && !sqlite.is_autocommit() {
                sqlite.execute_batch(if was_in_transaction {
                    "ROLLBACK TO rocpd; RELEASE rocpd"
                } else {
                    "ROLLBACK"
                })?;
            }
            result
        })
    }

    /// Diesel fixes a table's name at compile time, so statements with a suffix go around it.
    #[allow(unsafe_code)]
    fn directly<T>(
        &mut self,
        work: impl FnOnce(&rusqlite::Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        // SAFETY: Diesel's handle is open and unshared for the whole call. The wrapper neither owns
        // nor closes it, its statements end with it, and no caller leaves a transaction open.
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
