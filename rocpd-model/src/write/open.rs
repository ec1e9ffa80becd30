//! Opens a profile to add to it.

use std::path::Path;

use super::store::Store;
use super::{IN_MEMORY, Writer, WriterOptions};
use crate::database::{NO_LOCKS, PartitionName, uri};
use crate::output::Syncing;
use crate::{Error, Reader, Result, SchemaVersion, Version};

impl<V: Version> WriterOptions<V> {
    /// Opens a profile of this version, to add to the partition that [`Self::guid`] names. If the
    /// file has none of that name, it gets a new one.
    ///
    /// In a partition that was there, SQLite checks each record, which is slower than writing pages.
    pub fn open(self, path: impl AsRef<Path>) -> Result<Writer<V>> {
        let (path, version) = (path.as_ref(), self.version.number());
        let reader = Reader::open(path)?;
        require_version(&reader, version)?;
        let names: Vec<PartitionName> =
            reader.schemas.iter().map(|schema| schema.name.clone()).collect();
        names.iter().try_for_each(PartitionName::check)?;
        let known = match &self.guid {
            Some(guid) => names.iter().position(|name| name.guid == *guid),
            None => Some(0),
        };
        let options = format!("mode=rw&{}", if self.locking { "" } else { NO_LOCKS });
        let mut store = Store::open(
            &uri(path, &options)?,
            path,
            version.definition(),
            self.busy_timeout,
            Syncing::EachCommit,
        )?;
        store.continue_partition(names, known.unwrap_or(0));
        let Some(partition) = known.and_then(|position| reader.partitions().nth(position)) else {
            store.begin_partition(self.first_partition()?, self.storage)?;
            return self.writer(store);
        };
        store.standard_tags = Writer::in_memory(version)?.sink.store.standard_tags.clone();
        let mut writer = self.writer(store)?;
        writer.sink.check_all_keys()?;
        writer.sink.dropped_values = partition.dropped_values();
        writer.sink.tagged_values = Some(partition.dropped_values());
        writer.sink.commits.is_marked_finished = !partition.is_unfinished();
        if partition.is_unfinished() {
            writer.leave_unfinished();
        }
        Ok(writer)
    }
}

/// The views show all partitions together, so all must have the version's tables.
fn require_version(reader: &Reader, wanted: SchemaVersion) -> Result<()> {
    let path = reader.path().to_owned();
    for schema in &reader.schemas {
        if schema.version != wanted {
            return Err(Error::OtherVersion { path, actual: schema.version, wanted });
        }
        let tables = wanted.definition().tables.iter();
        let differences: Vec<String> =
            tables.flat_map(|table| schema.missing_columns(table)).collect();
        if !differences.is_empty() {
            return Err(Error::Layout { path, differences });
        }
    }
    Ok(())
}

impl<V: Version> Writer<V> {
    /// Opens a profile of this version, to add to its first partition. Registering a thing that it
    /// has already gives that thing's handle.
    pub fn open(path: impl AsRef<Path>, version: V) -> Result<Self> {
        Self::options(version).open(path)
    }

    /// Commits, and opens the file for reading. This writer accepts the handles that are read from
    /// its partition. It cannot commit while a scan is under way, so collect the rows first.
    pub fn reader(&mut self) -> Result<Reader> {
        self.flush()?;
        let store = &self.sink.store;
        if store.is_private() || store.path == Path::new(IN_MEMORY) {
            let message = "it is not a file yet, so it cannot be read".to_owned();
            return Err(Error::Sqlite { path: store.path.clone(), message });
        }
        let mut reader = Reader::open(&store.path)?;
        for schema in &mut reader.schemas {
            if schema.name.clashes_with(store.partition()) {
                schema.owner = self.sink.owner();
            }
        }
        Ok(reader)
    }
}
