//! Emits the structs that are the same for all versions.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

use super::source::{Source, choice_enum, doc, serde_derives};
use crate::names::{self, ident};
use crate::plan::{Field, FieldType, Kind, Plan, Role};

pub(super) fn emit(plan: &Plan, source: &mut Source) {
    source.add(quote!(
        use crate::{Choice, Field, Handle, Shared, Text, Value};
    ));
    for kind in &plan.kinds {
        source.add(record(plan, kind));
        source.add(constructor(plan, kind));
        source.add(methods(plan, kind));
        source.add(owns_no_memory(plan, kind));
        source.add(reference(kind));
        for field in &kind.fields {
            if let FieldType::Choice(values) = &field.field_type {
                let doc = field_doc(kind, field);
                let attributes = quote!(#doc #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)] #[non_exhaustive]);
                let name = kind.enum_name(field);
                source.add(choice_enum(&ident(&name), attributes, values));
                source.add_macro(&[format!(
                    "#[cfg(feature = \"serde\")]\ncrate::serde_choice!({name});"
                )]);
            }
        }
    }
    let records: Vec<_> = plan.kinds.iter().filter(|kind| kind.role == Role::Record).collect();
    let docs = records.iter().map(|kind| kind_doc(plan, kind));
    let names: Vec<_> = records.iter().map(|kind| ident(&kind.name)).collect();
    let serde = serde_derives();
    source.add(quote! {
        /// A record of any kind.
        #[derive(Debug, Clone, PartialEq)]
        #serde
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant)]
        pub enum Record { #(#docs #names(#names),)* }
    });
}

fn kind_doc(plan: &Plan, kind: &Kind) -> TokenStream {
    doc(&plan.doc_of(kind))
}

fn field_doc(kind: &Kind, field: &Field) -> TokenStream {
    doc(&kind.doc_of(field))
}

/// A field's type when it has a value.
fn value_type(kind: &Kind, field: &Field) -> TokenStream {
    let other = field.field_type.kind().map(ident);
    match &field.field_type {
        FieldType::Integer => quote!(i64),
        FieldType::Unsigned => quote!(u64),
        FieldType::Real => quote!(f64),
        FieldType::Text => quote!(Text),
        FieldType::Blob => quote!(Vec<u8>),
        FieldType::Any => quote!(crate::AnyValue),
        FieldType::Choice(_) => ident(&kind.enum_name(field)).into_token_stream(),
        FieldType::Handle(_) => quote!(Handle<#other>),
        FieldType::Shared(_) => quote!(Shared<#other>),
        FieldType::Nested(_) => quote!(#other),
        FieldType::List(_) => quote!(Vec<#other>),
    }
}

fn field_type(kind: &Kind, field: &Field) -> TokenStream {
    let inner = value_type(kind, field);
    let is_bare = field.is_plain() || matches!(field.field_type, FieldType::List(_));
    if is_bare { inner } else { quote!(Option<#inner>) }
}

fn record(plan: &Plan, kind: &Kind) -> TokenStream {
    let (name, doc) = (ident(&kind.name), kind_doc(plan, kind));
    let how = kind.has_required_fields().then(|| {
        let line = format!(" Make one with [`New{name}`].");
        quote!(#[doc = ""] #[doc = #line])
    });
    let fields = kind.fields.iter().map(|field| {
        let (doc, name, rust_type) =
            (field_doc(kind, field), ident(&field.name), field_type(kind, field));
        // A list that a later version adds is missing from what an earlier program has saved.
        let is_list = matches!(field.field_type, FieldType::List(_));
        let default = is_list.then(|| quote!(#[cfg_attr(feature = "serde", serde(default))]));
        quote!(#doc #default pub #name: #rust_type)
    });
    let serde = serde_derives();
    quote! {
        #doc
        #how
        #[derive(Debug, Clone, PartialEq)]
        #serde
        #[non_exhaustive]
        pub struct #name { #(#fields,)* }
    }
}

/// Whether a new record has an empty struct in this field. Views hide one that lacks its shared row.
fn begins_empty(plan: &Plan, field: &Field) -> bool {
    matches!(&field.field_type, FieldType::Shared(other) if !plan.kind(other).has_required_fields())
}

/// What a field holds until it is set.
pub(super) fn unset(plan: &Plan, field: &Field) -> TokenStream {
    match &field.field_type {
        FieldType::List(_) => quote!(Vec::new()),
        _ if begins_empty(plan, field) => quote!(Some(crate::Shared::New(Default::default()))),
        _ => quote!(None),
    }
}

fn constructor(plan: &Plan, kind: &Kind) -> TokenStream {
    let name = ident(&kind.name);
    let initial = kind.fields.iter().map(|field| {
        let name = ident(&field.name);
        let value = match (field.is_plain(), field.required) {
            (true, _) => quote!(self.#name),
            (_, true) => quote!(Some(self.#name)),
            _ => unset(plan, field),
        };
        quote!(#name: #value)
    });
    if !kind.has_required_fields() {
        return quote! {
            #[allow(clippy::derivable_impls)]
            impl Default for #name {
                fn default() -> Self { Self { #(#initial,)* } }
            }
        };
    }
    let required = kind.fields.iter().filter(|field| field.required).map(|field| {
        let (doc, name, rust_type) =
            (field_doc(kind, field), ident(&field.name), value_type(kind, field));
        quote!(#doc pub #name: #rust_type)
    });
    let new = format_ident!("New{name}");
    let doc = format!(" The fields that every [`{name}`] needs. No later version adds to them.");
    let serde = serde_derives();
    quote! {
        #[doc = #doc]
        #[derive(Debug, Clone, PartialEq)]
        #serde
        pub struct #new { #(#required,)* }

        impl #new {
            /// The whole struct, whose `with_` methods set its other fields.
            pub fn build(self) -> #name { #name { #(#initial,)* } }
        }
    }
}

fn methods(plan: &Plan, kind: &Kind) -> TokenStream {
    let name = ident(&kind.name);
    let selectors = kind.fields.iter().chain(&kind.generated).filter_map(|field| {
        let rust_type = match &field.field_type {
            FieldType::List(_) => return None,
            FieldType::Shared(other) | FieldType::Nested(other) => {
                let other = ident(other);
                quote!(Option<Handle<#other>>)
            }
            _ if field.forms.contains(&crate::plan::Form::RawJson) => {
                return None;
            }
            _ => field_type(kind, field),
        };
        let (constant, text) = (names::constant(&field.name), &field.name);
        let doc = doc(&format!("Names `{text}` in a scan or a filter."));
        Some(quote!(#doc pub const #constant: Field<Self, #rust_type> = Field::new(#text);))
    });
    let setters = kind.fields.iter().filter(|field| !field.required).map(|field| {
        let inner = value_type(kind, field);
        let (parameter, value) = match &field.field_type {
            FieldType::Text | FieldType::Any | FieldType::Shared(_) => {
                (quote!(impl Into<#inner>), quote!(Some(value.into())))
            }
            FieldType::List(element) => {
                let element = ident(element);
                (quote!(impl IntoIterator<Item = #element>), quote!(value.into_iter().collect()))
            }
            _ => (inner, quote!(Some(value))),
        };
        let (setter, name) = (format_ident!("with_{}", field.name), ident(&field.name));
        let doc = doc(&format!("Sets `{}`.", field.name));
        // The compiler sees that a new record passes this test, but not that its drop does nothing.
        let assignment = if begins_empty(plan, field) {
            quote! {
                let old = self.#name.replace(value.into());
                if matches!(&old, Some(Shared::New(old)) if old.owns_no_memory()) {
                    #[allow(clippy::forget_non_drop)]
                    std::mem::forget(old);
                }
            }
        } else {
            quote!(self.#name = #value;)
        };
        quote! {
            #doc
            #[must_use]
            pub fn #setter(mut self, value: #parameter) -> Self {
                #assignment
                self
            }
        }
    });
    quote!(impl #name { #(#selectors)* #(#setters)* })
}

/// Lets a setter replace the empty struct of a new record without the cost of dropping it.
fn owns_no_memory(plan: &Plan, kind: &Kind) -> TokenStream {
    let mut settable = plan.kinds.iter().flat_map(|it| &it.fields).filter(|it| !it.required);
    if !settable.any(|it| begins_empty(plan, it) && it.field_type.kind() == Some(&kind.name)) {
        return TokenStream::new();
    }
    let tests = kind.fields.iter().filter_map(|field| {
        let name = ident(&field.name);
        match field.field_type {
            FieldType::Integer
            | FieldType::Unsigned
            | FieldType::Real
            | FieldType::Choice(_)
            | FieldType::Handle(_) => None,
            FieldType::List(_) => Some(quote!(self.#name.capacity() == 0)),
            _ => Some(quote!(self.#name.is_none())),
        }
    });
    let (name, tests) = (ident(&kind.name), tests.reduce(|all, next| quote!(#all && #next)));
    let tests = tests.unwrap_or_else(|| quote!(true));
    quote!(impl #name { #[inline] fn owns_no_memory(&self) -> bool { #tests } })
}

/// What writing a record returns.
fn reference(kind: &Kind) -> TokenStream {
    if kind.role != Role::Record {
        return TokenStream::new();
    }
    let (name, reference) = (ident(&kind.name), format_ident!("{}Ref", kind.name));
    let shared = kind.shared_fields().map(|field| {
        let (name, other) = (ident(&field.name), field.field_type.kind().map(ident));
        let doc = doc(&format!("Its `{}`, for further records to share.", field.name));
        quote!(#doc pub #name: Option<Handle<#other>>)
    });
    let doc = format!(" Refers to a [`{name}`] that has been written.");
    quote! {
        #[doc = #doc]
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct #reference {
            /// The record itself.
            pub handle: Handle<#name>,
            #(#shared,)*
        }
    }
}
