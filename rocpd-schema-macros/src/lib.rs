//! Checks your own structs, or your own SQL, against the rocpd schema at compile time.
//!
//! ```
//! use rocpd_model::rows::{Connection, FromRow as _};
//! use rocpd_model::V4;
//! use rocpd_schema_macros::{FromRow, Insert};
//!
//! #[derive(FromRow, Insert, Debug, PartialEq)]
//! #[rocpd(table = "rocpd_info_node", versions = ["3.0.0", "4.0.0"])]
//! struct Machine {
//!     hash: u64,
//!     machine_id: String,
//!     #[rocpd(column = "hostname")]
//!     host: Option<String>,
//! }
//!
//! let machine = Machine { hash: 1, machine_id: "m".into(), host: Some("lab".into()) };
//! let mut connection = Connection::<V4>::in_memory("demo")?;
//! connection.insert(&machine)?;
//! assert_eq!(Machine::load(&mut connection)?, [machine]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The derives
//!
//! The struct names a `table` or a `view`, and one or more `versions`. A field stands for the
//! column of its name, or for the one that `#[rocpd(column = "...")]` names.
//!
//! | Column | Field |
//! |---|---|
//! | integer | `i64`, or `u64` for the same bits |
//! | real | `f64` |
//! | text or JSON | `String` or `Text`; for inserting also `&str` |
//! | id or key | `i64`, or the version's id type of that table |
//! | CHECK list | `String` or `i64`, or the version's enum |
//!
//! To read a column that can be NULL, its field must be an `Option`. To insert, a required column
//! must have a field that is not one. The derives need the `tables` feature of `rocpd-model`, or
//! for a view its `views` or `wide-views`, and for a version other than x.0.0 also `all-versions`.

mod binding;
mod expand;
#[rustfmt::skip]
mod generated;
mod schema;
mod versions;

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

/// Generates a module with the row-level API of your own folder of SQL templates.
///
/// `schema!(pub mod notes = "sql/notes");` reads that folder of your crate. The module has what a
/// version's module has, and a type `Schema` for `rocpd_model::rows::Connection`. With a comment
/// such as `-- @extends 3.0.0` in one of its files, the folder adds to that version. Your crate
/// must depend on `diesel` too.
///
/// A change to one of the files rebuilds the crate. For a new file to do so too, Cargo needs a
/// build script that prints `cargo::rerun-if-changed=sql/notes`.
#[proc_macro]
pub fn schema(input: TokenStream) -> TokenStream {
    schema::expand(&syn::parse_macro_input!(input)).into()
}

fn derive(input: &syn::DeriveInput, purpose: Purpose) -> proc_macro2::TokenStream {
    Binding::parse(input)
        .map_or_else(syn::Error::into_compile_error, |binding| expand::expand(&binding, purpose))
}
