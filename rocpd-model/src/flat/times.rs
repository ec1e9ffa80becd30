//! Finds the records that lack a time, which no flat table shows.

use crate::{ColumnBatch, ColumnQuery, Result, SchemaVersion, has_lost_start};

/// Where a query's batches have the start and the end, if each record must have them.
#[derive(Debug, Clone, Copy)]
pub struct RequiredTimes(Option<(usize, usize)>);

impl RequiredTimes {
    pub fn add_to(query: &mut ColumnQuery, version: SchemaVersion) -> Result<Self> {
        let kind = query.kind();
        let is_required = |name: &&str| {
            kind.field(name).is_some_and(|field| field.is_required)
                && version.holds_field_of(kind, name)
        };
        let Some(start) = kind.start.filter(is_required) else { return Ok(Self(None)) };
        let end = kind.end.filter(is_required).unwrap_or(start);
        Ok(Self(Some((query.add(start)?, query.add(end)?))))
    }

    /// Keeps the rows that have their times.
    pub fn filter(self, batch: ColumnBatch) -> ColumnBatch {
        let Some((starts, ends)) = self.0 else { return batch };
        let is_timed = |row: &usize| {
            let times = batch[starts].integer(*row).zip(batch[ends].integer(*row));
            times.is_some_and(|(start, end)| !has_lost_start(start, end))
        };
        if (0..batch.len()).all(|row| is_timed(&row)) {
            return batch;
        }
        batch.take(&(0..batch.len()).filter(is_timed).collect::<Vec<_>>())
    }
}
