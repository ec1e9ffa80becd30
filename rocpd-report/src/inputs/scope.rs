//! Narrows the inputs to some ranks, and to a window of time.

use std::ops::Range;

use foldhash::HashSet;
use itertools::Itertools;
use rocpd_model::records::{Event, KernelDispatch, MemoryCopy, PmcEvent, Region};
use rocpd_model::{ChosenIds, Conversion, Field, Filter, Kind, Partition};

use super::Inputs;
use crate::launches::Launches;
use crate::window::{Moment, Window};
use crate::{Error, Result};

/// The part of the inputs that a report is about. The default is all of them.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Scope {
    /// The ranks to keep. If there are none, all are kept.
    pub ranks: Vec<u64>,
    /// Records that end by then are left out.
    pub start: Option<Moment>,
    /// Records that start from then on are left out.
    pub end: Option<Moment>,
    /// Whether the GPU's work goes by when it was launched, and not by when it ran.
    pub by_launch: bool,
}

pub(super) struct Cut {
    pub window: Window,
    by_launch: bool,
}

impl Cut {
    pub fn apply<'a>(&self, conversion: Conversion<'a>) -> Conversion<'a> {
        let window = self.window.clone();
        let conversion = conversion.window(move |partition| window.of(partition));
        if self.by_launch { conversion.choose_records(launched_in) } else { conversion }
    }
}

impl Inputs<'_> {
    /// Makes every later report, export or conversion see only `scope`. It fails if the inputs have
    /// no such rank or marker.
    pub fn narrow(&mut self, scope: &Scope) -> Result<()> {
        (self.ranks, self.cut) = (Vec::new(), None);
        self.settle();
        let recordings = self.survey.iter().flat_map(|survey| &survey.recordings);
        let known: Vec<u64> = recordings.map(|it| it.rank).sorted().dedup().collect();
        if let Some(missing) = scope.ranks.iter().find(|rank| !known.contains(rank))
            && !known.is_empty()
        {
            self.require_readable()?;
            let known = as_ranges(&known);
            return Err(Error::Request(format!(
                "there is no rank {missing}: the inputs have {known}"
            )));
        }
        self.ranks.clone_from(&scope.ranks);
        if scope.start.is_some() || scope.end.is_some() {
            let window = Window::find(self, scope.start.clone(), scope.end.clone())?;
            self.cut = Some(Cut { window, by_launch: scope.by_launch });
        }
        Ok(())
    }

    /// The nanoseconds of a partition that are in scope, if not all are.
    pub(crate) fn window(&self) -> Option<&Window> {
        self.cut.as_ref().map(|cut| &cut.window)
    }

    /// The positions of the partitions in scope of each file that could be opened.
    pub(crate) fn partitions_in_scope(&mut self) -> Vec<Option<Vec<usize>>> {
        self.settle();
        let of_file = |file| {
            let recordings = self.survey.as_ref()?.of_file(file)?;
            Some(recordings.iter().positions(|it| is_chosen(&self.ranks, it.rank)).collect())
        };
        (0..self.files.len()).map(of_file).collect()
    }
}

pub(super) fn is_chosen(ranks: &[u64], rank: u64) -> bool {
    ranks.is_empty() || ranks.contains(&rank)
}

/// Sorted numbers as in `0-3, 8`.
fn as_ranges(numbers: &[u64]) -> String {
    let range = |run: &[u64]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run.iter().join(""),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).map(range).join(", ")
}

/// The work whose launch began in the window, with its counter values. Work whose launch is not
/// known goes by when it ran.
fn launched_in(partition: Partition<'_>, window: Range<i64>) -> rocpd_model::Result<ChosenIds> {
    let launches = Launches::of(partition)?;
    let mut is_inside = vec![None; launches.count];
    for row in partition.scan((Region::EVENT.then(Event::STACK_ID), Region::START))? {
        let (stack_id, start) = row?;
        if let Some(position) = stack_id.and_then(|id| launches.position(id)) {
            is_inside[position].get_or_insert(window.contains(&start));
        }
    }
    let is_kept = |stack_id: Option<u64>, (start, end): (i64, i64)| {
        let by_launch = stack_id.and_then(|id| is_inside[launches.position(id)?]);
        by_launch.unwrap_or(window.contains(&start) || (start < window.start && window.start < end))
    };

    let mut copies = Vec::new();
    let (stack_id, times) =
        (MemoryCopy::EVENT.then(Event::STACK_ID), (MemoryCopy::START, MemoryCopy::END));
    for row in partition.scan((Field::<MemoryCopy, _>::handle(), stack_id, times))? {
        let (handle, stack_id, times) = row?;
        if is_kept(stack_id, times) {
            copies.push(handle.id());
        }
    }

    let (mut dispatches, mut kept_events, mut other_events) =
        (Vec::new(), HashSet::default(), HashSet::default());
    let event = (KernelDispatch::EVENT, KernelDispatch::EVENT.then(Event::STACK_ID));
    let times = (KernelDispatch::START, KernelDispatch::END);
    for row in partition.scan((Field::<KernelDispatch, _>::handle(), event, times))? {
        let (handle, (event, stack_id), times) = row?;
        if is_kept(stack_id, times) {
            dispatches.push(handle.id());
            kept_events.extend(event);
        } else {
            other_events.extend(event);
        }
    }

    let mut values = Vec::new();
    let fields = || (Field::<PmcEvent, _>::handle(), PmcEvent::EVENT);
    for row in partition.scan(fields())? {
        let (handle, event) = row?;
        if event.is_some_and(|event| kept_events.contains(&event)) {
            values.push(handle.id());
        }
    }
    for row in partition.scan_where(fields(), &Filter::all().window(window.clone()))? {
        let (handle, event) = row?;
        if event.is_none_or(|event| !other_events.contains(&event)) {
            values.push(handle.id());
        }
    }
    Ok([(KernelDispatch::KIND, dispatches), (MemoryCopy::KIND, copies), (PmcEvent::KIND, values)]
        .into())
}
