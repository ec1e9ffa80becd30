//! The list of the inputs, for people and for programs.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::Path;

use foldhash::HashMap;
use itertools::Itertools;
use serde::Serialize;

use super::Inputs;
use crate::Result;
use crate::document::text::counted;
use crate::document::{Cell, Document, Grid, Part};
use crate::recording::{Gpu, Recording};

/// More files than this that were passed over for one harmless reason get one line.
const MAX_LISTED: usize = 5;

/// What was found, what each file was taken for, and which rank each recording belongs to.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Inventory {
    /// Every file that was come upon, by path.
    pub files: Vec<FileEntry>,
    /// One for each process's records over one stretch of time, copies included.
    pub recordings: Vec<RecordingEntry>,
    /// How many processes of the job there are.
    pub ranks: usize,
    /// How many GPUs ran kernels.
    pub gpus: usize,
}

/// What became of a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FileStatus {
    /// Its records count.
    Read,
    /// It has no records, or none that another input lacks.
    PassedOver,
    /// It is a profile, or seems to be, and its records are missing.
    Unread,
}

/// One file.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct FileEntry {
    /// Where it was found.
    pub path: String,
    /// What became of it.
    pub status: FileStatus,
    /// What it was taken for, if it was opened.
    pub format: Option<&'static str>,
    /// Why it was not read.
    pub reason: Option<String>,
}

/// One recording.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct RecordingEntry {
    /// Its file, or a pattern for its files.
    pub path: String,
    /// Its identifier.
    pub guid: String,
    /// Its process's rank.
    pub rank: u64,
    /// Whether the file says so. If not, it is the lowest that is free.
    pub is_rank_stated: bool,
    /// The operating system's id of its process.
    pub pid: Option<i64>,
    /// From 1, which run over the same work it is.
    pub pass: usize,
    /// The GPUs that ran its kernels, numbered from 0 across all inputs.
    pub gpus: Vec<usize>,
    /// The position of the recording that has its records too, and counts in its place.
    pub copy_of: Option<usize>,
}

fn gpus_of(recording: &Recording<'_>) -> Result<BTreeSet<Gpu>> {
    recording.gpus_with_kernels()?.iter().map(|agent| Gpu::of(*agent, recording)).collect()
}

fn entry(path: &Path, status: FileStatus, reason: Option<String>) -> FileEntry {
    FileEntry { path: path.to_string_lossy().into(), status, format: None, reason }
}

impl Inputs<'_> {
    /// Lists the files and the recordings. It reads each recording's dispatches, for their GPUs.
    pub fn inventory(&self) -> Inventory {
        let (catalog, found) = (&self.catalog, &self.catalog.found);
        let mut inventory = Inventory::default();
        let mut numbers = HashMap::default();
        let mut gpus = HashMap::default();
        let mut first_passes = Vec::new();
        let damaged = self.fold_readable(gpus_of, |origin, own| {
            if origin.first_pass == origin.recording
                && catalog.recordings[origin.recording].copy_of.is_none()
            {
                first_passes.push((origin.recording, own));
            }
        });
        for (recording, own) in first_passes {
            let number = |gpu| {
                let next = numbers.len();
                *numbers.entry(gpu).or_insert(next)
            };
            gpus.insert(recording, own.into_iter().map(number).collect::<Vec<_>>());
        }
        let mut passes = HashMap::<usize, usize>::default();
        for (position, recording) in catalog.recordings.iter().enumerate() {
            let pass = recording.first_pass.map_or(1, |first| {
                *passes.entry(first).and_modify(|count| *count += 1).or_insert(2)
            });
            inventory.recordings.push(RecordingEntry {
                path: found.files[recording.file].name.to_string_lossy().into(),
                guid: recording.guid.clone(),
                rank: recording.rank,
                is_rank_stated: recording.stated_rank.is_some(),
                pid: recording.known_pid(),
                pass,
                gpus: gpus
                    .get(&recording.first_pass.unwrap_or(position))
                    .cloned()
                    .unwrap_or_default(),
                copy_of: recording.copy_of,
            });
        }
        let causes: HashMap<_, _> = damaged.iter().map(|error| error.path_and_cause()).collect();
        for (position, file) in found.files.iter().enumerate() {
            let recordings = &catalog.recordings[catalog.of_file(position).unwrap_or_default()];
            let original =
                recordings.iter().map(|recording| recording.copy_of).collect::<Option<Vec<_>>>();
            let (status, reason) = match (causes.get(&file.name), original.as_deref()) {
                (Some(cause), _) => (FileStatus::Unread, Some(cause.clone())),
                (None, Some([first, ..])) => (
                    FileStatus::PassedOver,
                    Some(format!("its records are in {}", inventory.recordings[*first].path)),
                ),
                (None, _) => (FileStatus::Read, None),
            };
            let format = Some(
                recordings
                    .first()
                    .filter(|_| file.temporary.is_some())
                    .map_or(file.format, |recording| recording.format)
                    .name(),
            );
            inventory.files.extend(
                file.sources
                    .iter()
                    .map(|path| FileEntry { format, ..entry(path, status, reason.clone()) }),
            );
        }
        for file in &found.passed_over {
            let status = if file.is_loss { FileStatus::Unread } else { FileStatus::PassedOver };
            inventory.files.push(entry(&file.path, status, Some(file.reason.clone())));
        }
        for (path, cause) in &found.unreadable {
            inventory.files.push(entry(path, FileStatus::Unread, Some(cause.clone())));
        }
        inventory.files.sort_by(|a, b| (&a.path, a.status).cmp(&(&b.path, b.status)));
        inventory.ranks =
            inventory.recordings.iter().map(|recording| recording.rank).unique().count();
        inventory.gpus = numbers.len();
        inventory
    }
}

impl Inventory {
    /// Writes it for people, with a table `width` characters wide.
    pub fn write_table(&self, out: impl Write, width: u16) -> io::Result<()> {
        Document::of_parts("Inputs", vec![self.part()]).write_table(out, width)
    }

    pub(crate) fn part(&self) -> Part {
        let with = |status: FileStatus| self.files.iter().filter(move |file| file.status == status);
        let recordings =
            self.recordings.iter().filter(|recording| recording.copy_of.is_none()).count();
        let (read, found) =
            (with(FileStatus::Read).count(), counted(self.files.len() as u64, "file"));
        let [recordings, ranks, gpus] =
            [(recordings, "recording"), (self.ranks, "rank"), (self.gpus, "GPU")]
                .map(|(count, thing)| counted(count as u64, thing));
        let headline = format!("Found {found} and read {read}: {recordings} of {ranks} on {gpus}.");
        let mut lines = Vec::new();
        for file in with(FileStatus::Read) {
            lines.push(format!("read: {}: {}", file.path, file.format.unwrap_or_default()));
        }
        let mut by_reason = BTreeMap::<(FileStatus, &str), Vec<&str>>::new();
        for file in self.files.iter().filter(|file| file.status != FileStatus::Read) {
            by_reason
                .entry((file.status, file.reason.as_deref().unwrap_or_default()))
                .or_default()
                .push(&file.path);
        }
        for ((status, reason), paths) in by_reason {
            let (label, most) = if status == FileStatus::Unread {
                ("not read", usize::MAX)
            } else {
                ("passed over", MAX_LISTED)
            };
            let more = paths
                .len()
                .checked_sub(most)
                .filter(|more| *more > 0)
                .map(|more| format!(" and {more} more"));
            let paths = paths.iter().take(most).join(", ") + &more.unwrap_or_default();
            lines.push(format!("{label}: {paths}: {reason}"));
        }
        let mut grid = Grid::with_titles(["Recording in", "Rank", "Pass", "Process", "GPUs"])
            .expendable(&["Process"]);
        for recording in self.recordings.iter().filter(|recording| recording.copy_of.is_none()) {
            let gpus = Some(&recording.gpus).filter(|gpus| !gpus.is_empty());
            grid.push([
                Cell::Name(recording.path.as_str().into()),
                Cell::integer(recording.rank),
                Cell::integer(recording.pass as u64),
                Cell::optional(recording.pid, Cell::integer),
                Cell::optional(gpus, |gpus| Cell::Formatted(gpus.iter().join(","))),
            ]);
        }
        Part { intro: vec![vec![headline], lines], grids: vec![grid], ..Part::default() }
    }
}
