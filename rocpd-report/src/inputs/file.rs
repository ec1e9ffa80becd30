//! One rocpd file among the inputs: the user's own, or what was made of a trace.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rocpd_import::Format;
use rocpd_model::{Account, Output, Partition, Reader};

use crate::{Error, Result};

pub(crate) struct File {
    pub path: PathBuf,
    /// What the user knows it by, and the user's files that it stands for.
    pub name: PathBuf,
    pub sources: Vec<PathBuf>,
    pub format: Format,
    pub import_account: Account,
    /// What holds `path`, if that is temporary.
    pub temporary: Option<Arc<Output>>,
    /// Only a file that takes long to open is kept open.
    reader: Mutex<Option<Reader>>,
}

impl File {
    pub fn new(path: &Path, name: &Path, format: Format) -> Self {
        Self {
            path: path.to_owned(),
            name: name.to_owned(),
            sources: vec![name.to_owned()],
            format,
            import_account: Account::default(),
            temporary: None,
            reader: Mutex::default(),
        }
    }

    /// The same file, for other inputs.
    pub fn twin(&self) -> Self {
        Self {
            sources: self.sources.clone(),
            import_account: self.import_account.clone(),
            temporary: self.temporary.clone(),
            ..Self::new(&self.path, &self.name, self.format)
        }
    }

    fn kept(&self) -> MutexGuard<'_, Option<Reader>> {
        self.reader.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn keep_open(&self, reader: Reader) {
        *self.kept() = Some(reader);
    }

    pub fn close(&self) {
        *self.kept() = None;
    }

    /// All reports and exports read through such a reader, so none of them can show a secret.
    pub fn open(&self) -> rocpd_model::Result<Reader> {
        Reader::open_hiding_secrets(&self.path)
    }

    /// Runs `work` on one state of the file.
    pub fn read<T>(&self, work: impl FnOnce(&Reader) -> Result<T>) -> Result<T> {
        let result = match &*self.kept() {
            Some(reader) => reader.snapshot(|| work(reader)),
            None => self
                .open()
                .map_err(Error::from)
                .and_then(|reader| reader.snapshot(|| work(&reader))),
        };
        result.map_err(|error| self.renamed(error))
    }

    pub fn read_partition<T>(
        &self,
        position: usize,
        work: impl FnOnce(Partition<'_>) -> Result<T>,
    ) -> Result<T> {
        self.read(|reader| {
            let partition = reader.partitions().nth(position);
            work(
                partition
                    .ok_or_else(|| Error::file(&self.name, "it has changed while it was read"))?,
            )
        })
    }

    /// An error of the temporary file, as one of the user's.
    pub fn renamed(&self, error: Error) -> Error {
        match error.to_string().strip_prefix(&format!("{}: ", self.path.display())) {
            Some(cause) if self.temporary.is_some() => Error::file(&self.name, cause),
            _ => error,
        }
    }
}
