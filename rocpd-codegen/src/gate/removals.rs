//! Looks at what each version lacks of the one before it.

use super::renames::{added_columns, field_annotation, same_field, same_table, similar_column};
use crate::catalog::{Catalog, Column, Relation};
use crate::fault::Faults;
use crate::notes::Tag;
use crate::template::{Place, version_number};

/// `catalogs` are a format's versions, oldest first.
pub(crate) fn check(catalogs: &[Catalog], faults: &mut Faults) {
    for (position, new) in catalogs.iter().enumerate().skip(1) {
        let previous = &catalogs[position - 1];
        let base = catalogs.iter().find(|base| Some(&base.name) == new.extends.as_ref());
        let mut step = Step { old: base.unwrap_or(previous), new, faults };
        step.tables();
        step.views();
        step.unknown_removals();
    }
}

fn is_private(column: &Column) -> bool {
    column.notes.has(Tag::Private)
}

struct Step<'a> {
    old: &'a Catalog,
    new: &'a Catalog,
    faults: &'a mut Faults,
}

impl Step<'_> {
    fn is_patch(&self) -> bool {
        let series = |catalog: &Catalog| {
            version_number(&catalog.name).map(|[major, minor, _]| (major, minor))
        };
        series(self.new).is_some() && series(self.old) == series(self.new)
    }

    /// Whether `@removes` names this table, view or column.
    fn is_meant(&self, name: &str) -> bool {
        let mut said = self.new.removals.iter().flat_map(|annotation| &annotation.arguments);
        said.any(|said| said.eq_ignore_ascii_case(name))
    }

    fn tables(&mut self) {
        for old in &self.old.tables {
            let Some(new) = same_table(old, self.new) else {
                self.vanished_table(old);
                continue;
            };
            for column in old.columns.iter().filter(|column| same_field(column, new).is_none()) {
                if !self.is_meant(&format!("{}.{}", old.name, column.name)) {
                    self.vanished_column(column, old, new);
                }
            }
        }
    }

    fn vanished_table(&mut self, table: &Relation) {
        let is_new = |table: &&Relation| same_table(table, self.old).is_none();
        let private = table.columns.iter().find(|column| is_private(column));
        if self.is_meant(&table.name) {
            return;
        }
        if let (Some(private), Some(new)) = (private, self.new.tables.iter().find(is_new)) {
            let message = format!(
                "`{}` is gone with its private column `{}`, whose values this table may now hold",
                table.name, private.name
            );
            self.faults.add(&new.place, message).other(&private.place).help(format!(
                "rename it with `ALTER TABLE`, or mark the new columns `@private` as needed and write `-- @removes {}`",
                table.name
            ));
        } else if self.is_patch() {
            self.refuse_in_patch(&table.name, &self.new.place, &table.place, None);
        } else if let Some(private) = private {
            self.warn_of_private(&table.name, &self.new.place, private);
        }
    }

    fn vanished_column(&mut self, column: &Column, old: &Relation, new: &Relation) {
        let name = format!("{}.{}", old.name, column.name);
        let similar = similar_column(column, old, new);
        let renaming = |other: &Column| {
            let annotation = field_annotation(column);
            format!("if `{}` is its new name, write `-- {annotation}` there", other.name)
        };
        let loses_privacy = is_private(column) && !self.stays_private(column, new, similar);
        let public = added_columns(old, new).into_iter().find(|added| !is_private(added));
        if loses_privacy && let Some(heir) = similar.or(public) {
            let message =
                format!("the private column `{name}` is gone, and `{}` is not private", heir.name);
            self.faults.add(&heir.place, message).other(&column.place).help(format!(
                "{}; else mark it `@private`, or write `-- @removes {name}`",
                renaming(heir)
            ));
        } else if self.is_patch() {
            let place = similar.map_or(&new.place, |similar| &similar.place);
            self.refuse_in_patch(&name, place, &column.place, similar.map(renaming));
        } else if loses_privacy {
            self.warn_of_private(&name, &new.place, column);
        } else if let Some(similar) = similar {
            let message = format!("`{name}` is gone, and `{}` is new", similar.name);
            self.faults
                .warn(&similar.place, message)
                .help(format!("{}; else write `-- @removes {name}`", renaming(similar)));
        }
    }

    /// Whether a private column continues as a private one, in its table or behind one of its keys.
    fn stays_private(&self, column: &Column, new: &Relation, similar: Option<&Column>) -> bool {
        let behind_keys = new.keys().filter_map(|(_, table)| self.new.table(table));
        let is_new_there = |table: &&Relation| {
            same_table(table, self.old).is_none_or(|old| same_field(column, old).is_none())
        };
        let moved = behind_keys.filter(is_new_there).filter_map(|table| same_field(column, table));
        moved.chain(similar).any(is_private)
    }

    /// Its values may have gone to any other table, under any name.
    fn warn_of_private(&mut self, name: &str, place: &Place, column: &Column) {
        let message = format!("the private column `{}` is gone", column.name);
        self.faults.warn(place, message).other(&column.place).help(format!(
            "mark `@private` any column that now holds its values, and write `-- @removes {name}`"
        ));
    }

    fn views(&mut self) {
        for old in &self.old.views {
            let Some(new) = self.new.view(&old.name).or(self.new.table(&old.name)) else {
                self.refuse_in_patch(&old.name, &self.new.place, &old.place, None);
                continue;
            };
            for column in old.columns.iter().filter(|column| new.column(&column.name).is_none()) {
                let name = format!("{}.{}", old.name, column.name);
                self.refuse_in_patch(&name, &new.place, &column.place, None);
            }
        }
    }

    fn refuse_in_patch(&mut self, name: &str, place: &Place, old: &Place, advice: Option<String>) {
        if !self.is_patch() || self.is_meant(name) {
            return;
        }
        let message = format!(
            "{} is a patch version, and removes `{name}` of {}",
            self.new.name, self.old.name
        );
        let advice = advice.map(|advice| advice + "; ").unwrap_or_default();
        let help = format!("{advice}to remove it all the same, write `-- @removes {name}`");
        self.faults.add(place, message).other(old).help(help);
    }

    fn unknown_removals(&mut self) {
        let known = self.old.qualified_names();
        for annotation in &self.new.removals {
            for name in &annotation.arguments {
                if !known.iter().any(|known| known.eq_ignore_ascii_case(name)) {
                    let message =
                        format!("{} has no table, view or column `{name}`", self.old.name);
                    let known = known.iter().map(String::as_str);
                    self.faults.add(&annotation.place, message).suggest(name, known);
                }
            }
        }
    }
}
