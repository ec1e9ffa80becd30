//! Columns as Arrow arrays.

use std::sync::Arc;

use arrow_array::builder::StringBuilder;
use arrow_array::{ArrayRef, BinaryArray, Float64Array, Int64Array};
use arrow_schema::DataType;
use rocpd_model::flat::{CellType, TableColumn, as_text};
use rocpd_model::{Column, Text, Texts, Value};

pub(super) fn data_type(cell_type: CellType) -> DataType {
    match cell_type {
        CellType::Integer | CellType::Unsigned => DataType::Int64,
        CellType::Real => DataType::Float64,
        CellType::Text => DataType::Utf8,
        CellType::Blob => DataType::Binary,
    }
}

pub(in crate::export) fn array(
    TableColumn { cell_type, cells, .. }: &TableColumn,
    len: usize,
    text_array: fn(&Texts) -> ArrayRef,
) -> ArrayRef {
    match (cell_type, cells) {
        // Spark has no unsigned type. These are the bits that the profile has.
        (CellType::Integer | CellType::Unsigned, _) => Arc::new(match cells.integers() {
            Some(numbers) => {
                Int64Array::new(numbers.values().to_vec().into(), numbers.present().map(Into::into))
            }
            None => Int64Array::new_null(len),
        }),
        (CellType::Real, _) => {
            Arc::new((0..len).map(|row| cells.real(row)).collect::<Float64Array>())
        }
        (CellType::Blob, _) => {
            let blob =
                |row| if let Value::Blob(bytes) = cells.value(row) { Some(bytes) } else { None };
            Arc::new((0..len).map(blob).collect::<BinaryArray>())
        }
        (CellType::Text, Column::Empty) => text_array(&Texts::new(vec![Texts::NONE; len], vec![])),
        (CellType::Text, Column::Texts(texts)) => text_array(texts),
        (CellType::Text, _) => text_array(&(0..len).map(|row| as_text(cells.value(row))).collect()),
    }
}

/// Each row with its own copy, as a reader of the Parquet export gets it.
pub(super) fn string_array(texts: &Texts) -> ArrayRef {
    let rows = || (0..texts.indexes().len()).map(|row| texts.get(row));
    let bytes = rows().flatten().map(Text::len).sum();
    let mut builder = StringBuilder::with_capacity(texts.indexes().len(), bytes);
    for text in rows() {
        builder.append_option(text);
    }
    Arc::new(builder.finish())
}

/// The bytes of a column's longest text.
pub(super) fn longest_text(column: &TableColumn) -> usize {
    let Column::Texts(texts) = &column.cells else { return 0 };
    texts.dictionary().iter().map(Text::len).max().unwrap_or(0)
}
