//! Finds a statement's parameters, and gives each a number.

use std::ops::Range;

use crate::fault::Faults;
use crate::statement::Statement;
use crate::template::Place;

pub(crate) struct Placeholder {
    /// `None` for `?` and `?1`.
    pub name: Option<String>,
    /// The number that SQLite gives it.
    number: usize,
    /// Whether it stands alone in the brackets of an `IN`.
    pub is_list: bool,
    /// Its first use.
    pub place: Place,
    /// The bytes of the SQL that each use takes.
    uses: Vec<Range<usize>>,
}

/// In the order of the function's arguments.
pub(crate) struct Placeholders(pub Vec<Placeholder>);

impl Placeholders {
    pub(super) fn find(statement: &Statement, faults: &mut Faults) -> Self {
        let mut found: Vec<Placeholder> = Vec::new();
        for first in 0..statement.len() {
            let Some(last) = last_token(statement, first) else { continue };
            let text = statement.text(first..last + 1);
            let name = (!text.starts_with('?')).then(|| text[1..].to_owned());
            let next = found.iter().map(|known| known.number).max().unwrap_or(0).saturating_add(1);
            let number = match &name {
                Some(_) => found.iter().find(|known| known.name == name).map(|known| known.number),
                None => text[1..].parse().ok(),
            };
            let number = number.unwrap_or(next);
            let is_list = first >= 2
                && statement.is(first - 2, "IN")
                && statement.is(first - 1, "(")
                && statement.is(last + 1, ")");
            let place = Place::new(&statement.script, statement.span(first..last + 1));
            let range = statement.range(first).start..statement.range(last).end;
            let Some(known) = found.iter_mut().find(|known| known.number == number) else {
                found.push(Placeholder { name, number, is_list, place, uses: vec![range] });
                continue;
            };
            if known.is_list != is_list {
                faults
                    .add(&place, format!("`{text}` is used both as a list and as one value"))
                    .other(&known.place)
                    .help("alone in the brackets of an `IN`, a parameter is a list");
            }
            known.uses.push(range);
        }
        found.sort_by_key(|placeholder| placeholder.number);
        Self(found)
    }

    /// The statement with `?1`, `?2` and so on for its parameters.
    pub fn numbered(&self, statement: &Statement) -> String {
        self.replaced(statement, |position| format!("?{}", position + 1))
    }

    /// The statement with each parameter replaced by what `replacement` gives for its position.
    pub fn replaced(&self, statement: &Statement, replacement: impl Fn(usize) -> String) -> String {
        let mut uses = Vec::new();
        for (position, placeholder) in self.0.iter().enumerate() {
            uses.extend(placeholder.uses.iter().map(|range| (range.clone(), position)));
        }
        uses.sort_by_key(|(range, _)| range.start);
        let mut sql = statement.sql.clone();
        for (range, position) in uses.into_iter().rev() {
            sql.replace_range(range, &replacement(position));
        }
        sql
    }
}

/// The last token of a parameter that begins at `first`. sqlparser makes two of `:name`.
fn last_token(statement: &Statement, first: usize) -> Option<usize> {
    let text = statement.text(first..first + 1);
    if statement.is_any(first, &[":", "@"]) {
        let is_joined = statement.range(first).end == statement.range(first + 1).start;
        return (is_joined && first + 1 < statement.len()).then_some(first + 1);
    }
    text.starts_with(['?', '$', '@']).then_some(first)
}
