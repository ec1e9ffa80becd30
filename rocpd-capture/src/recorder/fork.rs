//! Tells a forked child from its parent, without a system call for each record, and lets the
//! child start a recorder of its own.
#![allow(unsafe_code, reason = "these are calls into the C library and SQLite")]

use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering};

use rusqlite::ffi;

/// The locks that all of SQLite's connections share. One that a writing thread held at a fork would
/// stay locked in the child.
const SHARED_LOCKS: [i32; 7] = [
    ffi::SQLITE_MUTEX_STATIC_MASTER,
    ffi::SQLITE_MUTEX_STATIC_MEM,
    ffi::SQLITE_MUTEX_STATIC_OPEN,
    ffi::SQLITE_MUTEX_STATIC_PRNG,
    ffi::SQLITE_MUTEX_STATIC_LRU,
    ffi::SQLITE_MUTEX_STATIC_PMEM,
    ffi::SQLITE_MUTEX_STATIC_VFS1,
];

/// It takes all or none, so it need not know the order in which SQLite takes them.
extern "C" fn hold_sqlite() {
    loop {
        // SAFETY: SQLite is initialised, and its static mutexes are never freed.
        let take =
            |lock: &&i32| unsafe { ffi::sqlite3_mutex_try(ffi::sqlite3_mutex_alloc(**lock)) } == 0;
        let taken = SHARED_LOCKS.iter().take_while(take).count();
        if taken == SHARED_LOCKS.len() {
            return;
        }
        release(&SHARED_LOCKS[..taken]);
        std::thread::yield_now();
    }
}

extern "C" fn release_sqlite() {
    release(&SHARED_LOCKS);
}

fn release(locks: &[i32]) {
    for lock in locks {
        // SAFETY: this thread holds it.
        unsafe { ffi::sqlite3_mutex_leave(ffi::sqlite3_mutex_alloc(*lock)) };
    }
}

static FORKS: AtomicU64 = AtomicU64::new(0);

#[derive(Debug, Clone, Copy)]
pub(super) struct Generation(u64);

impl Generation {
    pub fn current() -> Self {
        extern "C" fn in_child() {
            FORKS.fetch_add(1, Ordering::Relaxed);
            release_sqlite();
        }
        static WATCH: Once = Once::new();
        // SAFETY: the handlers only touch an atomic and mutexes, which is allowed around a fork.
        WATCH.call_once(|| {
            _ = unsafe {
                libc::pthread_atfork(Some(hold_sqlite), Some(release_sqlite), Some(in_child))
            }
        });
        Self(FORKS.load(Ordering::Relaxed))
    }

    #[inline]
    pub fn has_forked(self) -> bool {
        self.0 != FORKS.load(Ordering::Relaxed)
    }
}
