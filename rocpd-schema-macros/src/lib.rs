#![doc = include_str!("../README.md")]

mod binding;
mod expand;
mod module;
mod queries;
mod schema;

use binding::{Binding, Purpose};
use proc_macro::TokenStream;

/// Reads a struct from a table or view, by implementing `rocpd_model::rows::FromRow`.
#[proc_macro_derive(FromRow, attributes(rocpd))]
pub fn from_row(input: TokenStream) -> TokenStream {
    derive(&syn::parse_macro_input!(input), Purpose::Reading).into()
}

/// Inserts a struct into a table, by implementing `rocpd_model::rows::Insert`.
#[proc_macro_derive(Insert, attributes(rocpd))]
pub fn insert(input: TokenStream) -> TokenStream {
    derive(&syn::parse_macro_input!(input), Purpose::Inserting).into()
}

/// Generates a module with the row-level API of your own SQL, with no database at hand.
///
/// `schema!(pub mod notes = "sql/notes");` reads that path of your crate: an SQL file, a folder of
/// them, or a folder of Diesel's migrations. The module has what a version's module has, and a type
/// `Schema` for `rocpd_model::rows::Connection`. The SQL can be that of any SQLite database. With a
/// comment such as `-- @extends 3.0.0`, it adds to that version of rocpd.
///
/// A change to one of the files rebuilds the crate. For a new file to do so too, Cargo needs a
/// build script that prints `cargo::rerun-if-changed=sql/notes`.
#[proc_macro]
pub fn schema(input: TokenStream) -> TokenStream {
    schema::expand(&syn::parse_macro_input!(input)).into()
}

/// Generates a module with a function and a row struct for each named query in your SQL.
///
/// `queries!(mod queries = "queries");` reads that file or folder of your crate. A query has a
/// header such as `-- name: top_kernels :many`, or `:one`, `:optional` or `:exec`, and its parameters
/// are written `:limit`.
///
/// | After the path | The queries use | Their functions take |
/// |---|---|---|
/// | nothing | the tables that are the same in every version | a `rocpd_model::Profile` |
/// | `versions = ["3.0.0", "latest"]` or `["all"]` | those versions' own tables and views | a `Connection` of any of them |
/// | `schema = "shop.sql", module = shop` | the tables of a [`schema!`] | a `Connection<shop::Schema>` |
///
/// A change to one of the files rebuilds the crate. For a new file to do so too, Cargo needs a
/// build script that prints `cargo::rerun-if-changed=queries`.
#[proc_macro]
pub fn queries(input: TokenStream) -> TokenStream {
    queries::expand(&syn::parse_macro_input!(input)).into()
}

fn derive(input: &syn::DeriveInput, purpose: Purpose) -> proc_macro2::TokenStream {
    Binding::parse(input)
        .map_or_else(syn::Error::into_compile_error, |binding| expand::expand(&binding, purpose))
}
