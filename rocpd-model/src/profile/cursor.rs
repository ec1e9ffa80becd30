//! Goes through the rows that a plan and its values select.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use rusqlite::types::ValueRef;

use super::block::Block;
use super::groups::Groups;
use super::keys::Place;
use super::lookup::Lookup;
use super::plan::{Operator, Plan};
use super::scan::Scan;
use super::store::Session;
use super::table::VirtualTable;

/// What comes after the current row.
enum Rest {
    Nothing,
    /// The rest of the block, and then that of the scan.
    Scan(Scan),
    /// These rows of the groups' block.
    Grouped(Rc<Groups>, Range<usize>),
}

/// SQLite starts it again for each row of an outer loop, and it keeps what it has read meanwhile.
pub(super) struct Cursor {
    pub session: Session,
    table: usize,
    plan: Rc<Plan>,
    /// The current row is in this block, unless there is none.
    block: Option<Rc<Block>>,
    row: usize,
    rest: Rest,
    lookup: Lookup,
    /// The index of each partition that has been searched, or of all. The first search is a scan,
    /// since an index pays only from the second on.
    indexes: HashMap<Option<usize>, Option<Rc<Groups>>>,
}

impl Cursor {
    pub fn new(session: Session, table: usize) -> Self {
        let (plan, lookup, indexes) = Default::default();
        Self { session, table, plan, block: None, row: 0, rest: Rest::Nothing, lookup, indexes }
    }

    #[inline]
    pub fn table(&self) -> &VirtualTable {
        &self.session.store.tables[self.table]
    }

    /// `value` gives that of the plan's constraint at a position.
    #[inline]
    pub fn start<'a>(
        &mut self,
        plan: &Rc<Plan>,
        value: impl Fn(usize) -> ValueRef<'a>,
    ) -> rusqlite::Result<()> {
        if !Rc::ptr_eq(plan, &self.plan) {
            (self.plan, self.lookup) = (Rc::clone(plan), Lookup::default());
            self.indexes.clear();
        }
        (self.block, self.rest) = (None, Rest::Nothing);
        let table = &self.session.store.tables[self.table];
        match plan.key.map(&value) {
            Some(ValueRef::Null) => return Ok(()),
            Some(ValueRef::Integer(key)) => {
                if let Some(place) = self.session.members.keys.of(table.space).place(key) {
                    return self.look_up(place);
                }
            }
            _ => {}
        }
        let is_never = |(position, constraint): (usize, &super::plan::Constraint)| {
            constraint.operator != Operator::Is && value(position) == ValueRef::Null
        };
        if plan.constraints.iter().enumerate().any(is_never) {
            return Ok(());
        }
        let is_exact = |position: &usize| {
            let column = plan.constraints[*position].column;
            column.is_some_and(|column| table.columns[column].compares_exactly(value(*position)))
        };
        if !plan.indexed.is_empty() && plan.indexed.iter().all(is_exact) {
            self.search(value)
        } else {
            self.scan(value)
        }
    }

    #[inline]
    fn look_up(&mut self, place: Place) -> rusqlite::Result<()> {
        let table = &self.session.store.tables[self.table];
        let block = self.lookup.block_of(&self.session, table, &self.plan.columns, place)?;
        if let Some(row) = block.find(place.id) {
            (self.block, self.row) = (Some(block), row);
        }
        Ok(())
    }

    fn search<'a>(&mut self, value: impl Fn(usize) -> ValueRef<'a>) -> rusqlite::Result<()> {
        let plan = Rc::clone(&self.plan);
        let column_of = |position: &usize| plan.constraints[*position].column;
        let partition = plan.indexed.iter().find_map(|position| {
            let codec =
                self.session.members.keys.of(self.table().space_of(column_of(position)?)?);
            Some(codec.place(value(*position).as_i64().ok()?)?.partition)
        });
        let groups = match self.indexes.get(&partition) {
            Some(Some(groups)) => Rc::clone(groups),
            Some(None) => {
                let mut scan = Scan::all(&self.session);
                partition.inspect(|partition| scan.keep_to(*partition));
                let groups =
                    self.group(scan, plan.indexed.iter().filter_map(column_of).collect(), false)?;
                self.indexes.insert(partition, Some(Rc::clone(&groups)));
                groups
            }
            None => {
                self.indexes.insert(partition, None);
                return self.scan(value);
            }
        };
        let rows = groups.find(plan.indexed.iter().map(|position| value(*position)));
        self.enter(groups, rows.unwrap_or_default())
    }

    #[inline]
    fn enter(&mut self, groups: Rc<Groups>, rows: Range<usize>) -> rusqlite::Result<()> {
        self.block = Some(Rc::clone(&groups.block));
        self.rest = Rest::Grouped(groups, rows);
        self.next()
    }

    fn scan<'a>(&mut self, value: impl Fn(usize) -> ValueRef<'a>) -> rusqlite::Result<()> {
        let mut scan = Scan::all(&self.session);
        for (position, constraint) in self.plan.constraints.iter().enumerate() {
            scan.narrow(&self.session, self.table(), *constraint, value(position));
        }
        if self.plan.group_by.is_empty() {
            self.rest = Rest::Scan(scan);
            return self.next();
        }
        let groups = self.group(scan, self.plan.group_by.clone(), true)?;
        let count = groups.block.len();
        self.enter(groups, 0..count)
    }

    fn group(
        &self,
        mut scan: Scan,
        columns: Vec<usize>,
        are_sorted: bool,
    ) -> rusqlite::Result<Rc<Groups>> {
        let next_block = || scan.next(&self.session, self.table(), &self.plan.columns);
        Groups::new(columns, are_sorted, next_block).map(Rc::new)
    }

    #[inline]
    pub fn next(&mut self) -> rusqlite::Result<()> {
        match &mut self.rest {
            Rest::Nothing => self.block = None,
            Rest::Scan(_)
                if self.block.as_ref().is_some_and(|block| self.row + 1 < block.len()) =>
            {
                self.row += 1
            }
            Rest::Scan(scan) => {
                let table = &self.session.store.tables[self.table];
                self.block = scan.next(&self.session, table, &self.plan.columns)?.map(Rc::new);
                self.row = 0;
            }
            Rest::Grouped(_, rows) => match rows.next() {
                Some(row) => self.row = row,
                None => self.block = None,
            },
        }
        Ok(())
    }

    #[inline]
    pub fn is_at_end(&self) -> bool {
        self.block.is_none()
    }

    /// `None` if the plan has not had the column read.
    #[inline]
    pub fn cell(&self, column: usize) -> Option<ValueRef<'_>> {
        let cells = self.block.as_ref()?.columns.get(column)?;
        (self.row < cells.len()).then(|| cells.get(self.row))
    }

    pub fn place(&self) -> Option<Place> {
        let block = self.block.as_ref()?;
        let partition = match &self.rest {
            Rest::Grouped(groups, _) => groups.partitions[self.row] as usize,
            _ => block.partition,
        };
        Some(Place { partition, id: block.ids[self.row] })
    }
}
