//! Reads the GPUs' work: kernels, copies and memsets.

use foldhash::HashMap;
use rocpd_import::Format;
use rocpd_model::records::{Agent, Event, KernelDispatch, MemoryCopy};
use rocpd_model::{ColumnQuery, Field, Handle, Text, tag};

use super::{COPY_PLACE, Execution, NameId, PerText, gpu_of_copy};
use crate::Result;
use crate::inputs::{Gpu, Visit};
use crate::things::Things;

const COMMUNICATION: [&str; 3] = ["nccl", "rccl", "cross_device_reduce"];
const MEMSETS: [&str; 2] = ["memory_set", "memset"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Kernel,
    /// A kernel that exchanges data between GPUs.
    Communication,
    Copy,
    Memset,
}

pub(crate) struct Work {
    /// Its row's id among the dispatches, or among the copies.
    pub id: i64,
    pub start: i64,
    pub end: i64,
    pub stack_id: u64,
    /// Those of a copy or memset, or 0 if they are not known.
    pub bytes: u64,
    pub name: NameId,
    /// The operator that it names as its own. Most work has one only by its launch.
    pub op: Option<NameId>,
    /// A position among the execution's GPUs. A copy between hosts has none.
    pub gpu: Option<u16>,
    pub class: Class,
}

pub(crate) struct Device {
    /// Its number in its process.
    pub number: i64,
    pub product: Option<Text>,
    pub identity: Gpu,
    agent: Option<Handle<Agent>>,
}

impl Work {
    pub fn duration(&self) -> u64 {
        self.end.abs_diff(self.start)
    }

    pub fn is_kernel(&self) -> bool {
        matches!(self.class, Class::Kernel | Class::Communication)
    }
}

pub(crate) fn is_communication(name: &str, more: &[String]) -> bool {
    let name = name.to_lowercase();
    COMMUNICATION.iter().any(|part| name.contains(part))
        || more.iter().any(|part| name.contains(&part.to_lowercase()))
}

fn has_operator_labels(visit: &Visit<'_>) -> bool {
    let format = visit.partition.tag(tag::IMPORTED_FROM).and_then(Format::named);
    format.is_some_and(Format::has_operator_labels)
}

impl Execution {
    pub(super) fn read_work(&mut self, visit: &Visit<'_>, communication: &[String]) -> Result<()> {
        let things = Things::new(visit.partition);
        self.read_kernels(visit, &things, communication)?;
        self.read_copies(visit, &things)?;
        self.work.sort_by_key(|work| (work.gpu, work.start));
        Ok(())
    }

    fn read_kernels(
        &mut self,
        visit: &Visit<'_>,
        things: &Things<'_>,
        communication: &[String],
    ) -> Result<()> {
        let has_operators = has_operator_labels(visit);
        let query = ColumnQuery::of((
            (
                KernelDispatch::KERNEL,
                KernelDispatch::REGION_NAME.when(visit.renames_kernels || has_operators),
                KernelDispatch::AGENT,
            ),
            (
                KernelDispatch::START.optional(),
                KernelDispatch::END.optional(),
                KernelDispatch::EVENT.then(Event::STACK_ID),
            ),
        ));
        let mut symbols = HashMap::default();
        for batch in visit.partition.batches(&query)? {
            let batch = batch?;
            let [kernels, labels, agents, starts, ends, stack_ids] =
                [0, 1, 2, 3, 4, 5].map(|it| &batch[it]);
            let labels = PerText::new(labels, |it| (!it.is_empty()).then(|| self.name_id(it)));
            for row in 0..batch.len() {
                // A run for counters may have no times at all.
                let span = visit.span((starts.integer(row), ends.integer(row)));
                let Some((start, end)) = span.filter(|span| *span != (0, 0)) else { continue };
                let kernel = kernels.handle(row);
                let (name, class) = match symbols.get(&kernel) {
                    Some(known) => *known,
                    None => {
                        let name = things.kernel_name(kernel)?;
                        let class = if is_communication(&name, communication) {
                            Class::Communication
                        } else {
                            Class::Kernel
                        };
                        *symbols.entry(kernel).or_insert((self.name_id(&name), class))
                    }
                };
                let gpu = self.gpu(agents.handle(row), visit, things)?;
                let label = labels.get(row).flatten();
                self.work.push(Work {
                    id: batch.ids().integer(row).unwrap_or_default(),
                    start,
                    end,
                    stack_id: stack_ids.integer(row).unwrap_or(0).cast_unsigned(),
                    bytes: 0,
                    name: label.filter(|_| visit.renames_kernels).unwrap_or(name),
                    op: label.filter(|_| has_operators),
                    gpu,
                    class,
                });
            }
        }
        Ok(())
    }

    fn read_copies(&mut self, visit: &Visit<'_>, things: &Things<'_>) -> Result<()> {
        let with_kernels: Vec<_> = self.gpus.iter().map(|gpu| gpu.agent).collect();
        let label = MemoryCopy::REGION_NAME.when(has_operator_labels(visit));
        let times = (MemoryCopy::START.optional(), MemoryCopy::END.optional());
        let own = (Field::<MemoryCopy, _>::handle(), MemoryCopy::NAME, MemoryCopy::SIZE, label);
        for row in visit.partition.scan((
            own,
            COPY_PLACE,
            times,
            MemoryCopy::EVENT.then(Event::STACK_ID),
        ))? {
            let ((handle, name, bytes, label), place, times, stack_id) = row?;
            let Some((start, end)) = visit.span(times) else { continue };
            let gpu = match gpu_of_copy(place, &with_kernels, things)? {
                None => None,
                agent => self.gpu(agent, visit, things)?,
            };
            let is_memset = MEMSETS.iter().any(|part| name.to_lowercase().contains(part));
            let (class, name) =
                (if is_memset { Class::Memset } else { Class::Copy }, self.name_id(&name));
            let stack_id = stack_id.unwrap_or(0);
            let op = label.filter(|label| !label.is_empty()).map(|label| self.name_id(&label));
            self.work.push(Work {
                id: handle.id(),
                start,
                end,
                stack_id,
                bytes,
                name,
                op,
                gpu,
                class,
            });
        }
        Ok(())
    }

    fn gpu(
        &mut self,
        agent: Option<Handle<Agent>>,
        visit: &Visit<'_>,
        things: &Things<'_>,
    ) -> Result<Option<u16>> {
        if let Some(position) = self.gpus.iter().position(|gpu| gpu.agent == agent) {
            return Ok(position.try_into().ok());
        }
        let product = things.get(agent)?.and_then(|it| it.product_name.clone().or(it.name.clone()));
        let (number, identity) = (things.gpu_number(agent)?, Gpu::of(agent, visit, things)?);
        self.gpus.push(Device {
            number,
            product: product.filter(|it| !["", "GPU"].contains(&it.as_str())),
            identity,
            agent,
        });
        Ok((self.gpus.len() - 1).try_into().ok())
    }
}
