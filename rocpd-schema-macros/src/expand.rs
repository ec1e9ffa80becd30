//! Writes a binding's trait implementations, one for each version.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use rocpd_codegen::{
    Catalog, Class, Column, Relation, column_field, relation_module, version_module, version_type,
};
use syn::spanned::Spanned;

use crate::binding::{Binding, Field, Purpose};

/// After a mistake the traits are still implemented, so that one mistake gives one error.
pub(crate) fn expand(binding: &Binding<'_>, purpose: Purpose) -> TokenStream {
    let mistakes = binding.mistakes(purpose);
    let mut code: TokenStream = mistakes.iter().map(syn::Error::to_compile_error).collect();
    for &(catalog, relation) in &binding.targets {
        let bound =
            binding.fields.iter().filter_map(|field| Some((field, field.column_in(relation)?)));
        let target = Target { binding, catalog, relation, columns: bound.collect() };
        code.extend(match purpose {
            Purpose::Reading => target.reading(mistakes.is_empty()),
            Purpose::Inserting => target.inserting(),
        });
    }
    code
}

struct Target<'a> {
    binding: &'a Binding<'a>,
    catalog: &'a Catalog,
    relation: &'a Relation,
    columns: Vec<(&'a Field<'a>, &'a Column)>,
}

impl Target<'_> {
    fn implement(&self, name: TokenStream, body: TokenStream) -> TokenStream {
        let (own, policy) = (&self.binding.input.ident, version_type(&self.catalog.name));
        let (parameters, arguments, bounds) = self.binding.input.generics.split_for_impl();
        quote! {
            #[automatically_derived]
            impl #parameters ::rocpd_model::rows::#name<::rocpd_model::#policy> for #own #arguments #bounds { #body }
        }
    }

    fn reading(&self, is_sound: bool) -> TokenStream {
        let (version, module) =
            (version_module(&self.catalog.name), relation_module(&self.relation.name));
        let module = quote!(::rocpd_model::#version::#module);
        let names =
            self.columns.iter().map(|(_, column)| column_field(&self.relation.name, &column.name));
        let selection = quote!((#(#module::#names,)*));
        let types =
            self.columns.iter().map(|(_, column)| self.row_type(column, column.shape.nullable).0);
        let fields = self.columns.iter().enumerate().map(|(position, (field, column))| {
            let (ident, position) = (field.ident, syn::Index::from(position));
            let (row_type, check) = self.check(field, column, Purpose::Reading);
            let rust_type = field.rust_type;
            quote!(#ident: {
                #check
                fn read<T: Fits>(column: #row_type) -> T { T::read(column) }
                read::<#rust_type>(row.#position)
            })
        });
        let build =
            if is_sound { quote!(Self { #(#fields,)* }) } else { quote!(::core::unreachable!()) };
        let source = if self.catalog.table(&self.relation.name).is_some() {
            quote!(table)
        } else {
            quote!(view)
        };
        let query =
            if self.columns.is_empty() { quote!(#module::all_columns) } else { selection.clone() };
        let query_type =
            if self.columns.is_empty() { quote!(#module::AllColumns) } else { selection };
        self.implement(
            quote!(FromRow),
            quote! {
                type Query = ::rocpd_model::diesel::dsl::Select<#module::#source, #query_type>;
                type Row = (#(#types,)*);
                fn query() -> Self::Query {
                    ::rocpd_model::diesel::QueryDsl::select(#module::#source, #query)
                }
                #[allow(unused_variables)]
                fn from_row(row: Self::Row) -> Self { #build }
            },
        )
    }

    fn inserting(&self) -> TokenStream {
        let (table, names) =
            (&self.relation.name, self.columns.iter().map(|(_, column)| &column.name));
        let id = self.catalog.table(table).and_then(|table| table.row_id());
        let id = id.map_or(quote!(()), |column| self.row_type(column, false).0);
        let count = self.columns.len();
        let values = self.columns.iter().map(|(field, column)| {
            let (ident, (_, check)) = (field.ident, self.check(field, column, Purpose::Inserting));
            let rust_type = field.rust_type;
            quote!({
                #check
                fn value<T: Fits>(field: &T) -> ::rocpd_model::Value<'_> { field.value() }
                value::<#rust_type>(&self.#ident)
            })
        });
        self.implement(
            quote!(Insert),
            quote! {
                type Id = #id;
                const TABLE: &'static str = #table;
                const COLUMNS: &'static [&'static str] = &[#(#names),*];
                fn values(&self) -> impl ::core::iter::IntoIterator<Item = ::rocpd_model::Value<'_>> {
                    let values: [::rocpd_model::Value<'_>; #count] = [#(#values),*];
                    values
                }
            },
        )
    }

    /// A column's type in its row struct, and a type to suggest for it.
    fn row_type(&self, column: &Column, optional: bool) -> (TokenStream, String) {
        let generated = |name: String| {
            let (version, ident) = (version_module(&self.catalog.name), format_ident!("{name}"));
            (quote!(::rocpd_model::#version::#ident), name)
        };
        let (path, name) = match (&column.shape.id_of, &column.shape.choice_of, column.shape.class)
        {
            (Some(table), ..) => generated(self.catalog.type_stem(table) + "Id"),
            (_, Some((table, column)), _) => generated(self.catalog.enum_name(table, column)),
            _ if column.is_any() => (quote!(::rocpd_model::AnyValue), "AnyValue".to_owned()),
            (.., Class::Integer) => (quote!(::core::primitive::i64), "i64".to_owned()),
            (.., Class::Real) => (quote!(::core::primitive::f64), "f64".to_owned()),
            (.., Class::Text | Class::Json) => (quote!(::std::string::String), "String".to_owned()),
            (.., Class::Blob) => (quote!(::std::vec::Vec<u8>), "Vec<u8>".to_owned()),
        };
        if optional {
            (quote!(::core::option::Option<#path>), format!("Option<{name}>"))
        } else {
            (path, name)
        }
    }

    /// The column's type, and a trait `Fits` for the types that can stand for it. The compiler
    /// judges the field, so aliases work, and the trait words the error.
    fn check(
        &self,
        field: &Field<'_>,
        column: &Column,
        purpose: Purpose,
    ) -> (TokenStream, TokenStream) {
        let (bound, verb, optional, remark) = match purpose {
            Purpose::Reading if column.shape.nullable => {
                (quote!(Reads), "hold", true, ", which can be NULL")
            }
            Purpose::Reading => (quote!(Reads), "hold", false, ""),
            Purpose::Inserting if column.is_required() => {
                (quote!(Fills), "fill", false, ", which is required")
            }
            Purpose::Inserting => (quote!(Fills), "fill", true, ""),
        };
        let (row_type, suggestion) = self.row_type(column, optional);
        let message =
            format!("`{{Self}}` cannot {verb} `{}.{}`{remark}", self.relation.name, column.name);
        let label = format!("use `{suggestion}`");
        let check = quote_spanned! {field.rust_type.span()=>
            #[diagnostic::on_unimplemented(message = #message, label = #label)]
            trait Fits: ::rocpd_model::rows::binding::#bound<#row_type> {}
            #[diagnostic::do_not_recommend]
            impl<T: ::rocpd_model::rows::binding::#bound<#row_type>> Fits for T {}
        };
        (row_type, check)
    }
}
