//! Reads other profilers' traces into rocpd. [`Format`] lists them.
//!
//! ```no_run
//! use rocpd_import::Input;
//! use rocpd_model::SchemaVersion;
//!
//! for input in rocpd_import::find(&["trace.json.gz"]).inputs {
//!     if let Input::Trace(trace) = input? {
//!         let imported = trace.import("trace.db", SchemaVersion::default(), |_done, _total| {})?;
//!         println!("{} records; {}", imported.records(), imported.account);
//!     }
//! }
//! # Ok::<(), rocpd_import::Error>(())
//! ```

mod copy_end;
mod database;
mod error;
mod feed;
mod find;
mod format;
mod jax;
mod json;
mod locks;
mod nsight;
mod package;
mod pytorch;
mod recognise;
mod replays;
mod rocprof_csv;
mod rocprof_json;
mod rocprof_v1;
mod rpd;
mod run_names;
mod sheet;
mod source;
mod spool;
mod stage;

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

pub use copy_end::CopyEnd;
pub use error::{Error, Result};
pub use find::{Found, Input, PassedOver, find};
pub use format::Format;
pub use locks::on_waiting;
use recognise::{FileKind, recognise};
use rocpd_model::{Conversion, Description, Output, SchemaVersion, Written};
pub use sheet::Sheet;
use source::Source;

/// One run's trace: a file, or a set of CSV files.
#[derive(Debug, Clone)]
pub struct Trace {
    name: PathBuf,
    format: Format,
    files: Vec<PathBuf>,
    /// Its kinds of record that only some schema versions have a table for.
    kinds: Vec<&'static Description>,
}

impl Trace {
    fn new(path: &Path, format: Format) -> Self {
        Self { name: path.to_owned(), format, files: vec![path.to_owned()], kinds: Vec::new() }
    }

    /// `preferred`, unless only another version has a table for each kind of its records.
    pub fn version_for(&self, preferred: SchemaVersion) -> SchemaVersion {
        let holds_all =
            |version: &SchemaVersion| self.kinds.iter().all(|kind| version.holds_kind(kind));
        let mut versions = std::iter::once(preferred).chain(SchemaVersion::ALL.iter().copied());
        versions.find(holds_all).unwrap_or(preferred)
    }

    /// If it is a gzipped database, unpacks it into the temporary folder. Returns the temporary file,
    /// and an input that is valid until that file is dropped.
    pub fn unpack(&self) -> Result<Option<(Output, Input)>> {
        if self.format != Format::GzippedDatabase {
            return Ok(None);
        }
        let (output, refuse) =
            (Output::scratch().map_err(Error::temporary)?, |cause| Error::file(&self.name, cause));
        let mut packed = File::open(&self.name).and_then(source::unpacked).map_err(refuse)?;
        let (mut file, mut buffer) = (output.open().map_err(Error::temporary)?, vec![0; 1 << 20]);
        while let count @ 1.. = packed.read(&mut buffer).map_err(refuse)? {
            file.write_all(&buffer[..count]).map_err(Error::temporary)?;
        }
        let path = output.temporary_path().to_owned();
        match recognise(&path, true)? {
            FileKind::Whole(format) => Ok(Some((output, Input::of(&path, format)))),
            FileKind::Derived(reason) | FileKind::Unreadable(reason) | FileKind::Other(reason) => {
                Err(Error::file(&self.name, reason))
            }
            _ => Err(Error::file(&self.name, "it is no database")),
        }
    }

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
        let mut protected = rocpd_model::Protected::default();
        self.files.iter().for_each(|file| protected.add(file));
        let output = protected.output(path.as_ref(), false)?;
        let written = self.import_into(&output, version, progress)?;
        output.keep()?;
        Ok(written)
    }

    /// The same, into an output that the caller keeps or drops.
    pub fn import_into(
        &self,
        output: &Output,
        version: SchemaVersion,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Written> {
        self.write(output, version, &mut progress)
    }

    fn write(
        &self,
        output: &Output,
        version: SchemaVersion,
        progress: &mut dyn FnMut(u64, u64),
    ) -> Result<Written> {
        if let Some((unpacked, input)) = self.unpack()? {
            let written = match input {
                Input::Trace(trace) => trace.write(output, version, progress),
                Input::Profile(path) => {
                    let conversion = Conversion::new().version(version).progress(progress);
                    conversion
                        .run_into(&[path], output)
                        .map(|converted| converted.written)
                        .map_err(Error::from)
                }
            };
            return written.map_err(|error| error.renamed(unpacked.temporary_path(), &self.name));
        }
        let (source, path) = (Source::new(&self.files)?, &self.files[0]);
        feed::run(&source, output, version, progress, |feed| match self.format {
            Format::RocprofJson => rocprof_json::read(&source, path, feed),
            Format::RocprofCsv | Format::ConvertedCsv => {
                rocprof_csv::read(&source, &self.files, feed)
            }
            Format::PyTorch | Format::MergedPyTorch => pytorch::read(&source, path, feed),
            Format::RocprofV1Database => rocprof_v1::read_database(path, feed),
            Format::RocprofV1Json => rocprof_v1::read_json(&source, path, feed),
            Format::RocprofV1Csv => rocprof_v1::read_csv(&source, path, feed),
            Format::Rpd => rpd::read(path, feed),
            Format::Nsight => nsight::read(path, feed),
            Format::Jax => jax::read(&source, path, feed),
            Format::Rocpd | Format::GzippedDatabase => Err(Error::file(path, "it is no trace")),
        })
    }
}
