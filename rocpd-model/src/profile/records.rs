//! Reads a kind's flat table from a partition of any version.

use super::block::{Block, Request};
use crate::data::cells::Cells;
use crate::flat::{FlatColumn, Markers, ORIGIN_COLUMNS, Plan, RequiredTimes};
use crate::{Description, Partition, Result};

/// The column at a position of the virtual table, which is none of the origin's.
pub(super) fn column_at(kind: &'static Description, position: usize) -> &'static FlatColumn {
    &kind.columns[position - ORIGIN_COLUMNS.len()]
}

pub(super) fn read(
    partition: Partition<'_>,
    kind: &'static Description,
    markers: &Markers,
    request: &Request<'_>,
) -> Result<Block> {
    let mut plan = Plan::new(kind, markers);
    let getters = request.columns.iter().map(|position| plan.getter(column_at(kind, *position)));
    let getters = getters.collect::<Result<Vec<_>>>()?;
    let times = RequiredTimes::add_to(&mut plan.query, partition.version())?;
    let Some(batch) = partition.batch_in(&plan.query, &request.range)? else {
        return Ok(Block::default());
    };
    let last_id = batch.id_values().last().copied();
    let batch = times.filter(batch);
    let mut columns = vec![Cells::default(); ORIGIN_COLUMNS.len() + kind.columns.len()];
    for (position, getter) in request.columns.iter().zip(getters) {
        columns[*position] = Cells::of(getter.get(&batch), batch.len());
    }
    Ok(Block { partition: request.partition, ids: batch.id_values().to_vec(), columns, last_id })
}
