//! Emits where one version keeps each field, from which the reader builds its queries.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::fills::fills;
use super::reuse::Reuse;
use super::source::Source;
use crate::catalog::Literal;
use crate::names;
use crate::plan::{Content, Field, Form, Mapping, Plan, Row, Slot, Solution, Version};

pub(super) fn emit(plan: &Plan, version: &Version, reuse: &mut Reuse, source: &mut Source) {
    let constants: Vec<_> =
        version.mappings.iter().map(|it| names::constant(&format!("{}Layout", it.kind))).collect();
    source.add(quote! {
        #[allow(unused_imports)]
        use crate::definition::{Fill, Layout, Source};
        #[allow(unused_imports)]
        use crate::{KindRole, Value};

        pub(crate) const LAYOUTS: &[Layout] = &[#(#constants),*];
    });
    let items = version.mappings.iter().zip(&constants).map(|(mapping, constant)| {
        let layout = layout(plan, mapping);
        reuse.constant(
            version.name(),
            "layouts",
            constant,
            quote!(const #constant: Layout = #layout;),
        )
    });
    source.add(items.collect());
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
    let (own, role) = (plan.kind(kind), format_ident!("{}", format!("{:?}", mapping.role)));
    let fields =
        own.fields.iter().filter_map(|field| Some(source(field, mapping.slot(&field.name)?)));
    let generated = own.generated.iter().filter_map(|field| {
        Some(source(field, mapping.generated.iter().find(|slot| slot.field == field.name)?))
    });
    let sources = fields.chain(generated);
    let fills = fills(own, mapping).map_or(quote!(None), |fills| quote!(Some(&[#(#fills),*])));
    let interned = interned_helpers(&mapping.row);
    quote! {
        Layout {
            kind: #kind, role: KindRole::#role, table: #table, parent: #parent, order: #order,
            sources: &[#(#sources),*], fills: #fills, interned: &[#(#interned),*],
        }
    }
}

fn interned_helpers(row: &Row) -> Vec<&str> {
    let mut tables = Vec::new();
    for (_, content) in &row.cells {
        if let Content::Helper(helper) = content {
            tables.extend(helper.interned.then_some(helper.table.as_str()));
            tables.extend(interned_helpers(helper));
        }
    }
    tables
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
        _ => slot.solution.as_ref().map(|Solution { subtracts_column, other, subtracts_other }| {
            let [own, others] = [subtracts_column, subtracts_other]
                .map(|it| if *it { quote!(-1) } else { quote!(1) });
            quote!(.solved(#own, #others, #other))
        }),
    };
    quote! {
        Source::new(#name, #column) #via #(.absent(#absent))* #(.implied(#implied))* #(.inner(#inner))* #form
    }
}
