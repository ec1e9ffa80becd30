//! Inserts rows, each into the partition that it refers to.

use std::sync::PoisonError;

use rusqlite::CachedStatement;
use rusqlite::types::{ToSqlOutput, Value, ValueRef};

use super::change::{Change, as_rule, refusal};
use super::editor::NOTE_CONFLICT;
use super::keys::Place;
use super::stored::id_sql;
use super::table::Meaning;
use crate::database::{PartitionName, quoted};
use crate::definition::{Role, Table};

#[derive(Default, Clone, Copy)]
pub(crate) struct InsertOptions<'a> {
    /// Such as `OR IGNORE`.
    pub or: &'a str,
    /// The target of an `ON CONFLICT`, which may be empty.
    pub conflict: Option<&'a str>,
    /// Whether NULL stands for a column's default, and the caller takes back a batch that fails.
    pub is_batch: bool,
}

pub(crate) enum Inserted {
    /// The new row's key.
    Row(i64),
    Skipped,
    /// The key of the row that is in the way, and the values that the new one would have had.
    Conflict(i64, Vec<Value>),
}

pub(crate) struct Inserter<'a> {
    change: Change<'a>,
    /// The positions of the columns that are given.
    columns: Vec<usize>,
    options: InsertOptions<'a>,
    /// The statement of the partition that got the last row.
    prepared: Option<(usize, CachedStatement<'a>)>,
}

/// What follows the table's name in an insert of some columns. If `has_defaults`, NULL is the default.
pub(crate) fn values_sql(
    table: &Table,
    columns: &[usize],
    name: &PartitionName,
    has_defaults: bool,
) -> String {
    if columns.is_empty() {
        return "DEFAULT VALUES".to_owned();
    }
    let columns = columns.iter().map(|position| &table.columns[*position]);
    let names: Vec<String> = columns.clone().map(|column| quoted(column.name)).collect();
    let values = columns.map(|column| match column.default.filter(|_| has_defaults) {
        Some(sql) => format!("IFNULL(?, {})", name.fill(sql)),
        None => "?".to_owned(),
    });
    format!("({}) VALUES ({})", names.join(", "), values.collect::<Vec<_>>().join(", "))
}

impl<'a> Inserter<'a> {
    pub fn new(change: Change<'a>, columns: Vec<usize>, options: InsertOptions<'a>) -> Self {
        change.session.store.forget_estimates();
        Self { change, columns, options, prepared: None }
    }

    /// `values` has one for each of the columns.
    pub fn insert(&mut self, values: &[ValueRef<'_>]) -> rusqlite::Result<Inserted> {
        let change = self.change;
        let has_several = !change.session.members.keys.are_ids();
        let partition = if has_several { self.partition_of(values)? } else { 0 };
        if self.prepared.as_ref().is_none_or(|(prepared, _)| *prepared != partition) {
            self.prepared =
                Some((partition, change.editor.sqlite.prepare_cached(&self.sql(partition)?)?));
        }
        let Some((_, statement)) = &mut self.prepared else { return Ok(Inserted::Skipped) };
        for (position, (column, value)) in self.columns.iter().zip(values).enumerate() {
            let value = match change.table.columns[*column].meaning {
                // AMD's views would hide a row that had another guid than its partition.
                Meaning::Guid => change.name(partition).guid.as_str().into(),
                _ if has_several => change.resolve(*column, *value)?.1,
                _ => *value,
            };
            statement.raw_bind_parameter(position + 1, ToSqlOutput::Borrowed(value))?;
        }
        let id = if self.options.is_batch {
            (statement.raw_execute().map_err(as_rule)? > 0)
                .then(|| change.editor.sqlite.last_insert_rowid())
        } else {
            let mut rows = statement.raw_query();
            let id = rows.next().map_err(as_rule)?.map(|row| row.get(0)).transpose()?;
            // Foreign keys are checked when the statement ends.
            rows.next().map_err(as_rule)?;
            id
        };
        Ok(match id {
            Some(id) => Inserted::Row(change.key(change.table.space, Place { partition, id })),
            None => self.conflict_in(partition),
        })
    }

    fn partition_of(&self, values: &[ValueRef<'_>]) -> rusqlite::Result<usize> {
        let (change, mut found, mut stray_guid) = (self.change, None, None);
        for (column, value) in self.columns.iter().zip(values) {
            match (change.resolve(*column, *value)?.0, found) {
                (Some(other), Some(first)) if other != first => {
                    return Err(change.refuse_two(first, other, *column));
                }
                (Some(partition), _) => found = Some(partition),
                (None, _) if change.table.columns[*column].meaning == Meaning::Guid => {
                    stray_guid = value.as_str().ok()
                }
                (None, _) => {}
            }
        }
        let current = change.editor.current.borrow();
        let members = &change.session.members.list;
        let current = members.iter().position(|member| Some(&member.name.guid) == current.as_ref());
        match (found.or(current), stray_guid) {
            (Some(partition), _) => Ok(partition),
            (None, None) => Ok(0),
            (None, Some(guid)) => Err(refusal(format!(
                "no partition has the guid {guid:?}: choose one with `use_partition`"
            ))),
        }
    }

    fn sql(&self, partition: usize) -> rusqlite::Result<String> {
        let (table, InsertOptions { or, conflict, is_batch }) = (self.change.stored, self.options);
        let values = values_sql(table, &self.columns, self.change.name(partition), is_batch);
        let (target, id) = (self.change.target(partition)?, id_sql(table));
        let mut sql = format!("INSERT {or} INTO {target} AS {} {values}", quoted(table.name));
        if let Some(conflict) = conflict {
            // The file finds the conflict, and changes nothing. The update then runs on keys.
            let any = table
                .columns
                .iter()
                .find(|column| column.role != Role::Generated)
                .map(|column| quoted(column.name));
            let any = any.unwrap_or_default();
            let excluded: String = table
                .columns
                .iter()
                .map(|column| format!(", excluded.{}", quoted(column.name)))
                .collect();
            sql += &format!(
                " ON CONFLICT {conflict} DO UPDATE SET {any} = {any} WHERE {NOTE_CONFLICT}({id}{excluded})"
            );
        }
        // With RETURNING, SQLite also keeps a journal by which an outer statement can take this back.
        Ok(if is_batch { sql } else { format!("{sql} RETURNING {id}") })
    }

    fn conflict_in(&self, partition: usize) -> Inserted {
        let change = self.change;
        let mut noted = std::mem::take(
            &mut *change.editor.conflict.lock().unwrap_or_else(PoisonError::into_inner),
        );
        let Some(Value::Integer(id)) = noted.first().cloned() else { return Inserted::Skipped };
        noted.remove(0);
        for (column, value) in noted.iter_mut().enumerate() {
            if let (Some(space), Value::Integer(id)) = (change.table.space_of(column), value) {
                *id = change.key(space, Place { partition, id: *id });
            }
        }
        Inserted::Conflict(change.key(change.table.space, Place { partition, id }), noted)
    }
}
