//! The temporary files and folders to remove if the program is interrupted.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::remove_journals;

/// Each is made while this is locked, so none can appear unlisted.
pub(super) fn lock() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static PATHS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A folder goes after what it holds, and only if that leaves it empty.
pub(super) fn remove(paths: &BTreeSet<PathBuf>) {
    for path in paths.iter().rev() {
        if path.is_dir() {
            let _ = fs::remove_dir(path);
        } else {
            let _ = (fs::remove_file(path), remove_journals(path));
        }
    }
}

/// Takes its path off the list when it is dropped.
#[derive(Debug)]
pub(super) struct Listing(pub PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        lock().remove(&self.0);
    }
}
