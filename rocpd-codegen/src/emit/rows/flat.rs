//! Emits the Diesel modules and row structs of the tables that are the same in every version.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::relation::{Module, ModuleColumn};
use super::{NARROW, call};
use crate::catalog::Literal;
use crate::emit::source::{Source, doc, serde_derives};
use crate::names::{camel, column_field, ident, relation_module};
use crate::plan::{FieldType, FlatContent, Kind, ORIGIN_COLUMNS, Plan};

/// A module's columns are told apart by two octal digits.
const MAX_COLUMNS: usize = 64;

struct TypedColumn {
    module_column: ModuleColumn,
    rust_type: TokenStream,
}

pub(crate) fn emit(plan: &Plan, source: &mut Source) {
    source.add(quote! {
        #[allow(unused_imports)]
        use ::rocpd_model::{diesel, records, rows::Id};
    });
    let mut modules = Vec::new();
    for kind in plan.kinds.iter().filter(|kind| plan.has_flat_table(kind)) {
        let (name, columns) = (kind.export_name(), typed_columns(plan, kind));
        if columns.len() > MAX_COLUMNS {
            continue;
        }
        row_struct(&name, &plan.doc_of(kind), &columns, source);
        let module = Module {
            doc: plan.doc_of(kind),
            kind: "view",
            schema: "crate::Profile".to_owned(),
            columns: columns.into_iter().map(|column| column.module_column).collect(),
            primary_key: Vec::new(),
            tuple_width: NARROW,
            name,
        };
        modules.push(relation_module(&module.name).to_string());
        source.add_macro(&module.lines());
    }
    source.add_macro(&[call("in_one_query", &format!("[] {}", modules.join(" ")))]);
}

fn typed_columns(plan: &Plan, kind: &Kind) -> Vec<TypedColumn> {
    let table = kind.export_name();
    let typed = |name: &str, field_type: &FieldType, is_nullable: bool, doc: &str| {
        let (sql_type, rust_type) = types(plan, field_type);
        let module_column = ModuleColumn {
            field: column_field(&table, name),
            name: name.to_owned(),
            doc: doc.to_owned(),
            is_key: false,
            is_number: ["BigInt", "Double"].contains(&sql_type.as_str()),
            sql_type: if is_nullable { format!("Nullable<{sql_type}>") } else { sql_type },
        };
        let rust_type = if is_nullable { quote!(Option<#rust_type>) } else { rust_type };
        TypedColumn { module_column, rust_type }
    };
    let mut columns = Vec::new();
    for (position, (name, field_type, doc)) in ORIGIN_COLUMNS.iter().enumerate() {
        columns.push(typed(name, field_type, position > 0, doc));
    }
    for flat in plan.flat_columns(kind) {
        let mut column = typed(&flat.name, &flat.field_type, flat.is_nullable, &flat.doc);
        column.module_column.is_key = flat.content == FlatContent::RowId;
        columns.push(column);
    }
    columns
}

/// The SQL type and the Rust type of a value that is not NULL.
fn types(plan: &Plan, field_type: &FieldType) -> (String, TokenStream) {
    let is_known = |target: &&str| plan.kinds.iter().any(|kind| kind.name == *target);
    if let Some(target) = field_type.kind().filter(is_known).map(ident) {
        return (format!("Key<records::{target}>"), quote!(Id<records::#target>));
    }
    let (sql_type, rust_type) = match field_type {
        FieldType::Real => ("Double", quote!(f64)),
        FieldType::Blob => ("Binary", quote!(Vec<u8>)),
        FieldType::Any => ("Any", quote!(::rocpd_model::AnyValue)),
        FieldType::Text => ("Text", quote!(String)),
        FieldType::Choice(values) if !matches!(values[..], [Literal::Integer(_), ..]) => {
            ("Text", quote!(String))
        }
        _ => ("BigInt", quote!(i64)),
    };
    (sql_type.to_owned(), rust_type)
}

/// Diesel's derives stop at 32 fields, so the model's macro reads a row as several tuples.
fn row_struct(table: &str, comment: &str, columns: &[TypedColumn], source: &mut Source) {
    let name = format_ident!("{}Row", camel(table, "Table"));
    let (comment, serde) = (doc(comment), serde_derives());
    let fields = columns.iter().map(|TypedColumn { module_column, rust_type }| {
        let (doc, field) = (doc(&module_column.doc), &module_column.field);
        quote!(#doc pub #field: #rust_type,)
    });
    source.add(quote! {
        #comment
        #serde
        #[derive(Debug, Clone, PartialEq)]
        #[non_exhaustive]
        pub struct #name { #(#fields)* }
    });
    let typed = |column: &TypedColumn| {
        let field: &Ident = &column.module_column.field;
        format!("{field}: {}", column.rust_type.to_string().replace(' ', ""))
    };
    let tuple = |columns: &[TypedColumn]| {
        format!("({})", columns.iter().map(typed).collect::<Vec<_>>().join(", "))
    };
    let tuples: Vec<String> = columns.chunks(NARROW).map(tuple).collect();
    let arguments = format!("{name} in {}: {}", relation_module(table), tuples.join(", "));
    source.add_macro(&[call("queryable", &arguments)]);
}
