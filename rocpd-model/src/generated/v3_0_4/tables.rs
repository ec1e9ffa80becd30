// Generated from schema/3.0.4/ by `cargo xtask gen-schema`. Do not edit.

//! The tables of schema 3.0.4.

#[allow(unused_imports)]
use ::rocpd_model::{Choice, ToValue as _, Value, diesel, rows::{Id, Insert}};

pub use crate::generated::v3_0_3::{
    ArgId, ArgTable, EventId, EventTable, GraphLaunchId, GraphLaunchTable, InfoAgentId,
    InfoAgentTable, InfoCodeObjectId, InfoCodeObjectTable, InfoKernelSymbolId,
    InfoKernelSymbolTable, InfoNodeId, InfoNodeTable, InfoPmcId, InfoPmcTable,
    InfoProcessId, InfoProcessTable, InfoQueueId, InfoQueueTable, InfoStreamId,
    InfoStreamTable, InfoThreadId, InfoThreadTable, KernelDispatchId,
    KernelDispatchTable, MemoryAllocateId, MemoryAllocateTable, MemoryCopyId,
    MemoryCopyTable, MetadataId, MetadataTable, PmcEventId, PmcEventTable, RegionId,
    RegionTable, SampleId, SampleTable, StringId, StringTable, TrackId, TrackTable,
    InfoAgentType, InfoCodeObjectStorageType, InfoPmcTargetArch, InfoPmcValueType,
    MemoryAllocateLevel, MemoryAllocateType,
};

pub use crate::generated::v3_0_3::{
    NewMetadataRow, NewStringRow, NewInfoNodeRow, NewInfoProcessRow, NewInfoThreadRow,
    NewInfoAgentRow, NewInfoQueueRow, NewInfoStreamRow, NewInfoPmcRow,
    NewInfoCodeObjectRow, NewInfoKernelSymbolRow, NewTrackRow, NewEventRow, NewArgRow,
    NewPmcEventRow, NewRegionRow, NewSampleRow, NewKernelDispatchRow, NewMemoryCopyRow,
    NewMemoryAllocateRow, NewGraphLaunchRow,
};

::rocpd_model::also_insert!(
    crate::V3_0_4, like crate::V3_0_3: NewMetadataRow NewStringRow NewInfoNodeRow NewInfoProcessRow
    NewInfoThreadRow NewInfoAgentRow NewInfoQueueRow NewInfoStreamRow NewInfoPmcRow
    NewInfoCodeObjectRow NewInfoKernelSymbolRow NewTrackRow NewEventRow NewArgRow NewPmcEventRow
    NewRegionRow NewSampleRow NewKernelDispatchRow NewMemoryCopyRow NewMemoryAllocateRow
    NewGraphLaunchRow
);

pub use crate::generated::v3_0_3::{
    rocpd_metadata, rocpd_string, rocpd_info_node, rocpd_info_process, rocpd_info_thread,
    rocpd_info_agent, rocpd_info_queue, rocpd_info_stream, rocpd_info_pmc,
    rocpd_info_code_object, rocpd_info_kernel_symbol, rocpd_track, rocpd_event,
    rocpd_arg, rocpd_pmc_event, rocpd_region, rocpd_sample, rocpd_kernel_dispatch,
    rocpd_memory_copy, rocpd_memory_allocate, rocpd_graph_launch, MetadataRow, StringRow,
    InfoNodeRow, InfoProcessRow, InfoThreadRow, InfoAgentRow, InfoQueueRow,
    InfoStreamRow, InfoPmcRow, InfoCodeObjectRow, InfoKernelSymbolRow, TrackRow,
    EventRow, ArgRow, PmcEventRow, RegionRow, SampleRow, KernelDispatchRow,
    MemoryCopyRow, MemoryAllocateRow, GraphLaunchRow,
};

::rocpd_model::also_in_schema!(
    crate::V3_0_4: rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_pmc rocpd_info_code_object
    rocpd_info_kernel_symbol rocpd_track rocpd_event rocpd_arg rocpd_pmc_event rocpd_region
    rocpd_sample rocpd_kernel_dispatch rocpd_memory_copy rocpd_memory_allocate rocpd_graph_launch
);

/// Stands for `rocpd_hip_event` in the types of its ids.
pub enum HipEventTable {}

/// The id of a row of `rocpd_hip_event`.
pub type HipEventId = Id<HipEventTable>;

/// A row to insert into `rocpd_hip_event`. `None` means the column's default, and in an update
/// no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewHipEventRow {
    /// The row's id.
    pub id: Option<HipEventId>,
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
    /// The operation.
    pub name_id: StringId,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// The program's handle of the HIP event.
    pub hip_event_handle: i64,
    /// The row id of the queue on which the awaited event was recorded. No key enforces it.
    pub source_queue_id: Option<i64>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_4> for NewHipEventRow {
    type Id = HipEventId;
    const TABLE: &'static str = "rocpd_hip_event";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "tid",
        "start",
        "end",
        "name_id",
        "agent_id",
        "queue_id",
        "stream_id",
        "hip_event_handle",
        "source_queue_id",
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
            self.agent_id.value(),
            self.queue_id.value(),
            self.stream_id.value(),
            self.hip_event_handle.value(),
            self.source_queue_id.value(),
            self.event_id.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// An operation on a HIP event, such as recording it or waiting for it.
    table rocpd_hip_event = "rocpd_hip_event" in crate::V3_0_4 {
        /// The row's id.
        id = "id" at 0 0 key: Key<HipEventTable>,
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
        /// The operation.
        name_id = "name_id" at 0 7: Key<StringTable>,
        /// The device.
        agent_id = "agent_id" at 1 0: Nullable<Key<InfoAgentTable>>,
        /// The hardware queue.
        queue_id = "queue_id" at 1 1: Nullable<Key<InfoQueueTable>>,
        /// The stream.
        stream_id = "stream_id" at 1 2: Nullable<Key<InfoStreamTable>>,
        /// The program's handle of the HIP event.
        hip_event_handle = "hip_event_handle" at 1 3: BigInt,
        /// The row id of the queue on which the awaited event was recorded. No key enforces it.
        source_queue_id = "source_queue_id" at 1 4: Nullable<BigInt>,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 1 5: Nullable<Key<EventTable>>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 6: Text,
    }
    primary_key(id: Key<HipEventTable>)
    numbers(start, end, hip_event_handle, source_queue_id)
}

/// An operation on a HIP event, such as recording it or waiting for it.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_hip_event)]
pub struct HipEventRow {
    /// The row's id.
    pub id: HipEventId,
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
    /// The operation.
    pub name_id: StringId,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// The program's handle of the HIP event.
    pub hip_event_handle: i64,
    /// The row id of the queue on which the awaited event was recorded. No key enforces it.
    pub source_queue_id: Option<i64>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    HipEventRow in rocpd_hip_event, always, fixed(id, guid), changed(nid, pid, tid, start, end,
    name_id, agent_id, queue_id, stream_id, hip_event_handle, source_queue_id, event_id, extdata)
);

::rocpd_model::writable!(
    NewHipEventRow in rocpd_hip_event, if_given, fixed(id, guid), changed(nid, pid, tid, start, end,
    name_id, agent_id, queue_id, stream_id, hip_event_handle, source_queue_id, event_id, extdata)
);

::rocpd_model::joinable!(rocpd_memory_copy(name_id) -> rocpd_string(id) as NameAlias);
::rocpd_model::joinable!(rocpd_memory_copy(dst_agent_id) -> rocpd_info_agent(id) as DstAgentAlias);
::rocpd_model::joinable!(rocpd_memory_copy(src_agent_id) -> rocpd_info_agent(id) as SrcAgentAlias);
::rocpd_model::joinable!(rocpd_memory_copy(region_name_id) -> rocpd_string(id) as RegionNameAlias);
::rocpd_model::joinable!(rocpd_hip_event(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(HipEventRow in rocpd_hip_event(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_hip_event(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(HipEventRow in rocpd_hip_event(pid: InfoProcessId) -> InfoProcessRow);
::rocpd_model::joinable!(rocpd_hip_event(tid) -> rocpd_info_thread(id));
::rocpd_model::belongs_to!(HipEventRow in rocpd_hip_event(tid: InfoThreadId) -> InfoThreadRow);
::rocpd_model::joinable!(rocpd_hip_event(name_id) -> rocpd_string(id));
::rocpd_model::belongs_to!(HipEventRow in rocpd_hip_event(name_id: StringId) -> StringRow);
::rocpd_model::joinable!(rocpd_hip_event(agent_id) -> rocpd_info_agent(id));
::rocpd_model::belongs_to!(HipEventRow in rocpd_hip_event(agent_id: InfoAgentId) -> InfoAgentRow);
::rocpd_model::joinable!(rocpd_hip_event(queue_id) -> rocpd_info_queue(id));
::rocpd_model::belongs_to!(HipEventRow in rocpd_hip_event(queue_id: InfoQueueId) -> InfoQueueRow);
::rocpd_model::joinable!(rocpd_hip_event(stream_id) -> rocpd_info_stream(id));
::rocpd_model::belongs_to!(
    HipEventRow in rocpd_hip_event(stream_id: InfoStreamId) -> InfoStreamRow
);
::rocpd_model::joinable!(rocpd_hip_event(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(HipEventRow in rocpd_hip_event(event_id: EventId) -> EventRow);
::rocpd_model::in_one_query!(
    [rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_pmc rocpd_info_code_object
    rocpd_info_kernel_symbol rocpd_track rocpd_event rocpd_arg rocpd_pmc_event rocpd_region
    rocpd_sample rocpd_kernel_dispatch rocpd_memory_copy rocpd_memory_allocate rocpd_graph_launch]
    rocpd_hip_event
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
