//! Decides, from names and keys, what the records are and where each version stores their fields.

mod computed;
mod decisions;
mod flat;
mod mapping;
mod presentation;
mod roles;
mod union;

pub(crate) use computed::{Formula, Solution};
pub(crate) use flat::{FlatColumn, FlatContent, ORIGIN_COLUMNS};
pub(crate) use presentation::Presentation;
pub(crate) use roles::{Purpose, needs_sqlite};

use crate::catalog::{Catalog, Column, Literal, Relation};
use crate::fault::Faults;
use crate::template::Place;

/// How callers hand a kind of thing to a writer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// Registered once, and then known by its handle.
    Registered,
    /// A helper row whose columns records have as their own fields. It can also stand alone.
    Interned,
    /// A struct inside other things.
    Nested,
    /// An element of another thing's list.
    Child,
    /// Written along with a record, and then available to further records.
    Shared,
    Record,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum FieldType {
    Integer,
    Unsigned,
    Real,
    Text,
    Blob,
    /// A value of any sort.
    Any,
    Choice(Vec<Literal>),
    Handle(String),
    Shared(String),
    Nested(String),
    List(String),
}

impl FieldType {
    /// The kind that a field of this type holds or points at.
    pub fn kind(&self) -> Option<&str> {
        match self {
            Self::Handle(kind) | Self::Shared(kind) | Self::Nested(kind) | Self::List(kind) => {
                Some(kind)
            }
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// A column holds the value, or the id of what it points at.
    Column,
    /// A column holds the element's place in its list.
    Position,
    /// A column holds a handle that the enclosing record can supply.
    Inherited,
    /// A column holds the list as JSON.
    Json,
    /// The text of such a column, where the list cannot express it.
    RawJson,
    /// The rows of another table hold the list.
    Rows,
    /// A column holds the sum or the difference of this field and another.
    Solved,
}

/// One step from a row to a row that it points at.
#[derive(Debug, Clone)]
pub(crate) struct Hop {
    pub key: String,
    pub table: String,
}

/// Where one version stores one field.
#[derive(Debug, Clone)]
pub(crate) struct Slot {
    pub field: String,
    pub field_type: FieldType,
    pub form: Form,
    /// The way from the kind's table to the table of `column`.
    pub via: Vec<Hop>,
    pub column: String,
    /// The field's name in the helper table that it comes from.
    pub inner: Option<String>,
    /// Whether the version cannot store the thing without it.
    pub required: bool,
    pub prefixed: bool,
    /// What stands for no value, in both directions.
    pub absent: Option<Literal>,
    /// What is invented when there is no value.
    pub fallback: Option<Literal>,
    /// The field whose value stands for no value, in both directions.
    pub implied: Option<String>,
    pub solution: Option<Solution>,
    pub presentation: Presentation,
    pub doc: String,
    pub place: Place,
}

/// What goes into one column.
#[derive(Debug, Clone)]
pub(crate) enum Content {
    Field(Box<Slot>),
    JsonList {
        list: Box<Slot>,
        raw: Box<Slot>,
    },
    /// The id of a row that is written first.
    Helper(Row),
    Computed(Formula),
    /// A constant, or NULL.
    Constant(Option<Literal>),
    /// The value of the column of this name in the row that points here.
    SameAsOwner,
    /// The id of the row whose list this row is in.
    Parent,
}

/// How to fill one row.
#[derive(Debug, Clone)]
pub(crate) struct Row {
    pub table: String,
    pub interned: bool,
    pub cells: Vec<(Column, Content)>,
}

impl Row {
    pub fn slots(&self) -> Vec<&Slot> {
        let slots = self.cells.iter().flat_map(|(_, content)| match content {
            Content::Field(slot) => vec![&**slot],
            Content::JsonList { list, raw } => vec![&**list, &**raw],
            Content::Helper(row) => row.slots(),
            _ => Vec::new(),
        });
        slots.collect()
    }
}

impl Content {
    fn slots_mut(&mut self) -> Vec<&mut Slot> {
        match self {
            Self::Field(slot) => vec![slot],
            Self::JsonList { list, raw } => vec![list, raw],
            Self::Helper(row) => row.cells.iter_mut().flat_map(|(_, c)| c.slots_mut()).collect(),
            _ => Vec::new(),
        }
    }
}

/// How one version stores one kind.
#[derive(Debug, Clone)]
pub(crate) struct Mapping {
    pub kind: String,
    pub role: Role,
    pub row: Row,
    /// The lists that are rows of other tables.
    pub lists: Vec<Slot>,
    /// The fields that follow from computed columns.
    pub solved: Vec<Slot>,
    /// The columns that SQLite computes. They can be read, and are no fields.
    pub generated: Vec<Slot>,
    /// The required fields that this version is meant to have no place for.
    pub without: Vec<String>,
    /// The kinds whose values, and not handles, its keys hold.
    pub needs: Vec<String>,
    pub presentation: Presentation,
    pub doc: String,
    pub place: Place,
}

impl Mapping {
    /// Every slot. Where several hold one field, the first is the one to read.
    pub fn slots(&self) -> Vec<&Slot> {
        let mut slots = self.row.slots();
        slots.extend(self.lists.iter().chain(&self.solved));
        slots
    }

    pub fn slot(&self, field: &str) -> Option<&Slot> {
        self.slots()
            .into_iter()
            .filter(|slot| slot.field == field)
            .min_by_key(|slot| slot.via.len())
    }
}

/// A field of a kind, over all versions.
#[derive(Debug, Clone)]
pub(crate) struct Field {
    pub name: String,
    pub field_type: FieldType,
    /// Whether a caller must give it. The kind's first version decides, so that it never changes.
    pub required: bool,
    /// The forms in which the versions store it.
    pub forms: Vec<Form>,
    pub presentation: Presentation,
    pub versions: Vec<String>,
    pub doc: String,
    pub place: Place,
}

impl Field {
    /// Whether its Rust type has no `Option`. A later version or a damaged file can lack what a
    /// required key points at, and no value could stand in for that.
    pub fn is_plain(&self) -> bool {
        self.required && self.field_type.kind().is_none()
    }
}

/// A struct of the record API, over all versions.
#[derive(Debug, Clone)]
pub(crate) struct Kind {
    pub name: String,
    pub role: Role,
    pub interned: bool,
    /// Whether one of its fields gives its row id.
    pub has_own_id: bool,
    pub fields: Vec<Field>,
    /// What can be scanned besides its fields, since SQLite computes it.
    pub generated: Vec<Field>,
    /// The kinds that must be written before it.
    pub needs: Vec<String>,
    pub presentation: Presentation,
    pub versions: Vec<String>,
    pub doc: String,
    pub place: Place,
}

impl Kind {
    pub fn field(&self, name: &str) -> &Field {
        self.fields.iter().find(|field| field.name == name).expect("every slot has a field")
    }

    pub fn has_required_fields(&self) -> bool {
        self.fields.iter().any(|field| field.required)
    }

    pub fn shared_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|field| matches!(field.field_type, FieldType::Shared(_)))
    }

    /// The writer's method for it, unless it is only written within others.
    pub fn writer_method(&self) -> Option<String> {
        let verb = match self.role {
            Role::Record | Role::Shared => "write",
            Role::Registered => "register",
            Role::Interned | Role::Nested if self.interned => "register",
            _ => return None,
        };
        Some(format!("{verb}_{}", crate::names::snake(&self.name)))
    }

    /// Whether callers can choose its row id.
    pub fn can_be_given_an_id(&self) -> bool {
        self.role == Role::Registered && !self.has_own_id
    }

    pub fn enum_name(&self, field: &Field) -> String {
        self.name.clone() + &crate::names::camel(&field.name, "")
    }
}

pub(crate) struct Version<'a> {
    pub catalog: &'a Catalog,
    /// For each of its tables.
    pub purposes: Vec<Purpose>,
    pub mappings: Vec<Mapping>,
}

impl Version<'_> {
    pub fn name(&self) -> &str {
        &self.catalog.name
    }

    /// Its table that `table` of another version continues, or is continued by.
    pub fn twin(&self, table: &Relation) -> Option<&Relation> {
        self.catalog
            .tables
            .iter()
            .find(|own| own.first_name().eq_ignore_ascii_case(table.first_name()))
    }

    pub fn purpose_of_twin(&self, table: &Relation) -> Option<&Purpose> {
        Some(self.purpose(self.twin(table)?))
    }

    pub fn purpose(&self, table: &Relation) -> &Purpose {
        let position = self.catalog.tables.iter().position(|own| own.name == table.name);
        &self.purposes[position.expect("the table is this version's")]
    }

    pub fn mapping(&self, kind: &str) -> Option<&Mapping> {
        self.mappings.iter().find(|mapping| mapping.kind == kind)
    }
}

pub(crate) struct Plan<'a> {
    /// Each kind comes after those whose handles it holds.
    pub kinds: Vec<Kind>,
    /// Oldest first.
    pub versions: Vec<Version<'a>>,
}

impl<'a> Plan<'a> {
    pub fn new(catalogs: &'a [Catalog], faults: &mut Faults) -> Self {
        let catalogs_are_whole = faults.is_empty();
        roles::check_metadata(catalogs, catalogs_are_whole, faults);
        let mut versions: Vec<Version> = Vec::new();
        for catalog in catalogs {
            let purposes =
                catalog.tables.iter().map(|it| roles::purpose(catalog, it, &versions)).collect();
            let mut version = Version { catalog, purposes, mappings: Vec::new() };
            version.mappings = mapping::map_all(&version, faults);
            versions.push(version);
        }
        Self { kinds: union::unite(&versions, catalogs_are_whole, faults), versions }
    }

    pub fn kind(&self, name: &str) -> &Kind {
        self.kinds.iter().find(|kind| kind.name == name).expect("every mapping has a kind")
    }
}
