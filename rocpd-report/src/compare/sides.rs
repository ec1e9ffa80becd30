//! Puts together the runs on one side of a comparison.

use foldhash::HashMap;
use itertools::Itertools;
use rocpd_model::Text;

use super::{Measure, Run};
use crate::analyze::{Section, WorkRow};
use crate::document::text;
use crate::statistics::Distribution;

/// The work of one name in all runs of a side.
#[derive(Default)]
pub(super) struct Entry {
    pub measure: Measure,
    calls: u64,
    /// Those of the runs.
    medians: Distribution,
}

#[derive(Default)]
pub(super) struct Side {
    pub total: Measure,
    pub kernels: HashMap<Text, Entry>,
    pub copies: HashMap<Text, Entry>,
    pub ops: HashMap<Text, Entry>,
    pub step_ns: Option<f64>,
    /// Those of a mean run.
    steps: usize,
    ranks: usize,
    has_waiting: bool,
    /// Whether it has collectives that could not be matched.
    may_hide_waiting: bool,
    dropped_records: u64,
}

fn as_duration(nanoseconds: u128) -> u64 {
    nanoseconds.try_into().unwrap_or(u64::MAX)
}

impl Entry {
    fn add(&mut self, time: u128, calls: u64, median: u64) {
        self.measure.by_run.add(as_duration(time));
        self.calls += calls;
        self.medians.add(median.cast_signed());
    }

    fn add_work(&mut self, row: &WorkRow, time: u128) {
        self.add(time, row.calls, row.median_ns);
        self.measure.by_call.merge(&row.by_call);
        self.measure.by_step.merge(&row.by_step);
    }

    pub fn calls(&self) -> u64 {
        (self.calls as f64 / self.measure.by_run.calls as f64).round() as u64
    }

    pub fn median_ns(&self) -> Option<u64> {
        self.medians.median().map(i64::cast_unsigned)
    }
}

impl Side {
    pub fn of(runs: &[Run]) -> Self {
        let mut side = Self::default();
        for Run(run) in runs {
            let mut total = 0;
            for row in &run.kernels {
                let time =
                    row.total_ns.saturating_sub(run.waiting.get(&row.name).copied().unwrap_or(0));
                side.kernels.entry(row.name.clone()).or_default().add_work(row, time);
                total += time;
            }
            for row in &run.copies {
                side.copies.entry(row.name.clone()).or_default().add_work(row, row.total_ns);
                total += row.total_ns;
            }
            for op in run.ops.iter().filter(|_| !run.missing.contains_key(&Section::Ops)) {
                side.ops.entry(op.name.clone()).or_default().add(op.gpu_ns, op.calls, op.median_ns);
            }
            side.total.by_run.add(as_duration(total));
            side.ranks = side.ranks.max(run.gpus.iter().map(|gpu| gpu.rank).dedup().count());
            side.has_waiting |= run.waiting.values().any(|time| *time > 0);
            side.may_hide_waiting |=
                run.ranks.is_empty() && run.gpus.iter().any(|gpu| gpu.split.communication_ns > 0);
            side.dropped_records = side.dropped_records.saturating_add(run.dropped_records);
        }
        for entry in [&mut side.kernels, &mut side.copies, &mut side.ops]
            .into_iter()
            .flat_map(|entries| entries.values_mut())
        {
            entry.measure.by_run.fill_to(runs.len() as u64);
        }
        let steps: Distribution = runs
            .iter()
            .flat_map(|run| &run.0.steps)
            .map(|step| step.host_ns.cast_signed())
            .collect();
        side.step_ns = steps.median().map(|median| median as f64);
        side.steps = steps.count() as usize / runs.len();
        side
    }

    pub fn notes_beside(&self, after: &Self) -> Vec<String> {
        let mut notes = Vec::new();
        for (things, old, new) in
            [("steps", self.steps, after.steps), ("ranks", self.ranks, after.ranks)]
        {
            if old != new && old.min(new) > 0 {
                notes.push(format!("There are {old} {things} before and {new} after, so the totals are not of the same work."));
            }
        }
        if self.has_waiting || after.has_waiting {
            notes.push(
                "The waiting inside collectives is left out of the total and the kernels."
                    .to_owned(),
            );
        }
        if self.may_hide_waiting || after.may_hide_waiting {
            notes.push(
                "Collectives that could not be matched over ranks count with their waiting."
                    .to_owned(),
            );
        }
        notes.extend(text::dropped(self.dropped_records.saturating_add(after.dropped_records)));
        notes
    }
}
