//! Follows one thread through its regions, and gives each instant to the one that started last.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rocpd_model::Text;

use super::gather::Gathered;
use super::tree::{Metrics, NodeId, Role};

/// Regions that are open beyond this depth become siblings.
const MAX_PATH_DEPTH: usize = 256;
/// In a tree of this many nodes, a path grows by only a few regions at a time. Where many regions
/// cross, each that ends would otherwise add a whole new path.
const LARGE_TREE: usize = 50_000;
const FEW_REGIONS: usize = 8;

pub(super) struct OpenRegion {
    pub name: Text,
    pub role: Role,
    /// If not, it is out of scope, and is only part of the paths of other regions and of work.
    pub counts_time: bool,
}

pub(super) struct Timeline {
    /// The open regions, numbered in the order of their starts, and when each ends.
    open: BTreeMap<u64, OpenRegion>,
    ends: BinaryHeap<Reverse<(i64, u64)>>,
    opened: u64,
    /// The nodes of the first open regions, and that of the last.
    path: Vec<(u64, NodeId)>,
    node: Option<NodeId>,
    /// The node of another thread that the path hangs from.
    root: Option<NodeId>,
    now: i64,
}

fn spend(node: NodeId, nanoseconds: u64, gathered: &mut Gathered) {
    gathered.add(node, &Metrics { host_ns: Some(nanoseconds.into()), ..Metrics::default() });
}

impl Timeline {
    pub fn new() -> Self {
        Self {
            open: BTreeMap::new(),
            ends: BinaryHeap::new(),
            opened: 0,
            path: Vec::new(),
            node: None,
            root: None,
            now: i64::MIN,
        }
    }

    pub fn now(&self) -> i64 {
        self.now
    }

    /// The path as it stands.
    pub fn node(&self) -> Option<NodeId> {
        self.node
    }

    /// Says what the next region belongs to, if none is open on this thread.
    pub fn set_root(&mut self, root: Option<NodeId>) {
        if self.open.is_empty() {
            self.root = root;
        }
    }

    /// Opens a region now.
    pub fn open(&mut self, region: OpenRegion, end: i64, gathered: &mut Gathered) {
        self.opened += 1;
        self.open.insert(self.opened, region);
        self.ends.push(Reverse((end, self.opened)));
        self.complete_path(gathered);
    }

    /// A region that outlives an earlier one goes on under a path without it. Only the regions on
    /// the path get nodes, so the work does not grow with those that are open beyond it.
    fn complete_path(&mut self, gathered: &mut Gathered) {
        let (root, mut room) = (self.root, MAX_PATH_DEPTH - 1 - self.path.len());
        if gathered.tree.nodes.len() >= LARGE_TREE {
            room = room.min(FEW_REGIONS);
        }
        let mut child = |path: &[(u64, NodeId)], OpenRegion { name, role, .. }: &OpenRegion| {
            let node =
                gathered.tree.child(path.last().map(|(_, node)| *node).or(root), name, *role);
            spend(node, 0, gathered);
            node
        };
        let first_missing = self.path.last().map_or(0, |(number, _)| number + 1);
        for (number, region) in self.open.range(first_missing..).take(room) {
            self.path.push((*number, child(&self.path, region)));
        }
        self.node = match self.open.last_key_value() {
            Some((_, region)) if self.open.len() > self.path.len() => {
                Some(child(&self.path, region))
            }
            _ => self.path.last().map(|(_, node)| *node),
        };
    }

    fn spend_until(&mut self, time: i64, gathered: &mut Gathered) {
        let counts_time = self.open.last_key_value().is_some_and(|(_, region)| region.counts_time);
        if let Some(node) = self.node.filter(|_| counts_time) {
            spend(node, time.abs_diff(self.now), gathered);
        }
        self.now = time;
    }

    /// Moves on to `time`, and closes the regions that end by then.
    pub fn advance(&mut self, time: i64, gathered: &mut Gathered) {
        // In a damaged file, times that are not whole numbers can sort out of order.
        let time = time.max(self.now);
        while let Some(&Reverse((end, number))) = self.ends.peek().filter(|next| next.0.0 <= time) {
            self.spend_until(end, gathered);
            self.ends.pop();
            self.open.remove(&number);
            self.path.truncate(self.path.partition_point(|(own, _)| *own < number));
            if self.ends.peek().is_none_or(|next| next.0.0 > end) {
                self.complete_path(gathered);
            }
        }
        self.spend_until(time, gathered);
    }
}
