//! `rocpd-rs convert`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use rocpd_capture::import::{Input, Trace};
use rocpd_model::{Account, Conversion, Error, Output, SchemaVersion, Storage, Written};
use rocpd_report::printable;
use rocpd_report::window::{Moment, Window};

use crate::inputs::{self, Files, Paths};
use crate::results;
use crate::terminal::{self, Progress};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    paths: Paths,
    /// The file to write
    #[arg(short, long, value_name = "OUT.db")]
    output: PathBuf,
    /// The schema version to write, or `latest` [default: the newest among the inputs]
    #[arg(long, value_name = "VERSION")]
    schema: Option<SchemaVersion>,
    /// Keep what overlaps the time from here: nanoseconds, a percentage, or a marker's name
    #[arg(long, value_name = "T")]
    start: Option<Moment>,
    /// Keep what overlaps the time up to here
    #[arg(long, value_name = "T")]
    end: Option<Moment>,
    /// Leave out the environment, the command line, the host name and the machine id
    #[arg(long)]
    redact: bool,
    /// Fail if any value would be dropped or invented
    #[arg(long)]
    strict: bool,
    /// Write every row by SQL, and no page directly: slower, with the same result
    #[arg(long)]
    sql: bool,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    inputs::protect(&arguments.paths.inputs, &arguments.output)?;
    let inputs = inputs::find(&arguments.paths.inputs);
    let written = match &inputs[..] {
        [Ok(Input::Trace(trace))]
            if !arguments.redact && !arguments.sql && !arguments.has_window() =>
        {
            arguments.import(trace)
        }
        _ => arguments.convert(&Files::all(inputs, arguments.schema.unwrap_or_default())?),
    }?;
    written.account.lines().for_each(|line| terminal::notice(&arguments.output, &line));
    let (path, rows) =
        (printable(&arguments.output.to_string_lossy()), written.rows.values().sum::<u64>());
    results::print(|out| {
        writeln!(
            out,
            "wrote {path}: schema {}, {} records in {rows} rows",
            written.version,
            written.records()
        )
    })?;
    Ok(ExitCode::SUCCESS)
}

impl Arguments {
    fn has_window(&self) -> bool {
        self.start.is_some() || self.end.is_some()
    }

    fn accept(&self, account: &Account) -> Result<(), Error> {
        let inexact =
            || Error::Inexact { path: self.output.clone(), account: Box::new(account.clone()) };
        if self.strict && !account.is_empty() { Err(inexact()) } else { Ok(()) }
    }

    fn import(&self, trace: &Trace) -> Result<Written> {
        let output = Output::new(&self.output, self.force)?;
        let written = trace.import_into(
            &output,
            self.schema.unwrap_or_default(),
            Progress::reporter("importing"),
        )?;
        self.accept(&written.account)?;
        output.keep()?;
        Ok(written)
    }

    fn convert(&self, files: &Files) -> Result<Written> {
        self.accept(&files.account)?;
        let mut conversion =
            Conversion::new().strict(self.strict).overwrite(self.force).redact(self.redact);
        if let Some(version) = self.schema {
            conversion = conversion.version(version);
        }
        if self.sql {
            conversion = conversion.storage(Storage::Sql);
        }
        if self.has_window() {
            let window = Window::find(&mut files.inputs(), self.start.clone(), self.end.clone())?;
            conversion = conversion.window(move |partition| window.of(partition));
        }
        let converted = conversion
            .progress(Progress::reporter("converting"))
            .run(&files.paths(), &self.output)?;
        converted
            .notices
            .iter()
            .for_each(|(path, notice)| terminal::notice(files.name_of(path), notice));
        Ok(converted.written)
    }
}
