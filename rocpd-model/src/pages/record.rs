//! Rows in SQLite's record format, which a page takes as they are.

use rusqlite::types::ValueRef;

use crate::Value;

// Serial types.
const REAL: u8 = 7;
const ZERO: u8 = 8;
const BLOB: u64 = 12;
const TEXT: u64 = 13;
/// The bytes of the serial types up to a real.
const WIDTHS: [usize; 8] = [0, 1, 2, 3, 4, 6, 8, 8];
/// The serial type of an integer, by the whole bytes that it has besides its sign bit.
const INTEGER_TYPES: [u8; 8] = [1, 2, 3, 4, 5, 5, 6, 6];
/// Longer text has a serial type of more than one byte.
const LONGEST_SHORT_TEXT: usize = 57;
/// In [`Rows`], a record comes after its id and its length.
const PREFIX: usize = 12;

#[inline]
pub(super) fn varint_length(value: u64) -> usize {
    ((u64::BITS - (value | 1).leading_zeros()).div_ceil(7) as usize).min(9)
}

/// `place` has exactly the varint's length.
#[inline]
pub(super) fn put_varint(place: &mut [u8], value: u64) {
    let last_bits = if place.len() == 9 { 8 } else { 7 };
    let Some((last, others)) = place.split_last_mut() else { return };
    *last = (value & ((1 << last_bits) - 1)) as u8;
    let mut rest = value >> last_bits;
    for byte in others.iter_mut().rev() {
        (*byte, rest) = (rest as u8 | 0x80, rest >> 7);
    }
}

#[inline]
pub(super) fn take_varint(bytes: &[u8]) -> Option<(u64, &[u8])> {
    let mut value = 0;
    for (position, byte) in bytes.iter().enumerate() {
        value = if position == 8 {
            value << 8 | u64::from(*byte)
        } else {
            value << 7 | u64::from(byte & 0x7f)
        };
        if position == 8 || byte & 0x80 == 0 {
            return Some((value, &bytes[position + 1..]));
        }
    }
    None
}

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
    fn is_real(self) -> bool {
        self.0 & !Self::NULL == Self::REAL
    }
}

/// What is the same in all rows of a table: the columns, and the values of the first few.
#[derive(Debug, Clone, Default)]
pub(crate) struct Shape {
    fixed_types: Vec<u8>,
    fixed_body: Vec<u8>,
    fixed_count: usize,
    pub others: Vec<Accepted>,
}

impl Shape {
    /// A `None` among the `fixed` is the column that stands for the row id.
    pub fn new(fixed: &[Option<&str>], others: Vec<Accepted>) -> Self {
        let mut shape = Self { fixed_count: fixed.len(), others, ..Self::default() };
        for text in fixed {
            let serial = text.map_or(0, |text| TEXT + 2 * text.len() as u64);
            let start = shape.fixed_types.len();
            shape.fixed_types.resize(start + varint_length(serial), 0);
            put_varint(&mut shape.fixed_types[start..], serial);
            shape.fixed_body.extend(text.unwrap_or_default().bytes());
        }
        shape
    }

    /// The values of a record that come after the fixed ones.
    #[inline]
    pub fn values<'a>(&self, record: &'a [u8]) -> impl Iterator<Item = ValueRef<'a>> + use<'a> {
        Values::new(record).into_iter().flatten().skip(self.fixed_count)
    }
}

/// Records with their row ids, one after another.
#[derive(Default)]
pub(crate) struct Rows {
    /// It is kept longer than its content, so that a record is written without growing it.
    bytes: Vec<u8>,
    length: usize,
}

/// Fills in a record's header and its body side by side.
struct Encoder<'a> {
    bytes: &'a mut [u8],
    header: usize,
    body: usize,
}

impl Encoder<'_> {
    /// Writes all eight bytes, of which the next value overwrites the spare ones.
    #[inline(always)]
    fn number(&mut self, serial: u8, bits: u64, width: usize) {
        self.bytes[self.header] = serial;
        self.bytes[self.body..][..8].copy_from_slice(&bits.to_be_bytes());
        (self.header, self.body) = (self.header + 1, self.body + width);
    }

    #[inline(always)]
    fn integer(&mut self, number: i64) {
        if let 0 | 1 = number {
            self.bytes[self.header] = ZERO + number as u8;
            self.header += 1;
            return;
        }
        let serial =
            INTEGER_TYPES[((u64::BITS - (number ^ number >> 63).leading_zeros()) / 8 % 8) as usize];
        let width = WIDTHS[usize::from(serial) % 8];
        self.number(serial, number.cast_unsigned() << (64 - 8 * width), width);
    }

    #[inline(always)]
    fn content(&mut self, base: u64, content: &[u8]) {
        let serial = base + 2 * content.len() as u64;
        let length = varint_length(serial);
        put_varint(&mut self.bytes[self.header..][..length], serial);
        self.bytes[self.body..][..content.len()].copy_from_slice(content);
        (self.header, self.body) = (self.header + length, self.body + content.len());
    }

    /// Gives the value's sort, if some columns would change it.
    #[inline(always)]
    fn value(&mut self, value: &Value<'_>, column: Accepted) -> u8 {
        const LARGEST_COMPACT_REAL: f64 = (1_u64 << 47) as f64;
        match *value {
            Value::Integer(number) => self.integer(number),
            Value::Null => self.number(0, 0, 0),
            Value::Real(number)
                if column.is_real()
                    && number.abs() < LARGEST_COMPACT_REAL
                    && number == number as i64 as f64 =>
            {
                self.integer(number as i64);
            }
            Value::Real(number) => self.number(REAL, number.to_bits(), 8),
            Value::Text(text) => self.content(TEXT, text.as_bytes()),
            Value::Blob(bytes) => self.content(BLOB, bytes),
        }
        match value {
            Value::Integer(_) => Accepted::INTEGER,
            Value::Null => Accepted::NULL,
            Value::Real(_) => Accepted::REAL,
            Value::Text(text) if text.bytes().next().is_some_and(|first| first <= b'9') => {
                Accepted::DIGITS
            }
            Value::Text(_) | Value::Blob(_) => 0,
        }
    }
}

impl Rows {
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

    /// Adds a row, and says whether SQL would have stored exactly these values.
    #[inline(always)]
    pub fn push(&mut self, shape: &Shape, id: i64, values: &[Value<'_>]) -> bool {
        let (mut types, mut most_body) =
            (shape.fixed_types.len() + values.len(), shape.fixed_body.len() + 8 * values.len());
        for value in values {
            let length = match value {
                Value::Text(text) => text.len(),
                Value::Blob(bytes) => bytes.len(),
                _ => continue,
            };
            most_body += length;
            if length > LONGEST_SHORT_TEXT {
                types += varint_length(TEXT + 2 * length as u64) - 1;
            }
        }
        // The header's length counts its own bytes.
        let own = varint_length((types + varint_length(types as u64)) as u64);
        let (header, body) = (PREFIX + own, PREFIX + own + types);
        if self.bytes.len() < self.length + body + most_body {
            self.grow(body + most_body);
        }
        let bytes = &mut self.bytes[self.length..];
        put_varint(&mut bytes[PREFIX..header], (own + types) as u64);
        bytes[header..][..shape.fixed_types.len()].copy_from_slice(&shape.fixed_types);
        bytes[body..][..shape.fixed_body.len()].copy_from_slice(&shape.fixed_body);
        let mut encoder = Encoder {
            bytes,
            header: header + shape.fixed_types.len(),
            body: body + shape.fixed_body.len(),
        };
        let mut refused = 0;
        for (value, column) in values.iter().zip(&shape.others[..values.len()]) {
            refused |= encoder.value(value, *column) & !column.0;
        }
        let Encoder { bytes, body: end, .. } = encoder;
        bytes[..8].copy_from_slice(&id.to_le_bytes());
        bytes[8..PREFIX].copy_from_slice(&((end - PREFIX) as u32).to_le_bytes());
        self.length += end;
        refused == 0
    }

    #[cold]
    fn grow(&mut self, needed: usize) {
        self.bytes.resize(self.length + needed + (self.length / 4).min(1 << 18), 0);
    }

    /// Each row's id and record.
    pub fn iter(&self) -> impl Iterator<Item = (i64, &[u8])> {
        let mut rest = &self.bytes[..self.length];
        std::iter::from_fn(move || {
            let (id, after) = rest.split_first_chunk()?;
            let (length, after) = after.split_first_chunk()?;
            let record;
            (record, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            Some((i64::from_le_bytes(*id), record))
        })
    }
}

/// The values of a record. They end early where it is damaged.
struct Values<'a> {
    types: &'a [u8],
    body: &'a [u8],
}

impl<'a> Values<'a> {
    #[inline]
    fn new(record: &'a [u8]) -> Option<Self> {
        let (header, rest) = take_varint(record)?;
        let (types, body) = rest.split_at_checked(
            usize::try_from(header).ok()?.checked_sub(record.len() - rest.len())?,
        )?;
        Some(Self { types, body })
    }
}

impl<'a> Iterator for Values<'a> {
    type Item = ValueRef<'a>;

    #[inline]
    fn next(&mut self) -> Option<ValueRef<'a>> {
        let serial;
        (serial, self.types) = take_varint(self.types)?;
        Some(match serial {
            0 => ValueRef::Null,
            1..=7 => {
                let bytes = self.body.split_off(..WIDTHS[serial as usize])?;
                let sign = i64::from(bytes[0].cast_signed()) >> 8;
                let number = bytes.iter().fold(sign, |number, byte| number << 8 | i64::from(*byte));
                if serial == u64::from(REAL) {
                    ValueRef::Real(f64::from_bits(number.cast_unsigned()))
                } else {
                    ValueRef::Integer(number)
                }
            }
            8 | 9 => ValueRef::Integer(serial.cast_signed() - 8),
            _ => {
                let content =
                    self.body.split_off(..usize::try_from(serial.checked_sub(BLOB)? / 2).ok()?)?;
                if serial % 2 == 0 { ValueRef::Blob(content) } else { ValueRef::Text(content) }
            }
        })
    }
}
