//! Copies one partition, kind by kind, keeping ids so that memory does not grow with the records.

use std::ops::Range;

use super::{Rebinder, Redactor};
use crate::account::Change;
use crate::generated::kinds::visit_kinds;
use crate::kind::{Interned, KindVisitor, Registered, Storable};
use crate::{Account, AnyWriter, Error, Field, Filter, Handle, Partition, RecordKind, Result};

const THINGS_BETWEEN_REPORTS: u64 = 4096;

/// What is left out on purpose, and so is not counted.
pub(super) struct Edits<'a> {
    pub window: Option<Range<i64>>,
    pub redactor: Option<&'a mut Redactor>,
}

pub(super) fn copy(
    source: Partition<'_>,
    writer: &mut AnyWriter,
    edits: Edits<'_>,
    account: &mut Account,
    advance: &mut dyn FnMut(u64),
) -> Result<()> {
    for (position, (tag, value)) in source.tags().enumerate() {
        if source.tags().take(position).any(|(earlier, _)| earlier == tag) {
            account.count(Change::Dropped, "repeated metadata tag", 1);
        } else if !writer.is_standard_tag(tag) {
            writer.set_tag(tag, value)?;
        }
    }
    if source.is_unfinished() {
        writer.leave_unfinished();
    }
    writer.sink().prepare_for_copy(|table| source.survey.has_table(table))?;
    let ids = Rebinder::new(source, writer.sink().owner(), account);
    visit_kinds(&mut Copier { source, writer, edits, ids, advance })
}

/// How many events and records [`copy`] will report.
pub(super) fn size(source: Partition<'_>) -> Result<u64> {
    struct Size<'r>(Partition<'r>, u64);

    impl KindVisitor for Size<'_> {
        fn shared<T: Storable>(&mut self) -> Result<()> {
            self.0.count::<T>().map(|count| self.1 += count)
        }

        fn record<T: RecordKind>(&mut self) -> Result<()> {
            self.shared::<T>()
        }
    }

    let mut size = Size(source, 0);
    visit_kinds(&mut size).map(|()| size.1)
}

struct Copier<'a> {
    source: Partition<'a>,
    writer: &'a mut AnyWriter,
    edits: Edits<'a>,
    ids: Rebinder<'a>,
    advance: &'a mut dyn FnMut(u64),
}

impl Copier<'_> {
    /// `None` for what the output's rules refuse, which is counted.
    fn store<T: Storable>(
        &mut self,
        old: Handle<T>,
        mut value: T,
        id: Option<i64>,
    ) -> Result<Option<Handle<T>>> {
        value.rebind(&mut self.ids)?;
        let reason = match self.writer.run(|version, sink| value.store(version, sink, id)) {
            Err(Error::Rule { reason, .. }) => reason,
            Err(Error::Missing { field, .. }) => format!("{field} is missing"),
            other => return other.map(Some),
        };
        self.ids.account.count(Change::Dropped, &format!("{} ({reason})", T::KIND), 1);
        self.ids.refuse(old);
        Ok(None)
    }
}

impl KindVisitor for Copier<'_> {
    fn registered<T: Registered>(&mut self) -> Result<()> {
        self.ids.begin_map::<T>();
        if !T::HAS_OWN_ID {
            // They keep their ids, so one can point at a later one of its kind.
            for old in self.source.scan(Field::<T, _>::handle())? {
                let old = old?;
                self.ids.map(old, self.writer.sink().handle_for(old.id()));
            }
        }
        for entry in self.source.read::<T>()? {
            let (old, mut value) = entry?;
            let id = match &mut self.edits.redactor {
                Some(redactor) => redactor.redact(&mut value, old.id()),
                None => old.id(),
            };
            if let Some(new) = self.store(old, value, Some(id))? {
                self.ids.map(old, new);
            }
        }
        Ok(())
    }

    /// The values that are in use come with their records. The rest belong to no window, and may
    /// hold anything.
    fn interned<T: Interned>(&mut self) -> Result<()> {
        if self.edits.window.is_some() || self.edits.redactor.is_some() {
            return Ok(());
        }
        let is_held = self.writer.version().holds::<T>();
        for entry in self.source.read_where::<T>(&Filter::unused())? {
            let (old, value) = entry?;
            if is_held {
                self.store(old, value, None)?;
            } else {
                self.ids.account.count(Change::Dropped, &format!("unused {}", T::KIND), 1);
            }
        }
        Ok(())
    }

    fn shared<T: Storable>(&mut self) -> Result<()> {
        let (mut unreported, mut last) = (0, None);
        for entry in self.source.read_where::<T>(&Filter::within(self.edits.window.clone()))? {
            let (handle, value) = entry?;
            if last.replace(handle.id()) >= Some(handle.id()) {
                let reason = format!("corrupt (the rows of {} are out of order)", T::KIND);
                return Err(Error::Damaged { path: self.source.path().to_owned(), reason });
            }
            self.store(handle, value, Some(handle.id()))?;
            unreported += 1;
            if unreported == THINGS_BETWEEN_REPORTS {
                (self.advance)(std::mem::take(&mut unreported));
            }
        }
        (self.advance)(unreported);
        Ok(())
    }

    fn record<T: RecordKind>(&mut self) -> Result<()> {
        self.shared::<T>()
    }
}
