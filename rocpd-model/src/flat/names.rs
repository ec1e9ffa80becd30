//! Names for what has none in the file.

use crate::records::{MemoryAllocationLevel, MemoryAllocationType};
use crate::{Text, ToValue};

/// What to call a thing that has no name.
pub fn unnamed(kind: &str, id: Option<i64>) -> Text {
    id.map_or_else(|| format!("(unknown {kind})"), |id| format!("({kind} {id})")).into()
}

/// The operation as rocprofiler-sdk names it. Only some versions store the name itself.
pub fn allocation_name(
    r#type: Option<MemoryAllocationType>,
    level: Option<MemoryAllocationLevel>,
) -> Text {
    let kind = match level {
        Some(MemoryAllocationLevel::Scratch) => "SCRATCH_MEMORY",
        Some(MemoryAllocationLevel::Virtual) => "MEMORY_ALLOCATION_VMEM",
        _ => "MEMORY_ALLOCATION",
    };
    let operation = match (r#type, level == Some(MemoryAllocationLevel::Scratch)) {
        (Some(MemoryAllocationType::Alloc), false) => "ALLOCATE",
        (Some(MemoryAllocationType::Reclaim), true) => "ASYNC_RECLAIM",
        _ => r#type.value().text().unwrap_or("NONE"),
    };
    format!("{kind}_{operation}").into()
}
