//! Splits an insert, update or delete into its clauses.
//!
//! On a virtual table, SQLite has no defaults, no upsert and no `RETURNING`. So each clause of such
//! a statement is run by itself. SQLite still parses all that is within a clause.

use super::store::to_sqlite;
use super::table::{Content, VirtualTable};
use crate::definition::Role;

/// Each clause is SQL in which every parameter has its number, as in `?2`.
pub(crate) struct Statement {
    /// The `WITH` clause, or nothing.
    pub with: String,
    pub verb: Verb,
    pub table: String,
    /// The table, with its alias if it has one.
    pub target: String,
    pub returning: Option<String>,
}

pub(crate) enum Verb {
    Insert(Insert),
    /// The whole statement, up to its `RETURNING`.
    Update(String),
    /// What follows the table, up to the `RETURNING`.
    Delete(String),
}

pub(crate) struct Insert {
    /// Such as `OR IGNORE`, or nothing.
    pub or: String,
    /// `None` if there is no list, so that all columns are given.
    columns: Option<Vec<String>>,
    /// The query for the rows. `None` for `DEFAULT VALUES`.
    pub rows: Option<String>,
    pub upsert: Option<Upsert>,
}

pub(crate) struct Upsert {
    pub target: String,
    /// What follows `DO UPDATE SET`, up to and after its `WHERE`. `None` for `DO NOTHING`.
    pub update: Option<(Vec<Token>, Vec<Token>)>,
}

#[derive(Clone)]
pub(crate) struct Token {
    pub text: String,
    /// How many brackets are open around it.
    depth: usize,
    /// Whether blanks or a comment come before it.
    has_space: bool,
}

impl Token {
    fn is(&self, keyword: &str) -> bool {
        self.depth == 0 && self.text.eq_ignore_ascii_case(keyword)
    }

    /// A name, out of its quotes.
    pub fn name(&self) -> String {
        rusqlite::vtab::dequote(&self.text).into_owned()
    }

    /// The number of a parameter.
    pub fn parameter(&self) -> Option<usize> {
        self.text.strip_prefix('?')?.parse().ok()
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$') || !character.is_ascii()
}

/// The length of the token, blank or comment that `sql` begins with.
fn token_length(sql: &str) -> usize {
    let until = |start: usize, end: &str| {
        sql[start..].find(end).map_or(sql.len(), |at| start + at + end.len())
    };
    let Some(first) = sql.chars().next() else { return 0 };
    match first {
        '-' if sql.starts_with("--") => until(2, "\n"),
        '/' if sql.starts_with("/*") => until(2, "*/"),
        '[' => until(1, "]"),
        '\'' | '"' | '`' => {
            // A quote that is doubled stands for itself.
            let mut length = until(1, &sql[..1]);
            while sql[length..].starts_with(first) {
                length = until(length + 1, &sql[..1]);
            }
            length
        }
        _ if is_in_word(first) || matches!(first, '?' | ':' | '@') => {
            let rest = sql[first.len_utf8()..].trim_start_matches(is_in_word);
            sql.len() - rest.len()
        }
        _ => 1,
    }
}

/// Parameters get the numbers that SQLite gives them.
pub(crate) fn tokens(mut sql: &str) -> Vec<Token> {
    let (mut tokens, mut depth, mut has_space) = (Vec::new(), 0_usize, false);
    let (mut parameters, mut named) = (0, foldhash::HashMap::default());
    while !sql.is_empty() {
        let text;
        (text, sql) = sql.split_at(token_length(sql));
        if text.trim_ascii().is_empty()
            || text.starts_with("--")
            || text.starts_with("/*")
            || text == ";"
        {
            has_space = true;
            continue;
        }
        let number = match text.as_bytes()[0] {
            b'?' => Some(text[1..].parse().unwrap_or(parameters + 1)),
            b':' | b'@' | b'$' => Some(*named.entry(text).or_insert(parameters + 1)),
            _ => None,
        };
        parameters = parameters.max(number.unwrap_or(0));
        depth = depth.saturating_sub(usize::from(text == ")"));
        let token = number.map_or_else(|| text.to_owned(), |number| format!("?{number}"));
        tokens.push(Token { text: token, depth, has_space: std::mem::take(&mut has_space) });
        depth += usize::from(text == "(");
    }
    tokens
}

pub(crate) fn sql_of(tokens: &[Token]) -> String {
    let mut sql = String::new();
    for token in tokens {
        if token.has_space && !sql.is_empty() {
            sql.push(' ');
        }
        sql += &token.text;
    }
    sql
}

/// What comes before some keywords outside all brackets, and what comes after, if they are there.
fn split<'a>(tokens: &'a [Token], keywords: &[&str]) -> (&'a [Token], Option<&'a [Token]>) {
    let are_they =
        |window: &[Token]| window.iter().zip(keywords).all(|(token, keyword)| token.is(keyword));
    match tokens.windows(keywords.len()).position(are_they) {
        Some(start) => (&tokens[..start], Some(&tokens[start + keywords.len()..])),
        None => (tokens, None),
    }
}

impl Statement {
    /// `None` for anything but a change of a table that has no schema in its name, or `temp`.
    pub fn parse(sql: &str) -> Option<Self> {
        let all = tokens(sql);
        let (all, returning) = split(&all, &["RETURNING"]);
        let is_verb = |token: &Token| {
            ["INSERT", "REPLACE", "UPDATE", "DELETE", "SELECT"].iter().any(|verb| token.is(verb))
        };
        let (with, body) =
            all.split_at(if all.first()?.is("WITH") { all.iter().position(is_verb)? } else { 0 });
        let (or, rest) = match body {
            [verb, rest @ ..] if verb.is("REPLACE") => ("OR REPLACE".to_owned(), rest),
            [verb, or, mode, rest @ ..] if is_verb(verb) && or.is("OR") => {
                (format!("OR {}", mode.text), rest)
            }
            [verb, rest @ ..] if is_verb(verb) && !verb.is("SELECT") => (String::new(), rest),
            _ => return None,
        };
        let rest = if body[0].is("UPDATE") { rest } else { rest.get(1..)? };
        let has_schema = rest.get(1).is_some_and(|token| token.text == ".");
        if has_schema && !rest[0].name().eq_ignore_ascii_case("temp") {
            return None;
        }
        let name = if has_schema { 2 } else { 0 };
        let has_alias = rest.get(name + 1).is_some_and(|token| token.is("AS"));
        let (target, rest) = rest.split_at_checked(name + if has_alias { 3 } else { 1 })?;
        let verb = if body[0].is("UPDATE") {
            Verb::Update(sql_of(all))
        } else if body[0].is("DELETE") {
            Verb::Delete(sql_of(rest))
        } else {
            Verb::Insert(Insert::parse(or, rest)?)
        };
        let (table, returning) = (target[name].name(), returning.map(sql_of));
        Some(Self { with: sql_of(with), verb, table, target: sql_of(target), returning })
    }
}

impl Insert {
    fn parse(or: String, tokens: &[Token]) -> Option<Self> {
        let (mut columns, mut rest) = (None, tokens);
        if tokens.first()?.is("(") {
            let (list, after) = split(&tokens[1..], &[")"]);
            columns = Some(list.iter().step_by(2).map(Token::name).collect());
            rest = after?;
        }
        let (rows, upsert) = split(rest, &["ON", "CONFLICT"]);
        let rows = if rows.first()?.is("DEFAULT") { None } else { Some(sql_of(rows)) };
        let columns = if rows.is_some() { columns } else { Some(Vec::new()) };
        let upsert = match upsert {
            Some(tokens) => Some(Upsert::parse(tokens)?),
            None => None,
        };
        Some(Self { or, columns, rows, upsert })
    }

    /// The positions of the columns that it gives values for.
    pub fn positions(&self, table: &VirtualTable) -> rusqlite::Result<Vec<usize>> {
        let Some(names) = &self.columns else {
            let is_given = |position: &usize| match table.content {
                Content::Stored(table) => table.columns[*position].role != Role::Generated,
                Content::Records(_) => true,
            };
            return Ok((0..table.columns.len()).filter(is_given).collect());
        };
        let position = |name: &String| {
            table.position(name).ok_or_else(|| {
                to_sqlite(format!("table {} has no column named {name}", table.name))
            })
        };
        names.iter().map(position).collect()
    }
}

impl Upsert {
    /// `None` if there are several, or if it is not valid.
    fn parse(tokens: &[Token]) -> Option<Self> {
        let (target, action) = split(tokens, &["DO"]);
        let update = match action? {
            [nothing] if nothing.is("NOTHING") => None,
            [update, set, rest @ ..] if update.is("UPDATE") && set.is("SET") => {
                let (assignments, condition) = split(rest, &["WHERE"]);
                Some((assignments.to_vec(), condition.unwrap_or_default().to_vec()))
            }
            _ => return None,
        };
        Some(Self { target: sql_of(target), update })
    }
}
