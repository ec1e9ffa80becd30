//! Unites the versions' mappings into kinds that no later version can break.

use super::presentation::{self, Presentation};
use super::{Field, FieldType, Kind, Mapping, Role, Slot, Version};
use crate::fault::Faults;
use crate::names::{self, Scope};
use crate::notes::Tag;

/// The types that the generated record code uses beside its own.
const RESERVED: &[&str] = &[
    "AnyValue",
    "Choice",
    "Debug",
    "Decoder",
    "Default",
    "Field",
    "From",
    "Handle",
    "HandleVisitor",
    "Interned",
    "Into",
    "IntoIterator",
    "Kind",
    "Option",
    "Policy",
    "Record",
    "RecordKind",
    "Registered",
    "Result",
    "SchemaVersion",
    "Self",
    "Shared",
    "Sink",
    "Storable",
    "String",
    "Text",
    "Value",
    "Vec",
    "Version",
    "Writer",
];

pub(super) fn unite(
    versions: &[Version],
    catalogs_are_whole: bool,
    faults: &mut Faults,
) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = Vec::new();
    for version in versions {
        let mut scope = Scope::reserving(RESERVED);
        for mapping in &version.mappings {
            if !scope.define(&mapping.kind, &mapping.place, faults) {
                continue;
            }
            let position = kinds.iter().position(|kind| kind.name == mapping.kind);
            let kind = match position {
                Some(position) => &mut kinds[position],
                None => kinds.push_mut(new_kind(mapping)),
            };
            add_version(kind, version.name(), mapping, faults);
            if catalogs_are_whole {
                check_required_fields(kind, version.name(), mapping, faults);
            }
        }
    }
    for Kind { fields, generated, .. } in &mut kinds {
        generated.retain(|own| fields.iter().all(|field| field.name != own.name));
    }
    check_names(&kinds, faults);
    if catalogs_are_whole {
        check_contents(&kinds, faults);
    }
    if faults.is_empty() {
        presentation::check_export_names(&kinds, faults);
    }
    in_dependency_order(kinds)
}

fn new_kind(mapping: &Mapping) -> Kind {
    Kind {
        name: mapping.kind.clone(),
        role: mapping.role,
        interned: false,
        has_own_id: mapping.row.cells.iter().any(|(column, _)| column.notes.has(Tag::Id)),
        fields: Vec::new(),
        generated: Vec::new(),
        needs: Vec::new(),
        presentation: Presentation::default(),
        versions: Vec::new(),
        doc: mapping.doc.clone(),
        place: mapping.place.clone(),
    }
}

fn add_version(kind: &mut Kind, version: &str, mapping: &Mapping, faults: &mut Faults) {
    if kind.role != mapping.role {
        let message = format!("`{}` has another role in {}", kind.name, kind.versions[0]);
        faults.add(&mapping.place, message).other(&kind.place);
        return;
    }
    let is_first = kind.versions.is_empty();
    kind.versions.push(version.to_owned());
    kind.interned |= mapping.row.interned;
    kind.presentation.fill_from(&mapping.presentation);
    kind.needs.extend(mapping.needs.iter().cloned());
    for slot in &mapping.generated {
        if kind.generated.iter().all(|known| known.name != slot.field) {
            kind.generated.push(new_field(slot));
        }
    }
    for slot in mapping.slots() {
        let position = kind.fields.iter().position(|field| field.name == slot.field);
        let field = match position {
            Some(position) => &mut kind.fields[position],
            None => kind.fields.push_mut(new_field(slot)),
        };
        field.required |= is_first && slot.required;
        if !widen(&mut field.field_type, &slot.field_type) && !is_first {
            faults
                .add(&slot.place, format!("`{}.{}` would change its type", kind.name, field.name))
                .other(&field.place)
                .help("make it a new field with `@field NAME`");
        }
        // A handle that callers can already give has a placeholder, should they not.
        let has_stand_in = position.is_some() && matches!(slot.field_type, FieldType::Handle(_));
        if slot.required && !field.required && !has_stand_in {
            faults
                .add(&slot.place, format!("no record field supplies the required column `{}`", slot.column))
                .help(format!(
                    "a `{}` made for {} need not have `{}`: give the column a DEFAULT or a `@fallback VALUE`, \
                     allow NULL, or name the field that it continues with `@field NAME`",
                    kind.name, kind.versions[0], field.name
                ));
        }
        field.forms.push(slot.form);
        field.presentation.fill_from(&slot.presentation);
        if field.versions.last().is_none_or(|last| last != version) {
            field.versions.push(version.to_owned());
        }
    }
}

/// A version with no place for a field that every record has would refuse them all.
fn check_required_fields(kind: &Kind, version: &str, mapping: &Mapping, faults: &mut Faults) {
    let is_lost = |field: &&Field| {
        mapping.slot(&field.name).is_none() && !mapping.without.contains(&field.name)
    };
    let is_faulty = mapping.row.cells.iter().any(|(column, _)| column.faulty);
    for field in kind.fields.iter().filter(|field| field.required && !is_faulty).filter(is_lost) {
        let name = &field.name;
        faults
            .add(&mapping.place, format!("{version} has no place for `{}.{name}`, so it would refuse every such record", kind.name))
            .other(&field.place)
            .help(format!(
                "keep the column; or put `@field {name}` beside the column that continues it; or put \
                 `@computed FIELD - OTHER` beside a column that it follows from; or put `@without {name}` \
                 beside the table, to count it as dropped"
            ));
    }
}

fn new_field(slot: &Slot) -> Field {
    Field {
        name: slot.field.clone(),
        field_type: slot.field_type.clone(),
        required: false,
        forms: Vec::new(),
        presentation: slot.presentation.clone(),
        versions: Vec::new(),
        doc: slot.doc.clone(),
        place: slot.place.clone(),
    }
}

/// Makes a field's type hold a later version's values too, and says whether it can.
fn widen(known: &mut FieldType, later: &FieldType) -> bool {
    use FieldType::{Any, Blob, Choice, Integer, Real, Text, Unsigned};
    let stored_as = |field_type: &FieldType| match field_type {
        Choice(values) if values.iter().all(|value| value.fits(crate::catalog::Class::Text)) => {
            Text
        }
        Choice(_) | Unsigned => Integer,
        other => other.clone(),
    };
    let (first, second) = (stored_as(known), stored_as(later));
    if let (Choice(values), Choice(later), true) = (known, later, first == second) {
        let added: Vec<_> = later.iter().filter(|value| !values.contains(value)).cloned().collect();
        values.extend(added);
    }
    // The writer refuses, or counts, each number that the other type cannot hold.
    first == second
        || matches!(
            (first, second),
            (Integer, Real) | (Real, Integer) | (Integer | Real | Text | Blob, Any)
        )
}

fn check_names(kinds: &[Kind], faults: &mut Faults) {
    let mut types = Scope::reserving(RESERVED);
    for kind in kinds {
        for name in [kind.name.clone(), format!("New{}", kind.name), format!("{}Ref", kind.name)] {
            if !types.define(name, &kind.place, faults) {
                break;
            }
        }
        let mut fields = Scope::default();
        for field in &kind.fields {
            fields.define(names::ident(&field.name), &field.place, faults);
            if let FieldType::Choice(values) = &field.field_type {
                types.define(kind.enum_name(field), &field.place, faults);
                let mut variants = Scope::default();
                for value in values {
                    variants.define(names::ident(&value.variant()), &field.place, faults);
                }
            }
        }
    }
}

/// Checks that what a kind holds by value exists, and does not hold that kind in turn.
fn check_contents(kinds: &[Kind], faults: &mut Faults) {
    let find = |name: &str| kinds.iter().find(|kind| kind.name == name);
    let held = |field: &Field| match &field.field_type {
        FieldType::Handle(_) => None,
        other => other.kind().map(str::to_owned),
    };
    for kind in kinds {
        for field in &kind.fields {
            if let FieldType::List(element) = &field.field_type
                && find(element).is_none_or(|element| element.role != Role::Child)
            {
                faults.add(&field.place, format!("no version has a @child table for `{element}`"));
            }
            let mut reached: Vec<String> = held(field).into_iter().collect();
            let mut next = 0;
            while let Some(inner) = reached.get(next).and_then(|name| find(name)) {
                let new: Vec<_> =
                    inner.fields.iter().filter_map(held).filter(|n| !reached.contains(n)).collect();
                reached.extend(new);
                next += 1;
            }
            if reached.contains(&kind.name) {
                faults.add(&field.place, format!("`{}` would contain itself", kind.name));
            }
        }
    }
}

fn in_dependency_order(mut pending: Vec<Kind>) -> Vec<Kind> {
    pending.sort_by_key(|kind| kind.role);
    let mut ordered = Vec::new();
    while !pending.is_empty() {
        let is_ready = |kind: &Kind| {
            let is_pending =
                |name: &str| name != kind.name && pending.iter().any(|k| k.name == name);
            let handles =
                kind.fields.iter().filter(|it| matches!(it.field_type, FieldType::Handle(_)));
            let handles = handles.filter_map(|field| field.field_type.kind());
            !handles.chain(kind.needs.iter().map(String::as_str)).any(is_pending)
        };
        ordered.push(pending.remove(pending.iter().position(is_ready).unwrap_or(0)));
    }
    ordered
}
