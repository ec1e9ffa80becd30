//! Emits how a kind's columns become its table's, where that takes no work for each record.

use proc_macro2::TokenStream;
use quote::quote;

use super::source::value;
use crate::catalog::{Class, Column};
use crate::notes::Tag;
use crate::plan::{Content, FieldType, Form, Kind, Mapping, Role, Slot};

/// A fill for each data column, or `None` if only the kind's own writer can make its rows.
pub(super) fn fills(kind: &Kind, mapping: &Mapping) -> Option<Vec<TokenStream>> {
    if ![Role::Record, Role::Shared].contains(&kind.role) || mapping.row.interned {
        return None;
    }
    mapping.row.cells.iter().map(|(column, content)| fill(kind, column, content)).collect()
}

fn fill(kind: &Kind, column: &Column, content: &Content) -> Option<TokenStream> {
    if !column.comparisons.is_empty() {
        return None;
    }
    match content {
        Content::Field(slot) => field(kind, column, slot, false),
        Content::JsonList { list, .. } => {
            let empty = list.absent.as_ref().map_or(quote!(Value::Text("[]")), value);
            Some(quote!(Fill::constant(#empty)))
        }
        Content::Helper(row) if row.interned => {
            let [(inner, Content::Field(slot))] = &row.cells[..] else { return None };
            if inner.shape.nullable || !inner.comparisons.is_empty() {
                return None;
            }
            let has_stand_in = column.notes.has(Tag::Absent) || column.notes.has(Tag::Fallback);
            let fill = field(kind, inner, slot, column.shape.nullable && !has_stand_in)?;
            let table = &row.table;
            Some(quote!(#fill.interned(#table)))
        }
        _ => None,
    }
}

fn field(kind: &Kind, column: &Column, slot: &Slot, has_optional_key: bool) -> Option<TokenStream> {
    let is_stored_as_it_is = match (&kind.field(&slot.field).field_type, &slot.field_type) {
        (FieldType::Nested(_), _) => false,
        (FieldType::Choice(_), FieldType::Choice(_)) => true,
        (own, stored) => own == stored,
    };
    if !is_stored_as_it_is || slot.form != Form::Column || slot.implied.is_some() {
        return None;
    }
    let if_none = match &slot.absent {
        _ if has_optional_key => Some(quote!(Value::Null)),
        Some(absent) => Some(value(absent)),
        None if column.shape.nullable && slot.fallback.is_none() => Some(quote!(Value::Null)),
        None => None,
    };
    let (name, if_none) = (&slot.field, if_none.into_iter());
    let allowed = column.one_of.iter().map(value);
    let one_of = (!column.one_of.is_empty()).then(|| quote!(.one_of(&[#(#allowed),*])));
    let json = (column.shape.class == Class::Json).then(|| quote!(.json()));
    Some(quote!(Fill::field(#name) #(.or(#if_none))* #one_of #json))
}
