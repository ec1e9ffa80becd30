//! Says which fields to read, and of which records.

use std::marker::PhantomData;
use std::ops::Range;

use rusqlite::types::Value as Parameter;

use super::Decoder;
use crate::records::Track;
use crate::value::FromCell;
use crate::{Handle, Kind, RecordKind, Result, ToValue, Value};

/// The way from a kind to a value: one of its fields, then a kind and field for each handle followed.
#[derive(Debug, Clone)]
pub struct Route {
    pub(super) field: &'static str,
    pub(super) links: Vec<(&'static str, &'static str)>,
}

impl Route {
    pub(super) const fn to(field: &'static str) -> Self {
        Self { field, links: Vec::new() }
    }
}

/// A field of kind `K` that reads as a `T`, such as [`Region::START`](crate::records::Region::START).
#[derive(Debug)]
pub struct Field<K, T> {
    route: Route,
    types: PhantomData<fn() -> (K, T)>,
}

impl<K, T> Field<K, T> {
    pub(crate) fn name(&self) -> &'static str {
        self.route.field
    }
}

impl<K, T: FromCell> Field<K, T> {
    pub(crate) const fn new(field: &'static str) -> Self {
        Self { route: Route::to(field), types: PhantomData }
    }

    /// Reads as `None`, and not as zero or empty text, where a damaged file lacks the value.
    pub fn optional(self) -> Field<K, T::Optional> {
        Field { route: self.route, types: PhantomData }
    }
}

impl<K, L: Kind> Field<K, Option<Handle<L>>> {
    /// A field of what this one points at: `Region::EVENT.then(Event::CATEGORY)`.
    pub fn then<T: FromCell>(mut self, next: Field<L, T>) -> Field<K, T::Optional> {
        self.route.links.push((L::KIND, next.route.field));
        self.route.links.extend(next.route.links);
        Field { route: self.route, types: PhantomData }
    }
}

/// A [`Field`] of kind `K`, or a tuple of selections.
pub trait Selection<K> {
    /// What is read for each record.
    type Row;

    #[doc(hidden)]
    fn routes(self, routes: &mut Vec<Route>);

    #[doc(hidden)]
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self::Row>;
}

impl<K, T: FromCell> Selection<K> for Field<K, T> {
    type Row = T;

    fn routes(self, routes: &mut Vec<Route>) {
        routes.push(self.route);
    }

    #[inline]
    fn decode(row: &mut Decoder<'_, '_>) -> Result<T> {
        row.cell()
    }
}

macro_rules! tuple_selections {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<K, $first: Selection<K>, $($rest: Selection<K>),*> Selection<K> for ($first, $($rest),*) {
            type Row = ($first::Row, $($rest::Row),*);

            #[allow(non_snake_case)]
            fn routes(self, routes: &mut Vec<Route>) {
                let ($first, $($rest),*) = self;
                $first.routes(routes);
                $($rest.routes(routes);)*
            }

            #[inline]
            fn decode(row: &mut Decoder<'_, '_>) -> Result<Self::Row> {
                Ok(($first::decode(row)?, $($rest::decode(row)?),*))
            }
        }

        tuple_selections!($($rest)*);
    };
}

tuple_selections!(A B C D E F G H I J L M);

#[derive(Debug, Clone)]
pub(super) enum Condition {
    Equals(Route, Parameter),
    Window(Range<i64>),
    Track(Box<Track>),
    /// No key points at the row.
    Unused,
}

/// Limits which of kind `K` are read. All of its conditions must hold.
///
/// A handle in a condition counts by its id, so it can come from the file's writer.
#[derive(Debug, Clone)]
#[must_use]
pub struct Filter<K> {
    pub(super) conditions: Vec<Condition>,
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

    pub(crate) fn unused() -> Self {
        Self::all().and(Condition::Unused)
    }

    fn and(mut self, condition: Condition) -> Self {
        self.conditions.push(condition);
        self
    }
}

impl<K: RecordKind> Filter<K> {
    /// The records that overlap a span of nanoseconds, or that are an instant within it. A record
    /// with no time of its own, such as a counter value, goes by those that share its event.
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
