//! What can go wrong.

use std::fmt::Display;
use std::path::{Path, PathBuf};

/// The result of most calls.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. Each displays as one line.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Error {
    /// A profile could not be read, or an output could not be made.
    #[error(transparent)]
    Model(#[from] rocpd_model::Error),
    /// Another file or folder cannot be used.
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    /// What was asked for makes no sense for these inputs.
    #[error("{0}")]
    Request(String),
}

impl Error {
    /// A failure of a temporary file, whose name would mean nothing to the user.
    pub(crate) fn in_temporary_folder(error: impl Into<Self>) -> Self {
        rocpd_model::Error::temporary(error.into().path_and_cause().1).into()
    }

    /// The file that it is the fault of, if any is.
    pub fn path(&self) -> Option<&Path> {
        use rocpd_model::Error::{
            Busy, Damaged, Io, Layout, NotAProfile, Sqlite, UnreadableVersion,
        };
        match self {
            Self::File { path, .. }
            | Self::Model(
                Io { path, .. }
                | Sqlite { path, .. }
                | Busy { path }
                | NotAProfile { path, .. }
                | Damaged { path, .. }
                | Layout { path, .. }
                | UnreadableVersion { path, .. },
            ) => Some(path),
            _ => None,
        }
    }

    /// That file, or an empty path, and the rest of the message.
    pub(crate) fn path_and_cause(&self) -> (PathBuf, String) {
        let (path, text) = (self.path().unwrap_or(Path::new("")), self.to_string());
        (
            path.to_owned(),
            text.strip_prefix(&format!("{}: ", path.display())).unwrap_or(&text).to_owned(),
        )
    }

    pub(crate) fn file(path: &Path, cause: impl Display) -> Self {
        Self::File { path: path.to_owned(), cause: cause.to_string() }
    }
}

impl From<rocpd_import::Error> for Error {
    fn from(error: rocpd_import::Error) -> Self {
        match error {
            rocpd_import::Error::Model(error) => Self::Model(error),
            rocpd_import::Error::File { path, cause } => Self::File { path, cause },
            other => Self::Request(other.to_string()),
        }
    }
}

/// Adds the file's name to another library's error.
pub(crate) trait At<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T, E: std::error::Error> At<T> for Result<T, E> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|cause| Error::file(path, cause))
    }
}
