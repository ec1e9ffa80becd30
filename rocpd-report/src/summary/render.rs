//! A summary as a table, as CSV and as JSON.

use std::io::{self, Write};

use super::{RankTime, Row, Summary};
use crate::categories::Role;
use crate::execution::is_communication;
use crate::table::Table;
use crate::text::{self, duration, inert, printable, size};

const EXPENDABLE: &[&str] =
    &["Std dev", "Min", "Max", "Category", "Ranks", "Rank min", "Mean", "Share", "Rank mean"];
const CSV_TITLES: [&str; 10] = [
    "section",
    "name",
    "calls",
    "total_ns",
    "mean_ns",
    "min_ns",
    "max_ns",
    "stddev_ns",
    "percent",
    "category",
];
const CSV_RANK_TITLES: [&str; 8] = [
    "slowest_rank",
    "slowest_host",
    "slowest_pid",
    "slowest_total_ns",
    "ranks",
    "rank_min_ns",
    "rank_mean_ns",
    "rank_stddev_ns",
];

impl Summary {
    fn sections(&self) -> [(&'static str, &'static str, &[Row]); 5] {
        [
            ("kernels", "Kernel", &self.kernels),
            ("memory_copies", "Memory copy", &self.memory_copies),
            ("memory_allocations", "Allocation", &self.memory_allocations),
            ("region_categories", "Region category", &self.region_categories),
            ("regions", "Region", &self.regions),
        ]
    }

    /// Writes tables for people, `width` characters wide, with the `top` rows of each. Python's
    /// frames show only as a category.
    pub fn write_table(&self, mut out: impl Write, width: u16, top: usize) -> io::Result<()> {
        self.write_headline(&mut out)?;
        let is_frame =
            |row: &&Row| row.category.as_deref().map(Role::of) == Some(Role::PythonFrame);
        for (_, title, rows) in self.sections() {
            let rows: Vec<&Row> = rows.iter().filter(|row| !is_frame(row)).collect();
            if rows.is_empty() {
                continue;
            }
            let (shown, rest) = rows.split_at(top.min(rows.len()));
            times(title, shown).more(rest.len()).write(&mut out, width)?;
            if shown.iter().any(|row| row.spread.is_some()) {
                spreads(shown).write(&mut out, width)?;
            }
        }
        if !self.other_records.is_empty() {
            let counts = self.other_records.iter().map(|(kind, count)| format!("{count} {kind}"));
            writeln!(out, "Other records: {}", itertools::join(counts, ", "))?;
        }
        text::write_dropped(self.dropped_records, out)
    }

    fn write_headline(&self, mut out: impl Write) -> io::Result<()> {
        let (busy, span) = (self.gpu.busy_ns as f64, self.gpu.span_ns as f64);
        if self.sections().iter().all(|(.., rows)| rows.is_empty()) {
            return writeln!(out, "No kernels, memory copies or regions.");
        } else if span == 0.0 {
            writeln!(out, "No GPU time.")?;
        } else {
            writeln!(
                out,
                "GPU busy for {} of {} ({:.1}%)",
                duration(busy),
                duration(span),
                100.0 * busy / span
            )?;
        }
        if let Some(ranks @ [slowest, ..]) = self.ranks.as_deref() {
            writeln!(
                out,
                "Slowest rank: {}\n  {}",
                printable(&rank_and_host(slowest)),
                self.why_slowest(slowest, ranks)
            )?;
        }
        writeln!(out)
    }

    fn why_slowest(&self, slowest: &RankTime, ranks: &[RankTime]) -> String {
        if let Some(wait) = slowest.wait_ns.filter(|_| self.straggler.is_some()) {
            let longest = ranks.iter().filter_map(|rank| rank.wait_ns).max().unwrap_or(wait);
            return format!(
                "it waits {} in collectives, and the others up to {} for it",
                duration(wait as f64),
                duration(longest as f64)
            );
        }
        if self.kernels.iter().any(|row| is_communication(&row.name, &[])) {
            return "it has the most time in kernels other than collectives; `analyze` says more"
                .to_owned();
        }
        let mean = ranks.iter().map(|rank| rank.total_ns as f64).sum::<f64>() / ranks.len() as f64;
        let excess = 100.0 * (slowest.total_ns as f64 - mean) / mean.max(1.0);
        format!(
            "{} in kernels, {excess:.1}% above the mean of {}",
            duration(slowest.total_ns as f64),
            ranks.len()
        )
    }

    /// Writes one CSV table. Its `section` column has the keys of the JSON form.
    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        let titles =
            [&CSV_TITLES[..], if self.ranks.is_some() { &CSV_RANK_TITLES } else { &[] }].concat();
        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.write_record(&titles)?;
        let mut write = |mut cells: Vec<String>| {
            cells.resize(titles.len(), String::new());
            csv.write_record(cells)
        };
        for (section, _, rows) in self.sections() {
            rows.iter().try_for_each(|row| write(csv_cells(section, row)))?;
        }
        let total = |section: &str, name: &str, total: u128| {
            vec![section.into(), inert(name).into(), String::new(), total.to_string()]
        };
        for rank in self.ranks.iter().flatten() {
            write(total("ranks", &rank_and_host(rank), rank.total_ns))?;
        }
        for (kind, count) in &self.other_records {
            write(vec!["other_records".into(), (*kind).into(), count.to_string()])?;
        }
        write(total("gpu", "busy_ns", self.gpu.busy_ns))?;
        write(total("gpu", "span_ns", self.gpu.span_ns))?;
        write(vec!["dropped_records".into(), String::new(), self.dropped_records.to_string()])?;
        // The CSV writer would hide what kind of error the output gave, such as a closed pipe.
        out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }

    /// Writes JSON. Later releases may add keys, and keep these.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        text::write_json(self, out)
    }
}

fn csv_cells(section: &str, row: &Row) -> Vec<String> {
    let Row { calls, total_ns, mean_ns, min_ns, max_ns, stddev_ns, percent, .. } = row;
    let category = inert(row.category.as_deref().unwrap_or_default());
    let cells: [&dyn ToString; 10] = [
        &section,
        &inert(&row.name),
        calls,
        total_ns,
        mean_ns,
        min_ns,
        max_ns,
        stddev_ns,
        percent,
        &category,
    ];
    let mut cells = cells.map(ToString::to_string).to_vec();
    if let Some((slowest, spread)) = row.slowest.as_ref().zip(row.spread) {
        let host = inert(slowest.host.as_deref().unwrap_or_default());
        let pid = slowest.pid.map(|pid| pid.to_string()).unwrap_or_default();
        let more: [&dyn ToString; 8] = [
            &slowest.rank,
            &host,
            &pid,
            &slowest.total_ns,
            &spread.ranks,
            &spread.min_ns,
            &spread.mean_ns,
            &spread.stddev_ns,
        ];
        cells.extend(more.map(ToString::to_string));
    }
    cells
}

fn rank_and_host(RankTime { rank, host, .. }: &RankTime) -> String {
    host.as_ref().map_or_else(|| rank.to_string(), |host| format!("{rank} on {host}"))
}

fn times(title: &str, rows: &[&Row]) -> Table {
    let has_bytes = rows.iter().any(|row| row.bytes.is_some());
    // PyTorch's allocations are instants.
    let has_times = !has_bytes || rows.iter().any(|row| row.total_ns > 0);
    let mut titles = vec![title];
    titles.extend(rows.iter().any(|row| row.category.is_some()).then_some("Category"));
    titles.push("Calls");
    titles.extend(has_bytes.then_some("Bytes"));
    if has_times {
        titles.extend(["Total", "Mean", "Min", "Max", "Std dev", "Share"]);
    }
    let mut table = Table::new(titles, EXPENDABLE);
    for row in rows {
        let mut cells = vec![row.name.to_string()];
        cells.extend(row.category.as_ref().map(ToString::to_string));
        cells.push(row.calls.to_string());
        if has_bytes {
            cells.push(row.bytes.map_or("-".to_owned(), |bytes| size(bytes as f64)));
        }
        cells.extend(
            [row.total_ns as f64, row.mean_ns, row.min_ns as f64, row.max_ns as f64, row.stddev_ns]
                .map(duration),
        );
        cells.push(format!("{:.1}%", row.percent));
        table.add(cells);
    }
    table
}

fn spreads(rows: &[&Row]) -> Table {
    let titles =
        ["Kernel by rank", "Ranks", "Rank min", "Rank mean", "Rank max", "Std dev", "Slowest rank"];
    let mut table = Table::new(titles, EXPENDABLE);
    for row in rows {
        let Some((slowest, spread)) = row.slowest.as_ref().zip(row.spread) else { continue };
        let mut cells = vec![row.name.to_string(), spread.ranks.to_string()];
        cells.extend(
            [spread.min_ns as f64, spread.mean_ns, spread.max_ns as f64, spread.stddev_ns]
                .map(duration),
        );
        cells.push(rank_and_host(slowest));
        table.add(cells);
    }
    table
}
