//! Matches collectives over the ranks, to see who waits and who is waited for.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;
use itertools::Itertools;
use rocpd_model::Text;
use serde::Serialize;

use super::collectives::{Call, Collective, Collectives};
use crate::document::text::quoted;
use crate::recording::Origin;

/// One rank in the collectives that could be matched.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RankRow {
    /// The rank.
    pub rank: u64,
    /// Its machine.
    pub host: Option<Text>,
    /// How many it took part in.
    pub collectives: u64,
    /// How long it waited in them for the last rank to arrive.
    pub wait_ns: u128,
    /// How often it was that rank.
    pub arrived_last: u64,
    /// Its waiting by operation, such as `allreduce`, or else by kernel.
    pub wait_by_operation: BTreeMap<Text, u128>,
}

/// The matched collectives of one operation in one process group.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CollectiveRow {
    /// The operation, or else the kernel.
    pub name: Text,
    /// The process group, if it was recorded.
    pub group: Option<Text>,
    /// How many there are.
    pub calls: u64,
    /// The sum of their shortest durations, which have the least waiting in them.
    pub shortest_ns: u128,
    /// The sum of their sizes on one rank, if all were recorded.
    pub bytes: Option<u128>,
    /// Those bytes over that time.
    pub gb_per_s: Option<f64>,
    /// Whether waits were taken from the starts. If not, the clocks differ, and durations were used.
    pub shared_clock: bool,
}

/// A rank and its GPU.
type Member = (u64, i64);

#[derive(Default)]
pub(crate) struct Ranks {
    distinct: Vec<Collective>,
    positions: HashMap<Collective, usize>,
    groups: BTreeMap<(Text, Text), BTreeMap<Member, Vec<Call>>>,
    origins: HashMap<u64, Origin>,
}

#[derive(Default)]
pub(crate) struct Matched {
    pub ranks: Vec<RankRow>,
    pub straggler: Option<u64>,
    pub collectives: Vec<CollectiveRow>,
    /// The waiting that lies inside the kernels of each name.
    pub waiting: HashMap<Text, u128>,
    /// Why some groups were not matched.
    pub notices: Vec<String>,
}

impl Ranks {
    pub fn add(&mut self, origin: &Origin, own: Collectives) {
        let position = |collective: Collective| {
            *self.positions.entry(collective).or_insert_with_key(|new| {
                self.distinct.push(new.clone());
                self.distinct.len() - 1
            })
        };
        let positions = own.distinct.into_iter().map(position).collect_vec();
        for (gpu, calls) in own.calls {
            let calls = calls
                .into_iter()
                .map(|call| Call { collective: positions[call.collective], ..call });
            for (group, calls) in
                calls.into_group_map_by(|call| &self.distinct[call.collective].group)
            {
                let known = self
                    .groups
                    .entry(group.clone())
                    .or_default()
                    .entry((origin.rank, gpu))
                    .or_default();
                known.reserve_exact(calls.len());
                known.extend(calls);
            }
        }
        self.origins.entry(origin.rank).or_insert_with(|| origin.clone());
    }

    pub fn count(&self) -> usize {
        self.origins.len()
    }

    pub fn matched(mut self) -> Matched {
        let (mut matched, mut ranks) = (Matched::default(), BTreeMap::new());
        for ((name, _), mut members) in std::mem::take(&mut self.groups) {
            if members.keys().map(|(rank, _)| rank).all_equal() {
                continue;
            }
            for calls in members.values_mut() {
                calls.sort_by_key(|call| call.start);
            }
            if let Some(difference) = self.difference(&members) {
                let group = if name.is_empty() {
                    String::new()
                } else {
                    format!(" of process group {}", quoted(&name))
                };
                matched.notices.push(format!(
                    "The collectives{group} cannot be matched: {difference}. Record the same steps on all \
                     ranks, or choose some with --start, --end and --by-launch."
                ));
                continue;
            }
            self.match_group(&name, &members, &mut matched, &mut ranks);
        }
        matched.ranks = ranks.into_values().collect();
        matched.collectives.sort_by_key(|row| Reverse(row.shortest_ns));
        if !matched.ranks.iter().map(|row| row.wait_ns).all_equal() {
            let least =
                matched.ranks.iter().min_by_key(|row| (row.wait_ns, Reverse(row.arrived_last)));
            matched.straggler = least.map(|row| row.rank);
        }
        matched
    }

    /// What shows that the members' k-th calls are not one collective.
    fn difference(&self, members: &BTreeMap<Member, Vec<Call>>) -> Option<String> {
        let ((first_rank, _), first) = members.first_key_value()?;
        let operation = |call: &Call| self.distinct[call.collective].operation.as_ref();
        for ((rank, _), calls) in members {
            if calls.len() != first.len() {
                return Some(format!(
                    "rank {first_rank} has {} and rank {rank} has {}",
                    first.len(),
                    calls.len()
                ));
            }
            let mut pairs =
                first.iter().zip(calls).filter_map(|(a, b)| operation(a).zip(operation(b)));
            if let Some((expected, own)) = pairs.find(|(a, b)| a != b) {
                return Some(format!(
                    "where rank {first_rank} has {}, rank {rank} has {}",
                    quoted(expected),
                    quoted(own)
                ));
            }
        }
        None
    }

    /// Where the machines are not known, their clocks agree if most collectives overlap in time.
    fn share_clock(&self, members: &BTreeMap<Member, Vec<Call>>, count: usize) -> bool {
        let origins = members.keys().map(|(rank, _)| &self.origins[rank]);
        if origins.clone().map(|origin| &origin.clock).all_equal_value().is_ok_and(Option::is_some)
        {
            return true;
        }
        let overlaps = |index: &usize| {
            let calls = members.values().map(|calls| calls[*index]);
            let first_end =
                calls.clone().map(|call| call.start.saturating_add_unsigned(call.duration)).min();
            calls.map(|call| call.start).max() <= first_end
        };
        origins.filter(|origin| origin.is_machine_known).map(|origin| &origin.clock).all_equal()
            && 2 * (0..count).filter(overlaps).count() > count
    }

    fn match_group(
        &self,
        group: &Text,
        members: &BTreeMap<Member, Vec<Call>>,
        matched: &mut Matched,
        ranks: &mut BTreeMap<u64, RankRow>,
    ) {
        let Some(first) = members.values().next() else { return };
        let shared_clock = self.share_clock(members, first.len());
        let mut rows = BTreeMap::<&Text, CollectiveRow>::new();
        for (index, call) in first.iter().enumerate() {
            let collective = &self.distinct[call.collective];
            let name = collective.operation.as_ref().unwrap_or(&collective.kernel);
            let calls = || members.iter().map(|((rank, _), calls)| (*rank, calls[index]));
            let latest = calls().map(|(_, call)| call.start).max().unwrap_or(0);
            let shortest = calls().map(|(_, call)| call.duration).min().unwrap_or(0);
            let wait = |call: Call| {
                if shared_clock { latest.abs_diff(call.start) } else { call.duration - shortest }
            };
            let is_tie = calls().all(|(_, call)| wait(call) == 0);
            for (rank, call) in calls() {
                let new = || RankRow {
                    rank,
                    host: self.origins[&rank].host.clone(),
                    ..RankRow::default()
                };
                let row = ranks.entry(rank).or_insert_with(new);
                row.collectives += 1;
                row.wait_ns += u128::from(wait(call));
                row.arrived_last += u64::from(wait(call) == 0 && !is_tie);
                *row.wait_by_operation.entry(name.clone()).or_default() += u128::from(wait(call));
                // The sender of a broadcast can be done before the last rank arrives.
                let inside =
                    if wait(call) < call.duration { wait(call) } else { call.duration - shortest };
                *matched
                    .waiting
                    .entry(self.distinct[call.collective].kernel.clone())
                    .or_default() += u128::from(inside);
            }
            let row = rows.entry(name).or_insert_with(|| CollectiveRow {
                name: name.clone(),
                group: Some(group.clone()).filter(|name| !name.is_empty()),
                calls: 0,
                shortest_ns: 0,
                bytes: Some(0),
                gb_per_s: None,
                shared_clock,
            });
            row.calls += 1;
            row.shortest_ns += u128::from(shortest);
            row.bytes = row.bytes.zip(collective.bytes).map(|(sum, own)| sum + u128::from(own));
            row.gb_per_s = row
                .bytes
                .filter(|_| row.shortest_ns > 0)
                .map(|bytes| bytes as f64 / row.shortest_ns as f64);
        }
        matched.collectives.extend(rows.into_values());
    }
}
