//! Some inputs, and the reports on them.

use std::path::PathBuf;

use pyo3::prelude::*;
use rocpd_capture::import::find;
use rocpd_model::{Conversion, SchemaVersion};
use rocpd_report::export::ArrowTable;
use rocpd_report::summary::Summary;
use rocpd_report::window::{Moment, Window};
use rocpd_report::{Error, Inputs, Opened, Result};

use crate::errors::to_python;
use crate::interrupt::{Stop, interruptible};
use crate::notices::Source;
use crate::table::Table;
use crate::write::Totals;

/// The width of a report's text, and the rows of each of its tables. Its data has them all.
const TEXT_WIDTH: u16 = 120;
const TEXT_ROWS: usize = 20;

#[pyclass(frozen, module = "rocpd_rs._native")]
pub struct Profile {
    source: Source,
    is_strict: bool,
}

/// Which records to take.
#[derive(FromPyObject)]
struct Selection {
    start: Option<String>,
    end: Option<String>,
    ranks: Option<Vec<u64>>,
}

impl Selection {
    fn moments(&self) -> Result<(Option<Moment>, Option<Moment>)> {
        let parse = |text: &Option<String>| text.as_deref().map(str::parse).transpose();
        Ok((parse(&self.start)?, parse(&self.end)?))
    }
}

fn rendered(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Result<String> {
    let mut bytes = Vec::new();
    write(&mut bytes).map_err(|cause| Error::Request(cause.to_string()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl Profile {
    /// Runs a report that needs all of the inputs.
    fn report<T: Send + 'static>(
        &self,
        py: Python<'_>,
        make: impl FnOnce(&mut Inputs<'_>, &Stop) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let opened = self.source.opened.clone();
        let report = interruptible(py, move |stop| {
            let mut inputs = opened.inputs().progress(stop.on_progress());
            let report = make(&mut inputs, stop);
            opened.end(inputs).and(report)
        })?;
        self.source.give_notices(py)?;
        Ok(report)
    }
}

#[pymethods]
impl Profile {
    #[new]
    fn new(
        py: Python<'_>,
        paths: Vec<PathBuf>,
        strict: bool,
        kernel_rename: bool,
    ) -> PyResult<Self> {
        let opened = interruptible(py, move |stop| {
            let version = SchemaVersion::default();
            let inputs = Inputs::import_named(find(&paths), version, || stop.on_progress())?;
            Opened::new(inputs.strict(strict).kernel_rename(kernel_rename))
        })?;
        Ok(Self { source: Source::new(opened), is_strict: strict })
    }

    fn give_notices(&self, py: Python<'_>) -> PyResult<()> {
        self.source.give_notices(py)
    }

    fn notices(&self) -> Vec<String> {
        self.source.opened.notices_after(0)
    }

    fn groups(&self, py: Python<'_>) -> PyResult<Vec<Vec<PathBuf>>> {
        let opened = self.source.opened.clone();
        interruptible(py, move |_| Ok(opened.groups()))
    }

    fn table(
        &self,
        name: &str,
        columns: Option<Vec<String>>,
        selection: Selection,
    ) -> PyResult<Table> {
        let (start, end) = selection.moments().map_err(to_python)?;
        let mut table = ArrowTable::named(name).map_err(to_python)?.window(start, end);
        if let Some(titles) = columns {
            table = table.columns(&titles).map_err(to_python)?;
        }
        if let Some(ranks) = selection.ranks {
            table = table.ranks(ranks);
        }
        Ok(Table { table, source: self.source.clone() })
    }

    /// Its JSON and its text.
    fn summary(
        &self,
        py: Python<'_>,
        by_rank: bool,
        selection: Selection,
    ) -> PyResult<(String, String)> {
        self.report(py, move |inputs, _| {
            let summary = if by_rank { Summary::by_rank(inputs) } else { Summary::of(inputs) };
            let text = rendered(|out| summary.write_table(out, TEXT_WIDTH, TEXT_ROWS))?;
            Ok((rendered(|out| summary.write_json(out))?, text))
        })
    }

    fn convert(
        &self,
        py: Python<'_>,
        path: PathBuf,
        schema: Option<&str>,
        overwrite: bool,
        redact: bool,
        selection: Selection,
    ) -> PyResult<Totals> {
        let version = schema.map(str::parse::<SchemaVersion>).transpose().map_err(to_python)?;
        let (opened, is_strict) = (self.source.opened.clone(), self.is_strict);
        self.report(py, move |inputs, stop| {
            let output = inputs.protected().output(&path, overwrite)?;
            let mut conversion = Conversion::new().strict(is_strict).redact(redact);
            if let Some(version) = version {
                conversion = conversion.version(version);
            }
            let (start, end) = selection.moments()?;
            if start.is_some() || end.is_some() {
                let window = Window::find(inputs, start, end)?;
                conversion = conversion.window(move |partition| window.of(partition));
            }
            let converted = inputs.convert(conversion.progress(stop.on_progress()), &output)?;
            stop.check();
            output.keep()?;
            let losses = converted.written.account.lines().map(|line| (path.clone(), line));
            opened.keep_notices(&losses.chain(converted.notices).collect::<Vec<_>>());
            Ok(Totals::of(&converted.written))
        })
    }
}
