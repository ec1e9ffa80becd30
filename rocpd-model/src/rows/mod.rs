//! The runtime of the typed ORM: connections, ids and inserts.
//!
//! A version's Diesel modules name its tables without their suffix, so queries go through the alias
//! views. Inserts need the suffix, so they go through [`Connection::insert`].

#[doc(hidden)]
pub mod binding;
mod connection;
mod id;

pub use connection::Connection;
pub use id::{Id, Key};

use diesel::query_dsl::LoadQuery;
use diesel::{QueryResult, RunQueryDsl, SqliteConnection};

use crate::{Schema, Value};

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
            LoadQuery<'static, SqliteConnection, Self::Row> + RunQueryDsl<SqliteConnection>,
    {
        Self::load_with(connection, |query| query)
    }

    /// The rows of a query that `refine` has filtered, ordered or limited.
    fn load_with<'q, Q>(
        connection: &mut Connection<V>,
        refine: impl FnOnce(Self::Query) -> Q,
    ) -> QueryResult<Vec<Self>>
    where
        Q: LoadQuery<'q, SqliteConnection, Self::Row> + RunQueryDsl<SqliteConnection>,
    {
        Ok(refine(Self::query())
            .load(connection.diesel())?
            .into_iter()
            .map(Self::from_row)
            .collect())
    }
}

/// A row that can be inserted into a table of schema `V`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be inserted into schema `{V}`",
    note = "each version has insert structs of its own, and views have none"
)]
pub trait Insert<V: Schema> {
    /// What [`Connection::insert`] returns: the table's id type, or `()` if it has none.
    type Id: FromRowId;
    /// The table, without its suffix.
    const TABLE: &'static str;
    /// The columns that it has values for.
    const COLUMNS: &'static [&'static str];

    /// A value for each of [`Self::COLUMNS`]. NULL means the column's default.
    fn values(&self) -> impl IntoIterator<Item = Value<'_>>;
}

#[doc(hidden)]
pub trait FromRowId {
    fn from_row_id(id: i64) -> Self;
}

impl FromRowId for () {
    fn from_row_id(_: i64) {}
}

impl<T> FromRowId for Id<T> {
    fn from_row_id(id: i64) -> Self {
        Self::new(id)
    }
}

#[doc(hidden)]
pub mod choice {
    use diesel::deserialize::{self, FromSql};
    use diesel::serialize::{IsNull, Output};
    use diesel::sql_types::{BigInt, Text};
    use diesel::sqlite::{Sqlite, SqliteValue};

    use crate::{Choice, ToValue, Value};

    pub fn read<T: Choice>(cell: SqliteValue<'_, '_, '_>) -> deserialize::Result<T> {
        let find = |value: Value<'_>| {
            T::from_value(value)
                .ok_or_else(|| format!("{value} is not in the column's CHECK list").into())
        };
        match T::VALUES {
            [(_, Value::Integer(_)), ..] => {
                find(Value::Integer(FromSql::<BigInt, Sqlite>::from_sql(cell)?))
            }
            _ => find(Value::Text(&<String as FromSql<Text, Sqlite>>::from_sql(cell)?)),
        }
    }

    pub fn write<'b, T: Choice>(choice: &'b T, out: &mut Output<'b, '_, Sqlite>) -> IsNull {
        match choice.value() {
            Value::Integer(number) => out.set_value(number),
            Value::Text(text) => out.set_value(text),
            _ => return IsNull::Yes,
        }
        IsNull::No
    }
}

/// Lets Diesel read and bind an enum that is made from a CHECK list.
#[doc(hidden)]
#[macro_export]
macro_rules! diesel_choice {
    ($name:ident, $sql_type:ident) => {
        const _: () = {
            use $crate::diesel::sqlite::{Sqlite, SqliteValue};
            use $crate::diesel::{deserialize, serialize, sql_types};

            impl deserialize::FromSql<sql_types::$sql_type, Sqlite> for $name {
                fn from_sql(cell: SqliteValue<'_, '_, '_>) -> deserialize::Result<Self> {
                    $crate::rows::choice::read(cell)
                }
            }

            impl serialize::ToSql<sql_types::$sql_type, Sqlite> for $name {
                fn to_sql<'b>(
                    &'b self,
                    out: &mut serialize::Output<'b, '_, Sqlite>,
                ) -> serialize::Result {
                    Ok($crate::rows::choice::write(self, out))
                }
            }
        };
    };
}

/// Keeps the items of a wide view, in a crate that cannot ask for this one's features.
#[cfg(feature = "wide-views")]
#[doc(hidden)]
#[macro_export]
macro_rules! if_wide_views {
    ($module:ident $($items:tt)*) => { $($items)* };
}

/// Leaves advice in place of a wide view, in a crate that cannot ask for this one's features.
#[cfg(not(feature = "wide-views"))]
#[doc(hidden)]
#[macro_export]
macro_rules! if_wide_views {
    ($module:ident $($items:tt)*) => {
        #[doc(hidden)]
        #[deprecated = "it has more than 32 columns: enable the `wide-views` feature of rocpd-model"]
        pub mod $module {}
    };
}
