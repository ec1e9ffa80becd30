//! `rocpd-rs convert`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use rocpd_capture::import::{Input, Trace, find};
use rocpd_model::{Account, Conversion, Error, Output, SchemaVersion, Storage, Written};
use rocpd_report::window::{Moment, Window};
use rocpd_report::{Inputs, printable};

use crate::report::{self, Paths};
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
    /// Leave out the environment, the command line, the host name, the machine id and custom tags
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
    results::protect(&arguments.paths.inputs, &arguments.output)?;
    let found = find(&arguments.paths.inputs);
    let written = match &found.inputs[..] {
        [Ok(Input::Trace(trace))]
            if !arguments.redact && !arguments.sql && !arguments.has_window() =>
        {
            terminal::notices(&found.notices);
            arguments.import(trace)
        }
        _ => arguments.convert(report::import_all(found, arguments.schema.unwrap_or_default())?),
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

    fn convert(&self, mut inputs: Inputs<'_>) -> Result<Written> {
        terminal::notices(inputs.notices());
        self.accept(inputs.import_account())?;
        let mut conversion =
            Conversion::new().strict(self.strict).overwrite(self.force).redact(self.redact);
        if let Some(version) = self.schema {
            conversion = conversion.version(version);
        }
        if self.sql {
            conversion = conversion.storage(Storage::Sql);
        }
        if self.has_window() {
            inputs = inputs.progress(Progress::reporter("reading"));
            let window = Window::find(&mut inputs, self.start.clone(), self.end.clone())?;
            // This clears the bar.
            inputs = inputs.progress(|_, _| {});
            conversion = conversion.window(move |partition| window.of(partition));
        }
        let paths: Vec<&Path> = inputs.files().map(|(path, _)| path).collect();
        let converted =
            conversion.progress(Progress::reporter("converting")).run(&paths, &self.output)?;
        for (path, notice) in &converted.notices {
            let name = inputs.files().find(|(own, _)| own == path).map(|(_, name)| name);
            terminal::notice(name.unwrap_or(path), notice);
        }
        Ok(converted.written)
    }
}
