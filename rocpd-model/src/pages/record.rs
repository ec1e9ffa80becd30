//! Rows in SQLite's record format (section 2.1), which a page takes as they are.

use std::ops::Range;

use rusqlite::types::ValueRef;

use super::varint;
use crate::Value;

// Serial types.
pub(super) const REAL: u8 = 7;
const ZERO: u8 = 8;
pub(super) const BLOB: u64 = 12;
pub(super) const TEXT: u64 = 13;
/// The bytes of the serial types that are not text or blobs.
const WIDTHS: [usize; 12] = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0];
/// The serial type and the width of an integer, by the whole bytes that it has besides its sign.
const INTEGER_TYPES: [(u8, u8); 8] =
    [(1, 1), (2, 2), (3, 3), (4, 4), (5, 6), (5, 6), (6, 8), (6, 8)];
/// In [`EncodedRows`], a record comes after its id and its length.
const PREFIX: usize = 12;
/// How many bytes are copied at once, where a call would cost more than the copy.
const CHUNK: usize = 16;

/// The sorts of value that SQLite would store in a column just as they are.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Accepted(u8);

impl Accepted {
    const NULL: u8 = 1;
    const INTEGER: u8 = 2;
    const REAL: u8 = 4;
    /// Text that begins as a number would.
    const DIGITS: u8 = 8;

    /// By SQLite's rules for a column's affinity. Other text and blobs are never changed.
    pub fn by(declared_type: &str, is_nullable: bool) -> Self {
        let declared = declared_type.to_ascii_uppercase();
        let has = |parts: &[&str]| parts.iter().any(|part| declared.contains(part));
        let sorts = match () {
            () if has(&["INT"]) => Self::INTEGER,
            () if has(&["CHAR", "CLOB", "TEXT"]) => Self::DIGITS,
            () if has(&["BLOB"]) || declared.is_empty() => {
                Self::INTEGER | Self::REAL | Self::DIGITS
            }
            () if has(&["REAL", "FLOA", "DOUB"]) => Self::REAL,
            () => Self::INTEGER,
        };
        Self(sorts | if is_nullable { Self::NULL } else { 0 })
    }

    /// Whether a whole number that is stored as an integer reads back as a real.
    #[inline]
    pub fn is_real(self) -> bool {
        self.0 & !Self::NULL == Self::REAL
    }
}

/// What is the same in all rows of a table: the columns, and the values of the first few.
#[derive(Debug, Clone)]
pub(crate) struct Shape {
    /// The beginning of a row: its prefix, its header, and the fixed values.
    template: Vec<u8>,
    /// Where in that the serial types of the other columns go.
    first_type: usize,
    fixed_count: usize,
    others: Vec<Accepted>,
}

impl Shape {
    /// A `None` among the `fixed` is the column that stands for the row id.
    pub fn new(fixed: &[Option<&str>], others: Vec<Accepted>) -> Self {
        let mut template = vec![0; PREFIX + 1];
        for text in fixed {
            let (serial, start) =
                (text.map_or(0, |text| TEXT + 2 * text.len() as u64), template.len());
            template.resize(start + varint::length(serial), 0);
            varint::put(&mut template[start..], serial);
        }
        let first_type = template.len();
        template.resize(first_type + others.len(), 0);
        template.extend(fixed.iter().flatten().flat_map(|text| text.bytes()));
        Self { template, first_type, fixed_count: fixed.len(), others }
    }

    /// The values of a record that come after the fixed ones.
    #[inline]
    pub fn values<'a>(&self, record: &'a [u8]) -> impl Iterator<Item = ValueRef<'a>> + use<'a> {
        slots(record).skip(self.fixed_count).map(|slot| slot.value(record))
    }
}

/// Records with their row ids, one after another.
#[derive(Clone, Default)]
pub(crate) struct EncodedRows {
    /// It is kept longer than its content, so that a record is written without growing it.
    bytes: Vec<u8>,
    length: usize,
}

/// An integer's serial type, and its width.
#[inline]
pub(super) fn integer_type(number: i64) -> (u8, usize) {
    let bytes = (u64::BITS - (number ^ number >> 63).leading_zeros()) / 8;
    let (serial, width) = INTEGER_TYPES[bytes as usize % 8];
    if number >> 1 == 0 { (ZERO + number as u8, 0) } else { (serial, width.into()) }
}

/// Eight bytes that begin with the `width` lowest of a number.
#[inline]
pub(super) fn leading_bytes(number: i64, width: usize) -> [u8; 8] {
    number.rotate_right(8 * width as u32).to_be_bytes()
}

/// Puts a varint in the place of one byte, by moving what follows it up to `end`. Gives how far.
#[cold]
fn widen(bytes: &mut [u8], at: usize, end: usize, value: u64) -> usize {
    let length = varint::length(value);
    bytes.copy_within(at + 1..end, at + length);
    varint::put(&mut bytes[at..at + length], value);
    length - 1
}

impl EncodedRows {
    /// The bytes in use.
    #[inline]
    pub fn size(&self) -> usize {
        self.length
    }

    pub fn truncate(&mut self, size: usize) {
        self.length = size;
    }

    /// Keeps the room that has just been needed, so that busy tables cannot add up.
    pub fn clear(&mut self) {
        let needed = std::mem::take(&mut self.length);
        if self.bytes.len() > 2 * needed {
            self.bytes.truncate(needed);
            self.bytes.shrink_to_fit();
        }
    }

    pub fn extend(&mut self, later: &Self) {
        self.bytes.truncate(self.length);
        self.bytes.extend_from_slice(&later.bytes[..later.length]);
        self.length = self.bytes.len();
    }

    /// The room after the rows, which is at least `needed` long.
    #[inline]
    fn room(&mut self, needed: usize) -> &mut [u8] {
        if self.bytes.len() < self.length + needed {
            self.bytes.resize(self.length + needed + (self.length / 4).min(1 << 18), 0);
        }
        &mut self.bytes[self.length..]
    }

    /// Adds a row, and says whether SQL would have stored exactly these values.
    ///
    /// It fills the header and the body side by side, with one byte for each serial type, and moves
    /// the body when one needs more.
    #[inline]
    pub fn push(&mut self, shape: &Shape, id: i64, values: &[Value<'_>]) -> bool {
        const LARGEST_COMPACT_REAL: f64 = (1_u64 << 47) as f64;
        // Enough for the prefix, and for any values apart from their text.
        let slack = shape.template.len() + 16 * values.len() + 16;
        let mut bytes = self.room(slack);
        bytes[..shape.template.len()].copy_from_slice(&shape.template);
        let (mut header, mut body, mut refused) = (shape.first_type, shape.template.len(), 0);
        for (value, column) in values.iter().zip(&shape.others) {
            let (number, sort) = match *value {
                Value::Integer(number) => (number, Accepted::INTEGER),
                Value::Real(real)
                    if column.is_real()
                        && real.abs() < LARGEST_COMPACT_REAL
                        && real == real as i64 as f64 =>
                {
                    (real as i64, 0)
                }
                other => {
                    let real;
                    let (serial, content, sort): (u64, &[u8], u8) = match other {
                        Value::Text(text) => {
                            let is_digits = matches!(
                                text.bytes().next(),
                                Some(b'0'..=b'9' | b'+' | b'-' | b'.' | ..=b' ')
                            );
                            (
                                TEXT + 2 * text.len() as u64,
                                text.as_bytes(),
                                if is_digits { Accepted::DIGITS } else { 0 },
                            )
                        }
                        Value::Blob(blob) => (BLOB + 2 * blob.len() as u64, blob, 0),
                        Value::Real(number) => {
                            real = number.to_be_bytes();
                            (REAL.into(), &real, Accepted::REAL)
                        }
                        _ => (0, &[], Accepted::NULL),
                    };
                    if bytes.len() < body + content.len() + slack {
                        bytes = self.room(body + content.len() + slack);
                    }
                    bytes[header] = serial as u8;
                    let moved = if serial < 0x80 { 0 } else { widen(bytes, header, body, serial) };
                    (header, body) = (header + 1 + moved, body + moved);
                    match content {
                        [] => {}
                        // The empty JSON object is too common to be worth a call.
                        [a, b] => bytes[body..][..2].copy_from_slice(&[*a, *b]),
                        _ => bytes[body..][..content.len()].copy_from_slice(content),
                    }
                    (body, refused) = (body + content.len(), refused | sort & !column.0);
                    continue;
                }
            };
            // All eight bytes are written, and the next value overwrites the spare ones.
            let (serial, width) = integer_type(number);
            bytes[header] = serial;
            bytes[body..body + 8].copy_from_slice(&leading_bytes(number, width));
            (header, body, refused) = (header + 1, body + width, refused | sort & !column.0);
        }
        // The header's length counts its own bytes.
        let types = header - PREFIX - 1;
        bytes[PREFIX] = (types + 1) as u8;
        if types + 1 >= 0x80 {
            body += widen(
                bytes,
                PREFIX,
                body,
                (types + varint::length((types + varint::length(types as u64)) as u64)) as u64,
            );
        }
        bytes[..8].copy_from_slice(&id.to_le_bytes());
        bytes[8..PREFIX].copy_from_slice(&((body - PREFIX) as u32).to_le_bytes());
        self.length += body;
        refused == 0
    }

    /// Adds a row for each of `ids`. They have `values`, but for the `varying` columns, each of
    /// which has its position and an integer for every row. What is the same is encoded once.
    pub fn push_columns(
        &mut self,
        shape: &Shape,
        ids: &[i64],
        values: &[Value<'_>],
        varying: &[(usize, &[i64])],
    ) -> bool {
        // The model has a 0 in each varying column, which takes no byte of the body.
        let mut values = values.to_vec();
        for (position, _) in varying {
            values[*position] = Value::Integer(0);
        }
        let mut model = Self::default();
        let is_exact = model.push(shape, 0, &values);
        let (length, record) = (model.length, &model.bytes[PREFIX..model.length]);
        let places: Vec<Slot> = slots(record).collect();
        let header_length = record.len() - varint::take(record).unwrap_or_default().1.len();
        let (mut steps, mut copied) = (Vec::new(), 0);
        for (position, numbers) in varying {
            let before = &places[..shape.fixed_count + position];
            let types: usize = before.iter().map(|slot| varint::length(slot.serial)).sum();
            let body = PREFIX + places[before.len()].start;
            steps.push((copied..body, PREFIX + header_length + types, *numbers));
            copied = body;
        }
        model.room(CHUNK);
        let copy = |bytes: &mut [u8], at: usize, part: &Range<usize>| {
            for offset in (0..part.len()).step_by(CHUNK) {
                bytes[at + offset..][..CHUNK]
                    .copy_from_slice(&model.bytes[part.start + offset..][..CHUNK]);
            }
            at + part.len()
        };
        for (row, id) in ids.iter().enumerate() {
            let (bytes, mut end) = (self.room(length + 8 * varying.len() + CHUNK), 0);
            for (constant, header, numbers) in &steps {
                end = copy(bytes, end, constant);
                let (serial, width) = integer_type(numbers[row]);
                bytes[*header] = serial;
                bytes[end..end + 8].copy_from_slice(&leading_bytes(numbers[row], width));
                end += width;
            }
            end = copy(bytes, end, &(copied..length));
            bytes[..8].copy_from_slice(&id.to_le_bytes());
            bytes[8..PREFIX].copy_from_slice(&((end - PREFIX) as u32).to_le_bytes());
            self.length += end;
        }
        is_exact
    }

    /// The id and the record of the row that begins at `start`.
    pub fn row_at(&self, start: usize) -> Option<(i64, &[u8])> {
        self.iter_from(start).next()
    }

    pub fn end_of_row(&self, start: usize) -> usize {
        self.row_at(start).map_or(self.length, |(_, record)| start + PREFIX + record.len())
    }

    /// Each row's id and record.
    pub fn iter(&self) -> impl Iterator<Item = (i64, &[u8])> {
        self.iter_from(0)
    }

    fn iter_from(&self, start: usize) -> impl Iterator<Item = (i64, &[u8])> {
        let mut rest = &self.bytes[start..self.length];
        std::iter::from_fn(move || {
            let (id, after) = rest.split_first_chunk()?;
            let (length, after) = after.split_first_chunk()?;
            let record;
            (record, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            Some((i64::from_le_bytes(*id), record))
        })
    }
}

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
