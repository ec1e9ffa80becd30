//! Emits a catalog as the constants that the runtime creates and checks files by.

use proc_macro2::TokenStream;
use quote::quote;

use super::reuse::Reuse;
use super::source::{Source, raw_string};
use crate::catalog::{Catalog, Column, Relation};
use crate::names;
use crate::notes::Tag;

/// `needs_sqlite` says of a table whether the record writer must leave its rules to SQLite.
pub(super) fn emit(
    catalog: &Catalog,
    needs_sqlite: impl Fn(&Relation) -> bool,
    reuse: &mut Reuse,
    source: &mut Source,
) {
    let (name, has_suffixes) = (&catalog.name, catalog.has_suffixes);
    let has_deferred_keys =
        catalog.tables.iter().any(|it| it.sql.to_uppercase().contains("DEFERRED"));
    let tables: Vec<_> = catalog.tables.iter().map(|table| constant(table, "table")).collect();
    let views: Vec<_> = catalog.views.iter().map(|view| constant(view, "view")).collect();
    let seeds = catalog.seeds.iter().map(|sql| raw_string(sql));
    let indexes = |unique: bool| {
        catalog.indexes.iter().filter(move |it| it.unique == unique).map(|it| raw_string(&it.sql))
    };
    let triggers = |is_on_view: bool| {
        catalog
            .triggers
            .iter()
            .filter(move |it| it.is_on_view == is_on_view)
            .map(|it| raw_string(&it.sql))
    };
    let (rules, indexes, view_triggers) =
        (indexes(true).chain(triggers(false)), indexes(false), triggers(true));
    source.add(quote! {
        use ::rocpd_model::definition as schema;

        pub(crate) const DEFINITION: &schema::Definition = &schema::Definition {
            name: #name,
            has_suffixes: #has_suffixes,
            has_deferred_keys: #has_deferred_keys,
            tables: &[#(#tables),*],
            views: &[#(#views),*],
            seeds: &[#(#seeds),*],
            rules: &[#(#rules),*],
            indexes: &[#(#indexes),*],
            view_triggers: &[#(#view_triggers),*],
        };
    });
    let mut items = TokenStream::new();
    for (table, constant) in catalog.tables.iter().zip(&tables) {
        let value = self::table(table, needs_sqlite(table));
        let item = quote!(const #constant: schema::Table = #value;);
        items.extend(reuse.constant(name, "definition", constant, item));
    }
    for (view, constant) in catalog.views.iter().zip(&views) {
        let (text, query) = (&view.name, raw_string(&view.sql));
        let keyed = with_keys(view).map(|sql| raw_string(&sql)).into_iter();
        let value = quote!(schema::View::new(#text, #query) #(.with_keys(#keyed))*);
        let item = quote!(const #constant: schema::View = #value;);
        items.extend(reuse.constant(name, "definition", constant, item));
    }
    source.add(items);
}

/// A view's query, in which each id that it takes out of JSON becomes a key of that row's partition.
fn with_keys(view: &Relation) -> Option<String> {
    const CALL: &str = "JSON_EXTRACT(";
    let paths: Vec<String> =
        view.notes.get(Tag::JsonId)?.arguments.iter().map(|name| format!("'$.{name}'")).collect();
    let (mut sql, mut rest) = (String::new(), view.sql.as_str());
    while let Some(start) = rest.to_ascii_uppercase().find(CALL) {
        let (arguments, after) = rest[start + CALL.len()..].split_once(')')?;
        let call = &rest[start..rest.len() - after.len()];
        let is_id = paths.iter().any(|path| arguments.trim_end().ends_with(path));
        sql += &rest[..start];
        match arguments.split_once('.').filter(|_| is_id) {
            Some((alias, _)) => sql += &format!("rocpd_key_beside({alias}._rowid_, {call})"),
            None => sql += call,
        }
        rest = after;
    }
    Some(sql + rest)
}

fn constant(relation: &Relation, sort: &str) -> syn::Ident {
    names::constant(&format!("{}_{sort}", names::snake(&relation.name)))
}

fn table(table: &Relation, needs_sqlite: bool) -> TokenStream {
    let (name, create) = (&table.name, raw_string(&table.sql));
    let columns = table.columns.iter().map(column);
    let sets = table.unique_columns().into_iter().map(|set| quote!(&[#(#set),*]));
    let mut unusual = TokenStream::new();
    if table.without_row_id {
        let key = &table.primary_key;
        unusual.extend(quote!(without_row_id: Some(&[#(#key),*]),));
    }
    if !table.value_keys.is_empty() {
        let keys = table.value_keys.iter().map(|key| {
            let (columns, table, targets) = (&key.columns, &key.table, &key.targets);
            quote!(schema::ValueKey { columns: &[#(#columns),*], table: #table, targets: &[#(#targets),*] })
        });
        unusual.extend(quote!(value_keys: &[#(#keys),*],));
    }
    if table.is_filled_by_trigger {
        unusual.extend(quote!(is_filled_by_trigger: true,));
    }
    if table.columns.iter().any(|column| column.notes.has(Tag::Id)) {
        unusual.extend(quote!(has_os_ids: true,));
    }
    if needs_sqlite {
        unusual.extend(quote!(needs_sqlite: true,));
    }
    quote! {
        schema::Table {
            name: #name,
            columns: &[#(#columns),*],
            unique: &[#(#sets),*],
            create: #create,
            #unusual
            ..schema::Table::PLAIN
        }
    }
}

fn column(column: &Column) -> TokenStream {
    let name = &column.name;
    let constructor = match () {
        () if column.is_generated => quote!(generated),
        () if column.is_row_id && column.holds_data() => quote!(borrowed_row_id),
        () if column.is_row_id => quote!(row_id),
        () if column.marks_partition() => quote!(partition),
        () if column.shape.nullable => quote!(nullable),
        () => quote!(not_null),
    };
    let default = column.default.iter().filter(|_| column.holds_data()).map(ToString::to_string);
    let target = column.row_key().into_iter();
    // `ANY` in a STRICT table converts nothing, like a column without a type.
    let declared = if column.is_any { "" } else { &column.declared_type };
    let is_typed = column.holds_data() || column.is_generated;
    let declared = Some(declared).filter(|name| is_typed && *name != "INTEGER").into_iter();
    let link = column.notes.has(Tag::Link).then(|| quote!(.link()));
    let collation = column.collation.iter();
    quote! {
        schema::Column::#constructor(#name)
            #(.declared(#declared))* #(.default(#default))* #(.references(#target))*
            #link #(.collate(#collation))*
    }
}
