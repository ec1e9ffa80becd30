//! Opens a file for reading, without creating or changing anything.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, ffi};

use crate::database::uri;
use crate::error::At;
use crate::output::beside;
use crate::{Error, Result};

/// How long to wait for a writer's commit.
pub(crate) const PATIENCE: Duration = Duration::from_secs(30);

/// A read-only connection, and the URI that gives another.
pub(super) fn open(path: &Path) -> Result<(Connection, String)> {
    let metadata = path.metadata().at(path)?;
    let refuse =
        |reason: &str| Err(Error::NotAProfile { path: path.to_owned(), reason: reason.to_owned() });
    if !metadata.is_file() {
        return refuse(if metadata.is_dir() {
            "it is a folder"
        } else {
            "it is not a regular file"
        });
    } else if metadata.len() == 0 {
        return refuse("the file is empty");
    }
    let real_path = path.canonicalize().at(path)?;
    let is_whole_wal_file = !beside(&real_path, "-wal").exists() && needs_shared_memory(path)?;
    // Any other way of reading a file in WAL mode leaves two more files beside it.
    let read_only = uri(path, if is_whole_wal_file { "mode=ro&immutable=1" } else { "mode=ro" })?;
    let connection = match connect(&read_only) {
        Err(error) if error.sqlite_extended_error_code() == Some(ffi::SQLITE_READONLY_ROLLBACK) => {
            // A killed writer's journal can be rolled back only by a connection that may write.
            connect(&uri(path, "mode=rw")?).at(path)?;
            connect(&read_only)
        }
        other => other,
    }
    .at(path)?;
    refuse_cut_page(&connection, path)?;
    Ok((connection, read_only))
}

fn connect(uri: &str) -> rusqlite::Result<Connection> {
    let connection = Connection::open(uri)?;
    connection.busy_timeout(PATIENCE)?;
    connection.query_row("PRAGMA schema_version", [], |_| Ok(()))?;
    Ok(connection)
}

/// Whether the file is in WAL mode. SQLite is asked, since closing a descriptor of our own on the
/// file would drop the locks of a writer in this process.
fn needs_shared_memory(path: &Path) -> Result<bool> {
    let probe = connect(&uri(path, "mode=ro&nolock=1")?);
    Ok(probe.is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::CannotOpen)))
}

/// SQLite notices missing pages, but reads the missing part of a last page as zeros.
fn refuse_cut_page(connection: &Connection, path: &Path) -> Result<()> {
    let page: u32 = connection.query_row("PRAGMA page_size", [], |row| row.get(0)).at(path)?;
    let length = path.metadata().at(path)?.len();
    if length.is_multiple_of(u64::from(page)) {
        return Ok(());
    }
    let reason = format!("truncated ({length} bytes are not a whole number of {page}-byte pages)");
    Err(Error::Damaged { path: path.to_owned(), reason })
}
