//! Emits the Python package of records: a dataclass for each kind, and their type stubs.

use std::collections::HashSet;

use super::source::wrapped;
use crate::Files;
use crate::catalog::Literal;
use crate::plan::{Field, FieldType, Kind, Plan};

const NOTICE: &str = "# Generated from schema/ by `cargo xtask gen-schema`. Do not edit.
\"\"\"Records and the things that they refer to, the same for all versions.\"\"\"
";
const DECORATOR: &str = "@dataclasses.dataclass(kw_only=True, slots=True)";
/// Python's keywords, and the names that a class needs for its annotations and defaults.
const UNUSABLE: &str = "\
    False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while \
    with yield bytes dataclasses float int list rocpd_rs str typing";

pub(crate) fn records(plan: &Plan) -> Files {
    let classes: String = plan.kinds.iter().map(|kind| class(plan, kind)).collect();
    let stubs: String = plan.kinds.iter().map(|kind| stub(plan, kind)).collect();
    let typing = if classes.contains("typing.Literal") { "import typing\n" } else { "" };
    let imports = format!("import dataclasses\n{typing}\nimport rocpd_rs\n");
    let future = "from __future__ import annotations\n";
    Files::from([
        ("__init__.py".to_owned(), format!("{NOTICE}\n{future}\n{imports}{classes}")),
        ("__init__.pyi".to_owned(), format!("{NOTICE}\n{imports}{stubs}")),
    ])
}

/// The class that runs. Its docstring has the fields too, since `help` shows nothing else of them.
fn class(plan: &Plan, kind: &Kind) -> String {
    let mut doc = wrapped(&escaped(&plan.doc_of(kind)), 88);
    doc.extend([String::new(), "Attributes:".to_owned()]);
    let mut fields = String::new();
    for (name, field) in attributes(kind) {
        let lines = wrapped(&escaped(&format!("{name}: {}", kind.doc_of(field))), 84);
        for (position, line) in lines.iter().enumerate() {
            doc.push(format!("{}{line}", if position == 0 { "    " } else { "        " }));
        }
        let default = match field.field_type {
            _ if field.required => "",
            FieldType::List(_) => " = dataclasses.field(default_factory=list)",
            _ => " = None",
        };
        fields += &format!("    {name}: {}{default}\n", annotation(field));
    }
    format!("\n\n{DECORATOR}\nclass {}:\n{}\n{fields}", usable(&kind.name), docstring(&doc))
}

/// The class that editors and type checkers see, with each comment at its field.
fn stub(plan: &Plan, kind: &Kind) -> String {
    let doc = |text: &str| docstring(&wrapped(&escaped(text), 88));
    let mut text = format!("\n{DECORATOR}\nclass {}:\n", usable(&kind.name));
    text += &doc(&plan.doc_of(kind));
    text += "\n";
    for (name, field) in attributes(kind) {
        let default = if field.required { "" } else { " = ..." };
        text += &format!("    {name}: {}{default}\n", annotation(field));
        text += &doc(&kind.doc_of(field));
    }
    text
}

fn usable(name: &str) -> String {
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return format!("field_{name}");
    }
    if UNUSABLE.split(' ').any(|word| word == name) { format!("{name}_") } else { name.to_owned() }
}

/// The fields in the order of the kind's description, by which the writer finds them.
fn attributes(kind: &Kind) -> Vec<(String, &Field)> {
    // A name that can stay as it is never gives way to one that cannot.
    let mut taken: HashSet<String> = kind.fields.iter().map(|field| field.name.clone()).collect();
    let mut attributes = Vec::new();
    for field in &kind.fields {
        let mut name = usable(&field.name);
        while name != field.name && !taken.insert(name.clone()) {
            name.push('_');
        }
        attributes.push((name, field));
    }
    attributes
}

fn annotation(field: &Field) -> String {
    let target = usable(field.field_type.kind().unwrap_or_default());
    let value = match &field.field_type {
        FieldType::Integer | FieldType::Unsigned => "int".to_owned(),
        FieldType::Real => "float".to_owned(),
        FieldType::Text => "str".to_owned(),
        FieldType::Blob => "bytes".to_owned(),
        FieldType::Any => "int | float | str | bytes".to_owned(),
        FieldType::Choice(values) => match values.iter().map(literal).collect::<Option<Vec<_>>>() {
            Some(values) => format!("typing.Literal[{}]", values.join(", ")),
            None => "float".to_owned(),
        },
        FieldType::Handle(_) => format!("rocpd_rs.Handle[{target}]"),
        FieldType::Shared(_) => format!("{target} | rocpd_rs.Handle[{target}]"),
        FieldType::Nested(_) => target,
        FieldType::List(_) => return format!("list[{target}]"),
    };
    if field.required { value } else { format!("{value} | None") }
}

/// `None` for a real, which `Literal` does not take.
fn literal(value: &Literal) -> Option<String> {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        ' '..='~' => c.to_string(),
        _ => format!("\\U{:08x}", u32::from(c)),
    };
    match value {
        Literal::Integer(number) => Some(number.to_string()),
        Literal::Text(text) => {
            Some(format!("\"{}\"", text.chars().map(escape).collect::<String>()))
        }
        Literal::Real(_) => None,
    }
}

/// Text that cannot end a string literal, nor mean anything else within one.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}

fn docstring(lines: &[String]) -> String {
    let Some((first, rest)) = lines.split_first() else { return String::new() };
    let mut text = format!("    \"\"\"{first}");
    for line in rest {
        text += &if line.is_empty() { "\n".to_owned() } else { format!("\n    {line}") };
    }
    text + if rest.is_empty() { "\"\"\"\n" } else { "\n    \"\"\"\n" }
}
