//! Each kind as data, so that code which is for all kinds names none.

use std::fmt;

use super::field::Route;
use crate::generated::descriptions::KINDS;
use crate::{Kind, Value};

/// The name that stands for a row's own id.
pub(crate) const OWN_ID: &str = "(id)";
/// The name that stands for the row whose list an element is in.
pub(crate) const PARENT: &str = "(parent)";

/// How callers hand a kind to a writer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum KindRole {
    /// It is registered once, and then known by its handle.
    Registered,
    /// A helper row, whose columns records have as their own fields.
    Interned,
    /// A struct inside other things.
    Nested,
    /// An element of another thing's list.
    Child,
    /// It is written along with a record, and further records can share it.
    Shared,
    /// Something that happened.
    Record,
}

/// What a field holds.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum FieldType {
    /// An `i64`.
    Integer,
    /// A `u64`, which a column holds as the `i64` of the same bits.
    Unsigned,
    /// An `f64`.
    Real,
    /// Text.
    Text,
    /// Bytes.
    Blob,
    /// A value of any sort.
    Any,
    /// One of these values.
    Choice(&'static [Value<'static>]),
    /// A handle of that kind.
    Handle(&'static Description),
    /// A handle of that kind, or a new one of it.
    Shared(&'static Description),
    /// One of that kind.
    Nested(&'static Description),
    /// A list of that kind.
    List(&'static Description),
}

impl FieldType {
    /// The kind that it holds or points at.
    pub fn target(self) -> Option<&'static Description> {
        match self {
            Self::Handle(kind) | Self::Shared(kind) | Self::Nested(kind) | Self::List(kind) => {
                Some(kind)
            }
            _ => None,
        }
    }

    /// Whether it is a whole number, or a choice among some.
    pub fn is_integer(self) -> bool {
        matches!(self, Self::Integer | Self::Unsigned | Self::Choice([Value::Integer(_), ..]))
    }
}

/// A field of a kind, over all versions.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct FieldDescription {
    /// Its name in the struct.
    pub name: &'static str,
    /// That after the kind's name: `Region.start`.
    pub full_name: &'static str,
    /// What it holds.
    pub field_type: FieldType,
    /// Whether callers must give it.
    pub is_required: bool,
    /// Whether it tells of a user's machine or shell, so that redaction takes it out.
    pub is_private: bool,
    /// Whether it says where something happened, such as on which thread or queue.
    pub is_place: bool,
    /// Whether equal values tie rows of one partition together, though it is no handle.
    pub is_link: bool,
    /// Its title in exported tables, if the schema gives one.
    pub export_name: Option<&'static str>,
    /// What a timeline calls it, if the schema says.
    pub label: Option<&'static str>,
}

#[allow(dead_code, reason = "a schema need not use each of these")]
impl FieldDescription {
    pub(crate) const fn new(
        name: &'static str,
        full_name: &'static str,
        field_type: FieldType,
    ) -> Self {
        Self {
            name,
            full_name,
            field_type,
            is_required: false,
            is_private: false,
            is_place: false,
            is_link: false,
            export_name: None,
            label: None,
        }
    }

    pub(crate) const fn id(full_name: &'static str, kind: &'static Description) -> Self {
        Self::new(OWN_ID, full_name, FieldType::Handle(kind))
    }

    pub(crate) const fn parent(full_name: &'static str, kind: &'static Description) -> Self {
        Self::new(PARENT, full_name, FieldType::Handle(kind))
    }

    pub(crate) const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub(crate) const fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    pub(crate) const fn place(self) -> Self {
        Self { is_place: true, ..self }
    }

    pub(crate) const fn link(self) -> Self {
        Self { is_link: true, ..self }
    }

    pub(crate) const fn export(self, name: &'static str) -> Self {
        Self { export_name: Some(name), ..self }
    }

    pub(crate) const fn label(self, label: &'static str) -> Self {
        Self { label: Some(label), ..self }
    }
}

/// How the values of a flat table's column are found. A path is as for a `ColumnQuery`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FlatContent {
    /// The row's id.
    RowId,
    /// The id of the row whose list it is in.
    Parent,
    /// What the record is called.
    Name,
    /// Its end, less its start.
    Duration,
    /// The field at this path.
    Field(&'static str),
    /// The number of the agent at this path.
    AgentNumber(&'static str),
    /// No value, of this type.
    Empty(FieldType),
}

/// A column of a kind's flat table, which is the same in every version.
#[derive(Debug)]
pub struct FlatColumn {
    /// Its name in SQL and in the exports.
    pub name: &'static str,
    /// Its values.
    pub content: FlatContent,
    /// Whether it is one that all records have, and not a field of this kind alone.
    pub is_common: bool,
}

impl FlatColumn {
    pub(crate) const fn common(name: &'static str, content: FlatContent) -> Self {
        Self { name, content, is_common: true }
    }

    pub(crate) const fn own(name: &'static str, content: FlatContent) -> Self {
        Self { name, content, is_common: false }
    }

    /// The path to the field that it shows.
    pub fn path(&self) -> Option<&'static str> {
        match self.content {
            FlatContent::RowId => Some(OWN_ID),
            FlatContent::Parent => Some(PARENT),
            FlatContent::Field(path) | FlatContent::AgentNumber(path) => Some(path),
            FlatContent::Name | FlatContent::Duration | FlatContent::Empty(_) => None,
        }
    }

    /// The field at the end of that path.
    pub fn field(&self, kind: &'static Description) -> Option<&'static FieldDescription> {
        Route::parse(kind, self.path()?)?.end(kind)
    }
}

/// A kind of [`records`](crate::records), over all versions.
#[non_exhaustive]
pub struct Description {
    /// The struct's name.
    pub name: &'static str,
    /// How callers hand it to a writer.
    pub role: KindRole,
    /// The name of its table in exports.
    pub export_name: &'static str,
    /// What a timeline calls several of it.
    pub label: &'static str,
    /// The view in which other tools look for it.
    pub view: Option<&'static str>,
    /// The field with the time at which a record begins, if it has a time.
    pub start: Option<&'static str>,
    /// The field with the time at which it ends, unless it is an instant.
    pub end: Option<&'static str>,
    /// The fields that can name it, best first. A handle lends the name of what it points at.
    pub named_by: &'static [&'static str],
    /// Whether records happen on it, as on a thread or a queue.
    pub is_place: bool,
    /// Its row id, which a query can ask for like a field.
    pub id: FieldDescription,
    /// For the element of a list, the handle of that whose list it is.
    pub parent: Option<FieldDescription>,
    /// Its fields, in the order of the struct.
    pub fields: &'static [FieldDescription],
    /// What can be read besides, since SQLite computes it.
    pub generated: &'static [FieldDescription],
    /// The columns of its flat table, if it has one.
    #[doc(hidden)]
    pub columns: &'static [FlatColumn],
    /// Whether equal ones are stored once.
    pub(crate) is_interned: bool,
    /// Whether one of its fields gives its row id.
    pub(crate) has_own_id: bool,
}

impl Description {
    /// Every kind, each after those whose handles it holds.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        KINDS.iter().copied()
    }

    /// Every kind of record.
    pub fn records() -> impl Iterator<Item = &'static Self> {
        Self::all().filter(|kind| kind.role == KindRole::Record)
    }

    /// The kind whose struct has this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|kind| kind.name == name)
    }

    /// The field of this name.
    pub fn field(&self, name: &str) -> Option<&FieldDescription> {
        let others = self.generated.iter().chain([&self.id]).chain(&self.parent);
        self.fields.iter().chain(others).find(|field| field.name == name)
    }

    /// The field that says on which `T` it happened.
    pub fn place<T: Kind>(&self) -> Option<&'static FieldDescription> {
        self.fields_for::<T>().find(|field| field.is_place)
    }

    /// The fields that hold or point at a `T`.
    pub fn fields_for<T: Kind>(&self) -> impl Iterator<Item = &'static FieldDescription> + use<T> {
        self.fields.iter().filter(|field| field.field_type.target() == Some(T::DESCRIPTION))
    }
}

impl PartialEq for Description {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Only its name, since kinds point at each other.
impl fmt::Debug for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
