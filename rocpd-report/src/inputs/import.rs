//! Turns what a search has found into rocpd files.

use rocpd_import::{Input, Trace};
use rocpd_model::{Output, SchemaVersion};

use super::File;
use crate::{Error, Result};

pub(super) fn file_of(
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
