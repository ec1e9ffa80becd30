//! Exchanges the handles of the partition that is read for those of the one that is written.

use std::ops::RangeInclusive;

use foldhash::{HashMap, HashSet};

use crate::account::Change;
use crate::error::At;
use crate::handle::Owner;
use crate::read::query::Query;
use crate::{Account, Error, Handle, Kind, Partition, Result, Shared};

/// What becomes of the ids of one kind.
enum Ids {
    /// Each registered thing has been given a handle, though maybe under another id.
    Mapped(HashMap<i64, (i64, Owner)>),
    /// They stay, and these all exist.
    Unbroken(RangeInclusive<i64>),
    /// They stay, and this query tells whether one exists.
    Scattered(String),
}

pub struct Rebinder<'a> {
    source: Partition<'a>,
    owner: Owner,
    kinds: HashMap<&'static str, Ids>,
    /// The rows that the output's rules have refused.
    refused: HashSet<(&'static str, i64)>,
    pub(super) account: &'a mut Account,
    /// Whether it is for one record, which must not lose a handle.
    is_adopting: bool,
}

impl Partition<'_> {
    /// Makes the handles in `value` those of this partition's rows with the same ids, as for one
    /// that was deserialized. It is an error if there is no such row.
    pub fn adopt<T: Kind>(self, mut value: T) -> Result<T> {
        let mut account = Account::default();
        let ids = Rebinder::new(self, self.survey.owner, &mut account);
        value.rebind(&mut Rebinder { is_adopting: true, ..ids }).map(|()| value)
    }
}

impl<'a> Rebinder<'a> {
    pub(super) fn new(source: Partition<'a>, owner: Owner, account: &'a mut Account) -> Self {
        let (kinds, refused) = (HashMap::default(), HashSet::default());
        Self { source, owner, kinds, refused, account, is_adopting: false }
    }

    pub(super) fn begin_map<T: Kind>(&mut self) {
        self.kinds.insert(T::KIND, Ids::Mapped(HashMap::default()));
    }

    pub(super) fn map<T: Kind>(&mut self, old: Handle<T>, new: Handle<T>) {
        if let Some(Ids::Mapped(map)) = self.kinds.get_mut(T::KIND) {
            map.insert(old.id(), (new.id(), new.owner));
        }
    }

    pub(super) fn refuse<T: Kind>(&mut self, old: Handle<T>) {
        self.refused.insert((T::KIND, old.id()));
    }

    fn kept_ids<T: Kind>(&self) -> Result<Ids> {
        let Some(mut query) = Query::new(self.source.survey, T::KIND) else {
            return Ok(Ids::Mapped(HashMap::default()));
        };
        if !self.is_adopting
            && let Some(ids) = self.source.id_range(&query)?
            && self.source.count::<T>()?.checked_sub(1) == Some(ids.end().abs_diff(*ids.start()))
        {
            return Ok(Ids::Unbroken(ids));
        }
        query.require_equal(&query.id(), 0.into());
        Ok(Ids::Scattered(query.sql(&["1".to_owned()], &[])))
    }

    /// A handle that points at nothing is dropped, so that the output has no dangling key.
    pub(crate) fn handle<T: Kind>(
        &mut self,
        field: &'static str,
        handle: &mut Option<Handle<T>>,
    ) -> Result<()> {
        let Some(id) = handle.map(Handle::id) else { return Ok(()) };
        let kept = (id, self.owner);
        let new = match self.kinds.get(T::KIND) {
            Some(Ids::Mapped(map)) => map.get(&id).copied(),
            Some(Ids::Unbroken(ids)) => ids.contains(&id).then_some(kept),
            Some(Ids::Scattered(sql)) => {
                let search = self.source.reader.connection.prepare_cached(sql);
                search
                    .and_then(|mut search| search.exists([id]))
                    .at(self.source.path())?
                    .then_some(kept)
            }
            None => {
                self.kinds.insert(T::KIND, self.kept_ids::<T>()?);
                return self.handle(field, handle);
            }
        };
        let new = new.filter(|_| self.refused.is_empty() || !self.refused.contains(&(T::KIND, id)));
        if new.is_none() && self.is_adopting {
            let rule = format!("the id of a {} in this partition", T::KIND);
            return Err(Error::Invalid { field, value: id.to_string(), rule });
        }
        *handle = new.map(|(id, owner)| Handle::new(id, owner));
        if handle.is_none() {
            self.account.count(Change::Dropped, field, 1);
        }
        Ok(())
    }

    pub(crate) fn shared<T: Kind>(
        &mut self,
        field: &'static str,
        shared: &mut Option<Shared<T>>,
    ) -> Result<()> {
        if let Some(Shared::New(value)) = shared {
            return value.rebind(self);
        }
        let mut handle = shared.as_ref().and_then(Shared::handle);
        self.handle(field, &mut handle)?;
        *shared = handle.map(Shared::Existing);
        Ok(())
    }

    pub(crate) fn each<'v, T: Kind>(
        &mut self,
        values: impl IntoIterator<Item = &'v mut T>,
    ) -> Result<()> {
        values.into_iter().try_for_each(|value| value.rebind(self))
    }
}
