//! Finds what a table or column has become in a later version.

use crate::catalog::{Catalog, Column, Relation};
use crate::fault::nearest;
use crate::notes::Tag;

/// The name by which a column is known in all versions.
pub(crate) fn field_name(column: &Column) -> &str {
    column.notes.argument(Tag::Field).unwrap_or(column.first_name())
}

/// The column of `new` that holds the same field as `column`, by its name, `ALTER TABLE` or `@field`.
pub(crate) fn same_field<'a>(column: &Column, new: &'a Relation) -> Option<&'a Column> {
    let field = field_name(column);
    let as_key = field.strip_suffix("_id").filter(|_| column.key.is_some()).unwrap_or(field);
    new.columns.iter().find(|other| {
        [field, as_key].iter().any(|name| field_name(other).eq_ignore_ascii_case(name))
    })
}

/// The table of `new` with the same name, or with the one that `ALTER TABLE` has given it.
pub(crate) fn same_table<'a>(table: &Relation, new: &'a Catalog) -> Option<&'a Relation> {
    let is_renamed =
        |other: &&Relation| other.first_name().eq_ignore_ascii_case(table.first_name());
    new.table(&table.name).or_else(|| new.tables.iter().find(is_renamed))
}

/// The columns of `new` that continue none of `old`.
pub(crate) fn added_columns<'a>(old: &Relation, new: &'a Relation) -> Vec<&'a Column> {
    let kept: Vec<&Column> = old.columns.iter().filter_map(|own| same_field(own, new)).collect();
    new.columns.iter().filter(|column| kept.iter().all(|own| own.name != column.name)).collect()
}

/// A new column that stands where `column` stood, and is declared just as it was.
fn replacement<'a>(column: &Column, old: &Relation, new: &'a Relation) -> Option<&'a Column> {
    let position = old.columns.iter().position(|own| own.name == column.name)?;
    let other = new.columns.get(position).filter(|other| old.column(&other.name).is_none())?;
    let is_alike = other.declared_type.eq_ignore_ascii_case(&column.declared_type)
        && other.constraints() == column.constraints()
        && other.default == column.default;
    let is_added = added_columns(old, new).iter().any(|added| added.name == other.name);
    (is_alike && is_added).then_some(other)
}

/// What a column whose name `new` lacks is called there.
pub(crate) fn renamed_column<'a>(
    column: &Column,
    old: &Relation,
    new: &'a Relation,
) -> Option<&'a Column> {
    let said = same_field(column, new).filter(|other| old.column(&other.name).is_none());
    said.or_else(|| replacement(column, old, new))
}

/// What a table whose name `new` lacks is called there. Without `ALTER TABLE`, its columns tell.
pub(crate) fn renamed_table<'a>(
    table: &Relation,
    old: &Catalog,
    new: &'a Catalog,
) -> Option<&'a Relation> {
    let alike = |catalog: &'a Catalog, other: &Catalog| -> Vec<&'a Relation> {
        let only_here = catalog.tables.iter().filter(|own| same_table(own, other).is_none());
        only_here.filter(|own| own.column_names().eq(table.column_names())).collect()
    };
    let rivals = old.tables.iter().filter(|own| {
        same_table(own, new).is_none() && own.column_names().eq(table.column_names())
    });
    match alike(new, old)[..] {
        [only] if rivals.count() == 1 => Some(only),
        _ => same_table(table, new).filter(|other| old.table(&other.name).is_none()),
    }
}

/// A new column that may be meant to continue one that has vanished.
pub(super) fn similar_column<'a>(
    column: &Column,
    old: &Relation,
    new: &'a Relation,
) -> Option<&'a Column> {
    let mut added = added_columns(old, new);
    added.retain(|other| {
        other.shape.class == column.shape.class && other.shape.id_of == column.shape.id_of
    });
    let by_name = nearest(&column.name, added.iter().map(|other| other.name.as_str()));
    replacement(column, old, new).or_else(|| new.column(by_name?))
}

/// The annotation that makes a column continue `column`.
pub(super) fn field_annotation(column: &Column) -> String {
    let field = field_name(column);
    format!(
        "@field {}",
        field.strip_suffix("_id").filter(|_| column.key.is_some()).unwrap_or(field)
    )
}
