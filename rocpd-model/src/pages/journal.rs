//! A rollback journal, written in the same steps as SQLite's with `synchronous = FULL`.

use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, Seek, Write};
use std::path::PathBuf;

use super::Pager;
use crate::output::{Syncing, beside};

const MAGIC: [u8; 8] = [0xd9, 0xd5, 0x05, 0xf9, 0x20, 0xa1, 0x63, 0xd7];
/// The header has a sector to itself.
const SECTOR_BYTES: u32 = 4096;
const CHECKSUM_STRIDE: usize = 200;

/// For as long as the file exists, whoever opens the database puts its pages back.
pub(super) struct Journal(PathBuf);

impl Journal {
    pub fn write(pager: &Pager<'_>) -> io::Result<Self> {
        let nonce = std::hash::RandomState::new().hash_one(()) as u32;
        // The magic and the page count stay zero until the rest is synced, so SQLite ignores the
        // journal.
        let mut bytes = [0, 0, 0, nonce, pager.old_count, SECTOR_BYTES, pager.size as u32]
            .map(u32::to_be_bytes)
            .concat();
        bytes.resize(SECTOR_BYTES as usize, 0);
        for (number, page) in &pager.originals {
            let sampled = page[1..].iter().rev().skip(CHECKSUM_STRIDE - 1).step_by(CHECKSUM_STRIDE);
            let checksum = sampled.fold(nonce, |sum, byte| sum.wrapping_add((*byte).into()));
            bytes.extend([&number.to_be_bytes(), &page[..], &checksum.to_be_bytes()].concat());
        }
        let journal = Self(beside(pager.file.path, "-journal"));
        let written = journal.fill(pager, &bytes);
        written.inspect_err(|_| drop(fs::remove_file(&journal.0))).map(|()| journal)
    }

    fn fill(&self, pager: &Pager<'_>, bytes: &[u8]) -> io::Result<()> {
        let is_durable = pager.file.syncing == Syncing::EachCommit;
        let sync = |file: &File| if is_durable { file.sync_data() } else { Ok(()) };
        let mut file = File::create(&self.0)?;
        // Whoever may use the database must be able to roll it back. Some file systems have no modes.
        let _ = file.set_permissions(pager.file.path.metadata()?.permissions());
        file.write_all(bytes)?;
        sync(&file)?;
        // As in SQLite, a folder that cannot be synced is no error.
        let _ = self.0.parent().map(|folder| File::open(folder).and_then(|folder| sync(&folder)));
        file.rewind()?;
        file.write_all(&[&MAGIC[..], &(pager.originals.len() as u32).to_be_bytes()].concat())?;
        sync(&file)
    }

    pub fn commit(self) -> io::Result<()> {
        fs::remove_file(self.0)
    }
}
