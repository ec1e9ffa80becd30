//! Keeps the writing thread out of the program's signals.

/// Leaves every signal to the program's own threads. A limit on the size of files then makes a
/// write fail, where it would otherwise end the program.
#[allow(unsafe_code)]
pub(super) fn block_on_this_thread() {
    // SAFETY: the set is filled before it is read.
    unsafe {
        let mut all: libc::sigset_t = std::mem::zeroed();
        libc::sigfillset(&raw mut all);
        libc::pthread_sigmask(libc::SIG_BLOCK, &raw const all, std::ptr::null_mut());
    }
}
