//! Splits a file of queries at their headers, such as `-- name: top_kernels :many`.

use std::sync::Arc;

use sqlparser::tokenizer::{Token, TokenWithSpan, Whitespace};

use super::annotations::{self, Annotation};
use super::placeholders::Placeholders;
use crate::fault::Faults;
use crate::statement::{self, Statement};
use crate::template::{Place, Script, Template};

const HEADER_HELP: &str = "write `-- name: NAME :many` above it, or `:one`, `:optional` or `:exec`";

/// How many rows a query gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cardinality {
    Many,
    One,
    Optional,
    Exec,
}

const CARDINALITIES: [(&str, Cardinality); 4] = [
    (":many", Cardinality::Many),
    (":one", Cardinality::One),
    (":optional", Cardinality::Optional),
    (":exec", Cardinality::Exec),
];

pub(crate) struct NamedQuery {
    pub name: String,
    pub cardinality: Cardinality,
    pub doc: String,
    /// Its header.
    pub place: Place,
    pub statement: Statement,
    pub placeholders: Placeholders,
    /// The table that it inserts into, updates or deletes from.
    pub changes: Option<String>,
    pub(super) annotations: Vec<Annotation>,
}

/// One line of a comment, without its markers.
struct CommentLine {
    text: String,
    place: Place,
}

/// The queries that are well formed. The others are reported.
pub(super) fn read(files: &Template, faults: &mut Faults) -> Vec<NamedQuery> {
    let mut queries = Vec::new();
    for script in &files.scripts {
        let Some(tokens) = statement::tokenize(script, faults) else { continue };
        let is_header = |token: &TokenWithSpan| {
            comment_lines(script, token).iter().any(|line| header_words(&line.text).is_some())
        };
        for section in tokens.chunk_by(|_, next| !is_header(next)) {
            let mut statements =
                statement::statements(script, script.text(), section.to_vec()).into_iter();
            if is_header(&section[0]) {
                queries.extend(named_query(script, section, statements.next(), faults));
            }
            for unnamed in statements {
                faults.add(&unnamed.place(0), "this statement has no name").help(HEADER_HELP);
            }
        }
    }
    queries
}

fn comment_lines(script: &Arc<Script>, token: &TokenWithSpan) -> Vec<CommentLine> {
    let (text, margin) = match &token.token {
        Token::Whitespace(Whitespace::SingleLineComment { comment, .. }) => (comment, '-'),
        Token::Whitespace(Whitespace::MultiLineComment(comment)) => (comment, '*'),
        _ => return Vec::new(),
    };
    let mut place = Place::new(script, token.span);
    place.range.end = place.range.start + place.text().trim_end().len();
    let line = |line: &str| CommentLine {
        text: line.trim().trim_start_matches(margin).trim().to_owned(),
        place: place.clone(),
    };
    text.lines().map(line).collect()
}

/// The words after `name:`. A longer line with no `:word` in it is prose about some name.
fn header_words(line: &str) -> Option<Vec<&str>> {
    let words: Vec<&str> = line.strip_prefix("name:")?.split_whitespace().collect();
    (words.len() <= 2 || words.iter().any(|word| word.starts_with(':'))).then_some(words)
}

fn named_query(
    script: &Arc<Script>,
    section: &[TokenWithSpan],
    statement: Option<Statement>,
    faults: &mut Faults,
) -> Option<NamedQuery> {
    let mut header = None;
    let mut doc = Vec::new();
    let mut annotations = Vec::new();
    let mut is_above = true;
    for token in section {
        is_above &= matches!(token.token, Token::Whitespace(_));
        for line in comment_lines(script, token) {
            if header.is_none() && header_words(&line.text).is_some() {
                header = Some(line);
            } else if line.text.starts_with('@') {
                annotations.extend(annotations::parse(&line.text, &line.place, faults));
            } else if is_above {
                doc.push(line.text);
            }
        }
    }
    let header = header?;
    let (name, cardinality) = parse_header(&header, faults)?;
    let Some(statement) = statement else {
        faults.add(&header.place, format!("the query `{name}` has no SQL"));
        return None;
    };
    let changes = changed_table(&statement, faults)?;
    let placeholders = Placeholders::find(&statement, faults);
    let (doc, place) = (doc.join("\n"), header.place);
    Some(NamedQuery {
        name,
        cardinality,
        doc,
        place,
        statement,
        placeholders,
        changes,
        annotations,
    })
}

fn parse_header(header: &CommentLine, faults: &mut Faults) -> Option<(String, Cardinality)> {
    let [name, said] = header_words(&header.text)?[..] else {
        faults
            .add(&header.place, "a header has a name, and says how many rows the query gives")
            .help("write `-- name: NAME :many`, or `:one`, `:optional` or `:exec`");
        return None;
    };
    let Some((_, cardinality)) = CARDINALITIES.iter().find(|(word, _)| *word == said) else {
        faults
            .add(&header.place, format!("`{said}` is not `:many`, `:one`, `:optional` or `:exec`"))
            .suggest(said, CARDINALITIES.map(|(word, _)| word));
        return None;
    };
    Some((name.to_owned(), *cardinality))
}

/// `None` for a statement that cannot be a named query, and `Some(None)` for one that only reads.
fn changed_table(statement: &Statement, faults: &mut Faults) -> Option<Option<String>> {
    const VERBS: [&str; 6] = ["SELECT", "VALUES", "INSERT", "REPLACE", "UPDATE", "DELETE"];
    let verb = if statement.is(0, "WITH") { statement.find(0, &VERBS) } else { Some(0) };
    let Some(verb) = verb.filter(|verb| statement.is_any(*verb, &VERBS)) else {
        faults
            .add(&statement.place(0), "a named query is a SELECT, INSERT, UPDATE or DELETE")
            .help("tables are made by the schema, and `Connection::transaction` has transactions");
        return None;
    };
    if statement.is_any(verb, &VERBS[..2]) {
        return Some(None);
    }
    let mut table = if statement.is(verb + 1, "OR") { verb + 3 } else { verb + 1 };
    table += usize::from(statement.is_any(table, &["INTO", "FROM"]));
    if statement.is(table + 1, ".") {
        table += 2;
    }
    Some(Some(statement.name(table).unwrap_or_default().to_owned()))
}
