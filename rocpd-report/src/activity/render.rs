//! An activity profile as a tree for people, and in Caliper's two JSON formats.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::{Map, Number, Value, json};

use super::ActivityProfile;
use super::columns::{ACTIVITY, Column, KERNEL, ORDER, RANK, Unit};
use super::tree::{NodeId, Role};
use crate::document::{Cell, Document, Grid, Part, text};

const EXPENDABLE: &[&str] = &[
    "bytes (min)",
    "bytes (max)",
    "min time/inst",
    "max time/inst",
    "avg time/inst",
    "bytes (total)",
];
/// A deeper node shows its depth as a number, so that its name stays in view.
const MAX_INDENT_DEPTH: usize = 12;

fn cell(column: &Column, value: &Option<Number>) -> Cell {
    match (value.as_ref().and_then(Number::as_f64), column.unit) {
        (None, _) => Cell::Formatted(String::new()),
        (Some(value), Unit::Seconds) => Cell::Duration(value * 1e9),
        (Some(value), Unit::Bytes) => Cell::Bytes(value),
        (Some(value), _) if value.fract() == 0.0 => Cell::Formatted(value.to_string()),
        (Some(value), _) => Cell::Figure(value),
    }
}

/// Writes a JSON array with an element on each line.
fn write_list(mut out: impl Write, values: impl Iterator<Item = Value>) -> io::Result<()> {
    write!(out, "[\n{}\n]", values.format(",\n"))
}

impl ActivityProfile {
    fn depth_first(&self) -> Vec<NodeId> {
        let mut children = (0..self.tree.nodes.len())
            .rev()
            .into_group_map_by(|node| self.tree.nodes[*node].parent);
        let (mut order, mut waiting) = (Vec::new(), children.remove(&None).unwrap_or_default());
        while let Some(node) = waiting.pop() {
            order.push(node);
            waiting.extend(children.remove(&Some(node)).unwrap_or_default());
        }
        order
    }

    /// Writes a tree for people, `width` characters wide.
    pub fn write_table(&self, out: impl Write, width: u16) -> io::Result<()> {
        let mut part = Part::default();
        if self.rows.is_empty() {
            part.footer.push("No kernels, memory copies or regions.".to_owned());
        } else {
            part.grids.push(self.grid());
        }
        part.footer.extend(text::dropped(self.dropped_records));
        Document::of_parts("Activity profile", vec![part]).write_table(out, width)
    }

    fn grid(&self) -> Grid {
        let (columns, has_ranks) =
            (self.columns(), !self.rows.keys().map(|(_, rank)| rank).all_equal());
        let mut lines = Vec::new();
        for id in self.depth_first() {
            let node = &self.tree.nodes[id];
            let depth = if node.depth > MAX_INDENT_DEPTH {
                format!("[{}] ", node.depth)
            } else {
                String::new()
            };
            let mut label =
                format!("{}{depth}{}", "  ".repeat(node.depth.min(MAX_INDENT_DEPTH)), node.name);
            for ((_, rank), row) in self.rows.range((id, 0)..=(id, u64::MAX)) {
                lines.push((std::mem::take(&mut label), rank.to_string(), self.values(id, row)));
            }
            lines.extend(
                (!label.is_empty()).then(|| (label, String::new(), vec![None; columns.len()])),
            );
        }
        let is_shown = |column: &usize| {
            columns[*column].title != ORDER && lines.iter().any(|line| line.2[*column].is_some())
        };
        let shown: Vec<usize> = (0..columns.len()).filter(is_shown).collect();
        let titles = ["Path"].into_iter().chain(has_ranks.then_some("rank"));
        let titles = titles.chain(shown.iter().map(|column| columns[*column].title.as_str()));
        let mut grid = Grid::with_titles(titles).expendable(EXPENDABLE);
        for (label, rank, values) in lines {
            let figures = shown.iter().map(|column| cell(&columns[*column], &values[*column]));
            let rank = has_ranks.then_some(Cell::Formatted(rank));
            grid.push([Cell::Name(label.into())].into_iter().chain(rank).chain(figures));
        }
        grid
    }

    /// Writes Caliper's `json`: a list of rows, with times in seconds and `/` within paths.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let columns = self.columns();
        let rows = self.rows.iter().map(|(&(id, rank), metrics)| {
            let (node, values) =
                (&self.tree.nodes[id], columns.iter().zip(self.values(id, metrics)));
            let mut row: Map<_, _> = values
                .filter_map(|(column, value)| Some((column.title.clone(), value?.into())))
                .collect();
            row.extend([
                ("path".into(), self.tree.path(id).join("/").into()),
                (RANK.into(), rank.into()),
            ]);
            row.extend(node.activity().map(|activity| (ACTIVITY.into(), activity.into())));
            row.extend(
                (node.role == Role::Kernel).then(|| (KERNEL.into(), node.name.as_str().into())),
            );
            row.into()
        });
        write_list(&mut out, rows)?;
        writeln!(out)
    }

    /// Writes Caliper's `json-split`, for Hatchet's `from_caliper`. Kernels and copies are leaves
    /// of the path, since Hatchet fails on columns that some rows lack.
    pub fn write_json_split(&self, mut out: impl Write) -> io::Result<()> {
        let titles: Vec<String> = self
            .columns()
            .into_iter()
            .map(|column| column.title)
            .chain([RANK.into(), "path".into()])
            .collect();
        let metadata: Vec<Value> =
            (1..=titles.len()).map(|number| json!({ "is_value": number < titles.len() })).collect();
        writeln!(out, "{{\"dropped_records\": \"{}\",", self.dropped_records)?;
        write!(
            out,
            "\"columns\": {},\n\"column_metadata\": {},\n\"data\": ",
            json!(titles),
            json!(metadata)
        )?;
        let rows = self.rows.iter().map(|(&(id, rank), row)| {
            json!([self.values(id, row), vec![Some(rank.into()), Some(id.into())]].concat())
        });
        write_list(&mut out, rows)?;
        write!(out, ",\n\"nodes\": ")?;
        let nodes = self.tree.nodes.iter().map(|node| match node.parent {
            Some(parent) => json!({ "label": node.name, "column": "path", "parent": parent }),
            None => json!({ "label": node.name, "column": "path" }),
        });
        write_list(&mut out, nodes)?;
        writeln!(out, "}}")
    }
}
