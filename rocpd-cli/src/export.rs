//! `rocpd-rs export`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use rocpd_report::export::{Export, Exported};
use rocpd_report::printable;

use crate::report::{Paths, Reading};
use crate::results;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    paths: Paths,
    /// What to write
    #[arg(long, value_enum)]
    format: Format,
    /// The file for Perfetto, or the folder for the others
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// With CSV, add a file with a row for each dispatch and a column for each counter
    #[arg(long)]
    wide_counters: bool,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One trace for ui.perfetto.dev
    Perfetto,
    /// The files of AMD's `rocpd convert`, and one for each further kind
    Csv,
    /// A table for each kind of record, with a file for each partition
    #[cfg(feature = "parquet")]
    Parquet,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let (export, path) = (
        Export::new().overwrite(arguments.force).wide_counters(arguments.wide_counters),
        &arguments.output,
    );
    let found = arguments.paths.find();
    found.protected.check(path)?;
    let Exported { files, records, .. } =
        arguments.reading.of_all(found, |inputs| match arguments.format {
            Format::Perfetto => export.perfetto(inputs, path),
            Format::Csv => export.csv(inputs, path),
            #[cfg(feature = "parquet")]
            Format::Parquet => export.parquet(inputs, path),
        })?;
    let place =
        if files == [path.clone()] { String::new() } else { format!(" in {} files", files.len()) };
    results::print(|out| {
        writeln!(out, "wrote {}: {records} records{place}", printable(&path.to_string_lossy()))
    })?;
    Ok(ExitCode::SUCCESS)
}
