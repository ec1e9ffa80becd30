//! A table of some inputs, as an Arrow stream.

use std::task::Poll;
use std::thread::ThreadId;
use std::time::Instant;

use arrow_array::cast::AsArray;
use arrow_array::types::{Float64Type, Int64Type};
use arrow_array::{Array, RecordBatch, RecordBatchIterator, RecordBatchReader};
use arrow_schema::{ArrowError, DataType, SchemaRef};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;
use rocpd_report::export::{ArrowStream, ArrowTable};

use crate::capsules;
use crate::errors::to_python;
use crate::interrupt::BETWEEN_LOOKS_FOR_SIGNALS;
use crate::notices::Source;

#[pyclass(frozen, module = "rocpd_rs._native")]
pub struct Table(Rows);

enum Rows {
    InFiles(ArrowTable, Source),
    InMemory(Batches),
}

/// Rows that have been read.
#[pyclass(frozen, module = "rocpd_rs._native")]
pub struct Batches {
    pub schema: SchemaRef,
    pub batches: Vec<RecordBatch>,
}

impl Table {
    pub fn in_files(table: ArrowTable, source: Source) -> Self {
        Self(Rows::InFiles(table, source))
    }

    pub fn in_memory(batches: Batches) -> Self {
        Self(Rows::InMemory(batches))
    }

    fn arrow_schema(&self) -> SchemaRef {
        match &self.0 {
            Rows::InFiles(table, _) => table.schema(),
            Rows::InMemory(all) => all.schema.clone(),
        }
    }
}

#[pymethods]
impl Table {
    fn schema<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        capsules::of_schema(py, &self.arrow_schema())
    }

    fn columns(&self) -> Vec<String> {
        self.arrow_schema().fields().iter().map(|field| field.name().clone()).collect()
    }

    /// A stream for another library to read.
    fn stream<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        match &self.0 {
            Rows::InFiles(table, source) => capsules::of_stream(py, Reader::new(table, source)),
            Rows::InMemory(all) => all.__arrow_c_stream__(py, None),
        }
    }

    /// Reads it here, so that a failure is raised as its own kind of exception.
    fn read(&self, py: Python<'_>, most_rows: Option<usize>) -> PyResult<Batches> {
        let most_rows = most_rows.unwrap_or(usize::MAX);
        let batches = py.detach(|| match &self.0 {
            Rows::InFiles(table, source) => {
                let mut reader = Reader::new(table, source);
                first_rows(most_rows, || reader.next_batch())
            }
            Rows::InMemory(all) => {
                let mut batches = all.batches.iter().cloned();
                first_rows(most_rows, || Ok(batches.next()))
            }
        })?;
        Ok(Batches { schema: self.arrow_schema(), batches })
    }
}

fn first_rows(
    mut left: usize,
    mut next: impl FnMut() -> Result<Option<RecordBatch>, Failure>,
) -> PyResult<Vec<RecordBatch>> {
    let mut batches = Vec::new();
    while left > 0
        && let Some(batch) = next()?
    {
        let rows = batch.num_rows().min(left);
        batches.push(batch.slice(0, rows));
        left -= rows;
    }
    Ok(batches)
}

#[pymethods]
impl Batches {
    #[pyo3(signature = (requested_schema = None))]
    fn __arrow_c_stream__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyCapsule>> {
        // The interface lets a producer keep to its own.
        drop(requested_schema);
        let batches = self.batches.clone().into_iter().map(Ok);
        capsules::of_stream(py, RecordBatchIterator::new(batches, self.schema.clone()))
    }

    /// The values of each row, with no other library's help.
    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Vec<Vec<Bound<'py, PyAny>>>> {
        let mut rows = Vec::new();
        for batch in &self.batches {
            for row in 0..batch.num_rows() {
                let cells = batch.columns().iter().map(|array| cell(py, array, row));
                rows.push(cells.collect::<PyResult<_>>()?);
            }
        }
        Ok(rows)
    }
}

fn cell<'py>(py: Python<'py>, array: &dyn Array, row: usize) -> PyResult<Bound<'py, PyAny>> {
    match array.data_type() {
        _ if array.is_null(row) => Ok(py.None().into_bound(py)),
        DataType::Int64 => array.as_primitive::<Int64Type>().value(row).into_bound_py_any(py),
        DataType::Float64 => array.as_primitive::<Float64Type>().value(row).into_bound_py_any(py),
        DataType::Utf8 => array.as_string::<i32>().value(row).into_bound_py_any(py),
        DataType::Binary => array.as_binary::<i32>().value(row).into_bound_py_any(py),
        other => Err(PyTypeError::new_err(format!("a table has a column of {other}"))),
    }
}

struct Reader {
    stream: ArrowStream,
    source: Source,
    /// The one that asked for the stream. On any other, taking the GIL could wait for this one,
    /// which may hold it while it waits for the batch.
    python_thread: ThreadId,
    last_look: Instant,
}

/// Why a stream has ended early.
enum Failure {
    Reading(rocpd_report::Error),
    /// A signal's handler has raised this, or a filter has made it of a notice.
    Raised(PyErr),
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Reading(error) => to_python(error),
            Failure::Raised(error) => error,
        }
    }
}

impl Reader {
    fn new(table: &ArrowTable, source: &Source) -> Self {
        Self {
            stream: table.clone().stream(source.opened.clone()),
            source: source.clone(),
            python_thread: std::thread::current().id(),
            last_look: Instant::now(),
        }
    }

    fn next_batch(&mut self) -> Result<Option<RecordBatch>, Failure> {
        let is_in_python = std::thread::current().id() == self.python_thread;
        loop {
            if is_in_python && self.last_look.elapsed() >= BETWEEN_LOOKS_FOR_SIGNALS {
                Python::attach(|py| py.check_signals()).map_err(Failure::Raised)?;
                self.last_look = Instant::now();
            }
            if let Poll::Ready(next) = self.stream.poll(BETWEEN_LOOKS_FOR_SIGNALS) {
                if is_in_python && matches!(next, Ok(None)) {
                    Python::attach(|py| self.source.give_notices(py)).map_err(Failure::Raised)?;
                }
                return next.map_err(Failure::Reading);
            }
        }
    }
}

impl Iterator for Reader {
    type Item = Result<RecordBatch, ArrowError>;

    fn next(&mut self) -> Option<Self::Item> {
        // Only text passes through Arrow's C interface.
        let to_arrow = |failure| match failure {
            Failure::Reading(error) => error.into(),
            Failure::Raised(error) => rocpd_report::Error::Request(error.to_string()).into(),
        };
        self.next_batch().map_err(to_arrow).transpose()
    }
}

impl RecordBatchReader for Reader {
    fn schema(&self) -> SchemaRef {
        self.stream.schema()
    }
}
