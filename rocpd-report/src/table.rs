//! Tables that fit a terminal.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Width, presets};

use crate::text::printable;

const NARROWEST_NAME: usize = 32;
const GAP: u16 = 2;

/// A column of names, which are cut to fit, and then columns of figures.
pub(crate) struct Table {
    rows: Vec<Vec<String>>,
    /// The titles of the columns to give up when there is no room, first to last.
    expendable: &'static [&'static str],
}

impl Table {
    pub fn new(
        titles: impl IntoIterator<Item: AsRef<str>>,
        expendable: &'static [&'static str],
    ) -> Self {
        let mut table = Self { rows: Vec::new(), expendable };
        table.add(titles);
        table
    }

    pub fn add(&mut self, cells: impl IntoIterator<Item: AsRef<str>>) {
        self.rows.push(cells.into_iter().map(|cell| printable(cell.as_ref())).collect());
    }

    fn widths(&self) -> impl Iterator<Item = usize> {
        let width = |column: usize| {
            self.rows.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max()
        };
        (0..self.rows[0].len()).filter_map(width)
    }

    pub fn write(mut self, mut out: impl Write, width: u16) -> io::Result<()> {
        let figures =
            |table: &Self| table.widths().skip(1).map(|own| own + usize::from(GAP)).sum::<usize>();
        let names = self.widths().next().unwrap_or(0);
        for title in self.expendable {
            let is_too_wide = names.min(NARROWEST_NAME) + figures(&self) > width.into();
            if let Some(column) =
                self.rows[0].iter().position(|own| own == title).filter(|_| is_too_wide)
            {
                self.rows
                    .iter_mut()
                    .filter(|row| column < row.len())
                    .for_each(|row| drop(row.remove(column)));
            }
        }
        let room = usize::from(width).saturating_sub(figures(&self)).max(NARROWEST_NAME / 4);
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING).set_truncation_indicator("…");
        // Names are cut where the room ends, and not at the last space before that.
        table.set_content_arrangement(ContentArrangement::Disabled).set_delimiter('\n');
        for mut cells in self.rows {
            cells[0] = cells[0].chars().take(room + 2).collect();
            let mut row = comfy_table::Row::from(cells);
            row.max_height(1);
            table.add_row(row);
        }
        for (position, column) in table.column_iter_mut().enumerate() {
            if position == 0 {
                column
                    .set_padding((0, 0))
                    .set_constraint(ColumnConstraint::UpperBoundary(Width::Fixed(room as u16)));
            } else {
                column.set_padding((GAP, 0)).set_cell_alignment(CellAlignment::Right);
            }
        }
        writeln!(out, "{}\n", table.trim_fmt())
    }
}
