//! Says which fields to read.

use std::marker::PhantomData;

use super::decode::{Decoder, FromColumn};
use super::description::OWN_ID;
use crate::{Description, FieldDescription, FieldType, Handle, Kind, RecordKind};

/// The way from a kind to a value: one of its fields, then a link for each handle that is followed.
#[derive(Debug, Clone, PartialEq)]
pub struct Route {
    pub(crate) field: &'static str,
    pub(crate) links: Vec<Link>,
    pub(crate) is_descending: bool,
    /// Whether a nested struct or a list is wanted itself, and not its id.
    pub(crate) is_whole: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Link {
    pub kind: &'static str,
    pub field: &'static str,
    /// The kind that it points at, if the link leads to all that have the same handle.
    pub shared: Option<&'static str>,
}

impl Route {
    pub(crate) const fn to(field: &'static str) -> Self {
        Self { field, links: Vec::new(), is_descending: false, is_whole: false }
    }

    pub(crate) fn to_whole(field: &FieldDescription) -> Self {
        Self { is_whole: true, ..Self::to(field.name) }
    }

    /// Reads a path such as `event.category`.
    pub(crate) fn parse(kind: &'static Description, path: &str) -> Option<Self> {
        let mut names = path.split('.');
        let mut field = kind.field(names.next()?)?;
        let mut route = Self::to(field.name);
        for name in names {
            let kind = match field.field_type {
                FieldType::List(_) => return None,
                other => other.target()?,
            };
            field = kind.field(name)?;
            route.links.push(Link { kind: kind.name, field: field.name, shared: None });
        }
        Some(route)
    }

    /// The field that it ends at, when it begins at `kind`.
    pub(crate) fn end(&self, kind: &'static Description) -> Option<&'static FieldDescription> {
        match self.links.last() {
            Some(link) => Description::named(link.kind)?.field(link.field),
            None => kind.field(self.field),
        }
    }
}

/// A field of kind `K` that reads as a `T`, such as [`Region::START`](crate::records::Region::START).
#[derive(Debug)]
pub struct Field<K, T> {
    pub(crate) route: Route,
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

impl<K, T: FromColumn> Field<K, T> {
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
    pub fn then<T: FromColumn>(self, next: Field<L, T>) -> Field<K, T::Optional> {
        self.link(next, None)
    }

    /// A field of each `M` that belongs to what this one points at: `Region::EVENT.each(Arg::NAME)`.
    /// A scan then gives a row for each `M`, or one with `None` where there is no `M`.
    pub fn each<M: Kind, T: FromColumn>(self, next: Field<M, T>) -> Field<K, T::Optional> {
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
        routes.extend(K::DESCRIPTION.fields.iter().map(Route::to_whole));
    }

    #[inline]
    fn decode(row: &mut Decoder<'_>) -> K {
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
    fn decode(row: &mut Decoder<'_>) -> Self::Row;
}

impl<K, T: FromColumn> Selection<K> for Field<K, T> {
    type Row = T;

    fn routes(self, routes: &mut Vec<Route>) {
        routes.push(self.route);
    }

    #[inline]
    fn decode(row: &mut Decoder<'_>) -> T {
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
            fn decode(row: &mut Decoder<'_>) -> Self::Row {
                ($first::decode(row), $($rest::decode(row)),*)
            }
        }

        tuple_selections!($($rest)*);
    };
}

tuple_selections!(A B C D E F G H I J L M);
