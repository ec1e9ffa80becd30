//! Compares two versions, and says whom each change breaks.
//!
//! An old reader selects by name from a file of the new version, and counts on the old
//! constraints. An old writer inserts its old rows, by name, into the new tables.

use std::fmt;

use crate::catalog::{Catalog, Column, Index, Relation};
use crate::gate::renames::{field_name, renamed_column, renamed_table};
use crate::notes::Tag;

/// One difference between two versions.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// `table`, `column`, `constraint`, `index`, `trigger` or `view`.
    pub sort: &'static str,
    /// What changed, such as a table's name, or `table.column`.
    pub subject: String,
    /// How it changed.
    pub description: String,
    /// Whether a reader of the old version can fail on, or misread, a file of the new one.
    pub breaks_readers: bool,
    /// Whether the new tables can refuse the rows of a writer of the old version.
    pub breaks_writers: bool,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whom = match (self.breaks_readers, self.breaks_writers) {
            (true, true) => "old readers and old writers",
            (true, false) => "old readers",
            (false, true) => "old writers",
            (false, false) => "neither",
        };
        write!(f, "{} {}: {} (breaks {whom})", self.sort, self.subject, self.description)
    }
}

/// Whether a change breaks old readers, and old writers.
type Breaks = (bool, bool);
const NEITHER: Breaks = (false, false);
const READERS: Breaks = (true, false);
const WRITERS: Breaks = (false, true);
const BOTH: Breaks = (true, true);

/// What changes from `old` to `new`.
pub fn diff(old: &Catalog, new: &Catalog) -> Vec<Change> {
    let mut changes = Changes(Vec::new());
    let mut new_names = Vec::new();
    for (name, pair) in pairs(&old.tables, &new.tables, |table| &table.name) {
        match pair {
            (Some(old), Some(new)) => changes.table(old, new),
            (None, _) if new_names.contains(&name) => {}
            (None, _) => changes.add("table", name, "added", NEITHER),
            (Some(table), None) => match renamed_table(table, old, new) {
                Some(renamed) => {
                    changes.add("table", name, format!("renamed to {}", renamed.name), BOTH);
                    changes.table(table, renamed);
                    new_names.push(&renamed.name);
                }
                None => changes.add("table", name, "removed", BOTH),
            },
        }
    }
    for (name, pair) in pairs(&old.indexes, &new.indexes, |index| &index.name) {
        let covers = |index: &Index| (index.table.clone(), index.columns.clone(), index.is_partial);
        match pair {
            (Some(old), Some(new)) if covers(old) == covers(new) => {}
            (Some(_), Some(_)) => changes.add("index", name, "covers other columns", NEITHER),
            (None, _) => changes.add("index", name, "added", NEITHER),
            (_, None) => changes.add("index", name, "removed", NEITHER),
        }
    }
    for (name, pair) in pairs(&old.triggers, &new.triggers, |trigger| &trigger.name) {
        match pair {
            (Some(old), Some(new)) if old.sql.split_whitespace().eq(new.sql.split_whitespace()) => {
            }
            (Some(_), Some(_)) => changes.add("trigger", name, "does something else", NEITHER),
            (None, _) => changes.add("trigger", name, "added", NEITHER),
            (_, None) => changes.add("trigger", name, "removed", NEITHER),
        }
    }
    for (name, pair) in pairs(&old.views, &new.views, |view| &view.name) {
        match pair {
            (Some(old), Some(new)) => changes.view(old, new),
            (None, _) => changes.add("view", name, "added", NEITHER),
            (_, None) => changes.add("view", name, "removed", READERS),
        }
    }
    changes.0
}

type Pair<'a, T> = (Option<&'a T>, Option<&'a T>);

/// The old and the new thing of each name.
fn pairs<'a, T>(
    old: &'a [T],
    new: &'a [T],
    name: fn(&T) -> &String,
) -> Vec<(&'a str, Pair<'a, T>)> {
    let find = |list: &'a [T], other: &T| {
        list.iter().find(|own| name(own).eq_ignore_ascii_case(name(other)))
    };
    let kept = old.iter().map(|thing| (name(thing).as_str(), (Some(thing), find(new, thing))));
    let added = new.iter().filter(|thing| find(old, thing).is_none());
    kept.chain(added.map(|thing| (name(thing).as_str(), (None, Some(thing))))).collect()
}

struct Changes(Vec<Change>);

impl Changes {
    fn add(
        &mut self,
        sort: &'static str,
        subject: &str,
        description: impl Into<String>,
        breaks: Breaks,
    ) {
        let (subject, description) = (subject.to_owned(), description.into());
        self.0.push(Change {
            sort,
            subject,
            description,
            breaks_readers: breaks.0,
            breaks_writers: breaks.1,
        });
    }

    /// A new rule can refuse old rows, and a reader may have counted on one that is gone.
    fn rules(&mut self, subject: &str, old: &[String], new: &[String]) {
        for rule in old.iter().filter(|rule| !new.contains(rule)) {
            self.add("constraint", subject, format!("{rule} removed"), READERS);
        }
        for rule in new.iter().filter(|rule| !old.contains(rule)) {
            self.add("constraint", subject, format!("{rule} added"), WRITERS);
        }
    }

    fn table(&mut self, old: &Relation, new: &Relation) {
        let mut new_names = Vec::new();
        for (name, pair) in pairs(&old.columns, &new.columns, |column| &column.name) {
            let subject = format!("{}.{name}", old.name);
            match pair {
                (Some(old), Some(new)) => self.column(&subject, old, new),
                (Some(column), None) if let Some(renamed) = renamed_column(column, old, new) => {
                    self.add("column", &subject, format!("renamed to {}", renamed.name), BOTH);
                    self.column(&subject, column, renamed);
                    new_names.push(renamed.name.as_str());
                }
                (None, _) if new_names.contains(&name) => {}
                (_, Some(new)) if new.is_required() => {
                    self.add("column", &subject, "added, and required", WRITERS)
                }
                (_, Some(_)) => self.add("column", &subject, "added", NEITHER),
                (_, None) => self.add("column", &subject, "removed", BOTH),
            }
        }
        let rules = |table: &Relation| -> Vec<String> {
            let sets = table.unique_sets.iter().map(|set| format!("UNIQUE ({})", set.join(", ")));
            let key = format!("PRIMARY KEY ({})", table.primary_key.join(", "));
            let others = table.other_rules.iter().filter(|rule| **rule != key).cloned();
            let keys = table.value_keys.iter().map(ToString::to_string);
            sets.chain([key.clone()]).chain(others).chain(keys).collect()
        };
        self.rules(&old.name, &rules(old), &rules(new));
        let in_common = |own: &Relation, other: &Relation| -> Vec<String> {
            own.column_names()
                .filter(|name| other.column(name).is_some())
                .map(str::to_lowercase)
                .collect()
        };
        if in_common(old, new) != in_common(new, old) {
            self.add("table", &old.name, "its columns are in another order", NEITHER);
        }
    }

    fn column(&mut self, subject: &str, old: &Column, new: &Column) {
        if !old.declared_type.eq_ignore_ascii_case(&new.declared_type) {
            let breaks = if old.shape.class == new.shape.class { NEITHER } else { BOTH };
            self.add(
                "column",
                subject,
                format!("{} becomes {}", old.declared_type, new.declared_type),
                breaks,
            );
        }
        // A field that is private in one version is so in all.
        let keeps_field = field_name(old).eq_ignore_ascii_case(field_name(new));
        if old.notes.has(Tag::Private) && !new.notes.has(Tag::Private) && !keeps_field {
            self.add("column", subject, "is no longer private", READERS);
        }
        if old.default != new.default {
            let shown = |column: &Column| {
                column.default.as_ref().map_or("none".to_owned(), ToString::to_string)
            };
            let breaks = if new.is_required() { WRITERS } else { NEITHER };
            self.add(
                "column",
                subject,
                format!("the default {} becomes {}", shown(old), shown(new)),
                breaks,
            );
        }
        let both_have_lists = !old.one_of.is_empty() && !new.one_of.is_empty();
        let rules = |column: &Column| -> Vec<String> {
            let is_wanted = |rule: &String| !(both_have_lists && rule.starts_with("CHECK IN"));
            column.constraints().into_iter().filter(is_wanted).collect()
        };
        self.rules(subject, &rules(old), &rules(new));
        for (from, to, verb, breaks) in
            [(new, old, "now allows", READERS), (old, new, "no longer allows", WRITERS)]
        {
            for value in
                from.one_of.iter().filter(|value| both_have_lists && !to.one_of.contains(value))
            {
                self.add("constraint", subject, format!("CHECK {verb} {value}"), breaks);
            }
        }
        if let (Some(old), Some(new)) = (&old.key, &new.key)
            && old.actions != new.actions
        {
            self.add("constraint", subject, "its key has other actions", NEITHER);
        }
    }

    fn view(&mut self, old: &Relation, new: &Relation) {
        let before = self.0.len();
        for (name, pair) in pairs(&old.columns, &new.columns, |column| &column.name) {
            let (description, breaks) = match pair {
                (None, _) => ("added", NEITHER),
                (_, None) => ("removed", READERS),
                (Some(a), Some(b)) if a.shape.class != b.shape.class => {
                    ("has another type", READERS)
                }
                (Some(a), Some(b)) if b.shape.nullable && !a.shape.nullable => {
                    ("can now be NULL", READERS)
                }
                _ => continue,
            };
            self.add("view", &format!("{}.{name}", old.name), description, breaks);
        }
        if self.0.len() == before && !old.sql.split_whitespace().eq(new.sql.split_whitespace()) {
            self.add("view", &old.name, "has the same columns from another query", NEITHER);
        }
    }
}
