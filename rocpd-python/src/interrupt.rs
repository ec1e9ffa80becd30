//! Long work that leaves the GIL free, and that Ctrl-C ends.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::to_python;

pub const BETWEEN_LOOKS_FOR_SIGNALS: Duration = Duration::from_millis(50);
/// How long interrupted work gets to remove its outputs. After that it ends in the background.
const WAIT_FOR_THE_END: Duration = Duration::from_secs(1);

/// Tells work that nobody waits for it any more.
#[derive(Clone, Default)]
pub struct Stop {
    is_requested: Arc<AtomicBool>,
    on_request: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

impl Stop {
    fn request(&self) {
        self.is_requested.store(true, Ordering::SeqCst);
        if let Some(interrupt) = self.on_request.get() {
            interrupt();
        }
    }

    /// For work that reports no progress: `interrupt` is called from another thread.
    pub fn on_request(&self, interrupt: impl Fn() + Send + Sync + 'static) {
        self.on_request.get_or_init(|| Box::new(interrupt));
    }

    /// Ends the work's thread if it is to stop. Unwinding removes its unfinished outputs, and unlike
    /// a panic it prints nothing.
    pub fn check(&self) {
        if self.is_requested.load(Ordering::SeqCst) {
            std::panic::resume_unwind(Box::new(()));
        }
    }

    /// The same, as a function that is told of progress.
    pub fn on_progress(&self) -> impl FnMut(u64, u64) + use<> {
        let stop = self.clone();
        move |_, _| stop.check()
    }
}

/// Runs `work` on a thread of its own, since Python sees signals only on its main one.
pub fn interruptible<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&Stop) -> rocpd_report::Result<T> + Send + 'static,
) -> PyResult<T> {
    let (stop, (sender, receiver)) = (Stop::default(), channel());
    let own = stop.clone();
    std::thread::Builder::new().spawn(move || drop(sender.send(work(&own))))?;
    py.detach(move || {
        loop {
            match receiver.recv_timeout(BETWEEN_LOOKS_FOR_SIGNALS) {
                Ok(result) => return result.map_err(to_python),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err(
                        "rocpd_rs has a fault: its thread panicked",
                    ));
                }
            }
            if let Err(signal) = Python::attach(|py| py.check_signals()) {
                stop.request();
                let _ = receiver.recv_timeout(WAIT_FOR_THE_END);
                return Err(signal);
            }
        }
    })
}
