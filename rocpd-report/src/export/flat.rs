//! Every kind as a flat table, with the columns that say whose rows they are.

use rocpd_model::flat::{Markers, Plan, Table};
pub(super) use rocpd_model::flat::{ORIGIN_COLUMNS, kinds};
use rocpd_model::{Description, ToValue, Value};

use crate::Result;
use crate::recording::Origin;

pub(super) fn with_origin(mut table: Table, guid: &str, origin: &Origin) -> Table {
    let values = [Value::Text(guid), origin.stated_rank.value(), origin.host.value()];
    for ((title, cell_type), value) in ORIGIN_COLUMNS.into_iter().zip(values) {
        table.push_constant(title, cell_type, value);
    }
    table.columns.rotate_right(ORIGIN_COLUMNS.len());
    table
}

pub(super) fn plan<'a>(kind: &'static Description, markers: &'a Markers) -> Result<Plan<'a>> {
    Ok(Plan::flat(kind, markers, |_| true)?)
}

/// A plan's table with no rows.
#[cfg(feature = "parquet")]
pub(super) fn empty_table(plan: &Plan<'_>) -> Table {
    let mut table = Table::default();
    for (title, cell_type) in plan.titles() {
        table.push(title, cell_type, rocpd_model::Column::Empty);
    }
    table
}
