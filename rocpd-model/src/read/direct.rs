//! Runs a plain query on the file's pages, which is several times faster than stepping SQL.

use rusqlite::types::{Value, ValueRef};

use super::Partition;
use super::expression::Expression;
use super::order::sorted;
use super::query::{Query, id_column};
use super::select::Route;
use super::survey::Found;
use crate::pages::record::Accepted;
use crate::pages::scan::{Pages, Rows};

/// Up to two whole numbers to sort by, and last the row's id.
type SortKey = [i64; 3];

/// An [`Expression`], with its names looked up.
enum Step {
    Constant(Value),
    RowId(usize),
    Cell { table: usize, column: usize, is_real: bool },
    NullIf(Box<[Self; 2]>),
}

pub(super) struct Direct<'r> {
    pages: Pages<'r>,
    /// By their aliases' numbers. The first is scanned, and the others follow their keys.
    tables: Vec<Rows>,
    /// The ids of the first table's rows, if they are not read as stored.
    order: Option<Box<dyn Iterator<Item = Option<i64>> + 'r>>,
    keys: Vec<Step>,
    columns: Vec<Step>,
    /// What is cast to text, which is left to SQL for anything that is not text already.
    texts: Vec<Step>,
    /// How many rows it has given. In a damaged table, ids would not tell where to go on.
    pub given: i64,
}

impl Step {
    #[inline]
    fn value<'a>(&'a self, tables: &'a [Rows]) -> ValueRef<'a> {
        match self {
            Self::Cell { table, column, is_real: false } => tables[*table].value(*column),
            other => other.worked_out(tables),
        }
    }

    fn worked_out<'a>(&'a self, tables: &'a [Rows]) -> ValueRef<'a> {
        match self {
            Self::Constant(value) => value.into(),
            Self::RowId(table) => tables[*table].id.map_or(ValueRef::Null, ValueRef::Integer),
            Self::Cell { table, column, .. } => match tables[*table].value(*column) {
                ValueRef::Integer(number) => ValueRef::Real(number as f64),
                other => other,
            },
            Self::NullIf(pair) => match (pair[0].value(tables), pair[1].value(tables)) {
                (ValueRef::Real(real), ValueRef::Integer(whole))
                | (ValueRef::Integer(whole), ValueRef::Real(real))
                    if real == whole as f64 =>
                {
                    ValueRef::Null
                }
                (value, other) if value == other => ValueRef::Null,
                (value, _) => value,
            },
        }
    }
}

impl<'r> Direct<'r> {
    /// `None` unless every table is a plain one, and is joined by its row id. The connection must
    /// hold its lock for as long as this lives.
    pub fn new(
        partition: Partition<'r>,
        query: &Query<'_>,
        columns: &[Expression],
    ) -> Option<Self> {
        let own = (query.layout.table, id_column(partition.survey, query.layout.table));
        let joined = query.joins.iter().map(|join| (join.alias.table, join.column));
        let rows = |(table, key): (&str, &str)| {
            let Found { columns, row_id, root, .. } =
                partition.survey.tables.get(&table.to_ascii_lowercase())?;
            columns[(*row_id)?].eq_ignore_ascii_case(key).then_some(Rows::new((*root)?))
        };
        let tables = [own].into_iter().chain(joined).map(rows).collect::<Option<_>>()?;
        let pages = Pages::of(&partition.reader.connection, partition.reader.schema_cookie)?;
        let mut direct = Self {
            pages,
            tables,
            order: None,
            keys: Vec::new(),
            columns: Vec::new(),
            texts: Vec::new(),
            given: 0,
        };
        direct.keys = query
            .joins
            .iter()
            .map(|join| direct.step(partition, &join.key))
            .collect::<Option<_>>()?;
        direct.columns = [Some(Step::RowId(0))]
            .into_iter()
            .chain(columns.iter().map(|it| direct.step(partition, it)))
            .collect::<Option<_>>()?;
        Some(direct)
    }

    /// Gives the rows in the order of `keys`, if those are whole numbers and almost in order.
    pub fn sorted(mut self, partition: Partition<'r>, kind: &str, keys: &[Route]) -> Option<Self> {
        if !keys.is_empty() {
            let pass = || Self::sort_keys(partition, kind, keys);
            self.order =
                Some(Box::new(sorted(pass()?, pass()?)?.map(|key| key.map(|[.., id]| id))));
        }
        Some(self)
    }

    fn sort_keys(
        partition: Partition<'r>,
        kind: &str,
        keys: &[Route],
    ) -> Option<impl Iterator<Item = Option<SortKey>> + use<'r>> {
        let mut query = Query::new(partition.survey, kind).filter(|_| keys.len() <= 2)?;
        let values: Vec<Expression> = keys.iter().map(|key| query.expression(key)).collect();
        let descending: Vec<bool> = keys.iter().map(|key| key.is_descending).collect();
        let mut rows = Self::new(partition, &query, &values)?;
        Some(std::iter::from_fn(move || {
            let Some(()) = rows.advance() else { return Some(None) };
            let mut key = [0, 0, rows.tables[0].id?];
            for (index, is_descending) in descending.iter().enumerate() {
                let ValueRef::Integer(value) = rows.value(index + 1) else { return Some(None) };
                key[index] = if *is_descending { !value } else { value };
            }
            Some(Some(key))
        }))
    }

    fn step(&mut self, partition: Partition<'_>, expression: &Expression) -> Option<Step> {
        Some(match expression {
            Expression::Null => Step::Constant(Value::Null),
            Expression::Constant(sql) => {
                let mut select =
                    partition.reader.connection.prepare_cached(&format!("SELECT {sql}")).ok()?;
                Step::Constant(select.query_row([], |row| row.get(0)).ok()?)
            }
            Expression::Column(alias, name) => {
                let found = partition.survey.tables.get(&alias.table.to_ascii_lowercase())?;
                let column = found.columns.iter().position(|own| own.eq_ignore_ascii_case(name))?;
                if found.row_id == Some(column) {
                    return Some(Step::RowId(alias.number));
                }
                self.tables[alias.number].need(column);
                Step::Cell {
                    table: alias.number,
                    column,
                    is_real: Accepted::by(&found.types[column], true).is_real(),
                }
            }
            Expression::AsText(inner) => {
                let checked = self.step(partition, inner)?;
                self.texts.push(checked);
                self.step(partition, inner)?
            }
            Expression::NullIf(pair) => Step::NullIf(Box::new([
                self.step(partition, &pair[0])?,
                self.step(partition, &pair[1])?,
            ])),
            Expression::IfSeveral(..) | Expression::Sum(_) => return None,
        })
    }

    /// Moves to the next row, or past the last. `None` means that SQL must give the rest.
    #[inline]
    pub fn advance(&mut self) -> Option<()> {
        let own = &mut self.tables[0];
        match self.order.as_mut().map(Iterator::next) {
            None => own.advance(&self.pages)?,
            Some(None) => own.seek(&mut self.pages, None)?,
            Some(Some(id)) => own.seek(&mut self.pages, Some(id?)).filter(|()| own.id == id)?,
        }
        if !self.has_row() {
            return Some(());
        }
        for (number, key) in (1..).zip(&self.keys) {
            let id = match key.value(&self.tables) {
                ValueRef::Integer(id) => Some(id),
                ValueRef::Null => None,
                _ => return None,
            };
            self.tables[number].seek(&mut self.pages, id)?;
        }
        let is_text =
            |step: &Step| matches!(step.value(&self.tables), ValueRef::Text(_) | ValueRef::Null);
        if !self.texts.iter().all(is_text) {
            return None;
        }
        self.given += 1;
        Some(())
    }

    #[inline]
    pub fn has_row(&self) -> bool {
        self.tables[0].id.is_some()
    }

    #[inline]
    pub fn value(&self, column: usize) -> ValueRef<'_> {
        self.columns[column].value(&self.tables)
    }
}
