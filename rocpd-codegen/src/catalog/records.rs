//! What the tables that are the same in every version have beyond those of a plain database.

use super::{Catalog, Class, Shape};

/// A column that is declared as `INTEGER "Queue"` holds ids of that kind of record.
pub(crate) fn take_kinds_from_types(catalog: &mut Catalog) {
    for column in catalog.tables.iter_mut().flat_map(|table| &mut table.columns) {
        if let Some(kind) = column.declared_type.split('"').nth(1) {
            let plain = Shape::plain(Class::Integer, column.shape.nullable);
            column.shape = Shape { id_of: Some(kind.to_owned()), ..plain };
        }
    }
}
