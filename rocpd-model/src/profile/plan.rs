//! Tells SQLite's planner what a virtual table can do for a query, and at what cost.

use rusqlite::vtab::{DistinctMode, IndexConstraintOp, IndexInfo};

use super::keys::Space;
use super::store::Session;
use super::table::{Meaning, VirtualTable};

/// SQLite tries only a few join orders, and would begin with a product of the small tables. So all
/// tables are said to have this many rows. The costs below then make it scan the largest, follow
/// keys wherever it can, and use an index of ours only in the place of a product.
const NOMINAL_ROWS: f64 = 1e9;
/// The rows and the cost of a search by a link, which a few rows share.
const LINK_SEARCH: (f64, f64) = (2.0, 20.0);
/// The same by a foreign key, which is better followed in the other direction.
const KEY_SEARCH: (f64, f64) = (4.0, 1000.0);
/// The same by any other value. That is mostly a filter, and a product of two is no join.
const VALUE_SEARCH: (f64, f64) = (300.0, 3000.0);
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

        let all_rows = session.estimate(table)?;
        let (rows, cost) = plan.rows_and_cost(table, all_rows);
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

    fn rows_and_cost(&self, table: &VirtualTable, all_rows: u64) -> (f64, f64) {
        if self.key.is_some() {
            return (1.0, 1.0);
        }
        let columns = self.indexed.iter().filter_map(|position| self.constraints[*position].column);
        let meanings: Vec<Meaning> = columns.map(|column| table.columns[column].meaning).collect();
        let has = |is_it: fn(&Meaning) -> bool| meanings.iter().any(is_it);
        let (rows, cost) =
            if has(|meaning| matches!(meaning, Meaning::RowId | Meaning::Key(Space::Links))) {
                LINK_SEARCH
            } else if has(|meaning| matches!(meaning, Meaning::Key(_))) {
                KEY_SEARCH
            } else if has(|meaning| *meaning == Meaning::Value) {
                VALUE_SEARCH
            } else {
                // A scan costs a little less for each tenfold of real rows.
                let smallness = (10.0 - (all_rows as f64 + 1.0).log10()).max(0.0);
                (NOMINAL_ROWS, NOMINAL_ROWS * 1.15_f64.powf(smallness))
            };
        // SQLite would drop constraints that gain nothing.
        (rows, if self.constraints.is_empty() { cost } else { cost * 0.9 })
    }
}
