//! Puts a new database file in its place, without harm to what is there.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use tempfile::TempPath;

use crate::error::At;
use crate::{Error, Result};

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
        let absolute = std::path::absolute(path).at(path)?;
        // Made by hand, so that it has the permissions of an ordinary file.
        let file = tempfile::Builder::new()
            .prefix(".rocpd-")
            .suffix(".partial")
            .make_in(absolute.parent().unwrap_or(&absolute), |path| fs::File::create_new(path));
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
