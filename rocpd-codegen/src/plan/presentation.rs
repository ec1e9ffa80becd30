//! What the commands need to know of a kind or a field, beyond how it is stored.

use super::{Field, Kind, Mapping, Plan};
use crate::catalog::Catalog;
use crate::fault::Faults;
use crate::names::{Scope, snake};
use crate::notes::{Notes, Tag};

/// What the annotations beside a table or a column say.
#[derive(Debug, Clone, Default)]
pub(crate) struct Presentation {
    pub export_name: Option<String>,
    pub label: Option<String>,
    pub view: Option<String>,
    pub named_by: Option<Vec<String>>,
    pub is_place: bool,
    pub is_private: bool,
}

impl Presentation {
    pub(super) fn of(notes: &Notes) -> Self {
        Self {
            export_name: notes.argument(Tag::Export).map(snake),
            label: notes.argument(Tag::Label).map(|label| label.trim_matches('\'').to_owned()),
            view: notes.argument(Tag::View).map(str::to_owned),
            named_by: notes.get(Tag::NamedBy).map(|annotation| annotation.arguments.clone()),
            is_place: notes.has(Tag::Place),
            is_private: notes.has(Tag::Private),
        }
    }

    /// Takes from `other` what this does not say, so that a later version renames nothing.
    pub(super) fn fill_from(&mut self, other: &Self) {
        let other = other.clone();
        self.export_name = self.export_name.take().or(other.export_name);
        self.label = self.label.take().or(other.label);
        self.view = self.view.take().or(other.view);
        self.named_by = self.named_by.take().or(other.named_by);
        self.is_place |= other.is_place;
        self.is_private |= other.is_private;
    }
}

impl Kind {
    pub fn export_name(&self) -> String {
        self.presentation.export_name.clone().unwrap_or_else(|| snake(&self.name))
    }

    /// What every language says of a field.
    pub fn doc_of(&self, field: &Field) -> String {
        let doc = field.doc.clone() + &only_in(&field.versions, self.versions.len());
        if doc.trim().is_empty() { format!("The `{}`.", field.name) } else { doc }
    }
}

impl Plan<'_> {
    /// What every language says of a kind.
    pub fn doc_of(&self, kind: &Kind) -> String {
        let only = only_in(&kind.versions, self.versions.len());
        let doc = kind.doc.clone() + &only.replace("Only", "It has a table of its own only");
        if doc.trim().is_empty() { format!("A `{}`.", kind.name) } else { doc }
    }
}

fn only_in(versions: &[String], out_of: usize) -> String {
    if versions.len() < out_of {
        format!(" Only in {}.", versions.join(", "))
    } else {
        String::new()
    }
}

/// Reports a table's own annotations that name what is not there.
pub(super) fn check(catalog: &Catalog, notes: &Notes, mapping: &Mapping, faults: &mut Faults) {
    for annotation in notes.annotations.iter().filter(|annotation| !annotation.is_inherited) {
        for name in &annotation.arguments {
            if annotation.tag == Tag::NamedBy && mapping.slot(name).is_none() {
                faults.add(&annotation.place, format!("`{}` has no field `{name}`", mapping.kind));
            } else if annotation.tag == Tag::View && catalog.view(name).is_none() {
                faults.add(&annotation.place, format!("there is no view `{name}`"));
            }
        }
    }
}

/// Two kinds must not be exported into one file.
pub(super) fn check_export_names(kinds: &[Kind], faults: &mut Faults) {
    let mut names = Scope::reserving(&["partitions"]);
    for kind in kinds {
        names.define(kind.export_name(), &kind.place, faults);
    }
}
