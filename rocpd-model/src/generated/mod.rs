// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! Everything that depends on the schema.

pub(crate) mod descriptions;
mod kinds;
pub mod records;
pub(crate) mod stores;
#[cfg(not(test))]
#[cfg(feature = "tables")]
pub mod tables;
pub(crate) mod versions;
pub mod writers;
pub mod v3_0_0;
pub mod v3_0_1;
pub mod v3_0_2;
pub mod v3_0_3;
pub mod v3_0_4;
pub mod v3_0_5;
pub mod v4_0_0;
/// What the crate's root shows.
pub(crate) mod exports {
    #[cfg(not(test))]
    #[cfg(feature = "tables")]
    pub use super::tables;
    pub use super::versions::*;
    pub use super::{
        records, writers, v3_0_0, v3_0_1, v3_0_2, v3_0_3, v3_0_4, v3_0_5, v4_0_0,
    };
}
