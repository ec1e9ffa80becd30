//! The reading of one recording.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rocpd_model::flat::Markers;
use rocpd_model::{Fingerprint, Output, Partition, Text, has_lost_start};

const RECORDS_BETWEEN_REPORTS: u64 = 1 << 12;

/// Whose recording it is.
#[derive(Debug, Clone)]
pub(crate) struct Origin {
    /// Its position among all recordings, and that of the first pass over its work.
    pub recording: usize,
    pub first_pass: usize,
    /// The stated one, or else one that is free.
    pub rank: u64,
    pub stated_rank: Option<u64>,
    pub host: Option<Text>,
    /// Recordings that have the same one share a clock. If it is not `is_machine_known`, others may too.
    pub clock: Option<Text>,
    pub is_machine_known: bool,
    pub pid: Option<i64>,
    pub fingerprint: Fingerprint,
}

pub(crate) struct Visit<'a> {
    /// The records that are in scope.
    pub partition: Partition<'a>,
    /// All records, for what began before the window or lies around it.
    pub whole: Partition<'a>,
    pub window: Range<i64>,
    pub origin: Origin,
    pub renames_kernels: bool,
    /// What holds the file of `partition`, if that is temporary.
    pub temporary_file: Option<Arc<Output>>,
    /// Each with whether it tells of a loss.
    notices: RefCell<Vec<(String, bool)>>,
    records: Cell<u64>,
    untimed: Cell<u64>,
    steps: u64,
    steps_left: Cell<u64>,
    done: &'a AtomicU64,
}

/// What came of one recording.
pub(super) struct Visited<T> {
    pub origin: Origin,
    pub notices: Vec<(String, bool)>,
    pub dropped_records: u64,
    pub value: T,
}

impl<'a> Visit<'a> {
    /// It adds `steps` to `done` as it goes.
    pub(super) fn new(
        whole: Partition<'a>,
        origin: Origin,
        renames_kernels: bool,
        steps: u64,
        done: &'a AtomicU64,
    ) -> Self {
        let has_losses = whole.dropped_records() > 0 || whole.dropped_values() > 0;
        Self {
            partition: whole,
            whole,
            window: i64::MIN..i64::MAX,
            origin,
            renames_kernels,
            temporary_file: None,
            notices: RefCell::new(whole.notices().into_iter().map(|it| (it, has_losses)).collect()),
            records: Cell::new(0),
            untimed: Cell::new(0),
            steps,
            steps_left: Cell::new(steps),
            done,
        }
    }

    /// The texts of the markers that are in scope.
    pub fn markers(&self) -> rocpd_model::Result<Markers> {
        Markers::in_partition(self.partition, self.renames_kernels)
    }

    /// Reads records for a second time, so that those without a time are not counted again.
    pub fn again<T>(&self, read: impl FnOnce() -> T) -> T {
        let untimed = self.untimed.get();
        let value = read();
        self.untimed.set(untimed);
        value
    }

    pub fn notice(&self, text: String) {
        self.notices.borrow_mut().push((text, false));
    }

    pub fn notice_loss(&self, text: String) {
        self.notices.borrow_mut().push((text, true));
    }

    /// Counts records as read.
    #[inline]
    pub fn count_read(&self, count: usize) {
        self.records.update(|unreported| unreported + count as u64);
        if self.records.get() >= RECORDS_BETWEEN_REPORTS {
            let records = self.origin.fingerprint.most_records().max(1);
            self.advance(self.steps * self.records.take() / records);
        }
    }

    fn advance(&self, steps: u64) {
        let steps = steps.min(self.steps_left.get());
        self.steps_left.update(|left| left - steps);
        self.done.fetch_add(steps, Ordering::Relaxed);
    }

    /// Counts records as left out for want of a time.
    pub fn count_untimed(&self, count: usize) {
        self.untimed.update(|before| before + count as u64);
    }

    /// Counts a record as read, and gives its span. One without is counted as left out.
    #[inline]
    pub fn span(&self, (start, end): (Option<i64>, Option<i64>)) -> Option<(i64, i64)> {
        self.count_read(1);
        let span =
            start.zip(end).filter(|(start, end)| start <= end && !has_lost_start(*start, *end));
        self.count_untimed(span.is_none().into());
        span
    }

    pub(super) fn end<T>(self, value: T) -> Visited<T> {
        self.advance(u64::MAX);
        if let count @ 1.. = self.untimed.get() {
            self.notice_loss(format!(
                "{count} records lack a time or end before they start, and are left out"
            ));
        }
        let dropped_records = self.whole.dropped_records();
        Visited { origin: self.origin, notices: self.notices.take(), dropped_records, value }
    }
}
