//! The writer. Records and Arrow tables both become batches of columns, by their kind's description.

mod from_arrow;
mod from_objects;
mod handles;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use arrow_array::RecordBatch;
use from_arrow::Named;
use handles::Given;
pub use handles::Handle;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyDict, PyList, PyType};
use rocpd_model::{AnyWriter, ColumnBatch, SchemaVersion, Written};

use crate::capsules::{arrow_error, stream_of};
use crate::errors::to_python;
use crate::notices::warn;

/// A table is written in parts of this many rows, each whole or not at all.
const ROWS_IN_A_PART: usize = 4096;

#[pyclass(frozen, module = "rocpd_rs._native")]
pub struct Writer {
    path: PathBuf,
    /// `None` once it is closed.
    open: Mutex<Option<OpenWriter>>,
}

struct OpenWriter {
    writer: AnyWriter,
    given: Given,
}

/// What has been written.
#[derive(IntoPyObject)]
pub struct Totals {
    schema: &'static str,
    records: u64,
    dropped: BTreeMap<String, u64>,
    invented: BTreeMap<String, u64>,
}

impl Totals {
    pub fn of(written: &Written) -> Self {
        Self {
            schema: written.version.name(),
            records: written.records(),
            dropped: written.account.dropped.clone(),
            invented: written.account.invented.clone(),
        }
    }
}

impl OpenWriter {
    /// The ids of the new rows, and the number of their owner.
    fn write(&mut self, batch: &ColumnBatch) -> PyResult<(Vec<i64>, u64)> {
        let handles = self.writer.write_batch(batch).map_err(to_python)?;
        Ok(self.given.add(batch.kind(), &handles))
    }
}

impl Writer {
    fn lock(&self, py: Python<'_>) -> MutexGuard<'_, Option<OpenWriter>> {
        self.open.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    fn closed(&self) -> PyErr {
        PyValueError::new_err(format!("{}: the writer is closed", self.path.display()))
    }

    fn with<T>(
        &self,
        py: Python<'_>,
        call: impl FnOnce(&mut OpenWriter) -> PyResult<T>,
    ) -> PyResult<T> {
        call(self.lock(py).as_mut().ok_or_else(|| self.closed())?)
    }
}

#[pymethods]
impl Writer {
    #[new]
    fn new(
        py: Python<'_>,
        path: PathBuf,
        schema: Option<&str>,
        guid: Option<String>,
        overwrite: bool,
        lossy: bool,
        locking: bool,
    ) -> PyResult<Self> {
        let version = schema.map(str::parse::<SchemaVersion>).transpose().map_err(to_python)?;
        let mut options = AnyWriter::options(version.unwrap_or_default());
        options = options.overwrite(overwrite).lossy(lossy).locking(locking);
        if let Some(guid) = guid {
            options = options.guid(guid);
        }
        let writer = py.detach(|| options.create(&path)).map_err(to_python)?;
        Ok(Self { path, open: Mutex::new(Some(OpenWriter { writer, given: Given::default() })) })
    }

    fn write(&self, py: Python<'_>, record: Bound<'_, PyAny>) -> PyResult<Handle> {
        let kind = from_objects::kind_of(&record.get_type())?;
        let batch = from_objects::batch(kind, &[record])?;
        let (ids, owner) = self.with(py, |open| {
            // Only a commit takes long, and giving up the GIL can cost more than a record.
            if open.writer.is_nearly_full() {
                py.detach(|| open.write(&batch))
            } else {
                open.write(&batch)
            }
        })?;
        Ok(Handle { kind: kind.name, id: ids.first().copied().unwrap_or_default(), owner })
    }

    /// Adds each row's id to `ids`, so that the caller knows how far it came.
    fn write_table(
        &self,
        py: Python<'_>,
        kind: &Bound<'_, PyType>,
        table: &Bound<'_, PyAny>,
        constants: &Bound<'_, PyDict>,
        ids: &Bound<'_, PyList>,
    ) -> PyResult<()> {
        let (class, kind) = (kind, from_objects::kind_of(kind)?);
        let constants = from_objects::constants(kind, class, constants)?;
        let mut stream = stream_of(table)?;
        let write_part = |open: &mut OpenWriter, part: &RecordBatch| {
            let titles = part.schema_ref().fields().iter().map(|field| field.name().as_str());
            let arrays: Vec<Named> = titles.zip(part.columns()).collect();
            let batch = from_arrow::batch(kind, part.num_rows(), &arrays, &constants, &open.given)?;
            open.write(&batch)
        };
        while let Some(rows) = py.detach(|| stream.next()).transpose().map_err(arrow_error)? {
            for first in (0..rows.num_rows()).step_by(ROWS_IN_A_PART) {
                py.check_signals()?;
                let part = rows.slice(first, ROWS_IN_A_PART.min(rows.num_rows() - first));
                let (new, _) = self.with(py, |open| py.detach(|| write_part(open, &part)))?;
                new.into_iter().try_for_each(|id| ids.append(id))?;
            }
        }
        Ok(())
    }

    fn set_tag(&self, py: Python<'_>, tag: &str, value: &str) -> PyResult<()> {
        self.with(py, |open| open.writer.set_tag(tag, value).map_err(to_python))
    }

    fn set_rank(&self, py: Python<'_>, rank: u64) -> PyResult<()> {
        self.with(py, |open| {
            open.writer.set_rank(rank);
            Ok(())
        })
    }

    fn flush(&self, py: Python<'_>) -> PyResult<()> {
        self.with(py, |open| py.detach(|| open.writer.flush()).map_err(to_python))
    }

    fn finish(&self, py: Python<'_>) -> PyResult<Totals> {
        // After a commit that fails, the caller can try again.
        self.flush(py)?;
        let open = self.lock(py).take().ok_or_else(|| self.closed())?;
        let written = py.detach(|| open.writer.finish()).map_err(to_python)?;
        for line in written.account.lines() {
            warn(py, &format!("{}: {line}", self.path.display()))?;
        }
        Ok(Totals::of(&written))
    }

    fn close(&self, py: Python<'_>) {
        let open = self.lock(py).take();
        py.detach(|| drop(open));
    }

    fn is_closed(&self, py: Python<'_>) -> bool {
        self.lock(py).is_none()
    }
}
