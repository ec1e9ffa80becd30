//! The arguments of XLA's events, whose values are all text.

use std::str::FromStr;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::json::Raw;
use crate::stage::{Direction, Kernel, MemoryCopy, Operation, Place, RecordKind, Sizes};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Args<'a> {
    #[serde(borrow)]
    pub correlation_id: Option<Raw<'a>>,
    pub step_num: Option<IgnoredAny>,
    pub name: Option<String>,
    hlo_module: Option<String>,
    hlo_op: Option<String>,
    kernel_details: Option<Fields>,
    memcpy_details: Option<Fields>,
    memset_details: Option<Fields>,
    #[serde(alias = "mem_free_details", alias = "memory_residency_details")]
    memalloc_details: Option<IgnoredAny>,
}

/// Text such as `regs:16 grid:4,1,1 block:128,1,1`.
#[derive(Deserialize)]
struct Fields(String);

impl Fields {
    fn text(&self, key: &str) -> Option<&str> {
        self.0.split_whitespace().find_map(|field| field.strip_prefix(key)?.strip_prefix(':'))
    }

    fn number<T: FromStr>(&self, key: &str) -> Option<T> {
        self.text(key)?.parse().ok()
    }

    fn axes(&self, key: &str) -> Option<[u64; 3]> {
        let mut sizes = self.text(key)?.split(',').map(|size| size.parse().ok());
        Some([sizes.next()??, sizes.next()??, sizes.next()??])
    }

    fn kernel(&self, place: Place) -> Kernel<'static> {
        let sizes = self.axes("block").zip(self.axes("grid"));
        let shared = self.number::<u32>("static_shared").zip(self.number("dynamic_shared"));
        Kernel {
            place,
            sizes: sizes.map(|(workgroup, grid)| Sizes {
                workgroup,
                grid,
                is_in_work_items: false,
            }),
            lds: self
                .number("group_mem")
                .or(shared.map(|(fixed, more)| fixed.saturating_add(more))),
            scratch: self.number("private_mem"),
            counters: Vec::new(),
        }
    }

    fn copy(&self, name: &str, place: Place) -> MemoryCopy {
        // On ROCm, `size` can be 0 for unknown, and `dest` is no number of a GPU.
        let bytes = self.number("size").filter(|bytes| *bytes > 0);
        let destination = self.number("dest").filter(|_| name.contains("P2P"));
        MemoryCopy {
            peers: [None, destination],
            ..MemoryCopy::new(place, Direction::of(name), bytes)
        }
    }
}

impl Args<'_> {
    /// The XLA operator, after its module, since each module has its own `fusion.1`.
    pub fn operator(&self) -> Option<String> {
        let operator = self.hlo_op.as_ref()?;
        match &self.hlo_module {
            Some(module) => Some(format!("{module}/{operator}")),
            None => Some(operator.clone()),
        }
    }

    pub fn describe_work(&self) -> bool {
        self.kernel_details.is_some()
            || self.memcpy_details.is_some()
            || self.memset_details.is_some()
    }

    /// What an event on a stream is, unless it is no work.
    pub fn work(&self, name: &str, place: Place) -> Option<RecordKind<'static>> {
        if let Some(fields) = &self.kernel_details {
            return Some(RecordKind::Kernel(fields.kernel(place)));
        } else if let Some(fields) = &self.memcpy_details {
            return Some(RecordKind::Copy(fields.copy(name, place)));
        } else if let Some(fields) = &self.memset_details {
            return Some(RecordKind::copy(place, Direction::Set, fields.number("num_bytes")));
        } else if self.memalloc_details.is_some() {
            return None;
        }
        match Operation::of(name) {
            Operation::Barrier => None,
            Operation::Copy(direction) => Some(RecordKind::copy(place, direction, None)),
            Operation::Kernel if name.starts_with("Memcpy") => {
                Some(RecordKind::copy(place, Direction::of(name), None))
            }
            Operation::Kernel => Some(RecordKind::Kernel(Kernel { place, ..Kernel::default() })),
        }
    }
}
