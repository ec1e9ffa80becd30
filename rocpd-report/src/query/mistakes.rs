//! Adds the nearest name to SQLite's reason for refusing a statement.

use itertools::Itertools;
use rocpd_model::definition::quoted;
use rusqlite::Connection;

use crate::Error;

const TABLES: &str = "SELECT DISTINCT name FROM pragma_table_list WHERE name NOT LIKE 'sqlite%' ORDER BY length(name), name";
const SCHEMAS: &str = "SELECT name FROM pragma_database_list";

fn names(connection: &Connection, sql: &str) -> rusqlite::Result<Vec<String>> {
    connection.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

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
    // SQLite adds a question of its own to a name in double quotes.
    let wrong = wrong.strip_prefix('"').and_then(|rest| rest.split('"').next()).unwrap_or(wrong);
    let wrong = wrong.rsplit('.').next()?.to_lowercase();
    let tables = names(connection, TABLES).ok()?;
    let known = match sort {
        "table" => tables,
        "function" => names(connection, "SELECT DISTINCT name FROM pragma_function_list").ok()?,
        "column" => {
            let words = sql.split(|c: char| !c.is_alphanumeric() && c != '_').collect_vec();
            let named = tables
                .iter()
                .filter(|table| words.iter().any(|word| word.eq_ignore_ascii_case(table)));
            let schemas = names(connection, SCHEMAS).ok()?;
            // Unless the query names a schema, a table is the one that its name alone stands for.
            let prefixes = schemas
                .iter()
                .filter(|schema| words.iter().any(|word| word.eq_ignore_ascii_case(schema)));
            let prefixes =
                prefixes.map(|schema| format!("{schema}.")).chain([String::new()]).collect_vec();
            let statements = named.filter_map(|table| {
                let select = |prefix| {
                    connection.prepare(&format!("SELECT * FROM {prefix}{}", quoted(table))).ok()
                };
                prefixes.iter().find_map(select)
            });
            statements
                .flat_map(|statement| statement.column_names().map(str::to_owned).collect_vec())
                .collect()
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
