// Generated from schema/3.0.3/ by `cargo xtask gen-schema`. Do not edit.

//! The tables and views of schema 3.0.3, typed for Diesel.

pub(crate) mod definition;
pub(crate) mod layouts;
#[cfg(not(test))]
#[cfg(feature = "all-versions")]
#[cfg(feature = "tables")]
mod tables;
#[cfg(not(test))]
#[cfg(feature = "all-versions")]
#[cfg(feature = "views")]
mod views;
mod writers;

#[cfg(not(test))]
#[cfg(feature = "all-versions")]
#[cfg(feature = "tables")]
pub use tables::{
    aliases, rocpd_metadata, MetadataRow, rocpd_string, StringRow, rocpd_info_node,
    InfoNodeRow, rocpd_info_process, InfoProcessRow, rocpd_info_thread, InfoThreadRow,
    rocpd_info_agent, InfoAgentRow, rocpd_info_queue, InfoQueueRow, rocpd_info_stream,
    InfoStreamRow, rocpd_info_pmc, InfoPmcRow, rocpd_info_code_object, InfoCodeObjectRow,
    rocpd_info_kernel_symbol, InfoKernelSymbolRow, rocpd_track, TrackRow, rocpd_event,
    EventRow, rocpd_arg, ArgRow, rocpd_pmc_event, PmcEventRow, rocpd_region, RegionRow,
    rocpd_sample, SampleRow, rocpd_kernel_dispatch, KernelDispatchRow, rocpd_memory_copy,
    MemoryCopyRow, rocpd_memory_allocate, MemoryAllocateRow, rocpd_graph_launch,
    GraphLaunchRow, NewMetadataRow, MetadataId, MetadataTable, NewStringRow, StringId,
    StringTable, NewInfoNodeRow, InfoNodeId, InfoNodeTable, NewInfoProcessRow,
    InfoProcessId, InfoProcessTable, NewInfoThreadRow, InfoThreadId, InfoThreadTable,
    NewInfoAgentRow, InfoAgentId, InfoAgentTable, InfoAgentType, NewInfoQueueRow,
    InfoQueueId, InfoQueueTable, NewInfoStreamRow, InfoStreamId, InfoStreamTable,
    NewInfoPmcRow, InfoPmcId, InfoPmcTable, InfoPmcTargetArch, InfoPmcValueType,
    NewInfoCodeObjectRow, InfoCodeObjectId, InfoCodeObjectTable,
    InfoCodeObjectStorageType, NewInfoKernelSymbolRow, InfoKernelSymbolId,
    InfoKernelSymbolTable, NewTrackRow, TrackId, TrackTable, NewEventRow, EventId,
    EventTable, NewArgRow, ArgId, ArgTable, NewPmcEventRow, PmcEventId, PmcEventTable,
    NewRegionRow, RegionId, RegionTable, NewSampleRow, SampleId, SampleTable,
    NewKernelDispatchRow, KernelDispatchId, KernelDispatchTable, NewMemoryCopyRow,
    MemoryCopyId, MemoryCopyTable, NewMemoryAllocateRow, MemoryAllocateId,
    MemoryAllocateTable, MemoryAllocateType, MemoryAllocateLevel, NewGraphLaunchRow,
    GraphLaunchId, GraphLaunchTable,
};

#[cfg(not(test))]
#[cfg(feature = "all-versions")]
#[cfg(feature = "views")]
pub use views::{
    code_objects, CodeObjectsRow, kernel_symbols, KernelSymbolsRow, processes,
    ProcessesRow, threads, ThreadsRow, regions, RegionsRow, region_args, RegionArgsRow,
    samples, SamplesRow, sample_regions, SampleRegionsRow, regions_and_samples,
    RegionsAndSamplesRow, pmc_info, PmcInfoRow, pmc_events, PmcEventsRow, events_args,
    EventsArgsRow, stream_args, StreamArgsRow, memory_copies, MemoryCopiesRow,
    memory_allocations, MemoryAllocationsRow, scratch_memory, ScratchMemoryRow,
    top_kernels, TopKernelsRow, busy, BusyRow, top, TopRow,
};

#[cfg(not(test))]
#[cfg(feature = "all-versions")]
#[cfg(feature = "wide-views")]
pub use views::{kernels, KernelsRow, counters_collection, CountersCollectionRow};
