//! The columns of the versions that have been released, which files in the world already have.

use std::collections::BTreeMap;
use std::fmt;

use crate::catalog::{Catalog, Column, Relation};
use crate::fault::Faults;
use crate::notes::Tag;
use crate::template::version_number;

const HEADER: &str = "\
# The columns of each released version. `cargo xtask gen-schema` refuses a change to them, and
# `cargo xtask schema-release` adds a version. Each line is `VERSION NAME | COLUMN | COLUMN ...`.
";
const SEPARATOR: &str = " | ";
const PRIVATE: &str = " @private";

/// The tables and views of a version, by their names, each with its columns in words.
type Relations = BTreeMap<String, Vec<String>>;

/// What each released version had when it was released.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Released {
    versions: BTreeMap<[u32; 3], Relations>,
}

impl Released {
    /// Reads what [`Display`](fmt::Display) wrote. Fails with a line that is not such.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut released = Self::default();
        for (line, number) in text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let (version, rest) = line.split_once(' ').unwrap_or_default();
            let (Some(version), Some((name, columns))) =
                (version_number(version), rest.split_once(SEPARATOR))
            else {
                return Err(format!("line {number} is not `VERSION NAME | COLUMN | ...`"));
            };
            let columns = columns.split(SEPARATOR).map(str::to_owned).collect();
            released.versions.entry(version).or_default().insert(name.to_owned(), columns);
        }
        Ok(released)
    }

    /// The released versions, oldest first.
    pub fn versions(&self) -> Vec<String> {
        self.versions
            .keys()
            .map(|[major, minor, patch]| format!("{major}.{minor}.{patch}"))
            .collect()
    }

    /// Notes a version's columns as they are now.
    pub fn add(&mut self, catalog: &Catalog) {
        let Some(version) = version_number(&catalog.name) else { return };
        let relations = relations(catalog).map(|relation| {
            let columns = relation.columns.iter().map(describe).collect();
            (one_word(&relation.name), columns)
        });
        self.versions.insert(version, relations.collect());
    }

    /// Fails if a released one of `catalogs` has other columns now, or one is no longer private.
    pub fn check(&self, catalogs: &[Catalog]) -> Result<(), Faults> {
        let mut faults = Faults::default();
        for catalog in catalogs {
            let version = version_number(&catalog.name);
            if let Some(released) = version.and_then(|version| self.versions.get(&version)) {
                check_version(catalog, released, &mut faults);
            }
        }
        faults.finish().map(drop)
    }
}

impl fmt::Display for Released {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(HEADER)?;
        for (version, relations) in self.versions().iter().zip(self.versions.values()) {
            for (name, columns) in relations {
                writeln!(f, "{version} {name}{SEPARATOR}{}", columns.join(SEPARATOR))?;
            }
        }
        Ok(())
    }
}

fn relations(catalog: &Catalog) -> impl Iterator<Item = &Relation> {
    catalog.tables.iter().chain(&catalog.views)
}

/// Text with nothing in it that separates the parts of a line.
fn one_word(text: &str) -> String {
    text.escape_debug().to_string().replace(' ', "\\x20").replace('|', "\\x7c")
}

/// A view's column has only its name, since its type is inferred and not part of the file.
fn describe(column: &Column) -> String {
    let mut words = vec![column.declared_type.to_uppercase()];
    if !column.declared_type.is_empty() {
        words.extend(column.constraints());
        words.extend(column.default.iter().map(|default| format!("DEFAULT {default}")));
    }
    let text = format!("{} {}", one_word(&column.name), words.join(" ").replace(['|', '\n'], "?"));
    let privacy = if column.notes.has(Tag::Private) { PRIVATE } else { "" };
    text.trim_end().to_owned() + privacy
}

/// A version that extends another has the same fault at the same place, so no message names it.
fn check_version(catalog: &Catalog, released: &Relations, faults: &mut Faults) {
    let mut refuse = |place, change: String| {
        faults.add(place, format!("a released version cannot change: {change}")).help(format!(
            "files of {} exist already, so make the change in a new version that says `-- @extends {0}`",
            catalog.name
        ));
    };
    for name in released.keys() {
        if relations(catalog).all(|relation| one_word(&relation.name) != *name) {
            refuse(&catalog.place, format!("`{name}` is gone"));
        }
    }
    let name_of = |words: &str| words.split(' ').next().unwrap_or_default().to_owned();
    for relation in relations(catalog) {
        let table = &relation.name;
        let Some(columns) = released.get(&one_word(table)) else {
            refuse(&relation.place, format!("`{table}` is new"));
            continue;
        };
        let now: Vec<String> = relation.columns.iter().map(describe).collect();
        let mut kept = Vec::new();
        for name in columns.iter().map(|words| name_of(words)) {
            match now.iter().position(|words| name_of(words) == name) {
                Some(position) => kept.push(position),
                None => refuse(&relation.place, format!("`{table}.{name}` is gone")),
            }
        }
        if !kept.is_sorted() {
            refuse(&relation.place, format!("the columns of `{table}` are in another order"));
        }
        for (column, now) in relation.columns.iter().zip(&now) {
            let name = format!("{table}.{}", column.name);
            match columns.iter().find(|words| name_of(words) == name_of(now)) {
                None => refuse(&column.place, format!("`{name}` is new")),
                Some(before) if before == now || Some(&**before) == now.strip_suffix(PRIVATE) => {}
                Some(before) if before.strip_suffix(PRIVATE) == Some(now) => {
                    refuse(&column.place, format!("`{name}` is no longer `@private`"));
                }
                Some(before) => refuse(&column.place, format!("`{table}` had `{before}`")),
            }
        }
    }
}
