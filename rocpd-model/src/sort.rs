//! Sorts any number of keys in little memory, and in linear time if they are almost in order.
//!
//! Keys are stored as differences, a few bytes each, and go to the temporary folder past a limit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::io::{self, Read, Seek, SeekFrom, Write};

use tempfile::SpooledTempFile;

use crate::pages::varint;

const KEYS_IN_MEMORY: usize = 1 << 17;
const KEYS_IN_A_BLOCK: usize = 256;
const BYTES_IN_MEMORY: usize = 4 << 20;

/// Up to two numbers to sort by, and last a row's id.
pub(crate) type Key = [i64; 3];

/// Some keys in the file, in order.
struct Block {
    first: Key,
    offset: u64,
    length: usize,
}

impl Block {
    fn read(&self, file: &mut SpooledTempFile, keys: &mut Vec<Key>) -> io::Result<()> {
        let mut bytes = vec![0; self.length];
        file.seek(SeekFrom::Start(self.offset))?;
        file.read_exact(&mut bytes)?;
        let (mut rest, mut key) = (&bytes[..], self.first);
        keys.clear();
        while !rest.is_empty() {
            for number in &mut key {
                let (zigzag, after) = varint::take(rest).ok_or(io::ErrorKind::InvalidData)?;
                let difference = (zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed();
                (*number, rest) = (number.wrapping_add(difference), after);
            }
            keys.push(key);
        }
        Ok(())
    }
}

pub(crate) struct Sorter {
    waiting: Vec<Key>,
    file: SpooledTempFile,
    length: u64,
    /// Each is in order.
    runs: Vec<Vec<Block>>,
    last_stored: Option<Key>,
    /// Whether the stored keys came in order.
    was_in_order: bool,
}

impl Default for Sorter {
    fn default() -> Self {
        Self {
            waiting: Vec::new(),
            file: SpooledTempFile::new(BYTES_IN_MEMORY),
            length: 0,
            runs: Vec::new(),
            last_stored: None,
            was_in_order: true,
        }
    }
}

impl Sorter {
    #[inline]
    pub fn push(&mut self, key: Key) -> io::Result<()> {
        self.waiting.push(key);
        if self.waiting.len() < KEYS_IN_MEMORY { Ok(()) } else { self.store() }
    }

    fn store(&mut self) -> io::Result<()> {
        if !self.waiting.is_sorted() {
            self.was_in_order = false;
            // This sort is fast on long stretches that are in order.
            self.waiting.sort();
        }
        let Some(first) = self.waiting.first() else { return Ok(()) };
        if self.last_stored.is_none_or(|last| last > *first) {
            self.was_in_order &= self.runs.is_empty();
            self.runs.push(Vec::new());
        }
        let (mut bytes, run) = (Vec::new(), self.runs.len() - 1);
        for keys in self.waiting.chunks(KEYS_IN_A_BLOCK) {
            let (start, mut before) = (bytes.len(), &keys[0]);
            for key in keys {
                for (number, before) in key.iter().zip(before) {
                    let difference = number.wrapping_sub(*before);
                    varint::push(&mut bytes, (difference << 1 ^ difference >> 63).cast_unsigned());
                }
                before = key;
            }
            let (offset, length) = (self.length + start as u64, bytes.len() - start);
            self.runs[run].push(Block { first: keys[0], offset, length });
        }
        self.last_stored = self.waiting.last().copied();
        self.waiting.clear();
        self.length += bytes.len() as u64;
        self.file.write_all(&bytes)
    }

    pub fn finish(mut self) -> io::Result<Sorted> {
        self.store()?;
        let runs = self.runs.into_iter().map(|blocks| (blocks.into_iter(), Vec::new()));
        let mut sorted = Sorted {
            file: self.file,
            runs: runs.collect(),
            next: BinaryHeap::new(),
            was_in_order: self.was_in_order,
        };
        for (position, run) in sorted.runs.iter_mut().enumerate() {
            let key = next_of(run, &mut sorted.file)?;
            sorted.next.extend(key.map(|key| Reverse((key, position))));
        }
        Ok(sorted)
    }

    pub fn into_index(mut self) -> io::Result<Index> {
        self.store()?;
        if self.runs.len() > 1 {
            let mut merged = Self::default();
            for key in self.finish()? {
                merged.push(key?)?;
            }
            return merged.into_index();
        }
        let blocks = self.runs.pop().unwrap_or_default();
        Ok(Index { file: self.file, blocks, loaded: None, keys: Vec::new() })
    }
}

/// The blocks that are left of a run, and the keys that are left of its block, last first.
type Run = (std::vec::IntoIter<Block>, Vec<Key>);

#[inline]
fn next_of((blocks, keys): &mut Run, file: &mut SpooledTempFile) -> io::Result<Option<Key>> {
    if keys.is_empty()
        && let Some(block) = blocks.next()
    {
        block.read(file, keys)?;
        keys.reverse();
    }
    Ok(keys.pop())
}

/// The keys, in order.
pub(crate) struct Sorted {
    file: SpooledTempFile,
    runs: Vec<Run>,
    next: BinaryHeap<Reverse<(Key, usize)>>,
    /// Whether they came that way.
    pub was_in_order: bool,
}

impl Iterator for Sorted {
    type Item = io::Result<Key>;

    #[inline]
    fn next(&mut self) -> Option<io::Result<Key>> {
        let mut smallest = self.next.peek_mut()?;
        let (key, run) = smallest.0;
        match next_of(&mut self.runs[run], &mut self.file) {
            Ok(Some(next)) => smallest.0.0 = next,
            Ok(None) => drop(PeekMut::pop(smallest)),
            Err(error) => return Some(Err(error)),
        }
        Some(Ok(key))
    }
}

/// The keys, to be looked up by their first number.
pub(crate) struct Index {
    file: SpooledTempFile,
    blocks: Vec<Block>,
    /// The block whose keys these are.
    loaded: Option<usize>,
    keys: Vec<Key>,
}

impl Index {
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Adds the ids of the keys that begin with `first`, in their order.
    pub fn find(&mut self, first: i64, ids: &mut Vec<i64>) -> io::Result<()> {
        let is_before = |block: usize| self.blocks.get(block).is_some_and(|it| it.first[0] < first);
        let start = match self.loaded {
            Some(block) if is_before(block) && !is_before(block + 1) => block,
            _ => self.blocks.partition_point(|block| block.first[0] < first).saturating_sub(1),
        };
        for (position, block) in self.blocks.iter().enumerate().skip(start) {
            if block.first[0] > first {
                break;
            } else if self.loaded.take() != Some(position) {
                block.read(&mut self.file, &mut self.keys)?;
            }
            self.loaded = Some(position);
            let later = &self.keys[self.keys.partition_point(|key| key[0] < first)..];
            ids.extend(later.iter().take_while(|key| key[0] == first).map(|key| key[2]));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorter(keys: &[Key]) -> Sorter {
        let mut sorter = Sorter::default();
        keys.iter().for_each(|key| sorter.push(*key).unwrap());
        sorter
    }

    #[test]
    fn keys_of_any_size_and_number_come_out_in_order() {
        for count in [0, 1, 700, 2 * KEYS_IN_MEMORY as i64 + 5] {
            let scattered = |n: i64| n.wrapping_mul(0x61c8_8646_80b5_83eb);
            let mut keys: Vec<Key> =
                (0..count).map(|n| [scattered(n / 3), scattered(n), n]).collect();
            let sorted = sorter(&keys).finish().unwrap();
            assert_eq!(sorted.was_in_order, count < 2);
            keys.sort_unstable();
            assert!(sorted.map(Result::unwrap).eq(keys.iter().copied()));
            assert!(sorter(&keys).finish().unwrap().was_in_order);
        }
    }

    #[test]
    fn an_index_finds_lists_that_span_blocks_and_runs() {
        let count = KEYS_IN_MEMORY as i64 + 1000;
        let keys: Vec<Key> = (0..count).map(|n| [n % 300 * 2, -n, n]).collect();
        let mut index = sorter(&keys).into_index().unwrap();
        for first in [598, 0, 2, 3, 4, -1, 300, 600] {
            let mut ids = Vec::new();
            index.find(first, &mut ids).unwrap();
            assert!(ids.into_iter().eq((0..count).rev().filter(|n| n % 300 * 2 == first)));
        }
    }
}
