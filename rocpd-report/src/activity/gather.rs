//! Reads one partition into a tree.

use foldhash::HashMap;
use rocpd_model::records::{Event, KernelDispatch, MemoryCopy, Pmc, Region};
use rocpd_model::{Field, Text};

use super::ActivityOptions;
use super::timeline::Timeline;
use super::tree::{Extent, Metrics, NodeId, Role, Tree};
use crate::Result;
use crate::categories::{self, begins_with, is_profiler_step, is_runtime};
use crate::counters::{Counters, is_ratio};
use crate::inputs::Visit;
use crate::launches::Launches;
use crate::things::Things;

/// Hatchet drops what has no path.
const UNATTRIBUTED: Text = Text::new_static("(unattributed)");

#[derive(Default)]
pub(super) struct Gathered {
    pub tree: Tree,
    /// By node.
    pub metrics: Vec<Option<Metrics>>,
    /// The chosen counters whose values cannot be added over dispatches.
    pub ratios: Vec<Text>,
    launches: Launches,
    /// The path of each call that launched work, by its position among the launches. There may be
    /// millions, so a path takes half of a [`NodeId`].
    launch_paths: Vec<Option<u32>>,
}

pub(super) fn gather(visit: &Visit<'_>, options: &ActivityOptions) -> Result<Gathered> {
    let launches = Launches::of(visit.partition)?;
    let mut gathered =
        Gathered { launch_paths: vec![None; launches.count], launches, ..Gathered::default() };
    gathered.regions(visit, options)?;
    gathered.dispatches(visit, options)?;
    let times = (MemoryCopy::START.optional(), MemoryCopy::END.optional());
    for row in visit.partition.scan((
        MemoryCopy::NAME,
        MemoryCopy::SIZE,
        MemoryCopy::EVENT.then(Event::STACK_ID),
        times,
    ))? {
        let (name, bytes, launch, times) = row?;
        let metrics = Metrics { bytes: Some(Extent::of(bytes)), ..Metrics::default() };
        gathered.work(launch, &name, Role::Copy, visit.span(times), metrics);
    }
    let mut ratios = Vec::new();
    if !options.counters.is_empty() {
        for entry in visit.partition.read::<Pmc>()? {
            let (_, counter) = entry?;
            if options.counters.contains(&counter.name) && is_ratio(&counter) {
                ratios.push(counter.name);
            }
        }
    }
    Ok(Gathered { tree: gathered.tree, metrics: gathered.metrics, ratios, ..Gathered::default() })
}

impl ActivityOptions {
    /// What the regions of a category are, or `None` if they are left out.
    fn role(&self, category: &str) -> Option<Role> {
        let is_shown = match categories::Role::of(category) {
            categories::Role::OnGpu => false,
            categories::Role::PythonFrame => self.python,
            _ => self.hsa || !begins_with(category, "hsa_"),
        };
        is_shown.then_some(if is_runtime(category) { Role::Call } else { Role::Region })
    }
}

impl Gathered {
    pub fn add(&mut self, node: NodeId, metrics: &Metrics) {
        self.metrics.resize(self.tree.nodes.len(), None);
        self.metrics[node].get_or_insert_default().merge(metrics);
    }

    fn regions(&mut self, visit: &Visit<'_>, options: &ActivityOptions) -> Result<()> {
        let markers = visit.markers()?;
        let event = (Region::EVENT.then(Event::CATEGORY), Region::EVENT.then(Event::STACK_ID));
        let times = (Region::START.optional(), Region::END.optional());
        let fields =
            (Region::NAME, markers.fields(), event, (Region::PROCESS, Region::THREAD), times);
        let mut threads = HashMap::<_, Timeline>::default();
        // The end and the node of each process's last step.
        let mut steps = HashMap::<_, (i64, Option<NodeId>)>::default();
        for row in visit.partition.scan_sorted(fields, (Region::START, Region::END.descending()))? {
            let (name, marker, (category, stack_id), thread, times) = row?;
            let Some((start, end)) = visit.span(times) else { continue };
            let (timeline, category) =
                (threads.entry(thread).or_default(), category.unwrap_or_default());
            timeline.advance(start, self);
            if let Some(role) = options.role(&category) {
                let (name, (process, _)) = (markers.name(name, &marker), thread);
                let is_step = is_profiler_step(&name);
                // PyTorch runs the backward pass of a step on a thread of its own.
                let step = steps.get(&process).filter(|(step_end, _)| end <= *step_end && !is_step);
                timeline.set_root(step.and_then(|(_, node)| *node));
                timeline.open(name, role, end.max(timeline.now()), self);
                if is_step {
                    steps.insert(process, (end, timeline.node()));
                }
            }
            // The work of a call that is left out belongs to the region around it.
            if let Some(position) = stack_id.and_then(|id| self.launches.position(id)) {
                let path = timeline.node().and_then(|node| u32::try_from(node).ok());
                self.launch_paths[position] = self.launch_paths[position].or(path);
            }
        }
        let mut threads: Vec<Timeline> = threads.into_values().collect();
        threads.sort_by_key(|timeline| (timeline.now(), timeline.node()));
        threads.iter_mut().for_each(|timeline| timeline.advance(i64::MAX, self));
        Ok(())
    }

    fn dispatches(&mut self, visit: &Visit<'_>, options: &ActivityOptions) -> Result<()> {
        let (partition, things) = (visit.partition, Things::new(visit.partition));
        let mut counters = (!options.counters.is_empty())
            .then(|| Counters::new(partition, Field::handle()))
            .transpose()?;
        let times = (KernelDispatch::START.optional(), KernelDispatch::END.optional());
        for row in partition.scan((
            (KernelDispatch::KERNEL, KernelDispatch::REGION_NAME.when(visit.renames_kernels)),
            KernelDispatch::EVENT.then(Event::STACK_ID),
            times,
        ))? {
            let ((kernel, label), launch, times) = row?;
            let name =
                label.filter(|it| !it.is_empty()).map_or_else(|| things.kernel_name(kernel), Ok)?;
            let values = counters.as_mut().map_or(Ok(Vec::new()), Counters::of_next_dispatch)?;
            let value = |name: &Text| {
                values.iter().find(|(own, _)| own == name).map(|(_, value)| (*value, 1))
            };
            let metrics = Metrics {
                counters: options.counters.iter().map(value).collect(),
                ..Metrics::default()
            };
            self.work(launch, &name, Role::Kernel, visit.span(times), metrics);
        }
        Ok(())
    }

    fn work(
        &mut self,
        launch: Option<u64>,
        name: &Text,
        role: Role,
        span: Option<(i64, i64)>,
        metrics: Metrics,
    ) {
        let Some((start, end)) = span else { return };
        let path = launch.and_then(|id| self.launch_paths[self.launches.position(id)?]);
        let path = match path {
            Some(node) => node as NodeId,
            None => self.tree.child(None, &UNATTRIBUTED, Role::Region),
        };
        let node = self.tree.child(Some(path), name, role);
        self.add(node, &Metrics { gpu_ns: Some(Extent::of(end.abs_diff(start))), ..metrics });
    }
}
