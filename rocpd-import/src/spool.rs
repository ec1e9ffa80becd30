//! Sorts entries into groups in one pass, using a temporary file when they do not fit in memory.

use std::io::{Read, Seek, SeekFrom, Write};

use tempfile::SpooledTempFile;

use crate::{Error, Result};

/// Past this size, the buffered entries are written to the file.
const MAX_BUFFERED_BYTES: usize = 4 << 20;

/// Where some whole entries of one group are.
#[derive(Clone, Copy)]
pub(crate) struct Chunk {
    offset: u64,
    length: usize,
}

pub(crate) struct Spool {
    file: SpooledTempFile,
    length: u64,
    /// This and `chunks` are indexed by group.
    waiting: Vec<Vec<u8>>,
    chunks: Vec<Vec<Chunk>>,
    waiting_bytes: usize,
}

impl Spool {
    pub fn new() -> Self {
        Self {
            file: SpooledTempFile::new(2 * MAX_BUFFERED_BYTES),
            length: 0,
            waiting: Vec::new(),
            chunks: Vec::new(),
            waiting_bytes: 0,
        }
    }

    /// Lets `write` add one entry to a group.
    pub fn push(
        &mut self,
        group: usize,
        write: impl FnOnce(&mut Vec<u8>) -> Result<()>,
    ) -> Result<()> {
        if group >= self.waiting.len() {
            self.waiting.resize(group + 1, Vec::new());
            self.chunks.resize(group + 1, Vec::new());
        }
        let before = self.waiting[group].len();
        write(&mut self.waiting[group])?;
        self.waiting_bytes += self.waiting[group].len() - before;
        if self.waiting_bytes > MAX_BUFFERED_BYTES { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<()> {
        if std::mem::take(&mut self.waiting_bytes) == 0 {
            return Ok(());
        }
        self.file.seek(SeekFrom::Start(self.length)).map_err(Error::temporary)?;
        for (bytes, chunks) in self.waiting.iter_mut().map(std::mem::take).zip(&mut self.chunks) {
            if !bytes.is_empty() {
                self.file.write_all(&bytes).map_err(Error::temporary)?;
                chunks.push(Chunk { offset: self.length, length: bytes.len() });
                self.length += bytes.len() as u64;
            }
        }
        Ok(())
    }

    /// Takes the chunks of a group, in their order.
    pub fn chunks(&mut self, group: usize) -> Result<Vec<Chunk>> {
        self.flush()?;
        Ok(self.chunks.get_mut(group).map(std::mem::take).unwrap_or_default())
    }

    pub fn read(&mut self, chunk: Chunk, bytes: &mut Vec<u8>) -> std::io::Result<()> {
        bytes.resize(chunk.length, 0);
        self.file.seek(SeekFrom::Start(chunk.offset))?;
        self.file.read_exact(bytes)
    }
}
