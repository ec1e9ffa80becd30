//! The `.rpd` files of rocmProfileData.

use std::path::Path;

use super::Format;
use super::database::Database;
use super::feed::Feed;
use super::stage::{Kernel, Operation, Place, Record, Sizes, Sort, Stage, counts_work_items};
use crate::Result;

const UNTIMED: &str = "records without a time";

pub(super) fn read(path: &Path, feed: &mut Feed) -> Result<()> {
    let (database, mut stage) = (Database::open(path)?, Stage::new());
    calls(&database, &mut stage, feed)?;
    operations(&database, &mut stage, feed)?;
    for table in ["rocpd_monitor", "rocpd_counter", "rocpd_stackframe"] {
        database.leave_out(table, &mut feed.account)?;
    }
    stage.emit_by_pid(Format::Rpd, None, feed)
}

fn text_of(database: &Database<'_>, table: &str, id: &str) -> String {
    format!("(SELECT string FROM {} AS s WHERE s.id = {id})", database.table(table, "id string"))
}

fn calls(database: &Database<'_>, stage: &mut Stage<i64>, feed: &mut Feed) -> Result<()> {
    // Later versions keep the arguments apart from the names.
    let arguments =
        if database.has_table("rocpd_ustring") { "rocpd_ustring" } else { "rocpd_string" };
    let sql = format!(
        "SELECT a.start, a.end, a.pid, a.tid, a.id, {}, {} FROM rocpd_api AS a",
        text_of(database, "rocpd_string", "a.apiName_id"),
        text_of(database, arguments, "a.args_id"),
    );
    database.each(&sql, |row| {
        let Some(span) = row.number(0).zip(row.number(1)) else {
            feed.account.leave_out(UNTIMED, 1);
            return Ok(());
        };
        let (name, arguments) = (row.text(5), row.text(6));
        let details =
            (!arguments.is_empty()).then(|| serde_json::json!({ "args": arguments }).to_string());
        let category = match &*name {
            name if name.starts_with("hip") => "HIP_RUNTIME_API",
            name if name.starts_with("cu") => "cuda_runtime",
            _ => "API",
        };
        let record = if name == "UserMarker" {
            Record::new(span, &arguments, Sort::Marker)
        } else {
            Record {
                details: details.as_deref(),
                ..Record::new(span, &name, Sort::Range { process: None, category })
            }
        };
        let (thread, correlation) = (row.number(3), row.number(4).unwrap_or(0));
        stage.push(row.number(2).unwrap_or(0), &Record { thread, correlation, ..record })
    })
}

fn operations(database: &Database<'_>, stage: &mut Stage<i64>, feed: &mut Feed) -> Result<()> {
    let kernels = "api_ptr_id stream gridX gridY gridZ workgroupX workgroupY workgroupZ \
        groupSegmentSize privateSegmentSize kernelName_id";
    let text = |id: &str| text_of(database, "rocpd_string", id);
    // The file has no index by operation, and SQLite does not always make one.
    database.run("CREATE TEMP TABLE launches (op_id INTEGER PRIMARY KEY, api_id INTEGER)")?;
    database.run(&format!(
        "INSERT OR IGNORE INTO launches SELECT * FROM {} WHERE typeof(op_id) = 'integer'",
        database.table("rocpd_api_ops", "op_id api_id"),
    ))?;
    let sql = format!(
        "SELECT o.start, o.end, a.pid, a.tid, a.id, o.gpuId, o.queueId, IFNULL(k.stream, c.stream), \
            {}, {}, {}, {}, c.size, k.workgroupX, k.workgroupY, k.workgroupZ, k.gridX, k.gridY, \
            k.gridZ, k.groupSegmentSize, k.privateSegmentSize \
        FROM rocpd_op AS o \
        LEFT JOIN temp.launches AS l ON l.op_id = o.id \
        LEFT JOIN rocpd_api AS a ON a.id = l.api_id \
        LEFT JOIN {} AS k ON k.api_ptr_id = a.id \
        LEFT JOIN {} AS c ON c.api_ptr_id = a.id",
        text("o.opType_id"),
        text("o.description_id"),
        text("k.kernelName_id"),
        text("a.apiName_id"),
        database.table("rocpd_kernelapi", kernels),
        database.table("rocpd_copyapi", "api_ptr_id stream size"),
    );
    // Work whose call was not recorded can be given to a process only if there is no other.
    let only_pid = if let [pid] = stage.keys() { *pid } else { 0 };
    database.each(&sql, |row| {
        let (operation, description, launched) = (row.text(8), row.text(9), row.text(10));
        let Some(span) = row.number(0).zip(row.number(1)) else {
            feed.account.leave_out(UNTIMED, 1);
            return Ok(());
        };
        let stream = u64::from_str_radix(row.text(7).trim_start_matches("0x"), 16).unwrap_or(0);
        let place =
            Place { gpu: row.number(5).unwrap_or(0), queue: row.number(6).unwrap_or(0), stream };
        let record = match Operation::of(&operation) {
            Operation::Barrier => {
                feed.account.leave_out(Operation::BARRIERS, 1);
                return Ok(());
            }
            Operation::Copy(direction) => {
                Record::new(span, &operation, Sort::copy(place, direction, row.number(12)))
            }
            Operation::Kernel => {
                let is_in_work_items = counts_work_items(&row.text(11));
                let sizes = row.axes(13).zip(row.axes(16)).map(|(workgroup, grid)| Sizes {
                    workgroup,
                    grid,
                    is_in_work_items,
                });
                let kernel = Kernel {
                    place,
                    sizes,
                    lds: row.number(19),
                    scratch: row.number(20),
                    ..Kernel::default()
                };
                let name = [&description, &launched].into_iter().find(|name| !name.is_empty());
                Record::new(span, name.unwrap_or(&operation), Sort::Kernel(kernel))
            }
        };
        let (thread, correlation) = (row.number(3), row.number(4).unwrap_or(0));
        stage.push(row.number(2).unwrap_or(only_pid), &Record { thread, correlation, ..record })
    })
}
