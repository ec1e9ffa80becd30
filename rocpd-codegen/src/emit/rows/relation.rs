//! Emits the Diesel module of a table or view.

use proc_macro2::Literal;

use super::{Rows, field_list};
use crate::catalog::{Column, Relation};
use crate::emit::source::{Source, doc_lines};
use crate::names::{column_field, relation_module};

impl Rows<'_> {
    pub(super) fn module(&self, relation: &Relation, source: &mut Source) {
        let comment = |indent: &'static str, doc: String| {
            doc_lines(&doc).into_iter().map(move |line| format!("{indent}///{line}"))
        };
        let kind = if self.is_table(relation) { "table" } else { "view" };
        let (module, name) = (relation_module(&relation.name), Literal::string(&relation.name));
        let schema = self.schema.to_string().replace(' ', "");
        let key = self.primary_key(relation);

        let mut lines = vec!["::rocpd_model::relation! {".to_owned()];
        lines.extend(comment("    ", describe(relation)));
        lines.push(format!("    {kind} {module} = {name} in {schema} {{"));
        for (position, column) in relation.columns.iter().enumerate() {
            let is_key = matches!(key[..], [only] if only.name == column.name);
            lines.extend(comment("        ", describe_column(column)));
            lines.push(format!(
                "        {} = {} at {} {}{}: {},",
                column_field(&relation.name, &column.name),
                Literal::string(&column.name),
                position / 8,
                position % 8,
                if is_key { " key" } else { "" },
                self.sql_type(column),
            ));
        }
        let is_number = |it: &&Column| ["BigInt", "Double"].contains(&self.types(it).0.as_str());
        let typed =
            |it: &&Column| format!("{}: {}", field_list(relation, [*it]), self.sql_type(it));
        lines.extend([
            "    }".to_owned(),
            format!("    primary_key({})", key.iter().map(typed).collect::<Vec<_>>().join(", ")),
            format!("    guid({})", field_list(relation, self.guid(relation))),
            format!(
                "    numbers({})",
                field_list(relation, relation.columns.iter().filter(is_number))
            ),
            "}".to_owned(),
        ]);
        source.add_macro(&lines);
    }

    /// As in Diesel, a table that declares none has its `id`, if there is one.
    pub(super) fn primary_key<'r>(&self, relation: &'r Relation) -> Vec<&'r Column> {
        if relation.primary_key.is_empty() && self.is_table(relation) {
            return Vec::from_iter(relation.column("id"));
        }
        relation.primary_key.iter().filter_map(|name| relation.column(name)).collect()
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
