//! What the tables of a plain database have beyond those of a profile.

use super::{Class, Column, Refinement, Relation, Shape};

pub(super) fn refine(tables: &mut [Relation]) {
    for table in tables.iter_mut() {
        for column in &mut table.columns {
            column.is_any |= column.declared_type.is_empty() && column.shape.class == Class::Blob;
            // `CHECK (done IN (0, 1))` says no more than `bool` does.
            if column.is_declared_as("BOOL") && column.shape.class == Class::Integer {
                (column.one_of, column.shape.choice_of) = (Vec::new(), None);
                column.shape.refinement = Some(Refinement::Flag);
            }
            // SQLite allows NULL there only by an old mistake, and nobody means it.
            column.shape.nullable &= !table.primary_key.contains(&column.name);
            if table.primary_key == [column.name.as_str()] && column.key.is_none() && is_id(column)
            {
                column.shape.id_of = Some(table.name.clone());
            }
        }
    }
    // A key can point at a column that is itself a key.
    loop {
        let changes: Vec<_> = (0..tables.len()).flat_map(|at| ids_of_targets(tables, at)).collect();
        if changes.is_empty() {
            break;
        }
        for (table, name, id) in changes {
            for column in tables[table].columns.iter_mut().filter(|it| it.name == name) {
                column.shape.id_of = Some(id.clone());
            }
        }
    }
}

/// Gives date types to the columns that are declared as dates. A key keeps its id type.
pub(super) fn mark_dates(tables: &mut [Relation]) {
    for column in tables.iter_mut().flat_map(|table| &mut table.columns) {
        if column.shape != Shape::plain(Class::Text, column.shape.nullable) {
            continue;
        }
        if column.is_declared_as("DATETIME") || column.is_declared_as("TIMESTAMP") {
            column.shape.refinement = Some(Refinement::DateTime);
        } else if column.is_declared_as("DATE") {
            column.shape.refinement = Some(Refinement::Date);
        }
    }
}

/// Whether a primary key holds text or whole numbers that stand for rows, though not SQLite's row ids.
fn is_id(column: &Column) -> bool {
    let is_called_so = column.name.to_lowercase().ends_with("id");
    let is_whole = column.shape.class == Class::Integer
        || (column.shape.class == Class::Real && column.is_dynamic() && is_called_so);
    // A date is text too, but has numeric affinity.
    let is_text = column.shape.class == Class::Text && !Class::is_numeric(&column.declared_type);
    (is_whole || is_text) && column.one_of.is_empty() && !column.is_declared_as("BOOL")
}

/// The columns of a table that have no id type yet, and point at a column that has, with that type.
fn ids_of_targets(tables: &[Relation], position: usize) -> Vec<(usize, String, String)> {
    let (table, mut found) = (&tables[position], Vec::new());
    for key in &table.value_keys {
        let Some(parent) = tables.iter().find(|it| it.name == key.table) else { continue };
        for (own, target) in key.columns.iter().zip(&key.targets) {
            if let Some(column) = table.column(own).filter(|it| it.shape.id_of.is_none())
                && let Some(id) = parent.column(target).and_then(|it| it.shape.id_of.clone())
            {
                found.push((position, column.name.clone(), id));
            }
        }
    }
    found
}
