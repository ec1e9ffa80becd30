//! A CSV file, as a profiler wrote it or as a spreadsheet has saved it.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use csv::StringRecord;
use foldhash::HashMap;
use tempfile::SpooledTempFile;

use super::source::Source;
use crate::{Error, Result};

/// The limit for a line. A real one has at most a few thousand counters.
const LINE_BYTES: u64 = 64 << 20;
/// How much of a file is regrouped in memory at once.
const GROUPED_BYTES: usize = 8 << 20;

/// A CSV file, standing at one of its rows. Blank rows, and repeats of the header, are passed over.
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
    /// Opens a file, which may be gzipped, and stands before its first row.
    pub fn open(path: &Path) -> Result<Self> {
        Self::new(Source::peek(path)?, path)
    }

    pub(super) fn new(text: Box<dyn Read + 'a>, path: &Path) -> Result<Self> {
        let (mut text, mut head) = (BufReader::new(text), Vec::new());
        while head.trim_ascii().is_empty() {
            let line = text.by_ref().take(LINE_BYTES).read_until(b'\n', &mut head);
            if line.map_err(|cause| Error::file(path, cause))? == 0 {
                break;
            }
        }
        let count = |mark: &u8| head.iter().filter(|byte| *byte == mark).count();
        let delimiter = b"\t;,".iter().copied().max_by_key(count).unwrap_or(b',');
        let (header, columns, row) = Default::default();
        let reader = reader(Box::new(Cursor::new(head).chain(text)), delimiter);
        let path = path.to_owned();
        let mut sheet = Self {
            path,
            reader,
            delimiter,
            header,
            columns,
            row,
            has_line_numbers: false,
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
            self.reader.get_mut().set_limit(LINE_BYTES);
            let has_row = self
                .reader
                .read_record(&mut self.row)
                .map_err(|cause| Error::file(&self.path, cause))?;
            self.line = self.row.position().map_or(0, csv::Position::line);
            if self.reader.get_ref().limit() == 0 {
                return Err(self.error(&format!("it is over {} MiB long", LINE_BYTES >> 20)));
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
            return Err(self.error(&format!("it has {cells} cells, but the header has {columns}")));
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
    pub(super) fn position(&self, title: &str) -> Option<usize> {
        self.columns.get(title).copied()
    }

    /// A cell, without the space around it.
    pub fn cell(&self, column: usize) -> &str {
        self.whole_cell(column).trim()
    }

    pub(super) fn whole_cell(&self, column: usize) -> &str {
        self.row.get(column).unwrap_or_default()
    }

    /// A cell's number, or why it has none that can be trusted. Where the cells are split by
    /// semicolons, its fraction may follow a comma.
    pub fn number(&self, column: usize) -> Result<f64, &'static str> {
        let (cell, has_decimal_commas) = (self.cell(column), self.delimiter == b';');
        match if has_decimal_commas { cell.replace(',', ".").parse() } else { cell.parse() } {
            _ if cell.is_empty() => Err("is empty"),
            // A profiler writes `e`, and a spreadsheet that has cut the digits `E`.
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
    pub(super) fn regroup(
        &mut self,
        groups: usize,
        group_of: impl Fn(&Self) -> usize,
    ) -> Result<()> {
        let failure = |cause| Error::file(&std::env::temp_dir(), cause);
        let (mut file, mut length) = (SpooledTempFile::new(GROUPED_BYTES), 0);
        let (mut waiting, mut bytes) = (vec![Vec::<u8>::new(); groups], 0);
        let (mut parts, mut has_row) = (Vec::new(), true);
        while has_row {
            let lines = &mut waiting[group_of(self)];
            let before = lines.len();
            for cell in &self.row {
                write!(lines, "\"{}\",", cell.replace('"', "\"\"")).map_err(failure)?;
            }
            writeln!(lines, "{}", self.line).map_err(failure)?;
            bytes += lines.len() - before;
            has_row = self.advance()?;
            if bytes > GROUPED_BYTES || !has_row {
                for (group, lines) in waiting.iter_mut().map(std::mem::take).enumerate() {
                    file.write_all(&lines).map_err(failure)?;
                    parts.extend((!lines.is_empty()).then_some((group, length, lines.len())));
                    length += lines.len() as u64;
                }
                bytes = 0;
            }
        }
        parts.sort_unstable();
        self.reader = reader(Box::new(Parts { file, parts: parts.into() }), b',');
        self.has_line_numbers = true;
        Ok(())
    }
}

/// Reads some parts of a file one after another. Each has its group, its offset and its length.
struct Parts {
    file: SpooledTempFile,
    parts: VecDeque<(usize, u64, usize)>,
}

impl Read for Parts {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some((_, offset, length)) = self.parts.front_mut() else { return Ok(0) };
        let count = buffer.len().min(*length);
        self.file.seek(SeekFrom::Start(*offset))?;
        self.file.read_exact(&mut buffer[..count])?;
        (*offset, *length) = (*offset + count as u64, *length - count);
        if *length == 0 {
            self.parts.pop_front();
        }
        Ok(count)
    }
}
