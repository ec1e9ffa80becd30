//! Tells a partition from others, without reading its records.

use super::Partition;
use super::query::Query;
use crate::records::{Node, Process};
use crate::{Result, Text};

/// Equal for two partitions that are one recording, even in different files and versions.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Fingerprint {
    guid: String,
    /// Some writers let their caller choose the guid, so it is not enough.
    origins: Vec<Origin>,
    rank: Option<u64>,
    /// The first and the last id of each kind of record that there is.
    ids: Vec<(&'static str, i64, i64)>,
    /// The start and the end of those records.
    times: Vec<Option<i64>>,
}

/// A process's id, with its machine's hash, id and name.
type Origin = (i64, Option<u64>, Option<Text>, Option<Text>);

impl Fingerprint {
    /// How many records there are at most, which is known without counting them.
    pub fn most_records(&self) -> u64 {
        let counts =
            self.ids.iter().map(|(_, first, last)| last.abs_diff(*first).saturating_add(1));
        counts.fold(0, u64::saturating_add)
    }

    /// The latest time of the first and last records, which orders the files of one process.
    pub fn last_time(&self) -> Option<i64> {
        // Each record has three values: its id, its start and its end.
        self.times.chunks(3).flat_map(|record| &record[1..]).copied().max().flatten()
    }

    /// A number that is the same in every run. Recordings that differ only in their times share it.
    pub fn digest(&self) -> u64 {
        let text = serde_json::json!([self.guid, self.origins, self.rank, self.ids]).to_string();
        xxhash_rust::xxh3::xxh3_64(text.as_bytes())
    }
}

/// Names the partition, for a message.
impl std::fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "partition {}", self.guid.escape_debug())
    }
}

impl Partition<'_> {
    /// What tells this recording from all others.
    pub fn fingerprint(self) -> Result<Fingerprint> {
        let (id, name) = (Process::NODE.then(Node::MACHINE_ID), Process::NODE.then(Node::HOSTNAME));
        let mut origins: Vec<Origin> = self
            .scan((Process::PID, Process::NODE.then(Node::HASH), id, name))?
            .collect::<Result<_>>()?;
        origins.sort_unstable();
        let mut queries: Vec<Query<'_>> = Query::of_records(self.schema).collect();
        queries.sort_by_key(|query| query.layout.kind);
        let (mut ids, mut times) = (Vec::new(), Vec::new());
        for mut query in queries {
            let Some(range) = self.id_range(&query)? else { continue };
            ids.push((query.layout.kind, *range.start(), *range.end()));
            let Some((start, end)) = query.times() else { continue };
            let select = query.sql(&[format!("{} AS id", query.id()), start, end]);
            for id in [range.start(), range.end()] {
                times.extend(self.numbers(&format!("SELECT * FROM ({select}) WHERE id = {id}"))?);
            }
        }
        Ok(Fingerprint { guid: self.guid().to_owned(), origins, rank: self.rank(), ids, times })
    }
}
