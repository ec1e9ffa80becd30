//! Turns the SDK's callbacks and buffers into items. They come on several threads at once.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::mem::offset_of;
use std::sync::atomic::Ordering;

use rocpd_capture::items::{
    Allocation, CodeObject, CounterValue, Dispatch, Item, Region, Span, Symbol, Transfer,
};
use rocpd_model::Text;
use rocpd_model::records::CodeObjectStorageType;

use super::abi::{self, buffer, callback, category, info, operation, read_sized};
use super::sdk::slice;
use super::{Tool, tool};
use crate::session::{copy_text, guarded, lock};

pub const MARKS_WITH_TEXT: [u32; 3] =
    [operation::MARK, operation::THREAD_RANGE, operation::PROCESS_RANGE];

thread_local! {
    /// The stream of the HIP call that this thread is in. It needs no destructor, so it works at exit.
    static STREAM: Cell<u64> = const { Cell::new(0) };
}

/// Records have no stream, so it travels as their external correlation id.
pub unsafe extern "C" fn on_request(
    _: u64,
    _: u64,
    _: u32,
    _: i32,
    _: u64,
    answer: *mut u64,
    _: *mut c_void,
) -> c_int {
    // SAFETY: the SDK gives a place for the answer.
    unsafe { answer.write(STREAM.get()) };
    0
}

pub unsafe extern "C" fn on_callback(call: abi::Callback, kept: *mut u64, _: *mut c_void) {
    // SAFETY: the payload is of the call's kind, and `kept` lasts from its enter to its exit.
    guarded(|| unsafe {
        let tool = tool()?;
        match (call.kind, call.operation.cast_unsigned(), call.phase) {
            (callback::CODE_OBJECT, operation::LOAD, callback::ENTER) => {
                tool.session.offer(code_object(
                    tool,
                    &read_sized(call.payload, size_of::<abi::CodeObject>())?,
                ));
            }
            (callback::CODE_OBJECT, operation::REGISTER_SYMBOL, callback::ENTER) => {
                tool.session.offer(symbol(&read_sized(
                    call.payload,
                    offset_of!(abi::Symbol, kernel_object),
                )?));
            }
            (callback::STREAM, operation::SET_STREAM, callback::ENTER) => {
                let stream: abi::Stream = read_sized(call.payload, size_of::<abi::Stream>())?;
                *kept.as_mut()? = STREAM.replace(stream.stream_id);
            }
            (callback::STREAM, operation::SET_STREAM, callback::EXIT) => {
                STREAM.set(*kept.as_ref()?)
            }
            (callback::MARKER_RANGE, mark, callback::ENTER) if MARKS_WITH_TEXT.contains(&mark) => {
                let marker: abi::Marker =
                    read_sized(call.payload, offset_of!(abi::Marker, args) + 8)?;
                lock(&tool.markers)
                    .insert(call.correlation_id.internal, copy_text(marker.args[0])?);
            }
            _ => {}
        }
        Some(())
    });
}

/// # Safety
/// The struct's string is still there.
unsafe fn code_object(tool: &Tool, loaded: &abi::CodeObject) -> CodeObject {
    CodeObject {
        id: loaded.code_object_id,
        device: Some(tool.device(loaded.agent_id)),
        // SAFETY: the caller's promise.
        uri: unsafe { copy_text(loaded.uri) },
        load_base: Some(loaded.load_base),
        load_size: Some(loaded.load_size),
        load_delta: Some(loaded.load_delta),
        storage: match loaded.storage_type {
            info::FILE => Some(CodeObjectStorageType::File),
            info::MEMORY => Some(CodeObjectStorageType::Memory),
            _ => None,
        },
    }
}

/// # Safety
/// The struct's string is still there.
unsafe fn symbol(symbol: &abi::Symbol) -> Symbol {
    // SAFETY: the caller's promise.
    let mangled = unsafe { copy_text(symbol.kernel_name) }.unwrap_or_default();
    // The symbol is that of the kernel's descriptor.
    let function = mangled.strip_suffix(".kd").unwrap_or(&mangled);
    // A plain name such as `f` would be read as a type.
    let parsed = Some(function)
        .filter(|name| name.starts_with("_Z"))
        .and_then(|name| cpp_demangle::Symbol::new(name).ok());
    Symbol {
        id: symbol.kernel_id,
        code_object: Some(symbol.code_object_id),
        name: parsed
            .and_then(|parsed| parsed.demangle().ok())
            .map_or_else(|| function.into(), Text::from),
        kernel_object: Some(symbol.kernel_object),
        kernarg_size: Some(symbol.kernarg_segment_size),
        kernarg_alignment: Some(symbol.kernarg_segment_alignment),
        lds: Some(symbol.group_segment_size),
        scratch: Some(symbol.private_segment_size),
        sgprs: Some(symbol.sgpr_count),
        vgprs: Some(symbol.arch_vgpr_count),
        accum_vgprs: Some(symbol.accum_vgpr_count),
        mangled_name: Some(mangled),
    }
}

pub unsafe extern "C" fn on_buffer(
    _context: u64,
    _buffer: u64,
    headers: *const *const abi::Header,
    count: usize,
    _data: *mut c_void,
    lost_so_far: u64,
) {
    guarded(|| {
        let tool = tool()?;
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
    ($record:ident, $parent:expr) => {
        Span {
            start: $record.start_timestamp.cast_signed(),
            end: $record.end_timestamp.cast_signed(),
            thread: Some($record.thread_id.cast_signed()),
            correlation: $record.correlation_id.internal,
            parent: $parent,
        }
    };
}

impl Tool {
    fn names(&self, kind: u32, operation: i32) -> (Text, Text) {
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
                // Only calls are asked for besides, and every API's record begins alike.
                (category::TRACING, _) => {
                    self.region(kind, &read_sized(payload, size_of::<abi::Call>())?).into()
                }
                (category::COUNTERS, buffer::COUNTER_VALUE) => {
                    let value = payload.cast::<abi::CounterValue>().as_ref()?;
                    let counter = self.counter_sdk.as_ref()?.counter_of(value.id)?;
                    CounterValue {
                        dispatch: value.dispatch_id,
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
            (span!(call, call.correlation_id.ancestor), self.names(kind, call.operation));
        match (kind == buffer::MARKER_RANGE)
            .then(|| lock(&self.markers).remove(&span.correlation))
            .flatten()
        {
            Some(text) => Region::marker(span, category, text),
            None => Region { span, category, name, ..Region::default() },
        }
    }

    fn dispatch(&self, record: &abi::Dispatch) -> Dispatch {
        let (launch, axes) = (&record.dispatch_info, |abi::Dim3 { x, y, z }| [x, y, z]);
        Dispatch {
            span: span!(record, 0),
            id: launch.dispatch_id,
            kernel: launch.kernel_id,
            device: self.device(launch.agent_id),
            queue: launch.queue_id,
            stream: record.correlation_id.external,
            workgroup: axes(launch.workgroup_size),
            grid: axes(launch.grid_size).map(u64::from),
            scratch: Some(launch.private_segment_size),
            lds: Some(launch.group_segment_size),
            details: None,
        }
    }

    fn transfer(&self, record: &abi::MemoryCopy) -> Transfer {
        Transfer {
            span: span!(record, 0),
            name: self.names(buffer::COPY, record.operation).1,
            source: self.device(record.src_agent_id),
            destination: self.device(record.dst_agent_id),
            source_address: record.src_address,
            destination_address: record.dst_address,
            bytes: record.bytes,
            queue: None,
            stream: record.correlation_id.external,
        }
    }

    fn allocation(&self, record: &abi::Allocation) -> Allocation {
        let agent = self.agents.iter().find(|(handle, _)| *handle == record.agent_id);
        Allocation {
            span: span!(record, record.correlation_id.ancestor),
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
            span: span!(record, record.correlation_id.ancestor),
            operation: self.names(buffer::SCRATCH, record.operation).1,
            device: Some(self.device(record.agent_id)),
            bytes: record.allocation_size,
            queue: Some(record.queue_id),
            stream: record.correlation_id.external,
            flags: Some(record.flags),
            address: 0,
        }
    }
}
