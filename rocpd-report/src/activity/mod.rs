//! The table of Caliper's `rocm-activity-profile`: host and GPU time by region path.
//!
//! ```no_run
//! use rocpd_report::Inputs;
//! use rocpd_report::activity::ActivityProfile;
//!
//! let profile = ActivityProfile::options().counters(["SQ_WAVES"]).read(&Inputs::open(["run.db"])?)?;
//! profile.write_cali(std::fs::File::create("run.cali")?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cali;
mod columns;
mod gather;
mod render;
mod timeline;
mod tree;

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rocpd_model::Text;
use tree::{Metrics, NodeId, Tree};

use crate::recording::Origin;
use crate::{Inputs, Result};

/// What goes into an [`ActivityProfile`].
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct ActivityOptions {
    counters: Vec<Text>,
    python: bool,
    hsa: bool,
}

/// Exclusive host time by region path and rank, with the GPU work that each path launched.
///
/// Each instant belongs to the open region that started last, and a path is the regions that are
/// open then. Work whose launch is not known goes under `(unattributed)`.
#[derive(Debug, Clone)]
pub struct ActivityProfile {
    tree: Tree,
    /// By node and rank.
    rows: BTreeMap<(NodeId, u64), Metrics>,
    counters: Vec<Text>,
    /// Those of them that are shown as means.
    ratios: BTreeSet<Text>,
    dropped_records: u64,
}

impl ActivityOptions {
    /// The counters to show for each kernel: a count as its sum, and a percentage or other derived
    /// value as its mean. The default is none.
    pub fn counters(self, names: impl IntoIterator<Item: Into<Text>>) -> Self {
        Self { counters: names.into_iter().map(Into::into).unique().collect(), ..self }
    }

    /// Whether Python frames are regions. The default is to leave them out.
    pub fn python(self, python: bool) -> Self {
        Self { python, ..self }
    }

    /// Whether HSA calls are regions. The default is to leave them out, as Caliper does.
    pub fn hsa(self, hsa: bool) -> Self {
        Self { hsa, ..self }
    }

    /// Merges the inputs.
    pub fn read(self, inputs: &Inputs<'_>) -> Result<ActivityProfile> {
        let (mut tree, mut rows) = (Tree::default(), BTreeMap::<_, Metrics>::new());
        let mut ratios = BTreeSet::new();
        let merge = |origin: Origin, own: gather::Gathered| {
            ratios.extend(own.ratios);
            for (node, metrics) in tree.absorb(own.tree).into_iter().zip(own.metrics) {
                if let Some(metrics) = metrics {
                    rows.entry((node, origin.rank)).or_default().merge(&metrics);
                }
            }
        };
        let dropped_records = inputs.fold(|recording| gather::gather(recording, &self), merge)?;
        Ok(ActivityProfile { tree, rows, counters: self.counters, ratios, dropped_records })
    }
}

impl ActivityProfile {
    /// The default options, with which a profile is read.
    pub fn options() -> ActivityOptions {
        ActivityOptions::default()
    }

    /// The chosen counters that no dispatch has.
    pub fn missing_counters(&self) -> impl Iterator<Item = &str> {
        let is_missing =
            |column: usize| self.rows.values().all(|row| row.counter(column).is_none());
        self.counters
            .iter()
            .enumerate()
            .filter(move |(column, _)| is_missing(*column))
            .map(|(_, name)| name.as_str())
    }
}
