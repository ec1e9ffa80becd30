//! What each table is for: by its annotation, or else by what points at it.

use super::Role;
use crate::catalog::{Catalog, Column, Relation};
use crate::fault::Faults;
use crate::names;
use crate::notes::{Annotation, Tag};

const DECLARED: [(Tag, Role); 5] = [
    (Tag::Registered, Role::Registered),
    (Tag::Record, Role::Record),
    (Tag::Shared, Role::Shared),
    (Tag::Nested, Role::Nested),
    (Tag::Child, Role::Child),
];

fn declared(table: &Relation) -> impl Iterator<Item = (&Annotation, Role)> {
    DECLARED.into_iter().filter_map(|(tag, role)| Some((table.notes.get(tag)?, role)))
}

/// The role of the kind that a table stores. `None` for a table that only lends its columns.
pub(super) fn role(catalog: &Catalog, table: &Relation) -> Option<Role> {
    let mut others = catalog.tables.iter().filter(|other| other.name != table.name);
    if let Some((_, role)) = declared(table).next() {
        Some(role)
    } else if table.notes.has(Tag::Interned) {
        Some(Role::Interned)
    } else if table.notes.has(Tag::Metadata)
        || value_column(table).is_some()
        || others.any(|other| other.keys().any(|(_, target)| target == table.name))
    {
        None
    } else if parent_key(catalog, table).is_some() {
        Some(Role::Child)
    } else {
        Some(Role::Record)
    }
}

pub(super) fn kind_name(catalog: &Catalog, table: &Relation) -> String {
    let mut annotations = table.notes.annotations.iter();
    let given = annotations.find_map(|annotation| annotation.arguments.first());
    given.map_or_else(|| catalog.type_stem(&table.name), |name| names::camel(name, "Table"))
}

pub(super) fn value_column(table: &Relation) -> Option<&Column> {
    table.columns.iter().find(|column| column.notes.has(Tag::Value))
}

/// The key by which a table's rows belong to a row of another table, and that table's name.
pub(super) fn parent_key<'a>(
    catalog: &Catalog,
    table: &'a Relation,
) -> Option<(&'a Column, &'a str)> {
    let required_key_to = |tag: Tag| {
        table.keys().find(|(column, target)| {
            !column.shape.nullable && catalog.table(target).is_some_and(|t| t.notes.has(tag))
        })
    };
    let of_record = || required_key_to(Tag::Record).filter(|_| table.notes.has(Tag::Child));
    required_key_to(Tag::Shared).or_else(of_record)
}

/// Reports what the batched writer could not store, or could not enforce before it does.
pub(super) fn check(catalog: &Catalog, table: &Relation, faults: &mut Faults) {
    let role = role(catalog, table);
    let interned = table.notes.get(Tag::Interned);
    let mut annotations = declared(table).map(|(annotation, _)| annotation);
    let second = interned.filter(|_| role != Some(Role::Nested));
    if let Some(first) = annotations.next()
        && let Some(second) = annotations.next().or(second)
    {
        faults.add(&second.place, "a table can have only one role").other(&first.place);
    }
    if table.row_id().is_none() && !table.primary_key.is_empty() {
        faults.add(&table.place, "the writer needs an INTEGER PRIMARY KEY in every table");
    }
    if role == Some(Role::Child) && parent_key(catalog, table).is_none() {
        faults.add(&table.place, "a @child needs a NOT NULL key to a @shared or @record table");
    }
    if role == Some(Role::Registered) {
        return;
    }
    for annotation in table.columns.iter().filter_map(|column| column.notes.get(Tag::Id)) {
        faults.add(&annotation.place, "only a @registered table can take its row id from a column");
    }
    let single = table.columns.iter().filter(|column| column.unique && !column.is_row_id);
    let sets = table.unique_sets.iter().map(|set| (set.len(), &table.place));
    for (width, place) in single.map(|column| (1, &column.place)).chain(sets) {
        if interned.is_none() || width < table.data_columns().count() {
            faults.add(place, "the writer cannot enforce this UNIQUE before it stores a batch").help(
                "mark the table @registered, or mark it @interned and make all its columns unique together",
            );
        }
    }
}

/// Readers find partitions and their versions by the metadata table, so it can never change.
pub(super) fn check_metadata(catalogs: &[Catalog], are_whole: bool, faults: &mut Faults) {
    let outline = |table: &Relation| -> Vec<String> {
        table.data_columns().map(|column| format!("{}.{}", table.name, column.name)).collect()
    };
    let first = catalogs.iter().find_map(Catalog::metadata_table);
    for catalog in catalogs {
        match (catalog.metadata_table(), first) {
            (Some(table), _) if outline(table).len() != 2 => {
                faults.add(&table.place, "the @metadata table has an id, a tag and a value");
            }
            (Some(table), Some(first)) if outline(table) != outline(first) => {
                faults
                    .add(&table.place, "the @metadata table must be alike in all versions")
                    .other(&first.place);
            }
            (None, _) if are_whole && !catalog.tables.is_empty() => {
                faults.add(
                    &catalog.tables[0].place,
                    format!("{} has no @metadata table", catalog.name),
                );
            }
            _ => {}
        }
    }
}
