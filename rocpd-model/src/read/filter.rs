//! Says which records to read.

use std::marker::PhantomData;
use std::ops::Range;

use rusqlite::types::Value as Parameter;

use crate::data::field::{Field, Route};
use crate::records::Track;
use crate::{RecordKind, Text, ToValue, Value};

/// The type of a field whose values have an order.
pub trait Ordered {
    /// This type, out of its `Option`.
    type Bound: ToValue;
    /// Whether the values from 2^63 on are stored as negative numbers.
    #[doc(hidden)]
    const IS_UNSIGNED: bool = false;
}

impl Ordered for i64 {
    type Bound = Self;
}

impl Ordered for u64 {
    type Bound = Self;
    const IS_UNSIGNED: bool = true;
}

impl Ordered for f64 {
    type Bound = Self;
}

impl Ordered for Text {
    type Bound = Self;
}

impl<T: Ordered> Ordered for Option<T> {
    type Bound = T::Bound;
    const IS_UNSIGNED: bool = T::IS_UNSIGNED;
}

#[derive(Debug, Clone)]
pub(crate) enum Condition {
    Equals(Route, Parameter),
    Compares {
        route: Route,
        operator: &'static str,
        with: Parameter,
        is_unsigned: bool,
    },
    /// The values are SQL, since SQLite limits the number of parameters.
    OneOf(Route, Vec<String>),
    Contains(Route, String),
    /// All of one list hold, or all of the other.
    Either([Vec<Condition>; 2]),
    NotAll(Vec<Condition>),
    Window(Range<i64>),
    Track(Box<Track>),
    HasId(i64),
}

/// Limits which of kind `K` are read. All of its conditions must hold.
///
/// A field that has no value is neither above nor below anything, and contains nothing.
/// A handle in a condition counts by its id, so it can come from the file's writer.
#[derive(Debug, Clone)]
#[must_use]
pub struct Filter<K> {
    pub(crate) conditions: Vec<Condition>,
    kind: PhantomData<fn() -> K>,
}

impl<K> Filter<K> {
    /// Lets everything pass.
    pub fn all() -> Self {
        Self { conditions: Vec::new(), kind: PhantomData }
    }

    /// Those in which `field` is `value`.
    pub fn equals<T: ToValue>(self, field: Field<K, T>, value: impl Into<T>) -> Self {
        self.and(Condition::Equals(field.route, parameter(value.into().value())))
    }

    /// Those in which `field` is anything but `value`.
    pub fn not_equals<T: ToValue>(self, field: Field<K, T>, value: impl Into<T>) -> Self {
        self.except(Self::all().equals(field, value))
    }

    /// Those in which `field` is any of `values`.
    pub fn one_of<T: ToValue>(
        self,
        field: Field<K, T>,
        values: impl IntoIterator<Item: Into<T>>,
    ) -> Self {
        let values = values.into_iter().map(|value| value.into().value().literal());
        self.and(Condition::OneOf(field.route, values.collect()))
    }

    /// Those in which `field` is greater than `bound`.
    pub fn above<T: Ordered>(self, field: Field<K, T>, bound: T::Bound) -> Self {
        self.compare(field, ">", &bound)
    }

    /// Those in which `field` is `bound` or greater.
    pub fn at_least<T: Ordered>(self, field: Field<K, T>, bound: T::Bound) -> Self {
        self.compare(field, ">=", &bound)
    }

    /// Those in which `field` is less than `bound`.
    pub fn below<T: Ordered>(self, field: Field<K, T>, bound: T::Bound) -> Self {
        self.compare(field, "<", &bound)
    }

    /// Those in which `field` is `bound` or less.
    pub fn at_most<T: Ordered>(self, field: Field<K, T>, bound: T::Bound) -> Self {
        self.compare(field, "<=", &bound)
    }

    /// Those in which `field` has `text` in it, letter for letter.
    pub fn contains<T: Ordered<Bound = Text>>(self, field: Field<K, T>, text: &str) -> Self {
        self.and(Condition::Contains(field.route, text.to_owned()))
    }

    /// Those that pass the conditions so far, or else `other`.
    pub fn or(self, other: Self) -> Self {
        Self::all().and(Condition::Either([self.conditions, other.conditions]))
    }

    /// Those that do not pass `other`.
    pub fn except(self, other: Self) -> Self {
        self.and(Condition::NotAll(other.conditions))
    }

    fn compare<T: Ordered>(
        self,
        field: Field<K, T>,
        operator: &'static str,
        bound: &T::Bound,
    ) -> Self {
        let (route, with) = (field.route, parameter(bound.value()));
        self.and(Condition::Compares { route, operator, with, is_unsigned: T::IS_UNSIGNED })
    }

    pub(super) fn has_id(id: i64) -> Self {
        Self::all().and(Condition::HasId(id))
    }

    fn and(mut self, condition: Condition) -> Self {
        self.conditions.push(condition);
        self
    }
}

impl<K: RecordKind> Filter<K> {
    /// The records that overlap a span of nanoseconds, or that are an instant within it. A record
    /// with no time of its own, such as a counter value, goes by its sample, or else by the
    /// records that share its event. If it has neither, it is in every window.
    pub fn window(self, nanoseconds: Range<i64>) -> Self {
        self.and(Condition::Window(nanoseconds))
    }

    /// The records whose context is exactly that of `track`, whether or not the version stores it
    /// as a track.
    pub fn track(self, track: &Track) -> Self {
        self.and(Condition::Track(Box::new(track.clone())))
    }
}

pub(super) fn parameter(value: Value<'_>) -> Parameter {
    match value {
        Value::Null => Parameter::Null,
        Value::Integer(number) => Parameter::Integer(number),
        Value::Real(number) => Parameter::Real(number),
        Value::Text(text) => Parameter::Text(text.to_owned()),
        Value::Blob(bytes) => Parameter::Blob(bytes.to_vec()),
    }
}
