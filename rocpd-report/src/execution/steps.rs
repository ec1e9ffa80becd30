//! Finds the steps, and the work that each one launched.

use std::ops::Range;

use itertools::Itertools;
use regex_lite::Regex;

use super::{Execution, HostRegion};
use crate::categories::{Reach, Role, is_profiler_step};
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

impl Execution {
    /// The steps in a window by their starts, each with the positions of the work that any thread
    /// of its process launched during it. If no range matches, operators and calls may.
    pub fn steps(
        &self,
        pattern: &StepPattern,
        window: &Range<i64>,
    ) -> Vec<(&HostRegion, Vec<usize>)> {
        let is_step: Vec<bool> = self.names.iter().map(|name| pattern.matches(name)).collect();
        let matches = |region: &&HostRegion| {
            is_step[region.name as usize] || (region.reach == Reach::Step && pattern.0.is_none())
        };
        let mut steps = self.regions.iter().filter(matches).collect_vec();
        if steps.iter().any(|it| it.role == Role::Range) {
            steps.retain(|it| it.role == Role::Range);
        }
        steps.retain(|it| it.start < window.end && window.start < it.end);
        if steps.is_empty() {
            return Vec::new();
        }
        let launched = |(position, work)| {
            let call = self.call_of(work)?;
            Some((self.process_of(call), call.start, position))
        };
        let launches =
            self.work.iter().enumerate().filter_map(launched).sorted_unstable().collect_vec();
        let owned = |step: &HostRegion| {
            let from =
                |time| launches.partition_point(|it| (it.0, it.1) < (self.process_of(step), time));
            launches[from(step.start)..from(step.end)]
                .iter()
                .map(|it| it.2)
                .sorted_unstable()
                .collect()
        };
        steps.into_iter().map(|step| (step, owned(step))).collect()
    }
}
