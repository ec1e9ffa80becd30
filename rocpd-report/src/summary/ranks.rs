//! Compares the processes of a job.

use foldhash::HashMap;
use rocpd_model::Text;

use super::statistics::Durations;
use super::tally::Groups;
use super::{RankTime, Spread, Summary};
use crate::inputs::{Origin, ranks};

#[derive(Default)]
pub(super) struct Ranks {
    /// Each process that ran a kernel, with its time in all of them.
    processes: Vec<(Origin, u128)>,
    /// The processes' totals, and the first process that had the largest.
    kernels: HashMap<Text, (Durations, usize)>,
}

impl Ranks {
    pub fn add(&mut self, origin: Origin, kernels: &Groups) {
        for ((name, _), own) in kernels {
            let (totals, slowest) = self.kernels.entry(name.clone()).or_default();
            let total = u64::try_from(own.total).unwrap_or(u64::MAX);
            if totals.calls == 0 || total > totals.max {
                *slowest = self.processes.len();
            }
            totals.add(total);
        }
        if !kernels.is_empty() {
            self.processes.push((origin, kernels.values().map(|own| own.total).sum()));
        }
    }

    pub fn add_to(self, summary: &mut Summary) {
        let recorded: Vec<_> = self.processes.iter().map(|(origin, _)| origin.rank).collect();
        let time =
            |((Origin { host, pid, .. }, total_ns), rank)| RankTime { rank, host, pid, total_ns };
        let mut processes: Vec<RankTime> =
            self.processes.into_iter().zip(ranks(&recorded)).map(time).collect();
        for row in &mut summary.kernels {
            let (totals, slowest) = self.kernels[&row.name];
            row.slowest =
                Some(RankTime { total_ns: totals.max.into(), ..processes[slowest].clone() });
            let (min_ns, mean_ns, max_ns, stddev_ns) =
                (totals.min, totals.mean(), totals.max, totals.deviation());
            row.spread = Some(Spread { ranks: totals.calls, min_ns, mean_ns, max_ns, stddev_ns });
        }
        processes.sort_by_key(|process| std::cmp::Reverse(process.total_ns));
        summary.ranks = Some(processes);
    }
}
