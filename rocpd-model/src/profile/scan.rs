//! Reads a table from one partition after another, and skips what a query's constraints rule out.

use std::ops::{Range, RangeInclusive};

use rusqlite::types::{Value, ValueRef};

use super::block::{Block, Request};
use super::plan::{Constraint, Operator};
use super::store::Session;
use super::table::VirtualTable;
use crate::data::cells::{Cells, Class};
use crate::read::cell_reader::RowRange;

/// The first block is small, since the statement may want only a few rows.
const FIRST_ROWS: usize = 16;
const MAX_ROWS: usize = 8192;
const MAX_BYTES: usize = 2 << 20;

pub(super) struct Scan {
    /// The partitions that are left, and the id at which the first of them goes on.
    partitions: Range<usize>,
    next_id: i64,
    ids: RangeInclusive<i64>,
    rows: usize,
    filters: Vec<Filter>,
    /// A column and its value as the partition stores it.
    equal: Option<(usize, Value)>,
}

struct Filter {
    column: usize,
    operator: Operator,
    value: Value,
}

impl Scan {
    pub fn all(session: &Session) -> Self {
        Self {
            partitions: 0..session.members.list.len(),
            next_id: i64::MIN,
            ids: i64::MIN..=i64::MAX,
            rows: FIRST_ROWS,
            filters: Vec::new(),
            equal: None,
        }
    }

    pub fn keep_to(&mut self, partition: usize) {
        self.partitions =
            self.partitions.start.max(partition)..self.partitions.end.min(partition + 1);
    }

    /// Leaves out rows that do not meet a constraint, as far as that is easy to tell.
    pub fn narrow(
        &mut self,
        session: &Session,
        table: &VirtualTable,
        constraint: Constraint,
        value: ValueRef<'_>,
    ) {
        let (keys, operator) = (&session.members.keys, constraint.operator);
        if let ValueRef::Integer(id) = value
            && constraint.is_on_id
            && keys.are_ids()
        {
            let (first, last) = (*self.ids.start(), *self.ids.end());
            self.ids = match operator {
                Operator::AtLeast => first.max(id)..=last,
                Operator::AtMost => first..=last.min(id),
                Operator::Equal | Operator::Is => first.max(id)..=last.min(id),
            };
            self.next_id = *self.ids.start();
        }
        let Some(column) =
            constraint.column.filter(|column| table.columns[*column].compares_exactly(value))
        else {
            return;
        };
        let value = match value {
            ValueRef::Integer(number) => Value::Integer(number),
            ValueRef::Text(text) if constraint.is_equality() => match str::from_utf8(text) {
                Ok(text) => Value::Text(text.to_owned()),
                Err(_) => return,
            },
            _ => return,
        };
        match (table.space_of(column), &value) {
            _ if !constraint.is_equality() || table.columns[column].is_constant() => {}
            (Some(space), Value::Integer(key)) => {
                if let Some(place) = keys.of(space).place(*key) {
                    self.keep_to(place.partition);
                    self.equal = Some((column, place.id.into()));
                }
            }
            _ => self.equal = self.equal.take().or(Some((column, value.clone()))),
        }
        self.filters.push(Filter { column, operator, value });
    }

    /// The next rows, which are never none.
    pub fn next(
        &mut self,
        session: &Session,
        table: &VirtualTable,
        columns: &[usize],
    ) -> rusqlite::Result<Option<Block>> {
        while !self.partitions.is_empty() {
            let partition = self.partitions.start;
            let rules_out = |filter: &Filter| {
                let constant = session.constant(table, filter.column, partition);
                constant.is_some_and(|value| !filter.allows(&Cells::repeated(value, 1), 0))
            };
            let block = if self.filters.iter().any(rules_out) {
                Block::default()
            } else {
                let range = RowRange {
                    ids: self.next_id..=*self.ids.end(),
                    max_rows: self.rows,
                    max_bytes: MAX_BYTES,
                };
                let equal = self.equal.as_ref().map(|(column, value)| (*column, value));
                session.read(table, &Request { partition, columns, range, equal })?
            };
            self.rows = MAX_ROWS.min(8 * self.rows);
            match block.last_id.filter(|last| last < self.ids.end()) {
                Some(last) => self.next_id = last + 1,
                None => {
                    self.partitions.start += 1;
                    self.next_id = *self.ids.start();
                }
            }
            let block = self.filtered(block);
            if block.len() > 0 {
                return Ok(Some(block));
            }
        }
        Ok(None)
    }

    fn filtered(&self, block: Block) -> Block {
        if self.filters.is_empty() || block.len() == 0 {
            return block;
        }
        let mut rows: Vec<usize> = (0..block.len()).collect();
        for filter in &self.filters {
            rows.retain(|row| filter.allows(&block.columns[filter.column], *row));
        }
        if rows.len() == block.len() { block } else { block.take(&rows) }
    }
}

impl Filter {
    /// A cell of another class than the value is left to SQLite.
    #[inline]
    fn allows(&self, cells: &Cells, row: usize) -> bool {
        let word = cells.words[row];
        match (cells.classes[row], &self.value) {
            (Class::Null, _) => false,
            (Class::Integer, Value::Integer(bound)) => match self.operator {
                Operator::AtLeast => word >= *bound,
                Operator::AtMost => word <= *bound,
                Operator::Equal | Operator::Is => word == *bound,
            },
            (Class::Text, Value::Text(text)) => cells.strings.get(word as usize) == text.as_bytes(),
            _ => true,
        }
    }
}
