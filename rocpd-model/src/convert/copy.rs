//! Copies one partition, kind by kind, keeping ids so that memory does not grow with the records.

use super::Rebinder;
use crate::account::Change;
use crate::generated::kinds::visit_kinds;
use crate::kind::{Interned, KindVisitor, Registered, Storable};
use crate::{Account, AnyWriter, Filter, Handle, Partition, RecordKind, Result};

const THINGS_BETWEEN_REPORTS: u64 = 4096;

pub(super) fn copy(
    source: Partition<'_>,
    writer: &mut AnyWriter,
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
    let ids = Rebinder::new(source, writer.sink().owner(), account);
    visit_kinds(&mut Copier { source, writer, ids, advance })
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
    ids: Rebinder<'a>,
    advance: &'a mut dyn FnMut(u64),
}

impl Copier<'_> {
    fn store<T: Storable>(&mut self, mut value: T, id: Option<i64>) -> Result<Handle<T>> {
        value.rebind(&mut self.ids)?;
        self.writer.run(|version, sink| value.store(version, sink, id))
    }
}

impl KindVisitor for Copier<'_> {
    fn registered<T: Registered>(&mut self) -> Result<()> {
        self.ids.begin_map::<T>();
        for entry in self.source.read::<T>()? {
            let (old, value) = entry?;
            let new = self.store(value, Some(old.id()))?;
            self.ids.map(old, new);
        }
        Ok(())
    }

    /// The values that are in use come with their records.
    fn interned<T: Interned>(&mut self) -> Result<()> {
        let is_held = self.writer.version().holds::<T>();
        for entry in self.source.read_where::<T>(&Filter::unused())? {
            let (_, value) = entry?;
            if is_held {
                self.store(value, None)?;
            } else {
                self.ids.account.count(Change::Dropped, &format!("unused {}", T::KIND), 1);
            }
        }
        Ok(())
    }

    fn shared<T: Storable>(&mut self) -> Result<()> {
        let mut unreported = 0;
        for entry in self.source.read::<T>()? {
            let (handle, value) = entry?;
            self.store(value, Some(handle.id()))?;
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
