// Generated from schema/4.0.0/ by `cargo xtask gen-schema`. Do not edit.

//! The tables and views of schema 4.0.0, typed for Diesel.

pub(crate) mod definition;
pub(crate) mod layouts;
#[cfg(not(test))]
#[cfg(feature = "tables")]
mod tables;
#[cfg(not(test))]
#[cfg(feature = "views")]
mod views;
mod writers;

#[cfg(not(test))]
#[cfg(feature = "tables")]
pub use tables::{
    aliases, rocpd_metadata, MetadataRow, rocpd_string, StringRow, rocpd_info_node,
    InfoNodeRow, rocpd_info_process, InfoProcessRow, rocpd_info_thread, InfoThreadRow,
    rocpd_info_category, InfoCategoryRow, rocpd_info_agent, InfoAgentRow,
    rocpd_info_queue, InfoQueueRow, rocpd_info_stream, InfoStreamRow, rocpd_info_pmc,
    InfoPmcRow, rocpd_info_code_object, InfoCodeObjectRow, rocpd_info_kernel_symbol,
    InfoKernelSymbolRow, rocpd_info_address_range, InfoAddressRangeRow,
    rocpd_info_source_code, InfoSourceCodeRow, rocpd_info_pc, InfoPcRow, rocpd_track,
    TrackRow, rocpd_timestamp, TimestampRow, rocpd_event, EventRow, rocpd_arg, ArgRow,
    rocpd_line_info, LineInfoRow, rocpd_call_stack, CallStackRow, rocpd_pmc_event,
    PmcEventRow, rocpd_region, RegionRow, rocpd_sample, SampleRow, rocpd_kernel_dispatch,
    KernelDispatchRow, rocpd_memory_copy, MemoryCopyRow, rocpd_memory_allocate,
    MemoryAllocateRow, NewMetadataRow, MetadataId, MetadataTable, NewStringRow, StringId,
    StringTable, NewInfoNodeRow, InfoNodeId, InfoNodeTable, NewInfoProcessRow,
    InfoProcessId, InfoProcessTable, NewInfoThreadRow, InfoThreadId, InfoThreadTable,
    NewInfoCategoryRow, InfoCategoryId, InfoCategoryTable, NewInfoAgentRow, InfoAgentId,
    InfoAgentTable, InfoAgentType, NewInfoQueueRow, InfoQueueId, InfoQueueTable,
    NewInfoStreamRow, InfoStreamId, InfoStreamTable, NewInfoPmcRow, InfoPmcId,
    InfoPmcTable, InfoPmcTargetArch, InfoPmcValueType, NewInfoCodeObjectRow,
    InfoCodeObjectId, InfoCodeObjectTable, InfoCodeObjectStorageType,
    NewInfoKernelSymbolRow, InfoKernelSymbolId, InfoKernelSymbolTable,
    NewInfoAddressRangeRow, InfoAddressRangeId, InfoAddressRangeTable,
    NewInfoSourceCodeRow, InfoSourceCodeId, InfoSourceCodeTable, NewInfoPcRow, InfoPcId,
    InfoPcTable, NewTrackRow, TrackId, TrackTable, NewTimestampRow, TimestampId,
    TimestampTable, TimestampPhase, NewEventRow, EventId, EventTable, NewArgRow, ArgId,
    ArgTable, NewLineInfoRow, LineInfoId, LineInfoTable, NewCallStackRow, CallStackId,
    CallStackTable, NewPmcEventRow, PmcEventId, PmcEventTable, NewRegionRow, RegionId,
    RegionTable, NewSampleRow, SampleId, SampleTable, NewKernelDispatchRow,
    KernelDispatchId, KernelDispatchTable, NewMemoryCopyRow, MemoryCopyId,
    MemoryCopyTable, NewMemoryAllocateRow, MemoryAllocateId, MemoryAllocateTable,
    MemoryAllocateType, MemoryAllocateLevel,
};

#[cfg(not(test))]
#[cfg(feature = "views")]
pub use views::{
    events, EventsRow, code_objects, CodeObjectsRow, kernel_symbols, KernelSymbolsRow,
    processes, ProcessesRow, threads, ThreadsRow, regions, RegionsRow, samples,
    SamplesRow, sample_regions, SampleRegionsRow, regions_and_samples,
    RegionsAndSamplesRow, pmc_info, PmcInfoRow, pmc_events, PmcEventsRow,
    memory_allocations, MemoryAllocationsRow, top_kernels, TopKernelsRow, busy, BusyRow,
    top, TopRow,
};

#[cfg(not(test))]
#[cfg(feature = "wide-views")]
pub use views::{
    tracks, TracksRow, kernels, KernelsRow, memory_copies, MemoryCopiesRow,
    kernel_pmc_events, KernelPmcEventsRow,
};
