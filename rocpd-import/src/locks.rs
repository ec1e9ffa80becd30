//! Waits for a database that another program has locked.

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::{Error, Result};

/// A writer's commit takes less than this, and is not worth a notice.
const SILENT_WAIT: Duration = Duration::from_millis(700);
const MAX_WAIT: Duration = Duration::from_secs(30);
/// The byte of SQLite's header that has the read version, which is 2 in WAL mode.
const READ_VERSION: usize = 19;

static LISTENER: OnceLock<fn(&Path, &str)> = OnceLock::new();

/// Sets the function that is told, with a file and a notice, when [`find`](super::find) begins to
/// wait for that file. Like a logger, it is for the whole process, and only the first one counts.
pub fn on_waiting(listener: fn(&Path, &str)) {
    LISTENER.get_or_init(|| listener);
}

/// Returns once the database that begins with `header` can be read. Any other error is left
/// for the reader to report.
pub(crate) fn wait_for(path: &Path, header: &[u8]) -> Result<()> {
    let Ok(real_path) = path.canonicalize() else { return Ok(()) };
    let mut log = real_path.clone().into_os_string();
    log.push("-wal");
    // No program has a WAL database open if it has no log. Opening it would create two files.
    let is_closed = header.get(READ_VERSION) == Some(&2) && !Path::new(&log).exists();
    if is_closed || !stays_locked(&real_path, SILENT_WAIT) {
        return Ok(());
    }
    let seconds = MAX_WAIT.as_secs();
    if let Some(listener) = LISTENER.get() {
        listener(
            path,
            &format!("waiting up to {seconds} s for another program to release its lock"),
        );
    }
    if stays_locked(&real_path, MAX_WAIT) {
        let cause = format!(
            "another program has kept it locked for {seconds} s: let that program finish, or close it"
        );
        return Err(Error::file(path, cause));
    }
    Ok(())
}

fn stays_locked(path: &Path, wait: Duration) -> bool {
    let read = || {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        connection.busy_timeout(wait)?;
        connection.query_row("PRAGMA schema_version", [], |_| Ok(()))
    };
    read().is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
}
