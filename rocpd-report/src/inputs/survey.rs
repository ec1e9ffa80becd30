//! Settles who is who among the inputs.

use std::ops::Range;

use itertools::Itertools;
use rocpd_model::{Account, Reader};

use super::facts::Recording;
use super::{File, Inputs, Notices, copies, join, passes, ranks};
use crate::{Error, Result};

/// A file of this many partitions takes long to open, so a few such are kept open.
const MANY_PARTITIONS: usize = 16;
const MOST_KEPT_OPEN: usize = 8;

#[derive(Default)]
pub(super) struct Survey {
    pub recordings: Vec<Recording>,
    /// Where each file's recordings are, unless it could not be opened.
    places: Vec<Option<Range<usize>>>,
    pub failures: Vec<(usize, Error)>,
    /// The passes over each process's work, until they are joined.
    passes: Vec<Vec<usize>>,
    pub notices: Notices,
}

fn look_at(position: usize, file: &File) -> Result<(Vec<Recording>, Option<Reader>)> {
    let reader = file.open()?;
    let recording = |(own, partition)| Recording::new(position, own, partition);
    let recordings: Vec<_> =
        reader.snapshot(|| reader.partitions().enumerate().map(recording).collect())?;
    let is_slow_to_open = recordings.len() >= MANY_PARTITIONS;
    Ok((recordings, is_slow_to_open.then_some(reader)))
}

impl Survey {
    pub fn of_file(&self, file: usize) -> Option<&[Recording]> {
        Some(&self.recordings[self.places[file].clone()?])
    }

    /// The position of a file's partition among the recordings.
    pub fn position(&self, file: usize, partition: usize) -> Option<usize> {
        self.places[file].clone()?.nth(partition)
    }

    fn relate(&mut self, files: &[File]) {
        let Self { recordings, notices, .. } = self;
        let overlaps = copies::mark(recordings, files, notices);
        self.passes = passes::mark(recordings, files);
        ranks::assign(recordings, files, notices);
        let name = |recording: usize| &files[recordings[recording].file].name;
        let run = |recording: usize| recordings[recording].first_pass.unwrap_or(recording);
        for (a, b, shared) in overlaps.into_iter().filter(|(a, b, _)| run(*a) != run(*b)) {
            let (guid, other) = (recordings[a].guid.escape_debug(), name(b).display());
            notices.add_loss(name(a), format!("partition {guid} overlaps {other}: the {shared} records that both have count twice"));
        }
        for group in &self.passes {
            let (count, later) = (
                group.len(),
                group[1..]
                    .iter()
                    .map(|it| name(*it))
                    .filter(|it| *it != name(group[0]))
                    .unique()
                    .map(|it| format!(" and {}", it.display()))
                    .join(""),
            );
            notices.add(name(group[0]), format!("in this{later} there are {count} passes over the same work, not ranks: reports take times and calls from the first, and counters from all"));
        }
    }

    /// Makes the copies that have all counters of their passes.
    pub fn join_passes(&mut self, files: &[File]) -> Result<()> {
        for group in std::mem::take(&mut self.passes) {
            let passes: Vec<&Recording> = group.iter().map(|it| &self.recordings[*it]).collect();
            let name = &files[passes[0].file].name;
            let (joined, unmatched) = join::join(passes[0], &passes[1..], files)?;
            if unmatched > 0 {
                self.notices.add_loss(name, format!("it lacks {unmatched} dispatches that later passes have, whose counters are left out"));
            }
            self.recordings[group[0]].joined = Some(joined.into());
        }
        Ok(())
    }
}

impl Inputs<'_> {
    /// Makes the survey if there is none yet, and forgets the notices of any earlier work.
    pub(super) fn settle(&mut self) {
        let survey = self.survey.take().unwrap_or_else(|| self.new_survey());
        (self.notices, self.import_account) = (self.search_notices.clone(), Account::default());
        for (position, file) in self.files.iter().enumerate() {
            if survey.of_file(position).is_some_and(|own| own.iter().any(|it| it.copy_of.is_none()))
            {
                // A value that the trace lacks, such as a copy's size, was not lost here.
                let is_loss = !file.import_account.dropped.is_empty();
                for line in file.import_account.lines() {
                    if is_loss {
                        self.notices.add_loss(&file.name, line);
                    } else {
                        self.notices.add(&file.name, line);
                    }
                }
                self.import_account.merge(&file.import_account);
            }
        }
        self.notices.extend(&survey.notices);
        self.survey = Some(survey);
    }

    fn new_survey(&mut self) -> Survey {
        let (mut survey, mut kept_open, progress) = (Survey::default(), 0, self.progress.take());
        let take = |file: &File, outcome: Result<(Vec<Recording>, Option<Reader>)>| {
            let first = survey.recordings.len();
            match outcome {
                Ok((recordings, reader)) => {
                    survey.recordings.extend(recordings);
                    survey.places.push(Some(first..survey.recordings.len()));
                    if let Some(reader) = reader.filter(|_| kept_open < MOST_KEPT_OPEN) {
                        file.keep_open(reader);
                        kept_open += 1;
                    }
                }
                Err(error) => {
                    survey.failures.push((survey.places.len(), file.renamed(error)));
                    survey.places.push(None);
                }
            }
            true
        };
        self.map(usize::MAX, |position, file, _| look_at(position, file), take);
        self.progress = progress;
        survey.relate(&self.files);
        survey
    }
}
