//! Runs what SQLite cannot run on a virtual table, a clause at a time: an insert with its defaults
//! and its upsert, and any change with a `RETURNING`.

use std::rc::Rc;

use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, Result, ffi};

use crate::database::quoted;
use crate::profile::change::Change;
use crate::profile::editor::Editor;
use crate::profile::inserter::{InsertOptions, Inserted, Inserter};
use crate::profile::statement::{Insert, Statement, Token, Verb, sql_of};
use crate::profile::store::{Store, to_sqlite};
use crate::profile::table::VirtualTable;

/// What a statement has done.
#[derive(Default)]
pub(super) struct Outcome {
    pub changes: usize,
    /// The names and the rows of its `RETURNING`.
    names: Vec<String>,
    rows: Vec<Vec<Value>>,
}

impl Outcome {
    /// A query that gives the returned rows, so that Diesel reads them like any others.
    pub fn query(&self) -> String {
        if self.rows.is_empty() {
            return "SELECT NULL WHERE 0".to_owned();
        }
        let names = self
            .names
            .iter()
            .zip(1..)
            .map(|(name, number)| format!("column{number} AS {}", quoted(name)));
        let row = |row: &Vec<Value>| row.iter().map(literal).collect::<Vec<_>>().join(", ");
        let rows: Vec<String> = self.rows.iter().map(row).collect();
        format!(
            "SELECT {} FROM (VALUES ({}))",
            names.collect::<Vec<_>>().join(", "),
            rows.join("), (")
        )
    }
}

pub(super) fn literal(value: &Value) -> String {
    let literal = crate::Value::of(value.into()).literal();
    // After another minus, a sign would begin a comment.
    if literal.starts_with('-') { format!("({literal})") } else { literal }
}

pub(super) struct Clauses<'a> {
    pub store: &'a Rc<Store>,
    pub editor: &'a Editor,
    pub table: &'a VirtualTable,
    pub statement: &'a Statement,
    pub parameters: &'a [Value],
}

impl Clauses<'_> {
    /// Runs all of the statement, or none of it.
    pub fn run(&self) -> Result<Outcome> {
        let sqlite = &self.editor.sqlite;
        let execute = |sql: &str| sqlite.prepare_cached(sql)?.raw_execute().map(drop);
        let is_outermost = sqlite.is_autocommit();
        // A transaction that has only read cannot wait for another writer.
        execute(if is_outermost { "BEGIN IMMEDIATE" } else { "SAVEPOINT clauses" })?;
        let end = if is_outermost { "COMMIT" } else { "RELEASE clauses" };
        let outcome = self.run_clauses().and_then(|outcome| execute(end).map(|()| outcome));
        if outcome.is_err() && !sqlite.is_autocommit() {
            sqlite.execute_batch(if is_outermost {
                "ROLLBACK"
            } else {
                "ROLLBACK TO clauses; RELEASE clauses"
            })?;
        }
        outcome
    }

    fn run_clauses(&self) -> Result<Outcome> {
        let Statement { with, verb, target, returning, .. } = self.statement;
        let mut outcome = Outcome::default();
        let keys = match verb {
            Verb::Insert(insert) => self.insert(insert)?,
            Verb::Update(update) => self.update(update)?,
            Verb::Delete(filter) => {
                let columns = returning.as_deref().unwrap_or("1");
                self.select(
                    &format!("{with} SELECT {columns} FROM {target} {filter}"),
                    None,
                    &mut outcome,
                )?;
                outcome.changes = self.execute(&format!("{with} DELETE FROM {target} {filter}"))?;
                return Ok(outcome);
            }
        };
        outcome.changes = keys.len();
        if let Some(columns) = returning {
            let key = self.parameters.len() + 1;
            let select = format!("{with} SELECT {columns} FROM {target} WHERE _rowid_ = ?{key}");
            for key in keys {
                self.select(&select, Some(key), &mut outcome)?;
            }
        }
        Ok(outcome)
    }

    /// Gives the keys of the rows that it has added or updated.
    fn insert(&self, insert: &Insert) -> Result<Vec<i64>> {
        let columns = insert.positions(self.table)?;
        let mut given = Outcome::default();
        match &insert.rows {
            Some(query) => {
                self.select(&format!("{} {query}", self.statement.with), None, &mut given)?
            }
            None => given.rows.push(Vec::new()),
        }
        if given.names.len() != columns.len() {
            return Err(to_sqlite(format!(
                "{} values for {} columns",
                given.names.len(),
                columns.len()
            )));
        }
        let session = self.store.session()?;
        let conflict = insert.upsert.as_ref().map(|upsert| upsert.target.as_str());
        let options = InsertOptions { or: &insert.or, conflict, is_batch: false };
        let mut inserter = Inserter::new(Change::new(&session, self.table)?, columns, options);
        let (mut keys, mut last_inserted) = (Vec::new(), None);
        for row in &given.rows {
            let values: Vec<ValueRef<'_>> = row.iter().map(ValueRef::from).collect();
            let update = insert.upsert.as_ref().and_then(|upsert| upsert.update.as_ref());
            match (inserter.insert(&values)?, update) {
                (Inserted::Row(key), _) => keys.push(*last_inserted.insert(key)),
                (Inserted::Conflict(key, excluded), Some((assignments, condition))) => {
                    let assignments = self.with_excluded(assignments, &excluded);
                    let condition = if condition.is_empty() {
                        "1".to_owned()
                    } else {
                        self.with_excluded(condition, &excluded)
                    };
                    let Statement { with, target, .. } = self.statement;
                    let filter = format!("_rowid_ = {key} AND ({condition})");
                    keys.extend(self.update(&format!(
                        "{with} UPDATE {target} SET {assignments} WHERE {filter}"
                    ))?);
                }
                _ => {}
            }
        }
        last_inserted.inspect(|key| set_last_insert_rowid(&self.editor.sqlite, *key));
        Ok(keys)
    }

    /// A clause of an upsert, with the new row's values in the place of `excluded.column`.
    fn with_excluded(&self, mut tokens: &[Token], excluded: &[Value]) -> String {
        let mut replaced = Vec::new();
        while let Some((first, rest)) = tokens.split_first() {
            let column = match rest {
                [dot, column, ..]
                    if first.name().eq_ignore_ascii_case("excluded") && dot.text == "." =>
                {
                    self.table.position(&column.name())
                }
                _ => None,
            };
            let token = replaced.push_mut(first.clone());
            tokens = rest;
            if let Some(column) = column {
                token.text = format!("({})", literal(&excluded[column]));
                tokens = &rest[2..];
            }
        }
        sql_of(&replaced)
    }

    /// Gives the keys of the rows that it has updated.
    fn update(&self, sql: &str) -> Result<Vec<i64>> {
        self.editor.updated.replace(Some(Vec::new()));
        let result = self.execute(sql);
        let keys = self.editor.updated.take().unwrap_or_default();
        result.map(|_| keys)
    }

    fn execute(&self, sql: &str) -> Result<usize> {
        self.prepare(sql, None)?.raw_execute()
    }

    fn select(&self, sql: &str, key: Option<i64>, outcome: &mut Outcome) -> Result<()> {
        let mut select = self.prepare(sql, key)?;
        if outcome.names.is_empty() {
            outcome.names = select.column_names().map(str::to_owned).collect();
        }
        let mut rows = select.raw_query();
        while let Some(row) = rows.next()? {
            outcome.rows.push(
                (0..outcome.names.len()).map(|column| row.get(column)).collect::<Result<_>>()?,
            );
        }
        Ok(())
    }

    /// Binds those of the statement's parameters that the clause can name, and then the key.
    fn prepare(&self, sql: &str, key: Option<i64>) -> Result<rusqlite::CachedStatement<'_>> {
        let mut statement = self.editor.outer.prepare_cached(sql)?;
        let key = key.map(Value::Integer);
        for (number, value) in
            (1..=statement.parameter_count()).zip(self.parameters.iter().chain(&key))
        {
            statement.raw_bind_parameter(number, value)?;
        }
        Ok(statement)
    }
}

#[allow(unsafe_code)]
pub(super) fn set_last_insert_rowid(sqlite: &Connection, key: i64) {
    // SAFETY: The handle is open.
    unsafe { ffi::sqlite3_set_last_insert_rowid(sqlite.handle(), key) }
}
