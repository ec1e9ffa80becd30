//! Reads a table's rows from its pages, while the connection holds a lock.
//!
//! A step gives `None` where it meets anything odd. SQL must then take over, and will either read
//! the rest or say what is wrong.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use rusqlite::Connection;
use rusqlite::types::ValueRef;

use super::file::File;
use super::record::{Slot, slots, take_varint};
use super::tree::{
    CELL_COUNT, INTERIOR, LEAF, PAGE_NUMBER, POINTER, RIGHT_CHILD, header_size, local_length,
};
use super::{geometry, read_u16, read_u32};

/// SQLite allows no deeper tree.
const DEEPEST: usize = 20;
const CACHE_BYTES: usize = 2 << 20;

pub(crate) struct Pages<'a> {
    file: File<'a>,
    size: usize,
    count: u32,
    cache: HashMap<u32, Page>,
}

#[derive(Clone, Default)]
struct Page {
    bytes: Rc<Vec<u8>>,
    cells: usize,
}

impl<'a> Pages<'a> {
    pub fn of(connection: &'a Connection, schema_cookie: u32) -> Option<Self> {
        let file = File::of(connection, false)?;
        let (size, count) = geometry(&file, schema_cookie).ok()??;
        Some(Self { file, size, count, cache: HashMap::default() })
    }

    fn read(&self, number: u32) -> Option<Vec<u8>> {
        let mut bytes = (2..=self.count).contains(&number).then(|| vec![0; self.size])?;
        self.file.read(&mut bytes, u64::from(number - 1) * self.size as u64).ok().map(|()| bytes)
    }

    fn page(&self, number: u32) -> Option<Page> {
        let bytes = self.read(number).filter(|bytes| [LEAF, INTERIOR].contains(&bytes[0]))?;
        Some(Page { cells: read_u16(&bytes, CELL_COUNT)?, bytes: Rc::new(bytes) })
    }

    fn cached(&mut self, number: u32) -> Option<Page> {
        if self.cache.len() * self.size > CACHE_BYTES {
            self.cache.clear();
        }
        self.cache.get(&number).cloned().or_else(|| {
            self.page(number).inspect(|page| drop(self.cache.insert(number, page.clone())))
        })
    }
}

impl Page {
    fn is_leaf(&self) -> bool {
        self.bytes[0] == LEAF
    }

    #[inline]
    fn cell(&self, index: usize) -> Option<&[u8]> {
        self.bytes.get(read_u16(&self.bytes, header_size(self.bytes[0]) + POINTER * index)?..)
    }

    #[inline]
    fn id(&self, index: usize) -> Option<i64> {
        let cell = self.cell(index)?;
        Some(
            take_varint(if self.is_leaf() {
                take_varint(cell)?.1
            } else {
                cell.get(PAGE_NUMBER..)?
            })?
            .0
            .cast_signed(),
        )
    }

    fn child(&self, index: usize) -> Option<u32> {
        if index < self.cells {
            read_u32(self.cell(index)?, 0)
        } else {
            read_u32(&self.bytes, RIGHT_CHILD)
        }
    }

    /// The first cell whose id is not smaller.
    fn search(&self, id: i64) -> Option<usize> {
        let (mut low, mut high) = (0, self.cells);
        while low < high {
            let middle = low.midpoint(high);
            if self.id(middle)? < id { low = middle + 1 } else { high = middle }
        }
        Some(low)
    }
}

/// A position in a table, with the row there.
#[derive(Default)]
pub(crate) struct Rows {
    root: u32,
    /// How many of the columns are read.
    columns: usize,
    /// The pages above the leaf, each with its next child.
    above: Vec<(Page, usize)>,
    leaf: Page,
    next_cell: usize,
    /// The id of the row, if it stands on one.
    pub id: Option<i64>,
    /// Where the record is in the leaf, unless it has been put together from several pages.
    place: Option<Range<usize>>,
    joined: Vec<u8>,
    slots: Vec<Slot>,
}

impl Rows {
    pub fn new(root: u32) -> Self {
        Self { root, ..Self::default() }
    }

    pub fn need(&mut self, column: usize) {
        self.columns = self.columns.max(column + 1);
    }

    #[inline]
    pub fn value(&self, column: usize) -> ValueRef<'_> {
        let record = self.place.clone().map_or(&self.joined[..], |place| &self.leaf.bytes[place]);
        self.slots.get(column).map_or(ValueRef::Null, |slot| slot.value(record))
    }

    fn leave(&mut self) {
        self.id = None;
        self.slots.clear();
    }

    /// Moves to the next row, or past the last.
    #[inline]
    pub fn advance(&mut self, pages: &Pages<'_>) -> Option<()> {
        if self.next_cell == self.leaf.cells {
            while self.above.pop_if(|(page, next)| *next > page.cells).is_some() {}
            if self.above.is_empty() && !self.leaf.bytes.is_empty() {
                self.leave();
                return Some(());
            }
            self.next_leaf(pages)?;
        }
        // Rising ids also mean that a loop of pages ends.
        let last = self.id;
        self.load(pages).filter(|()| self.id > last)
    }

    fn next_leaf(&mut self, pages: &Pages<'_>) -> Option<()> {
        while self.above.len() < DEEPEST {
            let number = match self.above.last_mut() {
                Some((page, next)) => page.child(std::mem::replace(next, *next + 1))?,
                None => self.root,
            };
            let page = pages.page(number).filter(|page| page.cells > 0)?;
            if page.is_leaf() {
                (self.leaf, self.next_cell) = (page, 0);
                return Some(());
            }
            self.above.push((page, 0));
        }
        None
    }

    /// Moves to the row with an id, or off all rows if there is none.
    #[inline]
    pub fn seek(&mut self, pages: &mut Pages<'_>, id: Option<i64>) -> Option<()> {
        if id == self.id {
            return Some(());
        }
        self.leave();
        let Some(id) = id else { return Some(()) };
        let is_next = |rows: &Self| {
            rows.next_cell < rows.leaf.cells && rows.leaf.id(rows.next_cell) == Some(id)
        };
        if !is_next(self) {
            self.descend(pages, id)?;
        }
        if is_next(self) { self.load(pages) } else { Some(()) }
    }

    fn descend(&mut self, pages: &mut Pages<'_>, id: i64) -> Option<()> {
        let mut number = self.root;
        for _ in 0..DEEPEST {
            let page = pages.cached(number)?;
            let index = page.search(id)?;
            if page.is_leaf() {
                (self.leaf, self.next_cell) = (page, index);
                return Some(());
            }
            number = page.child(index)?;
        }
        None
    }

    /// Takes the next cell's row. One that is short of columns is odd, since they have defaults.
    #[inline]
    fn load(&mut self, pages: &Pages<'_>) -> Option<()> {
        let (length, rest) = take_varint(self.leaf.cell(self.next_cell)?)?;
        let ((id, rest), length) = (take_varint(rest)?, usize::try_from(length).ok()?);
        let (local, after) = rest.split_at_checked(local_length(length, pages.size))?;
        let start = pages.size - rest.len();
        self.place = (local.len() == length).then_some(start..start + length);
        if self.place.is_none() {
            self.joined = gather(pages, local, read_u32(after, 0)?, length)?;
        }
        self.slots.clear();
        self.slots.extend(
            slots(if self.place.is_some() { local } else { &self.joined }).take(self.columns),
        );
        (self.id, self.next_cell) = (Some(id.cast_signed()), self.next_cell + 1);
        (self.slots.len() == self.columns).then_some(())
    }
}

/// A record that goes on in a chain of overflow pages.
#[cold]
fn gather(pages: &Pages<'_>, local: &[u8], mut next: u32, length: usize) -> Option<Vec<u8>> {
    let mut record = (length / pages.size < pages.count as usize).then(|| local.to_vec())?;
    while record.len() < length {
        let page = pages.read(next)?;
        next = read_u32(&page, 0)?;
        record.extend(page[PAGE_NUMBER..].iter().take(length - record.len()));
    }
    Some(record)
}
