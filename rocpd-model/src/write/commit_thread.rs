//! The thread that commits one full batch while the caller fills the next.
//!
//! It lasts from batch to batch. A new thread for each would often begin on the caller's core, and
//! wait there for milliseconds.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{Builder, JoinHandle};

use super::batch::RowsInFlight;
use super::store::Appender;

type Job = (Appender, Arc<Vec<RowsInFlight>>);

pub(super) struct CommitThread {
    jobs: Sender<Job>,
    /// The mutex only keeps the writer `Sync`.
    outcomes: Mutex<Receiver<bool>>,
    thread: JoinHandle<()>,
}

impl CommitThread {
    /// `None` if the system has no thread to spare.
    pub fn spawn() -> Option<Self> {
        let (jobs, job_receiver) = channel::<Job>();
        let (outcome_sender, outcomes) = channel();
        let work = move || {
            for (appender, rows) in job_receiver {
                let is_committed = appender.append(&rows).unwrap_or(false);
                // The caller can use the rows' memory again only if nobody else holds it.
                drop((appender, rows));
                let _ = outcome_sender.send(is_committed);
            }
        };
        let thread = Builder::new().name("rocpd-commit".to_owned()).spawn(work).ok()?;
        Some(Self { jobs, outcomes: Mutex::new(outcomes), thread })
    }

    /// Begins a commit. If the thread has panicked, [`Self::wait`] says that it failed.
    pub fn begin(&self, appender: Appender, rows: Arc<Vec<RowsInFlight>>) {
        let _ = self.jobs.send((appender, rows));
    }

    /// Waits for the commit that was begun, and says whether the file has its rows.
    pub fn wait(&mut self) -> bool {
        self.outcomes.get_mut().is_ok_and(|outcomes| outcomes.recv() == Ok(true))
    }

    pub fn stop(self) {
        drop(self.jobs);
        let _ = self.thread.join();
    }
}
