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
    /// A profile could not be written or read.
    #[error(transparent)]
    Model(#[from] rocpd_model::Error),
    /// A file or folder cannot be used.
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    /// A setting has a value that means nothing.
    #[error("{name} is {value:?}, but must be {rule}")]
    Setting { name: &'static str, value: String, rule: String },
    /// The recorder was started before a `fork`, and this is the child.
    #[error("the recorder belongs to the parent process")]
    Forked,
    /// The recorder takes no more.
    #[error("the recorder has finished")]
    Finished,
}

impl Error {
    pub(crate) fn file(path: &Path, cause: impl Display) -> Self {
        Self::File { path: path.to_owned(), cause: cause.to_string() }
    }
}
