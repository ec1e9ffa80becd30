//! The thread that writes.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use rocpd_model::Error;

use super::queue::Status;
use super::rotation::{self, FINAL_BUSY_TIMEOUT, Rotation};
use super::{Recorded, Shared};
use crate::items::Item;
use crate::link::Linker;

/// A killed program loses at most a second of records, and the commit needs some of that time.
const COMMIT_INTERVAL: Duration = Duration::from_millis(500);
const ITEMS_PER_CLOCK_CHECK: usize = 4096;

type Result<T> = rocpd_model::Result<T>;

pub(super) struct WriterThread<'a> {
    shared: &'a Shared,
    linker: Linker,
    rotation: Rotation,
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
    /// How many of those the earlier files have counted.
    dropped_earlier: u64,
    next_commit: Instant,
    /// When the previous file is closed.
    previous_until: Instant,
    closed_at: Option<Instant>,
}

impl<'a> WriterThread<'a> {
    pub fn new(shared: &'a Shared, linker: Linker, rotation: Rotation) -> Self {
        Self {
            shared,
            linker,
            rotation,
            held: VecDeque::new(),
            held_bytes: 0,
            overdue: 0,
            accepted: 0,
            committed: 0,
            refused: 0,
            stored_dropped: 0,
            dropped_earlier: 0,
            next_commit: Instant::now() + COMMIT_INTERVAL,
            previous_until: Instant::now(),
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
        let Self { shared, mut linker, mut rotation, committed, dropped_earlier, .. } = self;
        let (dropped, earlier) = (shared.queue.status().offered - committed, rotation.end());
        rotation.account.merge(linker.writer.account());
        let with_placeholder = rotation.with_placeholder + linker.with_placeholder;
        linker.writer.set_dropped_records(dropped - dropped_earlier);
        if failure.is_some() {
            // The failure has been reported, and most likely stops this too.
            let _ = linker.writer.abandon();
        } else {
            failure =
                rotation::finish(linker).and(earlier).inspect_err(|error| shared.fail(error)).err();
        }
        let (account, files) = (rotation.account, rotation.files.paths);
        Recorded { written: committed, dropped, with_placeholder, account, files, failure }
    }

    fn write_until_closed(&mut self) -> Result<()> {
        let (mut items, mut seen) = (Vec::new(), Status::default());
        while !seen.is_closed {
            let timeout = self.next_commit.saturating_duration_since(Instant::now());
            let status = self.shared.queue.take(&mut items, seen, timeout);
            for (position, item) in items.drain(..).enumerate() {
                self.accept(item)?;
                if position % ITEMS_PER_CLOCK_CHECK == 0 {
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

    fn is_ready(&self, item: &Item) -> bool {
        self.linker.is_ready(item)
            || self.rotation.previous.as_ref().is_some_and(|linker| linker.has_dispatch_of(item))
    }

    /// A counter value goes into the file that has its dispatch.
    fn linker_for(&mut self, item: &Item) -> &mut Linker {
        self.rotation
            .previous
            .as_mut()
            .filter(|linker| linker.has_dispatch_of(item))
            .unwrap_or(&mut self.linker)
    }

    fn accept(&mut self, item: Item) -> Result<()> {
        if self.is_ready(&item) {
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
            if age < oldest || self.is_ready(&item) {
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
        if self.linker_for(item).writer.is_nearly_full() {
            self.retry_while_busy(Self::commit)?;
        }
        if self.rotation.is_due() && item.is_record() && self.accepted == self.committed {
            self.rotation.rotate(&mut self.linker)?;
            self.dropped_earlier = self.stored_dropped;
            self.previous_until = Instant::now() + COMMIT_INTERVAL;
        }
        match self.retry_while_busy(|thread| thread.linker_for(item).write(item)) {
            Ok(()) if item.is_record() => self.accepted += 1,
            Ok(()) => self.rotation.remember(item),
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
        self.next_commit = Instant::now() + COMMIT_INTERVAL;
        self.release(self.overdue)?;
        self.overdue = self.held.len();
        match self.commit() {
            // A reader holds the lock. The batch still has room, so try again at the next commit.
            Err(Error::Busy { .. }) => Ok(()),
            result => result,
        }
    }

    fn commit(&mut self) -> Result<()> {
        let dropped = self.shared.queue.status().dropped + self.refused;
        if std::mem::replace(&mut self.stored_dropped, dropped) != dropped {
            self.linker.writer.set_dropped_records(dropped - self.dropped_earlier);
        }
        if let Some(previous) = &mut self.rotation.previous {
            previous.writer.flush()?;
        }
        self.linker.writer.flush()?;
        self.committed = self.accepted;
        self.rotation.note_commit();
        if Instant::now() >= self.previous_until {
            self.rotation.end_previous();
        }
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
                && self.closed_at.get_or_insert_with(Instant::now).elapsed() > FINAL_BUSY_TIMEOUT
            {
                return result;
            }
        }
    }
}
