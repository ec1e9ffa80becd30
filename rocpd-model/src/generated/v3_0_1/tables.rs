// Generated from schema/3.0.1/ by `cargo xtask gen-schema`. Do not edit.

//! The tables of schema 3.0.1.

#[allow(unused_imports)]
use ::rocpd_model::{Choice, ToValue as _, Value, diesel, rows::{Id, Insert}};

pub use crate::generated::v3_0_0::{
    ArgId, ArgTable, EventId, EventTable, InfoAgentId, InfoAgentTable, InfoCodeObjectId,
    InfoCodeObjectTable, InfoKernelSymbolId, InfoKernelSymbolTable, InfoNodeId,
    InfoNodeTable, InfoPmcId, InfoPmcTable, InfoProcessId, InfoProcessTable, InfoQueueId,
    InfoQueueTable, InfoStreamId, InfoStreamTable, InfoThreadId, InfoThreadTable,
    KernelDispatchId, KernelDispatchTable, MemoryAllocateId, MemoryAllocateTable,
    MemoryCopyId, MemoryCopyTable, MetadataId, MetadataTable, PmcEventId, PmcEventTable,
    RegionId, RegionTable, SampleId, SampleTable, StringId, StringTable, TrackId,
    TrackTable, InfoCodeObjectStorageType, InfoPmcValueType, MemoryAllocateLevel,
    MemoryAllocateType,
};

pub use crate::generated::v3_0_0::{
    NewMetadataRow, NewStringRow, NewInfoNodeRow, NewInfoProcessRow, NewInfoThreadRow,
    NewInfoQueueRow, NewInfoStreamRow, NewInfoCodeObjectRow, NewInfoKernelSymbolRow,
    NewTrackRow, NewEventRow, NewArgRow, NewPmcEventRow, NewRegionRow, NewSampleRow,
    NewKernelDispatchRow, NewMemoryCopyRow, NewMemoryAllocateRow,
};

::rocpd_model::also_insert!(
    crate::V3_0_1, like crate::V3_0_0: NewMetadataRow NewStringRow NewInfoNodeRow NewInfoProcessRow
    NewInfoThreadRow NewInfoQueueRow NewInfoStreamRow NewInfoCodeObjectRow NewInfoKernelSymbolRow
    NewTrackRow NewEventRow NewArgRow NewPmcEventRow NewRegionRow NewSampleRow NewKernelDispatchRow
    NewMemoryCopyRow NewMemoryAllocateRow
);

pub use crate::generated::v3_0_0::{
    rocpd_metadata, rocpd_string, rocpd_info_node, rocpd_info_process, rocpd_info_thread,
    rocpd_info_queue, rocpd_info_stream, rocpd_info_code_object,
    rocpd_info_kernel_symbol, rocpd_track, rocpd_event, rocpd_arg, rocpd_pmc_event,
    rocpd_region, rocpd_sample, rocpd_kernel_dispatch, rocpd_memory_copy,
    rocpd_memory_allocate, MetadataRow, StringRow, InfoNodeRow, InfoProcessRow,
    InfoThreadRow, InfoQueueRow, InfoStreamRow, InfoCodeObjectRow, InfoKernelSymbolRow,
    TrackRow, EventRow, ArgRow, PmcEventRow, RegionRow, SampleRow, KernelDispatchRow,
    MemoryCopyRow, MemoryAllocateRow,
};

::rocpd_model::also_in_schema!(
    crate::V3_0_1: rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_queue rocpd_info_stream rocpd_info_code_object rocpd_info_kernel_symbol rocpd_track
    rocpd_event rocpd_arg rocpd_pmc_event rocpd_region rocpd_sample rocpd_kernel_dispatch
    rocpd_memory_copy rocpd_memory_allocate
);

/// The kind of device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow)]
#[diesel(sql_type = diesel::sql_types::Text)]
pub enum InfoAgentType {
    /// Stored as 'CPU'.
    Cpu,
    /// Stored as 'GPU'.
    Gpu,
    /// Stored as 'NIC'.
    Nic,
}

impl Choice for InfoAgentType {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Cpu, Value::Text("CPU")),
        (Self::Gpu, Value::Text("GPU")),
        (Self::Nic, Value::Text("NIC")),
    ];
}

::rocpd_model::diesel_choice!(InfoAgentType, Text);
::rocpd_model::serde_choice!(InfoAgentType);

/// A row to insert into `rocpd_info_agent`. `None` means the column's default, and in an
/// update no change.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq)]
pub struct NewInfoAgentRow {
    /// The row's id.
    pub id: Option<InfoAgentId>,
    /// The partition that the row belongs to.
    pub guid: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The kind of device.
    pub r#type: Option<InfoAgentType>,
    /// Its number among all devices of the machine.
    pub absolute_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub logical_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub type_index: Option<i64>,
    /// A device id. Several devices can have the same one.
    pub uuid: Option<i64>,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub name: Option<String>,
    /// The model, as the driver reports it.
    pub model_name: Option<String>,
    /// The maker.
    pub vendor_name: Option<String>,
    /// The name under which it is sold.
    pub product_name: Option<String>,
    /// A label for the device.
    pub user_name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_1> for NewInfoAgentRow {
    type Id = InfoAgentId;
    const TABLE: &'static str = "rocpd_info_agent";
    const COLUMNS: &'static [&'static str] = &[
        "id",
        "guid",
        "nid",
        "pid",
        "type",
        "absolute_index",
        "logical_index",
        "type_index",
        "uuid",
        "name",
        "model_name",
        "vendor_name",
        "product_name",
        "user_name",
        "extdata",
    ];
    #[inline]
    fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
        [
            self.id.value(),
            self.guid.value(),
            self.nid.value(),
            self.pid.value(),
            self.r#type.value(),
            self.absolute_index.value(),
            self.logical_index.value(),
            self.type_index.value(),
            self.uuid.value(),
            self.name.value(),
            self.model_name.value(),
            self.vendor_name.value(),
            self.product_name.value(),
            self.user_name.value(),
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// A device that the runtime knows, such as a CPU socket or a GPU.
    table rocpd_info_agent = "rocpd_info_agent" in crate::V3_0_1 {
        /// The row's id.
        id = "id" at 0 0 key: Key<InfoAgentTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The process.
        pid = "pid" at 0 3: Key<InfoProcessTable>,
        /// The kind of device.
        r#type = "type" at 0 4: Nullable<Text>,
        /// Its number among all devices of the machine.
        absolute_index = "absolute_index" at 0 5: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        logical_index = "logical_index" at 0 6: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        type_index = "type_index" at 0 7: Nullable<BigInt>,
        /// A device id. Several devices can have the same one.
        uuid = "uuid" at 1 0: Nullable<BigInt>,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        name = "name" at 1 1: Nullable<Text>,
        /// The model, as the driver reports it.
        model_name = "model_name" at 1 2: Nullable<Text>,
        /// The maker.
        vendor_name = "vendor_name" at 1 3: Nullable<Text>,
        /// The name under which it is sold.
        product_name = "product_name" at 1 4: Nullable<Text>,
        /// A label for the device.
        user_name = "user_name" at 1 5: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 6: Text,
    }
    primary_key(id: Key<InfoAgentTable>)
    numbers(absolute_index, logical_index, type_index, uuid)
}

/// A device that the runtime knows, such as a CPU socket or a GPU.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[derive(diesel::Identifiable)]
#[diesel(primary_key(id))]
#[diesel(table_name = rocpd_info_agent)]
pub struct InfoAgentRow {
    /// The row's id.
    pub id: InfoAgentId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The process.
    pub pid: InfoProcessId,
    /// The kind of device.
    pub r#type: Option<InfoAgentType>,
    /// Its number among all devices of the machine.
    pub absolute_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub logical_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub type_index: Option<i64>,
    /// A device id. Several devices can have the same one.
    pub uuid: Option<i64>,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub name: Option<String>,
    /// The model, as the driver reports it.
    pub model_name: Option<String>,
    /// The maker.
    pub vendor_name: Option<String>,
    /// The name under which it is sold.
    pub product_name: Option<String>,
    /// A label for the device.
    pub user_name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    InfoAgentRow in rocpd_info_agent, always, fixed(id, guid), changed(nid, pid, r#type,
    absolute_index, logical_index, type_index, uuid, name, model_name, vendor_name, product_name,
    user_name, extdata)
);

::rocpd_model::writable!(
    NewInfoAgentRow in rocpd_info_agent, if_given, fixed(id, guid), changed(nid, pid, r#type,
    absolute_index, logical_index, type_index, uuid, name, model_name, vendor_name, product_name,
    user_name, extdata)
);

/// The kind of device that has the counter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow)]
#[diesel(sql_type = diesel::sql_types::Text)]
pub enum InfoPmcTargetArch {
    /// Stored as 'CPU'.
    Cpu,
    /// Stored as 'GPU'.
    Gpu,
    /// Stored as 'NIC'.
    Nic,
}

impl Choice for InfoPmcTargetArch {
    const VALUES: &'static [(Self, Value<'static>)] = &[
        (Self::Cpu, Value::Text("CPU")),
        (Self::Gpu, Value::Text("GPU")),
        (Self::Nic, Value::Text("NIC")),
    ];
}

::rocpd_model::diesel_choice!(InfoPmcTargetArch, Text);
::rocpd_model::serde_choice!(InfoPmcTargetArch);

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
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: Option<String>,
}

#[diagnostic::do_not_recommend]
impl Insert<crate::V3_0_1> for NewInfoPmcRow {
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
            self.extdata.value(),
        ]
    }
}

::rocpd_model::relation! {
    /// The description of a performance counter.
    table rocpd_info_pmc = "rocpd_info_pmc" in crate::V3_0_1 {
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
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 2 3: Text,
    }
    primary_key(id: Key<InfoPmcTable>)
    numbers(event_code, instance_id, is_constant, is_derived)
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
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

::rocpd_model::writable!(
    InfoPmcRow in rocpd_info_pmc, always, fixed(id, guid), changed(nid, pid, agent_id, target_arch,
    event_code, instance_id, name, symbol, description, long_description, component, units,
    value_type, block, expression, is_constant, is_derived, extdata)
);

::rocpd_model::writable!(
    NewInfoPmcRow in rocpd_info_pmc, if_given, fixed(id, guid), changed(nid, pid, agent_id,
    target_arch, event_code, instance_id, name, symbol, description, long_description, component,
    units, value_type, block, expression, is_constant, is_derived, extdata)
);

::rocpd_model::joinable!(rocpd_info_agent(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(InfoAgentRow in rocpd_info_agent(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_info_agent(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(InfoAgentRow in rocpd_info_agent(pid: InfoProcessId) -> InfoProcessRow);
::rocpd_model::joinable!(rocpd_info_pmc(nid) -> rocpd_info_node(id));
::rocpd_model::belongs_to!(InfoPmcRow in rocpd_info_pmc(nid: InfoNodeId) -> InfoNodeRow);
::rocpd_model::joinable!(rocpd_info_pmc(pid) -> rocpd_info_process(id));
::rocpd_model::belongs_to!(InfoPmcRow in rocpd_info_pmc(pid: InfoProcessId) -> InfoProcessRow);
::rocpd_model::joinable!(rocpd_info_pmc(agent_id) -> rocpd_info_agent(id));
::rocpd_model::belongs_to!(InfoPmcRow in rocpd_info_pmc(agent_id: InfoAgentId) -> InfoAgentRow);
::rocpd_model::joinable!(rocpd_info_code_object(agent_id) -> rocpd_info_agent(id));
::rocpd_model::belongs_to!(
    InfoCodeObjectRow in rocpd_info_code_object(agent_id: InfoAgentId) -> InfoAgentRow
);
::rocpd_model::joinable!(rocpd_pmc_event(pmc_id) -> rocpd_info_pmc(id));
::rocpd_model::belongs_to!(PmcEventRow in rocpd_pmc_event(pmc_id: InfoPmcId) -> InfoPmcRow);
::rocpd_model::joinable!(rocpd_kernel_dispatch(agent_id) -> rocpd_info_agent(id));
::rocpd_model::belongs_to!(
    KernelDispatchRow in rocpd_kernel_dispatch(agent_id: InfoAgentId) -> InfoAgentRow
);
::rocpd_model::joinable!(rocpd_memory_copy(name_id) -> rocpd_string(id) as NameAlias);
::rocpd_model::joinable!(rocpd_memory_copy(dst_agent_id) -> rocpd_info_agent(id) as DstAgentAlias);
::rocpd_model::joinable!(rocpd_memory_copy(src_agent_id) -> rocpd_info_agent(id) as SrcAgentAlias);
::rocpd_model::joinable!(rocpd_memory_copy(region_name_id) -> rocpd_string(id) as RegionNameAlias);
::rocpd_model::joinable!(rocpd_memory_allocate(agent_id) -> rocpd_info_agent(id));
::rocpd_model::belongs_to!(
    MemoryAllocateRow in rocpd_memory_allocate(agent_id: InfoAgentId) -> InfoAgentRow
);
::rocpd_model::in_one_query!(
    [rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_queue rocpd_info_stream rocpd_info_code_object rocpd_info_kernel_symbol rocpd_track
    rocpd_event rocpd_arg rocpd_pmc_event rocpd_region rocpd_sample rocpd_kernel_dispatch
    rocpd_memory_copy rocpd_memory_allocate] rocpd_info_agent rocpd_info_pmc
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
