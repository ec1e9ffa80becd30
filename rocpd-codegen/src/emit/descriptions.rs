//! Emits each kind's description: its role, fields, times, place, name and private fields.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::source::{Source, value};
use crate::names::{self, snake};
use crate::plan::{Field, FieldType, Kind, Plan, Role};

/// The static that describes a kind.
pub(super) fn name(kind: &str) -> Ident {
    names::constant(&format!("{kind}Kind"))
}

pub(super) fn emit(plan: &Plan, source: &mut Source) {
    let statics = plan.kinds.iter().map(|kind| name(&kind.name));
    source.add(quote! {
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

    let find = |name: &str| kind.fields.iter().find(|field| field.name == name);
    let time = |name: &&str| {
        let is_whole =
            |it: &Field| matches!(it.field_type, FieldType::Integer | FieldType::Unsigned);
        kind.role == Role::Record && find(name).is_some_and(is_whole)
    };
    let start = ["start", "timestamp"].into_iter().find(time);
    let end = optional(start.and(Some("end")).filter(time));
    let start = optional(start);
    let named_by = kind.presentation.named_by.clone().unwrap_or_else(|| vec!["name".to_owned()]);
    let named_by = named_by.iter().filter(|name| find(name).is_some());

    let own_id = format!("{text}.id");
    let has_this_list = |other: &&Kind| {
        other.fields.iter().any(|field| field.field_type == FieldType::List(kind.name.clone()))
    };
    let parent = optional(plan.kinds.iter().find(has_this_list).map(|parent| {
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
        };
    }
}

/// Whether a field says where something happened: it points at a place, and is named after that
/// kind or is the only one that points there.
fn is_place(plan: &Plan, kind: &Kind, field: &Field) -> bool {
    let FieldType::Handle(target) = &field.field_type else { return false };
    let pointing = kind.fields.iter().filter(|other| other.field_type == field.field_type).count();
    plan.kind(target).presentation.is_place && (pointing == 1 || field.name == snake(target))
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
    let place = is_place(plan, kind, field).then(|| quote!(.place()));
    let (export, label) = (field.presentation.export_name.iter(), field.presentation.label.iter());
    quote! {
        FieldDescription::new(#text, #full_name, FieldType::#field_type)
            #required #private #place #(.export(#export))* #(.label(#label))*
    }
}
