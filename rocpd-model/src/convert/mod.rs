//! Converts profiles by reading one version and writing another. No code knows a pair of versions.

mod copy;
mod cut;
mod leftovers;
mod rebind;
mod redact;

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use cut::Cut;
use redact::Redactor;

use crate::account::Change;
use crate::database::{PartitionName, allow_partitions, tag};
use crate::output::{Output, Protected};
use crate::{
    Account, AnyWriter, Error, Partition, Reader, Result, SchemaVersion, Storage, Written,
};

/// Rewrites profiles as one file, with a partition for each of theirs.
///
/// ```no_run
/// use rocpd_model::{Conversion, SchemaVersion};
///
/// let converted = Conversion::new().version(SchemaVersion::LATEST).run(&["old.db"], "new.db")?;
/// println!("{}", converted.written.account);
/// # Ok::<(), rocpd_model::Error>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Conversion<'a> {
    version: Option<SchemaVersion>,
    strict: bool,
    overwrite: bool,
    storage: Storage,
    redactor: Option<Redactor>,
    window: Option<Box<ChooseWindow<'a>>>,
    choose_records: Option<Box<ChooseRecords<'a>>>,
    is_wanted: Option<Box<ChoosePartition<'a>>>,
    progress: Option<Box<dyn FnMut(u64, u64) + 'a>>,
}

type ChoosePartition<'a> = dyn FnMut(usize, usize) -> bool + 'a;
type ChooseWindow<'a> = dyn FnMut(Partition<'_>) -> Result<Range<i64>> + 'a;
type ChooseRecords<'a> = dyn FnMut(Partition<'_>, Range<i64>) -> Result<ChosenIds> + 'a;

/// The ids of some records, by the name of their kind.
pub type ChosenIds = BTreeMap<&'static str, Vec<i64>>;

/// What came of a conversion.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Converted {
    /// What the output holds. Its account has all that was dropped or invented on the way.
    pub written: Written,
    /// What else there is to know of the inputs, each with its file.
    pub notices: Vec<(PathBuf, String)>,
    /// How many events and records went as whole columns, which is the fastest way.
    pub rows_as_columns: u64,
}

/// An input, and which of its partitions have not been seen before.
struct Input<'a> {
    path: &'a Path,
    is_new: Vec<bool>,
}

#[derive(Default)]
struct Overview<'a> {
    inputs: Vec<Input<'a>>,
    newest: Option<SchemaVersion>,
    things: u64,
    notices: Vec<(PathBuf, String)>,
}

impl<'a> Conversion<'a> {
    /// A conversion to the newest version among its inputs.
    pub fn new() -> Self {
        Self::default()
    }

    /// The version to write.
    pub fn version(self, version: SchemaVersion) -> Self {
        Self { version: Some(version), ..self }
    }

    /// Whether to fail, as [`Error::Inexact`], if any value is dropped or invented.
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Whether to replace an output that exists. An input is never replaced.
    pub fn overwrite(self, overwrite: bool) -> Self {
        Self { overwrite, ..self }
    }

    /// How rows reach the file.
    pub fn storage(self, storage: Storage) -> Self {
        Self { storage, ..self }
    }

    /// Whether to leave out the [private](crate::FieldDescription::is_private) fields, such as the
    /// environment, the command line and the machine's names, and every tag that a user has set.
    /// Each machine gets a random id, so that they can still be told apart.
    pub fn redact(self, redact: bool) -> Self {
        Self { redactor: redact.then(Redactor::default), ..self }
    }

    /// Keeps only the records that overlap the nanoseconds which `choose` gives for their
    /// partition, with all that they refer to. See [`Filter::window`](crate::Filter::window).
    pub fn window(self, choose: impl FnMut(Partition<'_>) -> Result<Range<i64>> + 'a) -> Self {
        Self { window: Some(Box::new(choose)), ..self }
    }

    /// Lets `choose` say which records of some kinds belong to a partition's [window](Self::window).
    /// The other kinds still go by their times.
    pub fn choose_records(
        self,
        choose: impl FnMut(Partition<'_>, Range<i64>) -> Result<ChosenIds> + 'a,
    ) -> Self {
        Self { choose_records: Some(Box::new(choose)), ..self }
    }

    /// Keeps only the partitions that `is_wanted`, by the position of their file among the inputs
    /// and their own in the file. The default is all but those with an earlier one's [`Fingerprint`].
    ///
    /// [`Fingerprint`]: crate::Fingerprint
    pub fn partitions(self, is_wanted: impl FnMut(usize, usize) -> bool + 'a) -> Self {
        Self { is_wanted: Some(Box::new(is_wanted)), ..self }
    }

    /// Calls `report` now and then, with how many things are done and how many there are.
    pub fn progress(self, report: impl FnMut(u64, u64) + 'a) -> Self {
        Self { progress: Some(Box::new(report)), ..self }
    }

    /// Converts. `path` appears only once it is complete, and not at all after a failure.
    pub fn run(self, inputs: &[impl AsRef<Path>], path: impl AsRef<Path>) -> Result<Converted> {
        let mut protected = Protected::default();
        for input in inputs {
            protected.add(input.as_ref());
        }
        if protected.check(path.as_ref()).is_err() {
            let (value, rule) =
                (path.as_ref().display().to_string(), "another file than the inputs".to_owned());
            return Err(Error::Invalid { field: "the output", value, rule });
        }
        let output = Output::new(path.as_ref(), self.overwrite)?;
        let converted = self.run_into(inputs, &output)?;
        output.keep()?;
        Ok(converted)
    }

    /// The same, into an output that the caller keeps or drops.
    pub fn run_into(mut self, inputs: &[impl AsRef<Path>], output: &Output) -> Result<Converted> {
        let overview = Overview::of(inputs, output.path(), self.is_wanted.as_deref_mut())?;
        let options = AnyWriter::options(self.version.or(overview.newest).unwrap_or_default())
            .lossy(true)
            .storage(self.storage);
        let open = |name: PartitionName| options.clone().guid(name.guid).create_in(output);
        let (mut writer, mut account, mut done) = (None::<AnyWriter>, Account::default(), 0);
        let mut rows_as_columns = 0;
        let mut advance = |count: u64| {
            done += count;
            if let Some(report) = &mut self.progress {
                report(done, overview.things);
            }
        };
        for input in &overview.inputs {
            let reader = Reader::open(input.path)?;
            reader.snapshot(|| {
                for (partition, _) in
                    reader.partitions().zip(&input.is_new).filter(|(_, is_new)| **is_new)
                {
                    let name = name_for(partition, writer.as_ref(), &mut account);
                    let writer = match &mut writer {
                        Some(writer) => writer.next_partition(Some(&name.guid)).map(|()| writer)?,
                        none => none.insert(open(name)?),
                    };
                    if writer.guid() != partition.guid() && self.redactor.is_none() {
                        writer.set_tag(tag::ORIGINAL_GUID, partition.guid())?;
                    }
                    let window =
                        self.window.as_mut().map(|choose| choose(partition)).transpose()?;
                    let chosen = match (&mut self.choose_records, &window) {
                        (Some(choose), Some(window)) => choose(partition, window.clone())?,
                        _ => ChosenIds::new(),
                    };
                    let cut = window.map(|it| Cut::find(partition, it, &chosen)).transpose()?;
                    let edits = copy::Edits { cut, redactor: self.redactor.as_mut() };
                    rows_as_columns +=
                        copy::copy(partition, writer, edits, &mut account, &mut advance)?;
                    leftovers::count(partition, &mut account)?;
                }
                leftovers::count_unknown_tables(&reader, &mut account)
            })?;
            account.merge(&reader.account());
        }
        let mut written = writer.map_or_else(|| open(PartitionName::random()), Ok)?.finish()?;
        written.account.merge(&account);
        if self.strict && !written.account.is_empty() {
            return Err(Error::Inexact {
                path: output.path().to_owned(),
                account: Box::new(written.account),
            });
        }
        Ok(Converted { written, notices: overview.notices, rows_as_columns })
    }
}

/// A partition keeps its identifier, unless the output cannot have it.
fn name_for(
    partition: Partition<'_>,
    writer: Option<&AnyWriter>,
    account: &mut Account,
) -> PartitionName {
    let is_free = |name: &PartitionName| !writer.is_some_and(|writer| writer.has_partition(name));
    PartitionName::new(partition.guid()).ok().filter(is_free).unwrap_or_else(|| {
        account.count(Change::Invented, "guid", 1);
        PartitionName::random()
    })
}

impl<'a> Overview<'a> {
    /// Opens every input once, so that a bad one stops the conversion before it begins.
    fn of(
        paths: &'a [impl AsRef<Path>],
        target: &Path,
        mut is_wanted: Option<&mut ChoosePartition<'_>>,
    ) -> Result<Self> {
        let (mut overview, mut seen, mut count) = (Self::default(), HashSet::new(), 0);
        for (file, path) in paths.iter().map(AsRef::as_ref).enumerate() {
            let (reader, mut is_new) = (Reader::open(path)?, Vec::new());
            for (position, partition) in reader.partitions().enumerate() {
                let is_kept = match &mut is_wanted {
                    Some(is_wanted) => is_wanted(file, position),
                    None => {
                        let fingerprint = partition.fingerprint()?;
                        if seen.contains(&fingerprint) {
                            let notice = format!("{fingerprint} was given before, and is skipped");
                            overview.notices.push((path.to_owned(), notice));
                        }
                        seen.insert(fingerprint)
                    }
                };
                if *is_new.push_mut(is_kept) {
                    count += 1;
                    overview.newest = overview.newest.max(Some(partition.version()));
                    overview.things += copy::size(partition)?;
                    let notices = partition.notices().into_iter();
                    overview.notices.extend(notices.map(|notice| (path.to_owned(), notice)));
                }
            }
            if is_new.contains(&true) {
                overview.inputs.push(Input { path, is_new });
            }
        }
        allow_partitions(count, target)?;
        Ok(overview)
    }
}
