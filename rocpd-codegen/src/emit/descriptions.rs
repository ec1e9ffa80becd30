//! Emits each kind's description: its role, fields, times, place, name and private fields.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::source::{Source, value};
use crate::names::{self, snake};
use crate::plan::{Field, FieldType, FlatColumn, FlatContent, Kind, Plan};

/// The static that describes a kind.
pub(super) fn name(kind: &str) -> Ident {
    names::constant(&format!("{kind}Kind"))
}

pub(super) fn emit(plan: &Plan, source: &mut Source) {
    let statics = plan.kinds.iter().map(|kind| name(&kind.name));
    source.add(quote! {
        #[allow(unused_imports)]
        use crate::data::description::{FlatColumn, FlatContent};
        #[allow(unused_imports)]
        use crate::{Description, FieldDescription, FieldType, KindRole, Value};

        /// Each kind comes after those whose handles it holds.
        pub(crate) static KINDS: &[&Description] = &[#(&#statics),*];
    });
    for kind in &plan.kinds {
        source.add(description(plan, kind));
    }
}

fn optional(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}

fn description(plan: &Plan, kind: &Kind) -> TokenStream {
    let (constant, text) = (name(&kind.name), &kind.name);
    let role = format_ident!("{}", format!("{:?}", kind.role));
    let export_name = kind.export_name();
    let label = kind.presentation.label.clone().unwrap_or_else(|| export_name.replace('_', " "));
    let view = optional(kind.presentation.view.as_ref());

    let start = optional(kind.start().map(|field| &field.name));
    let end = optional(kind.end().map(|field| &field.name));
    let named_by = kind.naming_fields().into_iter().map(|field| &field.name);
    let columns = if plan.has_flat_table(kind) { plan.flat_columns(kind) } else { Vec::new() };
    let columns = columns.iter().map(flat_column);

    let own_id = format!("{text}.id");
    let parent = optional(plan.parent_of(kind).map(|parent| {
        let (target, title) = (name(&parent.name), format!("{}_id", snake(&parent.name)));
        let full_name = format!("{text}.{title}");
        quote!(FieldDescription::parent(#full_name, &#target).export(#title))
    }));
    let fields = kind.fields.iter().map(|it| field(plan, kind, it));
    let generated = kind.generated.iter().map(|it| field(plan, kind, it));
    let (is_interned, has_own_id, is_place) =
        (kind.interned, kind.has_own_id, kind.presentation.is_place);
    quote! {
        pub(crate) static #constant: Description = Description {
            name: #text,
            role: KindRole::#role,
            export_name: #export_name,
            label: #label,
            view: #view,
            start: #start,
            end: #end,
            named_by: &[#(#named_by),*],
            is_place: #is_place,
            is_interned: #is_interned,
            has_own_id: #has_own_id,
            id: FieldDescription::id(#own_id, &#constant),
            parent: #parent,
            fields: &[#(#fields),*],
            generated: &[#(#generated),*],
            columns: &[#(#columns),*],
        };
    }
}

fn flat_column(column: &FlatColumn) -> TokenStream {
    let content = match &column.content {
        FlatContent::RowId => quote!(RowId),
        FlatContent::Parent => quote!(Parent),
        FlatContent::Name => quote!(Name),
        FlatContent::Duration => quote!(Duration),
        FlatContent::Field(path) => quote!(Field(#path)),
        FlatContent::AgentNumber(path) => quote!(AgentNumber(#path)),
        FlatContent::Empty => match column.field_type {
            FieldType::Text => quote!(Empty(FieldType::Text)),
            FieldType::Unsigned => quote!(Empty(FieldType::Unsigned)),
            _ => quote!(Empty(FieldType::Integer)),
        },
    };
    let (name, constructor) =
        (&column.name, if column.is_common { quote!(common) } else { quote!(own) });
    quote!(FlatColumn::#constructor(#name, FlatContent::#content))
}

fn field(plan: &Plan, kind: &Kind, field: &Field) -> TokenStream {
    let (text, full_name) = (&field.name, format!("{}.{}", kind.name, field.name));
    let target = field.field_type.kind().map(name);
    let field_type = match &field.field_type {
        FieldType::Integer => quote!(Integer),
        FieldType::Unsigned => quote!(Unsigned),
        FieldType::Real => quote!(Real),
        FieldType::Text => quote!(Text),
        FieldType::Blob => quote!(Blob),
        FieldType::Any => quote!(Any),
        FieldType::Choice(values) => {
            let values = values.iter().map(value);
            quote!(Choice(&[#(#values),*]))
        }
        FieldType::Handle(_) => quote!(Handle(&#target)),
        FieldType::Shared(_) => quote!(Shared(&#target)),
        FieldType::Nested(_) => quote!(Nested(&#target)),
        FieldType::List(_) => quote!(List(&#target)),
    };
    let required = field.required.then(|| quote!(.required()));
    let private = field.presentation.is_private.then(|| quote!(.private()));
    let place = plan.is_place(kind, field).then(|| quote!(.place()));
    let link = field.presentation.is_link.then(|| quote!(.link()));
    let (export, label) = (field.presentation.export_name.iter(), field.presentation.label.iter());
    quote! {
        FieldDescription::new(#text, #full_name, FieldType::#field_type)
            #required #private #place #link #(.export(#export))* #(.label(#label))*
    }
}
