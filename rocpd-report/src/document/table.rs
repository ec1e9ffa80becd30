//! Tables that fit a terminal.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Width, presets};

use super::Grid;
use super::names::shortened_apart;
use super::text::printable;

const MIN_NAME_WIDTH: usize = 32;
const GAP: u16 = 2;

struct Column {
    /// The title, and then the rows.
    cells: Vec<String>,
    /// Names are on the left, and are shortened to fit. Figures are on the right, and whole.
    has_names: bool,
}

impl Column {
    fn width(&self) -> usize {
        self.cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0)
    }
}

/// A grid, as the text of its columns.
pub(super) struct Table {
    columns: Vec<Column>,
    /// The titles of the columns to give up when there is no room, first to last.
    expendable: &'static [&'static str],
    more: usize,
}

impl Table {
    pub fn of(grid: &Grid) -> Self {
        let column = |(position, title): (usize, &String)| {
            let texts = grid.rows.iter().map(|row| printable(&row[position].text()));
            Column {
                cells: [printable(title)].into_iter().chain(texts).collect(),
                has_names: grid.has_text(position),
            }
        };
        Self {
            columns: grid.titles.iter().enumerate().map(column).collect(),
            expendable: grid.expendable,
            more: grid.more,
        }
    }

    /// The width of the table, if no column of names is wider than `room`.
    fn width(widths: &[(usize, bool)], room: usize) -> usize {
        let own =
            |(width, has_names): &(usize, bool)| if *has_names { room.min(*width) } else { *width };
        widths.iter().map(own).sum::<usize>() + widths.len().saturating_sub(1) * usize::from(GAP)
    }

    pub fn write(mut self, mut out: impl Write, width: u16) -> io::Result<()> {
        let width = usize::from(width);
        let mut widths: Vec<_> =
            self.columns.iter().map(|column| (column.width(), column.has_names)).collect();
        for title in self.expendable {
            if let Some(position) = self.columns.iter().position(|column| column.cells[0] == *title)
                && Self::width(&widths, MIN_NAME_WIDTH) > width
            {
                self.columns.remove(position);
                widths.remove(position);
            }
        }
        let titles = self
            .columns
            .iter()
            .filter(|column| column.has_names)
            .map(|column| column.cells[0].chars().count());
        let least = titles.max().unwrap_or(0).clamp(MIN_NAME_WIDTH / 4, MIN_NAME_WIDTH);
        // Where lines must wrap anyway, there is no use in making names unreadable.
        let fitting = (least..=width).rfind(|room| Self::width(&widths, *room) <= width);
        let room = fitting.unwrap_or(MIN_NAME_WIDTH);
        for column in
            self.columns.iter_mut().filter(|column| column.has_names && column.width() > room)
        {
            let names: Vec<&str> = column.cells.iter().map(String::as_str).collect();
            column.cells = shortened_apart(&names, room);
        }

        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING).set_truncation_indicator("…");
        // A name in a wide script is cut where the room ends, and not at the last space before that.
        table.set_content_arrangement(ContentArrangement::Disabled).set_delimiter('\n');
        for position in 0..self.columns.first().map_or(0, |column| column.cells.len()) {
            let mut row =
                comfy_table::Row::from(self.columns.iter().map(|column| &column.cells[position]));
            row.max_height(1);
            table.add_row(row);
        }
        for (position, (column, own)) in table.column_iter_mut().zip(&self.columns).enumerate() {
            let gap = if position == 0 { 0 } else { GAP };
            column.set_padding((gap, 0));
            if own.has_names {
                let most = Width::Fixed((room as u16).saturating_add(gap));
                column.set_constraint(ColumnConstraint::UpperBoundary(most));
            } else {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        writeln!(out, "{}", table.trim_fmt())?;
        if self.more > 0 {
            writeln!(out, "({} more)", self.more)?;
        }
        writeln!(out)
    }
}
