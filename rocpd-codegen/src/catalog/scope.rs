//! The columns that a name in an expression can mean.

use std::cell::Cell;

use sqlparser::ast::{Expr, ObjectName};

use super::typing::Typing;
use super::{Class, Relation, Shape};

/// A column of a table, or of a query's result.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Output {
    /// Empty for an expression with no alias.
    pub name: String,
    pub typing: Typing,
    pub doc: String,
    /// Which selected item gave it.
    pub item: usize,
}

impl Output {
    pub fn new(name: &str, typing: Typing) -> Self {
        Self { name: name.to_owned(), typing, doc: String::new(), item: 0 }
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

/// Something in a FROM clause.
#[derive(Clone, PartialEq)]
pub(super) struct FromItem {
    pub name: String,
    /// `None` if they are not known.
    pub columns: Option<Vec<Output>>,
    /// The columns that `*` leaves out, such as `rowid`.
    pub hidden: Vec<Output>,
    /// The columns that `USING` has merged with those of an earlier item.
    pub merged: Vec<String>,
}

impl FromItem {
    pub fn new(name: &str, columns: Option<Vec<Output>>) -> Self {
        Self { name: name.to_owned(), columns, hidden: Vec::new(), merged: Vec::new() }
    }

    pub fn of(relation: &Relation) -> Self {
        let mut columns = Vec::new();
        for column in &relation.columns {
            let output = Output::new(&column.name, Typing::of(column));
            columns.push(Output { doc: column.doc().to_owned(), ..output });
        }
        let row_id = relation.row_id().map_or(Typing::plain(Class::Integer, false), Typing::of);
        let mut hidden: Vec<Output> =
            ["rowid", "oid", "_rowid_"].map(|name| Output::new(name, row_id.clone())).into();
        if relation.sql.to_lowercase().contains("using fts") {
            hidden.push(Output::new("rank", Typing::plain(Class::Real, true)));
        }
        Self { hidden, ..Self::new(&relation.name, Some(columns)) }
    }

    /// The columns of `json_each` and `json_tree`, if that is what `function` is.
    pub fn of_function(function: &str) -> Self {
        let text = Typing::Known(Shape::plain(Class::Text, false));
        let number = Typing::Known(Shape::plain(Class::Integer, false));
        let columns = [
            ("key", Typing::Dynamic),
            ("value", Typing::Dynamic),
            ("type", text.clone()),
            ("atom", Typing::Dynamic),
            ("id", number.clone()),
            ("parent", number.nullable()),
            ("fullkey", text.clone()),
            ("path", text),
        ];
        let is_walk = ["json_each", "json_tree"].contains(&function.to_lowercase().as_str());
        let columns = columns.map(|(name, typing)| Output::new(name, typing));
        Self::new(function, is_walk.then(|| columns.into()))
    }

    pub fn make_nullable(&mut self) {
        for column in self.columns.iter_mut().flatten().chain(&mut self.hidden) {
            column.typing = column.typing.clone().nullable();
        }
    }

    pub fn column(&self, name: &str) -> Option<&Output> {
        self.columns.iter().flatten().find(|column| column.is_named(name))
    }

    pub fn hidden_column(&self, name: &str) -> Option<&Output> {
        self.hidden.iter().find(|column| column.is_named(name))
    }

    /// The columns that `*` stands for.
    pub fn unmerged_columns(&self) -> Option<Vec<Output>> {
        let mut columns = self.columns.clone()?;
        columns.retain(|column| !self.merged.iter().any(|name| column.is_named(name)));
        Some(columns)
    }
}

#[derive(Default)]
pub(super) struct Scope<'a> {
    pub from: &'a [FromItem],
    /// The selected columns, which the clauses after FROM can name too.
    pub aliases: &'a [Output],
    pub grouped: bool,
    pub outer: Option<&'a Scope<'a>>,
    /// Whether an aggregate runs over its rows.
    pub is_aggregated: Cell<bool>,
    /// How often one of its columns has been named.
    pub references: Cell<usize>,
}

impl<'a> Scope<'a> {
    pub fn new(from: &'a [FromItem], outer: Option<&'a Scope<'a>>) -> Self {
        Self { from, outer, ..Self::default() }
    }

    /// This scope and those around it, from the inside out.
    pub fn chain(&self) -> impl Iterator<Item = &Scope<'a>> {
        std::iter::successors(Some(self), |scope| scope.outer)
    }

    /// The column that an expression is the name of.
    pub fn column(&self, expression: &Expr) -> Option<&Output> {
        let (table, name) = match expression {
            Expr::Identifier(name) => (None, &name.value),
            Expr::CompoundIdentifier(parts) => (parts.iter().nth_back(1), &parts.last()?.value),
            _ => return None,
        };
        let is_meant = |item: &&FromItem| {
            table.is_none_or(|table| item.name.eq_ignore_ascii_case(&table.value))
        };
        for scope in self.chain() {
            let items = || scope.from.iter().filter(is_meant);
            let mut found = items().find_map(|item| item.column(name));
            // An item whose columns are not known could hide any other meaning of the name.
            if found.is_none() && items().any(|item| item.columns.is_none()) {
                return None;
            }
            found = found.or_else(|| items().find_map(|item| item.hidden_column(name)));
            if table.is_none() {
                found = found.or_else(|| scope.aliases.iter().find(|alias| alias.is_named(name)));
            }
            if found.is_some() {
                scope.references.update(|count| count + 1);
                return found;
            }
        }
        None
    }
}

pub(super) fn last_part(name: &ObjectName) -> String {
    let last = name.0.last().and_then(|part| part.as_ident());
    last.map(|ident| ident.value.clone()).unwrap_or_default()
}
