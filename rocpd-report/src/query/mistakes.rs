//! Adds the nearest name to SQLite's reason for refusing a statement.

use itertools::Itertools;
use rusqlite::Connection;

use super::quoted;
use super::schema::names;
use crate::Error;

const TABLES: &str =
    "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') ORDER BY length(name), name";

pub(super) fn explain(connection: &Connection, sql: &str, error: &rusqlite::Error) -> Error {
    let reason = match error {
        rusqlite::Error::SqlInputError { msg, .. } => msg.clone(),
        rusqlite::Error::MultipleStatement => "there is more than one statement".to_owned(),
        other => other.to_string(),
    };
    let hint = hint(connection, sql, &reason).map(|hint| format!("; {hint}"));
    Error::Request(format!("in the query: {reason}{}", hint.unwrap_or_default()))
}

fn hint(connection: &Connection, sql: &str, reason: &str) -> Option<String> {
    let (sort, wrong) = reason.strip_prefix("no such ")?.split_once(": ")?;
    let wrong = wrong.rsplit('.').next()?.to_lowercase();
    let tables = names(connection, TABLES).ok()?;
    let known = match sort {
        "table" => tables,
        "function" => names(connection, "SELECT DISTINCT name FROM pragma_function_list").ok()?,
        "column" => {
            let words = sql.split(|c: char| !c.is_alphanumeric() && c != '_').collect_vec();
            let named =
                tables.iter().filter(|table| words.iter().any(|it| it.eq_ignore_ascii_case(table)));
            let statements = named.filter_map(|table| {
                connection.prepare(&format!("SELECT * FROM {}", quoted(table))).ok()
            });
            statements.flat_map(|it| it.column_names().map(str::to_owned).collect_vec()).collect()
        }
        _ => return None,
    };
    let nearness = |name: &String| {
        let name = name.to_lowercase();
        strsim::jaro_winkler(&name, &wrong) + strsim::sorensen_dice(&name, &wrong)
    };
    let nearest = known.iter().rev().max_by(|a, b| nearness(a).total_cmp(&nearness(b)))?;
    Some(format!("the nearest {sort} is {nearest}"))
}
