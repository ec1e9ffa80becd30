//! Emits where one version keeps each field, from which the reader builds its queries.

use proc_macro2::TokenStream;
use quote::quote;

use super::source::Source;
use crate::catalog::Literal;
use crate::plan::{Content, Field, Form, Mapping, Plan, Slot, Version};

pub(super) fn emit(plan: &Plan, version: &Version, source: &mut Source) {
    let layouts = version.mappings.iter().map(|mapping| layout(plan, mapping));
    source.add(quote! {
        use crate::definition::{Layout, Source};

        pub(crate) const LAYOUTS: &[Layout] = &[#(#layouts),*];
    });
}

fn layout(plan: &Plan, mapping: &Mapping) -> TokenStream {
    let (kind, table) = (&mapping.kind, &mapping.row.table);
    let column_where = |is_it: fn(&Content) -> bool| {
        let found = mapping.row.cells.iter().find(|(_, content)| is_it(content));
        found.map(|(column, _)| &column.name).map_or(quote!(None), |name| quote!(Some(#name)))
    };
    let parent = column_where(|content| matches!(content, Content::Parent));
    let order = column_where(
        |content| matches!(content, Content::Field(slot) if slot.form == Form::Position),
    );
    let fields = plan.kind(kind).fields.iter();
    let sources = fields.filter_map(|field| Some(source(field, mapping.slot(&field.name)?)));
    quote! {
        Layout { kind: #kind, table: #table, parent: #parent, order: #order, sources: &[#(#sources),*] }
    }
}

fn source(field: &Field, slot: &Slot) -> TokenStream {
    let (name, column) = (&slot.field, &slot.column);
    let hops = slot.via.iter().map(|hop| {
        let (key, table) = (&hop.key, &hop.table);
        quote!((#key, #table))
    });
    let via = (!slot.via.is_empty()).then(|| quote!(.via(&[#(#hops),*])));
    let absent = slot.absent.iter().filter(|_| !field.is_plain()).map(Literal::to_string);
    let (implied, inner) = (slot.implied.iter(), slot.inner.iter());
    let form = match slot.form {
        Form::Json | Form::RawJson => Some(quote!(.json())),
        Form::Inherited => Some(quote!(.inherited())),
        _ => None,
    };
    quote! {
        Source::new(#name, #column) #via #(.absent(#absent))* #(.implied(#implied))* #(.inner(#inner))* #form
    }
}
