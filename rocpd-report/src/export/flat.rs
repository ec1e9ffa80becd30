//! Records of any kind in one shape, with their handles looked up.

use rocpd_model::records::*;
use rocpd_model::{Field, Handle, RecordKind, Text, Whole};

use crate::Result;
use crate::inputs::Visit;
use crate::markers::{Markers, message};
use crate::things::{Things, allocation_name};

/// Where a record happened.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub process: Option<Handle<Process>>,
    pub thread: Option<Handle<Thread>>,
    pub agent: Option<Handle<Agent>>,
    pub queue: Option<Handle<Queue>>,
    pub stream: Option<Handle<Stream>>,
}

pub(super) struct Flat<K> {
    pub handle: Handle<K>,
    pub record: K,
    pub name: Text,
    pub start: i64,
    pub end: i64,
    pub place: Place,
    pub pid: Option<i64>,
    pub tid: Option<i64>,
    pub event: Option<Handle<Event>>,
    pub category: Option<Text>,
    pub stack_id: Option<u64>,
    pub parent_stack_id: Option<u64>,
    pub details: Option<Text>,
}

/// A kind of record that has a time.
pub(super) trait Timed: RecordKind {
    const EVENT: Field<Self, Option<Handle<Event>>>;

    /// By start, and the longer first.
    fn by_time() -> (Field<Self, i64>, Field<Self, i64>);

    fn locate(&self) -> (i64, i64, Place);

    fn name(&self, things: &Things<'_>, details: &Option<Text>) -> Result<Text>;
}

macro_rules! timed {
    ($($kind:ident($start:ident $START:ident, $end:ident $END:ident; $($place:ident)*) |$it:pat_param, $things:pat_param, $details:pat_param| $name:expr;)*) => {$(
        impl Timed for $kind {
            const EVENT: Field<Self, Option<Handle<Event>>> = $kind::EVENT;

            fn by_time() -> (Field<Self, i64>, Field<Self, i64>) {
                ($kind::$START, $kind::$END.descending())
            }

            fn locate(&self) -> (i64, i64, Place) {
                let mut place = Place::default();
                $(place.$place = self.$place;)*
                (self.$start, self.$end, place)
            }

            fn name(&self, $things: &Things<'_>, $details: &Option<Text>) -> Result<Text> {
                let $it = self;
                Ok($name)
            }
        }
    )*};
}

timed! {
    Region(start START, end END; process thread agent queue stream) |it, _, _| it.name.clone();
    KernelDispatch(start START, end END; process thread agent queue stream) |it, things, _| things.kernel_name(it.kernel)?;
    MemoryCopy(start START, end END; process thread agent queue stream) |it, _, _| it.name.clone();
    MemoryAllocation(start START, end END; process thread agent queue stream) |it, _, _| allocation_name(it.r#type, it.level);
    HipEvent(start START, end END; process thread agent queue stream) |it, _, _| it.name.clone();
    GraphLaunch(start START, end END; process thread agent queue) |_, _, _| Text::new_static("GRAPH_LAUNCH");
    Sample(timestamp TIMESTAMP, timestamp TIMESTAMP; process thread agent queue stream) |it, _, details|
        message(details).or(it.name.clone()).unwrap_or_default();
}

/// One partition that is being exported.
pub(super) struct Source<'a> {
    pub visit: &'a Visit<'a>,
    pub things: Things<'a>,
    markers: Markers,
}

impl<'a> Source<'a> {
    pub fn new(visit: &'a Visit<'a>) -> Result<Self> {
        Ok(Self {
            visit,
            things: Things::new(visit.partition),
            markers: Markers::of(visit.partition)?,
        })
    }

    /// Gives every `K` to `take`, by time or else as stored. Returns the kind and their number.
    pub fn each<K: Timed>(
        &self,
        by_time: bool,
        mut take: impl FnMut(&Flat<K>) -> Result<()>,
    ) -> Result<(&'static str, u64)> {
        let ids = (K::EVENT.then(Event::STACK_ID), K::EVENT.then(Event::PARENT_STACK_ID));
        let fields = (
            Field::handle(),
            Whole,
            K::EVENT.then(Event::CATEGORY),
            ids,
            (K::EVENT, K::EVENT.then(Event::EXTDATA)),
        );
        let (partition, mut count) = (self.visit.partition, 0);
        for row in if by_time {
            partition.scan_sorted(fields, K::by_time())
        } else {
            partition.scan(fields)
        }? {
            let (handle, record, category, (stack_id, parent_stack_id), clues): (_, K, _, _, _) =
                row?;
            let name = self.markers.name(record.name(&self.things, &clues.1)?, &clues);
            let ((start, end, place), (event, details)) = (record.locate(), clues);
            let pid = self.things.get(place.process)?.map(|process| process.pid);
            let tid = self.things.get(place.thread)?.map(|thread| thread.tid);
            let details = details.filter(|json| json != "{}");
            take(&Flat {
                handle,
                record,
                name,
                start,
                end,
                place,
                pid,
                tid,
                event,
                category,
                stack_id,
                parent_stack_id,
                details,
            })?;
            self.visit.tick();
            count += 1;
        }
        Ok((K::KIND, count))
    }
}

/// A value whose type is known even when it is missing.
#[derive(Debug, Clone)]
pub(super) enum Cell {
    Integer(Option<i64>),
    /// An id or an address that may use all 64 bits.
    Unsigned(Option<u64>),
    Real(Option<f64>),
    Text(Option<Text>),
}

macro_rules! cells {
    ($($type:ty => |$it:ident| $variant:ident($value:expr),)*) => {$(
        impl From<Option<$type>> for Cell {
            fn from(value: Option<$type>) -> Self {
                Self::$variant(value.map(|$it| $value))
            }
        }

        impl From<$type> for Cell {
            fn from(value: $type) -> Self {
                Some(value).into()
            }
        }
    )*};
}

cells! {
    i64 => |it| Integer(it),
    u64 => |it| Unsigned(it),
    f64 => |it| Real(it),
    Text => |it| Text(it),
    &Text => |it| Text(it.clone()),
    &str => |it| Text(it.into()),
}

impl<T> From<Option<Handle<T>>> for Cell {
    fn from(handle: Option<Handle<T>>) -> Self {
        Self::Integer(handle.map(Handle::id))
    }
}

/// A row, as an array of titles and cells.
macro_rules! row {
    ($($title:literal: $value:expr),* $(,)?) => { [$(($title, $crate::export::flat::Cell::from($value))),*] };
}
pub(super) use row;
