//! Gives each piece of work an arrow of its own from its launch. Perfetto would draw all that share
//! an id, such as the kernels of a graph, as one chain.

use rocpd_model::Partition;

use crate::Result;
use crate::recording::Recording;
use crate::recording::launches::Launches;

pub(super) struct Flows<'a> {
    partition: Partition<'a>,
    /// This keeps the flows of different partitions apart.
    mask: u64,
    /// The work that has its arrow so far.
    placed: Launches,
    /// All work. It is read when a kind first needs it that could have launched some.
    all: Option<Launches>,
}

/// Some arrows of one launch, numbered from `first` to before `end`.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrows {
    launch: u64,
    first: u64,
    end: u64,
}

impl Arrows {
    pub fn ids(self) -> impl Iterator<Item = u64> {
        // An odd multiplier spreads the numbers over all bits, away from other launches' ids.
        (self.first..self.end)
            .map(move |number| self.launch ^ number.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

impl<'a> Flows<'a> {
    pub fn new(recording: &Recording<'a>) -> Self {
        let mask =
            recording.origin.fingerprint.digest() ^ (recording.origin.recording as u64) << 48;
        Self { partition: recording.partition, mask, placed: Launches::default(), all: None }
    }

    #[inline]
    pub fn of_work(&mut self, stack_id: u64) -> Arrows {
        let first = self.placed.insert(stack_id);
        Arrows { launch: stack_id ^ self.mask, first, end: first + 1 }
    }

    pub fn of_call(&mut self, stack_id: u64) -> Result<Arrows> {
        let all = match &mut self.all {
            Some(all) => all,
            none => none.insert(Launches::of(self.partition)?),
        };
        Ok(Arrows { launch: stack_id ^ self.mask, first: 0, end: all.pieces_of(stack_id) })
    }
}
