//! The `.rpd` files of rocmProfileData. Its monitors and stack frames are not read.

use std::path::Path;

use super::Format;
use super::database::{Cells, Database};
use super::feed::Feed;
use super::stage::{
    Direction, Kernel, MemoryCopy, Operation, Place, Process, Record, RecordKind, Sizes, Stage,
    counts_work_items, runtime_category,
};
use crate::Result;

const UNTIMED: &str = "records without a time";
/// Only the tracer's source for rocprofiler-sdk writes this call, and copies with this prefix.
const SDK_CALLBACK: &str = "RocprofDataSource::buffer_callback";
const SDK_COPY: &str = "MEMORY_COPY_";

pub(crate) fn read(path: &Path, feed: &mut Feed) -> Result<()> {
    let (database, mut stage) = (Database::open(path)?, Stage::new());
    calls(&database, &mut stage, feed)?;
    operations(&database, &mut stage, feed)?;
    stage.emit_by_pid(feed, |pid| Process::new(Format::Rpd, pid))
}

fn text_of(database: &Database<'_>, table: &str, id: &str) -> String {
    format!("(SELECT string FROM {} AS s WHERE s.id = {id})", database.table(table, "id string"))
}

/// The category of a row among the calls, which also has the ranges that `rpd_rangePush` makes.
/// Some versions store no domain.
fn category(name: &str, domain: &str) -> &'static str {
    let is_overhead = ["BLOCKING", "rpdflush", "hcc_activity_callback", SDK_CALLBACK]
        .contains(&name)
        || name.ends_with("Table::writeRows");
    match domain {
        "hip" => "HIP_RUNTIME_API",
        "cuda" => "cuda_runtime",
        "python" => "python_function",
        _ if is_overhead || domain == "rpd_tracer" => "API",
        _ if name.starts_with("aten::") => "cpu_op",
        _ => runtime_category(name).unwrap_or("user_annotation"),
    }
}

fn calls(database: &Database<'_>, stage: &mut Stage<i64>, feed: &mut Feed) -> Result<()> {
    // Later versions keep the arguments apart from the names.
    let arguments =
        if database.has_table("rocpd_ustring") { "rocpd_ustring" } else { "rocpd_string" };
    let sql = format!(
        "SELECT a.start, a.end, a.pid, a.tid, a.id, {}, {}, {} FROM {} AS a",
        text_of(database, "rocpd_string", "a.apiName_id"),
        text_of(database, arguments, "a.args_id"),
        text_of(database, "rocpd_string", "a.domain_id"),
        database.table("rocpd_api", "id pid tid start end apiName_id args_id domain_id"),
    );
    database.each(&sql, |row| {
        let Some(span) = row.number(0).zip(row.number(1)) else {
            feed.account.leave_out(UNTIMED, 1);
            return Ok(());
        };
        let (name, arguments) = (row.text(5), row.text(6));
        let details =
            (!arguments.is_empty()).then(|| serde_json::json!({ "args": arguments }).to_string());
        let record = if name == "UserMarker" {
            Record::new(span, &arguments, RecordKind::Marker)
        } else {
            let kind = RecordKind::Range { process: None, category: category(&name, &row.text(7)) };
            Record { details: details.as_deref(), ..Record::new(span, &name, kind) }
        };
        let (thread, correlation) = (row.number(3), row.number(4).unwrap_or(0));
        stage.push(row.number(2).unwrap_or(0), &Record { thread, correlation, ..record })
    })
}

/// The query whose columns [`operations`], [`copy`] and [`kernel`] read.
fn select_operations(database: &Database<'_>) -> Result<String> {
    let kernels = "api_ptr_id stream gridX gridY gridZ workgroupX workgroupY workgroupZ \
        groupSegmentSize privateSegmentSize kernelName_id";
    let text = |id: &str| text_of(database, "rocpd_string", id);
    // The file has no index by operation, and SQLite does not always make one.
    database.run("CREATE TEMP TABLE launches (op_id INTEGER PRIMARY KEY, api_id INTEGER)")?;
    database.run(&format!(
        "INSERT OR IGNORE INTO launches SELECT * FROM {} WHERE typeof(op_id) = 'integer'",
        database.table("rocpd_api_ops", "op_id api_id"),
    ))?;
    // `quote` keeps all digits of a value.
    database.run("CREATE TEMP TABLE counters (op_id INTEGER PRIMARY KEY, list TEXT)")?;
    database.run(&format!(
        "INSERT INTO counters SELECT op_id, json_group_array(json_array(IFNULL({}, ''), quote(value))) \
        FROM {} AS c WHERE typeof(op_id) = 'integer' GROUP BY op_id",
        text("c.name_id"),
        database.table("rocpd_counter", "op_id name_id value"),
    ))?;
    Ok(format!(
        "SELECT o.start, o.end, a.pid, a.tid, a.id, o.gpuId, o.queueId, IFNULL(k.stream, c.stream), \
            {}, {}, {}, {}, k.workgroupX, k.workgroupY, k.workgroupZ, k.gridX, k.gridY, k.gridZ, \
            k.groupSegmentSize, k.privateSegmentSize, v.list, c.size, c.width, c.height, c.kind \
        FROM rocpd_op AS o \
        LEFT JOIN temp.launches AS l ON l.op_id = o.id \
        LEFT JOIN temp.counters AS v ON v.op_id = o.id \
        LEFT JOIN rocpd_api AS a ON a.id = l.api_id \
        LEFT JOIN {} AS k ON k.api_ptr_id = a.id \
        LEFT JOIN {} AS c ON c.api_ptr_id = a.id",
        text("o.opType_id"),
        text("o.description_id"),
        text("k.kernelName_id"),
        text("a.apiName_id"),
        database.table("rocpd_kernelapi", kernels),
        database.table("rocpd_copyapi", "api_ptr_id stream size width height kind"),
    ))
}

fn operations(database: &Database<'_>, stage: &mut Stage<i64>, feed: &mut Feed) -> Result<()> {
    let strings = database.table("rocpd_string", "string");
    let sdk_names = format!("string = '{SDK_CALLBACK}' OR string GLOB '{SDK_COPY}*'");
    let is_from_sdk =
        database.number(&format!("SELECT 1 FROM {strings} WHERE {sdk_names} LIMIT 1"))?.is_some();
    // Work whose call was not recorded can be given to a process only if there is no other.
    let only_pid = if let [pid] = stage.keys() { *pid } else { 0 };
    database.each(&select_operations(database)?, |row| {
        let (operation, description, launched) = (row.text(8), row.text(9), row.text(10));
        let Some(span) = row.number(0).zip(row.number(1)) else {
            feed.account.leave_out(UNTIMED, 1);
            return Ok(());
        };
        let stream = u64::from_str_radix(row.text(7).trim_start_matches("0x"), 16).unwrap_or(0);
        let place =
            Place { gpu: row.number(5).unwrap_or(0), queue: row.number(6).unwrap_or(0), stream };
        let values: Vec<(String, String)> = match &*row.text(20) {
            "" => Vec::new(),
            list => serde_json::from_str(list).unwrap_or_default(),
        };
        let mut unread_values = values.len();
        let record = match Operation::of(&operation) {
            Operation::Barrier => return Ok(()),
            Operation::Copy(direction) => {
                // That source gives every copy the GPU 0.
                let is_gpu_known = !operation.starts_with(SDK_COPY);
                let copy = MemoryCopy { is_gpu_known, ..copy(&row, place, direction) };
                Record::new(span, &operation, RecordKind::Copy(copy))
            }
            Operation::Kernel => {
                let mut kernel = kernel(&row, place, is_from_sdk);
                for (name, value) in &values {
                    kernel.counters.extend(value.parse().ok().map(|value| (name.as_str(), value)));
                }
                unread_values -= kernel.counters.len();
                let name = [&description, &launched].into_iter().find(|name| !name.is_empty());
                Record::new(span, name.unwrap_or(&operation), RecordKind::Kernel(kernel))
            }
        };
        feed.account.leave_out("counter values", unread_values as u64);
        let (thread, correlation) = (row.number(3), row.number(4).unwrap_or(0));
        stage.push(row.number(2).unwrap_or(only_pid), &Record { thread, correlation, ..record })
    })
}

fn kernel<'a>(row: &Cells<'_>, place: Place, is_from_sdk: bool) -> Kernel<'a> {
    // That source stores the dispatch's grid, and the others store the call's argument.
    let is_in_work_items = is_from_sdk || counts_work_items(&row.text(11));
    let sizes = row.axes(12).zip(row.axes(15));
    Kernel {
        place,
        sizes: sizes.map(|(workgroup, grid)| Sizes { workgroup, grid, is_in_work_items }),
        lds: row.number(18),
        scratch: row.number(19),
        counters: Vec::new(),
    }
}

fn copy(row: &Cells<'_>, place: Place, direction: Direction) -> MemoryCopy {
    // A copy in two dimensions has only a width in bytes and a height.
    let area = || row.number::<u64>(22)?.checked_mul(row.number(23)?).filter(|bytes| *bytes > 0);
    let bytes = row.number(21).filter(|bytes| *bytes > 0).or_else(area);
    // The source for CUPTI calls every copy `Memcpy`, and stores the call's `cudaMemcpyKind`.
    let direction = match (direction, row.number(24)) {
        (Direction::Unknown, Some(1)) => Direction::HostToDevice,
        (Direction::Unknown, Some(2)) => Direction::DeviceToHost,
        (Direction::Unknown, Some(3)) => Direction::DeviceToDevice,
        _ => direction,
    };
    MemoryCopy::new(place, direction, bytes)
}
