//! Says which columns to read, and of which rows.

use super::filter::{Condition, Filter};
use crate::data::field::Route;
use crate::{Description, Error, FieldType, Kind, Result, Selection};

/// Which fields of a kind to read as [`ColumnBatch`](crate::ColumnBatch)es. A field that the file
/// has no place for gives an empty column.
///
/// ```
/// use rocpd_model::{ColumnQuery, Description, Partition, Result};
///
/// /// The nanoseconds in records of every kind, whichever there are.
/// fn total_time(partition: Partition<'_>) -> Result<i64> {
///     let mut total = 0;
///     for kind in Description::records() {
///         let Some((start, end)) = kind.start.zip(kind.end) else { continue };
///         let mut query = ColumnQuery::new(kind);
///         let (start, end) = (query.add(start)?, query.add(end)?);
///         for batch in partition.batches(&query)? {
///             let batch = batch?;
///             let duration = |row| Some(batch[end].integer(row)? - batch[start].integer(row)?);
///             total += (0..batch.len()).filter_map(duration).sum::<i64>();
///         }
///     }
///     Ok(total)
/// }
/// ```
#[derive(Debug, Clone)]
pub struct ColumnQuery {
    pub(super) kind: &'static Description,
    pub(super) columns: Vec<Wanted>,
    pub(super) order: Vec<Route>,
    pub(super) conditions: Vec<Condition>,
    /// Whether a row whose id is no integer is an error.
    pub(super) needs_ids: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Wanted {
    pub route: Route,
    /// What to read of the rows that the route's value leads to.
    pub elements: Option<ColumnQuery>,
    /// The field in which those rows have that value, if it is not their id or their parent's.
    pub key: Option<&'static str>,
}

impl ColumnQuery {
    /// No column yet, of all rows in the order of their ids.
    pub fn new(kind: &'static Description) -> Self {
        Self {
            kind,
            columns: Vec::new(),
            order: Vec::new(),
            conditions: Vec::new(),
            needs_ids: true,
        }
    }

    /// Every field, with its lists and nested structs, as a writer takes it.
    pub fn whole(kind: &'static Description) -> Self {
        Self::of_routes(kind, kind.fields.iter().map(Route::to_whole).collect())
    }

    /// Fields that the compiler checks, such as `(Region::NAME, Region::START)`.
    pub fn of<K: Kind>(fields: impl Selection<K>) -> Self {
        let mut routes = Vec::new();
        fields.routes(&mut routes);
        Self::of_routes(K::DESCRIPTION, routes)
    }

    pub(super) fn of_routes(kind: &'static Description, routes: Vec<Route>) -> Self {
        let wanted = |route: Route| {
            let elements = match route.end(kind).map(|field| field.field_type) {
                Some(FieldType::List(inner) | FieldType::Nested(inner)) if route.is_whole => {
                    Some(Self::whole(inner))
                }
                _ => None,
            };
            Wanted { route, elements, key: None }
        };
        Self { columns: routes.into_iter().map(wanted).collect(), ..Self::new(kind) }
    }

    /// The kind that it reads.
    pub fn kind(&self) -> &'static Description {
        self.kind
    }

    /// Adds a field, or one of what a field points at, as in `event.category`. It gives the
    /// position of its column. A list comes with all fields of its elements.
    pub fn add(&mut self, path: &str) -> Result<usize> {
        let route = self.route(path)?;
        let elements = match route.end(self.kind).map(|field| field.field_type) {
            Some(FieldType::List(inner)) => Some(Self::whole(inner)),
            _ => None,
        };
        let is_same = |known: &Wanted| known.route == route && known.elements.is_none();
        match self.columns.iter().position(is_same) {
            Some(position) => Ok(position),
            None => Ok(self.push(Wanted { route, elements, key: None })),
        }
    }

    /// Adds a list or a nested struct, with the columns that `elements` names.
    pub fn add_list(&mut self, path: &str, elements: Self) -> Result<usize> {
        let route = self.route(path)?;
        let holds = [FieldType::List(elements.kind), FieldType::Nested(elements.kind)];
        if route.end(self.kind).is_none_or(|field| !holds.contains(&field.field_type)) {
            return Err(self.invalid(path, &format!("a field that holds {}", elements.kind.name)));
        }
        Ok(self.push(Wanted { route, elements: Some(elements), key: None }))
    }

    /// Adds, as a list, the `others` whose field `key` has the handle that `path` has. The counter
    /// values of a dispatch are those with its event.
    pub fn add_related(&mut self, path: &str, others: Self, key: &str) -> Result<usize> {
        let route = self.route(path)?;
        let target = route.end(self.kind).and_then(|field| field.field_type.target());
        match others.kind.field(key) {
            Some(key) if target.is_some() && key.field_type.target() == target => {
                Ok(self.push(Wanted { route, elements: Some(others), key: Some(key.name) }))
            }
            _ => Err(others.invalid(key, &format!("a field that points where {path} does"))),
        }
    }

    /// Orders the rows by their starts, and the longer first. Those without times stay as they are.
    #[must_use]
    pub fn by_time(self) -> Self {
        let end = self.kind.end.map(|end| Route { is_descending: true, ..Route::to(end) });
        Self { order: self.kind.start.map(Route::to).into_iter().chain(end).collect(), ..self }
    }

    /// Orders the rows by some fields, as [`Partition::scan_sorted`](crate::Partition::scan_sorted) does.
    #[must_use]
    pub fn sorted_by<K: Kind>(mut self, keys: impl Selection<K>) -> Self {
        keys.routes(&mut self.order);
        self
    }

    /// Keeps the rows that pass a filter.
    #[must_use]
    pub fn filter<K: Kind>(mut self, filter: &Filter<K>) -> Self {
        self.conditions.extend(filter.conditions.iter().cloned());
        self
    }

    /// Keeps the records that [`Filter::window`] does.
    #[must_use]
    pub fn window(mut self, nanoseconds: std::ops::Range<i64>) -> Self {
        self.conditions.push(Condition::Window(nanoseconds));
        self
    }

    fn push(&mut self, wanted: Wanted) -> usize {
        self.columns.push(wanted);
        self.columns.len() - 1
    }

    fn route(&self, path: &str) -> Result<Route> {
        Route::parse(self.kind, path).ok_or_else(|| self.invalid(path, "one of its fields"))
    }

    fn invalid(&self, path: &str, rule: &str) -> Error {
        let (value, rule) = (format!("asked for {path:?}"), format!("asked for {rule}"));
        Error::Invalid { field: self.kind.name, value, rule }
    }
}
