// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! Everything that depends on the schema.

mod functions;
#[allow(non_camel_case_types, unused_variables)]
mod structs;
