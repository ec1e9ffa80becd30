//! The inputs, which no output may replace or expose.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{Access, JOURNAL_ENDINGS, Output, beside};
use crate::error::At;
use crate::{Error, Result};

/// Some files, such as a command's inputs, by whichever path or link they are reached. An output
/// never replaces one, and is no more readable than the strictest of them.
#[derive(Debug, Clone, Default)]
pub struct Protected {
    files: HashSet<PathBuf>,
    pub(super) access: Access,
}

impl Protected {
    /// Adds a file, with the journals that SQLite keeps beside it.
    pub fn add(&mut self, path: &Path) {
        let Ok(real) = path.canonicalize() else { return };
        let journals = JOURNAL_ENDINGS.map(|ending| beside(&real, ending));
        self.files.extend(journals.into_iter().filter(|journal| journal.exists()));
        if let Ok(metadata) = real.metadata() {
            self.access = self.access.and(Access::of(&metadata));
        }
        self.files.insert(real);
    }

    /// Adds all files of `other`.
    pub fn merge(&mut self, other: &Self) {
        self.files.extend(other.files.iter().cloned());
        self.access = self.access.and(other.access);
    }

    /// Fails if `path` is one of them.
    pub fn check(&self, path: &Path) -> Result<()> {
        if path.canonicalize().is_ok_and(|real| self.files.contains(&real)) {
            return Err(Error::NotReplaced { path: path.to_owned(), what: "an input" });
        }
        Ok(())
    }

    /// An [`Output`] that is none of them.
    pub fn output(&self, path: &Path, overwrite: bool) -> Result<Output> {
        self.check(path)?;
        Output::with_access(path, overwrite, self.access)
    }

    /// Applies the same rules to an output that was made elsewhere, before it is written.
    pub fn guard(&self, output: &Output) -> Result<()> {
        self.check(output.path())?;
        self.access.restrict(output.temporary_path()).at(output.path())
    }
}
