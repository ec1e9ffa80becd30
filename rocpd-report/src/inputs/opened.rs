//! Inputs that are found and imported once, for many reports.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::Inputs;
use super::readable::FoundFiles;
use crate::{Result, printable};

/// Runs reports on the same files again and again, on any thread. A trace stays imported until the
/// last clone is dropped, and a profile is read as it is at the time.
#[derive(Clone)]
pub struct Opened(Arc<Shared>);

struct Shared {
    found: FoundFiles,
    is_strict: bool,
    renames_kernels: bool,
    notices: Mutex<NoticeLines>,
}

#[derive(Default)]
struct NoticeLines {
    in_order: Vec<String>,
    known: HashSet<String>,
}

impl Opened {
    /// Keeps the files of `inputs`, and how they are to be read. It fails if they are strict and not exact.
    pub fn new(inputs: &Inputs<'_>) -> Result<Self> {
        inputs.require_readable()?;
        inputs.require_exact_if_strict()?;
        let mut found = inputs.catalog.found.clone();
        // The program may change its working folder before it reads them.
        for file in &mut found.files {
            if let Ok(path) = std::path::absolute(&file.path) {
                file.path = path;
            }
        }
        let opened = Self(Arc::new(Shared {
            found,
            is_strict: inputs.is_strict,
            renames_kernels: inputs.renames_kernels,
            notices: Mutex::default(),
        }));
        opened.keep_notices(&inputs.notices());
        Ok(opened)
    }

    /// Opens the files as they are now, runs a report on them, and keeps its notices.
    pub fn read<'a, T>(&self, report: impl FnOnce(Inputs<'a>) -> Result<T>) -> Result<T> {
        let inputs = Inputs::of_files(self.0.found.clone())?;
        let inputs = inputs.strict(self.0.is_strict).kernel_rename(self.0.renames_kernels);
        let result = report(inputs.clone());
        self.keep_notices(&inputs.notices());
        result
    }

    /// The user's files, in groups that can be read apart. All that has records of one rank is in
    /// one group, so that its copies and passes still count once.
    pub fn groups(&self) -> Result<Vec<Vec<PathBuf>>> {
        let catalog = Inputs::of_files(self.0.found.clone())?.catalog;
        let recordings = catalog.recordings.iter();
        // Each file points at an earlier one of its group, or at itself.
        let mut links: Vec<usize> = (0..catalog.found.files.len()).collect();
        let first_of = |links: &[usize], mut file: usize| {
            while links[file] != file {
                file = links[file];
            }
            file
        };
        let mut file_of_rank = HashMap::default();
        for recording in recordings.clone() {
            let other = *file_of_rank.entry(recording.rank).or_insert(recording.file);
            let (own, other) = (first_of(&links, recording.file), first_of(&links, other));
            links[own.max(other)] = own.min(other);
        }
        let mut groups = BTreeMap::<usize, Vec<PathBuf>>::new();
        for file in recordings.map(|recording| recording.file).dedup() {
            let group = groups.entry(first_of(&links, file)).or_default();
            group.extend_from_slice(&catalog.found.files[file].sources);
        }
        Ok(groups.into_values().collect())
    }

    /// Adds those of some notices that are new.
    pub fn keep_notices(&self, notices: &[(PathBuf, String)]) {
        let mut lines = self.lines();
        for (path, text) in notices {
            let line = printable(&format!("{}: {text}", path.display())).to_string();
            if lines.known.insert(line.clone()) {
                lines.in_order.push(line);
            }
        }
    }

    /// The notices that have been kept, but for the first `known` of them.
    pub fn notices_after(&self, known: usize) -> Vec<String> {
        self.lines().in_order.get(known..).unwrap_or_default().to_vec()
    }

    fn lines(&self) -> MutexGuard<'_, NoticeLines> {
        self.0.notices.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
