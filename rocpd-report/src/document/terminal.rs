//! A document as text for a terminal.

use std::io::{self, Write};

use textwrap::Options;

use super::{Document, Grid};
use crate::printable;
use crate::table::Table;

fn wrapped(text: &str, bullet: &str, width: u16) -> String {
    let indent = " ".repeat(bullet.len());
    let options = Options::new(width.into()).initial_indent(bullet).subsequent_indent(&indent);
    textwrap::fill(&printable(text), options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

impl Document {
    pub fn write_table(&self, mut out: impl Write, width: u16) -> io::Result<()> {
        for finding in &self.findings {
            writeln!(out, "{}", wrapped(finding, "- ", width))?;
        }
        if !self.findings.is_empty() {
            writeln!(out)?;
        }
        for part in &self.parts {
            writeln!(out, "== {} ==", part.title)?;
            for grid in part.grids() {
                grid.write_table(&mut out, width)?;
            }
            for note in &part.notes {
                writeln!(out, "{}", wrapped(note, "", width))?;
            }
            if !part.notes.is_empty() {
                writeln!(out)?;
            }
        }
        if !self.missing.is_empty() {
            writeln!(out, "== Not shown ==")?;
        }
        for (title, reason) in &self.missing {
            writeln!(out, "{}", wrapped(&format!("{title}: {reason}"), "- ", width))?;
        }
        Ok(())
    }
}

impl Grid {
    fn write_table(&self, out: impl Write, width: u16) -> io::Result<()> {
        let mut table =
            Table::new(&self.titles, self.expendable).with_names(|it| self.has_text(it));
        for row in &self.rows {
            table.add(row.iter().map(|cell| cell.text()));
        }
        table.more(self.more).write(out, width)
    }
}
