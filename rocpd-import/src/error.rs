//! The error of an import.

use std::fmt::Display;
use std::path::{Path, PathBuf};

/// The result of most calls.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. Each displays as one line.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Error {
    /// A profile could not be written or read.
    #[error(transparent)]
    Model(#[from] rocpd_model::Error),
    /// A file or folder cannot be used.
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    /// Ends the parsing thread after a later stage has failed. The caller gets that stage's error.
    #[doc(hidden)]
    #[error("the import has stopped")]
    Stopped,
}

impl Error {
    pub(crate) fn temporary(cause: impl Display) -> Self {
        rocpd_model::Error::temporary(cause).into()
    }

    pub(crate) fn file(path: &Path, cause: impl Display) -> Self {
        Self::File { path: path.to_owned(), cause: cause.to_string() }
    }

    /// The same error with `name` in place of a temporary file.
    pub fn renamed(mut self, temporary: &Path, name: &Path) -> Self {
        use rocpd_model::Error::{
            Busy, Damaged, Io, Layout, NotAProfile, Sqlite, UnreadableVersion,
        };
        if let Self::File { path, .. }
        | Self::Model(
            Io { path, .. }
            | Sqlite { path, .. }
            | Busy { path }
            | NotAProfile { path, .. }
            | Damaged { path, .. }
            | Layout { path, .. }
            | UnreadableVersion { path, .. },
        ) = &mut self
            && path == temporary
        {
            name.clone_into(path);
        }
        self
    }
}
