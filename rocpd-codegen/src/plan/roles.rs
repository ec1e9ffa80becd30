//! What each table is for: by its annotation, as in an earlier version, or else by its keys.

use super::{Role, Version};
use crate::catalog::{Catalog, Column, Relation};
use crate::fault::Faults;
use crate::names;
use crate::notes::{Annotation, Tag};
use crate::template::SUFFIX;

const DECLARED: [(Tag, Role); 5] = [
    (Tag::Registered, Role::Registered),
    (Tag::Record, Role::Record),
    (Tag::Shared, Role::Shared),
    (Tag::Nested, Role::Nested),
    (Tag::Child, Role::Child),
];

/// The fields by which a record has a place in time.
const TIMES: [&str; 3] = ["start", "end", "timestamp"];

/// What one table is for.
#[derive(Debug, Clone)]
pub(crate) struct Purpose {
    /// `None` for a table that only lends its columns to those that point at it.
    pub role: Option<Role>,
    pub kind: String,
    pub interned: bool,
    /// Why, for the report of what the generator decided.
    pub reason: &'static str,
}

fn declared(table: &Relation) -> impl Iterator<Item = (&Annotation, Role)> {
    DECLARED.into_iter().filter_map(|(tag, role)| Some((table.notes.get(tag)?, role)))
}

pub(super) fn purpose(catalog: &Catalog, table: &Relation, earlier: &[Version]) -> Purpose {
    let before = earlier.iter().rev().find_map(|version| version.purpose_of_twin(table));
    let annotations = declared(table).map(|(it, _)| it).chain(table.notes.get(Tag::Interned));
    let given = annotations.filter_map(|annotation| annotation.arguments.first()).next();
    let kind = match (given, before) {
        (Some(name), _) => names::camel(name, "Table"),
        (None, Some(before)) => before.kind.clone(),
        (None, None) => catalog.type_stem(table.first_name()),
    };
    let mut interned = table.notes.has(Tag::Interned);
    let (role, reason) = if let Some((_, role)) = declared(table).next() {
        (Some(role), "its annotation says so")
    } else if interned {
        (Some(Role::Interned), "its annotation says so")
    } else if table.notes.has(Tag::Metadata) || value_column(table).is_some() {
        (None, "its annotation says so")
    } else if let Some(before) = before.filter(|_| !table.notes.has(Tag::None)) {
        return before.clone();
    } else if holds_moved_fields(catalog, table, earlier) {
        interned = true;
        (None, "they were those of a table that now points at it")
    } else {
        let (role, reason) = role_by_keys(catalog, table);
        (Some(role), reason)
    };
    Purpose { role, kind, interned, reason }
}

fn role_by_keys(catalog: &Catalog, table: &Relation) -> (Role, &'static str) {
    let points_at = |tag: Tag| {
        table.row_keys().any(|(_, to)| catalog.table(to).is_some_and(|to| to.notes.has(tag)))
    };
    let is_pointed_at = pointing_at(catalog, table).next().is_some();
    let points_at_itself = table.row_keys().any(|(_, to)| to == table.name);
    if table.data_columns().any(|column| TIMES.contains(&stem(column).as_str())) {
        (Role::Record, "it has a time")
    } else if is_pointed_at && !points_at(Tag::Shared) && !points_at(Tag::Record) {
        (Role::Registered, "other rows point at it, and it has no time")
    } else if is_pointed_at || points_at_itself || points_at(Tag::Record) {
        (Role::Record, "its keys tie it to other records")
    } else if parent_key(catalog, table).is_some() {
        (Role::Child, "it has no time, and needs that row")
    } else {
        (Role::Record, "nothing points at it")
    }
}

/// The name of a column's field, unless it is that of a kind.
fn stem(column: &Column) -> String {
    let name = names::snake(column.notes.argument(Tag::Field).unwrap_or(column.first_name()));
    let without_id = name.strip_suffix("_id").filter(|_| column.row_key().is_some());
    without_id.unwrap_or(&name).to_owned()
}

fn pointing_at<'a>(catalog: &'a Catalog, table: &Relation) -> impl Iterator<Item = &'a Relation> {
    let points_here = |other: &&Relation| other.row_keys().any(|(_, to)| to == table.name);
    catalog.tables.iter().filter(|other| other.name != table.name).filter(points_here)
}

/// Whether one of its columns has left a table that points at it, since the version before.
fn holds_moved_fields(catalog: &Catalog, table: &Relation, earlier: &[Version]) -> bool {
    let has = |table: &Relation, field: &str| table.data_columns().any(|it| stem(it) == field);
    pointing_at(catalog, table).any(|owner| {
        let before = earlier.iter().rev().find_map(|version| version.twin(owner));
        let mut fields = table.data_columns().map(stem);
        before.is_some_and(|before| fields.any(|field| has(before, &field) && !has(owner, &field)))
    })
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
        table.row_keys().find(|(column, target)| {
            !column.shape.nullable && catalog.table(target).is_some_and(|t| t.notes.has(tag))
        })
    };
    let of_record = || required_key_to(Tag::Record).filter(|_| table.notes.has(Tag::Child));
    required_key_to(Tag::Shared).or_else(of_record)
}

/// Whether a table has rules or values that the writer leaves to SQLite, row by row.
pub(crate) fn needs_sqlite(table: &Relation, purpose: &Purpose) -> bool {
    let width = table.data_columns().count();
    let is_kept = |set: &Vec<String>| {
        purpose.role == Some(Role::Registered) || (purpose.interned && set.len() == width)
    };
    let is_filled_by_sqlite = |column: &Column| {
        column.is_generated
            || (column.is_row_id && column.holds_data())
            || column.is_computed_if_absent()
    };
    !table.other_rules.is_empty()
        || !table.value_keys.is_empty()
        || table.is_filled_by_trigger
        || table.columns.iter().any(is_filled_by_sqlite)
        || !table.unique_columns().iter().all(is_kept)
}

/// Reports annotations that contradict each other or the table.
pub(super) fn check(catalog: &Catalog, table: &Relation, role: Option<Role>, faults: &mut Faults) {
    let mut annotations = declared(table).map(|(annotation, _)| annotation);
    let interned = table.notes.get(Tag::Interned).filter(|_| role != Some(Role::Nested));
    if let Some(first) = annotations.next()
        && let Some(second) = annotations.next().or(interned)
    {
        faults.add(&second.place, "a table can have only one role").other(&first.place);
    }
    if role == Some(Role::Child) && parent_key(catalog, table).is_none() {
        faults
            .add(&table.place, "a @child needs a NOT NULL key to a @shared or @record table")
            .help("or give the table another role, such as `@record`");
    }
    if role != Some(Role::Registered) {
        for annotation in table.columns.iter().filter_map(|column| column.notes.get(Tag::Id)) {
            faults.add(
                &annotation.place,
                "only a @registered table can take its row id from a column",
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
            _ if !catalog.has_suffixes && !catalog.tables.is_empty() => {
                faults
                    .add(&catalog.tables[0].place, format!("a table's name must end in {SUFFIX}"));
            }
            (Some(table), _) if outline(table).len() != 2 => {
                faults.add(&table.place, "the @metadata table has an id, a tag and a value");
            }
            (Some(table), Some(first)) if outline(table) != outline(first) => {
                faults
                    .add(&table.place, "the @metadata table must be alike in all versions")
                    .other(&first.place);
            }
            (None, _) if are_whole => {
                let fault =
                    faults.add(&catalog.place, format!("{} has no @metadata table", catalog.name));
                if first.is_some() {
                    fault
                        .help("a folder that holds only changes begins with `-- @extends VERSION`");
                }
            }
            _ => {}
        }
    }
}
