//! What the commands need to know of a kind or a field, beyond how it is stored.

use super::{Field, FieldType, Kind, Mapping, Plan, Role};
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
    pub is_link: bool,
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
            is_link: notes.has(Tag::Link),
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
        self.is_link |= other.is_link;
    }
}

impl Kind {
    pub fn export_name(&self) -> String {
        self.presentation.export_name.clone().unwrap_or_else(|| snake(&self.name))
    }

    pub fn find(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The first field that holds or points at a kind.
    pub fn field_for(&self, target: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.field_type.kind() == Some(target))
    }

    /// The field with the time at which a record begins, if it has a time.
    pub fn start(&self) -> Option<&Field> {
        self.time("start").or_else(|| self.time("timestamp"))
    }

    /// The field with the time at which it ends, unless it is an instant.
    pub fn end(&self) -> Option<&Field> {
        self.start().and(self.time("end"))
    }

    fn time(&self, name: &str) -> Option<&Field> {
        let field = self.find(name).filter(|_| self.role == Role::Record)?;
        matches!(field.field_type, FieldType::Integer | FieldType::Unsigned).then_some(field)
    }

    /// The fields that can name it, best first.
    pub fn naming_fields(&self) -> Vec<&Field> {
        match &self.presentation.named_by {
            Some(names) => names.iter().filter_map(|name| self.find(name)).collect(),
            None => Vec::from_iter(self.find("name")),
        }
    }

    /// Whether a field has a value in every row of every version.
    pub fn always_has(&self, field: &Field) -> bool {
        field.is_plain() && field.versions.len() == self.versions.len()
    }

    /// What every language says of a field.
    pub fn doc_of(&self, field: &Field) -> String {
        let doc = field.doc.clone() + &only_in(&field.versions, self.versions.len());
        if doc.trim().is_empty() { format!("The `{}`.", field.name) } else { doc }
    }
}

impl Plan<'_> {
    /// The kind that has a list of this one.
    pub fn parent_of(&self, kind: &Kind) -> Option<&Kind> {
        let list = FieldType::List(kind.name.clone());
        self.kinds.iter().find(|other| other.fields.iter().any(|field| field.field_type == list))
    }

    /// Whether a field says where something happened: it points at a place, and is named after that
    /// kind or is the only one that points there.
    pub fn is_place(&self, kind: &Kind, field: &Field) -> bool {
        let FieldType::Handle(target) = &field.field_type else { return false };
        let alike = kind.fields.iter().filter(|other| other.field_type == field.field_type);
        self.kind(target).presentation.is_place
            && (alike.count() == 1 || field.name == snake(target))
    }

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
