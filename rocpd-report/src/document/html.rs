//! A document as one page that needs nothing else. Each of its parts has a limit on its size.

use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Cell, Chart, Colour, Document, Grid, Part, stretches};
use crate::printable;

const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
const MAX_TABLE_BYTES: usize = 180_000;
const MAX_NAME_LENGTH: usize = 64;
/// The whole name shows when the pointer rests on it.
const MAX_TITLE_LENGTH: usize = 600;
const MAX_SENTENCES: usize = 20;
/// A table with no more rows than this needs no filter.
const FEW_ROWS: usize = 2;
const LANES: [(&str, Colour); 4] = [
    ("step", Colour::Purple),
    ("compute", Colour::Blue),
    ("communication", Colour::Orange),
    ("copies", Colour::Green),
];

fn sentence(text: &str) -> Markup {
    html! {
        @for (text, is_name) in stretches(&printable(text)) {
            @if is_name { code { (text) } } @else { (text) }
        }
    }
}

fn anchor(title: &str) -> String {
    heck::AsKebabCase(title).to_string()
}

impl Document {
    pub fn write_html(&self, mut out: impl Write) -> io::Result<()> {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    link rel="icon" href="data:,";
                    title { (printable(&self.title).replace('`', "")) }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    h1 { (sentence(&self.title)) }
                    ul #findings { @for finding in self.findings.iter().take(MAX_SENTENCES) { li { (sentence(finding)) } } }
                    nav { @for section in self.parts.iter().filter(|part| !part.title.is_empty()) { a href={ "#" (anchor(section.title)) } { (section.title) } } }
                    @for section in &self.parts { (part(section)) }
                    @if !self.missing.is_empty() {
                        section #not-shown {
                            h2 { "Not shown" }
                            ul { @for (title, reason) in &self.missing { li { b { (title) ": " } (sentence(reason)) } } }
                        }
                    }
                    script { (PreEscaped(include_str!("tables.js"))) }
                    script { (PreEscaped(include_str!("timeline.js"))) }
                }
            }
        };
        writeln!(out, "{}", page.into_string())
    }
}

fn part(part: &Part) -> Markup {
    html! {
        section id=[(!part.title.is_empty()).then(|| anchor(part.title))] {
            @if !part.title.is_empty() { h2 { (part.title) } }
            @for line in part.intro.iter().flatten() { p { (printable(line)) } }
            @for figure in &part.charts { (chart(figure)) }
            @for grid in part.grids() { (table(grid)) }
            @for note in part.notes.iter().chain(&part.footer).take(MAX_SENTENCES) { p.note { (sentence(note)) } }
        }
    }
}

fn legend<'a>(entries: impl Iterator<Item = (&'a str, Colour)>) -> Markup {
    html! {
        @for (name, colour) in entries {
            span.key { i style=(format!("background:#{:06x}", colour as u32)) {} (name) }
        }
    }
}

fn chart(chart: &Chart) -> Markup {
    match chart {
        Chart::Drawn { caption, legend: entries, svg } => html! {
            figure.chart {
                figcaption { b { (caption) } (legend(entries.iter().map(|(name, colour)| (name.as_str(), *colour)))) }
                (PreEscaped(svg))
            }
        },
        Chart::Roofline(svg) => html! { figure.roofline { (PreEscaped(svg)) } },
        Chart::Timeline { caption, data, is_reduced, has_several_clocks } => {
            timeline(caption, data, *is_reduced, *has_several_clocks)
        }
    }
}

fn timeline(
    caption: &str,
    data: &serde_json::Value,
    is_reduced: bool,
    has_several_clocks: bool,
) -> Markup {
    // With no `<`, no name can end the element.
    let data = data.to_string().replace('<', "\\u003c");
    html! {
        figure.timeline {
            figcaption { b { (caption) } (legend(LANES.into_iter())) }
            div.controls {
                button.zoom-in type="button" { "Zoom in" }
                button.zoom-out type="button" { "Zoom out" }
                button.reset type="button" { "Show all" }
                output.range {}
            }
            canvas tabindex="0" role="img" aria-label="The work of each GPU over time" {}
            output.detail { "Drag across a stretch to zoom into it, or use Ctrl and the wheel. Shift and drag, or the arrow keys, move." }
            @if is_reduced {
                p.note { "Short work that lies close together is one slice, paler where it is sparse. Analyse less, with --start, --end or --rank, to see each piece." }
            }
            @if has_several_clocks {
                p.note { "Each machine has its own clock, and is shown from its own first work." }
            }
            script type="application/json" { (PreEscaped(data)) }
        }
    }
}

fn table(grid: &Grid) -> Markup {
    let columns: Vec<Vec<String>> =
        (0..grid.titles.len()).map(|column| grid.texts(column, MAX_NAME_LENGTH)).collect();
    let (mut body, mut shown) = (String::new(), 0);
    for (position, row) in grid.rows.iter().enumerate() {
        if body.len() > MAX_TABLE_BYTES {
            break;
        }
        let cells = html! { tr { @for (own, texts) in row.iter().zip(&columns) { (cell(own, &texts[position])) } } };
        body += &cells.into_string();
        shown += 1;
    }
    let more = grid.more + grid.rows.len() - shown;
    html! {
        div.grid {
            @if shown > FEW_ROWS { input type="search" placeholder="Filter" aria-label="Filter the rows"; }
            div.scroll {
                table {
                    thead { tr {
                        @for (column, title) in grid.titles.iter().enumerate() {
                            th.text[grid.has_text(column)] { button type="button" { (title) } }
                        }
                    } }
                    tbody { (PreEscaped(body)) }
                }
            }
            @if more > 0 { p.note { (more) " more rows are in the JSON form." } }
        }
    }
}

fn cell(cell: &Cell, text: &str) -> Markup {
    match cell {
        Cell::Name(name) => {
            let whole: String = printable(name).chars().take(MAX_TITLE_LENGTH).collect();
            html! { td.name title=[(whole != text).then_some(whole)] { (text) } }
        }
        Cell::Words(_) => html! { td.text { (text) } },
        Cell::Empty => html! { td {} },
        _ => {
            html! { td data-value=[cell.number().map(|number| format!("{number:.6e}"))] { (text) } }
        }
    }
}
