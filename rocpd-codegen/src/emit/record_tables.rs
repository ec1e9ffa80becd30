//! Emits the tables that are the same in every version as SQL, for named queries to be checked
//! against without planning all versions again.

use super::source::wrapped;
use crate::catalog::Literal;
use crate::plan::{FieldType, ORIGIN_COLUMNS, Plan};
use crate::statement::quoted;

pub(crate) fn sql(plan: &Plan) -> String {
    let mut sql = String::new();
    for kind in plan.kinds.iter().filter(|kind| plan.has_flat_table(kind)) {
        let mut columns = Vec::new();
        for (position, (name, field_type, doc)) in ORIGIN_COLUMNS.iter().enumerate() {
            columns.push(definition(plan, name, field_type, position > 0, doc));
        }
        for flat in plan.flat_columns(kind) {
            columns.push(definition(
                plan,
                &flat.name,
                &flat.field_type,
                flat.is_nullable,
                &flat.doc,
            ));
        }
        let name = quoted(&kind.export_name());
        sql += &format!("CREATE TABLE {name} (\n{}\n);\n", columns.join(",\n"));
    }
    sql
}

/// The type of an id column ends with its kind, which `catalog::take_kinds_from_types` reads.
fn definition(
    plan: &Plan,
    name: &str,
    field_type: &FieldType,
    is_nullable: bool,
    doc: &str,
) -> String {
    let kind = field_type.kind().filter(|name| plan.kinds.iter().any(|kind| kind.name == *name));
    let declared = match (kind, field_type) {
        (Some(kind), _) => &format!(" INTEGER {}", quoted(kind)),
        (_, FieldType::Real) => " REAL",
        (_, FieldType::Blob) => " BLOB",
        (_, FieldType::Any) => "",
        (_, FieldType::Text) => " TEXT",
        (_, FieldType::Choice(values)) if matches!(values[..], [Literal::Text(_), ..]) => " TEXT",
        _ => " INTEGER",
    };
    // In a comment, an `@` would begin an annotation.
    let comment = wrapped(&doc.replace('@', "at "), usize::MAX).concat();
    let rule = if is_nullable { "" } else { " NOT NULL" };
    format!("    -- {comment}\n    {}{declared}{rule}", quoted(name))
}
