//! What each step launched, and which steps are unlike the others.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use rocpd_model::Text;
use serde::Serialize;

use super::Split;
use crate::recording::execution::{Execution, HostRegion, Steps};
use crate::statistics::Distribution;

/// An outlier is this many standard deviations from the median, and a tenth of it at least.
const OUTLIER_DEVIATIONS: f64 = 3.0;
/// The standard deviation of a normal distribution, in its median absolute deviations.
const DEVIATION_PER_MAD: f64 = 1.4826;

/// One step, with the work that any thread of its process launched during it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The rank.
    pub rank: u64,
    /// The range's name.
    pub name: Text,
    /// When it began, on the profiler's clock.
    pub start_ns: i64,
    /// How long it took on the host.
    pub host_ns: u64,
    /// How many kernels it launched.
    pub kernels: u64,
    /// The sum of their durations.
    pub kernel_ns: u64,
    /// The time of its work, summed over the GPUs.
    #[serde(flatten)]
    pub split: Split,
    /// Whether its time on the host, or in compute, is far from the median of the steps like it.
    pub outlier: bool,
    /// Whether the step counts in another recording, and this is only some more of its work.
    #[serde(skip)]
    is_part: bool,
}

/// The steps whose names differ only in their digits.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StepMedian {
    /// Their name, with `N` for each number.
    pub name: String,
    /// How many there are, in all ranks.
    pub steps: u64,
    /// The median of their times on the host.
    pub host_ns: u64,
    /// The median of their times in kernels.
    pub kernel_ns: u64,
}

pub(super) fn rows(execution: &Execution, rank: u64, steps: &Steps<'_>) -> Vec<Step> {
    let row = |(step, owned): (&HostRegion, Vec<usize>)| {
        let work = owned.iter().map(|position| &execution.work[*position]).collect_vec();
        let kernels = work.iter().filter(|piece| piece.is_kernel());
        let by_gpu = work.chunk_by(|a, b| a.gpu == b.gpu).filter(|pieces| pieces[0].gpu.is_some());
        Step {
            rank,
            name: execution.name(step.name).clone(),
            start_ns: step.start,
            host_ns: step.duration(),
            kernels: kernels.clone().count() as u64,
            kernel_ns: kernels.map(|piece| piece.duration()).fold(0, u64::saturating_add),
            split: by_gpu
                .map(|pieces| Split::of(pieces.iter().copied()))
                .fold(Split::default(), Split::plus),
            outlier: false,
            is_part: !step.is_counted(),
        }
    };
    steps.with_work().map(row).collect()
}

pub(super) fn without_numbers(name: &str) -> String {
    let characters = name.chars().dedup_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    characters.map(|c| if c.is_ascii_digit() { 'N' } else { c }).collect()
}

/// Sorts the steps of all ranks, and joins those whose work is in several recordings.
pub(super) fn join_parts(steps: &mut Vec<Step>) {
    steps.sort_by_key(|step| (step.rank, step.start_ns, Reverse(step.host_ns), step.is_part));
    steps.dedup_by(|part, step| {
        let is_same = part.is_part
            && (part.rank, part.start_ns, &part.name) == (step.rank, step.start_ns, &step.name);
        if is_same {
            step.kernels += part.kernels;
            step.kernel_ns = step.kernel_ns.saturating_add(part.kernel_ns);
            step.split = step.split.plus(part.split);
        }
        is_same
    });
}

/// Marks the outliers, and returns the medians.
pub(super) fn finish(steps: &mut [Step]) -> Vec<StepMedian> {
    let mut groups = BTreeMap::<String, Vec<&mut Step>>::new();
    for step in steps {
        groups.entry(without_numbers(&step.name)).or_default().push(step);
    }
    let mut medians = Vec::new();
    for (name, mut group) in groups {
        // The time in all kernels would also have the waiting for other ranks.
        mark_outliers(&mut group, |step| step.host_ns);
        mark_outliers(&mut group, |step| step.split.compute_ns);
        let (host_ns, kernel_ns) =
            (median(&group, |step| step.host_ns), median(&group, |step| step.kernel_ns));
        medians.push(StepMedian { name, steps: group.len() as u64, host_ns, kernel_ns });
    }
    medians
}

fn median(steps: &[&mut Step], time: impl Fn(&Step) -> u64) -> u64 {
    let times: Distribution = steps.iter().map(|step| time(step).cast_signed()).collect();
    times.median().unwrap_or(0).cast_unsigned()
}

fn mark_outliers(steps: &mut [&mut Step], time: fn(&Step) -> u64) {
    let usual = median(steps, time);
    let deviation = DEVIATION_PER_MAD * median(steps, |step| time(step).abs_diff(usual)) as f64;
    let limit = (OUTLIER_DEVIATIONS * deviation).max(usual as f64 / 10.0);
    for step in steps {
        step.outlier |= time(step).abs_diff(usual) as f64 > limit;
    }
}
