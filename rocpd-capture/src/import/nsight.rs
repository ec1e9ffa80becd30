//! The SQLite export of Nsight Systems. The tables that hold the environment are never read.

use std::path::Path;

use rocpd_model::Account;

use super::Format;
use super::database::{Cells, Database};
use super::feed::Feed;
use super::stage::{Direction, Kernel, Launch, Place, Record, Sizes, Sort, Stage};
use crate::Result;

const KERNELS: &str = "CUPTI_ACTIVITY_KIND_KERNEL";
const COPIES: &str = "CUPTI_ACTIVITY_KIND_MEMCPY";
const MEMSETS: &str = "CUPTI_ACTIVITY_KIND_MEMSET";
const CALLS: &str = "CUPTI_ACTIVITY_KIND_RUNTIME";
const RANGES: &str = "NVTX_EVENTS";
/// The columns with which each query for a GPU's work begins.
const WORK: &str = "start end globalPid correlationId deviceId streamId";
/// Of NVTX's event types: marks, and pushed and started ranges. The others name things.
const MARKS: [i64; 2] = [34, 65];
const RANGE_TYPES: [i64; 4] = [59, 60, 70, 71];

/// A global id has the process in 24 bits, above the thread's 24.
fn process_and_thread(global: Option<i64>) -> (i64, i64) {
    let global = global.unwrap_or(0);
    (global >> 24 & 0xff_ffff, global & 0xff_ffff)
}

struct Importer<'a> {
    database: &'a Database<'a>,
    stage: Stage<i64>,
    account: Account,
    /// When the session began. Its times count from there.
    base: i64,
}

pub(super) fn read(path: &Path, feed: &mut Feed) -> Result<()> {
    let database = &Database::open(path)?;
    let session = database.table("TARGET_INFO_SESSION_START_TIME", "utcEpochNs");
    let base = database.number(&format!("SELECT MIN(utcEpochNs) FROM {session}"))?.unwrap_or(0);
    let mut importer =
        Importer { database, stage: Stage::new(), account: Account::default(), base };
    importer.calls()?;
    importer.ranges()?;
    importer.kernels()?;
    importer.copies()?;
    for table in
        database.tables().filter(|it| ![KERNELS, COPIES, MEMSETS, CALLS, RANGES].contains(it))
    {
        if database.has_column(table, "start") || database.has_column(table, "timestamp") {
            database.leave_out(table, &mut feed.account)?;
        }
    }
    let mut gpu_name = None;
    let gpus = database.table("TARGET_INFO_GPU", "name");
    database.each(
        &format!("SELECT MIN(name) FROM {gpus} HAVING COUNT(DISTINCT name) = 1"),
        |row| {
            gpu_name = Some(row.text(0).into_owned());
            Ok(())
        },
    )?;
    feed.account.merge(&importer.account);
    importer.stage.emit_by_pid(Format::Nsight, gpu_name.as_deref(), feed)
}

fn text_of(id: &str) -> String {
    format!("(SELECT value FROM StringIds WHERE StringIds.id = t.{id})")
}

fn place(row: &Cells<'_>) -> Place {
    let stream = row.number(5).unwrap_or(0);
    Place { gpu: row.number(4).unwrap_or(0), queue: stream, stream }
}

impl Importer<'_> {
    /// Stages a row that begins with its start, end, global id and correlation.
    fn push(&mut self, row: &Cells<'_>, name: &str, sort: Sort<'_>) -> Result<()> {
        let time = |column| row.number::<i64>(column)?.checked_add(self.base);
        let Some(span) = time(0).zip(time(1)) else {
            self.account.leave_out("records without a time, such as ranges that never ended", 1);
            return Ok(());
        };
        let ((pid, tid), correlation) =
            (process_and_thread(row.number(2)), row.number(3).unwrap_or(0));
        let thread = Some(tid).filter(|tid| *tid != 0);
        self.stage.push(pid, &Record { thread, correlation, ..Record::new(span, name, sort) })
    }

    fn calls(&mut self) -> Result<()> {
        let table = self.database.table(CALLS, "start end globalTid correlationId nameId");
        self.database.each(&format!("SELECT t.*, {} FROM {table} AS t", text_of("nameId")), |row| {
            let ((pid, tid), name) = (process_and_thread(row.number(2)), row.text(5));
            let launch = Launch { thread: (tid != pid).then_some(tid), ..Launch::default() };
            self.stage.add_launch(pid, row.number(3).unwrap_or(0), launch);
            // CUPTI adds the release that brought the call, as in `cudaLaunchKernel_v7000`.
            let is_release =
                |digits: &str| digits.len() > 3 && digits.bytes().all(|it| it.is_ascii_digit());
            let plain = name.rsplit_once("_v").filter(|(_, digits)| is_release(digits));
            let sort = Sort::Range { process: None, category: "cuda_runtime" };
            self.push(&row, plain.map_or(&name, |(plain, _)| plain), sort)
        })
    }

    fn ranges(&mut self) -> Result<()> {
        let table = self.database.table(RANGES, "start end globalTid eventType text textId");
        let list = |types: &[i64]| types.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        let (marks, ranges, text) = (list(&MARKS), list(&RANGE_TYPES), text_of("textId"));
        let sql = format!(
            "SELECT start, IIF(eventType IN ({marks}), start, t.end), globalTid, 0, IFNULL(text, {text}) \
            FROM {table} AS t WHERE eventType IN ({marks}, {ranges})"
        );
        self.database.each(&sql, |row| self.push(&row, &row.text(4), Sort::Marker))
    }

    fn kernels(&mut self) -> Result<()> {
        let columns = "blockX blockY blockZ gridX gridY gridZ staticSharedMemory dynamicSharedMemory \
            localMemoryPerThread demangledName shortName";
        let table = self.database.table(KERNELS, &format!("{WORK} {columns}"));
        let (long, short) = (text_of("demangledName"), text_of("shortName"));
        self.database.each(
            &format!("SELECT t.*, IFNULL({long}, {short}) FROM {table} AS t"),
            |row| {
                let sizes = row.axes(6).zip(row.axes(9));
                let kernel = Kernel {
                    place: place(&row),
                    sizes: sizes.map(|(workgroup, grid)| Sizes {
                        workgroup,
                        grid,
                        is_in_work_items: false,
                    }),
                    lds: row
                        .number::<u32>(12)
                        .map(|fixed| fixed.saturating_add(row.number(13).unwrap_or(0))),
                    scratch: row.number(14),
                    counters: Vec::new(),
                };
                self.push(&row, &row.text(17), Sort::Kernel(kernel))
            },
        )
    }

    fn copies(&mut self) -> Result<()> {
        let table =
            self.database.table(COPIES, &format!("{WORK} bytes copyKind srcDeviceId dstDeviceId"));
        self.database.each(&format!("SELECT * FROM {table}"), |row| {
            // CUPTI's kinds of copy. It tells arrays and managed memory from other memory on a device.
            let direction = match row.number::<u8>(7) {
                Some(1 | 3 | 11) => Direction::HostToDevice,
                Some(2 | 4 | 12) => Direction::DeviceToHost,
                Some(5..=8 | 10 | 13) => Direction::DeviceToDevice,
                Some(9) => Direction::HostToHost,
                _ => Direction::Unknown,
            };
            let (peers, bytes) = ([row.number(8), row.number(9)], row.number(6));
            self.push(
                &row,
                "MEMORY_COPY",
                Sort::Copy { place: place(&row), direction, peers, bytes },
            )
        })?;
        let table = self.database.table(MEMSETS, &format!("{WORK} bytes"));
        self.database.each(&format!("SELECT * FROM {table}"), |row| {
            self.push(&row, "", Sort::copy(place(&row), Direction::Set, row.number(6)))
        })
    }
}
