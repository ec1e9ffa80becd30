//! One of rocprofv3's CSV files, read by column name.

use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use rocpd_model::Text;

use crate::import::Sheet;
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
    /// Statistics, which follow from the records, and our own export's further tables.
    Totals,
}

/// The columns that tell each content. The first that fits counts.
const SIGNATURES: [(Content, &[&str]); 9] = [
    (Content::Totals, &["guid", "rank", "host"]),
    (Content::Agents, &["node_id", "agent_type"]),
    (Content::Counters, &["counter_name", "counter_value", "agent_id", "kernel_name"]),
    (Content::Kernels, &["kernel_name", "agent_id", "start_timestamp"]),
    (Content::Copies, &["direction", "source_agent_id"]),
    (Content::Allocations, &["kind", "operation", "agent_id", "start_timestamp"]),
    (Content::Calls, &["domain", "function"]),
    (Content::Other, &["kind", "start_timestamp"]),
    (Content::Totals, &["name", "calls", "totaldurationns"]),
];

fn content_of(sheet: &Sheet<'_>) -> Option<Content> {
    let fits = |titles: &[&str]| titles.iter().all(|title| sheet.position(title).is_some());
    SIGNATURES.iter().find(|(_, titles)| fits(titles)).map(|(content, _)| *content)
}

/// The content of a file that begins with `text`, if it is one of rocprofv3's.
pub(crate) fn recognise(text: &[u8]) -> Option<Content> {
    content_of(&Sheet::new(Box::new(text), Path::new("")).ok()?)
}

/// A file, standing at one of its rows.
pub(super) struct Table<'a> {
    pub path: &'a Path,
    pub content: Content,
    pub sheet: Sheet<'a>,
    pub has_row: bool,
}

impl<'a> Table<'a> {
    pub fn new(input: Box<dyn Read + 'a>, path: &'a Path) -> Result<Self> {
        let mut sheet = Sheet::new(input, path)?;
        let content = content_of(&sheet)
            .ok_or_else(|| Error::file(path, "it is no CSV file of rocprofv3"))?;
        Ok(Self { path, content, has_row: sheet.advance()?, sheet })
    }

    pub fn advance(&mut self) -> Result<()> {
        self.sheet.advance().map(|has_row| self.has_row = has_row)
    }

    pub fn error(&self, cause: &str) -> Error {
        self.sheet.error(cause)
    }

    pub fn has_column(&self, column: &str) -> bool {
        self.sheet.position(column).is_some()
    }

    /// The cell of a column, unless it is missing or empty.
    pub fn cell(&self, column: &str) -> Option<&str> {
        Some(self.sheet.cell(self.sheet.position(column)?)).filter(|cell| !cell.is_empty())
    }

    pub fn cells(&self) -> impl Iterator<Item = (String, &str)> {
        let titles = self.sheet.titles().enumerate();
        titles.map(|(column, title)| (title.to_lowercase(), self.sheet.whole_cell(column)))
    }

    /// A name as it is, but for the `'` that keeps a spreadsheet from running it.
    pub fn text(&self, column: &str) -> Text {
        let cell = self.sheet.position(column).map_or("", |column| self.sheet.whole_cell(column));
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

    /// A number that may have a fraction.
    pub fn real(&self, column: &str) -> Result<f64> {
        let cell: String = self.required(column)?;
        let number = self.sheet.position(column).and_then(|column| self.sheet.number(column).ok());
        number.ok_or_else(|| self.bad_number(column, &cell))
    }

    /// The first of two names that the file has for one column.
    pub fn either<T: FromStr>(&self, column: &str, other: &str) -> Result<Option<T>> {
        self.optional(if self.has_column(column) { column } else { other })
    }

    fn title<'s>(&'s self, column: &'s str) -> &'s str {
        self.sheet
            .position(column)
            .and_then(|column| self.sheet.titles().nth(column))
            .unwrap_or(column)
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
