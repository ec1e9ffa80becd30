//! Holds a table's rows in groups of equal values. That is an index for a join on any column, and
//! it saves SQLite the sort of a `GROUP BY`.

use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use rusqlite::types::ValueRef;

use super::block::Block;
use super::store::to_sqlite;
use crate::data::cells::{Cells, Class};
use crate::value::exact_integer;

/// A value in which equal numbers are the same, and a string is its place among its column's.
type Code = (Class, i64);

pub(super) struct Groups {
    /// All rows, group by group, and the partition of each.
    pub block: Rc<Block>,
    pub partitions: Vec<u32>,
    columns: Vec<usize>,
    /// For each column: from the group by the earlier columns, and its value, to the group by both.
    levels: Vec<HashMap<(u32, Code), u32>>,
    /// Where in the block each group is.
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
        let (mut all, mut partitions) = (Block::default(), Vec::new());
        while let Some(block) = next_block()? {
            all.columns.resize_with(block.columns.len(), Cells::default);
            for (own, cells) in all.columns.iter_mut().zip(&block.columns) {
                own.append(cells);
            }
            all.ids.extend(&block.ids);
            partitions.resize(all.len(), block.partition as u32);
        }
        if u32::try_from(all.len()).is_err() {
            return Err(to_sqlite("the table has too many rows to be joined on this column"));
        }
        let mut numbers = vec![0; all.len()];
        let cells = || columns.iter().filter_map(|column| all.columns.get(*column));
        let levels: Vec<_> = cells().map(|cells| refine(cells, &mut numbers)).collect();
        let count = levels.last().map_or(0, HashMap::len);
        let ranges = arrange(&mut numbers, count, are_sorted.then(|| cells().collect()));

        scatter(&mut all.ids, &numbers);
        for cells in &mut all.columns {
            scatter(&mut cells.classes, &numbers);
            scatter(&mut cells.words, &numbers);
        }
        scatter(&mut partitions, &numbers);
        Ok(Self { block: Rc::new(all), partitions, columns, levels, ranges })
    }

    /// Where the rows with these values are.
    #[inline]
    pub fn find<'a>(&self, values: impl Iterator<Item = ValueRef<'a>>) -> Option<Range<usize>> {
        let mut number = 0;
        for ((groups, column), value) in self.levels.iter().zip(&self.columns).zip(values) {
            let strings = &self.block.columns[*column].strings;
            let code = match value {
                ValueRef::Text(text) => (Class::Text, strings.find(text)?),
                ValueRef::Blob(blob) => (Class::Blob, strings.find(blob)?),
                other => number_code(other),
            };
            number = *groups.get(&(number, code))?;
        }
        let range = self.ranges.get(number as usize)?;
        Some(range.start as usize..range.end as usize)
    }
}

/// Splits each row's group by its value in one more column.
fn refine(cells: &Cells, numbers: &mut [u32]) -> HashMap<(u32, Code), u32> {
    let mut groups = HashMap::default();
    for (row, number) in numbers.iter_mut().enumerate() {
        let code = match cells.classes[row] {
            Class::Real => number_code(cells.get(row)),
            class => (class, cells.words[row]),
        };
        let new = groups.len() as u32;
        *number = *groups.entry((*number, code)).or_insert(new);
    }
    groups
}

/// A counting sort, which turns each row's group into its place and gives the groups' places. The
/// groups are ordered by `sort_keys`, if there are any.
fn arrange(numbers: &mut [u32], count: usize, sort_keys: Option<Vec<&Cells>>) -> Vec<Range<u32>> {
    let (mut sizes, mut examples) = (vec![0; count], vec![0; count]);
    for (row, number) in (0_u32..).zip(&*numbers) {
        sizes[*number as usize] += 1;
        examples[*number as usize] = row;
    }
    let mut order: Vec<u32> = (0..count as u32).collect();
    if let Some(columns) = sort_keys {
        order.sort_by(|a, b| {
            let [a, b] = [a, b].map(|group| examples[*group as usize] as usize);
            let mut orders = columns.iter().map(|cells| compare(cells.get(a), cells.get(b)));
            orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
        });
    }
    let (mut ranges, mut start) = (vec![0..0; count], 0);
    for group in order {
        ranges[group as usize] = start..start;
        start += sizes[group as usize];
    }
    for number in numbers {
        let end = &mut ranges[*number as usize].end;
        *number = *end;
        *end += 1;
    }
    ranges
}

/// Moves each value to its place.
fn scatter<T: Copy + Default + PartialEq>(values: &mut Vec<T>, places: &[u32]) {
    if values.windows(2).all(|pair| pair[0] == pair[1]) {
        return;
    }
    let mut moved = vec![T::default(); values.len()];
    for (value, place) in values.iter().zip(places) {
        moved[*place as usize] = *value;
    }
    *values = moved;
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
