//! The table that has a row for each partition.

use rocpd_model::flat::{CellType, Table};
use rocpd_model::{ToValue, Value};

use super::flat;
use crate::recording::Recording;

pub(super) const NAME: &str = "partitions";
pub(super) const COLUMNS: [(&str, CellType); 5] = [
    ("pid", CellType::Integer),
    ("schema_version", CellType::Text),
    ("writer_state", CellType::Text),
    ("records", CellType::Unsigned),
    ("dropped_records", CellType::Unsigned),
];

pub(super) fn table(recording: &Recording<'_>, records: u64) -> Table {
    let (partition, mut table) = (recording.partition, Table::of_one_row());
    let (state, dropped) = (partition.tag("writer_state"), partition.dropped_records());
    let version = Value::Text(partition.version().name());
    let values =
        [recording.origin.pid.value(), version, state.value(), records.value(), dropped.value()];
    for ((title, cell_type), value) in COLUMNS.into_iter().zip(values) {
        table.push_constant(title, cell_type, value);
    }
    flat::with_origin(table, partition.guid(), recording.origin)
}
