//! Emits what ties each struct to its description, and makes it from a row of columns.

use proc_macro2::TokenStream;
use quote::quote;

use super::descriptions;
use super::source::Source;
use crate::names::ident;
use crate::plan::{Field, FieldType, Form, Kind, Plan, Role};

pub(super) fn emit(plan: &Plan, source: &mut Source) {
    source.add(quote! {
        use super::descriptions::*;
        use super::records::*;
        use crate::data::decode::Decoder;
        use crate::kind::{HandleVisitor, Interned, Kind, RecordKind};
        use crate::{ToValue as _, Value};
    });
    for kind in &plan.kinds {
        source.add(kind_impl(kind));
        source.add(role_impls(kind));
    }
}

fn kind_impl(kind: &Kind) -> TokenStream {
    let (name, text) = (ident(&kind.name), &kind.name);
    let decoded = kind.fields.iter().map(|field| {
        let (name, decode) = (ident(&field.name), decode(kind, field));
        quote!(#name: row.#decode())
    });
    let visits: Vec<_> = (kind.fields.iter())
        .filter_map(|field| {
            let (name, label) = (ident(&field.name), format!("{}.{}", kind.name, field.name));
            Some(match &field.field_type {
                FieldType::Handle(_) => quote!(visitor.handle(#label, &mut self.#name);),
                FieldType::Shared(_) => quote!(visitor.shared(#label, &mut self.#name);),
                FieldType::Nested(_) | FieldType::List(_) => quote!(visitor.each(&mut self.#name);),
                _ => return None,
            })
        })
        .collect();
    let visit = (!visits.is_empty()).then(
        || quote!(fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) { #(#visits)* }),
    );
    let description = descriptions::name(text);
    quote! {
        impl Kind for #name {
            const KIND: &'static str = #text;
            const DESCRIPTION: &'static crate::Description = &#description;
            fn decode(row: &mut Decoder<'_>) -> Self {
                Self { #(#decoded,)* }
            }
            #visit
        }
    }
}

/// The decoder's method for a field.
fn decode(kind: &Kind, field: &Field) -> TokenStream {
    if field.forms.contains(&Form::RawJson) {
        let list = kind.field(field.name.trim_end_matches("_json"));
        let element = list.field_type.kind().map(ident);
        return quote!(raw_json::<#element>);
    }
    match &field.field_type {
        FieldType::Shared(_) => quote!(shared),
        FieldType::Nested(_) => quote!(nested),
        FieldType::List(_) if field.forms.contains(&Form::Json) => quote!(json_or_rows),
        FieldType::List(_) => quote!(rows),
        FieldType::Integer if !field.required && field.forms.contains(&Form::Position) => {
            quote!(position)
        }
        _ => quote!(cell),
    }
}

fn role_impls(kind: &Kind) -> TokenStream {
    let (name, mut impls) = (ident(&kind.name), TokenStream::new());
    if kind.role == Role::Record {
        impls.extend(quote! {
            impl RecordKind for #name {}

            impl From<#name> for Record {
                fn from(record: #name) -> Self { Self::#name(record) }
            }
        });
    }
    if kind.interned && kind.role != Role::Child {
        let cells = kind.fields.iter().filter_map(|field| {
            let (name, text) = (ident(&field.name), &field.name);
            let is_handle = matches!(field.field_type, FieldType::Handle(_));
            (is_handle || field.field_type.kind().is_none())
                .then(|| quote!((#text, self.#name.value())))
        });
        impls.extend(quote! {
            impl Interned for #name {
                fn cells(&self) -> Vec<(&'static str, Value<'_>)> { Vec::from([#(#cells),*]) }
            }
        });
    }
    impls
}
