//! When a GPU had nothing to do, and why.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use rocpd_model::Text;
use serde::Serialize;

use crate::recording::categories::Role;
use crate::recording::execution::{Execution, HostRegion, Work};
use crate::statistics::{Distribution, Union};

const MAX_GAPS: usize = 100;
/// A shorter gap before work that was launched in time is the usual cost of starting it.
const KERNEL_GAP_NS: u64 = 30_000;

/// Why a GPU was idle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GapCause {
    /// The next launch began after the last work had ended.
    Host,
    /// It did not, and the gap is under 30 µs.
    Kernel,
    /// Neither, as when the work waits for an event.
    Other,
}

/// A time with no work on a GPU.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Gap {
    /// The rank.
    pub rank: u64,
    /// The GPU's number in that process.
    pub gpu: i64,
    /// When it began, on the profiler's clock.
    pub start_ns: i64,
    /// How long it lasted.
    pub duration_ns: u64,
    /// Why.
    pub cause: GapCause,
    /// The innermost operator or range that covers most of it; else such a call or Python frame.
    pub host: Option<Text>,
    /// The innermost runtime call that covers most of it.
    pub host_call: Option<Text>,
}

/// All gaps of one cause.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GapTotal {
    /// How many there are.
    pub gaps: u64,
    /// The sum of their durations.
    pub total_ns: u128,
}

/// The time from a launch's end to its kernel's start. It is negative if the kernel starts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LaunchDelay {
    /// The median.
    pub median_ns: i64,
    /// The 99th percentile.
    pub p99_ns: i64,
}

/// The calls of one name in which the host waits for a GPU.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BlockingCall {
    /// The runtime's function.
    pub name: Text,
    /// How often it was called.
    pub calls: u64,
    /// The sum of the durations.
    pub total_ns: u128,
}

#[derive(Default)]
pub(super) struct Gaps {
    pub longest: Vec<Gap>,
    pub totals: BTreeMap<GapCause, GapTotal>,
    delays: Distribution,
    blocking: BTreeMap<Text, (u64, u128)>,
}

fn is_blocking(call: &str) -> bool {
    let is_copy = call.contains("Memcpy") && !call.contains("Async") && !call.contains("Graph");
    is_copy || call.contains("Synchronize") || ["clFinish", "clWaitForEvents"].contains(&call)
}

impl Gaps {
    pub fn of(execution: &Execution, rank: u64, window: &Range<i64>) -> Self {
        let mut gaps = Self::default();
        for (gpu, work) in execution.by_gpu() {
            gaps.add_gpu(execution, rank, gpu.number, work);
        }
        gaps.keep_longest();
        name_hosts(&mut gaps.longest, execution);
        for work in execution.work.iter().filter(|work| work.is_kernel()) {
            if let Some(call) = execution.call_of(work).filter(|call| call.role == Role::Call) {
                gaps.delays.add(work.start.saturating_sub(call.end));
            }
        }
        let calls = execution.regions.iter().filter(|call| {
            call.role == Role::Call && call.is_counted() && window.contains(&call.start)
        });
        let by_name = calls.into_grouping_map_by(|call| call.name);
        for (name, total) in
            by_name.fold((0, 0), |sum, _, call| (sum.0 + 1, sum.1 + u128::from(call.duration())))
        {
            if is_blocking(execution.name(name)) {
                gaps.blocking.insert(execution.name(name).clone(), total);
            }
        }
        gaps
    }

    fn add_gpu(&mut self, execution: &Execution, rank: u64, gpu: i64, work: &[Work]) {
        let mut union = Union::default();
        for next in work {
            if let Some((last_end, _)) = union.add((next.start, next.end)) {
                let duration_ns = next.start.abs_diff(last_end);
                let cause = match execution.call_of(next) {
                    Some(call) if call.start > last_end => GapCause::Host,
                    _ if duration_ns < KERNEL_GAP_NS => GapCause::Kernel,
                    _ => GapCause::Other,
                };
                self.count(cause, GapTotal { gaps: 1, total_ns: duration_ns.into() });
                self.longest.push(Gap {
                    rank,
                    gpu,
                    start_ns: last_end,
                    duration_ns,
                    cause,
                    host: None,
                    host_call: None,
                });
                if self.longest.len() > 8 * MAX_GAPS {
                    self.keep_longest();
                }
            }
        }
    }

    fn count(&mut self, cause: GapCause, more: GapTotal) {
        let total = self.totals.entry(cause).or_default();
        total.gaps += more.gaps;
        total.total_ns += more.total_ns;
    }

    fn keep_longest(&mut self) {
        self.longest.sort_by_key(|gap| (Reverse(gap.duration_ns), gap.rank, gap.gpu, gap.start_ns));
        self.longest.truncate(MAX_GAPS);
    }

    pub fn merge(&mut self, other: Self) {
        self.longest.extend(other.longest);
        self.keep_longest();
        for (cause, total) in other.totals {
            self.count(cause, total);
        }
        self.delays.merge(&other.delays);
        for (name, (calls, time)) in other.blocking {
            let total = self.blocking.entry(name).or_default();
            *total = (total.0 + calls, total.1 + time);
        }
    }

    pub fn launch_delay(&self) -> Option<LaunchDelay> {
        Some(LaunchDelay { median_ns: self.delays.median()?, p99_ns: self.delays.quantile(0.99)? })
    }

    pub fn blocking_calls(&self) -> Vec<BlockingCall> {
        let row = |(name, &(calls, total_ns)): (&Text, _)| BlockingCall {
            name: name.clone(),
            calls,
            total_ns,
        };
        self.blocking.iter().map(row).sorted_by_key(|call| Reverse(call.total_ns)).collect()
    }
}

/// `gaps` has the longest first.
fn name_hosts(gaps: &mut [Gap], execution: &Execution) {
    let shortest = gaps.last().map_or(u64::MAX, |gap| gap.duration_ns);
    let long_enough =
        execution.regions.iter().filter(|region| region.duration() > shortest / 2).collect_vec();
    for gap in gaps {
        let end = gap.start_ns.saturating_add_unsigned(gap.duration_ns);
        let covers_most = |region: &&HostRegion| {
            let (from, to) = (region.start.max(gap.start_ns), region.end.min(end));
            from < to && to.abs_diff(from) > gap.duration_ns / 2
        };
        let begun = &long_enough[..long_enough.partition_point(|region| region.start < end)];
        let covering = begun.iter().copied().filter(covers_most).collect_vec();
        let innermost = |roles: &[Role]| {
            let own = covering.iter().rev().filter(|region| roles.contains(&region.role));
            own.min_by_key(|region| region.duration())
                .map(|region| execution.name(region.name).clone())
        };
        gap.host_call = innermost(&[Role::Call]);
        gap.host = innermost(&[Role::Operator, Role::Range])
            .or(innermost(&[Role::Call, Role::PythonFrame]));
    }
}
