//! Finds the inputs among some paths, and says what became of every other file.

use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use rocpd_model::Protected;
use walkdir::WalkDir;

use super::recognise::{FileKind, TOTALS, recognise};
use super::rocprof_csv::table::Content;
use super::run_names::{AGENT_FILE, run_of};
use super::source::have_same_bytes;
use super::{Format, Trace, package};
use crate::{Error, Result};

/// Something that can be read.
#[derive(Debug, Clone)]
pub enum Input {
    /// A rocpd file, as far as its first bytes tell.
    Profile(PathBuf),
    /// Another profiler's trace.
    Trace(Trace),
}

impl Input {
    pub(crate) fn of(path: &Path, format: Format) -> Self {
        match format {
            Format::Rocpd => Self::Profile(path.to_owned()),
            _ => Self::Trace(Trace::new(path, format)),
        }
    }

    /// What to call it.
    pub fn name(&self) -> &Path {
        match self {
            Self::Profile(path) => path,
            Self::Trace(trace) => trace.name(),
        }
    }

    /// Its detected format.
    pub fn format(&self) -> Format {
        match self {
            Self::Profile(_) => Format::Rocpd,
            Self::Trace(trace) => trace.format,
        }
    }

    /// The files that are read for it.
    pub fn files(&self) -> &[PathBuf] {
        match self {
            Self::Profile(path) => std::slice::from_ref(path),
            Self::Trace(trace) => &trace.files,
        }
    }
}

/// What some paths hold.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Found {
    /// Each input, or why a path gives none.
    pub inputs: Vec<Result<Input>>,
    /// The skipped files that the user should be told about, with the reasons.
    pub notices: Vec<(PathBuf, String)>,
    /// Every file that was passed over, whether it matters or not.
    pub passed_over: Vec<PassedOver>,
    /// The files that were named, and all that hold records.
    pub protected: Protected,
}

/// A file that is not read.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PassedOver {
    /// Where it was found.
    pub path: PathBuf,
    /// Why.
    pub reason: String,
    /// Whether it may have records that no input has.
    pub is_loss: bool,
    /// Whether it was made from a profile, which the user may have meant to give.
    is_derived: bool,
}

/// Finds the inputs among files and in folders, with their subfolders.
///
/// The CSV files of one folder and prefix are one trace. A run that is there in several formats
/// gives an input for each, since only their records can tell whether they are copies.
pub fn find(paths: &[impl AsRef<Path>]) -> Found {
    let (mut search, mut totals) = (Search::default(), Vec::new());
    for path in paths.iter().map(AsRef::as_ref) {
        if path.is_dir() {
            search.folder(path);
            continue;
        }
        search.found.protected.add(path);
        match recognise(path, true) {
            Ok(FileKind::Totals) => totals.push(path),
            Ok(
                FileKind::Derived(reason)
                | FileKind::Unreadable(reason)
                | FileKind::Damaged(reason)
                | FileKind::Other(reason),
            ) => {
                search.fail(Error::file(path, reason));
            }
            Ok(kind) => search.add(path, kind, true),
            Err(error) => search.fail(error),
        }
    }
    // A pattern such as `*.csv` also matches files of totals, which is no error beside real inputs.
    let has_records = search.found.inputs.iter().any(Result::is_ok);
    for path in totals {
        if has_records {
            search.pass_over(path, TOTALS);
        } else {
            search.fail(Error::file(path, TOTALS));
        }
    }
    search.name_sets()
}

#[derive(Default)]
struct Search {
    found: Found,
    /// Where in the inputs the sets of CSV files are, by their run's real place.
    sets: HashMap<PathBuf, Vec<usize>>,
    /// The real paths of the files that are read.
    taken: HashSet<PathBuf>,
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// A file's name in lower case, as it was before it was gzipped.
fn plain_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.trim_end_matches(".gz").to_owned()
}

impl Search {
    fn fail(&mut self, error: Error) {
        self.found.inputs.push(Err(error));
    }

    fn fail_in_folder(&mut self, path: &Path, reason: &str) {
        self.found.protected.add(path);
        self.fail(Error::file(path, reason));
    }

    fn pass_over(&mut self, path: &Path, reason: &str) {
        let (path, reason) = (path.to_owned(), reason.to_owned());
        self.found.passed_over.push(PassedOver { path, reason, is_loss: false, is_derived: false });
    }

    fn pass_over_derived(&mut self, path: &Path, reason: &str) {
        let file = PassedOver {
            path: path.to_owned(),
            reason: reason.to_owned(),
            is_loss: false,
            is_derived: true,
        };
        self.found.passed_over.push(file);
    }

    fn pass_over_with_notice(&mut self, path: &Path, reason: &str, is_loss: bool) {
        let (path, reason) = (path.to_owned(), reason.to_owned());
        self.found.notices.push((path.clone(), format!("skipped, since {reason}")));
        self.found.passed_over.push(PassedOver { path, reason, is_loss, is_derived: false });
    }

    fn add(&mut self, path: &Path, kind: FileKind, was_named: bool) {
        self.found.protected.add(path);
        // A profile that is named again is kept, so that each of its partitions gets a notice.
        let is_kept_again = was_named && kind == FileKind::Whole(Format::Rocpd);
        if !self.taken.insert(real(path)) && !is_kept_again {
            return self.pass_over_with_notice(path, "it was given before", false);
        }
        match kind {
            FileKind::Whole(format) => self.found.inputs.push(Ok(Input::of(path, format))),
            FileKind::Csv(content) => self.add_to_set(path, content),
            _ => self.package(path),
        }
    }

    fn add_to_set(&mut self, path: &Path, content: Content) {
        let inputs = &mut self.found.inputs;
        let folder =
            path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."));
        let run = run_of(&real(folder).join(path.file_name().unwrap_or_default()));
        let places = self.sets.entry(run).or_default();
        for place in places.iter() {
            let Ok(Input::Trace(set)) = &mut inputs[*place] else { continue };
            // A second file of the same name is either a compressed copy, or belongs to another run.
            match set.files.iter().find(|own| plain_name(own) == plain_name(path)) {
                Some(twin) if have_same_bytes(twin, path) => {
                    let reason = format!("it is a copy of {}", twin.display());
                    return self.pass_over_with_notice(path, &reason, false);
                }
                Some(_) => {}
                None => {
                    set.files.push(path.to_owned());
                    set.kinds.extend(content.optional_kind());
                    return;
                }
            }
        }
        places.push(inputs.len());
        let kinds = content.optional_kind().into_iter().collect();
        inputs.push(Ok(Input::Trace(Trace { kinds, ..Trace::new(path, Format::RocprofCsv) })));
    }

    fn package(&mut self, index: &Path) {
        let listed = match package::databases(index) {
            Ok(listed) => listed,
            Err(error) => return self.fail(error),
        };
        self.pass_over(index, &format!("it lists the {} databases of a package", listed.len()));
        for path in listed {
            match recognise(&path, false) {
                Ok(_) if self.taken.contains(&real(&path)) => {}
                Ok(kind @ FileKind::Whole(_)) => self.add(&path, kind, false),
                Ok(_) => self.fail(Error::file(
                    &path,
                    format!("{} lists it, but it is no profile", index.display()),
                )),
                Err(error) => self.fail(Error::file(index, format!("it lists {error}"))),
            }
        }
    }

    /// The files that hold records or list them. Hidden ones are mostly other programs' copies.
    fn walk(&mut self, folder: &Path) -> Vec<(PathBuf, FileKind)> {
        let mut entries =
            WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        let mut files = Vec::new();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(cause) => {
                    let path = cause.path().unwrap_or(folder).to_owned();
                    self.fail(Error::file(&path, cause));
                    continue;
                }
            };
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
            if entry.file_type().is_dir() {
                if name.starts_with('.') {
                    entries.skip_current_dir();
                    self.pass_over(path, "it is a hidden folder");
                }
                continue;
            }
            if !entry.file_type().is_file() || name.starts_with("._") || name.starts_with(".rocpd-")
            {
                self.pass_over(path, "it is no profile");
                continue;
            }
            match recognise(path, false) {
                Ok(FileKind::Other(reason)) => self.pass_over(path, reason),
                Ok(FileKind::Derived(reason)) => self.pass_over_derived(path, reason),
                Ok(FileKind::Totals) => self.pass_over_derived(path, TOTALS),
                Ok(_) if name.starts_with('.') => {
                    self.found.protected.add(path);
                    self.pass_over_with_notice(path, "it is hidden: name it to have it read", true);
                }
                Ok(kind) => files.push((path.to_owned(), kind)),
                Err(error) => {
                    self.found.protected.add(path);
                    self.fail(error);
                }
            }
        }
        files
    }

    fn folder(&mut self, folder: &Path) {
        let (inputs_before, passed_before) =
            (self.found.inputs.len(), self.found.passed_over.len());
        let mut files = self.walk(folder);
        // What a package lists may be found by the walk as well.
        files.sort_by_key(|(_, kind)| *kind == FileKind::Package);
        let runs_in = |is_wanted: &dyn Fn(FileKind) -> bool| -> HashSet<PathBuf> {
            files
                .iter()
                .filter(|(_, kind)| is_wanted(*kind))
                .map(|(path, _)| run_of(path))
                .collect()
        };
        let profiles = runs_in(&|kind| kind == FileKind::Whole(Format::Rocpd));
        let jsons = runs_in(&|kind| kind == FileKind::Whole(Format::RocprofJson));
        let readable = runs_in(&|kind| matches!(kind, FileKind::Whole(_) | FileKind::Csv(_)));
        let with_records = runs_in(
            &|kind| matches!(kind, FileKind::Csv(content) if ![Content::Agents, Content::PcSamples].contains(&content)),
        );
        for (path, kind) in &files {
            let run = run_of(path);
            let has_other_format = profiles.contains(&run) || jsons.contains(&run);
            match kind {
                FileKind::Unreadable(_) if readable.contains(&run) && is_for_viewing(path) => {
                    self.pass_over(path, "the same run is there in a format that can be read");
                }
                FileKind::Damaged(reason) => self.fail_in_folder(path, reason),
                FileKind::Unreadable(reason) if is_whole_run(path) => {
                    self.fail_in_folder(path, reason)
                }
                FileKind::Unreadable(reason) => self.pass_over_with_notice(path, reason, true),
                FileKind::Csv(Content::Agents)
                    if has_other_format && !with_records.contains(&run) =>
                {
                    self.found.protected.add(path);
                    self.pass_over(path, "it only describes the devices");
                }
                // A rocpd file has no PC samples, so they stay an input of their own beside it.
                FileKind::Csv(Content::PcSamples) if profiles.contains(&run) => {
                    self.add(path, FileKind::Whole(Format::RocprofCsv), false);
                }
                _ => self.add(path, *kind, false),
            }
        }
        let has_repeats = files.iter().any(|(path, _)| self.taken.contains(&real(path)));
        if self.found.inputs.len() == inputs_before && !has_repeats {
            let telling = self.found.passed_over[passed_before..]
                .iter()
                .find(|file| file.is_loss || file.is_derived);
            let hint = telling.map(|file| {
                format!(" that can be read ({}: {})", file.path.display(), file.reason)
            });
            self.fail(Error::file(
                folder,
                format!("the folder holds no profile or trace{}", hint.unwrap_or_default()),
            ));
        }
    }

    fn name_sets(mut self) -> Found {
        for place in self.sets.into_values().flatten() {
            let Some(Ok(Input::Trace(set))) = self.found.inputs.get_mut(place) else { continue };
            let run = run_of(&set.name);
            let beside = |ending: &str| {
                PathBuf::from([run.as_os_str(), ending.as_ref()].join(std::ffi::OsStr::new("")))
            };
            if set.files.len() > 1 {
                set.name = beside("*.csv");
            }
            let agents = beside(&format!("{AGENT_FILE}.csv"));
            if !set.files.iter().any(|own| plain_name(own) == plain_name(&agents))
                && matches!(recognise(&agents, false), Ok(FileKind::Csv(_)))
            {
                self.found.protected.add(&agents);
                set.files.push(agents);
            }
            set.files.sort();
        }
        self.found
    }
}

/// Whether a profiler writes such a file beside the one that has all of the run.
fn is_for_viewing(path: &Path) -> bool {
    let name = plain_name(path);
    [".pftrace", ".otf2", ".nsys-rep", ".qdrep", ".xplane.pb"].iter().any(|end| name.ends_with(end))
}

/// Whether such a file is all that a profiler keeps of a process, until it is exported.
fn is_whole_run(path: &Path) -> bool {
    let endings = ["nsys-rep", "qdrep", "qdstrm", "nvvp"];
    path.extension().is_some_and(|own| endings.iter().any(|ending| own == *ending))
}
