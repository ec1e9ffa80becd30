//! Finds the steps, and the work that each one launched.

use std::ops::Range;

use itertools::Itertools;
use regex_lite::Regex;

use super::{Execution, HostRegion};
use crate::recording::categories::{Reach, Role, is_profiler_step};
use crate::{Error, Result};

/// Which ranges are steps. The default is those that PyTorch's or JAX's profiler marks.
#[derive(Debug, Clone, Default)]
pub(crate) struct StepPattern(Option<Regex>);

impl StepPattern {
    pub fn new(pattern: &str) -> Result<Self> {
        match Regex::new(pattern) {
            Ok(regex) => Ok(Self(Some(regex))),
            Err(cause) => {
                Err(Error::Request(format!("{pattern:?} is no regular expression: {cause}")))
            }
        }
    }

    pub fn text(&self) -> Option<&str> {
        self.0.as_ref().map(Regex::as_str)
    }

    fn matches(&self, name: &str) -> bool {
        match &self.0 {
            Some(regex) => name == regex.as_str() || regex.is_match(name),
            None => is_profiler_step(name),
        }
    }
}

/// Some steps, and the work that any thread of their process launched during each.
pub(crate) struct Steps<'a> {
    execution: &'a Execution,
    regions: Vec<&'a HostRegion>,
    /// The process and the start of each launch, with the position of its work, in that order.
    launches: Vec<(Option<i64>, i64, usize)>,
}

impl Execution {
    /// The steps in a window, by their starts. If no range matches, operators and calls may.
    pub fn steps(&self, pattern: &StepPattern, window: &Range<i64>) -> Steps<'_> {
        let is_step: Vec<bool> = self.names.iter().map(|name| pattern.matches(name)).collect();
        let matches = |region: &&HostRegion| {
            is_step[region.name as usize] || (region.reach == Reach::Step && pattern.0.is_none())
        };
        let mut regions = self.regions.iter().filter(matches).collect_vec();
        if regions.iter().any(|step| step.role == Role::Range) {
            regions.retain(|step| step.role == Role::Range);
        }
        regions.retain(|step| step.start < window.end && window.start < step.end);
        let mut launches = Vec::new();
        if !regions.is_empty() {
            for (position, work) in self.work.iter().enumerate() {
                launches.extend(
                    self.call_of(work).map(|call| (self.process_of(call), call.start, position)),
                );
            }
            launches.sort_unstable();
        }
        Steps { execution: self, regions, launches }
    }
}

impl<'a> Steps<'a> {
    /// The steps that count in this recording.
    pub fn counted(&self) -> impl Iterator<Item = &'a HostRegion> {
        self.regions.iter().copied().filter(|step| step.is_counted())
    }

    /// Each step with the sorted positions of its work. Nested steps share their work, so these
    /// lists are made one at a time. A step of another recording comes only if it has work here.
    pub fn with_work(&self) -> impl Iterator<Item = (&'a HostRegion, Vec<usize>)> {
        self.regions.iter().filter_map(|step| {
            let process = self.execution.process_of(step);
            let first_at = |time| {
                self.launches.partition_point(|launch| (launch.0, launch.1) < (process, time))
            };
            let launches = &self.launches[first_at(step.start)..first_at(step.end)];
            let work: Vec<usize> =
                launches.iter().map(|launch| launch.2).sorted_unstable().collect();
            (step.is_counted() || !work.is_empty()).then_some((*step, work))
        })
    }
}
