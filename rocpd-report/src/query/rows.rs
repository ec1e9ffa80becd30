//! The rows of a query, and the forms that they are written in.

use std::borrow::Cow;
use std::io::{self, Write};

use rusqlite::Statement;
use rusqlite::types::ValueRef;
use serde_json::Value;

use crate::document::{Cell, CsvWriter, Document, Grid, Part};
use crate::{Error, Result};

/// A statement that is ready to run.
pub struct Query<'a> {
    statement: Statement<'a>,
    columns: Vec<String>,
}

/// Its rows, which are made as they are asked for.
pub struct Rows<'a> {
    rows: rusqlite::Rows<'a>,
    width: usize,
}

impl Rows<'_> {
    /// The values of the next row, if there is one.
    pub fn next_row(&mut self) -> Result<Option<Vec<ValueRef<'_>>>> {
        let refused = |error: rusqlite::Error| Error::Request(format!("in the query: {error}"));
        let Some(row) = self.rows.next().map_err(refused)? else { return Ok(None) };
        (0..self.width)
            .map(|column| row.get_ref(column).map_err(refused))
            .collect::<Result<_>>()
            .map(Some)
    }
}

/// A blob is in hexadecimal, and NULL is empty.
fn text(value: ValueRef<'_>) -> Cow<'_, str> {
    match value {
        ValueRef::Null => "".into(),
        ValueRef::Integer(number) => number.to_string().into(),
        ValueRef::Real(number) => format!("{number:?}").into(),
        ValueRef::Text(bytes) => String::from_utf8_lossy(bytes),
        ValueRef::Blob(bytes) => bytes.iter().map(|byte| format!("{byte:02x}")).collect(),
    }
}

fn json(value: ValueRef<'_>) -> Value {
    match value {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        other => text(other).into(),
    }
}

fn cell(value: &ValueRef<'_>) -> Cell {
    match value {
        ValueRef::Text(_) | ValueRef::Blob(_) => Cell::Name(text(*value).into()),
        _ => Cell::Formatted(text(*value).into_owned()),
    }
}

impl<'a> Query<'a> {
    pub(super) fn new(statement: Statement<'a>) -> Self {
        let mut columns = Vec::new();
        for name in statement.column_names() {
            let numbered = (1..).map(|number| format!("{name}:{number}"));
            columns.extend(
                [name.to_owned()]
                    .into_iter()
                    .chain(numbered)
                    .find(|title| !columns.contains(title)),
            );
        }
        Self { statement, columns }
    }

    /// The names of its columns. One that is repeated gets a number, as in `name:1`.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// Runs it.
    pub fn rows(&mut self) -> Rows<'_> {
        Rows { width: self.columns.len(), rows: self.statement.raw_query() }
    }

    /// A failure of the statement is an I/O error that holds this crate's.
    fn each_row(
        &mut self,
        mut take: impl FnMut(&[ValueRef<'_>]) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut rows = self.rows();
        while let Some(row) = rows.next_row().map_err(io::Error::other)? {
            take(&row)?;
        }
        Ok(())
    }

    /// Writes a table for people, `width` characters wide. It holds all rows in memory.
    pub fn write_table(&mut self, out: impl Write, width: u16) -> io::Result<()> {
        let mut grid = Grid::with_titles(&self.columns);
        self.each_row(|row| {
            grid.push(row.iter().map(cell));
            Ok(())
        })?;
        let part = Part { grids: vec![grid], ..Part::default() };
        Document::of_parts("Query", vec![part]).write_table(out, width)
    }

    /// Writes CSV. Text that a spreadsheet would run as a formula gets a leading `'`.
    pub fn write_csv(&mut self, out: impl Write) -> io::Result<()> {
        let mut csv = CsvWriter::new(out, &self.columns)?;
        self.each_row(|row| csv.row(row.iter().map(cell)))?;
        csv.finish()
    }

    /// Writes a JSON list with an object for each row.
    pub fn write_json(&mut self, mut out: impl Write) -> io::Result<()> {
        let (keys, mut separator): (Vec<Value>, _) =
            (self.columns.iter().map(|column| column.as_str().into()).collect(), "");
        write!(out, "[")?;
        self.each_row(|row| {
            let members =
                keys.iter().zip(row).map(|(key, value)| format!("{key}: {}", json(*value)));
            write!(
                out,
                "{}\n  {{{}}}",
                std::mem::replace(&mut separator, ","),
                itertools::join(members, ", ")
            )
        })?;
        writeln!(out, "\n]")
    }
}
