//! The thread that writes.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use rocpd_model::{AnyWriter, Error};

use super::queue::Status;
use super::{Recorded, Shared};
use crate::items::Item;
use crate::link::Linker;

/// Half of the promised second, which leaves time for the commit itself.
const BETWEEN_COMMITS: Duration = Duration::from_millis(500);
/// How long the end of a recording waits for a reader to let go.
const BUSY_TIMEOUT_AT_THE_END: Duration = Duration::from_secs(30);
const ITEMS_BETWEEN_LOOKS_AT_THE_CLOCK: usize = 4096;

type Result<T> = rocpd_model::Result<T>;

pub(super) struct WriterThread<'a> {
    shared: &'a Shared,
    linker: Linker,
    /// The items that wait for what they refer to, oldest first.
    held: VecDeque<Item>,
    held_bytes: usize,
    /// How many of those were there at the last commit.
    overdue: usize,
    accepted: u64,
    /// How many had been accepted at the last commit.
    committed: u64,
    refused: u64,
    stored_dropped: u64,
    next_commit: Instant,
    closed_at: Option<Instant>,
}

impl<'a> WriterThread<'a> {
    pub fn new(shared: &'a Shared, linker: Linker) -> Self {
        Self {
            shared,
            linker,
            held: VecDeque::new(),
            held_bytes: 0,
            overdue: 0,
            accepted: 0,
            committed: 0,
            refused: 0,
            stored_dropped: 0,
            next_commit: Instant::now() + BETWEEN_COMMITS,
            closed_at: None,
        }
    }

    pub fn run(mut self) -> Recorded {
        let mut failure = self.write_until_closed().err();
        if let Some(error) = &failure {
            self.shared.fail(error);
            let mut status = Status::default();
            while !status.is_closed {
                status = self.shared.queue.take(&mut Vec::new(), status, Duration::from_secs(60));
            }
        }
        let Self { shared, linker: Linker { mut writer, with_placeholder, .. }, committed, .. } =
            self;
        let (offered, account) = (shared.queue.status().offered, writer.account().clone());
        writer.set_dropped_records(offered - committed);
        if failure.is_some() {
            // The failure has been reported, and most likely stops this too.
            let _ = writer.abandon();
        } else {
            failure = finish(writer).inspect_err(|error| shared.fail(error)).err();
        }
        Recorded {
            written: committed,
            dropped: offered - committed,
            with_placeholder,
            account,
            failure,
        }
    }

    fn write_until_closed(&mut self) -> Result<()> {
        let (mut items, mut seen) = (Vec::new(), Status::default());
        while !seen.is_closed {
            let timeout = self.next_commit.saturating_duration_since(Instant::now());
            let status = self.shared.queue.take(&mut items, seen, timeout);
            for (position, item) in items.drain(..).enumerate() {
                self.accept(item)?;
                if position % ITEMS_BETWEEN_LOOKS_AT_THE_CLOCK == 0 {
                    self.commit_if_due()?;
                }
            }
            if status.is_closed || status.flushes > seen.flushes {
                self.release(usize::MAX)?;
                self.retry_while_busy(Self::commit)?;
                self.shared.flushed(status.flushes);
            } else {
                self.commit_if_due()?;
            }
            seen = status;
        }
        Ok(())
    }

    fn accept(&mut self, item: Item) -> Result<()> {
        if self.linker.is_ready(&item) {
            return self.write(&item);
        }
        self.held_bytes += item.size();
        self.held.push_back(item);
        if self.held_bytes > self.shared.held_capacity {
            self.release(self.held.len().div_ceil(2))?;
        }
        Ok(())
    }

    /// Writes the held items that have become ready, and the `oldest` whether they have or not.
    fn release(&mut self, oldest: usize) -> Result<()> {
        let mut held: Vec<(usize, Item)> = self.held.drain(..).enumerate().collect();
        held.sort_by_key(|(_, item)| item.depth());
        let mut kept = Vec::new();
        for (age, item) in held {
            if age < oldest || self.linker.is_ready(&item) {
                self.held_bytes -= item.size();
                self.write(&item)?;
            } else {
                kept.push((age, item));
            }
        }
        kept.sort_unstable_by_key(|(age, _)| *age);
        self.overdue = kept.partition_point(|(age, _)| *age < self.overdue);
        self.held.extend(kept.into_iter().map(|(_, item)| item));
        Ok(())
    }

    fn write(&mut self, item: &Item) -> Result<()> {
        // Committing here, and not within the writer, keeps the count of what is stored exact.
        if self.linker.writer.is_nearly_full() {
            self.retry_while_busy(Self::commit)?;
        }
        match self.retry_while_busy(|thread| thread.linker.write(item)) {
            Ok(()) => self.accepted += u64::from(item.is_record()),
            Err(
                Error::Invalid { .. }
                | Error::Rule { .. }
                | Error::Missing { .. }
                | Error::Unheld { .. },
            ) => {
                self.refused += u64::from(item.is_record());
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn commit_if_due(&mut self) -> Result<()> {
        if Instant::now() < self.next_commit {
            return Ok(());
        }
        self.next_commit = Instant::now() + BETWEEN_COMMITS;
        self.release(self.overdue)?;
        self.overdue = self.held.len();
        match self.commit() {
            // The batch has room, so the program need not feel the reader yet.
            Err(Error::Busy { .. }) => Ok(()),
            result => result,
        }
    }

    fn commit(&mut self) -> Result<()> {
        let dropped = self.shared.queue.status().dropped + self.refused;
        if std::mem::replace(&mut self.stored_dropped, dropped) != dropped {
            self.linker.writer.set_dropped_records(dropped);
        }
        self.linker.writer.flush()?;
        self.committed = self.accepted;
        self.shared.rows_as_pages.store(self.linker.writer.rows_as_pages(), Ordering::Relaxed);
        Ok(())
    }

    /// Repeats `step` while a reader holds the file. The queue fills meanwhile.
    fn retry_while_busy(&mut self, mut step: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        loop {
            let result = step(self);
            if !matches!(result, Err(Error::Busy { .. })) {
                return result;
            }
            if self.shared.queue.status().is_closed
                && self.closed_at.get_or_insert_with(Instant::now).elapsed()
                    > BUSY_TIMEOUT_AT_THE_END
            {
                return result;
            }
        }
    }
}

fn finish(mut writer: AnyWriter) -> Result<()> {
    writer.set_busy_timeout(BUSY_TIMEOUT_AT_THE_END)?;
    writer.finish().map(drop)
}
