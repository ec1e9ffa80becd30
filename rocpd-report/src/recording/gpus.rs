//! Identifies a GPU, so that processes which share one agree on it.

use rocpd_model::privacy::UNKNOWN_MACHINE_PREFIX;
use rocpd_model::records::Agent;
use rocpd_model::{Handle, Text, tag};

use super::Recording;
use crate::Result;

#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Gpu {
    /// It has a number that holds across the processes of a known machine.
    Shared { machine: (Text, Option<Text>), index: i64, uuid: Option<u64> },
    /// Only a process's own number is known, so it is taken to be no other process's.
    Local { rank: u64, index: Option<i64> },
}

impl Gpu {
    pub fn of(handle: Option<Handle<Agent>>, recording: &Recording<'_>) -> Result<Self> {
        let agent = recording.entities.get(handle)?;
        let node = recording.entities.get(agent.as_ref().and_then(|agent| agent.node))?;
        let (index, uuid) = agent.map_or((None, None), |agent| (agent.absolute_index, agent.uuid));
        let is_local = recording.partition.tag(tag::LOCAL_DEVICE_NUMBERS).is_some();
        Ok(match node.zip(index) {
            Some((node, index))
                if !is_local && !node.machine_id.starts_with(UNKNOWN_MACHINE_PREFIX) =>
            {
                Self::Shared {
                    machine: (node.machine_id.clone(), node.hostname.clone()),
                    index,
                    uuid,
                }
            }
            _ => {
                Self::Local { rank: recording.origin.rank, index: index.or(handle.map(Handle::id)) }
            }
        })
    }
}
