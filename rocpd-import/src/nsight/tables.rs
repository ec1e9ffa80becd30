//! What each table of an export holds.

use crate::database::Database;

/// These have times, but no work, call, range, allocation or counter that other tables lack.
const ANNOTATIONS: [&str; 19] = [
    // The profiler's own activity.
    "CUPTI_ACTIVITY_KIND_OVERHEAD",
    "PROFILER_OVERHEAD",
    "DIAGNOSTIC_EVENT",
    "NVTXT_META_EVENTS",
    // More about a call.
    "CUPTI_ACTIVITY_KIND_SYNCHRONIZATION",
    "CUPTI_ACTIVITY_KIND_CUDA_EVENT",
    "CUPTI_ACTIVITY_KIND_GRAPH_HOST_NODE_AND_HOST_LAUNCH",
    "CUDA_GRAPH_EVENTS",
    "CUDA_GRAPH_NODE_EVENTS",
    "CUDA_GPU_MEMORY_POOL_EVENTS",
    // What happens within a kernel.
    "CUPTI_ACTIVITY_KIND_BLOCK_TRACE",
    "CUPTI_ACTIVITY_KIND_BLOCK_PHASE_TRACE",
    "CUPTI_ACTIVITY_KIND_WARP_TRACE",
    "CUPTI_ACTIVITY_KIND_WARP_PHASE_TRACE",
    // Page faults, scheduling, and samples of the CPUs' stacks.
    "CUDA_UM_CPU_PAGE_FAULT_EVENTS",
    "CUDA_UM_GPU_PAGE_FAULT_EVENTS",
    "GPU_CONTEXT_SWITCH_EVENTS",
    "SCHED_EVENTS",
    "COMPOSITE_EVENTS",
];

/// In the order in which they are read. Ranges come last, since an open one lasts to the end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Content {
    CudaCalls,
    /// Those of the operating system, or of a library such as cuBLAS or MPI.
    OtherCalls,
    Kernels,
    /// By default, a CUDA graph is one row, and its kernels have none.
    Graphs,
    /// What OpenGL, Vulkan or Direct3D ran on a GPU.
    Graphics,
    Copies,
    Memsets,
    Decompressions,
    Allocations,
    Ranges,
    /// Records of a kind that is not imported.
    Unknown,
}

impl Content {
    /// `None` for a table that has no records.
    pub fn of(table: &str, database: &Database<'_>) -> Option<Self> {
        let has = |column: &str| database.has_column(table, column);
        let is_on_thread = has("start") && has("end") && has("globalTid");
        Some(match table {
            "CUPTI_ACTIVITY_KIND_RUNTIME" => Self::CudaCalls,
            "CUPTI_ACTIVITY_KIND_KERNEL" => Self::Kernels,
            "CUPTI_ACTIVITY_KIND_GRAPH_TRACE" => Self::Graphs,
            "OPENGL_WORKLOAD" | "VULKAN_WORKLOAD" | "DX12_WORKLOAD" => Self::Graphics,
            "CUPTI_ACTIVITY_KIND_MEMCPY" => Self::Copies,
            "CUPTI_ACTIVITY_KIND_MEMSET" => Self::Memsets,
            "CUPTI_ACTIVITY_KIND_MEM_DECOMPRESS" => Self::Decompressions,
            "CUDA_GPU_MEMORY_USAGE_EVENTS" => Self::Allocations,
            "NVTX_EVENTS" | "NVTXT_EVENTS" => Self::Ranges,
            _ if ANNOTATIONS.contains(&table) => return None,
            _ if table.ends_with("_WORKLOAD") => Self::Unknown,
            _ if is_on_thread && (has("nameId") || has("textId")) => Self::OtherCalls,
            _ if has("start") || has("timestamp") => Self::Unknown,
            _ => return None,
        })
    }
}
