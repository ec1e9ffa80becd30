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
    aliases, rocpd_metadata, MetadataRow, NewMetadataRow, MetadataId, MetadataTable,
    rocpd_string, StringRow, NewStringRow, StringId, StringTable, rocpd_info_node,
    InfoNodeRow, NewInfoNodeRow, InfoNodeId, InfoNodeTable, rocpd_info_process,
    InfoProcessRow, NewInfoProcessRow, InfoProcessId, InfoProcessTable,
    rocpd_info_thread, InfoThreadRow, NewInfoThreadRow, InfoThreadId, InfoThreadTable,
    rocpd_info_category, InfoCategoryRow, NewInfoCategoryRow, InfoCategoryId,
    InfoCategoryTable, rocpd_info_agent, InfoAgentRow, NewInfoAgentRow, InfoAgentId,
    InfoAgentTable, InfoAgentType, rocpd_info_queue, InfoQueueRow, NewInfoQueueRow,
    InfoQueueId, InfoQueueTable, rocpd_info_stream, InfoStreamRow, NewInfoStreamRow,
    InfoStreamId, InfoStreamTable, rocpd_info_pmc, InfoPmcRow, NewInfoPmcRow, InfoPmcId,
    InfoPmcTable, InfoPmcTargetArch, InfoPmcValueType, rocpd_info_code_object,
    InfoCodeObjectRow, NewInfoCodeObjectRow, InfoCodeObjectId, InfoCodeObjectTable,
    InfoCodeObjectStorageType, rocpd_info_kernel_symbol, InfoKernelSymbolRow,
    NewInfoKernelSymbolRow, InfoKernelSymbolId, InfoKernelSymbolTable,
    rocpd_info_address_range, InfoAddressRangeRow, NewInfoAddressRangeRow,
    InfoAddressRangeId, InfoAddressRangeTable, rocpd_info_source_code, InfoSourceCodeRow,
    NewInfoSourceCodeRow, InfoSourceCodeId, InfoSourceCodeTable, rocpd_info_pc,
    InfoPcRow, NewInfoPcRow, InfoPcId, InfoPcTable, rocpd_track, TrackRow, NewTrackRow,
    TrackId, TrackTable, rocpd_timestamp, TimestampRow, NewTimestampRow, TimestampId,
    TimestampTable, TimestampPhase, rocpd_event, EventRow, NewEventRow, EventId,
    EventTable, rocpd_arg, ArgRow, NewArgRow, ArgId, ArgTable, rocpd_line_info,
    LineInfoRow, NewLineInfoRow, LineInfoId, LineInfoTable, rocpd_call_stack,
    CallStackRow, NewCallStackRow, CallStackId, CallStackTable, rocpd_pmc_event,
    PmcEventRow, NewPmcEventRow, PmcEventId, PmcEventTable, rocpd_region, RegionRow,
    NewRegionRow, RegionId, RegionTable, rocpd_sample, SampleRow, NewSampleRow, SampleId,
    SampleTable, rocpd_kernel_dispatch, KernelDispatchRow, NewKernelDispatchRow,
    KernelDispatchId, KernelDispatchTable, rocpd_memory_copy, MemoryCopyRow,
    NewMemoryCopyRow, MemoryCopyId, MemoryCopyTable, rocpd_memory_allocate,
    MemoryAllocateRow, NewMemoryAllocateRow, MemoryAllocateId, MemoryAllocateTable,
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
