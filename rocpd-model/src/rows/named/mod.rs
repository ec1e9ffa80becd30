//! Runs the functions that are generated from named queries. Only generated code calls this.

mod cells;
mod changes;
mod list;
mod statements;

use std::ops::ControlFlow;

pub use cells::{Cells, FromCell, FromCells, Mismatch};
pub use list::list;
pub(super) use statements::Statements;

use super::Connection;
use crate::{Error, Result, Schema, Value};

/// A statement that the generator has checked.
#[derive(Debug)]
pub struct Query {
    pub name: &'static str,
    /// Its parameters are written `?1`, `?2` and so on.
    pub sql: &'static str,
    /// The names of its columns, for messages.
    pub columns: &'static [&'static str],
    /// The table that it changes.
    pub changes: Option<&'static str>,
}

/// Takes each row of a statement, and can end it early.
type Visit<'a> = &'a mut dyn FnMut(&Cells<'_>) -> Result<ControlFlow<()>, Mismatch>;

impl Query {
    pub fn many<V: Schema, Row: FromCells>(
        &self,
        connection: &mut Connection<V>,
        values: &[Value<'_>],
    ) -> Result<Vec<Row>> {
        self.whole(connection, |connection| {
            let mut rows = Vec::new();
            self.visit(connection, values, &mut |cells| {
                rows.push(Row::from_cells(cells)?);
                Ok(ControlFlow::Continue(()))
            })?;
            Ok(rows)
        })
    }

    pub fn each<V: Schema, Row: FromCells, E: From<Error>>(
        &self,
        connection: &mut Connection<V>,
        values: &[Value<'_>],
        mut visit: impl FnMut(Row) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut outcome = Ok(());
        self.visit(connection, values, &mut |cells| {
            outcome = visit(Row::from_cells(cells)?);
            Ok(if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        })?;
        outcome
    }

    pub fn optional<V: Schema, Row: FromCells>(
        &self,
        connection: &mut Connection<V>,
        values: &[Value<'_>],
    ) -> Result<Option<Row>> {
        self.whole(connection, |connection| self.at_most_one(connection, values))
    }

    pub fn one<V: Schema, Row: FromCells>(
        &self,
        connection: &mut Connection<V>,
        values: &[Value<'_>],
    ) -> Result<Row> {
        self.whole(connection, |connection| {
            let row = self.at_most_one(connection, values)?;
            row.ok_or_else(|| Error::NoRow { path: connection.path.clone(), query: self.name })
        })
    }

    pub fn execute<V: Schema>(
        &self,
        connection: &mut Connection<V>,
        values: &[Value<'_>],
    ) -> Result<usize> {
        if self.changes.is_some() {
            return self.whole(connection, |connection| changes::execute(connection, self, values));
        }
        self.visit(connection, values, &mut |_| Ok(ControlFlow::Continue(())))?;
        Ok(0)
    }

    fn at_most_one<V: Schema, Row: FromCells>(
        &self,
        connection: &mut Connection<V>,
        values: &[Value<'_>],
    ) -> Result<Option<Row>> {
        let mut first = None;
        let mut has_more = false;
        self.visit(connection, values, &mut |cells| {
            if first.is_some() {
                has_more = true;
                return Ok(ControlFlow::Break(()));
            }
            first = Some(Row::from_cells(cells)?);
            Ok(ControlFlow::Continue(()))
        })?;
        if has_more {
            return Err(Error::SeveralRows { path: connection.path.clone(), query: self.name });
        }
        Ok(first)
    }

    /// If `work` fails, even in reading the returned rows, the statement changes nothing.
    fn whole<V: Schema, T>(
        &self,
        connection: &mut Connection<V>,
        work: impl FnOnce(&mut Connection<V>) -> Result<T>,
    ) -> Result<T> {
        match self.changes {
            Some(table) => connection.change(table, work),
            None => work(connection),
        }
    }

    fn visit<V: Schema>(
        &self,
        connection: &mut Connection<V>,
        values: &[Value<'_>],
        visit: Visit<'_>,
    ) -> Result<()> {
        if self.changes.is_some() {
            return changes::returning(connection, self, values, visit);
        }
        let Connection { statements, diesel, path, .. } = connection;
        statements.read(diesel, path, self, values, visit)
    }
}
