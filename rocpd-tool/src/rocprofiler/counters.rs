//! Chooses the counters for each dispatch.

use std::ffi::c_void;

use rocpd_capture::items::Counter;
use rocpd_model::records::AgentType;

use super::sdk::check;
use super::{Tool, abi, tool};
use crate::session::{guarded, lock, warn};

impl Tool {
    /// Asks the SDK to collect those of the chosen counters that an agent has.
    fn counter_set(&self, agent: u64) -> Option<u64> {
        let (sdk, wanted) = (self.counter_sdk.as_ref()?, &self.session.settings.counters);
        let (_, device) = self
            .agents
            .iter()
            .find(|(own, device)| *own == agent && device.r#type == Some(AgentType::Gpu))?;
        let mut counters = sdk.counters_of(agent).map_err(warn).ok()?;
        counters.retain(|counter| wanted.iter().any(|name| *name == counter.name));
        for name in
            wanted.iter().filter(|name| counters.iter().all(|counter| counter.name != **name))
        {
            warn(format!("agent {} has no counter {name}", device.id));
        }
        let ids: Vec<u64> = counters.iter().map(|counter| counter.id).collect();
        counters
            .into_iter()
            .for_each(|counter| self.session.offer(Counter { device: Some(device.id), ..counter }));
        let mut set = 0;
        // SAFETY: the SDK copies the list, and fills in the handle.
        let create = |_| unsafe {
            (sdk.create_counter_config)(agent, ids.as_ptr(), ids.len(), &raw mut set)
        };
        let status = ids.first().map(create)?;
        check("these counters together", status).map_err(warn).ok().map(|()| set)
    }
}

pub unsafe extern "C" fn on_counting<const SLOT: usize>(
    request: abi::CountingRequest,
    set: *mut u64,
    _: *mut u64,
    _: *mut c_void,
) {
    let agent = request.dispatch_info.agent_id;
    let choose = || {
        tool(SLOT).and_then(|tool| {
            *lock(&tool.counter_sets).entry(agent).or_insert_with(|| tool.counter_set(agent))
        })
    };
    if let Some(chosen) = guarded(choose) {
        // SAFETY: the SDK gives a place for the answer.
        unsafe { set.write(chosen) };
    }
}
