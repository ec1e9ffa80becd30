//! Reads one partition's intervals into totals.

use std::hash::Hash;

use foldhash::HashMap;
use rocpd_model::records::{
    Agent, AgentType, KernelDispatch, KernelSymbol, MemoryCopy, Node, Process, Region,
};
use rocpd_model::{Handle, Partition, Result, Text};

use super::statistics::{Activity, Durations};

const RECORDS_BETWEEN_REPORTS: u64 = 1 << 16;

pub(super) type ByName = HashMap<Text, Durations>;

/// Tells a GPU from others, such that processes which share one agree.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Gpu {
    machine: (Option<Text>, Option<Text>),
    /// Its index on the machine where that is known, and otherwise its row id.
    index: Option<(bool, i64)>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Origin {
    pub rank: Option<u64>,
    pub host: Option<Text>,
    pub pid: Option<i64>,
}

#[derive(Debug, Default)]
pub(super) struct Tally {
    pub kernels: ByName,
    pub memory_copies: ByName,
    pub regions: ByName,
    pub gpus: Vec<(Gpu, Activity)>,
    pub origin: Origin,
    /// Records that lack a time or end before they start, and are left out.
    pub untimed: u64,
}

/// How many records [`Tally::of`] will report.
pub(super) fn size(partition: Partition<'_>) -> Result<u64> {
    Ok(partition.count::<KernelDispatch>()?
        + partition.count::<MemoryCopy>()?
        + partition.count::<Region>()?)
}

struct Counter<'a> {
    seen: u64,
    untimed: u64,
    advance: &'a mut dyn FnMut(u64),
}

impl Counter<'_> {
    /// Adds a record to its group, and gives its span if it has one.
    #[inline]
    fn add<K: Hash + Eq>(
        &mut self,
        groups: &mut HashMap<K, Durations>,
        key: K,
        (start, end): (Option<i64>, Option<i64>),
    ) -> Option<(i64, i64)> {
        self.seen += 1;
        if self.seen == RECORDS_BETWEEN_REPORTS {
            (self.advance)(std::mem::take(&mut self.seen));
        }
        let span = start.zip(end).filter(|(start, end)| start <= end);
        match span {
            Some((start, end)) => groups.entry(key).or_default().add(end.abs_diff(start)),
            None => self.untimed += 1,
        }
        span
    }
}

impl Tally {
    pub fn of(partition: Partition<'_>, advance: &mut dyn FnMut(u64)) -> Result<Self> {
        let mut tally = Self { origin: origin(partition)?, ..Self::default() };
        let mut counter = Counter { seen: 0, untimed: 0, advance };
        let agents = agents(partition)?;
        let mut activity: HashMap<Option<Handle<Agent>>, Activity> = HashMap::default();

        let mut by_symbol = HashMap::default();
        let times = (KernelDispatch::START.optional(), KernelDispatch::END.optional());
        for row in partition.scan((KernelDispatch::KERNEL, KernelDispatch::AGENT, times))? {
            let (kernel, agent, times) = row?;
            if let Some((start, end)) = counter.add(&mut by_symbol, kernel, times) {
                activity.entry(agent).or_default().add(start, end);
            }
        }
        let mut by_symbol: Vec<_> = by_symbol.into_iter().collect();
        // The order of merging decides the last digits of a deviation.
        by_symbol.sort_by_key(|(kernel, _)| kernel.map(Handle::id));
        for (kernel, durations) in by_symbol {
            tally.kernels.entry(kernel_name(partition, kernel)?).or_default().merge(&durations);
        }

        let is_gpu =
            |agent: &Option<Handle<Agent>>| agent.and_then(|a| agents.get(&a)).is_some_and(|a| a.0);
        let times = (MemoryCopy::START.optional(), MemoryCopy::END.optional());
        let ends = (MemoryCopy::DST_AGENT, MemoryCopy::SRC_AGENT, MemoryCopy::AGENT);
        for row in partition.scan((MemoryCopy::NAME, ends, times))? {
            let (name, (destination, source, shown_on), times) = row?;
            let span = counter.add(&mut tally.memory_copies, name, times);
            if let Some(((start, end), gpu)) =
                span.zip([destination, source, shown_on].into_iter().find(is_gpu))
            {
                activity.entry(gpu).or_default().add(start, end);
            }
        }

        for row in
            partition.scan((Region::NAME, (Region::START.optional(), Region::END.optional())))?
        {
            let (name, times) = row?;
            counter.add(&mut tally.regions, name, times);
        }

        for (agent, spans) in activity {
            let unknown =
                || Gpu { index: agent.map(|agent| (false, agent.id())), ..Gpu::default() };
            let known = agent.and_then(|agent| agents.get(&agent));
            tally.gpus.push((known.map_or_else(unknown, |(_, gpu)| gpu.clone()), spans));
        }
        (counter.advance)(counter.seen);
        Ok(Self { untimed: counter.untimed, ..tally })
    }
}

fn kernel_name(partition: Partition<'_>, kernel: Option<Handle<KernelSymbol>>) -> Result<Text> {
    let symbol = kernel.map(|kernel| partition.get(kernel)).transpose()?.flatten();
    let names = symbol.into_iter().flat_map(|symbol| [symbol.display_name, symbol.kernel_name]);
    let unnamed =
        || kernel.map_or("(unknown kernel)".into(), |k| format!("(kernel {})", k.id()).into());
    Ok(names.flatten().find(|name| !name.is_empty()).unwrap_or_else(unnamed))
}

/// Whether each agent is a GPU, and which.
fn agents(partition: Partition<'_>) -> Result<HashMap<Handle<Agent>, (bool, Gpu)>> {
    let identify = |entry: Result<(Handle<Agent>, Agent)>| {
        let (handle, agent) = entry?;
        let node = agent.node.map(|node| partition.get(node)).transpose()?.flatten();
        let machine = node.map_or((None, None), |node| (Some(node.machine_id), node.hostname));
        let index = Some(agent.absolute_index.map_or((false, handle.id()), |index| (true, index)));
        Ok((handle, (agent.r#type == Some(AgentType::Gpu), Gpu { machine, index })))
    };
    partition.read::<Agent>()?.map(identify).collect()
}

fn origin(partition: Partition<'_>) -> Result<Origin> {
    let first =
        partition.scan((Process::PID, Process::NODE.then(Node::HOSTNAME)))?.next().transpose()?;
    let (pid, host) = first.unzip();
    Ok(Origin { rank: partition.rank(), host: host.flatten(), pid })
}
