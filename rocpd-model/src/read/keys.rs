//! Follows the keys between a partition's tables.

use rusqlite::types::ValueRef;

use super::Partition;
use super::cell_reader::CellReader;
use crate::Result;
use crate::data::cells::{Cells, Class};
use crate::data::id_set::IdSet;
use crate::value::exact_integer;

/// The id that a key holds, as SQLite would compare it.
fn id_in(cell: ValueRef<'_>) -> Option<i64> {
    match cell {
        ValueRef::Integer(id) => Some(id),
        ValueRef::Real(id) => exact_integer(id),
        ValueRef::Text(id) => str::from_utf8(id).ok()?.trim().parse().ok(),
        ValueRef::Null | ValueRef::Blob(_) => None,
    }
}

/// How many keys are neither NULL nor among `ids`.
pub(super) fn count_dangling(keys: &Cells, ids: &IdSet) -> u64 {
    if keys.are_all(Class::Integer) && ids.contains_all(&keys.words) {
        return 0;
    }
    let dangles = |key| key != ValueRef::Null && id_in(key).is_none_or(|id| !ids.contains(id));
    (0..keys.len()).filter(|row| dangles(keys.get(*row))).count() as u64
}

impl Partition<'_> {
    /// The ids of a table's rows. It is empty if the file lacks the table.
    pub(crate) fn ids_in(self, table: &'static str) -> Result<IdSet> {
        let mut ids = IdSet::default();
        if self.schema.has_table(table) {
            let mut reader = CellReader::of_table(self, table, &[])?;
            while let Some(batch) = reader.next_batch()? {
                ids.insert_all(&all_ids(&batch.ids));
            }
        }
        Ok(ids)
    }

    /// The ids of the rows of a table that no key points at.
    pub(crate) fn unused_ids(self, table: &'static str) -> Result<IdSet> {
        let (mut unused, mut readers) = (self.ids_in(table)?, Vec::new());
        for other in self.version().definition().tables {
            let pointing = other.columns.iter().filter(|it| it.references == Some(table));
            let keys: Vec<&str> = pointing.map(|column| column.name).collect();
            if !unused.is_empty() && !keys.is_empty() && self.schema.has_table(other.name) {
                readers.push(CellReader::of_table(self, other.name, &keys)?);
            }
        }
        // The tables take turns, since their first rows often use all that there are.
        while !unused.is_empty() && !readers.is_empty() {
            let mut reader = readers.remove(0);
            if let Some(batch) = reader.next_batch()? {
                for keys in &batch.columns {
                    unused.remove_all(&all_ids(keys));
                }
                readers.push(reader);
            }
        }
        Ok(unused)
    }

    /// How many rows of `table` have a `key` that is NULL or points at no row of `parent`.
    pub(crate) fn count_orphans(
        self,
        table: &'static str,
        key: &'static str,
        parent: &'static str,
    ) -> Result<u64> {
        let (mut reader, mut parents, mut count) =
            (CellReader::of_table(self, table, &[key])?, None, 0);
        while let Some(batch) = reader.next_batch()? {
            let parents = match &parents {
                Some(ids) => ids,
                None => parents.insert(self.ids_in(parent)?),
            };
            let keys = &batch.columns[0];
            count += count_dangling(keys, parents);
            count += keys.classes.iter().filter(|class| **class == Class::Null).count() as u64;
        }
        Ok(count)
    }
}

fn all_ids(keys: &Cells) -> Vec<i64> {
    if keys.are_all(Class::Integer) {
        return keys.words.clone();
    }
    (0..keys.len()).filter_map(|row| id_in(keys.get(row))).collect()
}
