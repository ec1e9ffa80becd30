// Generated from schema/3.0.1/ by `cargo xtask gen-schema`. Do not edit.

//! The views of schema 3.0.1.

#[allow(unused_imports)]
use super::tables::*;
#[allow(unused_imports)]
use ::rocpd_model::diesel;

pub use crate::generated::v3_0_0::{
    code_objects, kernel_symbols, processes, threads, regions, region_args, samples,
    sample_regions, regions_and_samples, pmc_info, pmc_events, events_args, stream_args,
    top_kernels, top, CodeObjectsRow, KernelSymbolsRow, ProcessesRow, ThreadsRow,
    RegionsRow, RegionArgsRow, SamplesRow, SampleRegionsRow, RegionsAndSamplesRow,
    PmcInfoRow, PmcEventsRow, EventsArgsRow, StreamArgsRow, TopKernelsRow, TopRow,
};

::rocpd_model::also_in_schema!(
    crate::V3_0_1: code_objects kernel_symbols processes threads regions region_args samples
    sample_regions regions_and_samples pmc_info pmc_events events_args stream_args top_kernels top
);

#[cfg(feature = "wide-views")]
::rocpd_model::relation! {
    /// The dispatches that have a thread. `grid_x`, `grid_y` and `grid_z` count work-items.
    view kernels = "kernels" in crate::V3_0_1 {
        /// The row's id.
        id = "id" at 0 0: Key<KernelDispatchTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 2: BigInt,
        /// The text.
        category = "category" at 0 3: Nullable<Text>,
        /// The text.
        region = "region" at 0 4: Text,
        /// The demangled name, which reports show.
        name = "name" at 0 5: Nullable<Text>,
        /// The machine.
        nid = "nid" at 0 6: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 7: BigInt,
        /// Its number among all devices of the machine.
        agent_abs_index = "agent_abs_index" at 1 0: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_log_index = "agent_log_index" at 1 1: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index = "agent_type_index" at 1 2: Nullable<BigInt>,
        /// The kind of device.
        agent_type = "agent_type" at 1 3: Nullable<Text>,
        /// The binary that holds it.
        code_object_id = "code_object_id" at 1 4: Key<InfoCodeObjectTable>,
        /// The kernel that ran.
        kernel_id = "kernel_id" at 1 5: Key<InfoKernelSymbolTable>,
        /// The runtime's number for this dispatch.
        dispatch_id = "dispatch_id" at 1 6: BigInt,
        /// The stream.
        stream_id = "stream_id" at 1 7: Key<InfoStreamTable>,
        /// The hardware queue.
        queue_id = "queue_id" at 2 0: Key<InfoQueueTable>,
        /// A label, such as `Queue 1`.
        queue = "queue" at 2 1: Nullable<Text>,
        /// A label, such as `Stream 1`.
        stream = "stream" at 2 2: Nullable<Text>,
        /// When it began, in nanoseconds.
        start = "start" at 2 3: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 2 4: BigInt,
        /// The column `duration`.
        duration = "duration" at 2 5: BigInt,
        /// The work-items, not workgroups, in the grid along x.
        grid_x = "grid_x" at 2 6: BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_y = "grid_y" at 2 7: BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_z = "grid_z" at 3 0: BigInt,
        /// The work-items in a workgroup, along x.
        workgroup_x = "workgroup_x" at 3 1: BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_y = "workgroup_y" at 3 2: BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_z = "workgroup_z" at 3 3: BigInt,
        /// The local data share of a workgroup in this run, in bytes.
        lds_size = "lds_size" at 3 4: Nullable<BigInt>,
        /// The scratch memory of a work-item in this run, in bytes.
        scratch_size = "scratch_size" at 3 5: Nullable<BigInt>,
        /// How many vector registers it uses.
        vgpr_count = "vgpr_count" at 3 6: Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count = "accum_vgpr_count" at 3 7: Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count = "sgpr_count" at 4 0: Nullable<BigInt>,
        /// The local data share that a workgroup always needs, in bytes.
        static_lds_size = "static_lds_size" at 4 1: Nullable<BigInt>,
        /// The scratch memory that a work-item always needs, in bytes.
        static_scratch_size = "static_scratch_size" at 4 2: Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 4 3: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 4 4: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id = "corr_id" at 4 5: Nullable<BigInt>,
    }
    primary_key()
    numbers(tid, pid, agent_abs_index, agent_log_index, agent_type_index, dispatch_id, start, end, duration, grid_x, grid_y, grid_z, workgroup_x, workgroup_y, workgroup_z, lds_size, scratch_size, vgpr_count, accum_vgpr_count, sgpr_count, static_lds_size, static_scratch_size, stack_id, parent_stack_id, corr_id)
}

#[cfg(feature = "wide-views")]
/// The dispatches that have a thread. `grid_x`, `grid_y` and `grid_z` count work-items.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = kernels)]
pub struct KernelsRow {
    /// The row's id.
    pub id: KernelDispatchId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// The text.
    pub category: Option<String>,
    /// The text.
    pub region: String,
    /// The demangled name, which reports show.
    pub name: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// Its number among all devices of the machine.
    pub agent_abs_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub agent_log_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub agent_type_index: Option<i64>,
    /// The kind of device.
    pub agent_type: Option<InfoAgentType>,
    /// The binary that holds it.
    pub code_object_id: InfoCodeObjectId,
    /// The kernel that ran.
    pub kernel_id: InfoKernelSymbolId,
    /// The runtime's number for this dispatch.
    pub dispatch_id: i64,
    /// The stream.
    pub stream_id: InfoStreamId,
    /// The hardware queue.
    pub queue_id: InfoQueueId,
    /// A label, such as `Queue 1`.
    pub queue: Option<String>,
    /// A label, such as `Stream 1`.
    pub stream: Option<String>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The work-items, not workgroups, in the grid along x.
    pub grid_x: i64,
    /// The work-items, not workgroups, in the grid along y.
    pub grid_y: i64,
    /// The work-items, not workgroups, in the grid along z.
    pub grid_z: i64,
    /// The work-items in a workgroup, along x.
    pub workgroup_x: i64,
    /// The work-items in a workgroup, along y.
    pub workgroup_y: i64,
    /// The work-items in a workgroup, along z.
    pub workgroup_z: i64,
    /// The local data share of a workgroup in this run, in bytes.
    pub lds_size: Option<i64>,
    /// The scratch memory of a work-item in this run, in bytes.
    pub scratch_size: Option<i64>,
    /// How many vector registers it uses.
    pub vgpr_count: Option<i64>,
    /// How many accumulation registers it uses.
    pub accum_vgpr_count: Option<i64>,
    /// How many scalar registers it uses.
    pub sgpr_count: Option<i64>,
    /// The local data share that a workgroup always needs, in bytes.
    pub static_lds_size: Option<i64>,
    /// The scratch memory that a work-item always needs, in bytes.
    pub static_scratch_size: Option<i64>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub corr_id: Option<i64>,
}

::rocpd_model::relation! {
    /// The copies that have a thread and both devices.
    view memory_copies = "memory_copies" in crate::V3_0_1 {
        /// The row's id.
        id = "id" at 0 0: Key<MemoryCopyTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The text.
        category = "category" at 0 2: Nullable<Text>,
        /// The machine.
        nid = "nid" at 0 3: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 4: BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 5: BigInt,
        /// When it began, in nanoseconds.
        start = "start" at 0 6: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 0 7: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 0: BigInt,
        /// The text.
        name = "name" at 1 1: Text,
        /// The text.
        region_name = "region_name" at 1 2: Nullable<Text>,
        /// The stream.
        stream_id = "stream_id" at 1 3: Nullable<Key<InfoStreamTable>>,
        /// The hardware queue.
        queue_id = "queue_id" at 1 4: Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Stream 1`.
        stream_name = "stream_name" at 1 5: Nullable<Text>,
        /// A label, such as `Queue 1`.
        queue_name = "queue_name" at 1 6: Nullable<Text>,
        /// The amount of memory, in bytes.
        size = "size" at 1 7: BigInt,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        dst_device = "dst_device" at 2 0: Nullable<Text>,
        /// Its number among all devices of the machine.
        dst_agent_abs_index = "dst_agent_abs_index" at 2 1: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        dst_agent_log_index = "dst_agent_log_index" at 2 2: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        dst_agent_type_index = "dst_agent_type_index" at 2 3: Nullable<BigInt>,
        /// The kind of device.
        dst_agent_type = "dst_agent_type" at 2 4: Nullable<Text>,
        /// Where the bytes went.
        dst_address = "dst_address" at 2 5: Nullable<BigInt>,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        src_device = "src_device" at 2 6: Nullable<Text>,
        /// Its number among all devices of the machine.
        src_agent_abs_index = "src_agent_abs_index" at 2 7: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        src_agent_log_index = "src_agent_log_index" at 3 0: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        src_agent_type_index = "src_agent_type_index" at 3 1: Nullable<BigInt>,
        /// The kind of device.
        src_agent_type = "src_agent_type" at 3 2: Nullable<Text>,
        /// Where the bytes came from.
        src_address = "src_address" at 3 3: Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 3 4: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 3 5: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id = "corr_id" at 3 6: Nullable<BigInt>,
    }
    primary_key()
    numbers(pid, tid, start, end, duration, size, dst_agent_abs_index, dst_agent_log_index, dst_agent_type_index, dst_address, src_agent_abs_index, src_agent_log_index, src_agent_type_index, src_address, stack_id, parent_stack_id, corr_id)
}

/// The copies that have a thread and both devices.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = memory_copies)]
pub struct MemoryCopiesRow {
    /// The row's id.
    pub id: MemoryCopyId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The text.
    pub category: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The text.
    pub name: String,
    /// The text.
    pub region_name: Option<String>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// A label, such as `Stream 1`.
    pub stream_name: Option<String>,
    /// A label, such as `Queue 1`.
    pub queue_name: Option<String>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub dst_device: Option<String>,
    /// Its number among all devices of the machine.
    pub dst_agent_abs_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub dst_agent_log_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub dst_agent_type_index: Option<i64>,
    /// The kind of device.
    pub dst_agent_type: Option<InfoAgentType>,
    /// Where the bytes went.
    pub dst_address: Option<i64>,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub src_device: Option<String>,
    /// Its number among all devices of the machine.
    pub src_agent_abs_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub src_agent_log_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub src_agent_type_index: Option<i64>,
    /// The kind of device.
    pub src_agent_type: Option<InfoAgentType>,
    /// Where the bytes came from.
    pub src_address: Option<i64>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub corr_id: Option<i64>,
}

::rocpd_model::relation! {
    /// The allocations and releases that have a thread, scratch memory included.
    view memory_allocations = "memory_allocations" in crate::V3_0_1 {
        /// The row's id.
        id = "id" at 0 0: Key<MemoryAllocateTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The text.
        category = "category" at 0 2: Nullable<Text>,
        /// The machine.
        nid = "nid" at 0 3: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 4: BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 5: BigInt,
        /// When it began, in nanoseconds.
        start = "start" at 0 6: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 0 7: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 0: BigInt,
        /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
        r#type = "type" at 1 1: Nullable<Text>,
        /// Ordinary memory, a virtual range, or a kernel's scratch space.
        level = "level" at 1 2: Nullable<Text>,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        agent_name = "agent_name" at 1 3: Nullable<Text>,
        /// Its number among all devices of the machine.
        agent_abs_index = "agent_abs_index" at 1 4: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_log_index = "agent_log_index" at 1 5: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index = "agent_type_index" at 1 6: Nullable<BigInt>,
        /// The kind of device.
        agent_type = "agent_type" at 1 7: Nullable<Text>,
        /// Where the memory begins.
        address = "address" at 2 0: Nullable<BigInt>,
        /// The amount of memory, in bytes.
        size = "size" at 2 1: BigInt,
        /// The hardware queue.
        queue_id = "queue_id" at 2 2: Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue_name = "queue_name" at 2 3: Nullable<Text>,
        /// The stream.
        stream_id = "stream_id" at 2 4: Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream_name = "stream_name" at 2 5: Nullable<Text>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 2 6: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 2 7: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id = "corr_id" at 3 0: Nullable<BigInt>,
    }
    primary_key()
    numbers(pid, tid, start, end, duration, agent_abs_index, agent_log_index, agent_type_index, address, size, stack_id, parent_stack_id, corr_id)
}

/// The allocations and releases that have a thread, scratch memory included.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = memory_allocations)]
pub struct MemoryAllocationsRow {
    /// The row's id.
    pub id: MemoryAllocateId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The text.
    pub category: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    pub r#type: Option<MemoryAllocateType>,
    /// Ordinary memory, a virtual range, or a kernel's scratch space.
    pub level: Option<MemoryAllocateLevel>,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub agent_name: Option<String>,
    /// Its number among all devices of the machine.
    pub agent_abs_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub agent_log_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub agent_type_index: Option<i64>,
    /// The kind of device.
    pub agent_type: Option<InfoAgentType>,
    /// Where the memory begins.
    pub address: Option<i64>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// A label, such as `Queue 1`.
    pub queue_name: Option<String>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// A label, such as `Stream 1`.
    pub stream_name: Option<String>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub corr_id: Option<i64>,
}

::rocpd_model::relation! {
    /// The allocations and releases of scratch memory, earliest first.
    view scratch_memory = "scratch_memory" in crate::V3_0_1 {
        /// The row's id.
        id = "id" at 0 0: Key<MemoryAllocateTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 3: BigInt,
        /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
        operation = "operation" at 0 4: Nullable<Text>,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        agent_name = "agent_name" at 0 5: Nullable<Text>,
        /// Its number among all devices of the machine.
        agent_abs_index = "agent_abs_index" at 0 6: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_log_index = "agent_log_index" at 0 7: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index = "agent_type_index" at 1 0: Nullable<BigInt>,
        /// The kind of device.
        agent_type = "agent_type" at 1 1: Nullable<Text>,
        /// The hardware queue.
        queue_id = "queue_id" at 1 2: Nullable<Key<InfoQueueTable>>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 1 3: BigInt,
        /// The column `alloc_flags`.
        alloc_flags = "alloc_flags" at 1 4: Nullable<Text>,
        /// When it began, in nanoseconds.
        start = "start" at 1 5: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 1 6: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 7: BigInt,
        /// The amount of memory, in bytes.
        size = "size" at 2 0: BigInt,
        /// Where the memory begins.
        address = "address" at 2 1: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 2 2: Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 2 3: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 2 4: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id = "corr_id" at 2 5: Nullable<BigInt>,
        /// The text.
        category = "category" at 2 6: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        event_extdata = "event_extdata" at 2 7: Text,
    }
    primary_key()
    numbers(pid, agent_abs_index, agent_log_index, agent_type_index, tid, start, end, duration, size, address, correlation_id, stack_id, parent_stack_id, corr_id)
}

/// The allocations and releases of scratch memory, earliest first.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = scratch_memory)]
pub struct ScratchMemoryRow {
    /// The row's id.
    pub id: MemoryAllocateId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    pub operation: Option<MemoryAllocateType>,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub agent_name: Option<String>,
    /// Its number among all devices of the machine.
    pub agent_abs_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub agent_log_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub agent_type_index: Option<i64>,
    /// The kind of device.
    pub agent_type: Option<InfoAgentType>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// The column `alloc_flags`.
    pub alloc_flags: Option<String>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// Where the memory begins.
    pub address: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub corr_id: Option<i64>,
    /// The text.
    pub category: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub event_extdata: String,
}

#[cfg(feature = "wide-views")]
::rocpd_model::relation! {
    /// Each counter of each dispatch, summed over the hardware instances. `id` is that of the
    /// first value.
    view counters_collection = "counters_collection" in crate::V3_0_1 {
        /// The column `id`.
        id = "id" at 0 0: Key<PmcEventTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The runtime's number for this dispatch.
        dispatch_id = "dispatch_id" at 0 2: BigInt,
        /// The kernel that ran.
        kernel_id = "kernel_id" at 0 3: Key<InfoKernelSymbolTable>,
        /// The row's id.
        event_id = "event_id" at 0 4: Key<EventTable>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 0 5: Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 0 6: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 0 7: Nullable<BigInt>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 1 0: BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 1 1: BigInt,
        /// The device.
        agent_id = "agent_id" at 1 2: Key<InfoAgentTable>,
        /// Its number among all devices of the machine.
        agent_abs_index = "agent_abs_index" at 1 3: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_log_index = "agent_log_index" at 1 4: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index = "agent_type_index" at 1 5: Nullable<BigInt>,
        /// The kind of device.
        agent_type = "agent_type" at 1 6: Nullable<Text>,
        /// The hardware queue.
        queue_id = "queue_id" at 1 7: Key<InfoQueueTable>,
        /// The work-items, not workgroups, in the grid along x.
        grid_size_x = "grid_size_x" at 2 0: BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_size_y = "grid_size_y" at 2 1: BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_size_z = "grid_size_z" at 2 2: BigInt,
        /// The column `grid_size`.
        grid_size = "grid_size" at 2 3: BigInt,
        /// The demangled name, which reports show.
        kernel_name = "kernel_name" at 2 4: Nullable<Text>,
        /// The text.
        kernel_region = "kernel_region" at 2 5: Nullable<Text>,
        /// The work-items in a workgroup, along x.
        workgroup_size_x = "workgroup_size_x" at 2 6: BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_size_y = "workgroup_size_y" at 2 7: BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_size_z = "workgroup_size_z" at 3 0: BigInt,
        /// The column `workgroup_size`.
        workgroup_size = "workgroup_size" at 3 1: BigInt,
        /// The local data share of a workgroup in this run, in bytes.
        lds_block_size = "lds_block_size" at 3 2: Nullable<BigInt>,
        /// The scratch memory of a work-item in this run, in bytes.
        scratch_size = "scratch_size" at 3 3: Nullable<BigInt>,
        /// How many vector registers it uses.
        vgpr_count = "vgpr_count" at 3 4: Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count = "accum_vgpr_count" at 3 5: Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count = "sgpr_count" at 3 6: Nullable<BigInt>,
        /// The name by which users ask for it.
        counter_name = "counter_name" at 3 7: Text,
        /// The name to use in formulas.
        counter_symbol = "counter_symbol" at 4 0: Text,
        /// The library that reads it, such as `rocm`.
        component = "component" at 4 1: Nullable<Text>,
        /// What it counts, in a line.
        description = "description" at 4 2: Nullable<Text>,
        /// The hardware block that it belongs to.
        block = "block" at 4 3: Nullable<Text>,
        /// The formula of a derived counter.
        expression = "expression" at 4 4: Nullable<Text>,
        /// Whether a value stands alone, is a running total, or is a change.
        value_type = "value_type" at 4 5: Nullable<Text>,
        /// The row's id.
        counter_id = "counter_id" at 4 6: Key<InfoPmcTable>,
        /// The column `value`.
        value = "value" at 4 7: Nullable<Double>,
        /// When it began, in nanoseconds.
        start = "start" at 5 0: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 5 1: BigInt,
        /// 1 if its value never changes.
        is_constant = "is_constant" at 5 2: Nullable<BigInt>,
        /// 1 if it is computed from other counters.
        is_derived = "is_derived" at 5 3: Nullable<BigInt>,
        /// The column `duration`.
        duration = "duration" at 5 4: BigInt,
        /// The text.
        category = "category" at 5 5: Nullable<Text>,
        /// The machine.
        nid = "nid" at 5 6: Key<InfoNodeTable>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 5 7: Text,
        /// The binary that holds it.
        code_object_id = "code_object_id" at 6 0: Key<InfoCodeObjectTable>,
    }
    primary_key()
    numbers(dispatch_id, correlation_id, stack_id, parent_stack_id, pid, tid, agent_abs_index, agent_log_index, agent_type_index, grid_size_x, grid_size_y, grid_size_z, grid_size, workgroup_size_x, workgroup_size_y, workgroup_size_z, workgroup_size, lds_block_size, scratch_size, vgpr_count, accum_vgpr_count, sgpr_count, value, start, end, is_constant, is_derived, duration)
}

#[cfg(feature = "wide-views")]
/// Each counter of each dispatch, summed over the hardware instances. `id` is that of the
/// first value.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = counters_collection)]
pub struct CountersCollectionRow {
    /// The column `id`.
    pub id: PmcEventId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The runtime's number for this dispatch.
    pub dispatch_id: i64,
    /// The kernel that ran.
    pub kernel_id: InfoKernelSymbolId,
    /// The row's id.
    pub event_id: EventId,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// The device.
    pub agent_id: InfoAgentId,
    /// Its number among all devices of the machine.
    pub agent_abs_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub agent_log_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub agent_type_index: Option<i64>,
    /// The kind of device.
    pub agent_type: Option<InfoAgentType>,
    /// The hardware queue.
    pub queue_id: InfoQueueId,
    /// The work-items, not workgroups, in the grid along x.
    pub grid_size_x: i64,
    /// The work-items, not workgroups, in the grid along y.
    pub grid_size_y: i64,
    /// The work-items, not workgroups, in the grid along z.
    pub grid_size_z: i64,
    /// The column `grid_size`.
    pub grid_size: i64,
    /// The demangled name, which reports show.
    pub kernel_name: Option<String>,
    /// The text.
    pub kernel_region: Option<String>,
    /// The work-items in a workgroup, along x.
    pub workgroup_size_x: i64,
    /// The work-items in a workgroup, along y.
    pub workgroup_size_y: i64,
    /// The work-items in a workgroup, along z.
    pub workgroup_size_z: i64,
    /// The column `workgroup_size`.
    pub workgroup_size: i64,
    /// The local data share of a workgroup in this run, in bytes.
    pub lds_block_size: Option<i64>,
    /// The scratch memory of a work-item in this run, in bytes.
    pub scratch_size: Option<i64>,
    /// How many vector registers it uses.
    pub vgpr_count: Option<i64>,
    /// How many accumulation registers it uses.
    pub accum_vgpr_count: Option<i64>,
    /// How many scalar registers it uses.
    pub sgpr_count: Option<i64>,
    /// The name by which users ask for it.
    pub counter_name: String,
    /// The name to use in formulas.
    pub counter_symbol: String,
    /// The library that reads it, such as `rocm`.
    pub component: Option<String>,
    /// What it counts, in a line.
    pub description: Option<String>,
    /// The hardware block that it belongs to.
    pub block: Option<String>,
    /// The formula of a derived counter.
    pub expression: Option<String>,
    /// Whether a value stands alone, is a running total, or is a change.
    pub value_type: Option<InfoPmcValueType>,
    /// The row's id.
    pub counter_id: InfoPmcId,
    /// The column `value`.
    pub value: Option<f64>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// 1 if its value never changes.
    pub is_constant: Option<i64>,
    /// 1 if it is computed from other counters.
    pub is_derived: Option<i64>,
    /// The column `duration`.
    pub duration: i64,
    /// The text.
    pub category: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
    /// The binary that holds it.
    pub code_object_id: InfoCodeObjectId,
}

::rocpd_model::relation! {
    /// The work of each device, in nanoseconds: its dispatches and the copies to it. Overlapping
    /// work counts twice, so `Busy` can exceed 1.
    view busy = "busy" in crate::V3_0_1 {
        /// The device.
        agent_id = "agent_id" at 0 0: Nullable<Key<InfoAgentTable>>,
        /// The kind of device.
        r#type = "type" at 0 1: Nullable<Text>,
        /// The column `GpuTime`.
        gpu_time = "GpuTime" at 0 2: BigInt,
        /// The column `WallTime`.
        wall_time = "WallTime" at 0 3: Nullable<BigInt>,
        /// The column `Busy`.
        busy_ = "Busy" at 0 4: Nullable<Double>,
    }
    primary_key()
    numbers(gpu_time, wall_time, busy_)
}

/// The work of each device, in nanoseconds: its dispatches and the copies to it. Overlapping
/// work counts twice, so `Busy` can exceed 1.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = busy)]
pub struct BusyRow {
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The kind of device.
    pub r#type: Option<InfoAgentType>,
    /// The column `GpuTime`.
    pub gpu_time: i64,
    /// The column `WallTime`.
    pub wall_time: Option<i64>,
    /// The column `Busy`.
    pub busy_: Option<f64>,
}

::rocpd_model::joinable!(pmc_info(id) -> rocpd_info_pmc(id));
::rocpd_model::joinable!(pmc_events(pmc_id) -> rocpd_info_pmc(id));
::rocpd_model::joinable!(memory_copies(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(memory_copies(queue_id) -> rocpd_info_queue(id));
::rocpd_model::joinable!(memory_copies(stream_id) -> rocpd_info_stream(id));
::rocpd_model::joinable!(memory_copies(id) -> rocpd_memory_copy(id));
::rocpd_model::joinable!(memory_allocations(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(memory_allocations(queue_id) -> rocpd_info_queue(id));
::rocpd_model::joinable!(memory_allocations(stream_id) -> rocpd_info_stream(id));
::rocpd_model::joinable!(memory_allocations(id) -> rocpd_memory_allocate(id));
::rocpd_model::joinable!(scratch_memory(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(scratch_memory(queue_id) -> rocpd_info_queue(id));
::rocpd_model::joinable!(scratch_memory(id) -> rocpd_memory_allocate(id));
::rocpd_model::joinable!(busy(agent_id) -> rocpd_info_agent(id));
::rocpd_model::in_one_query!(
    [code_objects kernel_symbols processes threads regions region_args samples sample_regions
    regions_and_samples pmc_info pmc_events events_args stream_args top_kernels top]
    rocpd_info_agent
);
::rocpd_model::in_one_query!(
    [code_objects kernel_symbols processes threads regions region_args samples sample_regions
    regions_and_samples pmc_info pmc_events events_args stream_args top_kernels top] rocpd_info_pmc
);
::rocpd_model::in_one_query!(
    [rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_pmc rocpd_info_code_object
    rocpd_info_kernel_symbol rocpd_track rocpd_event rocpd_arg rocpd_pmc_event rocpd_region
    rocpd_sample rocpd_kernel_dispatch rocpd_memory_copy rocpd_memory_allocate code_objects
    kernel_symbols processes threads regions region_args samples sample_regions regions_and_samples
    pmc_info pmc_events events_args stream_args top_kernels top] memory_copies memory_allocations
    scratch_memory busy
);

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(nid) -> rocpd_info_node(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(queue_id) -> rocpd_info_queue(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(stream_id) -> rocpd_info_stream(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(code_object_id) -> rocpd_info_code_object(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(kernel_id) -> rocpd_info_kernel_symbol(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(id) -> rocpd_kernel_dispatch(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(nid) -> rocpd_info_node(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(agent_id) -> rocpd_info_agent(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(queue_id) -> rocpd_info_queue(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(counter_id) -> rocpd_info_pmc(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(code_object_id) -> rocpd_info_code_object(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(kernel_id) -> rocpd_info_kernel_symbol(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(event_id) -> rocpd_event(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(id) -> rocpd_pmc_event(id));

#[cfg(feature = "wide-views")]
::rocpd_model::in_one_query!(
    [rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_pmc rocpd_info_code_object
    rocpd_info_kernel_symbol rocpd_track rocpd_event rocpd_arg rocpd_pmc_event rocpd_region
    rocpd_sample rocpd_kernel_dispatch rocpd_memory_copy rocpd_memory_allocate code_objects
    kernel_symbols processes threads regions region_args samples sample_regions regions_and_samples
    pmc_info pmc_events events_args stream_args top_kernels top memory_copies memory_allocations
    scratch_memory busy] kernels counters_collection
);
