//! Rows as CSV. They are written as they come, since a query can have any number.

use std::io::{self, Write};

use super::Cell;
use super::text::inert;

pub(crate) struct CsvWriter<W: Write> {
    writer: csv::Writer<W>,
    width: usize,
}

/// The CSV writer's own conversion would hide what kind of error the output gave, such as a closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

impl<W: Write> CsvWriter<W> {
    pub fn new(out: W, titles: &[impl AsRef<str>]) -> io::Result<Self> {
        let mut csv = Self { writer: csv::Writer::from_writer(out), width: titles.len() };
        csv.row(titles.iter().map(|title| Cell::words(title.as_ref())))?;
        Ok(csv)
    }

    /// Numbers are written in full, and missing cells are empty. Text that a spreadsheet would run
    /// as a formula gets a leading `'`.
    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) -> io::Result<()> {
        let fields = cells.into_iter().map(|cell| match cell {
            Cell::Name(name) => inert(&name).into_owned(),
            Cell::Words(words) => inert(&words).into_owned(),
            Cell::Formatted(text) => text,
            Cell::Integer(number) => number.to_string(),
            other => other.number().map(|number| number.to_string()).unwrap_or_default(),
        });
        let fields = fields.chain(std::iter::repeat(String::new())).take(self.width);
        self.writer.write_record(fields).map_err(io_error)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
