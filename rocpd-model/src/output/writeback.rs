//! Has the disk begin on a growing file, so that syncing it has little left to wait for.

use std::ffi::c_int;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::thread::{Builder, JoinHandle};

use super::Syncing;

const STEP_BYTES: u64 = 1 << 20;
const FLUSH_BYTES: u64 = 2 << 20;

/// All this is only advice to the system: it cannot fail, and it makes nothing durable.
#[derive(Debug)]
pub(crate) struct Writeback {
    descriptor: Option<c_int>,
    /// The disk has been asked for what lies before this offset.
    asked_until: u64,
    folder: PathBuf,
    /// The last flush of the disk's own cache, and the file's length when it began.
    flush: Option<JoinHandle<()>>,
    flushed_until: u64,
}

impl Writeback {
    /// For the file at `path`, which has this `length` so far. It does nothing without a descriptor,
    /// or for a file that is never synced.
    pub fn new(descriptor: Option<c_int>, path: &Path, length: u64, syncing: Syncing) -> Self {
        let descriptor = descriptor.filter(|_| syncing != Syncing::Never);
        let folder = path.parent().unwrap_or(path).to_owned();
        Self { descriptor, asked_until: length, folder, flush: None, flushed_until: length }
    }

    pub fn grown_to(&mut self, length: u64) {
        if let Some(descriptor) = self.descriptor
            && length >= self.asked_until + STEP_BYTES
        {
            start(descriptor, self.asked_until);
            self.asked_until = length;
            let is_idle = self.flush.as_ref().is_none_or(JoinHandle::is_finished);
            if is_idle && length >= self.flushed_until + FLUSH_BYTES {
                self.begin_flush();
            }
        }
    }

    /// A disk with a cache, as most virtual ones are, does its slow work only when something is
    /// synced. That is the folder, since a sync of the file could use up the report of a failed
    /// write, which the system gives only once.
    fn begin_flush(&mut self) {
        let folder = self.folder.clone();
        let sync = move || drop(File::open(folder).and_then(|folder| folder.sync_data()));
        self.flush = Builder::new().name("rocpd-flush".to_owned()).spawn(sync).ok();
        self.flushed_until = self.asked_until;
    }
}

impl Drop for Writeback {
    fn drop(&mut self) {
        if let Some(flush) = self.flush.take() {
            let _ = flush.join();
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

#[cfg(all(test, unix))]
mod tests {
    use std::io::Write;

    use super::*;
    use crate::output::Output;

    #[test]
    fn only_a_large_output_that_will_be_kept_is_flushed_early() {
        let folder = tempfile::tempdir().unwrap();
        let kept = Output::new(&folder.path().join("a"), false).unwrap();
        for (output, is_flushed) in [(kept, true), (Output::scratch().unwrap(), false)] {
            let (mut file, half) = (output.open().unwrap(), vec![0; FLUSH_BYTES as usize / 2]);
            file.write_all(&half).unwrap();
            assert!(file.writeback.flush.is_none());
            file.write_all(&half).unwrap();
            assert_eq!(file.writeback.flush.is_some(), is_flushed);
        }
    }
}
