//! The mean of each counter for one dispatch of each kernel.

use std::collections::BTreeMap;

use foldhash::HashMap;
use rocpd_model::records::{KernelSymbol, PmcEvent};
use rocpd_model::{Kind, Text};
use serde::Serialize;

use crate::Result;
use crate::recording::{Recording, WorkFields};

/// One counter of one kernel.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CounterRow {
    /// The kernel.
    pub kernel: Text,
    /// The counter.
    pub counter: Text,
    /// How many dispatches have it.
    pub dispatches: u64,
    /// Its mean for one of them, summed over the hardware's units.
    pub mean: f64,
    /// What the kernel takes of the GPU.
    #[serde(flatten)]
    pub resources: Resources,
}

/// The most that any dispatch of a kernel takes, as far as it was recorded.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Resources {
    /// Vector registers.
    pub vgprs: Option<i64>,
    /// Accumulation registers.
    pub accum_vgprs: Option<i64>,
    /// Scalar registers.
    pub sgprs: Option<i64>,
    /// Local data share, for a workgroup.
    pub lds_bytes: Option<i64>,
    /// Scratch memory, for a work-item.
    pub scratch_bytes: Option<i64>,
}

impl Resources {
    fn max(self, other: Self) -> Self {
        Self {
            vgprs: self.vgprs.max(other.vgprs),
            accum_vgprs: self.accum_vgprs.max(other.accum_vgprs),
            sgprs: self.sgprs.max(other.sgprs),
            lds_bytes: self.lds_bytes.max(other.lds_bytes),
            scratch_bytes: self.scratch_bytes.max(other.scratch_bytes),
        }
    }
}

/// The sum and the number of values of each counter.
type Totals = BTreeMap<Text, (f64, u64)>;

/// By kernel.
#[derive(Default)]
pub(super) struct CounterMeans(HashMap<Text, (Resources, Totals)>);

fn add(totals: &mut Totals, counter: &Text, (sum, count): (f64, u64)) {
    let total = totals.entry(counter.clone()).or_default();
    *total = (total.0 + sum, total.1 + count);
}

impl CounterMeans {
    pub fn of(recording: &Recording<'_>) -> Result<Self> {
        let mut means = Self::default();
        if !recording.partition.has_any(PmcEvent::DESCRIPTION)? {
            return Ok(means);
        }
        let fields = WorkFields { counters: true, ..WorkFields::default() };
        recording.each_dispatch(fields, |dispatch| {
            if dispatch.counters().next().is_none() {
                return Ok(());
            }
            let symbol = recording.entities.get(dispatch.kernel)?;
            let of_symbol = |field: fn(&KernelSymbol) -> Option<i64>| field(symbol.as_deref()?);
            let (resources, totals) = means.0.entry(recording.name_of(&dispatch)?).or_default();
            *resources = resources.max(Resources {
                vgprs: of_symbol(|symbol| symbol.arch_vgpr_count),
                accum_vgprs: of_symbol(|symbol| symbol.accum_vgpr_count),
                sgprs: of_symbol(|symbol| symbol.sgpr_count),
                lds_bytes: dispatch.lds_bytes.or(of_symbol(|symbol| symbol.group_segment_size)),
                scratch_bytes: dispatch
                    .scratch_bytes
                    .or(of_symbol(|symbol| symbol.private_segment_size)),
            });
            for (counter, value) in dispatch.counters() {
                add(totals, counter, (value, 1));
            }
            Ok(())
        })?;
        Ok(means)
    }

    pub fn merge(&mut self, other: Self) {
        for (kernel, (more_resources, more)) in other.0 {
            let (resources, totals) = self.0.entry(kernel).or_default();
            *resources = resources.max(more_resources);
            for (counter, total) in more {
                add(totals, &counter, total);
            }
        }
    }

    /// The kernels with the most `time` come first.
    pub fn rows(self, time: impl Fn(&Text) -> u128) -> Vec<CounterRow> {
        let mut kernels: Vec<_> = self.0.into_iter().collect();
        kernels.sort_by_cached_key(|(name, _)| (std::cmp::Reverse(time(name)), name.clone()));
        let mut rows = Vec::new();
        for (kernel, (resources, totals)) in kernels {
            for (counter, (sum, dispatches)) in totals {
                let mean = sum / dispatches as f64;
                rows.push(CounterRow {
                    kernel: kernel.clone(),
                    counter,
                    dispatches,
                    mean,
                    resources,
                });
            }
        }
        rows
    }
}
