//! Says what a statement does, as far as the generator must follow it. SQLite reads the rest.

use std::ops::Range;

use crate::statement::Statement;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Object {
    Table,
    View,
    Index,
    Trigger,
}

/// Names are given by the numbers of their tokens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Create(Object, usize),
    Drop(Object, usize),
    Alter(usize, Alteration),
    /// `INSERT`, `UPDATE` or `DELETE`, with its table.
    ChangeRows(usize),
    /// A pragma whose value is kept in the file.
    SetHeader,
    /// A pragma that changes how later statements of the folder run.
    SetMode,
    /// It only reads, or says how the script is run.
    Ignore,
    /// It is valid, but has no effect on the files that are written.
    NotFollowed,
    /// It would reach beyond the schema, or undo it.
    Refuse,
    /// SQLite says what is wrong with it.
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Alteration {
    RenameTable(usize),
    RenameColumn(usize, usize),
    AddColumn(usize),
    Other,
}

impl Action {
    pub fn of(statement: &Statement) -> Self {
        match statement.text(0..1).to_uppercase().as_str() {
            "CREATE" => {
                let at = 1 + usize::from(
                    statement.is_any(1, &["TEMP", "TEMPORARY", "UNIQUE", "VIRTUAL"]),
                );
                let name = unqualified(statement, statement.skip(at + 1, &["IF", "NOT", "EXISTS"]));
                object(statement, at).map_or(Self::Unknown, |object| Self::Create(object, name))
            }
            "DROP" => {
                let name = unqualified(statement, statement.skip(2, &["IF", "EXISTS"]));
                object(statement, 1).map_or(Self::Unknown, |object| Self::Drop(object, name))
            }
            "ALTER" => {
                let name = unqualified(statement, 2);
                Self::Alter(name, alteration(statement, name + 1))
            }
            "INSERT" | "REPLACE" | "UPDATE" | "DELETE" | "WITH" => {
                changed_table(statement).map_or(Self::NotFollowed, Self::ChangeRows)
            }
            "PRAGMA" => {
                let name = statement.name(unqualified(statement, 1)).unwrap_or_default();
                match name.to_lowercase().as_str() {
                    "user_version" | "application_id" => Self::SetHeader,
                    "legacy_alter_table" => Self::SetMode,
                    "foreign_keys" | "defer_foreign_keys" | "foreign_key_check" => Self::Ignore,
                    _ => Self::NotFollowed,
                }
            }
            "BEGIN" | "COMMIT" | "END" | "SAVEPOINT" | "RELEASE" => Self::Ignore,
            "SELECT" | "VALUES" | "EXPLAIN" => Self::Ignore,
            "VACUUM" | "ANALYZE" | "REINDEX" => Self::NotFollowed,
            "ATTACH" | "DETACH" | "ROLLBACK" => Self::Refuse,
            _ => Self::Unknown,
        }
    }

    /// The token that names what it acts on.
    pub fn subject(self) -> Option<usize> {
        match self {
            Self::Create(_, name) | Self::Drop(_, name) => Some(name),
            Self::Alter(name, _) | Self::ChangeRows(name) => Some(name),
            _ => None,
        }
    }
}

fn object(statement: &Statement, at: usize) -> Option<Object> {
    match statement.text(at..at + 1).to_uppercase().as_str() {
        "TABLE" => Some(Object::Table),
        "VIEW" => Some(Object::View),
        "INDEX" => Some(Object::Index),
        "TRIGGER" => Some(Object::Trigger),
        _ => None,
    }
}

/// The last token of a name such as `main.things`.
fn unqualified(statement: &Statement, at: usize) -> usize {
    if statement.is(at + 1, ".") { at + 2 } else { at }
}

fn alteration(statement: &Statement, at: usize) -> Alteration {
    let column = statement.skip(at + 1, &["COLUMN"]);
    if statement.is(at, "RENAME") && statement.is(at + 1, "TO") {
        Alteration::RenameTable(at + 2)
    } else if statement.is(at, "RENAME") {
        Alteration::RenameColumn(column, column + 2)
    } else if statement.is(at, "ADD") && !is_constraint(statement, column) {
        Alteration::AddColumn(column)
    } else {
        Alteration::Other
    }
}

/// The table of an `INSERT`, `UPDATE` or `DELETE`.
fn changed_table(statement: &Statement) -> Option<usize> {
    let verb = statement.find(0, &["INSERT", "REPLACE", "UPDATE", "DELETE"])?;
    let after = if statement.is(verb + 1, "OR") { verb + 3 } else { verb + 1 };
    Some(unqualified(statement, after + usize::from(statement.is_any(after, &["INTO", "FROM"]))))
}

/// Whether the part of a table's definition that begins here is no column.
fn is_constraint(statement: &Statement, at: usize) -> bool {
    statement.is_any(at, &["CONSTRAINT", "PRIMARY", "UNIQUE", "CHECK", "FOREIGN"])
}

/// The definitions of a `CREATE TABLE`'s columns.
pub(super) fn column_definitions(statement: &Statement, name: usize) -> Vec<Range<usize>> {
    let mut items =
        if statement.is(name + 1, "(") { statement.items_in(name + 1) } else { Vec::new() };
    items.retain(|item| !is_constraint(statement, item.start));
    items
}

/// The query of a `CREATE VIEW`.
pub(super) fn view_query(statement: &Statement, name: usize) -> Range<usize> {
    statement.find(name + 1, &["AS"]).map_or(0..0, |at| at + 1..statement.len())
}

/// The items that name a query's columns: those of its first `SELECT` outside brackets.
pub(super) fn selected_items(statement: &Statement, query: usize) -> Vec<Range<usize>> {
    const CLAUSES: &[&str] =
        &["FROM", "WHERE", "GROUP", "ORDER", "LIMIT", "UNION", "EXCEPT", "INTERSECT"];
    let Some(select) = statement.find(query, &["SELECT"]) else { return Vec::new() };
    let first = select + 1 + usize::from(statement.is_any(select + 1, &["DISTINCT", "ALL"]));
    let ends = |at: &usize| statement.is_any(*at, CLAUSES) && !statement.is(at - 1, "DISTINCT");
    let end = statement.top_level(first..statement.len()).find(ends);
    statement.items(first..end.unwrap_or(statement.len()))
}
