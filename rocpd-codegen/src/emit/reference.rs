//! Emits a page of reference for each version.

use super::source::plain_markdown;
use crate::Files;
use crate::catalog::{Catalog, Class, Column, Relation};
use crate::names::snake;
use crate::plan::{Form, Mapping, Plan, Slot, Version};

const HEADER: &str = "<!-- Generated from schema/ by `cargo xtask gen-schema`. Do not edit. -->";

pub(crate) fn reference(plan: &Plan) -> Files {
    let mut index = format!(
        "{HEADER}\n\n# Schema reference\n\n| Version | Tables | Views, besides one for each table |\n|---|---|---|\n"
    );
    let mut files = Files::new();
    for version in &plan.versions {
        let Catalog { name, tables, views, .. } = version.catalog;
        index += &format!("| [{name}]({name}.md) | {} | {} |\n", tables.len(), views.len());
        files.insert(format!("{name}.md"), page(plan, version));
    }
    files.insert("README.md".to_owned(), index);
    files
}

fn page(plan: &Plan, version: &Version) -> String {
    let catalog = version.catalog;
    let mut parts = vec![
        format!("{HEADER}\n\n# Schema {}\n", catalog.name),
        "[Tables](#tables) · [Records](#records) · [Views](#views)\n".to_owned(),
        "In a file, each table's name ends in its partition's suffix. A view under the plain name shows all partitions.\n".to_owned(),
        changes(plan, version),
        diagram(catalog),
        "## Tables\n".to_owned(),
    ];
    parts.extend(catalog.tables.iter().map(relation));
    parts.push("## Records\n\nWhere this version stores each field of the structs in `rocpd_model::records`.\n".to_owned());
    parts.extend(
        plan.kinds
            .iter()
            .filter_map(|kind| Some(record(plan, version, version.mapping(&kind.name)?))),
    );
    parts.push("## Views\n".to_owned());
    parts.extend(catalog.views.iter().map(relation));
    parts.join("\n")
}

fn changes(plan: &Plan, version: &Version) -> String {
    plan.decisions(version).iter().map(|line| format!("- {}\n", plain_markdown(line))).collect()
}

fn diagram(catalog: &Catalog) -> String {
    let mut text = "```mermaid\nerDiagram\n".to_owned();
    for table in &catalog.tables {
        text += &format!("    {}\n", snake(&table.name));
        for (column, target) in table.keys() {
            let (parent, child, key) = (snake(target), snake(&table.name), snake(&column.name));
            let end = if column.shape.nullable { "|o" } else { "||" };
            text += &format!("    {parent} {end}--o{{ {child} : \"{key}\"\n");
        }
    }
    text + "```\n"
}

/// Text that stays within its cell of a table.
fn cell(text: &str) -> String {
    plain_markdown(text).replace('|', "\\|")
}

fn code(text: &str) -> String {
    cell(&format!("`{text}`"))
}

fn relation(relation: &Relation) -> String {
    let mut text =
        format!("### {}\n\n{}\n\n", code(&relation.name), plain_markdown(&relation.notes.doc));
    let sets = relation.unique_sets.iter().map(|set| format!("UNIQUE ({})", set.join(", ")));
    let keys = relation.value_keys.iter().map(ToString::to_string);
    for rule in sets.chain(keys).chain(relation.other_rules.iter().cloned()) {
        text += &format!("Rule: {}\n\n", code(&rule));
    }
    text += "| Column | Type | Meaning |\n|---|---|---|\n";
    for column in &relation.columns {
        text += &format!(
            "| {} | {} | {} |\n",
            code(&column.name),
            code(&declaration(column)),
            cell(column.doc())
        );
    }
    text
}

fn declaration(column: &Column) -> String {
    let declared = match (column.declared_type.as_str(), column.shape.class) {
        ("", Class::Integer) => "INTEGER",
        ("", Class::Real) => "REAL",
        ("", Class::Text) => "TEXT",
        ("", Class::Json) => "JSON",
        ("", Class::Blob) => "BLOB",
        (declared, _) => declared,
    };
    let default = column.default.iter().map(|default| format!("DEFAULT {default}"));
    let parts: Vec<String> =
        [declared.to_owned()].into_iter().chain(column.constraints()).chain(default).collect();
    parts.join(" ")
}

fn record(plan: &Plan, version: &Version, mapping: &Mapping) -> String {
    let mut text = format!("### {}\n\n| Field | Stored in |\n|---|---|\n", code(&mapping.kind));
    for field in &plan.kind(&mapping.kind).fields {
        let place = mapping
            .slot(&field.name)
            .map_or("nowhere".to_owned(), |slot| place(version, mapping, slot));
        text += &format!(
            "| {}{} | {place} |\n",
            code(&field.name),
            if field.required { " (required)" } else { "" }
        );
    }
    text
}

fn place(version: &Version, mapping: &Mapping, slot: &Slot) -> String {
    if let (Form::Rows, Some(child)) =
        (slot.form, slot.field_type.kind().and_then(|kind| version.mapping(kind)))
    {
        return format!("the rows of {}", code(&child.row.table));
    }
    let tables = [&mapping.row.table].into_iter().chain(slot.via.iter().map(|hop| &hop.table));
    let columns = slot.via.iter().map(|hop| &hop.key).chain([&slot.column]);
    let steps: Vec<String> =
        tables.zip(columns).map(|(table, column)| code(&format!("{table}.{column}"))).collect();
    let mut text = steps.join(" → ");
    if slot.form == Form::Json {
        text += ", as JSON";
    }
    text.extend(slot.solution.iter().map(|it| format!(", together with {}", code(&it.other))));
    text.extend(slot.absent.iter().map(|value| format!("; none is {}", code(&value.to_string()))));
    text.extend(slot.implied.iter().map(|other| format!("; none is the value of {}", code(other))));
    text.extend(
        slot.fallback
            .iter()
            .map(|value| format!("; {} is invented for none", code(&value.to_string()))),
    );
    text
}
