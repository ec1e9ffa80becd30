//! Caliper's columns, under their titles and their internal names.

use rocpd_model::Text;
use serde_json::Number;

use super::ActivityProfile;
use super::tree::{Extent, Metrics, NodeId};

pub(super) const RANK: &str = "mpi.rank";
pub(super) const ACTIVITY: &str = "rocm.activity";
pub(super) const KERNEL: &str = "rocm.kernel.name";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unit {
    Seconds,
    Bytes,
    Count,
    /// A counter's, which need not be whole.
    Raw,
}

pub(super) struct Column {
    pub title: String,
    pub attribute: String,
    pub unit: Unit,
}

const COLUMNS: [(&str, &str, Unit); 10] = [
    ("time", "scale#sum#rocm.host.duration", Unit::Seconds),
    ("time (gpu)", "scale#sum#rocm.activity.duration", Unit::Seconds),
    ("min time/inst", "min#dmin", Unit::Seconds),
    ("avg time/inst", "avg#davg", Unit::Seconds),
    ("max time/inst", "max#dmax", Unit::Seconds),
    ("instances", "sum#sum#rocm.activity.count", Unit::Count),
    ("bytes (min)", "min#min#rocm.bytes", Unit::Bytes),
    ("bytes (max)", "max#max#rocm.bytes", Unit::Bytes),
    ("bytes (total)", "sum#sum#rocm.bytes", Unit::Bytes),
    (ORDER, "min#aggregate.slot", Unit::Count),
];
pub(super) const ORDER: &str = "Node order";

impl ActivityProfile {
    pub(super) fn columns(&self) -> Vec<Column> {
        let fixed = COLUMNS.map(|(title, attribute, unit)| Column {
            title: title.into(),
            attribute: attribute.into(),
            unit,
        });
        let counter = |name: &Text| Column {
            title: format!("{name}"),
            attribute: format!(
                "{}#sum#rocm.{name}",
                if self.ratios.contains(name) { "avg" } else { "sum" }
            ),
            unit: Unit::Raw,
        };
        fixed.into_iter().chain(self.counters.iter().map(counter)).collect()
    }

    /// A row's value in each column.
    pub(super) fn values(&self, node: NodeId, row: &Metrics) -> Vec<Option<Number>> {
        let seconds = |nanoseconds: f64| Number::from_f64(nanoseconds / 1e9);
        let gpu = |pick: fn(Extent) -> f64| seconds(pick(row.gpu_ns?));
        let bytes = |pick: fn(Extent) -> u64| row.bytes.map(|bytes| pick(bytes).into());
        let fixed: [_; COLUMNS.len()] = [
            row.host_ns.and_then(|time| seconds(time as f64)),
            gpu(|extent| extent.total as f64),
            gpu(|extent| extent.min as f64),
            gpu(|extent| extent.total as f64 / extent.count as f64),
            gpu(|extent| extent.max as f64),
            row.gpu_ns.map(|extent| extent.count.into()),
            bytes(|extent| extent.min),
            bytes(|extent| extent.max),
            bytes(|extent| extent.total.try_into().unwrap_or(u64::MAX)),
            Some(node.into()),
        ];
        let counters = self.counters.iter().enumerate().map(|(column, name)| {
            let (sum, dispatches) = row.counter(column)?;
            Number::from_f64(if self.ratios.contains(name) { sum / dispatches as f64 } else { sum })
        });
        fixed.into_iter().chain(counters).collect()
    }
}
