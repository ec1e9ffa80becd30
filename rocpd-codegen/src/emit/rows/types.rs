//! The SQL type and the Rust type of each column.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

use super::Rows;
use crate::catalog::{Class, Column, Refinement, Relation};
use crate::names::ident;

pub(super) fn has_id_type(table: &Relation) -> bool {
    let has_own_ids = |column: &Column| column.shape.id_of.as_ref() == Some(&table.name);
    table.row_id().is_some() || table.columns.iter().any(has_own_ids)
}

impl Rows<'_> {
    /// Both types, of a value that is not NULL.
    pub(super) fn types(&self, column: &Column) -> (String, TokenStream) {
        let shape = &column.shape;
        if let Some(table) = &shape.id_of {
            let stem = self.catalog.type_stem(table);
            let key = if self.catalog.has_text_ids(table) { "TextKey" } else { "Key" };
            return (format!("{key}<{stem}Table>"), format_ident!("{stem}Id").into_token_stream());
        }
        // Programs for schemas with partitions know flags as numbers, and dates as text.
        let is_plain = !self.catalog.has_suffixes && shape.choice_of.is_none();
        let says = |word: &str| is_plain && column.is_declared_as(word);
        let (sql_type, rust_type) = match shape.class {
            _ if column.is_any => ("Any", quote!(::rocpd_model::AnyValue)),
            _ if shape.refinement == Some(Refinement::Date) => {
                ("Date", quote!(::rocpd_model::rows::Date))
            }
            _ if shape.refinement == Some(Refinement::DateTime) => {
                ("Timestamp", quote!(::rocpd_model::rows::DateTime))
            }
            Class::Integer if says("BOOL") => ("Bool", quote!(bool)),
            Class::Integer => ("BigInt", quote!(i64)),
            Class::Real => ("Double", quote!(f64)),
            Class::Text if says("DATETIME") || says("TIMESTAMP") => ("Timestamp", quote!(String)),
            Class::Text if says("DATE") => ("Date", quote!(String)),
            Class::Text if says("TIME") => ("Time", quote!(String)),
            Class::Text | Class::Json => ("Text", quote!(String)),
            Class::Blob => ("Binary", quote!(Vec<u8>)),
        };
        let choice = shape.choice_of.as_ref();
        let choice = choice.map(|(table, column)| ident(&self.catalog.enum_name(table, column)));
        (sql_type.to_owned(), choice.map_or(rust_type, ToTokens::into_token_stream))
    }

    pub(super) fn sql_type(&self, column: &Column) -> String {
        let (name, _) = self.types(column);
        if column.shape.nullable { format!("Nullable<{name}>") } else { name }
    }

    pub(super) fn rust_type(&self, column: &Column, is_optional: bool) -> TokenStream {
        let (_, name) = self.types(column);
        if is_optional { quote!(Option<#name>) } else { name }
    }
}
