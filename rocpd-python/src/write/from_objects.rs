//! The dataclasses of `rocpd_rs.records` as columns.

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyFloat, PyList, PyString, PyTuple, PyType};
use rocpd_model::{
    AnyValue, Column, ColumnBatch, Description, FieldDescription, FieldType, Handles, Lists,
    Numbers, Texts, Value,
};

use super::Handle;
use crate::errors::to_python;

type Object<'py> = Bound<'py, PyAny>;

/// The kind of a generated class, or of a subclass of one.
pub fn kind_of(class: &Bound<'_, PyType>) -> PyResult<&'static Description> {
    for base in class.mro() {
        let base = base.cast_into::<PyType>()?;
        if base.module()? == "rocpd_rs.records"
            && let Some(kind) = Description::named(base.name()?.to_str()?.trim_end_matches('_'))
        {
            return Ok(kind);
        }
    }
    Err(PyTypeError::new_err(format!("{} is no class of rocpd_rs.records", class.name()?)))
}

/// A class's attributes, which begin with its kind's fields in their order. A keyword is spelt otherwise.
fn attributes<'py>(class: &Bound<'py, PyType>) -> PyResult<Bound<'py, PyList>> {
    Ok(class.getattr(intern!(class.py(), "__dataclass_fields__"))?.cast::<PyDict>()?.keys())
}

/// `records` are of `kind`.
pub fn batch(kind: &'static Description, records: &[Object<'_>]) -> PyResult<ColumnBatch> {
    let mut batch = ColumnBatch::new(kind, records.len());
    let Some(first) = records.first() else { return Ok(batch) };
    for (field, attribute) in kind.fields.iter().zip(attributes(&first.get_type())?) {
        let attribute = attribute.cast_into::<PyString>()?;
        let values = records.iter().map(|record| record.getattr(&attribute));
        let column = column(field, &values.collect::<PyResult<Vec<_>>>()?)?;
        if column != Column::Empty {
            batch = batch.with(field.name, column).map_err(to_python)?;
        }
    }
    Ok(batch)
}

/// A column of one row for each field that has the same value in all rows of a table.
pub fn constants(
    kind: &'static Description,
    class: &Bound<'_, PyType>,
    values: &Bound<'_, PyDict>,
) -> PyResult<Vec<(&'static str, Column)>> {
    let (attributes, mut columns) = (attributes(class)?, Vec::new());
    for (name, value) in values {
        let position = attributes.as_sequence().index(&name).ok();
        let Some(field) = position.and_then(|position| kind.fields.get(position)) else {
            return Err(PyTypeError::new_err(format!("{} has no field '{name}'", kind.name)));
        };
        columns.push((field.name, column(field, &[value])?));
    }
    Ok(columns)
}

/// What a struct's field holds where it is not given. Views hide a record that lacks its shared
/// row, so it gets an empty one, as in Rust.
pub fn unset(field: &FieldDescription, len: usize) -> Column {
    match field.field_type {
        FieldType::Shared(kind) if kind.fields.iter().all(|field| !field.is_required) => {
            Lists::new(vec![1; len], ColumnBatch::new(kind, len)).into()
        }
        _ => Column::Empty,
    }
}

fn column(field: &FieldDescription, values: &[Object<'_>]) -> PyResult<Column> {
    if values.iter().all(PyAnyMethods::is_none) {
        return Ok(unset(field, values.len()));
    }
    let has_handle = || values.iter().any(|value| value.is_instance_of::<Handle>());
    Ok(match field.field_type {
        FieldType::Handle(kind) => handles(field, kind, values)?,
        FieldType::Shared(kind) if has_handle() => handles(field, kind, values)?,
        FieldType::Shared(kind) | FieldType::Nested(kind) => {
            lists(field, kind, values, |value| Ok(vec![value.clone()]))?
        }
        FieldType::List(kind) => lists(field, kind, values, |value| {
            if !value.is_instance_of::<PyList>() && !value.is_instance_of::<PyTuple>() {
                return Err(wrong_type(field, value, "a list"));
            }
            value.extract()
        })?,
        FieldType::Unsigned => {
            let bits = |value: &Object<'_>| value.extract().map(u64::cast_signed);
            each(field, values, "an int", bits)?.into_iter().collect()
        }
        other if other.is_integer() => {
            each::<i64>(field, values, "an int", |value| value.extract())?.into_iter().collect()
        }
        FieldType::Real | FieldType::Choice([Value::Real(_), ..]) => Column::Reals(
            each::<f64>(field, values, "a float", |it| it.extract())?.into_iter().collect(),
        ),
        FieldType::Blob => {
            let blob = |value: &Object<'_>| Ok(value.cast::<PyBytes>()?.as_bytes().to_vec().into());
            Column::Any(each(field, values, "bytes", blob)?)
        }
        FieldType::Any => Column::Any(each(field, values, "a number, a str or bytes", any_value)?),
        _ => {
            let texts = each::<String>(field, values, "a str", |value| value.extract())?;
            Texts::from_iter(texts).into()
        }
    })
}

/// Each value that is not `None` as a `T`, or an error that names the field.
fn each<T>(
    field: &FieldDescription,
    values: &[Object<'_>],
    wanted: &str,
    convert: impl Fn(&Object<'_>) -> PyResult<T>,
) -> PyResult<Vec<Option<T>>> {
    let explain = |value: &Object<'_>, error: PyErr| {
        let (py, name) = (value.py(), field.full_name);
        if error.is_instance_of::<PyTypeError>(py) {
            wrong_type(field, value, wanted)
        } else if error.is_instance_of::<PyOverflowError>(py) {
            PyOverflowError::new_err(format!("{name} is {value}, which is out of its range"))
        } else if error.is_instance_of::<PyValueError>(py) {
            PyValueError::new_err(format!("{name}: {}", error.value(py)))
        } else {
            error
        }
    };
    let one = |value: &Object<'_>| {
        if value.is_none() {
            Ok(None)
        } else {
            convert(value).map(Some).map_err(|it| explain(value, it))
        }
    };
    values.iter().map(one).collect()
}

fn wrong_type(field: &FieldDescription, value: &Object<'_>, wanted: &str) -> PyErr {
    let given = match value.cast::<Handle>() {
        Ok(handle) => format!("Handle[{}]", handle.get().kind),
        Err(_) => value.get_type().name().map(|name| name.to_string()).unwrap_or_default(),
    };
    PyTypeError::new_err(format!("{} must be {wanted}, not {given}", field.full_name))
}

fn any_value(value: &Object<'_>) -> PyResult<AnyValue> {
    if let Ok(text) = value.cast::<PyString>() {
        Ok(text.to_str()?.into())
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        Ok(bytes.as_bytes().to_vec().into())
    } else if let Ok(real) = value.cast::<PyFloat>() {
        Ok(real.value().into())
    } else {
        value.extract().map(AnyValue::Integer)
    }
}

fn handles(
    field: &FieldDescription,
    kind: &'static Description,
    values: &[Object<'_>],
) -> PyResult<Column> {
    let (mut ids, mut owners) = (Vec::new(), Vec::new());
    for value in values {
        match value.cast::<Handle>().map(Bound::get) {
            Ok(handle) if handle.kind == kind.name => {
                ids.push(Some(handle.id));
                owners.push(handle.owner);
            }
            _ if value.is_none() => ids.push(None),
            _ => return Err(wrong_type(field, value, &format!("a Handle[{}]", kind.name))),
        }
    }
    owners.dedup();
    // Handles of several writers are no writer's.
    let owner = if let [only] = owners[..] { only } else { 0 };
    Ok(Column::Handles(Handles::from_parts(kind, Numbers::from_iter(ids), owner)))
}

fn lists<'py>(
    field: &FieldDescription,
    kind: &'static Description,
    values: &[Object<'py>],
    elements_of: impl Fn(&Object<'py>) -> PyResult<Vec<Object<'py>>>,
) -> PyResult<Column> {
    let (mut lengths, mut elements) = (Vec::new(), Vec::new());
    for value in values {
        let own = if value.is_none() { Vec::new() } else { elements_of(value)? };
        lengths.push(own.len());
        elements.extend(own);
    }
    if let Some(other) = elements.iter().find(|it| kind_of(&it.get_type()).ok() != Some(kind)) {
        return Err(wrong_type(field, other, &format!("of the class {}", kind.name)));
    }
    if elements.is_empty() {
        return Ok(Column::Empty);
    }
    Ok(Lists::new(lengths, batch(kind, &elements)?).into())
}
