//! One Parquet file, whose columns are encoded on all cores.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use arrow_array::types::UInt32Type;
use arrow_array::{
    Array, ArrayRef, DictionaryArray, Int64Array, RecordBatch, StringArray, UInt32Array,
};
use parquet::arrow::ArrowWriter;
use parquet::arrow::arrow_writer::{
    ArrowColumnWriter, ArrowRowGroupWriterFactory, ArrowWriterOptions, compute_leaves,
};
use parquet::basic::{Compression, Encoding};
use parquet::errors::Result as ParquetResult;
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::SerializedFileWriter;
use rocpd_model::{OutputFile, Texts};

use crate::error::At;
use crate::export::arrow::arrays::array;
use crate::export::table::Table;
use crate::{Result, pipeline};

/// Batches are encoded once they take this much memory.
const WAITING_BYTES: usize = 4 << 20;
const ROW_GROUP_BYTES: usize = 24 << 20;

/// Titled arrays of one length.
pub(super) type Arrays = Vec<(String, ArrayRef)>;

pub(super) fn to_arrow(table: Table) -> Arrays {
    table
        .columns
        .iter()
        .map(|column| (column.title.to_string(), array(column, table.len, text_array)))
        .collect()
}

fn text_array(texts: &Texts) -> ArrayRef {
    let index =
        |index: &u32| Some(*index).filter(|index| (*index as usize) < texts.dictionary().len());
    if texts.dictionary().is_empty() {
        dictionary(UInt32Array::new_null(texts.indexes().len()), texts)
    } else if texts.indexes().iter().all(|it| index(it).is_some()) {
        dictionary(texts.indexes().to_vec().into(), texts)
    } else {
        dictionary(texts.indexes().iter().map(index).collect(), texts)
    }
}

fn dictionary(keys: UInt32Array, texts: &Texts) -> ArrayRef {
    let values = StringArray::from_iter_values(texts.dictionary());
    Arc::new(DictionaryArray::<UInt32Type>::new(keys, Arc::new(values)))
}

pub(super) struct ParquetFile {
    path: PathBuf,
    /// The first batch gives the columns, and turns the one into the other.
    file: Option<OutputFile>,
    writer: Option<(SerializedFileWriter<OutputFile>, ArrowRowGroupWriterFactory)>,
    /// Those of the open row group.
    columns: Vec<ArrowColumnWriter>,
    waiting: Vec<RecordBatch>,
    rows: u64,
}

impl ParquetFile {
    pub fn new((file, path): (OutputFile, PathBuf)) -> Self {
        Self {
            path,
            file: Some(file),
            writer: None,
            columns: Vec::new(),
            waiting: Vec::new(),
            rows: 0,
        }
    }

    pub fn add(&mut self, arrays: Arrays) -> Result<()> {
        let arrays = arrays.into_iter().map(|(title, array)| (title, array, true));
        let batch = RecordBatch::try_from_iter_with_nullable(arrays).at(&self.path)?;
        self.rows += batch.num_rows() as u64;
        self.waiting.push(batch);
        if self.waiting.iter().map(RecordBatch::get_array_memory_size).sum::<usize>()
            > WAITING_BYTES
        {
            self.encode(false).at(&self.path)?;
        }
        Ok(())
    }

    /// Gives the number of rows.
    pub fn finish(mut self) -> Result<u64> {
        self.encode(true).at(&self.path)?;
        self.writer.map(|(writer, _)| writer.close()).transpose().at(&self.path)?;
        Ok(self.rows)
    }

    fn encode(&mut self, is_last: bool) -> ParquetResult<()> {
        if let Some(first) = self.waiting.first()
            && let Some(file) = self.file.take()
        {
            // Without Arrow's own schema in the file, a dictionary reads as plain text.
            let options = ArrowWriterOptions::new()
                .with_properties(properties(first))
                .with_skip_arrow_metadata(true);
            self.writer = Some(
                ArrowWriter::try_new_with_options(file, first.schema(), options)?
                    .into_serialized_writer()?,
            );
        }
        let Some((writer, factory)) = &mut self.writer else { return Ok(()) };
        if self.columns.is_empty() && !self.waiting.is_empty() {
            self.columns = factory.create_column_writers(writer.flushed_row_groups().len())?;
        }
        encode_columns(&mut self.columns, &std::mem::take(&mut self.waiting))?;
        let bytes: usize = self.columns.iter().map(ArrowColumnWriter::memory_size).sum();
        if bytes > ROW_GROUP_BYTES || (is_last && !self.columns.is_empty()) {
            let mut group = writer.next_row_group()?;
            for column in self.columns.drain(..) {
                column.close()?.append_to_row_group(&mut group)?;
            }
            group.close()?;
        }
        Ok(())
    }
}

/// Ids and times differ little from row to row, so differences suit them better than a dictionary.
fn properties(batch: &RecordBatch) -> WriterProperties {
    let mut properties = WriterProperties::builder().set_compression(Compression::SNAPPY);
    for (field, array) in batch.schema().fields().iter().zip(batch.columns()) {
        let column = parquet::schema::types::ColumnPath::new(vec![field.name().clone()]);
        properties = if array.as_any().is::<Int64Array>() {
            let plain = properties.set_column_dictionary_enabled(column.clone(), false);
            plain.set_column_encoding(column, Encoding::DELTA_BINARY_PACKED)
        } else {
            properties.set_column_statistics_enabled(column, EnabledStatistics::None)
        };
    }
    properties.build()
}

/// Each thread takes the next column that is not yet done.
fn encode_columns(columns: &mut [ArrowColumnWriter], batches: &[RecordBatch]) -> ParquetResult<()> {
    let queue = Mutex::new(columns.iter_mut().enumerate());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || -> ParquetResult<()> {
        while let Some((position, column)) = next() {
            for batch in batches {
                for leaf in
                    compute_leaves(batch.schema_ref().field(position), batch.column(position))?
                {
                    column.write(&leaf)?;
                }
            }
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let others: Vec<_> = (1..pipeline::threads()).map(|_| scope.spawn(work)).collect();
        work()?;
        others.into_iter().try_for_each(|other| {
            other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}
