//! Turns named SQL queries into Rust functions, and finds the schema changes that break them.
//!
//! In a build script, with `default-features = false` and the feature `queries`:
//!
//! ```no_run
//! # #[cfg(feature = "queries")]
//! rocpd_schema::Queries::new("queries").build("queries.rs")?;
//! # Ok::<(), rocpd_schema::BuildError>(())
//! ```
//!
//! The crate then has `mod queries { include!(concat!(env!("OUT_DIR"), "/queries.rs")); }`. The
//! macro `rocpd_schema_macros::queries!` and the command `rocpd-schema` give the same code.

#[cfg(feature = "compare")]
pub mod compare;
#[cfg(feature = "compare")]
pub mod foreign;
#[cfg(feature = "queries")]
#[rustfmt::skip]
mod generated;
#[cfg(feature = "queries")]
pub mod known;
#[cfg(feature = "queries")]
mod queries;

#[cfg(feature = "queries")]
pub use queries::Queries;
pub use rocpd_codegen::BuildError;
