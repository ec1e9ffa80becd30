//! Which Rust types can stand for which columns, for the derives. `C` is the type that a column
//! has in its generated row struct.

use diesel::deserialize::FromSql;
use diesel::sql_types::{self, BigInt};
use diesel::sqlite::Sqlite;

use super::Id;
use crate::{AnyValue, Choice, Text, ToValue, Value};

/// Can hold every value of the column.
pub trait Reads<C> {
    fn read(column: C) -> Self;
}

/// Has only values that the column's type takes. `C` is an `Option` if the column can be left out.
pub trait Fills<C>: ToValue {}

macro_rules! fills {
    ([$($generics:tt)*] $column:ty => $field:ty) => {
        impl<$($generics)*> Fills<$column> for $field {}
        impl<$($generics)*> Fills<Option<$column>> for $field {}
        impl<$($generics)*> Fills<Option<$column>> for Option<$field> {}
    };
}

macro_rules! stands_for {
    ($([$($generics:tt)*] $column:ty => $field:ty: $convert:expr;)*) => {$(
        fills!([$($generics)*] $column => $field);

        impl<$($generics)*> Reads<$column> for $field {
            fn read(column: $column) -> Self {
                $convert(column)
            }
        }

        impl<$($generics)*> Reads<$column> for Option<$field> {
            fn read(column: $column) -> Self {
                Some($convert(column))
            }
        }

        impl<$($generics)*> Reads<Option<$column>> for Option<$field> {
            fn read(column: Option<$column>) -> Self {
                column.map($convert)
            }
        }
    )*};
}

fills!([] String => &str);

stands_for! {
    [] i64 => i64: std::convert::identity;
    [] i64 => u64: i64::cast_unsigned;
    [] f64 => f64: std::convert::identity;
    [] String => String: std::convert::identity;
    [] String => Text: Text::from;
    [] Vec<u8> => Vec<u8>: std::convert::identity;
    [] AnyValue => AnyValue: std::convert::identity;
    [T] Id<T> => Id<T>: std::convert::identity;
    [T] Id<T> => i64: Id::get;
    [C: Choice] C => C: std::convert::identity;
    [C: Choice + FromSql<sql_types::Text, Sqlite>] C => String: text_of;
    [C: Choice + FromSql<BigInt, Sqlite>] C => i64: number_of;
}

fn text_of(choice: impl Choice) -> String {
    if let Value::Text(text) = choice.value() { text.to_owned() } else { String::new() }
}

fn number_of(choice: impl Choice) -> i64 {
    choice.value().integer().unwrap_or_default()
}
