//! What only a call says of the work that it launched.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

/// No GPU allows more work-items in a workgroup.
const LARGEST_WORKGROUP: u64 = 1024;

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
        if workgroup.into_iter().fold(1, u64::saturating_mul) > LARGEST_WORKGROUP {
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

/// Most launches are alike, so each takes only a number.
#[derive(Default)]
pub(super) struct Launches {
    by_correlation: HashMap<u64, usize>,
    distinct: Vec<Launch>,
    places: HashMap<Launch, usize>,
}

impl Launches {
    pub fn insert(&mut self, correlation: u64, launch: Launch) {
        if correlation == 0 || launch == Launch::default() {
            return;
        }
        let place = *self.places.entry(launch).or_insert_with(|| {
            self.distinct.push(launch);
            self.distinct.len() - 1
        });
        self.by_correlation.insert(correlation, place);
    }

    pub fn get(&self, correlation: u64) -> Launch {
        self.by_correlation.get(&correlation).map_or_else(Launch::default, |it| self.distinct[*it])
    }

    pub fn merge(&mut self, mut other: Self) {
        if other.by_correlation.len() > self.by_correlation.len() {
            std::mem::swap(self, &mut other);
        }
        for (correlation, place) in other.by_correlation {
            self.insert(correlation, other.distinct[place]);
        }
    }
}
