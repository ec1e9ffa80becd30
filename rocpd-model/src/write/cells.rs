//! Rows as bytes, while they wait for their batch.

use rusqlite::types::ValueRef;

use crate::Value;

const NULL: u8 = 0;
const INTEGER: u8 = 1;
const REAL: u8 = 2;
const TEXT: u8 = 3;
const BLOB: u8 = 4;

/// Appends a cell: a tag, then eight bytes of value or of length, then any content.
#[inline]
pub(super) fn push(bytes: &mut Vec<u8>, value: Value<'_>) {
    let (tag, word, content): (u8, u64, &[u8]) = match value {
        Value::Null => return bytes.push(NULL),
        Value::Integer(number) => (INTEGER, number.cast_unsigned(), &[]),
        Value::Real(number) => (REAL, number.to_bits(), &[]),
        Value::Text(text) => (TEXT, text.len() as u64, text.as_bytes()),
        Value::Blob(blob) => (BLOB, blob.len() as u64, blob),
    };
    let mut head = [tag; 9];
    head[1..].copy_from_slice(&word.to_le_bytes());
    bytes.extend_from_slice(&head);
    if !content.is_empty() {
        bytes.extend_from_slice(content);
    }
}

/// The cells that [`push`] appended.
pub(super) struct Cells<'a>(pub &'a [u8]);

impl<'a> Iterator for Cells<'a> {
    type Item = ValueRef<'a>;

    #[inline]
    fn next(&mut self) -> Option<ValueRef<'a>> {
        let tag = *self.0.split_off_first()?;
        if tag == NULL {
            return Some(ValueRef::Null);
        }
        let word = u64::from_le_bytes(self.0.split_off(..8)?.try_into().ok()?);
        Some(match tag {
            INTEGER => ValueRef::Integer(word.cast_signed()),
            REAL => ValueRef::Real(f64::from_bits(word)),
            TEXT => ValueRef::Text(self.0.split_off(..word as usize)?),
            _ => ValueRef::Blob(self.0.split_off(..word as usize)?),
        })
    }
}
