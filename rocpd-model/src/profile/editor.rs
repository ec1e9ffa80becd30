//! Reads and changes the partitions of the connection's own file.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::{HashMap, HashSet};
use rusqlite::config::DbConfig;
use rusqlite::functions::FunctionFlags;
use rusqlite::types::{ToSqlOutput, Value, ValueRef};
use rusqlite::{Connection, OptionalExtension, ffi};

use super::block::{Block, Request};
use super::keys::{Place, STRIDE, Space};
use super::members::{Member, Members};
use super::store::{Session, to_sqlite};
use super::stored;
use super::table::{Content, Meaning, VirtualTable};
use crate::database::{self, PartitionName, quoted};
use crate::definition::{Definition, Role, Table};
use crate::error::At;
use crate::read::partition_schema::find_partitions;

/// Notes the row with which an upsert conflicts, and is false.
pub(super) const NOTE_CONFLICT: &str = "rocpd_note_conflict";
const CACHED_STATEMENTS: usize = 128;

pub(crate) struct Editor {
    /// The same connection as that of the virtual tables, for statements on the real ones.
    pub sqlite: Connection,
    /// The same again, for statements on the virtual ones. Preparing such a statement runs others,
    /// and one cache of statements cannot be used from within itself.
    pub outer: Connection,
    path: PathBuf,
    definition: &'static Definition,
    /// Whether statements stay prepared. Its owner must then drop them before the connection closes.
    keeps_statements: bool,
    /// SQLite's count of changes to the schema, when `members` and `tables` were found.
    cookie: Cell<Option<i64>>,
    members: RefCell<Rc<Members>>,
    /// The names of the file's tables, in lower case.
    tables: RefCell<HashSet<String>>,
    /// The guid of each suffix that has been seen.
    guids: RefCell<HashMap<String, String>>,
    /// The guid of the partition that gets a row which names none. Otherwise the first gets it.
    pub current: RefCell<Option<String>>,
    /// Where the keys lead that are hashes, as far as they have been seen.
    hashed: RefCell<HashMap<i64, Place>>,
    /// The partitions that have been changed since this was last emptied.
    pub written: RefCell<BTreeSet<usize>>,
    /// The keys of the rows that have been updated, while someone wants to know.
    pub updated: RefCell<Option<Vec<i64>>>,
    pub(super) conflict: Arc<Mutex<Vec<Value>>>,
}

/// A broken rule, of the sort that Diesel knows as one.
pub(super) fn refusal(reason: String) -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CONSTRAINT_CHECK), Some(reason))
}

impl Editor {
    pub fn new(
        [sqlite, outer]: [Connection; 2],
        path: PathBuf,
        definition: &'static Definition,
        keeps_statements: bool,
    ) -> rusqlite::Result<Self> {
        sqlite.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        let conflict = Arc::<Mutex<Vec<Value>>>::default();
        let noted = Arc::clone(&conflict);
        sqlite.create_scalar_function(
            NOTE_CONFLICT,
            -1,
            FunctionFlags::SQLITE_DIRECTONLY,
            move |context| {
                let values = (0..context.len()).map(|position| context.get(position));
                *noted.lock().unwrap_or_else(PoisonError::into_inner) =
                    values.collect::<rusqlite::Result<_>>()?;
                Ok(false)
            },
        )?;
        let (cookie, members, tables, guids, current, hashed, written, updated) =
            Default::default();
        Ok(Self {
            sqlite,
            outer,
            path,
            definition,
            keeps_statements,
            cookie,
            members,
            tables,
            guids,
            current,
            hashed,
            written,
            updated,
            conflict,
        })
    }

    /// The file's partitions. They are found again if it `may_refresh` and the schema has changed,
    /// as after a rollback, or when another connection has added one.
    pub fn members(&self, may_refresh: bool) -> rusqlite::Result<Rc<Members>> {
        if may_refresh {
            let refreshed = self.refresh();
            self.rest();
            refreshed?;
        }
        Ok(Rc::clone(&self.members.borrow()))
    }

    fn refresh(&self) -> rusqlite::Result<()> {
        let cookie = self
            .sqlite
            .prepare_cached("PRAGMA main.schema_version")?
            .query_row([], |row| row.get(0))?;
        if self.cookie.get() == Some(cookie) {
            return Ok(());
        }
        let names = self.list_tables()?;
        let mut members = Vec::new();
        for name in self.partitions_among(&names)? {
            let tables = self.definition.tables.iter().filter(|table| self.has_table(&name, table));
            members.push(Member::read(&self.sqlite, name.clone(), tables)?);
        }
        self.members.replace(Rc::new(Members::new(members)));
        self.hashed.take();
        self.cookie.set(Some(cookie));
        Ok(())
    }

    fn list_tables(&self) -> rusqlite::Result<Vec<String>> {
        let mut select =
            self.sqlite.prepare("SELECT name FROM main.sqlite_schema WHERE type = 'table'")?;
        let names: Vec<String> =
            select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        self.tables.replace(names.iter().map(|name| name.to_ascii_lowercase()).collect());
        Ok(names)
    }

    /// Each partition has the schema's first table. A profile's metadata tells its guid.
    fn partitions_among(&self, tables: &[String]) -> rusqlite::Result<Vec<PartitionName>> {
        let first = self.definition.table(crate::generated::versions::METADATA_TABLE);
        let prefix = first.or(self.definition.tables.first()).map_or("", |table| table.name);
        let suffixes: Vec<&str> = tables
            .iter()
            .filter_map(|name| name.strip_prefix(prefix))
            .filter(|suffix| !suffix.is_empty())
            .collect();
        let mut guids = self.guids.borrow_mut();
        if first.is_some() && suffixes.iter().any(|suffix| !guids.contains_key(*suffix)) {
            let (schemas, _) = find_partitions(&self.sqlite, &self.path).map_err(to_sqlite)?;
            guids.extend(schemas.into_iter().map(|schema| (schema.name.suffix, schema.name.guid)));
        }
        let name = |suffix: &str| {
            Some(PartitionName { guid: guids.get(suffix)?.clone(), suffix: suffix.to_owned() })
        };
        Ok(suffixes.into_iter().filter_map(name).collect())
    }

    /// Notes partitions whose guids are known, or that are about to be made.
    pub fn learn(&self, names: impl IntoIterator<Item = PartitionName>) {
        self.guids.borrow_mut().extend(names.into_iter().map(|name| (name.suffix, name.guid)));
        self.cookie.set(None);
    }

    /// Called when no statement is running.
    pub fn rest(&self) {
        if !self.keeps_statements {
            self.sqlite.flush_prepared_statement_cache();
        }
    }

    /// SQLite closes no connection that still has a prepared statement.
    pub fn drop_statements(&self) {
        self.outer.flush_prepared_statement_cache();
        self.sqlite.flush_prepared_statement_cache();
    }

    fn has_table(&self, name: &PartitionName, table: &Table) -> bool {
        self.tables
            .borrow()
            .contains(&format!("{}{}", table.name, name.suffix).to_ascii_lowercase())
    }

    pub fn read(
        &self,
        table: &VirtualTable,
        members: &Members,
        request: &Request<'_>,
    ) -> crate::Result<Block> {
        let name = &members.list[request.partition].name;
        match table.content {
            Content::Stored(table) if self.has_table(name, table) => {
                stored::select(&self.sqlite, name, table, |_| true, request).at(&self.path)
            }
            _ => Ok(Block::default()),
        }
    }

    pub fn estimate(&self, table: &VirtualTable, name: &PartitionName) -> rusqlite::Result<u64> {
        match table.content {
            Content::Stored(table) if self.has_table(name, table) => {
                stored::estimate(&self.sqlite, name, table)
            }
            _ => Ok(0),
        }
    }

    pub fn written_partitions(&self) -> Vec<PartitionName> {
        let (members, written) = (self.members.borrow(), self.written.borrow());
        written.iter().filter_map(|number| Some(members.list.get(*number)?.name.clone())).collect()
    }

    pub fn remember(&self, key: i64, place: Place) {
        if key < 0 {
            self.hashed.borrow_mut().insert(key, place);
        }
    }

    /// Runs a schema's own SQL, which may have strings in double quotes, and may use its views.
    pub fn define(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> rusqlite::Result<()> {
        self.sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_DQS_DML, true)?;
        let result = work(&self.sqlite);
        self.sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_DQS_DML, false)?;
        result
    }

    /// Gives all partitions the tables of the schema that they lack, once one of them gets a row.
    fn add_missing_tables(&self, members: &Members) -> rusqlite::Result<()> {
        let names: Vec<PartitionName> =
            members.list.iter().map(|member| member.name.clone()).collect();
        names.iter().try_for_each(PartitionName::check).map_err(to_sqlite)?;
        self.define(|sqlite| {
            for name in &names {
                for table in
                    self.definition.tables.iter().filter(|table| !self.has_table(name, table))
                {
                    sqlite.execute_batch(&name.fill(table.create))?;
                }
                database::create_rules(sqlite, self.definition, name)?;
                database::create_indexes(sqlite, self.definition, name)?;
            }
            database::create_views(sqlite, self.definition, &names)
        })?;
        self.cookie.set(None);
        self.list_tables().map(drop)
    }
}

/// Changes rows of one table. The values that it takes have keys, and it stores ids.
#[derive(Clone, Copy)]
pub(crate) struct Change<'a> {
    pub(super) session: &'a Session,
    pub(super) editor: &'a Editor,
    pub(super) table: &'a VirtualTable,
    pub(super) stored: &'static Table,
}

impl<'a> Change<'a> {
    pub fn new(session: &'a Session, table: &'a VirtualTable) -> rusqlite::Result<Self> {
        match (session.store.editor(), table.content) {
            (Some(editor), Content::Stored(stored)) => Ok(Self { session, editor, table, stored }),
            _ => Err(to_sqlite(format!("{} can only be read here", table.name))),
        }
    }

    pub(super) fn name(self, partition: usize) -> &'a PartitionName {
        &self.session.members.list[partition].name
    }

    /// The SQL name of a partition's table, which is about to be changed.
    pub(super) fn target(self, partition: usize) -> rusqlite::Result<String> {
        if !self.editor.has_table(self.name(partition), self.stored) {
            self.editor.add_missing_tables(&self.session.members)?;
        }
        self.editor.written.borrow_mut().insert(partition);
        Ok(format!("main.{}", self.name(partition).table(self.stored.name)))
    }

    pub(super) fn key(self, space: Space, place: Place) -> i64 {
        let key = self.session.members.keys.of(space).key(place.partition, place.id);
        self.editor.remember(key, place);
        key
    }

    /// Where a key leads. A hash that has not been seen is searched for among all ids of its sort.
    fn place(self, space: Space, key: i64) -> rusqlite::Result<Place> {
        let hashed = || self.editor.hashed.borrow().get(&key).copied();
        let known = self.session.members.keys.of(space).place(key).or_else(hashed);
        if known.is_none() && key < 0 {
            for table in &self.session.store.tables {
                let has_them = |column: &usize| match table.columns[*column].meaning {
                    Meaning::RowId => table.space == space,
                    meaning => meaning == Meaning::Key(Space::Links) && space == Space::Links,
                };
                for column in (0..table.columns.len()).filter(has_them) {
                    Self::new(self.session, table)?.remember_hashes(space, column)?;
                }
            }
        }
        Ok(known.or_else(hashed).unwrap_or(Place { partition: 0, id: key }))
    }

    fn remember_hashes(self, space: Space, column: usize) -> rusqlite::Result<()> {
        let column = quoted(self.table.columns[column].name);
        for partition in 0..self.session.members.list.len() {
            if !self.editor.has_table(self.name(partition), self.stored) {
                continue;
            }
            let table = self.name(partition).table(self.stored.name);
            let sql =
                format!("SELECT {column} FROM main.{table} WHERE typeof({column}) = 'integer'");
            for id in self.editor.sqlite.prepare(&sql)?.query_map([], |row| row.get(0))? {
                self.key(space, Place { partition, id: id? });
            }
        }
        Ok(())
    }

    /// The partition that a value refers to, and the value to store. A small number that is a new
    /// id or a link refers to none: it is stored as it is, wherever the row goes.
    pub(super) fn resolve<'v>(
        self,
        column: usize,
        value: ValueRef<'v>,
    ) -> rusqlite::Result<(Option<usize>, ValueRef<'v>)> {
        let members = &self.session.members;
        match (self.table.columns[column].meaning, self.table.space_of(column), value) {
            (Meaning::Guid, _, ValueRef::Text(guid)) => Ok((
                members.list.iter().position(|member| member.name.guid.as_bytes() == guid),
                value,
            )),
            (meaning, Some(space), ValueRef::Integer(key)) => {
                let is_foreign_key = matches!(meaning, Meaning::Key(Space::Rows(_)));
                if !is_foreign_key && (0..STRIDE).contains(&key) {
                    return Ok((None, value));
                }
                let place = self.place(space, key)?;
                let is_free_number = !is_foreign_key && place.id == key;
                Ok((Some(place.partition).filter(|_| !is_free_number), ValueRef::Integer(place.id)))
            }
            _ => Ok((None, value)),
        }
    }

    pub(super) fn refuse_two(self, first: usize, second: usize, column: usize) -> rusqlite::Error {
        let [first, second] =
            [first, second].map(|partition| self.name(partition).guid.escape_debug());
        let column = self.table.columns[column].name;
        refusal(format!(
            "the row is of partition {first}, but its {column} refers to partition {second}"
        ))
    }

    pub fn delete(self, key: i64) -> rusqlite::Result<()> {
        let place = self.place(self.table.space, key)?;
        let id = stored::id_sql(self.stored);
        // With RETURNING, SQLite keeps a journal by which the outer statement can take this back.
        let sql =
            format!("DELETE FROM {} WHERE {id} = ? RETURNING 1", self.target(place.partition)?);
        let deleted =
            self.editor.sqlite.prepare_cached(&sql)?.query_one([place.id], |_| Ok(())).optional();
        deleted.map(drop).map_err(as_rule)
    }

    /// Gives the row's new key, unless it has been skipped.
    pub fn update(
        self,
        key: i64,
        changed: &[(usize, ValueRef<'_>)],
        or: &str,
    ) -> rusqlite::Result<Option<i64>> {
        let place = self.place(self.table.space, key)?;
        let (mut assignments, mut values) = (Vec::new(), Vec::new());
        for &(column, value) in changed {
            let (partition, value) = self.resolve(column, value)?;
            if let Some(other) = partition.filter(|partition| *partition != place.partition) {
                return Err(self.refuse_two(place.partition, other, column));
            }
            let role = self.stored.columns[column].role;
            if role == Role::Partition
                && partition.is_none()
                && !self.session.members.keys.are_ids()
            {
                return Err(refusal("the guid of a row must be that of its partition".to_owned()));
            }
            if role != Role::Generated {
                assignments.push(format!("{} = ?", quoted(self.stored.columns[column].name)));
                values.push(ToSqlOutput::Borrowed(value));
            }
        }
        if assignments.is_empty() {
            return Err(to_sqlite("a generated column cannot be updated"));
        }
        values.push(place.id.into());
        let (id, target) = (stored::id_sql(self.stored), self.target(place.partition)?);
        let sql = format!(
            "UPDATE {or} {target} SET {} WHERE {id} = ? RETURNING {id}",
            assignments.join(", ")
        );
        let mut update = self.editor.sqlite.prepare_cached(&sql)?;
        let id = update
            .query_one(rusqlite::params_from_iter(values), |row| row.get(0))
            .optional()
            .map_err(as_rule)?;
        let key = id.map(|id| self.key(self.table.space, Place { id, ..place }));
        self.editor.updated.borrow_mut().iter_mut().for_each(|keys| keys.extend(key));
        Ok(key)
    }
}

/// Diesel knows four sorts of broken rule. Any other, such as a trigger's, counts as a CHECK.
pub(crate) fn as_rule(error: rusqlite::Error) -> rusqlite::Error {
    use ffi::{
        SQLITE_CONSTRAINT_FOREIGNKEY, SQLITE_CONSTRAINT_NOTNULL, SQLITE_CONSTRAINT_PRIMARYKEY,
        SQLITE_CONSTRAINT_UNIQUE,
    };
    match error.sqlite_extended_error_code() {
        Some(
            SQLITE_CONSTRAINT_FOREIGNKEY
            | SQLITE_CONSTRAINT_NOTNULL
            | SQLITE_CONSTRAINT_PRIMARYKEY
            | SQLITE_CONSTRAINT_UNIQUE,
        ) => error,
        Some(code) if code & 0xff == ffi::SQLITE_CONSTRAINT => refusal(error.to_string()),
        _ => error,
    }
}
