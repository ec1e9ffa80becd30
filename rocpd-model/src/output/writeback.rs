//! Starts writing a growing file to the disk early, so that the final sync is short.

use std::ffi::c_int;
use std::fs::File;

use super::Syncing;

const STEP_BYTES: u64 = 1 << 20;

/// All this is only advice to the system: it cannot fail, and it makes nothing durable.
#[derive(Debug)]
pub(crate) struct Writeback {
    descriptor: Option<c_int>,
    /// The disk has been asked for what lies before this offset.
    asked_until: u64,
}

impl Writeback {
    /// For a file that has this `length` so far. It does nothing without a descriptor,
    /// or for a file that is never synced.
    pub fn new(descriptor: Option<c_int>, length: u64, syncing: Syncing) -> Self {
        let descriptor = descriptor.filter(|_| syncing != Syncing::Never);
        Self { descriptor, asked_until: length }
    }

    pub fn grown_to(&mut self, length: u64) {
        if let Some(descriptor) = self.descriptor
            && length >= self.asked_until + STEP_BYTES
        {
            start(descriptor, self.asked_until);
            self.asked_until = length;
        }
    }
}

#[cfg(unix)]
pub(super) fn descriptor_of(file: &File) -> Option<c_int> {
    Some(std::os::fd::AsRawFd::as_raw_fd(file))
}

#[cfg(not(unix))]
pub(super) fn descriptor_of(_file: &File) -> Option<c_int> {
    None
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "the standard library lacks this call")]
fn start(descriptor: c_int, offset: u64) {
    const TO_THE_END: i64 = 0;
    // SAFETY: the call takes no memory, and changes nothing that can be read.
    unsafe {
        libc::sync_file_range(
            descriptor,
            offset.cast_signed(),
            TO_THE_END,
            libc::SYNC_FILE_RANGE_WRITE,
        )
    };
}

#[cfg(not(target_os = "linux"))]
fn start(_descriptor: c_int, _offset: u64) {}
