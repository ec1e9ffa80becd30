// Generated from schema/3.0.3/ by `cargo xtask gen-schema`. Do not edit.

//! The views of schema 3.0.3.

#[allow(unused_imports)]
use super::tables::*;
#[allow(unused_imports)]
use ::rocpd_model::diesel;

pub use crate::generated::v3_0_2::{
    code_objects, kernel_symbols, processes, threads, regions, region_args, samples,
    sample_regions, regions_and_samples, pmc_info, pmc_events, events_args, stream_args,
    memory_copies, memory_allocations, scratch_memory, top_kernels, busy, top,
    CodeObjectsRow, KernelSymbolsRow, ProcessesRow, ThreadsRow, RegionsRow,
    RegionArgsRow, SamplesRow, SampleRegionsRow, RegionsAndSamplesRow, PmcInfoRow,
    PmcEventsRow, EventsArgsRow, StreamArgsRow, MemoryCopiesRow, MemoryAllocationsRow,
    ScratchMemoryRow, TopKernelsRow, BusyRow, TopRow,
};

::rocpd_model::also_in_schema!(
    crate::V3_0_3: code_objects kernel_symbols processes threads regions region_args samples
    sample_regions regions_and_samples pmc_info pmc_events events_args stream_args memory_copies
    memory_allocations scratch_memory top_kernels busy top
);

#[cfg(feature = "wide-views")]
pub use crate::generated::v3_0_2::{
    kernels, counters_collection, KernelsRow, CountersCollectionRow,
};

#[cfg(feature = "wide-views")]
::rocpd_model::also_in_schema!(crate::V3_0_3: kernels counters_collection);

::rocpd_model::joinable!(pmc_info(id) -> rocpd_info_pmc(id));
::rocpd_model::joinable!(pmc_events(pmc_id) -> rocpd_info_pmc(id));
::rocpd_model::joinable!(pmc_events(id) -> rocpd_pmc_event(id));
::rocpd_model::in_one_query!(
    [code_objects kernel_symbols processes threads regions region_args samples sample_regions
    regions_and_samples pmc_info pmc_events events_args stream_args memory_copies memory_allocations
    scratch_memory top_kernels busy top] rocpd_info_pmc
);
::rocpd_model::in_one_query!(
    [code_objects kernel_symbols processes threads regions region_args samples sample_regions
    regions_and_samples pmc_info pmc_events events_args stream_args memory_copies memory_allocations
    scratch_memory top_kernels busy top] rocpd_pmc_event
);

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(counter_id) -> rocpd_info_pmc(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(id) -> rocpd_pmc_event(id));

#[cfg(feature = "wide-views")]
::rocpd_model::in_one_query!([kernels counters_collection] rocpd_info_pmc);

#[cfg(feature = "wide-views")]
::rocpd_model::in_one_query!([kernels counters_collection] rocpd_pmc_event);
