//! A copy of the latest records, for the launcher.
//!
//! A worker that ends by `_exit` or a signal runs no handler, and so loses what waits for the next
//! commit. So whenever the program has waited for work, that work is also written to a plain file,
//! from which the launcher adds what the profile lacks.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use foldhash::HashSet;
use rocpd_capture::items::Item;
use rocpd_model::records::{self, Event};
use rocpd_model::{Reader, tag};
use serde::Serialize;

use super::entry::Entry;
use crate::notes;

const EXTENSION: &str = "journal";
const MAX_BYTES: usize = 2 << 20;

/// Each file begins with its process's id and its profile's name, and with all descriptions so far.
pub struct Journal {
    folder: Option<PathBuf>,
    name: String,
    head: Vec<u8>,
    open: Option<(File, PathBuf)>,
    files: u64,
    length: usize,
    bytes: Vec<u8>,
}

fn encode(value: &impl Serialize, bytes: &mut Vec<u8>) {
    *bytes = postcard::to_extend(value, std::mem::take(bytes)).unwrap_or_default();
}

impl Journal {
    pub fn new(profile: &Path) -> Self {
        let (name, mut head) =
            (profile.file_name().unwrap_or_default().to_string_lossy().into_owned(), Vec::new());
        encode(&(std::process::id(), &name), &mut head);
        Self {
            folder: notes::folder(),
            name,
            head,
            open: None,
            files: 0,
            length: 0,
            bytes: Vec::new(),
        }
    }

    /// After a failure, as of a full disk, there is no journal any more.
    pub fn write(&mut self, entries: &[Entry]) {
        let Some(folder) = self.folder.as_ref().filter(|_| !entries.is_empty()) else { return };
        self.bytes.clear();
        if self.open.is_none() {
            self.files += 1;
            let path = folder.join(format!("{}.{:012}.{EXTENSION}", self.name, self.files));
            self.open = File::create_new(&path).ok().map(|file| (file, path));
            self.bytes.extend_from_slice(&self.head);
        }
        for entry in entries {
            encode(entry, &mut self.bytes);
            if entry.key().is_none() {
                encode(entry, &mut self.head);
            }
        }
        self.length += self.bytes.len();
        if self.open.as_mut().is_none_or(|(file, _)| file.write_all(&self.bytes).is_err()) {
            self.folder = None;
        }
    }

    /// Gives the file so far, which is of no use once the recorder has committed.
    pub fn begin_anew_if_large(&mut self) -> Option<PathBuf> {
        if self.length < MAX_BYTES + self.head.len() {
            return None;
        }
        self.length = 0;
        self.open.take().map(|(_, path)| path)
    }

    pub fn remove(&mut self) {
        if let Some((_, path)) = self.open.take() {
            let _ = std::fs::remove_file(path);
        }
    }
}

/// Adds what the journals in `notes` have beyond the `profiles`, for each OpenCL process that has
/// ended. It gives each file that got records, with their number.
pub fn recover(
    notes: &Path,
    profiles: &[PathBuf],
    locking: bool,
) -> Vec<rocpd_capture::Result<(PathBuf, usize)>> {
    let mut journals: Vec<PathBuf> =
        notes.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    journals.retain(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
    journals.sort();
    let mut by_profile = BTreeMap::<String, Vec<Entry>>::new();
    for bytes in journals.iter().filter_map(|path| std::fs::read(path).ok()) {
        let Ok(((pid, name), mut rest)) = postcard::take_from_bytes::<(u32, String)>(&bytes) else {
            continue;
        };
        if is_running(pid) {
            continue;
        }
        // A kill can cut the last entry.
        while let Ok((entry, after)) = postcard::take_from_bytes(rest) {
            by_profile.entry(name.clone()).or_default().push(entry);
            rest = after;
        }
    }
    let recover =
        |(name, entries): (String, _)| add_missing(&name, entries, profiles, locking).transpose();
    by_profile.into_iter().filter_map(recover).collect()
}

/// A process that has ended stays listed until its parent asks, which an orphan's may never do.
fn is_running(pid: u32) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    status.rsplit_once(") ").is_some_and(|(_, rest)| !rest.starts_with(['Z', 'X']))
}

fn add_missing(
    name: &str,
    mut entries: Vec<Entry>,
    profiles: &[PathBuf],
    locking: bool,
) -> rocpd_capture::Result<Option<(PathBuf, usize)>> {
    let Some(first) = profiles.iter().find(|path| path.file_name().is_some_and(|own| own == name))
    else {
        return Ok(None);
    };
    let guid = Reader::open(first)?.first_partition().guid().to_owned();
    // Rotation numbers the later files. They are looked at from the newest back, until one is too old.
    let stem = name.trim_end_matches("_results.db");
    let stem = stem
        .rsplit_once('-')
        .filter(|(_, number)| number.parse::<u64>().is_ok())
        .map_or(stem, |(stem, _)| stem);
    let mut files: Vec<&PathBuf> = profiles
        .iter()
        .filter(|file| file.file_name().is_some_and(|own| own.to_string_lossy().starts_with(stem)))
        .collect();
    files.sort_by_key(|path| std::cmp::Reverse((path.as_os_str().len(), *path)));
    let (mut missing, mut own_files): (HashSet<_>, _) =
        (entries.iter().filter_map(Entry::key).collect(), Vec::new());
    for path in files {
        let reader = Reader::open(path)?;
        let (partition, before) = (reader.first_partition(), missing.len());
        if partition.tag(tag::CONTINUES).unwrap_or(partition.guid()) != guid {
            continue;
        }
        let calls =
            partition.scan(records::Region::EVENT.then(Event::STACK_ID))?.map(|id| (true, id));
        let kernels = partition.scan(records::KernelDispatch::EVENT.then(Event::STACK_ID))?;
        let work = kernels.chain(partition.scan(records::MemoryCopy::EVENT.then(Event::STACK_ID))?);
        for (is_call, id) in calls.chain(work.map(|id| (false, id))) {
            missing.remove(&(is_call, id?.unwrap_or(0)));
        }
        own_files.push(path);
        if missing.len() == before && own_files.len() > 1 {
            break;
        }
    }
    let Some(newest) = own_files.first().filter(|_| !missing.is_empty()) else { return Ok(None) };
    entries.retain(|entry| entry.key().is_none_or(|key| missing.contains(&key)));
    rocpd_capture::append(newest, locking, entries.into_iter().map(Item::from))?;
    Ok(Some(((*newest).clone(), missing.len())))
}
