//! Where results go: standard output, a file, and the exit status.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use rocpd_model::Output;

/// The width of a table that goes to a file or a pipe.
const DEFAULT_WIDTH: u16 = 120;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Table,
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
            Err(anyhow!("standard output: {cause}"))
        }
        _ => Ok(()),
    }
}

/// Writes a file that appears only once it is complete.
pub fn save(
    path: &Path,
    overwrite: bool,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let output = Output::new(path, overwrite)?;
    buffered(output.open()?, write).map_err(|cause| anyhow!("{}: {cause}", path.display()))?;
    Ok(output.keep()?)
}

/// How wide a table may be.
/// Refuses an output that is one of the inputs.
pub fn protect(inputs: &[PathBuf], output: &Path) -> Result<()> {
    let is_output = |input: &PathBuf| {
        input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|it| it == input))
    };
    ensure!(
        !output.is_file() || !inputs.iter().any(is_output),
        "{}: it is an input, which is never replaced",
        output.display()
    );
    Ok(())
}

pub fn width() -> u16 {
    let given = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || rustix::termios::tcgetwinsize(io::stdout()).ok().map(|size| size.ws_col);
    given.or_else(measured).filter(|width| *width > 0).unwrap_or(DEFAULT_WIDTH)
}

pub fn status(has_succeeded: bool) -> ExitCode {
    if has_succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
