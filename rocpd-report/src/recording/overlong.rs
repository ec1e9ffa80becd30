//! Finds kernels whose duration cannot be true. A stream runs one kernel after another, so none
//! can end long after a later one of its stream.

use foldhash::HashMap;
use rocpd_model::records::KernelDispatch;
use rocpd_model::{Partition, Result, has_lost_start};

use super::Entities;
use crate::document::text::duration;

/// Kernels of one queue do overlap a little.
pub(crate) const MARGIN_NS: u64 = 1_000_000_000;

/// A warning that names the worst of them, if there are any.
pub(crate) fn warning(partition: Partition<'_>) -> Result<Option<String>> {
    let times = (KernelDispatch::START.optional(), KernelDispatch::END.optional());
    let mut may_be_long = false;
    for row in partition.scan(times)? {
        let (start, end) = row?;
        may_be_long |= start
            .zip(end)
            .is_some_and(|(start, end)| end > start && end.abs_diff(start) > MARGIN_NS);
    }
    if !may_be_long {
        return Ok(None);
    }
    let stream = (KernelDispatch::AGENT, KernelDispatch::QUEUE, KernelDispatch::STREAM);
    let fields = (stream, KernelDispatch::KERNEL, KernelDispatch::START, KernelDispatch::END);
    // The kernel of each stream that ends last so far, and whether it has been counted.
    let (mut running, mut count, mut worst) = (HashMap::default(), 0, None);
    for row in
        partition.scan_sorted(fields, (KernelDispatch::START, KernelDispatch::END.descending()))?
    {
        let (stream, kernel, start, end) = row?;
        if start > end || has_lost_start(start, end) {
            continue;
        }
        let last = running.entry(stream).or_insert((kernel, start, end, false));
        if end >= last.2 {
            *last = (kernel, start, end, false);
        } else if last.2.abs_diff(end) > MARGIN_NS && !std::mem::replace(&mut last.3, true) {
            count += 1;
            let length = last.2.abs_diff(last.1);
            if worst.is_none_or(|(_, longest)| length > longest) {
                worst = Some((last.0, length));
            }
        }
    }
    let Some((kernel, length)) = worst else { return Ok(None) };
    let name: String = Entities::new(partition).kernel_name(kernel)?.chars().take(100).collect();
    Ok(Some(format!(
        "{count} kernels end over a second after a later kernel of their stream, which cannot be, so \
         their durations are suspect. They count as they are. The longest is {name}, with {}",
        duration(length as f64)
    )))
}
