//! What one version's SQL defines, as plain data. The types of SQLite and of the parser stop here.

mod action;
mod assemble;
mod attached;
mod change;
mod checker;
mod checks;
mod expression;
mod from;
mod functions;
mod inherit;
mod parameters;
mod plain;
mod query;
mod records;
mod run;
mod scope;
mod seeds;
mod sqlite;
mod step;
pub(crate) mod syntax;
mod table;
mod typing;
mod views;

use std::fmt;

pub(crate) use assemble::assemble;
pub(crate) use checker::{Checker, Inferred, Rejection};
pub(crate) use parameters::Declared;
pub(crate) use records::take_kinds_from_types;
pub(crate) use typing::Typing;

use crate::names;
use crate::notes::{Annotation, Notes, Tag};
use crate::template::{GUID, Place, plain_name};
use step::Description;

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

    /// Whether a declared type has SQLite's numeric affinity.
    pub(crate) fn is_numeric(declared: &str) -> bool {
        let declared = declared.to_uppercase();
        let others = ["INT", "CHAR", "CLOB", "TEXT", "BLOB", "REAL", "FLOA", "DOUB"];
        !declared.is_empty() && !others.iter().any(|part| declared.contains(part))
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
    pub(crate) refinement: Option<Refinement>,
}

/// What values mean, beyond how they are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Refinement {
    /// True or false.
    Flag,
    /// Values of any class.
    Any,
    Date,
    DateTime,
}

impl Shape {
    pub(crate) fn plain(class: Class, nullable: bool) -> Self {
        Self { class, nullable, id_of: None, choice_of: None, refinement: None }
    }

    pub(crate) fn refined(refinement: Refinement, nullable: bool) -> Self {
        let class = match refinement {
            Refinement::Flag => Class::Integer,
            Refinement::Any => Class::Blob,
            Refinement::Date | Refinement::DateTime => Class::Text,
        };
        Self { refinement: Some(refinement), ..Self::plain(class, nullable) }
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

/// A key of one column, to the primary key of `table`.
#[derive(Debug, Clone)]
pub(crate) struct ForeignKey {
    pub table: String,
    /// The `ON UPDATE` and `ON DELETE` clauses.
    pub actions: String,
}

/// A key that holds values of the row that it points at, and not its row id.
#[derive(Debug, Clone)]
pub(crate) struct ValueKey {
    pub columns: Vec<String>,
    pub table: String,
    pub targets: Vec<String>,
}

impl fmt::Display for ValueKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (columns, targets) = (self.columns.join(", "), self.targets.join(", "));
        write!(f, "FOREIGN KEY ({columns}) REFERENCES {} ({targets})", self.table)
    }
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
    pub(crate) is_generated: bool,
    /// Whether it is `ANY` in a `STRICT` table, or has no type in a plain schema.
    pub(crate) is_any: bool,
    /// Whether it is a view's, and its shape is only a stand-in for a type that does not show.
    pub(crate) is_untyped: bool,
    /// Its collation, unless that is `BINARY`.
    pub(crate) collation: Option<String>,
    /// Its name in the version that first had it, if `ALTER TABLE` has changed that.
    pub(crate) former_name: Option<String>,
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
    fn new(name: &str, shape: Shape, description: &Description) -> Self {
        Self {
            name: name.to_owned(),
            shape,
            declared_type: String::new(),
            is_row_id: false,
            is_generated: false,
            is_any: false,
            is_untyped: false,
            collation: None,
            former_name: description.former_name.clone(),
            unique: false,
            default: None,
            one_of: Vec::new(),
            comparisons: Vec::new(),
            key: None,
            faulty: false,
            notes: description.notes.clone(),
            place: description.place.clone(),
        }
    }

    /// Whether an insert must give it a value.
    pub fn is_required(&self) -> bool {
        !self.shape.nullable && self.default.is_none() && !self.is_row_id && !self.is_generated
    }

    /// Whether SQLite computes it, so that an insert cannot give it a value.
    pub fn is_generated(&self) -> bool {
        self.is_generated
    }

    /// Whether its row struct has an `AnyValue` for it.
    pub fn is_any(&self) -> bool {
        self.is_any
    }

    /// Whether its declared type has this word of capitals in it.
    pub(crate) fn is_declared_as(&self, word: &str) -> bool {
        self.declared_type.to_uppercase().contains(word)
    }

    /// The name that fields are called after, which a renaming does not change.
    pub(crate) fn first_name(&self) -> &str {
        self.former_name.as_deref().unwrap_or(&self.name)
    }

    /// Whether its declared type lets it hold several sorts of value, of which none is the usual one.
    pub(crate) fn is_dynamic(&self) -> bool {
        match self.shape.class {
            Class::Blob => self.is_any || self.declared_type.is_empty(),
            Class::Real => Class::is_numeric(&self.declared_type),
            _ => false,
        }
    }

    /// The table that it holds the row ids of, if it is a foreign key.
    pub(crate) fn row_key(&self) -> Option<&str> {
        let table = &self.key.as_ref()?.table;
        (self.shape.id_of.as_ref() == Some(table) && !self.is_generated).then_some(table)
    }

    /// Whether it cannot be NULL, and SQLite works out its default.
    pub(crate) fn is_computed_if_absent(&self) -> bool {
        !self.shape.nullable && matches!(self.default, Some(DefaultValue::Expression(_)))
    }

    /// Whether its default says which partition a row belongs to.
    pub(crate) fn marks_partition(&self) -> bool {
        matches!(&self.default, Some(DefaultValue::Literal(Literal::Text(text))) if text == GUID)
    }

    /// Whether the writer supplies its values, as opposed to assigning or defaulting them.
    pub(crate) fn holds_data(&self) -> bool {
        (!self.is_row_id || self.key.is_some()) && !self.marks_partition() && !self.is_generated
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
            "" if self.is_row_id => "The row's id.",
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
    pub(crate) value_keys: Vec<ValueKey>,
    /// The rules of which the fields here say too little, so that only SQLite can keep them.
    pub(crate) other_rules: Vec<String>,
    pub(crate) without_row_id: bool,
    pub(crate) is_filled_by_trigger: bool,
    /// Its name in the version that first had it, if `ALTER TABLE` has changed that.
    pub(crate) former_name: Option<String>,
    /// A table's CREATE statement, or a view's query.
    pub(crate) sql: String,
    pub(crate) notes: Notes,
    pub(crate) place: Place,
}

impl Relation {
    fn new(name: &str, sql: &str, description: &Description) -> Self {
        Self {
            name: plain_name(name),
            columns: Vec::new(),
            primary_key: Vec::new(),
            unique_sets: Vec::new(),
            value_keys: Vec::new(),
            other_rules: Vec::new(),
            without_row_id: false,
            is_filled_by_trigger: false,
            former_name: description.former_name.as_deref().map(plain_name),
            sql: sql.to_owned(),
            notes: description.notes.clone(),
            place: description.place.clone(),
        }
    }

    /// The name that kinds and fields are called after, which a renaming does not change.
    pub(crate) fn first_name(&self) -> &str {
        self.former_name.as_deref().unwrap_or(&self.name)
    }

    /// The columns of the primary key, in its order.
    pub fn primary_key(&self) -> &[String] {
        &self.primary_key
    }

    /// Each set of columns that is UNIQUE in all rows, compared byte for byte.
    pub fn unique_columns(&self) -> Vec<Vec<String>> {
        let single = self.columns.iter().filter(|column| column.unique);
        single.map(|column| vec![column.name.clone()]).chain(self.unique_sets.clone()).collect()
    }

    /// Each foreign key's columns, with the table that it points at.
    pub fn foreign_keys(&self) -> Vec<(Vec<String>, &str)> {
        let by_id = self.row_keys().map(|(column, table)| (vec![column.name.clone()], table));
        by_id
            .chain(self.value_keys.iter().map(|key| (key.columns.clone(), key.table.as_str())))
            .collect()
    }

    /// Each foreign key once, whether it holds row ids or values.
    pub(crate) fn all_keys(&self, catalog: &Catalog) -> Vec<ValueKey> {
        let single = self.keys().filter_map(|(column, table)| {
            let targets = catalog.table(table)?.primary_key.clone();
            Some(ValueKey { columns: vec![column.name.clone()], table: table.to_owned(), targets })
        });
        let mut keys: Vec<ValueKey> = Vec::new();
        for key in single.chain(self.value_keys.iter().cloned()) {
            if keys.iter().all(|known| !known.to_string().eq_ignore_ascii_case(&key.to_string())) {
                keys.push(key);
            }
        }
        keys
    }

    /// The columns that hold row ids of a table, each with that table.
    pub(crate) fn row_keys(&self) -> impl Iterator<Item = (&Column, &str)> {
        self.columns.iter().filter_map(|column| Some((column, column.row_key()?)))
    }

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
    pub table: String,
    /// An expression is `...`.
    pub columns: Vec<String>,
    pub is_partial: bool,
    pub unique: bool,
    pub sql: String,
}

#[derive(Debug, Clone)]
pub(crate) struct Trigger {
    pub name: String,
    pub sql: String,
    pub is_on_view: bool,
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
    pub(crate) triggers: Vec<Trigger>,
    /// The statements that give a new partition its first rows.
    pub(crate) seeds: Vec<String>,
    /// Whether its tables belong to partitions, as opposed to being those of a plain database.
    pub(crate) has_suffixes: bool,
    /// The version that it builds on.
    pub(crate) extends: Option<String>,
    /// Each `@removes` of its folder.
    pub(crate) removals: Vec<Annotation>,
    /// Where its first script begins.
    pub(crate) place: Place,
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

    /// Whether its tables belong to partitions, as those of a profile do.
    pub fn has_partitions(&self) -> bool {
        self.has_suffixes
    }

    /// The name of each table and view, and `table.column` for each of their columns.
    pub(crate) fn qualified_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for relation in self.tables.iter().chain(&self.views) {
            names.push(relation.name.clone());
            names.extend(relation.column_names().map(|name| format!("{}.{name}", relation.name)));
        }
        names
    }

    /// Whether a table has an id type, and that holds text.
    pub(crate) fn has_text_ids(&self, table: &str) -> bool {
        let key = self.table(table).and_then(|table| table.column(table.primary_key.first()?));
        key.is_some_and(|key| key.shape.class == Class::Text && key.shape.id_of.is_some())
    }

    /// The table that holds a partition's tags.
    pub fn metadata_table(&self) -> Option<&Relation> {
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
