//! Reads other profilers' traces into rocpd: rocprofv3's JSON and CSV, and PyTorch's JSON.
//!
//! ```no_run
//! use rocpd_capture::import::{self, Input};
//! use rocpd_model::SchemaVersion;
//!
//! for input in import::find(&["trace.json.gz"]).inputs {
//!     if let Input::Trace(trace) = input? {
//!         let imported = trace.import("trace.db", SchemaVersion::default(), |_done, _total| {})?;
//!         println!("{} records; {}", imported.records(), imported.account);
//!     }
//! }
//! # Ok::<(), rocpd_capture::Error>(())
//! ```

mod feed;
mod find;
mod json;
mod pytorch;
mod rocprof_csv;
mod rocprof_json;
mod sheet;
mod source;

use std::path::{Path, PathBuf};

pub use find::{Found, Input, find};
use rocpd_model::{Output, SchemaVersion, Written};
pub use sheet::Sheet;
use source::Source;

use crate::Result;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Format {
    RocprofJson,
    RocprofCsv,
    PyTorch,
}

/// One run's trace: a JSON file, or a set of CSV files.
#[derive(Debug, Clone)]
pub struct Trace {
    name: PathBuf,
    format: Format,
    files: Vec<PathBuf>,
}

impl Trace {
    /// What to call it: its file, or a pattern for its files.
    pub fn name(&self) -> &Path {
        &self.name
    }

    /// Writes it as a new profile, which appears only once it is complete. The account has what
    /// was skipped, by kind. The same trace always gets the same partition identifier.
    ///
    /// `progress` is called now and then, with how much is done and how much there is.
    pub fn import(
        &self,
        path: impl AsRef<Path>,
        version: SchemaVersion,
        progress: impl FnMut(u64, u64),
    ) -> Result<Written> {
        let output = Output::new(path.as_ref(), false)?;
        let written = self.import_into(&output, version, progress)?;
        output.keep()?;
        Ok(written)
    }

    /// The same, into an output that the caller keeps or drops.
    pub fn import_into(
        &self,
        output: &Output,
        version: SchemaVersion,
        progress: impl FnMut(u64, u64),
    ) -> Result<Written> {
        let source = Source::new(&self.files)?;
        feed::run(&source, output, version, progress, |feed| match self.format {
            Format::RocprofJson => rocprof_json::read(&source, &self.files[0], feed),
            Format::RocprofCsv => rocprof_csv::read(&source, &self.files, feed),
            Format::PyTorch => pytorch::read(&source, &self.files[0], feed),
        })
    }
}
