//! Chooses how a batch reaches the file, and lets a full one go while the next is filled.

use std::sync::Arc;

use super::Sink;
use super::batch::{Pending, RowsInFlight};
use super::commit_thread::CommitThread;
use crate::database::tag;
use crate::{Error, Result};

pub(super) struct Commits {
    /// Started at the first full batch, and stopped when the caller commits one itself.
    thread: Option<CommitThread>,
    /// The rows that it is committing.
    under_way: Option<Arc<Vec<RowsInFlight>>>,
    /// Whether `sqlite_sequence` may be behind the appended rows, which does no harm meanwhile.
    has_stale_sequences: bool,
    pub rows_as_pages: u64,
    /// Whether the partition is marked finished, which its next rows must undo.
    pub is_marked_finished: bool,
    /// The process that created the writer.
    process: u32,
}

impl Default for Commits {
    fn default() -> Self {
        Self {
            thread: None,
            under_way: None,
            has_stale_sequences: false,
            rows_as_pages: 0,
            is_marked_finished: false,
            process: std::process::id(),
        }
    }
}

impl Commits {
    /// The thread lets go of the rows when it is done.
    fn is_thread_busy(&self) -> bool {
        self.under_way.as_ref().is_some_and(|rows| Arc::strong_count(rows) > 1)
    }
}

/// Whether the rows that SQL must insert are valid without those that would be appended after them.
fn can_split(tables: &[Pending]) -> bool {
    let waiting = || tables.iter().filter(|pending| pending.waiting > 0);
    let is_appended =
        |name: &str| waiting().any(|pending| pending.table.name == name && pending.is_appendable());
    let mut keys = waiting()
        .filter(|pending| !pending.is_appendable())
        .flat_map(|pending| pending.table.columns);
    // A row that needs coercion may be part of a record, which must not appear in halves.
    waiting().any(Pending::is_appendable)
        && waiting().all(|pending| !pending.needs_coercion)
        && !keys.any(|key| key.references.is_some_and(is_appended))
}

impl Sink {
    /// Commits the batch and the tags. On the page path, what records refer to goes first, by SQL,
    /// and the records follow in a transaction of their own. Rows that fail stay pending.
    ///
    /// Unless it `is_asked_for`, it may return before the records are committed.
    pub(super) fn commit(
        &mut self,
        tags: &mut Vec<(String, String)>,
        is_asked_for: bool,
    ) -> Result<()> {
        self.refuse_in_forked_child()?;
        // Let the batch grow instead of waiting. A slow disk then also syncs less often.
        if !is_asked_for && self.commits.is_thread_busy() && self.batch.grow() {
            return Ok(());
        }
        self.batch.reset_limit();
        if !self.batch.is_empty() && std::mem::take(&mut self.commits.is_marked_finished) {
            tags.push((tag::WRITER_STATE.to_owned(), tag::OPEN.to_owned()));
        }
        if self.tagged_values.is_some_and(|tagged| tagged != self.dropped_values) {
            self.tagged_values = Some(self.dropped_values);
            tags.push((tag::DROPPED_VALUES.to_owned(), self.dropped_values.to_string()));
        }
        if self.trial.has_begun() {
            self.trial.commit(&self.store, &self.batch, tags)?;
            self.batch.mark_committed(|_| true);
            tags.clear();
            return Ok(());
        }
        // SQLite needs all earlier rows to check a record, so none may be committed in the background.
        let may_need_trial = self.batch.tables.iter().any(|pending| pending.table.needs_sqlite);
        let may_go_on = self.await_commit() && !is_asked_for && !may_need_trial;
        let Self { store, batch, commits, .. } = self;
        if !may_go_on && let Some(thread) = commits.thread.take() {
            thread.stop();
        }
        if batch.is_empty() && tags.is_empty() && !commits.has_stale_sequences {
            return Ok(());
        }
        if let Some(appender) = store.appender().filter(|_| can_split(&batch.tables)) {
            let needs_sql = |pending: &Pending| !pending.is_appendable();
            commits.has_stale_sequences = !is_asked_for
                && tags.is_empty()
                && batch.tables.iter().all(|pending| pending.waiting == 0 || !needs_sql(pending));
            if !commits.has_stale_sequences {
                store.insert(&batch.tables, needs_sql, tags)?;
                batch.mark_committed(needs_sql);
                tags.clear();
            }
            let in_flight = Arc::new(batch.take());
            if may_go_on && commits.thread.is_none() {
                commits.thread = CommitThread::spawn();
            }
            if let Some(thread) = &commits.thread {
                thread.begin(appender, Arc::clone(&in_flight));
                commits.under_way = Some(in_flight);
                return Ok(());
            }
            let appended = appender.append(&in_flight);
            self.settle(in_flight, matches!(appended, Ok(true)));
            if appended? {
                return Ok(());
            }
        }
        self.store.insert(&self.batch.tables, |_| true, tags)?;
        self.batch.mark_committed(|_| true);
        tags.clear();
        self.commits.has_stale_sequences = false;
        Ok(())
    }

    /// A forked child has neither the file's locks nor the commit thread.
    pub(super) fn refuse_in_forked_child(&mut self) -> Result<()> {
        if self.commits.process == std::process::id() {
            return Ok(());
        }
        std::mem::forget(self.commits.thread.take());
        Err(Error::Sqlite {
            path: self.store.path.clone(),
            message: "its writer belongs to the parent process".to_owned(),
        })
    }

    /// Waits for the commit in the background, and says whether all is well. If not, its rows wait
    /// again, and the caller's own try gives the error.
    pub(super) fn await_commit(&mut self) -> bool {
        let Some(in_flight) = self.commits.under_way.take() else {
            return !self.batch.is_overdue;
        };
        let is_committed = self.commits.thread.as_mut().is_some_and(CommitThread::wait);
        self.settle(in_flight, is_committed);
        is_committed
    }

    fn settle(&mut self, in_flight: Arc<Vec<RowsInFlight>>, is_committed: bool) {
        if is_committed {
            self.commits.rows_as_pages +=
                in_flight.iter().map(|rows| rows.count as u64).sum::<u64>();
        }
        self.batch.requeue(Arc::unwrap_or_clone(in_flight), is_committed);
    }
}
