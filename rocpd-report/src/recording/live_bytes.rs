//! How many bytes are allocated on each GPU, from one allocation or free to the next.

use foldhash::HashMap;
use rocpd_model::records::{
    Agent, Event, MemoryAllocation, MemoryAllocationLevel, MemoryAllocationType, Process,
};
use rocpd_model::{Handle, Partition, Text};
use serde::Deserialize;

use super::Entities;
use crate::Result;

pub(crate) struct LiveBytes {
    pub time: i64,
    pub process: Option<Handle<Process>>,
    pub gpu: Handle<Agent>,
    pub bytes: u64,
    /// Whether it is PyTorch's own total. If not, it lacks what was allocated before recording began.
    pub is_stated: bool,
}

fn stated_total(details: &Text) -> Option<u64> {
    #[derive(Deserialize)]
    struct Details {
        #[serde(rename = "Total Allocated")]
        total: u64,
    }
    Some(serde_json::from_str::<Details>(details).ok()?.total)
}

/// Gives `take` each change, in the order of time.
pub(crate) fn follow(
    partition: Partition<'_>,
    mut take: impl FnMut(LiveBytes) -> Result<()>,
) -> Result<()> {
    let entities = Entities::new(partition);
    let (mut totals, mut blocks) = (HashMap::<_, u64>::default(), HashMap::default());
    let fields = (
        (MemoryAllocation::START.optional(), MemoryAllocation::PROCESS, MemoryAllocation::AGENT),
        (
            MemoryAllocation::TYPE,
            MemoryAllocation::LEVEL,
            MemoryAllocation::ADDRESS,
            MemoryAllocation::SIZE,
        ),
        MemoryAllocation::EVENT.then(Event::EXTDATA),
    );
    for row in partition.scan_sorted(fields, MemoryAllocation::START)? {
        let ((time, process, agent), (r#type, level, address, size), details) = row?;
        // Scratch memory has no address, and is freed by its agent.
        let is_scratch = level == Some(MemoryAllocationLevel::Scratch);
        let key = (process, address, agent.filter(|_| is_scratch));
        let (gpu, change) = match r#type {
            Some(MemoryAllocationType::Alloc) => {
                let gpu = entities.first_gpu([agent, None, None])?;
                blocks.insert(key, (gpu, size));
                (gpu, i128::from(size))
            }
            // rocprofv3's free has an address, and neither a size nor an agent.
            Some(MemoryAllocationType::Free | MemoryAllocationType::Reclaim) => {
                match blocks.remove(&key) {
                    Some((gpu, size)) => (gpu, -i128::from(size)),
                    None => (entities.first_gpu([agent, None, None])?, 0),
                }
            }
            _ => continue,
        };
        let (Some(time), Some(gpu)) = (time, gpu) else { continue };
        let (total, stated) =
            (totals.entry((process, gpu)).or_default(), details.as_ref().and_then(stated_total));
        *total = stated.unwrap_or((i128::from(*total) + change).clamp(0, u64::MAX.into()) as u64);
        if stated.is_some() || change != 0 {
            take(LiveBytes { time, process, gpu, bytes: *total, is_stated: stated.is_some() })?;
        }
    }
    Ok(())
}
