//! Gives each column and parameter of a query a name of its own.

use sqlparser::ast::{Expr, SelectItem, SetExpr, Statement};

use super::file::NamedQuery;
use crate::catalog::Inferred;
use crate::names::{ident, snake};

/// The arguments that a generated function has besides the query's parameters.
const RESERVED_ARGUMENTS: [&str; 2] = ["connection", "visit"];

/// A `?` is called after the column that it meets, or else after its place.
pub(super) fn parameter_names(query: &NamedQuery, inferred: &Inferred) -> Vec<String> {
    let mut names = Vec::new();
    for (placeholder, parameter) in query.placeholders.0.iter().zip(&inferred.parameters) {
        let name = placeholder.name.as_ref().or(parameter.suggested_name.as_ref());
        names.push(name.cloned().unwrap_or_else(|| format!("argument_{}", names.len() + 1)));
    }
    distinct(&names, &RESERVED_ARGUMENTS)
}

/// A column with no name is called after its function, as in `count`, or else after its place.
pub(super) fn column_names(
    tree: Option<&Statement>,
    inferred: &Inferred,
    given: &[String],
) -> Vec<String> {
    let mut names = Vec::new();
    for (column, given) in inferred.columns.iter().zip(given) {
        // SQLite calls an expression by its text.
        let is_word = given.starts_with(char::is_alphabetic)
            && given.chars().all(|c| c.is_alphanumeric() || c == '_');
        let name = match column.name.as_str() {
            "" if is_word => Some(given.clone()),
            "" => function_at(tree, column.item),
            own => Some(own.to_owned()),
        };
        names.push(name.unwrap_or_else(|| format!("column_{}", names.len() + 1)));
    }
    distinct(&names, &[])
}

fn function_at(tree: Option<&Statement>, item: usize) -> Option<String> {
    let Statement::Query(query) = tree? else { return None };
    let SetExpr::Select(select) = &*query.body else { return None };
    match select.projection.get(item)? {
        SelectItem::UnnamedExpr(Expr::Function(function)) => Some(function.name.to_string()),
        _ => None,
    }
}

/// Names in snake case. A repeated one gets a number, which no other has as its own name.
fn distinct(names: &[String], reserved: &[&str]) -> Vec<String> {
    let wanted: Vec<String> = names.iter().map(|name| snake(name)).collect();
    let mut taken: Vec<String> = reserved.iter().map(|name| (*name).to_owned()).collect();
    let mut chosen = Vec::new();
    for name in &wanted {
        let mut candidate = name.clone();
        for number in 2.. {
            let is_own = candidate == *name || !wanted.contains(&candidate);
            let spelt = ident(&candidate).to_string();
            if is_own && !taken.contains(&spelt) {
                taken.push(spelt);
                break;
            }
            candidate = format!("{name}_{number}");
        }
        chosen.push(candidate);
    }
    chosen
}
