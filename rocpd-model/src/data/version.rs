//! Choosing a schema version.

use std::fmt;
use std::str::FromStr;

use crate::definition::Layout;
use crate::{Error, SchemaVersion};

/// A schema version: a type such as [`V3`](crate::V3), or a [`SchemaVersion`] chosen at run time.
pub trait Version: Copy {
    /// Which version it is.
    fn number(self) -> SchemaVersion;
}

impl Version for SchemaVersion {
    fn number(self) -> SchemaVersion {
        self
    }
}

/// 3.0.0, which every reader of AMD's opens.
impl Default for SchemaVersion {
    fn default() -> Self {
        Self::V3_0_0
    }
}

impl SchemaVersion {
    /// The version's name, such as `3.0.0`.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// Whether the version has a table for a kind.
    pub fn holds<T: crate::Kind>(self) -> bool {
        self.layout(T::KIND).is_some()
    }

    /// The same for a kind that is chosen at run time.
    pub fn holds_kind(self, kind: &crate::Description) -> bool {
        self.layout(kind.name).is_some()
    }

    /// Whether the version has a place for a field.
    pub fn holds_field<K: crate::Kind, T>(self, field: crate::Field<K, T>) -> bool {
        self.layout(K::KIND).is_some_and(|layout| layout.source(field.name()).is_some())
    }

    /// The same for a field that is chosen at run time.
    pub fn holds_field_of(self, kind: &crate::Description, field: &str) -> bool {
        self.layout(kind.name).is_some_and(|layout| layout.source(field).is_some())
    }

    /// The fields of a kind that the version has a place for. None if it has no table for the kind.
    pub fn fields<K: crate::Kind>(self) -> impl Iterator<Item = &'static str> {
        self.layout(K::KIND)
            .into_iter()
            .flat_map(|layout| layout.sources)
            .map(|source| source.field)
    }

    pub(crate) fn parts(self) -> [u32; 3] {
        parse_parts(self.name()).unwrap_or_default()
    }

    pub(crate) fn layout(self, kind: &str) -> Option<&'static Layout> {
        self.layouts().iter().find(|layout| layout.kind == kind)
    }
}

/// Reads up to three dotted numbers. Those left out are 0.
pub(crate) fn parse_parts(text: &str) -> Option<[u32; 3]> {
    let mut parts = [0; 3];
    for (position, part) in text.trim().split('.').enumerate() {
        *parts.get_mut(position)? = part.parse().ok()?;
    }
    Some(parts)
}

/// Reads `latest`, or a number such as `3` or `3.0.0`. Parts that are left out are 0.
impl FromStr for SchemaVersion {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        if name.trim().eq_ignore_ascii_case("latest") {
            return Ok(Self::LATEST);
        }
        let found = Self::ALL.iter().find(|version| Some(version.parts()) == parse_parts(name));
        found.copied().ok_or_else(|| Error::UnknownVersion { name: name.to_owned() })
    }
}

impl fmt::Display for SchemaVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
