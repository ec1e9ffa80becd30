//! Holds the records of a trace that mixes its processes, or says late what its first records need.
//! An importer reads its file once into this, and each process then comes out as a partition.

mod emit;
mod launches;
mod operations;

pub(super) use emit::Process;
use foldhash::HashMap;
use launches::Launches;
pub(super) use launches::{Launch, Sizes, counts_work_items};
pub(super) use operations::{Direction, Operation};
use serde::{Deserialize, Serialize};

use super::Format;
use super::feed::Feed;
use super::spool::Spool;
use crate::{Error, Result};

#[derive(Serialize, Deserialize)]
pub(super) struct Record<'a> {
    pub start: i64,
    pub end: i64,
    pub thread: Option<i64>,
    pub correlation: u64,
    pub name: &'a str,
    /// A JSON object.
    pub details: Option<&'a str>,
    #[serde(borrow)]
    pub sort: Sort<'a>,
}

/// Where a GPU has done something.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Place {
    pub gpu: u32,
    pub queue: u64,
    pub stream: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Kernel<'a> {
    pub place: Place,
    pub sizes: Option<Sizes>,
    pub lds: Option<u32>,
    pub scratch: Option<u32>,
    #[serde(borrow)]
    pub counters: Vec<(&'a str, f64)>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Sort<'a> {
    Range {
        process: Option<i64>,
        category: &'a str,
    },
    Marker,
    /// A range that a profiler has drawn around a stream's work.
    GpuRange {
        place: Place,
        category: &'a str,
    },
    #[serde(borrow)]
    Kernel(Kernel<'a>),
    /// `peers` are the source and the destination, where those are other GPUs.
    Copy {
        place: Place,
        direction: Direction,
        peers: [Option<u32>; 2],
        bytes: Option<u64>,
    },
    Allocation {
        gpu: Option<u32>,
        address: u64,
        change: i64,
    },
}

impl<'a> Record<'a> {
    pub fn new((start, end): (i64, i64), name: &'a str, sort: Sort<'a>) -> Self {
        Self { start, end, thread: None, correlation: 0, name, details: None, sort }
    }
}

impl Sort<'_> {
    pub fn copy(place: Place, direction: Direction, bytes: Option<u64>) -> Self {
        Self::Copy { place, direction, peers: [None; 2], bytes }
    }
}

/// Records in groups, each of which has a key of the importer's choice.
pub(super) struct Stage<K> {
    spool: Spool,
    groups: HashMap<K, usize>,
    keys: Vec<K>,
    launches: Vec<Launches>,
}

impl<K: Copy + Eq + std::hash::Hash> Stage<K> {
    pub fn new() -> Self {
        Self {
            spool: Spool::new(),
            groups: HashMap::default(),
            keys: Vec::new(),
            launches: Vec::new(),
        }
    }

    fn group(&mut self, key: K) -> usize {
        *self.groups.entry(key).or_insert_with(|| {
            self.keys.push(key);
            self.launches.push(Launches::default());
            self.keys.len() - 1
        })
    }

    /// The keys, in the order of their first records.
    pub fn keys(&self) -> &[K] {
        &self.keys
    }

    pub fn push(&mut self, key: K, record: &Record<'_>) -> Result<()> {
        let group = self.group(key);
        self.spool.push(group, |bytes| {
            *bytes =
                postcard::to_extend(record, std::mem::take(bytes)).map_err(Error::temporary)?;
            Ok(())
        })
    }

    /// Notes what a call knows of the work that has its `correlation`.
    pub fn add_launch(&mut self, key: K, correlation: u64, launch: Launch) {
        let group = self.group(key);
        self.launches[group].insert(correlation, launch);
    }

    /// Writes some groups as one partition. `adjust` may change a record, or leave it out.
    pub fn emit(
        &mut self,
        keys: &[K],
        process: &Process<'_>,
        feed: &mut Feed,
        mut adjust: impl FnMut(&mut Record<'_>) -> bool,
    ) -> Result<()> {
        let groups: Vec<usize> = keys.iter().map(|key| self.group(*key)).collect();
        let launches =
            Launches::sorted(groups.iter().map(|it| std::mem::take(&mut self.launches[*it])));
        let (mut emitter, mut bytes) = (emit::Emitter::begin(process, launches, feed)?, Vec::new());
        for group in groups {
            for chunk in self.spool.chunks(group)? {
                self.spool.read(chunk, &mut bytes).map_err(Error::temporary)?;
                let mut rest = &bytes[..];
                while !rest.is_empty() {
                    let mut record;
                    (record, rest) = postcard::take_from_bytes(rest).map_err(Error::temporary)?;
                    if adjust(&mut record) {
                        emitter.send(record)?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl Stage<i64> {
    /// Writes each group as a process that has its key as its id.
    pub fn emit_by_pid(
        mut self,
        format: Format,
        gpu_name: Option<&str>,
        feed: &mut Feed,
    ) -> Result<()> {
        for pid in self.keys.clone() {
            self.emit(&[pid], &Process { gpu_name, ..Process::new(format, pid) }, feed, |_| true)?;
        }
        Ok(())
    }
}
