//! What the layer records, in a form that is small and can be written as it is.

use rocpd_capture::items::{Device, Dispatch, Item, Region, Span, Symbol, Transfer};
use rocpd_model::Text;
use rocpd_model::records::AgentType;
use serde::{Deserialize, Serialize};

const HOST: u64 = 0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Call {
    pub start: i64,
    pub end: i64,
    pub thread: i64,
    pub correlation: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Place {
    pub device: u64,
    pub queue: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Direction {
    ToHost,
    ToDevice,
    WithinDevice,
    Fill,
    Map,
    Unmap,
    Migrate,
    Unknown,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Entry {
    Host,
    Device {
        id: u64,
        name: Option<Text>,
        vendor: Option<Text>,
        vendor_id: Option<u32>,
        units: Option<u32>,
    },
    Symbol(u64, Text),
    Call(Call, Text),
    Kernel {
        call: Call,
        place: Place,
        kernel: u64,
        grid: [u64; 3],
        workgroup: [u64; 3],
    },
    Transfer {
        call: Call,
        place: Place,
        direction: Direction,
        bytes: u64,
    },
}

impl Entry {
    pub fn work(&mut self) -> Option<(&mut Call, Place)> {
        match self {
            Self::Kernel { call, place, .. } | Self::Transfer { call, place, .. } => {
                Some((call, *place))
            }
            _ => None,
        }
    }

    /// What tells a record from all others of its process: whether it is a call, and its correlation.
    pub fn key(&self) -> Option<(bool, u64)> {
        match self {
            Self::Call(call, _) => Some((true, call.correlation)),
            Self::Kernel { call, .. } | Self::Transfer { call, .. } => {
                Some((false, call.correlation))
            }
            _ => None,
        }
    }
}

impl From<Entry> for Item {
    #[inline]
    fn from(entry: Entry) -> Self {
        let span = |Call { start, end, thread, correlation }| Span {
            start,
            end,
            thread: Some(thread),
            correlation,
            parent: 0,
        };
        match entry {
            Entry::Host => Device {
                id: HOST,
                r#type: Some(AgentType::Cpu),
                type_index: Some(0),
                name: Some("host".into()),
                ..Device::default()
            }
            .into(),
            // Whatever runs kernels counts as a GPU, even if it is a CPU.
            Entry::Device { id, name, vendor, vendor_id, units } => Device {
                id,
                r#type: Some(AgentType::Gpu),
                type_index: Some(id.cast_signed() - 1),
                product: name.clone(),
                name,
                vendor,
                details: Some(
                    serde_json::json!({ "vendor_id": vendor_id, "cu_count": units })
                        .to_string()
                        .into(),
                ),
                ..Device::default()
            }
            .into(),
            Entry::Symbol(id, name) => Symbol { id, name, ..Symbol::default() }.into(),
            Entry::Call(call, name) => Region {
                span: span(call),
                category: Text::new_static("OPENCL_API"),
                name,
                ..Region::default()
            }
            .into(),
            Entry::Kernel { call, place: Place { device, queue }, kernel, grid, workgroup } => {
                let (id, workgroup) = (call.correlation, workgroup.map(|size| size as u32));
                Dispatch {
                    span: span(call),
                    id,
                    kernel,
                    device,
                    queue,
                    stream: queue,
                    workgroup,
                    grid,
                    ..Dispatch::default()
                }
                .into()
            }
            Entry::Transfer { call, place: Place { device, queue }, direction, bytes } => {
                let (name, source, destination) = match direction {
                    Direction::ToHost => ("MEMORY_COPY_DEVICE_TO_HOST", device, HOST),
                    Direction::ToDevice => ("MEMORY_COPY_HOST_TO_DEVICE", HOST, device),
                    Direction::WithinDevice => ("MEMORY_COPY_DEVICE_TO_DEVICE", device, device),
                    Direction::Fill => ("MEMORY_SET", device, device),
                    Direction::Map => ("MEMORY_MAP", device, HOST),
                    Direction::Unmap => ("MEMORY_UNMAP", HOST, device),
                    Direction::Migrate => ("MEMORY_MIGRATE", device, device),
                    Direction::Unknown => ("MEMORY_COPY_NONE", device, device),
                };
                let (span, name) = (span(call), Text::new_static(name));
                Transfer {
                    span,
                    name,
                    source,
                    destination,
                    bytes,
                    queue: Some(queue),
                    stream: queue,
                    ..Transfer::default()
                }
                .into()
            }
        }
    }
}
