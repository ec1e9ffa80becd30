//! One of rocprofv3's CSV files, read by column name.

use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use rocpd_model::records::{GraphLaunch, HipEvent};
use rocpd_model::{Description, Kind, Text};
use serde_json::Value;

use crate::Sheet;
use crate::{Error, Result};

/// What a file holds, in the order in which a set is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Content {
    Agents,
    Kernels,
    Counters,
    Copies,
    Allocations,
    /// Those of scratch memory, which the file of allocations may have too.
    Scratch,
    Calls,
    HipEvents,
    GraphLaunches,
    /// Counters that were sampled while kernels ran.
    StreamedCounters,
    PcSamples,
    /// Records of a kind that is not imported.
    Other,
    /// A row for each dispatch and a column for each counter, as rocprof v1 has it.
    Wide,
    /// Statistics and the like, which follow from the records.
    Totals,
    /// One of our own export's further tables.
    OwnTable,
}

impl Content {
    /// Its kind of record, if only some schema versions have a table for it.
    pub fn optional_kind(self) -> Option<&'static Description> {
        match self {
            Self::HipEvents => Some(HipEvent::DESCRIPTION),
            Self::GraphLaunches => Some(GraphLaunch::DESCRIPTION),
            _ => None,
        }
    }
}

/// The columns that tell each content. The first that fits counts.
const SIGNATURES: [(Content, &[&str]); 19] = [
    (Content::OwnTable, &["guid", "rank", "host"]),
    (Content::Totals, &["guid", "agent", "kernel_name"]),
    (Content::Agents, &["node_id", "agent_type"]),
    (Content::StreamedCounters, &["counter_name", "counter_value", "timestamp"]),
    (Content::Counters, &["counter_name", "counter_value", "agent_id", "kernel_name"]),
    (Content::Wide, &["kernelname", "gpu-id"]),
    (Content::Wide, &["kernelname", "beginns"]),
    (Content::Wide, &["kernel_name", "gpu_id"]),
    (Content::Kernels, &["kernel_name", "agent_id", "start_timestamp"]),
    (Content::Copies, &["direction", "source_agent_id"]),
    (Content::HipEvents, &["event_handle", "start_timestamp"]),
    (Content::GraphLaunches, &["kernel_dispatch_count", "start_timestamp"]),
    (Content::Scratch, &["kind", "operation", "agent_id", "start_timestamp", "alloc_flags"]),
    (Content::Allocations, &["kind", "operation", "agent_id", "start_timestamp"]),
    (Content::Calls, &["domain", "function"]),
    (Content::PcSamples, &["sample_timestamp", "instruction"]),
    (Content::Other, &["kind", "start_timestamp"]),
    (Content::Totals, &["name", "calls", "totaldurationns"]),
    (Content::Totals, &["name", "calls", "duration (nsec)"]),
];

/// The titles of rocprofiler-compute and of our own export, with rocprofv3's for each.
const ALIASES: [(&str, &str); 8] = [
    ("gpu_id", "agent_id"),
    ("lds_per_workgroup", "lds_block_size"),
    ("scratch_per_workitem", "scratch_size"),
    ("arch_vgpr", "vgpr_count"),
    ("accum_vgpr", "accum_vgpr_count"),
    ("sgpr", "sgpr_count"),
    ("pid", "process_id"),
    ("hip_event_handle", "event_handle"),
];

fn content_of(sheet: &mut Sheet<'_>) -> Option<Content> {
    for (own, title) in ALIASES {
        sheet.alias(own, title);
    }
    let fits = |titles: &[&str]| titles.iter().all(|title| sheet.position(title).is_some());
    // rocprofiler-compute lists the dispatches of a workload in a file that has nothing else.
    if fits(&["dispatch_id", "kernel_name", "gpu_id"]) && sheet.titles().count() == 3 {
        return Some(Content::Totals);
    }
    SIGNATURES.iter().find(|(_, titles)| fits(titles)).map(|(content, _)| *content)
}

/// The content of a file that begins with `text`, if it is one of rocprofv3's.
pub(crate) fn recognise(text: &[u8]) -> Option<Content> {
    content_of(&mut Sheet::new(Box::new(text), Path::new("")).ok()?)
}

/// A cursor over the rows of one file.
pub(super) struct CsvTable<'a> {
    pub path: &'a Path,
    pub content: Content,
    pub sheet: Sheet<'a>,
    pub has_row: bool,
}

impl<'a> CsvTable<'a> {
    pub fn new(input: Box<dyn Read + 'a>, path: &'a Path) -> Result<Self> {
        let mut sheet = Sheet::new(input, path)?;
        let content = content_of(&mut sheet)
            .ok_or_else(|| Error::file(path, "it is no CSV file of rocprofv3"))?;
        Ok(Self { path, content, has_row: sheet.advance()?, sheet })
    }

    pub fn advance(&mut self) -> Result<()> {
        self.sheet.advance().map(|has_row| self.has_row = has_row)
    }

    pub fn error(&self, cause: &str) -> Error {
        self.sheet.error(cause)
    }

    pub fn has_column(&self, column: &str) -> bool {
        self.sheet.position(column).is_some()
    }

    /// The cell of a column, unless it is missing or empty.
    pub fn cell(&self, column: &str) -> Option<&str> {
        Some(self.sheet.cell(self.sheet.position(column)?)).filter(|cell| !cell.is_empty())
    }

    fn cells(&self) -> impl Iterator<Item = (String, &str)> {
        let titles = self.sheet.titles().enumerate();
        titles.map(|(column, title)| (title.to_lowercase(), self.sheet.whole_cell(column)))
    }

    /// A name as it is, but for the `'` that keeps a spreadsheet from running it.
    pub fn text(&self, column: &str) -> Text {
        let cell = self.sheet.position(column).map_or("", |column| self.sheet.whole_cell(column));
        let is_formula = |rest: &&str| {
            rest.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
        };
        cell.strip_prefix('\'').filter(is_formula).unwrap_or(cell).into()
    }

    pub fn optional<T: FromStr>(&self, column: &str) -> Result<Option<T>> {
        self.cell(column)
            .map(|cell| cell.parse().map_err(|_| self.bad_number(column, cell)))
            .transpose()
    }

    pub fn required<T: FromStr>(&self, column: &str) -> Result<T> {
        self.optional(column)?
            .ok_or_else(|| self.error(&format!("it has no {}", self.title(column))))
    }

    /// An id. SQLite has no unsigned numbers, so a large one comes out of it negative.
    pub fn id(&self, column: &str) -> Result<Option<u64>> {
        match self.cell(column) {
            Some(cell) if cell.starts_with('-') => {
                Ok(self.optional(column)?.map(i64::cast_unsigned))
            }
            _ => self.optional(column),
        }
    }

    /// The cells of all other columns, as a JSON object.
    pub fn details(&self, except: &[&str]) -> Text {
        let property = |(name, cell): (String, &str)| {
            (name, cell.parse::<serde_json::Number>().map_or_else(|_| cell.into(), Value::Number))
        };
        let cells = self.cells().filter(|(name, _)| !except.contains(&name.as_str()));
        cells.map(property).collect::<Value>().to_string().into()
    }

    /// A number that may have a fraction.
    pub fn real(&self, column: &str) -> Result<f64> {
        let cell: String = self.required(column)?;
        let number = self.sheet.position(column).and_then(|column| self.sheet.number(column).ok());
        number.ok_or_else(|| self.bad_number(column, &cell))
    }

    /// The first of two names that the file has for one column.
    pub fn either<T: FromStr>(&self, column: &str, other: &str) -> Result<Option<T>> {
        self.optional(if self.has_column(column) { column } else { other })
    }

    fn title<'s>(&'s self, column: &'s str) -> &'s str {
        self.sheet
            .position(column)
            .and_then(|column| self.sheet.titles().nth(column))
            .unwrap_or(column)
    }

    fn bad_number(&self, column: &str, cell: &str) -> Error {
        self.error(&number_error(self.title(column), cell))
    }
}

/// Why a cell is not the number that it should be.
pub(crate) fn number_error(title: &str, cell: &str) -> String {
    let is_rounded = cell.contains(['E', 'e']) && cell.replace(',', ".").parse::<f64>().is_ok();
    let cause = if is_rounded {
        "which a spreadsheet has rounded: use the file that the profiler wrote"
    } else {
        "which is not a plain number in range"
    };
    let shown: String = cell.chars().take(40).collect();
    format!("{title} is {shown:?}, {cause}")
}
