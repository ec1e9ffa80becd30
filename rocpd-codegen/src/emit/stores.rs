//! Emits what stores each kind in a version that is chosen at run time.

use proc_macro2::TokenStream;
use quote::quote;

use super::records::unset;
use super::source::Source;
use super::writer_api::write_method;
use crate::names::ident;
use crate::plan::{Kind, Plan, Role};

pub(super) fn emit(plan: &Plan, source: &mut Source) {
    let kinds = || plan.kinds.iter().filter(|kind| kind.role != Role::Child);
    let (texts, names) = (kinds().map(|kind| &kind.name), kinds().map(|kind| ident(&kind.name)));
    source.add(quote! {
        use super::records::*;
        use super::versions::SchemaVersion;
        use super::writers::*;
        #[allow(unused_imports)]
        use crate::write::storable::{Registered, Storable, store_row};
        use crate::write::Sink;
        use crate::{Handle, Result};

        /// What stores a row of a batch of this kind, unless it is only an element of lists.
        pub(crate) fn row_writer(kind: &str) -> Option<crate::write::storable::RowWriter> {
            match kind {
                #(#texts => Some(store_row::<#names>),)*
                _ => None,
            }
        }
    });
    for kind in kinds() {
        source.add(impls(plan, kind));
    }
}

fn impls(plan: &Plan, kind: &Kind) -> TokenStream {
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
        let blank = kind.fields.iter().map(|field| {
            let name = ident(&field.name);
            let value = if field.is_plain() {
                quote!(crate::data::decode::FromColumn::blank())
            } else {
                unset(plan, field)
            };
            quote!(#name: #value)
        });
        impls.extend(quote! {
            impl Registered for #name {
                fn placeholder() -> Self { Self { #(#blank,)* } }
            }
        });
    }
    impls
}
