//! What both sources need to live inside someone else's program.

use std::ffi::{CStr, c_char};
use std::fmt::Display;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rocpd_capture::items::Item;
use rocpd_capture::{Recorder, Settings};
use rocpd_model::Text;

pub(crate) struct Session {
    pub settings: Settings,
    pub recorder: Recorder,
}

impl Session {
    /// Starts recording, or says why not.
    pub fn start() -> Option<Self> {
        let start = |settings: Settings| {
            let report =
                |error: &rocpd_model::Error| warn(format!("{error}; nothing more is recorded"));
            let recorder = settings.recorder().on_failure(report).start_in(&settings.output)?;
            Ok(Self { settings, recorder })
        };
        let session = Settings::from_environment().and_then(start);
        session.inspect_err(|error| warn(format!("{error}; nothing is recorded"))).ok()
    }

    #[inline]
    pub fn offer(&self, item: impl Into<Item>) {
        // It fails only while the program exits, or in a forked child.
        let _ = self.recorder.offer(item);
    }

    pub fn finish(&self) {
        if let Ok(recorded) = self.recorder.finish()
            && recorded.dropped > 0
            && recorded.failure.is_none()
        {
            warn(format!(
                "{}: {} records were dropped",
                self.recorder.path().display(),
                recorded.dropped
            ));
        }
    }
}

/// There is no caller to return an error to, so it goes to the program's standard error.
pub(crate) fn warn(message: impl Display) {
    let _ = std::io::stderr().write_all(format!("rocpd-rs: {message}\n").as_bytes());
}

/// A panic must not unwind into C, and must not end the program either.
#[inline]
pub(crate) fn guarded<T>(work: impl FnOnce() -> Option<T>) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok().flatten()
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// # Safety
/// `text` is null or a C string.
pub(crate) unsafe fn copy_text(text: *const c_char) -> Option<Text> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into())
}
