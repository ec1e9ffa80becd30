// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! The known versions.

use crate::definition::{Definition, Layout, Schema};
use crate::version::Version;

/// The table by which readers find a partition.
pub(crate) const METADATA_TABLE: &str = "rocpd_metadata";

/// A version of the format, chosen at run time. Versions compare by their numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SchemaVersion {
    /// Schema 3.0.0.
    V3_0_0,
    /// Schema 3.0.1.
    V3_0_1,
    /// Schema 3.0.2.
    V3_0_2,
    /// Schema 3.0.3.
    V3_0_3,
    /// Schema 3.0.4.
    V3_0_4,
    /// Schema 3.0.5.
    V3_0_5,
    /// Schema 4.0.0.
    V4_0_0,
}

impl SchemaVersion {
    /// Every known version, oldest first.
    pub const ALL: &'static [Self] = &[
        Self::V3_0_0,
        Self::V3_0_1,
        Self::V3_0_2,
        Self::V3_0_3,
        Self::V3_0_4,
        Self::V3_0_5,
        Self::V4_0_0,
    ];
    /// The version with the highest number.
    pub const LATEST: Self = Self::V4_0_0;
    pub(crate) fn definition(self) -> &'static Definition {
        match self {
            Self::V3_0_0 => V3_0_0::DEFINITION,
            Self::V3_0_1 => V3_0_1::DEFINITION,
            Self::V3_0_2 => V3_0_2::DEFINITION,
            Self::V3_0_3 => V3_0_3::DEFINITION,
            Self::V3_0_4 => V3_0_4::DEFINITION,
            Self::V3_0_5 => V3_0_5::DEFINITION,
            Self::V4_0_0 => V4_0_0::DEFINITION,
        }
    }
    pub(crate) fn layouts(self) -> &'static [Layout] {
        match self {
            Self::V3_0_0 => super::v3_0_0::layouts::LAYOUTS,
            Self::V3_0_1 => super::v3_0_1::layouts::LAYOUTS,
            Self::V3_0_2 => super::v3_0_2::layouts::LAYOUTS,
            Self::V3_0_3 => super::v3_0_3::layouts::LAYOUTS,
            Self::V3_0_4 => super::v3_0_4::layouts::LAYOUTS,
            Self::V3_0_5 => super::v3_0_5::layouts::LAYOUTS,
            Self::V4_0_0 => super::v4_0_0::layouts::LAYOUTS,
        }
    }
}

/// The version with the highest number, chosen at compile time.
pub type Latest = V4_0_0;

/// The value of type [`type@Latest`].
#[allow(non_upper_case_globals)]
pub const Latest: Latest = V4_0_0;

/// Schema 3.0.0, chosen at compile time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct V3_0_0;

/// Schema 3.0.0, chosen at compile time.
pub use V3_0_0 as V3;

impl Version for V3_0_0 {
    fn number(self) -> SchemaVersion {
        SchemaVersion::V3_0_0
    }
}

impl Schema for V3_0_0 {
    const DEFINITION: &'static Definition = super::v3_0_0::definition::DEFINITION;
}

/// Schema 3.0.1, chosen at compile time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct V3_0_1;

impl Version for V3_0_1 {
    fn number(self) -> SchemaVersion {
        SchemaVersion::V3_0_1
    }
}

impl Schema for V3_0_1 {
    const DEFINITION: &'static Definition = super::v3_0_1::definition::DEFINITION;
}

/// Schema 3.0.2, chosen at compile time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct V3_0_2;

impl Version for V3_0_2 {
    fn number(self) -> SchemaVersion {
        SchemaVersion::V3_0_2
    }
}

impl Schema for V3_0_2 {
    const DEFINITION: &'static Definition = super::v3_0_2::definition::DEFINITION;
}

/// Schema 3.0.3, chosen at compile time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct V3_0_3;

impl Version for V3_0_3 {
    fn number(self) -> SchemaVersion {
        SchemaVersion::V3_0_3
    }
}

impl Schema for V3_0_3 {
    const DEFINITION: &'static Definition = super::v3_0_3::definition::DEFINITION;
}

/// Schema 3.0.4, chosen at compile time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct V3_0_4;

impl Version for V3_0_4 {
    fn number(self) -> SchemaVersion {
        SchemaVersion::V3_0_4
    }
}

impl Schema for V3_0_4 {
    const DEFINITION: &'static Definition = super::v3_0_4::definition::DEFINITION;
}

/// Schema 3.0.5, chosen at compile time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct V3_0_5;

impl Version for V3_0_5 {
    fn number(self) -> SchemaVersion {
        SchemaVersion::V3_0_5
    }
}

impl Schema for V3_0_5 {
    const DEFINITION: &'static Definition = super::v3_0_5::definition::DEFINITION;
}

/// Schema 4.0.0, chosen at compile time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct V4_0_0;

/// Schema 4.0.0, chosen at compile time.
pub use V4_0_0 as V4;

impl Version for V4_0_0 {
    fn number(self) -> SchemaVersion {
        SchemaVersion::V4_0_0
    }
}

impl Schema for V4_0_0 {
    const DEFINITION: &'static Definition = super::v4_0_0::definition::DEFINITION;
}
