//! Turns what a search has found into rocpd files.

use rocpd_capture::import::{Found, Input, Trace};
use rocpd_model::{Output, SchemaVersion};

use super::{File, Inputs, Notices};
use crate::{Error, Result};

/// What to do about an input that cannot be had.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    Any,
    Named,
    All,
}

impl Inputs<'_> {
    /// What [`find`](rocpd_capture::import::find) has found, with each trace imported into a
    /// temporary profile of `version`, or of one that has tables for its records. What cannot be
    /// had is among the [`Self::failures`].
    ///
    /// `progress` gives each import a function to call with how much is done and how much there is.
    pub fn import<F: FnMut(u64, u64)>(
        found: Found,
        version: SchemaVersion,
        progress: impl FnMut() -> F,
    ) -> Self {
        Self::of(found, version, progress, Need::Any)
    }

    /// The same for work that needs all of them: it gives the first failure.
    pub fn import_all<F: FnMut(u64, u64)>(
        found: Found,
        version: SchemaVersion,
        progress: impl FnMut() -> F,
    ) -> Result<Self> {
        Self::of(found, version, progress, Need::All).unless_failed()
    }

    /// The same for work that needs all files that were named. A file in a folder that cannot be
    /// opened or imported gets a notice, unless that leaves nothing.
    pub fn import_named<F: FnMut(u64, u64)>(
        found: Found,
        version: SchemaVersion,
        progress: impl FnMut() -> F,
    ) -> Result<Self> {
        Self::of(found, version, progress, Need::Named).unless_failed()
    }

    fn unless_failed(mut self) -> Result<Self> {
        if self.failures.is_empty() { Ok(self) } else { Err(self.failures.remove(0)) }
    }

    fn of<F: FnMut(u64, u64)>(
        mut found: Found,
        version: SchemaVersion,
        mut progress: impl FnMut() -> F,
        need: Need,
    ) -> Self {
        let (mut inputs, mut skipped) = (Self::default(), Vec::new());
        let mut found_inputs = std::mem::take(&mut found.inputs);
        if need != Need::Any {
            // No import is begun for work that is bound to fail.
            found_inputs.sort_by_key(Result::is_ok);
        }
        for input in found_inputs {
            let is_from_folder = match &input {
                Ok(input) => input.files().iter().all(|path| found.is_from_folder(path)),
                Err(rocpd_capture::Error::File { path, .. }) => found.is_from_folder(path),
                Err(_) => false,
            };
            let is_optional = need == Need::Named && is_from_folder;
            match input
                .map_err(Error::from)
                .and_then(|input| file_of(&input, version, &mut progress()))
            {
                Ok(mut file) => {
                    file.is_optional = is_optional;
                    inputs.files.push(file);
                }
                Err(error) if is_optional && error.path().is_some() => skipped.push(error),
                Err(error) => inputs.failures.push(error),
            }
            if need != Need::Any && !inputs.failures.is_empty() {
                return inputs;
            }
        }
        let loss = found.passed_over.iter().find(|it| it.is_loss);
        let first_loss = loss.map(|it| (it.path.clone(), format!("skipped, since {}", it.reason)));
        inputs.search_notices = Notices { all: found.notices, first_loss };
        skipped.iter().for_each(|error| inputs.search_notices.skip(error));
        (inputs.passed_over, inputs.protected) = (found.passed_over, found.protected);
        inputs.settle();
        if let Some(survey) =
            inputs.survey.as_mut().filter(|it| need == Need::Named && it.recordings.is_empty())
        {
            inputs
                .failures
                .extend(skipped.into_iter().chain(survey.failures.drain(..).map(|it| it.1)));
        }
        inputs.early_failures = inputs.failures.len();
        inputs
    }
}

impl Notices {
    /// Tells of a file in a folder that cannot be read.
    pub(super) fn skip(&mut self, error: &Error) {
        let (path, cause) = error.path_and_cause();
        self.add_loss(&path, format!("skipped, since it cannot be read: {cause}"));
    }
}

fn file_of(
    input: &Input,
    version: SchemaVersion,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<File> {
    let mut file = match input {
        Input::Profile(path) => File::new(path, path, input.format()),
        Input::Trace(trace) => match trace.unpack()? {
            None => imported(input, trace, version, progress)?,
            Some((unpacked, inner)) => {
                let renamed = |error: Error| match error.path_and_cause() {
                    (path, cause) if path == unpacked.temporary_path() => {
                        Error::file(trace.name(), cause)
                    }
                    _ => error,
                };
                let mut file = file_of(&inner, version, progress).map_err(renamed)?;
                file.temporary.get_or_insert(unpacked.into());
                file
            }
        },
    };
    (file.name, file.sources) = (input.name().to_owned(), input.files().to_vec());
    Ok(file)
}

fn imported(
    input: &Input,
    trace: &Trace,
    version: SchemaVersion,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<File> {
    let output = Output::scratch().map_err(Error::in_temporary_folder)?;
    let written =
        trace.import_into(&output, trace.version_for(version), progress).map_err(|error| {
            match Error::from(error) {
                error if error.path() == Some(output.path()) => Error::in_temporary_folder(error),
                error => error,
            }
        })?;
    let mut file = File::new(output.temporary_path(), trace.name(), input.format());
    (file.import_account, file.temporary) = (written.account, Some(output.into()));
    Ok(file)
}
