//! Binds a list for `IN` as one JSON array, so that its length changes no SQL and has no limit.

use crate::Value;

/// JSON has no bytes, so a blob is an array that holds its hexadecimal digits.
pub fn list<'a>(values: impl IntoIterator<Item = Value<'a>>) -> String {
    let element = |value: Value<'_>| match value {
        Value::Text(text) => serde_json::Value::from(text).to_string(),
        Value::Blob(_) => format!("[\"{}\"]", value.literal().trim_matches(['x', '\''])),
        _ => value.literal().to_lowercase(),
    };
    format!("[{}]", values.into_iter().map(element).collect::<Vec<_>>().join(","))
}
