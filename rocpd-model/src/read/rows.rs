//! Streams the rows of a query, and decodes them.

use rusqlite::fallible_streaming_iterator::FallibleStreamingIterator;
use rusqlite::types::{Value as Parameter, ValueRef};
use rusqlite::{CachedStatement, Row};
use self_cell::{MutBorrow, self_cell};

use super::Partition;
use super::direct::Direct;
use super::expression::Expression;
use super::query::Query;
use super::select::Route;
use crate::account::Change;
use crate::error::At;
use crate::kind::JsonList;
use crate::value::{FromCell, Reading};
use crate::{Error, Handle, Kind, Result, Shared, Text};

type Stepping<'a> = rusqlite::Rows<'a>;

self_cell!(
    struct Running<'r> {
        owner: MutBorrow<CachedStatement<'r>>,
        #[not_covariant]
        dependent: Stepping,
    }
);

/// While it stands on its first row, the connection keeps its lock.
const LOCKING_QUERY: &str = "SELECT 1 FROM sqlite_master";

fn run<'r>(partition: Partition<'r>, sql: &str, parameters: &[Parameter]) -> Result<Running<'r>> {
    let mut statement = partition.reader.connection.prepare_cached(sql).at(partition.path())?;
    for (position, parameter) in parameters.iter().enumerate() {
        statement.raw_bind_parameter(position + 1, parameter).at(partition.path())?;
    }
    Ok(Running::new(MutBorrow::new(statement), |statement| statement.borrow_mut().raw_query()))
}

/// A running query. Its first column is a row's id, or for a list's element its parent's.
pub(super) struct Cursor<'r> {
    partition: Partition<'r>,
    running: Running<'r>,
    /// The pages that give the rows meanwhile, and the SQL that can take over from them.
    direct: Option<Box<(Direct<'r>, String)>>,
    kind: &'static str,
    /// What the other columns hold.
    routes: Vec<Route>,
    lists: Lists<'r>,
}

/// The cursors over the elements of lists. They move along with their parents, which come in the
/// order of their ids, since looking up each parent's elements would scan the table each time.
#[derive(Default)]
struct Lists<'r> {
    cursors: Vec<(&'static str, Option<Cursor<'r>>)>,
    /// Whether there is a single parent, so that only its elements need reading.
    have_one_parent: bool,
}

impl<'r> Cursor<'r> {
    /// Runs `query`, and stops before its first row.
    pub fn open(
        partition: Partition<'r>,
        mut query: Query<'_>,
        routes: Vec<Route>,
        keys: &[Route],
    ) -> Result<Self> {
        let layout = query.layout;
        let first = layout.parent.map_or_else(|| query.id(), |parent| query.own_column(parent));
        let key =
            |route: &Route| query.value(route) + if route.is_descending { " DESC" } else { "" };
        let mut order: Vec<String> = keys.iter().map(key).chain([first.clone()]).collect();
        if layout.parent.is_some() {
            order.extend(
                layout.order.map(|column| query.own_column(column)).into_iter().chain([query.id()]),
            );
        }
        let values: Vec<Expression> = routes.iter().map(|route| query.expression(route)).collect();
        let columns: Vec<String> =
            [first].into_iter().chain(values.iter().map(ToString::to_string)).collect();
        let (kind, lists) = (layout.kind, Lists::default());
        if layout.parent.is_none() && !query.has_conditions() {
            let mut running = run(partition, LOCKING_QUERY, &[])?;
            running.with_dependent_mut(|_, rows| rows.advance()).at(partition.path())?;
            let direct = Direct::new(partition, &query, &values);
            if let Some(direct) = direct.and_then(|it| it.sorted(partition, kind, keys)) {
                let direct =
                    Some(Box::new((direct, query.sql(&columns, &order) + " LIMIT -1 OFFSET ?")));
                return Ok(Self { partition, running, direct, kind, routes, lists });
            }
        }
        let running = run(partition, &query.sql(&columns, &order), &query.parameters)?;
        Ok(Self { partition, running, direct: None, kind, routes, lists })
    }

    pub fn of_all_fields<T: Kind>(partition: Partition<'r>, query: Query<'_>) -> Result<Self> {
        Self::open(partition, query, T::FIELDS.iter().copied().map(Route::to).collect(), &[])
    }

    pub fn for_one_row(mut self) -> Self {
        self.lists.have_one_parent = true;
        self
    }

    #[inline]
    pub fn advance(&mut self) -> Result<()> {
        if self.direct.as_mut().is_some_and(|direct| direct.0.advance().is_some()) {
            Ok(())
        } else {
            self.step()
        }
    }

    fn step(&mut self) -> Result<()> {
        // The lock must not lapse between the two.
        let _locking = match self.direct.take().map(|direct| *direct) {
            Some((direct, sql)) => Some(std::mem::replace(
                &mut self.running,
                run(self.partition, &sql, &[direct.given.into()])?,
            )),
            None => None,
        };
        self.running.with_dependent_mut(|_, rows| rows.advance()).at(self.partition.path())
    }

    /// The current row's first column. What is not an id sorts outside all ids.
    fn key(&self) -> Option<i64> {
        self.running.with_dependent(|_, rows| {
            Some(match rows.get()?.get_ref(0) {
                Ok(ValueRef::Integer(id)) => id,
                Ok(ValueRef::Null | ValueRef::Real(_)) => i64::MIN,
                _ => i64::MAX,
            })
        })
    }

    /// Decodes the current row, which is number `index` of its list.
    #[inline]
    pub fn decode<T>(
        &mut self,
        index: i64,
        decode: fn(&mut Decoder<'_, '_>) -> Result<T>,
    ) -> Option<Result<T>> {
        let Self { partition, running, direct, kind, routes, lists } = self;
        running.with_dependent(|_, rows| {
            let row = match direct {
                Some(direct) => Cells::Direct(direct.0.has_row().then_some(&direct.0)?),
                None => Cells::Stepped(rows.get()?),
            };
            let partition = *partition;
            Some(decode(&mut Decoder { row, column: 0, index, partition, kind, routes, lists }))
        })
    }
}

/// Things that are read from a file one by one, in the order of their ids unless they are sorted.
///
/// Until it is used up or dropped, a writer of the file cannot commit.
pub struct Rows<'r, T> {
    pub(super) cursor: Option<Cursor<'r>>,
    pub(super) decode: fn(&mut Decoder<'_, '_>) -> Result<T>,
}

impl<T> Iterator for Rows<'_, T> {
    type Item = Result<T>;

    #[inline]
    fn next(&mut self) -> Option<Result<T>> {
        let cursor = self.cursor.as_mut()?;
        let item = cursor
            .advance()
            .map_or_else(|error| Some(Err(error)), |()| cursor.decode(0, self.decode));
        if !matches!(item, Some(Ok(_))) {
            self.cursor = None;
        }
        item
    }
}

#[derive(Clone, Copy)]
enum Cells<'a> {
    Stepped(&'a Row<'a>),
    Direct(&'a Direct<'a>),
}

impl<'a> Cells<'a> {
    #[inline]
    fn get(self, column: usize) -> ValueRef<'a> {
        match self {
            Self::Stepped(row) => row.get_ref(column).unwrap_or(ValueRef::Null),
            Self::Direct(direct) => direct.value(column),
        }
    }
}

/// Takes the cells of one row in turn. Generated code says what each one is.
pub struct Decoder<'a, 'r> {
    row: Cells<'a>,
    column: usize,
    index: i64,
    partition: Partition<'r>,
    kind: &'static str,
    routes: &'a [Route],
    lists: &'a mut Lists<'r>,
}

impl<'a> Decoder<'a, '_> {
    #[inline]
    fn next(&mut self) -> ValueRef<'a> {
        self.column += 1;
        self.row.get(self.column)
    }

    #[cold]
    fn count(&self, change: Change) {
        let route = &self.routes[self.column - 1];
        let (kind, field) =
            route.links.last().map_or((self.kind, route.field), |link| (link.kind, link.field));
        self.partition.reader.account.borrow_mut().count(change, &format!("{kind}.{field}"), 1);
    }

    /// The handle of the row, and all of its fields.
    pub(super) fn entry<T: Kind>(row: &mut Decoder<'_, '_>) -> Result<(Handle<T>, T)> {
        let ValueRef::Integer(id) = row.row.get(0) else {
            return Err(Error::Damaged {
                path: row.partition.path().to_owned(),
                reason: format!("an id of a {} is no integer", T::KIND),
            });
        };
        Ok((Handle::new(id, row.partition.survey.owner), T::decode(row)?))
    }

    #[inline]
    pub(crate) fn cell<T: FromCell>(&mut self) -> Result<T> {
        let (value, changes): (T, &[Change]) =
            match T::from_cell(self.next(), self.partition.survey.owner) {
                Reading::Exact(value) => return Ok(value),
                Reading::Altered(value) => (value, &[Change::Dropped]),
                Reading::Null => (T::blank(), &[Change::Invented]),
                Reading::Unreadable => (T::blank(), &[Change::Dropped, Change::Invented]),
            };
        changes.iter().for_each(|change| self.count(*change));
        Ok(value)
    }

    pub(crate) fn position(&mut self) -> Result<Option<i64>> {
        Ok(self.cell::<Option<i64>>()?.filter(|position| *position != self.index))
    }

    pub(crate) fn shared<T: Kind>(&mut self) -> Result<Option<Shared<T>>> {
        Ok(self.cell::<Option<Handle<T>>>()?.map(Shared::Existing))
    }

    pub(crate) fn nested<T: Kind>(&mut self) -> Result<Option<T>> {
        let Some(handle) = self.cell::<Option<Handle<T>>>()? else { return Ok(None) };
        let value = self.partition.get(handle)?;
        if value.is_none() {
            self.count(Change::Dropped);
        }
        Ok(value)
    }

    /// A list whose cell is the id that the rows of another table point at.
    pub(crate) fn rows<T: Kind>(&mut self) -> Result<Vec<T>> {
        let ValueRef::Integer(parent) = self.next() else { return Ok(Vec::new()) };
        let mut list = Vec::new();
        let Some(cursor) = self.lists.cursor::<T>(self.partition, parent)? else { return Ok(list) };
        while let Some(key) = cursor.key().filter(|key| *key <= parent) {
            if key == parent {
                list.extend(cursor.decode(list.len() as i64, T::decode).transpose()?);
            }
            cursor.advance()?;
        }
        Ok(list)
    }

    pub(crate) fn json_or_rows<T: JsonList>(&mut self) -> Result<Vec<T>> {
        let cell = self.next();
        self.column -= 1;
        match cell {
            ValueRef::Text(_) => Ok(T::decode_list(&self.cell::<Text>()?).0),
            _ => self.rows(),
        }
    }

    pub(crate) fn raw_json<T: JsonList>(&mut self) -> Result<Option<Text>> {
        Ok(self.cell::<Option<Text>>()?.filter(|json| !T::decode_list(json).1))
    }
}

impl<'r> Lists<'r> {
    fn cursor<T: Kind>(
        &mut self,
        partition: Partition<'r>,
        parent: i64,
    ) -> Result<Option<&mut Cursor<'r>>> {
        if let Some(position) = self.cursors.iter().position(|(kind, _)| *kind == T::KIND) {
            return Ok(self.cursors[position].1.as_mut());
        }
        let open = |mut query: Query<'_>| {
            if let Some(key) = query.layout.parent.filter(|_| self.have_one_parent) {
                query.require_equal(&query.own_column(key), parent.into());
            }
            let mut cursor = Cursor::of_all_fields::<T>(partition, query)?;
            cursor.advance().map(|()| cursor)
        };
        let cursor = Query::new(partition.survey, T::KIND).map(open).transpose()?;
        Ok(self.cursors.push_mut((T::KIND, cursor)).1.as_mut())
    }
}
