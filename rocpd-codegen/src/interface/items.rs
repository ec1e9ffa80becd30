//! The part of the C interface that follows from the Rust source of a recorder's items.
//!
//! An item is a struct that derives `Default`, unless it is only a part of others. A part's fields
//! become members of the item, and so does each element of an array.

use std::sync::Arc;

use quote::ToTokens;
use syn::{Attribute, Expr, ExprLit, GenericArgument, ItemStruct, Lit, Meta, PathArguments, Type};

use super::{Builder, MemberField, Struct, names};
use crate::Script;
use crate::plan::FieldType;
use crate::template::Place;

const AXES: [&str; 3] = ["x", "y", "z"];

impl Builder<'_> {
    pub(super) fn items(&mut self, script: &Arc<Script>) -> Vec<Struct> {
        let place_of = |text: &str| {
            let start = script.text().find(text);
            Place {
                script: Arc::clone(script),
                range: start.map_or(0..0, |it| it..it + text.len()),
            }
        };
        let file = match syn::parse_file(script.text()) {
            Ok(file) => file,
            Err(error) => {
                self.faults.add(&place_of(""), format!("this file is not valid Rust: {error}"));
                return Vec::new();
            }
        };
        let mut structs = Vec::new();
        for item in &file.items {
            if let syn::Item::Struct(item) = item
                && derives_default(item)
            {
                structs.push(item);
            }
        }
        let mut items = Vec::new();
        for item in structs.iter().filter(|item| !is_part(item, &structs)) {
            let name = item.ident.to_string();
            let place = place_of(&format!("struct {name} "));
            let fields = self.item_fields(item, "", &structs, &place);
            let (members, sizes) = self.lay_out(&format!("items.{name}"), fields, &place);
            let c_name = self.names.reserve(names::type_name(&name, "_item"));
            self.names.reserve(names::offer_function(&name));
            items.push(Struct { name, c_name, doc: doc(&item.attrs), members, sizes });
        }
        items
    }

    fn item_fields(
        &mut self,
        item: &ItemStruct,
        prefix: &str,
        structs: &[&ItemStruct],
        place: &Place,
    ) -> Vec<MemberField> {
        let mut fields = Vec::new();
        for field in &item.fields {
            let name = field.ident.to_token_stream().to_string().replace("r#", "");
            let (path, doc) = (format!("{prefix}{name}"), doc(&field.attrs));
            if let Some(part) = structs.iter().find(|it| it.ident == text(&field.ty)) {
                fields.extend(self.item_fields(part, &format!("{path}."), structs, place));
                continue;
            }
            let mut members = vec![(name.clone(), path.clone())];
            let mut rust_type = &field.ty;
            if let Type::Array(array) = rust_type
                && text(&array.len) == AXES.len().to_string()
            {
                let element = |(at, axis)| (format!("{name}_{axis}"), format!("{path}[{at}]"));
                members = AXES.iter().enumerate().map(element).collect();
                rust_type = &array.elem;
            }
            let Some(unnamed) = self.item_field(rust_type, doc) else {
                let message = format!("C has no form for the type of `{}.{name}`", item.ident);
                self.faults.add(place, message);
                continue;
            };
            for (name, path) in members {
                fields.push(MemberField { name, path, ..unnamed.clone() });
            }
        }
        fields
    }

    /// A field of this type, with no name yet.
    fn item_field(&self, rust_type: &Type, doc: String) -> Option<MemberField> {
        let optional = argument_of("Option", rust_type);
        let (is_plain, rust_type) = (optional.is_none(), optional.unwrap_or(rust_type));
        let (name, kinds) = (text(rust_type), &self.plan.kinds);
        let field_type = match (name.as_str(), argument_of("Vec", rust_type)) {
            ("i64" | "i32", _) => FieldType::Integer,
            ("u64" | "u32", _) => FieldType::Unsigned,
            ("f64", _) => FieldType::Real,
            ("Text", _) => FieldType::Text,
            (_, Some(element)) => {
                FieldType::List(kinds.iter().find(|kind| kind.name == text(element))?.name.clone())
            }
            _ => {
                let mut fields =
                    kinds.iter().flat_map(|it| it.fields.iter().map(move |own| (it, own)));
                let (_, field) = fields.find(|(kind, field)| {
                    matches!(field.field_type, FieldType::Choice(_))
                        && kind.enum_name(field) == name
                })?;
                field.field_type.clone()
            }
        };
        Some(MemberField {
            name: String::new(),
            path: String::new(),
            is_required: is_plain && matches!(field_type, FieldType::Text | FieldType::Choice(_)),
            is_plain,
            is_narrow: name == "i32" || name == "u32",
            choice: matches!(field_type, FieldType::Choice(_)).then_some(name),
            field_type,
            doc,
        })
    }
}

fn text(syntax: &impl ToTokens) -> String {
    syntax.to_token_stream().to_string()
}

fn derives_default(item: &ItemStruct) -> bool {
    item.attrs.iter().any(|it| it.path().is_ident("derive") && text(it).contains("Default"))
}

fn is_part(item: &ItemStruct, structs: &[&ItemStruct]) -> bool {
    structs.iter().flat_map(|other| &other.fields).any(|field| item.ident == text(&field.ty))
}

/// The `T` of `generic<T>`.
fn argument_of<'a>(generic: &str, rust_type: &'a Type) -> Option<&'a Type> {
    let Type::Path(path) = rust_type else { return None };
    let last = path.path.segments.last().filter(|last| last.ident == generic)?;
    let PathArguments::AngleBracketed(list) = &last.arguments else { return None };
    let GenericArgument::Type(argument) = list.args.first()? else { return None };
    Some(argument)
}

/// A doc comment, without the brackets of its links.
fn doc(attributes: &[Attribute]) -> String {
    let mut doc = String::new();
    for attribute in attributes {
        if let Meta::NameValue(pair) = &attribute.meta
            && let Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) = &pair.value
            && pair.path.is_ident("doc")
        {
            doc += &line.value();
        }
    }
    doc.replace("[`", "`").replace("`]", "`")
}
