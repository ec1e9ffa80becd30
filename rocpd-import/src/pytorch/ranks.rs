//! Splits a trace into which those of several ranks were merged.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use crate::json::Raw;

/// How an event says whose it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Mark {
    /// `args.rank`, as TraceLens adds it.
    Rank(u64),
    /// The data, pipeline and tensor ranks that SGLang puts before a pid, as in `[TP01-PP00] 400`.
    Label([u32; 3]),
}

impl Mark {
    pub fn in_pid(pid: Option<Raw<'_>>) -> Option<Self> {
        let (label, _) = pid?.get().strip_prefix("\"[")?.split_once(']')?;
        let axis =
            |name: &str| label.split('-').find_map(|part| part.strip_prefix(name)?.parse().ok());
        let axes = ["DP", "PP", "TP"].map(axis);
        axes.iter().any(Option::is_some).then(|| Self::Label(axes.map(|rank| rank.unwrap_or(0))))
    }
}

/// The events that have one pid and one mark.
pub(super) type Group = (Option<i64>, Option<Mark>);

/// The groups of each rank. An unmarked one goes with a marked one of its pid, or else to the first.
pub(super) fn split(groups: &[Group]) -> BTreeMap<u64, Vec<Group>> {
    let marks: BTreeSet<Mark> = groups.iter().filter_map(|(_, mark)| *mark).collect();
    let tensor_rank = |mark: &Mark| match mark {
        Mark::Rank(rank) => *rank,
        Mark::Label([.., tensor]) => u64::from(*tensor),
    };
    let are_distinct = marks.iter().map(tensor_rank).collect::<BTreeSet<_>>().len() == marks.len();
    let ranks: HashMap<Mark, u64> = (marks.iter().zip(0..))
        .map(|(mark, position)| (*mark, if are_distinct { tensor_rank(mark) } else { position }))
        .collect();
    let by_pid: HashMap<Option<i64>, Mark> =
        groups.iter().filter_map(|(pid, mark)| Some((*pid, (*mark)?))).collect();
    let mut split = BTreeMap::<u64, Vec<Group>>::new();
    for group @ (pid, mark) in groups {
        let mark = mark.as_ref().or(by_pid.get(pid)).or(marks.first());
        split.entry(mark.map_or(0, |mark| ranks[mark])).or_default().push(*group);
    }
    split
}
