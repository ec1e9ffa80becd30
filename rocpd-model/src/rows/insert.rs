//! The quick way to insert: one prepared statement for any mix of absent fields.

use std::borrow::Borrow;
use std::rc::Rc;

use super::clauses::set_last_insert_rowid;
use super::diesel_connection::{directly, to_diesel};
use super::run::explain;
use super::{Connection, Id};
use crate::database::{PartitionName, quoted};
use crate::definition::Table;
use crate::profile::change::Change;
use crate::profile::inserter::{InsertOptions, Inserted, Inserter, values_sql};
use crate::profile::store::Store;
use crate::{Error, Result, Schema, Value};

/// A row that can be inserted into a table of schema `V`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be inserted into schema `{V}`",
    note = "take the insert struct from that schema's module; views have none"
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

/// Lets a later version insert the rows of tables that it has not changed.
#[doc(hidden)]
#[macro_export]
macro_rules! also_insert {
    ($schema:ty, like $earlier:ty: $($row:ident)+) => {$(
        #[diagnostic::do_not_recommend]
        impl $crate::rows::Insert<$schema> for $row {
            type Id = <Self as $crate::rows::Insert<$earlier>>::Id;
            const TABLE: &'static str = <Self as $crate::rows::Insert<$earlier>>::TABLE;
            const COLUMNS: &'static [&'static str] = <Self as $crate::rows::Insert<$earlier>>::COLUMNS;

            #[inline]
            fn values(&self) -> impl IntoIterator<Item = $crate::Value<'_>> {
                <Self as $crate::rows::Insert<$earlier>>::values(self)
            }
        }
    )+};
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
        let table = V::DEFINITION.table(R::TABLE);
        let position = |name: &&str| {
            table?.columns.iter().position(|column| column.name.eq_ignore_ascii_case(name))
        };
        let Some((table, columns)) =
            table.zip(R::COLUMNS.iter().map(position).collect::<Option<Vec<_>>>())
        else {
            let (value, rule) = (R::COLUMNS.join(", "), "columns of that table".to_owned());
            return Err(Error::Invalid { field: R::TABLE, value, rule });
        };
        self.change(R::TABLE, |connection| {
            let count = directly(&mut connection.diesel, |sqlite| match Store::of(sqlite) {
                Some(store) => insert_into_partitions::<V, R>(sqlite, &store, columns, rows),
                None => insert_plainly::<V, R>(sqlite, table, &columns, rows),
            });
            count.map_err(|error| explain(&connection.path, Some(R::TABLE), to_diesel(error)))
        })
    }
}

fn insert_into_partitions<V: Schema, R: Insert<V>>(
    sqlite: &rusqlite::Connection,
    store: &Rc<Store>,
    columns: Vec<usize>,
    rows: impl IntoIterator<Item: Borrow<R>>,
) -> rusqlite::Result<usize> {
    let session = store.session()?;
    let table = store.stored_table(R::TABLE).ok_or(rusqlite::Error::InvalidQuery)?;
    let options = InsertOptions { is_batch: true, ..InsertOptions::default() };
    let mut inserter = Inserter::new(Change::new(&session, table)?, columns, options);
    let (mut count, mut last_key) = (0, 0);
    for row in rows {
        let values: Vec<_> = row.borrow().values().into_iter().map(Value::cell).collect();
        if let Inserted::Row(key) = inserter.insert(&values)? {
            (count, last_key) = (count + 1, key);
        }
    }
    set_last_insert_rowid(sqlite, last_key);
    Ok(count)
}

fn insert_plainly<V: Schema, R: Insert<V>>(
    sqlite: &rusqlite::Connection,
    table: &Table,
    columns: &[usize],
    rows: impl IntoIterator<Item: Borrow<R>>,
) -> rusqlite::Result<usize> {
    let values = values_sql(table, columns, &PartitionName::PLAIN, true);
    let mut statement = sqlite.prepare(&format!("INSERT INTO {} {values}", quoted(table.name)))?;
    let mut count = 0;
    for row in rows {
        for (position, value) in row.borrow().values().into_iter().enumerate() {
            statement.raw_bind_parameter(position + 1, value.parameter())?;
        }
        count += statement.raw_execute()?;
    }
    Ok(count)
}
