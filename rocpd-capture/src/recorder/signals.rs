//! Keeps a profiler's threads out of the program's signals.

use std::thread::JoinHandle;

/// Starts a thread that leaves every signal to the program's own threads, from its first moment.
/// A limit on the size of files then makes a write fail, where it would otherwise end the program.
#[allow(unsafe_code)]
pub fn spawn_without_signals<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> std::io::Result<JoinHandle<T>> {
    // SAFETY: each set is filled before it is read. A new thread has the mask of the one that made it.
    unsafe {
        let (mut all, mut before): (libc::sigset_t, libc::sigset_t) = std::mem::zeroed();
        libc::sigfillset(&raw mut all);
        libc::pthread_sigmask(libc::SIG_BLOCK, &raw const all, &raw mut before);
        let thread = std::thread::Builder::new().name(name.to_owned()).spawn(work);
        libc::pthread_sigmask(libc::SIG_SETMASK, &raw const before, std::ptr::null_mut());
        thread
    }
}
