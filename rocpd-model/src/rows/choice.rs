//! Reads and binds the enums that are made from CHECK lists.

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
