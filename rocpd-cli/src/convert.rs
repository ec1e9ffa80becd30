//! `rocpd-rs convert`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use rocpd_model::{Conversion, Error, SchemaVersion};
use rocpd_report::printable;

use crate::inputs;
use crate::terminal::{self, Progress};

#[derive(clap::Args)]
pub struct Arguments {
    /// Profiles, or folders of them
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The file to write
    #[arg(short, long, value_name = "OUT.db")]
    output: PathBuf,
    /// The schema version to write, or `latest` [default: the newest among the inputs]
    #[arg(long, value_name = "VERSION")]
    schema: Option<SchemaVersion>,
    /// Fail if any value would be dropped or invented
    #[arg(long)]
    strict: bool,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let files = inputs::files(&arguments.inputs).into_iter().collect::<Result<Vec<_>>>()?;
    let mut progress = Progress::new("converting");
    let mut conversion = (Conversion::new().strict(arguments.strict).overwrite(arguments.force))
        .progress(move |done, total| progress.show(done, total));
    if let Some(version) = arguments.schema {
        conversion = conversion.version(version);
    }
    let converted = conversion.run(&files, &arguments.output).map_err(|error| match error {
        Error::Exists { .. } => anyhow!("{error} (--force replaces it)"),
        other => other.into(),
    })?;

    let written = &converted.written;
    converted.notices.iter().for_each(|(path, notice)| terminal::notice(path, notice));
    written.account.lines().for_each(|line| terminal::notice(&arguments.output, &line));
    let (path, rows) =
        (printable(&arguments.output.to_string_lossy()), written.rows.values().sum::<u64>());
    writeln!(
        io::stdout(),
        "wrote {path}: schema {}, {} records in {rows} rows",
        written.version,
        written.records()
    )?;
    Ok(ExitCode::SUCCESS)
}
