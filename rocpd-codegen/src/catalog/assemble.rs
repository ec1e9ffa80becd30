//! Joins a template's definitions into a catalog, and checks that what they name exists.

use std::collections::HashMap;

use super::query::Resolver;
use super::script::{self, Definition, Seed, ViewDefinition};
use super::table::{add_unique, no_such_column};
use super::{Catalog, Index, Relation};
use crate::fault::Faults;
use crate::notes::Annotation;
use crate::parse::{VERSION, VERSION_PARTS};
use crate::template::{Place, SUFFIX, Template, version_number};

type Definitions = Vec<Definition>;

/// The catalog of each template that could be read at all. A template can extend an earlier one.
pub(crate) fn assemble(templates: &[Template], faults: &mut Faults) -> Vec<Catalog> {
    let mut earlier: HashMap<&str, Option<Definitions>> = HashMap::new();
    let mut catalogs = Vec::new();
    for template in templates {
        let mut version = template.name.clone();
        let definitions = definitions(template, &earlier, &mut version, faults);
        catalogs
            .extend(definitions.as_ref().map(|all| link(&template.name, &version, all, faults)));
        earlier.insert(&template.name, definitions);
    }
    catalogs
}

/// A folder that is not named as a version has the `version` that it extends.
fn definitions(
    template: &Template,
    earlier: &HashMap<&str, Option<Definitions>>,
    version: &mut String,
    faults: &mut Faults,
) -> Option<Definitions> {
    let lowered: Vec<_> = template.scripts.iter().map(|s| script::lower(s, faults)).collect();
    let mut own = Definitions::new();
    let mut extends: Vec<Annotation> = Vec::new();
    for lowered in lowered {
        let lowered = lowered?;
        extends.extend(lowered.extends);
        own.extend(lowered.definitions);
    }
    refuse_repeats(&mut own, faults);
    let Some(base) = extends.first() else { return Some(apply(Vec::new(), own, faults)) };
    for other in extends.iter().filter(|other| other.arguments != base.arguments) {
        faults.add(&other.place, "a folder can extend only one version").other(&base.place);
    }
    let name = base.arguments[0].as_str();
    let Some(inherited) = earlier.get(name) else {
        faults.add(&base.place, format!("there is no earlier version `{name}`"));
        return None;
    };
    if version_number(version).is_none() {
        name.clone_into(version);
    }
    Some(apply(inherited.clone()?, own, faults))
}

/// A folder's own definitions replace the inherited ones of their names, and its INSERTs replace
/// those into the same table.
fn apply(mut all: Definitions, own: Definitions, faults: &mut Faults) -> Definitions {
    let name_of = |definition: &Definition| definition.identity().map(|(name, _)| name);
    for definition in &own {
        match definition {
            Definition::Drop(name, place) => {
                let table = name.strip_suffix(SUFFIX);
                if !all.iter().any(|old| name_of(old).as_ref() == Some(name)) {
                    faults.add(place, format!("there is no inherited `{name}` to drop"));
                }
                all.retain(|old| {
                    name_of(old).as_ref() != Some(name)
                        && !table.is_some_and(|table| old.goes_with(table))
                });
            }
            Definition::Seed(seed) => {
                all.retain(|old| {
                    !(matches!(old, Definition::Seed(_)) && old.goes_with(&seed.table.0))
                });
            }
            _ => {}
        }
    }
    for definition in own.into_iter().filter(|own| !matches!(own, Definition::Drop(..))) {
        let name = name_of(&definition);
        match all.iter_mut().find(|old| name.is_some() && name_of(old) == name) {
            Some(old) => *old = definition,
            None => all.push(definition),
        }
    }
    all
}

fn refuse_repeats(definitions: &mut Definitions, faults: &mut Faults) {
    let mut seen: HashMap<String, Place> = HashMap::new();
    definitions.retain(|definition| {
        let Some((name, place)) = definition.identity() else { return true };
        let other = seen.insert(name.clone(), place.clone());
        other
            .map(|other| faults.add(place, format!("`{name}` is defined twice")).other(&other))
            .is_none()
    });
}

fn link(name: &str, version: &str, definitions: &Definitions, faults: &mut Faults) -> Catalog {
    let (mut tables, mut views, mut indexes) = (Vec::new(), Vec::new(), Vec::new());
    let (mut seeds, mut unreadable) = (Vec::new(), Vec::new());
    for definition in definitions {
        match definition {
            Definition::Table(table) => tables.push(table.clone()),
            Definition::View(view) => views.push(view),
            Definition::Index(index) => indexes.push(index.clone()),
            Definition::Seed(seed) => seeds.push(seed),
            Definition::Drop(..) => {}
            Definition::Unreadable(name) => unreadable.push(name.to_lowercase()),
        }
    }
    let mut linker = Linker { tables, unreadable: &unreadable, faults };
    linker.foreign_keys();
    indexes.iter().for_each(|index| linker.index(index));
    seeds.iter().for_each(|seed| linker.seed(seed));
    views.retain(|view| !linker.is_alias(view));
    let mut tables = linker.tables;
    let mut views = Resolver::new(&tables, &views, &unreadable, faults).resolve_all();
    for relation in tables.iter_mut().chain(&mut views) {
        relation.sql = fill_version(&relation.sql, version);
    }
    let seeds = seeds.iter().map(|seed| fill_version(&seed.sql, version)).collect();
    Catalog { name: name.to_owned(), tables, views, indexes, seeds }
}

fn fill_version(sql: &str, name: &str) -> String {
    let Some(number) = version_number(name) else { return sql.to_owned() };
    let fill = |sql: String, (part, number): (&str, u32)| sql.replace(part, &number.to_string());
    VERSION_PARTS.into_iter().zip(number).fold(sql.replace(VERSION, name), fill)
}

struct Linker<'a> {
    tables: Vec<Relation>,
    unreadable: &'a [String],
    faults: &'a mut Faults,
}

impl Linker<'_> {
    fn find(&mut self, name: &str, place: &Place) -> Option<usize> {
        let found = self.tables.iter().position(|table| table.name.eq_ignore_ascii_case(name));
        if found.is_none() && !self.unreadable.contains(&name.to_lowercase()) {
            let known = self.tables.iter().map(|table| table.name.as_str());
            self.faults.add(place, format!("there is no table `{name}`")).suggest(name, known);
        }
        found
    }

    fn foreign_keys(&mut self) {
        for table in 0..self.tables.len() {
            for column in 0..self.tables[table].columns.len() {
                let Some(mut key) = self.tables[table].columns[column].key.take() else { continue };
                let target = self.key_target(&key.table, key.column.as_deref(), &key.place);
                let column = &mut self.tables[table].columns[column];
                match target {
                    Some((name, is_row_id)) => {
                        column.shape.id_of = is_row_id.then(|| name.clone());
                        key.table = name;
                        column.key = Some(key);
                    }
                    None => column.faulty = true,
                }
            }
        }
    }

    /// The table that a key points at, and whether it points at the row id.
    fn key_target(
        &mut self,
        table: &str,
        column: Option<&str>,
        place: &Place,
    ) -> Option<(String, bool)> {
        let target = self.find(table, place).map(|index| &self.tables[index])?;
        let name = column.or(target.primary_key.first().map(String::as_str))?;
        let Some(column) = target.column(name) else {
            no_such_column(target, name, place, self.faults);
            return None;
        };
        if target.primary_key != [column.name.as_str()] {
            self.faults.add(place, "a foreign key must point at a primary key of one column");
            return None;
        }
        Some((target.name.clone(), column.is_row_id))
    }

    /// The table's position, and those of `columns` that it has, as it spells them.
    fn columns(
        &mut self,
        (table, place): &(String, Place),
        columns: &[(String, Place)],
    ) -> Option<(usize, Vec<String>)> {
        let position = self.find(table, place)?;
        let table = &self.tables[position];
        let mut names = Vec::new();
        for (name, place) in columns {
            match table.column(name) {
                Some(column) => names.push(column.name.clone()),
                None => no_such_column(table, name, place, self.faults),
            }
        }
        Some((position, names))
    }

    fn index(&mut self, index: &Index) {
        if let Some((table, names)) = self.columns(&index.table, &index.columns)
            && index.unique
        {
            add_unique(&mut self.tables[table], names);
        }
    }

    fn seed(&mut self, seed: &Seed) {
        let Some((table, names)) = self.columns(&seed.table, &seed.columns) else { return };
        let columns = self.tables[table].columns.iter();
        for column in columns.filter(|column| column.is_required() && !names.contains(&column.name))
        {
            self.faults.add(&seed.table.1, format!("this INSERT leaves out `{}`", column.name));
        }
    }

    /// Whether a view has a table's name. The runtime builds those itself, over all partitions.
    fn is_alias(&mut self, view: &ViewDefinition) -> bool {
        let name = view.name.to_lowercase();
        if self.unreadable.contains(&name) {
            return true;
        }
        let is_alias = self.tables.iter().any(|table| table.name.eq_ignore_ascii_case(&name));
        let bare =
            |sql: &str| sql.to_lowercase().replace([' ', '\n', '\t', '"', '`', '[', ']'], "");
        let expected = format!("SELECT * FROM \"{}{SUFFIX}\"", view.name);
        if is_alias && bare(&view.sql) != bare(&expected) {
            self.faults
                .add(&view.place, "a view with a table's name must show that table as it is")
                .help(format!("write `{expected}`"));
        }
        is_alias
    }
}
