//! Encodes rows in SQLite's record format (section 2.1), which a page takes as they are.

use std::ops::Range;

use rusqlite::types::ValueRef;

use super::slots::{Slot, slots};
use super::varint;
use crate::Value;

// Serial types.
pub(super) const REAL: u8 = 7;
const ZERO: u8 = 8;
pub(super) const BLOB: u64 = 12;
pub(super) const TEXT: u64 = 13;
/// The serial type and the width of an integer, by the whole bytes that it has besides its sign.
const INTEGER_TYPES: [(u8, u8); 8] =
    [(1, 1), (2, 2), (3, 3), (4, 4), (5, 6), (5, 6), (6, 8), (6, 8)];
/// In [`EncodedRows`], a record comes after its id and its length.
const PREFIX: usize = 12;
/// How many bytes are copied at once, where a call would cost more than the copy.
const CHUNK: usize = 16;
/// So much of a row's template is copied at once, which for most tables is all of it.
const HEAD: usize = 5 * CHUNK;

/// The types of value that SQLite would store in a column just as they are.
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
    /// Its first bytes, with zeros after a short one.
    head: [u8; HEAD],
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
        let head = std::array::from_fn(|at| template.get(at).copied().unwrap_or(0));
        Self { template, head, first_type, fixed_count: fixed.len(), others }
    }

    /// Makes room in a copy of the template for serial types, and for a header's length, of more
    /// than one byte. Gives where the other columns' types and values then begin.
    fn widen_header(&self, bytes: &mut [u8], longer_types: usize) -> (usize, usize) {
        let fixed_values = self.first_type + self.others.len();
        let types = fixed_values + longer_types - PREFIX - 1;
        // The header's length counts its own bytes.
        let own = varint::length((types + varint::length(types as u64)) as u64);
        bytes.copy_within(fixed_values..self.template.len(), PREFIX + own + types);
        bytes.copy_within(PREFIX + 1..self.first_type, PREFIX + own);
        varint::put(&mut bytes[PREFIX..][..own], (own + types) as u64);
        (self.first_type + own - 1, self.template.len() + longer_types + own - 1)
    }

    /// The values of a record that come after the fixed ones.
    #[inline]
    pub fn values<'a>(&self, record: &'a [u8]) -> impl Iterator<Item = ValueRef<'a>> + use<'a> {
        slots(record).skip(self.fixed_count).map(|slot| slot.value(record))
    }
}

/// What must be known of a row's values before the first is encoded.
#[derive(Clone, Copy, Default)]
pub(crate) struct RowSize {
    count: usize,
    /// The bytes of text and blobs.
    content: usize,
    /// The bytes that their serial types take beyond one each.
    longer_types: usize,
}

impl RowSize {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn with(mut self, value: Value<'_>) -> Self {
        self.count += 1;
        let length = match value {
            Value::Text(text) => text.len(),
            Value::Blob(blob) => blob.len(),
            _ => return self,
        };
        self.content += length;
        // A blob's type is as long as that of text.
        let serial = TEXT + 2 * length as u64;
        if serial >= 0x80 {
            self.longer_types += varint::length(serial) - 1;
        }
        self
    }
}

/// Fills a record's header and body side by side. It must get the values of its [`RowSize`].
///
/// An optimised build inlines it into the generated writers, where most values have a known type.
pub(crate) struct RowEncoder<'a> {
    /// The unwritten parts of the record.
    types: &'a mut [u8],
    body: &'a mut [u8],
    columns: &'a [Accepted],
    /// Behind a reference, each check is a branch that is never taken, and not a sum to be kept.
    is_exact: &'a mut bool,
    /// From the start of the row to the end of `body`.
    room: usize,
}

/// A row whose values are all written.
#[must_use]
pub(crate) struct EncodedRow {
    pub size: usize,
    /// Whether SQL would have stored exactly these values.
    pub is_exact: bool,
}

impl RowEncoder<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn put(&mut self, value: Value<'_>) {
        let column = self.columns[0];
        self.columns = &self.columns[1..];
        match value {
            Value::Null => {
                self.check(column, Accepted::NULL);
                self.put_type(0);
            }
            Value::Integer(number) => {
                self.check(column, Accepted::INTEGER);
                self.put_integer(number);
            }
            Value::Real(number) => {
                self.check(column, Accepted::REAL);
                self.put_real(number, column);
            }
            // The default of most JSON columns is too common to be worth a call.
            Value::Text("{}") => {
                self.put_type(TEXT as u8 + 4);
                take_front(&mut self.body, 2).copy_from_slice(b"{}");
            }
            Value::Text(text) => {
                if let [b'0'..=b'9' | b'+' | b'-' | b'.' | ..=b' ', ..] = text.as_bytes() {
                    self.check(column, Accepted::DIGITS);
                }
                self.put_content(TEXT, text.as_bytes());
            }
            Value::Blob(blob) => self.put_content(BLOB, blob),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn check(&mut self, column: Accepted, sort: u8) {
        if column.0 & sort == 0 {
            *self.is_exact = false;
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put_type(&mut self, serial: u8) {
        take_front(&mut self.types, 1)[0] = serial;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put_integer(&mut self, number: i64) {
        match number {
            0 | 1 => self.put_type(ZERO + number as u8),
            // A column's width seldom changes, and counting bits is slow on some processors.
            2..0x80 => self.put_sized(number, (1, 1)),
            0x80..0x8000 => self.put_sized(number, (2, 2)),
            0x8000..0x80_0000 => self.put_sized(number, (3, 3)),
            0x8000_0000_0000.. => self.put_sized(number, (6, 8)),
            0x8000_0000.. => self.put_sized(number, (5, 6)),
            _ => self.put_sized(number, integer_type(number)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put_sized(&mut self, number: i64, (serial, width): (u8, usize)) {
        self.put_type(serial);
        // All eight bytes are written, and the next value overwrites the spare ones.
        self.body[..8].copy_from_slice(&leading_bytes(number, width));
        take_front(&mut self.body, width);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put_real(&mut self, number: f64, column: Accepted) {
        const MAX_COMPACT: f64 = (1_u64 << 47) as f64;
        if column.is_real() && number.abs() < MAX_COMPACT && number == number as i64 as f64 {
            return self.put_integer(number as i64);
        }
        self.put_type(REAL);
        take_front(&mut self.body, 8).copy_from_slice(&number.to_be_bytes());
    }

    /// `empty` is the serial type that no bytes would have.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put_content(&mut self, empty: u64, content: &[u8]) {
        let serial = empty + 2 * content.len() as u64;
        if serial < 0x80 {
            self.put_type(serial as u8);
        } else {
            varint::put(take_front(&mut self.types, varint::length(serial)), serial);
        }
        take_front(&mut self.body, content.len()).copy_from_slice(content);
    }

    #[inline]
    pub fn finish(self) -> EncodedRow {
        debug_assert!(self.types.is_empty() && self.columns.is_empty());
        EncodedRow { size: self.room - self.body.len(), is_exact: *self.is_exact }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn take_front<'a>(bytes: &mut &'a mut [u8], length: usize) -> &'a mut [u8] {
    let front;
    (front, *bytes) = std::mem::take(bytes).split_at_mut(length);
    front
}

/// Records with their row ids, one after another.
#[derive(Clone, Default)]
pub(crate) struct EncodedRows {
    /// It is kept longer than its content, so that a record is written without growing it.
    bytes: Vec<u8>,
    length: usize,
    /// Of the row that was begun last.
    is_exact: bool,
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
fn leading_bytes(number: i64, width: usize) -> [u8; 8] {
    number.rotate_right(8 * width as u32).to_be_bytes()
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

    /// Keeps only the capacity that was just used, so that memory does not add up over the tables.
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
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn room(&mut self, needed: usize) -> &mut [u8] {
        if self.bytes.len() < self.length + needed {
            self.grow(needed);
        }
        &mut self.bytes[self.length..]
    }

    #[cold]
    fn grow(&mut self, needed: usize) {
        self.bytes.resize(self.length + needed + (self.length / 4).min(1 << 18), 0);
    }

    /// Begins a row after the others. It counts only once it is given to [`Self::end`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn begin<'a>(&'a mut self, shape: &'a Shape, size: RowSize) -> RowEncoder<'a> {
        // Eight bytes for each number, of which the spare ones are overwritten, and for the
        // header's own length. A short template is copied with the zeros after it.
        let values = size.longer_types + size.content + 8 * size.count + 8;
        let needed = shape.template.len() + values + HEAD;
        self.room(needed);
        self.is_exact = true;
        let bytes = &mut self.bytes[self.length..][..needed];
        bytes[..HEAD].copy_from_slice(&shape.head);
        if shape.template.len() > HEAD {
            std::hint::cold_path();
            bytes[..shape.template.len()].copy_from_slice(&shape.template);
        }
        let (mut first_type, mut body) = (shape.first_type, shape.template.len());
        let header_length = first_type + size.count - PREFIX;
        if header_length < 0x80 && size.longer_types == 0 {
            bytes[PREFIX] = header_length as u8;
        } else {
            (first_type, body) = shape.widen_header(bytes, size.longer_types);
        }
        let (head, body) = bytes.split_at_mut(body);
        RowEncoder {
            types: &mut head[first_type..][..size.count + size.longer_types],
            body,
            columns: &shape.others[..size.count],
            is_exact: &mut self.is_exact,
            room: needed,
        }
    }

    /// Adds the row that was begun last.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn end(&mut self, id: i64, row: &EncodedRow) {
        let prefix = &mut self.bytes[self.length..][..PREFIX];
        prefix[..8].copy_from_slice(&id.to_le_bytes());
        prefix[8..].copy_from_slice(&((row.size - PREFIX) as u32).to_le_bytes());
        self.length += row.size;
    }

    /// [`Self::begin`] and all values, for a caller that does not know their types beforehand.
    pub fn encode(&mut self, shape: &Shape, values: &[Value<'_>]) -> EncodedRow {
        let size = values.iter().fold(RowSize::default(), |size, value| size.with(*value));
        let mut row = self.begin(shape, size);
        for value in values {
            row.put(*value);
        }
        row.finish()
    }

    /// Adds a row, and says whether SQL would have stored exactly these values.
    pub fn push(&mut self, shape: &Shape, id: i64, values: &[Value<'_>]) -> bool {
        let row = self.encode(shape, values);
        self.end(id, &row);
        row.is_exact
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_integer_takes_the_fewest_bytes_that_hold_it() {
        let shape = Shape::new(&[], vec![Accepted::by("INTEGER", false)]);
        let near_powers = (0..63).flat_map(|bits| [-1, 0, 1].map(|step| (1_i64 << bits) + step));
        for number in near_powers.flat_map(|number| [number, -number]).chain([i64::MIN, i64::MAX]) {
            let mut rows = EncodedRows::default();
            assert!(rows.push(&shape, 1, &[Value::Integer(number)]));
            let holds = |width: &usize| matches!(number >> (8 * width - 1), 0 | -1);
            let fewest = [1, 2, 3, 4, 6, 8].into_iter().find(holds).unwrap();
            let record = rows.row_at(0).unwrap().1;
            assert_eq!(record.len() - 2, if number >> 1 == 0 { 0 } else { fewest }, "{number}");
            assert_eq!(shape.values(record).next(), Some(ValueRef::Integer(number)));
        }
    }

    /// A header's length takes two bytes from 128 on, and so does a text's type from 58 bytes on.
    #[test]
    fn rows_of_any_width_read_back() {
        let text = "x".repeat(9000);
        for count in 0..140 {
            let shape = Shape::new(&[None, Some("guid")], vec![Accepted::by("", true); count]);
            let mut rows = EncodedRows::default();
            for length in [0, 2, 57, 58, 8185, 8186] {
                let value = |column: usize| match column % 7 {
                    1 => Value::Text(&text[..length]),
                    2 => Value::Blob(&text.as_bytes()[..length]),
                    3 => Value::Real(0.5),
                    4 => Value::Null,
                    5 => Value::Integer(-1 << (column % 64)),
                    _ => Value::Integer((1 << (column % 63)) - length as i64 % 2),
                };
                let (values, start): (Vec<_>, _) = ((0..count).map(value).collect(), rows.size());
                assert!(rows.push(&shape, 7, &values));
                let (id, record) = rows.row_at(start).unwrap();
                let read: Vec<_> =
                    slots(record).map(|slot| Value::of(slot.value(record))).collect();
                assert_eq!((id, &read[..2]), (7, &[Value::Null, Value::Text("guid")][..]));
                assert_eq!(read[2..], values, "{count} columns, texts of {length}");
            }
        }
    }
}
