//! Turns records into columns.
//!
//! Most records have the header of the one before, and so their values in the same places. A column
//! is then a tight loop over each run of such records.

use std::sync::Arc;

use super::record::{BLOB, REAL};
use super::slots::{Slot, width};
use super::varint;
use crate::data::cells::{Cells, Class, Strings};

/// A number is read as the eight bytes that end with it, so some must come before the first.
const PADDING: usize = 8;

/// Records whose first values have the same types and places.
struct Run {
    first_row: usize,
    /// How much of a record's header, and of the record, those values need.
    header: usize,
    length: usize,
}

/// Some records of one table, as far as their first `columns` go.
pub(crate) struct Records {
    pub ids: Vec<i64>,
    columns: usize,
    bytes: Vec<u8>,
    starts: Vec<usize>,
    runs: Vec<Run>,
    /// `columns` for each run.
    slots: Vec<Slot>,
}

impl Records {
    pub fn new(columns: usize) -> Self {
        Self {
            ids: Vec::new(),
            columns,
            bytes: vec![0; PADDING],
            starts: Vec::new(),
            runs: Vec::new(),
            slots: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.ids.clear();
        self.bytes.truncate(PADDING);
        self.starts.clear();
        self.runs.clear();
        self.slots.clear();
    }

    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }

    /// `None` for one that is damaged, or is short of columns, since those have defaults.
    #[inline]
    pub(super) fn push(&mut self, id: i64, record: &[u8]) -> Option<()> {
        let length = match self.runs.last().zip(self.starts.last()) {
            Some((run, last)) if record.starts_with(&self.bytes[*last..][..run.header]) => {
                run.length
            }
            _ => self.begin_run(record)?,
        };
        self.starts.push(self.bytes.len());
        self.bytes.extend_from_slice(record.get(..length)?);
        self.ids.push(id);
        Some(())
    }

    fn begin_run(&mut self, record: &[u8]) -> Option<usize> {
        // The header's own length comes before the types.
        let (whole_header, mut types) = varint::take(record)?;
        let mut length = usize::try_from(whole_header).ok()?;
        for _ in 0..self.columns {
            let serial;
            (serial, types) = varint::take(types)?;
            self.slots.push(Slot { serial, start: length });
            length = length.checked_add(width(serial))?;
        }
        let header = record.len() - types.len();
        if header as u64 > whole_header || length > record.len() {
            return None;
        }
        self.runs.push(Run { first_row: self.ids.len(), header, length });
        Some(length)
    }

    /// In a column that `is_real`, whole numbers are stored as integers, and read as reals.
    pub fn column(&self, column: usize, is_real: bool) -> Cells {
        let (mut words, mut strings) = (Vec::with_capacity(self.ids.len()), Strings::default());
        let mut classes = Vec::with_capacity(self.ids.len());
        for (position, run) in self.runs.iter().enumerate() {
            let end = self.runs.get(position + 1).map_or(self.ids.len(), |next| next.first_row);
            let (starts, slot) =
                (&self.starts[run.first_row..end], self.slots[position * self.columns + column]);
            let width = width(slot.serial);
            let class = match slot.serial {
                1..=7 => {
                    let (offset, spare_bits) = (slot.start + width, 64 - 8 * width);
                    words.extend(starts.iter().map(|start| {
                        let bytes = self.bytes[..start + offset].last_chunk().unwrap_or(&[0; 8]);
                        i64::from_be_bytes(*bytes) << spare_bits >> spare_bits
                    }));
                    if slot.serial == u64::from(REAL) { Class::Real } else { Class::Integer }
                }
                8 | 9 => {
                    words.resize(end, slot.serial.cast_signed() - 8);
                    Class::Integer
                }
                BLOB.. => {
                    let string = |start: &usize| &self.bytes[start + slot.start..][..width];
                    words.extend(starts.iter().map(|start| strings.add(string(start))));
                    if slot.serial.is_multiple_of(2) { Class::Blob } else { Class::Text }
                }
                _ => {
                    words.resize(end, 0);
                    Class::Null
                }
            };
            if is_real && class == Class::Integer {
                for word in &mut words[run.first_row..] {
                    *word = (*word as f64).to_bits().cast_signed();
                }
                classes.resize(end, Class::Real);
            } else {
                classes.resize(end, class);
            }
        }
        Cells { classes, words, strings: Arc::new(strings) }
    }
}
