// Generated from schema/3.0.3/ by `cargo xtask gen-schema`. Do not edit.

//! The tables of schema 3.0.3.

#[allow(unused_imports)]
use ::rocpd_model::{Choice, ToValue as _, Value, diesel, rows::{Id, Insert}};

pub use crate::generated::v3_0_2::{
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

pub use crate::generated::v3_0_2::{
    NewMetadataRow, NewStringRow, NewInfoNodeRow, NewInfoProcessRow, NewInfoThreadRow,
    NewInfoAgentRow, NewInfoQueueRow, NewInfoStreamRow, NewInfoCodeObjectRow,
    NewInfoKernelSymbolRow, NewTrackRow, NewEventRow, NewArgRow, NewRegionRow,
    NewSampleRow, NewKernelDispatchRow, NewMemoryCopyRow, NewMemoryAllocateRow,
    NewGraphLaunchRow,
};

::rocpd_model::also_insert!(
    crate::V3_0_3, like crate::V3_0_2: NewMetadataRow NewStringRow NewInfoNodeRow NewInfoProcessRow
    NewInfoThreadRow NewInfoAgentRow NewInfoQueueRow NewInfoStreamRow NewInfoCodeObjectRow
    NewInfoKernelSymbolRow NewTrackRow NewEventRow NewArgRow NewRegionRow NewSampleRow
    NewKernelDispatchRow NewMemoryCopyRow NewMemoryAllocateRow NewGraphLaunchRow
);

pub use crate::generated::v3_0_2::{
    rocpd_metadata, rocpd_string, rocpd_info_node, rocpd_info_process, rocpd_info_thread,
    rocpd_info_agent, rocpd_info_queue, rocpd_info_stream, rocpd_info_code_object,
    rocpd_info_kernel_symbol, rocpd_track, rocpd_event, rocpd_arg, rocpd_region,
    rocpd_sample, rocpd_kernel_dispatch, rocpd_memory_copy, rocpd_memory_allocate,
    rocpd_graph_launch, MetadataRow, StringRow, InfoNodeRow, InfoProcessRow,
    InfoThreadRow, InfoAgentRow, InfoQueueRow, InfoStreamRow, InfoCodeObjectRow,
    InfoKernelSymbolRow, TrackRow, EventRow, ArgRow, RegionRow, SampleRow,
    KernelDispatchRow, MemoryCopyRow, MemoryAllocateRow, GraphLaunchRow,
};

::rocpd_model::also_in_schema!(
    crate::V3_0_3: rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_code_object
    rocpd_info_kernel_symbol rocpd_track rocpd_event rocpd_arg rocpd_region rocpd_sample
    rocpd_kernel_dispatch rocpd_memory_copy rocpd_memory_allocate rocpd_graph_launch
);

/// A row to insert into `rocpd_info_pmc`. `None` means the column's default, and in an update
/// no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoPmcRow {
    /// The row's id.
    pub id: Option<InfoPmcId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The kind of device that has the counter.
    pub target_arch: Option<InfoPmcTargetArch>,
    /// The hardware's number for the counter.
    pub event_code: Option<i64>,
    /// Which of several like counters this is.
    pub instance_id: Option<i64>,
    /// The name by which users ask for it.
    pub name: String,
    /// The name to use in formulas.
    pub symbol: String,
    /// What it counts, in a line.
    pub description: Option<String>,
    /// What it counts, in full.
    pub long_description: Option<String>,
    /// The library that reads it, such as `rocm`.
    pub component: Option<String>,
    /// The unit of its values.
    pub units: Option<String>,
    /// Whether a value stands alone, is a running total, or is a change.
    pub value_type: Option<InfoPmcValueType>,
    /// The hardware block that it belongs to.
    pub block: Option<String>,
    /// The formula of a derived counter.
    pub expression: Option<String>,
    /// 1 if its value never changes.
    pub is_constant: Option<i64>,
    /// 1 if it is computed from other counters.
    pub is_derived: Option<i64>,
    /// 1 if the streaming performance monitor can sample it.
    pub spm_support: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewInfoPmcRow {
    type Id = InfoPmcId;
    const TABLE: &'static str = "rocpd_info_pmc";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "agent_id",
        "target_arch",
        "event_code",
        "instance_id",
        "name",
        "symbol",
        "description",
        "long_description",
        "component",
        "units",
        "value_type",
        "block",
        "expression",
        "is_constant",
        "is_derived",
        "spm_support",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.agent_id.value(),
            self.target_arch.value(),
            self.event_code.value(),
            self.instance_id.value(),
            self.name.value(),
            self.symbol.value(),
            self.description.value(),
            self.long_description.value(),
            self.component.value(),
            self.units.value(),
            self.value_type.value(),
            self.block.value(),
            self.expression.value(),
            self.is_constant.value(),
            self.is_derived.value(),
            self.spm_support.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// The description of a performance counter.
    table rocpd_info_pmc = "rocpd_info_pmc" in crate::V3_0_3 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoPmcTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// The device.
        agent_id = "agent_id" at 0 4: Nullable<Key<InfoAgentTable>>,
        /// The kind of device that has the counter.
        target_arch = "target_arch" at 0 5: Nullable<Text>,
        /// The hardware's number for the counter.
        event_code = "event_code" at 0 6: Nullable<BigInt>,
        /// Which of several like counters this is.
        instance_id = "instance_id" at 0 7: Nullable<BigInt>,
        /// The name by which users ask for it.
        name = "name" at 1 0: Text,
        /// The name to use in formulas.
        symbol = "symbol" at 1 1: Text,
        /// What it counts, in a line.
        description = "description" at 1 2: Nullable<Text>,
        /// What it counts, in full.
        long_description = "long_description" at 1 3: Nullable<Text>,
        /// The library that reads it, such as `rocm`.
        component = "component" at 1 4: Nullable<Text>,
        /// The unit of its values.
        units = "units" at 1 5: Nullable<Text>,
        /// Whether a value stands alone, is a running total, or is a change.
        value_type = "value_type" at 1 6: Nullable<Text>,
        /// The hardware block that it belongs to.
        block = "block" at 1 7: Nullable<Text>,
        /// The formula of a derived counter.
        expression = "expression" at 2 0: Nullable<Text>,
        /// 1 if its value never changes.
        is_constant = "is_constant" at 2 1: Nullable<BigInt>,
        /// 1 if it is computed from other counters.
        is_derived = "is_derived" at 2 2: Nullable<BigInt>,
        /// 1 if the streaming performance monitor can sample it.
        spm_support = "spm_support" at 2 3: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 2 4: Text,
    }
    primary_key(id: Key<InfoPmcTable>)
    numbers(event_code, instance_id, is_constant, is_derived, spm_support)
}

/// The description of a performance counter.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_pmc)]
pub struct InfoPmcRow {
    /// The row's id.
    pub id: InfoPmcId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The kind of device that has the counter.
    pub target_arch: Option<InfoPmcTargetArch>,
    /// The hardware's number for the counter.
    pub event_code: Option<i64>,
    /// Which of several like counters this is.
    pub instance_id: Option<i64>,
    /// The name by which users ask for it.
    pub name: String,
    /// The name to use in formulas.
    pub symbol: String,
    /// What it counts, in a line.
    pub description: Option<String>,
    /// What it counts, in full.
    pub long_description: Option<String>,
    /// The library that reads it, such as `rocm`.
    pub component: Option<String>,
    /// The unit of its values.
    pub units: Option<String>,
    /// Whether a value stands alone, is a running total, or is a change.
    pub value_type: Option<InfoPmcValueType>,
    /// The hardware block that it belongs to.
    pub block: Option<String>,
    /// The formula of a derived counter.
    pub expression: Option<String>,
    /// 1 if its value never changes.
    pub is_constant: Option<i64>,
    /// 1 if it is computed from other counters.
    pub is_derived: Option<i64>,
    /// 1 if the streaming performance monitor can sample it.
    pub spm_support: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    InfoPmcRow in rocpd_info_pmc, always, fixed(id, guid), changed(nid, pid, agent_id, target_arch,
    event_code, instance_id, name, symbol, description, long_description, component, units,
    value_type, block, expression, is_constant, is_derived, spm_support, extdata)
);

::rocpd_model::writable!(
    NewInfoPmcRow in rocpd_info_pmc, if_given, fixed(id, guid), changed(nid, pid, agent_id,
    target_arch, event_code, instance_id, name, symbol, description, long_description, component,
    units, value_type, block, expression, is_constant, is_derived, spm_support, extdata)
);

/// A row to insert into `rocpd_pmc_event`. `None` means the column's default, and in an update
/// no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewPmcEventRow {
    /// The row's id.
    pub id: Option<PmcEventId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The event of the dispatch or sample that was measured.
    pub event_id: Option<EventId>,
    /// The sample that gives the time of a streamed value.
    pub sample_id: Option<SampleId>,
    /// The counter.
    pub pmc_id: InfoPmcId,
    /// What the counter read.
    pub value: Option<f64>,
    /// The compute die that was measured.
    pub xcc: Option<i64>,
    /// The shader engine that was measured.
    pub shader_engine: Option<i64>,
    /// Which copy of the hardware block was measured.
    pub instance: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_3> for NewPmcEventRow {
    type Id = PmcEventId;
    const TABLE: &'static str = "rocpd_pmc_event";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "event_id",
        "sample_id",
        "pmc_id",
        "value",
        "xcc",
        "shader_engine",
        "instance",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.event_id.value(),
            self.sample_id.value(),
            self.pmc_id.value(),
            self.value.value(),
            self.xcc.value(),
            self.shader_engine.value(),
            self.instance.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// One value of a counter. It has no time of its own, and takes that of the dispatch or sample
    /// whose event it shares. A dispatch has one value for each hardware instance: add them up.
    table rocpd_pmc_event = "rocpd_pmc_event" in crate::V3_0_3 {
        /// The row's id.
        id = "id" at 0 0 key: Key<PmcEventTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The event of the dispatch or sample that was measured.
        event_id = "event_id" at 0 2: Nullable<Key<EventTable>>,
        /// The sample that gives the time of a streamed value.
        sample_id = "sample_id" at 0 3: Nullable<Key<SampleTable>>,
        /// The counter.
        pmc_id = "pmc_id" at 0 4: Key<InfoPmcTable>,
        /// What the counter read.
        value = "value" at 0 5: Nullable<Double>,
        /// The compute die that was measured.
        xcc = "xcc" at 0 6: Nullable<BigInt>,
        /// The shader engine that was measured.
        shader_engine = "shader_engine" at 0 7: Nullable<BigInt>,
        /// Which copy of the hardware block was measured.
        instance = "instance" at 1 0: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 1: Nullable<Text>,
    }
    primary_key(id: Key<PmcEventTable>)
    numbers(value, xcc, shader_engine, instance)
}

/// One value of a counter. It has no time of its own, and takes that of the dispatch or sample
/// whose event it shares. A dispatch has one value for each hardware instance: add them up.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_pmc_event)]
pub struct PmcEventRow {
    /// The row's id.
    pub id: PmcEventId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The event of the dispatch or sample that was measured.
    pub event_id: Option<EventId>,
    /// The sample that gives the time of a streamed value.
    pub sample_id: Option<SampleId>,
    /// The counter.
    pub pmc_id: InfoPmcId,
    /// What the counter read.
    pub value: Option<f64>,
    /// The compute die that was measured.
    pub xcc: Option<i64>,
    /// The shader engine that was measured.
    pub shader_engine: Option<i64>,
    /// Which copy of the hardware block was measured.
    pub instance: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

::rocpd_model::writable!(
    PmcEventRow in rocpd_pmc_event, always, fixed(id, guid), changed(event_id, sample_id, pmc_id,
    value, xcc, shader_engine, instance, extdata)
);

::rocpd_model::writable!(
    NewPmcEventRow in rocpd_pmc_event, if_given, fixed(id, guid), changed(event_id, sample_id,
    pmc_id, value, xcc, shader_engine, instance, extdata)
);

::rocpd_model::joinable!(rocpd_info_pmc(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(InfoPmcRow in rocpd_info_pmc(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_info_pmc(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(InfoPmcRow in rocpd_info_pmc(pid: InfoProcessId) -> InfoProcessRow);
::rocpd_model::joinable!(rocpd_info_pmc(agent_id) -> rocpd_info_agent(id));
::rocpd_model::belongs_to!(InfoPmcRow in rocpd_info_pmc(agent_id: InfoAgentId) -> InfoAgentRow);
::rocpd_model::joinable!(rocpd_pmc_event(event_id) -> rocpd_event(id));
::rocpd_model::belongs_to!(PmcEventRow in rocpd_pmc_event(event_id: EventId) -> EventRow);
::rocpd_model::joinable!(rocpd_pmc_event(sample_id) -> rocpd_sample(id));
::rocpd_model::belongs_to!(PmcEventRow in rocpd_pmc_event(sample_id: SampleId) -> SampleRow);
::rocpd_model::joinable!(rocpd_pmc_event(pmc_id) -> rocpd_info_pmc(id));
::rocpd_model::belongs_to!(PmcEventRow in rocpd_pmc_event(pmc_id: InfoPmcId) -> InfoPmcRow);
::rocpd_model::joinable!(rocpd_memory_copy(name_id) -> rocpd_string(id) as NameAlias);
::rocpd_model::joinable!(rocpd_memory_copy(dst_agent_id) -> rocpd_info_agent(id) as DstAgentAlias);
::rocpd_model::joinable!(rocpd_memory_copy(src_agent_id) -> rocpd_info_agent(id) as SrcAgentAlias);
::rocpd_model::joinable!(rocpd_memory_copy(region_name_id) -> rocpd_string(id) as RegionNameAlias);
::rocpd_model::in_one_query!(
    [rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_code_object
    rocpd_info_kernel_symbol rocpd_track rocpd_event rocpd_arg rocpd_region rocpd_sample
    rocpd_kernel_dispatch rocpd_memory_copy rocpd_memory_allocate rocpd_graph_launch] rocpd_info_pmc
    rocpd_pmc_event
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
