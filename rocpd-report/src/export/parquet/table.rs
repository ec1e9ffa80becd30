//! One Parquet file, whose columns are those of its first row.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use arrow_array::builder::{Float64Builder, Int64Builder, StringBuilder};
use arrow_array::{ArrayRef, RecordBatch};
use parquet::arrow::ArrowWriter;
use parquet::basic::Compression;
use parquet::file::properties::WriterProperties;

use crate::Result;
use crate::error::At;
use crate::export::flat::Cell;

const BATCH_BYTES: usize = 4 << 20;
const ROW_GROUP_BYTES: usize = 32 << 20;

enum Column {
    Integer(Int64Builder),
    Real(Float64Builder),
    Text(StringBuilder),
}

pub(super) struct Table {
    file: Arc<File>,
    path: PathBuf,
    writer: Option<ArrowWriter<Arc<File>>>,
    columns: Vec<(&'static str, Column)>,
    waiting_bytes: usize,
}

impl Table {
    pub fn new((file, path): (File, PathBuf)) -> Self {
        Self { file: Arc::new(file), path, writer: None, columns: Vec::new(), waiting_bytes: 0 }
    }

    pub fn add(&mut self, parts: &[&[(&'static str, Cell)]]) -> Result<()> {
        if self.waiting_bytes > BATCH_BYTES {
            self.write_batch().map(drop).at(&self.path)?;
        }
        for (position, (title, cell)) in parts.iter().copied().flatten().enumerate() {
            if position == self.columns.len() {
                let column = match cell {
                    Cell::Integer(_) | Cell::Unsigned(_) => Column::Integer(Int64Builder::new()),
                    Cell::Real(_) => Column::Real(Float64Builder::new()),
                    Cell::Text(_) => Column::Text(StringBuilder::new()),
                };
                self.columns.push((title, column));
            }
            self.waiting_bytes += 8;
            match (&mut self.columns[position].1, cell) {
                (Column::Integer(column), Cell::Integer(number)) => column.append_option(*number),
                // Spark has no unsigned type. These are the bits that the profile has.
                (Column::Integer(column), Cell::Unsigned(number)) => {
                    column.append_option(number.map(u64::cast_signed))
                }
                (Column::Real(column), Cell::Real(number)) => column.append_option(*number),
                (Column::Text(column), Cell::Text(text)) => {
                    self.waiting_bytes += text.as_ref().map_or(0, |text| text.len());
                    column.append_option(text.as_ref());
                }
                _ => unreachable!("the rows of a table come from one expression"),
            }
        }
        Ok(())
    }

    fn write_batch(&mut self) -> parquet::errors::Result<&mut ArrowWriter<Arc<File>>> {
        let batch = RecordBatch::try_from_iter_with_nullable(self.columns.iter_mut().map(
            |(title, column)| {
                let array: ArrayRef = match column {
                    Column::Integer(column) => Arc::new(column.finish()),
                    Column::Real(column) => Arc::new(column.finish()),
                    Column::Text(column) => Arc::new(column.finish()),
                };
                (*title, array, true)
            },
        ))?;
        let writer = match &mut self.writer {
            Some(writer) => writer,
            none => {
                let properties =
                    WriterProperties::builder().set_compression(Compression::SNAPPY).build();
                none.insert(ArrowWriter::try_new(
                    Arc::clone(&self.file),
                    batch.schema(),
                    Some(properties),
                )?)
            }
        };
        writer.write(&batch)?;
        if writer.memory_size() > ROW_GROUP_BYTES {
            writer.flush()?;
        }
        self.waiting_bytes = 0;
        Ok(writer)
    }

    pub fn finish(mut self) -> Result<()> {
        self.write_batch().and_then(ArrowWriter::finish).map(drop).at(&self.path)
    }
}
