//! A recorder's files. Each after the first has a number in its name, and the first one's guid in a tag.

use std::path::PathBuf;
use std::time::Duration;

use rocpd_model::{AnyWriter, Error, Result, SchemaVersion, WriterOptions, tag};

use crate::host::{self, Origin};
use crate::link::Linker;

/// How many of the latest dispatches a counter value can still join.
const DISPATCH_WINDOW: usize = 100_000;
/// How long one try at a commit waits for readers.
const BUSY_TIMEOUT: Duration = Duration::from_millis(100);

pub(super) struct Files {
    options: WriterOptions<SchemaVersion>,
    origin: Origin,
    rank: Option<u64>,
    /// Makes a file's path from its suffix, which is empty for the first file.
    path: Box<dyn Fn(&str) -> PathBuf + Send>,
    number: u64,
    first_guid: Option<String>,
    pub paths: Vec<PathBuf>,
}

impl Files {
    pub fn new(
        options: WriterOptions<SchemaVersion>,
        origin: Origin,
        path: impl Fn(&str) -> PathBuf + Send + 'static,
    ) -> Self {
        Self {
            options,
            origin,
            rank: host::rank(),
            path: Box::new(path),
            number: 0,
            first_guid: None,
            paths: Vec::new(),
        }
    }

    /// Begins the next file. Containers repeat host names and process ids, so a name may be taken.
    pub fn begin(&mut self) -> Result<Linker> {
        loop {
            match self.try_to_begin() {
                Err(Error::Exists { .. }) => {}
                result => return result,
            }
        }
    }

    pub fn try_to_begin(&mut self) -> Result<Linker> {
        self.number += 1;
        let path = (self.path)(&if self.number == 1 {
            String::new()
        } else {
            format!("-{}", self.number)
        });
        let mut writer: AnyWriter = self.options.clone().create(&path)?;
        self.paths.push(path);
        if let Some(rank) = self.rank {
            writer.set_rank(rank);
        }
        match &self.first_guid {
            Some(guid) => writer.set_tag(tag::CONTINUES, guid)?,
            None => self.first_guid = Some(writer.guid().to_owned()),
        }
        writer.set_busy_timeout(BUSY_TIMEOUT)?;
        Linker::new(writer, &self.origin, DISPATCH_WINDOW)
    }
}
