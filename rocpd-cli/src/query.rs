//! `rocpd-rs query`.

use std::process::ExitCode;

use anyhow::Result;
use rocpd_report::query::Database;

use crate::document::Meaning;
use crate::report::{Notices, Paths, Reading};
use crate::results::{self, TableFormat};
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    paths: Paths,
    /// One SELECT over kernel_dispatches and the other records, over AMD's tables and views, or over gpu_work
    #[arg(long, value_name = "SQL", allow_hyphen_values = true)]
    query: String,
    /// How to print it
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    #[command(flatten)]
    meaning: Meaning,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let (sql, options) = (&arguments.query, arguments.meaning.options()?);
    let database = arguments.reading.run(arguments.paths.find(), Notices::All, |inputs| {
        Database::for_query(inputs, sql, &options)
    })?;
    let mut query = database.query(sql)?;
    results::print(|out| match arguments.format {
        TableFormat::Table => query.write_table(out, results::width()),
        TableFormat::Csv => query.write_csv(out),
        TableFormat::Json => query.write_json(out),
    })?;
    terminal::notices(&database.losses());
    Ok(ExitCode::SUCCESS)
}
