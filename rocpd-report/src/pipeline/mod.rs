//! Spreads work over the cores, and keeps its order.

mod batches;
mod items;

pub(crate) use batches::map_in_order;
pub(crate) use items::{STEPS_PER_ITEM, map_items};

/// Each holds a few batches in memory.
const MAX_THREADS: usize = 8;

pub(crate) fn threads() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS)
}
