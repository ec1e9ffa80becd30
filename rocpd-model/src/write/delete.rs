//! Works out which rows go with those that are deleted.
//!
//! Rows are first marked, in a temporary table for each table. They are deleted only if no other
//! row points at one of them.

use std::collections::BTreeMap;

use rusqlite::types::Value as Parameter;
use rusqlite::{Connection, params_from_iter};

use super::Sink;
use crate::database::quoted;
use crate::definition::{ForeignKey, Layout, Table};
use crate::error::At;
use crate::{Error, Kind, KindRole, Result, SchemaVersion};

/// What a writer has deleted.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Deleted {
    /// The rows of each table that has lost any.
    pub rows: BTreeMap<&'static str, u64>,
    version: SchemaVersion,
}

impl Deleted {
    /// How many of a kind were deleted.
    pub fn count<T: Kind>(&self) -> u64 {
        let rows = self.version.layout(T::KIND).and_then(|layout| self.rows.get(layout.table));
        rows.copied().unwrap_or(0)
    }
}

pub(super) struct Deletion<'a> {
    connection: &'a Connection,
    sink: &'a Sink,
    /// The tables in which rows have been looked for.
    marked: Vec<&'static Table>,
    takes_untimed_records: bool,
    /// The table whose row is put back at once, and the rows that it will then point at.
    replaced: Option<&'static str>,
    kept: Vec<(&'static str, i64)>,
}

fn list(names: &[&str]) -> String {
    names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ")
}

fn marks(table: &Table) -> String {
    format!("temp.{}", quoted(&format!("marked {}", table.name)))
}

impl<'a> Deletion<'a> {
    pub fn new(connection: &'a Connection, sink: &'a Sink) -> Self {
        let (marked, kept) = (Vec::new(), Vec::new());
        Self { connection, sink, marked, takes_untimed_records: false, replaced: None, kept }
    }

    /// As in a time filter, a record with no time is deleted with the last of the timed ones that
    /// it belongs to.
    pub fn take_untimed_records_of(&mut self, table: &Table) {
        self.takes_untimed_records = self.layout(table).and_then(Layout::start).is_some();
    }

    pub fn keep_for_replacement(&mut self, table: &Table, keys: Vec<(&'static str, i64)>) {
        (self.replaced, self.kept) = (Some(table.name), keys);
    }

    /// Marks the rows for which `condition` holds, and all that go with them. It gives the number
    /// of the first.
    pub fn mark(
        &mut self,
        table: &'static Table,
        condition: &str,
        parameters: &[Parameter],
    ) -> Result<usize> {
        let (identity, marks, name) = (list(&table.identity()), marks(table), self.name(table));
        if self.marked.iter().all(|known| known.name != table.name) {
            self.execute(
                &format!("CREATE TABLE {marks} AS SELECT {identity} FROM {name} WHERE 0"),
                &[],
            )?;
            self.marked.push(table);
        }
        let new = format!(
            "SELECT {identity} FROM {name} WHERE {condition} AND NOT {}",
            self.is_marked(table)
        );
        let count = self.execute(&format!("INSERT INTO {marks} {new}"), parameters)?;
        if count > 0 {
            self.mark_dependents(table)?;
            self.mark_unneeded_targets(table)?;
        }
        Ok(count)
    }

    fn mark_dependents(&mut self, table: &Table) -> Result<()> {
        for (other, key) in self.keys_to(table) {
            if self.goes_with_target(other, &key) {
                self.mark(other, &self.points_at_marked(&key, table), &[])?;
            }
        }
        Ok(())
    }

    /// Events and helper rows are there only for the rows that point at them.
    fn mark_unneeded_targets(&mut self, table: &Table) -> Result<()> {
        let definition = self.sink.version.definition();
        for key in definition.keys_of(table).filter(|key| key.holds_row_id) {
            let Some(target) = definition.table(key.table) else { continue };
            if self.layout(target).is_some_and(|layout| layout.role != KindRole::Shared) {
                continue;
            }
            let kept = self.kept.iter().filter(|(table, _)| *table == target.name);
            let kept: Vec<String> = kept.map(|(_, id)| id.to_string()).collect();
            let mut condition = format!(
                "{id} IN (SELECT {} FROM {} WHERE {}) AND {id} NOT IN ({})",
                list(&key.columns),
                self.name(table),
                self.is_marked(table),
                kept.join(", "),
                id = quoted(target.id()),
            );
            for (other, key) in self.keys_to(target) {
                if !self.goes_with_target(other, &key) {
                    condition += &format!(
                        " AND NOT IFNULL(({}) IN (SELECT {} FROM {} WHERE NOT {}), 0)",
                        list(&key.targets),
                        list(&key.columns),
                        self.name(other),
                        self.is_marked(other),
                    );
                }
            }
            self.mark(target, &condition, &[])?;
        }
        Ok(())
    }

    /// Deletes the marked rows, unless that would leave a key dangling.
    pub fn finish(self) -> Result<Deleted> {
        for table in self.marked.iter().filter(|table| Some(table.name) != self.replaced) {
            for (other, key) in self.keys_to(table) {
                let (points, is_marked) =
                    (self.points_at_marked(&key, table), self.is_marked(other));
                let sql = format!(
                    "SELECT 1 FROM {} WHERE {points} AND NOT {is_marked}",
                    self.name(other)
                );
                let search =
                    self.connection.prepare(&sql).and_then(|mut statement| statement.exists([]));
                if search.at(&self.sink.store.path)? {
                    let reason =
                        format!("{}.{} still points at it", other.name, key.columns.join(", "));
                    return Err(Error::Rule { table: table.name, reason });
                }
            }
        }
        let mut deleted = Deleted { rows: BTreeMap::new(), version: self.sink.version };
        for table in &self.marked {
            let delete =
                format!("DELETE FROM {} WHERE {}", self.name(table), self.is_marked(table));
            let count = self.execute(&delete, &[])?;
            self.execute(&format!("DROP TABLE {}", marks(table)), &[])?;
            if count > 0 {
                deleted.rows.insert(table.name, count as u64);
            }
        }
        Ok(deleted)
    }

    /// Whether a row of `table` is deleted with the row that its `key` points at.
    fn goes_with_target(&self, table: &Table, key: &ForeignKey) -> bool {
        let Some(layout) = self.layout(table) else { return false };
        let is_untimed_record = layout.role == KindRole::Record && layout.start().is_none();
        layout.parent.is_some_and(|parent| key.columns == [parent])
            || (is_untimed_record && self.takes_untimed_records)
    }

    fn keys_to(&self, target: &Table) -> Vec<(&'static Table, ForeignKey)> {
        let definition = self.sink.version.definition();
        let keys_of = |table| definition.keys_of(table).map(move |key| (table, key));
        definition
            .tables
            .iter()
            .flat_map(keys_of)
            .filter(|(_, key)| key.table == target.name)
            .collect()
    }

    fn points_at_marked(&self, key: &ForeignKey, target: &Table) -> String {
        let (columns, targets) = (list(&key.columns), list(&key.targets));
        format!(
            "({columns}) IN (SELECT {targets} FROM {} WHERE {})",
            self.name(target),
            self.is_marked(target)
        )
    }

    fn is_marked(&self, table: &Table) -> String {
        if self.marked.iter().any(|known| known.name == table.name) {
            format!("(({}) IN {})", list(&table.identity()), marks(table))
        } else {
            "0".to_owned()
        }
    }

    fn layout(&self, table: &Table) -> Option<&'static Layout> {
        self.sink.version.layouts().iter().find(|layout| layout.table == table.name)
    }

    fn name(&self, table: &Table) -> String {
        self.sink.store.partition().table(table.name)
    }

    fn execute(&self, sql: &str, parameters: &[Parameter]) -> Result<usize> {
        self.connection.execute(sql, params_from_iter(parameters)).at(&self.sink.store.path)
    }
}
