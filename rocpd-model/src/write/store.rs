//! The database under a writer. Each batch is one transaction, so the file is only ever seen whole.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, ffi, params_from_iter};

use super::batch::{Pending, RowsInFlight};
use super::set_aside;
use super::trial::key_checks;
use crate::database::{self, PartitionName, quoted, tag};
use crate::definition::{Definition, Table};
use crate::error::At;
use crate::generated::versions::METADATA_TABLE;
use crate::output::Syncing;
use crate::pages::{self, Addition};
use crate::{Error, Result, Storage, Value};

const ROWS_PER_STATEMENT: usize = 64;
const CACHE_KIBIBYTES: i64 = 8 << 10;

pub(super) struct Store {
    /// A commit in the background holds it meanwhile.
    connection: Arc<Mutex<Connection>>,
    /// What messages call the file.
    pub path: PathBuf,
    pub definition: &'static Definition,
    partitions: Vec<PartitionName>,
    /// The one that is being written.
    current: usize,
    /// The tags that the schema itself gives a partition.
    pub standard_tags: Vec<String>,
    pub syncing: Syncing,
    /// Whether earlier partitions are [`set_aside`].
    has_set_aside: bool,
    /// What the page path needs.
    roots: Option<Roots>,
}

/// Where the partition's tables begin in the file.
#[derive(Clone)]
struct Roots {
    /// SQLite changes it with any change to the tables, such as a reader's new index.
    schema_cookie: u32,
    /// For each table, its page, and whether `sqlite_sequence` follows its ids.
    tables: Vec<(u32, bool)>,
}

pub(super) struct Appender {
    connection: Arc<Mutex<Connection>>,
    path: PathBuf,
    roots: Roots,
    syncing: Syncing,
}

fn lock(connection: &Mutex<Connection>) -> MutexGuard<'_, Connection> {
    connection.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn end_any_transaction(connection: &Connection) -> rusqlite::Result<()> {
    if connection.is_autocommit() { Ok(()) } else { connection.execute_batch("ROLLBACK") }
}

fn is_clash(error: &rusqlite::Error) -> bool {
    let clashes = [
        ffi::SQLITE_CONSTRAINT_PRIMARYKEY,
        ffi::SQLITE_CONSTRAINT_UNIQUE,
        ffi::SQLITE_CONSTRAINT_ROWID,
    ];
    error.sqlite_extended_error_code().is_some_and(|code| clashes.contains(&code))
}

/// Taking the whole lock first means that waiting for readers never wastes the work.
fn begin(connection: &Connection) -> rusqlite::Result<()> {
    end_any_transaction(connection).and_then(|()| connection.execute_batch("BEGIN EXCLUSIVE"))
}

impl Appender {
    /// Commits the rows of each table, or gives `false` if the file does not allow that.
    pub fn append(&self, tables: &[RowsInFlight]) -> Result<bool> {
        let additions = tables
            .iter()
            .zip(&self.roots.tables)
            .map(|(table, (root, _))| Addition { root: *root, rows: &table.rows });
        let additions: Vec<_> = additions.filter(|addition| addition.rows.size() > 0).collect();
        commit_pages(&lock(&self.connection), &self.path, |connection| {
            pages::append(connection, self.roots.schema_cookie, self.syncing, &additions)
        })
    }
}

/// Lets `write` commit pages under the exclusive lock.
pub(super) fn commit_pages<T>(
    connection: &Connection,
    path: &Path,
    write: impl FnOnce(&Connection) -> io::Result<T>,
) -> Result<T> {
    begin(connection).at(path)?;
    let written = write(connection);
    // SQLite only unlocks here. The pages are committed whatever it says, and it is tried again.
    let _ = end_any_transaction(connection);
    // Reading rolls back what a failure has left, and else the next to open the file does.
    written
        .inspect_err(|_| drop(connection.query_row("PRAGMA schema_version", [], |_| Ok(()))))
        .at(path)
}

impl Store {
    /// Opens the database at `uri`.
    pub fn open(
        uri: &str,
        path: &Path,
        definition: &'static Definition,
        busy_timeout: Duration,
        syncing: Syncing,
    ) -> Result<Self> {
        let connection = Connection::open(uri).at(path)?;

        connection.set_prepared_statement_cache_capacity(3 * definition.tables.len());
        // A handle guarantees that its row exists, so SQLite need not check foreign keys.
        let level = if syncing == Syncing::EachCommit { "FULL" } else { "OFF" };
        let settings = format!(
            "PRAGMA foreign_keys = OFF; PRAGMA cache_size = -{CACHE_KIBIBYTES}; PRAGMA synchronous = {level}"
        );
        connection.execute_batch(&settings).at(path)?;
        let (partitions, standard_tags) = (Vec::new(), Vec::new());
        let store = Self {
            connection: Arc::new(Mutex::new(connection)),
            path: path.to_owned(),
            definition,
            partitions,
            current: 0,
            standard_tags,
            syncing,
            has_set_aside: false,
            roots: None,
        };
        store.set_busy_timeout(busy_timeout).map(|()| store)
    }

    /// Goes on with the same file under a new name.
    pub fn reopen(&mut self, uri: &str, busy_timeout: Duration) -> Result<()> {
        self.connection =
            Self::open(uri, &self.path, self.definition, busy_timeout, self.syncing)?.connection;
        self.check_keys(false)
    }

    pub fn set_busy_timeout(&self, busy_timeout: Duration) -> Result<()> {
        let longest = Duration::from_millis(i32::MAX as u64);
        lock(&self.connection).busy_timeout(busy_timeout.min(longest)).at(&self.path)
    }

    pub fn connection(&self) -> MutexGuard<'_, Connection> {
        lock(&self.connection)
    }

    /// Whether it is an output that nobody sees until it is complete.
    pub fn is_private(&self) -> bool {
        self.syncing != Syncing::EachCommit
    }

    pub fn partition(&self) -> &PartitionName {
        &self.partitions[self.current]
    }

    pub fn has_partition(&self, name: &PartitionName) -> bool {
        self.partitions.iter().any(|known| known.clashes_with(name))
    }

    /// Runs `work` as one transaction. If it fails, the file is as it was.
    pub fn atomically<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let connection = lock(&self.connection);
        let result = (begin(&connection).at(&self.path).and_then(|()| work(&connection)))
            .and_then(|value| connection.execute_batch("COMMIT").at(&self.path).map(|()| value));
        let rolled_back = end_any_transaction(&connection).at(&self.path);
        result.and_then(|value| rolled_back.map(|()| value))
    }

    pub fn transaction<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.atomically(|connection| work(connection).at(&self.path))
    }

    /// Goes on with a partition that the file has. It may have indexes, so it is written by SQL.
    pub fn continue_partition(&mut self, partitions: Vec<PartitionName>, current: usize) {
        (self.partitions, self.current) = (partitions, current);
    }

    /// Makes SQLite check the keys that hold values, and if asked those that hold row ids too.
    pub fn check_keys(&self, checks_row_ids: bool) -> Result<()> {
        let checks =
            self.definition.tables.iter().map(|table| key_checks(self, table, checks_row_ids));
        let connection = self.connection();
        end_any_transaction(&connection).at(&self.path)?;
        connection.execute_batch(&checks.collect::<String>()).at(&self.path)
    }

    /// Refuses a partition that the file cannot get.
    pub fn allow_partition(&self, name: &PartitionName) -> Result<()> {
        if self.has_partition(name) {
            let rule = "different for each partition of a file".to_owned();
            return Err(Error::Invalid { field: "guid", value: format!("{:?}", name.guid), rule });
        }
        database::allow_partitions(self.partitions.len() + 1, &self.path)
    }

    pub fn begin_partition(&mut self, name: PartitionName, storage: Storage) -> Result<()> {
        self.allow_partition(&name)?;
        let partitions = [&self.partitions[..], std::slice::from_ref(&name)].concat();
        // A trigger may need the views, and those need all tables.
        let has_triggers =
            !self.definition.rules.is_empty() || !self.definition.view_triggers.is_empty();
        let sets_aside = self.is_private() && !has_triggers && !self.partitions.is_empty();
        let begun = self.transaction(|connection| {
            if sets_aside {
                set_aside::set_aside(connection)?;
            }
            database::create_tables(connection, self.definition, &name)?;
            // Each partition would otherwise rewrite the views over all earlier ones.
            if !self.is_private() || !self.definition.rules.is_empty() {
                database::create_views(connection, self.definition, &partitions)?;
            }
            let (table, tag, _) = self.metadata(&name);
            let mut select = connection.prepare(&format!("SELECT {tag} FROM {table}"))?;
            let standard = select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
            self.set_tag(connection, &name, tag::WRITER_STATE, tag::OPEN)?;
            self.set_tag(connection, &name, tag::DROPPED_RECORDS, "0")?;
            Ok((
                standard,
                (storage == Storage::Pages)
                    .then(|| self.find_roots(connection, &name))
                    .transpose()?,
            ))
        });
        if sets_aside && begun.is_err() {
            set_aside::reload(&self.connection()).at(&self.path)?;
        }
        (self.standard_tags, self.roots) = begun?;
        self.has_set_aside |= sets_aside;
        (self.current, self.partitions) = (partitions.len() - 1, partitions);
        self.check_keys(false)
    }

    fn find_roots(
        &self,
        connection: &Connection,
        partition: &PartitionName,
    ) -> rusqlite::Result<Roots> {
        let mut newest_first = connection
            .prepare("SELECT rootpage FROM sqlite_master WHERE name = ? ORDER BY rowid DESC")?;
        let root = |table: &Table| {
            let name = format!("{}{}", table.name, partition.suffix);
            let has_sequence = table.takes_row_id()
                && connection.column_metadata(None, name.as_str(), table.id())?.4;
            Ok((newest_first.query_row([name], |row| row.get(0))?, has_sequence))
        };
        let tables = self.definition.tables.iter().map(root).collect::<rusqlite::Result<_>>()?;
        Ok(Roots {
            schema_cookie: connection.query_row("PRAGMA schema_version", [], |row| row.get(0))?,
            tables,
        })
    }

    /// The quoted names of the metadata table and of its two columns.
    fn metadata(&self, partition: &PartitionName) -> (String, String, String) {
        let (tag, value) = self.definition.metadata_columns();
        (partition.table(METADATA_TABLE), tag, value)
    }

    fn set_tag(
        &self,
        connection: &Connection,
        partition: &PartitionName,
        name: &str,
        text: &str,
    ) -> rusqlite::Result<()> {
        let (table, tag, value) = self.metadata(partition);
        let update = format!("UPDATE {table} SET {value} = ?2 WHERE {tag} = ?1");
        if connection.execute(&update, [name, text])? == 0 {
            let insert = format!("INSERT INTO {table} ({tag}, {value}) VALUES (?1, ?2)");
            connection.execute(&insert, [name, text])?;
        }
        Ok(())
    }

    /// Commits the tags and the rows of the chosen tables by SQL. It also brings the sequences of
    /// the other tables up to their rows, whether those have been appended yet or not.
    pub fn insert(
        &self,
        tables: &[Pending],
        is_chosen: impl Fn(&Pending) -> bool,
        tags: &[(String, String)],
    ) -> Result<()> {
        self.atomically(|connection| {
            for pending in tables.iter().filter(|pending| is_chosen(pending)) {
                match self.insert_rows(connection, pending) {
                    Err(error) if is_clash(&error) => return Err(self.clash_in(pending.table)),
                    other => other.at(&self.path)?,
                }
            }
            let roots = self.roots.iter().flat_map(|roots| &roots.tables);
            for (pending, (_, has_sequence)) in tables.iter().zip(roots) {
                if *has_sequence && let Some(id) = pending.highest_id {
                    self.raise_sequence(connection, pending.table, id).at(&self.path)?;
                }
            }
            self.set_tags(connection, tags).at(&self.path)
        })
    }

    /// Pending rows cannot be renumbered, since handles already hold their ids.
    pub fn clash_in(&self, table: &Table) -> Error {
        let message = format!(
            "another client has added a row to {} with an id or a value that this writer has given \
             out: nothing can be committed until that row is deleted",
            table.name
        );
        Error::Sqlite { path: self.path.clone(), message }
    }

    pub fn set_tags(
        &self,
        connection: &Connection,
        tags: &[(String, String)],
    ) -> rusqlite::Result<()> {
        tags.iter()
            .try_for_each(|(tag, text)| self.set_tag(connection, self.partition(), tag, text))
    }

    fn raise_sequence(
        &self,
        connection: &Connection,
        table: &Table,
        id: i64,
    ) -> rusqlite::Result<()> {
        let parameters = (format!("{}{}", table.name, self.partition().suffix), id.max(0));
        let run = |sql: &str| connection.prepare_cached(sql)?.execute(parameters.clone());
        if run("UPDATE sqlite_sequence SET seq = MAX(seq, ?2) WHERE name = ?1")? == 0 {
            run("INSERT INTO sqlite_sequence (name, seq) VALUES (?1, ?2)")?;
        }
        Ok(())
    }

    /// What commits rows as pages, if that is the way chosen.
    pub fn appender(&self) -> Option<Appender> {
        let (connection, path) = (Arc::clone(&self.connection), self.path.clone());
        Some(Appender { connection, path, roots: self.roots.clone()?, syncing: self.syncing })
    }

    fn insert_rows(&self, connection: &Connection, pending: &Pending) -> rusqlite::Result<()> {
        let row = |(id, record)| {
            std::iter::once(ValueRef::Integer(id)).chain(pending.shape.values(record))
        };
        let mut cells = pending.rows.iter().flat_map(row);
        let (full, rest) =
            (pending.waiting / ROWS_PER_STATEMENT, pending.waiting % ROWS_PER_STATEMENT);
        for (rows, times) in [(ROWS_PER_STATEMENT, full), (1, rest)] {
            if times == 0 {
                continue;
            }
            let mut statement = connection.prepare_cached(&self.insert_sql(pending.table, rows))?;
            let mut bound = vec![ValueRef::Null; statement.parameter_count()];
            for _ in 0..times {
                for (position, (last, cell)) in bound.iter_mut().zip(&mut cells).enumerate() {
                    // A parameter keeps its value, and most columns repeat. Zeros can differ in sign.
                    if *last != cell || matches!(cell, ValueRef::Real(_)) {
                        statement.raw_bind_parameter(position + 1, ToSqlOutput::Borrowed(cell))?;
                        *last = cell;
                    }
                }
                statement.raw_execute()?;
            }
        }
        Ok(())
    }

    fn insert_sql(&self, table: &Table, rows: usize) -> String {
        let names =
            std::iter::once(table.id()).chain(table.data_columns().map(|column| column.name));
        let columns: Vec<String> = names.map(quoted).collect();
        let row = format!("({})", vec!["?"; columns.len()].join(","));
        let (table, rows) = (self.partition().table(table.name), vec![row; rows].join(","));
        // A failure undoes the whole batch anyway, so SQLite need not journal each statement.
        format!("INSERT OR FAIL INTO {table} ({}) VALUES {rows}", columns.join(","))
    }

    /// The id of the committed row that has these values.
    pub fn look_up(&self, table: &Table, values: &[Value<'_>]) -> Result<Option<i64>> {
        let connection = lock(&self.connection);
        let search = || {
            // One read lock until the next commit costs far less than one for each search.
            if connection.is_autocommit() {
                connection.execute_batch("BEGIN")?;
            }
            let tests: Vec<_> =
                table.data_columns().map(|c| format!("{} IS ?", quoted(c.name))).collect();
            let (id, table) = (quoted(table.id()), self.partition().table(table.name));
            let sql = format!("SELECT {id} FROM {table} WHERE {}", tests.join(" AND "));
            let parameters = params_from_iter(values.iter().map(|value| value.parameter()));
            connection.prepare_cached(&sql)?.query_row(parameters, |row| row.get(0)).optional()
        };
        search().at(&self.path)
    }

    /// Builds the indexes of the partition, and records how its writer ended.
    pub fn end_partition(&self, state: &str, is_last: bool) -> Result<()> {
        self.transaction(|connection| {
            if is_last && self.is_private() {
                database::create_views(connection, self.definition, &self.partitions)?;
            }
            database::create_indexes(connection, self.definition, self.partition())?;
            self.set_tag(connection, self.partition(), tag::WRITER_STATE, state)
        })
    }

    /// Brings back the partitions that are set aside.
    pub fn list_all_partitions(&mut self) -> Result<()> {
        if self.has_set_aside {
            self.transaction(set_aside::bring_back)?;
            self.has_set_aside = false;
        }
        Ok(())
    }

    /// Copies what is committed into the empty file at `uri`, which messages will call `path`.
    pub fn copy_to(&mut self, uri: &str, path: &Path) -> Result<Self> {
        if self.has_set_aside {
            self.list_all_partitions()?;
            set_aside::reload(&self.connection()).at(&self.path)?;
        }
        let connection = lock(&self.connection);
        end_any_transaction(&connection).at(&self.path)?;
        connection.execute("VACUUM INTO ?", [uri]).at(path)?;
        let copy = Self::open(uri, path, self.definition, Duration::ZERO, Syncing::WhenKept)?;
        Ok(Self { partitions: self.partitions.clone(), current: self.current, ..copy })
    }
}
