//! The database, JSON and CSV of rocprof v1, which have the same fields under the same names.
//! rocprofv2 and rocprofiler-compute write that CSV under other titles.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use rocpd_model::Account;
use rocpd_model::definition::quoted;
use serde::Deserialize;

use super::Format;
use super::database::Database;
use super::feed::Feed;
use super::json::Json;
use super::rocprof_csv::table::number_fault;
use super::sheet::Sheet;
use super::source::Source;
use super::stage::{Direction, Kernel, Operation, Place, Record, Sizes, Sort, Stage};
use crate::Result;

/// A field, under each of its titles in lower case.
type Field = &'static [&'static str];
const START: Field = &["beginns", "start_timestamp"];
const END: Field = &["endns", "end_timestamp"];
const NAME: Field = &["kernelname", "kernel_name", "name"];
const PID: Field = &["pid"];
const GPU: Field = &["dev-id", "gpu-id", "gpu_id"];
const QUEUE: Field = &["queue-id", "queue_id"];
const GRID: Field = &["grd", "grid_size"];
const WORKGROUP: Field = &["wgr", "workgroup_size"];
const LDS: Field = &["lds", "lds_per_workgroup"];
const SCRATCH: Field = &["scr", "scratch_per_workitem"];
/// With those, the columns of a dispatch that are not counters.
const FURTHER: &str = "index dispatch_id kernel_id correlation_id pid tid queue-index queue_index \
    vgpr arch_vgpr accum_vgpr sgpr fbar sig obj wave_size dispatchns completens durationns data \
    __section __lane stream-id guid node key";

fn is_counter(title: &str) -> bool {
    // A file that was joined from several passes repeats columns, as in `Kernel_ID_1`.
    let unnumbered =
        title.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['_', '.']);
    let fields = [START, END, NAME, GPU, QUEUE, GRID, WORKGROUP, LDS, SCRATCH];
    let mut others = fields.into_iter().flatten().copied().chain(FURTHER.split_whitespace());
    !unnumbered.is_empty() && !others.any(|other| other.eq_ignore_ascii_case(unnumbered))
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Calls(&'static str),
    Markers,
    Copies,
    /// Whatever ran on a GPU.
    Operations,
    /// Kernels alone, with their counters.
    Dispatches,
}

#[derive(Default)]
struct Row<'a> {
    /// Each title, with its cell.
    cells: Vec<(&'a str, Cow<'a, str>)>,
    counters: Vec<(&'a str, f64)>,
}

impl Row<'_> {
    fn text(&self, field: Field) -> Option<&str> {
        let find =
            |title: &&str| self.cells.iter().find(|(own, _)| own.eq_ignore_ascii_case(title));
        field.iter().find_map(find).map(|(_, cell)| &**cell)
    }

    fn number<T: std::str::FromStr>(&self, field: Field) -> Option<T> {
        self.text(field)?.trim().parse().ok()
    }

    fn stage(self, section: Section, stage: &mut Stage<i64>, account: &mut Account) -> Result<()> {
        let span = match self.number(START).zip(self.number(END)) {
            Some(span) => span,
            // Without `--timestamp on`, a run for counters has no times.
            None if section == Section::Dispatches && self.text(START).is_none() => {
                account.invent("dispatch times of 0", 1);
                (0, 0)
            }
            None => {
                account.leave_out("records without a time", 1);
                return Ok(());
            }
        };
        let name = self.text(NAME).unwrap_or_default();
        let (gpu, queue) = (self.number(GPU).unwrap_or(0), self.number(QUEUE).unwrap_or(0));
        let place = Place { gpu, queue, stream: self.number(&["stream-id"]).unwrap_or(0) };
        let sort = match (section, Operation::of(name)) {
            (Section::Calls(category), _) => Sort::Range { process: None, category },
            (Section::Markers, _) => Sort::Marker,
            (Section::Copies | Section::Operations, Operation::Copy(direction)) => {
                Sort::copy(place, direction, None)
            }
            (Section::Copies, _) => Sort::copy(place, Direction::of(name), None),
            (Section::Operations, Operation::Barrier) => {
                account.leave_out(Operation::BARRIERS, 1);
                return Ok(());
            }
            (Section::Operations | Section::Dispatches, _) => {
                let sizes = self.number(WORKGROUP).zip(self.number(GRID));
                let sizes = sizes.map(|(x, all)| Sizes {
                    workgroup: [x, 1, 1],
                    grid: [all, 1, 1],
                    is_in_work_items: true,
                });
                Sort::Kernel(Kernel {
                    place,
                    sizes,
                    lds: self.number(LDS),
                    scratch: self.number(SCRATCH),
                    counters: self.counters.clone(),
                })
            }
        };
        // HIP's calls and their work share an index. Elsewhere it only counts the rows.
        let is_linked = section == HIP || self.text(&["dev-id"]).is_some();
        let correlation = self.number(&["index"]).filter(|_| is_linked).unwrap_or(0);
        let arguments = self.text(&["args"]).filter(|text| !text.is_empty());
        let details = arguments.map(|text| serde_json::json!({ "args": text }).to_string());
        let (thread, details) = (self.number(&["tid"]), details.as_deref());
        stage.push(
            self.number(PID).unwrap_or(0),
            &Record { thread, correlation, details, ..Record::new(span, name, sort) },
        )
    }
}

const HIP: Section = Section::Calls("HIP_RUNTIME_API");
const HSA: Section = Section::Calls("HSA_API");

pub(super) fn read_database(path: &Path, feed: &mut Feed) -> Result<()> {
    let (database, mut stage) = (Database::open(path)?, Stage::new());
    let operations = database.table("OPS", "Name");
    let has_operations = database.number(&format!("SELECT COUNT(*) FROM {operations}"))? > Some(0);
    for table in database.tables() {
        let section = match table {
            "HIP" => HIP,
            "HSA" => HSA,
            "KFD" => Section::Calls("KFD_API"),
            "rocTX" => Section::Markers,
            "COPY" => Section::Copies,
            "OPS" => Section::Operations,
            // Where both are filled, they are two accounts of the same kernels.
            _ if database.has_column(table, "KernelName") && !has_operations => Section::Dispatches,
            _ => {
                database.leave_out(table, &mut feed.account)?;
                continue;
            }
        };
        let titles: Vec<(&String, bool)> = (database.columns(table).iter())
            .map(|title| (title, section == Section::Dispatches && is_counter(title)))
            .collect();
        database.each(&format!("SELECT * FROM {}", quoted(table)), |cells| {
            let mut row = Row::default();
            for (column, (title, is_counter)) in titles.iter().enumerate() {
                if *is_counter {
                    row.counters.extend(
                        cells.text(column).parse().ok().map(|value| (title.as_str(), value)),
                    );
                } else {
                    row.cells.push((title, cells.text(column)));
                }
            }
            row.stage(section, &mut stage, &mut feed.account)
        })?;
    }
    stage.emit_by_pid(Format::RocprofV1Database, None, feed)
}

#[derive(Deserialize)]
#[serde(untagged)]
enum JsonCell<'a> {
    #[serde(borrow)]
    Text(Cow<'a, str>),
    Other(serde_json::Value),
}

pub(super) fn read_json(source: &Source, path: &Path, feed: &mut Feed) -> Result<()> {
    let (mut stage, mut account) = (Stage::new(), Account::default());
    let mut read_events = |json: &mut Json<'_>| {
        json.events(|event| {
            let arguments = event.args.map_or("{}", |args| args.get());
            let cells: BTreeMap<String, JsonCell<'_>> = match &*event.ph {
                "X" => serde_json::from_str(arguments).unwrap_or_default(),
                "" | "M" => return Ok(()),
                _ => {
                    account.leave_out(
                        "flow events, so no kernel has its launch (results.db has those)",
                        1,
                    );
                    return Ok(());
                }
            };
            // The event's own pid is the number of its section in a viewer.
            let section = match event.pid.map(|pid| pid.get().trim_matches('"')) {
                _ if cells.contains_key("KernelName") => Section::Dispatches,
                Some("1") => Section::Copies,
                _ if cells.contains_key("dev-id") => Section::Operations,
                Some("0") => Section::Markers,
                Some("2") => HIP,
                Some("3") => HSA,
                Some("4") => Section::Calls("KFD_API"),
                _ => Section::Operations,
            };
            let mut row = Row::default();
            for (title, cell) in &cells {
                let text = match cell {
                    JsonCell::Text(text) => Cow::from(&**text),
                    JsonCell::Other(value) => value.to_string().into(),
                };
                if section == Section::Dispatches && is_counter(title) {
                    row.counters.extend(text.parse().ok().map(|value| (title.as_str(), value)));
                } else {
                    row.cells.push((title, text));
                }
            }
            row.cells.push(("name", Cow::from(&*event.name)));
            row.stage(section, &mut stage, &mut account)
        })
    };
    source.read_ahead(path, |text| {
        let mut json = Json::new(text, path);
        json.object(|json, key| match key {
            "traceEvents" => read_events(json).map(|lost| feed.account.merge(&lost)),
            _ => json.skip().map(drop),
        })?;
        json.end()
    })?;
    feed.account.merge(&account);
    stage.emit_by_pid(Format::RocprofV1Json, None, feed)
}

pub(super) fn read_csv(source: &Source, path: &Path, feed: &mut Feed) -> Result<()> {
    let (mut sheet, mut stage) = (Sheet::new(source.open(path)?, path)?, Stage::new());
    let titles: Vec<(String, bool)> =
        sheet.titles().map(|it| (it.to_owned(), is_counter(it))).collect();
    // Totals depend on these, so a bad cell must not pass for a missing one.
    let numbers: Vec<usize> =
        [START, END, PID, GPU].into_iter().filter_map(|field| sheet.column(field)).collect();
    while sheet.advance()? {
        let mut row = Row::default();
        for (column, (title, is_counter)) in titles.iter().enumerate() {
            let cell = sheet.cell(column);
            let is_blank = cell.is_empty() || cell == "None";
            if numbers.contains(&column) && !is_blank && whole(cell).parse::<i64>().is_err() {
                return Err(sheet.error(&number_fault(title, cell)));
            } else if !*is_counter {
                row.cells.push((title, whole(cell).into()));
                continue;
            }
            match sheet.number(column) {
                Ok(value) => row.counters.push((title, value)),
                Err(_) if is_blank => {}
                Err(cause) => {
                    feed.account.leave_out(&format!("counter values: the cell {cause}"), 1)
                }
            }
        }
        if row.text(NAME).is_none_or(str::is_empty) {
            return Err(sheet.error("it names no kernel"));
        }
        row.stage(Section::Dispatches, &mut stage, &mut feed.account)?;
    }
    stage.emit_by_pid(Format::RocprofV1Csv, None, feed)
}

/// rocprofiler-compute averages the times of its passes, which gives them a fraction.
fn whole(cell: &str) -> &str {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let parts = cell
        .split_once('.')
        .filter(|(whole, fraction)| whole.len() > 3 && is_digits(whole) && is_digits(fraction));
    parts.map_or(cell, |(whole, _)| whole)
}
