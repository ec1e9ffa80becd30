//! Links GPU work to the region that launched it. The two have the same `stack_id`.

use foldhash::HashMap;
use rocpd_model::records::{Event, KernelDispatch, MemoryCopy, Region};
use rocpd_model::{Description, Field, Handle, Kind, Partition, Result, Subset};

use super::categories::Role;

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
    count: usize,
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
        Ok(launches.numbered())
    }

    /// Assigns the positions, once all ids have been inserted.
    pub fn numbered(mut self) -> Self {
        for word in self.words.values_mut() {
            word.first_position = self.count;
            self.count += word.bits.count_ones() as usize;
        }
        self
    }

    /// Adds a piece of work, and returns how many its launch had before.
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
    #[inline]
    fn position(&self, id: u64) -> Option<usize> {
        let (word, bit) = (self.words.get(&(id / 64))?, 1 << (id % 64));
        (word.bits & bit != 0)
            .then(|| word.first_position + (word.bits & (bit - 1)).count_ones() as usize)
    }
}

/// A value for the launch of each piece of work.
///
/// Several regions can have the work's `stack_id`. The launch is the first call among them. Without
/// a trace of calls, it is the first of any kind, such as the range around the launch.
pub(crate) struct Links<T> {
    launches: Launches,
    /// Each with whether its region is a call.
    values: Vec<Option<(T, bool)>>,
    linked: usize,
    linked_to_calls: usize,
}

impl<T: Copy> Links<T> {
    pub fn new(launches: Launches) -> Self {
        Self { values: vec![None; launches.count], launches, linked: 0, linked_to_calls: 0 }
    }

    /// Offers a region, and returns whether it is now the launch. Offer them in order of time.
    #[inline]
    pub fn offer(&mut self, stack_id: u64, role: Role, value: impl FnOnce() -> T) -> bool {
        let Some(position) = self.launches.position(stack_id) else { return false };
        let is_call = role == Role::Call;
        match self.values[position] {
            Some((_, is_known_call)) if is_known_call || !is_call => return false,
            known => self.linked += usize::from(known.is_none()),
        }
        self.linked_to_calls += usize::from(is_call);
        self.values[position] = Some((value(), is_call));
        true
    }

    #[inline]
    pub fn get(&self, stack_id: u64) -> Option<T> {
        Some(self.values[self.launches.position(stack_id)?]?.0)
    }

    pub fn get_mut(&mut self, stack_id: u64) -> Option<&mut T> {
        Some(&mut self.values[self.launches.position(stack_id)?].as_mut()?.0)
    }

    /// Whether some work has this id, and no launch so far.
    pub fn lacks(&self, stack_id: u64) -> bool {
        self.launches.position(stack_id).is_some_and(|position| self.values[position].is_none())
    }

    /// How many launches have not been found.
    pub fn missing(&self) -> usize {
        self.values.len() - self.linked
    }

    /// Whether no further region could change a link.
    pub fn is_final(&self) -> bool {
        self.linked_to_calls == self.values.len()
    }

    pub fn into_launches(self) -> Launches {
        self.launches
    }
}

/// The ids of the regions of `whole` that are, or lie around, a launch in `searched`: those of the
/// same thread, and the ranges of the same process.
pub(crate) fn with_enclosing_regions(
    searched: Partition<'_>,
    whole: Partition<'_>,
    is_launch: impl Fn(u64) -> bool,
) -> Result<Vec<i64>> {
    let place =
        || (Region::PROCESS, Region::THREAD, Region::START.optional(), Region::END.optional());
    let mut by_thread = HashMap::<_, Vec<(i64, i64)>>::default();
    let mut by_process = HashMap::<_, Vec<i64>>::default();
    let (mut first, mut last) = (i64::MAX, i64::MIN);
    for row in searched.scan((Region::EVENT.then(Event::STACK_ID), place()))? {
        if let (Some(stack_id), (process, thread, Some(start), Some(end))) = row?
            && is_launch(stack_id)
        {
            // Handles of different partitions are never equal, but these ids are the system's own.
            let (process, thread) = (process.map(Handle::id), thread.map(Handle::id));
            by_thread.entry((process, thread)).or_default().push((start, end));
            by_process.entry(process).or_default().push(start);
            (first, last) = (first.min(start), last.max(end));
        }
    }
    let mut ids = Vec::new();
    if by_thread.is_empty() {
        return Ok(ids);
    }
    by_thread.values_mut().for_each(|spans| spans.sort_unstable());
    by_process.values_mut().for_each(|starts| starts.sort_unstable());

    let mut nearby = Subset::default();
    nearby.keep_window(first.saturating_sub(1)..last.saturating_add(1));
    let fields = (Field::<Region, _>::handle(), Region::EVENT.then(Event::CATEGORY), place());
    for row in whole.within(&nearby).scan(fields)? {
        let (handle, category, (process, thread, Some(start), Some(end))) = row? else { continue };
        let (process, thread) = (process.map(Handle::id), thread.map(Handle::id));
        let role = Role::of(&category.unwrap_or_default());
        let is_around_own = by_thread.get(&(process, thread)).is_some_and(|spans| {
            let (before, after) = spans.split_at(spans.partition_point(|span| span.0 < start));
            // A call can be stamped just before the operator that made it.
            let began_early =
                |span: &(i64, i64)| role == Role::Operator && start < span.1 && span.1 < end;
            after.first().is_some_and(|span| span.0 <= end)
                || before.last().is_some_and(began_early)
        });
        let is_around_any = role == Role::Range
            && by_process.get(&process).is_some_and(|starts| {
                starts
                    .get(starts.partition_point(|time| *time < start))
                    .is_some_and(|time| *time <= end)
            });
        if is_around_own || is_around_any {
            ids.push(handle.id());
        }
    }
    Ok(ids)
}
