//! Row ids that know their table, in Rust and in Diesel's SQL types.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use diesel::deserialize::{self, FromSql, FromSqlRow};
use diesel::expression::AsExpression;
use diesel::query_builder::QueryId;
use diesel::serialize::{self, Output, ToSql};
use diesel::sql_types::{BigInt, HasSqlType, SingleValue, SqlOrd, SqlType, is_nullable};
use diesel::sqlite::{Sqlite, SqliteType, SqliteValue};

use crate::{ToValue, Value};

/// The SQL type of a column that holds ids of table `T`. It compares with no other type, so a join
/// on the wrong key does not compile. It reads as an [`Id`] or as an `i64`.
pub struct Key<T>(PhantomData<fn() -> T>);

impl<T: 'static> SqlType for Key<T> {
    type IsNull = is_nullable::NotNull;
}

impl<T: 'static> SingleValue for Key<T> {}

impl<T: 'static> SqlOrd for Key<T> {}

impl<T: 'static> QueryId for Key<T> {
    type QueryId = Self;
}

impl<T> HasSqlType<Key<T>> for Sqlite {
    fn metadata((): &mut ()) -> SqliteType {
        SqliteType::Long
    }
}

/// The 64-bit id of a row of table `T`.
#[derive(AsExpression, FromSqlRow)]
#[diesel(sql_type = Key<T>)]
pub struct Id<T: 'static>(i64, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// The id with this number.
    pub const fn new(id: i64) -> Self {
        Self(id, PhantomData)
    }

    /// Its number.
    pub const fn get(self) -> i64 {
        self.0
    }
}

impl<T> FromSql<Key<T>, Sqlite> for i64 {
    fn from_sql(cell: SqliteValue<'_, '_, '_>) -> deserialize::Result<Self> {
        FromSql::<BigInt, Sqlite>::from_sql(cell)
    }
}

impl<T> FromSql<Key<T>, Sqlite> for Id<T> {
    fn from_sql(cell: SqliteValue<'_, '_, '_>) -> deserialize::Result<Self> {
        FromSql::<BigInt, Sqlite>::from_sql(cell).map(Self::new)
    }
}

impl<T> ToSql<Key<T>, Sqlite> for Id<T> {
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Sqlite>) -> serialize::Result {
        ToSql::<BigInt, Sqlite>::to_sql(&self.0, out)
    }
}

impl<T> ToValue for Id<T> {
    fn value(&self) -> Value<'_> {
        Value::Integer(self.0)
    }
}

#[cfg(feature = "serde")]
impl<T> serde::Serialize for Id<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i64(self.0)
    }
}

#[cfg(feature = "serde")]
impl<'de, T> serde::Deserialize<'de> for Id<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        i64::deserialize(deserializer).map(Self::new)
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
