//! An SQLite database in memory, which judges the SQL, and whose verdicts become faults.

use rusqlite::config::DbConfig;
use rusqlite::{Connection, Params, Row};

use super::step::Step;
use crate::fault::{Fault, Faults};
use crate::statement::Statement;
use crate::template::Place;

pub(super) struct Database(pub Connection);

/// Why SQLite refused a statement.
#[derive(Debug, Clone)]
pub(super) struct Refusal {
    pub reason: String,
    /// The byte of the statement at which it went wrong, if SQLite says.
    pub offset: Option<usize>,
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        match error {
            rusqlite::Error::SqlInputError { msg, offset, .. } => {
                Self { reason: msg, offset: offset.try_into().ok() }
            }
            other => Self::new(other.to_string()),
        }
    }
}

impl Refusal {
    pub fn new(reason: String) -> Self {
        Self { reason, offset: None }
    }

    /// The table, view or column that the reason ends with.
    pub fn name(&self) -> Option<&str> {
        let reason = self.reason.split(" - should this be").next()?;
        let reason = reason.trim_end_matches(" in foreign key definition");
        let start = [": ", "column named ", "unknown column "]
            .iter()
            .filter_map(|lead| Some(reason.rfind(lead)? + lead.len()))
            .max()?;
        Some(reason[start..].rsplit('.').next()?.trim_matches('"'))
    }

    /// The table or view whose absence is the reason.
    pub fn missing_table(&self) -> Option<&str> {
        self.name().filter(|_| self.reason.contains("no such table: "))
    }

    pub fn is_about_column(&self) -> bool {
        let phrases = ["no such column", "no column named", "unknown column"];
        phrases.iter().any(|phrase| self.reason.contains(phrase))
    }

    fn place(&self, step: &Step) -> Place {
        let origin = &step.description.origin;
        let offset = self.offset.filter(|_| origin.sql == step.statement.sql);
        let start = offset.map_or(0, |offset| origin.token_at(offset));
        let named =
            (start..origin.len()).find(|at| self.name().is_some_and(|n| origin.names(*at, n)));
        match named.or(offset.map(|_| start)) {
            Some(token) => origin.place(token),
            None => step.description.place.clone(),
        }
    }
}

impl Database {
    pub fn new() -> Self {
        // The limit ends a script that inserts rows without end.
        let settings = "PRAGMA foreign_keys = OFF; PRAGMA max_page_count = 100000";
        let opened =
            Connection::open_in_memory().and_then(|it| it.execute_batch(settings).map(|()| it));
        Self(opened.expect("SQLite opens a database in memory"))
    }

    /// Runs one statement to its end.
    pub fn run(&self, sql: &str) -> Result<(), Refusal> {
        let mut statement = self.0.prepare(sql)?;
        let mut rows = statement.raw_query();
        while rows.next()?.is_some() {}
        Ok(())
    }

    /// Compiles a statement without running it, and gives the names of its columns.
    pub fn compile(&self, sql: &str) -> Result<Vec<String>, Refusal> {
        Ok(self.0.prepare(sql)?.column_names().map(str::to_owned).collect())
    }

    /// The first name in double quotes that SQLite takes for text, since no column has it.
    pub fn misquoted_name(&self, query: &str) -> Option<Refusal> {
        let allow = |allow| self.0.set_db_config(DbConfig::SQLITE_DBCONFIG_DQS_DML, allow).ok();
        allow(false)?;
        let refusal = self.compile(query).err();
        allow(true).and(refusal)
    }

    /// The rows of a query about the schema. One that fails is about something that is not there.
    pub fn ask<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Vec<T> {
        let ask = || -> rusqlite::Result<Vec<T>> {
            self.0.prepare_cached(sql)?.query_map(parameters, read)?.collect()
        };
        ask().unwrap_or_default()
    }

    pub fn texts(&self, sql: &str, parameters: impl Params) -> Vec<String> {
        self.ask(sql, parameters, |row| row.get(0))
    }

    /// The `CREATE` statement of a table, index or trigger, and its table.
    pub fn definition(&self, sort: &str, name: &str) -> Option<(String, String)> {
        let sql =
            "SELECT sql, tbl_name FROM sqlite_schema WHERE type = ? AND name = ? COLLATE NOCASE";
        self.ask(sql, [sort, name], |row| Ok((row.get(0)?, row.get(1)?))).pop()
    }

    pub fn columns(&self, table: &str) -> Vec<String> {
        self.texts("SELECT name FROM pragma_table_xinfo(?) WHERE hidden <> 1", [table])
    }

    /// Reports a refusal at its token, with the known name that is most like a missing one.
    pub fn report<'f>(
        &self,
        step: &Step,
        refusal: &Refusal,
        faults: &'f mut Faults,
    ) -> &'f mut Fault {
        let fault = faults.add(&refusal.place(step), &refusal.reason);
        self.suggest(&step.statement, refusal, fault);
        fault
    }

    pub fn warn(&self, step: &Step, refusal: &Refusal, message: String, faults: &mut Faults) {
        self.suggest(&step.statement, refusal, faults.warn(&refusal.place(step), message));
    }

    fn suggest(&self, statement: &Statement, refusal: &Refusal, fault: &mut Fault) {
        let tables =
            self.texts("SELECT name FROM sqlite_schema WHERE type IN ('table', 'view')", []);
        let mut known = Vec::new();
        if refusal.missing_table().is_some() {
            known = tables;
        } else if refusal.is_about_column() {
            let mentioned = tables.iter().filter(|table| statement.mentions(table));
            known.extend(mentioned.flat_map(|table| self.columns(table)));
        }
        if let Some(name) = refusal.name() {
            fault.suggest(name, known.iter().map(String::as_str).filter(|known| *known != name));
        }
    }
}
