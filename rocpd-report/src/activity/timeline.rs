//! Follows one thread through its regions, and gives each instant to the one that started last.

use rocpd_model::Text;

use super::gather::Gathered;
use super::tree::{Metrics, NodeId, Role};

/// Regions that are open beyond this depth become siblings.
const DEEPEST_PATH: usize = 256;

struct Open {
    name: Text,
    role: Role,
    end: i64,
    node: NodeId,
    /// The earliest end of this region and of those that started before it.
    soonest_end: i64,
}

pub(super) struct Timeline {
    /// In the order of their starts.
    open: Vec<Open>,
    now: i64,
}

impl Default for Timeline {
    fn default() -> Self {
        Self { open: Vec::new(), now: i64::MIN }
    }
}

impl Timeline {
    pub fn now(&self) -> i64 {
        self.now
    }

    /// The path as it stands.
    pub fn node(&self) -> Option<NodeId> {
        self.open.last().map(|open| open.node)
    }

    /// Opens a region now.
    pub fn open(&mut self, name: Text, role: Role, end: i64, gathered: &mut Gathered) {
        let parent =
            self.open[..self.open.len().min(DEEPEST_PATH - 1)].last().map(|open| open.node);
        let node = gathered.tree.child(parent, &name, role);
        let soonest_end = self.open.last().map_or(end, |outer| outer.soonest_end.min(end));
        self.open.push(Open { name, role, end, node, soonest_end });
        self.spend_until(self.now, gathered);
    }

    fn spend_until(&mut self, time: i64, gathered: &mut Gathered) {
        if let Some(node) = self.node() {
            gathered.add(
                node,
                &Metrics { host_ns: Some(time.abs_diff(self.now).into()), ..Metrics::default() },
            );
        }
        self.now = time;
    }

    /// Moves on to `time`, and closes the regions that end by then.
    pub fn advance(&mut self, time: i64, gathered: &mut Gathered) {
        // In a damaged file, times that are not whole numbers can sort out of order.
        let time = time.max(self.now);
        while let Some(end) =
            self.open.last().map(|open| open.soonest_end).filter(|end| *end <= time)
        {
            self.spend_until(end, gathered);
            let first_closed = self.open.partition_point(|open| open.soonest_end > end);
            // A region that outlives an earlier one goes on under a path without it.
            let survivors: Vec<Open> =
                self.open.drain(first_closed..).filter(|open| open.end > end).collect();
            survivors.into_iter().for_each(|it| self.open(it.name, it.role, it.end, gathered));
        }
        self.spend_until(time, gathered);
    }
}
