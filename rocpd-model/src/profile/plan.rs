//! Tells SQLite's planner what a virtual table can do for a query, and at what cost.

use rusqlite::vtab::{DistinctMode, IndexConstraintOp, IndexInfo};

use super::keys::Space;
use super::store::Session;
use super::table::{Meaning, VirtualTable};

/// A plan may be kept while a table grows, so none is made for a tiny one.
const MIN_ROWS: u64 = 1000;
/// A row that is found by an index of ours costs this many of a scan, since the index must be built.
const INDEXED_ROW_COST: f64 = 8.0;
/// How many rows are taken to have one value of a link, and of any other column.
const ROWS_OF_A_LINK: f64 = 2.0;
const ROWS_OF_A_VALUE: f64 = 10.0;
/// Grouping holds its columns in memory. Beyond this size it is left to SQLite, which uses the disk.
const MAX_GROUPED_BYTES: u64 = 1 << 30;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Operator {
    Equal,
    /// The same, but NULL equals NULL.
    Is,
    AtLeast,
    AtMost,
}

/// A comparison of a column with a value that comes later. SQLite checks it again on each row, so
/// a cursor may give too many rows, but never too few.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Constraint {
    /// `None` for the row id, where no column has it.
    pub column: Option<usize>,
    pub operator: Operator,
    /// Whether the column is the row id.
    pub is_on_id: bool,
}

impl Constraint {
    pub fn is_equality(self) -> bool {
        matches!(self.operator, Operator::Equal | Operator::Is)
    }
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Plan {
    /// The columns that the statement uses.
    pub columns: Vec<usize>,
    /// In the order of their values.
    pub constraints: Vec<Constraint>,
    /// The position of the constraint that names one row by its key.
    pub key: Option<usize>,
    /// The positions of the constraints that an index of ours is for, if they are used repeatedly.
    pub indexed: Vec<usize>,
    /// The columns by which the rows must come in groups.
    pub group_by: Vec<usize>,
}

impl Plan {
    /// The plan that reads all rows.
    pub fn scan(table: &VirtualTable, info: &IndexInfo) -> Self {
        // The last bit stands for all further columns.
        let is_used = |column: &usize| info.col_used() >> (*column).min(63) & 1 == 1;
        Self { columns: (0..table.columns.len()).filter(is_used).collect(), ..Self::default() }
    }

    pub fn choose(
        session: &Session,
        table: &VirtualTable,
        info: &mut IndexInfo,
    ) -> rusqlite::Result<Self> {
        let mut plan = Self::scan(table, info);
        plan.take_constraints(session, table, info)?;

        let all_rows = session.estimate(table)?.max(MIN_ROWS);
        let (rows, cost) = plan.estimate(session, table, all_rows as f64)?;
        info.set_estimated_rows(rows as i64);
        info.set_estimated_cost(cost);

        let order: Option<Vec<usize>> = (info.order_bys())
            .map(|term| usize::try_from(term.column()).ok().filter(|_| !term.is_order_by_desc()))
            .collect();
        let Some(order) = order.filter(|order| !order.is_empty() && plan.key.is_none()) else {
            return Ok(plan);
        };
        let is_by_id =
            table.columns[order[0]].meaning == Meaning::RowId && session.store.has_row_ids(table);
        let fits = all_rows * (20 + 9 * plan.columns.len() as u64) <= MAX_GROUPED_BYTES;
        let is_binary = order.iter().all(|column| table.columns[*column].collation.is_none());
        if is_by_id && session.members.keys.are_ids() {
            info.set_order_by_consumed(true);
        } else if info.distinct() == DistinctMode::Grouped
            && fits
            && is_binary
            && plan.indexed.is_empty()
        {
            info.set_order_by_consumed(true);
            plan.group_by = order;
        }
        Ok(plan)
    }

    fn take_constraints(
        &mut self,
        session: &Session,
        table: &VirtualTable,
        info: &mut IndexInfo,
    ) -> rusqlite::Result<()> {
        use IndexConstraintOp as Op;
        let offered: Vec<_> = (info.constraints())
            .map(|offer| {
                (offer.is_usable(), usize::try_from(offer.column()).ok(), offer.operator())
            })
            .collect();
        for (position, (is_usable, column, operator)) in offered.into_iter().enumerate() {
            let operator = match operator {
                Op::SQLITE_INDEX_CONSTRAINT_EQ => Operator::Equal,
                Op::SQLITE_INDEX_CONSTRAINT_IS => Operator::Is,
                Op::SQLITE_INDEX_CONSTRAINT_GE | Op::SQLITE_INDEX_CONSTRAINT_GT => {
                    Operator::AtLeast
                }
                Op::SQLITE_INDEX_CONSTRAINT_LE | Op::SQLITE_INDEX_CONSTRAINT_LT => Operator::AtMost,
                _ => continue,
            };
            let is_on_id = column.is_none_or(|column| {
                table.columns[column].meaning == Meaning::RowId && session.store.has_row_ids(table)
            });
            // For a list of values, one scan is faster than an index. Only ids need neither.
            let is_list = !is_on_id && info.is_in_constraint(position)?;
            if !is_usable || is_list || !info.collation(position)?.eq_ignore_ascii_case("BINARY") {
                continue;
            }
            let constraint = Constraint { column, operator, is_on_id };
            if is_on_id && constraint.is_equality() {
                self.key = Some(self.constraints.len());
            }
            if column.is_some() && constraint.is_equality() {
                self.indexed.push(self.constraints.len());
            }
            self.constraints.push(constraint);
            info.constraint_usage(position).set_argv_index(self.constraints.len() as i32);
        }
        // A key says which partition it is of, so the guid beside it adds nothing.
        let column_of = |position: &usize| self.constraints[*position].column.unwrap_or_default();
        if self.indexed.iter().any(|position| table.space_of(column_of(position)).is_some()) {
            self.indexed.retain(|position| !table.columns[column_of(position)].is_constant());
        }
        Ok(())
    }

    /// How many rows it gives, and what that costs in rows of a scan.
    fn estimate(
        &self,
        session: &Session,
        table: &VirtualTable,
        all_rows: f64,
    ) -> rusqlite::Result<(f64, f64)> {
        if self.key.is_some() {
            return Ok((1.0, 1.0));
        }
        let mut rows = all_rows;
        for column in self.indexed.iter().filter_map(|position| self.constraints[*position].column)
        {
            rows = rows.min(match table.columns[column].meaning {
                Meaning::Guid | Meaning::Rank | Meaning::Host => {
                    all_rows / session.members.list.len().max(1) as f64
                }
                Meaning::Key(Space::Links) => ROWS_OF_A_LINK,
                Meaning::Key(Space::Rows(target)) => match session.store.stored_table(target) {
                    Some(target) => all_rows / session.estimate(target)?.max(2) as f64,
                    None => ROWS_OF_A_VALUE,
                },
                Meaning::RowId | Meaning::Value => ROWS_OF_A_VALUE,
            });
        }
        let rows = rows.max(1.0);
        let cost = (rows * INDEXED_ROW_COST).min(rows.midpoint(all_rows));
        let has_range = self.constraints.iter().any(|constraint| !constraint.is_equality());
        Ok(if has_range { ((rows / 4.0).max(1.0), cost * 0.9) } else { (rows, cost) })
    }
}
