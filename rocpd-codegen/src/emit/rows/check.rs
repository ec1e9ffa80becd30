//! Reports the names and sizes that the row-level API cannot be generated for.

use super::{WIDE, has_module};
use crate::catalog::Catalog;
use crate::fault::Faults;
use crate::names::{Scope, column_field, ident, relation_module};

pub(crate) fn check(catalog: &Catalog, faults: &mut Faults) {
    let mut items = Scope::reserving(&["Choice", "Id", "Insert", "Schema", "Value", "ToValue"]);
    for relation in catalog.tables.iter().chain(&catalog.views) {
        let stem = catalog.type_stem(&relation.name);
        let module = relation_module(&relation.name).to_string();
        let names = [
            module,
            format!("{stem}Row"),
            format!("New{stem}Row"),
            format!("{stem}Id"),
            format!("{stem}Table"),
        ];
        names.iter().all(|name| items.define(name, &relation.place, faults));
        let mut fields = Scope::default();
        for column in relation.columns.iter().filter(|column| !column.name.is_empty()) {
            fields.define(column_field(&relation.name, &column.name), &column.place, faults);
            if !column.one_of.is_empty() {
                items.define(
                    catalog.enum_name(&relation.name, &column.name),
                    &column.place,
                    faults,
                );
            }
            let mut variants = Scope::default();
            for value in &column.one_of {
                variants.define(ident(&value.variant()), &column.place, faults);
            }
        }
        if !has_module(relation) {
            let count = relation.columns.len();
            faults
                .warn(&relation.place, format!("with {count} columns, it gets no Diesel module"))
                .help(format!("split it: past {WIDE} columns, Diesel takes minutes to build"));
        }
    }
}
