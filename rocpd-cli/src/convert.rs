//! `rocpd-rs convert`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use rocpd_import::{Format, Input, Trace};
use rocpd_model::{Account, Conversion, Error, Output, SchemaVersion, Storage, Written};
use rocpd_report::{Inputs, Unreadable, printable};

use crate::report::{self, Paths, Skipping};
use crate::results;
use crate::scope::ScopeArguments;
use crate::terminal::{self, Progress};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    paths: Paths,
    /// The file to write
    #[arg(short, long, value_name = "OUT.db")]
    output: PathBuf,
    /// The schema version to write, or `latest` [default: that of the inputs, or the newest that holds them all]
    #[arg(long, value_name = "VERSION")]
    schema: Option<SchemaVersion>,
    /// Remove the names of users and hosts, folders, the environment, the command line and custom tags
    #[arg(long)]
    redact: bool,
    /// Keep the values of these environment variables too, by name or as `MYAPP_*`
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    keep_env: Vec<String>,
    /// Fail if a profile is passed over, or any value would be dropped or counted twice
    #[arg(long)]
    strict: bool,
    /// Write every row by SQL, and no page directly: slower, with the same result
    #[arg(long)]
    sql: bool,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    skipping: Skipping,
    #[command(flatten)]
    scope: ScopeArguments,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let found = arguments.paths.find();
    let output = report::output(&found, &arguments.output, arguments.force)?;
    let is_edited = arguments.redact || arguments.sql || !arguments.scope.is_everything();
    let has_loss = found.passed_over.iter().any(|it| it.is_loss);
    let written = match &found.inputs[..] {
        // One trace needs no temporary profile on its way.
        [Ok(input @ Input::Trace(trace))]
            if !is_edited && !has_loss && input.format() != Format::GzippedDatabase =>
        {
            terminal::notices(&found.notices);
            arguments.import(trace, &output)
        }
        _ => {
            let version = arguments.schema.unwrap_or_default();
            arguments.convert(arguments.skipping.import(found, version, Unreadable::Fail)?, &output)
        }
    }?;
    output.keep()?;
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
    fn accept(&self, account: &Account) -> Result<(), Error> {
        let inexact =
            || Error::Inexact { path: self.output.clone(), account: Box::new(account.clone()) };
        if self.strict && !account.dropped.is_empty() { Err(inexact()) } else { Ok(()) }
    }

    fn import(&self, trace: &Trace, output: &Output) -> Result<Written> {
        let version = self.schema.unwrap_or_else(|| trace.version_for(SchemaVersion::default()));
        let written = trace.import_into(output, version, Progress::reporter("importing"))?;
        self.accept(&written.account)?;
        Ok(written)
    }

    fn convert(&self, inputs: Inputs<'_>, output: &Output) -> Result<Written> {
        let mut inputs = inputs.strict(self.strict);
        terminal::notices(inputs.notices());
        self.accept(inputs.import_account())?;
        let mut conversion =
            Conversion::new().strict(self.strict).redact(self.redact).keep_env(&self.keep_env);
        if let Some(version) = self.schema {
            conversion = conversion.version(version);
        }
        if self.sql {
            conversion = conversion.storage(Storage::Sql);
        }
        inputs = inputs.progress(Progress::reporter("reading"));
        self.scope.narrow(&mut inputs)?;
        // This clears the bar.
        inputs = inputs.progress(|_, _| {});
        let converted =
            inputs.convert(conversion.progress(Progress::reporter("converting")), output)?;
        terminal::notices(&converted.notices);
        Ok(converted.written)
    }
}
