//! Emits what follows from foreign keys: joins, aliases and associations.

use std::collections::{BTreeMap, BTreeSet};

use super::{Rows, call, field_list, has_module, is_wide};
use crate::catalog::{Column, Relation};
use crate::emit::source::Source;
use crate::names::{self, ident, relation_module};

/// The macro for these recurses once for each, and the compiler allows 128 steps.
const RELATIONS_IN_A_CALL: usize = 64;

/// Columns of `child` that hold the values of columns of `parent`.
struct Link<'a> {
    child: &'a Relation,
    parent: &'a Relation,
    columns: Vec<&'a Column>,
    targets: Vec<&'a Column>,
}

impl Link<'_> {
    fn leads(&self, from: &Relation, to: &Relation) -> bool {
        self.child.name == from.name && self.parent.name == to.name
    }

    fn is_wide(&self) -> bool {
        is_wide(self.child) || is_wide(self.parent)
    }

    /// What the parent's alias is called after.
    fn alias(&self) -> String {
        let stem = |column: &&Column| {
            let name = names::snake(&column.name);
            name.strip_suffix("_id").unwrap_or(&name).to_owned()
        };
        let columns = self.columns.iter().filter(|column| !column.marks_partition());
        columns.map(stem).collect::<Vec<_>>().join("_")
    }
}

fn alias_type(alias: &str) -> String {
    format!("{}Alias", names::camel(alias, "Key"))
}

impl<'a> Rows<'a> {
    pub(super) fn table_links(&self, source: &mut Source) {
        let links: Vec<Link<'_>> =
            self.catalog.tables.iter().flat_map(|table| self.keys_of(table)).collect();
        let count = |from, to| links.iter().filter(|link| link.leads(from, to)).count();
        let mut aliases: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
        let (mut aliased, mut calls) = (BTreeSet::new(), Vec::new());
        for link in &links {
            let (child, parent) = (link.child, link.parent);
            // Diesel joins two tables by itself only along a single key. Further keys get aliases.
            if count(child, parent) + count(parent, child) == 1 {
                if !self.is_inherited(link) {
                    calls.push((link.is_wide(), self.joinable(link, None)));
                }
            } else if !is_wide(parent) && aliased.insert((&child.name, &parent.name, link.alias()))
            {
                aliases.entry(&parent.name).or_default().insert(link.alias());
                calls.push((link.is_wide(), self.joinable(link, Some(&link.alias()))));
            }
            if count(child, parent) == 1 && !self.is_inherited(link) {
                calls.extend(self.belongs_to(link).map(|call| (link.is_wide(), call)));
            }
        }
        let (inherited, new) = self.inherited_and_new(&self.catalog.tables);
        calls.extend(in_one_query(&inherited, &new));
        self.add_calls(calls, source);
        source.add_macro(&alias_module(&aliases));
    }

    /// A view joins a table of whose ids it has one column.
    pub(super) fn view_links(&self, source: &mut Source) {
        let mut calls = Vec::new();
        for child in self.catalog.views.iter().filter(|view| has_module(view)) {
            for parent in self.catalog.tables.iter().filter(|table| has_module(table)) {
                let holds_ids =
                    |column: &&Column| column.shape.id_of.as_ref() == Some(&parent.name);
                let columns: Vec<&Column> = child.columns.iter().filter(holds_ids).collect();
                let link = Link { child, parent, columns, targets: self.primary_key(parent) };
                if link.columns.len() == 1 && !self.is_inherited(&link) {
                    calls.push((link.is_wide(), self.joinable(&link, None)));
                }
            }
        }
        let (inherited_views, new_views) = self.inherited_and_new(&self.catalog.views);
        if !inherited_views.is_empty() {
            for table in self.inherited_and_new(&self.catalog.tables).1 {
                calls.extend(in_one_query(&inherited_views, &[table]));
            }
        }
        let known: Vec<&Relation> = self.catalog.tables.iter().chain(inherited_views).collect();
        calls.extend(in_one_query(&known, &new_views));
        self.add_calls(calls, source);
    }

    /// Whether the version before has both ends, and so has declared the link.
    fn is_inherited(&self, link: &Link<'_>) -> bool {
        self.inherited.has_relation(link.child) && self.inherited.has_relation(link.parent)
    }

    fn inherited_and_new(
        &self,
        relations: &'a [Relation],
    ) -> (Vec<&'a Relation>, Vec<&'a Relation>) {
        relations.iter().partition(|relation| self.inherited.has_relation(relation))
    }

    /// A table's foreign keys as text, for comparing two versions. Its own code does not show them all.
    pub(super) fn foreign_keys_text(&self, table: &'a Relation) -> String {
        self.keys_of(table).iter().map(|link| self.joinable(link, None)).collect()
    }

    /// Adds macro calls, each of which says whether it needs a wide relation.
    fn add_calls(&self, calls: Vec<(bool, String)>, source: &mut Source) {
        let (wide, narrow): (Vec<_>, Vec<_>) = calls.into_iter().partition(|(is_wide, _)| *is_wide);
        if !narrow.is_empty() {
            source.add_macro(&narrow.into_iter().map(|(_, call)| call).collect::<Vec<_>>());
        }
        if !wide.is_empty() {
            let mut items = Source::default();
            for (_, call) in wide {
                items.add_macro(&[call]);
            }
            self.add_gated(true, None, items, source);
        }
    }

    fn keys_of(&self, child: &'a Relation) -> Vec<Link<'a>> {
        let find = |table: &'a Relation, names: &[String]| -> Vec<&'a Column> {
            names.iter().filter_map(|name| table.column(name)).collect()
        };
        let mut links = Vec::new();
        for key in child.all_keys(self.catalog) {
            let Some(parent) = self.catalog.table(&key.table) else { continue };
            if !has_module(child) || !has_module(parent) {
                continue;
            }
            let (mut columns, mut targets) =
                (find(child, &key.columns), find(parent, &key.targets));
            if self.catalog.has_suffixes
                && targets.iter().all(|column| column.shape.id_of.is_none())
            {
                // Without guids, equal values of two partitions could not be told apart.
                let guids =
                    self.guid_beside(child, &columns).zip(self.guid_beside(parent, &targets));
                let Some((own, other)) = guids else { continue };
                columns.push(own);
                targets.push(other);
            }
            links.push(Link { child, parent, columns, targets });
        }
        links
    }

    fn joinable(&self, link: &Link<'_>, alias: Option<&str>) -> String {
        let Link { child, parent, columns, targets } = link;
        let arguments = format!(
            "{}({}) -> {}({}){}",
            relation_module(&child.name),
            field_list(child, columns.iter().copied()),
            relation_module(&parent.name),
            field_list(parent, targets.iter().copied()),
            alias.map(|alias| format!(" as {}", alias_type(alias))).unwrap_or_default(),
        );
        call("joinable", &arguments)
    }

    /// None unless the key is one column that holds the parent's primary key.
    fn belongs_to(&self, link: &Link<'_>) -> Option<String> {
        let Link { child, parent, columns, targets } = link;
        let mut key = Vec::new();
        for target in self.identity(parent)? {
            let column = columns[targets.iter().position(|it| it.name == target.name)?];
            let is_alike = self.types(column).1.to_string() == self.types(target).1.to_string();
            key.push(Some(column).filter(|_| is_alike)?);
        }
        let [only] = key[..] else { return None };
        let key = format!("{}: {}", field_list(child, [only]), self.rust_type(only, false));
        let (row, module) = (self.row_name(child), relation_module(&child.name));
        Some(call("belongs_to", &format!("{row} in {module}({key}) -> {}", self.row_name(parent))))
    }
}

/// Lets each of `new` be in a query with the others, and with each of `known`.
fn in_one_query(known: &[&Relation], new: &[&Relation]) -> Vec<(bool, String)> {
    let modules = |relations: &[&Relation], wanted: bool| -> Vec<String> {
        let chosen = relations.iter().filter(|it| has_module(it) && is_wide(it) == wanted);
        chosen.map(|relation| relation_module(&relation.name).to_string()).collect()
    };
    let (mut earlier, mut calls) = (modules(known, false), Vec::new());
    for is_wide in [false, true] {
        if is_wide && !modules(known, true).is_empty() {
            let wide = modules(known, true).join(" ");
            let pairs = modules(new, false).into_iter();
            calls.extend(
                pairs.map(|name| (true, call("in_one_query", &format!("[{wide}] {name}")))),
            );
            earlier.extend(modules(known, true));
        }
        for chunk in modules(new, is_wide).chunks(RELATIONS_IN_A_CALL) {
            let arguments = format!("[{}] {}", earlier.join(" "), chunk.join(" "));
            calls.push((is_wide, call("in_one_query", &arguments)));
            earlier.extend_from_slice(chunk);
        }
    }
    calls
}

fn alias_module(aliases: &BTreeMap<&str, BTreeSet<String>>) -> Vec<String> {
    let mut lines = vec![
        "/// Further names for the tables that a row points at more than once, named after the keys.".to_owned(),
        "#[allow(missing_docs)]".to_owned(),
        "pub mod aliases {".to_owned(),
    ];
    for (table, keys) in aliases {
        let module = relation_module(table);
        lines.push(format!("    pub mod {module} {{"));
        lines.push("        ::rocpd_model::diesel::alias! {".to_owned());
        for key in keys {
            let (constant, marker) = (names::constant(key), alias_type(key));
            let sql_name = names::snake(&format!("{table}_as_{key}"));
            lines.push(format!("            pub const {constant}: Alias<{marker}> ="));
            lines.push(format!("                super::super::{module} as {};", ident(&sql_name)));
        }
        lines.extend(["        }".to_owned(), "    }".to_owned()]);
    }
    lines.push("}".to_owned());
    lines
}
