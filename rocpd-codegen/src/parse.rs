//! Parses a script statement by statement, so that one syntax error does not hide the next.

use std::sync::Arc;

use sqlparser::ast::{Ident, ObjectName, Statement};
use sqlparser::dialect::SQLiteDialect;
use sqlparser::parser::{Parser, ParserError};
use sqlparser::tokenizer::{Location, Span, Token, TokenWithSpan, Tokenizer, Whitespace};

use crate::fault::Faults;
use crate::notes::Comments;
use crate::template::{GUID, PARSED_SUFFIX, Place, SUFFIX, Script};

/// Placeholders that the generator fills from the folder's name, in the order of a version number.
pub(crate) const VERSION_PARTS: [&str; 3] =
    ["{{schema_version_major}}", "{{schema_version_minor}}", "{{schema_version_patch}}"];
pub(crate) const VERSION: &str = "{{schema_version}}";

pub(crate) struct Parsed {
    /// `None` after a syntax error.
    pub statement: Option<Statement>,
    /// The first token.
    pub place: Place,
    pub span: Span,
    /// The tokens that are not space.
    pub code: Vec<TokenWithSpan>,
    /// The statement as written, without its comments.
    pub sql: String,
}

/// The statements and comments of a script, or `None` if it cannot be split into tokens.
pub(crate) fn parse(script: &Arc<Script>, faults: &mut Faults) -> Option<(Vec<Parsed>, Comments)> {
    let text = script.text().replace(SUFFIX, PARSED_SUFFIX);
    let tokens = match Tokenizer::new(&SQLiteDialect {}, &text).tokenize_with_location() {
        Ok(tokens) => tokens,
        Err(error) => {
            let place = Place::new(script, one_character(error.location));
            faults.add(&place, format!("syntax error: {}", error.message));
            return None;
        }
    };
    let comments = Comments::collect(script, &tokens, faults);
    let statements = tokens.split(|token| token.token == Token::SemiColon);
    let parsed = statements.filter_map(|tokens| parse_statement(script, tokens, faults)).collect();
    Some((parsed, comments))
}

fn parse_statement(
    script: &Arc<Script>,
    tokens: &[TokenWithSpan],
    faults: &mut Faults,
) -> Option<Parsed> {
    let is_code = |token: &&TokenWithSpan| !matches!(token.token, Token::Whitespace(_));
    let code: Vec<TokenWithSpan> = tokens.iter().filter(is_code).cloned().collect();
    let (span, last) = (code.first()?.span, code.last()?.span);
    if sets_foreign_key_enforcement(&code) {
        return None;
    }
    if code.iter().filter(|token| may_chain(&token.token)).count() > MOST_OPERATORS {
        faults.add(
            &Place::new(script, span),
            format!("the statement has more than {MOST_OPERATORS} operators"),
        );
        return None;
    }
    for token in &code {
        refuse_unknown_placeholders(&Place::new(script, token.span), faults);
    }
    let mut parser = Parser::new(&SQLiteDialect {}).with_tokens_with_locations(tokens.to_vec());
    let result = parser.parse_statement().and_then(|statement| {
        let next = parser.peek_token();
        if next.token == Token::EOF { Ok(statement) } else { parser.expected("`;`", next) }
    });
    let statement = result.map_err(|error| report(script, &error, last, faults)).ok();
    let sql = without_comments(script, tokens);
    Some(Parsed { statement, place: Place::new(script, span), span, code, sql })
}

/// The parser limits only brackets, and a much longer chain would overflow the stack.
const MOST_OPERATORS: usize = 250;

fn may_chain(token: &Token) -> bool {
    const WORDS: [&str; 13] = [
        "AND",
        "OR",
        "IS",
        "IN",
        "NOT",
        "LIKE",
        "GLOB",
        "BETWEEN",
        "COLLATE",
        "NOTNULL",
        "UNION",
        "EXCEPT",
        "INTERSECT",
    ];
    match token {
        Token::Word(word) => WORDS.iter().any(|own| own.eq_ignore_ascii_case(&word.value)),
        Token::Number(..)
        | Token::SingleQuotedString(_)
        | Token::Comma
        | Token::Period
        | Token::LParen
        | Token::RParen => false,
        _ => true,
    }
}

/// The one statement that is ignored: enforcement belongs to a connection, not to a schema.
fn sets_foreign_key_enforcement(code: &[TokenWithSpan]) -> bool {
    let words: Vec<String> = code.iter().take(2).map(|t| t.to_string().to_lowercase()).collect();
    words == ["pragma", "foreign_keys"]
}

fn refuse_unknown_placeholders(token: &Place, faults: &mut Faults) {
    let text = token.text();
    for (at, _) in text.match_indices("{{") {
        let Some(length) = text[at..].find("}}") else { continue };
        let placeholder = &text[at..at + length + 2];
        let known = [SUFFIX, GUID, VERSION].into_iter().chain(VERSION_PARTS);
        if !known.clone().any(|name| name == placeholder) {
            faults
                .add(token, format!("unknown placeholder `{placeholder}`"))
                .suggest(placeholder, known);
        }
    }
}

fn report(script: &Arc<Script>, error: &ParserError, last: Span, faults: &mut Faults) {
    let text = match error {
        ParserError::TokenizerError(text) | ParserError::ParserError(text) => text.as_str(),
        ParserError::RecursionLimitExceeded => "the statement is nested too deeply",
    };
    // The parser gives a position only as part of its message.
    let located = text.rsplit_once(" at Line: ").and_then(|(message, position)| {
        let (line, column) = position.split_once(", Column: ")?;
        let location = Location::new(line.parse().ok()?, column.trim().parse().ok()?);
        Some((message, one_character(location)))
    });
    let (message, span) = located.unwrap_or((text, last));
    let message = message.replace(PARSED_SUFFIX, SUFFIX);
    faults.add(&Place::new(script, span), format!("syntax error: {message}"));
}

fn one_character(at: Location) -> Span {
    Span::new(at, Location::new(at.line, at.column + 1))
}

fn without_comments(script: &Script, tokens: &[TokenWithSpan]) -> String {
    let mut sql = String::new();
    for token in tokens {
        let source = &script.text()[script.offset(token.span.start)..script.offset(token.span.end)];
        match &token.token {
            Token::Whitespace(Whitespace::MultiLineComment(_)) => sql.push(' '),
            Token::Whitespace(Whitespace::SingleLineComment { .. } | Whitespace::Newline) => {
                sql.truncate(sql.trim_end().len());
                sql.push('\n');
            }
            _ => sql.push_str(source),
        }
    }
    sql.trim().to_owned()
}

/// A name as the template wrote it.
pub(crate) fn name_of(ident: &Ident) -> String {
    ident.value.replace(PARSED_SUFFIX, SUFFIX)
}

/// The name of a table, view or index, and where it stands. A qualified name keeps its dots.
pub(crate) fn object_name(name: &ObjectName, near: &Place) -> (String, Place) {
    let parts: Vec<&Ident> = name.0.iter().filter_map(|part| part.as_ident()).collect();
    let text: Vec<String> = parts.iter().map(|ident| name_of(ident)).collect();
    (text.join("."), near.at(Span::union_iter(parts.iter().map(|ident| ident.span))))
}
