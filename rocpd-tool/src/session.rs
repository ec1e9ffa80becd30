//! What both sources need to live inside someone else's program.

use std::ffi::{CStr, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::{Duration, Instant};

use rocpd_capture::items::Item;
use rocpd_capture::{Recorder, Settings};
use rocpd_model::Text;

use crate::notes::Note;

pub(crate) struct Session {
    pub settings: Settings,
    pub recorder: Recorder,
    began: Instant,
}

impl Session {
    /// Starts recording, or says why not.
    pub fn start() -> Option<Self> {
        let start = |settings: Settings| {
            let report =
                |error: &rocpd_model::Error| warn(format!("{error}; nothing more is recorded"));
            let recorder = settings.recorder().on_failure(report).start_in(&settings.output)?;
            Ok(Self { settings, recorder, began: Instant::now() })
        };
        let session = Settings::from_environment().and_then(start);
        session.inspect_err(|error| warn(format!("{error}; nothing is recorded"))).ok()
    }

    /// Whether the delay is over, and the duration is not.
    #[inline]
    pub fn is_in_window(&self) -> bool {
        let Settings { delay, duration, .. } = self.settings;
        if delay.is_zero() && duration.is_none() {
            return true;
        }
        self.began
            .elapsed()
            .checked_sub(delay)
            .is_some_and(|since| duration.is_none_or(|length| since < length))
    }

    pub fn is_past_window(&self) -> bool {
        let Settings { delay, duration, .. } = self.settings;
        duration.is_some_and(|length| self.began.elapsed() >= delay.saturating_add(length))
    }

    /// How long it is until the window opens or closes.
    pub fn until_window_changes(&self) -> Duration {
        let (Settings { delay, duration, .. }, elapsed) = (&self.settings, self.began.elapsed());
        let edges = [Some(*delay), duration.map(|length| length.saturating_add(*delay))];
        edges
            .into_iter()
            .flatten()
            .find_map(|edge| edge.checked_sub(elapsed))
            .unwrap_or(Duration::MAX)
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
    let line = format!("rocpd-rs: {message}\n");
    // SAFETY: the text has that length. Rust's own handle has a lock, which a fork could leave held.
    unsafe { libc::write(libc::STDERR_FILENO, line.as_ptr().cast(), line.len()) };
    Note::Warning(message.to_string()).leave();
}

/// A panic must not unwind into C, and must not end the program either.
#[inline]
pub(crate) fn guarded<T>(work: impl FnOnce() -> Option<T>) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok().flatten()
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For the end of a program, which may have come from a signal handler on a thread that holds the lock.
pub(crate) fn lock_soon<T>(mutex: &Mutex<T>) -> Option<MutexGuard<'_, T>> {
    let began = Instant::now();
    while began.elapsed() < Duration::from_secs(5) {
        match mutex.try_lock() {
            Ok(guard) => return Some(guard),
            Err(TryLockError::Poisoned(guard)) => return Some(guard.into_inner()),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_micros(100)),
        }
    }
    None
}

pub(crate) fn nanoseconds(clock: rustix::time::ClockId) -> i64 {
    let time = rustix::time::clock_gettime(clock);
    time.tv_sec * 1_000_000_000 + time.tv_nsec
}

/// # Safety
/// `text` is null or a C string.
pub(crate) unsafe fn copy_text(text: *const c_char) -> Option<Text> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into())
}
