//! Sends a large commit's first pages to the disk while its later ones are still being made, so
//! that the commit's own sync has less to wait for.

use std::io;
use std::path::Path;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{Builder, JoinHandle};

use rusqlite::{Connection, OpenFlags};

use super::file::File;

/// Less is not worth a sync.
const FEWEST_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(super) struct EarlySync {
    unsynced: usize,
    /// The thread that syncs. It takes a message only while it is idle.
    syncer: Option<(SyncSender<()>, JoinHandle<io::Result<u32>>)>,
}

impl EarlySync {
    /// Notes that bytes were written to the file at `path`.
    pub fn note(&mut self, path: &Path, bytes: usize) {
        self.unsynced += bytes;
        if self.unsynced < FEWEST_BYTES {
            return;
        }
        if let Some((requests, _)) = &self.syncer {
            if requests.try_send(()).is_ok() {
                self.unsynced = 0;
            }
            return;
        }
        let ((sender, requests), path) = (sync_channel(0), path.to_owned());
        let thread = Builder::new().name("rocpd-sync".to_owned());
        // Without the thread, the commit's own sync does it all.
        self.syncer = thread.spawn(move || sync(&path, &requests)).ok().map(|it| (sender, it));
        self.unsynced = 0;
    }

    /// Says how often it has synced. Its error must fail the commit, since some systems report a
    /// failed write only to the first who syncs.
    pub fn finish(&mut self) -> io::Result<u32> {
        let Some((requests, thread)) = self.syncer.take() else { return Ok(0) };
        drop(requests);
        thread.join().unwrap_or_else(|_| Err(io::Error::other("the thread that syncs has failed")))
    }
}

impl Drop for EarlySync {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

/// Syncs at once, and then on each request.
fn sync(path: &Path, requests: &Receiver<()>) -> io::Result<u32> {
    // SQLite puts off closing this descriptor until the process has no lock on the file.
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE);
    let Some(file) = connection.as_ref().ok().and_then(|it| File::of(it, true)) else {
        return Ok(0);
    };
    let mut count = 0;
    for () in std::iter::once(()).chain(requests) {
        file.sync()?;
        count += 1;
    }
    Ok(count)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::unix::fs::MetadataExt;

    use super::*;

    #[test]
    fn only_large_writes_are_synced_early_and_the_lock_stays() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.db");
        let connection = Connection::open(&path).unwrap();
        connection.execute_batch("CREATE TABLE t (a); BEGIN EXCLUSIVE").unwrap();
        let mut early = EarlySync::default();
        early.note(&path, FEWEST_BYTES - 1);
        assert_eq!(early.finish().unwrap(), 0);
        early.note(&path, 1);
        assert_eq!(early.finish().unwrap(), 1);

        // A descriptor's entry lists the locks that were taken through it.
        let inode = format!(":{} ", path.metadata().unwrap().ino());
        let is_locked = || {
            let entries = std::fs::read_dir("/proc/self/fdinfo").unwrap().flatten();
            let mut texts = entries.filter_map(|it| std::fs::read_to_string(it.path()).ok());
            texts.any(|text| text.contains("WRITE") && text.contains(&inode))
        };
        assert!(is_locked());
        drop(std::fs::File::open(&path).unwrap());
        assert!(!is_locked(), "closing a plain descriptor should drop it");
    }
}
