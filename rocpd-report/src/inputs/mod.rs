//! The one account of a command's inputs, and the walk through them.
//!
//! Before any work, each partition is looked at (`facts`). Then it is settled which are copies of
//! others (`copies`), which are passes over the same work (`passes`), and whose rank each is (`ranks`).

mod copies;
mod facts;
mod file;
mod gpus;
mod import;
mod inventory;
mod join;
mod opened;
mod passes;
mod ranks;
mod readable;
mod scope;
mod survey;
mod visit;
mod walk;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub(crate) use file::File;
pub(crate) use gpus::Gpu;
pub use inventory::{FileEntry, FileStatus, Inventory, RecordingEntry};
pub use opened::Opened;
pub use readable::Unreadable;
use rocpd_import::{Format, PassedOver};
use rocpd_model::{Account, Conversion, Converted, Output, Protected, SchemaVersion};
use scope::Cut;
pub use scope::Scope;
use survey::Survey;
pub(crate) use visit::{Origin, Visit};

use crate::{Error, Result};

/// How the lines of an import's account end that tell of no lost or made-up time.
const ROUTINE: [&str; 1] = ["launch sizes of 0"];

/// What a user should know, each with its file.
#[derive(Debug, Clone, Default)]
struct Notices {
    all: Vec<(PathBuf, String)>,
    /// The first of those that tell of records which are missing, made up or counted twice.
    first_loss: Option<(PathBuf, String)>,
}

impl Notices {
    fn add(&mut self, path: &Path, text: String) {
        self.all.push((path.to_owned(), text));
    }

    fn add_loss(&mut self, path: &Path, text: String) {
        self.first_loss.get_or_insert_with(|| (path.to_owned(), text.clone()));
        self.add(path, text);
    }

    fn extend(&mut self, other: &Self) {
        self.all.extend_from_slice(&other.all);
        self.first_loss = self.first_loss.take().or(other.first_loss.clone());
    }
}

/// The files of a report, and afterwards what there is to say of them. They are read in place, a
/// few at a time. Records that are given twice count once, and passes are joined. If a file cannot
/// be read, every report fails: see [`Unreadable`].
#[derive(Default)]
pub struct Inputs<'a> {
    files: Vec<File>,
    passed_over: Vec<PassedOver>,
    protected: Protected,
    /// It is made when it is first needed.
    survey: Option<Survey>,
    progress: Option<Box<dyn FnMut(u64, u64) + 'a>>,
    is_strict: bool,
    renames_kernels: bool,
    /// The ranks that are in scope, or none for all.
    ranks: Vec<u64>,
    cut: Option<Cut>,
    /// Those of the search, and those and all later ones.
    search_notices: Notices,
    notices: Notices,
    policy: Unreadable,
    /// The profiles that are not among `files`, each with the reason.
    unreadable: Vec<(PathBuf, String)>,
    import_account: Account,
    dropped_records: u64,
}

impl<'a> Inputs<'a> {
    /// These rocpd files.
    pub fn new(paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        let mut inputs = Self::default();
        for path in paths {
            inputs.add(path.as_ref(), path.as_ref());
        }
        inputs
    }

    /// Adds a file that notices call `name`, such as the import of a trace.
    pub fn add(&mut self, path: &Path, name: &Path) {
        self.protected.add(path);
        self.protected.add(name);
        self.files.push(File::new(path, name, Format::Rocpd));
        self.survey = None;
    }

    /// Calls `report` now and then, with how much is done and how much there is.
    #[must_use]
    pub fn progress(self, report: impl FnMut(u64, u64) + 'a) -> Self {
        Self { progress: Some(Box::new(report)), ..self }
    }

    /// Whether a report, an export or a conversion fails, and leaves nothing, where [`Self::require_exact`] would.
    #[must_use]
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Whether a kernel goes by the label of the range that launched it, where it has one.
    /// rocprofv3 records those with `--kernel-rename` and `--kokkos-trace`.
    #[must_use]
    pub fn kernel_rename(self, renames_kernels: bool) -> Self {
        Self { renames_kernels, ..self }
    }

    /// Each rocpd file, with the name by which the user knows it.
    pub fn files(&self) -> impl Iterator<Item = (&Path, &Path)> {
        self.files.iter().map(|file| (file.path.as_path(), file.name.as_path()))
    }

    /// The files that no output may replace.
    pub fn protected(&self) -> &Protected {
        &self.protected
    }

    /// What the imports left out or made up.
    pub fn import_account(&self) -> &Account {
        &self.import_account
    }

    /// What a user should know of the files that were read, each with its file.
    pub fn notices(&self) -> &[(PathBuf, String)] {
        &self.notices.all
    }

    /// The same without those that change nothing in a report of times, such as that a trace's
    /// kernels have no launch sizes.
    pub fn notices_of_times(&self) -> Vec<(PathBuf, String)> {
        let is_routine = |text: &str| ROUTINE.iter().any(|ending| text.ends_with(ending));
        self.notices.all.iter().filter(|(_, text)| !is_routine(text)).cloned().collect()
    }

    /// How many records were lost while the partitions that were read were recorded.
    pub fn dropped_records(&self) -> u64 {
        self.dropped_records
    }

    /// Fails if, so far, a profile was passed over, or anything was left out, made up or counted twice.
    pub fn require_exact(&self) -> Result<()> {
        match &self.notices.first_loss {
            Some((path, text)) => {
                Err(Error::file(path, format!("the result is not exact: {text}")))
            }
            None => Ok(()),
        }
    }

    /// The versions of the recordings.
    pub(crate) fn versions(&mut self) -> Vec<SchemaVersion> {
        self.settle();
        self.survey.iter().flat_map(|survey| &survey.recordings).map(|it| it.version).collect()
    }

    /// Whether any recording has counter values.
    pub(crate) fn has_counters(&mut self) -> bool {
        self.settle();
        self.survey.iter().flat_map(|survey| &survey.recordings).any(|it| it.has_counters)
    }

    fn allow_losses(&self) -> Result<()> {
        if self.is_strict { self.require_exact() } else { Ok(()) }
    }

    /// Converts each recording once. Passes stay partitions of their own, so that none of their
    /// records is lost. The notices have the names by which the user knows the files.
    pub fn convert(&mut self, conversion: Conversion<'_>, output: &Output) -> Result<Converted> {
        self.require_readable()?;
        self.allow_losses()?;
        self.protected.guard(output)?;
        let files = &self.files;
        let recordings = self.survey.iter().flat_map(|survey| &survey.recordings);
        let counted: BTreeSet<(usize, usize)> = recordings
            .filter(|own| own.copy_of.is_none() && scope::is_chosen(&self.ranks, own.rank))
            .map(|own| (own.file, own.partition))
            .collect();
        let paths: Vec<&Path> = files.iter().map(|file| file.path.as_path()).collect();
        files.iter().for_each(File::close);
        let is_counted = |file: usize, partition: usize| counted.contains(&(file, partition));
        let renamed =
            |error| files.iter().fold(Error::from(error), |error, file| file.renamed(error));
        let conversion = match &self.cut {
            Some(cut) => cut.apply(conversion),
            None => conversion,
        };
        let mut converted =
            conversion.partitions(is_counted).run_into(&paths, output).map_err(renamed)?;
        for (path, _) in &mut converted.notices {
            if let Some(file) = files.iter().find(|file| file.path == *path) {
                path.clone_from(&file.name);
            }
        }
        Ok(converted)
    }
}
