//! Finds the items that a version has in common with the one before it, and emits their reuse.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::Ident;
use quote::{format_ident, quote};

use super::types::has_id_type;
use super::{Rows, call, has_module, is_wide};
use crate::catalog::{Catalog, Relation};
use crate::emit::source::Source;
use crate::names::{ident, relation_module, version_module, version_type};

/// The items that a version takes from the one before it.
///
/// Only that one version is looked at. Any two inherited relations were then in one schema, so
/// Diesel already knows how they join.
#[derive(Default)]
pub(in crate::emit) struct Inherited {
    version: String,
    items: BTreeSet<Item>,
}

/// What is inherited as a whole.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Item {
    /// The id type of this table.
    Id(String),
    /// The enum of this name.
    Enum(String),
    /// The module and the structs of this table or view.
    Relation(String),
}

impl Inherited {
    pub(super) fn has(&self, item: &Item) -> bool {
        self.items.contains(item)
    }

    pub(super) fn has_relation(&self, relation: &Relation) -> bool {
        self.has(&Item::Relation(relation.name.clone()))
    }
}

impl<'a> Rows<'a> {
    /// Inherits each item whose code would be the same as in `previous`.
    pub fn inherit_from(&mut self, previous: &'a Catalog) {
        let schema = self.schema.clone();
        let earlier = Rows { catalog: previous, schema, inherited: Inherited::default(), ..*self };
        let earlier_code = earlier.code_of_items();
        let mut items = BTreeSet::new();
        for (item, code) in self.code_of_items() {
            if earlier_code.get(&item) == Some(&code) {
                items.insert(item);
            }
        }
        // An enum that has gained a value keeps its name, but is another type.
        for relation in self.catalog.tables.iter().chain(&self.catalog.views) {
            let choices =
                relation.columns.iter().filter_map(|column| column.shape.choice_of.as_ref());
            let mut enums = choices.map(|(table, column)| self.catalog.enum_name(table, column));
            if enums.any(|name| !items.contains(&Item::Enum(name))) {
                items.remove(&Item::Relation(relation.name.clone()));
            }
        }
        self.inherited = Inherited { version: previous.name.clone(), items };
    }

    fn code_of_items(&self) -> BTreeMap<Item, String> {
        let mut code = BTreeMap::new();
        for table in &self.catalog.tables {
            if has_id_type(table) {
                code.insert(Item::Id(table.name.clone()), self.id_type(table).finish());
            }
            for column in table.columns.iter().filter(|column| !column.one_of.is_empty()) {
                let name = self.catalog.enum_name(&table.name, &column.name);
                code.insert(Item::Enum(name), self.enum_type(table, column).finish());
            }
        }
        for relation in self.catalog.tables.iter().chain(&self.catalog.views) {
            let text = self.relation(relation).finish() + &self.foreign_keys_text(relation);
            code.insert(Item::Relation(relation.name.clone()), text);
        }
        code
    }

    /// Imports the inherited id types and enums.
    pub(super) fn import_inherited_types(&self, source: &mut Source) {
        let mut names = Vec::new();
        for item in &self.inherited.items {
            match item {
                Item::Id(table) => {
                    let stem = self.catalog.type_stem(table);
                    names.extend([format_ident!("{stem}Id"), format_ident!("{stem}Table")]);
                }
                Item::Enum(name) => names.push(ident(name)),
                Item::Relation(_) => {}
            }
        }
        self.import(&names, source);
    }

    /// Imports those of `relations` that are inherited, and adds them to this schema.
    pub(super) fn import_inherited(&self, relations: &[Relation], source: &mut Source) {
        let inherited =
            || relations.iter().filter(|relation| self.inherited.has_relation(relation));
        let tables = inherited().filter(|relation| self.is_table(relation));
        let new_rows: Vec<Ident> =
            tables.map(|table| format_ident!("New{}", self.row_name(table))).collect();
        if !new_rows.is_empty() {
            self.import(&new_rows, source);
            let (schema, earlier) = (self.schema_path(), version_type(&self.inherited.version));
            let arguments = format!("{schema}, like crate::{earlier}: {}", spaced(&new_rows));
            source.add_macro(&[call("also_insert", &arguments)]);
        }
        for wide in [false, true] {
            let chosen =
                || inherited().filter(|relation| has_module(relation) && is_wide(relation) == wide);
            let modules: Vec<Ident> =
                chosen().map(|relation| relation_module(&relation.name)).collect();
            if modules.is_empty() {
                continue;
            }
            let rows = chosen().map(|relation| self.row_name(relation));
            let mut items = Source::default();
            self.import(&modules.iter().cloned().chain(rows).collect::<Vec<_>>(), &mut items);
            let arguments = format!("{}: {}", self.schema_path(), spaced(&modules));
            items.add_macro(&[call("also_in_schema", &arguments)]);
            self.add_gated(wide, None, items, source);
        }
    }

    fn import(&self, names: &[Ident], source: &mut Source) {
        if !names.is_empty() {
            let module = version_module(&self.inherited.version);
            source.add(quote!(pub use crate::generated::#module::{#(#names),*};));
        }
    }
}

fn spaced(names: &[Ident]) -> String {
    names.iter().map(Ident::to_string).collect::<Vec<_>>().join(" ")
}
