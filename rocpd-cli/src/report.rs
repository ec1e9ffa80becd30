//! Runs a report on the `INPUT` arguments, and shows what there is to say of them.

use std::path::PathBuf;

use anyhow::{Context, Result};
use rocpd_capture::import::{Found, find};
use rocpd_model::SchemaVersion;
use rocpd_report::Inputs;

use crate::terminal::{self, Progress};

#[derive(clap::Args)]
pub struct Paths {
    /// rocpd files, traces of rocprofv3 or PyTorch, or folders of them
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
}

/// All of the inputs, or the first error.
pub fn import_all(found: Found, version: SchemaVersion) -> Result<Inputs<'static>> {
    Ok(Inputs::import_all(found, version, || Progress::reporter("importing"))?)
}

/// A report of the inputs that can be read, unless none can, and whether those were all.
pub fn of_usable<T>(
    paths: &[PathBuf],
    make: impl FnOnce(&mut Inputs<'_>) -> T,
) -> Option<(T, bool)> {
    run(
        Inputs::import(find(paths), SchemaVersion::default(), || Progress::reporter("importing")),
        make,
    )
}

/// A report that needs all of the inputs.
pub fn of_all<T>(
    paths: &[PathBuf],
    make: impl FnOnce(&mut Inputs<'_>) -> rocpd_report::Result<T>,
) -> Result<T> {
    let (report, _) = run(import_all(find(paths), SchemaVersion::default())?, make)
        .context("there is no input")?;
    Ok(report?)
}

fn run<T>(inputs: Inputs<'_>, make: impl FnOnce(&mut Inputs<'_>) -> T) -> Option<(T, bool)> {
    let mut inputs = inputs.progress(Progress::reporter("reading"));
    let report = make(&mut inputs);
    // This clears the bar.
    let inputs = inputs.progress(|_, _| {});
    terminal::notices(inputs.notices());
    for error in inputs.failures() {
        terminal::error(error);
    }
    inputs.has_read_any().then_some((report, inputs.failures().is_empty()))
}
