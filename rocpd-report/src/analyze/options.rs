//! What to analyse.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Serialize, Serializer};

use crate::recording::execution::StepPattern;
use crate::roofline::RunOptions;
use crate::{Error, Result};

/// One of the analyses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Section {
    /// Each GPU's time, split into compute, communication, copies and idle.
    Gpus,
    /// The longest idle times and their causes, launch delays and blocking calls.
    Gaps,
    /// What each step launched.
    Steps,
    /// GPU time by operator or range.
    Ops,
    /// GPU time by kernel.
    Kernels,
    /// The waiting in collectives, and the straggler.
    Ranks,
    /// Hardware counters by kernel.
    Counters,
    /// Peak memory, and copies by direction.
    Memory,
}

impl Section {
    /// All of them, in the order in which they are shown.
    pub const ALL: &[Self] = &[
        Self::Gpus,
        Self::Gaps,
        Self::Steps,
        Self::Ops,
        Self::Kernels,
        Self::Ranks,
        Self::Counters,
        Self::Memory,
    ];

    /// Its name in options and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gpus => "gpus",
            Self::Gaps => "gaps",
            Self::Steps => "steps",
            Self::Ops => "ops",
            Self::Kernels => "kernels",
            Self::Ranks => "ranks",
            Self::Counters => "counters",
            Self::Memory => "memory",
        }
    }
}

impl FromStr for Section {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_lowercase();
        let name = if name == "straggler" { Self::Ranks.name() } else { &name };
        let unknown =
            || format!("unknown section {text:?} (known: {})", Self::ALL.iter().join(", "));
        Self::ALL
            .iter()
            .copied()
            .find(|own| own.name() == name)
            .ok_or_else(|| Error::Request(unknown()))
    }
}

impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Section {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// What goes into an [`Analysis`](super::Analysis). The default is every section.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Options {
    pub(super) name: String,
    pub(super) only: Vec<Section>,
    pub(crate) steps: StepPattern,
    pub(crate) communication: Vec<String>,
    pub(super) by_shape: bool,
    pub(super) for_page: bool,
    pub(super) roofline: Option<(RunOptions, PathBuf)>,
}

impl Options {
    /// What to call the inputs in a title.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Keeps these sections, or all if there are none.
    pub fn only(self, sections: impl IntoIterator<Item = Section>) -> Self {
        Self { only: sections.into_iter().collect(), ..self }
    }

    /// Takes for steps the ranges whose names hold a match of a regular expression, in place of
    /// PyTorch's `ProfilerStep#N`.
    pub fn steps(self, pattern: &str) -> Result<Self> {
        Ok(Self { steps: StepPattern::new(pattern)?, ..self })
    }

    /// Counts kernels whose names hold one of these as communication, beside those with `nccl`,
    /// `rccl` or `cross_device_reduce`. Letter case does not matter.
    pub fn communication(self, parts: impl IntoIterator<Item: Into<String>>) -> Self {
        let parts = parts.into_iter().map(Into::into).filter(|part: &String| !part.is_empty());
        Self { communication: parts.collect(), ..self }
    }

    /// Whether operators are split by the shapes of their inputs.
    pub fn by_shape(self, by_shape: bool) -> Self {
        Self { by_shape, ..self }
    }

    /// Whether to keep each GPU's timeline, which only the HTML page shows.
    pub fn timeline(self, for_page: bool) -> Self {
        Self { for_page, ..self }
    }

    /// Gives the page a roofline if there are counters. See [`RunOptions::read_profiles`].
    pub fn roofline(self, options: RunOptions, path: impl Into<PathBuf>) -> Self {
        Self { roofline: Some((options, path.into())), ..self }
    }

    pub(super) fn wants(&self, section: Section) -> bool {
        self.only.is_empty() || self.only.contains(&section)
    }
}
