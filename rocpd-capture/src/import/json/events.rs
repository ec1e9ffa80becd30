//! The events of a trace in Chrome's format. Profilers write some that are not valid JSON, so after
//! a bad one the walk finds its feet again at the next.

use std::borrow::Cow;
use std::io::Read;

use memchr::{memchr_iter, memmem};
use rocpd_model::Account;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::{Json, mend};
use crate::Result;

/// How much of what may be an event is parsed, to see whether it is one.
const PROBE_BYTES: usize = 4 << 10;
/// How many places are tried in that way, so that no input takes quadratic time.
const MOST_PROBES: usize = 1000;

#[derive(Deserialize)]
pub(crate) struct Event<'a> {
    #[serde(borrow, default)]
    pub ph: Cow<'a, str>,
    #[serde(borrow, default)]
    pub cat: Cow<'a, str>,
    #[serde(borrow, default)]
    pub name: Cow<'a, str>,
    #[serde(borrow)]
    pub pid: Option<&'a RawValue>,
    pub tid: Option<&'a RawValue>,
    pub ts: Option<&'a RawValue>,
    pub dur: Option<&'a RawValue>,
    pub args: Option<&'a RawValue>,
}

/// Why the walk through the buffer has stopped.
enum Stop {
    End,
    NeedsMore,
    Malformed,
}

/// How many events something happened to, and where the first is.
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
    /// Gives each event of an array to `take`, and returns what was lost of malformed ones.
    pub fn events(&mut self, mut take: impl FnMut(&Event<'_>) -> Result<()>) -> Result<Account> {
        let (mut mended, mut lost, mut account) =
            (Tally::default(), Tally::default(), Account::default());
        self.expect(b'[')?;
        loop {
            match self.sound_events(&mut take)? {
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
            let (offset, json) = (self.consumed + self.position as u64, mend::event(&text));
            match serde_json::from_str::<Event<'_>>(&json) {
                Ok(event) if !event.ph.is_empty() => {
                    mended.add(offset);
                    take(&event)?;
                }
                _ => lost.add(offset),
            }
            self.position += length;
            if is_last {
                break;
            }
        }
        self.expect(b']')?;
        mended.report("unreadable parts of malformed events, which are mended", &mut account);
        lost.report("malformed events", &mut account);
        Ok(account)
    }

    fn allow_length(&self) -> Result<()> {
        let rest = &self.buffer[self.position..];
        if rest.len() > super::VALUE_BYTES { self.allow(rest) } else { Ok(()) }
    }

    /// Takes events from the buffer, and stands at the first thing that it does not take.
    fn sound_events(&mut self, take: &mut impl FnMut(&Event<'_>) -> Result<()>) -> Result<Stop> {
        // The buffer can end within a character.
        let bytes = &self.buffer[self.position..];
        let mut rest = str::from_utf8(bytes)
            .or_else(|cut| str::from_utf8(&bytes[..cut.valid_up_to()]))
            .unwrap_or_default();
        let end = self.position + rest.len();
        loop {
            rest = rest.trim_start_matches(|c: char| c == ',' || c.is_ascii_whitespace());
            self.position = end - rest.len();
            match rest.bytes().next() {
                None => return Ok(Stop::NeedsMore),
                Some(b']') => return Ok(after_bracket(&rest[1..])),
                Some(b'{') => {}
                Some(_) => return Ok(Stop::Malformed),
            }
            let mut values = Deserializer::from_str(rest).into_iter::<Event<'_>>();
            let event = match values.next() {
                Some(Ok(event)) => event,
                Some(Err(cause)) if !cause.is_eof() => return Ok(Stop::Malformed),
                _ => return Ok(Stop::NeedsMore),
            };
            let (own, after) = rest.split_at(values.byte_offset());
            rest = after.trim_ascii_start();
            match rest.bytes().next() {
                None => return Ok(Stop::NeedsMore),
                Some(b',' | b']' | b'{') => self.allow(own.as_bytes())?,
                Some(_) => return Ok(Stop::Malformed),
            }
            take(&event)?;
        }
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

/// Whether a `]` ends the events, or stands in a malformed one.
fn after_bracket(text: &str) -> Stop {
    let mut marks = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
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
        } else if *tries > MOST_PROBES || !inside.starts_with(b"\"") {
            return false;
        }
        match Deserializer::from_slice(probe).into_iter::<Event<'_>>().next() {
            Some(Ok(event)) => !event.ph.is_empty(),
            // One that is long, or malformed too, can be known only by what stands around it.
            _ => {
                let before = bytes[..*start].trim_ascii_end();
                let follows_another =
                    before.strip_suffix(b",").is_some_and(|it| it.trim_ascii_end().ends_with(b"}"));
                let has_key = |key: &str| inside.starts_with(format!("\"{key}\"").as_bytes());
                follows_another
                    && mend::EVENT_KEYS.into_iter().any(has_key)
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
    memchr_iter(b']', bytes).take(MOST_PROBES).find(ends_document)
}
