//! The `rocpd-rs` command: arguments, progress and printing.

mod convert;
mod inputs;
mod summary;
mod terminal;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Converts and summarises rocpd profiles, the SQLite files of AMD's GPU profilers
#[derive(Parser)]
#[command(name = "rocpd-rs", version)]
enum Command {
    /// Rewrite profiles as one file, in any schema version
    Convert(convert::Arguments),
    /// Show the time by kernel, memory copy and region, and how busy the GPUs were
    Summary(summary::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Convert(arguments) => convert::run(arguments),
        Command::Summary(arguments) => summary::run(arguments),
    };
    outcome.unwrap_or_else(|error| {
        // Whoever closed the pipe has seen enough.
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        terminal::error(&error);
        ExitCode::FAILURE
    })
}
