//! Decides whether GPU work is compute, communication, a copy or a memset.

/// The libraries whose kernels have their name at the start of a word.
const COLLECTIVE_LIBRARIES: [[&str; 3]; 2] = [["nccl", "Nccl", "NCCL"], ["rccl", "Rccl", "RCCL"]];
/// The kernels of vLLM's all-reduce, QuickReduce, DeepEP and PyTorch's symmetric memory.
const OTHER_COMMUNICATION: [&str; 6] = [
    "cross_device_reduce",
    "quickreduce",
    "deep_ep",
    "multimem_",
    "one_shot_all_reduce",
    "two_shot_all_reduce",
];
/// ROCm's runtime does some copies and memsets with kernels of its own.
const RUNTIME_COPY: &str = "__amd_rocclr_copy";
const RUNTIME_MEMSET: &str = "__amd_rocclr_fill";
const MEMSETS: [&str; 2] = ["memory_set", "memset"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Kernel,
    /// A kernel that exchanges data between GPUs.
    Communication,
    Copy,
    Memset,
}

impl Class {
    /// A name that contains one of `more_communication` is communication too.
    pub fn of_kernel(name: &str, more_communication: &[String]) -> Self {
        let lowercase = name.to_lowercase();
        let is_chosen =
            more_communication.iter().any(|part| lowercase.contains(&part.to_lowercase()));
        if is_chosen || is_communication(name) {
            Self::Communication
        } else if name.starts_with(RUNTIME_COPY) {
            Self::Copy
        } else if name.starts_with(RUNTIME_MEMSET) {
            Self::Memset
        } else {
            Self::Kernel
        }
    }

    pub fn of_copy(name: &str) -> Self {
        let name = name.to_lowercase();
        if MEMSETS.iter().any(|part| name.contains(part)) { Self::Memset } else { Self::Copy }
    }
}

pub(crate) fn is_communication(kernel: &str) -> bool {
    let has_library = |[lower, capitalized, upper]: &[&str; 3]| {
        starts_a_word(kernel, lower, char::is_ascii_alphabetic)
            || kernel.contains(capitalized)
            || starts_a_word(kernel, upper, char::is_ascii_uppercase)
    };
    let lowercase = kernel.to_lowercase();
    COLLECTIVE_LIBRARIES.iter().any(has_library)
        || OTHER_COMMUNICATION.iter().any(|part| lowercase.contains(part))
}

fn starts_a_word(name: &str, part: &str, continues_word: fn(&char) -> bool) -> bool {
    name.match_indices(part).any(|(at, _)| !name[..at].ends_with(|c| continues_word(&c)))
}
