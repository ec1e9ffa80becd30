//! The events of a trace in Chrome's format. Profilers write some that are not valid JSON, so after
//! a malformed event the parser resumes at the next one.

use std::borrow::Cow;
use std::io::Read;

use memchr::{memchr_iter, memmem};
use rocpd_model::Account;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::batch::{Batch, Members, hand_over};
use super::{Json, repair, scan};
use crate::{Error, Result};

/// How many bytes are parsed to decide whether an event starts at some offset.
const PROBE_BYTES: usize = 4 << 10;
/// How many offsets are tried, so that no input takes quadratic time.
const MAX_PROBES: usize = 1000;

/// The JSON of a value.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(from = "&'a RawValue", bound(deserialize = "'de: 'a"))]
pub(crate) struct Raw<'a>(pub &'a str);

impl<'a> Raw<'a> {
    pub fn get(self) -> &'a str {
        self.0
    }
}

impl<'a> From<&'a RawValue> for Raw<'a> {
    fn from(value: &'a RawValue) -> Self {
        Self(value.get())
    }
}

#[derive(Debug, PartialEq, Deserialize)]
pub(crate) struct Event<'a> {
    #[serde(default, deserialize_with = "text_or_null")]
    pub ph: Cow<'a, str>,
    #[serde(default, deserialize_with = "text_or_null")]
    pub cat: Cow<'a, str>,
    #[serde(default, deserialize_with = "text_or_null")]
    pub name: Cow<'a, str>,
    #[serde(borrow)]
    pub pid: Option<Raw<'a>>,
    pub tid: Option<Raw<'a>>,
    pub ts: Option<Raw<'a>>,
    pub dur: Option<Raw<'a>>,
    pub args: Option<Raw<'a>>,
}

fn text_or_null<'de, 'a, D: serde::Deserializer<'de>>(json: D) -> Result<Cow<'a, str>, D::Error> {
    Ok(Option::<String>::deserialize(json)?.unwrap_or_default().into())
}

/// Why the walk through the buffer has stopped.
enum Stop {
    End,
    NeedsMore,
    Malformed,
}

/// A count of events, with the offset of the first.
#[derive(Default)]
struct Tally(Option<(u64, u64)>);

impl Tally {
    fn add(&mut self, offset: u64) {
        self.0.get_or_insert((0, offset)).0 += 1;
    }

    fn report(self, what: &str, account: &mut Account) {
        if let Some((count, offset)) = self.0 {
            account.leave_out(&format!("{what} (the first at byte {offset})"), count);
        }
    }
}

impl Json<'_> {
    /// Gives each event of an array to `take`, on another thread, and returns what was lost of
    /// malformed ones. A whole number in an event's ids or arguments has no fraction.
    pub fn events(&mut self, take: impl FnMut(&Event<'_>) -> Result<()> + Send) -> Result<Account> {
        let path = self.path;
        hand_over(|batch| self.find_events(batch), take, || Error::file(path, "it is not UTF-8"))
    }

    /// The same for a whole document, which is such an array or has one as `traceEvents`.
    pub fn trace_events(
        mut self,
        mut take: impl FnMut(&Event<'_>) -> Result<()> + Send,
    ) -> Result<Account> {
        let mut lost = Account::default();
        if self.is_array()? {
            lost = self.events(take)?;
        } else {
            self.object(|json, key| match key {
                "traceEvents" => json.events(&mut take).map(|more| lost.merge(&more)),
                _ => json.skip().map(drop),
            })?;
        }
        self.end().map(|()| lost)
    }

    fn find_events(&mut self, batch: &mut Batch) -> Result<Account> {
        let (mut repaired, mut lost, mut account) =
            (Tally::default(), Tally::default(), Account::default());
        self.expect(b'[')?;
        loop {
            match self.sound_events(batch)? {
                Stop::End => break,
                Stop::NeedsMore => {
                    self.allow_length()?;
                    if self.refill()? {
                        continue;
                    } else if self.buffer.starts_with(b"]") {
                        break;
                    }
                }
                Stop::Malformed => {}
            }
            let (length, is_last) = self.malformed_extent()?;
            let text = String::from_utf8_lossy(&self.buffer[self.position..][..length]);
            let (offset, json) = (self.consumed + self.position as u64, repair::event(&text));
            match serde_json::from_str::<Event<'_>>(&json) {
                Ok(event) if !event.ph.is_empty() => {
                    repaired.add(offset);
                    let members = Members::copy(&event, &mut batch.text);
                    batch.push(members)?;
                }
                _ => lost.add(offset),
            }
            self.position += length;
            if is_last {
                break;
            }
        }
        self.expect(b']')?;
        repaired.report("unreadable parts of malformed events, which are repaired", &mut account);
        lost.report("malformed events", &mut account);
        Ok(account)
    }

    fn allow_length(&self) -> Result<()> {
        let rest = &self.buffer[self.position..];
        if rest.len() > super::MAX_VALUE_BYTES { self.allow(rest) } else { Ok(()) }
    }

    /// Consumes events from the buffer, and stops before the first value that it cannot use.
    fn sound_events(&mut self, batch: &mut Batch) -> Result<Stop> {
        loop {
            let is_between = |byte: &&u8| **byte == b',' || byte.is_ascii_whitespace();
            self.position += self.buffer[self.position..].iter().take_while(is_between).count();
            let rest = &self.buffer[self.position..];
            match rest.first() {
                None => return Ok(Stop::NeedsMore),
                Some(b']') => return Ok(after_bracket(&rest[1..])),
                Some(b'{') => {}
                Some(_) => return Ok(Stop::Malformed),
            }
            let text_before = batch.text.len();
            if let Some(stop) = self.sound_event(batch)? {
                batch.text.truncate(text_before);
                return Ok(stop);
            }
        }
    }

    /// Takes the event that comes next, or says why it cannot.
    #[inline]
    fn sound_event(&mut self, batch: &mut Batch) -> Result<Option<Stop>> {
        let (rest, text_before) = (&self.buffer[self.position..], batch.text.len());
        let scanned = scan::event(rest, &mut batch.text);
        let is_shallow = scanned.is_some();
        let (members, length) = match scanned {
            Some(scanned) => scanned,
            None => {
                // Discard the part that the scanner copied before it gave up.
                batch.text.truncate(text_before);
                match parse_event(rest) {
                    Ok((event, length)) => (Members::copy(&event, &mut batch.text), length),
                    Err(stop) => return Ok(Some(stop)),
                }
            }
        };
        match rest[length..].trim_ascii_start().first() {
            None => return Ok(Some(Stop::NeedsMore)),
            Some(b',' | b']' | b'{') => {}
            Some(_) => return Ok(Some(Stop::Malformed)),
        }
        if !is_shallow || length > super::MAX_VALUE_BYTES {
            self.allow(&rest[..length])?;
        }
        self.position += length;
        batch.push(members)?;
        Ok(None)
    }

    /// The length of the malformed event that comes next, and whether the array ends after it.
    fn malformed_extent(&mut self) -> Result<(usize, bool)> {
        loop {
            if let Some(length) = next_event(&self.buffer[self.position..]) {
                return Ok((length, false));
            }
            self.allow_length()?;
            if !self.refill()? {
                let length =
                    end_of_events(&self.buffer, self.depth).ok_or_else(|| self.truncated())?;
                return Ok((length, true));
            }
        }
    }
}

/// The event that `bytes` begin with, and its length.
fn parse_event(bytes: &[u8]) -> Result<(Event<'_>, usize), Stop> {
    // If the buffer ends inside a number, after one of these bytes, serde_json calls it invalid.
    let cut = bytes.iter().rev().take(2).take_while(|byte| b"+-.eE".contains(byte)).count();
    let mut values = Deserializer::from_slice(&bytes[..bytes.len() - cut]).into_iter();
    match values.next() {
        Some(Ok(event)) => Ok((event, values.byte_offset())),
        Some(Err(cause)) if !cause.is_eof() => Err(Stop::Malformed),
        _ => Err(Stop::NeedsMore),
    }
}

/// Whether a `]` ends the events, or stands in a malformed one.
fn after_bracket(bytes: &[u8]) -> Stop {
    let mut marks = bytes.iter().filter(|byte| !byte.is_ascii_whitespace());
    match (marks.next(), marks.next()) {
        (Some(b','), Some(b'"')) => Stop::End,
        (None, _) | (Some(b',' | b'}'), None) => Stop::NeedsMore,
        _ => Stop::Malformed,
    }
}

/// Where the first event begins after the start of `bytes`.
fn next_event(bytes: &[u8]) -> Option<usize> {
    let is_event = |(tries, start): &(usize, usize)| {
        let probe = &bytes[*start..bytes.len().min(start + PROBE_BYTES)];
        let inside = probe[1..].trim_ascii_start();
        if inside.starts_with(b"\"ph\"") {
            return true;
        } else if *tries > MAX_PROBES || !inside.starts_with(b"\"") {
            return false;
        }
        match Deserializer::from_slice(probe).into_iter::<Event<'_>>().next() {
            Some(Ok(event)) => !event.ph.is_empty(),
            // A long or malformed event can be recognised only by the text around it.
            _ => {
                let before = bytes[..*start].trim_ascii_end();
                let follows_another = before
                    .strip_suffix(b",")
                    .is_some_and(|rest| rest.trim_ascii_end().ends_with(b"}"));
                let has_key = |key: &str| inside.starts_with(format!("\"{key}\"").as_bytes());
                follows_another
                    && repair::EVENT_KEYS.into_iter().any(has_key)
                    && memmem::find(probe, b"\"ph\"").is_some()
            }
        }
    };
    let starts = memchr_iter(b'{', bytes).filter(|start| *start > 0);
    starts.enumerate().find(is_event).map(|(_, start)| start)
}

/// The `]` after which the rest of the file is the valid end of a document.
fn end_of_events(bytes: &[u8], depth: usize) -> Option<usize> {
    let ends_document = |position: &usize| {
        let rest = &bytes[position + 1..];
        if depth == 0 {
            return rest.trim_ascii().is_empty();
        }
        serde_json::from_reader::<_, IgnoredAny>(b"{\"\":0".chain(rest)).is_ok()
    };
    memchr_iter(b']', bytes).take(MAX_PROBES).find(ends_document)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::json::CHUNK_BYTES;

    fn walk(text: &str, take: impl FnMut(&Event<'_>) -> Result<()> + Send) -> Result<Account> {
        Json::new(Box::new(text.as_bytes()), "t.json".as_ref()).events(take)
    }

    #[test]
    fn a_sound_event_is_not_malformed_wherever_the_buffer_ends() {
        let event = r#"{"ph":"é","ts":-1.5e+3,"args":{"a": ["\u00e9", true]}}"#;
        for cut in 0..=event.len() {
            let text = format!("[{}{event}]", " ".repeat(CHUNK_BYTES as usize - 1 - cut));
            let mut found = Vec::new();
            let lost = walk(&text, |event| {
                found.push(format!(
                    "{} {} {}",
                    event.ph,
                    event.ts.unwrap().0,
                    event.args.unwrap().0
                ));
                Ok(())
            });
            assert_eq!(lost.unwrap(), Account::default(), "{cut}");
            assert_eq!(found, [r#"é -1.5e+3 {"a":["\u00e9",true]}"#], "{cut}");
        }
    }

    #[test]
    fn events_keep_their_order_until_one_is_refused() {
        // Those with an escape are left to serde_json.
        let event = |n: usize| format!(r#"{{"name":"{}{n}"}}"#, ["0", r"\u0030"][n % 2]);
        let text = format!("[{}]", (0..30_000).map(event).collect::<Vec<_>>().join(","));
        let mut count = 0;
        let refused = walk(&text, |event| {
            assert_eq!(event.name, format!("0{count}"));
            count += 1;
            if count < 5000 { Ok(()) } else { Err(Error::file("t.json".as_ref(), "no room")) }
        });
        assert_eq!((refused.unwrap_err().to_string().as_str(), count), ("t.json: no room", 5000));
    }
}
