//! The rows that wait for the next commit, the ids in use, and what is known to be stored.
//!
//! Everything that one record changes here can be undone, so a refused record leaves nothing.

use std::borrow::Cow;
use std::hash::BuildHasher;

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::trial::RowPlace;
use crate::definition::{Column, Definition, Role, Table};
use crate::pages::record::{Accepted, EncodedRows, Shape};
use crate::{Error, Result, Value};

/// A batch is committed once its rows take this much memory.
const BATCH_BYTES: usize = 6 << 20;
/// A table's cache of interned values is emptied at the first commit after it holds this many.
const CACHED_VALUES: usize = 100_000;
/// Half of what SQLite stores in a row.
const ROW_BYTES: usize = 500_000_000;

/// Stands for some values. With 128 bits and a seed that differs by writer, no two collide.
type Digest = u128;

struct Registration {
    digest: Digest,
    /// Whether the caller chose the id.
    is_chosen: bool,
}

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
    /// A unique table's cache may be emptied only when the file has all of its values.
    fn trim_cache(&mut self) {
        if self.cached.len() >= CACHED_VALUES {
            self.cached.clear();
            self.has_forgotten = true;
        }
    }

    /// Whether the waiting rows can be added to the table's pages as they are.
    pub fn is_appendable(&self) -> bool {
        let is_data = |column: &&Column| column.role == Role::Data;
        let has_fixed_first =
            self.table.columns.iter().skip_while(|it| !is_data(it)).all(|it| is_data(&it));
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
        table.data_columns().map(|it| Accepted::by(it.declared_type, it.nullable)).collect(),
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

/// What registering came to.
pub(super) enum Registered {
    Stored(i64),
    /// The id was there already, with other values. Those stay.
    Superseded(i64),
}

pub(super) struct Batch {
    pub tables: Vec<Pending>,
    bytes: usize,
    has_full_cache: bool,
    /// Whether it has rows whose commit as pages has failed.
    pub is_overdue: bool,
    /// Whether the current record has a row that SQLite must judge.
    pub needs_trial: bool,
    /// Whether SQLite must judge every record, since a handle no longer vouches for its row.
    pub is_checked: bool,
    /// The table and the id of the row that the current record takes the place of.
    replaced: Option<(usize, i64)>,
    undo: Vec<(usize, Undo)>,
    last_interned: Option<(usize, Digest, i64)>,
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
            has_full_cache: false,
            is_overdue: false,
            needs_trial: false,
            is_checked: false,
            replaced: None,
            undo: Vec::new(),
            last_interned: None,
            scratch: Vec::new(),
            seed: std::hash::RandomState::new().hash_one(0),
        }
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.bytes >= BATCH_BYTES || self.has_full_cache
    }

    pub fn is_nearly_full(&self) -> bool {
        self.bytes >= BATCH_BYTES / 16 * 15 || self.has_full_cache
    }

    pub fn is_empty(&self) -> bool {
        self.bytes == 0
    }

    /// Adds a row to a table whose ids only rise.
    #[inline]
    pub fn append(&mut self, table: usize, id: Option<i64>, values: &[Value<'_>]) -> Result<i64> {
        let pending = &self.tables[table];
        let highest = pending.highest_id;
        match id.or_else(|| highest.map_or(Some(1), |highest| highest.checked_add(1))) {
            Some(id) if Some(id) > highest => self.push_row(table, id, values),
            Some(id) if self.replaced == Some((table, id)) => self.push_row(table, id, values),
            other => Err(Error::Invalid {
                field: pending.table.name,
                value: format!("given the row id {}", other.unwrap_or(i64::MAX)),
                rule: "given row ids that rise".to_owned(),
            }),
        }
    }

    #[inline]
    fn push_row(&mut self, table: usize, id: i64, values: &[Value<'_>]) -> Result<i64> {
        let pending = &mut self.tables[table];
        let length = pending.rows.size();
        self.undo.push((table, Undo::Rows { length, count: 1, highest_id: pending.highest_id }));
        pending.needs_coercion |= !pending.rows.push(&pending.shape, id, values);
        pending.waiting += 1;
        self.needs_trial |= pending.table.needs_sqlite | self.is_checked;
        pending.highest_id = pending.highest_id.max(Some(id));
        let size = pending.rows.size() - length;
        self.bytes += size;
        if size > ROW_BYTES {
            let (value, rule) =
                (format!("given a row of {size} bytes"), format!("given at most {ROW_BYTES}"));
            return Err(Error::Invalid { field: pending.table.name, value, rule });
        }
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
        let values_of =
            |row: usize| columns.iter().map(move |(it, if_none)| it.value(row).or(*if_none));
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

    #[inline]
    fn digest<'a>(&mut self, values: impl IntoIterator<Item = Value<'a>>) -> Digest {
        self.scratch.clear();
        for value in values {
            let (sort, word, content): (u8, u64, &[u8]) = match value {
                Value::Null => {
                    self.scratch.push(0);
                    continue;
                }
                Value::Integer(number) => (1, number.cast_unsigned(), &[]),
                Value::Real(number) => (2, number.to_bits(), &[]),
                Value::Text(text) => (3, text.len() as u64, text.as_bytes()),
                Value::Blob(blob) => (4, blob.len() as u64, blob),
            };
            let mut head = [sort; 9];
            head[1..].copy_from_slice(&word.to_le_bytes());
            self.scratch.extend_from_slice(&head);
            if !content.is_empty() {
                self.scratch.extend_from_slice(content);
            }
        }
        xxh3_128_with_seed(&self.scratch, self.seed)
    }

    /// The id of a row with these values, which is added if there is none.
    ///
    /// `look_up` searches the file. Only a unique table needs it: in another, a second row for a
    /// forgotten value does no harm.
    #[inline]
    pub fn intern(
        &mut self,
        table: usize,
        values: &[Value<'_>],
        look_up: impl FnOnce(&'static Table) -> Result<Option<i64>>,
    ) -> Result<i64> {
        let digest = self.interned_digest(values);
        let pending = &self.tables[table];
        let id = match pending.cached.get(&digest).or_else(|| pending.kept.get(&digest)) {
            Some(&id) => id,
            None => {
                let must_search = pending.has_forgotten && !pending.table.unique.is_empty();
                let stored = if must_search { look_up(pending.table)? } else { None };
                let id = stored.map_or_else(|| self.append(table, None, values), Ok)?;
                self.tables[table].cached.insert(digest, id);
                self.has_full_cache |= self.tables[table].cached.len() >= CACHED_VALUES;
                self.undo.push((table, Undo::Cached(digest)));
                id
            }
        };
        self.last_interned = Some((table, digest, id));
        Ok(id)
    }

    #[inline]
    fn interned_digest(&mut self, values: &[Value<'_>]) -> Digest {
        match values {
            [Value::Text(text)] => xxh3_128_with_seed(text.as_bytes(), !self.seed),
            _ => self.digest(values.iter().copied()),
        }
    }

    /// Notes an interned value that the file has.
    pub fn note_interned(&mut self, table: usize, id: i64, values: &[Value<'_>]) {
        let digest = self.interned_digest(values);
        if self.tables[table].cached.len() < CACHED_VALUES {
            self.tables[table].cached.insert(digest, id);
        }
    }

    /// Forgets the interned values of a table from which rows were deleted.
    pub fn forget_interned(&mut self, table: &str) {
        for pending in self.tables.iter_mut().filter(|pending| pending.table.name == table) {
            pending.cached.clear();
            pending.has_forgotten = true;
        }
    }

    /// Lets the current record have the id of a stored row, whose values are forgotten.
    pub fn replace(&mut self, table: usize, id: i64) {
        self.replaced = Some((table, id));
        let pending = &mut self.tables[table];
        for (digest, _) in pending.kept.extract_if(|_, kept| *kept == id) {
            self.undo.push((table, Undo::Forgotten(digest, id)));
        }
        if let Some(registration) = pending.registered.remove(&id) {
            self.undo.push((table, Undo::Unregistered(id, registration)));
        }
    }

    /// Ends what [`Self::replace`] began.
    pub fn end_replacing(&mut self) {
        (self.replaced, self.needs_trial) = (None, false);
    }

    /// Makes sure that the value that was interned last keeps its id.
    pub fn pin_last(&mut self) {
        if let Some((table, digest, id)) = self.last_interned.take()
            && self.tables[table].table.unique.is_empty()
        {
            self.keep(table, digest, id);
        }
    }

    /// Whether the digest was new.
    fn keep(&mut self, table: usize, digest: Digest, id: i64) -> bool {
        let is_new = !self.tables[table].kept.contains_key(&digest);
        if is_new {
            self.tables[table].kept.insert(digest, id);
            self.undo.push((table, Undo::Kept(digest)));
        }
        is_new
    }

    pub fn register(
        &mut self,
        kind: &'static str,
        table: usize,
        chosen: Option<i64>,
        values: &[Value<'_>],
    ) -> Result<Registered> {
        let digest = self.digest(values.iter().copied());
        let pending = &self.tables[table];
        let id = match (chosen, pending.kept.get(&digest)) {
            (None, Some(&id)) => return Ok(Registered::Stored(id)),
            (None, None) => {
                let next =
                    pending.highest_id.map_or(Some(1), |highest| highest.max(0).checked_add(1));
                next.or_else(|| (1..).find(|id| !pending.registered.contains_key(id))).unwrap_or(1)
            }
            (Some(id), _) => match pending.registered.get(&id) {
                None => id,
                Some(known) if known.digest == digest => return Ok(Registered::Stored(id)),
                Some(known) if known.is_chosen => return Ok(Registered::Superseded(id)),
                Some(_) => {
                    let rule = "given one that the writer has not assigned to another".to_owned();
                    return Err(Error::Invalid {
                        field: kind,
                        value: format!("given the id {id}"),
                        rule,
                    });
                }
            },
        };
        self.claim_unique_values(kind, table, id, values)?;
        self.push_row(table, id, values)?;
        self.remember(table, id, Registration { digest, is_chosen: chosen.is_some() });
        Ok(Registered::Stored(id))
    }

    fn remember(&mut self, table: usize, id: i64, registration: Registration) {
        self.keep(table, registration.digest, id);
        self.tables[table].registered.insert(id, registration);
        self.undo.push((table, Undo::Registered(id)));
    }

    /// Notes that the file has rows of a table, up to this id.
    pub fn note_stored_ids(&mut self, table: usize, highest: i64) {
        (self.tables[table].highest_id, self.tables[table].has_forgotten) = (Some(highest), true);
    }

    /// Notes a registered thing that the file has.
    pub fn note_registered(&mut self, table: usize, id: i64, values: &[Value<'_>]) {
        let digest = self.digest(values.iter().copied());
        // The file's own rules have let these values in.
        let _ = self.claim_unique_values("", table, id, values);
        self.remember(table, id, Registration { digest, is_chosen: true });
        self.accept();
    }

    /// The rows of the current record, in the order in which they were added.
    pub fn rows_of_record(&self) -> impl Iterator<Item = RowPlace> {
        self.undo.iter().filter_map(|(table, undo)| match undo {
            Undo::Rows { length, .. } => Some((*table, *length)),
            _ => None,
        })
    }

    fn claim_unique_values(
        &mut self,
        kind: &'static str,
        table: usize,
        id: i64,
        values: &[Value<'_>],
    ) -> Result<()> {
        let definition = self.tables[table].table;
        for (number, columns) in (0..).zip(definition.unique) {
            let key: Vec<Value<'_>> = (definition.data_columns().zip(values))
                .filter_map(|(column, value)| columns.contains(&column.name).then_some(*value))
                .collect();
            // The extra cells keep this digest apart from that of any whole row.
            let digest = self.digest(
                key.iter()
                    .copied()
                    .chain([Value::Integer(number)])
                    .chain(values.iter().map(|_| Value::Null)),
            );
            if !key.contains(&Value::Null) && !self.keep(table, digest, id) {
                let shown: Vec<String> = key.iter().map(ToString::to_string).collect();
                let value = format!("given the {} {}", columns.join(", "), shown.join(", "));
                return Err(Error::Invalid {
                    field: kind,
                    value,
                    rule: "the only one that has it".to_owned(),
                });
            }
        }
        Ok(())
    }

    /// The ids that are registered in a table.
    pub fn registered_ids(&self, table: &str) -> impl Iterator<Item = i64> {
        let pending = self.tables.iter().filter(move |pending| pending.table.name == table);
        pending.flat_map(|pending| pending.registered.keys().copied())
    }

    /// Makes the changes since the last call to this or to [`Self::reject`] final.
    #[inline]
    pub fn accept(&mut self) {
        self.undo.clear();
    }

    pub fn reject(&mut self) {
        self.last_interned = None;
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
