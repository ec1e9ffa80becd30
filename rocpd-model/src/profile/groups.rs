//! Holds a table's rows in groups of equal values. That is an index for a join on any column, and
//! it saves SQLite the sort of a `GROUP BY`.

use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use rusqlite::types::ValueRef;

use super::block::Block;
use crate::data::cells::{Cells, Class};
use crate::value::exact_integer;

/// A value in which equal numbers are the same, and a string is its number among all.
type Code = (Class, i64);

/// The position of a block, and of a row in it.
type Position = (u32, u32);

#[derive(Default)]
pub(super) struct Groups {
    blocks: Vec<Rc<Block>>,
    columns: Vec<usize>,
    strings: HashMap<Box<[u8]>, i64>,
    /// For each column: from the group by the earlier columns, and its value, to the group by both.
    levels: Vec<HashMap<(u32, Code), u32>>,
    /// The rows, group by group, and where among them each group is.
    rows: Vec<Position>,
    ranges: Vec<Range<u32>>,
}

fn number_code(value: ValueRef<'_>) -> Code {
    match value {
        ValueRef::Integer(number) => (Class::Integer, number),
        ValueRef::Real(number) => match exact_integer(number) {
            Some(whole) => (Class::Integer, whole),
            None => (Class::Real, number.to_bits().cast_signed()),
        },
        _ => (Class::Null, 0),
    }
}

impl Groups {
    /// Groups all that `next_block` gives. If they `are_sorted`, the groups come in SQLite's order.
    pub fn new(
        columns: Vec<usize>,
        are_sorted: bool,
        mut next_block: impl FnMut() -> rusqlite::Result<Option<Block>>,
    ) -> rusqlite::Result<Self> {
        let mut groups =
            Self { levels: vec![HashMap::default(); columns.len()], columns, ..Self::default() };
        let mut numbers: Vec<u32> = Vec::new();
        while let Some(block) = next_block()? {
            let first = numbers.len();
            numbers.resize(first + block.len(), 0);
            for level in 0..groups.columns.len() {
                groups.refine(level, &block.columns[groups.columns[level]], &mut numbers[first..]);
            }
            groups.blocks.push(Rc::new(block));
        }
        if u32::try_from(numbers.len()).is_err() {
            return Err(super::store::to_sqlite(
                "the table has too many rows to be joined on this column",
            ));
        }
        groups.arrange(&numbers, are_sorted);
        Ok(groups)
    }

    /// Splits each row's group by its value in one more column.
    fn refine(&mut self, level: usize, cells: &Cells, numbers: &mut [u32]) {
        let mut strings = Vec::new();
        for string in cells.strings.iter() {
            let new = self.strings.len() as i64;
            strings.push(self.strings.get(string).copied().unwrap_or_else(|| {
                self.strings.insert(string.into(), new);
                new
            }));
        }
        let groups = &mut self.levels[level];
        for (row, number) in numbers.iter_mut().enumerate() {
            let code = match cells.classes[row] {
                class @ (Class::Text | Class::Blob) => (class, strings[cells.words[row] as usize]),
                _ => number_code(cells.get(row)),
            };
            let new = groups.len() as u32;
            *number = *groups.entry((*number, code)).or_insert(new);
        }
    }

    /// A counting sort, which keeps the rows of a group in their order.
    fn arrange(&mut self, numbers: &[u32], are_sorted: bool) {
        let positions = || {
            let blocks = self.blocks.iter().zip(0..);
            blocks.flat_map(|(block, number)| (0..block.len() as u32).map(move |row| (number, row)))
        };
        let count = self.levels.last().map_or(0, HashMap::len);
        let (mut sizes, mut examples) = (vec![0; count], vec![(0, 0); count]);
        for (number, position) in numbers.iter().zip(positions()) {
            sizes[*number as usize] += 1;
            examples[*number as usize] = position;
        }
        let mut order: Vec<usize> = (0..count).collect();
        if are_sorted {
            order.sort_by(|a, b| self.compare(examples[*a], examples[*b]));
        }
        let (mut ranges, mut start) = (vec![0..0; count], 0);
        for group in order {
            ranges[group] = start..start;
            start += sizes[group];
        }
        let mut rows = vec![(0, 0); numbers.len()];
        for (number, position) in numbers.iter().zip(positions()) {
            let end = &mut ranges[*number as usize].end;
            rows[*end as usize] = position;
            *end += 1;
        }
        (self.rows, self.ranges) = (rows, ranges);
    }

    fn compare(&self, a: Position, b: Position) -> Ordering {
        let cell = |(block, row): Position, column: usize| {
            self.blocks[block as usize].columns[column].get(row as usize)
        };
        let mut orders =
            self.columns.iter().map(|column| compare(cell(a, *column), cell(b, *column)));
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }

    /// Where all rows are.
    pub fn all(&self) -> Range<usize> {
        0..self.rows.len()
    }

    /// Where the rows with these values are.
    #[inline]
    pub fn find<'a>(&self, values: impl Iterator<Item = ValueRef<'a>>) -> Option<Range<usize>> {
        let mut number = 0;
        for (groups, value) in self.levels.iter().zip(values) {
            let code = match value {
                ValueRef::Text(text) => (Class::Text, *self.strings.get(text)?),
                ValueRef::Blob(blob) => (Class::Blob, *self.strings.get(blob)?),
                other => number_code(other),
            };
            number = *groups.get(&(number, code))?;
        }
        let range = &self.ranges[number as usize];
        Some(range.start as usize..range.end as usize)
    }

    /// The block of the row at a place, and its position there.
    #[inline]
    pub fn row(&self, place: usize) -> (&Rc<Block>, usize) {
        let (block, row) = self.rows[place];
        (&self.blocks[block as usize], row as usize)
    }
}

/// SQLite's order: NULL, numbers, texts, blobs.
fn compare(a: ValueRef<'_>, b: ValueRef<'_>) -> Ordering {
    let rank = |value: ValueRef<'_>| match value {
        ValueRef::Null => 0,
        ValueRef::Integer(_) | ValueRef::Real(_) => 1,
        ValueRef::Text(_) => 2,
        ValueRef::Blob(_) => 3,
    };
    match (a, b) {
        (ValueRef::Text(a), ValueRef::Text(b)) => a.cmp(b),
        _ if rank(a) == rank(b) => {
            crate::Value::of(a).compare(crate::Value::of(b)).unwrap_or(Ordering::Equal)
        }
        _ => rank(a).cmp(&rank(b)),
    }
}
