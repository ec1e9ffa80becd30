//! `rocpd-rs summary`.

use std::process::ExitCode;

use anyhow::Result;
use rocpd_report::summary::Summary;

use crate::report::{Paths, Reading};
use crate::results;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    paths: Paths,
    #[command(flatten)]
    reading: Reading,
    /// Show each kernel's spread over the ranks, and the slowest rank
    #[arg(long)]
    by_rank: bool,
    /// How to print it
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    /// Show only the first N rows of each table; CSV and JSON keep all
    #[arg(long, value_name = "N")]
    top: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let make = if arguments.by_rank { Summary::by_rank } else { Summary::of };
    let Some((summary, has_all)) = arguments.reading.of_usable(arguments.paths.find(), make) else {
        return Ok(ExitCode::FAILURE);
    };
    results::print(|out| match arguments.format {
        Format::Table => {
            summary.write_table(out, results::width(), arguments.top.unwrap_or(usize::MAX))
        }
        Format::Csv => summary.write_csv(out),
        Format::Json => summary.write_json(out),
    })?;
    Ok(results::status(has_all))
}
