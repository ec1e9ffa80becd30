//! A CSV file of rocprofiler-compute, as it wrote it or as a spreadsheet has saved it.

use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::Path;

use csv::StringRecord;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::At;
use crate::{Error, Result};

/// The limit for a line. A real one has a few thousand counters.
const LINE_BYTES: u64 = 64 << 20;

pub(super) struct Sheet<'a> {
    path: &'a Path,
    reader: csv::Reader<std::io::Take<Box<dyn Read>>>,
    /// In upper case.
    pub titles: Vec<String>,
    pub row: StringRecord,
    has_decimal_commas: bool,
}

impl<'a> Sheet<'a> {
    pub fn open(path: &'a Path) -> Result<Self> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true);
        let (mut text, mut head) =
            (BufReader::new(decoder.build(std::fs::File::open(path).at(path)?)), String::new());
        while head.trim().is_empty()
            && text.by_ref().take(LINE_BYTES).read_line(&mut head).at(path)? > 0
        {}
        let delimiter = b"\t;,"
            .iter()
            .copied()
            .max_by_key(|mark| head.matches(char::from(*mark)).count())
            .unwrap_or(b',');
        let whole: Box<dyn Read> = Box::new(Cursor::new(head).chain(text));
        let reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(whole.take(0));
        let mut sheet = Self {
            path,
            reader,
            titles: Vec::new(),
            row: StringRecord::new(),
            has_decimal_commas: delimiter == b';',
        };
        if !sheet.advance()? {
            return Err(Error::file(path, "the file is empty"));
        }
        sheet.titles = sheet.row.iter().map(|title| title.trim().to_uppercase()).collect();
        Ok(sheet)
    }

    /// Moves to the next row that is not blank, and says whether there is one.
    pub fn advance(&mut self) -> Result<bool> {
        loop {
            self.reader.get_mut().set_limit(LINE_BYTES);
            if !self.reader.read_record(&mut self.row).at(self.path)? {
                return Ok(false);
            } else if self.reader.get_ref().limit() == 0 {
                return Err(self.error(&format!("it is over {} MiB long", LINE_BYTES >> 20)));
            } else if self.row.iter().all(|cell| cell.trim().is_empty()) {
                continue;
            }
            let (cells, columns) = (self.row.len(), self.titles.len());
            let fits = self.titles.iter().skip(cells).all(String::is_empty)
                && self.row.iter().skip(columns).all(|cell| cell.trim().is_empty());
            return if fits || columns == 0 {
                Ok(true)
            } else {
                Err(self.error(&format!("it has {cells} cells, but the header has {columns}")))
            };
        }
    }

    fn error(&self, cause: &str) -> Error {
        Error::file(
            self.path,
            format!("line {}: {cause}", self.row.position().map_or(0, csv::Position::line)),
        )
    }

    /// The first of these columns that the file has.
    pub fn column(&self, titles: &[&str]) -> Option<usize> {
        titles.iter().find_map(|title| self.titles.iter().position(|own| own == title))
    }

    pub fn cell(&self, column: usize) -> &str {
        self.row.get(column).unwrap_or_default().trim()
    }

    /// A cell's number, or why it has none that can be trusted.
    pub fn number(&self, column: usize) -> Result<f64, &'static str> {
        let cell = self.cell(column);
        let number = if self.has_decimal_commas {
            cell.replace(',', ".").parse::<f64>()
        } else {
            cell.parse()
        };
        match number {
            _ if cell.is_empty() => Err("is empty"),
            Ok(_) if cell.contains("E+") => Err("was rounded by a spreadsheet"),
            Ok(_)
                if self.has_decimal_commas
                    && cell.split_once('.').is_some_and(|(_, rest)| rest.len() == 3) =>
            {
                Err("may have a point for thousands")
            }
            Ok(number) if number.is_finite() && number >= 0.0 => Ok(number),
            _ => Err("is not a plain, finite number of 0 or more"),
        }
    }

    /// The time between two cells, which can have more digits than an `f64`.
    pub fn duration(&self, start: usize, end: usize) -> Result<f64, &'static str> {
        let whole = |column| {
            self.cell(column)
                .split(['.', ','])
                .next()?
                .parse::<i128>()
                .ok()
                .filter(|_| !self.cell(column).contains('e'))
        };
        let rough = self.number(end)? - self.number(start)?;
        let exact = |column| self.number(column).is_ok_and(|time| time < 2_f64.powi(52));
        match whole(end).zip(whole(start)) {
            None => Err("was rounded by a spreadsheet"),
            Some(_) if rough < 0.0 => Err("ends before it starts"),
            Some(_) if exact(end) => Ok(rough),
            Some((end, start)) => Ok((end - start).max(0) as f64),
        }
    }
}
