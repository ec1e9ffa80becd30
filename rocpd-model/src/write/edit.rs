//! Amends and deletes what has been written.

use rusqlite::types::{Value as Parameter, ValueRef};

use super::delete::{Deleted, Deletion};
use super::storable::Storable;
use super::trial::{self, RowPlace};
use super::{Sink, Writer};
use crate::KindRole;
use crate::database::quoted;
use crate::definition::Table;
use crate::read::partition_schema::find_partitions;
use crate::read::query::Query;
use crate::{Error, Filter, Handle, Kind, RecordKind, Result, Version};

/// Each of these is a transaction of its own, after which SQLite checks the writer's later records.
/// Most versions have no index on their keys, so each scans the tables that could point at a row.
impl<V: Version> Writer<V> {
    /// Puts `value` in the place of a record, an event or a registered thing. Its id stays, and so
    /// does all that points at it.
    pub fn amend<T: Storable>(&mut self, handle: Handle<T>, value: &T) -> Result<()> {
        let (position, table) = self.row_of(handle)?;
        let deleted = self.sink.atomically(|sink| {
            sink.batch.replace(position, handle.id());
            let stored = value.store(sink.version, sink, Some(handle.id()));
            sink.batch.end_replacing();
            if stored? != handle {
                return Err(invalid(handle, "amended with values that keep its id"));
            }
            let rows: Vec<RowPlace> = sink.batch.rows_of_record().collect();
            sink.store.atomically(|connection| {
                let mut deletion = Deletion::new(connection, sink);
                deletion.keep_for_replacement(table, sink.keys_in(&rows));
                if deletion.mark(table, &has_id(table, handle), &[])? == 0 {
                    return Err(invalid(handle, "one that has not been deleted"));
                }
                let deleted = deletion.finish()?;
                for row in &rows {
                    trial::insert(connection, &sink.store, &sink.batch, *row)?;
                }
                Ok(deleted)
            })
        })?;
        self.sink.batch.mark_committed(|_| true);
        self.sink.forget(&deleted);
        Ok(())
    }

    /// Deletes a record, with what only it needs: its event and that event's lists, and the records
    /// with no time of their own, such as counter values, that belong to it or to that event.
    ///
    /// If anything else points at it, that is an [`Error::Rule`], and nothing changes.
    pub fn delete<T: RecordKind>(&mut self, handle: Handle<T>) -> Result<Deleted> {
        let (_, table) = self.row_of(handle)?;
        let deleted = self.sink.delete(table, &has_id(table, handle), &[])?;
        if deleted.count::<T>() == 0 {
            return Err(invalid(handle, "one that has not been deleted"));
        }
        Ok(deleted)
    }

    /// Deletes all records that pass a filter, as [`Self::delete`] does, and far faster than one by one.
    pub fn delete_where<T: RecordKind>(&mut self, filter: &Filter<T>) -> Result<Deleted> {
        let (_, table) = self.table_to_edit::<T>()?;
        let store = &self.sink.store;
        let (schemas, _) = find_partitions(&store.connection(), &store.path)?;
        let own = schemas.iter().find(|schema| schema.name.clashes_with(store.partition()));
        let Some(query) =
            own.and_then(|schema| Query::filtered(schema, T::KIND, &filter.conditions, false))
        else {
            return Err(Error::Unheld { field: T::KIND, version: self.version() });
        };
        let identity = table.identity();
        let selected: Vec<String> = identity.iter().map(|name| query.own_column(name)).collect();
        let names: Vec<String> = identity.iter().map(|name| quoted(name)).collect();
        let condition = format!("({}) IN ({})", names.join(", "), query.sql(&selected));
        self.sink.delete(table, &condition, &query.parameters)
    }

    fn row_of<T: Kind>(&mut self, handle: Handle<T>) -> Result<(usize, &'static Table)> {
        if handle.owner != self.sink.owner() {
            return Err(Error::ForeignHandle { field: T::KIND, id: handle.id() });
        }
        let (position, table) = self.table_to_edit::<T>()?;
        if !table.takes_row_id() {
            return Err(invalid(
                handle,
                "deleted by a filter, since its table keeps no ids of ours",
            ));
        }
        Ok((position, table))
    }

    /// Commits what waits, and gives the kind's table with its place among all.
    fn table_to_edit<T: Kind>(&mut self) -> Result<(usize, &'static Table)> {
        let version = self.version();
        let unheld = || Error::Unheld { field: T::KIND, version };
        let layout = version.layout(T::KIND).ok_or_else(unheld)?;
        if ![KindRole::Record, KindRole::Shared, KindRole::Registered].contains(&layout.role) {
            let rule = "amended in the record that has it".to_owned();
            return Err(Error::Invalid {
                field: T::KIND,
                value: "shared by value".to_owned(),
                rule,
            });
        }
        self.flush()?;
        self.sink.check_all_keys()?;
        let mut tables = version.definition().tables.iter().enumerate();
        tables.find(|(_, table)| table.name == layout.table).ok_or_else(unheld)
    }
}

fn has_id<T>(table: &Table, handle: Handle<T>) -> String {
    format!("{} = {}", quoted(table.id()), handle.id())
}

fn invalid<T: Kind>(handle: Handle<T>, rule: &str) -> Error {
    Error::Invalid {
        field: T::KIND,
        value: format!("number {}", handle.id()),
        rule: rule.to_owned(),
    }
}

impl Sink {
    fn delete(
        &mut self,
        table: &'static Table,
        condition: &str,
        parameters: &[Parameter],
    ) -> Result<Deleted> {
        let deleted = self.store.atomically(|connection| {
            let mut deletion = Deletion::new(connection, self);
            deletion.take_untimed_records_of(table);
            deletion.mark(table, condition, parameters)?;
            deletion.finish()
        })?;
        self.forget(&deleted);
        Ok(deleted)
    }

    fn forget(&mut self, deleted: &Deleted) {
        for table in deleted.rows.keys() {
            self.batch.forget_interned(table);
        }
    }

    /// The tables and ids that some rows of the batch point at.
    fn keys_in(&self, rows: &[RowPlace]) -> Vec<(&'static str, i64)> {
        let mut keys = Vec::new();
        for &(table, start) in rows {
            let pending = &self.batch.tables[table];
            let (_, record) = pending.rows.row_at(start).unwrap_or_default();
            for (column, value) in pending.table.data_columns().zip(pending.shape.values(record)) {
                if let (Some(target), ValueRef::Integer(id)) = (column.references, value) {
                    keys.push((target, id));
                }
            }
        }
        keys
    }
}
