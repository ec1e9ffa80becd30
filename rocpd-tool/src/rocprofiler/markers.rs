//! Makes regions of ROCTx's marks and ranges.
//!
//! They are followed during a pause too. The SDK keeps no push that nobody hears, and would take
//! its pop for the end of the range around it.

use std::ffi::c_char;
use std::mem::offset_of;
use std::sync::atomic::Ordering;

use rocpd_capture::items::{Region, Span};
use rustix::time::ClockId;

use super::Tool;
use super::abi::{self, buffer, callback, operation, read_sized};
use crate::session::{copy_text, lock, nanoseconds};

/// Each kind of callback, with its operations. The SDK's service for whole ranges keeps them on the
/// thread's stack, and prints errors for those that overlap, so these are paired here.
pub const SERVICES: [(u32, [u32; 2]); 2] = [
    (callback::MARKER_RANGE, [operation::MARK, operation::THREAD_RANGE]),
    (callback::MARKER_CORE, [operation::START_RANGE, operation::STOP_RANGE]),
];

#[derive(PartialEq, Eq, Hash)]
pub enum RangeId {
    /// The correlation of a push or a mark.
    Pushed(u64),
    /// What `roctxRangeStart` returned.
    Started(u64),
}

/// The SDK's clock.
fn now() -> i64 {
    nanoseconds(ClockId::Boottime)
}

impl Tool {
    /// # Safety
    /// The SDK has just given this call, of one of the [`SERVICES`].
    pub(super) unsafe fn follow_marker(&self, call: abi::Callback) -> Option<()> {
        // SAFETY: the caller's promise.
        let marker: abi::Marker =
            unsafe { read_sized(call.payload, offset_of!(abi::Marker, retval))? };
        let pushed = RangeId::Pushed(call.correlation_id.internal);
        // SAFETY: the first argument of a call that opens a range is its text.
        let open = |id| unsafe { self.open_range(id, call, marker.args[0]) };
        match (call.kind, call.operation.cast_unsigned(), call.phase) {
            (callback::MARKER_RANGE, _, callback::ENTER) => open(pushed),
            (callback::MARKER_RANGE, _, callback::EXIT) => self.close_range(pushed),
            (callback::MARKER_CORE, operation::START_RANGE, callback::EXIT) => {
                open(RangeId::Started(marker.retval))
            }
            (callback::MARKER_CORE, operation::STOP_RANGE, callback::ENTER) => {
                self.close_range(RangeId::Started(marker.args[0] as u64))
            }
            _ => {}
        }
        Some(())
    }

    /// # Safety
    /// `text` is null or a C string.
    unsafe fn open_range(&self, id: RangeId, call: abi::Callback, text: *const c_char) {
        if !self.is_on.load(Ordering::Relaxed) {
            return;
        }
        let span = Span {
            start: now(),
            end: 0,
            thread: Some(call.thread_id.cast_signed()),
            correlation: self.own(call.correlation_id.internal),
            parent: self.own(call.correlation_id.ancestor),
        };
        let category = self.names(buffer::MARKER_RANGE, 0).0;
        // SAFETY: the caller's promise.
        let text = unsafe { copy_text(text) }.unwrap_or_else(|| "(no text)".into());
        lock(&self.ranges).insert(id, Region::marker(span, category, text));
    }

    fn close_range(&self, id: RangeId) {
        let Some(mut range) = lock(&self.ranges).remove(&id) else { return };
        range.span.end = now();
        self.session.offer(range);
    }

    /// Those that the program has not closed end now.
    pub(super) fn close_open_ranges(&self) {
        let mut open: Vec<Region> = lock(&self.ranges).drain().map(|(_, range)| range).collect();
        open.sort_by_key(|range| range.span.start);
        let end = now();
        for mut range in open {
            range.span.end = end;
            self.session.offer(range);
        }
    }
}
