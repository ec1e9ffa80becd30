//! `rocpd-rs summary`.

use std::process::ExitCode;

use anyhow::Result;
use rocpd_report::summary::Summary;

use crate::report::{Notices, Paths, Reading};
use crate::results;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    paths: Paths,
    /// Show each kernel's spread over the ranks, and the rank that holds the others up
    #[arg(long)]
    by_rank: bool,
    /// How to print it
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    /// How many rows of each table to show; CSV and JSON keep all
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
    #[value(alias = "md")]
    Markdown,
    Html,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let make = if arguments.by_rank { Summary::by_rank } else { Summary::of };
    let summary = arguments.reading.run(arguments.paths.find(), Notices::OfTimes, make)?;
    results::print(|out| match arguments.format {
        Format::Table => summary.write_table(out, results::width(), arguments.top),
        Format::Csv => summary.write_csv(out),
        Format::Json => summary.write_json(out),
        Format::Markdown => summary.write_markdown(out, arguments.top),
        Format::Html => summary.write_html(out),
    })?;
    Ok(ExitCode::SUCCESS)
}
