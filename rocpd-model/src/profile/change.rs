//! Updates and deletes rows by their keys, and finds the partition that a value refers to.

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{OptionalExtension, ffi};

use super::editor::Editor;
use super::keys::{Place, STRIDE, Space};
use super::store::{Session, to_sqlite};
use super::stored;
use super::table::{Content, Meaning, VirtualTable};
use crate::database::{PartitionName, quoted};
use crate::definition::{Role, Table};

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
        let hashed = || self.editor.recall(key);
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
pub(super) fn as_rule(error: rusqlite::Error) -> rusqlite::Error {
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

/// A broken rule, of the sort that Diesel knows as one.
pub(super) fn refusal(reason: String) -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CONSTRAINT_CHECK), Some(reason))
}
