//! Says in words what a version changes in the record API, and why.

use super::{FieldType, Plan, Purpose, Role, Version, needs_sqlite};
use crate::catalog::Relation;
use crate::names::snake;

impl Plan<'_> {
    /// A line for each new table, and for each sort of change since the version before.
    pub fn decisions(&self, version: &Version) -> Vec<String> {
        let earlier: Vec<&Version> =
            self.versions.iter().take_while(|it| it.name() != version.name()).collect();
        let Some(previous) = earlier.last() else { return Vec::new() };
        let (mut lines, mut by_sql) = (Vec::new(), Vec::new());
        for (table, purpose) in version.catalog.tables.iter().zip(&version.purposes) {
            if earlier.iter().all(|it| it.twin(table).is_none()) {
                lines.push(format!(
                    "`{}` is {}, since {}",
                    table.name,
                    role(version, table, purpose),
                    purpose.reason
                ));
            }
            if needs_sqlite(table, purpose) {
                by_sql.push(table.name.clone());
            }
        }
        let (mut added, mut values, mut unheld, mut kinds) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for kind in &self.kinds {
            let (now, before) = (version.mapping(&kind.name), previous.mapping(&kind.name));
            let Some(now) = now else {
                kinds.extend(before.map(|_| kind.name.clone()));
                continue;
            };
            for field in kind.fields.iter().filter(|_| kind.versions[0] != version.name()) {
                let name = format!("{}.{}", kind.name, field.name);
                let slots_before: Vec<_> = earlier
                    .iter()
                    .filter_map(|it| it.mapping(&kind.name)?.slot(&field.name))
                    .collect();
                match now.slot(&field.name).map(|slot| &slot.field_type) {
                    Some(_) if slots_before.is_empty() => added.push(name),
                    Some(FieldType::Choice(allowed)) => {
                        let was_allowed = |value: &&_| {
                            slots_before.iter().any(|it| matches!(&it.field_type, FieldType::Choice(old) if old.contains(value)))
                        };
                        let new = allowed.iter().filter(|value| !was_allowed(value));
                        values.extend(new.map(|value| {
                            format!("{}::{}", kind.enum_name(field), value.variant())
                        }));
                    }
                    None if before.is_some_and(|it| it.slot(&field.name).is_some()) => {
                        unheld.push(name)
                    }
                    _ => {}
                }
            }
        }
        let since = previous.name();
        for (lead, names) in [
            ("new optional fields".to_owned(), added),
            ("new enum values".to_owned(), values),
            (format!("kinds of {since} that it has no writer for"), kinds),
            (format!("fields of {since} that it has no place for"), unheld),
            (
                "written by SQL and not as pages, for rules that only SQLite can keep".to_owned(),
                by_sql,
            ),
        ] {
            if !names.is_empty() {
                lines.push(format!("{lead}: `{}`", names.join("`, `")));
            }
        }
        if version.catalog.views.is_empty() && !previous.catalog.views.is_empty() {
            lines.push(format!(
                "it has none of the views of {since}: `-- @extends {since}` would keep them"
            ));
        }
        lines
    }
}

fn role(version: &Version, table: &Relation, purpose: &Purpose) -> String {
    let (kind, method) = (&purpose.kind, snake(&purpose.kind));
    match purpose.role {
        Some(Role::Record) => format!("the record `{kind}` (`write_{method}`)"),
        Some(Role::Registered) => {
            format!("`{kind}`, stored once and known by its handle (`register_{method}`)")
        }
        Some(Role::Shared) => format!("`{kind}`, which records can share"),
        Some(Role::Nested) => format!("the struct `{kind}` inside what points at it"),
        Some(Role::Child) => {
            let holds_it = |list: &super::Slot| list.field_type.kind() == Some(kind);
            let lists = version
                .mappings
                .iter()
                .filter_map(|it| Some((it, it.lists.iter().find(|list| holds_it(list))?)));
            let names: Vec<String> =
                lists.map(|(owner, list)| format!("{}.{}", owner.kind, list.field)).collect();
            format!("a list of `{kind}` in `{}`", names.concat())
        }
        Some(Role::Interned) | None => {
            let fields: Vec<&str> =
                table.data_columns().map(|column| column.name.as_str()).collect();
            let once = if purpose.interned { ", with equal rows stored once" } else { "" };
            format!("where records keep `{}`{once}", fields.join("`, `"))
        }
    }
}
