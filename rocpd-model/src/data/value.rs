//! Rust values as SQLite cells, and back.

use std::cmp::Ordering;
use std::fmt;

use rusqlite::types::{ToSqlOutput, ValueRef};

use crate::Handle;

/// Text that is cheap to clone. Up to 23 bytes need no allocation.
pub type Text = smol_str::SmolStr;

/// What one cell of a table holds.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "these are SQLite's storage classes")]
pub enum Value<'a> {
    Null,
    Integer(i64),
    Real(f64),
    Text(&'a str),
    Blob(&'a [u8]),
}

impl<'a> Value<'a> {
    #[inline]
    pub(crate) fn or(self, other: Self) -> Self {
        if self.is_null() { other } else { self }
    }

    #[inline]
    pub(crate) fn is_null(self) -> bool {
        matches!(self, Self::Null)
    }

    pub(crate) fn integer(self) -> Option<i64> {
        if let Self::Integer(number) = self { Some(number) } else { None }
    }

    /// The text, if that is what it is.
    pub fn text(self) -> Option<&'a str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// A copy that borrows nothing. NULL is `None`.
    pub fn into_owned(self) -> Option<AnyValue> {
        match self {
            Self::Null => None,
            Self::Integer(number) => Some(number.into()),
            Self::Real(number) => Some(number.into()),
            Self::Text(text) => Some(text.into()),
            Self::Blob(bytes) => Some(bytes.to_vec().into()),
        }
    }

    /// The SQL constant for it.
    pub(crate) fn literal(self) -> String {
        let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
        match self {
            Self::Integer(number) => number.to_string(),
            Self::Real(number) if !number.is_nan() => format!("{number:?}").replace("inf", "9e999"),
            Self::Null | Self::Real(_) => "NULL".to_owned(),
            // SQLite's parser would stop at a NUL.
            Self::Text(text) if text.contains('\0') => {
                format!("CAST(x'{}' AS TEXT)", hex(text.as_bytes()))
            }
            Self::Text(text) => format!("'{}'", text.replace('\'', "''")),
            Self::Blob(bytes) => format!("x'{}'", hex(bytes)),
        }
    }

    /// A cell of a file. Text that is not UTF-8 stays as its bytes.
    pub(crate) fn of(cell: ValueRef<'a>) -> Self {
        match cell {
            ValueRef::Null => Self::Null,
            ValueRef::Integer(number) => Self::Integer(number),
            ValueRef::Real(number) => Self::Real(number),
            ValueRef::Text(bytes) => str::from_utf8(bytes).map_or(Self::Blob(bytes), Self::Text),
            ValueRef::Blob(bytes) => Self::Blob(bytes),
        }
    }

    /// Orders two values as SQLite does. NULL has no order.
    pub(crate) fn compare(self, other: Value<'_>) -> Option<Ordering> {
        let rank = |value: Value<'_>| match value {
            Value::Null => None,
            Value::Integer(_) | Value::Real(_) => Some(0),
            Value::Text(_) => Some(1),
            Value::Blob(_) => Some(2),
        };
        match (self, other) {
            (Self::Integer(a), Value::Integer(b)) => Some(a.cmp(&b)),
            (Self::Integer(a), Value::Real(b)) => (a as f64).partial_cmp(&b),
            (Self::Real(a), Value::Integer(b)) => a.partial_cmp(&(b as f64)),
            (Self::Real(a), Value::Real(b)) => a.partial_cmp(&b),
            (Self::Text(a), Value::Text(b)) => Some(a.cmp(b)),
            (Self::Blob(a), Value::Blob(b)) => Some(a.cmp(b)),
            (a, b) => Some(rank(a)?.cmp(&rank(b)?)),
        }
    }

    pub(crate) fn cell(self) -> ValueRef<'a> {
        match self {
            Self::Null => ValueRef::Null,
            Self::Integer(number) => ValueRef::Integer(number),
            Self::Real(number) => ValueRef::Real(number),
            Self::Text(text) => ValueRef::Text(text.as_bytes()),
            Self::Blob(bytes) => ValueRef::Blob(bytes),
        }
    }

    pub(crate) fn parameter(self) -> ToSqlOutput<'a> {
        ToSqlOutput::Borrowed(self.cell())
    }
}

/// A short form, for messages.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("NULL"),
            Self::Integer(number) => number.fmt(f),
            Self::Real(number) => number.fmt(f),
            Self::Text(text) => match text.char_indices().nth(60) {
                Some((end, _)) => write!(f, "{:?}...", &text[..end]),
                None => write!(f, "{text:?}"),
            },
            Self::Blob(bytes) => write!(f, "{} bytes", bytes.len()),
        }
    }
}

/// The value of a column that can hold several sorts: `ANY`, `NUMERIC`, or one without a type.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "these are SQLite's storage classes")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum AnyValue {
    Integer(i64),
    Real(f64),
    Text(Text),
    Blob(Vec<u8>),
}

macro_rules! any_value_from {
    ($($type:ty => $variant:ident),*) => {$(
        impl From<$type> for AnyValue {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

any_value_from!(i64 => Integer, i32 => Integer, f64 => Real, &str => Text, String => Text, Text => Text, Vec<u8> => Blob);

/// The integer that equals a real, if there is one.
pub(crate) fn exact_integer(real: f64) -> Option<i64> {
    (real as i64 as f64 == real && real < i64::MAX as f64).then_some(real as i64)
}

/// The real that equals an integer, if there is one.
pub(crate) fn exact_real(integer: i64) -> Option<f64> {
    (exact_integer(integer as f64) == Some(integer)).then_some(integer as f64)
}

/// An enum that is made from a CHECK list.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each variant, with what is stored for it.
    const VALUES: &'static [(Self, Value<'static>)];

    /// The variant that is stored as `value`.
    fn from_value(value: Value<'_>) -> Option<Self> {
        Self::VALUES.iter().find(|(_, stored)| *stored == value).map(|(variant, _)| *variant)
    }
}

/// Something that fits in a cell.
pub trait ToValue {
    /// What is stored for it.
    fn value(&self) -> Value<'_>;
}

macro_rules! to_value {
    ($($type:ty => |$it:ident| $value:expr,)*) => {$(
        impl ToValue for $type {
            #[inline]
            fn value(&self) -> Value<'_> {
                let $it = self;
                $value
            }
        }
    )*};
}

to_value! {
    i64 => |number| Value::Integer(*number),
    // SQLite's integers are signed. The same 64 bits are stored, so nothing is lost.
    u64 => |number| Value::Integer(number.cast_signed()),
    bool => |flag| Value::Integer((*flag).into()),
    f64 => |number| Value::Real(*number),
    &str => |text| Value::Text(text),
    String => |text| Value::Text(text),
    Text => |text| Value::Text(text),
    Vec<u8> => |bytes| Value::Blob(bytes),
    AnyValue => |any| match any {
        AnyValue::Integer(number) => Value::Integer(*number),
        AnyValue::Real(number) => Value::Real(*number),
        AnyValue::Text(text) => Value::Text(text),
        AnyValue::Blob(bytes) => Value::Blob(bytes),
    },
}

impl<T: Choice> ToValue for T {
    fn value(&self) -> Value<'_> {
        Self::VALUES
            .iter()
            .find(|(variant, _)| variant == self)
            .map_or(Value::Null, |entry| entry.1)
    }
}

impl<T> ToValue for Handle<T> {
    fn value(&self) -> Value<'_> {
        Value::Integer(self.id())
    }
}

impl<T: ToValue> ToValue for Option<T> {
    #[inline]
    fn value(&self) -> Value<'_> {
        self.as_ref().map_or(Value::Null, T::value)
    }
}

/// Whether text is JSON, which the views need of every value in a JSON column.
pub(crate) fn is_json(text: &[u8]) -> bool {
    text == b"{}" || serde_json::from_slice::<serde::de::IgnoredAny>(text).is_ok()
}
