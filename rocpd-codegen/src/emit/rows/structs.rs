//! Emits a relation's ids, enums, row struct and insert struct.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::relation::{describe, describe_column};
use super::{Rows, call, field_list};
use crate::catalog::{Class, Column, Relation};
use crate::emit::source::{Source, choice_enum, doc};
use crate::names::{column_field, ident, relation_module};

impl Rows<'_> {
    pub(super) fn id_type(&self, table: &Relation) -> Source {
        let mut source = Source::default();
        let stem = self.catalog.type_stem(&table.name);
        let (id, marker) = (format_ident!("{stem}Id"), format_ident!("{stem}Table"));
        let id_doc = doc(&format!("The id of a row of `{}`.", table.name));
        let marker_doc = doc(&format!("Stands for `{}` in the types of its ids.", table.name));
        let has_text_ids = self.catalog.has_text_ids(&table.name);
        let id_type = if has_text_ids { quote!(::rocpd_model::rows::TextId) } else { quote!(Id) };
        source.add(quote! {
            #marker_doc
            pub enum #marker {}

            #id_doc
            pub type #id = #id_type<#marker>;
        });
        source
    }

    pub(super) fn enum_type(&self, table: &Relation, column: &Column) -> Source {
        let mut source = Source::default();
        let name = ident(&self.catalog.enum_name(&table.name, &column.name));
        let sql_type = ident(if column.shape.class == Class::Integer { "BigInt" } else { "Text" });
        let doc = doc(&describe_column(column));
        let attributes = quote! {
            #doc
            #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
            #[derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow)]
            #[diesel(sql_type = diesel::sql_types::#sql_type)]
        };
        source.add(choice_enum(&name, attributes, &column.one_of));
        source.add_macro(&[
            call("diesel_choice", &format!("{name}, {sql_type}")),
            call("serde_choice", &name.to_string()),
        ]);
        source
    }

    fn fields(&self, relation: &Relation, is_optional: fn(&Column) -> bool) -> TokenStream {
        let field = |column: &Column| {
            let (doc, name) =
                (doc(&describe_column(column)), column_field(&relation.name, &column.name));
            let rust_type = self.rust_type(column, is_optional(column));
            quote!(#doc pub #name: #rust_type,)
        };
        relation.columns.iter().map(field).collect()
    }

    /// Adds a struct that can be serialized if the model crate has its `serde` feature.
    fn add_struct(&self, doc: &str, item: TokenStream, source: &mut Source) {
        let doc = self::doc(doc);
        if self.is_in_model {
            let serde = crate::emit::source::serde_derives();
            return source.add(quote!(#doc #serde #item));
        }
        let mut inner = Source::default();
        inner.add(quote!(#doc #item));
        source.add_macro(&[format!("::rocpd_model::with_serde! {{\n{}}}", inner.finish())]);
    }

    /// The primary key, unless it has a value that Rust cannot hash.
    pub(super) fn identity<'r>(&self, relation: &'r Relation) -> Option<Vec<&'r Column>> {
        let can_hash = |it: &&Column| !["Double", "Any"].contains(&self.types(it).0.as_str());
        Some(self.primary_key(relation)).filter(|key| !key.is_empty() && key.iter().all(can_hash))
    }

    pub(super) fn row_struct(&self, relation: &Relation, source: &mut Source) {
        let (name, module) = (self.row_name(relation), relation_module(&relation.name));
        let fields = self.fields(relation, |column| column.shape.nullable);
        let identifiable = self.identity(relation).map(|key| {
            let key = key.iter().map(|column| column_field(&relation.name, &column.name));
            quote!(#[derive(diesel::Identifiable)] #[diesel(primary_key(#(#key),*))])
        });
        let item = quote! {
            #[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
            #identifiable
            #[diesel(table_name = #module)]
            pub struct #name { #fields }
        };
        self.add_struct(&describe(relation), item, source);
    }

    pub(super) fn insert_struct(&self, table: &Relation, source: &mut Source) {
        let name = format_ident!("New{}", self.row_name(table));
        let mut table = table.clone();
        table.columns.retain(|column| !column.is_generated);
        let fields = self.fields(&table, |column| !column.is_required());
        let doc = format!(
            "A row to insert into `{}`. `None` means the column's default, and in an update no change.",
            table.name
        );
        let item = quote!(#[derive(Debug, Clone, PartialEq)] pub struct #name { #fields });
        self.add_struct(&doc, item, source);

        let id = table.row_id().map_or(quote!(()), |column| self.rust_type(column, false));
        let (schema, table_name, columns) = (&self.schema, &table.name, table.column_names());
        let values = table.column_names().map(|column| column_field(&table.name, column));
        source.add(quote! {
            #[diagnostic::do_not_recommend]
            impl Insert<#schema> for #name {
                type Id = #id;
                const TABLE: &'static str = #table_name;
                const COLUMNS: &'static [&'static str] = &[#(#columns),*];
                #[inline]
                fn values(&self) -> impl IntoIterator<Item = Value<'_>> {
                    [#(self.#values.value()),*]
                }
            }
        });
    }

    /// `Insertable` and `AsChangeset` for both structs.
    pub(super) fn writing_traits(&self, table: &Relation, source: &mut Source) {
        let (row, module) = (self.row_name(table), relation_module(&table.name));
        let key = self.primary_key(table);
        let is_fixed = |column: &&Column| {
            (self.catalog.has_suffixes && column.marks_partition())
                || key.iter().any(|part| part.name == column.name)
        };
        let (fixed, changed): (Vec<&Column>, Vec<&Column>) =
            table.columns.iter().filter(|column| !column.is_generated).partition(is_fixed);
        let (fixed, changed) = (field_list(table, fixed), field_list(table, changed));
        for (name, assign) in [(row.to_string(), "always"), (format!("New{row}"), "if_given")] {
            let arguments =
                format!("{name} in {module}, {assign}, fixed({fixed}), changed({changed})");
            source.add_macro(&[call("writable", &arguments)]);
        }
        if self.identity(table).is_none() {
            source.add_macro(&[call("has_table", &format!("{row} in {module}"))]);
        }
    }
}
