//! Reads an ordinary event in one pass, several times as fast as serde_json.
//!
//! It takes only valid JSON, and not all of that. Whatever it declines is left to serde_json, which
//! either reads it or finds it malformed.

use std::ops::Range;

use super::batch::Members;

/// Deeper arguments are declined.
const MAX_DEPTH: usize = 32;
/// How many bytes are copied at once, where a call would cost more than the copy.
const CHUNK: usize = 32;

/// Adds the members of the event that `bytes` begin with to `text`, and gives the event's length.
/// Its arguments lose the space between their tokens.
pub(super) fn event(bytes: &[u8], text: &mut Vec<u8>) -> Option<(Members, usize)> {
    let (mut members, mut seen) = (Members::default(), 0_u8);
    // `at` is the brace or the comma before a member.
    let mut at = 0;
    loop {
        let key_start = space_end(bytes, at + 1);
        let key_end = unescaped_string_end(bytes, key_start)?;
        let start = space_end(bytes, after(b':', bytes, space_end(bytes, key_end))?);
        let (end, bit) = match &bytes[key_start + 1..key_end - 1] {
            b"ph" => (copy_string(bytes, start, text, &mut members.ph)?, 1),
            b"cat" => (copy_string(bytes, start, text, &mut members.cat)?, 2),
            b"name" => (copy_string(bytes, start, text, &mut members.name)?, 4),
            b"pid" => (copy_scalar(bytes, start, text, &mut members.pid)?, 8),
            b"tid" => (copy_scalar(bytes, start, text, &mut members.tid)?, 16),
            b"ts" => (copy_scalar(bytes, start, text, &mut members.ts)?, 32),
            b"dur" => (copy_scalar(bytes, start, text, &mut members.dur)?, 64),
            b"args" => (copy_object(bytes, start, text, &mut members.args)?, 128),
            _ => (scalar_end(bytes, start)?, 0),
        };
        if seen & bit != 0 {
            return None;
        }
        seen |= bit;
        at = space_end(bytes, end);
        if *bytes.get(at)? != b',' {
            return Some((members, after(b'}', bytes, at)?));
        }
    }
}

/// This and the next two add the value at `start` to `text`, note its `place`, and give its end.
#[inline]
fn copy_string(
    bytes: &[u8],
    start: usize,
    text: &mut Vec<u8>,
    place: &mut Range<usize>,
) -> Option<usize> {
    let end = unescaped_string_end(bytes, start)?;
    *place = copy(bytes, start + 1..end - 1, text);
    Some(end)
}

#[inline]
fn copy_scalar(
    bytes: &[u8],
    start: usize,
    text: &mut Vec<u8>,
    place: &mut Range<usize>,
) -> Option<usize> {
    let end = scalar_end(bytes, start)?;
    if &bytes[start..end] != b"null" {
        *place = copy(bytes, start..end, text);
    }
    Some(end)
}

fn copy_object(
    bytes: &[u8],
    start: usize,
    text: &mut Vec<u8>,
    place: &mut Range<usize>,
) -> Option<usize> {
    after(b'{', bytes, start)?;
    let first = text.len();
    let mut compactor = Compactor { bytes, uncopied: start, text };
    let end = compactor.container_end(start, b'}', 1)?;
    *place = first..copy(bytes, compactor.uncopied..end, text).end;
    Some(end)
}

/// Adds a part of `bytes` to `text`, and gives its place there.
#[cfg_attr(not(debug_assertions), inline(always))]
fn copy(bytes: &[u8], part: Range<usize>, text: &mut Vec<u8>) -> Range<usize> {
    let place = text.len()..text.len() + (part.end - part.start);
    match bytes[part.start..].first_chunk::<CHUNK>() {
        Some(chunk) if part.end - part.start <= CHUNK => {
            text.extend_from_slice(chunk);
            text.truncate(place.end);
        }
        _ => text.extend_from_slice(&bytes[part]),
    }
    place
}

/// Checks a value, and copies it without the space between its tokens.
struct Compactor<'a> {
    bytes: &'a [u8],
    /// Where the part begins that is not yet copied.
    uncopied: usize,
    text: &'a mut Vec<u8>,
}

impl Compactor<'_> {
    /// An object or an array, which begins at `start` and ends with `close`.
    fn container_end(&mut self, start: usize, close: u8, depth: usize) -> Option<usize> {
        let bytes = self.bytes;
        let mut at = self.drop_space(start + 1);
        if *bytes.get(at)? == close {
            return Some(at + 1);
        }
        loop {
            if close == b'}' {
                at = self.drop_space(string_end(bytes, at)?);
                at = self.drop_space(after(b':', bytes, at)?);
            }
            let end = match bytes.get(at)? {
                b'[' if depth < MAX_DEPTH => self.container_end(at, b']', depth + 1)?,
                b'{' if depth < MAX_DEPTH => self.container_end(at, b'}', depth + 1)?,
                _ => scalar_end(bytes, at)?,
            };
            at = self.drop_space(end);
            if *bytes.get(at)? != b',' {
                return after(close, bytes, at);
            }
            at = self.drop_space(at + 1);
        }
    }

    /// Gives the end of any space at `at`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn drop_space(&mut self, at: usize) -> usize {
        if self.bytes.get(at).is_some_and(|byte| *byte > b' ') {
            return at;
        }
        copy(self.bytes, self.uncopied..at, self.text);
        self.uncopied = space_end(self.bytes, at);
        self.uncopied
    }
}

/// The place after the `wanted` byte, if that is at `at`.
#[inline]
fn after(wanted: u8, bytes: &[u8], at: usize) -> Option<usize> {
    (*bytes.get(at)? == wanted).then_some(at + 1)
}

/// The eight bytes at `at`, with the first as the lowest. Past the end they are 0.
#[cfg_attr(not(debug_assertions), inline(always))]
fn word_at(bytes: &[u8], at: usize) -> u64 {
    match bytes.get(at..at + 8).and_then(<[u8]>::first_chunk) {
        Some(word) => u64::from_le_bytes(*word),
        None => last_word(bytes, at),
    }
}

#[cold]
fn last_word(bytes: &[u8], at: usize) -> u64 {
    bytes.iter().skip(at).rev().fold(0, |word, byte| word << 8 | u64::from(*byte))
}

const fn repeated(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// How many bytes of a word are 0 before the first that is not.
#[inline]
fn zero_bytes(word: u64) -> usize {
    word.trailing_zeros() as usize / 8
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn space_end(bytes: &[u8], mut at: usize) -> usize {
    while let Some(b' ' | b'\n' | b'\r' | b'\t') = bytes.get(at) {
        at += 1;
        // Most of a trace is indentation.
        while word_at(bytes, at) == repeated(b' ') {
            at += 8;
        }
        at += zero_bytes(word_at(bytes, at) ^ repeated(b' '));
    }
    at
}

/// The next quote, backslash or control character, or else the end.
#[cfg_attr(not(debug_assertions), inline(always))]
fn next_special(bytes: &[u8], mut at: usize) -> usize {
    // A byte that is below the limit borrows, which sets its top bit. Later bytes can then be wrong.
    let below = |word: u64, limit: u8| word.wrapping_sub(repeated(limit)) & !word & repeated(0x80);
    loop {
        let word = word_at(bytes, at);
        let found =
            below(word, b' ') | below(word ^ repeated(b'"'), 1) | below(word ^ repeated(b'\\'), 1);
        if found != 0 {
            return at + zero_bytes(found);
        }
        at += 8;
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn unescaped_string_end(bytes: &[u8], start: usize) -> Option<usize> {
    after(b'"', bytes, next_special(bytes, after(b'"', bytes, start)?))
}

/// The end of the valid string that begins at `start`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn string_end(bytes: &[u8], start: usize) -> Option<usize> {
    let mut at = after(b'"', bytes, start)?;
    loop {
        at = next_special(bytes, at);
        match bytes.get(at)? {
            b'"' => return Some(at + 1),
            _ => at += escape_length(&bytes[at..])?,
        }
    }
}

fn escape_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\\', b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't', ..] => Some(2),
        [b'\\', b'u', code @ ..] if code.get(..4)?.iter().all(u8::is_ascii_hexdigit) => Some(6),
        _ => None,
    }
}

/// The end of any value but an object or an array.
#[cfg_attr(not(debug_assertions), inline(always))]
fn scalar_end(bytes: &[u8], start: usize) -> Option<usize> {
    let word_end = |word: &[u8]| bytes[start..].starts_with(word).then_some(start + word.len());
    match bytes.get(start)? {
        b'"' => string_end(bytes, start),
        b't' => word_end(b"true"),
        b'f' => word_end(b"false"),
        b'n' => word_end(b"null"),
        b'-' => number_end(bytes, start + 1),
        _ => number_end(bytes, start),
    }
}

/// `start` is after the sign.
#[cfg_attr(not(debug_assertions), inline(always))]
fn number_end(bytes: &[u8], start: usize) -> Option<usize> {
    let mut at = after(b'0', bytes, start).or_else(|| digits_end(bytes, start))?;
    if let Some(b'.') = bytes.get(at) {
        at = digits_end(bytes, at + 1)?;
    }
    if let Some(b'e' | b'E') = bytes.get(at) {
        let has_sign = matches!(bytes.get(at + 1), Some(b'+' | b'-'));
        at = digits_end(bytes, at + 1 + usize::from(has_sign))?;
    }
    Some(at)
}

/// The end of at least one digit.
#[cfg_attr(not(debug_assertions), inline(always))]
fn digits_end(bytes: &[u8], start: usize) -> Option<usize> {
    let mut at = start;
    loop {
        // This turns the digits into 0 to 9, and adding 6 takes any other byte past 15.
        let word = word_at(bytes, at) ^ repeated(b'0');
        let others = (word | word.wrapping_add(repeated(6))) & repeated(0xf0);
        at += zero_bytes(others);
        if others != 0 {
            return (at > start).then_some(at);
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Deserializer;

    use super::*;
    use crate::json::{Event, Raw, compact};

    const EVENTS: [&str; 3] = [
        r#"{"ph":"X","cat":"","name":"é b","pid":null,"tid":"s 7","ts":-1.5e+3,"dur":0,"id":true}"#,
        "{ \"args\" : {\r\n\t\"a b\": [ [ ], { } , [10,\n                  -0.25E7 ] ] }, \"ts\": 1 }",
        r#"{"args": {"a\"": "\\ \u00e9\n", "a text of more than a chunk's length": [false, null]}}"#,
    ];

    /// Says whether the scanner takes the text.
    fn compare_with_serde(text: &str) -> bool {
        let mut copied = Vec::new();
        let Some((members, length)) = event(text.as_bytes(), &mut copied) else { return false };
        let ours = members.event(str::from_utf8(&copied).unwrap());
        let mut values = Deserializer::from_str(text).into_iter::<Event<'_>>();
        let mut theirs = values.next().unwrap().unwrap_or_else(|cause| panic!("{text}: {cause}"));
        let compact = theirs.args.map(|args| compact(args.get()));
        theirs.args = compact.as_deref().map(Raw);
        assert_eq!((ours, length), (theirs, values.byte_offset()), "{text}");
        true
    }

    #[test]
    fn whatever_is_taken_is_read_as_serde_reads_it() {
        let mut taken = 0;
        for whole in EVENTS {
            assert!(compare_with_serde(whole), "{whole}");
            for (at, own) in whole.char_indices().skip(1) {
                let (before, rest) = whole.split_at(at);
                assert!(!compare_with_serde(before), "{before}");
                let later = &rest[own.len_utf8()..];
                taken += u32::from(compare_with_serde(&format!("{before}{later}")));
                for other in ('\0'..='\x7f').chain(['é', '𝄞']) {
                    taken += u32::from(compare_with_serde(&format!("{before}{other}{rest}")));
                    taken += u32::from(compare_with_serde(&format!("{before}{other}{later}")));
                }
            }
        }
        assert!(taken > 10_000, "{taken}");
    }

    #[test]
    fn repeated_keys_and_deep_arguments_are_declined() {
        let nested = |n| format!(r#"{{"args":{{"a":{}{}}}}}"#, "[".repeat(n), "]".repeat(n));
        assert!(compare_with_serde(&nested(MAX_DEPTH - 1)));
        for text in [r#"{"ts":1,"ts":2}"#, r#"{"ts":null,"t\u0073":2}"#, &nested(MAX_DEPTH)] {
            assert!(!compare_with_serde(text), "{text}");
        }
    }
}
