//! Finds the rows that a time filter keeps: the records in a window, and all that they refer to.

use std::collections::BTreeMap;
use std::ops::Range;

use super::ChosenIds;
use crate::data::id_set::IdSet;
use crate::{
    Batches, Column, ColumnBatch, ColumnQuery, Description, FieldType, KindRole, Partition, Result,
};

/// Ids by the name of their kind.
type IdSets = BTreeMap<&'static str, IdSet>;

#[derive(Default)]
pub(super) struct Cut {
    kept: IdSets,
    /// The kept rows whose own keys have not been followed yet.
    waiting: IdSets,
}

impl Cut {
    pub fn find(source: Partition<'_>, window: Range<i64>, chosen: &ChosenIds) -> Result<Self> {
        let mut cut = Self::default();
        for kind in Description::records() {
            if let Some(ids) = chosen.get(kind.name) {
                cut.waiting.entry(kind.name).or_default().insert_all(ids);
            } else if source.has_any(kind)? {
                let query = keys_of(kind)?.unwrap_or_else(|| ColumnQuery::new(kind));
                cut.keep(source.batches(&query.window(window.clone()))?)?;
            }
        }
        while let Some((name, ids)) = cut.waiting.pop_first() {
            let Some(kind) = Description::named(name) else { continue };
            // A key can point at nothing, so only the rows that are found are kept.
            let query = keys_of(kind)?.unwrap_or_else(|| ColumnQuery::new(kind));
            cut.keep(source.batches_of(&query, &ids)?)?;
        }
        Ok(cut)
    }

    /// Those of a kind that is not registered. Registered things all stay.
    pub fn ids(&self, kind: &Description) -> IdSet {
        self.kept.get(kind.name).cloned().unwrap_or_default()
    }

    fn keep(&mut self, batches: Batches<'_>) -> Result<()> {
        for batch in batches {
            let batch = batch?;
            self.kept.entry(batch.kind.name).or_default().insert_all(batch.id_values());
            self.follow_keys(&batch);
        }
        Ok(())
    }

    fn follow_keys(&mut self, batch: &ColumnBatch) {
        for (_, column) in batch.columns() {
            match column {
                Column::Lists(lists) => self.follow_keys(lists.elements()),
                Column::Handles(handles) => {
                    let kept = self.kept.entry(handles.kind).or_default();
                    let ids = (0..batch.len()).filter_map(|row| handles.ids.get(row));
                    let new: Vec<i64> = ids.filter(|id| !kept.contains(*id)).collect();
                    if !new.is_empty() {
                        self.waiting.entry(handles.kind).or_default().insert_all(&new);
                    }
                }
                _ => {}
            }
        }
    }
}

/// A query for a kind's keys to records and to what they share, if it has any, in its lists too.
fn keys_of(kind: &'static Description) -> Result<Option<ColumnQuery>> {
    let mut query = None;
    for field in kind.fields {
        match field.field_type {
            FieldType::Handle(target) | FieldType::Shared(target)
                if target.role != KindRole::Registered =>
            {
                query.get_or_insert_with(|| ColumnQuery::new(kind)).add(field.name)?;
            }
            FieldType::List(inner) | FieldType::Nested(inner) => {
                if let Some(keys) = keys_of(inner)? {
                    query
                        .get_or_insert_with(|| ColumnQuery::new(kind))
                        .add_list(field.name, keys)?;
                }
            }
            _ => {}
        }
    }
    Ok(query)
}
