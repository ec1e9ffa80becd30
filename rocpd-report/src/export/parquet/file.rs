//! One Parquet file, whose columns are encoded on all cores.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use parquet::basic::{Compression, Encoding};
use parquet::errors::Result as ParquetResult;
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::types::{ColumnPath, Type};
use rocpd_model::OutputFile;
use rocpd_model::flat::{CellType, Table};

use super::column::{ColumnChunk, field};
use crate::error::At;
use crate::{Result, pipeline};

/// So many tables are encoded at once, to make the threads worth starting.
const WAITING_TABLES: usize = 4;
/// A row group ends at either limit. Pages that wait for their dictionary count only as rows.
const ROW_GROUP_BYTES: usize = 16 << 20;
const ROW_GROUP_ROWS: usize = 1 << 20;

pub(super) struct ParquetFile {
    path: PathBuf,
    writer: SerializedFileWriter<OutputFile>,
    /// Those of the open row group.
    columns: Vec<ColumnChunk>,
    group_rows: usize,
    waiting: Vec<Table>,
    rows: u64,
}

impl ParquetFile {
    /// A file with the columns of `first`, and its rows.
    pub fn new((file, path): (OutputFile, PathBuf), first: Table) -> Result<Self> {
        let writer = schema(&first)
            .and_then(|it| SerializedFileWriter::new(file, it.into(), properties(&first).into()))
            .at(&path)?;
        let mut file =
            Self { path, writer, columns: Vec::new(), group_rows: 0, waiting: Vec::new(), rows: 0 };
        file.add(first)?;
        Ok(file)
    }

    pub fn add(&mut self, table: Table) -> Result<()> {
        self.rows += table.len as u64;
        self.group_rows += table.len;
        self.waiting.push(table);
        if self.waiting.len() == WAITING_TABLES {
            self.encode().at(&self.path)?;
            let bytes: usize = self.columns.iter().map(ColumnChunk::bytes).sum();
            if bytes >= ROW_GROUP_BYTES || self.group_rows >= ROW_GROUP_ROWS {
                self.end_row_group().at(&self.path)?;
            }
        }
        Ok(())
    }

    /// Gives the number of rows.
    pub fn finish(mut self) -> Result<u64> {
        if self.group_rows > 0 {
            self.encode().and_then(|()| self.end_row_group()).at(&self.path)?;
        }
        self.writer.close().at(&self.path)?;
        Ok(self.rows)
    }

    fn encode(&mut self) -> ParquetResult<()> {
        if self.columns.is_empty() {
            for column in self.writer.schema_descr().columns() {
                self.columns
                    .push(ColumnChunk::new(column.clone(), self.writer.properties().clone()));
            }
        }
        encode_columns(&mut self.columns, &std::mem::take(&mut self.waiting))
    }

    fn end_row_group(&mut self) -> ParquetResult<()> {
        let mut group = self.writer.next_row_group()?;
        for column in self.columns.drain(..) {
            column.append_to(&mut group)?;
        }
        self.group_rows = 0;
        group.close().map(drop)
    }
}

fn schema(table: &Table) -> ParquetResult<Type> {
    let fields = table.columns.iter().map(|column| field(column).map(Arc::new));
    Type::group_type_builder("schema").with_fields(fields.collect::<ParquetResult<_>>()?).build()
}

/// Ids and times differ little from row to row, so differences suit them better than a dictionary.
fn properties(table: &Table) -> WriterProperties {
    let mut properties = WriterProperties::builder().set_compression(Compression::SNAPPY);
    for column in &table.columns {
        let path = ColumnPath::new(vec![column.title.to_string()]);
        properties = if matches!(column.cell_type, CellType::Integer | CellType::Unsigned) {
            let plain = properties.set_column_dictionary_enabled(path.clone(), false);
            plain.set_column_encoding(path, Encoding::DELTA_BINARY_PACKED)
        } else {
            properties.set_column_statistics_enabled(path, EnabledStatistics::None)
        };
    }
    properties.build()
}

/// Each thread takes the next column that is not yet done.
fn encode_columns(columns: &mut [ColumnChunk], tables: &[Table]) -> ParquetResult<()> {
    let queue = Mutex::new(columns.iter_mut().enumerate());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || -> ParquetResult<()> {
        while let Some((position, column)) = next() {
            for table in tables {
                column.add(&table.columns[position], table.len)?;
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
