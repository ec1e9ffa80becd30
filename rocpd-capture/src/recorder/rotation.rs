//! Starts a new file when the current one reaches its size limit.

use std::thread::JoinHandle;
use std::time::Duration;

use rocpd_model::{Account, Error, Result};

use super::files::Files;
use crate::items::Item;
use crate::link::Linker;

/// How long the end of a file waits for a reader to let go.
pub(super) const FINAL_BUSY_TIMEOUT: Duration = Duration::from_secs(30);

pub(super) struct Rotation {
    pub files: Files,
    limit: Option<u64>,
    /// The size of the file before its first record.
    bare_size: u64,
    is_due: bool,
    /// The descriptions, which are written again to each new file.
    descriptions: Vec<Item>,
    /// The previous file, which stays open briefly for the counter values of its last dispatches.
    pub previous: Option<Linker>,
    /// Building indexes takes long, and must not hold up the next commit.
    finishing: Vec<JoinHandle<Result<()>>>,
    failure: Option<Error>,
    /// Those of the files that have ended.
    pub account: Account,
    pub with_placeholder: u64,
}

pub(super) fn finish(mut linker: Linker) -> Result<()> {
    linker.writer.set_busy_timeout(FINAL_BUSY_TIMEOUT)?;
    linker.finish()
}

impl Rotation {
    pub fn new(files: Files, limit: Option<u64>) -> Self {
        Self {
            files,
            limit,
            bare_size: 0,
            is_due: false,
            descriptions: Vec::new(),
            previous: None,
            finishing: Vec::new(),
            failure: None,
            account: Account::default(),
            with_placeholder: 0,
        }
    }

    pub fn remember(&mut self, description: &Item) {
        if self.limit.is_some() {
            self.descriptions.push(description.clone());
        }
    }

    fn size(&self) -> u64 {
        self.files.paths.last().and_then(|path| path.metadata().ok()).map_or(0, |file| file.len())
    }

    /// Checks the size after a commit. A file is not rotated while it is mostly descriptions.
    pub fn note_commit(&mut self) {
        self.is_due = self.limit.is_some_and(|limit| self.size() >= limit.max(2 * self.bare_size));
    }

    pub fn is_due(&self) -> bool {
        self.is_due
    }

    /// Puts a new file in the place of `current`, which has no uncommitted rows.
    pub fn rotate(&mut self, current: &mut Linker) -> Result<()> {
        self.end_previous();
        let mut next = self.files.begin()?;
        // Each was accepted before, and in this order.
        self.descriptions.iter().try_for_each(|description| next.write(description))?;
        match next.writer.flush() {
            Ok(()) | Err(Error::Busy { .. }) => {}
            Err(error) => return Err(error),
        }
        (self.bare_size, self.is_due) = (self.size(), false);
        self.previous = Some(std::mem::replace(current, next));
        Ok(())
    }

    pub fn end_previous(&mut self) {
        let Some(previous) = self.previous.take() else { return };
        self.account.merge(previous.writer.account());
        self.with_placeholder += previous.with_placeholder;
        self.join(JoinHandle::is_finished);
        // Without a thread it is dropped, and so stays marked unfinished.
        let thread = std::thread::Builder::new().name("rocpd-finisher".to_owned());
        self.finishing.extend(thread.spawn(move || finish(previous)));
    }

    fn join(&mut self, is_chosen: impl Fn(&JoinHandle<Result<()>>) -> bool) {
        for thread in self.finishing.extract_if(.., |thread| is_chosen(thread)) {
            if let Ok(Err(error)) = thread.join() {
                self.failure.get_or_insert(error);
            }
        }
    }

    /// Waits until all earlier files are finished.
    pub fn end(&mut self) -> Result<()> {
        self.end_previous();
        self.join(|_| true);
        self.failure.take().map_or(Ok(()), Err)
    }
}
