//! The rows of an SQL query, as Arrow batches.

use std::borrow::Cow;
use std::sync::Arc;

use arrow_array::{ArrayRef, BinaryArray, Float64Array, Int64Array, RecordBatch, StringArray};
use arrow_schema::{DataType, Field, Schema};
use rocpd_report::analyze::Options;
use rocpd_report::query::{Database, ValueRef};
use rocpd_report::{Error, Inputs, Result};

use crate::interrupt::Stop;
use crate::table::Batches;

const ROWS_IN_A_BATCH: usize = 8192;
/// SQLite gives a type to each value, and Arrow to a column. That is the last here which one of its
/// values needs.
const TYPES: [DataType; 4] = [DataType::Int64, DataType::Float64, DataType::Utf8, DataType::Binary];

enum Cell {
    Null,
    Integer(i64),
    Real(f64),
    Text(Box<[u8]>),
    Blob(Box<[u8]>),
}

impl Cell {
    fn of(value: ValueRef<'_>) -> Self {
        match value {
            ValueRef::Null => Self::Null,
            ValueRef::Integer(number) => Self::Integer(number),
            ValueRef::Real(number) => Self::Real(number),
            ValueRef::Text(bytes) => Self::Text(bytes.into()),
            ValueRef::Blob(bytes) => Self::Blob(bytes.into()),
        }
    }

    fn place_in_types(&self) -> usize {
        match self {
            Self::Null | Self::Integer(_) => 0,
            Self::Real(_) => 1,
            Self::Text(_) => 2,
            Self::Blob(_) => 3,
        }
    }

    fn integer(&self) -> Option<i64> {
        if let Self::Integer(number) = self { Some(*number) } else { None }
    }

    fn real(&self) -> Option<f64> {
        if let Self::Real(number) = self {
            Some(*number)
        } else {
            self.integer().map(|it| it as f64)
        }
    }

    fn bytes(&self) -> Option<Cow<'_, [u8]>> {
        match self {
            Self::Null => None,
            Self::Integer(number) => Some(number.to_string().into_bytes().into()),
            Self::Real(number) => Some(format!("{number:?}").into_bytes().into()),
            Self::Text(bytes) | Self::Blob(bytes) => Some(Cow::Borrowed(bytes)),
        }
    }

    fn text(&self) -> Option<String> {
        Some(String::from_utf8_lossy(&self.bytes()?).into_owned())
    }
}

fn array(cells: &[Cell], data_type: &DataType) -> ArrayRef {
    match data_type {
        DataType::Int64 => Arc::new(Int64Array::from_iter(cells.iter().map(Cell::integer))),
        DataType::Float64 => Arc::new(Float64Array::from_iter(cells.iter().map(Cell::real))),
        DataType::Utf8 => Arc::new(StringArray::from_iter(cells.iter().map(Cell::text))),
        _ => Arc::new(BinaryArray::from_iter(cells.iter().map(Cell::bytes))),
    }
}

pub fn run(inputs: &Inputs<'_>, sql: &str, options: &Options, stop: &Stop) -> Result<Batches> {
    let database = Database::for_query(inputs, sql, options)?;
    stop.on_request(database.interrupter());
    let mut query = database.query(sql)?;
    let titles = query.columns().to_vec();
    let mut columns: Vec<Vec<Cell>> = titles.iter().map(|_| Vec::new()).collect();
    let (mut rows, mut count) = (query.rows(), 0);
    stop.check();
    while let Some(row) = rows.next_row()? {
        for (column, value) in columns.iter_mut().zip(row) {
            column.push(Cell::of(value));
        }
        count += 1;
    }
    inputs.add_losses(database.losses());

    let field = |(title, cells): (String, &Vec<Cell>)| {
        let place = cells.iter().map(Cell::place_in_types).max().unwrap_or(0);
        Field::new(title, TYPES[place].clone(), true)
    };
    let schema =
        Arc::new(Schema::new(titles.into_iter().zip(&columns).map(field).collect::<Vec<_>>()));
    let mut batches = Vec::new();
    for first in (0..count).step_by(ROWS_IN_A_BATCH) {
        let rows = first..count.min(first + ROWS_IN_A_BATCH);
        let typed = columns.iter().zip(schema.fields());
        let arrays = typed.map(|(cells, field)| array(&cells[rows.clone()], field.data_type()));
        let batch = RecordBatch::try_new(Arc::clone(&schema), arrays.collect());
        batches.push(batch.map_err(|error| Error::Request(error.to_string()))?);
    }
    Ok(Batches { schema, batches })
}
