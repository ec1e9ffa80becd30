// Generated from schema/3.0.2/ by `cargo xtask gen-schema`. Do not edit.

//! The tables of schema 3.0.2.

#[allow(unused_imports)]
use ::rocpd_model::{Choice, ToValue as _, Value, diesel, rows::{Id, Insert}};

pub use crate::generated::v3_0_1::{
    ArgId, ArgTable, EventId, EventTable, InfoAgentId, InfoAgentTable, InfoCodeObjectId,
    InfoCodeObjectTable, InfoKernelSymbolId, InfoKernelSymbolTable, InfoNodeId,
    InfoNodeTable, InfoPmcId, InfoPmcTable, InfoProcessId, InfoProcessTable, InfoQueueId,
    InfoQueueTable, InfoStreamId, InfoStreamTable, InfoThreadId, InfoThreadTable,
    KernelDispatchId, KernelDispatchTable, MemoryAllocateId, MemoryAllocateTable,
    MemoryCopyId, MemoryCopyTable, MetadataId, MetadataTable, PmcEventId, PmcEventTable,
    RegionId, RegionTable, SampleId, SampleTable, StringId, StringTable, TrackId,
    TrackTable, InfoAgentType, InfoCodeObjectStorageType, InfoPmcTargetArch,
    InfoPmcValueType, MemoryAllocateLevel, MemoryAllocateType,
};

pub use crate::generated::v3_0_1::{
    NewMetadataRow, NewStringRow, NewInfoNodeRow, NewInfoProcessRow, NewInfoThreadRow,
    NewInfoAgentRow, NewInfoQueueRow, NewInfoStreamRow, NewInfoPmcRow,
    NewInfoCodeObjectRow, NewInfoKernelSymbolRow, NewTrackRow, NewEventRow, NewArgRow,
    NewPmcEventRow, NewRegionRow, NewSampleRow, NewMemoryAllocateRow,
};

::rocpd_model::also_insert!(
    crate::V3_0_2, like crate::V3_0_1: NewMetadataRow NewStringRow NewInfoNodeRow NewInfoProcessRow
    NewInfoThreadRow NewInfoAgentRow NewInfoQueueRow NewInfoStreamRow NewInfoPmcRow
    NewInfoCodeObjectRow NewInfoKernelSymbolRow NewTrackRow NewEventRow NewArgRow NewPmcEventRow
    NewRegionRow NewSampleRow NewMemoryAllocateRow
);

pub use crate::generated::v3_0_1::{
    rocpd_metadata, rocpd_string, rocpd_info_node, rocpd_info_process, rocpd_info_thread,
    rocpd_info_agent, rocpd_info_queue, rocpd_info_stream, rocpd_info_pmc,
    rocpd_info_code_object, rocpd_info_kernel_symbol, rocpd_track, rocpd_event,
    rocpd_arg, rocpd_pmc_event, rocpd_region, rocpd_sample, rocpd_memory_allocate,
    MetadataRow, StringRow, InfoNodeRow, InfoProcessRow, InfoThreadRow, InfoAgentRow,
    InfoQueueRow, InfoStreamRow, InfoPmcRow, InfoCodeObjectRow, InfoKernelSymbolRow,
    TrackRow, EventRow, ArgRow, PmcEventRow, RegionRow, SampleRow, MemoryAllocateRow,
};

::rocpd_model::also_in_schema!(
    crate::V3_0_2: rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_pmc rocpd_info_code_object
    rocpd_info_kernel_symbol rocpd_track rocpd_event rocpd_arg rocpd_pmc_event rocpd_region
    rocpd_sample rocpd_memory_allocate
);

/// A row to insert into `rocpd_kernel_dispatch`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewKernelDispatchRow {
    /// The row's id.
    pub id: Option<KernelDispatchId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread that launched it.
    pub tid: Option<InfoThreadId>,
    /// The device.
    pub agent_id: InfoAgentId,
    /// The kernel that ran.
    pub kernel_id: InfoKernelSymbolId,
    /// The runtime's number for this dispatch.
    pub dispatch_id: i64,
    /// The hardware queue.
    pub queue_id: InfoQueueId,
    /// The stream.
    pub stream_id: InfoStreamId,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The scratch memory of a work-item in this run, in bytes.
    pub private_segment_size: Option<i64>,
    /// The local data share of a workgroup in this run, in bytes.
    pub group_segment_size: Option<i64>,
    /// The work-items in a workgroup, along x.
    pub workgroup_size_x: i64,
    /// The work-items in a workgroup, along y.
    pub workgroup_size_y: i64,
    /// The work-items in a workgroup, along z.
    pub workgroup_size_z: i64,
    /// The work-items, not workgroups, in the grid along x.
    pub grid_size_x: i64,
    /// The work-items, not workgroups, in the grid along y.
    pub grid_size_y: i64,
    /// The work-items, not workgroups, in the grid along z.
    pub grid_size_z: i64,
    /// The instantiated graph that this came from.
    pub graph_exec_id: Option<i64>,
    /// The node of that graph.
    pub graph_node_id: Option<i64>,
    /// The label of the marked range that was open at the launch. The `kernels` view hides a row
    /// in which this is NULL, so no label is stored as empty text.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_2> for NewKernelDispatchRow {
    type Id = KernelDispatchId;
    const TABLE: &'static str = "rocpd_kernel_dispatch";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "tid",
        "agent_id",
        "kernel_id",
        "dispatch_id",
        "queue_id",
        "stream_id",
        "start",
        "end",
        "private_segment_size",
        "group_segment_size",
        "workgroup_size_x",
        "workgroup_size_y",
        "workgroup_size_z",
        "grid_size_x",
        "grid_size_y",
        "grid_size_z",
        "graph_exec_id",
        "graph_node_id",
        "region_name_id",
        "event_id",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.tid.value(),
            self.agent_id.value(),
            self.kernel_id.value(),
            self.dispatch_id.value(),
            self.queue_id.value(),
            self.stream_id.value(),
            self.start.value(),
            self.end.value(),
            self.private_segment_size.value(),
            self.group_segment_size.value(),
            self.workgroup_size_x.value(),
            self.workgroup_size_y.value(),
            self.workgroup_size_z.value(),
            self.grid_size_x.value(),
            self.grid_size_y.value(),
            self.grid_size_z.value(),
            self.graph_exec_id.value(),
            self.graph_node_id.value(),
            self.region_name_id.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// One run of a kernel on a GPU.
    table rocpd_kernel_dispatch = "rocpd_kernel_dispatch" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0 key: Key<KernelDispatchTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// The host thread that launched it.
        tid = "tid" at 0 4: Nullable<Key<InfoThreadTable>>,
        /// The device.
        agent_id = "agent_id" at 0 5: Key<InfoAgentTable>,
        /// The kernel that ran.
        kernel_id = "kernel_id" at 0 6: Key<InfoKernelSymbolTable>,
        /// The runtime's number for this dispatch.
        dispatch_id = "dispatch_id" at 0 7: BigInt,
        /// The hardware queue.
        queue_id = "queue_id" at 1 0: Key<InfoQueueTable>,
        /// The stream.
        stream_id = "stream_id" at 1 1: Key<InfoStreamTable>,
        /// When it began, in nanoseconds.
        start = "start" at 1 2: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 1 3: BigInt,
        /// The scratch memory of a work-item in this run, in bytes.
        private_segment_size = "private_segment_size" at 1 4: Nullable<BigInt>,
        /// The local data share of a workgroup in this run, in bytes.
        group_segment_size = "group_segment_size" at 1 5: Nullable<BigInt>,
        /// The work-items in a workgroup, along x.
        workgroup_size_x = "workgroup_size_x" at 1 6: BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_size_y = "workgroup_size_y" at 1 7: BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_size_z = "workgroup_size_z" at 2 0: BigInt,
        /// The work-items, not workgroups, in the grid along x.
        grid_size_x = "grid_size_x" at 2 1: BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_size_y = "grid_size_y" at 2 2: BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_size_z = "grid_size_z" at 2 3: BigInt,
        /// The instantiated graph that this came from.
        graph_exec_id = "graph_exec_id" at 2 4: BigInt,
        /// The node of that graph.
        graph_node_id = "graph_node_id" at 2 5: BigInt,
        /// The label of the marked range that was open at the launch. The `kernels` view hides a row
        /// in which this is NULL, so no label is stored as empty text.
        region_name_id = "region_name_id" at 2 6: Nullable<Key<StringTable>>,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 2 7: Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 3 0: Text,
    }
    primary_key(id: Key<KernelDispatchTable>)
    numbers(dispatch_id, start, end, private_segment_size, group_segment_size, workgroup_size_x, workgroup_size_y, workgroup_size_z, grid_size_x, grid_size_y, grid_size_z, graph_exec_id, graph_node_id)
}

/// One run of a kernel on a GPU.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_kernel_dispatch)]
pub struct KernelDispatchRow {
    /// The row's id.
    pub id: KernelDispatchId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread that launched it.
    pub tid: Option<InfoThreadId>,
    /// The device.
    pub agent_id: InfoAgentId,
    /// The kernel that ran.
    pub kernel_id: InfoKernelSymbolId,
    /// The runtime's number for this dispatch.
    pub dispatch_id: i64,
    /// The hardware queue.
    pub queue_id: InfoQueueId,
    /// The stream.
    pub stream_id: InfoStreamId,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The scratch memory of a work-item in this run, in bytes.
    pub private_segment_size: Option<i64>,
    /// The local data share of a workgroup in this run, in bytes.
    pub group_segment_size: Option<i64>,
    /// The work-items in a workgroup, along x.
    pub workgroup_size_x: i64,
    /// The work-items in a workgroup, along y.
    pub workgroup_size_y: i64,
    /// The work-items in a workgroup, along z.
    pub workgroup_size_z: i64,
    /// The work-items, not workgroups, in the grid along x.
    pub grid_size_x: i64,
    /// The work-items, not workgroups, in the grid along y.
    pub grid_size_y: i64,
    /// The work-items, not workgroups, in the grid along z.
    pub grid_size_z: i64,
    /// The instantiated graph that this came from.
    pub graph_exec_id: i64,
    /// The node of that graph.
    pub graph_node_id: i64,
    /// The label of the marked range that was open at the launch. The `kernels` view hides a row
    /// in which this is NULL, so no label is stored as empty text.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    KernelDispatchRow in rocpd_kernel_dispatch, always, fixed(id, guid), changed(nid, pid, tid,
    agent_id, kernel_id, dispatch_id, queue_id, stream_id, start, end, private_segment_size,
    group_segment_size, workgroup_size_x, workgroup_size_y, workgroup_size_z, grid_size_x,
    grid_size_y, grid_size_z, graph_exec_id, graph_node_id, region_name_id, event_id, extdata)
);

::rocpd_model::writable!(
    NewKernelDispatchRow in rocpd_kernel_dispatch, if_given, fixed(id, guid), changed(nid, pid, tid,
    agent_id, kernel_id, dispatch_id, queue_id, stream_id, start, end, private_segment_size,
    group_segment_size, workgroup_size_x, workgroup_size_y, workgroup_size_z, grid_size_x,
    grid_size_y, grid_size_z, graph_exec_id, graph_node_id, region_name_id, event_id, extdata)
);

/// A row to insert into `rocpd_memory_copy`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewMemoryCopyRow {
    /// The row's id.
    pub id: Option<MemoryCopyId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`.
    pub name_id: StringId,
    /// The device that received the bytes.
    pub dst_agent_id: Option<InfoAgentId>,
    /// Where the bytes went.
    pub dst_address: Option<i64>,
    /// The device that sent the bytes.
    pub src_agent_id: Option<InfoAgentId>,
    /// Where the bytes came from.
    pub src_address: Option<i64>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// The instantiated graph that this came from.
    pub graph_exec_id: Option<i64>,
    /// The node of that graph.
    pub graph_node_id: Option<i64>,
    /// The label of the marked range that was open when this was requested.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_2> for NewMemoryCopyRow {
    type Id = MemoryCopyId;
    const TABLE: &'static str = "rocpd_memory_copy";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "tid",
        "start",
        "end",
        "name_id",
        "dst_agent_id",
        "dst_address",
        "src_agent_id",
        "src_address",
        "size",
        "queue_id",
        "stream_id",
        "graph_exec_id",
        "graph_node_id",
        "region_name_id",
        "event_id",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.tid.value(),
            self.start.value(),
            self.end.value(),
            self.name_id.value(),
            self.dst_agent_id.value(),
            self.dst_address.value(),
            self.src_agent_id.value(),
            self.src_address.value(),
            self.size.value(),
            self.queue_id.value(),
            self.stream_id.value(),
            self.graph_exec_id.value(),
            self.graph_node_id.value(),
            self.region_name_id.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.
    table rocpd_memory_copy = "rocpd_memory_copy" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0 key: Key<MemoryCopyTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// The host thread.
        tid = "tid" at 0 4: Nullable<Key<InfoThreadTable>>,
        /// When it began, in nanoseconds.
        start = "start" at 0 5: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 0 6: BigInt,
        /// The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`.
        name_id = "name_id" at 0 7: Key<StringTable>,
        /// The device that received the bytes.
        dst_agent_id = "dst_agent_id" at 1 0: Nullable<Key<InfoAgentTable>>,
        /// Where the bytes went.
        dst_address = "dst_address" at 1 1: Nullable<BigInt>,
        /// The device that sent the bytes.
        src_agent_id = "src_agent_id" at 1 2: Nullable<Key<InfoAgentTable>>,
        /// Where the bytes came from.
        src_address = "src_address" at 1 3: Nullable<BigInt>,
        /// The amount of memory, in bytes.
        size = "size" at 1 4: BigInt,
        /// The hardware queue.
        queue_id = "queue_id" at 1 5: Nullable<Key<InfoQueueTable>>,
        /// The stream.
        stream_id = "stream_id" at 1 6: Nullable<Key<InfoStreamTable>>,
        /// The instantiated graph that this came from.
        graph_exec_id = "graph_exec_id" at 1 7: BigInt,
        /// The node of that graph.
        graph_node_id = "graph_node_id" at 2 0: BigInt,
        /// The label of the marked range that was open when this was requested.
        region_name_id = "region_name_id" at 2 1: Nullable<Key<StringTable>>,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 2 2: Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 2 3: Text,
    }
    primary_key(id: Key<MemoryCopyTable>)
    numbers(start, end, dst_address, src_address, size, graph_exec_id, graph_node_id)
}

/// A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_memory_copy)]
pub struct MemoryCopyRow {
    /// The row's id.
    pub id: MemoryCopyId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`.
    pub name_id: StringId,
    /// The device that received the bytes.
    pub dst_agent_id: Option<InfoAgentId>,
    /// Where the bytes went.
    pub dst_address: Option<i64>,
    /// The device that sent the bytes.
    pub src_agent_id: Option<InfoAgentId>,
    /// Where the bytes came from.
    pub src_address: Option<i64>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// The instantiated graph that this came from.
    pub graph_exec_id: i64,
    /// The node of that graph.
    pub graph_node_id: i64,
    /// The label of the marked range that was open when this was requested.
    pub region_name_id: Option<StringId>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    MemoryCopyRow in rocpd_memory_copy, always, fixed(id, guid), changed(nid, pid, tid, start, end,
    name_id, dst_agent_id, dst_address, src_agent_id, src_address, size, queue_id, stream_id,
    graph_exec_id, graph_node_id, region_name_id, event_id, extdata)
);

::rocpd_model::writable!(
    NewMemoryCopyRow in rocpd_memory_copy, if_given, fixed(id, guid), changed(nid, pid, tid, start,
    end, name_id, dst_agent_id, dst_address, src_agent_id, src_address, size, queue_id, stream_id,
    graph_exec_id, graph_node_id, region_name_id, event_id, extdata)
);

/// Stands for `rocpd_graph_launch` in the types of its ids.
pub enum GraphLaunchTable {}

/// The id of a row of `rocpd_graph_launch`.
pub type GraphLaunchId = Id<GraphLaunchTable>;

/// A row to insert into `rocpd_graph_launch`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewGraphLaunchRow {
    /// The row's id.
    pub id: Option<GraphLaunchId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The instantiated graph that was launched.
    pub graph_exec_id: i64,
    /// How many kernels the launch ran.
    pub kernel_dispatch_count: Option<i64>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_2> for NewGraphLaunchRow {
    type Id = GraphLaunchId;
    const TABLE: &'static str = "rocpd_graph_launch";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "tid",
        "agent_id",
        "queue_id",
        "start",
        "end",
        "graph_exec_id",
        "kernel_dispatch_count",
        "event_id",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.tid.value(),
            self.agent_id.value(),
            self.queue_id.value(),
            self.start.value(),
            self.end.value(),
            self.graph_exec_id.value(),
            self.kernel_dispatch_count.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// One launch of an instantiated HIP graph.
    table rocpd_graph_launch = "rocpd_graph_launch" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0 key: Key<GraphLaunchTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// The host thread.
        tid = "tid" at 0 4: Nullable<Key<InfoThreadTable>>,
        /// The device.
        agent_id = "agent_id" at 0 5: Nullable<Key<InfoAgentTable>>,
        /// The hardware queue.
        queue_id = "queue_id" at 0 6: Nullable<Key<InfoQueueTable>>,
        /// When it began, in nanoseconds.
        start = "start" at 0 7: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 1 0: BigInt,
        /// The instantiated graph that was launched.
        graph_exec_id = "graph_exec_id" at 1 1: BigInt,
        /// How many kernels the launch ran.
        kernel_dispatch_count = "kernel_dispatch_count" at 1 2: BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 1 3: Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 4: Text,
    }
    primary_key(id: Key<GraphLaunchTable>)
    numbers(start, end, graph_exec_id, kernel_dispatch_count)
}

/// One launch of an instantiated HIP graph.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_graph_launch)]
pub struct GraphLaunchRow {
    /// The row's id.
    pub id: GraphLaunchId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The host thread.
    pub tid: Option<InfoThreadId>,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The instantiated graph that was launched.
    pub graph_exec_id: i64,
    /// How many kernels the launch ran.
    pub kernel_dispatch_count: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    GraphLaunchRow in rocpd_graph_launch, always, fixed(id, guid), changed(nid, pid, tid, agent_id,
    queue_id, start, end, graph_exec_id, kernel_dispatch_count, event_id, extdata)
);

::rocpd_model::writable!(
    NewGraphLaunchRow in rocpd_graph_launch, if_given, fixed(id, guid), changed(nid, pid, tid,
    agent_id, queue_id, start, end, graph_exec_id, kernel_dispatch_count, event_id, extdata)
);

::rocpd_model::joinable!(rocpd_kernel_dispatch(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(nid: InfoNodeId) -> InfoNodeRow
);
::rocpd_model::joinable!(rocpd_kernel_dispatch(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(pid: InfoProcessId) -> InfoProcessRow
);
::rocpd_model::joinable!(rocpd_kernel_dispatch(tid) -> rocpd_info_thread(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(tid: InfoThreadId) -> InfoThreadRow
);
::rocpd_model::joinable!(rocpd_kernel_dispatch(agent_id) -> rocpd_info_agent(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(agent_id: InfoAgentId) -> InfoAgentRow
);
::rocpd_model::joinable!(rocpd_kernel_dispatch(kernel_id) -> rocpd_info_kernel_symbol(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(kernel_id: InfoKernelSymbolId) -> InfoKernelSymbolRow
);
::rocpd_model::joinable!(rocpd_kernel_dispatch(queue_id) -> rocpd_info_queue(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(queue_id: InfoQueueId) -> InfoQueueRow
);
::rocpd_model::joinable!(rocpd_kernel_dispatch(stream_id) -> rocpd_info_stream(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(stream_id: InfoStreamId) -> InfoStreamRow
);
::rocpd_model::joinable!(rocpd_kernel_dispatch(region_name_id) -> rocpd_string(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(region_name_id: StringId) -> StringRow
);
::rocpd_model::joinable!(rocpd_kernel_dispatch(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(event_id: EventId) -> EventRow
);
::rocpd_model::joinable!(rocpd_memory_copy(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(MemoryCopyRow in rocpd_memory_copy(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_memory_copy(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(
    MemoryCopyRow in rocpd_memory_copy(pid: InfoProcessId) -> InfoProcessRow
);
::rocpd_model::joinable!(rocpd_memory_copy(tid) -> rocpd_info_thread(id));
::rocpd_model::belongs_to!(MemoryCopyRow in rocpd_memory_copy(tid: InfoThreadId) -> InfoThreadRow);
::rocpd_model::joinable!(rocpd_memory_copy(name_id) -> rocpd_string(id) as NameAlias);
::rocpd_model::joinable!(rocpd_memory_copy(dst_agent_id) -> rocpd_info_agent(id) as DstAgentAlias);
::rocpd_model::joinable!(rocpd_memory_copy(src_agent_id) -> rocpd_info_agent(id) as SrcAgentAlias);
::rocpd_model::joinable!(rocpd_memory_copy(queue_id) -> rocpd_info_queue(id));
::rocpd_model::belongs_to!(
    MemoryCopyRow in rocpd_memory_copy(queue_id: InfoQueueId) -> InfoQueueRow
);
::rocpd_model::joinable!(rocpd_memory_copy(stream_id) -> rocpd_info_stream(id));
::rocpd_model::belongs_to!(
    MemoryCopyRow in rocpd_memory_copy(stream_id: InfoStreamId) -> InfoStreamRow
);
::rocpd_model::joinable!(rocpd_memory_copy(region_name_id) -> rocpd_string(id) as RegionNameAlias);
::rocpd_model::joinable!(rocpd_memory_copy(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(MemoryCopyRow in rocpd_memory_copy(event_id: EventId) -> EventRow);
::rocpd_model::joinable!(rocpd_graph_launch(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(GraphLaunchRow in rocpd_graph_launch(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_graph_launch(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(
    GraphLaunchRow in rocpd_graph_launch(pid: InfoProcessId) -> InfoProcessRow
);
::rocpd_model::joinable!(rocpd_graph_launch(tid) -> rocpd_info_thread(id));
::rocpd_model::belongs_to!(
    GraphLaunchRow in rocpd_graph_launch(tid: InfoThreadId) -> InfoThreadRow
);
::rocpd_model::joinable!(rocpd_graph_launch(agent_id) -> rocpd_info_agent(id));
::rocpd_model::belongs_to!(
    GraphLaunchRow in rocpd_graph_launch(agent_id: InfoAgentId) -> InfoAgentRow
);
::rocpd_model::joinable!(rocpd_graph_launch(queue_id) -> rocpd_info_queue(id));
::rocpd_model::belongs_to!(
    GraphLaunchRow in rocpd_graph_launch(queue_id: InfoQueueId) -> InfoQueueRow
);
::rocpd_model::joinable!(rocpd_graph_launch(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(GraphLaunchRow in rocpd_graph_launch(event_id: EventId) -> EventRow);
::rocpd_model::in_one_query!(
    [rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_pmc rocpd_info_code_object
    rocpd_info_kernel_symbol rocpd_track rocpd_event rocpd_arg rocpd_pmc_event rocpd_region
    rocpd_sample rocpd_memory_allocate] rocpd_kernel_dispatch rocpd_memory_copy rocpd_graph_launch
);

/// Further names for the tables that a row points at more than once, named after the keys.
#[allow(missing_docs)]
pub mod aliases {
    pub mod rocpd_info_agent {
        ::rocpd_model::diesel::alias! {
            pub const DST_AGENT: Alias<DstAgentAlias> =
                super::super::rocpd_info_agent as rocpd_info_agent_as_dst_agent;
            pub const SRC_AGENT: Alias<SrcAgentAlias> =
                super::super::rocpd_info_agent as rocpd_info_agent_as_src_agent;
        }
    }
    pub mod rocpd_string {
        ::rocpd_model::diesel::alias! {
            pub const NAME: Alias<NameAlias> =
                super::super::rocpd_string as rocpd_string_as_name;
            pub const REGION_NAME: Alias<RegionNameAlias> =
                super::super::rocpd_string as rocpd_string_as_region_name;
        }
    }
}
