//! Every Rust name that is made from an SQL name.

use std::collections::HashMap;

use heck::{ToSnakeCase, ToUpperCamelCase};
use proc_macro2::{Ident, Span};

use crate::fault::Faults;
use crate::template::Place;

/// Keywords that cannot be raw identifiers.
const UNUSABLE: &[&str] = &["self", "super", "crate", "Self", "_"];
/// Names that Diesel's macros define in a table's module.
const DIESEL: &[&str] = &["table", "view", "star", "columns", "dsl", "all_columns", "diesel"];

/// `snake_case`. A name that already is keeps its underscores, so `type` and `type_` stay apart.
pub(crate) fn snake(name: &str) -> String {
    let is_snake = name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_');
    let name = if is_snake { name.to_owned() } else { ascii(name).to_snake_case() };
    if name.chars().all(|c| c == '_') { format!("unnamed{name}") } else { name }
}

/// `UpperCamelCase`, with `prefix` before a name that would begin with a digit.
pub(crate) fn camel(name: &str, prefix: &str) -> String {
    let name = ascii(name).to_upper_camel_case();
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        name
    } else {
        format!("{prefix}{name}")
    }
}

/// Spells out other scripts, since not every letter may stand in a Rust name.
fn ascii(name: &str) -> String {
    name.chars()
        .map(|c| if c.is_ascii() { c.to_string() } else { format!("_u{:x}_", c as u32) })
        .collect()
}

/// An identifier for a name that [`snake`] or [`camel`] made.
pub(crate) fn ident(name: &str) -> Ident {
    if UNUSABLE.contains(&name) {
        Ident::new(&format!("{name}_"), Span::call_site())
    } else if name.starts_with(|c: char| c.is_ascii_digit()) {
        Ident::new(&format!("_{name}"), Span::call_site())
    } else if name == "gen" || syn::parse_str::<Ident>(name).is_err() {
        Ident::new_raw(name, Span::call_site())
    } else {
        Ident::new(name, Span::call_site())
    }
}

pub(crate) fn constant(name: &str) -> Ident {
    ident(&snake(name).to_uppercase())
}

/// The Diesel module of a table or view.
pub fn relation_module(relation: &str) -> Ident {
    let name = snake(relation);
    let is_taken = DIESEL.contains(&name.as_str())
        || ["aliases", "definition", "std", "core"].contains(&name.as_str());
    ident(&if is_taken { format!("{name}_") } else { name })
}

/// A column's name in its Diesel module and in its row structs.
pub fn column_field(relation: &str, column: &str) -> Ident {
    let name = snake(column);
    let is_taken = DIESEL.contains(&name.as_str()) || name == snake(relation);
    ident(&if is_taken { format!("{name}_") } else { name })
}

/// The module of a version: `v1_2_3`.
pub fn version_module(version: &str) -> Ident {
    ident(&format!("v{}", version.replace('.', "_")))
}

/// The policy type of a version: `V1_2_3`.
pub fn version_type(version: &str) -> Ident {
    ident(&format!("V{}", version.replace('.', "_")))
}

/// The Rust names of one scope, which reports two SQL names that would become the same one.
#[derive(Default)]
pub(crate) struct Scope(HashMap<String, Option<Place>>);

impl Scope {
    /// A scope in which the generated code already uses `names`.
    pub fn reserving(names: &[&str]) -> Self {
        Self(names.iter().map(|&name| (name.to_owned(), None)).collect())
    }

    /// Whether `name` was free.
    pub fn define(&mut self, name: impl ToString, place: &Place, faults: &mut Faults) -> bool {
        let name = name.to_string();
        match self.0.get(&name) {
            None => return self.0.insert(name, Some(place.clone())).is_none(),
            Some(None) => faults.add(place, format!("the Rust name `{name}` is reserved")),
            Some(Some(other)) => faults
                .add(place, format!("two things would be called `{name}` in Rust"))
                .other(other),
        };
        false
    }
}
