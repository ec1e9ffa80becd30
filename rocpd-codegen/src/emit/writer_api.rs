//! Emits a writer trait for each kind, the policy that bundles them, and the writer's methods.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::source::Source;
use crate::names::{ident, snake, version_type};
use crate::plan::{Kind, Plan, Role};

pub(super) fn write_trait(kind: &Kind) -> Ident {
    format_ident!("Write{}", kind.name)
}

pub(super) fn write_method(kind: &Kind) -> Ident {
    format_ident!("write_{}", snake(&kind.name))
}

fn outcome(kind: &Kind) -> TokenStream {
    let (name, reference) = (ident(&kind.name), format_ident!("{}Ref", kind.name));
    if kind.role == Role::Record { quote!(#reference) } else { quote!(Handle<#name>) }
}

/// The signature of a kind's trait method, with the names that its body gives the id and record.
pub(super) fn signature(kind: &Kind, id: &str, record: &str) -> TokenStream {
    let (name, method, outcome) = (ident(&kind.name), write_method(kind), outcome(kind));
    let (id, record) = (ident(id), ident(record));
    quote!(fn #method(self, sink: &mut Sink, #id: Option<i64>, #record: &#name) -> Result<#outcome>)
}

/// What a version does with a kind that it has no table for.
fn refusal(kind: &Kind) -> TokenStream {
    if kind.role != Role::Record {
        return quote!(sink.unheld_kind());
    }
    let reference = outcome(kind);
    let shared = kind.shared_fields().map(|field| ident(&field.name));
    quote!(sink.unheld_kind().map(|handle| #reference { handle, #(#shared: None,)* }))
}

/// Whether code that is generic over `Policy` can count on a kind. The oldest version decides.
pub(super) fn is_in_policy(plan: &Plan, kind: &Kind) -> bool {
    kind.role != Role::Child
        && plan.versions.first().is_some_and(|v| v.mapping(&kind.name).is_some())
}

pub(super) fn emit(plan: &Plan, source: &mut Source) {
    let bundled = plan.kinds.iter().filter(|kind| is_in_policy(plan, kind)).map(write_trait);
    let records = plan.kinds.iter().filter(|kind| kind.role == Role::Record);
    let arms = records.map(|kind| {
        let (name, method) = (ident(&kind.name), write_method(kind));
        quote!(Record::#name(record) => self.run(|version, sink| version.number().#method(sink, None, record)).map(drop))
    });
    source.add(quote! {
        use super::records::*;
        use super::versions::*;
        use crate::version::Version;
        use crate::write::{Sink, Writer};
        use crate::{Handle, Result};

        /// A version that has a writer for every kind that the oldest one has.
        pub trait Policy: Version #(+ #bundled)* {}

        impl Policy for SchemaVersion {}

        impl<V: Version> Writer<V> {
            /// Writes a record of any kind. One that the version has no table for is an error.
            pub fn write(&mut self, record: &Record) -> Result<()> {
                match record { #(#arms,)* }
            }
        }
    });
    for kind in plan.kinds.iter().filter(|kind| kind.role != Role::Child) {
        source.add(trait_and_dispatch(plan, kind));
        source.add(writer_methods(kind));
    }
}

fn trait_and_dispatch(plan: &Plan, kind: &Kind) -> TokenStream {
    let (name, method, signature) =
        (write_trait(kind), write_method(kind), signature(kind, "id", "record"));
    let doc = format!(" A version that can store a [`{}`].", kind.name);
    let message = format!("schema `{{Self}}` has no writer for `{}`", kind.name);
    let arms = plan.versions.iter().map(|version| {
        let policy = version_type(version.name());
        let call = match version.mapping(&kind.name) {
            Some(_) => quote!(#policy.#method(sink, id, record)),
            None => refusal(kind),
        };
        quote!(Self::#policy => #call)
    });
    quote! {
        #[doc = #doc]
        #[diagnostic::on_unimplemented(message = #message)]
        pub trait #name: Version {
            /// Turns it into rows. `id` asks for a row id.
            #signature;
        }

        #[diagnostic::do_not_recommend]
        impl #name for SchemaVersion {
            #signature {
                match self { #(#arms,)* }
            }
        }
    }
}

fn writer_methods(kind: &Kind) -> TokenStream {
    let (name, bound, write, outcome) =
        (ident(&kind.name), write_trait(kind), write_method(kind), outcome(kind));
    let Some(method) = kind.writer_method().map(|it| ident(&it)) else { return TokenStream::new() };
    let (run, doc) = match kind.role {
        Role::Record | Role::Shared => {
            (quote!(run), format!(" Writes a [`{name}`], whole or not at all."))
        }
        Role::Registered if kind.has_own_id => {
            (quote!(run), format!(" Registers a [`{name}`]. One with the same id is the same one."))
        }
        Role::Registered => {
            (quote!(run), format!(" Registers a [`{name}`]. An equal one is the same one."))
        }
        _ => (
            quote!(run_and_pin),
            format!(
                " Stores a [`{name}`] even if no record uses it. Records with equal values use its row."
            ),
        ),
    };
    let with_id = kind.can_be_given_an_id().then(|| {
        let method = format_ident!("{method}_as");
        let doc = format!(
            " Registers a [`{name}`] under a row id. One with the same id is the same one."
        );
        quote! {
            #[doc = #doc]
            pub fn #method(&mut self, id: i64, record: &#name) -> Result<#outcome> where V: #bound {
                self.run(|version, sink| version.#write(sink, Some(id), record))
            }
        }
    });
    quote! {
        impl<V: Version> Writer<V> {
            #[doc = #doc]
            pub fn #method(&mut self, record: &#name) -> Result<#outcome> where V: #bound {
                self.#run(|version, sink| version.#write(sink, None, record))
            }
            #with_id
        }
    }
}
