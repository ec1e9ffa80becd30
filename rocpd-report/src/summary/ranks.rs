//! Compares the processes of a job.

use foldhash::HashMap;
use rocpd_model::Text;

use super::tally::Groups;
use super::{RankTime, Spread, Summary};
use crate::inputs::Origin;
use crate::statistics::Durations;

/// Each rank that ran a kernel, with its time in each, in the order of the inputs.
#[derive(Default)]
pub(super) struct Ranks {
    ranks: Vec<(RankTime, HashMap<Text, u128>)>,
    positions: HashMap<u64, usize>,
}

impl Ranks {
    pub fn add(&mut self, Origin { rank, host, pid, .. }: Origin, kernels: &Groups) {
        if kernels.is_empty() {
            return;
        }
        let position = *self.positions.entry(rank).or_insert_with(|| {
            self.ranks.push((RankTime { rank, host, pid, total_ns: 0 }, HashMap::default()));
            self.ranks.len() - 1
        });
        let (time, totals) = &mut self.ranks[position];
        for ((name, _), own) in kernels {
            time.total_ns += own.total;
            *totals.entry(name.clone()).or_default() += own.total;
        }
    }

    pub fn add_to(self, summary: &mut Summary) {
        // The ranks' totals, and the first rank that had the largest.
        let mut kernels = HashMap::<&Text, (Durations, usize)>::default();
        for (position, (_, own)) in self.ranks.iter().enumerate() {
            for (name, total) in own {
                let ((totals, slowest), total) =
                    (kernels.entry(name).or_default(), u64::try_from(*total).unwrap_or(u64::MAX));
                if totals.calls == 0 || total > totals.max {
                    *slowest = position;
                }
                totals.add(total);
            }
        }
        for row in &mut summary.kernels {
            let (totals, slowest) = kernels[&row.name];
            row.slowest =
                Some(RankTime { total_ns: totals.max.into(), ..self.ranks[slowest].0.clone() });
            let (min_ns, mean_ns, max_ns, stddev_ns) =
                (totals.min, totals.mean(), totals.max, totals.deviation());
            row.spread = Some(Spread { ranks: totals.calls, min_ns, mean_ns, max_ns, stddev_ns });
        }
        let mut ranks: Vec<RankTime> = self.ranks.into_iter().map(|(time, _)| time).collect();
        ranks.sort_by_key(|rank| std::cmp::Reverse(rank.total_ns));
        summary.ranks = Some(ranks);
    }
}
