//! Ends a forked child that is stuck in the SDK's exit handler. That waits for the kernels which
//! were running at the fork, and for locks that were held then. Only the parent sees either end.

use std::ffi::{c_int, c_void};
use std::time::Duration;

use rocpd_capture::spawn_without_signals;

use super::Tool;
use super::sdk::FinalizingSdk;
use crate::session::{guarded, warn};

const MAX_WAIT: Duration = Duration::from_secs(2);

unsafe extern "C" {
    /// Like `atexit`, but its handler is told the exit status.
    fn on_exit(handler: unsafe extern "C" fn(c_int, *mut c_void), data: *mut c_void) -> c_int;
}

/// The SDK has just registered its own handler, so this one runs right before it.
pub fn watch(tool: &'static Tool) {
    // SAFETY: the tool lives for ever, and is only read.
    unsafe { on_exit(before_sdk_exits, std::ptr::from_ref(tool).cast_mut().cast()) };
}

unsafe extern "C" fn before_sdk_exits(status: c_int, tool: *mut c_void) {
    // SAFETY: it is the tool that `watch` gave.
    let tool: &'static Tool = unsafe { &*tool.cast() };
    if !tool.session.recorder.is_forked() {
        return;
    }
    guarded(|| {
        let sdk = FinalizingSdk::find(tool.library).ok()?;
        spawn_without_signals("rocpd-exit", move || end_if_stuck(&sdk, status)).ok()
    });
}

fn end_if_stuck(sdk: &FinalizingSdk, status: c_int) {
    std::thread::sleep(MAX_WAIT);
    if !sdk.is_finalizing() {
        return;
    }
    warn(format!(
        "rocprofiler-sdk kept the forked process {} from exiting; it ends without its remaining \
         exit handlers",
        std::process::id()
    ));
    // SAFETY: these are the last two steps of `exit`.
    unsafe {
        libc::fflush(std::ptr::null_mut());
        libc::_exit(status);
    }
}
