//! The files and columns of AMD's `rocpd convert`. That format says which kinds it has.

use rocpd_model::flat::{CellType, Getter, Markers, Plan, Table, texts_by_key};
use rocpd_model::records::{
    Agent, GraphLaunch, HipEvent, KernelDispatch, MemoryAllocation, MemoryCopy, Region,
};
use rocpd_model::{ColumnBatch, Description, Handle, Kind, ToValue, Value};

use crate::Result;
use Cell::{Address, AgentLabel, Constant, Duration, Field, Flags, Graph, Later, Name, Volume};

/// What a column holds.
enum Cell {
    Field(&'static str),
    /// A field that is left out unless some input's version has graphs.
    Graph(&'static str),
    Constant(&'static str),
    Name,
    AgentLabel(&'static str),
    Duration,
    /// The product of a size's three axes.
    Volume(&'static str),
    Address,
    Flags,
    /// It is filled in afterwards.
    Later,
}

type Columns = &'static [(&'static str, Cell)];

pub(super) struct AmdFile {
    pub name: &'static str,
    pub kind: &'static Description,
    parts: &'static [Columns],
}

const LINK: Columns = &[("Correlation_Id", Field("event.stack_id"))];
const TIMES: Columns = &[("Start_Timestamp", Field("start")), ("End_Timestamp", Field("end"))];
const QUEUE: Columns = &[("Agent_Id", AgentLabel("agent")), ("Queue_Id", Field("queue"))];
const STREAM: Columns = &[("Stream_Id", Field("stream"))];
const PROCESS: Columns = &[("Process_Id", Field("process.pid"))];
const THREAD: Columns = &[("Thread_Id", Field("thread.tid"))];
const GRAPH: Columns =
    &[("Graph_Exec_Id", Graph("graph_exec_id")), ("Graph_Node_Id", Graph("graph_node_id"))];
const DISPATCH: Columns = &[("Dispatch_Id", Field("dispatch_id"))];
const KERNEL: Columns = &[("Kernel_Id", Field("kernel")), ("Kernel_Name", Name)];
const RESOURCES: Columns = &[
    ("Lds_Block_Size", Field("group_segment_size")),
    ("Scratch_Size", Field("private_segment_size")),
    ("Vgpr_Count", Field("kernel.arch_vgpr_count")),
    ("Accum_Vgpr_Count", Field("kernel.accum_vgpr_count")),
    ("Sgpr_Count", Field("kernel.sgpr_count")),
];
const SIZES: Columns = &[
    ("Workgroup_Size_X", Field("workgroup_size_x")),
    ("Workgroup_Size_Y", Field("workgroup_size_y")),
    ("Workgroup_Size_Z", Field("workgroup_size_z")),
    ("Grid_Size_X", Field("grid_size_x")),
    ("Grid_Size_Y", Field("grid_size_y")),
    ("Grid_Size_Z", Field("grid_size_z")),
];

/// The files with a line for each record.
pub(super) static TRACES: [AmdFile; 5] = [
    AmdFile {
        name: "kernel_trace",
        kind: KernelDispatch::DESCRIPTION,
        parts: &[
            &[("Kind", Constant("KERNEL_DISPATCH"))],
            QUEUE,
            STREAM,
            GRAPH,
            THREAD,
            DISPATCH,
            KERNEL,
            LINK,
            TIMES,
            &[("Duration", Duration)],
            RESOURCES,
            SIZES,
        ],
    },
    AmdFile {
        name: "memory_copy_trace",
        kind: MemoryCopy::DESCRIPTION,
        parts: &[
            &[("Kind", Constant("MEMORY_COPY")), ("Direction", Name)],
            STREAM,
            GRAPH,
            &[
                ("Source_Agent_Id", AgentLabel("src_agent")),
                ("Destination_Agent_Id", AgentLabel("dst_agent")),
            ],
            LINK,
            TIMES,
        ],
    },
    AmdFile {
        name: "regions_trace",
        kind: Region::DESCRIPTION,
        parts: &[
            &[("Domain", Field("event.category")), ("Function", Name)],
            PROCESS,
            THREAD,
            LINK,
            TIMES,
        ],
    },
    AmdFile {
        name: "graph_launch_trace",
        kind: GraphLaunch::DESCRIPTION,
        parts: &[
            &[("Kind", Constant("GRAPH_LAUNCH"))],
            QUEUE,
            THREAD,
            &[
                ("Graph_Exec_Id", Field("graph_exec_id")),
                ("Kernel_Dispatch_Count", Field("kernel_dispatch_count")),
            ],
            LINK,
            TIMES,
        ],
    },
    AmdFile {
        name: "hip_event_trace",
        kind: HipEvent::DESCRIPTION,
        parts: &[
            &[("Kind", Constant("HIP_EVENT")), ("Operation", Name)],
            QUEUE,
            STREAM,
            THREAD,
            &[
                ("Event_Handle", Field("hip_event_handle")),
                ("Source_Queue_Id", Field("source_queue_id")),
            ],
            LINK,
            TIMES,
            &[("Duration", Duration)],
            // AMD's file lacks these two, which our users may go by.
            &[("Name", Name), ("Hip_Event_Handle", Field("hip_event_handle"))],
        ],
    },
];

/// Allocations are split between these two, by whether they are of scratch memory.
pub(super) static ALLOCATIONS: AmdFile = AmdFile {
    name: "memory_allocation_trace",
    kind: MemoryAllocation::DESCRIPTION,
    parts: &[
        &[
            ("Kind", Constant("MEMORY_ALLOCATION")),
            ("Operation", Name),
            ("Agent_Id", AgentLabel("agent")),
        ],
        &[("Allocation_Size", Field("size")), ("Address", Address)],
        LINK,
        TIMES,
    ],
};
pub(super) static SCRATCH: AmdFile = AmdFile {
    name: "scratch_memory_trace",
    kind: MemoryAllocation::DESCRIPTION,
    parts: &[
        &[("Kind", Constant("SCRATCH_MEMORY")), ("Operation", Name)],
        QUEUE,
        THREAD,
        &[("Alloc_Flags", Flags)],
        TIMES,
    ],
};

pub(super) const COUNTER_NAME: &str = "Counter_Name";
pub(super) const COUNTER_VALUE: &str = "Counter_Value";

/// A line for each counter of each dispatch.
pub(super) static COUNTERS: AmdFile = AmdFile {
    name: "counter_collection_trace",
    kind: KernelDispatch::DESCRIPTION,
    parts: &[
        LINK,
        DISPATCH,
        QUEUE,
        PROCESS,
        THREAD,
        &[("Grid_Size", Volume("grid_size"))],
        KERNEL,
        &[("Workgroup_Size", Volume("workgroup_size"))],
        RESOURCES,
        &[(COUNTER_NAME, Later), (COUNTER_VALUE, Later)],
        TIMES,
    ],
};

/// A column for each counter follows. The agent's has another title than elsewhere, so that no
/// importer takes this for a kernel trace.
pub(super) static WIDE_COUNTERS: AmdFile = AmdFile {
    name: "counters_by_dispatch",
    kind: KernelDispatch::DESCRIPTION,
    parts: &[DISPATCH, &[("Agent", AgentLabel("agent"))], KERNEL, SIZES, TIMES],
};

pub(super) const AGENTS: &str = "agent_info";

pub(super) fn all_files() -> impl Iterator<Item = &'static AmdFile> {
    TRACES.iter().chain([&ALLOCATIONS, &SCRATCH, &COUNTERS, &WIDE_COUNTERS])
}

/// The columns that come from an agent's JSON, whose keys are in lower case.
const PROPERTIES: &str = "Cpu_Cores_Count Simd_Count Cpu_Core_Id_Base Simd_Id_Base Max_Waves_Per_Simd \
    Lds_Size_In_Kb Gds_Size_In_Kb Num_Gws Wave_Front_Size Num_Xcc Cu_Count Array_Count \
    Num_Shader_Banks Simd_Arrays_Per_Engine Cu_Per_Simd_Array Simd_Per_Cu Max_Slots_Scratch_Cu \
    Gfx_Target_Version Vendor_Id Device_Id Location_Id Domain Drm_Render_Minor Num_Sdma_Engines \
    Num_Sdma_Xgmi_Engines Num_Sdma_Queues_Per_Engine Num_Cp_Queues Max_Engine_Clk_Ccompute \
    Max_Engine_Clk_Fcompute Sdma_Fw_Version Fw_Version Capability Cu_Per_Engine Max_Waves_Per_Cu \
    Family_Id Workgroup_Max_Size Grid_Max_Size Local_Mem_Size Hive_Id Gpu_Id Workgroup_Max_Dim_X \
    Workgroup_Max_Dim_Y Workgroup_Max_Dim_Z Grid_Max_Dim_X Grid_Max_Dim_Y Grid_Max_Dim_Z";

impl AmdFile {
    pub fn plan<'a>(
        &self,
        guid: &'a str,
        has_graphs: bool,
        markers: &'a Markers,
    ) -> Result<Plan<'a>> {
        let mut plan = Plan::new(self.kind, markers);
        plan.add("Guid", Getter::constant(CellType::Text, Value::Text(guid)));
        for (title, cell) in self.parts.iter().copied().flatten() {
            if has_graphs || !matches!(cell, Graph(_)) {
                let getter = cell.getter(&mut plan)?;
                plan.add(title, getter);
            }
        }
        plan.query = plan.query.by_time();
        Ok(plan)
    }
}

impl Cell {
    fn getter<'a>(&self, plan: &mut Plan<'a>) -> Result<Getter<'a>> {
        Ok(match *self {
            Field(path) | Graph(path) => plan.field(path)?,
            Constant(text) => Getter::constant(CellType::Text, Value::Text(text)),
            Name => plan.name()?,
            Duration => plan.duration()?,
            Later => Getter::empty(CellType::Text),
            AgentLabel(path) => {
                let numbers = plan.agent_number(path)?;
                Getter::new(CellType::Text, move |batch| {
                    let numbers = numbers.get(batch);
                    let numbers = (0..batch.len()).map(|row| numbers.integer(row));
                    texts_by_key(numbers, |number| format!("Agent {number}").into())
                })
            }
            Volume(size) => {
                let mut axis = |axis: &str| plan.query.add(&format!("{size}_{axis}"));
                let axes = [axis("x")?, axis("y")?, axis("z")?];
                Getter::integers(move |batch, row| {
                    axes.iter().try_fold(1_i64, |all, axis| {
                        Some(all.saturating_mul(batch[*axis].integer(row)?))
                    })
                })
            }
            Address => {
                let address = plan.query.add("address")?;
                let key =
                    move |batch: &ColumnBatch, row| Some(batch[address].integer(row).unwrap_or(0));
                Getter::texts(key, |address| format!("{address:#018x}").into())
            }
            Flags => {
                let json = plan.query.add("extdata")?;
                Getter::integers(move |batch, row| {
                    serde_json::from_str::<serde_json::Value>(batch[json].text(row)?).ok()?["flags"]
                        .as_i64()
                })
            }
        })
    }
}

pub(super) fn agent_line(guid: &str, handle: Handle<Agent>, agent: &Agent) -> Table {
    let mut line = Table::of_one_row();
    let node = agent.absolute_index.unwrap_or(handle.id());
    line.push_constant("Guid", CellType::Text, Value::Text(guid));
    line.push_constant("Node_Id", CellType::Integer, Value::Integer(node));
    line.push_constant(
        "Logical_Node_Id",
        CellType::Integer,
        agent.logical_index.unwrap_or(node).value(),
    );
    line.push_constant("Agent_Type", CellType::Text, agent.r#type.value());
    let json: serde_json::Value =
        serde_json::from_str(agent.extdata.as_deref().unwrap_or_default()).unwrap_or_default();
    for title in PROPERTIES.split(' ') {
        let key = title.to_lowercase();
        // Our own files have zeros for the keys that AMD's tools need and the source lacked.
        let own = |key: &str| {
            let is_unknown = json["unknown"]
                .as_array()
                .is_some_and(|keys| keys.iter().any(|unknown| unknown == key));
            if is_unknown { json["given"].get(key) } else { json.get(key) }
        };
        let along_axis = key.rsplit_once('_').and_then(|(name, axis)| own(name)?.get(axis));
        let value = own(&key).or(along_axis).and_then(serde_json::Value::as_u64);
        line.push_constant(title, CellType::Unsigned, value.value());
    }
    for (title, name) in [
        ("Name", &agent.name),
        ("Vendor_Name", &agent.vendor_name),
        ("Product_Name", &agent.product_name),
        ("Model_Name", &agent.model_name),
    ] {
        line.push_constant(title, CellType::Text, name.value());
    }
    line
}
