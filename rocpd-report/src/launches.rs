//! What ties a call to the work that it launched.

use foldhash::HashMap;
use rocpd_model::records::{Event, KernelDispatch, MemoryCopy};
use rocpd_model::{Description, Kind, Partition, Result};

/// Whether a kind's records are the GPU's work.
pub(crate) fn is_work(kind: &Description) -> bool {
    [KernelDispatch::DESCRIPTION, MemoryCopy::DESCRIPTION].contains(&kind)
}

/// The `stack_id`s of the GPU's work, which are also those of the calls that launched it. They
/// are dense, so each takes little more than a bit.
#[derive(Default)]
pub(crate) struct Launches {
    words: HashMap<u64, Word>,
    /// How many pieces of work an id has beyond its first, as that of a graph does.
    further: HashMap<u64, u64>,
    pub count: usize,
}

/// Which of 64 ids in a row are launches.
#[derive(Default)]
struct Word {
    bits: u64,
    first_position: usize,
}

impl Launches {
    pub fn of(partition: Partition<'_>) -> Result<Self> {
        let mut launches = Self::default();
        let dispatches = partition.scan(KernelDispatch::EVENT.then(Event::STACK_ID))?;
        for id in dispatches.chain(partition.scan(MemoryCopy::EVENT.then(Event::STACK_ID))?) {
            if let Some(id @ 1..) = id? {
                launches.insert(id);
            }
        }
        for word in launches.words.values_mut() {
            word.first_position = launches.count;
            launches.count += word.bits.count_ones() as usize;
        }
        Ok(launches)
    }

    /// Adds a piece of work, and gives how many its launch had before. Only [`Self::of`] gives positions.
    #[inline]
    pub fn insert(&mut self, id: u64) -> u64 {
        let (word, bit) = (self.words.entry(id / 64).or_default(), 1 << (id % 64));
        if word.bits & bit == 0 {
            word.bits |= bit;
            return 0;
        }
        *self.further.entry(id).and_modify(|count| *count += 1).or_insert(1)
    }

    /// How much work has the id.
    pub fn pieces_of(&self, id: u64) -> u64 {
        self.position(id).map_or(0, |_| 1 + self.further.get(&id).unwrap_or(&0))
    }

    /// A number below `count` that is this launch's own, or `None` if the id launched nothing.
    pub fn position(&self, id: u64) -> Option<usize> {
        let (word, bit) = (self.words.get(&(id / 64))?, 1 << (id % 64));
        (word.bits & bit != 0)
            .then(|| word.first_position + (word.bits & (bit - 1)).count_ones() as usize)
    }
}
