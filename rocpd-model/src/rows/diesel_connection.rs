//! The connection on which Diesel's own calls run.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use diesel::associations::{HasTable, Identifiable};
use diesel::connection::{
    AnsiTransactionManager, CacheSize, Connection, ConnectionSealed, DefaultLoadingMode,
    Instrumentation, InstrumentationEvent, LoadConnection, SimpleConnection, TransactionManager,
};
use diesel::dsl::{Find, Update};
use diesel::expression::QueryMetadata;
use diesel::query_builder::{
    AsChangeset, AsQuery, IntoUpdateTarget, Query, QueryBuilder, QueryFragment, QueryId,
};
use diesel::query_dsl::methods::{ExecuteDsl, FindDsl};
use diesel::query_dsl::{LoadQuery, UpdateAndFetchResults};
use diesel::result::{DatabaseErrorKind, Error};
use diesel::sqlite::{Sqlite, SqliteBindCollector, SqliteBindValueRef, SqliteQueryBuilder};
use diesel::{ConnectionError, ConnectionResult, QueryResult, RunQueryDsl, SqliteConnection};
use rusqlite::ffi;
use rusqlite::types::Value;

use super::clauses::{Clauses, Outcome, literal};
use crate::profile::editor::Editor;
use crate::profile::statement::{Statement, Verb, sql_of, tokens};
use crate::profile::store::Store;

/// SQLite's limit on the parameters of a statement.
const MAX_PARAMETERS: usize = 32_766;

/// A Diesel connection on which a profile is one database. [`Connection::diesel`](super::Connection::diesel)
/// gives one, and so does `establish`, with the path of a profile. With the feature `r2d2`, a pool
/// can hold them.
///
/// It dereferences to the `SqliteConnection` within. That has the same tables, but SQLite refuses an
/// upsert or a `RETURNING` on them.
pub struct DieselConnection(pub(super) SqliteConnection);

/// How a statement is run.
enum Route {
    AsItIs,
    /// As this SQL, which has no parameters.
    Sql(String),
    Done(Outcome),
}

/// Lends the connection to rusqlite, which can bind values of any sort to a prepared statement.
#[allow(unsafe_code)]
pub(super) fn directly<T>(
    diesel: &mut SqliteConnection,
    work: impl FnOnce(&rusqlite::Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    // SAFETY: Diesel's handle is open and unshared for the whole call. The wrapper neither owns
    // nor closes it, and its statements end with it.
    unsafe {
        diesel.with_raw_connection(|handle| work(&rusqlite::Connection::from_handle(handle)?))
    }
}

impl DieselConnection {
    /// Runs `work` with what the connection's tables read from, if they are a profile's.
    pub(super) fn with_store<T>(&mut self, work: impl FnOnce(&Rc<Store>) -> T) -> Option<T> {
        directly(&mut self.0, |sqlite| Ok(Store::of(sqlite).as_ref().map(work))).ok()?
    }

    fn route(&mut self, query: &impl QueryFragment<Sqlite>) -> QueryResult<Route> {
        let mut builder = SqliteQueryBuilder::new();
        query.to_sql(&mut builder, &Sqlite)?;
        let mut sql = builder.finish();
        let mut parameters = None;
        if sql.len() > MAX_PARAMETERS {
            let values = parameters_of(query)?;
            if values.len() > MAX_PARAMETERS {
                (sql, parameters) = (with_literals(&sql, &values), Some(Vec::new()));
            }
        }
        let is_query = sql.get(..6).is_some_and(|verb| verb.eq_ignore_ascii_case("SELECT"));
        let statement = if is_query { None } else { Statement::parse(&sql) };
        let needs_clauses = |statement: &Statement| {
            matches!(statement.verb, Verb::Insert(_)) || statement.returning.is_some()
        };
        let is_ours = |statement: &Statement, store: &Store| {
            store.editor().is_some() && store.stored_table(&statement.table).is_some()
        };
        match statement.filter(needs_clauses) {
            Some(statement)
                if self.with_store(|store| is_ours(&statement, store)) == Some(true) =>
            {
                let parameters = parameters.map_or_else(|| parameters_of(query), Ok)?;
                self.run_clauses(query, &statement, &parameters).map(Route::Done)
            }
            _ if parameters.is_some() => Ok(Route::Sql(sql)),
            _ => Ok(Route::AsItIs),
        }
    }

    fn run_clauses(
        &mut self,
        query: &impl QueryFragment<Sqlite>,
        statement: &Statement,
        parameters: &[Value],
    ) -> QueryResult<Outcome> {
        let depth =
            AnsiTransactionManager::transaction_manager_status_mut(self).transaction_depth()?;
        if depth.is_some() && directly(&mut self.0, |sqlite| Ok(sqlite.is_autocommit())) == Ok(true)
        {
            return Err(Error::TransactionRolledBackByDatabase);
        }
        let shown = diesel::debug_query::<Sqlite, _>(query);
        self.0.instrumentation().on_connection_event(InstrumentationEvent::start_query(&shown));
        let outcome = self.with_store(|store| {
            let (editor, table) = store.editor().zip(store.stored_table(&statement.table))?;
            Some(Clauses { store, editor, table, statement, parameters }.run())
        });
        let outcome = outcome.flatten().ok_or(Error::NotFound)?.map_err(to_diesel);
        self.0.instrumentation().on_connection_event(InstrumentationEvent::finish_query(
            &shown,
            outcome.as_ref().err(),
        ));
        outcome
    }

    /// Diesel knows four sorts of broken rule. Any other, such as a trigger's, counts as a CHECK.
    #[allow(unsafe_code)]
    pub(super) fn as_rule(&mut self, error: Error) -> Error {
        // SAFETY: The handle is open.
        let code = unsafe { self.0.with_raw_connection(|handle| ffi::sqlite3_errcode(handle)) };
        match error {
            Error::DatabaseError(DatabaseErrorKind::Unknown, details)
                if code & 0xff == ffi::SQLITE_CONSTRAINT =>
            {
                Error::DatabaseError(DatabaseErrorKind::CheckViolation, details)
            }
            other => other,
        }
    }
}

fn parameters_of(query: &impl QueryFragment<Sqlite>) -> QueryResult<Vec<Value>> {
    let mut collector = SqliteBindCollector::new();
    query.collect_binds(&mut collector, &mut (), &Sqlite)?;
    let value = |(value, _): (&SqliteBindValueRef<'_>, _)| match value {
        SqliteBindValueRef::BorrowedString(text) => Value::Text((*text).to_owned()),
        SqliteBindValueRef::String(text) => Value::Text(text.to_string()),
        SqliteBindValueRef::BorrowedBinary(bytes) => Value::Blob(bytes.to_vec()),
        SqliteBindValueRef::Binary(bytes) => Value::Blob(bytes.to_vec()),
        SqliteBindValueRef::I32(number) => Value::Integer((*number).into()),
        SqliteBindValueRef::I64(number) => Value::Integer(*number),
        SqliteBindValueRef::F64(number) => Value::Real(*number),
        SqliteBindValueRef::Null => Value::Null,
    };
    Ok(collector.binds().map(value).collect())
}

/// Writes the values into a statement that has more than SQLite can bind.
fn with_literals(sql: &str, values: &[Value]) -> String {
    let mut tokens = tokens(sql);
    for token in &mut tokens {
        if let Some(value) = token.parameter().and_then(|number| values.get(number.checked_sub(1)?))
        {
            token.text = literal(value);
        }
    }
    sql_of(&tokens)
}

pub(super) fn to_diesel(error: rusqlite::Error) -> Error {
    let kind = match error.sqlite_extended_error_code() {
        Some(ffi::SQLITE_CONSTRAINT_UNIQUE | ffi::SQLITE_CONSTRAINT_PRIMARYKEY) => {
            DatabaseErrorKind::UniqueViolation
        }
        Some(ffi::SQLITE_CONSTRAINT_FOREIGNKEY) => DatabaseErrorKind::ForeignKeyViolation,
        Some(ffi::SQLITE_CONSTRAINT_NOTNULL) => DatabaseErrorKind::NotNullViolation,
        Some(code) if code & 0xff == ffi::SQLITE_CONSTRAINT => DatabaseErrorKind::CheckViolation,
        _ => DatabaseErrorKind::Unknown,
    };
    let message = match error {
        rusqlite::Error::SqlInputError { msg, .. } => msg,
        other => other.to_string(),
    };
    Error::DatabaseError(kind, Box::new(message))
}

impl SimpleConnection for DieselConnection {
    fn batch_execute(&mut self, sql: &str) -> QueryResult<()> {
        self.0.batch_execute(sql)
    }
}

impl ConnectionSealed for DieselConnection {}

impl Connection for DieselConnection {
    type Backend = Sqlite;
    type TransactionManager = AnsiTransactionManager;

    /// Opens the profile at a path to read and change it, with the tables of its own version.
    fn establish(path: &str) -> ConnectionResult<Self> {
        super::opening::open_in_own_version(path.as_ref())
            .map_err(|error| ConnectionError::BadConnection(error.to_string()))
    }

    fn execute_returning_count<T: QueryFragment<Sqlite> + QueryId>(
        &mut self,
        statement: &T,
    ) -> QueryResult<usize> {
        let count = match self.route(statement)? {
            Route::AsItIs => self.0.execute_returning_count(statement),
            Route::Sql(sql) => self.0.execute_returning_count(&diesel::sql_query(sql)),
            Route::Done(outcome) => Ok(outcome.changes),
        };
        count.map_err(|error| self.as_rule(error))
    }

    fn transaction_state(&mut self) -> &mut AnsiTransactionManager {
        self.0.transaction_state()
    }

    fn instrumentation(&mut self) -> &mut dyn Instrumentation {
        self.0.instrumentation()
    }

    fn set_instrumentation(&mut self, instrumentation: impl Instrumentation) {
        self.0.set_instrumentation(instrumentation);
    }

    fn set_prepared_statement_cache_size(&mut self, size: CacheSize) {
        self.0.set_prepared_statement_cache_size(size);
    }
}

impl LoadConnection<DefaultLoadingMode> for DieselConnection {
    type Cursor<'conn, 'query> = <SqliteConnection as LoadConnection>::Cursor<'conn, 'query>;
    type Row<'conn, 'query> = <SqliteConnection as LoadConnection>::Row<'conn, 'query>;

    fn load<'conn, 'query, T>(&'conn mut self, query: T) -> QueryResult<Self::Cursor<'conn, 'query>>
    where
        T: Query + QueryFragment<Sqlite> + QueryId + 'query,
        Sqlite: QueryMetadata<T::SqlType>,
    {
        match self.route(&query)? {
            Route::AsItIs => self.0.load(query),
            Route::Sql(sql) => load_sql(&mut self.0, sql),
            Route::Done(outcome) => load_sql(&mut self.0, outcome.query()),
        }
    }
}

fn load_sql<'conn, 'query>(
    sqlite: &'conn mut SqliteConnection,
    sql: String,
) -> QueryResult<<SqliteConnection as LoadConnection>::Cursor<'conn, 'query>> {
    sqlite.load(diesel::sql_query(sql))
}

impl<'query, Changes, Output> UpdateAndFetchResults<Changes, Output> for DieselConnection
where
    Changes:
        Copy + Identifiable + AsChangeset<Target = <Changes as HasTable>::Table> + IntoUpdateTarget,
    Changes::Table: FindDsl<Changes::Id>,
    Update<Changes, Changes>: AsQuery + ExecuteDsl<Self>,
    Find<Changes::Table, Changes::Id>: LoadQuery<'query, Self, Output>,
{
    fn update_and_fetch(&mut self, changes: Changes) -> QueryResult<Output> {
        diesel::update(changes).set(changes).execute(self)?;
        Changes::table().find(changes.id()).get_result(self)
    }
}

#[cfg(feature = "r2d2")]
impl diesel::r2d2::R2D2Connection for DieselConnection {
    fn ping(&mut self) -> QueryResult<()> {
        self.0.ping()
    }

    fn is_broken(&mut self) -> bool {
        self.0.is_broken()
    }
}

impl Deref for DieselConnection {
    type Target = SqliteConnection;

    fn deref(&self) -> &SqliteConnection {
        &self.0
    }
}

impl DerefMut for DieselConnection {
    fn deref_mut(&mut self) -> &mut SqliteConnection {
        &mut self.0
    }
}

impl Drop for DieselConnection {
    fn drop(&mut self) {
        self.with_store(|store| store.editor().map(Editor::drop_statements));
    }
}

impl std::fmt::Debug for DieselConnection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("DieselConnection").finish_non_exhaustive()
    }
}
