//! One column of a row group, encoded in memory so that the columns can share the cores.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bytes::Bytes;
use parquet::basic::{LogicalType, Repetition, Type as PhysicalType};
use parquet::column::page::{CompressedPage, PageWriteSpec, PageWriter};
use parquet::column::writer::{ColumnWriter, ColumnWriterImpl, get_column_writer};
use parquet::data_type::{ByteArray, DataType};
use parquet::errors::Result;
use parquet::file::properties::WriterPropertiesPtr;
use parquet::file::writer::{SerializedPageWriter, SerializedRowGroupWriter, TrackedWrite};
use parquet::schema::types::{ColumnDescPtr, Type};
use rocpd_model::flat::{CellType, TableColumn, as_text};
use rocpd_model::{Column, OutputFile, Value};

pub(super) fn field(column: &TableColumn) -> Result<Type> {
    let (physical, logical) = match column.cell_type {
        // Spark has no unsigned type. These are the bits that the profile has.
        CellType::Integer | CellType::Unsigned => (PhysicalType::INT64, None),
        CellType::Real => (PhysicalType::DOUBLE, None),
        CellType::Text => (PhysicalType::BYTE_ARRAY, Some(LogicalType::String)),
        CellType::Blob => (PhysicalType::BYTE_ARRAY, None),
    };
    Type::primitive_type_builder(&column.title, physical)
        .with_logical_type(logical)
        .with_repetition(Repetition::OPTIONAL)
        .build()
}

pub(super) struct ColumnChunk {
    writer: ColumnWriter<'static>,
    pages: Pages,
}

impl ColumnChunk {
    pub fn new(column: ColumnDescPtr, properties: WriterPropertiesPtr) -> Self {
        let pages = Pages(Arc::new(Mutex::new(TrackedWrite::new(Vec::new()))));
        Self { writer: get_column_writer(column, properties, Box::new(pages.clone())), pages }
    }

    pub fn add(&mut self, column: &TableColumn, len: usize) -> Result<()> {
        let (cells, rows) = (&column.cells, 0..len);
        match (&mut self.writer, cells) {
            (ColumnWriter::Int64ColumnWriter(writer), _) => match cells.integers() {
                Some(numbers) if numbers.present().is_none() => {
                    writer.write_batch(numbers.values(), Some(&vec![1; len]), None).map(drop)
                }
                None => write_repeated(writer, None, len),
                _ => write(writer, rows.map(|row| cells.integer(row))),
            },
            (ColumnWriter::DoubleColumnWriter(writer), _) => {
                write(writer, rows.map(|row| cells.real(row)))
            }
            (ColumnWriter::ByteArrayColumnWriter(writer), _) if cells.is_constant() => {
                write_repeated(writer, byte_array(column.cell_type, cells.value(0)), len)
            }
            (ColumnWriter::ByteArrayColumnWriter(writer), Column::Texts(texts))
                if column.cell_type == CellType::Text =>
            {
                let dictionary: Vec<ByteArray> =
                    texts.dictionary().iter().map(|text| text.as_str().into()).collect();
                write(
                    writer,
                    texts.indexes().iter().map(|at| dictionary.get(*at as usize).cloned()),
                )
            }
            (ColumnWriter::ByteArrayColumnWriter(writer), _) => {
                write(writer, rows.map(|row| byte_array(column.cell_type, cells.value(row))))
            }
            _ => unreachable!("`field` gives no other type"),
        }
    }

    pub fn bytes(&self) -> usize {
        self.pages.lock().bytes_written()
    }

    pub fn append_to(self, group: &mut SerializedRowGroupWriter<'_, OutputFile>) -> Result<()> {
        let closed = self.writer.close()?;
        let pages = std::mem::replace(&mut *self.pages.lock(), TrackedWrite::new(Vec::new()));
        group.append_column(&Bytes::from(pages.into_inner()?), closed)
    }
}

fn byte_array(cell_type: CellType, value: Value<'_>) -> Option<ByteArray> {
    match (cell_type, value) {
        (CellType::Blob, Value::Blob(bytes)) => Some(bytes.into()),
        (CellType::Blob, _) => None,
        _ => as_text(value).map(|text| text.as_ref().into()),
    }
}

/// Parquet takes the values that are present, and a level of 1 or 0 for each row.
fn write<T: DataType>(
    writer: &mut ColumnWriterImpl<'_, T>,
    cells: impl ExactSizeIterator<Item = Option<T::T>>,
) -> Result<()> {
    let mut values = Vec::with_capacity(cells.len());
    let mut levels = Vec::with_capacity(cells.len());
    for cell in cells {
        levels.push(i16::from(cell.is_some()));
        values.extend(cell);
    }
    writer.write_batch(&values, Some(&levels), None).map(drop)
}

/// Each copy of a text changes an atomic count, so a few copies serve all the rows.
fn write_repeated<T: DataType>(
    writer: &mut ColumnWriterImpl<'_, T>,
    cell: Option<T::T>,
    len: usize,
) -> Result<()> {
    const COPIES: usize = 256;
    let Some(value) = cell else {
        return writer.write_batch(&[], Some(&vec![0; len]), None).map(drop);
    };
    let values = vec![value; len.min(COPIES)];
    for done in (0..len).step_by(COPIES) {
        let count = COPIES.min(len - done);
        writer.write_batch(&values[..count], Some(&[1; COPIES][..count]), None)?;
    }
    Ok(())
}

/// Shared, since the column's writer owns its page writer and never gives it back.
#[derive(Clone)]
struct Pages(Arc<Mutex<TrackedWrite<Vec<u8>>>>);

impl Pages {
    fn lock(&self) -> MutexGuard<'_, TrackedWrite<Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PageWriter for Pages {
    fn write_page(&mut self, page: CompressedPage) -> Result<PageWriteSpec> {
        SerializedPageWriter::new(&mut self.lock()).write_page(page)
    }

    fn close(&mut self) -> Result<()> {
        Ok(())
    }
}
