//! The architectures, memory levels and precisions, with their names.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Serialize, Serializer};

use crate::Error;

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident $what:literal { $($variant:ident $text:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum $name { $(#[doc = concat!("`", $text, "`")] $variant,)* }

        impl $name {
            /// All of them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in options and in JSON.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $text,)* }
            }
        }

        impl FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                let found = Self::ALL.iter().find(|own| own.name().eq_ignore_ascii_case(text.trim()));
                let unknown = || format!("unknown {} {text:?} (known: {})", $what, Self::ALL.iter().join(", "));
                found.copied().ok_or_else(|| Error::Request(unknown()))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.name())
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    )*};
}

terms! {
    /// A GPU architecture that there are formulas for.
    Architecture "architecture" { Gfx90a "gfx90a", Gfx942 "gfx942", Gfx950 "gfx950", }
    /// A level of the memory hierarchy.
    Level "memory level" { Hbm "hbm", L2 "l2", L1 "l1", Lds "lds", }
    /// A floating-point type, on the vector units or on the matrix units (MFMA).
    Precision "precision" {
        Fp16 "fp16", Fp32 "fp32", Fp64 "fp64", MfmaF4 "mfma_f4", MfmaF8 "mfma_f8", MfmaF16 "mfma_f16",
        MfmaBf16 "mfma_bf16", MfmaF32 "mfma_f32", MfmaF64 "mfma_f64",
    }
}

/// A limit of the hardware.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub enum Roof {
    /// A bandwidth, in GB/s.
    Memory(Level),
    /// A peak rate, in GFLOP/s.
    Compute(Precision),
}

impl Roof {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        Level::ALL
            .iter()
            .copied()
            .map(Self::Memory)
            .chain(Precision::ALL.iter().copied().map(Self::Compute))
    }

    /// Its column in `roofline.csv`, in upper case.
    pub(super) fn column(self) -> String {
        self.to_string().replace(' ', "")
            + if matches!(self, Self::Memory(_)) { "BW" } else { "FLOPS" }
    }
}

/// Its name for people, such as `MFMA F16`.
impl fmt::Display for Roof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Memory(level) => level.name(),
            Self::Compute(precision) => precision.name(),
        };
        f.write_str(&name.to_uppercase().replace('_', " "))
    }
}

/// A figure for each memory level, where there is one. It is never NaN or infinite.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Levels([Option<f64>; Level::ALL.len()]);

impl Levels {
    pub(super) fn from_fn(mut value: impl FnMut(Level) -> Option<f64>) -> Self {
        Self(std::array::from_fn(|index| {
            value(Level::ALL[index]).filter(|value| value.is_finite())
        }))
    }

    /// The figure for one level.
    pub fn get(&self, level: Level) -> Option<f64> {
        self.0[level as usize]
    }
}

impl Serialize for Levels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Level::ALL.iter().zip(self.0))
    }
}
