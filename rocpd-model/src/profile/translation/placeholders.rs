//! Adds a placeholder row where the shown version needs a key that the partition may lack, as a
//! conversion does. AMD's views would otherwise hide a region that has no thread.

use super::{Recipe, Translation, Ways, default_recipe};
use crate::database::quoted;
use crate::definition::{Column, Role};

fn own_table(table: &str) -> String {
    quoted(&format!("{table}{{{{uuid}}}}"))
}

impl Translation {
    /// The SQL of the id that stands for no value in a column, if that is a required key.
    pub(super) fn placeholder_for(
        &mut self,
        column: &Column,
        base: &'static str,
        ways: &Ways,
    ) -> Option<String> {
        let target = column.references.filter(|_| !column.nullable)?;
        let holder = ways.own_via.last().map_or(base, |hop| hop.1);
        self.own.table(holder)?.column(ways.own.column).filter(|own| own.nullable)?;

        let is_null = format!("{} IS NULL", quoted(ways.own.column));
        let mut leads_to_null = is_null.clone();
        for (key, table) in ways.own_via.iter().rev() {
            leads_to_null = format!(
                "{} IN (SELECT _rowid_ FROM {} WHERE {leads_to_null})",
                quoted(key),
                own_table(table)
            );
        }
        // The table that holds the key is mostly small, and mostly settles the question.
        let any = |table: &str, condition: &str| {
            format!("EXISTS (SELECT 1 FROM {} WHERE {condition})", own_table(table))
        };
        let needed_if = format!("{} AND {}", any(holder, &is_null), any(base, &leads_to_null));
        self.placeholder(target, &needed_if, &[]).map(|id| id.to_string())
    }

    /// The id of a table's placeholder. `users` are the tables whose placeholders lead to this one.
    fn placeholder(&mut self, name: &'static str, needed_if: &str, users: &[&str]) -> Option<i64> {
        let table = self.shown.table(name).filter(|_| !users.contains(&name))?;
        let users = [users, &[name]].concat();
        let mut columns = Vec::new();
        for column in table.columns {
            let is_required =
                column.role == Role::Data && !column.nullable && column.default.is_none();
            let if_null = match column.references {
                _ if !is_required => default_recipe(column).if_null,
                // It points at the only row that there is, or else at another placeholder.
                Some(target) => {
                    let from = format!("FROM {}", own_table(target));
                    let other = self.placeholder(
                        target,
                        &format!("{needed_if} AND (SELECT count(*) != 1 {from})"),
                        &users,
                    );
                    other.map(|id| format!("(SELECT IIF(count(*) = 1, min(_rowid_), {id}) {from})"))
                }
                None if column.declared_type.contains("INT") => Some("0".to_owned()),
                None => Some("''".to_owned()),
            };
            columns.push(Recipe { if_null, ..default_recipe(column) });
        }
        let is_known = self
            .parts
            .get(name)
            .is_some_and(|parts| parts.iter().any(|part| !part.needed_if.is_empty()));
        if !is_known {
            self.add_part(name, None, columns);
        }
        let parts = self.parts.get_mut(name)?;
        let position =
            parts.iter().position(|part| !part.needed_if.is_empty()).unwrap_or(parts.len() - 1);
        parts[position].needed_if.push(needed_if.to_owned());
        Some(parts[position].offset)
    }
}
