//! Keeps track of the partitions of the connection's own file, and reads them by SQL.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::{HashMap, HashSet};
use rusqlite::Connection;
use rusqlite::config::DbConfig;
use rusqlite::functions::FunctionFlags;
use rusqlite::types::Value;

use super::block::{Block, Request};
use super::keys::Place;
use super::members::{Member, Members};
use super::store::to_sqlite;
use super::stored;
use super::table::{Content, VirtualTable};
use crate::database::{self, PartitionName};
use crate::definition::{Definition, Table};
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

    pub(super) fn has_table(&self, name: &PartitionName, table: &Table) -> bool {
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

    pub fn recall(&self, key: i64) -> Option<Place> {
        self.hashed.borrow().get(&key).copied()
    }

    /// Runs a schema's own SQL, which may have strings in double quotes.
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
    pub(super) fn add_missing_tables(&self, members: &Members) -> rusqlite::Result<()> {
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
