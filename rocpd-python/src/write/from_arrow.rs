//! Arrow arrays as columns.

use arrow_array::cast::AsArray;
use arrow_array::types::{
    Float32Type, Float64Type, Int8Type, Int16Type, Int32Type, Int64Type, UInt8Type, UInt16Type,
    UInt32Type, UInt64Type,
};
use arrow_array::{Array, ArrayRef, ArrowPrimitiveType, GenericListArray, OffsetSizeTrait};
use arrow_schema::DataType;
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use rocpd_model::{
    Column, ColumnBatch, Description, FieldDescription, FieldType, Lists, Numbers, Texts,
};

use super::from_objects::unset;
use super::handles::Given;
use crate::errors::to_python;

/// An array with its title: a field's name, or a path to one of a struct that a field holds.
pub type Named<'a> = (&'a str, &'a ArrayRef);

/// Each of `constants` has one row.
pub fn batch(
    kind: &'static Description,
    len: usize,
    arrays: &[Named<'_>],
    constants: &[(&str, Column)],
    given: &Given,
) -> PyResult<ColumnBatch> {
    let is_of = |title: &str, field: &FieldDescription| title.split('.').next() == Some(field.name);
    if let Some((title, _)) =
        arrays.iter().find(|(it, _)| !kind.fields.iter().any(|field| is_of(it, field)))
    {
        let known: Vec<&str> = kind.fields.iter().map(|field| field.name).collect();
        let message = format!("{} has no field {title:?} (known: {})", kind.name, known.join(", "));
        return Err(PyValueError::new_err(message));
    }
    let mut batch = ColumnBatch::new(kind, len);
    for field in kind.fields {
        let own: Vec<Named> =
            arrays.iter().filter(|(title, _)| is_of(title, field)).copied().collect();
        let inner: Vec<Named> =
            own.iter().filter_map(|(it, array)| Some((it.split_once('.')?.1, *array))).collect();
        let constant = constants.iter().find(|(name, _)| *name == field.name);
        let column = match (&own[..], constant, field.field_type) {
            ([], None, _) => unset(field, len),
            ([], Some((_, constant)), _) => constant.take(&vec![0; len]),
            ([(_, array)], None, _) if inner.is_empty() => column(field, array, given)?,
            (_, None, FieldType::Shared(held) | FieldType::Nested(held))
                if inner.len() == own.len() =>
            {
                Lists::new(vec![1; len], self::batch(held, len, &inner, &[], given)?).into()
            }
            ([_], None, _) => {
                return Err(PyValueError::new_err(format!("{} holds no struct", field.full_name)));
            }
            _ => return Err(PyValueError::new_err(format!("{} is given twice", field.full_name))),
        };
        batch = batch.with(field.name, column).map_err(to_python)?;
    }
    Ok(batch)
}

fn column(field: &FieldDescription, array: &ArrayRef, given: &Given) -> PyResult<Column> {
    let (len, field_type) = (array.len(), field.field_type);
    if array.logical_null_count() == len {
        return Ok(unset(field, len));
    }
    if let Some(dictionary) = array.as_any_dictionary_opt() {
        let (keys, values) =
            (dictionary.normalized_keys(), column(field, dictionary.values(), given)?);
        let key = |row| if array.is_null(row) { usize::MAX } else { keys[row] };
        return Ok(values.take(&(0..len).map(key).collect::<Vec<_>>()));
    }
    let column = match (field_type, array.data_type()) {
        (FieldType::Shared(kind) | FieldType::Nested(kind), DataType::Struct(_)) => {
            let present: Vec<usize> = (0..len).filter(|row| array.is_valid(*row)).collect();
            let lengths = (0..len).map(|row| usize::from(array.is_valid(row)));
            structs(kind, array, given)?.map(|all| Lists::new(lengths, all.take(&present)).into())
        }
        (FieldType::List(kind), DataType::List(_)) => lists(kind, array.as_list::<i32>(), given)?,
        (FieldType::List(kind), DataType::LargeList(_)) => {
            lists(kind, array.as_list::<i64>(), given)?
        }
        (FieldType::Handle(kind) | FieldType::Shared(kind), _) => {
            integers(field, array)?.map(|ids| given.handles(field, kind, ids)).transpose()?
        }
        (FieldType::Nested(_) | FieldType::List(_), _) => None,
        (FieldType::Real, _) => reals(array).or(whole_reals(field, array)?),
        (FieldType::Text, _) => texts(array),
        (FieldType::Blob, _) => blobs(array),
        (FieldType::Integer | FieldType::Unsigned, _) => {
            integers(field, array)?.map(Column::Integers)
        }
        _ => integers(field, array)?
            .map(Column::Integers)
            .or_else(|| texts(array).or(reals(array)).or(blobs(array))),
    };
    let unfit = || format!("{} cannot be a column of {}", field.full_name, array.data_type());
    column.ok_or_else(|| PyTypeError::new_err(unfit()))
}

fn structs(
    kind: &'static Description,
    array: &ArrayRef,
    given: &Given,
) -> PyResult<Option<ColumnBatch>> {
    let Some(structs) = array.as_struct_opt() else { return Ok(None) };
    let titles = structs.fields().iter().map(|field| field.name().as_str());
    let arrays: Vec<Named> = titles.zip(structs.columns()).collect();
    batch(kind, array.len(), &arrays, &[], given).map(Some)
}

fn lists<O: OffsetSizeTrait>(
    kind: &'static Description,
    array: &GenericListArray<O>,
    given: &Given,
) -> PyResult<Option<Column>> {
    // A slice of a list array still has the elements of all rows.
    let offsets: Vec<usize> = array.offsets().iter().map(|offset| offset.as_usize()).collect();
    let (first, end) = (offsets[0], offsets[array.len()]);
    if first == end {
        return Ok(Some(Column::Empty));
    }
    let Some(elements) = structs(kind, &array.values().slice(first, end - first), given)? else {
        return Ok(None);
    };
    let range = |row| {
        if array.is_null(row) { 0..0 } else { offsets[row] - first..offsets[row + 1] - first }
    };
    let kept: Vec<usize> = (0..array.len()).flat_map(range).collect();
    Ok(Some(Lists::new((0..array.len()).map(|row| range(row).len()), elements.take(&kept)).into()))
}

fn widened<T: ArrowPrimitiveType<Native: Into<N>>, N: Default>(array: &ArrayRef) -> Numbers<N> {
    array.as_primitive::<T>().iter().map(|number| number.map(Into::into)).collect()
}

/// An unsigned field also takes an `int64` of the same bits, which is how tables give it.
fn integers(field: &FieldDescription, array: &ArrayRef) -> PyResult<Option<Numbers<i64>>> {
    Ok(Some(match array.data_type() {
        DataType::Int8 => widened::<Int8Type, _>(array),
        DataType::Int16 => widened::<Int16Type, _>(array),
        DataType::Int32 => widened::<Int32Type, _>(array),
        DataType::Int64 => widened::<Int64Type, _>(array),
        DataType::UInt8 => widened::<UInt8Type, _>(array),
        DataType::UInt16 => widened::<UInt16Type, _>(array),
        DataType::UInt32 => widened::<UInt32Type, _>(array),
        DataType::Boolean => array.as_boolean().iter().map(|flag| flag.map(i64::from)).collect(),
        DataType::UInt64 => {
            let numbers = array.as_primitive::<UInt64Type>();
            if field.field_type != FieldType::Unsigned
                && let Some(large) = numbers.iter().flatten().find(|it| it.cast_signed() < 0)
            {
                return Err(out_of_range(field, large));
            }
            numbers.iter().map(|number| number.map(u64::cast_signed)).collect()
        }
        _ => return Ok(None),
    }))
}

fn out_of_range(field: &FieldDescription, number: impl std::fmt::Display) -> PyErr {
    PyOverflowError::new_err(format!("{} is {number}, which is out of its range", field.full_name))
}

fn reals(array: &ArrayRef) -> Option<Column> {
    match array.data_type() {
        DataType::Float32 => Some(Column::Reals(widened::<Float32Type, _>(array))),
        DataType::Float64 => Some(Column::Reals(widened::<Float64Type, _>(array))),
        _ => None,
    }
}

/// Integers for a real field. Each becomes the nearest real, as in Python.
fn whole_reals(field: &FieldDescription, array: &ArrayRef) -> PyResult<Option<Column>> {
    let Some(numbers) = integers(field, array)? else { return Ok(None) };
    Ok(Some(Column::Reals(
        (0..array.len()).map(|row| numbers.get(row).map(|it| it as f64)).collect(),
    )))
}

fn texts(array: &ArrayRef) -> Option<Column> {
    let texts = match array.data_type() {
        DataType::Utf8 => Texts::from_iter(array.as_string::<i32>()),
        DataType::LargeUtf8 => Texts::from_iter(array.as_string::<i64>()),
        DataType::Utf8View => Texts::from_iter(array.as_string_view()),
        _ => return None,
    };
    Some(texts.into())
}

fn blobs(array: &ArrayRef) -> Option<Column> {
    let blob = |bytes: Option<&[u8]>| bytes.map(|bytes| bytes.to_vec().into());
    Some(Column::Any(match array.data_type() {
        DataType::Binary => array.as_binary::<i32>().iter().map(blob).collect(),
        DataType::LargeBinary => array.as_binary::<i64>().iter().map(blob).collect(),
        DataType::BinaryView => array.as_binary_view().iter().map(blob).collect(),
        _ => return None,
    }))
}
