//! Grows a table's B-tree (section 1.6 of the file format) along its right edge.

use std::io;

use super::{Pager, read_u16, read_u32, varint};

pub(super) const LEAF: u8 = 0x0d;
pub(super) const INTERIOR: u8 = 0x05;
pub(super) const INDEX_LEAF: u8 = 0x0a;
pub(super) const INDEX_INTERIOR: u8 = 0x02;
const LEAF_HEADER: usize = 8;
const INTERIOR_HEADER: usize = 12;
pub(super) const POINTER: usize = 2;
pub(super) const PAGE_NUMBER: usize = 4;
// Offsets in a page's header.
pub(super) const CELL_COUNT: usize = 3;
const CONTENT_START: usize = 5;
pub(super) const RIGHT_CHILD: usize = 8;

/// A page that cells are being added to.
pub(super) struct Page {
    /// Where the file has it already.
    pub place: Option<u32>,
    pub bytes: Vec<u8>,
    /// The free space is from the end of the cell pointers to the start of the cells.
    pointers_end: usize,
    content_start: usize,
}

pub(super) fn header_size(kind: u8) -> usize {
    if kind == LEAF || kind == INDEX_LEAF { LEAF_HEADER } else { INTERIOR_HEADER }
}

impl Page {
    pub fn empty(kind: u8, size: usize) -> Self {
        let mut bytes = vec![0; size];
        bytes[0] = kind;
        Self { place: None, bytes, pointers_end: header_size(kind), content_start: size }
    }

    fn parse(place: Option<u32>, bytes: Vec<u8>) -> Option<Self> {
        let pointers_end = header_size(bytes[0]) + POINTER * read_u16(&bytes, CELL_COUNT)?;
        let content_start =
            Some(read_u16(&bytes, CONTENT_START)?).filter(|start| *start > 0).unwrap_or(1 << 16);
        let is_sound = [LEAF, INTERIOR].contains(&bytes[0])
            && (pointers_end..=bytes.len()).contains(&content_start);
        is_sound.then_some(Self { place, bytes, pointers_end, content_start })
    }

    fn cell_count(&self) -> usize {
        (self.pointers_end - header_size(self.bytes[0])) / POINTER
    }

    fn cell(&self, index: usize) -> Option<&[u8]> {
        self.bytes.get(read_u16(&self.bytes, header_size(self.bytes[0]) + POINTER * index)?..)
    }

    #[inline]
    pub fn has_room(&self, length: usize) -> bool {
        self.pointers_end + POINTER + length <= self.content_start
    }

    /// Makes a cell, for the caller to fill.
    #[inline]
    pub fn add(&mut self, length: usize) -> &mut [u8] {
        self.content_start -= length;
        self.bytes[self.pointers_end..][..POINTER]
            .copy_from_slice(&(self.content_start as u16).to_be_bytes());
        self.pointers_end += POINTER;
        &mut self.bytes[self.content_start..][..length]
    }

    /// Takes out the cell that was added last, and not as the first.
    pub fn pop(&mut self) -> Vec<u8> {
        self.pointers_end -= POINTER;
        let end = read_u16(&self.bytes, self.pointers_end - POINTER).unwrap_or(self.content_start);
        let cell = self.bytes[self.content_start..end].to_vec();
        self.content_start = end;
        cell
    }

    /// Writes it, gives its number, and begins a new page of its kind.
    pub fn write(&mut self, pager: &mut Pager<'_>) -> io::Result<u32> {
        let numbers =
            [self.cell_count(), self.content_start].map(|number| (number as u16).to_be_bytes());
        self.bytes[CELL_COUNT..][..4].copy_from_slice(numbers.as_flattened());
        // Only the free space can still have the last page's bytes.
        self.bytes[self.pointers_end..self.content_start].fill(0);
        let number = pager.write(self.place.take(), &self.bytes)?;
        self.bytes[1..self.pointers_end].fill(0);
        (self.pointers_end, self.content_start) = (header_size(self.bytes[0]), self.bytes.len());
        Ok(number)
    }
}

/// An interior page, without its right child, which is the open page below it.
#[derive(Default)]
struct Branch {
    place: Option<u32>,
    /// Each child, with the greatest id below it.
    children: Vec<(u32, i64)>,
    bytes: usize,
}

impl Branch {
    fn push(&mut self, child: u32, id: i64) {
        self.children.push((child, id));
        self.bytes += POINTER + PAGE_NUMBER + varint::length(id.cast_unsigned());
    }

    fn write(self, pager: &mut Pager<'_>, right_child: u32) -> io::Result<u32> {
        let mut page = Page { place: self.place, ..Page::empty(INTERIOR, pager.size) };
        page.bytes[RIGHT_CHILD..][..PAGE_NUMBER].copy_from_slice(&right_child.to_be_bytes());
        for (child, id) in self.children {
            let (number, key) = page
                .add(PAGE_NUMBER + varint::length(id.cast_unsigned()))
                .split_at_mut(PAGE_NUMBER);
            number.copy_from_slice(&child.to_be_bytes());
            varint::put(key, id.cast_unsigned());
        }
        page.write(pager)
    }
}

/// The pages from the last leaf up to the root. Whichever is on top at the end becomes the root.
pub(super) struct Tree {
    root: u32,
    leaf: Page,
    branches: Vec<Branch>,
    pub last_id: Option<i64>,
}

impl Tree {
    /// `None` if the pages are not those of a sound table.
    pub fn open(pager: &mut Pager<'_>, root: u32) -> io::Result<Option<Self>> {
        let (mut pages, mut next) = (Vec::new(), Some(root));
        while let Some(number) = next {
            let place = Some(number).filter(|number| *number != root);
            let Some(page) = pager.read(number)?.and_then(|bytes| Page::parse(place, bytes)) else {
                return Ok(None);
            };
            next = read_u32(&page.bytes, RIGHT_CHILD).filter(|_| page.bytes[0] == INTERIOR);
            pages.push(page);
        }
        Ok(Self::from_edge(root, pages))
    }

    fn from_edge(root: u32, mut pages: Vec<Page>) -> Option<Self> {
        let leaf = pages.pop()?;
        let last_id = match leaf.cell_count().checked_sub(1) {
            Some(last) => Some(varint::take(varint::take(leaf.cell(last)?)?.1)?.0.cast_signed()),
            None => pages.is_empty().then_some(None)?,
        };
        let branch = |page: &Page| {
            let mut branch = Branch { place: page.place, ..Branch::default() };
            for index in 0..page.cell_count() {
                let cell = page.cell(index)?;
                branch
                    .push(read_u32(cell, 0)?, varint::take(&cell[PAGE_NUMBER..])?.0.cast_signed());
            }
            (INTERIOR_HEADER + branch.bytes <= page.bytes.len()).then_some(branch)
        };
        Some(Self {
            root,
            leaf,
            branches: pages.iter().rev().map(branch).collect::<Option<_>>()?,
            last_id,
        })
    }

    #[inline]
    pub fn append(&mut self, pager: &mut Pager<'_>, id: i64, record: &[u8]) -> io::Result<()> {
        let (local, spilled) = record.split_at(local_length(record.len(), pager.size));
        let lengths = [record.len() as u64, id.cast_unsigned()].map(varint::length);
        let length = lengths[0]
            + lengths[1]
            + local.len()
            + if spilled.is_empty() { 0 } else { PAGE_NUMBER };
        if !self.leaf.has_room(length) {
            let full = self.leaf.write(pager)?;
            self.add_child(pager, 0, full, self.last_id.unwrap_or(i64::MIN))?;
        }
        let (head, rest) = self.leaf.add(length).split_at_mut(lengths[0] + lengths[1]);
        varint::put(&mut head[..lengths[0]], record.len() as u64);
        varint::put(&mut head[lengths[0]..], id.cast_unsigned());
        rest[..local.len()].copy_from_slice(local);
        if !spilled.is_empty() {
            rest[local.len()..].copy_from_slice(&spill(pager, spilled)?.to_be_bytes());
        }
        self.last_id = Some(id);
        Ok(())
    }

    fn add_child(
        &mut self,
        pager: &mut Pager<'_>,
        level: usize,
        child: u32,
        id: i64,
    ) -> io::Result<()> {
        if level == self.branches.len() {
            self.branches.push(Branch::default());
        }
        let branch = &mut self.branches[level];
        let is_full = INTERIOR_HEADER
            + branch.bytes
            + POINTER
            + PAGE_NUMBER
            + varint::length(id.cast_unsigned())
            > pager.size;
        // The new page starts with this child, since SQLite takes one without a cell for corrupt.
        if let Some((last, last_id)) = branch.children.pop_if(|_| is_full) {
            let full = std::mem::take(branch).write(pager, last)?;
            self.add_child(pager, level + 1, full, last_id)?;
        }
        self.branches[level].push(child, id);
        Ok(())
    }

    pub fn close(mut self, pager: &mut Pager<'_>) -> io::Result<()> {
        *self.branches.last_mut().map_or(&mut self.leaf.place, |top| &mut top.place) =
            Some(self.root);
        let leaf = self.leaf.write(pager)?;
        self.branches
            .into_iter()
            .try_fold(leaf, |child, branch| branch.write(pager, child))
            .map(drop)
    }
}

/// How much of a record stays in its leaf, by the format's rule.
#[inline]
pub(super) fn local_length(length: usize, page_size: usize) -> usize {
    let most = page_size - 35;
    if length <= most {
        return length;
    }
    let least = (page_size - 12) * 32 / 255 - 23;
    Some(least + (length - least) % (page_size - PAGE_NUMBER))
        .filter(|fitted| *fitted <= most)
        .unwrap_or(least)
}

/// Writes a chain of overflow pages, and gives the first.
#[cold]
fn spill(pager: &mut Pager<'_>, bytes: &[u8]) -> io::Result<u32> {
    let (first, mut parts) = (pager.after(pager.count)?, bytes.chunks(pager.size - PAGE_NUMBER));
    while let Some(part) = parts.next() {
        let next = if parts.len() == 0 { 0 } else { pager.after(pager.after(pager.count)?)? };
        let mut page = [&next.to_be_bytes(), part].concat();
        page.resize(pager.size, 0);
        pager.write(None, &page)?;
    }
    Ok(first)
}
