//! The quick way to insert: one prepared statement for any mix of absent fields.

use std::borrow::Borrow;

use super::{Connection, Id};
use crate::database::{PartitionName, quoted};
use crate::{Error, Result, Schema, Value};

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

impl<V: Schema> Connection<V> {
    /// Inserts one row, and returns its id. For many rows, [`Self::insert_all`] is far faster.
    pub fn insert<R: Insert<V>>(&mut self, row: &R) -> Result<R::Id> {
        self.insert_all::<R>([row])?;
        self.directly(|sqlite| Ok(R::Id::from_row_id(sqlite.last_insert_rowid())))
    }

    /// Inserts all of the rows or none of them, and returns how many there were.
    pub fn insert_all<R: Insert<V>>(
        &mut self,
        rows: impl IntoIterator<Item: Borrow<R>>,
    ) -> Result<usize> {
        let insert = |sqlite: &rusqlite::Connection, sql: &str| {
            let (mut statement, mut count) = (sqlite.prepare(sql)?, 0);
            for row in rows {
                for (position, value) in row.borrow().values().into_iter().enumerate() {
                    statement.raw_bind_parameter(position + 1, value.parameter())?;
                }
                count += statement.raw_execute()?;
            }
            Ok(count)
        };
        let result = self.change(R::TABLE, |connection| {
            let mut partitions = connection.partitions.lock();
            partitions.last_written = partitions.current;
            let sql = insert_sql::<V, R>(&partitions.names[partitions.current]);
            drop(partitions);
            connection.directly(|sqlite| insert(sqlite, &sql))
        });
        // Callers of these two know a refusal as SQLite's.
        result.map_err(|error| match error {
            Error::Rule { table, reason: message } => {
                Error::Sqlite { path: self.path.clone(), message: format!("{table}: {message}") }
            }
            Error::Sqlite { path, message } => {
                Error::Sqlite { path, message: format!("{}: {message}", R::TABLE) }
            }
            other => other,
        })
    }
}

fn insert_sql<V: Schema, R: Insert<V>>(partition: &PartitionName) -> String {
    let table = partition.table(R::TABLE);
    if R::COLUMNS.is_empty() {
        return format!("INSERT INTO {table} DEFAULT VALUES");
    }
    let value = |name: &&str| {
        let default = V::DEFINITION.table(R::TABLE).and_then(|table| table.column(name)?.default);
        default.map_or("?".to_owned(), |sql| format!("IFNULL(?, {})", partition.fill(sql)))
    };
    let columns: Vec<String> = R::COLUMNS.iter().map(|name| quoted(name)).collect();
    let values: Vec<String> = R::COLUMNS.iter().map(value).collect();
    format!("INSERT INTO {table} ({}) VALUES ({})", columns.join(", "), values.join(", "))
}
