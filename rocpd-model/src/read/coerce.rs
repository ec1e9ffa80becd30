//! Turns stored cells, which can be of any class, into a column of a field's type.

use std::borrow::Cow;

use rusqlite::types::ValueRef;

use crate::data::cells::{Cells, Class};
use crate::handle::Owner;
use crate::value::{exact_integer, exact_real};
use crate::{AnyValue, Column, FieldType, Handles, Numbers, Text, Texts, Value};

/// What came of a cell that is not of its field's class: the nearest value, and whether it is exact.
type Nearest<T> = (Option<T>, bool);

/// The column, and how many cells it does not hold exactly.
pub(super) fn coerce(cells: Cells, field_type: FieldType, owner: Owner) -> (Column, u64) {
    let mut inexact = 0;
    let column = match field_type {
        _ if cells.are_all(Class::Null) => Column::Empty,
        FieldType::Integer | FieldType::Unsigned => Column::Integers(integers(cells, &mut inexact)),
        FieldType::Real => Column::Reals(each(&cells, &mut inexact, real)),
        FieldType::Text => Column::Texts(texts(&cells, &mut inexact)),
        FieldType::Blob => Column::Any(each(&cells, &mut inexact, blob)),
        FieldType::Any => Column::Any(each(&cells, &mut inexact, any)),
        FieldType::Choice(allowed) => {
            let choose = |cell: ValueRef<'_>| allowed.iter().copied().find(|it| it.cell() == cell);
            let chosen: Vec<Option<Value<'_>>> = each(&cells, &mut inexact, |cell| {
                let value = choose(cell);
                (value, value.is_some())
            });
            if field_type.is_integer() {
                chosen.into_iter().map(|value| value?.integer()).collect()
            } else {
                Column::Texts(chosen.into_iter().map(|value| value?.text()).collect())
            }
        }
        FieldType::Handle(kind)
        | FieldType::Shared(kind)
        | FieldType::Nested(kind)
        | FieldType::List(kind) => {
            Column::Handles(Handles { ids: integers(cells, &mut inexact), owner, kind: kind.name })
        }
    };
    (column, inexact)
}

fn each<T, C: FromIterator<Option<T>>>(
    cells: &Cells,
    inexact: &mut u64,
    convert: impl Fn(ValueRef<'_>) -> Nearest<T>,
) -> C {
    let value = |row| match cells.get(row) {
        ValueRef::Null => None,
        cell => {
            let (value, is_exact) = convert(cell);
            *inexact += u64::from(!is_exact);
            value
        }
    };
    (0..cells.len()).map(value).collect()
}

fn integers(cells: Cells, inexact: &mut u64) -> Numbers<i64> {
    if cells.are_all(Class::Integer) {
        return cells.words.into();
    }
    each(&cells, inexact, |cell| match cell {
        ValueRef::Integer(number) => (Some(number), true),
        // rocprofv3 stores numbers past 2^63 so that SQLite rounds them. What is left is kept.
        ValueRef::Real(number) if number >= i64::MAX as f64 => {
            (Some((number as u64).cast_signed()), number < u64::MAX as f64)
        }
        ValueRef::Real(number) => (Some(number as i64), exact_integer(number).is_some()),
        _ => (None, false),
    })
}

fn real(cell: ValueRef<'_>) -> Nearest<f64> {
    match cell {
        ValueRef::Real(number) => (Some(number), true),
        ValueRef::Integer(number) => (Some(number as f64), exact_real(number).is_some()),
        _ => (None, false),
    }
}

fn blob(cell: ValueRef<'_>) -> Nearest<AnyValue> {
    let bytes = cell.as_bytes().ok();
    (bytes.map(|bytes| bytes.to_vec().into()), bytes.is_some())
}

fn any(cell: ValueRef<'_>) -> Nearest<AnyValue> {
    match cell {
        ValueRef::Text(bytes) => {
            let (text, is_exact) = text(bytes);
            (Some(text.into()), is_exact)
        }
        other => (Value::of(other).into_owned(), true),
    }
}

fn text(bytes: &[u8]) -> (Text, bool) {
    match String::from_utf8_lossy(bytes) {
        Cow::Borrowed(text) => (text.into(), true),
        Cow::Owned(repaired) => (repaired.into(), false),
    }
}

/// Each string is decoded once, however many rows have it.
fn texts(cells: &Cells, inexact: &mut u64) -> Texts {
    let (mut dictionary, are_exact): (Vec<Text>, Vec<bool>) =
        cells.strings.iter().map(text).unzip();
    let mut index = |row: usize| match cells.classes[row] {
        Class::Null => Texts::NONE,
        Class::Text | Class::Blob => {
            *inexact += u64::from(!are_exact[cells.words[row] as usize]);
            cells.words[row] as u32
        }
        Class::Integer | Class::Real => {
            dictionary.push(Value::of(cells.get(row)).to_string().into());
            dictionary.len() as u32 - 1
        }
    };
    let indexes = (0..cells.len()).map(&mut index).collect();
    Texts::new(indexes, dictionary)
}
