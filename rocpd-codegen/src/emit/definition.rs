//! Emits a catalog as the constants that the runtime creates and checks files by.

use proc_macro2::TokenStream;
use quote::quote;

use super::source::{Source, raw_string};
use crate::catalog::{Catalog, Column, Relation};
use crate::names;

pub(super) fn emit(catalog: &Catalog, source: &mut Source) {
    let name = &catalog.name;
    let tables: Vec<_> = catalog.tables.iter().map(|table| constant(table, "table")).collect();
    let views: Vec<_> = catalog.views.iter().map(|view| constant(view, "view")).collect();
    let seeds = catalog.seeds.iter().map(|sql| raw_string(sql));
    let indexes = catalog.indexes.iter().map(|index| raw_string(&index.sql));
    source.add(quote! {
        use ::rocpd_model::definition as schema;

        pub(crate) const DEFINITION: &schema::Definition = &schema::Definition {
            name: #name,
            tables: &[#(#tables),*],
            views: &[#(#views),*],
            seeds: &[#(#seeds),*],
            indexes: &[#(#indexes),*],
        };
    });
    for (table, constant) in catalog.tables.iter().zip(&tables) {
        let (name, create) = (&table.name, raw_string(&table.sql));
        let columns = table.columns.iter().map(column);
        let single = table.columns.iter().filter(|column| column.unique && column.holds_data());
        let sets = single.map(|column| vec![column.name.clone()]).chain(table.unique_sets.clone());
        let sets = sets.map(|set| quote!(&[#(#set),*]));
        source.add(quote! {
            const #constant: schema::Table = schema::Table {
                name: #name,
                columns: &[#(#columns),*],
                unique: &[#(#sets),*],
                create: #create,
            };
        });
    }
    for (view, constant) in catalog.views.iter().zip(&views) {
        let (name, query) = (&view.name, raw_string(&view.sql));
        source.add(
            quote!(const #constant: schema::View = schema::View { name: #name, query: #query };),
        );
    }
}

fn constant(relation: &Relation, sort: &str) -> syn::Ident {
    names::constant(&format!("{}_{sort}", names::snake(&relation.name)))
}

fn column(column: &Column) -> TokenStream {
    let name = &column.name;
    let constructor = match () {
        () if column.is_row_id => quote!(row_id),
        () if column.marks_partition() => quote!(partition),
        () if column.shape.nullable => quote!(nullable),
        () => quote!(not_null),
    };
    let default = column.default.iter().filter(|_| column.holds_data()).map(ToString::to_string);
    let target = column.key.iter().map(|key| &key.table);
    let declared = Some(&column.declared_type)
        .filter(|it| column.holds_data() && *it != "INTEGER")
        .into_iter();
    quote!(schema::Column::#constructor(#name) #(.declared(#declared))* #(.default(#default))* #(.references(#target))*)
}
