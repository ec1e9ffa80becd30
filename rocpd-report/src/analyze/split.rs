//! Splits a GPU's time by what it was doing.

use serde::Serialize;

use crate::recording::Class;
use crate::recording::execution::Work;
use crate::statistics::Union;

/// A GPU's time. All but `communication_ns`, which overlaps `compute_ns`, add up to the span.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Split {
    /// From the first start to the last end.
    pub span_ns: u64,
    /// The time in memsets, and in kernels that are not communication.
    pub compute_ns: u64,
    /// The time in kernels that exchange data between GPUs.
    pub communication_ns: u64,
    /// The part of that with no compute beside it.
    pub exposed_communication_ns: u64,
    /// The time in copies with no kernel beside them.
    pub exposed_copy_ns: u64,
    /// The rest.
    pub idle_ns: u64,
}

impl Split {
    /// Of one GPU's work, in the order of its starts.
    pub(super) fn of<'a>(work: impl IntoIterator<Item = &'a Work>) -> Self {
        let [mut compute, mut communication, mut kernels, mut all] = <[Union; 4]>::default();
        for work in work {
            let span = (work.start, work.end);
            all.add(span);
            match work.class {
                Class::Kernel | Class::Memset => compute.add(span),
                Class::Communication => communication.add(span),
                Class::Copy => continue,
            };
            kernels.add(span);
        }
        let span_ns = all.span();
        Self {
            span_ns,
            compute_ns: compute.length,
            communication_ns: communication.length,
            exposed_communication_ns: kernels.length - compute.length,
            exposed_copy_ns: all.length - kernels.length,
            idle_ns: span_ns - all.length,
        }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        let sum = |part: fn(&Self) -> u64| part(&self).saturating_add(part(&other));
        Self {
            span_ns: sum(|split| split.span_ns),
            compute_ns: sum(|split| split.compute_ns),
            communication_ns: sum(|split| split.communication_ns),
            exposed_communication_ns: sum(|split| split.exposed_communication_ns),
            exposed_copy_ns: sum(|split| split.exposed_copy_ns),
            idle_ns: sum(|split| split.idle_ns),
        }
    }

    /// The parts that add up to the span.
    pub(super) fn parts(&self) -> [u64; 4] {
        [self.compute_ns, self.exposed_communication_ns, self.exposed_copy_ns, self.idle_ns]
    }

    /// Some nanoseconds as a percentage of the span.
    pub(super) fn percent(&self, nanoseconds: u64) -> f64 {
        100.0 * nanoseconds as f64 / self.span_ns.max(1) as f64
    }
}
