//! Tells inputs apart by their content, and gathers the CSV files of each run.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use memchr::memmem;
use walkdir::{DirEntry, WalkDir};

use super::rocprof_csv::table::{self, Content};
use super::source::Source;
use super::{Format, Trace, rocprof_json};
use crate::{Error, Result};

const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";
const HEAD_BYTES: u64 = 1 << 16;
const AGENT_FILE: &str = "agent_info";

/// What comes after a run's prefix in the name of a file. One that ends another comes after it.
const ENDINGS: [&str; 19] = [
    "results",
    AGENT_FILE,
    "kernel_trace",
    "spm_counter_collection_trace",
    "counter_collection_trace",
    "counter_collection",
    "memory_copy_trace",
    "memory_allocation_trace",
    "scratch_memory_trace",
    "regions_trace",
    "graph_launch_trace",
    "hip_event_trace",
    "hip_api_trace",
    "hsa_api_trace",
    "marker_api_trace",
    "rccl_api_trace",
    "rocdecode_api_trace",
    "rocjpeg_api_trace",
    "ompt_trace",
];

/// Something that can be read.
#[derive(Debug, Clone)]
pub enum Input {
    /// A rocpd file, as far as its first bytes tell.
    Profile(PathBuf),
    /// Another profiler's trace.
    Trace(Trace),
}

impl Input {
    /// What to call it.
    pub fn name(&self) -> &Path {
        match self {
            Self::Profile(path) => path,
            Self::Trace(trace) => trace.name(),
        }
    }
}

/// What some paths hold.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Found {
    /// Each input, or why a path gives none.
    pub inputs: Vec<Result<Input>>,
    /// What was passed over although it may matter, and why.
    pub notices: Vec<(PathBuf, String)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Profile,
    Json(Format),
    Csv(Content),
}

/// Finds the inputs among files and in folders, with their subfolders.
///
/// The CSV files of one folder and prefix are one trace. Where a folder has one run in several
/// formats, only the fullest counts.
pub fn find(paths: &[impl AsRef<Path>]) -> Found {
    let mut search = Search::default();
    let mut totals = Vec::new();
    for path in paths.iter().map(AsRef::as_ref) {
        match if path.is_dir() { search.folder(path).map(|()| None) } else { sort(path, true) } {
            Ok(Some(Sort::Csv(Content::Totals))) => totals.push(path),
            Ok(Some(sort)) => search.add(path, sort),
            Ok(None) => {}
            Err(error) => search.found.inputs.push(Err(error)),
        }
    }
    // Among records, as from `*.csv`, these do no harm.
    if search.sets.is_empty() {
        let refuse =
            |path| Err(Error::file(path, "it holds totals, not records: give the trace files"));
        search.found.inputs.extend(totals.into_iter().map(refuse));
    }
    search.name_sets()
}

#[derive(Default)]
struct Search {
    found: Found,
    /// Where in the inputs each run's CSV files are.
    sets: HashMap<PathBuf, usize>,
}

impl Search {
    fn add(&mut self, path: &Path, sort: Sort) {
        let trace = |format| {
            Input::Trace(Trace { name: path.to_owned(), format, files: vec![path.to_owned()] })
        };
        let inputs = &mut self.found.inputs;
        match sort {
            Sort::Profile => inputs.push(Ok(Input::Profile(path.to_owned()))),
            Sort::Json(format) => inputs.push(Ok(trace(format))),
            Sort::Csv(Content::Totals) => {}
            Sort::Csv(_) => match self.sets.get(&run_of(path)).map(|place| &mut inputs[*place]) {
                Some(Ok(Input::Trace(set))) if set.files.iter().any(|own| own == path) => {}
                Some(Ok(Input::Trace(set))) => set.files.push(path.to_owned()),
                _ => {
                    self.sets.insert(run_of(path), inputs.len());
                    inputs.push(Ok(trace(Format::RocprofCsv)));
                }
            },
        }
    }

    fn folder(&mut self, folder: &Path) -> Result<()> {
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let (mut files, failures) = (Vec::new(), self.found.inputs.len());
        for entry in WalkDir::new(folder)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_shown)
        {
            let sorted = entry.map_err(|cause| Error::file(folder, cause)).and_then(|entry| {
                let sort =
                    if entry.file_type().is_file() { sort(entry.path(), false)? } else { None };
                Ok(sort
                    .filter(|sort| *sort != Sort::Csv(Content::Totals))
                    .map(|sort| (entry.into_path(), sort)))
            });
            match sorted {
                Ok(file) => files.extend(file),
                Err(error) => self.found.inputs.push(Err(error)),
            }
        }
        if files.is_empty() && self.found.inputs.len() == failures {
            return Err(Error::file(folder, "the folder holds no profile or trace"));
        }
        let runs_in = |wanted: Sort| -> HashSet<PathBuf> {
            files.iter().filter(|(_, sort)| *sort == wanted).map(|(path, _)| run_of(path)).collect()
        };
        let (profiles, jsons) = (runs_in(Sort::Profile), runs_in(Sort::Json(Format::RocprofJson)));
        for (path, sort) in &files {
            let run = run_of(path);
            match sort {
                Sort::Csv(_) | Sort::Json(Format::RocprofJson) if profiles.contains(&run) => {}
                Sort::Csv(_) if jsons.contains(&run) => {}
                _ => {
                    self.add(path, *sort);
                    continue;
                }
            }
            self.found.notices.push((
                path.clone(),
                "skipped, since the same run is there in a fuller format".to_owned(),
            ));
        }
        Ok(())
    }

    fn name_sets(mut self) -> Found {
        for (run, place) in self.sets {
            let Some(Ok(Input::Trace(set))) = self.found.inputs.get_mut(place) else { continue };
            let beside = |ending: &str| {
                PathBuf::from([run.as_os_str(), ending.as_ref()].join(std::ffi::OsStr::new("")))
            };
            if set.files.len() > 1 {
                set.name = beside("*.csv");
            }
            let agents = beside(&format!("{AGENT_FILE}.csv"));
            if !set.files.contains(&agents)
                && matches!(sort(&agents, false), Ok(Some(Sort::Csv(_))))
            {
                set.files.push(agents);
            }
            set.files.sort();
        }
        self.found
    }
}

/// The path up to where the names of a run's files begin to differ.
fn run_of(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let lower = name.to_ascii_lowercase();
    let stem = lower.trim_end_matches(".gz");
    let stem = stem.rsplit_once('.').map_or(stem, |(stem, _)| stem);
    let unprefixed = ["hip_trace", "hsa_trace", "rccl_trace"].contains(&stem).then_some("");
    let prefix = ENDINGS.iter().find_map(|ending| stem.strip_suffix(ending)).or(unprefixed);
    path.with_file_name(&name[..prefix.unwrap_or(stem).len()])
}

/// What a file is. One that is none of the known sorts is an error only if it `was_named`.
fn sort(path: &Path, was_named: bool) -> Result<Option<Sort>> {
    let head_of = |input: &mut dyn Read, length: u64| {
        let mut head = Vec::new();
        input
            .take(length)
            .read_to_end(&mut head)
            .map(|_| head)
            .map_err(|cause| Error::file(path, cause))
    };
    if !path.metadata().map_err(|cause| Error::file(path, cause))?.is_file() {
        return Err(Error::file(path, "it is not a regular file"));
    }
    let mut file = File::open(path).map_err(|cause| Error::file(path, cause))?;
    let start = head_of(&mut file, SQLITE_HEADER.len() as u64)?;
    if start == SQLITE_HEADER {
        return Ok(Some(Sort::Profile));
    }
    let head = head_of(&mut Source::peek(path)?, HEAD_BYTES)?;
    let has_key = |key: &str| memmem::find(&head, format!("\"{key}\"").as_bytes()).is_some();
    let is_object = head.trim_ascii_start().starts_with(b"{");
    if is_object && has_key(rocprof_json::ROOT) {
        Ok(Some(Sort::Json(Format::RocprofJson)))
    } else if is_object && (was_named || has_key("traceEvents") || has_key("deviceProperties")) {
        Ok(Some(Sort::Json(Format::PyTorch)))
    } else if let Some(content) = table::recognise(&head) {
        Ok(Some(Sort::Csv(content)))
    } else if path.extension().is_some_and(|extension| extension == "db") {
        // The reader says what is wrong with it, so that a ruined profile is not missed.
        Ok(Some(Sort::Profile))
    } else if !was_named {
        Ok(None)
    } else if start.is_empty() {
        Err(Error::file(path, "the file is empty"))
    } else if head.starts_with(SQLITE_HEADER) {
        Err(Error::file(path, "it is a gzipped database: unpack it first"))
    } else {
        Err(Error::file(
            path,
            "it is no rocpd profile, no JSON trace, and no CSV file that begins with a header of rocprofv3",
        ))
    }
}
