//! Reads a table or view into a struct of the user's own.

use diesel::query_dsl::LoadQuery;
use diesel::{QueryResult, RunQueryDsl};

use super::{Connection, DieselConnection};
use crate::Schema;

/// A struct of your own that is read from a table or view of schema `V`. The derive of this name
/// is in `rocpd-schema-macros`.
#[diagnostic::on_unimplemented(message = "`{Self}` is not bound to schema `{V}`")]
pub trait FromRow<V: Schema>: Sized {
    /// The Diesel query that selects its columns.
    type Query;
    #[doc(hidden)]
    type Row;

    #[doc(hidden)]
    fn query() -> Self::Query;

    #[doc(hidden)]
    fn from_row(row: Self::Row) -> Self;

    /// Every row.
    fn load(connection: &mut Connection<V>) -> QueryResult<Vec<Self>>
    where
        Self::Query:
            LoadQuery<'static, DieselConnection, Self::Row> + RunQueryDsl<DieselConnection>,
    {
        Self::load_with(connection, |query| query)
    }

    /// The rows of a query that `refine` has filtered, ordered or limited.
    fn load_with<'q, Q>(
        connection: &mut Connection<V>,
        refine: impl FnOnce(Self::Query) -> Q,
    ) -> QueryResult<Vec<Self>>
    where
        Q: LoadQuery<'q, DieselConnection, Self::Row> + RunQueryDsl<DieselConnection>,
    {
        Ok(refine(Self::query())
            .load(connection.diesel())?
            .into_iter()
            .map(Self::from_row)
            .collect())
    }
}
