//! Emits the typed ORM of one catalog: Diesel modules, joins, ids, enums, row and insert structs.

mod check;
pub(super) mod flat;
mod inherited;
mod links;
mod relation;
mod structs;
mod types;

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::source::Source;
use crate::catalog::{Catalog, Column, Relation};
use crate::names::{column_field, ident, relation_module};
pub(crate) use check::check;
pub(super) use inherited::Inherited;
use inherited::Item;

/// The most columns that Diesel takes by default.
const NARROW: usize = 32;
/// The most columns that Diesel takes at a tolerable cost in build time.
const WIDE: usize = 64;

pub(super) struct Rows<'a> {
    pub catalog: &'a Catalog,
    /// The type that stands for this schema.
    pub schema: TokenStream,
    /// Whether the code goes into the model crate, and can ask for that crate's features itself.
    pub is_in_model: bool,
    pub inherited: Inherited,
}

fn has_module(relation: &Relation) -> bool {
    relation.columns.len() <= WIDE
}

fn is_wide(relation: &Relation) -> bool {
    relation.columns.len() > NARROW
}

/// The Rust names of some columns, with commas between.
fn field_list<'a>(relation: &Relation, columns: impl IntoIterator<Item = &'a Column>) -> String {
    let field = |column: &Column| column_field(&relation.name, &column.name).to_string();
    columns.into_iter().map(field).collect::<Vec<_>>().join(", ")
}

/// A call of one of the model's macros. Long lines are broken, so they must hold no text.
fn call(name: &str, arguments: &str) -> String {
    let short = format!("::rocpd_model::{name}!({arguments});");
    if short.len() <= 100 {
        return short;
    }
    let mut lines: Vec<String> = Vec::new();
    for word in arguments.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 96 => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    format!("::rocpd_model::{name}!(\n    {}\n);", lines.join("\n    "))
}

impl Rows<'_> {
    pub fn tables(&self, source: &mut Source) {
        source.add(quote!(
            #[allow(unused_imports)]
            use ::rocpd_model::{
                Choice, ToValue as _, Value, diesel,
                rows::{Id, Insert},
            };
        ));
        self.import_inherited_types(source);
        self.import_inherited(&self.catalog.tables, source);
        for table in &self.catalog.tables {
            if types::has_id_type(table) && !self.inherited.has(&Item::Id(table.name.clone())) {
                source.append(self.id_type(table), "");
            }
            for column in table.columns.iter().filter(|column| !column.one_of.is_empty()) {
                let name = self.catalog.enum_name(&table.name, &column.name);
                if !self.inherited.has(&Item::Enum(name)) {
                    source.append(self.enum_type(table, column), "");
                }
            }
            if !self.inherited.has_relation(table) {
                source.append(self.relation(table), "");
            }
        }
        self.table_links(source);
    }

    pub fn views(&self, source: &mut Source) {
        self.import_inherited(&self.catalog.views, source);
        for view in self.catalog.views.iter().filter(|view| !self.inherited.has_relation(view)) {
            source.append(self.relation(view), "");
        }
        self.view_links(source);
    }

    /// Exports the items by name, since the compiler then tells a user which feature one needs.
    pub fn exports(&self, gate: &TokenStream, source: &mut Source) {
        let readable = |relations: &[Relation], wanted: bool| -> Vec<Ident> {
            let chosen = relations.iter().filter(|it| has_module(it) && is_wide(it) == wanted);
            chosen.flat_map(|it| [relation_module(&it.name), self.row_name(it)]).collect()
        };
        let mut items = vec![format_ident!("aliases")];
        items.extend(readable(&self.catalog.tables, false));
        for table in &self.catalog.tables {
            let stem = self.catalog.type_stem(&table.name);
            items.push(format_ident!("New{stem}Row"));
            if types::has_id_type(table) {
                items.extend([format_ident!("{stem}Id"), format_ident!("{stem}Table")]);
            }
            let choices = table.columns.iter().filter(|column| !column.one_of.is_empty());
            items.extend(choices.map(|it| ident(&self.catalog.enum_name(&table.name, &it.name))));
        }
        for (feature, module, items) in [
            ("tables", quote!(tables), items),
            ("wide-views", quote!(tables), readable(&self.catalog.tables, true)),
            ("views", quote!(views), readable(&self.catalog.views, false)),
            ("wide-views", quote!(views), readable(&self.catalog.views, true)),
        ] {
            if !items.is_empty() {
                let items = quote!(#module::{#(#items),*});
                source.add(quote!(#gate #[cfg(feature = #feature)] pub use #items;));
            }
        }
    }

    fn row_name(&self, relation: &Relation) -> Ident {
        format_ident!("{}Row", self.catalog.type_stem(&relation.name))
    }

    fn schema_path(&self) -> String {
        self.schema.to_string().replace(' ', "")
    }

    fn is_table(&self, relation: &Relation) -> bool {
        self.catalog.table(&relation.name).is_some()
    }

    /// The column that says which partition a row belongs to, if `columns` need it to tell rows
    /// apart. Ids are unique over all partitions, and other values are not.
    fn guid_beside<'r>(&self, table: &'r Relation, columns: &[&Column]) -> Option<&'r Column> {
        let is_unique = |column: &&Column| column.shape.id_of.is_some() || column.marks_partition();
        if !self.catalog.has_suffixes || columns.is_empty() || columns.iter().any(is_unique) {
            return None;
        }
        table.columns.iter().find(|column| column.marks_partition())
    }

    /// A relation's Diesel module, row struct and insert struct.
    fn relation(&self, relation: &Relation) -> Source {
        let mut source = Source::default();
        if self.is_table(relation) {
            self.insert_struct(relation, &mut source);
        }
        if !has_module(relation) {
            return source;
        }
        let mut items = Source::default();
        self.module(relation, &mut items);
        self.row_struct(relation, &mut items);
        if self.is_table(relation) {
            self.writing_traits(relation, &mut items);
        }
        self.add_gated(
            is_wide(relation),
            Some(relation_module(&relation.name)),
            items,
            &mut source,
        );
        source
    }

    /// What needs a wide relation needs a feature of the model crate. Without it, another crate
    /// gets advice in place of `module`.
    fn add_gated(&self, is_wide: bool, module: Option<Ident>, items: Source, source: &mut Source) {
        if !is_wide {
            source.append(items, "");
        } else if self.is_in_model {
            source.append(items, "#[cfg(feature = \"wide-views\")]\n");
        } else {
            let module = module.into_token_stream();
            let items = items.finish();
            source.add_macro(&[format!("::rocpd_model::if_wide_views! {{ [{module}]\n{items} }}")]);
        }
    }
}
