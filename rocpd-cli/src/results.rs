//! Where results go: standard output, a file, and the exit status.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use rocpd_model::Output;
use rocpd_report::printable;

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

/// Spells out the control characters in each line, since a terminal would obey them.
struct PrintableLines<W> {
    out: W,
    /// A character may arrive in pieces, so a line waits here until it is complete.
    line: Vec<u8>,
}

impl<W: Write> PrintableLines<W> {
    fn write_line(&mut self, ending: &str) -> io::Result<()> {
        let line = std::mem::take(&mut self.line);
        write!(self.out, "{}{ending}", printable(&String::from_utf8_lossy(&line)))
    }
}

impl<W: Write> Write for PrintableLines<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for byte in bytes {
            if *byte == b'\n' {
                self.write_line("\n")?;
            } else {
                self.line.push(*byte);
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_line("")?;
        self.out.flush()
    }
}

/// Writes to standard output or error. A file or a pipe gets the bytes as they are.
pub fn write_to(
    out: impl Write + IsTerminal,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    if out.is_terminal() {
        buffered(PrintableLines { out, line: Vec::new() }, write)
    } else {
        buffered(out, write)
    }
}

pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    match write_to(io::stdout().lock(), write) {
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
