//! Some rows of one kind, as columns.

use std::ops::Index;

use crate::{Column, Description, Error, FieldDescription, FieldType, Result};

/// Some rows of one kind, as a column for each of some fields.
///
/// [`Partition::batches`](crate::Partition::batches) reads them, and
/// [`Writer::write_batch`](crate::Writer::write_batch) writes one.
#[derive(Debug, Clone, PartialEq)]
pub struct ColumnBatch {
    pub(crate) kind: &'static Description,
    pub(crate) len: usize,
    pub(crate) ids: Column,
    pub(crate) columns: Vec<(&'static FieldDescription, Column)>,
}

impl ColumnBatch {
    /// `len` rows to be written, whose fields have no values until [`Self::with`] gives them some.
    pub fn new(kind: &'static Description, len: usize) -> Self {
        let columns = kind.fields.iter().map(|field| (field, Column::Empty)).collect();
        Self { kind, len, ids: Column::Empty, columns }
    }

    /// Sets a field. The column must be of its type, and have a value or none for each row.
    pub fn with(mut self, field: &str, column: impl Into<Column>) -> Result<Self> {
        let (column, len) = (column.into(), self.len);
        let Some((field, place)) = self.columns.iter_mut().find(|(own, _)| own.name == field)
        else {
            let (value, rule) = (format!("given {field:?}"), "given one of its fields".to_owned());
            return Err(Error::Invalid { field: self.kind.name, value, rule });
        };
        let invalid = |value, rule| Err(Error::Invalid { field: field.full_name, value, rule });
        if let Some(rows) = column.rows().filter(|rows| *rows != len) {
            return invalid(format!("a column of {rows} rows"), format!("one of {len}"));
        } else if !fits(&column, field.field_type) {
            let rule = format!("of the type {:?}", field.field_type);
            return invalid("a column of another type".to_owned(), rule);
        }
        *place = column;
        Ok(self)
    }

    /// What its rows are.
    pub fn kind(&self) -> &'static Description {
        self.kind
    }

    /// How many rows it has.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no row.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The handles of its rows, if they were read from a file.
    pub fn ids(&self) -> &Column {
        &self.ids
    }

    /// Each column, with the field that it holds.
    pub fn columns(&self) -> &[(&'static FieldDescription, Column)] {
        &self.columns
    }

    /// The first column that holds a field of this name.
    pub fn column(&self, field: &str) -> Option<&Column> {
        self.columns.iter().find(|(own, _)| own.name == field).map(|(_, column)| column)
    }

    /// A batch of these rows.
    #[must_use]
    pub fn take(&self, rows: &[usize]) -> Self {
        let columns = self.columns.iter().map(|(field, column)| (*field, column.take(rows)));
        Self {
            kind: self.kind,
            len: rows.len(),
            ids: self.ids.take(rows),
            columns: columns.collect(),
        }
    }

    /// Whether it has the kind's fields and no others, and so have its lists.
    pub(crate) fn is_whole(&self) -> bool {
        let mut lists = self.columns.iter().filter_map(|(_, column)| column.lists());
        let names = self.columns.iter().map(|(field, _)| field.full_name);
        names.eq(self.kind.fields.iter().map(|field| field.full_name))
            && lists.all(|lists| lists.elements.is_whole())
    }

    pub(crate) fn id_values(&self) -> &[i64] {
        self.ids.integers().map_or(&[], |ids| &ids.values)
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        self.columns.iter().map(|(_, column)| column.bytes()).sum()
    }
}

/// The column at a position, such as one that a [`ColumnQuery`](crate::ColumnQuery) has given.
impl Index<usize> for ColumnBatch {
    type Output = Column;

    #[inline]
    fn index(&self, position: usize) -> &Column {
        &self.columns[position].1
    }
}

fn fits(column: &Column, field_type: FieldType) -> bool {
    let rows = 0..column.rows().unwrap_or(0);
    let mut values = rows.clone().map(|row| column.value(row)).filter(|value| !value.is_null());
    match (column, field_type) {
        (Column::Empty, _)
        | (Column::Integers(_), FieldType::Integer | FieldType::Unsigned)
        | (Column::Reals(_), FieldType::Real)
        | (Column::Texts(_), FieldType::Text)
        | (
            Column::Integers(_) | Column::Reals(_) | Column::Texts(_) | Column::Any(_),
            FieldType::Any,
        ) => true,
        (Column::Integers(_) | Column::Texts(_), FieldType::Choice(allowed)) => {
            values.all(|value| allowed.contains(&value))
        }
        (Column::Any(_), FieldType::Blob) => {
            values.all(|value| matches!(value, crate::Value::Blob(_)))
        }
        (Column::Handles(handles), FieldType::Handle(kind) | FieldType::Shared(kind)) => {
            handles.kind == kind.name
        }
        (Column::Lists(lists), FieldType::List(kind)) => lists.elements.kind == kind,
        (Column::Lists(lists), FieldType::Nested(kind) | FieldType::Shared(kind)) => {
            lists.elements.kind == kind && rows.into_iter().all(|row| lists.get(row).len() <= 1)
        }
        _ => false,
    }
}
