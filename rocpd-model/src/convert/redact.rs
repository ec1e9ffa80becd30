//! Takes out what tells of a user's machine and shell.

use std::any::Any;

use foldhash::HashMap;

use crate::Text;
use crate::records::{Node, Process};

#[derive(Default)]
pub(super) struct Redactor {
    /// The number and the random id of each machine, by its real id.
    machines: HashMap<Text, (i64, uuid::Uuid)>,
}

impl Redactor {
    /// Redacts a registered thing, and gives the row id that it is to have.
    pub fn redact(&mut self, thing: &mut dyn Any, id: i64) -> i64 {
        if let Some(process) = thing.downcast_mut::<Process>() {
            // rocprofv3's settings hold paths, and the command line again.
            (process.environment, process.command, process.extdata, process.name) =
                (None, None, None, None);
        }
        let Some(node) = thing.downcast_mut::<Node>() else { return id };
        let next = self.machines.len() as i64 + 1;
        let machine = self.machines.entry(node.machine_id.clone());
        let (number, alias) = *machine.or_insert_with(|| (next, uuid::Uuid::now_v7()));
        // The hash and the row id are made from the machine id.
        (node.machine_id, node.hash) = (alias.to_string().into(), alias.as_u64_pair().1 >> 1);
        (node.hostname, node.domain_name, node.name) = (None, None, None);
        number
    }
}
