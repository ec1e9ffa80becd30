//! Exchanges the handles of the partition that is read for those of the one that is written.

use foldhash::{HashMap, HashSet};

use super::cut::Cut;
use crate::data::id_set::IdSet;
use crate::handle::Owner;
use crate::{
    Account, Column, ColumnBatch, Description, FieldType, KindRole, Partition, Result,
    SchemaVersion,
};

/// What becomes of the ids of one kind.
#[derive(Default)]
struct Ids {
    /// Those that stay as they are, and have a row or are about to get one.
    kept: IdSet,
    /// Those that have another id now.
    moved: HashMap<i64, i64>,
}

pub(super) struct Rebinder {
    owner: Owner,
    version: SchemaVersion,
    kinds: HashMap<&'static str, Ids>,
    /// The kinds whose ids are all known.
    known: HashSet<&'static str>,
}

impl Rebinder {
    pub fn new(owner: Owner, version: SchemaVersion) -> Self {
        Self { owner, version, kinds: HashMap::default(), known: HashSet::default() }
    }

    /// Learns the ids of what `kind` points at and is not yet copied, such as itself.
    pub fn prepare(
        &mut self,
        kind: &Description,
        source: Partition<'_>,
        cut: Option<&Cut>,
    ) -> Result<()> {
        for field in kind.fields {
            match field.field_type {
                FieldType::List(inner) | FieldType::Nested(inner) => {
                    self.prepare(inner, source, cut)?
                }
                FieldType::Handle(target) | FieldType::Shared(target)
                    if !target.has_own_id && self.known.insert(target.name) =>
                {
                    let Some(layout) = source.version().layout(target.name) else { continue };
                    self.kinds.entry(target.name).or_default().kept = match cut {
                        Some(cut) if target.role != KindRole::Registered => cut.ids(target),
                        _ => source.ids_in(layout.table)?,
                    };
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub fn finish(&mut self, kind: &Description) {
        self.known.insert(kind.name);
    }

    pub fn note_kept(&mut self, kind: &Description, ids: &[i64]) {
        self.kinds.entry(kind.name).or_default().kept.insert_all(ids);
    }

    /// Notes the handle that a row has got, unless it was refused.
    pub fn note(&mut self, kind: &Description, old: i64, new: Option<(i64, Owner)>) {
        let ids = self.kinds.entry(kind.name).or_default();
        let new = new.filter(|(_, owner)| *owner == self.owner).map(|(id, _)| id);
        if new == Some(old) {
            ids.kept.insert(old);
        } else {
            ids.kept.remove_all(&[old]);
            // No key of a record holds an interned value's handle.
            ids.moved.extend(new.filter(|_| !kind.is_interned).map(|new| (old, new)));
        }
    }

    /// A handle that points at nothing is dropped, so that the output has no dangling key.
    pub fn rebind(&mut self, batch: &mut ColumnBatch, account: &mut Account) {
        for (field, column) in &mut batch.columns {
            let handles = match column {
                Column::Handles(handles) => handles,
                Column::Lists(lists) => {
                    self.rebind(&mut lists.elements, account);
                    continue;
                }
                _ => continue,
            };
            let ids = self.kinds.entry(handles.kind).or_default();
            handles.owner = self.owner;
            if ids.kept.contains_all(handles.ids.values()) {
                continue;
            }
            let mut dangling = 0;
            let new = |row| {
                let old = handles.ids.get(row)?;
                let new =
                    if ids.kept.contains(old) { Some(old) } else { ids.moved.get(&old).copied() };
                dangling += u64::from(new.is_none());
                new
            };
            handles.ids = (0..batch.len).map(new).collect();
            // A row that is left out with all that it points at is counted once, by the writer.
            let mut ends = field.field_type.target().into_iter().chain([batch.kind]);
            if ends.any(|kind| self.version.holds_kind(kind)) {
                account.leave_out(field.full_name, dangling);
            }
        }
    }
}
