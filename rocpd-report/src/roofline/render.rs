//! Rooflines as tables and as JSON.

use std::io::{self, Write};

use super::{Comparison, Kernel, Level, Roof, Run};
use crate::table::Table;
use crate::text::{self, duration, figure, printable};

const NOT_COLLECTED: &str = "not collected";
pub(super) const ABOVE_ROOF: &str =
    "Above its roof: the ceilings may be of another GPU or clock, or a cache served the bytes.";

fn or_dash(text: Option<String>) -> String {
    text.unwrap_or_else(|| "-".to_owned())
}

impl Kernel {
    fn rate_cell(&self) -> String {
        self.gflops.map_or_else(|| NOT_COLLECTED.to_owned(), figure)
    }

    /// What bounds it, and how much of that it reaches.
    fn roof_cells(&self) -> [String; 2] {
        let (bound, percent) =
            match self.gb_per_s.get(Level::Hbm).filter(|_| self.only_moves_bytes()) {
                Some(rate) => {
                    (Some(format!("HBM, {} GB/s", figure(rate))), self.percent_of_hbm_roof)
                }
                None => (self.bound.map(|roof| roof.to_string()), self.percent_of_roof),
            };
        let flag = if self.is_above_roof() { " (!)" } else { "" };
        [or_dash(bound), or_dash(percent.map(|percent| format!("{percent:.2}%{flag}")))]
    }

    fn intensity_cell(&self, level: Level) -> String {
        if self.only_moves_bytes() {
            return or_dash(None);
        }
        let absence = if self.bytes.get(level) == Some(0.0) { "no traffic" } else { NOT_COLLECTED };
        self.intensity.get(level).map_or_else(|| absence.to_owned(), figure)
    }
}

impl Run {
    /// Writes a table for people, `width` characters wide.
    pub fn write_table(&self, mut out: impl Write, width: u16) -> io::Result<()> {
        let gpu =
            self.gpu_name().map(|name| format!(" on {}", printable(&name))).unwrap_or_default();
        let device = self
            .device
            .map(|device| format!(", with the ceilings of device {device}"))
            .unwrap_or_default();
        writeln!(
            out,
            "{}{gpu}{device}\nFormulas: {}\nIntensities are in FLOP/byte.\n",
            printable(&self.name),
            self.formulas
        )?;
        let mut titles = ["Kernel", "Calls", "Mean time", "GFLOP/s"].map(String::from).to_vec();
        titles.extend(self.levels.iter().map(|level| Roof::Memory(*level).to_string()));
        titles.extend(["Bound", "Of roof"].map(String::from));
        let mut table = Table::new(titles, &["Calls", "Mean time", "LDS", "L1", "L2"]);
        for kernel in &self.kernels {
            let mut cells = vec![
                kernel.name.to_string(),
                kernel.calls.to_string(),
                or_dash(kernel.mean_ns.map(duration)),
                kernel.rate_cell(),
            ];
            cells.extend(self.levels.iter().map(|level| kernel.intensity_cell(*level)));
            cells.extend(kernel.roof_cells());
            table.add(cells);
        }
        table.write(&mut out, width)?;
        if self.kernels.iter().any(Kernel::is_above_roof) {
            writeln!(out, "(!) {ABOVE_ROOF}\n")?;
        }
        text::write_dropped(self.dropped_records, out)
    }

    /// Writes JSON. Later releases may add keys, and keep these.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        text::write_json(self, out)
    }
}

impl Comparison<'_> {
    /// Writes each run's table and then the changes, `width` characters wide.
    pub fn write_table(&self, mut out: impl Write, width: u16) -> io::Result<()> {
        for (title, run) in [("Before", self.before), ("After", self.after)] {
            write!(out, "{title}: ")?;
            run.write_table(&mut out, width)?;
        }
        let titles = [
            "Kernel in both",
            "Time before",
            "Time after",
            "Time change",
            "GFLOP/s before",
            "GFLOP/s after",
            "Rate change",
        ];
        let mut table =
            Table::new(titles, &["GFLOP/s before", "GFLOP/s after", "Time before", "Time after"]);
        for change in &self.changes {
            let [time, rate] = [change.time_percent, change.gflops_percent]
                .map(|it| or_dash(it.map(|percent| format!("{percent:+.1}%"))));
            let [before, after] =
                [change.before, change.after].map(|kernel| or_dash(kernel.mean_ns.map(duration)));
            table.add([
                change.name.to_string(),
                before,
                after,
                time,
                change.before.rate_cell(),
                change.after.rate_cell(),
                rate,
            ]);
        }
        if self.changes.is_empty() {
            writeln!(out, "No kernel is in both runs.\n")
        } else {
            table.write(&mut out, width)
        }?;
        for (title, names) in [("Only before", &self.only_before), ("Only after", &self.only_after)]
        {
            let mut table = Table::new([title], &[]);
            names.iter().for_each(|name| table.add([format!("  {name}")]));
            if !names.is_empty() {
                table.write(&mut out, width)?;
            }
        }
        Ok(())
    }

    /// Writes JSON. Later releases may add keys, and keep these.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        text::write_json(self, out)
    }
}
