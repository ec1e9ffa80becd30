//! The CSV files of AMD's `rocpd convert`.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs::File;
use std::path::{Path, PathBuf};

use rocpd_model::records::*;
use rocpd_model::{Handle, Kind, Text};
use serde_json::Value;

use super::flat::{Cell, Flat, Source, Timed, row};
use super::folder::Folder;
use super::{Export, Exported, account_for};
use crate::error::At;
use crate::links::Counters;
use crate::text::inert;
use crate::things::stored_text;
use crate::{Inputs, Result};

const AGENTS: &str = "agent_info";
const KERNELS: &str = "kernel_trace";
const COUNTERS: &str = "counter_collection_trace";
const WIDE_COUNTERS: &str = "counters_by_dispatch";
const COPIES: &str = "memory_copy_trace";
const ALLOCATIONS: &str = "memory_allocation_trace";
const SCRATCH: &str = "scratch_memory_trace";
const REGIONS: &str = "regions_trace";
const GRAPHS: &str = "graph_launch_trace";
const HIP_EVENTS: &str = "hip_event_trace";
const FILES: [&str; 10] = [
    AGENTS,
    KERNELS,
    COUNTERS,
    WIDE_COUNTERS,
    COPIES,
    ALLOCATIONS,
    SCRATCH,
    REGIONS,
    GRAPHS,
    HIP_EVENTS,
];

/// The columns that come from an agent's JSON, whose keys are in lower case.
const PROPERTIES: &str = "Cpu_Cores_Count Simd_Count Cpu_Core_Id_Base Simd_Id_Base Max_Waves_Per_Simd \
    Lds_Size_In_Kb Gds_Size_In_Kb Num_Gws Wave_Front_Size Num_Xcc Cu_Count Array_Count \
    Num_Shader_Banks Simd_Arrays_Per_Engine Cu_Per_Simd_Array Simd_Per_Cu Max_Slots_Scratch_Cu \
    Gfx_Target_Version Vendor_Id Device_Id Location_Id Domain Drm_Render_Minor Num_Sdma_Engines \
    Num_Sdma_Xgmi_Engines Num_Sdma_Queues_Per_Engine Num_Cp_Queues Max_Engine_Clk_Ccompute \
    Max_Engine_Clk_Fcompute Sdma_Fw_Version Fw_Version Capability Cu_Per_Engine Max_Waves_Per_Cu \
    Family_Id Workgroup_Max_Size Grid_Max_Size Local_Mem_Size Hive_Id Gpu_Id Workgroup_Max_Dim_X \
    Workgroup_Max_Dim_Y Workgroup_Max_Dim_Z Grid_Max_Dim_X Grid_Max_Dim_Y Grid_Max_Dim_Z";

type Row<'a> = [(&'a str, Cell)];

struct Files {
    folder: Folder,
    open: BTreeMap<&'static str, (csv::Writer<File>, PathBuf)>,
    guid: String,
    /// The columns of the wide counter file, if it is asked for.
    counter_names: BTreeSet<Text>,
    has_graphs: bool,
}

pub(super) fn export(options: Export, inputs: &mut Inputs<'_>, path: &Path) -> Result<Exported> {
    // The files are read as a set, so one of an earlier export must not stay among them.
    let mut earlier = FILES.map(|name| path.join(file_name(name))).to_vec();
    earlier.retain(|path| path.exists());
    if let Some(path) = earlier.first().filter(|_| !options.overwrite) {
        return Err(rocpd_model::Error::Exists { path: path.clone() }.into());
    }
    let (mut counter_names, mut has_graphs) = (BTreeSet::new(), false);
    inputs.try_each(|visit| {
        has_graphs |= visit.partition.version().holds_field(KernelDispatch::GRAPH_EXEC_ID);
        let mut names = visit.partition.scan(Pmc::NAME.when(options.wide_counters))?;
        Ok(names.try_for_each(|name| name.map(|name| counter_names.extend(name)))?)
    })?;
    let folder = Folder::new(path, options.overwrite)?;
    let mut files =
        Files { folder, open: BTreeMap::new(), guid: String::new(), counter_names, has_graphs };
    let (mut guids, mut records) = (HashSet::new(), 0);
    inputs.try_each(|visit| {
        files.guid = visit.partition.guid().to_owned();
        if !guids.insert(files.guid.clone()) {
            files.guid += &format!("-{:x}", visit.origin.fingerprint.digest());
        }
        files.partition(&Source::new(visit)?).map(|count| records += count)
    })?;
    files.open.values_mut().try_for_each(|(writer, path)| writer.flush().at(path))?;
    let files = files.folder.keep()?;
    earlier
        .iter()
        .filter(|path| !files.contains(path))
        .try_for_each(|path| std::fs::remove_file(path).at(path))?;
    Ok(Exported { files, records })
}

fn file_name(name: &str) -> String {
    format!("out_{name}.csv")
}

fn agent(source: &Source<'_>, handle: Option<Handle<Agent>>) -> Result<Option<Text>> {
    Ok(source.things.agent_number(handle)?.map(|number| format!("Agent {number}").into()))
}

fn link<K>(it: &Flat<K>) -> [(&'static str, Cell); 1] {
    row!["Correlation_Id": it.stack_id]
}

fn times<K>(it: &Flat<K>) -> [(&'static str, Cell); 2] {
    row!["Start_Timestamp": it.start, "End_Timestamp": it.end]
}

impl Files {
    fn write(&mut self, file: &'static str, parts: &[&Row<'_>]) -> Result<()> {
        let cells = || parts.iter().flat_map(|part| part.iter());
        let (writer, path) = match self.open.entry(file) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(place) => {
                let (file, path) = self.folder.create(&file_name(file))?;
                let mut writer = csv::WriterBuilder::new()
                    .quote_style(csv::QuoteStyle::NonNumeric)
                    .from_writer(file);
                let titles = ["Guid"].into_iter().chain(cells().map(|(title, _)| *title));
                writer.write_record(titles.map(|title| inert(title).into_owned())).at(&path)?;
                place.insert((writer, path))
            }
        };
        writer.write_field(&*inert(&self.guid)).at(path)?;
        for (_, cell) in cells() {
            match cell {
                Cell::Integer(Some(number)) => writer.write_field(number.to_string()),
                Cell::Unsigned(Some(number)) => writer.write_field(number.to_string()),
                Cell::Real(Some(number)) => writer.write_field(number.to_string()),
                Cell::Text(Some(text)) => writer.write_field(&*inert(text)),
                _ => writer.write_field(""),
            }
            .at(path)?;
        }
        writer.write_record(None::<&[u8]>).at(path)
    }

    fn partition(&mut self, source: &Source<'_>) -> Result<u64> {
        for entry in source.visit.partition.read::<Agent>()? {
            let (handle, agent) = entry?;
            self.agent(source, handle, &agent)?;
        }
        let mut counters = Counters::new(source.visit.partition, KernelDispatch::by_time())?;
        let exported = [
            source.each(true, |it| self.dispatch(source, it, &counters.take(it.handle, &source.things)?))?,
            (PmcEvent::KIND, counters.count),
            source.each(true, |it| self.copy(source, it))?,
            source.each(true, |it| self.allocation(source, it))?,
            source.each::<Region>(true, |it| {
                let call = row!["Domain": it.category.as_ref(), "Function": &it.name, "Process_Id": it.pid, "Thread_Id": it.tid];
                self.write(REGIONS, &[&call, &link(it), &times(it)])
            })?,
            source.each::<GraphLaunch>(true, |it| {
                let launch = row![
                    "Kind": "GRAPH_LAUNCH", "Agent_Id": agent(source, it.place.agent)?, "Queue_Id": it.place.queue, "Thread_Id": it.tid,
                    "Graph_Exec_Id": it.record.graph_exec_id, "Kernel_Dispatch_Count": it.record.kernel_dispatch_count,
                ];
                self.write(GRAPHS, &[&launch, &link(it), &times(it)])
            })?,
            source.each::<HipEvent>(true, |it| {
                let event = row![
                    "Kind": "HIP_EVENT", "Name": &it.name, "Agent_Id": agent(source, it.place.agent)?, "Queue_Id": it.place.queue,
                    "Stream_Id": it.place.stream, "Thread_Id": it.tid, "Hip_Event_Handle": it.record.hip_event_handle,
                    "Source_Queue_Id": it.record.source_queue_id,
                ];
                self.write(HIP_EVENTS, &[&event, &link(it), &times(it)])
            })?,
        ];
        account_for(source.visit, &exported)
    }

    fn agent(&mut self, source: &Source<'_>, handle: Handle<Agent>, agent: &Agent) -> Result<()> {
        let json: Value =
            serde_json::from_str(agent.extdata.as_deref().unwrap_or_default()).unwrap_or_default();
        let property = |title: &'static str| {
            let key = title.to_lowercase();
            let along_axis =
                key.rsplit_once('_').and_then(|(name, axis)| json.get(name)?.get(axis));
            (title, Cell::from(json.get(&key).or(along_axis).and_then(Value::as_u64)))
        };
        let ids = row![
            "Node_Id": agent.absolute_index.unwrap_or(handle.id()), "Logical_Node_Id": source.things.agent_number(Some(handle))?,
            "Agent_Type": stored_text(&agent.r#type),
        ];
        let names = row![
            "Name": agent.name.as_ref(), "Vendor_Name": agent.vendor_name.as_ref(), "Product_Name": agent.product_name.as_ref(),
            "Model_Name": agent.model_name.as_ref(),
        ];
        self.write(
            AGENTS,
            &[&ids, &PROPERTIES.split(' ').map(property).collect::<Vec<_>>(), &names],
        )
    }

    fn graph(&self, exec: Option<u64>, node: Option<u64>) -> Vec<(&'static str, Cell)> {
        if self.has_graphs {
            row!["Graph_Exec_Id": exec, "Graph_Node_Id": node].into()
        } else {
            Vec::new()
        }
    }

    fn dispatch(
        &mut self,
        source: &Source<'_>,
        it: &Flat<KernelDispatch>,
        counters: &[(Text, f64)],
    ) -> Result<()> {
        let (record, symbol) = (&it.record, source.things.get(it.record.kernel)?);
        let registers = |count: fn(&KernelSymbol) -> Option<i64>| symbol.as_deref().and_then(count);
        let (kind, id) = (row!["Kind": "KERNEL_DISPATCH"], row!["Dispatch_Id": record.dispatch_id]);
        let place = row!["Agent_Id": agent(source, record.agent)?, "Queue_Id": record.queue];
        let kernel = row!["Kernel_Id": record.kernel, "Kernel_Name": &it.name];
        let resources = row![
            "Lds_Block_Size": record.group_segment_size, "Scratch_Size": record.private_segment_size,
            "Vgpr_Count": registers(|it| it.arch_vgpr_count), "Accum_Vgpr_Count": registers(|it| it.accum_vgpr_count),
            "Sgpr_Count": registers(|it| it.sgpr_count),
        ];
        let sizes = row![
            "Workgroup_Size_X": record.workgroup_size_x, "Workgroup_Size_Y": record.workgroup_size_y, "Workgroup_Size_Z": record.workgroup_size_z,
            "Grid_Size_X": record.grid_size_x, "Grid_Size_Y": record.grid_size_y, "Grid_Size_Z": record.grid_size_z,
        ];
        let (stream, thread) = (row!["Stream_Id": record.stream], row!["Thread_Id": it.tid]);
        let (graph, duration) = (
            self.graph(record.graph_exec_id, record.graph_node_id),
            row!["Duration": it.end.saturating_sub(it.start)],
        );
        self.write(
            KERNELS,
            &[
                &kind,
                &place,
                &stream,
                &graph,
                &thread,
                &id,
                &kernel,
                &link(it),
                &times(it),
                &duration,
                &resources,
                &sizes,
            ],
        )?;

        let volume = |x: i64, y: i64, z: i64| x.saturating_mul(y).saturating_mul(z);
        let launch = row!["Process_Id": it.pid, "Thread_Id": it.tid, "Grid_Size": volume(record.grid_size_x, record.grid_size_y, record.grid_size_z)];
        let workgroup = row!["Workgroup_Size": volume(record.workgroup_size_x, record.workgroup_size_y, record.workgroup_size_z)];
        for (name, value) in counters {
            let counter = row!["Counter_Name": name, "Counter_Value": *value];
            self.write(
                COUNTERS,
                &[
                    &link(it),
                    &id,
                    &place,
                    &launch,
                    &kernel,
                    &workgroup,
                    &resources,
                    &counter,
                    &times(it),
                ],
            )?;
        }
        if counters.is_empty() || self.counter_names.is_empty() {
            return Ok(());
        }
        let names = std::mem::take(&mut self.counter_names);
        let value =
            |name: &Text| counters.iter().find(|(own, _)| own == name).map(|(_, value)| *value);
        let values: Vec<_> = names.iter().map(|name| (name.as_str(), value(name).into())).collect();
        // Its agent's column has another title, so that no importer takes it for a kernel trace.
        let device = row!["Agent": agent(source, record.agent)?];
        self.write(WIDE_COUNTERS, &[&id, &device, &kernel, &sizes, &times(it), &values])?;
        self.counter_names = names;
        Ok(())
    }

    fn copy(&mut self, source: &Source<'_>, it: &Flat<MemoryCopy>) -> Result<()> {
        let copy = row!["Kind": "MEMORY_COPY", "Direction": &it.name, "Stream_Id": it.place.stream];
        let agents = row!["Source_Agent_Id": agent(source, it.record.src_agent)?, "Destination_Agent_Id": agent(source, it.record.dst_agent)?];
        let graph = self.graph(it.record.graph_exec_id, it.record.graph_node_id);
        self.write(COPIES, &[&copy, &graph, &agents, &link(it), &times(it)])
    }

    fn allocation(&mut self, source: &Source<'_>, it: &Flat<MemoryAllocation>) -> Result<()> {
        let operation = row!["Operation": &it.name, "Agent_Id": agent(source, it.place.agent)?];
        if it.record.level == Some(MemoryAllocationLevel::Scratch) {
            let json: Value =
                serde_json::from_str(it.record.extdata.as_deref().unwrap_or_default())
                    .unwrap_or_default();
            let scratch = row!["Queue_Id": it.place.queue, "Thread_Id": it.tid, "Alloc_Flags": json["flags"].as_u64()];
            return self.write(
                SCRATCH,
                &[&row!["Kind": "SCRATCH_MEMORY"], &operation, &scratch, &times(it)],
            );
        }
        let memory = row!["Allocation_Size": it.record.size, "Address": &*format!("{:#018x}", it.record.address.unwrap_or(0))];
        self.write(
            ALLOCATIONS,
            &[&row!["Kind": "MEMORY_ALLOCATION"], &operation, &memory, &link(it), &times(it)],
        )
    }
}
