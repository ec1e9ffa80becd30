//! The files that no output may replace.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{JOURNAL_ENDINGS, Output, beside};
use crate::{Error, Result};

/// Some files, such as a command's inputs, by whichever path or link they are reached.
#[derive(Debug, Clone, Default)]
pub struct Protected(HashSet<PathBuf>);

impl Protected {
    /// Adds a file, with the journals that SQLite keeps beside it.
    pub fn add(&mut self, path: &Path) {
        let Ok(real) = path.canonicalize() else { return };
        let journals = JOURNAL_ENDINGS.map(|ending| beside(&real, ending));
        self.0.extend(journals.into_iter().filter(|journal| journal.exists()));
        self.0.insert(real);
    }

    /// Adds all files of `other`.
    pub fn merge(&mut self, other: &Self) {
        self.0.extend(other.0.iter().cloned());
    }

    /// Fails if `path` is one of them.
    pub fn check(&self, path: &Path) -> Result<()> {
        if path.canonicalize().is_ok_and(|real| self.0.contains(&real)) {
            return Err(Error::NotReplaced { path: path.to_owned(), what: "an input" });
        }
        Ok(())
    }

    /// An [`Output`] that is none of them.
    pub fn output(&self, path: &Path, overwrite: bool) -> Result<Output> {
        self.check(path)?;
        Output::new(path, overwrite)
    }
}
