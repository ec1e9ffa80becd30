//! Turns the records of one process into items.

use rocpd_model::Text;
use rocpd_model::records::NewArg;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::process::Process;
use super::{Id, UNKNOWN_INSTRUCTION};
use crate::Result;
use crate::feed::Feed;
use crate::json::{Part, compact};
use rocpd_capture::items::{self, Span, kind_label, operation_label};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Correlation {
    internal: u64,
    ancestor: u64,
    /// With kernel renaming, the key of a label. Some versions write it as an object.
    external: Value,
}

#[derive(Deserialize)]
struct Size {
    x: u32,
    y: u32,
    z: u32,
}

#[derive(Deserialize)]
struct DispatchInfo {
    agent_id: Id,
    queue_id: Id,
    kernel_id: u64,
    dispatch_id: u64,
    private_segment_size: Option<u32>,
    group_segment_size: Option<u32>,
    workgroup_size: Size,
    grid_size: Size,
}

#[derive(Deserialize)]
struct Argument {
    #[serde(rename = "type")]
    type_name: Text,
    name: Text,
    value: Text,
}

/// A record of any kind.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Record {
    kind: u32,
    operation: i64,
    thread_id: Option<i64>,
    correlation_id: Correlation,
    start_timestamp: Option<i64>,
    end_timestamp: Option<i64>,
    stream_id: Id,
    dispatch_info: Option<DispatchInfo>,
    args: Vec<Argument>,
    src_agent_id: Id,
    dst_agent_id: Id,
    bytes: u64,
    agent_id: Id,
    queue_id: Option<Id>,
    /// Hexadecimal text, a number, or an object with a `handle`, by the version.
    address: Value,
    allocation_size: u64,
    flags: Option<u32>,
}

#[derive(Deserialize)]
struct CounterRecord {
    thread_id: Option<i64>,
    #[serde(default)]
    stream_id: Id,
    #[serde(default)]
    replay_pass: u32,
    dispatch_data: Record,
    records: Vec<CounterValue>,
}

#[derive(Deserialize)]
struct CounterValue {
    counter_id: Id,
    value: f64,
}

#[derive(Deserialize)]
struct PcSample<'a> {
    #[serde(borrow)]
    record: &'a RawValue,
    inst_index: Option<i64>,
}

#[derive(Deserialize)]
struct PcRecord {
    timestamp: i64,
    #[serde(default)]
    corr_id: Correlation,
}

/// A list of records that the importer understands.
pub(super) enum List {
    Dispatches,
    Copies,
    Allocations,
    Regions,
    PcSamples { category: Text },
    CounterValues,
}

impl List {
    /// The list of this name in `buffer_records`.
    pub fn named(name: &str) -> Option<Self> {
        if let Some(method) = name.strip_prefix("pc_sample_") {
            let category = format!("PC_SAMPLING_{}", method.to_uppercase()).into();
            return Some(Self::PcSamples { category });
        }
        match name {
            "kernel_dispatch" => Some(Self::Dispatches),
            "memory_copy" => Some(Self::Copies),
            "memory_allocation" | "scratch_memory" => Some(Self::Allocations),
            _ if name.ends_with("_api") || name == "ompt" => Some(Self::Regions),
            _ => None,
        }
    }
}

impl Process {
    /// Converts one element of a list.
    pub fn send(&mut self, list: &List, part: Part<'_>, feed: &mut Feed) -> Result<()> {
        let incomplete = |what: &str| part.error(format!("it is not a whole {what} record"));
        let parse = |what: &str| -> Result<(Record, Span)> {
            let record: Record = part.parse()?;
            let span = record.span().ok_or_else(|| incomplete(what))?;
            Ok((record, span))
        };
        match list {
            List::Dispatches => {
                let (record, span) = parse("kernel_dispatch")?;
                let dispatch =
                    self.dispatch(record, span).ok_or_else(|| incomplete("kernel_dispatch"))?;
                if self.replays.is_replay(&dispatch) { Ok(()) } else { feed.send(dispatch) }
            }
            List::Copies => {
                let (record, span) = parse("memory_copy")?;
                feed.send(self.transfer(&record, span))
            }
            List::Allocations => {
                let (record, span) = parse("allocation")?;
                feed.send(self.allocation(&record, span))
            }
            List::Regions => {
                let (record, span) = parse("API")?;
                feed.send(self.region(record, span))
            }
            List::PcSamples { category } => feed.send(self.pc_sample(category, part)?),
            List::CounterValues => self.counter_values(part.parse()?, feed),
        }
    }

    fn pc_sample(&self, category: &Text, part: Part<'_>) -> Result<items::Sample> {
        let sample: PcSample<'_> = part.parse()?;
        let record: PcRecord =
            serde_json::from_str(sample.record.get()).map_err(|cause| part.error(cause))?;
        let text = |texts: &[Text]| texts.get(usize::try_from(sample.inst_index?).ok()?).cloned();
        let comment = Value::from(text(&self.instruction_comments).as_deref());
        // The record is an object with at least one key, so another can go in front.
        let details = compact(sample.record.get()).replacen(
            '{',
            &format!("{{\"instruction_comment\":{comment},"),
            1,
        );
        let start = record.timestamp;
        Ok(items::Sample {
            span: Span { start, end: start, parent: record.corr_id.internal, ..Span::default() },
            category: category.clone(),
            name: text(&self.instructions).unwrap_or(UNKNOWN_INSTRUCTION),
            details: Some(details.into()),
            ..Default::default()
        })
    }

    fn names(&self, record: &Record) -> (Text, Text) {
        let kind = self.kinds.get(record.kind as usize);
        let kind_name = kind.map_or_else(|| kind_label(record.kind), |kind| kind.kind.clone());
        let operation =
            kind.and_then(|kind| kind.operations.get(usize::try_from(record.operation).ok()?));
        let operation = operation.filter(|name| !name.is_empty()).cloned();
        (
            kind_name.clone(),
            operation.unwrap_or_else(|| operation_label(&kind_name, record.operation)),
        )
    }

    fn region(&self, record: Record, span: Span) -> items::Region {
        let (category, name) = self.names(&record);
        if let Some(text) =
            self.messages.get(&span.correlation).filter(|_| category.starts_with("MARKER"))
        {
            return items::Region::marker(span, category, text.clone());
        }
        let argument = |Argument { type_name, name, value }| {
            NewArg { r#type: type_name, name }.build().with_value(value)
        };
        let args = record.args.into_iter().map(argument).collect();
        items::Region { span, category, name, args, ..Default::default() }
    }

    fn dispatch(&mut self, record: Record, span: Span) -> Option<items::Dispatch> {
        let info = record.dispatch_info?;
        if self.has_counter_values {
            self.dispatches.insert(info.dispatch_id);
        }
        let axes = |Size { x, y, z }| [x, y, z];
        let external = &record.correlation_id.external;
        let label_key = external.as_u64().or(external["value"].as_u64());
        Some(items::Dispatch {
            span,
            id: info.dispatch_id,
            kernel: info.kernel_id,
            device: self.device(info.agent_id),
            queue: info.queue_id.handle,
            stream: record.stream_id.handle,
            workgroup: axes(info.workgroup_size),
            grid: axes(info.grid_size).map(u64::from),
            scratch: info.private_segment_size,
            lds: info.group_segment_size,
            details: None,
            label: label_key.and_then(|key| self.labels.get(&key).cloned()),
        })
    }

    fn transfer(&self, record: &Record, span: Span) -> items::Transfer {
        items::Transfer {
            span,
            name: self.names(record).1,
            source: self.device(record.src_agent_id),
            destination: self.device(record.dst_agent_id),
            bytes: record.bytes,
            stream: record.stream_id.handle,
            ..Default::default()
        }
    }

    fn allocation(&self, record: &Record, span: Span) -> items::Allocation {
        let address = match &record.address {
            Value::String(text) => u64::from_str_radix(text.trim_start_matches("0x"), 16).ok(),
            other => other.as_u64().or(other["handle"].as_u64()),
        };
        items::Allocation {
            span,
            operation: self.names(record).1,
            device: (record.agent_id.handle != 0).then(|| self.device(record.agent_id)),
            address: address.unwrap_or(0),
            bytes: record.allocation_size,
            queue: record.queue_id.map(|id| id.handle),
            stream: record.stream_id.handle,
            flags: record.flags,
            details: None,
        }
    }

    /// A run that collects only counters has its dispatches here and nowhere else.
    fn counter_values(&mut self, counted: CounterRecord, feed: &mut Feed) -> Result<()> {
        let CounterRecord { thread_id, stream_id, replay_pass, dispatch_data, records } = counted;
        let replay = (replay_pass, dispatch_data.start_timestamp.unwrap_or(0));
        let record = Record { thread_id, stream_id, ..dispatch_data };
        let dispatch = record.dispatch_info.as_ref().map_or(0, |info| info.dispatch_id);
        if !self.dispatches.contains(&dispatch) {
            let span = record.span().unwrap_or_else(|| {
                feed.account.fill_in("dispatch times of 0", 1);
                Span {
                    thread: thread_id,
                    correlation: record.correlation_id.internal,
                    ..Span::default()
                }
            });
            if let Some(item) = self.dispatch(record, span) {
                feed.send(item)?;
            }
        }
        for CounterValue { counter_id: Id { handle: counter }, value } in records {
            if self.replays.admit(dispatch, replay, counter) {
                feed.send(items::CounterValue { dispatch, counter, value })?;
            }
        }
        Ok(())
    }
}

impl Record {
    fn span(&self) -> Option<Span> {
        Some(Span {
            start: self.start_timestamp?,
            end: self.end_timestamp?,
            thread: self.thread_id,
            correlation: self.correlation_id.internal,
            parent: self.correlation_id.ancestor,
        })
    }
}
