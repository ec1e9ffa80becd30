//! Emits what lets the generic runtime read, convert and list every kind.

use proc_macro2::TokenStream;
use quote::quote;

use super::records::unset;
use super::source::Source;
use super::writer_api::write_method;
use crate::names::ident;
use crate::plan::{Field, FieldType, Form, Kind, Plan, Role};

pub(super) fn emit(plan: &Plan, source: &mut Source) {
    source.add(quote! {
        use super::records::*;
        use super::versions::SchemaVersion;
        use super::writers::*;
        use crate::convert::Rebinder;
        use crate::kind::{Interned, Kind, KindVisitor, RecordKind, Registered, Storable};
        use crate::read::Decoder;
        use crate::value::{FromCell, ToValue as _};
        use crate::write::Sink;
        use crate::{Handle, Result, Value};
    });
    let visits = plan.kinds.iter().filter_map(|kind| {
        let method = match kind.role {
            Role::Registered => quote!(registered),
            Role::Shared => quote!(shared),
            Role::Record => quote!(record),
            _ if kind.interned => quote!(interned),
            _ => return None,
        };
        let name = ident(&kind.name);
        Some(quote!(visitor.#method::<#name>()?;))
    });
    source.add(quote! {
        /// Shows every kind that can be written by itself to `visitor`, each after those it points at.
        pub(crate) fn visit_kinds(visitor: &mut impl KindVisitor) -> Result<()> {
            #(#visits)*
            Ok(())
        }
    });
    for kind in &plan.kinds {
        source.add(kind_impl(kind));
        source.add(role_impls(plan, kind));
    }
}

fn kind_impl(kind: &Kind) -> TokenStream {
    let (name, text) = (ident(&kind.name), &kind.name);
    let names = kind.fields.iter().map(|field| &field.name);
    let decoded = kind.fields.iter().map(|field| {
        let (name, decode) = (ident(&field.name), decode(kind, field));
        quote!(#name: row.#decode()?)
    });
    let rebound: Vec<_> = (kind.fields.iter())
        .filter_map(|field| {
            let (name, label) = (ident(&field.name), format!("{}.{}", kind.name, field.name));
            Some(match &field.field_type {
                FieldType::Handle(_) => quote!(ids.handle(#label, &mut self.#name)?;),
                FieldType::Shared(_) => quote!(ids.shared(#label, &mut self.#name)?;),
                FieldType::Nested(_) | FieldType::List(_) => quote!(ids.each(&mut self.#name)?;),
                _ => return None,
            })
        })
        .collect();
    let rebind = (!rebound.is_empty()).then(|| {
        quote!(fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> { #(#rebound)* Ok(()) })
    });
    quote! {
        impl Kind for #name {
            const KIND: &'static str = #text;
            const FIELDS: &'static [&'static str] = &[#(#names),*];
            fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
                Ok(Self { #(#decoded,)* })
            }
            #rebind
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

fn role_impls(plan: &Plan, kind: &Kind) -> TokenStream {
    if kind.role == Role::Child {
        return TokenStream::new();
    }
    let (name, write) = (ident(&kind.name), write_method(kind));
    let handle = (kind.role == Role::Record).then(|| quote!(.map(|written| written.handle)));
    let mut impls = quote! {
        impl Storable for #name {
            fn store(&self, version: SchemaVersion, sink: &mut Sink, id: Option<i64>) -> Result<Handle<Self>> {
                version.#write(sink, id, self)#handle
            }
        }
    };
    if kind.role == Role::Registered {
        let has_own_id = kind.has_own_id;
        let blank = kind.fields.iter().map(|field| {
            let name = ident(&field.name);
            let value =
                if field.is_plain() { quote!(FromCell::blank()) } else { unset(plan, field) };
            quote!(#name: #value)
        });
        impls.extend(quote! {
            impl Registered for #name {
                const HAS_OWN_ID: bool = #has_own_id;
                fn placeholder() -> Self { Self { #(#blank,)* } }
            }
        });
    }
    if kind.role == Role::Record {
        impls.extend(quote! {
            impl RecordKind for #name {}

            impl From<#name> for Record {
                fn from(record: #name) -> Self { Self::#name(record) }
            }
        });
    }
    if kind.interned {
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
