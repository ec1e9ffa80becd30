//! Inputs that are found and imported once, for many reports.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use rocpd_import::PassedOver;
use rocpd_model::Protected;

use super::{File, Inputs, Notices};
use crate::{Result, printable};

/// Gives [`Inputs`] of the same files again and again, on any thread. A trace stays imported until
/// the last of them is dropped, and a profile is read as it is at the time.
#[derive(Clone)]
pub struct Opened(Arc<Kept>);

struct Kept {
    files: Vec<File>,
    passed_over: Vec<PassedOver>,
    protected: Protected,
    search_notices: Notices,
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
    /// Keeps the files of `inputs`, and how they are to be read. It fails if one cannot be
    /// opened.
    pub fn new(mut inputs: Inputs<'_>) -> Result<Self> {
        inputs.require_readable()?;
        let mut files: Vec<File> = inputs.files.iter().map(File::twin).collect();
        // The program may change its working folder before it reads them.
        for file in &mut files {
            if let Ok(path) = std::path::absolute(&file.path) {
                file.path = path;
            }
        }
        let opened = Self(Arc::new(Kept {
            files,
            passed_over: inputs.passed_over.clone(),
            protected: inputs.protected.clone(),
            search_notices: inputs.search_notices.clone(),
            is_strict: inputs.is_strict,
            renames_kernels: inputs.renames_kernels,
            notices: Mutex::default(),
        }));
        opened.end(inputs)?;
        Ok(opened)
    }

    /// Inputs for one report.
    pub fn inputs(&self) -> Inputs<'static> {
        Inputs {
            files: self.0.files.iter().map(File::twin).collect(),
            passed_over: self.0.passed_over.clone(),
            protected: self.0.protected.clone(),
            search_notices: self.0.search_notices.clone(),
            is_strict: self.0.is_strict,
            renames_kernels: self.0.renames_kernels,
            ..Inputs::default()
        }
    }

    /// Keeps the notices of a report's inputs. It fails if they are strict and the report is not exact.
    pub fn end(&self, inputs: Inputs<'_>) -> Result<()> {
        self.keep_notices(inputs.notices());
        inputs.allow_losses()
    }

    /// The user's files, in groups that can be read apart. All that has records of one rank is in
    /// one group, so that its copies and passes still count once.
    pub fn groups(&self) -> Result<Vec<Vec<PathBuf>>> {
        let mut inputs = self.inputs();
        inputs.require_readable()?;
        let recordings = inputs.survey.iter().flat_map(|survey| &survey.recordings);
        // Each file points at an earlier one of its group, or at itself.
        let mut links: Vec<usize> = (0..inputs.files.len()).collect();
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
            group.extend_from_slice(&inputs.files[file].sources);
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
