//! The rows that wait for the next commit, the ids in use, and what is known to be stored.
//!
//! Everything that one record changes here can be undone, so a refused record leaves nothing.

mod intern;
mod register;

use std::borrow::Cow;
use std::hash::BuildHasher;

use foldhash::HashMap;
use intern::{Digest, RecentTexts};
pub(super) use register::Registered;
use register::Registration;

use super::trial::RowPlace;
use crate::definition::{Column, Definition, Role, Table};
use crate::pages::record::{Accepted, EncodedRow, EncodedRows, Shape};
use crate::{Error, Result, Value};

/// A batch is committed once its rows take this much memory.
const BATCH_BYTES: usize = 6 << 20;
/// While the batch before it is being committed, it grows by such steps, up to twice that size.
const GROWTH_BYTES: usize = 256 << 10;
/// Half of what SQLite stores in a row.
const MAX_ROW_BYTES: usize = 500_000_000;

/// The state of one table.
pub(super) struct Pending {
    pub table: &'static Table,
    pub shape: Shape,
    pub rows: EncodedRows,
    /// The memory of the rows that were committed last, to be used again.
    spare: EncodedRows,
    /// Whether a waiting row has a value that SQLite would convert or refuse.
    pub needs_coercion: bool,
    pub waiting: usize,
    pub committed: u64,
    pub highest_id: Option<i64>,
    cached: HashMap<Digest, i64>,
    /// Whether the table has values that the cache has forgotten.
    has_forgotten: bool,
    /// Values that are never forgotten: those registered, and those of unique columns.
    kept: HashMap<Digest, i64>,
    registered: HashMap<i64, Registration>,
}

/// A table's rows on their way to the file.
#[derive(Clone)]
pub(super) struct RowsInFlight {
    pub rows: EncodedRows,
    pub count: usize,
}

impl Pending {
    #[cold]
    fn id_does_not_rise(&self, id: Option<i64>) -> Error {
        let value = format!("given the row id {}", id.unwrap_or(i64::MAX));
        Error::Invalid { field: self.table.name, value, rule: "given row ids that rise".to_owned() }
    }

    #[cold]
    fn row_is_too_large(&self, size: usize) -> Error {
        let value = format!("given a row of {size} bytes");
        Error::Invalid {
            field: self.table.name,
            value,
            rule: format!("given at most {MAX_ROW_BYTES}"),
        }
    }

    /// Whether the waiting rows can be added to the table's pages as they are.
    pub fn is_appendable(&self) -> bool {
        let is_data = |column: &&Column| column.role == Role::Data;
        let has_fixed_first = self
            .table
            .columns
            .iter()
            .skip_while(|column| !is_data(column))
            .all(|column| is_data(&column));
        has_fixed_first
            && !self.needs_coercion
            && !self.table.needs_sqlite
            && self.table.unique.is_empty()
            && self.registered.is_empty()
    }
}

fn shape(table: &Table, guid: &str) -> Shape {
    let fixed =
        table.columns.iter().filter(|column| matches!(column.role, Role::RowId | Role::Partition));
    let fixed: Vec<_> =
        fixed.map(|column| (column.role == Role::Partition).then_some(guid)).collect();
    Shape::new(
        &fixed,
        table
            .data_columns()
            .map(|column| Accepted::by(column.declared_type, column.nullable))
            .collect(),
    )
}

enum Undo {
    Rows { length: usize, count: usize, highest_id: Option<i64> },
    Cached(Digest),
    Kept(Digest),
    Registered(i64),
    Forgotten(Digest, i64),
    Unregistered(i64, Registration),
}

pub(super) struct Batch {
    pub tables: Vec<Pending>,
    bytes: usize,
    /// The `bytes` at which it is full.
    limit: usize,
    has_full_cache: bool,
    /// Whether it has rows whose commit as pages has failed.
    pub is_overdue: bool,
    /// Whether the current record has a row that SQLite must check.
    pub needs_trial: bool,
    /// Whether SQLite must check every record, since a handle's row may have been deleted.
    pub is_checked: bool,
    /// The table and the id of the row that the current record takes the place of.
    replaced: Option<(usize, i64)>,
    undo: Vec<(usize, Undo)>,
    last_interned: Option<(usize, Digest, i64)>,
    recent: RecentTexts,
    scratch: Vec<u8>,
    seed: u64,
}

impl Batch {
    pub fn new(definition: &Definition, guid: &str) -> Self {
        let pending = |table| Pending {
            table,
            shape: shape(table, guid),
            rows: EncodedRows::default(),
            spare: EncodedRows::default(),
            needs_coercion: false,
            waiting: 0,
            committed: 0,
            highest_id: None,
            cached: HashMap::default(),
            has_forgotten: false,
            kept: HashMap::default(),
            registered: HashMap::default(),
        };
        Self {
            tables: definition.tables.iter().map(pending).collect(),
            bytes: 0,
            limit: BATCH_BYTES,
            has_full_cache: false,
            is_overdue: false,
            needs_trial: false,
            is_checked: false,
            replaced: None,
            undo: Vec::new(),
            last_interned: None,
            recent: RecentTexts::default(),
            scratch: Vec::new(),
            seed: std::hash::RandomState::new().hash_one(0),
        }
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.bytes >= self.limit || self.has_full_cache
    }

    /// Raises the limit of a full batch, and says whether it has room now.
    pub fn grow(&mut self) -> bool {
        self.limit = (self.bytes + GROWTH_BYTES).min(2 * BATCH_BYTES);
        !self.is_full()
    }

    pub fn reset_limit(&mut self) {
        self.limit = BATCH_BYTES;
    }

    pub fn is_nearly_full(&self) -> bool {
        self.bytes >= BATCH_BYTES / 16 * 15 || self.has_full_cache
    }

    pub fn is_empty(&self) -> bool {
        self.bytes == 0
    }

    /// The id of a new row in a table whose ids only rise.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn next_id(&self, table: usize, given: Option<i64>) -> Result<i64> {
        let highest = self.tables[table].highest_id;
        match given.or_else(|| highest.map_or(Some(1), |highest| highest.checked_add(1))) {
            Some(id) if Some(id) > highest || self.replaced == Some((table, id)) => Ok(id),
            other => Err(self.tables[table].id_does_not_rise(other)),
        }
    }

    fn push_row(&mut self, table: usize, id: i64, values: &[Value<'_>]) -> Result<i64> {
        let pending = &mut self.tables[table];
        let row = pending.rows.encode(&pending.shape, values);
        self.end_row(table, id, row)
    }

    /// Adds the row that was begun last in a table.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn end_row(&mut self, table: usize, id: i64, row: EncodedRow) -> Result<i64> {
        let pending = &mut self.tables[table];
        if row.size > MAX_ROW_BYTES {
            return Err(pending.row_is_too_large(row.size));
        }
        let length = pending.rows.size();
        self.undo.push((table, Undo::Rows { length, count: 1, highest_id: pending.highest_id }));
        pending.rows.end(id, &row);
        pending.needs_coercion |= !row.is_exact;
        pending.waiting += 1;
        pending.highest_id = pending.highest_id.max(Some(id));
        self.needs_trial |= pending.table.needs_sqlite | self.is_checked;
        self.bytes += row.size;
        Ok(id)
    }

    /// The ids of `count` new rows, unless the `given` ones do not rise or none are left.
    pub fn rising_ids(
        &self,
        table: usize,
        given: Option<&[i64]>,
        count: usize,
    ) -> Option<Vec<i64>> {
        let highest = self.tables[table].highest_id;
        let Some(given) = given else {
            let first = highest.unwrap_or(0).checked_add(1)?;
            return Some((first..first.checked_add(count.try_into().ok()?)?).collect());
        };
        (given.first().copied() > highest && given.is_sorted_by(|a, b| a < b))
            .then(|| given.to_vec())
    }

    /// Adds a row for each of [`Self::rising_ids`]. Each column comes with what it stores for none.
    pub fn append_columns(
        &mut self,
        table: usize,
        ids: &[i64],
        columns: &[(Cow<'_, crate::Column>, Value<'_>)],
    ) -> Result<()> {
        let values_of = |row: usize| {
            columns.iter().map(move |(column, if_none)| column.value(row).or(*if_none))
        };
        let mut values: Vec<Value<'_>> = values_of(0).collect();
        let mut varying = Vec::new();
        for (position, (column, _)) in columns.iter().enumerate() {
            match column.integers() {
                _ if column.is_constant() => {}
                Some(numbers) if numbers.present().is_none() => {
                    varying.push((position, numbers.values()))
                }
                _ => {
                    for (row, id) in ids.iter().enumerate() {
                        values.clear();
                        values.extend(values_of(row));
                        self.push_row(table, *id, &values)?;
                    }
                    return Ok(());
                }
            }
        }
        // The first row is also the check of their size.
        let Some((first, others)) = ids.split_first() else { return Ok(()) };
        self.push_row(table, *first, &values)?;
        for (_, numbers) in &mut varying {
            *numbers = &numbers[1..];
        }
        let pending = &mut self.tables[table];
        let (length, count) = (pending.rows.size(), others.len());
        self.undo.push((table, Undo::Rows { length, count, highest_id: pending.highest_id }));
        pending.needs_coercion |=
            !pending.rows.push_columns(&pending.shape, others, &values, &varying);
        pending.waiting += count;
        pending.highest_id = ids.last().copied();
        self.bytes += pending.rows.size() - length;
        Ok(())
    }

    /// Notes that the file has rows of a table, up to this id.
    pub fn note_stored_ids(&mut self, table: usize, highest: i64) {
        (self.tables[table].highest_id, self.tables[table].has_forgotten) = (Some(highest), true);
    }

    /// The rows of the current record, in the order in which they were added.
    pub fn rows_of_record(&self) -> impl Iterator<Item = RowPlace> {
        self.undo.iter().filter_map(|(table, undo)| match undo {
            Undo::Rows { length, .. } => Some((*table, *length)),
            _ => None,
        })
    }

    /// Makes the changes since the last call to this or to [`Self::reject`] final.
    #[inline]
    pub fn accept(&mut self) {
        self.undo.clear();
    }

    pub fn reject(&mut self) {
        self.last_interned = None;
        self.recent.clear();
        while let Some((table, undo)) = self.undo.pop() {
            let pending = &mut self.tables[table];
            match undo {
                Undo::Rows { length, count, highest_id } => {
                    self.bytes -= pending.rows.size() - length;
                    pending.rows.truncate(length);
                    pending.waiting -= count;
                    pending.highest_id = highest_id;
                }
                Undo::Cached(digest) => drop(pending.cached.remove(&digest)),
                Undo::Kept(digest) => drop(pending.kept.remove(&digest)),
                Undo::Registered(id) => drop(pending.registered.remove(&id)),
                Undo::Forgotten(digest, id) => drop(pending.kept.insert(digest, id)),
                Undo::Unregistered(id, old) => drop(pending.registered.insert(id, old)),
            }
        }
    }

    /// Forgets the rows of the chosen tables, now that the file has them.
    pub fn mark_committed(&mut self, is_chosen: impl Fn(&Pending) -> bool) {
        for pending in self.tables.iter_mut().filter(|pending| is_chosen(pending)) {
            pending.committed += std::mem::take(&mut pending.waiting) as u64;
            self.bytes -= pending.rows.size();
            pending.rows.clear();
            pending.needs_coercion = false;
            pending.trim_cache();
        }
        self.has_full_cache &= !self.is_empty();
        self.is_overdue &= !self.is_empty();
    }

    /// Frees the memory that committed rows have left for the next ones.
    pub fn free_room(&mut self) {
        for pending in self.tables.iter_mut().filter(|pending| pending.waiting == 0) {
            pending.rows = EncodedRows::default();
            pending.spare = EncodedRows::default();
        }
    }

    /// Takes out the rows of all tables, of which none may be unique.
    pub fn take(&mut self) -> Vec<RowsInFlight> {
        (self.bytes, self.has_full_cache, self.is_overdue) = (0, false, false);
        let take = |pending: &mut Pending| {
            pending.trim_cache();
            let rows = std::mem::replace(&mut pending.rows, std::mem::take(&mut pending.spare));
            RowsInFlight { rows, count: std::mem::take(&mut pending.waiting) }
        };
        self.tables.iter_mut().map(take).collect()
    }

    /// Counts the rows as committed, or else puts them before those that have come since.
    pub fn requeue(&mut self, in_flight: Vec<RowsInFlight>, is_committed: bool) {
        self.is_overdue = !is_committed;
        for (pending, RowsInFlight { mut rows, count }) in self.tables.iter_mut().zip(in_flight) {
            if is_committed {
                pending.committed += count as u64;
                rows.clear();
                pending.spare = rows;
            } else {
                self.bytes += rows.size();
                rows.extend(&pending.rows);
                (pending.rows, pending.waiting) = (rows, pending.waiting + count);
            }
        }
    }
}
