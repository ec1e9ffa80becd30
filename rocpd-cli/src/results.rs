//! Where results go: standard output, a file, and the exit status.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use rocpd_model::Output;

/// The width of a table that goes to a file or a pipe.
const DEFAULT_WIDTH: u16 = 120;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Table,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum TableFormat {
    Table,
    Csv,
    Json,
}

fn buffered(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    write(&mut out).and_then(|()| out.flush())
}

pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    match buffered(io::stdout().lock(), write) {
        // Whoever closed the pipe has seen enough.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            match cause.downcast::<rocpd_report::Error>() {
                Ok(error) => Err(error.into()),
                Err(cause) => Err(anyhow!("standard output: {cause}")),
            }
        }
        _ => Ok(()),
    }
}

/// Writes a file, which then gets its name.
pub fn save(output: Output, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    buffered(output.open()?, write)
        .map_err(|cause| anyhow!("{}: {cause}", output.path().display()))?;
    Ok(output.keep()?)
}

/// How wide a table may be.
pub fn width() -> u16 {
    let given = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || rustix::termios::tcgetwinsize(io::stdout()).ok().map(|size| size.ws_col);
    given.or_else(measured).filter(|width| *width > 0).unwrap_or(DEFAULT_WIDTH)
}

pub fn status(has_succeeded: bool) -> ExitCode {
    if has_succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
