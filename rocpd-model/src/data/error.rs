//! What can go wrong.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use crate::{Account, SchemaVersion};

/// SQLite does not pass on why a write has failed.
pub(crate) const WRITE_REMEDY: &str =
    "see whether the disk or its quota is full, or `ulimit -f` limits the size of files";

/// The result of most calls.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. Each displays as one line, which names the file or the field.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Error {
    /// The operating system refused.
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    /// SQLite refused, as when the disk is full.
    #[error("{}: {message}", path.display())]
    Sqlite { path: PathBuf, message: String },
    /// Another connection held the file for too long. Nothing is lost, and the call can be repeated.
    #[error("{}: another connection holds the file's lock", path.display())]
    Busy { path: PathBuf },
    /// The output is there already, and replacing it was not asked for.
    #[error("{}: already exists", path.display())]
    Exists { path: PathBuf },
    /// The output is there already, and is something that is never replaced.
    #[error("{}: it is {what}, which is never replaced: choose another output", path.display())]
    NotReplaced { path: PathBuf, what: &'static str },
    /// The temporary folder is missing or full.
    #[error("the temporary folder {} cannot be used: {cause} (TMPDIR names another)", path.display())]
    Temporary { path: PathBuf, cause: String },
    /// The file is something else.
    #[error("{}: not a rocpd profile: {reason}", path.display())]
    NotAProfile { path: PathBuf, reason: String },
    /// The file is truncated or corrupt.
    #[error("{}: damaged: {reason}", path.display())]
    Damaged { path: PathBuf, reason: String },
    /// The file's tables are not those of the version that it declares.
    #[error("{}: its tables do not match the schema version: {}", path.display(), differences.join("; "))]
    Layout { path: PathBuf, differences: Vec<String> },
    /// The file's major version is not known.
    #[error("{}: schema version {name:?} cannot be read (known: {})", path.display(), known())]
    UnreadableVersion { path: PathBuf, name: String },
    /// No version has this name.
    #[error("unknown schema version {name:?} (known: {}, latest)", known())]
    UnknownVersion { name: String },
    /// The tables of one version were asked of a partition of another.
    #[error("{}: has schema {actual}, not {wanted}", path.display())]
    OtherVersion { path: PathBuf, actual: SchemaVersion, wanted: SchemaVersion },
    /// The tables of a schema were asked of a partition that lacks their columns.
    #[error(
        "{}: has schema {actual}, which the tables of {wanted} do not fit ({difference}): \
        `Profile` and `rocpd_model::tables` suit every version", path.display()
    )]
    OtherTables { path: PathBuf, actual: SchemaVersion, wanted: &'static str, difference: String },
    /// The version has no place for a field, or for a whole kind of record.
    #[error("schema {version} has no place for {field}")]
    Unheld { field: &'static str, version: SchemaVersion },
    /// The version has the field, but does not allow this value.
    #[error("schema {version} does not allow {field} to be {value}")]
    UnheldValue { field: &'static str, value: String, version: SchemaVersion },
    /// The version needs a field that was left out.
    #[error("schema {version} needs {field}")]
    Missing { field: &'static str, version: SchemaVersion },
    /// A handle was made by another writer, by a reader, or for an earlier partition.
    #[error("{field} is {id}, a handle that belongs to another writer or partition")]
    ForeignHandle { field: &'static str, id: i64 },
    /// A value breaks a rule of the format.
    #[error("{field} is {value}, but must be {rule}")]
    Invalid { field: &'static str, value: String, rule: String },
    /// A change breaks a rule of a table, such as a UNIQUE, a CHECK, a foreign key or a trigger.
    #[error("{table} refuses the change: {reason}")]
    Rule { table: &'static str, reason: String },
    /// Diesel could not build a query, found no row, or could not read a value.
    #[cfg(feature = "rows")]
    #[error(transparent)]
    Query(diesel::result::Error),
    /// A query that is marked `:one` found nothing.
    #[error("{}: the query `{query}` gave no row", path.display())]
    NoRow { path: PathBuf, query: &'static str },
    /// A query that is marked `:one` or `:optional` found more than that.
    #[error("{}: the query `{query}` gave more than one row: add `LIMIT 1`, or mark it `:many`", path.display())]
    SeveralRows { path: PathBuf, query: &'static str },
    /// A query's result has a value that the schema or an annotation rules out.
    #[error("{}: in the query `{query}`, `{column}` is {value}, which its type cannot hold", path.display())]
    OtherType { path: PathBuf, query: &'static str, column: &'static str, value: String },
    /// A strict conversion would have dropped or invented values.
    #[error("{}: not written, since the conversion is not exact: {account}", path.display())]
    Inexact { path: PathBuf, account: Box<Account> },
    /// A conversion was given no version, and each would drop some of the inputs' values.
    #[error("{}: not written, since no schema version holds all of the inputs: {}", path.display(), listed(losses))]
    NoLosslessVersion { path: PathBuf, losses: Vec<(SchemaVersion, Account)> },
}

impl Error {
    /// A failure to write in the temporary folder.
    pub fn temporary(cause: impl std::fmt::Display) -> Self {
        Self::Temporary { path: std::env::temp_dir(), cause: cause.to_string() }
    }
}

fn known() -> String {
    SchemaVersion::ALL.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

/// Neighbouring versions that lose the same are named together.
fn listed(losses: &[(SchemaVersion, Account)]) -> String {
    let describe = |alike: &[(SchemaVersion, Account)]| {
        let versions: Vec<&str> = alike.iter().map(|(version, _)| version.name()).collect();
        format!("{} would have {}", versions.join(", "), alike[0].1)
    };
    losses.chunk_by(|a, b| a.1 == b.1).map(describe).collect::<Vec<_>>().join("; ")
}

/// Adds the file's name to another library's error.
pub(crate) trait At<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|cause| match cause.kind() {
            io::ErrorKind::AlreadyExists => Error::Exists { path: path.to_owned() },
            _ => Error::Io { path: path.to_owned(), cause },
        })
    }
}

impl<T> At<T> for rusqlite::Result<T> {
    #[inline]
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|error| from_sqlite(&error, path.to_owned()))
    }
}

/// For a connection that only reads. Whatever it fails to write is in the temporary folder.
pub(crate) fn from_reading(error: &rusqlite::Error, path: &Path) -> Error {
    let codes = [
        rusqlite::ffi::SQLITE_FULL,
        rusqlite::ffi::SQLITE_IOERR_WRITE,
        rusqlite::ffi::SQLITE_IOERR_GETTEMPPATH,
    ];
    match error.sqlite_extended_error_code() {
        Some(code) if codes.contains(&code) => {
            Error::temporary(format!("no room to sort {}", path.display()))
        }
        _ => from_sqlite(error, path.to_owned()),
    }
}

fn from_sqlite(error: &rusqlite::Error, path: PathBuf) -> Error {
    let message = match error {
        rusqlite::Error::SqlInputError { msg, .. } => msg.clone(),
        other => other.to_string(),
    };
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy) => Error::Busy { path },
        Some(ErrorCode::NotADatabase) => {
            Error::NotAProfile { path, reason: "it is not an SQLite database".to_owned() }
        }
        Some(ErrorCode::DatabaseCorrupt) => {
            Error::Damaged { path, reason: format!("truncated or corrupt ({message})") }
        }
        _ if error.sqlite_extended_error_code() == Some(rusqlite::ffi::SQLITE_READONLY_DBMOVED) => {
            Error::Sqlite { path, message: "the file was deleted or replaced".to_owned() }
        }
        _ if error.sqlite_extended_error_code() == Some(rusqlite::ffi::SQLITE_IOERR_WRITE) => {
            Error::Sqlite { path, message: format!("{message}: {WRITE_REMEDY}") }
        }
        _ => Error::Sqlite { path, message },
    }
}
