//! Builds an index's B-tree from its entries in order (sections 1.6 and 2.5 of the file format).

use std::io;

use rusqlite::Connection;

use super::journal::Journal;
use super::record::{TEXT, integer_type};
use super::tree::{INDEX_INTERIOR, INDEX_LEAF, PAGE_NUMBER, Page, RIGHT_CHILD};
use super::{Pager, varint};
use crate::output::Syncing;

/// No longer text is taken, so that every length fits in a byte and no entry spills.
pub(crate) const MAX_TEXT_BYTES: usize = 56;

/// Stands for NULL among the numbers, and sorts as it does.
pub(crate) const NULL: i64 = i64::MIN;

/// One of the values in an entry.
#[derive(Clone, PartialEq)]
pub(crate) enum Part {
    /// The number at this position of a key.
    Number(usize),
    /// What all entries have.
    Text(Vec<u8>),
}

/// The open page of each level, from the leaves up.
struct Levels(Vec<Page>);

impl Levels {
    /// Makes a cell, for the caller to fill. In an interior page it begins with the page of the
    /// entries before it.
    #[inline]
    fn add(&mut self, pager: &mut Pager<'_>, level: usize, length: usize) -> io::Result<&mut [u8]> {
        if !self.0[level].has_room(length) {
            self.split(pager, level)?;
        }
        Ok(self.0[level].add(length))
    }

    /// Writes a full page. Its last entry moves up, since an index has each entry only once.
    fn split(&mut self, pager: &mut Pager<'_>, level: usize) -> io::Result<()> {
        let page = &mut self.0[level];
        let last = page.pop();
        let (child, entry) = last.split_at(if level == 0 { 0 } else { PAGE_NUMBER });
        page.bytes[RIGHT_CHILD..][..child.len()].copy_from_slice(child);
        let cell = [&page.write(pager)?.to_be_bytes(), entry].concat();
        if level + 1 == self.0.len() {
            self.0.push(Page::empty(INDEX_INTERIOR, pager.size));
        }
        self.add(pager, level + 1, cell.len())?.copy_from_slice(&cell);
        Ok(())
    }

    fn close(mut self, pager: &mut Pager<'_>, root: u32) -> io::Result<()> {
        let (top, mut below) = (self.0.len() - 1, None::<u32>);
        self.0[top].place = Some(root);
        for page in &mut self.0 {
            if let Some(child) = below {
                page.bytes[RIGHT_CHILD..][..PAGE_NUMBER].copy_from_slice(&child.to_be_bytes());
            }
            below = Some(page.write(pager)?);
        }
        Ok(())
    }
}

impl Part {
    /// Its serial type in an entry, and its width.
    #[inline]
    fn type_in(&self, key: &[i64; 3]) -> (u8, usize) {
        match self {
            Self::Number(index) if key[*index] == NULL => (0, 0),
            Self::Number(index) => integer_type(key[*index]),
            Self::Text(text) => ((TEXT + 2 * text.len() as u64) as u8, text.len()),
        }
    }
}

#[inline]
fn cell_length(parts: &[Part], key: &[i64; 3]) -> usize {
    2 + parts.iter().map(|part| 1 + part.type_in(key).1).sum::<usize>()
}

/// Fills a leaf's cell: the record's length, its header, and its values.
#[inline]
fn encode(cell: &mut [u8], parts: &[Part], key: &[i64; 3]) {
    debug_assert_eq!(varint::length(cell.len() as u64), 1);
    cell[0] = cell.len() as u8 - 1;
    cell[1] = 1 + parts.len() as u8;
    let (types, mut body) = cell[2..].split_at_mut(parts.len());
    for (part, serial) in parts.iter().zip(types) {
        let (width, value);
        (*serial, width) = part.type_in(key);
        (value, body) = body.split_at_mut(width);
        match part {
            Part::Text(text) => value.copy_from_slice(text),
            Part::Number(index) => {
                let mut rest = key[*index];
                for byte in value.iter_mut().rev() {
                    *byte = rest as u8;
                    rest >>= 8;
                }
            }
        }
    }
}

/// Commits the entries of the empty index at `root`, as [`append`](super::append) commits rows.
/// There is at most one text among the `parts`.
pub(crate) fn fill(
    connection: &Connection,
    schema_cookie: u32,
    syncing: Syncing,
    root: u32,
    parts: &[Part],
    keys: impl Iterator<Item = io::Result<Vec<[i64; 3]>>>,
) -> io::Result<bool> {
    let Some(mut pager) = Pager::open(connection, schema_cookie, syncing)? else {
        return Ok(false);
    };
    if pager.read(root)?.is_none_or(|page| page[..5] != [INDEX_LEAF, 0, 0, 0, 0]) {
        return Ok(false);
    }
    let journal = Journal::write(&pager)?;
    let mut levels = Levels(vec![Page::empty(INDEX_LEAF, pager.size)]);
    for some in keys {
        for key in &some? {
            encode(levels.add(&mut pager, 0, cell_length(parts, key))?, parts, key);
        }
    }
    levels.close(&mut pager, root)?;
    pager.commit(journal).map(|()| true)
}
