//! `rocpd-rs record`.

mod child;
mod library;
mod program;
mod reasons;
mod sources;
mod watch;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use rocpd_capture::{Domain, Recorder, Settings, WhenFull, parse_time};
use rocpd_model::{Reader, SchemaVersion};
use rocpd_report::summary::Summary;
use rocpd_tool::notes::{self, Note};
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
    /// The environment variables to store, by name or as `NCCL_*` [default: none]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    keep_env: Option<Vec<String>>,
    /// Record nothing for this long after a process starts its GPU runtime: seconds, or as in 500ms or 2h
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    delay: Option<Duration>,
    /// Then record for this long, while the program goes on [default: to its end]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    duration: Option<Duration>,
    /// Go on in a new file whenever one reaches this size
    #[arg(long, value_name = "MiB")]
    rotate: Option<usize>,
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
        settings.delay = self.delay.unwrap_or(settings.delay);
        settings.duration = self.duration.or(settings.duration);
        settings.rotate_mib = self.rotate.or(settings.rotate_mib);
        Ok(settings)
    }
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let (settings, folder) = (arguments.settings()?, &arguments.output);
    let is_writable = std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    is_writable.map_err(|cause| anyhow!("{}: {cause}", folder.display()))?;
    let scratch = tempfile::tempdir().ok().filter(|_| !arguments.print_env);
    let scratch = scratch.as_ref().map(|it| it.path());
    let linked =
        arguments.command.first().map(|it| program::linked_libraries(it)).unwrap_or_default();
    let own_rocm = program::own_rocm(&arguments.command, &linked);
    let sources = Sources::new(&library::install(&settings.output, scratch)?, own_rocm.as_deref());
    let mut variables = [sources.variables, settings.variables()].concat();
    let Some((program, rest)) = arguments.command.split_first() else {
        return print_variables(&variables);
    };

    let earlier = profiles_in(folder);
    let notes_folder =
        scratch.map(|it| it.join("notes")).filter(|it| std::fs::create_dir(it).is_ok());
    variables.extend(notes_folder.iter().map(|it| (notes::FOLDER_VARIABLE, it.into())));
    let (status, mut libraries) =
        watch::during(notes_folder.as_deref(), || child::run(program, rest, variables));
    let status = match status {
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
    for recovered in
        notes_folder.iter().flat_map(|it| rocpd_tool::recover(it, &inputs, settings.locking))
    {
        match recovered {
            Ok((path, count)) => terminal::notice(
                &path,
                &format!(
                    "its process left by _exit or a signal, and its last {count} records are added"
                ),
            ),
            Err(error) => terminal::error(&error),
        }
    }
    inputs.iter().for_each(|path| terminal::line(&format!("wrote {}", path.display())));
    if inputs.is_empty() || (settings.locking && !inputs.iter().any(|path| has_records(path))) {
        let notes = notes_folder.as_deref().map(Note::all_in).unwrap_or_default();
        libraries.extend(linked);
        terminal::line("note: nothing was recorded");
        if inputs
            .iter()
            .any(|path| Reader::open(path).is_ok_and(|it| it.first_partition().is_unfinished()))
        {
            terminal::line(
                "  a process left by _exit or a signal before its first records were committed",
            );
        } else if !inputs.is_empty() && !settings.delay.is_zero() {
            terminal::line("  the program did no GPU work after the delay");
        } else {
            terminal::line(&format!(
                "  ROCm: {}",
                reasons::of_rocm(&sources.sdk, &notes, &libraries)
            ));
            terminal::line(&format!("  OpenCL: {}", reasons::of_opencl(&notes, &libraries)));
        }
        return Ok(ExitCode::from(status));
    }
    // Without locks, reading a file that a surviving process still writes could ruin it.
    if settings.locking {
        print_summary(&inputs);
    }
    Ok(ExitCode::from(status))
}

/// The exit status and standard output are the program's, so a failure here is only shown.
fn print_summary(profiles: &[PathBuf]) {
    let found = rocpd_import::find(profiles);
    match report::Reading::default().run(found, report::Notices::OfTimes, Summary::of) {
        Ok(summary) => {
            let _ = summary.write_table(io::stderr().lock(), results::width(), SUMMARY_ROWS);
        }
        Err(error) => terminal::error(&error),
    }
}

/// One that cannot be read may have some, and the summary will say what is wrong with it.
fn has_records(profile: &Path) -> bool {
    let fingerprint =
        Reader::open(profile).and_then(|reader| reader.first_partition().fingerprint());
    fingerprint.map_or(true, |it| it.most_records() > 0)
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
