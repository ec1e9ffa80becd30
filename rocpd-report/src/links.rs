//! What ties records together: launches to their work, and counter values to their dispatches.

use std::iter::Peekable;

use foldhash::HashMap;
use rocpd_model::records::{Event, KernelDispatch, MemoryCopy, Pmc, PmcEvent};
use rocpd_model::{Field, Handle, Kind, Partition, Result, Rows, Selection, Text};

use crate::things::Things;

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

/// The rows that belong to each `K`, read beside a scan of all `K` in the same order.
pub(crate) struct Attached<'r, K, T>(Option<Peekable<Keyed<'r, K, T>>>);

type Keyed<'r, K, T> = Rows<'r, (Handle<K>, T)>;

impl<'r, K: Kind, T> Attached<'r, K, T> {
    /// `fields` are of an `M`. A partition without any is not searched.
    pub fn new<M: Kind>(
        partition: Partition<'r>,
        fields: impl Selection<K, Row = T>,
        order: impl Selection<K>,
    ) -> Result<Self> {
        let scan =
            || partition.scan_sorted((Field::handle(), fields), order).map(Iterator::peekable);
        Ok(Self((partition.count::<M>()? > 0).then(scan).transpose()?))
    }

    pub fn take(&mut self, record: Handle<K>) -> impl Iterator<Item = Result<T>> {
        let is_own =
            move |row: &Result<(Handle<K>, T)>| row.as_ref().map_or(true, |row| row.0 == record);
        std::iter::from_fn(move || Some(self.0.as_mut()?.next_if(is_own)?.map(|row| row.1)))
    }
}

/// The counters of each dispatch.
pub(crate) struct Counters<'r> {
    values: Attached<'r, KernelDispatch, (Option<Handle<Pmc>>, Option<f64>)>,
    /// How many values have been read.
    pub count: u64,
}

impl<'r> Counters<'r> {
    pub fn new(partition: Partition<'r>, order: impl Selection<KernelDispatch>) -> Result<Self> {
        let fields = (
            KernelDispatch::EVENT.each(PmcEvent::PMC),
            KernelDispatch::EVENT.each(PmcEvent::VALUE),
        );
        Ok(Self { values: Attached::new::<PmcEvent>(partition, fields, order)?, count: 0 })
    }

    /// The next dispatch's counters by name, each summed over its hardware instances.
    pub fn take(
        &mut self,
        dispatch: Handle<KernelDispatch>,
        things: &Things<'_>,
    ) -> Result<Vec<(Text, f64)>> {
        let mut sums: Vec<(Text, f64)> = Vec::new();
        for row in self.values.take(dispatch) {
            let (counter @ Some(_), Some(value)) = row? else { continue };
            let name = things.counter_name(counter)?;
            self.count += 1;
            match sums.iter_mut().rev().find(|(known, _)| *known == name) {
                Some((_, sum)) => *sum += value,
                None => sums.push((name, value)),
            }
        }
        Ok(sums)
    }
}
