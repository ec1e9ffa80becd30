//! One CSV file, read by column name.

use std::io::{Cursor, Read};
use std::path::Path;
use std::str::FromStr;

use csv::StringRecord;
use foldhash::HashMap;
use rocpd_model::Text;

use crate::{Error, Result};

/// What a file holds, in the order in which a set is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Content {
    Agents,
    Kernels,
    Counters,
    Copies,
    Allocations,
    Calls,
    /// Records of a kind that is not imported.
    Other,
    /// Statistics, which follow from the records.
    Totals,
}

/// The columns that tell each content. The first that fits counts.
const SIGNATURES: [(Content, &[&str]); 8] = [
    (Content::Agents, &["node_id", "agent_type"]),
    (Content::Counters, &["counter_name", "counter_value", "agent_id", "kernel_name"]),
    (Content::Kernels, &["kernel_name", "agent_id", "start_timestamp"]),
    (Content::Copies, &["direction", "source_agent_id"]),
    (Content::Allocations, &["kind", "operation", "agent_id", "start_timestamp"]),
    (Content::Calls, &["domain", "function"]),
    (Content::Other, &["kind", "start_timestamp"]),
    (Content::Totals, &["name", "calls", "totaldurationns"]),
];

/// The limit for a line. A real one is a few kilobytes.
const LINE_BYTES: u64 = 64 << 20;

/// The delimiter and the content of a file that begins with `text`, if it is one of rocprofv3's.
pub(crate) fn recognise(text: &[u8]) -> Option<(u8, Content)> {
    b",;\t".iter().find_map(|&delimiter| {
        let mut reader = builder(delimiter).from_reader(text);
        let header = reader.records().map_while(Result::ok).find(|record| !is_blank(record))?;
        let has = |name: &&str| header.iter().any(|own| own.trim().eq_ignore_ascii_case(name));
        let (content, _) = SIGNATURES.iter().find(|(_, names)| names.iter().all(has))?;
        Some((delimiter, *content))
    })
}

fn builder(delimiter: u8) -> csv::ReaderBuilder {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

fn is_blank(record: &StringRecord) -> bool {
    record.iter().all(|cell| cell.trim().is_empty())
}

/// A file, standing at one of its rows.
pub(super) struct Table<'a> {
    pub path: &'a Path,
    pub content: Content,
    reader: csv::Reader<std::io::Take<Box<dyn Read + 'a>>>,
    delimiter: u8,
    header: StringRecord,
    /// By their names in lower case.
    columns: HashMap<String, usize>,
    row: StringRecord,
    pub has_row: bool,
}

impl<'a> Table<'a> {
    pub fn new(mut input: Box<dyn Read + 'a>, path: &'a Path) -> Result<Self> {
        let mut head = Vec::new();
        input
            .by_ref()
            .take(1 << 16)
            .read_to_end(&mut head)
            .map_err(|cause| Error::file(path, cause))?;
        let (delimiter, content) =
            recognise(&head).ok_or_else(|| Error::file(path, "it is no CSV file of rocprofv3"))?;
        let whole: Box<dyn Read> = Box::new(Cursor::new(head).chain(input));
        let reader = builder(delimiter).from_reader(whole.take(0));
        let (header, columns, row) = Default::default();
        let mut table =
            Self { path, content, reader, delimiter, header, columns, row, has_row: false };
        table.advance()?;
        table.header = table.row.clone();
        table.columns =
            table.header.iter().map(|name| name.trim().to_lowercase()).zip(0..).collect();
        table.advance().map(|()| table)
    }

    pub fn advance(&mut self) -> Result<()> {
        loop {
            self.reader.get_mut().set_limit(LINE_BYTES);
            let read = self.reader.read_record(&mut self.row);
            self.has_row = read.map_err(|cause| Error::file(self.path, cause))?;
            if self.reader.get_ref().limit() == 0 {
                return Err(self.error(&format!("it is over {} MiB long", LINE_BYTES >> 20)));
            } else if !self.has_row {
                return Ok(());
            } else if !is_blank(&self.row) && self.row != self.header {
                break;
            }
        }
        let (cells, columns) = (self.row.len(), self.header.len());
        let has_extra = self.row.iter().skip(columns).any(|cell| !cell.trim().is_empty());
        let is_short = self.header.iter().skip(cells).any(|name| !name.trim().is_empty());
        if columns > 0 && (has_extra || is_short) {
            return Err(self.error(&format!("it has {cells} cells, but the header has {columns}")));
        }
        Ok(())
    }

    pub fn error(&self, cause: &str) -> Error {
        let line = self.row.position().map_or(0, csv::Position::line);
        Error::file(self.path, format!("line {line}: {cause}"))
    }

    pub fn has_column(&self, column: &str) -> bool {
        self.columns.contains_key(column)
    }

    /// The cell of a column, unless it is missing or empty.
    pub fn cell(&self, column: &str) -> Option<&str> {
        self.row.get(*self.columns.get(column)?).map(str::trim).filter(|cell| !cell.is_empty())
    }

    pub fn cells(&self) -> impl Iterator<Item = (String, &str)> {
        self.header.iter().map(|name| name.trim().to_lowercase()).zip(&self.row)
    }

    /// A name as it is, but for the `'` that keeps a spreadsheet from running it.
    pub fn text(&self, column: &str) -> Text {
        let cell =
            self.columns.get(column).and_then(|index| self.row.get(*index)).unwrap_or_default();
        let is_formula = |rest: &&str| {
            rest.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
        };
        cell.strip_prefix('\'').filter(is_formula).unwrap_or(cell).into()
    }

    pub fn optional<T: FromStr>(&self, column: &str) -> Result<Option<T>> {
        self.cell(column)
            .map(|cell| cell.parse().map_err(|_| self.bad_number(column, cell)))
            .transpose()
    }

    pub fn required<T: FromStr>(&self, column: &str) -> Result<T> {
        self.optional(column)?
            .ok_or_else(|| self.error(&format!("it has no {}", self.title(column))))
    }

    /// A number that may have a fraction, after a comma where the cells are split by semicolons.
    pub fn real(&self, column: &str) -> Result<f64> {
        let cell: String = self.required(column)?;
        let number =
            if self.delimiter == b';' { cell.replace(',', ".").parse() } else { cell.parse() };
        let may_be_thousands =
            self.delimiter == b';' && cell.split_once('.').is_some_and(|(_, rest)| rest.len() == 3);
        // The profiler writes `e`, and a spreadsheet that has cut the digits `E`.
        number
            .ok()
            .filter(|_| !cell.contains("E+") && !may_be_thousands)
            .ok_or_else(|| self.bad_number(column, &cell))
    }

    /// The first of two names that the file has for one column.
    pub fn either<T: FromStr>(&self, column: &str, other: &str) -> Result<Option<T>> {
        self.optional(if self.has_column(column) { column } else { other })
    }

    fn title<'s>(&'s self, column: &'s str) -> &'s str {
        self.columns.get(column).and_then(|index| self.header.get(*index)).unwrap_or(column)
    }

    fn bad_number(&self, column: &str, cell: &str) -> Error {
        let is_rounded = cell.contains(['E', 'e']) && cell.replace(',', ".").parse::<f64>().is_ok();
        let cause = match is_rounded {
            true => "which a spreadsheet has rounded: use the file that the profiler wrote",
            false => "which is not a plain number in range",
        };
        let shown: String = cell.chars().take(40).collect();
        self.error(&format!("{} is {shown:?}, {cause}", self.title(column)))
    }
}
