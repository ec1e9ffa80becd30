//! Says which fields to read.

use std::marker::PhantomData;

use super::Decoder;
use crate::value::FromCell;
use crate::{Handle, Kind, RecordKind, Result};

/// The field that stands for a row's own id.
pub(super) const OWN_ID: &str = "(id)";

/// The way from a kind to a value: one of its fields, then a link for each handle that is followed.
#[derive(Debug, Clone)]
pub struct Route {
    pub(super) field: &'static str,
    pub(super) links: Vec<Link>,
    pub(super) is_descending: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub kind: &'static str,
    pub field: &'static str,
    /// The kind that it points at, if the link leads to all that have the same handle.
    pub shared: Option<&'static str>,
}

impl Route {
    pub(super) const fn to(field: &'static str) -> Self {
        Self { field, links: Vec::new(), is_descending: false }
    }
}

/// A field of kind `K` that reads as a `T`, such as [`Region::START`](crate::records::Region::START).
#[derive(Debug)]
pub struct Field<K, T> {
    pub(super) route: Route,
    types: PhantomData<fn() -> (K, T)>,
}

impl<K, T> Field<K, T> {
    pub(crate) fn name(&self) -> &'static str {
        self.route.field
    }

    /// As a key of [`Partition::scan_sorted`](crate::Partition::scan_sorted), largest first.
    #[must_use]
    pub fn descending(mut self) -> Self {
        self.route.is_descending = true;
        self
    }
}

impl<K: Kind> Field<K, Handle<K>> {
    /// The handle of the `K` itself.
    pub const fn handle() -> Self {
        Self::new(OWN_ID)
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

    /// Reads as `None`, at no cost, unless it `is_wanted`.
    pub fn when(self, is_wanted: bool) -> Field<K, T::Optional> {
        Field { route: if is_wanted { self.route } else { Route::to("") }, types: PhantomData }
    }
}

impl<K, L: Kind> Field<K, Option<Handle<L>>> {
    /// A field of what this one points at: `Region::EVENT.then(Event::CATEGORY)`.
    pub fn then<T: FromCell>(self, next: Field<L, T>) -> Field<K, T::Optional> {
        self.link(next, None)
    }

    /// A field of each `M` that belongs to what this one points at: `Region::EVENT.each(Arg::NAME)`.
    /// A scan then gives a row for each `M`, or one with `None` where there is no `M`.
    pub fn each<M: Kind, T: FromCell>(self, next: Field<M, T>) -> Field<K, T::Optional> {
        self.link(next, Some(L::KIND))
    }

    fn link<M: Kind, T, U>(
        mut self,
        next: Field<M, T>,
        shared: Option<&'static str>,
    ) -> Field<K, U> {
        self.route.links.push(Link { kind: M::KIND, field: next.route.field, shared });
        self.route.links.extend(next.route.links);
        Field { route: self.route, types: PhantomData }
    }
}

/// Selects a whole record, beside other fields.
#[derive(Debug, Clone, Copy)]
pub struct Whole;

impl<K: RecordKind> Selection<K> for Whole {
    type Row = K;

    fn routes(self, routes: &mut Vec<Route>) {
        routes.extend(K::FIELDS.iter().copied().map(Route::to));
    }

    #[inline]
    fn decode(row: &mut Decoder<'_, '_>) -> Result<K> {
        K::decode(row)
    }
}

/// A [`Field`] of kind `K`, [`Whole`], or a tuple of selections.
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
