//! The database, JSON and CSV of rocprof v1, which have the same fields under the same names.
//! rocprofv2 and rocprofiler-compute write that CSV under other titles.

mod flows;
mod rows;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use rocpd_model::definition::quoted;
use rows::{END, GPU, HIP, HSA, NAME, PID, Row, Run, START, Section, is_counter};
use serde::Deserialize;

use super::Format;
use super::database::Database;
use super::feed::Feed;
use super::json::Json;
use super::rocprof_csv::table::number_error;
use super::sheet::Sheet;
use super::source::Source;
use crate::Result;

pub(crate) fn read_database(path: &Path, feed: &mut Feed) -> Result<()> {
    let database = Database::open(path)?;
    let mut run = Run::new();
    for table in database.tables() {
        let section = match table {
            "HIP" => HIP,
            "HSA" => HSA,
            "KFD" => Section::Calls("KFD_API"),
            "rocTX" => Section::Markers,
            "COPY" => Section::Copies,
            "OPS" => Section::Operations,
            _ if database.has_column(table, "KernelName") => Section::Dispatches,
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
            row.stage(section, &mut run)
        })?;
    }
    run.emit(Format::RocprofV1Database, feed)
}

#[derive(Deserialize)]
#[serde(untagged)]
enum JsonCell<'a> {
    #[serde(borrow)]
    Text(Cow<'a, str>),
    Other(serde_json::Value),
}

pub(crate) fn read_json(source: &Source, path: &Path, feed: &mut Feed) -> Result<()> {
    let mut run = Run::new();
    let malformed = source.read_ahead(path, |text| {
        Json::new(text, path).trace_events(|event| {
            let arguments = event.args.map_or("{}", |args| args.get());
            let cells: BTreeMap<String, JsonCell<'_>> = match &*event.ph {
                "X" => serde_json::from_str(arguments).unwrap_or_default(),
                "" | "M" => return Ok(()),
                "s" | "t" | "f" => {
                    run.flows.add(event);
                    return Ok(());
                }
                phase => {
                    run.account.leave_out(&format!("events of the phase {phase:?}"), 1);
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
            if let Some(start) = row.number(START) {
                run.flows.calibrate(event, start);
            }
            row.stage(section, &mut run)
        })
    })?;
    feed.account.merge(&malformed);
    run.emit(Format::RocprofV1Json, feed)
}

pub(crate) fn read_csv(source: &Source, path: &Path, feed: &mut Feed) -> Result<()> {
    let mut sheet = Sheet::new(source.open(path)?, path)?;
    let mut run = Run::new();
    let titles: Vec<(String, bool)> =
        sheet.titles().map(|title| (title.to_owned(), is_counter(title))).collect();
    // Totals depend on these, so an invalid cell is an error and not a missing value.
    let numbers: Vec<usize> =
        [START, END, PID, GPU].into_iter().filter_map(|field| sheet.column(field)).collect();
    while sheet.advance()? {
        let mut row = Row::default();
        for (column, (title, is_counter)) in titles.iter().enumerate() {
            let cell = sheet.cell(column);
            let is_blank = cell.is_empty() || cell == "None";
            if numbers.contains(&column) && !is_blank && whole(cell).parse::<i64>().is_err() {
                return Err(sheet.error(&number_error(title, cell)));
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
        row.stage(Section::Dispatches, &mut run)?;
    }
    run.emit(Format::RocprofV1Csv, feed)
}

/// rocprofiler-compute averages the times of its passes, which gives them a fraction.
fn whole(cell: &str) -> &str {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let parts = cell
        .split_once('.')
        .filter(|(whole, fraction)| whole.len() > 3 && is_digits(whole) && is_digits(fraction));
    parts.map_or(cell, |(whole, _)| whole)
}
