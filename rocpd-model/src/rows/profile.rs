//! Any number of files, as one database.

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use foldhash::HashSet;

use super::opening::IN_MEMORY;
use super::{Connection, reading};
use crate::definition::Definition;
use crate::error::At;
use crate::profile::Source;
use crate::{Error, Reader, Result, Schema};

/// The ending of the files that are taken from a folder.
const EXTENSION: &str = "db";

/// Any number of rocpd files, of any versions, as one database that is only read.
///
/// It has the [`tables`](crate::tables) that are the same in every version, and runs queries as a
/// [`Connection`] does. The files are read in place, and only a few are open at once.
///
/// ```no_run
/// # #[cfg(feature = "tables")] {
/// use rocpd_model::Profile;
/// use rocpd_model::rows::prelude::*;
/// use rocpd_model::tables::kernel_dispatches as kernel;
///
/// let mut profile = Profile::open(["rank0.db", "rank1.db"])?;
/// let slowest = kernel::table.order(kernel::duration_ns.desc()).limit(10);
/// let rows: Vec<(String, i64)> = profile.load(slowest.select((kernel::name, kernel::duration_ns)))?;
/// # }
/// # Ok::<(), rocpd_model::Error>(())
/// ```
#[derive(Debug)]
pub struct Profile {
    connection: Connection<Self>,
    sources: Vec<Source>,
}

impl Schema for Profile {
    const DEFINITION: &'static Definition = &Definition::EMPTY;
    const QUALIFIER: &'static str = "records.";
}

impl Profile {
    /// Opens files, and the `.db` files in and below folders. A recording that is given twice, as by
    /// a merged file beside its parts, counts once. It is an error if any file cannot be read.
    pub fn open(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<Self> {
        let mut files = Vec::new();
        for path in paths {
            let (path, before) = (path.as_ref(), files.len());
            list_files(path, &mut files)?;
            if files.len() == before {
                let reason = format!("it is a folder with no .{EXTENSION} file");
                return Err(Error::NotAProfile { path: path.to_owned(), reason });
            }
        }
        let Some(first) = files.first() else {
            let (value, rule) = ("empty".to_owned(), "at least one file".to_owned());
            return Err(Error::Invalid { field: "the list of paths", value, rule });
        };
        let (mut sources, mut seen) = (Vec::new(), HashSet::default());
        for file in &files {
            let reader = Reader::open(file)?;
            reader.snapshot(|| {
                for partition in reader.partitions() {
                    if seen.insert(partition.fingerprint()?) {
                        sources.push(Source::of(partition)?);
                    }
                }
                Ok::<(), Error>(())
            })?;
        }
        let name = match files.len() {
            1 => first.clone(),
            count => format!("{} and {} more files", first.display(), count - 1).into(),
        };
        Ok(Self { connection: reading::over(IN_MEMORY, &name, sources.clone())?, sources })
    }

    /// A connection with a schema's own tables and views, over the same files and with the same
    /// keys. Each file must have the columns of those tables.
    pub fn connection<V: Schema>(&self, _schema: V) -> Result<Connection<V>> {
        for sources in self.sources.chunk_by(|a, b| a.path == b.path) {
            let reader = Reader::open(&sources[0].path)?;
            let partitions: Vec<_> = reader.partitions().collect();
            let mut shown = sources.iter().filter_map(|source| partitions.get(source.position));
            shown.try_for_each(|partition| reading::check_fit::<V>(*partition))?;
        }
        reading::over(IN_MEMORY, &self.connection.path, self.sources.clone())
    }
}

fn list_files(path: &Path, files: &mut Vec<PathBuf>) -> Result<()> {
    if !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    let mut entries = path.read_dir().at(path)?.collect::<Result<Vec<_>, _>>().at(path)?;
    entries.sort_by_key(std::fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        // A link to a folder is not followed, since it could lead in a circle.
        let is_folder = entry.file_type().at(&path)?.is_dir();
        if is_folder
            || (path.extension().is_some_and(|ending| ending == EXTENSION) && !path.is_dir())
        {
            list_files(&path, files)?;
        }
    }
    Ok(())
}

impl Deref for Profile {
    type Target = Connection<Self>;

    fn deref(&self) -> &Connection<Self> {
        &self.connection
    }
}

impl DerefMut for Profile {
    fn deref_mut(&mut self) -> &mut Connection<Self> {
        &mut self.connection
    }
}
