//! The recorder: any thread hands it records, and a thread of its own writes them.

mod append;
mod files;
mod fork;
mod queue;
mod rotation;
mod signals;
mod writer_thread;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::JoinHandle;

pub use append::append;
use files::Files;
use fork::Generation;
use queue::Queue;
use rocpd_model::{Account, AnyWriter, SchemaVersion, WriterOptions};
use rotation::Rotation;
pub use signals::spawn_without_signals;
use writer_thread::WriterThread;

use crate::host::{self, Origin};
use crate::items::Item;
use crate::link::Linker;
use crate::{Error, Result};

/// What happens to a record when the recorder's memory is used up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum WhenFull {
    /// The calling thread waits, and nothing is lost.
    #[default]
    Block,
    /// The record is dropped and counted.
    Drop,
}

type Report = Box<dyn Fn(&rocpd_model::Error) + Send + Sync>;

/// How to start a [`Recorder`].
#[must_use]
pub struct RecorderOptions {
    version: SchemaVersion,
    memory: usize,
    when_full: WhenFull,
    locking: bool,
    variables: Vec<String>,
    rotation_size: Option<u64>,
    report: Report,
}

/// Writes a profile while the program runs, and commits twice a second. Another process can read
/// the file meanwhile. A failure to write never stops the program: later records are dropped.
///
/// Dropping it finishes the file, except in a forked child, which never touches its parent's.
pub struct Recorder {
    shared: Arc<Shared>,
    thread: Mutex<Option<JoinHandle<Recorded>>>,
    path: PathBuf,
    generation: Generation,
}

struct Shared {
    queue: Queue,
    held_capacity: usize,
    /// The number of the last completed flush, or the maximum once the writing thread has ended.
    flushed: (Mutex<u64>, Condvar),
    rows_as_pages: AtomicU64,
    report: Report,
}

/// The result of a recording. `written` and `dropped` add up to the records that were offered.
#[derive(Debug)]
#[non_exhaustive]
pub struct Recorded {
    /// The records that the file has.
    pub written: u64,
    /// The records that it lacks.
    pub dropped: u64,
    /// The records that refer to a placeholder, since something was not described in time.
    pub with_placeholder: u64,
    /// The values of the written records that were left out, such as invalid JSON, or made up.
    pub account: Account,
    /// The files, of which there are several only after a rotation.
    pub files: Vec<PathBuf>,
    /// What ended the writing, if something did.
    pub failure: Option<rocpd_model::Error>,
}

impl RecorderOptions {
    /// The schema version to write.
    pub fn version(self, version: SchemaVersion) -> Self {
        Self { version, ..self }
    }

    /// The memory for records that wait, 32 MiB by default. The writer takes about 40 MiB more.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// What to do when that memory is used up.
    pub fn when_full(self, when_full: WhenFull) -> Self {
        Self { when_full, ..self }
    }

    /// Whether to lock the file. Without locks, nothing may read it until the recording has ended.
    pub fn locking(self, locking: bool) -> Self {
        Self { locking, ..self }
    }

    /// Goes on in a new file, with `-2`, `-3` and so on in its name, after the commit that takes one
    /// past this size. Each file is whole by itself, and reports take them all as one rank.
    pub fn rotate_at(self, bytes: u64) -> Self {
        Self { rotation_size: Some(bytes), ..self }
    }

    /// The environment variables to store, by name or as `NCCL_*`. The default is none.
    pub fn environment(self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { variables: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// Calls `report` once, on the writing thread, if the file can no longer be written.
    pub fn on_failure(self, report: impl Fn(&rocpd_model::Error) + Send + Sync + 'static) -> Self {
        Self { report: Box::new(report), ..self }
    }

    /// Records into a new file of `folder`, named after the rank, the host and the process.
    pub fn start_in(self, folder: impl AsRef<Path>) -> Result<Recorder> {
        let (folder, origin) = (folder.as_ref(), Origin::current(&self.variables));
        std::fs::create_dir_all(folder).map_err(|cause| Error::file(folder, cause))?;
        let host = origin.node.hostname.as_deref().unwrap_or_default().replace('/', "-");
        let stem = format!("{}{host}_{}", Recorder::file_prefix(), origin.pid);
        // The program may change its working folder before the next file.
        let (given, folder) =
            (folder, std::path::absolute(folder).map_err(|cause| Error::file(folder, cause))?);
        let mut files = Files::new(self.writer(), origin, move |number| {
            folder.join(format!("{stem}{number}_results.db"))
        });
        let linker = files.begin()?;
        let path = given.join(files.paths[0].file_name().unwrap_or_default());
        self.run(files, linker, path)
    }

    /// Records into `path`, which must not exist.
    pub fn start(self, path: impl AsRef<Path>) -> Result<Recorder> {
        let path = path.as_ref();
        let first = std::path::absolute(path).map_err(|cause| Error::file(path, cause))?;
        let numbered = move |number: &str| {
            let mut name = first.file_stem().unwrap_or_default().to_owned();
            name.push(number);
            first.with_file_name(name).with_added_extension(first.extension().unwrap_or_default())
        };
        let mut files = Files::new(self.writer(), Origin::current(&self.variables), numbered);
        let linker = files.try_to_begin()?;
        self.run(files, linker, path.to_owned())
    }

    fn writer(&self) -> WriterOptions<SchemaVersion> {
        AnyWriter::options(self.version).lossy(true).locking(self.locking)
    }

    fn run(self, files: Files, mut linker: Linker, path: PathBuf) -> Result<Recorder> {
        match linker.writer.flush() {
            Ok(()) | Err(rocpd_model::Error::Busy { .. }) => {}
            Err(error) => return Err(error.into()),
        }
        let rotation = Rotation::new(files, self.rotation_size);
        // A quarter each for the queue, the items being written, the held items, and sorting those.
        let share = self.memory / 4;
        let shared = Arc::new(Shared {
            queue: Queue::new(share, self.when_full),
            held_capacity: share,
            flushed: Default::default(),
            rows_as_pages: AtomicU64::new(0),
            report: self.report,
        });
        let own = Arc::clone(&shared);
        let thread = spawn_without_signals("rocpd-recorder", move || {
            let _release_the_program = Leaving(&own);
            WriterThread::new(&own, linker, rotation).run()
        });
        let thread = Mutex::new(Some(thread.map_err(|cause| Error::file(&path, cause))?));
        Ok(Recorder { shared, thread, path, generation: Generation::current() })
    }
}

/// Makes sure that nobody waits for a writing thread that is gone, even after a panic.
struct Leaving<'a>(&'a Shared);

impl Drop for Leaving<'_> {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Shared {
    fn flushed(&self, number: u64) {
        *self.flushed.0.lock().unwrap_or_else(PoisonError::into_inner) = number;
        self.flushed.1.notify_all();
    }

    fn stop(&self) {
        self.queue.fail();
        self.flushed(u64::MAX);
    }

    fn fail(&self, error: &rocpd_model::Error) {
        (self.report)(error);
        self.stop();
    }
}

impl Recorder {
    /// The default options, from which a recorder is started.
    pub fn options() -> RecorderOptions {
        RecorderOptions {
            version: SchemaVersion::default(),
            memory: 32 << 20,
            when_full: WhenFull::default(),
            locking: true,
            variables: Vec::new(),
            rotation_size: None,
            report: Box::new(|_| {}),
        }
    }

    /// What the files of this process's rank begin with, such as `rank3_`. Empty if it has none.
    pub fn file_prefix() -> String {
        host::rank().map(|rank| format!("rank{rank}_")).unwrap_or_default()
    }

    /// The file, or the first of them.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How many rows have been committed as pages so far, and not by SQL.
    pub fn rows_as_pages(&self) -> u64 {
        self.shared.rows_as_pages.load(Ordering::Relaxed)
    }

    /// Whether this is a forked child of the process that started it.
    #[inline]
    pub fn is_forked(&self) -> bool {
        self.generation.has_forked()
    }

    #[inline]
    fn queue(&self) -> Result<&Queue> {
        if self.is_forked() { Err(Error::Forked) } else { Ok(&self.shared.queue) }
    }

    /// Hands over a record or a description. It fails only after the end, or in a forked child.
    ///
    /// A record that comes before what it refers to is held for one commit, and then written
    /// against a placeholder.
    #[inline]
    pub fn offer(&self, item: impl Into<Item>) -> Result<()> {
        self.queue()?.push(item.into())
    }

    /// Counts records that the source itself has lost as offered and dropped.
    pub fn count_lost(&self, count: u64) -> Result<()> {
        self.queue().map(|queue| queue.count_lost(count))
    }

    /// Waits until all that has been offered is committed, held records included.
    pub fn flush(&self) -> Result<()> {
        let number = self.queue()?.request_flush();
        let (flushed, changed) = &self.shared.flushed;
        let done = flushed.lock().and_then(|done| changed.wait_while(done, |done| *done < number));
        match done.map(|done| *done) {
            Ok(u64::MAX) | Err(_) => Err(Error::file(&self.path, "the recording has ended")),
            Ok(_) => Ok(()),
        }
    }

    /// Writes all that waits, and marks the file finished. Only the first call does so.
    pub fn finish(&self) -> Result<Recorded> {
        self.queue()?.close();
        let thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take();
        let joined = thread.ok_or(Error::Finished)?.join();
        joined.map_err(|_| Error::file(&self.path, "the writing thread panicked"))
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        if self.is_forked() {
            // The child has no such thread to detach.
            std::mem::forget(std::mem::take(&mut self.thread));
        } else {
            // A failure has gone to `on_failure`.
            let _ = self.finish();
        }
    }
}

impl std::fmt::Debug for Recorder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Recorder").field("path", &self.path).finish_non_exhaustive()
    }
}
