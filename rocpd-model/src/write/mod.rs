//! The writer. Its `register_` and `write_` methods are generated.

mod batch;
pub(crate) mod columns;
mod commit;
mod commit_thread;
mod delete;
mod edit;
mod indexes;
mod open;
mod resume;
mod set_aside;
mod sink;
pub(crate) mod storable;
mod store;
mod trial;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

pub use delete::Deleted;
pub use sink::Sink;
pub(crate) use sink::append_row;
use store::Store;

use crate::database::{NO_LOCKS, PartitionName, tag, uri};
use crate::error::At;
use crate::output::{self, Output, Syncing};
use crate::{Account, Description, Error, Kind, Result, SchemaVersion, Storage, Version};

const IN_MEMORY: &str = ":memory:";

/// A writer whose version is chosen at run time. It has the calls of all versions.
pub type AnyWriter = Writer<SchemaVersion>;

/// Writes a profile of schema version `V`.
///
/// Rows wait in memory and go to the file in batches, each one transaction, so the file is valid
/// whenever it is read. A full batch is committed on another thread while the next fills, and
/// [`Self::flush`] waits for both. A record is stored whole or not at all, and after an error the writer can
/// go on. Dropping it commits what it holds, but leaves the file marked unfinished.
pub struct Writer<V: Version> {
    version: V,
    sink: Sink,
    /// The tags that wait for the next commit.
    tags: Vec<(String, String)>,
    /// What the partitions that have ended hold.
    earlier: Written,
    final_state: &'static str,
    storage: Storage,
}

/// How to create a [`Writer`].
#[derive(Debug, Clone)]
#[must_use]
pub struct WriterOptions<V> {
    version: V,
    guid: Option<String>,
    overwrite: bool,
    lossy: bool,
    locking: bool,
    busy_timeout: Duration,
    storage: Storage,
}

/// What a writer has written.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Written {
    /// The schema version.
    pub version: SchemaVersion,
    /// The rows of each table that has any, apart from the metadata.
    pub rows: BTreeMap<&'static str, u64>,
    /// The values that were left out or made up.
    pub account: Account,
    /// How long it took to build the indexes.
    pub indexing: Duration,
    /// [`Storage::Pages`] if any rows went that way.
    pub storage: Storage,
    /// How many indexes were built as pages, which large ones are.
    pub indexes_as_pages: u64,
}

impl Written {
    /// How many of a kind were written.
    pub fn count<T: Kind>(&self) -> u64 {
        self.count_kind(T::DESCRIPTION)
    }

    fn count_kind(&self, kind: &Description) -> u64 {
        let rows = self.version.layout(kind.name).and_then(|layout| self.rows.get(layout.table));
        rows.copied().unwrap_or(0)
    }

    /// How many records were written, of all kinds.
    pub fn records(&self) -> u64 {
        Description::records().map(|kind| self.count_kind(kind)).sum()
    }
}

impl<V: Version> WriterOptions<V> {
    /// Names the first partition, with letters, digits, `-` and `_`. The default is a new UUID, and
    /// for [`Self::open`] the first that the file has.
    pub fn guid(self, guid: impl Into<String>) -> Self {
        Self { guid: Some(guid.into()), ..self }
    }

    /// Whether to replace a file that exists. The default is to refuse.
    pub fn overwrite(self, overwrite: bool) -> Self {
        Self { overwrite, ..self }
    }

    /// Whether to leave out what the version cannot hold, and make up what it needs, counting both
    /// in [`Written::account`]. What is left out is also counted in the file, as
    /// [`Partition::dropped_values`](crate::Partition::dropped_values). The default is to refuse
    /// such a record.
    pub fn lossy(self, lossy: bool) -> Self {
        Self { lossy, ..self }
    }

    /// Whether to lock the file, which some cluster file systems cannot. Without locks, a reader
    /// during the run may see half a commit, or roll it back and so ruin the file.
    pub fn locking(self, locking: bool) -> Self {
        Self { locking, ..self }
    }

    /// How long a commit waits for readers before it fails as [`Error::Busy`]. The default is 10 s.
    pub fn busy_timeout(self, busy_timeout: Duration) -> Self {
        Self { busy_timeout, ..self }
    }

    /// How rows reach the file.
    pub fn storage(self, storage: Storage) -> Self {
        Self { storage, ..self }
    }

    /// Creates the file, which is a valid and empty profile from then on.
    pub fn create(self, path: impl AsRef<Path>) -> Result<Writer<V>> {
        let (path, partition) = (path.as_ref(), self.first_partition()?);
        let definition = self.version.number().definition();
        let mut store = output::create_begun(path, self.overwrite, |draft| {
            let mut store = Store::open(
                &uri(draft, NO_LOCKS)?,
                path,
                definition,
                self.busy_timeout,
                Syncing::EachCommit,
            )?;
            store.connection().execute_batch("PRAGMA synchronous = OFF").at(path)?;
            store.begin_partition(partition, self.storage)?;
            Ok(store)
        })?;
        let reopened =
            store.reopen(&uri(path, if self.locking { "" } else { NO_LOCKS })?, self.busy_timeout);
        let writer = reopened.and_then(|()| self.writer(store));
        writer.inspect_err(|_| drop(std::fs::remove_file(path)))
    }

    /// Writes into an output, which the caller keeps once the writer has finished.
    pub fn create_in(self, output: &Output) -> Result<Writer<V>> {
        self.begin(
            &uri(output.temporary_path(), NO_LOCKS)?,
            output.path(),
            self.first_partition()?,
            output.syncing,
        )
    }

    /// Builds the profile in memory, to be kept with [`Writer::save`].
    pub fn in_memory(self) -> Result<Writer<V>> {
        let partition = self.first_partition()?;
        self.storage(Storage::Sql).begin(
            IN_MEMORY,
            Path::new(IN_MEMORY),
            partition,
            Syncing::EachCommit,
        )
    }

    fn first_partition(&self) -> Result<PartitionName> {
        self.guid.as_deref().map_or_else(|| Ok(PartitionName::random()), PartitionName::new)
    }

    fn begin(
        &self,
        uri: &str,
        path: &Path,
        partition: PartitionName,
        syncing: Syncing,
    ) -> Result<Writer<V>> {
        let version = self.version.number();
        let mut store = Store::open(uri, path, version.definition(), self.busy_timeout, syncing)?;
        store.begin_partition(partition, self.storage)?;
        self.writer(store)
    }

    fn writer(&self, store: Store) -> Result<Writer<V>> {
        let version = self.version.number();
        Ok(Writer {
            version: self.version,
            sink: Sink::new(version, store, self.lossy)?,
            tags: Vec::new(),
            earlier: Written { version, ..Written::default() },
            final_state: tag::FINISHED,
            storage: self.storage,
        })
    }
}

impl<V: Version> Writer<V> {
    /// Creates a profile at `path`, which must not exist.
    pub fn create(path: impl AsRef<Path>, version: V) -> Result<Self> {
        Self::options(version).create(path)
    }

    /// Builds a profile in memory, to be kept with [`Self::save`].
    pub fn in_memory(version: V) -> Result<Self> {
        Self::options(version).in_memory()
    }

    /// Further ways to create a writer.
    pub fn options(version: V) -> WriterOptions<V> {
        WriterOptions {
            version,
            guid: None,
            overwrite: false,
            lossy: false,
            locking: true,
            busy_timeout: Duration::from_secs(10),
            storage: Storage::default(),
        }
    }

    /// The version that is being written.
    pub fn version(&self) -> SchemaVersion {
        self.version.number()
    }

    /// The identifier of the partition that is being written.
    pub fn guid(&self) -> &str {
        &self.sink.store.partition().guid
    }

    /// Sets a tag of the partition's metadata, other than those that readers recognise it by.
    pub fn set_tag(&mut self, tag: &str, value: &str) -> Result<()> {
        if self.is_standard_tag(tag) {
            let rule = "a tag that the writer does not set itself".to_owned();
            return Err(Error::Invalid { field: "tag", value: format!("{tag:?}"), rule });
        }
        self.put_tag(tag, value.to_owned());
        Ok(())
    }

    /// Records the process's rank in its job.
    pub fn set_rank(&mut self, rank: u64) {
        self.put_tag(tag::RANK, rank.to_string());
    }

    /// Records how many records were lost, in all, before they reached this partition.
    pub fn set_dropped_records(&mut self, count: u64) {
        self.put_tag(tag::DROPPED_RECORDS, count.to_string());
    }

    fn put_tag(&mut self, tag: &str, value: String) {
        self.tags.retain(|(waiting, _)| waiting != tag);
        self.tags.push((tag.to_owned(), value));
    }

    pub(crate) fn is_standard_tag(&self, name: &str) -> bool {
        name == tag::WRITER_STATE || self.sink.store.standard_tags.iter().any(|tag| tag == name)
    }

    /// Changes [`WriterOptions::busy_timeout`].
    pub fn set_busy_timeout(&mut self, busy_timeout: Duration) -> Result<()> {
        self.sink.store.set_busy_timeout(busy_timeout)
    }

    /// The values so far that were left out or made up.
    pub fn account(&self) -> &Account {
        &self.sink.account
    }

    /// How many rows have been committed as pages so far, and not by SQL.
    pub fn rows_as_pages(&self) -> u64 {
        self.sink.commits.rows_as_pages
    }

    /// Whether the writer will soon commit by itself. A caller that must know what the file holds
    /// flushes first.
    #[inline]
    pub fn is_nearly_full(&self) -> bool {
        self.sink.batch.is_nearly_full()
    }

    /// Commits everything so far. After an error the rows still wait, and it can be tried again.
    pub fn flush(&mut self) -> Result<()> {
        self.sink.commit(&mut self.tags, true)
    }

    /// Finishes the partition, and begins another in the same file. Earlier handles stop working.
    pub fn next_partition(&mut self, guid: Option<&str>) -> Result<()> {
        let name = guid.map_or_else(|| Ok(PartitionName::random()), PartitionName::new)?;
        self.sink.store.allow_partition(&name)?;
        let so_far = self.end_partition(false)?;
        if let Err(error) = self.sink.store.begin_partition(name, self.storage) {
            // This partition goes on. If the file cannot say so yet, the next commit does.
            self.put_tag(tag::WRITER_STATE, tag::OPEN.to_owned());
            let _ = self.flush();
            return Err(error);
        }
        self.sink.restart()?;
        self.sink.commits.is_marked_finished = false;
        self.earlier = so_far;
        self.final_state = tag::FINISHED;
        Ok(())
    }

    /// Commits, builds the version's indexes, and marks the profile finished.
    pub fn finish(mut self) -> Result<Written> {
        let written = self.end_partition(true)?;
        self.sink.store.list_all_partitions()?;
        Ok(written)
    }

    /// Gives up the rows that wait, as when they cannot be committed, and commits only the tags.
    /// The file stays marked unfinished.
    pub fn abandon(mut self) -> Result<()> {
        self.sink.refuse_in_forked_child()?;
        self.sink.await_commit();
        self.sink.discard();
        self.flush()
    }

    /// Writes a finished copy of the profile to `path`. The writer can go on, and save again.
    pub fn save(&mut self, path: impl AsRef<Path>, overwrite: bool) -> Result<Written> {
        let (path, output) = (path.as_ref(), Output::new(path.as_ref(), overwrite)?);
        self.flush()?;
        let copy = self.sink.store.copy_to(&uri(output.temporary_path(), NO_LOCKS)?, path)?;
        let written = self.end_in(&copy, true)?;
        drop(copy);
        output.keep().map(|()| written)
    }

    fn end_partition(&mut self, is_last: bool) -> Result<Written> {
        self.flush()?;
        // Sorting the indexes needs memory of its own.
        self.sink.batch.free_room();
        self.end_in(&self.sink.store, is_last)
    }

    fn end_in(&self, store: &Store, is_last: bool) -> Result<Written> {
        let began = Instant::now();
        let as_pages =
            if self.storage == Storage::Pages { indexes::build_large(store)? } else { 0 };
        store.end_partition(self.final_state, is_last)?;
        let mut written = Written { account: self.sink.account.clone(), ..self.earlier.clone() };
        written.indexing += began.elapsed();
        written.indexes_as_pages += as_pages;
        written.storage = if self.rows_as_pages() > 0 { Storage::Pages } else { Storage::Sql };
        for pending in self.sink.batch.tables.iter().filter(|pending| pending.committed > 0) {
            *written.rows.entry(pending.table.name).or_default() += pending.committed;
        }
        Ok(written)
    }

    /// Keeps the mark of a partition whose first writer did not finish it.
    pub(crate) fn leave_unfinished(&mut self) {
        self.final_state = tag::OPEN;
    }

    pub(crate) fn has_partition(&self, name: &PartitionName) -> bool {
        self.sink.store.has_partition(name)
    }

    pub(crate) fn sink(&mut self) -> &mut Sink {
        &mut self.sink
    }

    /// Writes one record. A full batch is committed first, so a failed commit refuses the record
    /// and memory stays bounded.
    #[inline]
    pub(crate) fn run<T>(&mut self, write: impl FnOnce(V, &mut Sink) -> Result<T>) -> Result<T> {
        if self.sink.batch.is_full() {
            self.sink.commit(&mut self.tags, false)?;
        }
        self.sink.atomically(|sink| write(self.version, sink))
    }

    /// Writes an interned value that must keep its id for as long as the partition is written.
    pub(crate) fn run_and_pin<T>(
        &mut self,
        write: impl FnOnce(V, &mut Sink) -> Result<T>,
    ) -> Result<T> {
        self.run(|version, sink| write(version, sink).inspect(|_| sink.batch.pin_last()))
    }
}

impl<V: Version> Drop for Writer<V> {
    fn drop(&mut self) {
        // There is nobody to tell of a failure. The file stays marked unfinished.
        let _ = (self.flush(), self.sink.store.list_all_partitions());
    }
}

impl<V: Version> std::fmt::Debug for Writer<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Writer");
        fields
            .field("path", &self.sink.store.path)
            .field("version", &self.version())
            .finish_non_exhaustive()
    }
}
