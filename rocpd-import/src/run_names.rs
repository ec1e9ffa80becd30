//! How rocprofv3 names the files of one run.

use std::path::{Path, PathBuf};

pub(crate) const AGENT_FILE: &str = "agent_info";

/// What comes after a run's prefix in the name of a file. Longer endings come first.
const ENDINGS: [&str; 21] = [
    "results",
    AGENT_FILE,
    "kernel_trace",
    "spm_counter_collection_trace",
    "counter_collection_trace",
    "counter_collection",
    "memory_copy_trace",
    "memory_allocation_trace",
    "scratch_memory_trace",
    "regions_trace",
    "graph_launch_trace",
    "hip_event_trace",
    "hip_api_trace",
    "hsa_api_trace",
    "marker_api_trace",
    "rccl_api_trace",
    "rocdecode_api_trace",
    "rocjpeg_api_trace",
    "ompt_trace",
    "pc_sampling_host_trap",
    "pc_sampling_stochastic",
];

/// The path up to where the names of a run's files begin to differ.
pub(crate) fn run_of(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let lower = name.to_ascii_lowercase();
    let stem = lower.trim_end_matches(".gz");
    let stem = stem.rsplit_once('.').map_or(stem, |(stem, _)| stem);
    // JAX writes HOST.trace.json.gz and HOST.xplane.pb.
    let stem = stem.strip_suffix(".trace").or(stem.strip_suffix(".xplane")).unwrap_or(stem);
    let unprefixed = ["hip_trace", "hsa_trace", "rccl_trace"].contains(&stem).then_some("");
    let prefix = ENDINGS.iter().find_map(|ending| stem.strip_suffix(ending)).or(unprefixed);
    path.with_file_name(&name[..prefix.unwrap_or(stem).len()])
}

/// Whether a name in lower case is that of one of a run's CSV files.
pub(crate) fn is_named_as_a_run(name: &str) -> bool {
    let stem = name.strip_suffix(".csv").unwrap_or_default();
    let is_trace = stem.ends_with("_trace");
    is_trace || ENDINGS.iter().any(|ending| *ending != "results" && stem.ends_with(ending))
}
