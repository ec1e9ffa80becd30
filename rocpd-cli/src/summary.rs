//! `rocpd-rs summary`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use rocpd_model::Reader;
use rocpd_report::summary::Summarizer;

use crate::inputs;
use crate::terminal::{self, Progress};

#[derive(clap::Args)]
pub struct Arguments {
    /// Profiles, or folders of them
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Name the process that spent longest in each kernel
    #[arg(long)]
    by_rank: bool,
    /// How to print it
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    const STEPS_IN_A_FILE: u64 = 1000;
    let files = inputs::files(&arguments.inputs);
    let steps = files.len() as u64 * STEPS_IN_A_FILE;
    let mut summarizer = Summarizer::new().by_rank(arguments.by_rank);
    let mut progress = Progress::new("reading");
    let mut add = |position: u64, path: &Path| -> Result<Vec<String>> {
        let show = |done: u64, total: u64| {
            progress
                .show(position * STEPS_IN_A_FILE + done * STEPS_IN_A_FILE / total.max(1), steps);
        };
        Ok(summarizer.add(&Reader::open(path)?, show)?)
    };
    let outcomes: Vec<Result<_>> = (0..)
        .zip(files)
        .map(|(position, path)| path.and_then(|path| Ok((add(position, &path)?, path))))
        .collect();
    drop(progress);
    for outcome in &outcomes {
        match outcome {
            Ok((notices, path)) => notices.iter().for_each(|notice| terminal::notice(path, notice)),
            Err(error) => terminal::error(error),
        }
    }
    if outcomes.iter().any(Result::is_ok) {
        let (summary, mut out) = (summarizer.finish(), BufWriter::new(io::stdout().lock()));
        match arguments.format {
            Format::Table => summary.write_table(&mut out),
            Format::Csv => summary.write_csv(&mut out),
            Format::Json => summary.write_json(&mut out),
        }?;
        out.flush()?;
    }
    Ok(if outcomes.iter().all(Result::is_ok) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
