//! A staging file for records. Events of different processes are interleaved in a trace, and its
//! time base may appear at the end. An importer stages all records in one pass, and then writes
//! each process as a partition.

mod emit;
mod launches;
mod operations;
mod placement;

use std::collections::BTreeSet;

pub(crate) use emit::Process;
use foldhash::HashMap;
use launches::Launches;
pub(crate) use launches::{Launch, Sizes, counts_work_items};
pub(crate) use operations::{Direction, Operation, runtime_category};
use placement::KernelPlaces;
use serde::{Deserialize, Serialize};

use super::feed::Feed;
use super::spool::{Chunk, Spool};
use crate::{Error, Result};

#[derive(Serialize, Deserialize)]
pub(crate) struct Record<'a> {
    pub start: i64,
    pub end: i64,
    pub thread: Option<i64>,
    pub correlation: u64,
    pub name: &'a str,
    /// A JSON object.
    pub details: Option<&'a str>,
    /// The operator that a kernel or copy names as its own.
    pub label: Option<&'a str>,
    #[serde(borrow)]
    pub kind: RecordKind<'a>,
}

/// The GPU, queue and stream on which work ran.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Place {
    pub gpu: u32,
    pub queue: u64,
    pub stream: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Kernel<'a> {
    pub place: Place,
    pub sizes: Option<Sizes>,
    pub lds: Option<u32>,
    pub scratch: Option<u32>,
    #[serde(borrow)]
    pub counters: Vec<(&'a str, f64)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct MemoryCopy {
    pub place: Place,
    /// If not, the GPU is found from the kernels of the process.
    pub is_gpu_known: bool,
    pub direction: Direction,
    /// The source and the destination, where those are other GPUs.
    pub peers: [Option<u32>; 2],
    pub bytes: Option<u64>,
}

impl MemoryCopy {
    pub fn new(place: Place, direction: Direction, bytes: Option<u64>) -> Self {
        Self { place, is_gpu_known: true, direction, peers: [None; 2], bytes }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum RecordKind<'a> {
    Range {
        process: Option<i64>,
        category: &'a str,
    },
    Marker,
    /// A marked range that covers every thread of its process.
    ProcessMarker,
    /// A range that a profiler has drawn around a stream's work.
    GpuRange {
        place: Place,
        category: &'a str,
    },
    #[serde(borrow)]
    Kernel(Kernel<'a>),
    Copy(MemoryCopy),
    Allocation {
        gpu: Option<u32>,
        address: u64,
        change: i64,
    },
}

impl<'a> Record<'a> {
    pub fn new((start, end): (i64, i64), name: &'a str, kind: RecordKind<'a>) -> Self {
        Self { start, end, thread: None, correlation: 0, name, details: None, label: None, kind }
    }
}

impl RecordKind<'_> {
    pub fn copy(place: Place, direction: Direction, bytes: Option<u64>) -> Self {
        Self::Copy(MemoryCopy::new(place, direction, bytes))
    }
}

/// Records in groups, each of which has a key of the importer's choice.
pub(crate) struct Stage<K> {
    spool: Spool,
    groups: HashMap<K, usize>,
    keys: Vec<K>,
    launches: Vec<Launches>,
    /// By group, the GPUs that ran kernels or received data from the host.
    gpus: Vec<BTreeSet<u32>>,
}

impl<K: Copy + Eq + std::hash::Hash> Stage<K> {
    pub fn new() -> Self {
        Self {
            spool: Spool::new(),
            groups: HashMap::default(),
            keys: Vec::new(),
            launches: Vec::new(),
            gpus: Vec::new(),
        }
    }

    fn group(&mut self, key: K) -> usize {
        *self.groups.entry(key).or_insert_with(|| {
            self.keys.push(key);
            self.launches.push(Launches::default());
            self.gpus.push(BTreeSet::new());
            self.keys.len() - 1
        })
    }

    /// The keys, in the order of their first records.
    pub fn keys(&self) -> &[K] {
        &self.keys
    }

    pub fn push(&mut self, key: K, record: &Record<'_>) -> Result<()> {
        let group = self.group(key);
        match &record.kind {
            RecordKind::Kernel(Kernel { place, .. })
            | RecordKind::Copy(MemoryCopy {
                place,
                is_gpu_known: true,
                direction: Direction::HostToDevice,
                ..
            }) => _ = self.gpus[group].insert(place.gpu),
            _ => {}
        }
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

    /// The GPUs that some groups are known to have used.
    pub fn gpus(&self, keys: &[K]) -> BTreeSet<u32> {
        let groups = keys.iter().filter_map(|key| self.groups.get(key));
        groups.flat_map(|group| &self.gpus[*group]).copied().collect()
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
            Launches::sorted(groups.iter().map(|group| std::mem::take(&mut self.launches[*group])));
        let mut chunks = Vec::new();
        for group in groups {
            chunks.extend(self.spool.chunks(group)?);
        }
        let gpus = self.gpus(keys);
        let mut emitter = emit::Emitter::begin(process, &launches, feed)?;
        let mut kernel_places = None;
        let mut guessed = 0;
        let mut bytes = Vec::new();
        for chunk in &chunks {
            self.spool.read(*chunk, &mut bytes).map_err(Error::temporary)?;
            for record in records(&bytes) {
                let mut record = record?;
                if !adjust(&mut record) {
                    continue;
                }
                let RecordKind::Copy(MemoryCopy { place, is_gpu_known: false, .. }) =
                    &mut record.kind
                else {
                    emitter.send(record)?;
                    continue;
                };
                place.gpu = gpus.first().copied().unwrap_or(place.gpu);
                // Only a process with several GPUs needs the further pass over its kernels.
                if gpus.len() > 1 && kernel_places.is_none() {
                    kernel_places = Some(self.kernel_places(&chunks, &launches)?);
                }
                if let Some(kernels) = &kernel_places {
                    let by_stream = kernels.gpu_of_stream(place.stream);
                    let by_stream = by_stream.filter(|_| process.format.has_stream_handles());
                    let launch = launches.key(record.thread, record.correlation);
                    place.gpu = by_stream.or(kernels.gpu_of_thread(launch)).unwrap_or(place.gpu);
                    guessed += u64::from(by_stream.is_none());
                }
                emitter.send(record)?;
            }
        }
        feed.account.fill_in("GPUs of copies, each from its thread's last kernel", guessed);
        Ok(())
    }

    fn kernel_places(&mut self, chunks: &[Chunk], launches: &Launches) -> Result<KernelPlaces> {
        let mut places = KernelPlaces::default();
        let mut bytes = Vec::new();
        for chunk in chunks {
            self.spool.read(*chunk, &mut bytes).map_err(Error::temporary)?;
            for record in records(&bytes) {
                let record = record?;
                if let RecordKind::Kernel(Kernel { place, .. }) = record.kind {
                    let launch = launches.key(record.thread, record.correlation);
                    places.add(launch, place.gpu, place.stream);
                }
            }
        }
        places.sort();
        Ok(places)
    }
}

/// The records in a chunk of the spool.
fn records(mut bytes: &[u8]) -> impl Iterator<Item = Result<Record<'_>>> {
    std::iter::from_fn(move || {
        if bytes.is_empty() {
            return None;
        }
        let taken = postcard::take_from_bytes(std::mem::take(&mut bytes));
        Some(taken.map_err(Error::temporary).map(|(record, rest)| {
            bytes = rest;
            record
        }))
    })
}

impl Stage<i64> {
    /// Writes each group as a process that has its key as its id.
    pub fn emit_by_pid<'a>(
        mut self,
        feed: &mut Feed,
        process: impl Fn(i64) -> Process<'a>,
    ) -> Result<()> {
        for pid in self.keys.clone() {
            self.emit(&[pid], &process(pid), feed, |_| true)?;
        }
        Ok(())
    }
}
