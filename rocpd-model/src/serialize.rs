//! `serde` for handles, and for the enums that are made from CHECK lists.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::handle::Owner;
use crate::{Choice, Handle, ToValue, Value};

/// Its row id.
impl<T> Serialize for Handle<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i64(self.id())
    }
}

/// A handle of no partition, until [`Partition::adopt`](crate::Partition::adopt) gives it one.
impl<'de, T> Deserialize<'de> for Handle<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        i64::deserialize(deserializer).map(|id| Self::new(id, Owner::UNKNOWN))
    }
}

pub fn write_choice<T: Choice, S: Serializer>(
    choice: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match choice.value() {
        Value::Integer(number) => serializer.serialize_i64(number),
        other => serializer.serialize_str(other.text().unwrap_or_default()),
    }
}

pub fn read_choice<'de, T: Choice, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let find = |value: Value<'_>| {
        T::from_value(value).ok_or_else(|| {
            let known: Vec<String> = T::VALUES.iter().map(|(_, it)| it.to_string()).collect();
            D::Error::custom(format!("{value} is not one of {}", known.join(", ")))
        })
    };
    match T::VALUES {
        [(_, Value::Integer(_)), ..] => find(Value::Integer(i64::deserialize(deserializer)?)),
        _ => find(Value::Text(&String::deserialize(deserializer)?)),
    }
}

/// Serializes an enum as the values that are stored for it.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_choice {
    ($name:ident) => {
        impl $crate::serde::Serialize for $name {
            fn serialize<S: $crate::serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                $crate::serialize::write_choice(self, to)
            }
        }

        impl<'de> $crate::serde::Deserialize<'de> for $name {
            fn deserialize<D: $crate::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::serialize::read_choice(from)
            }
        }
    };
}
