//! Makes valid JSON of a malformed event, by looking for the keys that importers need.

use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

pub(super) const EVENT_KEYS: [&str; 8] = ["ph", "cat", "name", "pid", "tid", "ts", "dur", "args"];
const TEXT_KEYS: [&str; 3] = ["ph", "cat", "name"];
const ARGUMENT_KEYS: [&str; 14] = [
    "correlation",
    "device",
    "stream",
    "grid",
    "block",
    "bytes",
    "size",
    "rank",
    "Bytes",
    "Addr",
    "Device Id",
    "BeginNs",
    "EndNs",
    "dev-id",
];

/// Each place where `key` stands as a key: its start, and where its value begins.
fn places<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = (usize, usize)> + 'a {
    text.match_indices(key).filter_map(move |(start, _)| {
        let before = text[..start].strip_suffix('"')?;
        let value =
            text[start + key.len()..].strip_prefix('"')?.trim_ascii_start().strip_prefix(':')?;
        before
            .trim_ascii_end()
            .ends_with(['{', ','])
            .then_some((before.len(), text.len() - value.len()))
    })
}

fn first_value(text: &str) -> Option<&str> {
    Some(Deserializer::from_str(text).into_iter::<&RawValue>().next()?.ok()?.get())
}

/// The arguments as they are if they are valid, and else those of them that importers need.
fn arguments(text: &str) -> String {
    if let Some(whole) = first_value(text).filter(|json| json.starts_with('{')) {
        return whole.to_owned();
    }
    let member = |key: &&str| {
        Some(format!("\"{key}\":{}", first_value(&text[places(text, key).next()?.1..])?))
    };
    format!("{{{}}}", ARGUMENT_KEYS.iter().filter_map(member).collect::<Vec<_>>().join(","))
}

/// Text with unescaped quotes or backslashes is taken literally.
fn string(text: &str) -> String {
    let text = text.trim().trim_end_matches([',', '}', ' ', '\n', '\r']);
    if serde_json::from_str::<String>(text).is_ok() {
        return text.to_owned();
    }
    let inside = text.strip_prefix('"').unwrap_or(text);
    Value::from(inside.strip_suffix('"').unwrap_or(inside)).to_string()
}

pub(super) fn event(text: &str) -> String {
    let head = &text[..places(text, "args").last().map_or(text.len(), |(_, value)| value)];
    let place = |key: &'static str| {
        // A name can hold what looks like a key. The texts come before it, and the numbers after.
        let found = if TEXT_KEYS.contains(&key) {
            places(head, key).next()
        } else {
            places(head, key).last()
        };
        Some((found.or_else(|| places(text, key).last())?, key))
    };
    let mut found: Vec<_> = EVENT_KEYS.into_iter().filter_map(place).collect();
    found.sort_unstable();
    let mut members = Vec::new();
    for (position, ((_, start), key)) in found.iter().enumerate() {
        let end = found.get(position + 1).map_or(text.len(), |((next, _), _)| *next.max(start));
        let value = match *key {
            "args" => Some(arguments(&text[*start..])),
            key if TEXT_KEYS.contains(&key) => Some(string(&text[*start..end])),
            _ => first_value(&text[*start..]).map(str::to_owned),
        };
        members.extend(value.map(|value| format!("\"{key}\":{value}")));
    }
    format!("{{{}}}", members.join(","))
}
