//! Walks a JSON document of any size, and hands its parts to serde one at a time.
//!
//! serde_json can read a stream itself, but several times more slowly than it reads a slice.

mod batch;
mod events;
mod numbers;
mod repair;
mod scan;
mod values;

use std::borrow::Cow;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

pub(crate) use events::{Event, Raw};
use serde::Deserialize;
pub(crate) use values::{identity, number};

use crate::{Error, Result};

const CHUNK_BYTES: u64 = 256 << 10;
/// The limit for one event or record. A real one is a few kilobytes.
const MAX_VALUE_BYTES: usize = 64 << 20;
const MAX_NESTING: usize = 128;

pub(crate) struct Json<'a> {
    input: Box<dyn Read + 'a>,
    path: &'a Path,
    buffer: Vec<u8>,
    position: usize,
    /// How many bytes came before the buffer.
    consumed: u64,
    depth: usize,
}

/// The text of one value.
#[derive(Clone, Copy)]
pub(crate) struct Part<'a> {
    pub bytes: &'a [u8],
    pub path: &'a Path,
    pub offset: u64,
}

impl<'a> Part<'a> {
    pub fn parse<T: Deserialize<'a>>(self) -> Result<T> {
        serde_json::from_slice(self.bytes).map_err(|cause| self.error(cause))
    }

    pub fn error(self, cause: impl std::fmt::Display) -> Error {
        Error::file(self.path, format!("in the JSON value at byte {}: {cause}", self.offset))
    }
}

impl<'a> Json<'a> {
    pub fn new(input: Box<dyn Read + 'a>, path: &'a Path) -> Self {
        Self { input, path, buffer: Vec::new(), position: 0, consumed: 0, depth: 0 }
    }

    pub fn error(&self, cause: &str) -> Error {
        let offset = self.consumed + self.position as u64;
        Error::file(self.path, format!("invalid JSON at byte {offset}: {cause}"))
    }

    /// Reads more, and says whether there was any.
    fn refill(&mut self) -> Result<bool> {
        self.buffer.drain(..self.position);
        self.consumed += std::mem::take(&mut self.position) as u64;
        let wanted = CHUNK_BYTES.max(self.buffer.len() as u64);
        let count = self.input.by_ref().take(wanted).read_to_end(&mut self.buffer);
        Ok(count.map_err(|cause| Error::file(self.path, cause))? > 0)
    }

    fn next_visible(&mut self) -> Result<Option<u8>> {
        loop {
            let rest = self.buffer[self.position..].trim_ascii_start();
            self.position = self.buffer.len() - rest.len();
            if let Some(byte) = rest.first() {
                return Ok(Some(*byte));
            } else if !self.refill()? {
                return Ok(None);
            }
        }
    }

    fn peek(&mut self) -> Result<u8> {
        self.next_visible()?.ok_or_else(|| self.truncated())
    }

    fn truncated(&self) -> Error {
        self.error("the file is truncated: copy it again, or let its profiler finish")
    }

    /// Refuses a value, or the beginning of one, that is past the limits.
    fn allow(&self, value: &[u8]) -> Result<()> {
        if value.len() > MAX_VALUE_BYTES {
            return Err(self.error(&format!("a value is over {} MiB long", MAX_VALUE_BYTES >> 20)));
        }
        let allowed = MAX_NESTING.saturating_sub(self.depth);
        let may_be_deep =
            value.len() > 2 * allowed && memchr::memchr2_iter(b'{', b'[', value).count() > allowed;
        if may_be_deep && extent(value).1 > allowed {
            return Err(self.error(&format!("it nests more than {MAX_NESTING} deep")));
        }
        Ok(())
    }

    /// Whether the next value is an array.
    pub fn is_array(&mut self) -> Result<bool> {
        Ok(self.peek()? == b'[')
    }

    fn expect(&mut self, wanted: u8) -> Result<()> {
        if self.peek()? != wanted {
            return Err(self.error(&format!("expected `{}`", char::from(wanted))));
        }
        self.position += 1;
        Ok(())
    }

    /// Makes sure that nothing follows the document, which also checks a gzip's checksum.
    pub fn end(mut self) -> Result<()> {
        self.next_visible()?.map_or(Ok(()), |_| Err(self.error("more follows the document's end")))
    }

    /// The next value, whole.
    pub fn part(&mut self) -> Result<Part<'_>> {
        let place = self.take_value()?;
        let offset = self.consumed + place.start as u64;
        let bytes = &mut self.buffer[place];
        numbers::blank_zero_fractions(bytes);
        Ok(Part { bytes, path: self.path, offset })
    }

    /// Moves past the next value, and gives its place in the buffer.
    fn take_value(&mut self) -> Result<Range<usize>> {
        self.peek()?;
        loop {
            let rest = &self.buffer[self.position..];
            match extent(rest).0 {
                Some(0) => return Err(self.error("expected a value")),
                Some(length) => {
                    self.allow(&rest[..length])?;
                    self.position += length;
                    return Ok(self.position - length..self.position);
                }
                None if rest.len() > MAX_VALUE_BYTES => self.allow(rest)?,
                None if self.refill()? => {}
                None => return Err(self.truncated()),
            }
        }
    }

    pub fn value<T: serde::de::DeserializeOwned>(&mut self) -> Result<T> {
        self.part()?.parse()
    }

    /// Calls `member` with each key. It must take the value.
    pub fn object(&mut self, mut member: impl FnMut(&mut Self, &str) -> Result<()>) -> Result<()> {
        self.sequence(*b"{}", &mut |json| {
            let key: String = json.value()?;
            json.expect(b':')?;
            member(json, &key)
        })
    }

    /// Calls `element` before each element. It must take it.
    pub fn array(&mut self, mut element: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        self.sequence(*b"[]", &mut element)
    }

    fn sequence(
        &mut self,
        [open, close]: [u8; 2],
        each: &mut dyn FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.expect(open)?;
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return Err(self.error(&format!("it nests more than {MAX_NESTING} deep")));
        }
        while self.peek()? != close {
            each(self)?;
            if self.peek()? != close {
                self.expect(b',')?;
            }
        }
        self.depth -= 1;
        self.expect(close)
    }

    /// Passes over a value, and returns how many elements it had if it was an array.
    pub fn skip(&mut self) -> Result<u64> {
        let mut count = 0;
        match self.peek()? {
            b'{' => self.object(|json, _| json.skip().map(drop)),
            b'[' => self.array(|json| json.take_value().map(|_| count += 1)),
            _ => self.take_value().map(drop),
        }?;
        Ok(count)
    }
}

/// Where the string ends whose first character is at `position`.
#[inline]
fn string_end(bytes: &[u8], mut position: usize) -> Option<usize> {
    loop {
        position += memchr::memchr2(b'"', b'\\', bytes.get(position..)?)?;
        if bytes[position] == b'"' {
            return Some(position + 1);
        }
        position += 2;
    }
}

/// The length of the value that `bytes` begin with, unless they end within it, and how deep it nests.
fn extent(bytes: &[u8]) -> (Option<usize>, usize) {
    match bytes.first() {
        Some(b'"') => return (string_end(bytes, 1), 0),
        Some(b'{' | b'[') => {}
        _ => return (bytes.iter().position(|b| b",]}".contains(b) || b.is_ascii_whitespace()), 0),
    }
    let (mut position, mut depth, mut deepest) = (0, 0_usize, 0);
    // Setting bit 5 turns square brackets into curly ones.
    let is_mark = |byte: &u8| *byte == b'"' || matches!(byte | 0x20, b'{' | b'}');
    while let Some(distance) = bytes[position..].iter().position(is_mark) {
        position += distance + 1;
        match bytes[position - 1] {
            b'"' => position = string_end(bytes, position).unwrap_or(bytes.len()),
            b'{' | b'[' => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
            _ if depth == 1 => return (Some(position), deepest),
            _ => depth -= 1,
        }
    }
    (None, deepest)
}

/// Valid JSON without the space between its tokens.
pub(crate) fn compact(json: &str) -> Cow<'_, str> {
    let (bytes, mut compact, mut uncopied, mut at) = (json.as_bytes(), String::new(), 0, 0);
    while let Some(byte) = bytes.get(at) {
        match byte {
            b'"' => at = scan::string_end(bytes, at).unwrap_or(bytes.len()),
            ..=b' ' => {
                compact.push_str(&json[uncopied..at]);
                at += 1 + bytes[at + 1..].iter().take_while(|byte| **byte <= b' ').count();
                uncopied = at;
            }
            _ => at += 1,
        }
    }
    if uncopied == 0 { json.into() } else { (compact + &json[uncopied..]).into() }
}
