//! Puts together the counters of several passes over one program.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rocpd_model::Text;

use super::formulas::{Counters, Formulas};
use super::{Kernel, Levels};
use crate::statistics::Durations;

/// Tells one dispatch from others of its kernel, alike in every pass: its process's first pass, and a number.
pub(super) type DispatchKey = (u64, u64);

#[derive(Debug, Default)]
struct Measured {
    /// The sum of each counter, and the number of dispatches that have it.
    counters: BTreeMap<String, (f64, u64)>,
    /// What each dispatch took in each pass, by whether it had counters there.
    durations: [BTreeMap<DispatchKey, Vec<f64>>; 2],
}

#[derive(Debug, Default)]
pub(super) struct Passes(BTreeMap<Text, Measured>);

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    Some(values.get(values.len().checked_sub(1)? / 2)?.midpoint(values[values.len() / 2]))
}

impl Passes {
    pub fn add(
        &mut self,
        kernel: Text,
        key: DispatchKey,
        duration: Option<f64>,
        counters: &[(impl AsRef<str>, f64)],
    ) {
        let measured = self.0.entry(kernel).or_default();
        measured.durations[usize::from(!counters.is_empty())]
            .entry(key)
            .or_default()
            .extend(duration);
        for (name, value) in counters.iter().filter(|(_, value)| value.is_finite()) {
            let (sum, count) = measured.counters.entry(name.as_ref().to_uppercase()).or_default();
            (*sum, *count) = (*sum + value, *count + 1);
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (kernel, other) in other.0 {
            let measured = self.0.entry(kernel).or_default();
            for (name, (sum, count)) in other.counters {
                let own = measured.counters.entry(name).or_default();
                *own = (own.0 + sum, own.1 + count);
            }
            for (own, other) in measured.durations.iter_mut().zip(other.durations) {
                other
                    .into_iter()
                    .for_each(|(key, durations)| own.entry(key).or_default().extend(durations));
            }
        }
    }

    /// The kernels, and the counters that some of them lack.
    pub fn kernels(self, formulas: Option<Formulas>) -> (Vec<Kernel>, BTreeSet<String>) {
        let missing = RefCell::default();
        let kernel =
            |(name, Measured { counters, durations: [traced, counted] }): (Text, Measured)| {
                let means = counters
                    .into_iter()
                    .map(|(name, (sum, count))| (name, sum / count as f64))
                    .collect();
                let counters = Counters { means: &means, missing: &missing };
                // The time must be that of the dispatches that were counted.
                let dispatches = if counted.is_empty() { traced } else { counted };
                let (calls, times) = (
                    dispatches.len() as u64,
                    dispatches.into_values().filter_map(median).collect_vec(),
                );
                let mean_ns =
                    Some(times.iter().sum::<f64>() / times.len() as f64).filter(|mean| *mean > 0.0);
                let operations = formulas.and_then(|known| known.operations(&counters));
                let bytes = formulas.map(|known| known.bytes(&counters)).unwrap_or_default();
                let flops = operations
                    .as_ref()
                    .map(|all| all.iter().map(|(_, count)| count).sum::<f64>())
                    .filter(|flops| flops.is_finite());
                let mut durations = Durations::default();
                for time in times {
                    durations.add(time.round() as u64);
                }
                Kernel {
                    durations,
                    gflops: flops.zip(mean_ns).map(|(flops, time)| flops / time),
                    intensity: Levels::from_fn(|level| Some(flops? / bytes.get(level)?)),
                    gb_per_s: Levels::from_fn(|level| Some(bytes.get(level)? / mean_ns?)),
                    operations: operations.unwrap_or_default(),
                    flops,
                    bytes,
                    ..Kernel::new(name, calls, mean_ns)
                }
            };
        (self.0.into_iter().map(kernel).collect(), missing.take())
    }
}
