//! The rows of a query, and the forms that they are written in.

use std::borrow::Cow;
use std::io::{self, Write};

use rusqlite::Statement;
use rusqlite::types::ValueRef;
use serde_json::Value;

use crate::table::Table;
use crate::text::inert;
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
        (0..self.width).map(|it| row.get_ref(it).map_err(refused)).collect::<Result<_>>().map(Some)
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

fn is_text(value: &ValueRef<'_>) -> bool {
    matches!(value, ValueRef::Text(_) | ValueRef::Blob(_))
}

impl<'a> Query<'a> {
    pub(super) fn new(statement: Statement<'a>) -> Self {
        let mut columns = Vec::new();
        for name in statement.column_names() {
            let numbered = (1..).map(|number| format!("{name}:{number}"));
            columns.extend(
                [name.to_owned()].into_iter().chain(numbered).find(|it| !columns.contains(it)),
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
        let (mut table, mut has_text) =
            (Table::new(&self.columns, &[]), vec![false; self.columns.len()]);
        self.each_row(|row| {
            for (has_text, value) in has_text.iter_mut().zip(row) {
                *has_text |= is_text(value);
            }
            table.add(row.iter().map(|value| text(*value)));
            Ok(())
        })?;
        table.with_names(|column| has_text[column]).write(out, width)
    }

    /// Writes CSV. Text that a spreadsheet would run as a formula gets a leading `'`.
    pub fn write_csv(&mut self, out: impl Write) -> io::Result<()> {
        // The CSV writer would hide what kind of error the output gave, such as a closed pipe.
        let plain = |error: csv::Error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        };
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(self.columns.iter().map(|it| inert(it).into_owned())).map_err(plain)?;
        self.each_row(|row| {
            let cell = |value: &ValueRef<'_>| {
                if is_text(value) {
                    inert(&text(*value)).into_owned()
                } else {
                    text(*value).into_owned()
                }
            };
            csv.write_record(row.iter().map(cell)).map_err(plain)
        })?;
        csv.flush()
    }

    /// Writes a JSON list with an object for each row.
    pub fn write_json(&mut self, mut out: impl Write) -> io::Result<()> {
        let (keys, mut separator): (Vec<Value>, _) =
            (self.columns.iter().map(|it| it.as_str().into()).collect(), "");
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
