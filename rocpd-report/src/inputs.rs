//! Imports a report's traces, takes it through its files, and keeps what a user should know of each.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rocpd_capture::import::{Found, Input};
use rocpd_model::records::{Node, Process};
use rocpd_model::{Account, Fingerprint, Output, Partition, Reader, SchemaVersion, Text};

use crate::{Error, Result, pipeline};

const STEPS_IN_A_FILE: u64 = 1 << 20;
const RECORDS_BETWEEN_REPORTS: u64 = 1 << 12;
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// The files of a report, and afterwards what there is to say of them. They are read in place, a
/// few at a time, and a partition that is given twice counts once.
#[derive(Default)]
pub struct Inputs<'a> {
    files: Vec<File>,
    progress: Option<Box<dyn FnMut(u64, u64) + 'a>>,
    notices: Vec<(PathBuf, String)>,
    failures: Vec<Error>,
    dropped_records: u64,
    /// The imported traces. They are never kept, so they go when this does.
    imports: Vec<Output>,
    import_account: Account,
    /// How many notices and failures are from before any file was read.
    earlier: (usize, usize),
}

#[derive(Clone)]
pub(crate) struct File {
    pub path: PathBuf,
    pub name: PathBuf,
}

/// Whose partition it is.
#[derive(Debug, Clone)]
pub(crate) struct Origin {
    pub rank: Option<u64>,
    pub host: Option<Text>,
    pub pid: Option<i64>,
    pub fingerprint: Fingerprint,
}

/// The reading of one partition.
pub(crate) struct Visit<'a> {
    pub partition: Partition<'a>,
    pub origin: Origin,
    notices: RefCell<Vec<String>>,
    records: Cell<u64>,
    untimed: Cell<u64>,
    steps: u64,
    steps_left: Cell<u64>,
    done: &'a AtomicU64,
}

/// What came of one partition. It has no value if it was not read, since it was seen before.
struct Visited<T> {
    origin: Origin,
    notices: Vec<String>,
    dropped_records: u64,
    value: Option<T>,
}

impl<'a> Visit<'a> {
    fn new(partition: Partition<'a>, steps: u64, done: &'a AtomicU64) -> Result<Self> {
        let mut processes = partition.scan((Process::PID, Process::NODE.then(Node::HOSTNAME)))?;
        let (pid, host) = processes.next().transpose()?.unzip();
        let fingerprint = partition.fingerprint()?;
        let origin = Origin { rank: partition.rank(), host: host.flatten(), pid, fingerprint };
        let (notices, steps_left) = (RefCell::new(partition.notices()), Cell::new(steps));
        let (records, untimed) = Default::default();
        Ok(Self { partition, origin, notices, records, untimed, steps, steps_left, done })
    }

    pub fn notice(&self, text: String) {
        self.notices.borrow_mut().push(text);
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

    /// Counts a record as read, and gives its span. One without is counted as left out.
    #[inline]
    pub fn span(&self, (start, end): (Option<i64>, Option<i64>)) -> Option<(i64, i64)> {
        self.count_read(1);
        let span = start.zip(end).filter(|(start, end)| start <= end);
        self.untimed.update(|count| count + u64::from(span.is_none()));
        span
    }

    fn end<T>(self, value: Option<T>) -> Visited<T> {
        self.advance(u64::MAX);
        if let count @ 1.. = self.untimed.get() {
            self.notice(format!(
                "{count} records lack a time or end before they start, and are left out"
            ));
        }
        let dropped_records = self.partition.dropped_records();
        Visited { origin: self.origin, notices: self.notices.take(), dropped_records, value }
    }
}

impl<'a> Inputs<'a> {
    /// These rocpd files.
    pub fn new(paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        let mut inputs = Self::default();
        paths.into_iter().for_each(|path| inputs.add(path.as_ref(), path.as_ref()));
        inputs
    }

    /// What [`find`](rocpd_capture::import::find) has found, with each trace imported into a
    /// temporary profile of `version`. What cannot be had is among the [`Self::failures`].
    ///
    /// `progress` gives each import a function to call with how much is done and how much there is.
    pub fn import<F: FnMut(u64, u64)>(
        found: Found,
        version: SchemaVersion,
        mut progress: impl FnMut() -> F,
    ) -> Self {
        let mut inputs = Self { notices: found.notices, ..Self::default() };
        for input in found.inputs {
            let added = input
                .map_err(Error::from)
                .and_then(|it| inputs.add_input(&it, version, progress()));
            inputs.failures.extend(added.err());
        }
        inputs.earlier = (inputs.notices.len(), inputs.failures.len());
        inputs
    }

    /// The same for work that needs all of them: it gives the first failure.
    pub fn import_all<F: FnMut(u64, u64)>(
        found: Found,
        version: SchemaVersion,
        mut progress: impl FnMut() -> F,
    ) -> Result<Self> {
        let mut inputs = Self { notices: found.notices, ..Self::default() };
        for input in found.inputs.into_iter().collect::<Result<Vec<_>, _>>()? {
            inputs.add_input(&input, version, progress())?;
        }
        inputs.earlier = (inputs.notices.len(), 0);
        Ok(inputs)
    }

    fn add_input(
        &mut self,
        input: &Input,
        version: SchemaVersion,
        progress: impl FnMut(u64, u64),
    ) -> Result<()> {
        let Input::Trace(trace) = input else {
            self.add(input.name(), input.name());
            return Ok(());
        };
        let output = Output::scratch().map_err(|error| {
            Error::Request(format!("{error}: an import needs room there (TMPDIR moves it)"))
        })?;
        let account = trace.import_into(&output, version, progress)?.account;
        self.notices.extend(account.lines().map(|line| (trace.name().to_owned(), line)));
        self.import_account.merge(&account);
        self.add(output.temporary_path(), trace.name());
        self.imports.push(output);
        Ok(())
    }

    /// What the imports left out or made up.
    pub fn import_account(&self) -> &Account {
        &self.import_account
    }

    /// Each rocpd file, with the name by which the user knows it.
    pub fn files(&self) -> impl Iterator<Item = (&Path, &Path)> {
        self.files.iter().map(|file| (file.path.as_path(), file.name.as_path()))
    }

    /// Adds a file that notices call `name`, such as the import of a trace.
    pub fn add(&mut self, path: &Path, name: &Path) {
        self.files.push(File { path: path.to_owned(), name: name.to_owned() });
    }

    /// Calls `report` now and then, with how much is done and how much there is.
    #[must_use]
    pub fn progress(self, report: impl FnMut(u64, u64) + 'a) -> Self {
        Self { progress: Some(Box::new(report)), ..self }
    }

    /// What a user should know of the files that were read, each with its file.
    pub fn notices(&self) -> &[(PathBuf, String)] {
        &self.notices
    }

    /// Why files could not be read. Nothing of them is in the report.
    pub fn failures(&self) -> &[Error] {
        &self.failures
    }

    /// Whether any file was read.
    pub fn has_read_any(&self) -> bool {
        self.failures.len() - self.earlier.1 < self.files.len()
    }

    /// How many records were lost while the partitions that were read were recorded.
    pub fn dropped_records(&self) -> u64 {
        self.dropped_records
    }

    /// Reads partitions in parallel, and merges what they give in their order.
    pub(crate) fn fold<T: Send>(
        &mut self,
        read: impl Fn(&Visit<'_>) -> Result<T> + Sync,
        merge: impl FnMut(Origin, T),
    ) {
        self.visit(usize::MAX, &|visit| read(visit).map(Some), merge, false);
    }

    /// Reads one partition after another, until something fails.
    pub(crate) fn try_each(
        &mut self,
        read: impl FnMut(&Visit<'_>) -> Result<()> + Send,
    ) -> Result<()> {
        let state = Mutex::new((read, HashSet::new()));
        let read_if_new = |visit: &Visit<'_>| {
            let (read, seen) = &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
            seen.insert(visit.origin.fingerprint.clone()).then(|| read(visit)).transpose()
        };
        self.visit(1, &read_if_new, |_, ()| {}, true);
        self.failures.drain(self.earlier.1..).next().map_or(Ok(()), Err)
    }

    fn visit<T: Send>(
        &mut self,
        threads: usize,
        read: &(dyn Fn(&Visit<'_>) -> Result<Option<T>> + Sync),
        mut merge: impl FnMut(Origin, T),
        stops_at_failure: bool,
    ) {
        let read_file = |file: &File, done: &AtomicU64| {
            let reader = Reader::open(&file.path)?;
            let steps = STEPS_IN_A_FILE / reader.partitions().len() as u64;
            let visit = |partition| {
                let visit = Visit::new(partition, steps, done)?;
                read(&visit).map(|value| visit.end(value))
            };
            let visited =
                reader.snapshot(|| reader.partitions().map(visit).collect::<Result<Vec<_>>>());
            visited.map(|visited| (visited, reader.account()))
        };
        let (mut notices, mut failures, mut dropped_records) = (Vec::new(), Vec::new(), 0_u64);
        let mut seen = HashSet::new();
        self.map(threads, read_file, |file, outcome| {
            let mut notice = |text: String| notices.push((file.name.clone(), text));
            let Ok((partitions, account)) = outcome.map_err(|error| failures.push(error)) else {
                return !stops_at_failure;
            };
            for Visited { origin, notices, dropped_records: dropped, value } in partitions {
                let Some(value) = value.filter(|_| seen.insert(origin.fingerprint.clone())) else {
                    notice(format!("{} was given before, and is skipped", origin.fingerprint));
                    continue;
                };
                notices.into_iter().for_each(&mut notice);
                dropped_records = dropped_records.saturating_add(dropped);
                merge(origin, value);
            }
            account.lines().for_each(|line| notice(format!("could not be read exactly: {line}")));
            true
        });
        self.notices.splice(self.earlier.0.., notices);
        self.failures.splice(self.earlier.1.., failures);
        self.dropped_records = dropped_records;
    }

    /// Works on files in parallel, and gives each result to `take` in their order, for as long as
    /// that returns true. The work may count its own steps, or else they count when it ends.
    pub(crate) fn map<T: Send>(
        &mut self,
        threads: usize,
        work: impl Fn(&File, &AtomicU64) -> T + Sync,
        mut take: impl FnMut(&File, T) -> bool,
    ) {
        let (files, work, done) = (&self.files, &work, &AtomicU64::new(0));
        let threads = threads.min(pipeline::threads()).min(files.len());
        std::thread::scope(|scope| {
            let start = |first: usize| {
                let (sender, receiver) = sync_channel(0);
                let mut own = files.iter().skip(first).step_by(threads);
                scope.spawn(move || own.all(|file| sender.send(work(file, done)).is_ok()));
                receiver
            };
            let receivers: Vec<_> = (0..threads).map(start).collect();
            for (finished, (file, receiver)) in
                (0..).zip(files.iter().zip(receivers.iter().cycle()))
            {
                let result = loop {
                    let steps = done.load(Ordering::Relaxed).max(finished * STEPS_IN_A_FILE);
                    let total = files.len() as u64 * STEPS_IN_A_FILE;
                    self.progress.iter_mut().for_each(|report| report(steps, total));
                    match receiver.recv_timeout(BETWEEN_REPORTS) {
                        Err(RecvTimeoutError::Timeout) => {}
                        result => break result,
                    }
                };
                if !result.is_ok_and(|result| take(file, result)) {
                    break;
                }
            }
        });
    }
}

/// A rank for each process: its own, or else the lowest that no other has.
pub(crate) fn ranks(recorded: &[Option<u64>]) -> Vec<u64> {
    let taken: HashSet<u64> = recorded.iter().flatten().copied().collect();
    let mut free = (0..).filter(|rank| !taken.contains(rank));
    recorded.iter().filter_map(|rank| rank.or_else(|| free.next())).collect()
}
