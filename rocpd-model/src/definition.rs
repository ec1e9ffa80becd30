//! The constants by which generated code describes a schema to the runtime.

use crate::database::quoted;
use crate::generated::versions::METADATA_TABLE;

/// A set of tables and views: a version of the format, or an extension of one.
pub trait Schema: 'static {
    #[doc(hidden)]
    const DEFINITION: &'static Definition;
}

/// The SQL here still has its `{{uuid}}` and `{{guid}}`.
#[derive(Debug)]
pub struct Definition {
    pub name: &'static str,
    pub tables: &'static [Table],
    pub views: &'static [View],
    pub seeds: &'static [&'static str],
    pub indexes: &'static [&'static str],
}

impl Definition {
    pub(crate) fn table(&self, name: &str) -> Option<&'static Table> {
        self.tables.iter().find(|table| table.name.eq_ignore_ascii_case(name))
    }

    /// The quoted names of the metadata table's columns for a tag and for its value.
    pub(crate) fn metadata_columns(&self) -> (String, String) {
        let columns = self.table(METADATA_TABLE).into_iter().flat_map(Table::data_columns);
        let mut names = columns.map(|column| quoted(column.name));
        (names.next().unwrap_or_default(), names.next().unwrap_or_default())
    }
}

#[derive(Debug)]
pub struct Table {
    pub name: &'static str,
    pub columns: &'static [Column],
    pub unique: &'static [&'static [&'static str]],
    pub create: &'static str,
}

impl Table {
    pub(crate) fn column(&self, name: &str) -> Option<&'static Column> {
        self.columns.iter().find(|column| column.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn id(&self) -> &'static str {
        self.columns.iter().find(|column| column.role == Role::RowId).map_or("rowid", |id| id.name)
    }

    /// The columns that a generated writer gives values for, in its order.
    pub(crate) fn data_columns(&self) -> impl Iterator<Item = &'static Column> + use<> {
        self.columns.iter().filter(|column| column.role == Role::Data)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    RowId,
    /// Its default is the partition's identifier.
    Partition,
    Data,
}

#[derive(Debug)]
pub struct Column {
    pub(crate) name: &'static str,
    pub(crate) role: Role,
    pub(crate) declared_type: &'static str,
    pub(crate) nullable: bool,
    /// As SQL.
    pub(crate) default: Option<&'static str>,
    pub(crate) references: Option<&'static str>,
}

impl Column {
    pub const fn not_null(name: &'static str) -> Self {
        Self {
            name,
            role: Role::Data,
            declared_type: "INTEGER",
            nullable: false,
            default: None,
            references: None,
        }
    }

    pub const fn nullable(name: &'static str) -> Self {
        Self { nullable: true, ..Self::not_null(name) }
    }

    pub const fn row_id(name: &'static str) -> Self {
        Self { role: Role::RowId, ..Self::not_null(name) }
    }

    pub const fn partition(name: &'static str) -> Self {
        Self { role: Role::Partition, ..Self::not_null(name).default("'{{guid}}'") }
    }

    pub const fn declared(self, declared_type: &'static str) -> Self {
        Self { declared_type, ..self }
    }

    pub const fn default(self, sql: &'static str) -> Self {
        Self { default: Some(sql), ..self }
    }

    pub const fn references(self, table: &'static str) -> Self {
        Self { references: Some(table), ..self }
    }
}

#[derive(Debug)]
pub struct View {
    pub name: &'static str,
    pub query: &'static str,
}

/// Where a version keeps the fields of one kind.
#[derive(Debug)]
pub(crate) struct Layout {
    pub kind: &'static str,
    pub table: &'static str,
    /// For the element of a list, the key to the row whose list it is.
    pub parent: Option<&'static str>,
    /// For the element of a list, the column that orders it.
    pub order: Option<&'static str>,
    pub sources: &'static [Source],
}

impl Layout {
    pub fn source(&self, field: &str) -> Option<&'static Source> {
        self.sources.iter().find(|source| source.field == field)
    }
}

/// Where a version keeps one field.
#[derive(Debug)]
pub(crate) struct Source {
    pub field: &'static str,
    pub column: &'static str,
    /// The keys to follow first, each with the table that it leads to.
    pub via: &'static [(&'static str, &'static str)],
    /// The SQL constant that stands for no value.
    pub absent: Option<&'static str>,
    /// The field whose value stands for no value.
    pub implied: Option<&'static str>,
    /// The field's name in the kind of the first table of `via`.
    pub inner: Option<&'static str>,
    pub is_json: bool,
    /// Whether it is a handle that goes without saying when there is only one to point at.
    pub is_inherited: bool,
}

impl Source {
    pub const fn new(field: &'static str, column: &'static str) -> Self {
        let (absent, implied, inner) = (None, None, None);
        Self {
            field,
            column,
            via: &[],
            absent,
            implied,
            inner,
            is_json: false,
            is_inherited: false,
        }
    }

    pub const fn via(self, via: &'static [(&'static str, &'static str)]) -> Self {
        Self { via, ..self }
    }

    pub const fn absent(self, sql: &'static str) -> Self {
        Self { absent: Some(sql), ..self }
    }

    pub const fn implied(self, field: &'static str) -> Self {
        Self { implied: Some(field), ..self }
    }

    pub const fn inner(self, field: &'static str) -> Self {
        Self { inner: Some(field), ..self }
    }

    pub const fn json(self) -> Self {
        Self { is_json: true, ..self }
    }

    pub const fn inherited(self) -> Self {
        Self { is_inherited: true, ..self }
    }
}
