//! What the host did: calls, NVTX ranges and allocations.

use foldhash::HashMap;

use super::{Importer, process_and_thread, text_of};
use crate::Result;
use crate::stage::{Launch, RecordKind};

/// NVTX's event types, each with its twin from an NVTXT file. The others name things.
const MARKS: &str = "34, 65";
const PUSHED_RANGES: &str = "59, 70";
const STARTED_RANGES: &str = "60, 71";
const DOMAIN_CREATION: i64 = 75;

impl Importer<'_> {
    pub(super) fn cuda_calls(&mut self, table: &str) -> Result<()> {
        let table = self.database.table(table, "start end globalTid correlationId nameId");
        self.database.each(&format!("SELECT t.*, {} FROM {table} AS t", text_of("nameId")), |row| {
            let (pid, tid) = process_and_thread(row.number(2));
            let launch = Launch { thread: (tid != pid).then_some(tid), ..Launch::default() };
            self.stage.add_launch(pid, row.number(3).unwrap_or(0), launch);
            let kind = RecordKind::Range { process: None, category: "cuda_runtime" };
            self.push(&row, without_release(&row.text(5)), kind)
        })
    }

    pub(super) fn other_calls(&mut self, table: &str) -> Result<()> {
        let category = match table {
            "OSRT_API" => "OS_API".to_owned(),
            _ => format!("API_{}", table.trim_end_matches("_EVENTS").trim_end_matches("_API")),
        };
        let table = self.database.table(table, "start end globalTid nameId textId");
        // Their correlation ids are not CUDA's.
        let sql = format!(
            "SELECT start, IFNULL(t.end, start), globalTid, 0, IFNULL({}, {}) FROM {table} AS t",
            text_of("nameId"),
            text_of("textId")
        );
        self.database.each(&sql, |row| {
            self.push(&row, &row.text(4), RecordKind::Range { process: None, category: &category })
        })
    }

    pub(super) fn ranges(&mut self, table: &str) -> Result<()> {
        let table =
            self.database.table(table, "start end globalTid eventType text textId domainId");
        let text = format!("IFNULL(text, {})", text_of("textId"));
        let mut domains = HashMap::default();
        let sql = format!(
            "SELECT globalTid, domainId, {text} FROM {table} AS t WHERE eventType = {DOMAIN_CREATION}"
        );
        self.database.each(&sql, |row| {
            let (pid, _) = process_and_thread(row.number(0));
            if let Some(domain @ 1..) = row.number::<i64>(1) {
                domains.insert((pid, domain), row.text(2).into_owned());
            }
            Ok(())
        })?;
        let is_record = format!("eventType IN ({MARKS}, {PUSHED_RANGES}, {STARTED_RANGES})");
        let sql = format!("SELECT MAX(IFNULL(t.end, start)) FROM {table} AS t WHERE {is_record}");
        let last_time = self.last_time.max(self.database.number(&sql)?.unwrap_or(0));
        // A range without an end was still open when the recording stopped.
        let sql = format!(
            "SELECT start, IIF(eventType IN ({MARKS}), start, IFNULL(t.end, {last_time})), globalTid, \
                0, {text}, domainId, eventType IN ({STARTED_RANGES}) \
            FROM {table} AS t WHERE {is_record}"
        );
        self.database.each(&sql, |row| {
            let (pid, _) = process_and_thread(row.number(2));
            let kind = if row.number(6) == Some(1) {
                RecordKind::ProcessMarker
            } else {
                RecordKind::Marker
            };
            match domains.get(&(pid, row.number(5).unwrap_or(0))) {
                Some(domain) => self.push(&row, &format!("{domain}:{}", row.text(4)), kind),
                None => self.push(&row, &row.text(4), kind),
            }
        })
    }

    pub(super) fn allocations(&mut self, table: &str) -> Result<()> {
        let columns =
            "start globalPid correlationId deviceId address bytes memKind memoryOperationType";
        let table = self.database.table(table, columns);
        self.database.each(&format!("SELECT start, * FROM {table}"), |row| {
            // The first two kinds are the host's pageable and pinned memory.
            let is_on_host = matches!(row.number::<u8>(7), Some(0 | 1));
            let is_free = row.number(8) == Some(1);
            let bytes = row.number::<i64>(6).unwrap_or(0);
            let kind = RecordKind::Allocation {
                gpu: row.number(4).filter(|_| !is_on_host),
                address: row.number(5).map_or(0, i64::cast_unsigned),
                change: if is_free { bytes.saturating_neg() } else { bytes },
            };
            self.push(&row, "", kind)
        })
    }
}

/// CUPTI adds the release that brought a call to its name, as in `cudaLaunchKernel_v7000`.
fn without_release(name: &str) -> &str {
    match name.rsplit_once("_v") {
        Some((plain, digits)) if digits.len() > 3 && digits.chars().all(|c| c.is_ascii_digit()) => {
            plain
        }
        _ => name,
    }
}
