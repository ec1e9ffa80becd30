// Generated from schema/3.0.5/ by `cargo xtask gen-schema`. Do not edit.

//! The tables and views of schema 3.0.5, typed for Diesel.

pub(crate) mod definition;
pub(crate) mod layouts;
#[cfg(feature = "tables")]
mod tables;
#[cfg(feature = "views")]
mod views;
mod writers;
#[cfg(feature = "tables")]
pub use tables::*;
#[cfg(feature = "views")]
#[allow(unused_imports)]
pub use views::*;
