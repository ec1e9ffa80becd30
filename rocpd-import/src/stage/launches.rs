//! The details of GPU work that a trace gives only on the call that launched it.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::placement::LaunchKey;

/// No GPU allows more work-items in a workgroup.
const MAX_WORKGROUP_SIZE: u64 = 1024;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Sizes {
    pub workgroup: [u64; 3],
    pub grid: [u64; 3],
    /// If not, the grid counts workgroups.
    pub is_in_work_items: bool,
}

impl Sizes {
    /// The workgroup and the grid, both in work-items.
    pub fn in_work_items(self) -> ([u64; 3], [u64; 3]) {
        let Self { workgroup, grid, is_in_work_items } = self;
        // One exporter gives the workgroup as the grid, and all work-items as the workgroup.
        if workgroup.into_iter().fold(1, u64::saturating_mul) > MAX_WORKGROUP_SIZE {
            (grid, workgroup)
        } else if is_in_work_items {
            (workgroup, grid)
        } else {
            (workgroup, [0, 1, 2].map(|axis| workgroup[axis].saturating_mul(grid[axis])))
        }
    }
}

/// Whether a call takes its grid in work-items, where most take workgroups.
pub(crate) fn counts_work_items(call: &str) -> bool {
    ["hipExtModuleLaunchKernel", "hipHccModuleLaunchKernel"].contains(&call)
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Launch {
    /// `None` for the main thread.
    pub thread: Option<i64>,
    pub sizes: Option<Sizes>,
    pub counts_work_items: bool,
    pub lds: Option<u32>,
    pub bytes: Option<u64>,
}

/// Consecutive correlations whose launches are alike.
#[derive(Clone, Copy)]
struct Run {
    first: u64,
    last: u64,
    /// Among the distinct launches.
    place: usize,
}

/// Most launches are equal, so each distinct one is stored once, and runs of them share an entry.
#[derive(Default)]
pub(super) struct Launches {
    runs: Vec<Run>,
    distinct: Vec<Launch>,
    places: HashMap<Launch, usize>,
}

impl Launches {
    pub fn insert(&mut self, correlation: u64, launch: Launch) {
        if correlation == 0 || launch == Launch::default() {
            return;
        }
        let place = self.place_of(launch);
        match self.runs.last_mut() {
            Some(run) if run.place == place && run.last == correlation - 1 => {
                run.last = correlation
            }
            _ => self.runs.push(Run { first: correlation, last: correlation, place }),
        }
    }

    fn place_of(&mut self, launch: Launch) -> usize {
        *self.places.entry(launch).or_insert_with(|| {
            self.distinct.push(launch);
            self.distinct.len() - 1
        })
    }

    /// Puts some groups' launches together, and in the order that [`Self::get`] needs.
    pub fn sorted(groups: impl Iterator<Item = Self>) -> Self {
        let mut all = groups.reduce(Self::merge).unwrap_or_default();
        all.runs.sort_unstable_by_key(|run| (run.first, run.place));
        // A correlation that is repeated stays with the run that began first.
        let mut taken = 0;
        all.runs.retain_mut(|run| {
            let is_new = run.last > taken;
            if is_new {
                (run.first, taken) = (run.first.max(taken + 1), run.last);
            }
            is_new
        });
        all
    }

    fn merge(mut self, other: Self) -> Self {
        for run in other.runs {
            let place = self.place_of(other.distinct[run.place]);
            self.runs.push(Run { place, ..run });
        }
        self
    }

    /// Where a piece of work is among its thread's launches.
    pub fn key(&self, thread: Option<i64>, correlation: u64) -> LaunchKey {
        (thread.or(self.get(correlation).thread), correlation)
    }

    pub fn get(&self, correlation: u64) -> Launch {
        let run = self.runs.get(self.runs.partition_point(|run| run.last < correlation));
        run.filter(|run| run.first <= correlation)
            .map_or_else(Launch::default, |run| self.distinct[run.place])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_keep_their_gaps_and_survive_repeats_in_any_order() {
        let group = |calls: &[(u64, i64)]| {
            let mut launches = Launches::default();
            for &(correlation, thread) in calls {
                launches.insert(correlation, Launch { thread: Some(thread), ..Launch::default() });
            }
            launches
        };
        let groups = [
            group(&[(7, 2), (1, 1), (2, 1), (3, 1), (5, 1)]),
            group(&[(2, 1), (6, 3), (7, 3), (8, 3)]),
        ];
        let all = Launches::sorted(groups.into_iter());
        let threads: Vec<i64> =
            (0..10).map(|correlation| all.get(correlation).thread.unwrap_or(0)).collect();
        assert_eq!((threads, all.runs.len()), (vec![0, 1, 1, 1, 0, 1, 3, 3, 3, 0], 3));
    }
}
