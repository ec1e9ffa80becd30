//! Rooflines as tables and as JSON.

use std::io::{self, Write};

use super::{Comparison, Kernel, Level, Roof, Run};
use crate::document::text::{self, figure};
use crate::document::{Cell, Document, Grid, Part};

const NOT_COLLECTED: &str = "not collected";
pub(super) const ABOVE_ROOF: &str =
    "Above its roof: the ceilings may be of another GPU or clock, or a cache served the bytes.";

fn figure_or(value: Option<f64>, absence: &str) -> Cell {
    value.map_or_else(|| Cell::Formatted(absence.to_owned()), Cell::Figure)
}

impl Kernel {
    fn rate_cell(&self) -> Cell {
        figure_or(self.gflops, NOT_COLLECTED)
    }

    /// What bounds it, and how much of that it reaches.
    fn roof_cells(&self) -> [Cell; 2] {
        let (bound, percent) =
            match self.gb_per_s.get(Level::Hbm).filter(|_| self.only_moves_bytes()) {
                Some(rate) => {
                    (Some(format!("HBM, {} GB/s", figure(rate))), self.percent_of_hbm_roof)
                }
                None => (self.bound.map(|roof| roof.to_string()), self.percent_of_roof),
            };
        let flag = if self.is_above_roof() { " (!)" } else { "" };
        [bound, percent.map(|percent| format!("{percent:.2}%{flag}"))]
            .map(|text| Cell::optional(text, Cell::Formatted))
    }

    fn intensity_cell(&self, level: Level) -> Cell {
        if self.only_moves_bytes() {
            return Cell::Empty;
        }
        let absence = if self.bytes.get(level) == Some(0.0) { "no traffic" } else { NOT_COLLECTED };
        figure_or(self.intensity.get(level), absence)
    }
}

impl Run {
    /// Writes a table for people, `width` characters wide.
    pub fn write_table(&self, out: impl Write, width: u16) -> io::Result<()> {
        Document::of_parts("Roofline", vec![self.part("")]).write_table(out, width)
    }

    /// Writes JSON. Later releases may add keys, and keep these.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        text::write_json(self, out)
    }

    fn part(&self, prefix: &str) -> Part {
        let gpu = self.gpu_name().map(|name| format!(" on {name}")).unwrap_or_default();
        let device = self.device.map(|device| format!(", with the ceilings of device {device}"));
        let heading = vec![
            format!("{prefix}{}{gpu}{}", self.name, device.unwrap_or_default()),
            format!("Formulas: {}", self.formulas),
            "Intensities are in FLOP/byte.".to_owned(),
        ];
        let mut titles = ["Kernel", "Calls", "Mean time", "GFLOP/s"].map(String::from).to_vec();
        titles.extend(self.levels.iter().map(|level| Roof::Memory(*level).to_string()));
        titles.extend(["Bound", "Of roof"].map(String::from));
        let mut grid =
            Grid::with_titles(titles).expendable(&["Calls", "Mean time", "LDS", "L1", "L2"]);
        for kernel in &self.kernels {
            let mut cells = vec![
                Cell::name(&kernel.name),
                Cell::integer(kernel.calls),
                Cell::optional(kernel.mean_ns, Cell::Duration),
                kernel.rate_cell(),
            ];
            cells.extend(self.levels.iter().map(|level| kernel.intensity_cell(*level)));
            cells.extend(kernel.roof_cells());
            grid.push(cells);
        }
        let mut part = Part { intro: vec![heading], grids: vec![grid], ..Part::default() };
        if self.kernels.iter().any(Kernel::is_above_roof) {
            part.notes.push(format!("(!) {ABOVE_ROOF}"));
        }
        part.footer.extend(text::dropped(self.dropped_records));
        part
    }
}

impl Comparison<'_> {
    /// Writes each run's table and then the changes, `width` characters wide.
    pub fn write_table(&self, out: impl Write, width: u16) -> io::Result<()> {
        let parts = vec![self.before.part("Before: "), self.after.part("After: "), self.part()];
        Document::of_parts("Rooflines", parts).write_table(out, width)
    }

    /// Writes JSON. Later releases may add keys, and keep these.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        text::write_json(self, out)
    }

    fn part(&self) -> Part {
        let titles = [
            "Kernel in both",
            "Time before",
            "Time after",
            "Time change",
            "GFLOP/s before",
            "GFLOP/s after",
            "Rate change",
        ];
        let mut changes = Grid::with_titles(titles).expendable(&[
            "GFLOP/s before",
            "GFLOP/s after",
            "Time before",
            "Time after",
        ]);
        for change in &self.changes {
            changes.push([
                Cell::name(change.name),
                Cell::optional(change.before.mean_ns, Cell::Duration),
                Cell::optional(change.after.mean_ns, Cell::Duration),
                Cell::optional(change.time_percent, Cell::Growth),
                change.before.rate_cell(),
                change.after.rate_cell(),
                Cell::optional(change.gflops_percent, Cell::Growth),
            ]);
        }
        let mut part = Part::default();
        if self.changes.is_empty() {
            part.intro.push(vec!["No kernel is in both runs.".to_owned()]);
        } else {
            part.grids.push(changes);
        }
        for (title, names) in [("Only before", &self.only_before), ("Only after", &self.only_after)]
        {
            let mut grid = Grid::with_titles([title]);
            names.iter().for_each(|name| grid.push([Cell::Name(format!("  {name}").into())]));
            part.grids.extend((!names.is_empty()).then_some(grid));
        }
        part
    }
}
