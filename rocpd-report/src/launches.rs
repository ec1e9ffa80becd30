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
        let mut words = HashMap::<u64, Word>::default();
        let dispatches = partition.scan(KernelDispatch::EVENT.then(Event::STACK_ID))?;
        for id in dispatches.chain(partition.scan(MemoryCopy::EVENT.then(Event::STACK_ID))?) {
            if let Some(id @ 1..) = id? {
                words.entry(id / 64).or_default().bits |= 1 << (id % 64);
            }
        }
        let mut count = 0;
        for word in words.values_mut() {
            word.first_position = count;
            count += word.bits.count_ones() as usize;
        }
        Ok(Self { words, count })
    }

    /// A number below `count` that is this launch's own, or `None` if the id launched nothing.
    pub fn position(&self, id: u64) -> Option<usize> {
        let (word, bit) = (self.words.get(&(id / 64))?, 1 << (id % 64));
        (word.bits & bit != 0)
            .then(|| word.first_position + (word.bits & (bit - 1)).count_ones() as usize)
    }
}
