//! Escapes the quotes that rocprofv3 leaves bare in a marker's text, before the CSV is parsed.

use std::io::{self, BufRead, Cursor, Read};

use memchr::{memchr, memchr2};

/// A text that goes on for more lines is passed on as it is.
const MAX_LINES: usize = 64;

pub(super) struct QuoteEscaper<R> {
    input: R,
    columns: usize,
    free_text: usize,
    /// The limit for a row.
    most_bytes: usize,
    ready: Cursor<Vec<u8>>,
}

/// What follows the cell that `text` begins with, unless that is no valid cell.
fn after_cell(text: &[u8]) -> Option<&[u8]> {
    let Some(mut rest) = text.strip_prefix(b"\"") else {
        return Some(&text[memchr(b',', text).unwrap_or(text.len())..]);
    };
    loop {
        rest = &rest[memchr(b'"', rest)? + 1..];
        match rest.first() {
            Some(b'"') => rest = &rest[1..],
            Some(b',') | None => return Some(rest),
            Some(_) => return None,
        }
    }
}

/// How many cells a row has, if it is valid CSV.
fn cell_count(row: &[u8]) -> Option<usize> {
    let (mut rest, mut count) = (row.trim_ascii_end(), 1);
    while let [_comma, next @ ..] = after_cell(rest)? {
        (rest, count) = (next, count + 1);
    }
    Some(count)
}

impl<R: BufRead> QuoteEscaper<R> {
    pub fn new(input: R, columns: usize, free_text: usize, most_bytes: usize) -> Self {
        Self { input, columns, free_text, most_bytes, ready: Cursor::default() }
    }

    /// Adds a line with its end, and says whether there was one.
    fn read_line(&mut self, row: &mut Vec<u8>) -> io::Result<bool> {
        let before = row.len();
        while row.len() < self.most_bytes {
            let bytes = self.input.fill_buf()?;
            let end = memchr2(b'\r', b'\n', bytes);
            let length = end.map_or(bytes.len(), |end| end + 1);
            row.extend_from_slice(&bytes[..length]);
            self.input.consume(length);
            if end.is_some() || length == 0 {
                break;
            }
        }
        Ok(row.len() > before)
    }

    /// The cells before and after the text are plain, so the text is whatever lies between them.
    fn escaped(&self, row: &[u8]) -> Option<Vec<u8>> {
        let (whole, mut rest) = (row.trim_ascii_end(), row.trim_ascii_end());
        for _ in 0..self.free_text {
            rest = after_cell(rest)?.strip_prefix(b",")?;
        }
        let start = whole.len() - rest.len();
        for _ in self.free_text + 1..self.columns {
            let comma = memchr::memrchr(b',', rest)?;
            let cell = &rest[comma + 1..];
            let inside =
                cell.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\"")).unwrap_or(cell);
            if inside.iter().any(|byte| b"\"\r\n".contains(byte)) {
                return None;
            }
            rest = &rest[..comma];
        }
        let text = rest.strip_prefix(b"\"")?.strip_suffix(b"\"")?;
        let parts: Vec<&[u8]> = text.split(|byte| *byte == b'"').collect();
        Some([&row[..=start], &parts.join(&b"\"\""[..]), &row[start + rest.len() - 1..]].concat())
    }

    fn next_row(&mut self, row: &mut Vec<u8>) -> io::Result<()> {
        for _ in 0..MAX_LINES {
            let before = row.len();
            if !self.read_line(row)? {
                break;
            }
            let count = cell_count(row);
            // A valid row that follows a truncated row is not part of that row's text.
            if count.is_some_and(|count| count <= self.columns)
                || (before > 0 && cell_count(&row[before..]) == Some(self.columns))
            {
                break;
            } else if let Some(escaped) = self.escaped(row) {
                *row = escaped;
                break;
            } else if count.is_some() {
                break;
            }
        }
        Ok(())
    }
}

impl<R: BufRead> Read for QuoteEscaper<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.ready.fill_buf()?.is_empty() {
            let mut row = std::mem::take(&mut self.ready).into_inner();
            row.clear();
            self.next_row(&mut row)?;
            self.ready = Cursor::new(row);
        }
        self.ready.read(buffer)
    }
}
