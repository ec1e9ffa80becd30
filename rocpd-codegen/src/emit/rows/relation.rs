//! Emits the Diesel module of a table or view.

use proc_macro2::{Ident, Literal};

use super::{Rows, WIDE, field_list};
use crate::catalog::{Column, Relation};
use crate::emit::source::{Source, doc_lines};
use crate::names::{column_field, relation_module};

/// The arguments of the model's `relation!`.
pub(super) struct Module {
    pub doc: String,
    /// `table` or `view`.
    pub kind: &'static str,
    pub name: String,
    pub schema: String,
    pub columns: Vec<ModuleColumn>,
    /// Each of its columns, with its SQL type.
    pub primary_key: Vec<String>,
    /// A row of more columns than this is a tuple of tuples.
    pub tuple_width: usize,
}

pub(super) struct ModuleColumn {
    pub field: Ident,
    pub name: String,
    pub doc: String,
    pub sql_type: String,
    /// Whether it alone tells the rows apart.
    pub is_key: bool,
    pub is_number: bool,
}

impl Module {
    pub fn lines(&self) -> Vec<String> {
        let comment = |indent: &'static str, doc: &str| {
            doc_lines(doc).into_iter().map(move |line| format!("{indent}///{line}"))
        };
        let Self { kind, schema, .. } = self;
        let (module, name) = (relation_module(&self.name), Literal::string(&self.name));
        let mut lines = vec!["::rocpd_model::relation! {".to_owned()];
        lines.extend(comment("    ", &self.doc));
        lines.push(format!("    {kind} {module} = {name} in {schema} {{"));
        for (position, column) in self.columns.iter().enumerate() {
            if position > 0 && position % self.tuple_width == 0 {
                lines.push("    } {".to_owned());
            }
            lines.extend(comment("        ", &column.doc));
            lines.push(format!(
                "        {} = {} at {} {}{}: {},",
                column.field,
                Literal::string(&column.name),
                position / 8,
                position % 8,
                if column.is_key { " key" } else { "" },
                column.sql_type,
            ));
        }
        let numbers = self.columns.iter().filter(|column| column.is_number);
        let numbers: Vec<String> = numbers.map(|column| column.field.to_string()).collect();
        lines.extend([
            "    }".to_owned(),
            format!("    primary_key({})", self.primary_key.join(", ")),
            format!("    numbers({})", numbers.join(", ")),
            "}".to_owned(),
        ]);
        lines
    }
}

impl Rows<'_> {
    pub(super) fn module(&self, relation: &Relation, source: &mut Source) {
        let key = self.primary_key(relation);
        let column = |column: &Column| ModuleColumn {
            field: column_field(&relation.name, &column.name),
            name: column.name.clone(),
            doc: describe_column(column),
            sql_type: self.sql_type(column),
            is_key: matches!(key[..], [only] if only.name == column.name),
            is_number: ["BigInt", "Double"].contains(&self.types(column).0.as_str()),
        };
        let typed = |column: &&Column| {
            format!("{}: {}", field_list(relation, [*column]), self.sql_type(column))
        };
        let module = Module {
            doc: describe(relation),
            kind: if self.is_table(relation) { "table" } else { "view" },
            name: relation.name.clone(),
            schema: self.schema_path(),
            columns: relation.columns.iter().map(column).collect(),
            primary_key: key.iter().map(typed).collect(),
            tuple_width: WIDE,
        };
        source.add_macro(&module.lines());
    }

    /// As in Diesel, a table that declares none has its `id`, if there is one. A key that could
    /// repeat in another partition ends with the guid.
    pub(super) fn primary_key<'r>(&self, relation: &'r Relation) -> Vec<&'r Column> {
        let mut key: Vec<&Column> =
            relation.primary_key.iter().filter_map(|name| relation.column(name)).collect();
        if key.is_empty() && self.is_table(relation) {
            key.extend(relation.column("id"));
        }
        key.extend(self.guid_beside(relation, &key));
        key
    }
}

pub(super) fn describe(relation: &Relation) -> String {
    match relation.notes.doc.as_str() {
        "" => format!("The rows of `{}`.", relation.name),
        doc => doc.to_owned(),
    }
}

pub(super) fn describe_column(column: &Column) -> String {
    match column.doc() {
        "" => format!("The column `{}`.", column.name),
        doc => doc.to_owned(),
    }
}
