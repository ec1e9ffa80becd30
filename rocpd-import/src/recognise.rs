//! Detects the format of a file, from its content if possible and otherwise from its name.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use memchr::memmem;

use super::database::Database;
use super::rocprof_csv::table::{self, Content};
use super::run_names::is_named_as_a_run;
use super::source::{self, Source};
use super::{Format, jax, locks, package, rocprof_json};
use crate::{Error, Result};

const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";
const HEAD_BYTES: u64 = 1 << 16;
/// How far into a JSON object its events are looked for.
const JSON_HEAD_BYTES: u64 = 16 << 20;

const NSIGHT: &str =
    "it is a report of Nsight Systems: give what `nsys export --type sqlite` makes of it";
const NSIGHT_COMPUTE: &str = "it is a report of Nsight Compute, which has no timeline: record the program with `nsys profile`, and give what `nsys export --type sqlite` makes of that";
const NVPROF: &str = "it is a profile of nvprof: record the program with `nsys profile`, and give what `nsys export --type sqlite` makes of that";
const PERFETTO: &str = "it is a Perfetto trace, which is for viewing: give the run's rocpd, JSON or CSV files (rocprofv3 --output-format rocpd)";
const OTF2: &str = "it is an OTF2 archive: give the run's rocpd, JSON or CSV files (rocprofv3 --output-format rocpd)";
const THREAD_TRACE: &str = "it is a thread trace of rocprofv3, for ROCprof Compute Viewer: give a kernel trace (rocprofv3 --kernel-trace)";
const XPLANE: &str =
    "it is an XPlane file of JAX or TensorFlow: give the .trace.json.gz that JAX writes beside it";
const ARCHIVE: &str =
    "it is an archive, or compressed with something other than gzip: unpack it first";
const ANALYSIS: &str = "it is an analysis database of rocprofiler-compute, which holds results and no records: give it to `rocpd-rs roofline`";
const PARQUET: &str = "it is a Parquet table: give the profile that it was exported from";
const OWN_TABLE: &str = "it is a further table of a CSV export, which is not read back: give the profile that it was exported from";
const CUT_OFF: &str = "its JSON is cut off: its profiler may have been stopped while it wrote";
pub(crate) const TOTALS: &str = "it holds totals or names, not records: give the trace files";

const BY_MAGIC: [(&[u8], &str); 2] =
    [(b"NVIDIA Tegra Profiler Report", NSIGHT), (b"NVR\0", NSIGHT_COMPUTE)];
const ARCHIVE_MAGIC: [&[u8]; 4] = [b"PK\x03\x04", b"\x28\xb5\x2f\xfd", b"\xfd7zXZ\0", b"BZh"];
/// Formats that have no mark at their start, or whose mark has changed.
const BY_ENDING: [(&str, &str); 10] = [
    (".nsys-rep", NSIGHT),
    (".qdrep", NSIGHT),
    (".qdstrm", NSIGHT),
    (".ncu-rep", NSIGHT_COMPUTE),
    (".pftrace", PERFETTO),
    (".perfetto-trace", PERFETTO),
    (".otf2", OTF2),
    (".att", THREAD_TRACE),
    (".xplane.pb", XPLANE),
    (".nvvp", NVPROF),
];

/// What a file is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    /// An input by itself.
    Whole(Format),
    /// One of a run's files.
    Csv(Content),
    /// The list of a package's databases.
    Package,
    /// A result or export that was made from a profile, and cannot be imported.
    Derived(&'static str),
    /// A CSV file of statistics, which a profiler writes beside the records.
    Totals,
    /// A profiler's output in a format that is not supported.
    Unreadable(&'static str),
    /// A profile that is empty, cut off or ruined. Without it, its folder's run is incomplete.
    Damaged(&'static str),
    /// No profile.
    Other(&'static str),
}

fn head_of(input: impl Read, length: u64, path: &Path) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(length).read_to_end(&mut head).map_err(|cause| Error::file(path, cause))?;
    Ok(head)
}

fn has(head: &[u8], text: &str) -> bool {
    memmem::find(head, text.as_bytes()).is_some()
}

/// A JSON object that `was_named` is taken for a trace, so that the import says what is wrong.
pub(crate) fn recognise(path: &Path, was_named: bool) -> Result<FileKind> {
    if !path.metadata().map_err(|cause| Error::file(path, cause))?.is_file() {
        return Err(Error::file(path, "it is not a regular file: save it as one first"));
    }
    let open = || File::open(path).map_err(|cause| Error::file(path, cause));
    let raw = head_of(open()?, HEAD_BYTES, path)?;
    if raw.starts_with(SQLITE_HEADER) {
        locks::wait_for(path, &raw)?;
        return Ok(database(path, &raw));
    }
    let bytes = source::unpacked(open()?).map_err(|cause| Error::file(path, cause))?;
    let bytes = head_of(bytes, 512, path)?;
    let head = head_of(Source::peek(path)?, HEAD_BYTES, path)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    if bytes.starts_with(SQLITE_HEADER) {
        Ok(FileKind::Whole(Format::GzippedDatabase))
    } else if let Some(format) = json(path, &head, was_named)? {
        Ok(FileKind::Whole(format))
    } else if let Some(content) = table::recognise(&head) {
        Ok(match content {
            Content::Totals => FileKind::Totals,
            Content::OwnTable => FileKind::Unreadable(OWN_TABLE),
            Content::Wide => FileKind::Whole(Format::RocprofV1Csv),
            content => FileKind::Csv(content),
        })
    } else if package::is_index(&head) {
        Ok(FileKind::Package)
    } else {
        Ok(unknown(name.trim_end_matches(".gz"), &bytes, &head))
    }
}

fn database(path: &Path, head: &[u8]) -> FileKind {
    // Opening a file of many partitions takes long, and the reader says what is wrong with one.
    if has(head, "rocpd_info_") {
        return FileKind::Whole(Format::Rocpd);
    }
    let Ok(database) = Database::open(path) else { return FileKind::Whole(Format::Rocpd) };
    let is_v1 = |table: &str| {
        database.has_column(table, "BeginNs") || database.has_column(table, "KernelName")
    };
    if database.tables().any(|table| table.starts_with("rocpd_metadata_")) {
        FileKind::Whole(Format::Rocpd)
    } else if database.has_table("rocpd_api") && database.has_table("rocpd_op") {
        FileKind::Whole(Format::Rpd)
    } else if database.has_table("StringIds") {
        FileKind::Whole(Format::Nsight)
    } else if database.has_table("StringTable") {
        FileKind::Unreadable(NVPROF)
    } else if database.has_table("compute_workload") {
        FileKind::Derived(ANALYSIS)
    } else if database.tables().any(is_v1) {
        FileKind::Whole(Format::RocprofV1Database)
    } else if database.tables().next().is_none()
        || database.tables().any(|table| table.starts_with("rocpd_"))
    {
        FileKind::Whole(Format::Rocpd)
    } else {
        FileKind::Other(
            "not a rocpd profile: it is an SQLite database without a rocpd_metadata table, and of no other known profiler",
        )
    }
}

fn json(path: &Path, head: &[u8], was_named: bool) -> Result<Option<Format>> {
    let format = |head: &[u8]| {
        if has(head, &format!("\"{}\"", rocprof_json::ROOT)) {
            Some(Format::RocprofJson)
        } else if has(head, "\"traceEvents\"") && has(head, "\"BeginNs\"") {
            Some(Format::RocprofV1Json)
        } else if has(head, "\"traceEvents\"") && jax::is_trace(head) {
            Some(Format::Jax)
        } else {
            (has(head, "\"traceEvents\"") || has(head, "\"deviceProperties\""))
                .then_some(Format::PyTorch)
        }
    };
    let text = head.trim_ascii_start();
    Ok(match text.first() {
        Some(b'[') if has(head, "\"ph\"") && text[1..].trim_ascii_start().starts_with(b"{") => {
            Some(if jax::is_trace(head) { Format::Jax } else { Format::PyTorch })
        }
        Some(b'{') => match format(head) {
            None if head.len() as u64 == HEAD_BYTES => {
                format(&head_of(Source::peek(path)?, JSON_HEAD_BYTES, path)?)
            }
            found => found,
        }
        .or(was_named.then_some(Format::PyTorch)),
        _ => None,
    })
}

/// Whether all of a file is in `head`, and is less than one JSON value. A crash can leave zeros.
fn is_cut_off_json(head: &[u8]) -> bool {
    let parsed = serde_json::from_slice::<serde::de::IgnoredAny>(head);
    let ends_early = (head.len() as u64) < HEAD_BYTES && parsed.is_err_and(|error| error.is_eof());
    ends_early || head.iter().all(|byte| *byte == 0)
}

/// A file that cannot be read. Its name may still say that it was meant to be a profile.
fn unknown(name: &str, bytes: &[u8], text: &[u8]) -> FileKind {
    let by_magic = BY_MAGIC.iter().find(|(magic, _)| bytes.starts_with(magic)).map(|entry| entry.1);
    let by_ending =
        BY_ENDING.iter().find(|(ending, _)| name.ends_with(ending)).map(|entry| entry.1);
    let is_archive = ARCHIVE_MAGIC.iter().any(|magic| bytes.starts_with(magic))
        || bytes.get(257..262) == Some(b"ustar");
    let hints = [".db", ".rpd", ".sqlite", "trace", "rocprof", "_results"];
    let is_json =
        text.trim_ascii_start().starts_with(b"{") || text.trim_ascii_start().starts_with(b"[");
    let is_suspect = is_named_as_a_run(name)
        || name.ends_with(".rpd")
        || name.ends_with(".sqlite")
        || (name.ends_with(".json") && hints.iter().any(|hint| name.contains(hint)));
    let reason = if text.trim_ascii().is_empty() {
        "the file is empty: its profiler may have been stopped before it wrote"
    } else {
        "it is no rocpd profile, no JSON trace, and no CSV file with a header of rocprofv3 or rocprof"
    };
    if let Some(reason) = by_magic.or(by_ending) {
        FileKind::Unreadable(reason)
    } else if name.starts_with("perfetto") && name.ends_with(".proto") {
        FileKind::Unreadable(PERFETTO)
    } else if is_archive && hints.iter().any(|hint| name.contains(hint)) {
        FileKind::Unreadable(ARCHIVE)
    } else if is_archive {
        FileKind::Other(ARCHIVE)
    } else if bytes.starts_with(b"PAR1") {
        FileKind::Derived(PARQUET)
    } else if name.ends_with(".db") {
        // The reader says what is wrong with it, so that a ruined profile is not missed.
        FileKind::Whole(Format::Rocpd)
    } else if is_suspect && !is_json {
        FileKind::Damaged(reason)
    } else if name.ends_with(".json") && is_cut_off_json(text) {
        FileKind::Damaged(if is_json { CUT_OFF } else { reason })
    } else {
        FileKind::Other(reason)
    }
}
