//! `rocpd-rs check`.

use std::process::ExitCode;

use anyhow::Result;
use rocpd_model::SchemaVersion;
use rocpd_report::Unreadable;
use rocpd_report::check::Check;

use crate::report::{Notices, Paths, Reading, Skipping};
use crate::results::{self, Format};
use crate::scope::ScopeArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    paths: Paths,
    /// Also measure the bytes of each column
    #[arg(long)]
    columns: bool,
    /// Fail if a profile is passed over, or anything is left out, made up or counted twice
    #[arg(long)]
    strict: bool,
    /// How to print it
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    skipping: Skipping,
    #[command(flatten)]
    scope: ScopeArguments,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { paths, columns, strict, format, skipping, scope } = arguments;
    let make = if columns { Check::with_columns } else { Check::of };
    let inputs = skipping.import(paths.find(), SchemaVersion::default(), Unreadable::Keep)?;
    let reading = Reading { strict, kernel_rename: false, skipping, scope };
    let (check, verdict) = reading.run_on(inputs, Notices::All, |inputs| {
        let check = make(inputs);
        let verdict = inputs.require_readable();
        Ok((check, if strict { verdict.and(inputs.require_exact()) } else { verdict }))
    })?;
    // With no file to describe, the error says it all.
    if !check.files.is_empty() || check.inputs.files.len() > 1 {
        results::print(|out| match format {
            Format::Table => check.write_table(out, results::width()),
            Format::Json => check.write_json(out),
        })?;
    }
    verdict?;
    Ok(results::status(!check.is_damaged()))
}
