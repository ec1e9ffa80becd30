//! `rocpd-rs check`.

use std::process::ExitCode;

use anyhow::Result;
use rocpd_report::check::Check;

use crate::report::{Notices, Paths, Reading};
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
    scope: ScopeArguments,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let make = if arguments.columns { Check::with_columns } else { Check::of };
    let reading =
        Reading { strict: arguments.strict, kernel_rename: false, scope: arguments.scope };
    let Some((check, has_all)) = reading.of_usable(arguments.paths.find(), Notices::All, make)?
    else {
        return Ok(ExitCode::FAILURE);
    };
    results::print(|out| match arguments.format {
        Format::Table => check.write_table(out, results::width()),
        Format::Json => check.write_json(out),
    })?;
    Ok(results::status(has_all && !check.is_damaged()))
}
