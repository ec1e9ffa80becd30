//! The options that narrow a command to some ranks, and to a window of time.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use rocpd_report::window::Moment;
use rocpd_report::{Inputs, Scope};

use crate::terminal;

/// No job has as many ranks.
const MAX_RANKS: u64 = 1 << 20;

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Scope", group(clap::ArgGroup::new("window").multiple(true)))]
pub struct ScopeArguments {
    /// Keep what overlaps the time from here: such as 10ms, 25%, a marker's name, or nanoseconds
    #[arg(long, value_name = "T", group = "window")]
    start: Option<Moment>,
    /// Keep what overlaps the time up to here
    #[arg(long, value_name = "T", group = "window")]
    end: Option<Moment>,
    /// Keep the GPU work that was launched in the window, whenever it ran
    #[arg(long, requires = "window")]
    by_launch: bool,
    /// Keep these ranks, such as 0,4-7
    #[arg(long, value_name = "RANKS", value_delimiter = ',', value_parser = rank_range)]
    rank: Vec<RangeInclusive<u64>>,
}

fn rank_range(text: &str) -> Result<RangeInclusive<u64>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last): (u64, u64) = (first.trim().parse()?, last.trim().parse()?);
    ensure!(first <= last && last - first < MAX_RANKS, "it must be a rank, or a range such as 4-7");
    Ok(first..=last)
}

impl ScopeArguments {
    pub fn is_everything(&self) -> bool {
        self.start.is_none() && self.end.is_none() && self.rank.is_empty()
    }

    pub fn narrow<'a>(&self, inputs: Inputs<'a>) -> Result<Inputs<'a>> {
        if self.is_everything() {
            return Ok(inputs);
        }
        let mut scope = Scope::default();
        scope.ranks = self.rank.iter().cloned().flatten().collect();
        (scope.start, scope.end) = (self.start.clone(), self.end.clone());
        scope.by_launch = self.by_launch;
        let inputs = inputs.narrow(&scope)?;
        let is_marker = |moment: &Option<Moment>| matches!(moment, Some(Moment::Marker(_)));
        if !self.by_launch && (is_marker(&self.start) || is_marker(&self.end)) {
            terminal::note(
                "kernels and copies are kept by when they ran; --by-launch keeps those that were launched in the window",
            );
        }
        Ok(inputs)
    }
}
