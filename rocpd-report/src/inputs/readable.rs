//! Decides whether the inputs could be read. Every walk and conversion begins here.

use rocpd_import::Found;
use rocpd_model::{ColumnQuery, Description, Reader, SchemaVersion};

use super::import::file_of;
use super::{Inputs, Notices};
use crate::{Error, Result};

/// What to do about a profile that is missing, empty, truncated or otherwise unreadable.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unreadable {
    /// Fail at once.
    #[default]
    Fail,
    /// Go on without it, with a notice. Each file is read through once, to find any damage in it.
    Skip,
    /// Keep it for [`Check`](crate::check::Check) to describe. Every other report fails.
    Keep,
}

impl Inputs<'_> {
    /// What [`find`](rocpd_import::find) has found, with each trace imported into a
    /// temporary profile of `version`, or of one that has tables for its records.
    ///
    /// `progress` gives each import a function to call with how much is done and how much there is.
    pub fn import<F: FnMut(u64, u64)>(
        found: Found,
        version: SchemaVersion,
        policy: Unreadable,
        mut progress: impl FnMut() -> F,
    ) -> Result<Self> {
        let mut inputs = Self { policy, protected: found.protected, ..Self::default() };
        let loss = found.passed_over.iter().find(|file| file.is_loss);
        let first_loss =
            loss.map(|file| (file.path.clone(), format!("skipped, since {}", file.reason)));
        inputs.search_notices = Notices { all: found.notices, first_loss };
        inputs.passed_over = found.passed_over;

        // The search's own failures come first, so that no import is begun in vain.
        let mut found_inputs = found.inputs;
        found_inputs.sort_by_key(Result::is_ok);
        let mut first_failure = None;
        for input in found_inputs {
            let input = input.map_err(Error::from);
            match input.and_then(|input| file_of(&input, version, &mut progress())) {
                Ok(file) => inputs.files.push(file),
                // A full temporary folder is no fault of the file.
                Err(error) if policy == Unreadable::Fail || error.path().is_none() => {
                    return Err(error);
                }
                Err(error) => {
                    inputs.set_aside(&error);
                    first_failure.get_or_insert(error);
                }
            }
        }
        if policy == Unreadable::Skip {
            let first_damage = inputs.set_aside_damaged_files()?;
            if let Some(error) = first_failure.or(first_damage).filter(|_| inputs.files.is_empty())
            {
                return Err(error);
            }
        }
        if policy != Unreadable::Keep {
            inputs.require_readable()?;
        }
        Ok(inputs)
    }

    /// Fails if an input could not be found, imported or opened, unless it was to be skipped.
    /// Every report calls this itself.
    pub fn require_readable(&mut self) -> Result<()> {
        if self.has_unreadable() {
            let (path, cause) = &self.unreadable[0];
            return Err(Error::file(path, cause));
        }
        self.settle();
        // The survey goes with its error, so the next call opens the file again.
        if let Some(mut survey) = self.survey.take_if(|survey| !survey.failures.is_empty()) {
            return Err(survey.failures.remove(0).1);
        }
        if self.files.is_empty() {
            return Err(Error::Request("there is no input".to_owned()));
        }
        Ok(())
    }

    /// Whether an input could not be found or imported, and was not to be skipped.
    pub(crate) fn has_unreadable(&self) -> bool {
        !self.unreadable.is_empty() && self.policy != Unreadable::Skip
    }

    fn set_aside(&mut self, error: &Error) {
        let (path, cause) = error.path_and_cause();
        if self.policy == Unreadable::Skip {
            self.search_notices
                .add_loss(&path, format!("skipped, since it cannot be read: {cause}"));
        }
        self.unreadable.push((path, cause));
    }

    /// Gives the first file's error. An export cannot take back what it has written of a file, so
    /// damage must be found before any work begins.
    fn set_aside_damaged_files(&mut self) -> Result<Option<Error>> {
        let mut outcomes = Vec::new();
        self.map(
            usize::MAX,
            |_, file, _| file.read(read_through),
            |_, outcome| {
                outcomes.push(outcome);
                true
            },
        );
        let mut first_damage = None;
        for (file, outcome) in std::mem::take(&mut self.files).into_iter().zip(outcomes) {
            match outcome {
                Ok(()) => self.files.push(file),
                Err(error) if error.path().is_none() => return Err(error),
                Err(error) => {
                    self.set_aside(&error);
                    first_damage.get_or_insert(error);
                }
            }
        }
        Ok(first_damage)
    }
}

fn read_through(reader: &Reader) -> Result<()> {
    for partition in reader.partitions() {
        partition.fingerprint()?;
        for kind in Description::all() {
            for batch in partition.batches(&ColumnQuery::whole(kind))? {
                batch?;
            }
        }
    }
    Ok(())
}
