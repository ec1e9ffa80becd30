//! The capped queue between the program's threads and the writing one.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::WhenFull;
use crate::items::Item;
use crate::{Error, Result};

pub(super) struct Queue {
    state: Mutex<State>,
    has_room: Condvar,
    has_work: Condvar,
    capacity: usize,
    when_full: WhenFull,
}

#[derive(Default)]
struct State {
    items: Vec<Item>,
    bytes: usize,
    status: Status,
    /// Whether the writing thread has been woken for these items.
    has_woken: bool,
    /// Whether nothing more can be written, so that waiting for room is pointless.
    has_failed: bool,
}

/// The counts at the moment at which items were taken.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Status {
    pub offered: u64,
    pub dropped: u64,
    /// How many flushes have been asked for.
    pub flushes: u64,
    pub is_closed: bool,
}

impl Queue {
    pub fn new(capacity: usize, when_full: WhenFull) -> Self {
        Self {
            state: Mutex::default(),
            has_room: Condvar::new(),
            has_work: Condvar::new(),
            capacity,
            when_full,
        }
    }

    #[inline]
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn push(&self, item: Item) -> Result<()> {
        let (size, is_record) = (item.size(), item.is_record());
        // An item that is larger than the whole queue goes through alone.
        let is_full =
            |state: &State| is_record && state.bytes > 0 && state.bytes + size > self.capacity;
        let mut state = self.lock();
        if self.when_full == WhenFull::Block && is_full(&state) {
            state.has_woken = true;
            self.has_work.notify_one();
            let must_wait = |state: &mut State| is_full(state) && !state.status.is_closed;
            state =
                self.has_room.wait_while(state, must_wait).unwrap_or_else(PoisonError::into_inner);
        }
        if state.status.is_closed {
            return Err(Error::Finished);
        }
        state.status.offered += u64::from(is_record);
        if state.has_failed || is_full(&state) {
            state.status.dropped += u64::from(is_record);
            return Ok(());
        }
        state.items.push(item);
        state.bytes += size;
        if !state.has_woken && state.bytes >= self.capacity / 8 {
            state.has_woken = true;
            self.has_work.notify_one();
        }
        Ok(())
    }

    pub fn count_lost(&self, count: u64) {
        let mut state = self.lock();
        state.status.offered += count;
        state.status.dropped += count;
    }

    /// Waits until there is much to do, or for `timeout`. Then exchanges the items for `empty`.
    pub fn take(&self, empty: &mut Vec<Item>, seen: Status, timeout: Duration) -> Status {
        let is_idle = |state: &mut State| {
            !state.has_woken && !state.status.is_closed && state.status.flushes == seen.flushes
        };
        let waited = self.has_work.wait_timeout_while(self.lock(), timeout, is_idle);
        let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        std::mem::swap(&mut state.items, empty);
        (state.bytes, state.has_woken) = (0, false);
        self.has_room.notify_all();
        state.status
    }

    /// Asks for a commit, and returns the number of that request.
    pub fn request_flush(&self) -> u64 {
        let mut state = self.lock();
        state.status.flushes += 1;
        self.has_work.notify_one();
        state.status.flushes
    }

    pub fn status(&self) -> Status {
        self.lock().status
    }

    /// From now on every record is dropped at once.
    pub fn fail(&self) {
        let mut state = self.lock();
        (state.items, state.bytes, state.has_failed) = (Vec::new(), 0, true);
        self.has_room.notify_all();
    }

    pub fn close(&self) {
        self.lock().status.is_closed = true;
        self.has_room.notify_all();
        self.has_work.notify_one();
    }
}
