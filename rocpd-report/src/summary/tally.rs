//! Reads one partition's intervals into totals.

use std::collections::BTreeMap;
use std::hash::Hash;

use foldhash::HashMap;
use rocpd_model::flat::allocation_name;
use rocpd_model::records::{Agent, Event, KernelDispatch, MemoryAllocation, MemoryCopy, Region};
use rocpd_model::{Description, Handle, Kind, Text};

use super::busy::Busy;
use crate::execution::{COPY_PLACE, gpu_of_copy};
use crate::inputs::{Gpu, Visit};
use crate::statistics::Durations;
use crate::things::Things;
use crate::{Result, overlong};

/// Durations by name and, for regions, by category.
pub(super) type Groups = HashMap<(Text, Option<Text>), Durations>;

/// Windows of a rank whose GPU has only a local number keep their spans apart, as nothing says that
/// it is the same GPU between them.
type BusyKey = (Gpu, Option<usize>);

#[derive(Debug, Default)]
pub(super) struct Tally {
    pub kernels: Groups,
    pub memory_copies: Groups,
    pub memory_allocations: Groups,
    pub regions: Groups,
    pub allocated_bytes: HashMap<Text, u128>,
    pub gpus: HashMap<BusyKey, Busy>,
    pub other_records: BTreeMap<&'static str, u64>,
}

#[inline]
fn add<K: Hash + Eq>(groups: &mut HashMap<K, Durations>, key: K, (start, end): (i64, i64)) {
    groups.entry(key).or_default().add(end.abs_diff(start));
}

impl Tally {
    pub fn of(visit: &Visit<'_>) -> Result<Self> {
        let (mut tally, things) = (Self::default(), Things::new(visit.partition));
        for (agent, busy) in tally.gpu_work(visit, &things)? {
            let gpu = Gpu::of(agent, visit, &things)?;
            let window = matches!(gpu, Gpu::Local { .. }).then_some(visit.origin.recording);
            tally.gpus.entry((gpu, window)).or_default().merge(busy);
        }
        if tally.kernels.values().any(|durations| durations.max > overlong::MARGIN_NS)
            && let Some(warning) = overlong::warning(visit.partition)?
        {
            visit.notice(warning);
        }
        let times = (MemoryAllocation::START.optional(), MemoryAllocation::END.optional());
        for row in visit.partition.scan((
            MemoryAllocation::TYPE,
            MemoryAllocation::LEVEL,
            MemoryAllocation::SIZE,
            times,
        ))? {
            let (r#type, level, bytes, times) = row?;
            if let Some(span) = visit.span(times) {
                let name = allocation_name(r#type, level);
                *tally.allocated_bytes.entry(name.clone()).or_default() += u128::from(bytes);
                add(&mut tally.memory_allocations, (name, None), span);
            }
        }
        let markers = visit.markers()?;
        let (category, times) = (
            Region::EVENT.then(Event::CATEGORY),
            (Region::START.optional(), Region::END.optional()),
        );
        for row in visit.partition.scan((Region::NAME, markers.fields(), category, times))? {
            let (name, marker, category, times) = row?;
            if let Some(span) = visit.span(times) {
                add(
                    &mut tally.regions,
                    (markers.name(name, &marker), Some(category.unwrap_or_default())),
                    span,
                );
            }
        }
        let listed = [KernelDispatch::KIND, MemoryCopy::KIND, MemoryAllocation::KIND, Region::KIND];
        for kind in Description::records().filter(|kind| !listed.contains(&kind.name)) {
            if let count @ 1.. = visit.partition.count_kind(kind)? {
                tally.other_records.insert(kind.name, count);
            }
        }
        Ok(tally)
    }

    fn gpu_work(
        &mut self,
        visit: &Visit<'_>,
        things: &Things<'_>,
    ) -> Result<HashMap<Option<Handle<Agent>>, Busy>> {
        let (mut by_agent, mut by_symbol) = (HashMap::<_, Busy>::default(), HashMap::default());
        let times = (KernelDispatch::START.optional(), KernelDispatch::END.optional());
        let mut labelled = HashMap::default();
        let label = KernelDispatch::REGION_NAME.when(visit.renames_kernels);
        for row in
            visit.partition.scan((KernelDispatch::KERNEL, label, KernelDispatch::AGENT, times))?
        {
            let (kernel, label, agent, times) = row?;
            let Some(span) = visit.span(times) else { continue };
            match label.filter(|label| !label.is_empty()) {
                Some(label) => add(&mut labelled, label, span),
                None => add(&mut by_symbol, kernel, span),
            }
            // A run for counters may have no times at all.
            if span != (0, 0) {
                by_agent.entry(agent).or_default().add(span);
            }
        }
        self.kernels
            .extend(labelled.into_iter().map(|(label, durations)| ((label, None), durations)));
        let mut by_symbol: Vec<_> = by_symbol.into_iter().collect();
        // The order of merging decides the last digits of a deviation.
        by_symbol.sort_by_key(|(kernel, _)| kernel.map(Handle::id));
        for (kernel, durations) in by_symbol {
            self.kernels.entry((things.kernel_name(kernel)?, None)).or_default().merge(&durations);
        }
        let times = (MemoryCopy::START.optional(), MemoryCopy::END.optional());
        let with_kernels: Vec<_> = by_agent.keys().copied().collect();
        for row in visit.partition.scan((MemoryCopy::NAME, COPY_PLACE, times))? {
            let (name, place, times) = row?;
            let Some(span) = visit.span(times) else { continue };
            add(&mut self.memory_copies, (name, None), span);
            if let gpu @ Some(_) = gpu_of_copy(place, &with_kernels, things)? {
                by_agent.entry(gpu).or_default().add(span);
            }
        }
        Ok(by_agent)
    }

    pub fn merge(&mut self, other: Self) {
        let lists = [
            (&mut self.kernels, other.kernels),
            (&mut self.memory_copies, other.memory_copies),
            (&mut self.memory_allocations, other.memory_allocations),
            (&mut self.regions, other.regions),
        ];
        for (all, more) in lists {
            for (key, durations) in more {
                all.entry(key).or_default().merge(&durations);
            }
        }
        for (name, bytes) in other.allocated_bytes {
            *self.allocated_bytes.entry(name).or_default() += bytes;
        }
        for (gpu, busy) in other.gpus {
            self.gpus.entry(gpu).or_default().merge(busy);
        }
        for (kind, count) in other.other_records {
            *self.other_records.entry(kind).or_default() += count;
        }
    }
}
