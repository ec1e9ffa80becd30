//! Turns the records of one process into items.

use rocpd_model::Text;
use rocpd_model::records::NewArg;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::Id;
use super::process::Process;
use crate::Result;
use crate::import::feed::Feed;
use crate::import::json::{Json, compact};
use crate::items::{self, Span, kind_label, operation_label};
use crate::link::{Imported, Measurement};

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
pub(super) struct CounterRecord {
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

impl Process {
    pub fn records(&mut self, json: &mut Json<'_>, list: &str, feed: &mut Feed) -> Result<()> {
        let make: fn(&mut Self, Record, Span) -> Option<Imported> = match list {
            _ if list.starts_with("pc_sample_") => return self.pc_samples(json, list, feed),
            // These only say that an id is no longer in use.
            "correlation_id_retirement" => return json.skip().map(drop),
            "kernel_dispatch" => Self::dispatch,
            "memory_copy" => Self::transfer,
            "memory_allocation" | "scratch_memory" => Self::allocation,
            _ if list.ends_with("_api") || list == "ompt" => Self::region,
            _ => {
                return json
                    .skip()
                    .map(|count| feed.account.leave_out(&format!("{list} records"), count));
            }
        };
        json.array(|json| {
            let part = json.part()?;
            let record: Record = part.parse()?;
            let item = record.span().and_then(|span| make(self, record, span));
            match item.ok_or_else(|| part.error(format!("it is not a whole {list} record")))? {
                Imported::Dispatch(dispatch, _) if self.replays.is_replay(&dispatch) => Ok(()),
                item => feed.send_imported(item),
            }
        })
    }

    fn pc_samples(&self, json: &mut Json<'_>, list: &str, feed: &mut Feed) -> Result<()> {
        let category = Text::from(list.replace("pc_sample_", "pc_sampling_").to_uppercase());
        json.array(|json| {
            let part = json.part()?;
            let sample: PcSample<'_> = part.parse()?;
            let record: PcRecord =
                serde_json::from_str(sample.record.get()).map_err(|cause| part.error(cause))?;
            let text =
                |texts: &[Text]| texts.get(usize::try_from(sample.inst_index?).ok()?).cloned();
            let comment = Value::from(text(&self.instruction_comments).as_deref());
            let (start, parent) = (record.timestamp, record.corr_id.internal);
            feed.send_imported(Imported::Sample(Box::new(Measurement {
                span: Span { start, end: start, parent, ..Span::default() },
                category: category.clone(),
                name: text(&self.instructions).unwrap_or(Measurement::UNKNOWN_INSTRUCTION),
                device: None,
                // The record is an object with at least its time, which gets one more key.
                details: compact(sample.record.get())
                    .replacen('{', &format!("{{\"instruction_comment\":{comment},"), 1)
                    .into(),
                value: None,
            })))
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

    fn region(&mut self, record: Record, span: Span) -> Option<Imported> {
        let (category, name) = self.names(&record);
        if let Some(text) =
            self.messages.get(&span.correlation).filter(|_| category.starts_with("MARKER"))
        {
            return Some(Imported::Item(
                items::Region::marker(span, category, text.clone()).into(),
            ));
        }
        let argument = |Argument { type_name, name, value }| {
            NewArg { r#type: type_name, name }.build().with_value(value)
        };
        let args = record.args.into_iter().map(argument).collect();
        Some(Imported::Item(
            items::Region { span, category, name, args, ..Default::default() }.into(),
        ))
    }

    fn dispatch(&mut self, record: Record, span: Span) -> Option<Imported> {
        let info = record.dispatch_info?;
        if self.has_counter_values {
            self.dispatches.insert(info.dispatch_id);
        }
        let axes = |Size { x, y, z }| [x, y, z];
        let dispatch = items::Dispatch {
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
        };
        let external = &record.correlation_id.external;
        let key = external.as_u64().or(external["value"].as_u64());
        Some(Imported::Dispatch(dispatch, key.and_then(|key| self.labels.get(&key).cloned())))
    }

    fn transfer(&mut self, record: Record, span: Span) -> Option<Imported> {
        let transfer = items::Transfer {
            span,
            name: self.names(&record).1,
            source: self.device(record.src_agent_id),
            destination: self.device(record.dst_agent_id),
            bytes: record.bytes,
            stream: record.stream_id.handle,
            ..Default::default()
        };
        Some(Imported::Item(transfer.into()))
    }

    fn allocation(&mut self, record: Record, span: Span) -> Option<Imported> {
        let address = match &record.address {
            Value::String(text) => u64::from_str_radix(text.trim_start_matches("0x"), 16).ok(),
            other => other.as_u64().or(other["handle"].as_u64()),
        };
        let allocation = items::Allocation {
            span,
            operation: self.names(&record).1,
            device: (record.agent_id.handle != 0).then(|| self.device(record.agent_id)),
            address: address.unwrap_or(0),
            bytes: record.allocation_size,
            queue: record.queue_id.map(|id| id.handle),
            stream: record.stream_id.handle,
            flags: record.flags,
        };
        Some(Imported::Item(allocation.into()))
    }

    /// A run that collects only counters has its dispatches here and nowhere else.
    pub fn counter_values(&mut self, counted: CounterRecord, feed: &mut Feed) -> Result<()> {
        let CounterRecord { thread_id, stream_id, replay_pass, dispatch_data, records } = counted;
        let replay = (replay_pass, dispatch_data.start_timestamp.unwrap_or(0));
        let record = Record { thread_id, stream_id, ..dispatch_data };
        let dispatch = record.dispatch_info.as_ref().map_or(0, |info| info.dispatch_id);
        if !self.dispatches.contains(&dispatch) {
            let span = record.span().unwrap_or_else(|| {
                feed.account.invent("dispatch times of 0", 1);
                Span {
                    thread: thread_id,
                    correlation: record.correlation_id.internal,
                    ..Span::default()
                }
            });
            if let Some(item) = self.dispatch(record, span) {
                feed.send_imported(item)?;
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
