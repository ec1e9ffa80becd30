//! Where the time went: by kernel, by copy and by region, and how busy the GPUs were.

mod render;
mod statistics;
mod tally;

use foldhash::{HashMap, HashSet};
use rocpd_model::{Fingerprint, Reader, Result, Text};
use serde::Serialize;
use statistics::{Activity, Durations};
use tally::{ByName, Gpu, Tally};

/// The totals of some profiles. Each list has its largest total first.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The dispatches, by their kernel's name.
    pub kernels: Vec<Row>,
    /// The copies and memsets, by their name.
    pub memory_copies: Vec<Row>,
    /// The spans on host threads, by their name. A nested one counts in its parents too.
    pub regions: Vec<Row>,
    /// How busy the GPUs were.
    pub gpu: GpuTime,
}

/// The records of one name.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// What they have in common.
    pub name: Text,
    /// How many there are.
    pub calls: u64,
    /// The sum of their durations.
    pub total_ns: u128,
    /// The mean duration.
    pub mean_ns: f64,
    /// The shortest duration.
    pub min_ns: u64,
    /// The longest duration.
    pub max_ns: u64,
    /// The sample's standard deviation, or 0 for a single call.
    pub stddev_ns: f64,
    /// Their share of the total of their list.
    pub percent: f64,
    /// For a kernel, and if it was asked for, the process that spent longest in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slowest: Option<RankTime>,
}

/// The time of one process in one kernel.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RankTime {
    /// The recorded rank, or else the partition's place among the inputs, from 0.
    pub rank: u64,
    /// The machine.
    pub host: Option<Text>,
    /// The operating system's id of the process.
    pub pid: Option<i64>,
    /// The sum of its durations.
    pub total_ns: u128,
}

/// Both are summed over the GPUs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GpuTime {
    /// The time in which a GPU ran a kernel, a copy or a memset. Overlaps count once.
    pub busy_ns: u128,
    /// The time from a GPU's first such start to its last end.
    pub span_ns: u128,
}

/// Adds up profiles into a [`Summary`].
#[derive(Debug, Default)]
pub struct Summarizer {
    kernels: ByName,
    memory_copies: ByName,
    regions: ByName,
    gpus: HashMap<Gpu, Activity>,
    slowest: Option<HashMap<Text, RankTime>>,
    seen: HashSet<Fingerprint>,
}

impl Summarizer {
    /// One that has seen nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to find each kernel's slowest rank.
    #[must_use]
    pub fn by_rank(self, by_rank: bool) -> Self {
        Self { slowest: by_rank.then(HashMap::default), ..self }
    }

    /// Adds a file, or after an error nothing of it, and returns what a user should know of it.
    /// A partition that has been added before is skipped.
    ///
    /// `progress` is called now and then, with how many records are done and how many there are.
    pub fn add(
        &mut self,
        reader: &Reader,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Vec<String>> {
        let (mut notices, mut tallies) = (Vec::new(), Vec::new());
        reader.snapshot(|| {
            let total = reader.partitions().map(tally::size).sum::<Result<u64>>()?;
            let mut done = 0;
            for partition in reader.partitions() {
                let fingerprint = partition.fingerprint()?;
                if self.seen.contains(&fingerprint) {
                    notices.push(format!("{fingerprint} was given before, and is skipped"));
                    continue;
                }
                let tally = Tally::of(partition, &mut |count| {
                    done += count;
                    progress(done, total);
                })?;
                notices.extend(partition.notices());
                if tally.untimed > 0 {
                    notices.push(format!(
                        "{} records lack a time or end before they start, and are left out",
                        tally.untimed
                    ));
                }
                tallies.push((fingerprint, tally));
            }
            Ok(())
        })?;
        tallies.into_iter().for_each(|(fingerprint, tally)| self.merge(fingerprint, tally));
        notices.extend(
            reader.account().lines().map(|line| format!("could not be read exactly: {line}")),
        );
        Ok(notices)
    }

    fn merge(&mut self, fingerprint: Fingerprint, tally: Tally) {
        let Tally { kernels, memory_copies, regions, gpus, origin, .. } = tally;
        let rank = origin.rank.unwrap_or(self.seen.len() as u64);
        self.seen.insert(fingerprint);
        if let Some(slowest) = &mut self.slowest {
            for (name, durations) in &kernels {
                if slowest.get(name).is_none_or(|known| known.total_ns < durations.total) {
                    let time = RankTime {
                        rank,
                        host: origin.host.clone(),
                        pid: origin.pid,
                        total_ns: durations.total,
                    };
                    slowest.insert(name.clone(), time);
                }
            }
        }
        let lists = [
            (&mut self.kernels, kernels),
            (&mut self.memory_copies, memory_copies),
            (&mut self.regions, regions),
        ];
        for (all, more) in lists {
            more.into_iter()
                .for_each(|(name, durations)| all.entry(name).or_default().merge(&durations));
        }
        gpus.into_iter()
            .for_each(|(gpu, activity)| self.gpus.entry(gpu).or_default().merge(activity));
    }

    /// The totals of all that has been added.
    pub fn finish(self) -> Summary {
        let mut gpu = GpuTime::default();
        for (busy, span) in self.gpus.into_values().map(Activity::busy_and_span) {
            gpu.busy_ns += u128::from(busy);
            gpu.span_ns += u128::from(span);
        }
        let (mut kernels, mut slowest) = (rows(self.kernels), self.slowest.unwrap_or_default());
        kernels.iter_mut().for_each(|row| row.slowest = slowest.remove(&row.name));
        Summary {
            kernels,
            memory_copies: rows(self.memory_copies),
            regions: rows(self.regions),
            gpu,
        }
    }
}

fn rows(groups: ByName) -> Vec<Row> {
    let whole: u128 = groups.values().map(|durations| durations.total).sum();
    let row = |(name, durations): (Text, Durations)| Row {
        name,
        calls: durations.calls,
        total_ns: durations.total,
        mean_ns: durations.total as f64 / durations.calls as f64,
        min_ns: durations.min,
        max_ns: durations.max,
        stddev_ns: durations.deviation(),
        percent: 100.0 * durations.total as f64 / whole.max(1) as f64,
        slowest: None,
    };
    let mut rows: Vec<Row> = groups.into_iter().map(row).collect();
    rows.sort_by(|a, b| b.total_ns.cmp(&a.total_ns).then_with(|| a.name.cmp(&b.name)));
    rows
}
