//! Finds the stream of each piece of work. Records have none, so it travels as their external
//! correlation id.

use std::cell::Cell;
use std::ffi::{c_int, c_void};

use foldhash::HashMap;

use super::Tool;
use super::abi::{self, buffer, callback, operation, read_sized};
use crate::session::lock;

/// Before this release the SDK's stream service aborts a program that uses one of the two streams below.
const SAFE_STREAM_SERVICE: u32 = 10_100;
const LEGACY_STREAM: u64 = 1;
const PER_THREAD_STREAM: u64 = 2;
const DESTROY: &str = "hipStreamDestroy";

#[derive(Default)]
pub struct Numbers {
    /// By a stream's address, and by its thread if each has its own.
    known: HashMap<(u64, u64), u64>,
    last: u64,
}

thread_local! {
    /// The stream of the HIP call that this thread is in. It needs no destructor, so it works at exit.
    static STREAM: Cell<u64> = const { Cell::new(0) };
}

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

impl Tool {
    /// The kind of callback that tells of streams, with its operations.
    pub(super) fn stream_service(&self) -> Option<(u32, Vec<u32>)> {
        if self.library.version >= SAFE_STREAM_SERVICE {
            return Some((callback::STREAM, vec![operation::SET_STREAM]));
        }
        self.argument_sdk.as_ref()?;
        let is_followed = |name: &str| {
            let is_of_memory = name.contains("hipM");
            name == DESTROY
                || name.contains("Launch")
                || (is_of_memory && (name.contains("Async") || name.contains("WithStream")))
        };
        let operations = self.operations(buffer::HIP_RUNTIME, is_followed);
        (!operations.is_empty()).then(|| {
            (callback::HIP_RUNTIME, operations.into_iter().map(i32::cast_unsigned).collect())
        })
    }

    /// `kept` lasts from a call's enter to its exit.
    ///
    /// # Safety
    /// The call is one that the SDK has just given, of the kind of [`Self::stream_service`].
    pub(super) unsafe fn follow_stream(&self, call: abi::Callback, kept: &mut u64) {
        if call.phase == callback::EXIT {
            return STREAM.set(*kept);
        }
        *kept = STREAM.get();
        // SAFETY: the caller's promise.
        let stream = unsafe {
            if call.kind == callback::STREAM {
                read_sized::<abi::Stream>(call.payload, size_of::<abi::Stream>())
                    .map(|data| data.stream_id)
            } else {
                self.argument_sdk
                    .as_ref()
                    .and_then(|sdk| sdk.stream(call))
                    .map(|address| self.stream_number(address, call))
            }
        };
        STREAM.set(stream.unwrap_or(*kept));
    }

    fn stream_number(&self, address: u64, call: abi::Callback) -> u64 {
        let (_, name) = self.names(buffer::HIP_RUNTIME, call.operation);
        // The calls of a program built with `-fgpu-default-stream=per-thread` have this ending.
        let is_per_thread =
            address == PER_THREAD_STREAM || (address == 0 && name.ends_with("_spt"));
        let key = if is_per_thread {
            (PER_THREAD_STREAM, call.thread_id)
        } else if address > LEGACY_STREAM {
            (address, 0)
        } else {
            return 0;
        };
        let Numbers { known, last } = &mut *lock(&self.streams);
        // The next stream that is made often gets the same address.
        if name == DESTROY {
            return known.remove(&key).unwrap_or(0);
        }
        *known.entry(key).or_insert_with(|| {
            *last += 1;
            *last
        })
    }
}
