//! Runs a report on the `INPUT` arguments, and shows what there is to say of them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rocpd_capture::import::{Found, find};
use rocpd_model::{Output, SchemaVersion};
use rocpd_report::Inputs;

use crate::scope::ScopeArguments;
use crate::terminal::{self, Progress};

#[derive(clap::Args)]
pub struct Paths {
    /// rocpd files, other profilers' traces, or folders of them
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
}

/// How a report takes its inputs.
#[derive(Clone, Default, clap::Args)]
pub struct Reading {
    /// Fail if a profile is passed over, or anything is left out, made up or counted twice
    #[arg(long)]
    pub strict: bool,
    /// Call a kernel by the range that launched it, as rocprofv3's option of this name records it
    #[arg(long)]
    pub kernel_rename: bool,
    #[command(flatten)]
    pub scope: ScopeArguments,
}

impl Paths {
    pub fn find(&self) -> Found {
        find(&self.inputs)
    }
}

/// Begins an output before the work, so that one which cannot be had costs no time.
pub fn output(found: &Found, path: &Path, overwrite: bool) -> Result<Output> {
    Ok(found.protected.output(path, overwrite)?)
}

/// All inputs that were named, and those in folders that can be read; or the first error.
pub fn import_named(found: Found, version: SchemaVersion) -> Result<Inputs<'static>> {
    Ok(Inputs::import_named(found, version, || Progress::reporter("importing"))?)
}

/// Which notices a command shows.
#[derive(Clone, Copy)]
pub enum Notices {
    All,
    /// It reports on times, so what was lost of other things does not matter.
    OfTimes,
}

impl Reading {
    /// A report of the inputs that can be read, unless none can, and whether it has succeeded.
    pub fn of_usable<T>(
        &self,
        found: Found,
        notices: Notices,
        make: impl FnOnce(&mut Inputs<'_>) -> T,
    ) -> Result<Option<(T, bool)>> {
        let inputs =
            Inputs::import(found, SchemaVersion::default(), || Progress::reporter("importing"));
        let (report, inputs) = self.run(inputs, notices, make)?;
        let inexact = inputs.require_exact().err().filter(|_| self.strict);
        inputs.failures().iter().chain(&inexact).for_each(|error| terminal::error(error));
        let has_succeeded = inputs.failures().is_empty() && inexact.is_none();
        Ok(inputs.has_read_any().then_some((report, has_succeeded)))
    }

    /// A report that needs all of the inputs that were named.
    pub fn of_all<T>(
        &self,
        found: Found,
        make: impl FnOnce(&mut Inputs<'_>) -> rocpd_report::Result<T>,
    ) -> Result<T> {
        let inputs = import_named(found, SchemaVersion::default())?;
        let (report, inputs) = self.run(inputs, Notices::All, make)?;
        Ok(inputs.has_read_any().then_some(report).context("there is no input")??)
    }

    fn run<'a, T>(
        &self,
        inputs: Inputs<'a>,
        notices: Notices,
        make: impl FnOnce(&mut Inputs<'_>) -> T,
    ) -> Result<(T, Inputs<'a>)> {
        let inputs = inputs.strict(self.strict).kernel_rename(self.kernel_rename);
        let mut inputs = inputs.progress(Progress::reporter("reading"));
        self.scope.narrow(&mut inputs)?;
        let report = make(&mut inputs);
        // This clears the bar.
        let inputs = inputs.progress(|_, _| {});
        match notices {
            Notices::OfTimes if !self.strict => terminal::notices(&inputs.notices_of_times()),
            _ => terminal::notices(inputs.notices()),
        }
        Ok((report, inputs))
    }
}
