//! Some rows of one partition's table, and how they are asked for.

use rusqlite::types::Value;

use crate::data::cells::Cells;
use crate::read::cell_reader::{CellBatch, RowRange};

pub(crate) struct Request<'a> {
    pub partition: usize,
    /// The positions of the columns to read.
    pub columns: &'a [usize],
    pub range: RowRange,
    /// A column and its stored value, by which an index of the file may find the rows. Rows with
    /// other values may come too.
    pub equal: Option<(usize, &'a Value)>,
}

#[derive(Default)]
pub(crate) struct Block {
    pub partition: usize,
    /// The rows' ids as the partition stores them.
    pub ids: Vec<i64>,
    /// One for each of the table's columns. Those that were not asked for are empty.
    pub columns: Vec<Cells>,
    /// The id of the last row that was looked at. If there is none, the range has no more rows.
    pub last_id: Option<i64>,
}

impl Block {
    /// `batch` has the columns at `positions`, of a table that has `width`.
    pub fn new(partition: usize, batch: CellBatch, positions: &[usize], width: usize) -> Self {
        let mut columns = vec![Cells::default(); width];
        for (position, cells) in positions.iter().zip(batch.columns) {
            columns[*position] = cells;
        }
        let ids = batch.ids.words;
        Self { partition, last_id: ids.last().copied(), ids, columns }
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn take(&self, rows: &[usize]) -> Self {
        let take =
            |cells: &Cells| if cells.len() == 0 { Cells::default() } else { cells.take(rows) };
        Self {
            ids: rows.iter().map(|row| self.ids[*row]).collect(),
            columns: self.columns.iter().map(take).collect(),
            ..*self
        }
    }

    /// The position of the row with an id.
    #[inline]
    pub fn find(&self, id: i64) -> Option<usize> {
        // Ids mostly have no gaps.
        let guess = id.wrapping_sub(*self.ids.first()?) as usize;
        if self.ids.get(guess) == Some(&id) {
            Some(guess)
        } else {
            self.ids.binary_search(&id).ok()
        }
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let cells = self.columns.iter().map(|cells| size_of::<Cells>() + cells.bytes());
        8 * self.len() + cells.sum::<usize>()
    }
}
