//! What one version's SQL defines, as plain data. The parser's types stop here.

mod assemble;
mod expression;
mod query;
mod script;
mod table;

use std::fmt;

pub(crate) use assemble::assemble;

use crate::names;
use crate::notes::{Notes, Tag};
use crate::template::{GUID, Place};

/// How SQLite stores a column's values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    /// 64-bit integers, whatever width the declared type suggests.
    Integer,
    /// 64-bit floating-point numbers.
    Real,
    /// Text.
    Text,
    /// JSON, as text.
    Json,
    /// Bytes.
    Blob,
}

impl Class {
    /// SQLite's affinity rules, with the numeric rest told apart by what such columns hold.
    pub(crate) fn of(declared: &str) -> Self {
        let declared = declared.to_uppercase();
        let has = |parts: &[&str]| parts.iter().any(|part| declared.contains(part));
        match () {
            () if has(&["INT"]) => Self::Integer,
            () if has(&["CHAR", "CLOB", "TEXT"]) => Self::Text,
            () if has(&["BLOB"]) || declared.is_empty() => Self::Blob,
            () if has(&["JSON"]) => Self::Json,
            () if has(&["BOOL"]) => Self::Integer,
            () if has(&["DATE", "TIME"]) => Self::Text,
            () => Self::Real,
        }
    }
}

/// A constant. It displays as SQL.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Literal {
    Integer(i64),
    Real(f64),
    Text(String),
}

impl Literal {
    /// Reads a number, or text in single quotes.
    pub fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) {
            Some(inner) => Some(Self::Text(inner.replace("''", "'"))),
            None => (text.parse().map(Self::Integer).ok())
                .or_else(|| text.parse().ok().filter(|n: &f64| n.is_finite()).map(Self::Real)),
        }
    }

    pub fn fits(&self, class: Class) -> bool {
        match self {
            Self::Integer(_) => matches!(class, Class::Integer | Class::Real),
            Self::Real(_) => class == Class::Real,
            Self::Text(_) => matches!(class, Class::Text | Class::Json),
        }
    }

    /// The enum variant for this value of a CHECK list.
    pub fn variant(&self) -> String {
        match self {
            Self::Text(text) => names::camel(text, "Value"),
            number => names::camel(&number.to_string().replace('-', "minus_"), "Value"),
        }
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(number) => write!(f, "{number}"),
            Self::Real(number) => write!(f, "{number:?}"),
            Self::Text(text) => write!(f, "'{}'", text.replace('\'', "''")),
        }
    }
}

/// What a column of a table or view holds.
#[derive(Debug, Clone, PartialEq)]
pub struct Shape {
    /// How its values are stored.
    pub class: Class,
    /// Whether it can be NULL.
    pub nullable: bool,
    /// The table whose row ids it holds.
    pub id_of: Option<String>,
    /// The table and column whose CHECK list limits it.
    pub choice_of: Option<(String, String)>,
}

impl Shape {
    pub(crate) fn plain(class: Class, nullable: bool) -> Self {
        Self { class, nullable, id_of: None, choice_of: None }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum DefaultValue {
    Literal(Literal),
    Expression(String),
}

impl fmt::Display for DefaultValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Literal(literal) => literal.fmt(f),
            Self::Expression(sql) => f.write_str(sql),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct ForeignKey {
    pub table: String,
    /// `None` means the primary key.
    pub column: Option<String>,
    /// The `ON UPDATE` and `ON DELETE` clauses.
    pub actions: String,
    pub place: Place,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Operand {
    Column(String),
    Literal(Literal),
}

/// A CHECK that compares a column with another one or with a constant.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Comparison {
    pub operator: &'static str,
    pub with: Operand,
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.with {
            Operand::Column(name) => write!(f, "{} {name}", self.operator),
            Operand::Literal(literal) => write!(f, "{} {literal}", self.operator),
        }
    }
}

/// A column of a table or view. A view's has only a name, a shape and comments.
#[derive(Debug, Clone)]
pub struct Column {
    /// The name in SQL.
    pub name: String,
    /// What it holds.
    pub shape: Shape,
    pub(crate) declared_type: String,
    /// Whether it is another name for SQLite's row id.
    pub(crate) is_row_id: bool,
    pub(crate) unique: bool,
    pub(crate) default: Option<DefaultValue>,
    pub(crate) one_of: Vec<Literal>,
    pub(crate) comparisons: Vec<Comparison>,
    pub(crate) key: Option<ForeignKey>,
    /// A fault in it has been reported, so later stages pass over it.
    pub(crate) faulty: bool,
    pub(crate) notes: Notes,
    pub(crate) place: Place,
}

impl Column {
    pub(crate) fn new(name: String, shape: Shape, notes: Notes, place: Place) -> Self {
        Self {
            name,
            shape,
            declared_type: String::new(),
            is_row_id: false,
            unique: false,
            default: None,
            one_of: Vec::new(),
            comparisons: Vec::new(),
            key: None,
            faulty: false,
            notes,
            place,
        }
    }

    /// Whether an insert must give it a value.
    pub fn is_required(&self) -> bool {
        !self.shape.nullable && self.default.is_none() && !self.is_row_id
    }

    /// Whether its default says which partition a row belongs to.
    pub(crate) fn marks_partition(&self) -> bool {
        matches!(&self.default, Some(DefaultValue::Literal(Literal::Text(text))) if text == GUID)
    }

    /// Whether the writer supplies its values, as opposed to assigning or defaulting them.
    pub(crate) fn holds_data(&self) -> bool {
        !self.is_row_id && !self.marks_partition()
    }

    /// Its constraints, each as a short piece of SQL.
    pub(crate) fn constraints(&self) -> Vec<String> {
        let values: Vec<String> = self.one_of.iter().map(ToString::to_string).collect();
        let simple = [
            (!self.shape.nullable).then(|| "NOT NULL".to_owned()),
            self.unique.then(|| "UNIQUE".to_owned()),
            (!values.is_empty()).then(|| format!("CHECK IN ({})", values.join(", "))),
            self.key.as_ref().map(|key| format!("REFERENCES {}", key.table)),
        ];
        simple
            .into_iter()
            .flatten()
            .chain(self.comparisons.iter().map(|c| format!("CHECK {c}")))
            .collect()
    }

    pub(crate) fn doc(&self) -> &str {
        match self.notes.doc.as_str() {
            "" if self.is_row_id => "The row's id, unique within its partition.",
            "" if self.marks_partition() => "The partition that the row belongs to.",
            doc => doc,
        }
    }
}

/// A table or a view.
#[derive(Debug, Clone)]
pub struct Relation {
    /// The name, without a table's suffix.
    pub name: String,
    /// The columns, in order.
    pub columns: Vec<Column>,
    pub(crate) primary_key: Vec<String>,
    /// UNIQUE constraints over several columns.
    pub(crate) unique_sets: Vec<Vec<String>>,
    /// A table's CREATE statement, or a view's query.
    pub(crate) sql: String,
    pub(crate) notes: Notes,
    pub(crate) place: Place,
}

impl Relation {
    /// The column of that name, in any letter case.
    pub fn column(&self, name: &str) -> Option<&Column> {
        self.columns.iter().find(|column| column.name.eq_ignore_ascii_case(name))
    }

    /// The names of the columns.
    pub fn column_names(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|column| column.name.as_str())
    }

    /// The column that is SQLite's row id, if there is one.
    pub fn row_id(&self) -> Option<&Column> {
        self.columns.iter().find(|column| column.is_row_id)
    }

    pub(crate) fn data_columns(&self) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(|column| column.holds_data())
    }

    /// The columns that are foreign keys, each with the table that it points at.
    pub(crate) fn keys(&self) -> impl Iterator<Item = (&Column, &str)> {
        self.columns.iter().filter_map(|column| Some((column, column.key.as_ref()?.table.as_str())))
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Index {
    pub name: String,
    pub table: (String, Place),
    pub columns: Vec<(String, Place)>,
    pub unique: bool,
    pub sql: String,
    pub place: Place,
}

/// Everything that one template defines.
#[derive(Debug, Clone)]
pub struct Catalog {
    /// The template's name.
    pub name: String,
    /// The tables, in the order of their definitions.
    pub tables: Vec<Relation>,
    /// The views other than the tables' aliases, each after those that it uses.
    pub views: Vec<Relation>,
    pub(crate) indexes: Vec<Index>,
    /// The INSERT statements that run on a new partition.
    pub(crate) seeds: Vec<String>,
}

impl Catalog {
    /// The table of that name, without its suffix and in any letter case.
    pub fn table(&self, name: &str) -> Option<&Relation> {
        self.tables.iter().find(|table| table.name.eq_ignore_ascii_case(name))
    }

    /// The view of that name, in any letter case.
    pub fn view(&self, name: &str) -> Option<&Relation> {
        self.views.iter().find(|view| view.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn metadata_table(&self) -> Option<&Relation> {
        self.tables.iter().find(|table| table.notes.has(Tag::Metadata))
    }

    /// A name without the first word that it has in common with the metadata table.
    pub(crate) fn short_name<'a>(&self, name: &'a str) -> &'a str {
        let first_word = self.metadata_table().and_then(|table| table.name.split_once('_'));
        let rest = first_word.and_then(|(word, _)| name.strip_prefix(word)?.strip_prefix('_'));
        rest.unwrap_or(name)
    }

    /// What the names of a table's or view's Rust types are built on.
    pub fn type_stem(&self, relation: &str) -> String {
        names::camel(self.short_name(relation), "Table")
    }

    /// The name of the enum for a column's CHECK list.
    pub fn enum_name(&self, table: &str, column: &str) -> String {
        self.type_stem(table) + &names::camel(column, "")
    }
}
