//! What the records of one process refer to: its agents, kernels, counters and strings.

use foldhash::{HashMap, HashSet};
use rocpd_model::Text;
use rocpd_model::privacy::Secrets;
use rocpd_model::records::{AgentType, CodeObjectStorageType};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::Id;
use crate::Format;
use crate::Result;
use crate::feed::{Feed, PartitionHeader};
use crate::json::{Json, compact};
use crate::replays::Replays;
use rocpd_capture::Origin;
use rocpd_capture::items;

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
pub(super) struct Kind {
    pub kind: Text,
    pub operations: Vec<Text>,
}

#[derive(Deserialize)]
struct Message {
    key: u64,
    value: Text,
}

/// All of one process but its records.
#[derive(Default)]
pub(super) struct Process {
    metadata: Value,
    agents: Vec<(Agent, Text)>,
    code_objects: Vec<CodeObject>,
    symbols: Vec<Symbol>,
    counters: Vec<Counter>,
    pub kinds: Vec<Kind>,
    pub messages: HashMap<u64, Text>,
    pub labels: HashMap<u64, Text>,
    pub instructions: Vec<Text>,
    pub instruction_comments: Vec<Text>,
    pub has_counter_values: bool,
    pub replays: Replays,
    pub dispatches: HashSet<u64>,
}

impl Process {
    /// Reads one member of the process's object, other than a list of records.
    pub fn read_member(&mut self, json: &mut Json<'_>, key: &str) -> Result<()> {
        match key {
            "metadata" => json.value().map(|metadata| self.metadata = metadata),
            "agents" => json.array(|json| {
                let part = json.part()?;
                self.agents.push((part.parse()?, compact(part.parse::<&RawValue>()?.get()).into()));
                Ok(())
            }),
            "code_objects" => {
                json.array(|json| json.value().map(|binary| self.code_objects.push(binary)))
            }
            "kernel_symbols" => {
                json.array(|json| json.value().map(|symbol| self.symbols.push(symbol)))
            }
            "counters" => {
                json.array(|json| json.value().map(|counter| self.counters.push(counter)))
            }
            "strings" => json.object(|json, key| match key {
                "buffer_records" => json.value().map(|kinds| self.kinds = kinds),
                "correlation_id" => json.value().map(|Labels { external }| {
                    self.labels =
                        external.into_iter().map(|label| (label.key, label.value)).collect();
                }),
                "pc_sample_instructions" => {
                    json.array(|json| json.value().map(|text| self.instructions.push(text)))
                }
                "pc_sample_comments" => {
                    json.array(|json| json.value().map(|text| self.instruction_comments.push(text)))
                }
                "marker_api" => json.array(|json| {
                    json.value().map(|Message { key, value }| _ = self.messages.insert(key, value))
                }),
                _ => json.skip().map(drop),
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
            let words: Vec<&str> = words.iter().filter_map(Value::as_str).collect();
            Secrets::default().hide_in_command(&words.join(" "))
        };
        Origin {
            command: metadata["command"].as_array().map(|words| join(words).into()),
            init: metadata["init_time"].as_i64(),
            fini: metadata["fini_time"].as_i64(),
            ..origin
        }
    }

    /// An agent's handle differs from run to run, and its node's number does not.
    pub fn device(&self, id: Id) -> u64 {
        let found = self.agents.iter().find(|(agent, _)| agent.id.handle == id.handle);
        found.map_or(id.handle, |(agent, _)| agent.node_id)
    }

    /// Begins the process's partition, and sends all that its records refer to.
    pub fn describe(&mut self, has_counter_values: bool, feed: &mut Feed) -> Result<()> {
        self.has_counter_values = has_counter_values;
        let dispatch_window = if self.has_counter_values { usize::MAX } else { 0 };
        feed.begin(PartitionHeader {
            dispatch_window,
            ..PartitionHeader::new(Format::RocprofJson, self.origin(feed))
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
        for binary in std::mem::take(&mut self.code_objects)
            .into_iter()
            .filter(|binary| binary.code_object_id != 0)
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
        for symbol in self.symbols.drain(..).filter(|symbol| !symbol.kernel_name.is_empty()) {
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
}
