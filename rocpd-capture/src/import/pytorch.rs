//! PyTorch's traces, which its Kineto library writes for AMD and NVIDIA GPUs.
//!
//! A first pass finds what may come after the events that need it: the base of the times, the
//! devices, the threads' names, and the thread of each launch.

use std::borrow::Cow;
use std::path::Path;

use foldhash::{HashMap, HashSet};
use memchr::memmem::Finder;
use rocpd_model::Text;
use rocpd_model::records::AgentType;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use xxhash_rust::xxh3::xxh3_64;

use super::feed::{Beginning, Feed};
use super::json::{Json, Part, compact};
use super::source::Source;
use crate::items::{Allocation, Description, Device, Dispatch, Region, Span, Symbol, Transfer};
use crate::{Error, Result};

const EVENTS: &str = "traceEvents";
/// The host is device 0, and PyTorch's device `n` is `n + 1`.
const HOST: u64 = 0;
/// No GPU allows more work-items in a workgroup.
const LARGEST_WORKGROUP: u64 = 1024;

#[derive(Deserialize)]
struct Event<'a> {
    #[serde(borrow, default)]
    ph: Cow<'a, str>,
    #[serde(borrow, default)]
    cat: Cow<'a, str>,
    #[serde(borrow, default)]
    name: Cow<'a, str>,
    #[serde(borrow)]
    pid: Option<&'a RawValue>,
    tid: Option<&'a RawValue>,
    ts: Option<&'a RawValue>,
    dur: Option<&'a RawValue>,
    args: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Args<'a> {
    #[serde(borrow)]
    correlation: Option<&'a RawValue>,
    device: Option<&'a RawValue>,
    stream: Option<&'a RawValue>,
    grid: Option<[u64; 3]>,
    block: Option<[u64; 3]>,
    bytes: Option<&'a RawValue>,
    #[serde(rename = "shared memory")]
    shared_memory: Option<&'a RawValue>,
    #[serde(rename = "fromDevice")]
    from_device: Option<&'a RawValue>,
    #[serde(rename = "toDevice")]
    to_device: Option<&'a RawValue>,
    #[serde(rename = "Bytes")]
    allocated: Option<&'a RawValue>,
    #[serde(rename = "Addr")]
    address: Option<&'a RawValue>,
    #[serde(rename = "Device Id")]
    allocated_on: Option<&'a RawValue>,
    name: Option<Text>,
}

enum Sort {
    Kernel,
    Copy,
    Memset,
    Call,
    Range,
    Memory,
    Skipped(Cow<'static, str>),
}

/// The number in a value such as `7`, `"7"` or `"stream 7"`.
fn number<T: std::str::FromStr>(value: Option<&RawValue>) -> Option<T> {
    value?.get().trim_matches('"').rsplit(' ').next()?.parse().ok()
}

/// A process or thread id. One that is only a name gets a negative number.
fn identity(value: Option<&RawValue>) -> Option<i64> {
    number(value).or_else(|| Some(-1 - (xxh3_64(value?.get().as_bytes()) >> 33).cast_signed()))
}

/// Microseconds as nanoseconds, without the rounding of an `f64`.
fn nanoseconds(microseconds: &RawValue) -> Option<i64> {
    let text = microseconds.get().trim_matches('"');
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.get(..fraction.len().min(18))?;
    let digit = |sum: i128, c: char| sum.checked_mul(10)?.checked_add(c.to_digit(10)?.into());
    let size = fraction.chars().try_fold(whole.parse::<i128>().ok()?.checked_abs()?, digit)?;
    let shift = exponent.parse::<i32>().ok()?.checked_add(3 - fraction.len() as i32)?;
    let scale = 10_i128.checked_pow(shift.unsigned_abs())?;
    let size =
        if shift < 0 { size.checked_add(scale / 2)? / scale } else { size.checked_mul(scale)? };
    i64::try_from(if whole.starts_with('-') { -size } else { size }).ok()
}

impl<'a> Event<'a> {
    fn sort(&self) -> Sort {
        match (&*self.ph, &*self.cat) {
            ("X", "kernel" | "Kernel") => Sort::Kernel,
            ("X", "gpu_memcpy" | "Memcpy") => Sort::Copy,
            ("X", "gpu_memset" | "Memset") => Sort::Memset,
            ("X", "cuda_runtime" | "cuda_driver" | "Runtime") => Sort::Call,
            ("X", category @ ("gpu_user_annotation" | "cuda_sync" | "Trace")) => {
                Sort::Skipped(format!("events of the category {category}").into())
            }
            ("X", _) => Sort::Range,
            ("i" | "I", _) if self.name == "[memory]" => Sort::Memory,
            ("i" | "I", _) => Sort::Skipped("instant events".into()),
            ("s" | "t" | "f", _) => Sort::Skipped("flow events (launches stay linked)".into()),
            ("M", _) => Sort::Skipped("metadata events".into()),
            (phase, _) => Sort::Skipped(format!("events of the phase {phase:?}").into()),
        }
    }

    fn args(&self, part: Part<'_>) -> Result<Args<'a>> {
        let parse =
            |args: &'a RawValue| serde_json::from_str(args.get()).map_err(|e| part.error(e));
        self.args.map_or_else(|| Ok(Args::default()), parse)
    }

    fn details(&self) -> Option<Text> {
        self.args
            .map(RawValue::get)
            .filter(|args| args.starts_with('{'))
            .map(|args| compact(args).into())
    }
}

#[derive(Default)]
struct Overview {
    has_events: bool,
    base: i64,
    pid: Option<i64>,
    rank: Option<u64>,
    host: Option<Text>,
    devices: Vec<Value>,
    /// By process and thread.
    thread_names: HashMap<(i64, i64), Text>,
    /// The calls, by correlation, that another thread than the main one made.
    launch_threads: HashMap<u64, i64>,
}

impl Overview {
    fn of(path: &Path) -> Result<Self> {
        let (mut overview, mut json) = (Self::default(), Json::new(Source::peek(path)?, path));
        let clues = ["untime\"", "_driver\"", "\"thread_name\""].map(Finder::new);
        json.object(|json, key| {
            match key {
                EVENTS => {
                    overview.has_events = true;
                    return json.array(|json| {
                        let part = json.part()?;
                        let has_clue = || clues.iter().any(|clue| clue.find(part.bytes).is_some());
                        if overview.pid.is_none() || has_clue() {
                            overview.note(part)
                        } else {
                            Ok(())
                        }
                    });
                }
                "baseTimeNanoseconds" => overview.base = json.value()?,
                "deviceProperties" => {
                    overview.devices = json.value::<Option<_>>()?.unwrap_or_default()
                }
                "distributedInfo" => overview.rank = json.value::<Value>()?["rank"].as_u64(),
                "host_name" => overview.host = json.value()?,
                _ => _ = json.skip()?,
            }
            Ok(())
        })?;
        json.end()?;
        if !overview.has_events {
            return Err(Error::file(path, "it is JSON, but no trace of PyTorch or rocprofv3"));
        }
        Ok(overview)
    }

    fn note(&mut self, part: Part<'_>) -> Result<()> {
        let event: Event<'_> = part.parse()?;
        let (sort, pid, tid) = (event.sort(), number(event.pid), identity(event.tid));
        if matches!(sort, Sort::Call | Sort::Range) && self.pid.is_none() {
            self.pid = pid.filter(|pid| *pid > 0);
        }
        if matches!(sort, Sort::Call) && tid != self.pid {
            self.launch_threads.extend(number(event.args(part)?.correlation).zip(tid));
        } else if event.ph == "M" && event.name == "thread_name" {
            self.thread_names.extend(pid.zip(tid).zip(event.args(part)?.name));
        }
        Ok(())
    }
}

struct Importer<'a> {
    feed: &'a mut Feed,
    overview: Overview,
    devices: HashSet<u64>,
    symbols: HashMap<Text, u64>,
    dispatches: u64,
}

pub(super) fn read(source: &Source, path: &Path, feed: &mut Feed) -> Result<()> {
    let overview = Overview::of(path)?;
    let pid = overview.pid.unwrap_or(0);
    let origin = feed.origin(overview.host.clone(), pid);
    feed.begin(Beginning { origin, guid: None, rank: overview.rank, has_counters: false })?;
    for ((_, tid), name) in overview.thread_names.iter().filter(|((own, _), _)| *own == pid) {
        feed.send(Description::Thread(*tid, name.clone()))?;
    }
    let name = Some("CPU".into());
    feed.send(Device {
        id: HOST,
        r#type: Some(AgentType::Cpu),
        type_index: Some(0),
        name,
        ..Device::default()
    })?;

    let (devices, symbols) = Default::default();
    let mut importer = Importer { feed, overview, devices, symbols, dispatches: 0 };
    Json::new(source.open(path)?, path).object(|json, key| match key {
        EVENTS => json.array(|json| importer.event(json.part()?)),
        _ => json.skip().map(drop),
    })
}

impl Importer<'_> {
    fn event(&mut self, part: Part<'_>) -> Result<()> {
        let event: Event<'_> = part.parse()?;
        let sort = match (event.sort(), event.ts, event.dur) {
            (sort @ Sort::Skipped(_), ..) | (sort @ Sort::Memory, Some(_), _) => sort,
            (sort, Some(_), Some(_)) => sort,
            _ => Sort::Skipped("events without a time".into()),
        };
        if let Sort::Skipped(what) = &sort {
            self.feed.account.leave_out(what, 1);
            return Ok(());
        }
        let time = |value: Option<&RawValue>, from: i64| {
            let time = value.map_or(Some(0), nanoseconds).and_then(|time| time.checked_add(from));
            time.ok_or_else(|| part.error("`ts` or `dur` is not a number of microseconds in range"))
        };
        let start = time(event.ts, self.overview.base)?;
        let args = if matches!(sort, Sort::Range) { Args::default() } else { event.args(part)? };
        let correlation = number(args.correlation).unwrap_or(0);
        let (end, thread) = (time(event.dur, start)?, identity(event.tid));
        let span = Span { start, end, thread, correlation, parent: 0 };
        let launched =
            Span { thread: self.overview.launch_threads.get(&correlation).copied(), ..span };
        match sort {
            Sort::Kernel => self.kernel(&event, &args, launched),
            Sort::Copy | Sort::Memset => self.transfer(&event, &args, launched, &sort),
            Sort::Memory => self.allocation(&args, span),
            _ => self.feed.send(Region {
                span,
                process: identity(event.pid),
                category: (*event.cat).into(),
                name: (*event.name).into(),
                details: event.details(),
                ..Region::default()
            }),
        }
    }

    /// Describes PyTorch's device `index` on first sight, and gives its id.
    fn gpu(&mut self, index: u32) -> Result<u64> {
        let id = u64::from(index) + 1;
        if self.devices.insert(id) {
            let listed = &self.overview.devices;
            // Some AMD traces number their devices otherwise than their list does.
            let alike =
                listed.first().filter(|first| listed.iter().all(|d| d["name"] == first["name"]));
            let own = listed.iter().find(|device| device["id"] == index);
            let name = own.or(alike).and_then(|device| device["name"].as_str()).map(Text::from);
            self.feed.send(Device {
                id,
                r#type: Some(AgentType::Gpu),
                type_index: Some(index.into()),
                product: name.clone(),
                name,
                details: own.map(|device| device.to_string().into()),
                ..Device::default()
            })?;
        }
        Ok(id)
    }

    fn device_and_stream(&mut self, event: &Event<'_>, args: &Args<'_>) -> Result<(u64, u64)> {
        let device = self.gpu(number(args.device).or(number(event.pid)).unwrap_or(0))?;
        Ok((device, number(args.stream).or(number(event.tid)).unwrap_or(0)))
    }

    fn kernel(&mut self, event: &Event<'_>, args: &Args<'_>, span: Span) -> Result<()> {
        let (device, stream) = self.device_and_stream(event, args)?;
        let kernel = match self.symbols.get(&*event.name) {
            Some(id) => *id,
            None => {
                let (id, name) = (self.symbols.len() as u64 + 1, Text::from(&*event.name));
                self.symbols.insert(name.clone(), id);
                self.feed.send(Symbol { id, name, ..Symbol::default() }).map(|()| id)?
            }
        };
        let product = |sizes: [u64; 3]| sizes.into_iter().fold(1, u64::saturating_mul);
        let (workgroup, grid) = match args.block.zip(args.grid) {
            // One exporter gives the workgroup as `grid`, and all work-items as `block`.
            Some((block, grid)) if product(block) > LARGEST_WORKGROUP => (grid, block),
            Some((block, grid)) => {
                (block, [0, 1, 2].map(|axis| block[axis].saturating_mul(grid[axis])))
            }
            None => {
                self.feed.account.invent("launch sizes of 0", 1);
                ([0; 3], [0; 3])
            }
        };
        self.dispatches += 1;
        self.feed.send(Dispatch {
            span,
            id: self.dispatches,
            kernel,
            device,
            queue: stream,
            stream,
            workgroup: workgroup.map(|size| size.try_into().unwrap_or(u32::MAX)),
            grid,
            scratch: None,
            lds: number(args.shared_memory),
            details: event.details(),
        })
    }

    fn transfer(
        &mut self,
        event: &Event<'_>,
        args: &Args<'_>,
        span: Span,
        sort: &Sort,
    ) -> Result<()> {
        let (device, stream) = self.device_and_stream(event, args)?;
        let says = |codes: &[&str]| codes.iter().any(|code| event.name.contains(code));
        let (name, source, destination) = match sort {
            Sort::Memset => ("MEMORY_SET", device, device),
            _ if says(&["HtoH", "HostToHost"]) => ("MEMORY_COPY_HOST_TO_HOST", HOST, HOST),
            _ if says(&["Hto", "HostToDevice"]) => ("MEMORY_COPY_HOST_TO_DEVICE", HOST, device),
            _ if says(&["toH", "DeviceToHost"]) => ("MEMORY_COPY_DEVICE_TO_HOST", device, HOST),
            _ if says(&["Dto", "Ato", "PtoP", "DeviceToDevice"]) => {
                let mut peer = |index| number(index).map_or(Ok(device), |index| self.gpu(index));
                ("MEMORY_COPY_DEVICE_TO_DEVICE", peer(args.from_device)?, peer(args.to_device)?)
            }
            _ => (&*event.name, device, device),
        };
        let bytes = number(args.bytes).unwrap_or_else(|| {
            self.feed.account.invent("copy sizes of 0", 1);
            0
        });
        let (name, queue) = (name.into(), Some(stream));
        self.feed.send(Transfer {
            span,
            name,
            source,
            destination,
            bytes,
            queue,
            stream,
            ..Transfer::default()
        })
    }

    fn allocation(&mut self, args: &Args<'_>, span: Span) -> Result<()> {
        let change: i64 = number(args.allocated).unwrap_or(0);
        let operation =
            if change < 0 { "MEMORY_ALLOCATION_FREE" } else { "MEMORY_ALLOCATION_ALLOCATE" };
        let device = Some(number(args.allocated_on).map_or(Ok(HOST), |index| self.gpu(index))?);
        self.feed.send(Allocation {
            span,
            operation: Text::new_static(operation),
            device,
            address: number(args.address).unwrap_or(0),
            bytes: change.unsigned_abs(),
            ..Allocation::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn microseconds_become_exact_nanoseconds() {
        let cases = [
            ("1712195495505543.201", Some(1_712_195_495_505_543_201)),
            ("1682725898082228", Some(1_682_725_898_082_228_000)),
            ("2.4039999", Some(2404)),
            ("1.5e3", Some(1_500_000)),
            ("1E-3", Some(1)),
            ("-0.25", Some(-250)),
            ("\"3.5\"", Some(3500)),
            ("1e300", None),
            ("true", None),
        ];
        for (text, expected) in cases {
            assert_eq!(
                nanoseconds(&RawValue::from_string(text.into()).unwrap()),
                expected,
                "{text}"
            );
        }
    }
}
