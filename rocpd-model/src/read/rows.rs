//! Structs and tuples, one by one, from batches.

use super::{Batches, Partition};
use crate::data::decode::Decoder;
use crate::{ColumnBatch, Result};

/// Things that are read from a file one by one, in the order of their ids unless they are sorted.
///
/// Until it is used up or dropped, a writer of the file cannot commit.
pub struct Rows<'r, T> {
    partition: Partition<'r>,
    batches: Batches<'r>,
    batch: Option<ColumnBatch>,
    row: usize,
    decode: fn(&mut Decoder<'_>) -> T,
}

impl<'r, T> Rows<'r, T> {
    pub(super) fn new(
        partition: Partition<'r>,
        batches: Batches<'r>,
        decode: fn(&mut Decoder<'_>) -> T,
    ) -> Self {
        Self { partition, batches, batch: None, row: 0, decode }
    }
}

impl<T> Iterator for Rows<'_, T> {
    type Item = Result<T>;

    #[inline]
    fn next(&mut self) -> Option<Result<T>> {
        if self.batch.as_ref().is_none_or(|batch| self.row == batch.len()) {
            match self.batches.next()? {
                Ok(batch) => (self.batch, self.row) = (Some(batch), 0),
                Err(error) => return Some(Err(error)),
            }
        }
        let mut missing = Vec::new();
        let value = (self.decode)(&mut Decoder::new(self.batch.as_ref()?, self.row, &mut missing));
        self.row += 1;
        for field in missing {
            self.partition.reader.account.borrow_mut().fill_in(field, 1);
        }
        Some(Ok(value))
    }
}
