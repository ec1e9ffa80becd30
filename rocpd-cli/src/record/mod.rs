//! `rocpd-rs record`.

mod child;
mod library;
mod sources;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use rocpd_capture::{Domain, Recorder, Settings, WhenFull};
use rocpd_model::SchemaVersion;
use rocpd_report::summary::Summary;
use sources::Sources;

use crate::report;
use crate::{results, terminal};

/// The hidden command that tries a rocprofiler-sdk.
pub const PROBE: &str = "probe-sdk";
const SUMMARY_ROWS: usize = 5;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder for the profiles, of which each process writes one
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The schema version to write, or `latest`
    #[arg(long, value_name = "VERSION")]
    schema: Option<SchemaVersion>,
    /// What to record of kernel, copy, allocation, scratch, marker, hip, hsa, rccl and opencl [default: all but hsa]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    domains: Option<Vec<Domain>>,
    /// The API calls to record, by name or as `hipMemcpy*` [default: all]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    operations: Option<Vec<String>>,
    /// The hardware counters to collect for each dispatch
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    counters: Option<Vec<String>>,
    /// The memory for records that wait to be written [default: 32]
    #[arg(long, value_name = "MiB")]
    memory: Option<usize>,
    /// Whether to `block` or to `drop` records when that memory is used up [default: block]
    #[arg(long, value_name = "CHOICE")]
    when_full: Option<WhenFull>,
    /// Take no locks, for a file system that has none; nothing may read the files during the run
    #[arg(long)]
    no_locking: bool,
    /// The environment variables to store [default: none]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    keep_env: Option<Vec<String>>,
    /// Print the variables that record a program, as shell commands, and run nothing
    #[arg(long, conflicts_with = "command")]
    print_env: bool,
    /// The program and its arguments
    #[arg(required_unless_present = "print_env", trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

impl Arguments {
    fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::from_environment()?;
        settings.output = std::path::absolute(&self.output)?;
        settings.version = self.schema.unwrap_or(settings.version);
        settings.domains = self.domains.clone().unwrap_or(settings.domains);
        settings.operations = self.operations.clone().unwrap_or(settings.operations);
        settings.counters = self.counters.clone().unwrap_or(settings.counters);
        settings.memory_mib = self.memory.unwrap_or(settings.memory_mib);
        settings.when_full = self.when_full.unwrap_or(settings.when_full);
        settings.locking &= !self.no_locking;
        settings.environment = self.keep_env.clone().unwrap_or(settings.environment);
        Ok(settings)
    }
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let (settings, folder) = (arguments.settings()?, &arguments.output);
    let is_writable = std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    is_writable.map_err(|cause| anyhow!("{}: {cause}", folder.display()))?;
    let scratch = tempfile::tempdir().ok().filter(|_| !arguments.print_env);
    let sources =
        Sources::new(&library::install(&settings.output, scratch.as_ref().map(|it| it.path()))?);
    let variables = [sources.variables, settings.variables()].concat();
    let Some((program, rest)) = arguments.command.split_first() else {
        return print_variables(&variables);
    };

    let earlier = profiles_in(folder);
    let status = match child::run(program, rest, variables) {
        Ok(status) => status,
        Err(cause) => {
            terminal::error(&format!("{}: {cause}", program.display()));
            return Ok(ExitCode::from(if cause.kind() == io::ErrorKind::NotFound {
                127
            } else {
                126
            }));
        }
    };
    let inputs: Vec<PathBuf> = profiles_in(folder).difference(&earlier).cloned().collect();
    if inputs.is_empty() {
        terminal::line("note: nothing was recorded");
        sources
            .explanations
            .iter()
            .for_each(|explanation| terminal::line(&format!("  {explanation}")));
    }
    inputs.iter().for_each(|path| terminal::line(&format!("wrote {}", path.display())));
    // Without locks, reading a file that a surviving process still writes could ruin it.
    if settings.locking
        && let Some((summary, _)) =
            report::Reading::default().of_usable(rocpd_capture::import::find(&inputs), Summary::of)
    {
        // Standard output is the program's.
        let _ = summary.write_table(io::stderr().lock(), results::width(), SUMMARY_ROWS);
    }
    Ok(ExitCode::from(status))
}

fn print_variables(variables: &[(&str, OsString)]) -> Result<ExitCode> {
    let mut script = Vec::new();
    for (name, value) in variables {
        script.extend(
            [
                b"export ",
                name.as_bytes(),
                b"=",
                &*shlex::bytes::try_quote(value.as_encoded_bytes())?,
                b"\n",
            ]
            .concat(),
        );
    }
    results::print(|out| out.write_all(&script)).map(|()| ExitCode::SUCCESS)
}

/// Under a launcher, the other ranks list their own.
fn profiles_in(folder: &Path) -> BTreeSet<PathBuf> {
    let prefix = Recorder::file_prefix();
    let is_own = |name: &str| name.starts_with(&prefix) && name.ends_with(".db");
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| is_own(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect()
}

pub fn probe(library: &Path) -> Result<ExitCode> {
    let major = rocpd_tool::sdk_major_version(library).map_err(|cause| anyhow!(cause))?;
    ensure!(
        major == rocpd_tool::SDK_MAJOR_VERSION,
        "it is version {major}, and only {} is supported",
        rocpd_tool::SDK_MAJOR_VERSION
    );
    Ok(ExitCode::SUCCESS)
}
