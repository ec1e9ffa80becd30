//! A table that its reader pulls, batch by batch.

use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::task::Poll;
use std::time::Duration;

use arrow_array::{RecordBatch, RecordBatchReader};
use arrow_schema::{ArrowError, SchemaRef};

use super::ArrowTable;
use crate::{Error, Opened, Result, printable};

/// How many batches are read before they are asked for.
const BATCHES_AHEAD: usize = 8;
/// It stops at its next batch, but finding a window can take longer than anybody wants to wait.
const WAIT_FOR_THE_THREAD: Duration = Duration::from_secs(1);

/// The batches of an [`ArrowTable`], which a thread of its own reads. That starts when the first is
/// asked for, and stops when the stream is dropped. Meanwhile a writer of the file cannot commit.
pub struct ArrowStream {
    table: ArrowTable,
    opened: Opened,
    state: State,
    /// Nothing is sent on it. It closes when the thread has let go of the files.
    thread_end: Option<Receiver<()>>,
}

enum State {
    Unread,
    /// `None` marks the end, so that a thread which dies is not taken for one that is done.
    Reading(Receiver<Result<Option<RecordBatch>>>),
    Ended,
}

impl ArrowTable {
    /// A stream of it. Its notices go to `opened` as it ends.
    pub fn stream(self, opened: Opened) -> ArrowStream {
        ArrowStream { table: self, opened, state: State::Unread, thread_end: None }
    }
}

impl ArrowStream {
    /// The next batch, unless the stream has ended, or there is none within `timeout`.
    pub fn poll(&mut self, timeout: Duration) -> Poll<Result<Option<RecordBatch>>> {
        if let State::Unread = self.state {
            self.state = State::Reading(self.start()?);
        }
        let State::Reading(receiver) = &self.state else { return Poll::Ready(Ok(None)) };
        let next = match receiver.recv_timeout(timeout) {
            Ok(next) => next,
            Err(RecvTimeoutError::Timeout) => return Poll::Pending,
            Err(RecvTimeoutError::Disconnected) => Err(stopped()),
        };
        if !matches!(next, Ok(Some(_))) {
            self.state = State::Ended;
        }
        Poll::Ready(next)
    }

    fn start(&mut self) -> Result<Receiver<Result<Option<RecordBatch>>>> {
        let (table, opened) = (self.table.clone(), self.opened.clone());
        let (sender, receiver) = sync_channel(BATCHES_AHEAD);
        let (running, thread_end) = sync_channel(0);
        self.thread_end = Some(thread_end);
        let read = move || {
            let send = |batch| sender.send(Ok(Some(batch))).map_err(|_| stopped());
            let result = opened.read(|inputs| table.read(&inputs, send));
            drop((opened, running));
            // Nobody may be listening any more.
            let _ = sender.send(result.map(|()| None));
        };
        let thread = std::thread::Builder::new().name("rocpd-table".to_owned()).spawn(read);
        thread.map_err(|cause| Error::Request(format!("no thread can be started: {cause}")))?;
        Ok(receiver)
    }
}

/// The program may end next, and temporary files go only with the last that has them.
impl Drop for ArrowStream {
    fn drop(&mut self) {
        self.state = State::Ended;
        if let Some(thread_end) = &self.thread_end {
            let _ = thread_end.recv_timeout(WAIT_FOR_THE_THREAD);
        }
    }
}

fn stopped() -> Error {
    Error::Request("the reading of the table has stopped".to_owned())
}

/// It has no control character, since Arrow's C interface cannot pass on a NUL.
impl From<Error> for ArrowError {
    fn from(error: Error) -> Self {
        Self::ExternalError(printable(&error.to_string()).to_string().into())
    }
}

impl Iterator for ArrowStream {
    type Item = Result<RecordBatch, ArrowError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Poll::Ready(next) = self.poll(Duration::MAX) {
                return next.map_err(ArrowError::from).transpose();
            }
        }
    }
}

impl RecordBatchReader for ArrowStream {
    fn schema(&self) -> SchemaRef {
        self.table.schema()
    }
}
