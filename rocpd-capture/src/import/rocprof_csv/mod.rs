//! The CSV files of rocprofv3 in ROCm 6 and 7, and those of `rocpd convert`.

pub(super) mod table;

use std::path::PathBuf;

use foldhash::{HashMap, HashSet};
use rocpd_model::Text;
use rocpd_model::records::AgentType;
use serde_json::Value;
use table::{Content, Table};

use super::feed::{Beginning, Feed};
use super::source::Source;
use crate::Result;
use crate::items::{
    Allocation, Counter, CounterValue, Device, Dispatch, Region, Span, Symbol, Transfer,
};

/// The column by which `rocpd convert` keeps processes apart.
const GUID: &str = "guid";
/// Ids from here on are for what has no number of its own.
const FIRST_MADE_UP_ID: u64 = 1 << 32;

pub(super) fn read(source: &Source, files: &[PathBuf], feed: &mut Feed) -> Result<()> {
    let mut tables = files
        .iter()
        .map(|path| Table::new(source.open(path)?, path))
        .collect::<Result<Vec<_>>>()?;
    tables.retain(|table| table.content != Content::Totals);
    tables.sort_by_key(|table| table.content);
    for guid in &order_by_guid(&mut tables)? {
        let is_own = |table: &Table<'_>| table.has_row && table.cell(GUID) == guid.as_deref();
        let own = || tables.iter().filter(|table| is_own(table));
        let first = |column| own().find_map(|table| table.cell(column)?.parse().ok());
        let in_name = || files[0].file_name()?.to_str()?.split('_').next()?.parse().ok();
        let pid = first("process_id").or_else(in_name).or_else(|| first("thread_id")).unwrap_or(0);
        let has_counters = own().any(|table| table.content == Content::Counters);
        let origin = feed.origin(None, pid);
        feed.begin(Beginning { origin, guid: guid.clone(), rank: None, has_counters })?;

        let mut process = Process { has_counters, ..Process::default() };
        for table in &mut tables {
            while is_own(table) {
                process.row(table, feed)?;
                table.advance()?;
            }
        }
    }
    Ok(())
}

/// Gives the processes of a set, and makes the rows of each file come in their order.
fn order_by_guid(tables: &mut [Table<'_>]) -> Result<Vec<Option<String>>> {
    if tables.iter().all(|table| !table.has_column(GUID)) {
        return Ok(vec![None]);
    }
    let (mut guids, mut places) = (Vec::<Option<String>>::new(), HashMap::default());
    for table in tables {
        let mut scout = Table::new(Source::peek(table.path)?, table.path)?;
        let (mut place, mut is_in_order) = (0, true);
        while scout.has_row {
            let guid = scout.cell(GUID);
            if guids.get(place).is_none_or(|known| known.as_deref() != guid) {
                let next =
                    *places.entry(guid.unwrap_or_default().to_owned()).or_insert_with(|| {
                        guids.push(guid.map(str::to_owned));
                        guids.len() - 1
                    });
                is_in_order &= next >= place;
                place = next;
            }
            scout.advance()?;
        }
        if !is_in_order {
            let column = table.sheet.position(GUID).unwrap_or(0);
            table.sheet.regroup(guids.len(), |sheet| {
                places.get(sheet.cell(column)).copied().unwrap_or(0)
            })?;
            table.advance()?;
        }
    }
    Ok(guids)
}

#[derive(Default)]
struct Process {
    has_counters: bool,
    /// By each label that a file may use, in lower case.
    devices: HashMap<String, u64>,
    devices_of_type: HashMap<String, i64>,
    symbols: HashMap<(u64, Text), u64>,
    symbol_ids: HashSet<u64>,
    counters: HashMap<Text, u64>,
    dispatches: HashSet<u64>,
    rows: u64,
}

fn span(table: &Table<'_>) -> Result<Span> {
    let (start, end) = (table.required("start_timestamp")?, table.required("end_timestamp")?);
    Ok(Span { start, end, ..timeless_span(table)? })
}

fn timeless_span(table: &Table<'_>) -> Result<Span> {
    let correlation = table.optional("correlation_id")?.unwrap_or(0);
    Ok(Span { thread: table.optional("thread_id")?, correlation, ..Span::default() })
}

fn stream(table: &Table<'_>) -> Result<u64> {
    Ok(table.optional("stream_id")?.unwrap_or(0))
}

impl Process {
    fn row(&mut self, table: &Table<'_>, feed: &mut Feed) -> Result<()> {
        self.rows += 1;
        match table.content {
            Content::Agents => self.agent(table, feed),
            Content::Kernels => self.dispatch(table, span(table)?, feed),
            Content::Counters => self.counter_value(table, feed),
            Content::Copies => self.transfer(table, feed),
            Content::Allocations => self.allocation(table, feed),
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
            Content::Other | Content::Totals => {
                feed.account.leave_out(&format!("{} records", table.text("kind")), 1);
                Ok(())
            }
        }
    }

    fn agent(&mut self, table: &Table<'_>, feed: &mut Feed) -> Result<()> {
        let id: u64 = table.required("node_id")?;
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

        let property = |(name, cell): (String, &str)| {
            (name, cell.parse::<serde_json::Number>().map_or_else(|_| cell.into(), Value::Number))
        };
        let details: Value = table.cells().filter(|(name, _)| name != GUID).map(property).collect();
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
            details: Some(details.to_string().into()),
        })
    }

    /// The device that a cell names. One that no file describes gets the type that its use implies.
    fn device(
        &mut self,
        table: &Table<'_>,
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
        let id = number.filter(is_free).unwrap_or(FIRST_MADE_UP_ID + self.devices.len() as u64);
        feed.account.invent("agents that no agent_info.csv describes", 1);
        feed.send(Device { id, r#type: agent_type(word).or(implied), ..Device::default() })?;
        self.devices.insert(label, id);
        Ok(id)
    }

    fn symbol(&mut self, table: &Table<'_>, feed: &mut Feed) -> Result<u64> {
        let key =
            (table.optional("kernel_id")?.unwrap_or(FIRST_MADE_UP_ID), table.text("kernel_name"));
        if let Some(id) = self.symbols.get(&key) {
            return Ok(*id);
        }
        // With renaming, or in files of several runs, one number has several names.
        let id = if self.symbol_ids.insert(key.0) { key.0 } else { FIRST_MADE_UP_ID + self.rows };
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

    fn dispatch(&mut self, table: &Table<'_>, span: Span, feed: &mut Feed) -> Result<()> {
        // A counter file has only the product of the three axes.
        fn axes<T: std::str::FromStr + From<u8>>(
            table: &Table<'_>,
            [all, x, y, z]: [&str; 4],
        ) -> Result<[T; 3]> {
            let or_one =
                |column| Ok::<_, crate::Error>(table.optional(column)?.unwrap_or(T::from(1)));
            Ok([table.either(x, all)?.unwrap_or(T::from(0)), or_one(y)?, or_one(z)?])
        }
        // A row of totals that someone has added has none.
        table.required::<String>("agent_id")?;
        let dispatch = Dispatch {
            span,
            id: table.either("dispatch_id", "correlation_id")?.unwrap_or(self.rows),
            kernel: self.symbol(table, feed)?,
            device: self.device(table, "agent_id", Some(AgentType::Gpu), feed)?,
            queue: table.optional("queue_id")?.unwrap_or(0),
            stream: stream(table)?,
            workgroup: axes(
                table,
                ["workgroup_size", "workgroup_size_x", "workgroup_size_y", "workgroup_size_z"],
            )?,
            grid: axes(table, ["grid_size", "grid_size_x", "grid_size_y", "grid_size_z"])?,
            scratch: table.either("scratch_size", "private_segment_size")?,
            lds: table.either("lds_block_size", "group_segment_size")?,
            details: None,
        };
        self.dispatches.extend(self.has_counters.then_some(dispatch.id));
        feed.send(dispatch)
    }

    fn counter_value(&mut self, table: &Table<'_>, feed: &mut Feed) -> Result<()> {
        let dispatch = table.required("dispatch_id")?;
        if !self.dispatches.contains(&dispatch) {
            let is_timed = table.has_column("start_timestamp");
            feed.account.invent("dispatch times of 0", u64::from(!is_timed));
            self.dispatch(table, if is_timed { span(table) } else { timeless_span(table) }?, feed)?;
        }
        let name = table.text("counter_name");
        let counter = match self.counters.get(&name) {
            Some(id) => *id,
            None => {
                let id = self.counters.len() as u64 + 1;
                let device = Some(self.device(table, "agent_id", Some(AgentType::Gpu), feed)?);
                self.counters.insert(name.clone(), id);
                feed.send(Counter { id, device, name, ..Counter::default() }).map(|()| id)?
            }
        };
        feed.send(CounterValue { dispatch, counter, value: table.real("counter_value")? })
    }

    fn transfer(&mut self, table: &Table<'_>, feed: &mut Feed) -> Result<()> {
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
        feed.account.invent("copy sizes of 0", 1);
        feed.send(transfer)
    }

    fn allocation(&mut self, table: &Table<'_>, feed: &mut Feed) -> Result<()> {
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
        let allocation = Allocation {
            span: span(table)?,
            operation,
            device: has_agent.then(|| self.device(table, "agent_id", None, feed)).transpose()?,
            address,
            bytes: table.optional("allocation_size")?.unwrap_or(0),
            queue: table.optional("queue_id")?,
            stream: stream(table)?,
            flags: table.optional("alloc_flags")?,
        };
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
