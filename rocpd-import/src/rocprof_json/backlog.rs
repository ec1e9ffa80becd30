//! Keeps the text of records that cannot be converted yet.

use std::path::Path;

use super::records::List;
use crate::json::{Json, Part};
use crate::spool::Spool;
use crate::{Error, Result};

/// Each entry of the spool is a record's offset in the file, its length, and then its text.
pub(super) struct Backlog<'a> {
    path: &'a Path,
    spool: Spool,
    /// What each group of the spool holds.
    lists: Vec<List>,
    records: u64,
}

impl<'a> Backlog<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self { path, spool: Spool::new(), lists: Vec::new(), records: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.records == 0
    }

    /// Keeps each element of the array that comes next.
    pub fn take_array(&mut self, json: &mut Json<'_>, list: List) -> Result<()> {
        let group = self.lists.len();
        self.lists.push(list);
        json.array(|json| {
            let part = json.part()?;
            self.records += 1;
            self.spool.push(group, |entry| {
                postcard::to_io(&(part.offset, part.bytes.len()), &mut *entry)
                    .map_err(Error::temporary)?;
                entry.extend_from_slice(part.bytes);
                Ok(())
            })
        })
    }

    /// Gives back the records in the order of the file.
    pub fn for_each(mut self, mut visit: impl FnMut(&List, Part<'_>) -> Result<()>) -> Result<()> {
        let mut entries = Vec::new();
        for (group, list) in self.lists.iter().enumerate() {
            for chunk in self.spool.chunks(group)? {
                self.spool.read(chunk, &mut entries).map_err(Error::temporary)?;
                let mut rest = entries.as_slice();
                while !rest.is_empty() {
                    let ((offset, length), text) =
                        postcard::take_from_bytes(rest).map_err(Error::temporary)?;
                    let (bytes, next) = text.split_at(length);
                    visit(list, Part { bytes, path: self.path, offset })?;
                    rest = next;
                }
            }
        }
        Ok(())
    }
}
