//! What each of Kineto's events stands for.

use crate::json::Event;
use crate::stage::{Direction, Operation};

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Gpu(Operation),
    /// A kernel from CUPTI's range profiler. It has counters, and Kineto makes up its times by
    /// dividing the whole recording evenly.
    CountedKernel,
    GpuRange,
    Call,
    Range,
    Mark,
    Memory,
    ThreadName,
    /// It only annotates other events, or tells a viewer how to draw them.
    Annotation,
    Unknown,
}

impl Meaning {
    pub fn of(event: &Event<'_>) -> Self {
        let name = &*event.name;
        match (&*event.ph, &*event.cat) {
            ("X", "kernel" | "Kernel") => Self::Gpu(Operation::of(name)),
            ("X", "gpu_memcpy" | "Memcpy") => Self::Gpu(Operation::Copy(Direction::of(name))),
            ("X", "gpu_memset" | "Memset") => Self::Gpu(Operation::Copy(Direction::Set)),
            ("X", "cuda_profiler_range") => Self::CountedKernel,
            ("X", "gpu_user_annotation") => Self::GpuRange,
            ("X", "Runtime") => Self::Call,
            // Each kind of device has its own, such as `cuda_runtime` and `xpu_driver`.
            ("X", category) if category.ends_with("_runtime") || category.ends_with("_driver") => {
                Self::Call
            }
            ("X", "Trace" | "cuda_sync" | "xpu_sync" | "cuda_event") => Self::Annotation,
            ("X", _) => Self::Range,
            ("i" | "I", _) if name == "[memory]" => Self::Memory,
            ("i" | "I", "cuda_event") => Self::Annotation,
            ("i" | "I", _)
                if name == "Record Window End" || name.starts_with("Iteration Start") =>
            {
                Self::Annotation
            }
            ("i" | "I", _) => Self::Mark,
            ("M", _) if name == "thread_name" => Self::ThreadName,
            ("M" | "s" | "t" | "f", _) => Self::Annotation,
            _ => Self::Unknown,
        }
    }
}
