//! Emits the typed ORM of one catalog: Diesel modules, joins, ids, enums, row and insert structs.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::source::{Source, choice_enum, doc, doc_lines};
use crate::catalog::{Catalog, Class, Column, Relation, Shape};
use crate::fault::Faults;
use crate::names::{self, Scope, column_field, ident, relation_module};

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
}

/// Reports the names and sizes that the row-level API could not be generated for.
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
        if relation.columns.len() > WIDE {
            faults
                .add(&relation.place, format!("{} columns are too many", relation.columns.len()))
                .help(format!("split it: past {WIDE} columns, Diesel takes minutes to build"));
        }
    }
}

impl Rows<'_> {
    pub fn tables(&self, source: &mut Source) {
        source.add(quote!(
            #[allow(unused_imports)]
            use ::rocpd_model::{
                Choice, ToValue as _, Value,
                rows::{Id, Insert},
            };
        ));
        for table in &self.catalog.tables {
            self.id_and_enums(table, source);
            self.readable(table, "table", source);
            source.add(self.insert_struct(table));
        }
        self.joins(source);
    }

    pub fn views(&self, source: &mut Source) {
        self.catalog.views.iter().for_each(|view| self.readable(view, "view", source));
    }

    /// Exports the items by name, since the compiler then tells a user which feature one needs.
    pub fn exports(&self, gate: &TokenStream, source: &mut Source) {
        let stem = |relation: &Relation| self.catalog.type_stem(&relation.name);
        let readable = |relation: &Relation| {
            [relation_module(&relation.name), format_ident!("{}Row", stem(relation))]
        };
        let (mut items, mut wide) = (vec![format_ident!("aliases")], Vec::new());
        for table in &self.catalog.tables {
            let stem = stem(table);
            if is_wide(table) { &mut wide } else { &mut items }.extend(readable(table));
            items.push(format_ident!("New{stem}Row"));
            if table.row_id().is_some() {
                items.extend([format_ident!("{stem}Id"), format_ident!("{stem}Table")]);
            }
            let choices = table.columns.iter().filter(|column| !column.one_of.is_empty());
            items.extend(choices.map(|it| ident(&self.catalog.enum_name(&table.name, &it.name))));
        }
        let views = |wanted: bool| {
            let views = self.catalog.views.iter().filter(|view| is_wide(view) == wanted);
            views.flat_map(readable).collect()
        };
        for (feature, module, items) in [
            ("tables", quote!(tables), items),
            ("wide-views", quote!(tables), wide),
            ("views", quote!(views), views(false)),
            ("wide-views", quote!(views), views(true)),
        ] {
            if !items.is_empty() {
                let items = quote!(#module::{#(#items),*});
                source.add(quote!(#gate #[cfg(feature = #feature)] pub use #items;));
            }
        }
    }

    /// A relation's Diesel module and row struct. A wide one needs a feature of the model crate.
    fn readable(&self, relation: &Relation, macro_name: &str, source: &mut Source) {
        let mut items = Source::default();
        self.module(relation, macro_name, &mut items);
        items.add(self.row_struct(relation));
        let module = relation_module(&relation.name);
        match (is_wide(relation), self.is_in_model) {
            (false, _) => source.append(items, ""),
            (true, true) => source.append(items, "#[cfg(feature = \"wide-views\")]\n"),
            (true, false) => source.add_macro(&[format!(
                "::rocpd_model::if_wide_views! {{ {module}\n{} }}",
                items.finish()
            )]),
        }
    }

    fn module(&self, relation: &Relation, macro_name: &str, source: &mut Source) {
        let mut lines = vec![format!("diesel::{macro_name}! {{")];
        lines.push("    use diesel::sql_types::*;".to_owned());
        let markers: BTreeSet<_> =
            relation.columns.iter().filter_map(|c| self.id_table(&c.shape)).collect();
        if !markers.is_empty() {
            lines.push("    use ::rocpd_model::rows::Key;".to_owned());
        }
        lines.extend(markers.iter().map(|stem| format!("    use super::{stem}Table;")));
        lines.push(String::new());
        let mut declare = |indent: &str, doc: &str, name: &str, rust: &syn::Ident, rest: String| {
            lines.extend(doc_lines(doc).iter().map(|line| format!("{indent}///{line}")));
            if rust != name {
                lines.push(format!("{indent}#[sql_name = {}]", Literal::string(name)));
            }
            lines.push(format!("{indent}{rust} {rest}"));
        };
        let field = |column: &str| column_field(&relation.name, column);
        let key: Vec<String> = relation.primary_key.iter().map(|c| field(c).to_string()).collect();
        let opening =
            if key.is_empty() { "{".to_owned() } else { format!("({}) {{", key.join(", ")) };
        let module = relation_module(&relation.name);
        declare("    ", &describe(relation), &relation.name, &module, opening);
        for column in &relation.columns {
            let sql_type = format!("-> {},", self.sql_type(&column.shape));
            declare(
                "        ",
                &describe_column(column),
                &column.name,
                &field(&column.name),
                sql_type,
            );
        }
        lines.extend(["    }".to_owned(), "}".to_owned()]);
        source.add_macro(&lines);
    }

    /// The stem of the id type that a column holds.
    fn id_table(&self, shape: &Shape) -> Option<String> {
        shape.id_of.as_ref().map(|table| self.catalog.type_stem(table))
    }

    fn sql_type(&self, shape: &Shape) -> String {
        let name = match (self.id_table(shape), shape.class) {
            (Some(stem), _) => format!("Key<{stem}Table>"),
            (None, Class::Integer) => "BigInt".to_owned(),
            (None, Class::Real) => "Double".to_owned(),
            (None, Class::Text | Class::Json) => "Text".to_owned(),
            (None, Class::Blob) => "Binary".to_owned(),
        };
        if shape.nullable { format!("Nullable<{name}>") } else { name }
    }

    fn rust_type(&self, shape: &Shape, optional: bool) -> TokenStream {
        let name = match (self.id_table(shape), &shape.choice_of, shape.class) {
            (Some(stem), ..) => format_ident!("{stem}Id").into_token_stream(),
            (_, Some((table, column)), _) => {
                ident(&self.catalog.enum_name(table, column)).into_token_stream()
            }
            (.., Class::Integer) => quote!(i64),
            (.., Class::Real) => quote!(f64),
            (.., Class::Text | Class::Json) => quote!(String),
            (.., Class::Blob) => quote!(Vec<u8>),
        };
        if optional { quote!(Option<#name>) } else { name }
    }

    fn id_and_enums(&self, table: &Relation, source: &mut Source) {
        if table.row_id().is_some() {
            let stem = self.catalog.type_stem(&table.name);
            let (id, marker) = (format_ident!("{stem}Id"), format_ident!("{stem}Table"));
            let id_doc = doc(&format!("The id of a row of `{}`.", table.name));
            let marker_doc = doc(&format!("Stands for `{}` in the types of its ids.", table.name));
            source.add(quote! {
                #marker_doc
                pub enum #marker {}

                #id_doc
                pub type #id = Id<#marker>;
            });
        }
        for column in table.columns.iter().filter(|column| !column.one_of.is_empty()) {
            let name = ident(&self.catalog.enum_name(&table.name, &column.name));
            let sql_type = ident(&self.sql_type(&Shape::plain(column.shape.class, false)));
            let doc = doc(&describe_column(column));
            let attributes = quote! {
                #doc
                #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
                #[derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow)]
                #[diesel(sql_type = diesel::sql_types::#sql_type)]
            };
            source.add(choice_enum(&name, attributes, &column.one_of));
            source.add_macro(&[format!("::rocpd_model::diesel_choice!({name}, {sql_type});")]);
        }
    }

    fn fields(&self, relation: &Relation, is_optional: fn(&Column) -> bool) -> TokenStream {
        let field = |column: &Column| {
            let (doc, name) =
                (doc(&describe_column(column)), column_field(&relation.name, &column.name));
            let rust_type = self.rust_type(&column.shape, is_optional(column));
            quote!(#doc pub #name: #rust_type,)
        };
        relation.columns.iter().map(field).collect()
    }

    fn row_struct(&self, relation: &Relation) -> TokenStream {
        let name = format_ident!("{}Row", self.catalog.type_stem(&relation.name));
        let doc = doc(&describe(relation));
        let module = relation_module(&relation.name);
        let fields = self.fields(relation, |column| column.shape.nullable);
        quote! {
            #doc
            #[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
            #[diesel(table_name = #module)]
            pub struct #name { #fields }
        }
    }

    fn insert_struct(&self, table: &Relation) -> TokenStream {
        let stem = self.catalog.type_stem(&table.name);
        let name = format_ident!("New{stem}Row");
        let doc = doc(&format!(
            "A row to insert into `{}`. `None` means the column's default.",
            table.name
        ));
        let mut table = table.clone();
        table.columns.retain(|column| !column.is_generated);
        let table = &table;
        let fields = self.fields(table, |column| !column.is_required());
        let id =
            table.row_id().map_or(quote!(()), |_| format_ident!("{stem}Id").into_token_stream());
        let (schema, table_name, columns) = (&self.schema, &table.name, table.column_names());
        let values = table.column_names().map(|column| column_field(&table.name, column));
        quote! {
            #doc
            #[derive(Debug, Clone, PartialEq)]
            pub struct #name { #fields }

            #[diagnostic::do_not_recommend]
            impl Insert<#schema> for #name {
                type Id = #id;
                const TABLE: &'static str = #table_name;
                const COLUMNS: &'static [&'static str] = &[#(#columns),*];
                fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
                    [#(self.#values.value()),*]
                }
            }
        }
    }

    /// Diesel joins two tables by itself only along a single key. Further keys get aliases.
    fn joins(&self, source: &mut Source) {
        let tables: Vec<_> = self.catalog.tables.iter().filter(|table| !is_wide(table)).collect();
        let links =
            |from: &Relation, to: &str| from.keys().filter(|(_, target)| *target == to).count();
        let mut aliases: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        let mut joinables = Vec::new();
        for table in &tables {
            for (column, target) in table.keys() {
                let Some(parent) = tables.iter().find(|parent| parent.name == target) else {
                    continue;
                };
                if links(table, target) + links(parent, &table.name) == 1 {
                    let (child, parent) = (relation_module(&table.name), relation_module(target));
                    let key = column_field(&table.name, &column.name);
                    joinables.push(format!("diesel::joinable!({child} -> {parent} ({key}));"));
                } else {
                    let name = names::snake(&column.name);
                    let names = aliases.entry(target).or_default();
                    names.push(name.strip_suffix("_id").unwrap_or(&name).to_owned());
                }
            }
        }
        source.add_macro(&joinables);
        let mut lines = vec!["diesel::allow_tables_to_appear_in_same_query!(".to_owned()];
        lines.extend(tables.iter().map(|table| format!("    {},", relation_module(&table.name))));
        lines.push(");".to_owned());
        source.add_macro(&lines);
        source.add_macro(&alias_module(aliases));
    }
}

fn is_wide(relation: &Relation) -> bool {
    relation.columns.len() > NARROW
}

fn alias_module(aliases: BTreeMap<&str, Vec<String>>) -> Vec<String> {
    let mut lines = vec![
        "/// Further names for the tables that a row points at more than once, named after the keys.".to_owned(),
        "#[allow(missing_docs)]".to_owned(),
        "pub mod aliases {".to_owned(),
    ];
    for (table, mut keys) in aliases {
        keys.sort();
        keys.dedup();
        let module = relation_module(table);
        lines.push(format!("    pub mod {module} {{"));
        lines.push("        diesel::alias! {".to_owned());
        for key in keys {
            let (constant, marker) = (names::constant(&key), names::camel(&key, "Key"));
            let sql_name = names::snake(&format!("{table}_as_{key}"));
            lines.push(format!("            pub const {constant}: Alias<{marker}Alias> ="));
            lines.push(format!("                super::super::{module} as {};", ident(&sql_name)));
        }
        lines.extend(["        }".to_owned(), "    }".to_owned()]);
    }
    lines.push("}".to_owned());
    lines
}

fn describe(relation: &Relation) -> String {
    match relation.notes.doc.as_str() {
        "" => format!("The rows of `{}`.", relation.name),
        doc => doc.to_owned(),
    }
}

fn describe_column(column: &Column) -> String {
    match column.doc() {
        "" => format!("The column `{}`.", column.name),
        doc => doc.to_owned(),
    }
}
