//! `rocpd-rs summary`.

use std::process::ExitCode;

use anyhow::Result;
use rocpd_report::summary::Summary;

use crate::report::{Notices, Paths, Reading};
use crate::results::{self, TableFormat};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    paths: Paths,
    /// Show each kernel's spread over the ranks, and the rank that holds the others up
    #[arg(long)]
    by_rank: bool,
    /// How to print it
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    /// How many rows of each table to show; CSV and JSON keep all
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let make = if arguments.by_rank { Summary::by_rank } else { Summary::of };
    let summary = arguments.reading.run(arguments.paths.find(), Notices::OfTimes, make)?;
    results::print(|out| match arguments.format {
        TableFormat::Table => summary.write_table(out, results::width(), arguments.top),
        TableFormat::Csv => summary.write_csv(out),
        TableFormat::Json => summary.write_json(out),
    })?;
    Ok(ExitCode::SUCCESS)
}
