//! The constants by which generated code describes a schema to the runtime.

use crate::generated::versions::METADATA_TABLE;
use crate::{Description, KindRole, Value};

/// A name, as SQL has it in double quotes.
pub fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// A set of tables and views: a version of the format, or an extension of one.
pub trait Schema: 'static {
    #[doc(hidden)]
    const DEFINITION: &'static Definition;
    /// What comes before a table's name in SQL. Only this crate's connections have such tables.
    #[doc(hidden)]
    const QUALIFIER: &'static str = if Self::DEFINITION.has_suffixes { "temp." } else { "" };
}

/// The SQL here still has its `{{uuid}}` and `{{guid}}`.
#[derive(Debug)]
pub struct Definition {
    pub name: &'static str,
    /// Whether its tables belong to partitions, as opposed to being those of a plain database.
    pub has_suffixes: bool,
    /// Whether a foreign key may be checked only when a transaction ends.
    pub has_deferred_keys: bool,
    pub tables: &'static [Table],
    pub views: &'static [View],
    pub seeds: &'static [&'static str],
    /// Unique indexes and triggers, which must be there before the first record is.
    pub rules: &'static [&'static str],
    /// The other indexes, which can be built last.
    pub indexes: &'static [&'static str],
    pub view_triggers: &'static [&'static str],
}

impl Definition {
    /// A schema that has no tables of its own.
    pub const EMPTY: Self = Self {
        name: "",
        has_suffixes: false,
        has_deferred_keys: false,
        tables: &[],
        views: &[],
        seeds: &[],
        rules: &[],
        indexes: &[],
        view_triggers: &[],
    };

    pub(crate) fn table(&self, name: &str) -> Option<&'static Table> {
        self.tables.iter().find(|table| table.name.eq_ignore_ascii_case(name))
    }

    /// The foreign keys of a table.
    pub(crate) fn keys_of(&self, table: &Table) -> impl Iterator<Item = ForeignKey> {
        let by_id = table.columns.iter().filter_map(|column| {
            let target = self.table(column.references?)?;
            let (columns, targets) = (vec![column.name], vec![target.id()]);
            Some(ForeignKey { columns, table: target.name, targets, holds_row_id: true })
        });
        by_id.chain(table.value_keys.iter().map(|key| ForeignKey {
            columns: key.columns.to_vec(),
            table: key.table,
            targets: key.targets.to_vec(),
            holds_row_id: false,
        }))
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
    /// For a `WITHOUT ROWID` table, its primary key.
    pub without_row_id: Option<&'static [&'static str]>,
    pub value_keys: &'static [ValueKey],
    pub is_filled_by_trigger: bool,
    /// Whether its row ids are the operating system's, as those of processes and threads are.
    pub has_os_ids: bool,
    /// Whether it has rules or values that the record writer leaves to SQLite, row by row.
    pub needs_sqlite: bool,
}

/// A foreign key that holds values of the row that it points at, and not its row id.
#[derive(Debug)]
pub struct ValueKey {
    pub columns: &'static [&'static str],
    pub table: &'static str,
    pub targets: &'static [&'static str],
}

/// A foreign key of either sort.
pub(crate) struct ForeignKey {
    pub columns: Vec<&'static str>,
    pub table: &'static str,
    pub targets: Vec<&'static str>,
    pub holds_row_id: bool,
}

/// What SQLite calls the id of a row that has no column for it.
pub(crate) const ROW_ID: &str = "rowid";

impl Table {
    pub const PLAIN: Self = Self {
        name: "",
        columns: &[],
        unique: &[],
        create: "",
        without_row_id: None,
        value_keys: &[],
        is_filled_by_trigger: false,
        has_os_ids: false,
        needs_sqlite: false,
    };

    /// Whether the writer chooses its rows' ids.
    pub(crate) fn takes_row_id(&self) -> bool {
        self.without_row_id.is_none()
            && !self.is_filled_by_trigger
            && self.columns.iter().all(|column| !column.is_borrowed_row_id)
    }

    pub(crate) fn column(&self, name: &str) -> Option<&'static Column> {
        self.columns.iter().find(|column| column.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn id(&self) -> &'static str {
        self.columns.iter().find(|column| column.role == Role::RowId).map_or(ROW_ID, |id| id.name)
    }

    /// The columns that tell its rows apart.
    pub(crate) fn identity(&self) -> Vec<&'static str> {
        self.without_row_id.map_or_else(|| vec![self.id()], <[_]>::to_vec)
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
    /// SQLite computes it.
    Generated,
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
    /// Whether equal values tie rows of one partition together, though it is no foreign key.
    pub(crate) is_link: bool,
    pub(crate) collation: Option<&'static str>,
    /// Whether it is both the row id and a foreign key.
    is_borrowed_row_id: bool,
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
            is_link: false,
            collation: None,
            is_borrowed_row_id: false,
        }
    }

    pub const fn nullable(name: &'static str) -> Self {
        Self { nullable: true, ..Self::not_null(name) }
    }

    pub const fn row_id(name: &'static str) -> Self {
        Self { role: Role::RowId, ..Self::not_null(name) }
    }

    pub const fn borrowed_row_id(name: &'static str) -> Self {
        Self { is_borrowed_row_id: true, ..Self::not_null(name) }
    }

    pub const fn generated(name: &'static str) -> Self {
        Self { role: Role::Generated, ..Self::nullable(name) }
    }

    pub const fn partition(name: &'static str) -> Self {
        Self {
            role: Role::Partition,
            ..Self::not_null(name).declared("TEXT").default("'{{guid}}'")
        }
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

    pub const fn link(self) -> Self {
        Self { is_link: true, ..self }
    }

    pub const fn collate(self, collation: &'static str) -> Self {
        Self { collation: Some(collation), ..self }
    }
}

#[derive(Debug)]
pub struct View {
    pub name: &'static str,
    /// As a file has it.
    pub query: &'static str,
    /// For tables that show all partitions, whose keys are not the ids that JSON holds.
    pub query_with_keys: &'static str,
}

impl View {
    pub const fn new(name: &'static str, query: &'static str) -> Self {
        Self { name, query, query_with_keys: query }
    }

    pub const fn with_keys(self, query_with_keys: &'static str) -> Self {
        Self { query_with_keys, ..self }
    }
}

/// Where a version keeps the fields of one kind.
#[derive(Debug)]
pub(crate) struct Layout {
    pub kind: &'static str,
    pub role: KindRole,
    pub table: &'static str,
    /// For the element of a list, the key to the row whose list it is.
    pub parent: Option<&'static str>,
    /// For the element of a list, the column that orders it.
    pub order: Option<&'static str>,
    pub sources: &'static [Source],
    /// For each data column of the table, if whole columns can be written.
    pub fills: Option<&'static [Fill]>,
    /// The tables in which it keeps some fields, with equal rows stored once.
    pub interned: &'static [&'static str],
}

/// How a column of a batch becomes one of a table.
#[derive(Debug)]
pub(crate) struct Fill {
    pub field: Option<&'static str>,
    /// What is stored for no value. Without it, a row that has none is for the kind's own writer.
    pub if_none: Option<Value<'static>>,
    /// The only values that it may have, if it is a choice.
    pub one_of: &'static [Value<'static>],
    pub is_json: bool,
    /// The rows that are written first, so that the column holds their ids.
    pub helper: Option<Helper>,
    /// The position of the column that it repeats, in the row that points here.
    pub same_as_owner: Option<usize>,
}

/// A table that keeps some fields of a kind, such as its track or its start.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Helper {
    pub table: &'static str,
    pub fills: &'static [Fill],
    /// Whether equal rows are stored once.
    pub is_interned: bool,
    /// Whether a record has no such row if the first column would be NULL.
    pub is_optional: bool,
}

#[allow(dead_code, reason = "a schema need not use each of these")]
impl Fill {
    pub const fn constant(value: Value<'static>) -> Self {
        let (field, helper, same_as_owner) = (None, None, None);
        Self { field, if_none: Some(value), one_of: &[], is_json: false, helper, same_as_owner }
    }

    pub const fn field(name: &'static str) -> Self {
        Self { field: Some(name), if_none: None, ..Self::constant(Value::Null) }
    }

    pub const fn or(self, value: Value<'static>) -> Self {
        Self { if_none: Some(value), ..self }
    }

    pub const fn one_of(self, one_of: &'static [Value<'static>]) -> Self {
        Self { one_of, ..self }
    }

    pub const fn json(self) -> Self {
        Self { is_json: true, ..self }
    }

    pub const fn appended(table: &'static str, fills: &'static [Fill]) -> Self {
        Self::key(Helper { table, fills, is_interned: false, is_optional: false })
    }

    pub const fn interned(table: &'static str, fills: &'static [Fill]) -> Self {
        Self::key(Helper { table, fills, is_interned: true, is_optional: false })
    }

    pub const fn interned_if_set(table: &'static str, fills: &'static [Fill]) -> Self {
        Self::key(Helper { table, fills, is_interned: true, is_optional: true })
    }

    const fn key(helper: Helper) -> Self {
        Self { helper: Some(helper), ..Self::constant(Value::Null) }
    }

    pub const fn same_as_owner(position: usize) -> Self {
        Self { same_as_owner: Some(position), ..Self::constant(Value::Null) }
    }

    /// Whether it stores this field, in its own column or in its helper's.
    pub fn stores(&self, field: &str) -> bool {
        let in_helper = |helper: Helper| helper.fills.iter().any(|fill| fill.stores(field));
        self.field == Some(field) || self.helper.is_some_and(in_helper)
    }
}

impl Layout {
    /// That of a table which is read by its columns, and not as a kind.
    pub const NONE: Self = Self {
        kind: "",
        role: KindRole::Interned,
        table: "",
        parent: None,
        order: None,
        sources: &[],
        fills: None,
        interned: &[],
    };

    /// The field with the time at which a record begins, if it has a time.
    pub fn start(&self) -> Option<&'static str> {
        Description::named(self.kind)?.start.filter(|field| self.source(field).is_some())
    }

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
    /// If the column is computed from this field and another: the signs that the column and that
    /// field have in the sum which gives this one, and that field.
    pub solved: Option<(i64, i64, &'static str)>,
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
            solved: None,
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

    #[allow(dead_code, reason = "needed once a version has a computed column")]
    pub const fn solved(self, sign: i64, other_sign: i64, other: &'static str) -> Self {
        Self { solved: Some((sign, other_sign, other)), ..self }
    }

    pub const fn json(self) -> Self {
        Self { is_json: true, ..self }
    }

    pub const fn inherited(self) -> Self {
        Self { is_inherited: true, ..self }
    }
}
