//! Gives tables, views and columns the comments and annotations that earlier versions have for
//! their names, and those that `@for` gives them.

use super::{Catalog, Column, Relation};
use crate::fault::Faults;
use crate::notes::{Annotation, Notes, Subject, Tag};
use crate::template::SUFFIX;

/// The versions to inherit from, first choice first: the one that is extended, those of the major
/// number whose tables are most like these, and then the rest, newest first.
pub(super) fn donors<'a>(
    tables: &[Relation],
    base: Option<&Catalog>,
    earlier: &[&'a Catalog],
) -> Vec<&'a Catalog> {
    let missing = |from: &[Relation], other: &[Relation]| -> usize {
        let count = |table: &Relation| {
            let twin = find(other, &table.name);
            table
                .column_names()
                .filter(|it| twin.is_none_or(|twin| twin.column(it).is_none()))
                .count()
        };
        from.iter().map(count).sum()
    };
    let mut donors: Vec<&Catalog> = earlier.iter().rev().copied().collect();
    let distance = |it: &&&Catalog| missing(tables, &it.tables) + missing(&it.tables, tables);
    let major = |catalog: &Catalog| catalog.name.split('.').next().map(str::to_owned);
    let family = base.or(donors.iter().min_by_key(distance).copied()).and_then(major);
    donors.sort_by_key(|it| (base.is_none_or(|base| base.name != it.name), major(it) != family));
    donors
}

fn find<'a>(relations: &'a [Relation], name: &str) -> Option<&'a Relation> {
    relations.iter().find(|relation| relation.name.eq_ignore_ascii_case(name))
}

/// `earlier` has the relations of this one's sort in each of the [`donors`].
pub(super) fn inherit(relation: &mut Relation, earlier: &[&[Relation]]) {
    let name = relation.name.clone();
    let twins = || earlier.iter().filter_map(|relations| find(relations, &name));
    if let Some(twin) = twins().next() {
        relation.notes.inherit(&twin.notes);
        relation.former_name = relation.former_name.take().or(twin.former_name.clone());
    }
    for column in &mut relation.columns {
        let Some(twin) = twins().find_map(|twin| twin.column(&column.name)) else { continue };
        let mut notes = twin.notes.clone();
        if !holds_the_same(column, twin) {
            notes.annotations.retain(|annotation| matches!(annotation.tag, Tag::Field | Tag::Type));
        }
        column.notes.inherit(&notes);
        column.former_name = column.former_name.take().or(twin.former_name.clone());
    }
}

/// What was said of a number does not hold for text, nor that of a key for a plain value.
fn holds_the_same(column: &Column, other: &Column) -> bool {
    column.shape.class == other.shape.class && column.key.is_some() == other.key.is_some()
}

/// The notes of `@for`, each of which must find what it names.
pub(super) struct NamedNotes(pub Vec<(Annotation, Notes)>);

impl NamedNotes {
    pub fn apply(&mut self, relation: &mut Relation, subjects: [Subject; 2], faults: &mut Faults) {
        self.take(&relation.name, &mut relation.notes, subjects[0], faults);
        for column in &mut relation.columns {
            let name = format!("{}.{}", relation.name, column.name);
            self.take(&name, &mut column.notes, subjects[1], faults);
        }
    }

    fn take(&mut self, name: &str, notes: &mut Notes, subject: Subject, faults: &mut Faults) {
        for (_, mut said) in self.0.extract_if(.., |(it, _)| target(it).eq_ignore_ascii_case(name))
        {
            said.keep_those_of(subject, faults);
            said.fill_from(notes);
            *notes = said;
        }
    }

    pub fn refuse_rest(self, catalog: &Catalog, faults: &mut Faults) {
        let known = catalog.qualified_names();
        for (annotation, _) in self.0 {
            let name = target(&annotation);
            faults
                .add(&annotation.place, format!("there is no table, view or column `{name}`"))
                .suggest(&name, known.iter().map(String::as_str));
        }
    }
}

fn target(annotation: &Annotation) -> String {
    annotation.arguments[0].replace(SUFFIX, "").replace(['"', '`', '\''], "")
}
