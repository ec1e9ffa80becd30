//! Emits how a kind's columns become its table's, where that takes no work for each record.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::source::value;
use crate::catalog::{Class, Column};
use crate::notes::Tag;
use crate::plan::{Content, FieldType, Form, Kind, Mapping, Role, Row, Slot};

/// A fill for each data column, or `None` if only the kind's own writer can make its rows.
pub(super) fn fills(kind: &Kind, mapping: &Mapping) -> Option<Vec<TokenStream>> {
    if ![Role::Record, Role::Shared].contains(&kind.role) || mapping.row.interned {
        return None;
    }
    row_fills(kind, &mapping.row, None)
}

fn row_fills(kind: &Kind, row: &Row, owner: Option<&Row>) -> Option<Vec<TokenStream>> {
    let fill = |(column, content): &(Column, Content)| match content {
        _ if !column.comparisons.is_empty() => None,
        Content::Field(slot) => field(kind, column, slot, false),
        Content::JsonList { list, .. } => {
            let empty = list.absent.as_ref().map_or(quote!(Value::Text("[]")), value);
            Some(quote!(Fill::constant(#empty)))
        }
        Content::Constant(constant) => {
            let constant = constant.as_ref().map_or(quote!(Value::Null), value);
            Some(quote!(Fill::constant(#constant)))
        }
        Content::SameAsOwner => {
            let cells = &owner?.cells;
            let position = cells.iter().position(|(other, _)| other.name == column.name)?;
            let position = Literal::usize_unsuffixed(position);
            Some(quote!(Fill::same_as_owner(#position)))
        }
        Content::Helper(helper) => key(kind, column, helper, row),
        Content::Computed(_) | Content::Parent => None,
    };
    row.cells.iter().map(fill).collect()
}

fn key(kind: &Kind, column: &Column, helper: &Row, owner: &Row) -> Option<TokenStream> {
    let table = &helper.table;
    let is_always_there = !column.shape.nullable
        || column.notes.has(Tag::Absent)
        || column.notes.has(Tag::Fallback)
        || helper.slots().iter().any(|slot| kind.field(&slot.field).is_plain());
    if is_always_there {
        let fills = row_fills(kind, helper, Some(owner))?;
        let store = if helper.interned { quote!(interned) } else { quote!(appended) };
        return Some(quote!(Fill::#store(#table, &[#(#fills),*])));
    }
    let ([(inner, Content::Field(slot)), ..], true) = (&helper.cells[..], helper.interned) else {
        return None;
    };
    // The first field decides whether there is a row, so the others must have no value.
    let mut fills = row_fills(kind, helper, Some(owner))?;
    fills[0] = field(kind, inner, slot, true)?;
    Some(quote!(Fill::interned_if_set(#table, &[#(#fills),*])))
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
