//! Writes each output atomically, and refuses to replace what it should not.

mod access;
mod folder;
mod protected;
mod unfinished;
mod writeback;

use std::path::{Path, PathBuf};
use std::{fs, io};

use access::Access;
pub use folder::OutputFolder;
pub use protected::Protected;
use tempfile::TempPath;
use unfinished::Listing;
pub(crate) use writeback::Writeback;

use crate::error::At;
use crate::{Error, Result};

const JOURNAL_ENDINGS: [&str; 3] = ["-journal", "-wal", "-shm"];

/// When what is written to a file must be safe on the disk.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Syncing {
    EachCommit,
    /// It is an [`Output`], which nobody sees until then.
    WhenKept,
    /// It is a scratch file, which need not reach the disk at all.
    Never,
}

/// A file that gets its name once it is complete, and is removed if it never does.
#[derive(Debug)]
pub struct Output {
    /// It is taken when the file is renamed.
    temporary: Option<TempPath>,
    listing: Listing,
    path: PathBuf,
    /// Where `path` leads, if it is a link.
    target: PathBuf,
    overwrite: bool,
    pub(crate) syncing: Syncing,
}

/// The file that an output at `path` becomes. A link stays, and what it leads to is replaced.
fn place_for(path: &Path, overwrite: bool) -> Result<PathBuf> {
    let refuse = |what| Err(Error::NotReplaced { path: path.to_owned(), what });
    if path.symlink_metadata().is_err() {
        return std::path::absolute(path).at(path);
    }
    match path.metadata() {
        Ok(found) if found.is_dir() => refuse("a folder"),
        Ok(found) if !found.is_file() => refuse("a pipe, a socket or a device"),
        Err(_) => refuse("a link that leads nowhere"),
        Ok(_) if !overwrite => Err(Error::Exists { path: path.to_owned() }),
        Ok(_) => path.canonicalize().at(path),
    }
}

impl Output {
    /// Creates an empty, hidden file beside `path`, which must not exist unless `overwrite` is set.
    /// Only a regular file is ever replaced. For an output that is made from other files, use
    /// [`Protected::output`].
    pub fn new(path: &Path, overwrite: bool) -> Result<Self> {
        Self::with_access(path, overwrite, Access::Everyone)
    }

    fn with_access(path: &Path, overwrite: bool, access: Access) -> Result<Self> {
        Self::beside(path, place_for(path, overwrite)?, overwrite, access)
    }

    /// Creates an empty file in the temporary folder, to be used and never kept. Only its owner can
    /// read it.
    pub fn scratch() -> Result<Self> {
        let path = std::env::temp_dir().join("rocpd-import.db");
        let target = std::path::absolute(&path).at(&path)?;
        let mut output = Self::beside(&path, target, false, Access::Owner)?;
        output.syncing = Syncing::Never;
        Ok(output)
    }

    fn beside(path: &Path, target: PathBuf, overwrite: bool, access: Access) -> Result<Self> {
        let mut listed = unfinished::lock();
        let temporary = hidden_beside(&target, access).at(path)?;
        listed.insert(temporary.to_path_buf());
        Ok(Self {
            listing: Listing(temporary.to_path_buf()),
            temporary: Some(temporary),
            path: path.to_owned(),
            target,
            overwrite,
            syncing: Syncing::WhenKept,
        })
    }

    /// Removes the files and folders of all outputs that are not yet kept.
    pub fn remove_unfinished() {
        Self::remove_unfinished_and(|| {});
    }

    /// The same, for a program that a signal is ending. No output is begun or kept while `end` runs.
    pub fn remove_unfinished_and(end: impl FnOnce()) {
        let listed = unfinished::lock();
        unfinished::remove(&listed);
        end();
    }

    /// The name that it will get.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Where to write.
    pub fn temporary_path(&self) -> &Path {
        &self.listing.0
    }

    /// Opens it for writing.
    pub fn open(&self) -> Result<OutputFile> {
        let file = fs::File::options().write(true).truncate(true).open(self.temporary_path());
        let file = file.at(&self.path)?;
        let descriptor = writeback::descriptor_of(&file);
        let writeback = Writeback::new(descriptor, 0, self.syncing);
        Ok(OutputFile { file, length: 0, writeback })
    }

    /// Syncs the file, and gives it its name.
    pub fn keep(mut self) -> Result<()> {
        self.sync()?;
        self.rename()
    }

    fn sync(&self) -> Result<()> {
        let file = fs::File::options().write(true).open(self.temporary_path());
        file.and_then(|file| file.sync_data()).at(&self.path)
    }

    fn rename(&mut self) -> Result<()> {
        let Some(temporary) = self.temporary.take() else { return Ok(()) };
        rename(temporary, &self.target, self.overwrite).at(&self.path)
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // A database whose writing has failed can have left one.
        let _ = remove_journals(self.temporary_path());
    }
}

/// The file of an [`Output`]. What is written goes on to the disk meanwhile, so that keeping the
/// output has little to wait for.
#[derive(Debug)]
pub struct OutputFile {
    file: fs::File,
    length: u64,
    writeback: Writeback,
}

impl io::Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.file.write(bytes).map_err(|cause| match cause.kind() {
            kind @ io::ErrorKind::FileTooLarge => {
                io::Error::new(kind, format!("{cause}: see `ulimit -f`"))
            }
            _ => cause,
        })?;
        self.length += count as u64;
        self.writeback.grown_to(self.length);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Lets `begin` fill a hidden file, which then gets the name `path`. So a program that is killed
/// meanwhile leaves no empty file there.
pub(crate) fn create_begun<T>(
    path: &Path,
    overwrite: bool,
    begin: impl FnOnce(&Path) -> Result<T>,
) -> Result<T> {
    let target = place_for(path, overwrite)?;
    let temporary = hidden_beside(&target, Access::Everyone).at(path)?;
    let begun = begin(&temporary)?;
    fs::File::open(&temporary).and_then(|file| file.sync_data()).at(path)?;
    rename(temporary, &target, overwrite).at(path)?;
    Ok(begun)
}

/// Replacing a private file does not open it to others.
fn hidden_beside(target: &Path, access: Access) -> io::Result<TempPath> {
    let access = target.metadata().map_or(access, |replaced| access.and(Access::of(&replaced)));
    let mut builder = tempfile::Builder::new();
    let file = builder
        .prefix(".rocpd-")
        .suffix(".partial")
        .make_in(target.parent().unwrap_or(target), |path| access.create_file(path));
    Ok(file?.into_temp_path())
}

fn rename(temporary: TempPath, target: &Path, overwrite: bool) -> io::Result<()> {
    if overwrite || !target.exists() {
        remove_journals(target)?;
    }
    let renamed =
        if overwrite { temporary.persist(target) } else { temporary.persist_noclobber(target) };
    renamed.map_err(|failure| failure.error)
}

/// Creates an empty file, for a database that is written in place.
#[cfg(feature = "rows")]
pub(crate) fn create_empty(path: &Path) -> Result<()> {
    fs::File::create_new(place_for(path, false)?).at(path)?;
    remove_journals(path).at(path)
}

/// SQLite would apply an earlier database's journal to whatever has its name.
fn remove_journals(path: &Path) -> io::Result<()> {
    JOURNAL_ENDINGS.into_iter().try_for_each(|ending| remove_if_present(&beside(path, ending)))
}

/// The file that SQLite keeps beside a database, under its name with `ending` added.
pub(crate) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
