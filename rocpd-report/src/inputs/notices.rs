//! What a user should know about the inputs.

use std::path::{Path, PathBuf};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Severity {
    /// It cannot affect any time.
    Detail,
    Info,
    /// Records are missing, made up or counted twice.
    Loss,
}

#[derive(Debug, Clone)]
pub(super) struct Notice {
    pub path: PathBuf,
    pub text: String,
    pub severity: Severity,
    /// If not, another notice sums it up, and it only shows as the reason why a result is not exact.
    pub is_listed: bool,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Notices(pub Vec<Notice>);

impl Notices {
    pub fn push(&mut self, path: &Path, text: String, severity: Severity) {
        self.0.push(Notice { path: path.to_owned(), text, severity, is_listed: true });
    }

    pub fn add(&mut self, path: &Path, text: String) {
        self.push(path, text, Severity::Info);
    }

    pub fn add_loss(&mut self, path: &Path, text: String) {
        self.push(path, text, Severity::Loss);
    }
}
