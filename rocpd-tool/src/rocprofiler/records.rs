//! Turns the records in the SDK's buffer into items.

use std::ffi::c_void;
use std::mem::offset_of;
use std::sync::atomic::Ordering;

use rocpd_capture::items::{
    Allocation, AnyItem, CounterValue, Dispatch, Item, Region, Span, Transfer,
};
use rocpd_model::records::{GraphLaunch, HipEvent};
use rocpd_model::{Kind, Text};

use super::abi::{self, buffer, category, read_sized};
use super::flusher::Flushing;
use super::sdk::slice;
use super::{Tool, tool};
use crate::session::{guarded, lock};

pub unsafe extern "C" fn on_buffer<const SLOT: usize>(
    _context: u64,
    _buffer: u64,
    headers: *const *const abi::Header,
    count: usize,
    _data: *mut c_void,
    lost_so_far: u64,
) {
    guarded(|| {
        let (tool, _flushing) = (tool(SLOT)?, Flushing::begin());
        let mut lost =
            lost_so_far.saturating_sub(tool.lost.fetch_max(lost_so_far, Ordering::Relaxed));
        // SAFETY: the SDK gives `count` headers, each with a payload of its category and kind.
        for header in
            unsafe { slice(headers, count) }.iter().filter_map(|header| unsafe { header.as_ref() })
        {
            // The dispatch that it announces has a record of its own.
            if (header.category, header.kind) == (category::COUNTERS, buffer::COUNTER_HEADER) {
                continue;
            }
            // SAFETY: as above.
            match unsafe { tool.item(header) } {
                Some(item) => tool.session.offer(item),
                None => lost += 1,
            }
        }
        tool.session.recorder.count_lost(lost).ok()
    });
}

/// The span of any record struct.
macro_rules! span {
    ($tool:ident, $record:ident, $parent:expr) => {
        Span {
            start: $record.start_timestamp.cast_signed(),
            end: $record.end_timestamp.cast_signed(),
            thread: Some($record.thread_id.cast_signed()),
            correlation: $tool.own($record.correlation_id.internal),
            parent: $tool.own($parent),
        }
    };
}

impl Tool {
    pub(super) fn names(&self, kind: u32, operation: i32) -> (Text, Text) {
        lock(&self.names)
            .entry((kind, operation))
            .or_insert_with(|| self.sdk.names(kind, operation))
            .clone()
    }

    /// `None` for a record that is too short, or whose layout is not known.
    ///
    /// # Safety
    /// The payload is of the header's category and kind.
    unsafe fn item(&self, header: &abi::Header) -> Option<Item> {
        let abi::Header { category, kind, payload } = *header;
        // SAFETY: the caller's promise.
        unsafe {
            Some(match (category, kind) {
                (category::TRACING, buffer::DISPATCH) => {
                    let needed = offset_of!(abi::Dispatch, dispatch_info.reserved_padding);
                    self.dispatch(&read_sized(payload, needed)?).into()
                }
                (category::TRACING, buffer::COPY) => self
                    .transfer(&read_sized(payload, offset_of!(abi::MemoryCopy, dst_address))?)
                    .into(),
                (category::TRACING, buffer::ALLOCATION) => {
                    self.allocation(&read_sized(payload, size_of::<abi::Allocation>())?).into()
                }
                (category::TRACING, buffer::SCRATCH) => self
                    .scratch(&read_sized(payload, offset_of!(abi::Scratch, allocation_size))?)
                    .into(),
                (category::TRACING, _) if Some(kind) == self.graph_kind => {
                    self.graph_launch(&read_sized(payload, size_of::<abi::GraphLaunch>())?).into()
                }
                (category::TRACING, _) if Some(kind) == self.event_kind => {
                    self.hip_event(kind, &read_sized(payload, size_of::<abi::HipEvent>())?).into()
                }
                // Only calls are asked for besides, and every API's record begins alike.
                (category::TRACING, _) => {
                    self.region(kind, &read_sized(payload, size_of::<abi::Call>())?).into()
                }
                (category::COUNTERS, buffer::COUNTER_VALUE) => {
                    let value = payload.cast::<abi::CounterValue>().as_ref()?;
                    let counter = self.counter_sdk.as_ref()?.counter_of(value.id)?;
                    CounterValue {
                        dispatch: self.own(value.dispatch_id),
                        counter,
                        value: value.counter_value,
                    }
                    .into()
                }
                _ => return None,
            })
        }
    }

    fn region(&self, kind: u32, call: &abi::Call) -> Region {
        let (span, (category, name)) =
            (span!(self, call, call.correlation_id.ancestor), self.names(kind, call.operation));
        Region { span, category, name, ..Region::default() }
    }

    fn dispatch(&self, record: &abi::Dispatch) -> Dispatch {
        let (launch, axes) = (&record.dispatch_info, |abi::Dim3 { x, y, z }| [x, y, z]);
        Dispatch {
            span: span!(self, record, 0),
            id: self.own(launch.dispatch_id),
            kernel: self.own(launch.kernel_id),
            device: self.device(launch.agent_id),
            queue: launch.queue_id,
            stream: record.correlation_id.external,
            workgroup: axes(launch.workgroup_size),
            grid: axes(launch.grid_size).map(u64::from),
            scratch: Some(launch.private_segment_size),
            lds: Some(launch.group_segment_size),
            details: None,
            label: None,
        }
    }

    /// With the agent, if the SDK knew it.
    fn on_queue(&self, item: AnyItem, agent: u64, queue: u64) -> AnyItem {
        let item = item.with("queue", queue.cast_signed());
        match self.agents.iter().find(|(handle, _)| *handle == agent) {
            Some((_, device)) => item.with("agent", device.id.cast_signed()),
            None => item,
        }
    }

    fn graph_launch(&self, record: &abi::GraphLaunch) -> AnyItem {
        let launch = AnyItem::new(
            GraphLaunch::DESCRIPTION,
            span!(self, record, record.correlation_id.ancestor),
        )
        .with("graph_exec_id", record.graph_exec_id.cast_signed())
        .with("kernel_dispatch_count", record.kernel_dispatch_count.cast_signed());
        self.on_queue(launch, record.agent_id, record.queue_id)
    }

    fn hip_event(&self, kind: u32, record: &abi::HipEvent) -> AnyItem {
        let event = AnyItem::new(HipEvent::DESCRIPTION, span!(self, record, 0))
            .with("name", self.names(kind, record.operation).1)
            .with("stream", record.correlation_id.external.cast_signed())
            .with("hip_event_handle", record.hip_event_handle.cast_signed())
            .with("source_queue_id", record.source_queue_id.cast_signed());
        self.on_queue(event, record.agent_id, record.queue_id)
    }

    fn transfer(&self, record: &abi::MemoryCopy) -> Transfer {
        Transfer {
            span: span!(self, record, 0),
            name: self.names(buffer::COPY, record.operation).1,
            source: self.device(record.src_agent_id),
            destination: self.device(record.dst_agent_id),
            source_address: record.src_address,
            destination_address: record.dst_address,
            bytes: record.bytes,
            stream: record.correlation_id.external,
            ..Transfer::default()
        }
    }

    fn allocation(&self, record: &abi::Allocation) -> Allocation {
        let agent = self.agents.iter().find(|(handle, _)| *handle == record.agent_id);
        Allocation {
            span: span!(self, record, record.correlation_id.ancestor),
            operation: self.names(buffer::ALLOCATION, record.operation).1,
            device: agent.map(|(_, device)| device.id),
            address: record.address,
            bytes: record.allocation_size,
            stream: record.correlation_id.external,
            ..Allocation::default()
        }
    }

    fn scratch(&self, record: &abi::Scratch) -> Allocation {
        Allocation {
            span: span!(self, record, record.correlation_id.ancestor),
            operation: self.names(buffer::SCRATCH, record.operation).1,
            device: Some(self.device(record.agent_id)),
            bytes: record.allocation_size,
            queue: Some(record.queue_id),
            stream: record.correlation_id.external,
            flags: Some(record.flags),
            details: None,
            address: 0,
        }
    }
}
