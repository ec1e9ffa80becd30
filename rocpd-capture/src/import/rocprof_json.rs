//! The JSON of rocprofv3. Its parts can come in any order, so each process is read in passes:
//! what records refer to, then the records, then the counter values of its dispatches.

use std::path::Path;

use foldhash::{HashMap, HashSet};
use rocpd_model::Text;
use rocpd_model::records::{AgentType, CodeObjectStorageType, NewArg};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::Format;
use super::feed::{Beginning, Feed};
use super::json::{Json, compact};
use super::replays::Replays;
use super::source::Source;
use crate::Result;
use crate::host::Origin;
use crate::items::{self, Span, kind_label, operation_label};
use crate::link::{Imported, Measurement};

pub(super) const ROOT: &str = "rocprofiler-sdk-tool";
const COUNTER_RECORDS: &str = "counter_collection";

#[derive(Debug, Clone, Copy, Default, Deserialize)]
struct Id {
    handle: u64,
}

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

#[derive(Default, Deserialize)]
#[serde(default)]
struct Labels {
    external: Vec<Message>,
}

#[derive(Deserialize)]
struct Agent {
    id: Id,
    #[serde(rename = "type")]
    type_code: u32,
    node_id: u64,
    logical_node_id: Option<i64>,
    logical_node_type_id: Option<i64>,
    name: Option<Text>,
    vendor_name: Option<Text>,
    product_name: Option<Text>,
    model_name: Option<Text>,
}

#[derive(Deserialize)]
struct CodeObject {
    code_object_id: u64,
    agent_id: Option<Id>,
    rocp_agent: Option<Id>,
    uri: Option<Text>,
    load_base: Option<u64>,
    load_size: Option<u64>,
    load_delta: Option<i64>,
    storage_type: Option<u32>,
}

#[derive(Deserialize)]
struct Symbol {
    kernel_id: u64,
    code_object_id: Option<u64>,
    kernel_name: Text,
    formatted_kernel_name: Option<Text>,
    kernel_object: Option<u64>,
    kernarg_segment_size: Option<u32>,
    kernarg_segment_alignment: Option<u32>,
    group_segment_size: Option<u32>,
    private_segment_size: Option<u32>,
    sgpr_count: Option<u32>,
    arch_vgpr_count: Option<u32>,
    accum_vgpr_count: Option<u32>,
}

#[derive(Deserialize)]
struct Counter {
    id: Id,
    agent_id: Option<Id>,
    name: Text,
    description: Option<Text>,
    block: Option<Text>,
    expression: Option<Text>,
}

#[derive(Deserialize)]
struct Kind {
    kind: Text,
    operations: Vec<Text>,
}

#[derive(Deserialize)]
struct Message {
    key: u64,
    value: Text,
}

/// All of one process but its records.
#[derive(Default)]
struct Process {
    metadata: Value,
    agents: Vec<(Agent, Text)>,
    code_objects: Vec<CodeObject>,
    symbols: Vec<Symbol>,
    counters: Vec<Counter>,
    kinds: Vec<Kind>,
    messages: HashMap<u64, Text>,
    labels: HashMap<u64, Text>,
    instructions: Vec<Text>,
    instruction_comments: Vec<Text>,
    has_counter_values: bool,
    replays: Replays,
    dispatches: HashSet<u64>,
}

/// Calls `member` with each key of each process, and that process's place.
fn walk<'a>(
    mut json: Json<'a>,
    mut member: impl FnMut(&mut Json<'a>, usize, &str) -> Result<()>,
) -> Result<()> {
    let mut place = 0;
    json.object(|json, key| match key {
        ROOT => json
            .array(|json| json.object(|json, key| member(json, place, key)).map(|()| place += 1)),
        _ => json.skip().map(drop),
    })?;
    json.end()
}

pub(super) fn read(source: &Source, path: &Path, feed: &mut Feed) -> Result<()> {
    let mut processes: Vec<Process> = Vec::new();
    walk(Json::new(Source::peek(path)?, path), |json, place, key| {
        processes.resize_with(place + 1, Process::default);
        processes[place].note(json, key, feed)
    })?;
    for (own, mut process) in processes.into_iter().enumerate() {
        process.describe(feed)?;
        walk(Json::new(source.open(path)?, path), |json, place, key| match key {
            "buffer_records" if place == own => {
                json.object(|json, list| process.records(json, list, feed))
            }
            _ => json.skip().map(drop),
        })?;
        if process.has_counter_values {
            walk(Json::new(Source::peek(path)?, path), |json, place, key| match key {
                "callback_records" if place == own => json.object(|json, list| match list {
                    COUNTER_RECORDS => {
                        json.array(|json| process.counter_values(json.value()?, feed))
                    }
                    _ => json.skip().map(drop),
                }),
                _ => json.skip().map(drop),
            })?;
        }
    }
    Ok(())
}

impl Process {
    fn note(&mut self, json: &mut Json<'_>, key: &str, feed: &mut Feed) -> Result<()> {
        match key {
            "metadata" => json.value().map(|metadata| self.metadata = metadata),
            "agents" => json.array(|json| {
                let part = json.part()?;
                self.agents.push((part.parse()?, compact(part.parse::<&RawValue>()?.get()).into()));
                Ok(())
            }),
            "code_objects" => json.array(|json| json.value().map(|it| self.code_objects.push(it))),
            "kernel_symbols" => json.array(|json| json.value().map(|it| self.symbols.push(it))),
            "counters" => json.array(|json| json.value().map(|it| self.counters.push(it))),
            "strings" => json.object(|json, key| match key {
                "buffer_records" => json.value().map(|kinds| self.kinds = kinds),
                "correlation_id" => json.value().map(|Labels { external }| {
                    self.labels = external.into_iter().map(|it| (it.key, it.value)).collect();
                }),
                "pc_sample_instructions" => {
                    json.array(|json| json.value().map(|it| self.instructions.push(it)))
                }
                "pc_sample_comments" => {
                    json.array(|json| json.value().map(|it| self.instruction_comments.push(it)))
                }
                "marker_api" => json.array(|json| {
                    json.value().map(|Message { key, value }| _ = self.messages.insert(key, value))
                }),
                _ => json.skip().map(drop),
            }),
            "callback_records" => json.object(|json, list| {
                match (list, json.skip()?) {
                    (COUNTER_RECORDS, count) => self.has_counter_values = count > 0,
                    (_, count) => feed.account.leave_out(&format!("{list} records"), count),
                }
                Ok(())
            }),
            _ => json.skip().map(drop),
        }
    }

    fn origin(&self, feed: &Feed) -> Origin {
        let (metadata, node) = (&self.metadata, &self.metadata["node"]);
        let text = |key: &str| node[key].as_str().filter(|text| !text.is_empty()).map(Text::from);
        let pid = metadata["pid"].as_i64().unwrap_or(0);
        let mut origin = match text("machine_id") {
            Some(machine_id) => Origin::new(&machine_id, text("hostname"), pid),
            None => feed.origin(text("hostname"), pid),
        };
        (origin.node.system_name, origin.node.release) = (text("system_name"), text("release"));
        (origin.node.version, origin.node.hardware_name) = (text("version"), text("hardware_name"));
        let join = |words: &Vec<Value>| {
            words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
        };
        Origin {
            command: metadata["command"].as_array().map(|words| join(words).into()),
            init: metadata["init_time"].as_i64(),
            fini: metadata["fini_time"].as_i64(),
            ..origin
        }
    }

    /// An agent's handle differs from run to run, and its node's number does not.
    fn device(&self, id: Id) -> u64 {
        let found = self.agents.iter().find(|(agent, _)| agent.id.handle == id.handle);
        found.map_or(id.handle, |(agent, _)| agent.node_id)
    }

    fn describe(&mut self, feed: &mut Feed) -> Result<()> {
        let remembered = if self.has_counter_values { usize::MAX } else { 0 };
        feed.begin(Beginning {
            remembered,
            ..Beginning::new(Format::RocprofJson, self.origin(feed))
        })?;
        for (agent, details) in &self.agents {
            feed.send(items::Device {
                id: agent.node_id,
                r#type: match agent.type_code {
                    1 => Some(AgentType::Cpu),
                    2 => Some(AgentType::Gpu),
                    _ => None,
                },
                logical_index: agent.logical_node_id,
                type_index: agent.logical_node_type_id,
                name: agent.name.clone(),
                vendor: agent.vendor_name.clone(),
                product: agent.product_name.clone(),
                model: agent.model_name.clone(),
                details: Some(details.clone()),
            })?;
        }
        // Both lists begin with an entry of zeros.
        for binary in
            std::mem::take(&mut self.code_objects).into_iter().filter(|it| it.code_object_id != 0)
        {
            feed.send(items::CodeObject {
                id: binary.code_object_id,
                device: binary.agent_id.or(binary.rocp_agent).map(|id| self.device(id)),
                uri: binary.uri,
                load_base: binary.load_base,
                load_size: binary.load_size,
                load_delta: binary.load_delta,
                storage: match binary.storage_type {
                    Some(1) => Some(CodeObjectStorageType::File),
                    Some(2) => Some(CodeObjectStorageType::Memory),
                    _ => None,
                },
            })?;
        }
        for symbol in self.symbols.drain(..).filter(|it| !it.kernel_name.is_empty()) {
            let formatted = symbol.formatted_kernel_name.filter(|name| !name.is_empty());
            feed.send(items::Symbol {
                id: symbol.kernel_id,
                code_object: symbol.code_object_id,
                name: formatted.unwrap_or_else(|| symbol.kernel_name.clone()),
                mangled_name: Some(symbol.kernel_name),
                kernel_object: symbol.kernel_object,
                kernarg_size: symbol.kernarg_segment_size,
                kernarg_alignment: symbol.kernarg_segment_alignment,
                lds: symbol.group_segment_size,
                scratch: symbol.private_segment_size,
                sgprs: symbol.sgpr_count,
                vgprs: symbol.arch_vgpr_count,
                accum_vgprs: symbol.accum_vgpr_count,
            })?;
        }
        for counter in std::mem::take(&mut self.counters) {
            let Counter { id, agent_id, name, description, block, expression } = counter;
            let device = agent_id.map(|id| self.device(id));
            feed.send(items::Counter {
                id: id.handle,
                device,
                name,
                description,
                block,
                expression,
            })?;
        }
        Ok(())
    }

    fn records(&mut self, json: &mut Json<'_>, list: &str, feed: &mut Feed) -> Result<()> {
        let make: fn(&mut Self, Record, Span) -> Option<Imported> = match list {
            _ if list.starts_with("pc_sample_") => return self.pc_samples(json, list, feed),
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
            feed.send_imported(
                item.ok_or_else(|| part.error(format!("it is not a whole {list} record")))?,
            )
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
    fn counter_values(&mut self, counted: CounterRecord, feed: &mut Feed) -> Result<()> {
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
            if self.replays.admit(dispatch, replay, counter, &mut feed.account) {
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
