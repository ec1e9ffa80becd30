//! Builds an index's B-tree from its entries in order (sections 1.6 and 2.5 of the file format).

use std::io;

use rusqlite::Connection;

use super::journal::Journal;
use super::record::{TEXT, integer_type, leading_bytes};
use super::tree::{INDEX_INTERIOR, INDEX_LEAF, PAGE_NUMBER, Page, RIGHT_CHILD};
use super::{Pager, varint};

/// No longer text is taken, so that every length fits in a byte and no entry spills.
pub(crate) const LONGEST_TEXT: usize = 56;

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
    /// Adds a cell. In an interior page it begins with the page of the entries before it.
    #[inline]
    fn add(&mut self, pager: &mut Pager<'_>, level: usize, cell: &[u8]) -> io::Result<()> {
        if !self.0[level].has_room(cell.len()) {
            self.split(pager, level)?;
        }
        self.0[level].add(cell.len()).copy_from_slice(cell);
        Ok(())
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
        self.add(pager, level + 1, &cell)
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

/// A leaf's cell: the record's length, its header, and its values.
#[inline]
fn encode(cell: &mut Vec<u8>, parts: &[Part], key: &[i64; 3]) {
    cell.clear();
    cell.resize(2 + parts.len(), 0);
    cell[1] = 1 + parts.len() as u8;
    for (position, part) in parts.iter().enumerate() {
        match part {
            Part::Number(index) if key[*index] == NULL => {}
            Part::Number(index) => {
                let (serial, width) = integer_type(key[*index]);
                cell[2 + position] = serial;
                cell.extend_from_slice(&leading_bytes(key[*index], width));
                cell.truncate(cell.len() - 8 + width);
            }
            Part::Text(text) => {
                cell[2 + position] = (TEXT + 2 * text.len() as u64) as u8;
                cell.extend_from_slice(text);
            }
        }
    }
    debug_assert_eq!(varint::length(cell.len() as u64), 1);
    cell[0] = cell.len() as u8 - 1;
}

/// Commits the entries of the empty index at `root`, as [`append`](super::append) commits rows.
/// There is at most one text among the `parts`.
pub(crate) fn fill(
    connection: &Connection,
    schema_cookie: u32,
    is_durable: bool,
    root: u32,
    parts: &[Part],
    keys: impl Iterator<Item = io::Result<[i64; 3]>>,
) -> io::Result<bool> {
    let Some(mut pager) = Pager::open(connection, schema_cookie, is_durable)? else {
        return Ok(false);
    };
    if pager.read(root)?.is_none_or(|page| page[..5] != [INDEX_LEAF, 0, 0, 0, 0]) {
        return Ok(false);
    }
    let journal = Journal::write(&pager)?;
    let (mut levels, mut cell) = (Levels(vec![Page::empty(INDEX_LEAF, pager.size)]), Vec::new());
    for key in keys {
        encode(&mut cell, parts, &key?);
        levels.add(&mut pager, 0, &cell)?;
    }
    levels.close(&mut pager, root)?;
    pager.commit(journal).map(|()| true)
}
