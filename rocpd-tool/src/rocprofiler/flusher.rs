//! Flushes the SDK's buffer on a timer, which the SDK lacks, and never across a `fork`: the child
//! would have the SDK's locks without the thread that lets them go.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};

use rocpd_capture::spawn_without_signals;

use super::abi::status;
use super::sdk::check;
use super::{TOOLS, Tool};
use crate::session::{guarded, lock, warn};

const FLUSH_INTERVAL: Duration = Duration::from_millis(250);
/// A flush can itself be waiting for the thread that forks.
const MAX_WAIT: Duration = Duration::from_secs(2);

static FORKS: AtomicUsize = AtomicUsize::new(0);
static FLUSHES: AtomicUsize = AtomicUsize::new(0);

/// A fork waits for as long as there is one of these.
pub struct Flushing(());

impl Flushing {
    pub fn begin() -> Self {
        FLUSHES.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Flushing {
    fn drop(&mut self) {
        FLUSHES.fetch_sub(1, SeqCst);
    }
}

extern "C" fn before_fork() {
    FORKS.fetch_add(1, SeqCst);
    let began = Instant::now();
    while FLUSHES.load(SeqCst) > 0 && began.elapsed() < MAX_WAIT {
        std::thread::sleep(Duration::from_micros(200));
    }
}

extern "C" fn in_parent() {
    FORKS.fetch_sub(1, SeqCst);
}

extern "C" fn in_child() {
    FORKS.store(0, SeqCst);
    FLUSHES.store(0, SeqCst);
    for tool in TOOLS.iter().filter_map(OnceLock::get) {
        tool.stop_in_child();
    }
}

pub fn start(tool: &'static Tool) {
    static WATCH: Once = Once::new();
    // SAFETY: the handlers wait for no lock of a thread that a fork leaves behind.
    WATCH.call_once(|| {
        _ = unsafe { libc::pthread_atfork(Some(before_fork), Some(in_parent), Some(in_child)) }
    });
    if let Err(cause) =
        spawn_without_signals("rocpd-flusher", || guarded(|| tool.flush_regularly()))
    {
        warn(format!("no thread can be started ({cause}); a kill may cost more records"));
    }
}

impl Tool {
    pub(super) fn flush(&self, buffer: u64) -> Result<(), String> {
        // SAFETY: it is this tool's buffer.
        match unsafe { (self.sdk.flush_buffer)(buffer) } {
            // It is being flushed already.
            code if code.cast_unsigned() == status::BUSY => Ok(()),
            code => check("to flush", code),
        }
    }

    fn flush_regularly(&self) -> Option<()> {
        let (mut pause, mut has_failed) = (FLUSH_INTERVAL, false);
        loop {
            std::thread::sleep(pause.min(self.session.until_window_changes()));
            let _flushing = Flushing::begin();
            if FORKS.load(SeqCst) > 0 {
                pause = Duration::from_micros(500);
                continue;
            }
            pause = FLUSH_INTERVAL;
            // The lock is held throughout, so that `finalize` never returns during a flush.
            let running = lock(&self.running);
            let buffer = running.as_ref()?.buffer;
            if let Err(failure) = self.switch(None).and(self.flush(buffer))
                && !std::mem::replace(&mut has_failed, true)
            {
                warn(format!("{failure}; records may be late or missing"));
            }
        }
    }
}
