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
    aliases, rocpd_metadata, MetadataRow, NewMetadataRow, MetadataId, MetadataTable,
    rocpd_string, StringRow, NewStringRow, StringId, StringTable, rocpd_info_node,
    InfoNodeRow, NewInfoNodeRow, InfoNodeId, InfoNodeTable, rocpd_info_process,
    InfoProcessRow, NewInfoProcessRow, InfoProcessId, InfoProcessTable,
    rocpd_info_thread, InfoThreadRow, NewInfoThreadRow, InfoThreadId, InfoThreadTable,
    rocpd_info_agent, InfoAgentRow, NewInfoAgentRow, InfoAgentId, InfoAgentTable,
    InfoAgentType, rocpd_info_queue, InfoQueueRow, NewInfoQueueRow, InfoQueueId,
    InfoQueueTable, rocpd_info_stream, InfoStreamRow, NewInfoStreamRow, InfoStreamId,
    InfoStreamTable, rocpd_info_pmc, InfoPmcRow, NewInfoPmcRow, InfoPmcId, InfoPmcTable,
    InfoPmcTargetArch, InfoPmcValueType, rocpd_info_code_object, InfoCodeObjectRow,
    NewInfoCodeObjectRow, InfoCodeObjectId, InfoCodeObjectTable,
    InfoCodeObjectStorageType, rocpd_info_kernel_symbol, InfoKernelSymbolRow,
    NewInfoKernelSymbolRow, InfoKernelSymbolId, InfoKernelSymbolTable, rocpd_track,
    TrackRow, NewTrackRow, TrackId, TrackTable, rocpd_event, EventRow, NewEventRow,
    EventId, EventTable, rocpd_arg, ArgRow, NewArgRow, ArgId, ArgTable, rocpd_pmc_event,
    PmcEventRow, NewPmcEventRow, PmcEventId, PmcEventTable, rocpd_region, RegionRow,
    NewRegionRow, RegionId, RegionTable, rocpd_sample, SampleRow, NewSampleRow, SampleId,
    SampleTable, rocpd_kernel_dispatch, KernelDispatchRow, NewKernelDispatchRow,
    KernelDispatchId, KernelDispatchTable, rocpd_memory_copy, MemoryCopyRow,
    NewMemoryCopyRow, MemoryCopyId, MemoryCopyTable, rocpd_memory_allocate,
    MemoryAllocateRow, NewMemoryAllocateRow, MemoryAllocateId, MemoryAllocateTable,
    MemoryAllocateType, MemoryAllocateLevel, rocpd_graph_launch, GraphLaunchRow,
    NewGraphLaunchRow, GraphLaunchId, GraphLaunchTable,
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
