//! Reads a row's cells as the types that the generator has inferred.

use std::path::Path;

use rusqlite::types::ValueRef;

use super::Query;
use crate::rows::{Id, TextId};
use crate::value::exact_integer;
use crate::{AnyValue, Choice, Error, ToValue, Value};

/// One row of a result.
pub enum Cells<'a> {
    Current(&'a rusqlite::Row<'a>),
    /// A row that a change has returned.
    Returned(&'a [Option<AnyValue>]),
}

/// A cell that does not hold its column's type. It is small, since each cell's `Result` has one.
pub struct Mismatch {
    column: usize,
}

/// A row struct.
pub trait FromCells: Sized {
    fn from_cells(cells: &Cells<'_>) -> Result<Self, Mismatch>;
}

/// The type of a row struct's field.
pub trait FromCell: Sized {
    /// `None` if the cell holds something else. No value is changed to make it fit.
    fn from_cell(cell: ValueRef<'_>) -> Option<Self>;
}

impl Cells<'_> {
    #[inline]
    fn cell(&self, column: usize) -> Option<ValueRef<'_>> {
        match self {
            Self::Current(row) => row.get_ref(column).ok(),
            Self::Returned(values) => Some(values.get(column)?.value().cell()),
        }
    }

    #[inline]
    pub fn get<T: FromCell>(&self, column: usize) -> Result<T, Mismatch> {
        self.cell(column).and_then(T::from_cell).ok_or(Mismatch { column })
    }

    #[cold]
    pub(super) fn explain(&self, mismatch: &Mismatch, query: &Query, path: &Path) -> Error {
        let value = match self.cell(mismatch.column) {
            Some(ValueRef::Text(text)) if str::from_utf8(text).is_err() => {
                "text that is not UTF-8".to_owned()
            }
            Some(cell) => Value::of(cell).to_string(),
            None => "missing".to_owned(),
        };
        let column = query.columns.get(mismatch.column).copied().unwrap_or_default();
        Error::OtherType { path: path.to_owned(), query: query.name, column, value }
    }
}

impl<T: FromCell> FromCell for Option<T> {
    #[inline]
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        match cell {
            ValueRef::Null => Some(None),
            _ => T::from_cell(cell).map(Some),
        }
    }
}

impl FromCell for i64 {
    #[inline]
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        match cell {
            ValueRef::Integer(number) => Some(number),
            // An overflow gives a real, which may be rounded from 2^53 on.
            ValueRef::Real(number) if number.abs() < 2_f64.powi(53) => exact_integer(number),
            _ => None,
        }
    }
}

impl FromCell for bool {
    #[inline]
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        i64::from_cell(cell).map(|number| number != 0)
    }
}

impl FromCell for f64 {
    #[inline]
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        match cell {
            ValueRef::Integer(number) => Some(number as Self),
            ValueRef::Real(number) => Some(number),
            _ => None,
        }
    }
}

impl FromCell for String {
    #[inline]
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        match cell {
            ValueRef::Text(text) => str::from_utf8(text).ok().map(str::to_owned),
            // A `JSON` or `DATE` column stores text that looks like a number as that number.
            ValueRef::Integer(number) => Some(number.to_string()),
            ValueRef::Real(number) => Some(format!("{number:?}")),
            _ => None,
        }
    }
}

impl FromCell for Vec<u8> {
    #[inline]
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        cell.as_bytes().ok().map(<[u8]>::to_vec)
    }
}

impl FromCell for AnyValue {
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        Value::of(cell).into_owned()
    }
}

impl<T> FromCell for Id<T> {
    #[inline]
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        i64::from_cell(cell).map(Self::new)
    }
}

impl<T> FromCell for TextId<T> {
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        String::from_cell(cell).map(Self::new)
    }
}

impl<T: Choice> FromCell for T {
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        T::from_value(Value::of(cell))
    }
}
