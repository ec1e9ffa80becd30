//! Finds rows by their ids, for the inner side of a join.
//!
//! A few lookups read a row each. Further ones read the block of rows around it, and keep that.

use std::rc::Rc;

use foldhash::HashMap;

use super::block::{Block, Request};
use super::keys::Place;
use super::store::Session;
use super::table::VirtualTable;
use crate::read::cell_reader::RowRange;

const SINGLE_LOOKUPS: usize = 8;
/// A block has the ids that differ only in this many low bits.
const BLOCK_BITS: u32 = 10;
const MAX_CACHE_BYTES: usize = 128 << 20;
/// While blocks are read in order, the one this far behind is dropped.
const BLOCKS_BEHIND: i64 = 8;

/// A partition, and the high bits of some ids.
type BlockNumber = (usize, i64);

#[derive(Default)]
pub(super) struct Lookup {
    single_lookups: usize,
    blocks: HashMap<BlockNumber, Rc<Block>>,
    bytes: usize,
    /// The block that was read last, and how many before it were read in order.
    last_read: BlockNumber,
    in_order: i64,
    /// The block that was used last.
    recent: Option<(BlockNumber, Rc<Block>)>,
}

impl Lookup {
    /// The block in which a row is, if it is anywhere.
    #[inline]
    pub fn block_of(
        &mut self,
        session: &Session,
        table: &VirtualTable,
        columns: &[usize],
        place: Place,
    ) -> rusqlite::Result<Rc<Block>> {
        let number = (place.partition, place.id >> BLOCK_BITS);
        if let Some((recent, block)) = &self.recent
            && *recent == number
        {
            return Ok(Rc::clone(block));
        }
        if let Some(block) = self.blocks.get(&number) {
            self.recent = Some((number, Rc::clone(block)));
            return Ok(Rc::clone(block));
        }
        self.read(session, table, columns, place)
    }

    #[cold]
    fn read(
        &mut self,
        session: &Session,
        table: &VirtualTable,
        columns: &[usize],
        place: Place,
    ) -> rusqlite::Result<Rc<Block>> {
        let number = (place.partition, place.id >> BLOCK_BITS);
        let read = |ids, max_rows| {
            let range = RowRange { ids, max_rows, max_bytes: usize::MAX };
            session
                .read(table, &Request { partition: place.partition, columns, range, equal: None })
                .map(Rc::new)
        };
        self.make_room(number);
        if self.single_lookups < SINGLE_LOOKUPS || self.bytes > MAX_CACHE_BYTES {
            self.single_lookups += 1;
            return read(place.id..=place.id, 1);
        }
        let first = number.1 << BLOCK_BITS;
        let block = read(first..=first + ((1 << BLOCK_BITS) - 1), 1 << BLOCK_BITS)?;
        self.bytes += block.bytes();
        self.blocks.insert(number, Rc::clone(&block));
        Ok(block)
    }

    /// Drops the blocks that a scan on the outer side has passed.
    fn make_room(&mut self, number: BlockNumber) {
        let (partition, high_bits) = number;
        if self.bytes > MAX_CACHE_BYTES && partition != self.last_read.0 {
            self.blocks.retain(|(own, _), _| *own == partition);
            self.bytes = self.blocks.values().map(|block| block.bytes()).sum();
        }
        self.in_order =
            if self.last_read == (partition, high_bits - 1) { self.in_order + 1 } else { 0 };
        self.last_read = number;
        if self.in_order >= BLOCKS_BEHIND
            && let Some(block) = self.blocks.remove(&(partition, high_bits - BLOCKS_BEHIND))
        {
            self.bytes -= block.bytes();
        }
    }
}
