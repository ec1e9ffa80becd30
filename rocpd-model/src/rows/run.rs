//! Runs Diesel's queries, once the compiler has checked that they are of the connection's schema.

use std::path::Path;

use diesel::connection::{AnsiTransactionManager, DefaultLoadingMode, TransactionManager};
use diesel::dsl::{self, Limit};
use diesel::internal::table_macro::{
    BoxedCloneSelectStatement, BoxedSelectStatement, FromClause, Join, JoinOn, SelectStatement,
};
use diesel::query_builder::{DeleteStatement, InsertStatement, UpdateStatement};
use diesel::query_dsl::LoadQuery;
use diesel::query_dsl::methods::{ExecuteDsl, LimitDsl};
use diesel::query_source::{Alias, AliasSource};
use diesel::result::{DatabaseErrorKind, Error as DieselError};
use diesel::{OptionalExtension, QueryResult, QuerySource};

use super::source::Relation;
use super::{Connection, DieselConnection};
use crate::{Error, Result, Schema};

/// A query or statement whose tables and views are those of schema `V`.
#[diagnostic::on_unimplemented(
    message = "this query is not one of schema `{V}`",
    label = "the connection has the tables of `{V}`",
    note = "take the tables from that schema's module; unions and raw SQL run on `connection.diesel()`"
)]
pub trait InSchema<V> {
    /// The table that it changes.
    #[doc(hidden)]
    const CHANGES: Option<&'static str> = None;
}

macro_rules! in_schema {
    ($([$($generics:tt)*] $query:ty $(=> $table:ident)?;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*, V> InSchema<V> for $query {
            $(const CHANGES: Option<&'static str> = Some($table::NAME);)?
        }
    )*};
}

in_schema! {
    [S: AliasSource<Target: InSchema<V>>] Alias<S>;
    [A: QuerySource + InSchema<V>, B: QuerySource + InSchema<V>, Kind] Join<A, B, Kind>;
    [J: InSchema<V>, On] JoinOn<J, On>;
    [F: QuerySource + InSchema<V>, S, D, W, O, L, G, H, K] SelectStatement<FromClause<F>, S, D, W, O, L, G, H, K>;
    ['a, F: QuerySource + InSchema<V>, S, DB, G] BoxedSelectStatement<'a, S, FromClause<F>, DB, G>;
    ['a, F: QuerySource + InSchema<V>, S, DB, G] BoxedCloneSelectStatement<'a, S, FromClause<F>, DB, G>;
    [Q: InSchema<V>] dsl::select<dsl::exists<Q>>;
    [T: QuerySource + Relation + InSchema<V>, U, Op, Ret] InsertStatement<T, U, Op, Ret> => T;
    [T: QuerySource + Relation + InSchema<V>, W, U, Ret] UpdateStatement<T, W, U, Ret> => T;
    [T: QuerySource + Relation + InSchema<V>, W, Ret] DeleteStatement<T, W, Ret> => T;
}

/// Adds tables or views of an earlier version to a later one that has not changed them.
#[doc(hidden)]
#[macro_export]
macro_rules! also_in_schema {
    ($schema:ty: $($module:ident)+) => {$(
        #[diagnostic::do_not_recommend]
        impl $crate::rows::InSchema<$schema> for $module::table {}
    )+};
}

/// A statement that fails changes nothing. If it breaks a rule, the error is [`Error::Rule`].
impl<V: Schema> Connection<V> {
    /// All rows of a query, or those that a statement returns.
    pub fn load<'q, Row>(
        &mut self,
        query: impl InSchema<V> + LoadQuery<'q, DieselConnection, Row>,
    ) -> Result<Vec<Row>> {
        self.run(query, |query, diesel| query.load(diesel))
    }

    /// The one row of a query such as a count, or of a statement. It is an error if there is none.
    pub fn get_result<'q, Row>(
        &mut self,
        query: impl InSchema<V> + LoadQuery<'q, DieselConnection, Row>,
    ) -> Result<Row> {
        self.run(query, |query, diesel| query.get_result(diesel))
    }

    /// The first row of a query, if it has any.
    pub fn first<'q, Row>(
        &mut self,
        query: impl InSchema<V> + LimitDsl<Output: LoadQuery<'q, DieselConnection, Row>>,
    ) -> Result<Option<Row>> {
        fn first<'q, Q: LimitDsl, Row>(query: Q, diesel: &mut DieselConnection) -> QueryResult<Row>
        where
            Limit<Q>: LoadQuery<'q, DieselConnection, Row>,
        {
            diesel::RunQueryDsl::get_result(query.limit(1), diesel)
        }
        self.run(query, |query, diesel| first(query, diesel).optional())
    }

    /// Shows each row of a query to `visit`, without holding them all in memory.
    pub fn for_each<'q, Row>(
        &mut self,
        query: impl InSchema<V> + LoadQuery<'q, DieselConnection, Row>,
        mut visit: impl FnMut(Row),
    ) -> Result<()> {
        self.run(query, |query, diesel| {
            for row in query.load_iter::<Row, DefaultLoadingMode>(diesel)? {
                visit(row?);
            }
            Ok(())
        })
    }

    /// Runs an insert, update or delete, and says how many rows it changed.
    pub fn execute(
        &mut self,
        statement: impl InSchema<V> + ExecuteDsl<DieselConnection>,
    ) -> Result<usize> {
        self.run(statement, ExecuteDsl::execute)
    }

    /// Keeps all that `work` does, or none of it if it fails. Transactions can be nested.
    pub fn transaction<T, E: From<Error>>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        self.in_transaction(AnsiTransactionManager::begin_transaction, work)
    }

    pub(super) fn in_transaction<T, E: From<Error>>(
        &mut self,
        begin: impl FnOnce(&mut DieselConnection) -> QueryResult<()>,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        begin(&mut self.diesel).map_err(|error| explain(&self.path, None, error))?;
        let current = self.with_editor(|editor| editor.current.borrow().clone());
        let result = work(self);
        let ended = match result {
            Ok(_) => AnsiTransactionManager::commit_transaction(&mut self.diesel),
            Err(_) => AnsiTransactionManager::rollback_transaction(&mut self.diesel),
        };
        if result.is_err() || ended.is_err() {
            self.with_editor(|editor| editor.current.replace(current.flatten()));
        }
        let value = result?;
        // Only a key that the schema has deferred is checked here.
        ended.map_err(|error| explain(&self.path, Some("the transaction"), error))?;
        Ok(value)
    }

    fn run<Q: InSchema<V>, T>(
        &mut self,
        query: Q,
        run: impl FnOnce(Q, &mut DieselConnection) -> QueryResult<T>,
    ) -> Result<T> {
        let work =
            |connection: &mut Self| connection.attempt(Q::CHANGES, |diesel| run(query, diesel));
        match Q::CHANGES {
            Some(table) => self.change(table, work),
            None => work(self),
        }
    }

    /// Runs a statement that changes `table`, or none, and gives the cause of its failure.
    pub(super) fn attempt<T>(
        &mut self,
        table: Option<&'static str>,
        run: impl FnOnce(&mut DieselConnection) -> QueryResult<T>,
    ) -> Result<T> {
        self.diesel.with_store(|store| store.take_failure());
        run(&mut self.diesel).map_err(|error| {
            let error = self.diesel.as_rule(error);
            let failure = self.diesel.with_store(|store| store.take_failure());
            failure.flatten().unwrap_or_else(|| explain(&self.path, table, error))
        })
    }
}

pub(super) fn explain(path: &Path, table: Option<&'static str>, error: DieselError) -> Error {
    use DatabaseErrorKind::{
        CheckViolation, ForeignKeyViolation, NotNullViolation, UniqueViolation,
    };
    let DieselError::DatabaseError(kind, details) = &error else { return Error::Query(error) };
    let (path, message) = (path.to_owned(), details.message().to_owned());
    match (kind, table) {
        (
            CheckViolation | ForeignKeyViolation | NotNullViolation | UniqueViolation,
            Some(table),
        ) => Error::Rule { table, reason: message },
        _ if message == "database is locked" => Error::Busy { path },
        (_, Some(table)) => Error::Sqlite { path, message: format!("{table}: {message}") },
        (_, None) => Error::Sqlite { path, message },
    }
}
