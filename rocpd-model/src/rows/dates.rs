//! The values of `DATE` and `DATETIME` columns, for schemas that say `@dates`.

use std::fmt;
use std::str::FromStr;

use chrono::{NaiveDate, NaiveDateTime, NaiveTime};
use diesel::deserialize::{self, FromSql, FromSqlRow};
use diesel::expression::AsExpression;
use diesel::serialize::{self, Output, ToSql};
use diesel::sql_types;
use diesel::sqlite::{Sqlite, SqliteValue};
use rusqlite::types::ValueRef;

use super::named::FromCell;
use crate::{Error, ToValue, Value};

/// Reads the time values of "Date And Time Functions" in SQLite's manual that begin with a date.
/// One with a zone becomes UTC, as it does there.
fn parse(text: &str) -> Option<NaiveDateTime> {
    let (date, time) = NaiveDate::parse_and_remainder(text, "%F").ok()?;
    let time = time.trim_start_matches([' ', 'T']);
    if time.is_empty() {
        return Some(date.and_time(NaiveTime::MIN));
    }
    let read = |format: &&str| NaiveTime::parse_and_remainder(time, format).ok();
    let (time, zone) = ["%T%.f", "%R"].iter().find_map(read)?;
    match zone.trim() {
        "" | "Z" | "z" => Some(date.and_time(time)),
        zone => date.and_time(time).checked_sub_offset(zone.parse().ok()?),
    }
}

macro_rules! date_type {
    ($(#[$doc:meta])* $name:ident($chrono:ident), $sql_type:ident, $format:literal, $rule:literal) => {
        $(#[$doc])*
        ///
        /// It keeps the text that it was read from, since SQLite compares dates as text. Two are
        /// equal if both their values and their texts are.
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, AsExpression, FromSqlRow)]
        #[diesel(sql_type = sql_types::$sql_type)]
        pub struct $name {
            value: $chrono,
            text: String,
        }

        impl $name {
            /// Its value.
            pub fn get(&self) -> $chrono {
                self.value
            }
        }

        impl From<$chrono> for $name {
            fn from(value: $chrono) -> Self {
                Self { value, text: value.format($format).to_string() }
            }
        }

        impl FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                let Some(value) = parse(text) else {
                    let value = format!("{text:?}");
                    return Err(Error::Invalid { field: "the date", value, rule: $rule.to_owned() });
                };
                Ok(Self { value: value.into(), text: text.to_owned() })
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.text)
            }
        }

        impl ToValue for $name {
            fn value(&self) -> Value<'_> {
                Value::Text(&self.text)
            }
        }

        impl FromCell for $name {
            fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
                cell.as_str().ok()?.parse().ok()
            }
        }

        impl FromSql<sql_types::$sql_type, Sqlite> for $name {
            fn from_sql(mut cell: SqliteValue<'_, '_, '_>) -> deserialize::Result<Self> {
                Ok(cell.read_text().parse::<Self>().map_err(|error| error.to_string())?)
            }
        }

        impl ToSql<sql_types::$sql_type, Sqlite> for $name {
            fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Sqlite>) -> serialize::Result {
                ToSql::<sql_types::Text, Sqlite>::to_sql(self.text.as_str(), out)
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.text)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

date_type! {
    /// The value of a `DATE` column.
    Date(NaiveDate), Date, "%F", "text such as 2026-01-31"
}

date_type! {
    /// The value of a `DATETIME` or `TIMESTAMP` column.
    DateTime(NaiveDateTime), Timestamp, "%F %T%.f", "text such as 2026-01-31 23:59:00"
}
