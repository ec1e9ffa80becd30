//! Text keys that know their table, in Rust and in Diesel's SQL types.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use diesel::deserialize::{self, FromSql, FromSqlRow};
use diesel::expression::AsExpression;
use diesel::query_builder::QueryId;
use diesel::serialize::{self, Output, ToSql};
use diesel::sql_types::{HasSqlType, SqlOrd, SqlType, Text};
use diesel::sqlite::{Sqlite, SqliteType, SqliteValue};

use crate::{ToValue, Value};

/// The SQL type of a column that holds text keys of table `T`. It compares with no other type, and
/// reads as a [`TextId`] or as a `String`.
#[derive(SqlType)]
pub struct TextKey<T: 'static>(PhantomData<fn() -> T>);

impl<T> SqlOrd for TextKey<T> {}

impl<T> QueryId for TextKey<T> {
    type QueryId = Self;
}

impl<T> HasSqlType<TextKey<T>> for Sqlite {
    fn metadata((): &mut ()) -> SqliteType {
        SqliteType::Text
    }
}

/// The key of a row of table `T`, whose primary key is text.
#[derive(AsExpression, FromSqlRow)]
#[diesel(sql_type = TextKey<T>)]
pub struct TextId<T: 'static>(String, PhantomData<fn() -> T>);

impl<T> TextId<T> {
    /// The id with this text.
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into(), PhantomData)
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<T, S: Into<String>> From<S> for TextId<T> {
    fn from(text: S) -> Self {
        Self::new(text)
    }
}

impl<T> FromSql<TextKey<T>, Sqlite> for String {
    fn from_sql(cell: SqliteValue<'_, '_, '_>) -> deserialize::Result<Self> {
        FromSql::<Text, Sqlite>::from_sql(cell)
    }
}

impl<T> FromSql<TextKey<T>, Sqlite> for TextId<T> {
    fn from_sql(cell: SqliteValue<'_, '_, '_>) -> deserialize::Result<Self> {
        <String as FromSql<Text, Sqlite>>::from_sql(cell).map(Self::new)
    }
}

impl<T> ToSql<TextKey<T>, Sqlite> for TextId<T> {
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Sqlite>) -> serialize::Result {
        ToSql::<Text, Sqlite>::to_sql(self.as_str(), out)
    }
}

impl<T> ToValue for TextId<T> {
    fn value(&self) -> Value<'_> {
        Value::Text(self.as_str())
    }
}

#[cfg(feature = "serde")]
impl<T> serde::Serialize for TextId<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

#[cfg(feature = "serde")]
impl<'de, T> serde::Deserialize<'de> for TextId<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::new)
    }
}

// Derives would ask the same of `T`, which only stands for a table.
impl<T> Clone for TextId<T> {
    fn clone(&self) -> Self {
        Self::new(self.as_str())
    }
}

impl<T> PartialEq for TextId<T> {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl<T> Eq for TextId<T> {}

impl<T> PartialOrd for TextId<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for TextId<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl<T> Hash for TextId<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

impl<T> fmt::Debug for TextId<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl<T> fmt::Display for TextId<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
