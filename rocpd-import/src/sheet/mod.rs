//! A CSV file, as a profiler wrote it or as a spreadsheet has saved it.

mod header;
mod quotes;

use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use csv::StringRecord;
use foldhash::HashMap;
use quotes::QuoteEscaper;

use super::source::Source;
use super::spool::{Chunk, Spool};
use crate::{Error, Result};

/// The limit for a line. A real one has at most a few thousand counters.
const MAX_LINE_BYTES: u64 = 64 << 20;
/// How much of a file is searched for its header.
const HEAD_BYTES: u64 = 256 << 10;

/// A cursor over the rows of a CSV file. It skips blank rows, repeated headers, and any lines
/// above the header.
pub struct Sheet<'a> {
    path: PathBuf,
    reader: csv::Reader<io::Take<Box<dyn Read + 'a>>>,
    delimiter: u8,
    header: StringRecord,
    /// By their titles in lower case.
    columns: HashMap<String, usize>,
    row: StringRecord,
    /// Whether the rows were regrouped, so that each ends with the number of its line.
    has_line_numbers: bool,
    lines_above: u64,
    line: u64,
}

fn reader<'a>(
    input: Box<dyn Read + 'a>,
    delimiter: u8,
) -> csv::Reader<io::Take<Box<dyn Read + 'a>>> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(input.take(0))
}

impl<'a> Sheet<'a> {
    /// Opens a file, which may be gzipped, with the cursor before its first row.
    pub fn open(path: &Path) -> Result<Self> {
        Self::new(Source::peek(path)?, path)
    }

    pub(crate) fn new(mut text: Box<dyn Read + 'a>, path: &Path) -> Result<Self> {
        let mut head = Vec::new();
        text.by_ref()
            .take(HEAD_BYTES)
            .read_to_end(&mut head)
            .map_err(|cause| Error::file(path, cause))?;
        let found = header::find(&head);
        let (delimiter, lines_above) = (found.separator, found.lines_above);
        let text = Cursor::new(head.split_off(found.offset)).chain(text);
        let text: Box<dyn Read + 'a> = match found.free_text.filter(|_| delimiter == b',') {
            Some(column) => Box::new(QuoteEscaper::new(
                BufReader::new(text),
                found.columns,
                column,
                MAX_LINE_BYTES as usize,
            )),
            None => Box::new(text),
        };
        let (reader, (header, columns, row)) = (reader(text, delimiter), Default::default());
        let path = path.to_owned();
        let mut sheet = Self {
            path,
            reader,
            delimiter,
            header,
            columns,
            row,
            has_line_numbers: false,
            lines_above,
            line: 0,
        };
        if !sheet.advance()? {
            return Err(Error::file(&sheet.path, "the file is empty"));
        }
        sheet.header = sheet.row.clone();
        for (position, title) in sheet.header.iter().enumerate() {
            sheet.columns.entry(title.trim().to_lowercase()).or_insert(position);
        }
        Ok(sheet)
    }

    /// Moves to the next row, and says whether there is one.
    pub fn advance(&mut self) -> Result<bool> {
        loop {
            self.reader.get_mut().set_limit(MAX_LINE_BYTES);
            let has_row = self
                .reader
                .read_record(&mut self.row)
                .map_err(|cause| Error::file(&self.path, cause))?;
            self.line = self.lines_above + self.row.position().map_or(0, csv::Position::line);
            if self.reader.get_ref().limit() == 0 {
                return Err(self.error(&format!("it is over {} MiB long", MAX_LINE_BYTES >> 20)));
            } else if !has_row {
                return Ok(false);
            } else if self.has_line_numbers {
                self.line = self.cell(self.row.len() - 1).parse().unwrap_or(0);
                self.row.truncate(self.row.len() - 1);
            }
            if self.row.iter().any(|cell| !cell.trim().is_empty()) && self.row != self.header {
                break;
            }
        }
        let (cells, columns) = (self.row.len(), self.header.len());
        let has_extra = self.row.iter().skip(columns).any(|cell| !cell.trim().is_empty());
        let is_short = self.titles().skip(cells).any(|title| !title.is_empty());
        if columns > 0 && (has_extra || is_short) {
            return Err(self.error(&format!(
                "it has {cells} cells, but the header has {columns}: correct or delete that line"
            )));
        }
        Ok(true)
    }

    /// An error at the current row.
    pub fn error(&self, cause: &str) -> Error {
        Error::file(&self.path, format!("line {}: {cause}", self.line))
    }

    /// The title of each column.
    pub fn titles(&self) -> impl Iterator<Item = &str> {
        self.header.iter().map(str::trim)
    }

    /// The first of these columns that the file has, whatever the case of their titles.
    pub fn column(&self, titles: &[&str]) -> Option<usize> {
        titles.iter().find_map(|title| self.position(&title.to_lowercase()))
    }

    /// The column with a title that is in lower case.
    pub(crate) fn position(&self, title: &str) -> Option<usize> {
        self.columns.get(title).copied()
    }

    /// Lets a column be found as `title` too, unless another has that.
    pub(crate) fn alias(&mut self, own: &str, title: &str) {
        if let Some(column) = self.position(own) {
            self.columns.entry(title.to_owned()).or_insert(column);
        }
    }

    /// A cell, without the space around it.
    pub fn cell(&self, column: usize) -> &str {
        self.whole_cell(column).trim()
    }

    pub(crate) fn whole_cell(&self, column: usize) -> &str {
        self.row.get(column).unwrap_or_default()
    }

    /// A cell's number, or why it has none that can be trusted. Where the cells are split by
    /// semicolons, its fraction may follow a comma.
    pub fn number(&self, column: usize) -> Result<f64, &'static str> {
        let (cell, has_decimal_commas) = (self.cell(column), self.delimiter == b';');
        match if has_decimal_commas { cell.replace(',', ".").parse() } else { cell.parse() } {
            _ if cell.is_empty() => Err("is empty"),
            // Profilers write exponents with `e`. An `E` means that a spreadsheet has rounded the
            // number.
            Ok(_) if cell.contains("E+") => Err("was rounded by a spreadsheet"),
            Ok(_)
                if has_decimal_commas
                    && cell.split_once('.').is_some_and(|(_, rest)| rest.len() == 3) =>
            {
                Err("may have a point for thousands")
            }
            Ok(number) => Ok(number),
            Err(_) => Err("is not a plain, finite number of 0 or more"),
        }
    }

    /// Puts the current row and those after it in the order of their groups, in one pass and through
    /// the temporary folder. It then stands before the first.
    pub(crate) fn regroup(
        &mut self,
        groups: usize,
        group_of: impl Fn(&Self) -> usize,
    ) -> Result<()> {
        let (mut spool, mut has_row) = (Spool::new(), true);
        while has_row {
            spool.push(group_of(self), |line| {
                for cell in &self.row {
                    write!(line, "\"{}\",", cell.replace('"', "\"\"")).map_err(Error::temporary)?;
                }
                writeln!(line, "{}", self.line).map_err(Error::temporary)
            })?;
            has_row = self.advance()?;
        }
        let mut chunks = Vec::new();
        for group in 0..groups {
            chunks.extend(spool.chunks(group)?);
        }
        let regrouped = Regrouped { spool, chunks: chunks.into_iter(), current: Cursor::default() };
        self.reader = reader(Box::new(regrouped), b',');
        self.has_line_numbers = true;
        Ok(())
    }
}

struct Regrouped {
    spool: Spool,
    chunks: std::vec::IntoIter<Chunk>,
    current: Cursor<Vec<u8>>,
}

impl Read for Regrouped {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.fill_buf()?.is_empty()
            && let Some(chunk) = self.chunks.next()
        {
            self.spool.read(chunk, self.current.get_mut())?;
            self.current.set_position(0);
        }
        self.current.read(buffer)
    }
}
