//! Has SQLite check each record that writes to a table with a constraint that we cannot check.
//!
//! From the first such record on, the batch's rows go into an open transaction as they come, so
//! that a refusal concerns one record. They also stay in the batch, in case the commit fails.

use rusqlite::types::ToSqlOutput;
use rusqlite::{Connection, ErrorCode, ffi};

use super::batch::{Batch, Pending};
use super::store::{Store, end_any_transaction};
use crate::database::quoted;
use crate::definition::{ROW_ID, Role, Table};
use crate::error::At;
use crate::{Error, Result, Value};

/// A row of the batch: its table, and where it begins among that table's rows.
pub(super) type RowPlace = (usize, usize);

#[derive(Default)]
pub(super) struct Trial {
    /// The rows in the order in which SQLite must see them, since a trigger can tell.
    order: Vec<RowPlace>,
    /// For each table, where the rows begin that are not yet in `order`.
    listed: Vec<usize>,
    /// How many of `order` the open transaction has. `None` while there is none.
    inserted: Option<usize>,
}

impl Trial {
    /// Whether the batch has rows that only [`Self::commit`] may commit.
    pub fn has_begun(&self) -> bool {
        !self.order.is_empty()
    }

    /// Inserts the record that is being written, after all rows before it.
    pub fn try_record(&mut self, store: &Store, batch: &Batch) -> Result<()> {
        let record: Vec<RowPlace> = batch.rows_of_record().collect();
        let had_begun = self.has_begun();
        self.list_rows(batch, &record);
        let connection = store.connection();
        let result = self.catch_up(&connection, store, batch).and_then(|()| {
            connection.execute_batch("SAVEPOINT record").at(&store.path)?;
            let inserted =
                record.iter().try_for_each(|row| insert(&connection, store, batch, *row));
            let end = if inserted.is_ok() {
                "RELEASE record"
            } else {
                "ROLLBACK TO record; RELEASE record"
            };
            let ended = connection.execute_batch(end).at(&store.path);
            inserted.and(ended)
        });
        match result {
            Ok(()) => {
                self.order.extend(&record);
                self.listed = batch.tables.iter().map(|pending| pending.rows.size()).collect();
                self.inserted = Some(self.order.len());
            }
            Err(Error::Rule { .. }) if had_begun && !connection.is_autocommit() => {}
            Err(_) => {
                self.inserted = None;
                if !had_begun {
                    *self = Self::default();
                }
                end_any_transaction(&connection).at(&store.path)?;
            }
        }
        result
    }

    /// Commits the whole batch, and the tags. If it fails, the file is as it was.
    pub fn commit(
        &mut self,
        store: &Store,
        batch: &Batch,
        tags: &[(String, String)],
    ) -> Result<()> {
        self.list_rows(batch, &[]);
        let connection = store.connection();
        let result = self.catch_up(&connection, store, batch).and_then(|()| {
            store
                .set_tags(&connection, tags)
                .and_then(|()| connection.execute_batch("COMMIT"))
                .at(&store.path)
        });
        self.inserted = None;
        if result.is_ok() {
            *self = Self::default();
        }
        result.and(end_any_transaction(&connection).at(&store.path))
    }

    /// Adds the rows that have come since, up to those of `record`.
    fn list_rows(&mut self, batch: &Batch, record: &[RowPlace]) {
        self.listed.resize(batch.tables.len(), 0);
        for (table, (pending, listed)) in batch.tables.iter().zip(&mut self.listed).enumerate() {
            let first_of_record = record.iter().find(|row| row.0 == table);
            let end = first_of_record.map_or(pending.rows.size(), |row| row.1);
            while *listed < end {
                self.order.push((table, *listed));
                *listed = pending.rows.end_of_row(*listed);
            }
        }
    }

    fn catch_up(&mut self, connection: &Connection, store: &Store, batch: &Batch) -> Result<()> {
        if self.inserted.is_none() {
            end_any_transaction(connection)
                .and_then(|()| connection.execute_batch("BEGIN IMMEDIATE"))
                .at(&store.path)?;
        }
        for row in &self.order[self.inserted.take().unwrap_or(0)..] {
            insert(connection, store, batch, *row)?;
        }
        self.inserted = Some(self.order.len());
        Ok(())
    }
}

pub(super) fn insert(
    connection: &Connection,
    store: &Store,
    batch: &Batch,
    (table, start): RowPlace,
) -> Result<()> {
    let Pending { table, shape, rows, .. } = &batch.tables[table];
    let run = || {
        let mut statement = connection.prepare_cached(&insert_sql(store, table))?;
        let (id, record) = rows.row_at(start).unwrap_or_default();
        let id = table.takes_row_id().then_some(ToSqlOutput::from(id));
        for (value, position) in
            id.into_iter().chain(shape.values(record).map(ToSqlOutput::Borrowed)).zip(1..)
        {
            statement.raw_bind_parameter(position, value)?;
        }
        statement.raw_execute()
    };
    let reason = match run() {
        Ok(0) => "a trigger or an ON CONFLICT clause would leave it out".to_owned(),
        Err(error) if has_taken_id(&error, table) => return Err(store.clash_in(table)),
        Err(error) if is_about_the_row(&error) => {
            error.to_string().replace(&store.partition().suffix, "")
        }
        other => return other.map(drop).at(&store.path),
    };
    Err(Error::Rule { table: table.name, reason })
}

/// The writer gives each id once, so only another client can have taken one.
fn has_taken_id(error: &rusqlite::Error, table: &Table) -> bool {
    let code = if table.id() == ROW_ID {
        ffi::SQLITE_CONSTRAINT_ROWID
    } else {
        ffi::SQLITE_CONSTRAINT_PRIMARYKEY
    };
    table.takes_row_id() && error.sqlite_extended_error_code() == Some(code)
}

/// An expression of the schema that fails, as on malformed JSON, gives SQLite's general error.
fn is_about_the_row(error: &rusqlite::Error) -> bool {
    use ErrorCode::{ConstraintViolation, TypeMismatch, Unknown};
    matches!(error.sqlite_error_code(), Some(ConstraintViolation | TypeMismatch | Unknown))
}

fn insert_sql(store: &Store, table: &Table) -> String {
    let partition = store.partition();
    let id = table.takes_row_id().then(|| (quoted(table.id()), "?".to_owned()));
    let data = table.data_columns().map(|column| {
        let default = column.default.filter(|_| !column.nullable);
        (
            quoted(column.name),
            default.map_or("?".to_owned(), |sql| format!("IFNULL(?, {})", partition.fill(sql))),
        )
    });
    // In another writer's file, the column's default can still be the placeholder.
    let guid = table.columns.iter().filter(|column| column.role == Role::Partition);
    let guid = guid.map(|column| (quoted(column.name), Value::Text(&partition.guid).literal()));
    let (names, values): (Vec<String>, Vec<String>) =
        id.into_iter().chain(data).chain(guid).unzip();
    // `ON CONFLICT REPLACE` would drop an earlier record. But a choice made here also overrides
    // those in the bodies of triggers.
    let has_triggers = store.definition.tables.iter().any(|table| table.is_filled_by_trigger);
    let may_replace = table.create.to_uppercase().contains("REPLACE");
    let conflict = if has_triggers && !may_replace { "" } else { "OR ABORT" };
    let table = partition.table(table.name);
    format!("INSERT {conflict} INTO {table} ({}) VALUES ({})", names.join(","), values.join(","))
}

/// Temporary triggers that refuse a dangling key. Keys that hold row ids are valid by their
/// handles, until rows are deleted or the file is another's, so SQLite's own checks stay off.
pub(super) fn key_checks(store: &Store, table: &Table, checks_row_ids: bool) -> String {
    let (partition, mut sql) = (store.partition(), String::new());
    let keys = store.definition.keys_of(table).filter(|key| checks_row_ids || !key.holds_row_id);
    for key in keys {
        let pairs = key.columns.iter().zip(&key.targets);
        let (given, equal): (Vec<String>, Vec<String>) = pairs
            .map(|(own, target)| (format!("NEW.{}", quoted(own)), quoted(target)))
            .map(|(own, target)| (format!("{own} IS NOT NULL"), format!("{target} = {own}")))
            .unzip();
        let message = format!("no row of {} has this {}", key.table, key.columns.join(", "));
        sql += &format!(
            "CREATE TEMP TRIGGER IF NOT EXISTS {} AFTER INSERT ON {} WHEN {} AND NOT EXISTS (SELECT 1 FROM {} WHERE {}) \
             BEGIN SELECT RAISE(ABORT, '{}'); END;",
            partition.table(&format!("key {:?} from {} to {}", key.columns, table.name, key.table)),
            partition.table(table.name),
            given.join(" AND "),
            partition.table(key.table),
            equal.join(" AND "),
            message.replace('\'', "''"),
        );
    }
    sql
}
