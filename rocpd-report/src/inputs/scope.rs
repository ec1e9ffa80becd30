//! Narrows the inputs to some ranks, and to a window of time.

use std::sync::Arc;

use itertools::Itertools;

use super::Inputs;
use super::window::{Moment, Window};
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

/// A [`Scope`] whose moments have been found.
#[derive(Clone, Default)]
pub(super) struct Narrowing {
    ranks: Vec<u64>,
    pub window: Option<Arc<Window>>,
    pub by_launch: bool,
    pub keeps_launches: bool,
}

impl Narrowing {
    pub fn has_rank(&self, rank: u64) -> bool {
        self.ranks.is_empty() || self.ranks.contains(&rank)
    }
}

impl Inputs<'_> {
    /// The same inputs, of which reports, exports and conversions see only `scope`. It fails if they
    /// have no such rank or marker.
    pub fn narrow(&self, scope: &Scope) -> Result<Self> {
        let ranks = self.catalog.recordings.iter().map(|recording| recording.rank);
        let known: Vec<u64> = ranks.sorted().dedup().collect();
        if let Some(missing) = scope.ranks.iter().find(|rank| !known.contains(rank))
            && !known.is_empty()
        {
            self.require_readable()?;
            let known = as_ranges(&known);
            return Err(Error::Request(format!(
                "there is no rank {missing}: the inputs have {known}"
            )));
        }
        let narrowing = Narrowing {
            ranks: scope.ranks.clone(),
            by_launch: scope.by_launch,
            ..Narrowing::default()
        };
        let mut narrowed = Self { narrowing, ..self.clone() };
        if scope.start.is_some() || scope.end.is_some() {
            let window = Window::find(&narrowed, scope.start.clone(), scope.end.clone())?;
            narrowed.narrowing.window = Some(window.into());
        }
        Ok(narrowed)
    }

    /// For output that is read again: the work in a window keeps its launches, and the regions
    /// around them.
    pub(crate) fn keeping_launches(&self) -> Self {
        let mut inputs = self.clone();
        inputs.narrowing.keeps_launches = true;
        inputs
    }

    pub(crate) fn without_window(&self) -> Self {
        let mut inputs = self.clone();
        inputs.narrowing.window = None;
        inputs
    }

    pub(crate) fn has_window(&self) -> bool {
        self.narrowing.window.is_some()
    }

    /// For each file that could be opened, its partitions in scope: their positions in the file,
    /// and among all recordings.
    pub(crate) fn partitions_in_scope(&self) -> Vec<Option<Vec<(usize, usize)>>> {
        let is_in_scope = |(_, recording): &(usize, usize)| {
            self.narrowing.has_rank(self.catalog.recordings[*recording].rank)
        };
        let of_file =
            |file| Some(self.catalog.of_file(file).ok()?.enumerate().filter(is_in_scope).collect());
        (0..self.catalog.found.files.len()).map(of_file).collect()
    }
}

/// Sorted numbers as in `0-3, 8`.
fn as_ranges(numbers: &[u64]) -> String {
    let range = |run: &[u64]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run.iter().join(""),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).map(range).join(", ")
}
