//! What one recording's GPUs and threads did, and what launched what. It is held in memory, at
//! about 100 bytes for a kernel and 50 for a region, and the analyses are functions of it.

mod copies;
mod host;
mod steps;
mod work;

pub(crate) use copies::{COPY_PLACE, gpu_of_copy};
use foldhash::HashMap;
pub(crate) use host::{HostRegion, Launch};
use rocpd_model::{Column, Text};
pub(crate) use steps::StepPattern;
pub(crate) use work::{Class, Device, Work, is_communication};

use crate::Result;
use crate::inputs::Visit;

/// A position among an execution's names.
pub(crate) type NameId = u32;

#[derive(Default)]
pub(crate) struct Execution {
    names: Vec<Text>,
    name_ids: HashMap<Text, NameId>,
    pub gpus: Vec<Device>,
    /// What is in scope, by GPU and then by start.
    pub work: Vec<Work>,
    /// All of the host's regions, in scope or not, by start and the outer first.
    pub regions: Vec<HostRegion>,
    /// The process of each thread.
    processes: Vec<Option<i64>>,
    /// By `stack_id`.
    launches: HashMap<u64, Option<Launch>>,
}

impl Execution {
    /// Kernels whose names hold one of `communication` count as that, beside the usual ones.
    pub fn read(visit: &Visit<'_>, communication: &[String]) -> Result<Self> {
        let mut execution = Self::default();
        execution.read_work(visit, communication)?;
        execution.read_regions(visit)?;
        execution.find_launches();
        Ok(execution)
    }

    pub fn name(&self, id: NameId) -> &Text {
        &self.names[id as usize]
    }

    fn name_id(&mut self, name: &Text) -> NameId {
        if let Some(id) = self.name_ids.get(name) {
            return *id;
        }
        self.names.push(name.clone());
        *self.name_ids.entry(name.clone()).or_insert(self.names.len() as NameId - 1)
    }

    /// The work of each GPU that has any.
    pub fn by_gpu(&self) -> impl Iterator<Item = (&Device, &[Work])> {
        let groups = self.work.chunk_by(|a, b| a.gpu == b.gpu);
        groups.filter_map(|work| Some((&self.gpus[usize::from(work[0].gpu?)], work)))
    }

    pub fn launch_of(&self, work: &Work) -> Option<Launch> {
        *self.launches.get(&work.stack_id)?
    }

    pub fn region(&self, position: u32) -> &HostRegion {
        &self.regions[position as usize]
    }

    /// The operator that some work names as its own, or else the operator or range around its launch.
    pub fn op_of(&self, work: &Work) -> Option<NameId> {
        work.op.or_else(|| Some(self.region(self.launch_of(work)?.op?).name))
    }

    /// The call that launched some work.
    pub fn call_of(&self, work: &Work) -> Option<&HostRegion> {
        Some(self.region(self.launch_of(work)?.call))
    }
}

/// Something made of each text of a column, once for each that is distinct.
struct PerText<'a, T> {
    indexes: &'a [u32],
    values: Vec<T>,
}

impl<'a, T: Copy> PerText<'a, T> {
    fn new(column: &'a Column, make: impl FnMut(&Text) -> T) -> Self {
        match column {
            Column::Texts(texts) => Self {
                indexes: texts.indexes(),
                values: texts.dictionary().iter().map(make).collect(),
            },
            _ => Self { indexes: &[], values: Vec::new() },
        }
    }

    fn get(&self, row: usize) -> Option<T> {
        self.values.get(*self.indexes.get(row)? as usize).copied()
    }
}
