//! Finds the values in a record (section 2.1).

use rusqlite::types::ValueRef;

use super::record::{BLOB, TEXT};
use super::varint;

/// The bytes of the serial types that are not text or blobs.
const WIDTHS: [usize; 12] = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0];

/// Where in a record one value is, and of which type.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub serial: u64,
    pub start: usize,
}

#[inline]
pub(super) fn width(serial: u64) -> usize {
    if serial < BLOB { WIDTHS[serial as usize] } else { ((serial - BLOB) / 2) as usize }
}

/// The places of a record's values. They end early where it is damaged.
#[inline]
pub(super) fn slots(record: &[u8]) -> impl Iterator<Item = Slot> {
    let (header, rest) = varint::take(record).unwrap_or_default();
    let mut start = usize::try_from(header).unwrap_or(usize::MAX);
    let mut types = record.get(record.len() - rest.len()..start).unwrap_or_default();
    std::iter::from_fn(move || {
        let serial;
        (serial, types) = varint::take(types)?;
        let slot = Slot { serial, start };
        start = start.checked_add(width(serial)).filter(|end| *end <= record.len())?;
        Some(slot)
    })
}

impl Slot {
    #[inline]
    pub fn value(self, record: &[u8]) -> ValueRef<'_> {
        let (rest, width) = (&record[self.start..], width(self.serial));
        let number = || match rest.first_chunk() {
            Some(bytes) => i64::from_be_bytes(*bytes) >> (64 - 8 * width),
            None => {
                rest[..width].iter().fold(i64::from(rest[0].cast_signed()) >> 8, |number, byte| {
                    number << 8 | i64::from(*byte)
                })
            }
        };
        match self.serial {
            1..=6 => ValueRef::Integer(number()),
            7 => ValueRef::Real(f64::from_bits(number().cast_unsigned())),
            8 | 9 => ValueRef::Integer(self.serial.cast_signed() - 8),
            BLOB.. if self.serial.is_multiple_of(2) => ValueRef::Blob(&rest[..width]),
            TEXT.. => ValueRef::Text(&rest[..width]),
            _ => ValueRef::Null,
        }
    }
}
