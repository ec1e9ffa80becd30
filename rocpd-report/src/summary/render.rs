//! A summary as a table, as CSV and as JSON.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Table, Width, presets};

use super::{Row, Summary};
use crate::text::{duration, inert, printable};

/// The width of a table that goes to a file or a pipe.
const DEFAULT_WIDTH: u16 = 120;
const NARROWEST_NAME: u16 = 16;

impl Summary {
    fn sections(&self) -> [(&'static str, &'static str, &[Row]); 3] {
        [
            ("kernels", "Kernel", &self.kernels),
            ("memory_copies", "Memory copy", &self.memory_copies),
            ("regions", "Region", &self.regions),
        ]
    }

    /// Writes tables for people, with names shortened to fit the terminal.
    pub fn write_table(&self, mut out: impl Write) -> io::Result<()> {
        if self.sections().iter().all(|(_, _, rows)| rows.is_empty()) {
            return writeln!(out, "No kernels, memory copies or regions.");
        }
        for (_, title, rows) in self.sections().into_iter().filter(|(_, _, rows)| !rows.is_empty())
        {
            writeln!(out, "{}\n", table(title, rows).trim_fmt())?;
        }
        let (busy, span) = (self.gpu.busy_ns as f64, self.gpu.span_ns as f64);
        if span == 0.0 {
            return writeln!(out, "No GPU time.");
        }
        writeln!(
            out,
            "GPU busy for {} of {} ({:.1}%)",
            duration(busy),
            duration(span),
            100.0 * busy / span
        )
    }

    /// Writes one CSV table. Its `section` column has the keys of the JSON form.
    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        let mut header = vec![
            "section",
            "name",
            "calls",
            "total_ns",
            "mean_ns",
            "min_ns",
            "max_ns",
            "stddev_ns",
            "percent",
        ];
        if self.kernels.iter().any(|row| row.slowest.is_some()) {
            header.extend(["slowest_rank", "slowest_host", "slowest_pid", "slowest_total_ns"]);
        }
        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.write_record(&header)?;
        let mut write = |mut cells: Vec<String>| {
            cells.resize(header.len(), String::new());
            csv.write_record(cells)
        };
        for (section, _, rows) in self.sections() {
            rows.iter().try_for_each(|row| write(csv_cells(section, row)))?;
        }
        for (name, total) in [("busy_ns", self.gpu.busy_ns), ("span_ns", self.gpu.span_ns)] {
            write(vec!["gpu".to_owned(), name.to_owned(), String::new(), total.to_string()])?;
        }
        // The CSV writer would hide what kind of error the output gave, such as a closed pipe.
        out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }

    /// Writes JSON. Later releases may add keys, and keep these.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut out, self)?;
        writeln!(out)
    }
}

fn csv_cells(section: &str, row: &Row) -> Vec<String> {
    let Row { calls, total_ns, mean_ns, min_ns, max_ns, stddev_ns, percent, .. } = row;
    let numbers: [&dyn ToString; 7] =
        [calls, total_ns, mean_ns, min_ns, max_ns, stddev_ns, percent];
    let mut cells = vec![section.to_owned(), inert(&row.name).into_owned()];
    cells.extend(numbers.map(ToString::to_string));
    if let Some(slowest) = &row.slowest {
        cells.extend([
            slowest.rank.to_string(),
            inert(slowest.host.as_deref().unwrap_or_default()).into_owned(),
            slowest.pid.map(|pid| pid.to_string()).unwrap_or_default(),
            slowest.total_ns.to_string(),
        ]);
    }
    cells
}

fn table(title: &str, rows: &[Row]) -> Table {
    let mut header = vec![title, "Calls", "Total", "Mean", "Min", "Max", "Std dev", "Share"];
    header.extend(rows.iter().any(|row| row.slowest.is_some()).then_some("Slowest rank"));
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header).set_truncation_indicator("…");
    table.set_content_arrangement(ContentArrangement::Dynamic);
    table.set_width(table.width().filter(|width| *width > 0).unwrap_or(DEFAULT_WIDTH));
    // Names are cut where the room ends, and not at the last space before that.
    table.set_delimiter('\n');
    for row in rows {
        let times =
            [row.total_ns as f64, row.mean_ns, row.min_ns as f64, row.max_ns as f64, row.stddev_ns];
        let mut cells = vec![printable(&row.name), row.calls.to_string()];
        cells.extend(times.map(duration));
        cells.push(format!("{:.1}%", row.percent));
        cells.extend(row.slowest.iter().map(|slowest| {
            let host = printable(slowest.host.as_deref().unwrap_or("?"));
            format!("{} on {host}: {}", slowest.rank, duration(slowest.total_ns as f64))
        }));
        let mut line = comfy_table::Row::from(cells);
        line.max_height(1);
        table.add_row(line);
    }
    for (position, column) in table.column_iter_mut().enumerate() {
        if position == 0 {
            column
                .set_padding((0, 0))
                .set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(NARROWEST_NAME)));
        } else {
            column.set_padding((2, 0)).set_constraint(ColumnConstraint::ContentWidth);
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table
}
