//! The steps that generated writers are made of. Strict and lossy mode differ only here.

mod values;

pub(super) use values::is_storable_json;

use super::batch::{self, Batch};
use super::commit::Commits;
use super::storable::Registered;
use super::store::Store;
use super::trial::Trial;
use crate::account::Change;
use crate::handle::Owner;
use crate::pages::record::{EncodedRow, RowEncoder, RowSize};
use crate::{Account, Error, Handle, Kind, Result, SchemaVersion, Shared, Value};

/// Adds a row to a table whose ids only rise, and gives its id. Each value gets a call of its own,
/// so that the compiler knows its type, as it would not in a loop over an array.
macro_rules! append_row {
    ($sink:ident, $table:path, $id:expr, [$($value:ident),*]) => {{
        let id = $sink.next_id($table, $id)?;
        let size = $crate::pages::record::RowSize::default()$(.with($value))*;
        #[allow(unused_mut, reason = "a table can have no values of its own")]
        let mut row = $sink.begin_row($table, size);
        $(row.put($value);)*
        let row = row.finish();
        $sink.end_row($table, id, row)?
    }};
}
pub(crate) use append_row;

/// Takes the rows that a version's writer traits make of a record. Each [`Writer`] has one.
///
/// [`Writer`]: crate::Writer
pub struct Sink {
    pub(super) version: SchemaVersion,
    pub(super) store: Store,
    pub(super) batch: Batch,
    pub(super) commits: Commits,
    pub(super) trial: Trial,
    pub(super) account: Account,
    /// How many values the partition has lost in lossy mode, and how many its tag says.
    pub(super) dropped_values: u64,
    pub(super) tagged_values: Option<u64>,
    lossy: bool,
    owner: Owner,
    /// What the current record adds to the account, if it is accepted.
    changes: Vec<(Change, &'static str)>,
    /// The handles that the current record lends to the structs inside it.
    offered: Vec<(&'static str, i64, Owner)>,
    placeholders: Vec<(&'static str, i64)>,
    is_making_placeholder: bool,
}

impl Sink {
    pub(super) fn new(version: SchemaVersion, store: Store, lossy: bool) -> Result<Self> {
        let mut sink = Self {
            version,
            batch: Batch::new(version.definition(), &store.partition().guid),
            store,
            commits: Commits::default(),
            trial: Trial::default(),
            account: Account::default(),
            dropped_values: 0,
            tagged_values: Some(0),
            lossy,
            owner: Owner::new(),
            changes: Vec::new(),
            offered: Vec::new(),
            placeholders: Vec::new(),
            is_making_placeholder: false,
        };
        sink.resume().map(|()| sink)
    }

    /// Forgets the rows that wait, and all ids and handles.
    pub(super) fn discard(&mut self) {
        self.batch = Batch::new(self.version.definition(), &self.store.partition().guid);
        self.trial = Trial::default();
        self.owner = Owner::new();
        self.placeholders.clear();
    }

    /// Begins a new partition.
    pub(super) fn restart(&mut self) -> Result<()> {
        self.discard();
        (self.dropped_values, self.tagged_values) = (0, Some(0));
        self.resume()
    }

    /// Leaves every later key to SQLite, since a handle may no longer have a row.
    pub(super) fn check_all_keys(&mut self) -> Result<()> {
        if !self.batch.is_checked {
            self.store.check_keys(true)?;
            self.batch.is_checked = true;
        }
        Ok(())
    }

    /// Keeps all that `write` does, or none of it.
    #[inline]
    pub(super) fn atomically<T>(
        &mut self,
        write: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let placeholders = self.placeholders.len();
        let error = match write(self) {
            Ok(value) => match self.accept() {
                Ok(()) => return Ok(value),
                Err(error) => error,
            },
            Err(error) => error,
        };
        self.reject(placeholders);
        Err(error)
    }

    /// Keeps the current record, unless SQLite must check it and refuses.
    #[inline]
    fn accept(&mut self) -> Result<()> {
        if std::mem::take(&mut self.batch.needs_trial) {
            self.trial.try_record(&self.store, &self.batch)?;
        }
        self.offered.clear();
        self.batch.accept();
        while let Some((change, what)) = self.changes.pop() {
            self.account.count(change, what, 1);
            self.dropped_values += u64::from(self.lossy && matches!(change, Change::Dropped));
        }
        Ok(())
    }

    /// Rolls back the current record. `placeholders` is their number before it.
    #[cold]
    fn reject(&mut self, placeholders: usize) {
        self.batch.needs_trial = false;
        self.offered.clear();
        self.batch.reject();
        self.changes.clear();
        self.placeholders.truncate(placeholders);
    }

    /// Counts a change in lossy mode, and refuses it otherwise.
    #[cold]
    fn tolerate(
        &mut self,
        change: Change,
        field: &'static str,
        error: impl FnOnce(SchemaVersion) -> Error,
    ) -> Result<()> {
        if !self.lossy {
            return Err(error(self.version));
        }
        self.changes.push((change, field));
        Ok(())
    }

    /// This and the next two are the steps of [`append_row`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn next_id(&self, table: usize, given: Option<i64>) -> Result<i64> {
        self.batch.next_id(table, given)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn begin_row(&mut self, table: usize, size: RowSize) -> RowEncoder<'_> {
        let pending = &mut self.batch.tables[table];
        pending.rows.begin(&pending.shape, size)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn end_row(&mut self, table: usize, id: i64, row: EncodedRow) -> Result<i64> {
        self.batch.end_row(table, id, row)
    }

    pub(crate) fn intern(&mut self, table: usize, values: &[Value<'_>]) -> Result<i64> {
        self.batch.intern(table, values, |table| self.store.look_up(table, values))
    }

    /// The same for a row of one value, which is most often a recent text.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn intern_one(&mut self, table: usize, value: Value<'_>) -> Result<i64> {
        match value {
            Value::Text(text) => match self.batch.intern_again(table, text) {
                Some(id) => Ok(id),
                None => self.intern(table, &[Value::Text(text)]),
            },
            Value::Null => self.intern(table, &[Value::Null]),
            Value::Integer(number) => self.intern(table, &[Value::Integer(number)]),
            Value::Real(number) => self.intern(table, &[Value::Real(number)]),
            Value::Blob(bytes) => self.intern(table, &[Value::Blob(bytes)]),
        }
    }

    pub(crate) fn register<T: Kind>(
        &mut self,
        table: usize,
        id: Option<i64>,
        values: &[Value<'_>],
    ) -> Result<i64> {
        Ok(match self.batch.register(T::KIND, table, id, values)? {
            batch::Registered::Superseded(id) if !self.is_making_placeholder => {
                self.changes.push((Change::Dropped, T::KIND));
                id
            }
            batch::Registered::Stored(id) | batch::Registered::Superseded(id) => id,
        })
    }

    #[inline]
    pub(crate) fn handle_for<T>(&self, id: i64) -> Handle<T> {
        Handle::new(id, self.owner)
    }

    pub(crate) fn owner(&self) -> Owner {
        self.owner
    }

    /// Keeps the count of lost values out of the partition, for a caller that reports them itself.
    pub(crate) fn leave_losses_untagged(&mut self) {
        self.tagged_values = None;
    }

    /// A required field that had no value, and has a blank one.
    pub(super) fn missing(&mut self, field: &'static str) -> Result<()> {
        self.tolerate(Change::Invented, field, |version| Error::Missing { field, version })
    }

    /// Ends what [`Self::offer`] began, between two records of one batch.
    pub(super) fn forget_offered(&mut self) {
        self.offered.clear();
    }

    /// A field that this version has no column for.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn unheld(&mut self, field: &'static str, is_set: bool) -> Result<()> {
        if is_set {
            self.tolerate(Change::Dropped, field, move |version| Error::Unheld { field, version })
        } else {
            Ok(())
        }
    }

    /// A required field that this version is meant to have no column for, so never refused.
    #[allow(dead_code, reason = "needed once a version drops a required column")]
    pub(crate) fn leave_out(&mut self, field: &'static str, is_set: bool) {
        if is_set {
            self.changes.push((Change::Dropped, field));
        }
    }

    /// A kind that this version has no table for.
    pub(crate) fn unheld_kind<T: Kind>(&mut self) -> Result<Handle<T>> {
        self.unheld(T::KIND, true).map(|()| Handle::new(0, Owner::NOBODY))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn handle<T>(
        &mut self,
        field: &'static str,
        handle: Option<Handle<T>>,
    ) -> Result<Value<'static>> {
        match handle {
            None => Ok(Value::Null),
            Some(handle) if handle.owner == self.owner => Ok(Value::Integer(handle.id())),
            Some(handle) => self.foreign(field, handle.id(), handle.owner).map(|()| Value::Null),
        }
    }

    #[cold]
    fn foreign(&mut self, field: &'static str, id: i64, owner: Owner) -> Result<()> {
        if owner == Owner::NOBODY {
            self.unheld(field, true)
        } else {
            Err(Error::ForeignHandle { field, id })
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn required_handle<T: Registered>(
        &mut self,
        field: &'static str,
        handle: Option<Handle<T>>,
    ) -> Result<Value<'static>> {
        Ok(Value::Integer(match handle {
            Some(handle) if handle.owner == self.owner => handle.id(),
            _ => self.placeholder::<T>(field, handle)?,
        }))
    }

    /// Lends one of the record's handles to the structs inside it.
    #[inline]
    pub(crate) fn offer<T: Kind>(&mut self, handle: Option<Handle<T>>) {
        self.offered.extend(handle.map(|handle| (T::KIND, handle.id(), handle.owner)));
    }

    /// A handle that a nested struct can leave to its record, or to there being only one.
    pub(crate) fn inherited_handle<T: Registered>(
        &mut self,
        field: &'static str,
        handle: Option<Handle<T>>,
    ) -> Result<Value<'static>> {
        let offered = self.offered.iter().find(|(kind, ..)| *kind == T::KIND);
        let handle = handle.or(offered.map(|&(_, id, owner)| Handle::new(id, owner)));
        self.required_handle(
            field,
            handle.or_else(|| self.only::<T>().map(|id| self.handle_for(id))),
        )
    }

    fn registered_ids<T: Kind>(&self) -> impl Iterator<Item = i64> {
        self.batch.registered_ids(self.version.layout(T::KIND).map_or("", |layout| layout.table))
    }

    fn only<T: Kind>(&self) -> Option<i64> {
        let mut ids = self.registered_ids::<T>();
        ids.next().filter(|_| ids.next().is_none())
    }

    #[cold]
    fn placeholder<T: Registered>(
        &mut self,
        field: &'static str,
        given: Option<Handle<T>>,
    ) -> Result<i64> {
        self.handle(field, given)?;
        if !self.is_making_placeholder {
            self.missing(field)?;
        } else if let Some(id) = self.only::<T>() {
            return Ok(id);
        }
        match self.placeholders.iter().find(|(kind, _)| *kind == T::KIND) {
            Some(&(_, id)) => return Ok(id),
            // Placeholders that need each other point at row 0, which each is about to become.
            None => self.placeholders.push((T::KIND, 0)),
        }
        let position = self.placeholders.len() - 1;
        let id = (!self.registered_ids::<T>().any(|id| id == 0)).then_some(0);
        let was_making = std::mem::replace(&mut self.is_making_placeholder, true);
        let stored = T::placeholder().store(self.version, self, id);
        self.is_making_placeholder = was_making;
        self.placeholders[position].1 = stored?.id();
        Ok(self.placeholders[position].1)
    }

    #[inline]
    pub(crate) fn share<T: Kind>(
        &mut self,
        shared: &Option<Shared<T>>,
        write: impl FnOnce(&mut Self, &T) -> Result<Handle<T>>,
    ) -> Result<Option<Handle<T>>> {
        match shared {
            None => Ok(None),
            Some(Shared::Existing(handle)) => Ok(Some(*handle)),
            Some(Shared::New(value)) => write(self, value).map(Some),
        }
    }

    pub(crate) fn nest<T>(
        &mut self,
        nested: &Option<T>,
        write: impl FnOnce(&mut Self, &T) -> Result<Handle<T>>,
    ) -> Result<Value<'static>> {
        nested
            .as_ref()
            .map_or(Ok(Value::Null), |value| Ok(Value::Integer(write(self, value)?.id())))
    }
}
