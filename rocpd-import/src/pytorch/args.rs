//! The arguments of PyTorch's events that the importer needs.

use serde::Deserialize;

use crate::json::{Event, Raw, number};
use crate::stage::Sizes;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Args<'a> {
    #[serde(borrow)]
    pub correlation: Option<Raw<'a>>,
    pub device: Option<Raw<'a>>,
    pub stream: Option<Raw<'a>>,
    grid: Option<Raw<'a>>,
    block: Option<Raw<'a>>,
    bytes: Option<Raw<'a>>,
    size: Option<Raw<'a>>,
    #[serde(rename = "shared memory")]
    pub shared_memory: Option<Raw<'a>>,
    #[serde(rename = "fromDevice")]
    pub from_device: Option<Raw<'a>>,
    #[serde(rename = "toDevice")]
    pub to_device: Option<Raw<'a>>,
    #[serde(rename = "Bytes")]
    pub allocated: Option<Raw<'a>>,
    #[serde(rename = "Addr")]
    pub address: Option<Raw<'a>>,
    #[serde(rename = "Device Id")]
    pub allocated_on: Option<Raw<'a>>,
    pub name: Option<Raw<'a>>,
    /// These two are added by a tool that merges traces.
    pub rank: Option<Raw<'a>>,
    pub pid_raw: Option<Raw<'a>>,
}

impl<'a> Args<'a> {
    /// `None` if they cannot be read, as when a key stands twice.
    pub fn of(event: &Event<'a>) -> Option<Self> {
        event.args.map_or(Some(Self::default()), |args| serde_json::from_str(args.get()).ok())
    }

    pub fn sizes(&self) -> Option<Sizes> {
        let axes = |value: Option<Raw<'_>>| serde_json::from_str(value?.get()).ok();
        Some(Sizes {
            workgroup: axes(self.block)?,
            grid: axes(self.grid)?,
            is_in_work_items: false,
        })
    }

    pub fn bytes(&self) -> Option<u64> {
        number(self.bytes).or_else(|| number(self.size))
    }
}
