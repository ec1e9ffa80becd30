//! Puts a new database file in its place, without harm to what is there.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use tempfile::TempPath;

use crate::error::At;
use crate::{Error, Result};

const WRITEBACK_BYTES: u64 = 4 << 20;

/// A file that gets its name once it is complete, and is removed if it never does.
#[derive(Debug)]
pub struct Output {
    temporary: TempPath,
    path: PathBuf,
    overwrite: bool,
    _listing: Listing,
}

/// A file's entry among those that are unfinished.
#[derive(Debug)]
struct Listing(PathBuf);

fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static FILES: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Listing {
    fn drop(&mut self) {
        unfinished().remove(&self.0);
    }
}

impl Output {
    /// Creates an empty, hidden file beside `path`, which must not exist unless `overwrite` is set.
    pub fn new(path: &Path, overwrite: bool) -> Result<Self> {
        if !overwrite && path.symlink_metadata().is_ok() {
            return Err(Error::Exists { path: path.to_owned() });
        }
        // Made by hand, so that it has the permissions of an ordinary file.
        Self::beside(path, overwrite, |path| fs::File::create_new(path))
    }

    /// Creates an empty file in the temporary folder, to be used and never kept. Only its owner can
    /// read it.
    pub fn scratch() -> Result<Self> {
        Self::beside(&std::env::temp_dir().join("rocpd-import.db"), false, |path| {
            let mut options = fs::File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            options.write(true).create_new(true).open(path)
        })
    }

    fn beside(
        path: &Path,
        overwrite: bool,
        create: fn(&Path) -> io::Result<fs::File>,
    ) -> Result<Self> {
        let absolute = std::path::absolute(path).at(path)?;
        let file = tempfile::Builder::new()
            .prefix(".rocpd-")
            .suffix(".partial")
            .make_in(absolute.parent().unwrap_or(&absolute), create);
        let temporary = file.at(path)?.into_temp_path();
        unfinished().insert(temporary.to_path_buf());
        Ok(Self {
            _listing: Listing(temporary.to_path_buf()),
            temporary,
            path: path.to_owned(),
            overwrite,
        })
    }

    /// Removes the files of all outputs that are not yet kept, for a program that a signal is about
    /// to end.
    pub fn remove_unfinished() {
        for path in unfinished().iter() {
            let _ = (fs::remove_file(path), remove_journals(path));
        }
    }

    /// The name that it will get.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Where to write.
    pub fn temporary_path(&self) -> &Path {
        &self.temporary
    }

    /// Opens it for writing.
    pub fn open(&self) -> Result<OutputFile> {
        let file = fs::File::create(&self.temporary).at(&self.path)?;
        Ok(OutputFile { file, length: 0, on_its_way: 0 })
    }

    /// Syncs the file, and gives it its name.
    pub fn keep(self) -> Result<()> {
        let Self { temporary, path, overwrite, _listing } = self;
        fs::File::options()
            .write(true)
            .open(&temporary)
            .and_then(|file| file.sync_data())
            .at(&path)?;
        if overwrite || !path.exists() {
            remove_journals(&path)?;
        }
        let kept =
            if overwrite { temporary.persist(&path) } else { temporary.persist_noclobber(&path) };
        kept.map_err(|failure| failure.error).at(&path)
    }
}

/// The file of an [`Output`]. What is written goes on to the disk meanwhile, so that keeping the
/// output has little to wait for.
#[derive(Debug)]
pub struct OutputFile {
    file: fs::File,
    length: u64,
    on_its_way: u64,
}

impl io::Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.file.write(bytes)?;
        self.length += count as u64;
        if self.length - self.on_its_way >= WRITEBACK_BYTES {
            start_writeback(&self.file, std::mem::replace(&mut self.on_its_way, self.length));
        }
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Has the disk begin on a file from `offset` on. This is only advice, so it cannot fail.
pub(crate) fn start_writeback(file: &fs::File, offset: u64) {
    // Linux starts to write the dirty pages, and drops only clean ones.
    #[cfg(target_os = "linux")]
    let _ = rustix::fs::fadvise(file, offset, None, rustix::fs::Advice::DontNeed);
    #[cfg(not(target_os = "linux"))]
    let _ = (file, offset);
}

/// Creates an empty file, for a database that is written in place.
pub(crate) fn create_empty(path: &Path, overwrite: bool) -> Result<()> {
    if overwrite {
        remove_if_present(path)?;
    }
    fs::File::create_new(path).at(path)?;
    remove_journals(path)
}

/// SQLite would apply an earlier database's journal to whatever has its name.
fn remove_journals(path: &Path) -> Result<()> {
    ["-journal", "-wal", "-shm"]
        .into_iter()
        .try_for_each(|ending| remove_if_present(&beside(path, ending)))
}

/// The file that SQLite keeps beside a database, under its name with `ending` added.
pub(crate) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn remove_if_present(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result.at(path),
    }
}
