//! Removes unfinished files when the command is interrupted.

use std::ffi::c_int;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

/// The cleaning holds this until the command has ended.
fn cleaning() -> MutexGuard<'static, ()> {
    static CLEANING: Mutex<()> = Mutex::new(());
    CLEANING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps the work from reporting, as its own failure, that the cleaning has taken its files.
pub fn yield_to_cleaning() {
    drop(cleaning());
}

/// Whether the command was started to outlive a signal, as by `nohup`.
#[allow(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros are a valid action, and without a new one the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

pub fn leave_nothing_behind() {
    // Once it is handled, a write past `ulimit -f` fails like any other, and is reported.
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
    let Ok(mut signals) =
        Signals::new([SIGHUP, SIGINT, SIGTERM].into_iter().filter(|signal| !is_ignored(*signal)))
    else {
        return;
    };
    std::thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        let _cleaning = cleaning();
        rocpd_model::Output::remove_unfinished_and(|| {
            let name = signal_hook::low_level::signal_name(signal).unwrap_or("a signal");
            crate::terminal::line(&format!(
                "error: interrupted by {name}; unfinished outputs are removed"
            ));
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        });
    });
}
