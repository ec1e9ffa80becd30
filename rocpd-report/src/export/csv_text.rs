//! A table as the lines of a CSV file. Each name is escaped once for all of its rows.

use std::io::Write;

use rocpd_model::flat::{CellType, Table, as_text};
use rocpd_model::{Column, Texts, Value};

use crate::document::text::inert;

/// What goes into each line, in turn.
enum Piece<'a> {
    /// Delimiters, and cells that are the same in all rows.
    Fixed(Vec<u8>),
    Texts(&'a Texts, Vec<Vec<u8>>),
    Values(&'a Column, CellType),
}

/// As in AMD's files, all but numbers are in quotes.
fn write_text(line: &mut Vec<u8>, text: &str) {
    let text = inert(text);
    if text.parse::<f64>().is_ok() {
        return line.extend_from_slice(text.as_bytes());
    }
    line.push(b'"');
    line.extend_from_slice(text.replace('"', "\"\"").as_bytes());
    line.push(b'"');
}

#[inline]
fn write_value(line: &mut Vec<u8>, value: Value<'_>, cell_type: CellType) {
    match value {
        Value::Integer(number) if cell_type == CellType::Unsigned => {
            line.extend_from_slice(itoa::Buffer::new().format(number.cast_unsigned()).as_bytes());
        }
        Value::Integer(number) => {
            line.extend_from_slice(itoa::Buffer::new().format(number).as_bytes())
        }
        Value::Real(number) => write!(line, "{number}").expect("a vector takes all bytes"),
        other => write_text(line, &as_text(other).unwrap_or_default()),
    }
}

pub(super) fn header(table: &Table) -> Vec<u8> {
    let mut line = Vec::new();
    for column in &table.columns {
        write_text(&mut line, &column.title);
        line.push(b',');
    }
    line.pop();
    line.push(b'\n');
    line
}

pub(super) fn lines(table: &Table) -> Vec<u8> {
    let (mut pieces, mut fixed) = (Vec::new(), Vec::new());
    for column in &table.columns {
        if column.cells.is_constant() {
            write_value(&mut fixed, column.cells.value(0), column.cell_type);
        } else {
            pieces.push(Piece::Fixed(std::mem::take(&mut fixed)));
            pieces.push(match &column.cells {
                Column::Texts(texts) => {
                    let escaped = texts.dictionary().iter().map(|text| {
                        let mut cell = Vec::new();
                        write_text(&mut cell, text);
                        cell
                    });
                    Piece::Texts(texts, escaped.collect())
                }
                other => Piece::Values(other, column.cell_type),
            });
        }
        fixed.push(b',');
    }
    fixed.pop();
    fixed.push(b'\n');
    pieces.push(Piece::Fixed(fixed));

    let mut lines = Vec::new();
    for row in 0..table.len {
        for piece in &pieces {
            match piece {
                Piece::Fixed(bytes) if bytes.len() == 1 => lines.push(bytes[0]),
                Piece::Fixed(bytes) => lines.extend_from_slice(bytes),
                Piece::Texts(texts, escaped) => match escaped.get(texts.indexes()[row] as usize) {
                    Some(cell) => lines.extend_from_slice(cell),
                    None => lines.extend_from_slice(b"\"\""),
                },
                Piece::Values(cells, cell_type) => {
                    write_value(&mut lines, cells.value(row), *cell_type)
                }
            }
        }
        if row == 0 {
            lines.reserve((lines.len().min(1024) + 16) * table.len);
        }
    }
    lines
}
