//! A summary as a document, as CSV and as JSON.

use std::io::{self, Write};

use super::{RankTime, Row, Summary};
use crate::document::text::{self, duration};
use crate::document::{Cell, CsvWriter, Document, Grid, Part, ROWS_ON_A_PAGE};
use crate::recording::categories::Role;
use crate::recording::is_communication;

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
    pub fn write_table(&self, out: impl Write, width: u16, top: usize) -> io::Result<()> {
        self.document(top).write_table(out, width)
    }

    /// Writes the same as Markdown.
    pub fn write_markdown(&self, out: impl Write, top: usize) -> io::Result<()> {
        self.document(top).write_markdown(out)
    }

    /// Writes the same as one page, whose tables can be sorted and filtered.
    pub fn write_html(&self, out: impl Write) -> io::Result<()> {
        self.document(ROWS_ON_A_PAGE).write_html(out)
    }

    fn document(&self, top: usize) -> Document {
        let mut part = Part::default();
        if self.sections().iter().all(|(.., rows)| rows.is_empty()) {
            part.footer.push("No kernels, memory copies or regions.".to_owned());
        } else {
            part.intro.push(self.headline());
        }
        let is_frame =
            |row: &&Row| row.category.as_deref().map(Role::of) == Some(Role::PythonFrame);
        for (_, title, rows) in self.sections() {
            let rows: Vec<&Row> = rows.iter().filter(|row| !is_frame(row)).collect();
            if rows.is_empty() {
                continue;
            }
            let (shown, rest) = rows.split_at(top.min(rows.len()));
            part.grids.push(times(title, shown).more(rest.len()));
            if shown.iter().any(|row| row.spread.is_some()) {
                part.grids.push(spreads(shown));
            }
        }
        if !self.other_records.is_empty() {
            let counts = self.other_records.iter().map(|(kind, count)| format!("{count} {kind}"));
            part.footer.push(format!("Other records: {}", itertools::join(counts, ", ")));
        }
        part.footer.extend(text::dropped(self.dropped_records));
        Document::of_parts("Summary", vec![part])
    }

    fn headline(&self) -> Vec<String> {
        let (busy, span) = (self.gpu.busy_ns as f64, self.gpu.span_ns as f64);
        let mut lines = vec![if span == 0.0 {
            "No GPU time.".to_owned()
        } else {
            format!(
                "GPU busy for {} of {} ({:.1}%)",
                duration(busy),
                duration(span),
                100.0 * busy / span
            )
        }];
        if let Some(ranks @ [slowest, ..]) = self.ranks.as_deref() {
            lines.push(format!("Slowest rank: {}", rank_and_host(slowest)));
            lines.push(format!("  {}", self.why_slowest(slowest, ranks)));
        }
        lines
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
        if self.kernels.iter().any(|row| is_communication(&row.name)) {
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
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let titles =
            [&CSV_TITLES[..], if self.ranks.is_some() { &CSV_RANK_TITLES } else { &[] }].concat();
        let mut csv = CsvWriter::new(out, &titles)?;
        for (section, _, rows) in self.sections() {
            rows.iter().try_for_each(|row| csv.row(csv_cells(section, row)))?;
        }
        let total = |section: &str, name: &str, total: u128| {
            [
                Cell::words(section),
                Cell::words(name),
                Cell::Empty,
                Cell::integer(total.cast_signed()),
            ]
        };
        for rank in self.ranks.iter().flatten() {
            csv.row(total("ranks", &rank_and_host(rank), rank.total_ns))?;
        }
        for (kind, count) in &self.other_records {
            csv.row([Cell::words("other_records"), Cell::words(*kind), Cell::integer(*count)])?;
        }
        csv.row(total("gpu", "busy_ns", self.gpu.busy_ns))?;
        csv.row(total("gpu", "span_ns", self.gpu.span_ns))?;
        csv.row([
            Cell::words("dropped_records"),
            Cell::Empty,
            Cell::integer(self.dropped_records),
        ])?;
        csv.finish()
    }

    /// Writes JSON. Later releases may add keys, and keep these.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        text::write_json(self, out)
    }
}

fn csv_cells(section: &str, row: &Row) -> Vec<Cell> {
    let mut cells = vec![
        Cell::words(section),
        Cell::name(&row.name),
        Cell::integer(row.calls),
        Cell::integer(row.total_ns.cast_signed()),
        Cell::Duration(row.mean_ns),
        Cell::integer(row.min_ns),
        Cell::integer(row.max_ns),
        Cell::Duration(row.stddev_ns),
        Cell::Percent(row.percent),
        Cell::optional(row.category.as_ref(), Cell::name),
    ];
    if let Some((slowest, spread)) = row.slowest.as_ref().zip(row.spread) {
        cells.extend([
            Cell::integer(slowest.rank),
            Cell::optional(slowest.host.as_ref(), Cell::name),
            Cell::optional(slowest.pid, Cell::integer),
            Cell::integer(slowest.total_ns.cast_signed()),
            Cell::integer(spread.ranks),
            Cell::integer(spread.min_ns),
            Cell::Duration(spread.mean_ns),
            Cell::Duration(spread.stddev_ns),
        ]);
    }
    cells
}

fn rank_and_host(RankTime { rank, host, .. }: &RankTime) -> String {
    host.as_ref().map_or_else(|| rank.to_string(), |host| format!("{rank} on {host}"))
}

fn times(title: &str, rows: &[&Row]) -> Grid {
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
    let mut grid = Grid::with_titles(titles).expendable(EXPENDABLE);
    for row in rows {
        let mut cells = vec![Cell::name(&row.name)];
        cells.extend(row.category.as_ref().map(|category| Cell::Formatted(category.to_string())));
        cells.push(Cell::integer(row.calls));
        if has_bytes {
            cells.push(Cell::optional(row.bytes, |bytes| Cell::Bytes(bytes as f64)));
        }
        cells.extend(
            [row.total_ns as f64, row.mean_ns, row.min_ns as f64, row.max_ns as f64, row.stddev_ns]
                .map(Cell::Duration),
        );
        cells.push(Cell::Percent(row.percent));
        grid.push(cells);
    }
    grid
}

fn spreads(rows: &[&Row]) -> Grid {
    let titles =
        ["Kernel by rank", "Ranks", "Rank min", "Rank mean", "Rank max", "Std dev", "Slowest rank"];
    let mut grid = Grid::with_titles(titles).expendable(EXPENDABLE);
    for row in rows {
        let Some((slowest, spread)) = row.slowest.as_ref().zip(row.spread) else { continue };
        let mut cells = vec![Cell::name(&row.name), Cell::integer(spread.ranks)];
        cells.extend(
            [spread.min_ns as f64, spread.mean_ns, spread.max_ns as f64, spread.stddev_ns]
                .map(Cell::Duration),
        );
        cells.push(Cell::Formatted(rank_and_host(slowest)));
        grid.push(cells);
    }
    grid
}
