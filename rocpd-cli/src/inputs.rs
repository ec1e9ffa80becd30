//! Turns the `INPUT` arguments into rocpd files, by importing the traces among them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rocpd_capture::import::{self, Input};
use rocpd_model::{Account, SchemaVersion};
use rocpd_report::Inputs;
use tempfile::TempDir;

use crate::interrupt;
use crate::terminal::{self, Progress};

#[derive(clap::Args)]
pub struct Paths {
    /// rocpd files, traces of rocprofv3 or PyTorch, or folders of them
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
}

/// rocpd files, each with the name by which the user knows it.
#[derive(Default)]
pub struct Files {
    files: Vec<(PathBuf, PathBuf)>,
    scratch: Option<TempDir>,
    /// What the imports left out or made up.
    pub account: Account,
    pub has_failed: bool,
}

pub fn find(paths: &[PathBuf]) -> Vec<rocpd_capture::Result<Input>> {
    let found = import::find(paths);
    found.notices.iter().for_each(|(path, notice)| terminal::notice(path, notice));
    found.inputs
}

/// Refuses an output that is one of the inputs.
pub fn protect(inputs: &[PathBuf], output: &Path) -> Result<()> {
    let is_output = |input: &PathBuf| {
        input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|it| it == input))
    };
    ensure!(
        !output.is_file() || !inputs.iter().any(is_output),
        "{}: it is an input, which is never replaced",
        output.display()
    );
    Ok(())
}

impl Files {
    /// All of the inputs, or the first error.
    pub fn all(inputs: Vec<rocpd_capture::Result<Input>>, version: SchemaVersion) -> Result<Self> {
        let (mut files, inputs) =
            (Self::default(), inputs.into_iter().collect::<Result<Vec<_>, _>>()?);
        inputs.iter().try_for_each(|input| files.add(input, version))?;
        Ok(files)
    }

    /// The inputs that can be had. The errors of the others are shown.
    pub fn usable(paths: &Paths) -> Self {
        let mut files = Self::default();
        for input in find(&paths.inputs) {
            if let Err(error) = input
                .map_err(Into::into)
                .and_then(|input| files.add(&input, SchemaVersion::default()))
            {
                terminal::error(&error);
                files.has_failed = true;
            }
        }
        files
    }

    fn add(&mut self, input: &Input, version: SchemaVersion) -> Result<()> {
        let mut path = input.name().to_owned();
        if let Input::Trace(trace) = input {
            let scratch = match &mut self.scratch {
                Some(scratch) => scratch,
                none => {
                    let failure = || {
                        format!(
                            "{}: no folder can be made there for an import (TMPDIR moves it)",
                            std::env::temp_dir().display()
                        )
                    };
                    let scratch = TempDir::with_prefix("rocpd-rs-").with_context(failure)?;
                    interrupt::remove_too(scratch.path());
                    none.insert(scratch)
                }
            };
            path = scratch.path().join(format!("{}.db", self.files.len()));
            let account = trace.import(&path, version, Progress::reporter("importing"))?.account;
            account.lines().for_each(|line| terminal::notice(trace.name(), &line));
            self.account.merge(&account);
        }
        self.files.push((path, input.name().to_owned()));
        Ok(())
    }

    pub fn paths(&self) -> Vec<&Path> {
        self.files.iter().map(|(path, _)| path.as_path()).collect()
    }

    pub fn name_of<'a>(&'a self, path: &'a Path) -> &'a Path {
        self.files.iter().find(|(own, _)| own == path).map_or(path, |(_, name)| name)
    }

    pub fn inputs(&self) -> Inputs<'static> {
        let mut inputs = Inputs::default().progress(Progress::reporter("reading"));
        self.files.iter().for_each(|(path, name)| inputs.add(path, name));
        inputs
    }

    /// Makes a report, and shows what there is to say of its files. `None` if none could be read.
    pub fn report<T>(&mut self, make: impl FnOnce(&mut Inputs<'_>) -> T) -> Option<T> {
        let mut inputs = self.inputs();
        let report = make(&mut inputs);
        // This clears the bar.
        let inputs = inputs.progress(|_, _| {});
        inputs.notices().iter().for_each(|(path, notice)| terminal::notice(path, notice));
        inputs.failures().iter().for_each(|error| terminal::error(error));
        self.has_failed |= !inputs.failures().is_empty();
        inputs.has_read_any().then_some(report)
    }

    /// The same, for a report that needs all of them.
    pub fn require<T>(
        &mut self,
        make: impl FnOnce(&mut Inputs<'_>) -> rocpd_report::Result<T>,
    ) -> Result<T> {
        Ok(self.report(make).context("there is no input")??)
    }
}
