//! Takes a report through the recordings that count.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rocpd_model::{Account, Conversion, Output, Reader};

use super::facts::Recording;
use super::scope::{Cut, is_chosen};
use super::survey::Survey;
use super::visit::Visited;
use super::{File, Inputs, Notices, Origin, Visit};
use crate::{Error, Result, pipeline};

const STEPS_IN_A_FILE: u64 = 1 << 20;
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq)]
enum Passes {
    Joined,
    Each,
}

struct Walk<'a, T> {
    survey: &'a Survey,
    passes: Passes,
    renames_kernels: bool,
    ranks: &'a [u64],
    cut: Option<&'a Cut>,
    read: &'a (dyn Fn(&Visit<'_>) -> Result<T> + Sync),
}

impl<T> Walk<'_, T> {
    fn file(
        &self,
        position: usize,
        file: &File,
        done: &AtomicU64,
    ) -> Result<(Vec<Visited<T>>, Account)> {
        let Some(recordings) = self.survey.of_file(position) else {
            let failure = self.survey.failures.iter().find(|(own, _)| *own == position);
            let cause = failure.map(|(_, error)| error.path_and_cause().1).unwrap_or_default();
            return Err(Error::file(&file.name, cause));
        };
        let counts = |it: &&Recording| {
            it.copy_of.is_none()
                && (it.first_pass.is_none() || self.passes == Passes::Each)
                && is_chosen(self.ranks, it.rank)
        };
        let counted: Vec<&Recording> = recordings.iter().filter(counts).collect();
        if counted.is_empty() {
            return Ok(Default::default());
        }
        let steps = STEPS_IN_A_FILE / counted.len() as u64;
        let (mut visited, mut account, mut unjoined) = (Vec::new(), Account::default(), Vec::new());
        for own in counted {
            match own.joined.as_ref().filter(|_| self.passes == Passes::Joined) {
                Some(joined) => {
                    let reader = Reader::open_hiding_secrets(joined.temporary_path())?;
                    visited.extend(self.partitions(
                        (&reader, Some(joined)),
                        &[(0, own)],
                        steps,
                        done,
                        &mut account,
                    )?);
                }
                None => unjoined.push((own.partition, own)),
            }
        }
        if !unjoined.is_empty() {
            visited.extend(file.read(|reader| {
                self.partitions(
                    (reader, file.temporary.as_ref()),
                    &unjoined,
                    steps,
                    done,
                    &mut account,
                )
            })?);
        }
        visited.sort_by_key(|it| it.origin.recording);
        Ok((visited, account))
    }

    /// Visits some partitions of one file, each given by its position there.
    fn partitions(
        &self,
        (reader, temporary): (&Reader, Option<&Arc<Output>>),
        recordings: &[(usize, &Recording)],
        steps: u64,
        done: &AtomicU64,
        account: &mut Account,
    ) -> Result<Vec<Visited<T>>> {
        let copy = self.rewritten(reader, recordings)?;
        let mut copies = copy.iter().flat_map(|(reader, ..)| reader.partitions());
        let (partitions, mut visited) = (reader.partitions().collect::<Vec<_>>(), Vec::new());
        for (position, own) in recordings {
            let changed = || Error::file(reader.path(), "it has changed while it was read");
            let whole = *partitions.get(*position).ok_or_else(changed)?;
            let mut visit = Visit::new(whole, self.origin(own), self.renames_kernels, steps, done);
            visit.partition = copies.next().unwrap_or(whole);
            visit.temporary_file = copy.as_ref().map(|(.., output)| output).or(temporary).cloned();
            if let Some(cut) = self.cut {
                visit.window = cut.window.of(whole)?;
            }
            if let Some((_, losses, _)) =
                copy.as_ref().filter(|it| visited.is_empty() && !it.1.is_empty())
            {
                visit.notice_loss(format!(
                    "it is read through a copy in {}, which {losses}",
                    visit.partition.version()
                ));
            }
            let value = (self.read)(&visit)?;
            visited.push(visit.end(value));
        }
        account.merge(&reader.account());
        Ok(visited)
    }

    /// A temporary copy of the partitions, if they must be cut.
    fn rewritten(
        &self,
        reader: &Reader,
        recordings: &[(usize, &Recording)],
    ) -> Result<Option<(Reader, Account, Arc<Output>)>> {
        let Some(cut) = self.cut else { return Ok(None) };
        let is_wanted =
            |position: usize| recordings.binary_search_by_key(&position, |(own, _)| *own).is_ok();
        let newest = recordings.iter().map(|(_, recording)| recording.version).max();
        let conversion = Conversion::new()
            .version(newest.unwrap_or_default())
            .keep_whole_env(true)
            .partitions(|_, position| is_wanted(position));
        let conversion = cut.apply(conversion);
        let output = Output::scratch().map_err(Error::in_temporary_folder)?;
        let account = conversion.run_into(&[reader.path()], &output)?.written.account;
        Ok(Some((Reader::open(output.temporary_path())?, account, output.into())))
    }

    fn origin(&self, own: &Recording) -> Origin {
        let recording = self.survey.position(own.file, own.partition).unwrap_or_default();
        Origin {
            recording,
            first_pass: own.first_pass.unwrap_or(recording),
            rank: own.rank,
            stated_rank: own.stated_rank,
            host: own.host.clone(),
            clock: own.clock.clone(),
            is_machine_known: own.machine.is_some(),
            pid: own.pid,
            fingerprint: own.fingerprint.clone(),
        }
    }
}

impl Inputs<'_> {
    /// Reads recordings in parallel, and merges what they give in their order.
    pub(crate) fn fold<T: Send>(
        &mut self,
        read: impl Fn(&Visit<'_>) -> Result<T> + Sync,
        merge: impl FnMut(Origin, T),
    ) -> Result<()> {
        self.visit_all(Passes::Joined, &read, merge, usize::MAX)
    }

    /// The same for work that takes each pass by itself.
    pub(crate) fn fold_passes<T: Send>(
        &mut self,
        read: impl Fn(&Visit<'_>) -> Result<T> + Sync,
        merge: impl FnMut(Origin, T),
    ) -> Result<()> {
        self.visit_all(Passes::Each, &read, merge, usize::MAX)
    }

    /// The same for the inventory, which goes on after a file that cannot be read, and lists it.
    pub(super) fn fold_readable_passes<T: Send>(
        &mut self,
        read: impl Fn(&Visit<'_>) -> Result<T> + Sync,
        merge: impl FnMut(Origin, T),
    ) -> Vec<Error> {
        let mut failures = Vec::new();
        self.visit(Passes::Each, &read, merge, usize::MAX, |error| {
            failures.push(error);
            true
        });
        failures
    }

    /// Reads one recording after another, until something fails.
    pub(crate) fn try_each(
        &mut self,
        read: impl FnMut(&Visit<'_>) -> Result<()> + Send,
    ) -> Result<()> {
        self.one_by_one(Passes::Joined, read)
    }

    /// The same for work that takes each pass by itself.
    pub(crate) fn try_each_pass(
        &mut self,
        read: impl FnMut(&Visit<'_>) -> Result<()> + Send,
    ) -> Result<()> {
        self.one_by_one(Passes::Each, read)
    }

    fn one_by_one(
        &mut self,
        passes: Passes,
        read: impl FnMut(&Visit<'_>) -> Result<()> + Send,
    ) -> Result<()> {
        let read = Mutex::new(read);
        let read = |visit: &Visit<'_>| read.lock().unwrap_or_else(PoisonError::into_inner)(visit);
        self.visit_all(passes, &read, |_, ()| {}, 1)
    }

    /// Fails unless every input is read to its end, and exactly where that is asked for.
    fn visit_all<T: Send>(
        &mut self,
        passes: Passes,
        read: &(dyn Fn(&Visit<'_>) -> Result<T> + Sync),
        merge: impl FnMut(Origin, T),
        threads: usize,
    ) -> Result<()> {
        self.require_readable()?;
        // After a failure the survey is gone, so that the next walk tries the join again.
        if let Some(mut survey) = self.survey.take_if(|_| passes == Passes::Joined) {
            survey.join_passes(&self.files)?;
            self.survey = Some(survey);
        }
        let mut failure = None;
        self.visit(passes, read, merge, threads, |error| {
            failure = Some(error);
            false
        });
        failure.map_or_else(|| self.allow_losses(), Err)
    }

    /// `goes_on_after` gets the error of a file, and says whether to read the next.
    fn visit<T: Send>(
        &mut self,
        passes: Passes,
        read: &(dyn Fn(&Visit<'_>) -> Result<T> + Sync),
        mut merge: impl FnMut(Origin, T),
        threads: usize,
        mut goes_on_after: impl FnMut(Error) -> bool,
    ) {
        self.settle();
        let survey = self.survey.take().unwrap_or_default();
        let (ranks, cut) = (self.ranks.clone(), self.cut.take());
        let walk = Walk {
            survey: &survey,
            passes,
            renames_kernels: self.renames_kernels,
            ranks: &ranks,
            cut: cut.as_ref(),
            read,
        };
        let mut notices = Notices::default();
        let mut dropped_records = 0_u64;
        self.map(
            threads,
            |position, file, done| walk.file(position, file, done),
            |file, outcome| {
                let (recordings, account) = match outcome {
                    Ok(read) => read,
                    Err(error) => return goes_on_after(error),
                };
                for visited in recordings {
                    for (text, is_loss) in visited.notices {
                        if is_loss {
                            notices.add_loss(&file.name, text)
                        } else {
                            notices.add(&file.name, text)
                        }
                    }
                    dropped_records = dropped_records.saturating_add(visited.dropped_records);
                    merge(visited.origin, visited.value);
                }
                for line in account.lines() {
                    notices.add_loss(&file.name, format!("could not be read exactly: {line}"));
                }
                true
            },
        );
        self.notices.extend(&notices);
        (self.survey, self.cut, self.dropped_records) = (Some(survey), cut, dropped_records);
    }

    /// Works on files in parallel, and gives each result to `take` in their order, for as long as
    /// that returns true. The work may count its own steps, or else they count when it ends.
    pub(crate) fn map<T: Send>(
        &mut self,
        threads: usize,
        work: impl Fn(usize, &File, &AtomicU64) -> T + Sync,
        mut take: impl FnMut(&File, T) -> bool,
    ) {
        let (files, work, done) = (&self.files, &work, &AtomicU64::new(0));
        let threads = threads.min(pipeline::threads()).min(files.len());
        std::thread::scope(|scope| {
            let start = |first: usize| {
                let (sender, receiver) = sync_channel(0);
                let mut own = files.iter().enumerate().skip(first).step_by(threads);
                scope.spawn(move || {
                    own.all(|(position, file)| sender.send(work(position, file, done)).is_ok())
                });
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
