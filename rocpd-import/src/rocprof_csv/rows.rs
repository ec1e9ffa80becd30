//! Makes items of one process's rows.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use rocpd_model::records::{AgentType, GraphLaunch, HipEvent};
use rocpd_model::{Kind, Text};

use super::owners::GUID;
use super::table::{Content, CsvTable};
use crate::Result;
use crate::feed::Feed;
use crate::replays::Replays;
use crate::rocprof_json::UNKNOWN_INSTRUCTION;
use rocpd_capture::items::{
    Allocation, AnyItem, Counter, CounterValue, Device, Dispatch, Region, Sample, Span, Symbol,
    Transfer,
};

/// Devices and kernels that the files do not number get ids from here on.
const FIRST_SYNTHETIC_ID: u64 = 1 << 32;

#[derive(Default)]
pub(super) struct Process {
    has_counters: bool,
    has_scratch_file: bool,
    /// By their times, the scratch allocations that the file of scratch memory will repeat.
    scratch: BTreeMap<(i64, i64), Vec<Allocation>>,
    replays: Replays,
    /// By each label that a file may use, in lower case.
    devices: HashMap<String, u64>,
    devices_of_type: HashMap<String, i64>,
    symbols: HashMap<(u64, Text), u64>,
    symbol_ids: HashSet<u64>,
    counters: HashMap<Text, u64>,
    dispatches: HashSet<u64>,
    rows: u64,
}

fn span(table: &CsvTable<'_>) -> Result<Span> {
    let (start, end) = (table.required("start_timestamp")?, table.required("end_timestamp")?);
    Ok(Span { start, end, ..timeless_span(table)? })
}

fn timeless_span(table: &CsvTable<'_>) -> Result<Span> {
    let correlation = table.id("correlation_id")?.unwrap_or(0);
    Ok(Span { thread: table.optional("thread_id")?, correlation, ..Span::default() })
}

fn stream(table: &CsvTable<'_>) -> Result<u64> {
    Ok(table.id("stream_id")?.unwrap_or(0))
}

/// A sample's correlation id names the launch, so it becomes the parent of the sample's event.
fn instant(table: &CsvTable<'_>, column: &str) -> Result<Span> {
    let (start, span) = (table.required(column)?, timeless_span(table)?);
    Ok(Span { start, end: start, correlation: 0, parent: span.correlation, ..span })
}

fn pc_sample(table: &CsvTable<'_>) -> Result<Sample> {
    let is_stochastic = table.has_column("stall_reason");
    let name = table.cell("instruction").map(|_| table.text("instruction"));
    Ok(Sample {
        span: instant(table, "sample_timestamp")?,
        category: if is_stochastic { "PC_SAMPLING_STOCHASTIC" } else { "PC_SAMPLING_HOST_TRAP" }
            .into(),
        name: name.unwrap_or(UNKNOWN_INSTRUCTION),
        details: Some(table.details(&[GUID, "sample_timestamp", "instruction", "correlation_id"])),
        ..Sample::default()
    })
}

impl Process {
    pub fn new(has_counters: bool, has_scratch_file: bool) -> Self {
        Self { has_counters, has_scratch_file, ..Self::default() }
    }

    /// Takes a file's rows for as long as they are this process's.
    pub fn rows(
        &mut self,
        table: &mut CsvTable<'_>,
        is_own: impl Fn(&CsvTable<'_>) -> bool,
        feed: &mut Feed,
    ) -> Result<()> {
        while is_own(table) {
            self.row(table, feed)?;
            table.advance()?;
        }
        Ok(())
    }

    pub fn finish(self, feed: &mut Feed) -> Result<()> {
        self.scratch.into_values().flatten().try_for_each(|allocation| feed.send(allocation))
    }

    fn row(&mut self, table: &CsvTable<'_>, feed: &mut Feed) -> Result<()> {
        self.rows += 1;
        match table.content {
            Content::Agents => self.agent(table, feed),
            Content::Kernels => self.dispatch(table, span(table)?, feed),
            Content::Counters => self.counter_value(table, feed),
            Content::Copies => self.transfer(table, feed),
            Content::Allocations | Content::Scratch => self.allocation(table, feed),
            Content::HipEvents => self.hip_event(table, feed),
            Content::GraphLaunches => self.graph_launch(table, feed),
            Content::StreamedCounters => self.streamed_value(table, feed),
            Content::PcSamples => feed.send(pc_sample(table)?),
            Content::Calls => {
                let (span, category, name) =
                    (span(table)?, table.text("domain"), table.text("function"));
                let region = match category.starts_with("MARKER_CORE") {
                    true => Region::marker(span, category, name),
                    false => Region { span, category, name, ..Region::default() },
                };
                feed.send(Region { process: table.optional("process_id")?, ..region })
            }
            Content::Other if table.text("kind") == "KERNEL_DISPATCH" => {
                Err(table.error("a kernel needs the columns Kernel_Name and Agent_Id"))
            }
            Content::Other | Content::Wide | Content::Totals | Content::OwnTable => {
                feed.account.leave_out(&format!("{} records", table.text("kind")), 1);
                Ok(())
            }
        }
    }

    fn agent(&mut self, table: &CsvTable<'_>, feed: &mut Feed) -> Result<()> {
        let id = table.id("node_id")?.map_or_else(|| table.required("node_id"), Ok)?;
        let logical_index: Option<i64> = table.optional("logical_node_id")?;
        let type_name = table.cell("agent_type").unwrap_or_default().to_lowercase();
        let count = self.devices_of_type.entry(type_name.clone()).or_default();
        let type_index = std::mem::replace(count, *count + 1);
        // Records give the logical number, in ROCm 7 after `Agent`, or on request `GPU 0`.
        self.devices.insert(format!("{type_name} {type_index}"), id);
        for word in ["", "agent "] {
            self.devices.entry(format!("{word}{id}")).or_insert(id);
            self.devices.extend(logical_index.map(|index| (format!("{word}{index}"), id)));
        }

        let text = |column| table.cell(column).map(|_| table.text(column));
        feed.send(Device {
            id,
            r#type: agent_type(&type_name),
            logical_index,
            type_index: Some(type_index),
            name: text("name"),
            vendor: text("vendor_name"),
            product: text("product_name"),
            model: text("model_name"),
            details: Some(table.details(&[GUID])),
        })
    }

    /// The device that a cell names. One that no file describes gets the type that its use implies.
    fn device(
        &mut self,
        table: &CsvTable<'_>,
        column: &str,
        implied: Option<AgentType>,
        feed: &mut Feed,
    ) -> Result<u64> {
        let label = table.cell(column).unwrap_or_default().to_lowercase();
        if let Some(id) = self.devices.get(&label) {
            return Ok(*id);
        }
        let (word, number) = label.split_once(' ').unwrap_or(("", &label));
        let number = number.parse::<u64>().ok();
        let is_free = |id: &u64| {
            agent_type(word).is_none() && !self.devices.values().any(|known| known == id)
        };
        let id = number.filter(is_free).unwrap_or(FIRST_SYNTHETIC_ID + self.devices.len() as u64);
        feed.account.fill_in("agents that no agent_info.csv describes", 1);
        // AMD's Perfetto writer needs a name, but the formulas of counters would take it for the
        // architecture.
        let name = (!self.has_counters).then(|| table.text(column));
        feed.send(Device { id, name, r#type: agent_type(word).or(implied), ..Device::default() })?;
        self.devices.insert(label, id);
        Ok(id)
    }

    fn symbol(&mut self, table: &CsvTable<'_>, feed: &mut Feed) -> Result<u64> {
        let key = (table.id("kernel_id")?.unwrap_or(FIRST_SYNTHETIC_ID), table.text("kernel_name"));
        if let Some(id) = self.symbols.get(&key) {
            return Ok(*id);
        }
        // With renaming, or in files of several runs, one number has several names.
        let id = if self.symbol_ids.insert(key.0) { key.0 } else { FIRST_SYNTHETIC_ID + self.rows };
        feed.send(Symbol {
            id,
            name: key.1.clone(),
            sgprs: table.optional("sgpr_count")?,
            vgprs: table.either("vgpr_count", "arch_vgpr_count")?,
            accum_vgprs: table.optional("accum_vgpr_count")?,
            ..Symbol::default()
        })?;
        self.symbols.insert(key, id);
        Ok(id)
    }

    fn dispatch(&mut self, table: &CsvTable<'_>, span: Span, feed: &mut Feed) -> Result<()> {
        // A counter file has only the product of the three axes.
        fn axes<T: std::str::FromStr + From<u8>>(
            table: &CsvTable<'_>,
            [all, x, y, z]: [&str; 4],
        ) -> Result<[T; 3]> {
            let or_one =
                |column| Ok::<_, crate::Error>(table.optional(column)?.unwrap_or(T::from(1)));
            Ok([table.either(x, all)?.unwrap_or(T::from(0)), or_one(y)?, or_one(z)?])
        }
        // A row of totals that someone has added has none.
        table.required::<String>("agent_id")?;
        let stated_id = table.id("dispatch_id")?;
        let dispatch = Dispatch {
            span,
            id: stated_id.or(table.id("correlation_id")?).unwrap_or(self.rows),
            kernel: self.symbol(table, feed)?,
            device: self.gpu(table, feed)?,
            queue: table.id("queue_id")?.unwrap_or(0),
            stream: stream(table)?,
            workgroup: axes(
                table,
                ["workgroup_size", "workgroup_size_x", "workgroup_size_y", "workgroup_size_z"],
            )?,
            grid: axes(table, ["grid_size", "grid_size_x", "grid_size_y", "grid_size_z"])?,
            scratch: table.either("scratch_size", "private_segment_size")?,
            lds: table.either("lds_block_size", "group_segment_size")?,
            details: None,
            label: None,
        };
        let is_known = self.has_counters && !self.dispatches.insert(dispatch.id);
        // A file that was exported from a profile has that profile's dispatches, whatever their ids.
        let may_be_replay = stated_id.is_some_and(|id| id != 0) && !table.has_column(GUID);
        if may_be_replay && (self.replays.is_replay(&dispatch) || is_known) {
            return Ok(());
        }
        feed.send(dispatch)
    }

    fn counter_value(&mut self, table: &CsvTable<'_>, feed: &mut Feed) -> Result<()> {
        let dispatch =
            table.id("dispatch_id")?.map_or_else(|| table.required("dispatch_id"), Ok)?;
        if !self.dispatches.contains(&dispatch) {
            let is_timed = table.has_column("start_timestamp");
            feed.account.fill_in("dispatch times of 0", u64::from(!is_timed));
            self.dispatch(table, if is_timed { span(table) } else { timeless_span(table) }?, feed)?;
        }
        let (counter, value) = (self.counter(table, feed)?, table.real("counter_value")?);
        let replay = (
            table.optional("replay_pass")?.unwrap_or(0),
            table.optional("start_timestamp")?.unwrap_or(0),
        );
        if self.replays.admit(dispatch, replay, counter) {
            feed.send(CounterValue { dispatch, counter, value })?;
        }
        Ok(())
    }

    fn counter(&mut self, table: &CsvTable<'_>, feed: &mut Feed) -> Result<u64> {
        let name = table.text("counter_name");
        if let Some(id) = self.counters.get(&name) {
            return Ok(*id);
        }
        let (id, device) = (self.counters.len() as u64 + 1, Some(self.gpu(table, feed)?));
        self.counters.insert(name.clone(), id);
        feed.send(Counter { id, device, name, ..Counter::default() })?;
        Ok(id)
    }

    fn gpu(&mut self, table: &CsvTable<'_>, feed: &mut Feed) -> Result<u64> {
        self.device(table, "agent_id", Some(AgentType::Gpu), feed)
    }

    fn streamed_value(&mut self, table: &CsvTable<'_>, feed: &mut Feed) -> Result<()> {
        let details = serde_json::json!({ "dispatch_id": table.id("dispatch_id")? });
        let sample = Sample {
            span: instant(table, "timestamp")?,
            category: "SPM".into(),
            name: table.text("counter_name"),
            device: Some(self.gpu(table, feed)?),
            counter: Some(self.counter(table, feed)?),
            value: table.real("counter_value")?,
            details: Some(details.to_string().into()),
        };
        feed.send(sample)
    }

    /// Adds the agent if there is one, and a field for each of the `ids` whose cell is filled.
    fn send_any(
        &mut self,
        mut item: AnyItem,
        ids: &[(&'static str, &str)],
        table: &CsvTable<'_>,
        feed: &mut Feed,
    ) -> Result<()> {
        // AMD's export has the word alone where there is no agent.
        if table.cell("agent_id").is_some_and(|cell| cell.ends_with(|c: char| c.is_ascii_digit())) {
            item = item.with("agent", self.gpu(table, feed)?.cast_signed());
        }
        for (field, column) in ids {
            if let Some(id) = table.id(column)? {
                item = item.with(field, id.cast_signed());
            }
        }
        feed.send(item)
    }

    fn hip_event(&mut self, table: &CsvTable<'_>, feed: &mut Feed) -> Result<()> {
        let name = table.text(if table.has_column("operation") { "operation" } else { "name" });
        let ids = [
            ("queue", "queue_id"),
            ("stream", "stream_id"),
            ("hip_event_handle", "event_handle"),
            ("source_queue_id", "source_queue_id"),
        ];
        self.send_any(
            AnyItem::new(HipEvent::DESCRIPTION, span(table)?).with("name", name),
            &ids,
            table,
            feed,
        )
    }

    fn graph_launch(&mut self, table: &CsvTable<'_>, feed: &mut Feed) -> Result<()> {
        let ids = [
            ("queue", "queue_id"),
            ("graph_exec_id", "graph_exec_id"),
            ("kernel_dispatch_count", "kernel_dispatch_count"),
        ];
        self.send_any(AnyItem::new(GraphLaunch::DESCRIPTION, span(table)?), &ids, table, feed)
    }

    fn transfer(&mut self, table: &CsvTable<'_>, feed: &mut Feed) -> Result<()> {
        let name = table.text("direction");
        let implied = |is_host: bool| Some(if is_host { AgentType::Cpu } else { AgentType::Gpu });
        let transfer = Transfer {
            span: span(table)?,
            source: self.device(
                table,
                "source_agent_id",
                implied(name.contains("HOST_TO")),
                feed,
            )?,
            destination: self.device(
                table,
                "destination_agent_id",
                implied(name.contains("TO_HOST")),
                feed,
            )?,
            stream: stream(table)?,
            name,
            ..Transfer::default()
        };
        feed.account.fill_in("copy sizes of 0", 1);
        feed.send(transfer)
    }

    fn allocation(&mut self, table: &CsvTable<'_>, feed: &mut Feed) -> Result<()> {
        let (kind, operation) = (table.text("kind"), table.text("operation"));
        // `rocpd convert` gives the operation without its kind.
        let operation = if operation.contains("MEMORY_") {
            operation
        } else {
            format!("{kind}_{operation}").into()
        };
        // A free has no agent, which ROCm 6 writes as 0.
        let has_agent = table.cell("agent_id").is_some()
            && (kind == "SCRATCH_MEMORY" || !operation.ends_with("FREE"));
        let address = table.cell("address").map_or(Ok(0), |cell| {
            let digits =
                cell.strip_prefix("0x").and_then(|digits| u64::from_str_radix(digits, 16).ok());
            digits.map_or_else(|| table.required("address"), Ok)
        })?;
        let mut allocation = Allocation {
            span: span(table)?,
            operation,
            device: has_agent.then(|| self.device(table, "agent_id", None, feed)).transpose()?,
            address,
            bytes: table.optional("allocation_size")?.unwrap_or(0),
            queue: table.id("queue_id")?,
            stream: stream(table)?,
            flags: table.optional("alloc_flags")?,
            details: None,
        };
        let times = (allocation.span.start, allocation.span.end);
        if table.content == Content::Scratch {
            if let Some(twin) = self.scratch.get_mut(&times).and_then(Vec::pop) {
                (allocation.bytes, allocation.address) = (twin.bytes, twin.address);
                allocation.span.correlation = twin.span.correlation;
            }
        } else if self.has_scratch_file && allocation.operation.starts_with("SCRATCH") {
            self.scratch.entry(times).or_default().push(allocation);
            return Ok(());
        }
        feed.send(allocation)
    }
}

fn agent_type(name: &str) -> Option<AgentType> {
    match name {
        "cpu" => Some(AgentType::Cpu),
        "gpu" => Some(AgentType::Gpu),
        _ => None,
    }
}
