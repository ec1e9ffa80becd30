//! Reads one partition's intervals into totals.

use std::collections::BTreeMap;
use std::hash::Hash;

use foldhash::HashMap;
use rocpd_model::records::{Agent, Event, KernelDispatch, MemoryAllocation, MemoryCopy, Region};
use rocpd_model::{Description, Handle, Kind, Text};

use super::busy::Busy;
use super::statistics::Durations;
use crate::Result;
use crate::inputs::Visit;
use crate::markers::Markers;
use crate::things::{Things, allocation_name};

/// Durations by name and, for regions, by category.
pub(super) type Groups = HashMap<(Text, Option<Text>), Durations>;

/// Tells a GPU from others, such that processes which share one agree.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Gpu {
    machine: Option<(Text, Option<Text>)>,
    /// Its index on the machine where that is known, and otherwise its row id.
    index: Option<Result<i64, i64>>,
}

#[derive(Debug, Default)]
pub(super) struct Tally {
    pub kernels: Groups,
    pub memory_copies: Groups,
    pub memory_allocations: Groups,
    pub regions: Groups,
    pub gpus: HashMap<Gpu, Busy>,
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
            tally.gpus.entry(identify(agent, &things)?).or_default().merge(busy);
        }
        let times = (MemoryAllocation::START.optional(), MemoryAllocation::END.optional());
        for row in visit.partition.scan((MemoryAllocation::TYPE, MemoryAllocation::LEVEL, times))? {
            let (r#type, level, times) = row?;
            if let Some(span) = visit.span(times) {
                add(&mut tally.memory_allocations, (allocation_name(r#type, level), None), span);
            }
        }
        let markers = Markers::of(visit.partition)?;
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
        for row in visit.partition.scan((KernelDispatch::KERNEL, KernelDispatch::AGENT, times))? {
            let (kernel, agent, times) = row?;
            if let Some(span) = visit.span(times) {
                add(&mut by_symbol, kernel, span);
                by_agent.entry(agent).or_default().add(span);
            }
        }
        let mut by_symbol: Vec<_> = by_symbol.into_iter().collect();
        // The order of merging decides the last digits of a deviation.
        by_symbol.sort_by_key(|(kernel, _)| kernel.map(Handle::id));
        for (kernel, durations) in by_symbol {
            self.kernels.entry((things.kernel_name(kernel)?, None)).or_default().merge(&durations);
        }
        let times = (MemoryCopy::START.optional(), MemoryCopy::END.optional());
        let agents = (MemoryCopy::DST_AGENT, MemoryCopy::SRC_AGENT, MemoryCopy::AGENT);
        for row in visit.partition.scan((MemoryCopy::NAME, agents, times))? {
            let (name, agents, times) = row?;
            let Some(span) = visit.span(times) else { continue };
            add(&mut self.memory_copies, (name, None), span);
            if let gpu @ Some(_) = things.first_gpu(agents.into())? {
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
        for (gpu, busy) in other.gpus {
            self.gpus.entry(gpu).or_default().merge(busy);
        }
        for (kind, count) in other.other_records {
            *self.other_records.entry(kind).or_default() += count;
        }
    }
}

fn identify(handle: Option<Handle<Agent>>, things: &Things<'_>) -> Result<Gpu> {
    let agent = things.get(handle)?;
    let node = things.get(agent.as_ref().and_then(|agent| agent.node))?;
    Ok(Gpu {
        machine: node.map(|node| (node.machine_id.clone(), node.hostname.clone())),
        index: handle.map(|handle| agent.and_then(|agent| agent.absolute_index).ok_or(handle.id())),
    })
}
