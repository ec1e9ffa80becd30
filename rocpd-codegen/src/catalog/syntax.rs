//! Parses a statement that SQLite has accepted, for its types to be inferred.
//!
//! sqlparser reserves other databases' words, and lacks some of SQLite's syntax. So the tokens are
//! first rewritten into ones that it reads, and that have the same types.

use sqlparser::ast;
use sqlparser::keywords::Keyword;
use sqlparser::tokenizer::{Token, Word};

use crate::statement::Statement;

/// The keywords of SQLite's queries and changes. Any other word is a name.
const KEYWORDS: &str = "ABORT ALL AND AS ASC BETWEEN BY CASE CAST COLLATE CONFLICT CROSS CURRENT \
    CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP DEFAULT DELETE DESC DISTINCT DO ELSE END ESCAPE \
    EXCEPT EXISTS FAIL FALSE FILTER FIRST FOLLOWING FROM FULL GLOB GROUP GROUPS HAVING IGNORE IN \
    INDEXED INNER INSERT INTERSECT INTO IS JOIN LAST LEFT LIKE LIMIT MATCH NATURAL NOT NOTHING \
    NOTNULL NULL NULLS OFFSET ON OR ORDER OUTER OVER PARTITION PRECEDING RANGE RECURSIVE REGEXP \
    REPLACE RETURNING RIGHT ROLLBACK ROW ROWS SELECT SET THEN TRUE UNBOUNDED UNION UPDATE USING \
    VALUES WHEN WHERE WINDOW WITH";

/// Runs of tokens, and what stands in their place.
const REWRITES: &[(&[&str], &[&str])] = &[
    (&["AS", "MATERIALIZED", "("], &["AS"]),
    (&["AS", "NOT", "MATERIALIZED", "("], &["AS"]),
    (&["EXCLUDE", "NO", "OTHERS", ")"], &[]),
    (&["EXCLUDE", "CURRENT", "ROW", ")"], &[]),
    (&["EXCLUDE", "GROUP", ")"], &[]),
    (&["EXCLUDE", "TIES", ")"], &[]),
    (&["ISNULL"], &["IS", "NULL"]),
    (&["NOT", "GLOB"], &["GLOB"]),
    (&["NOT", "MATCH"], &["MATCH"]),
    (&["NOT", "REGEXP"], &["REGEXP"]),
    (&["OR", "REPLACE", "INTO"], &["INTO"]),
    (&["REPLACE", "INTO"], &["INSERT", "INTO"]),
];

/// `None` where sqlparser still does not understand all of it.
pub(crate) fn parse(statement: &Statement) -> Option<ast::Statement> {
    let insert_alias = statement.find(0, &["INTO"]).filter(|into| statement.is(into + 2, "AS"));
    let mut tokens = Vec::new();
    // The `AS` of each `CAST` that has begun, and its closing bracket.
    let mut casts = Vec::new();
    let mut at = 0;
    while at < statement.len() {
        if statement.is(at, "CAST") && statement.is(at + 1, "(") {
            let close = statement.closing(at + 1);
            let inside = statement.top_level(at + 2..close);
            casts.extend(inside.filter(|word| statement.is(*word, "AS")).map(|word| (word, close)));
        }
        let rewrite = REWRITES.iter().find(|(words, _)| statement.skip(at, words) > at);
        if let Some((_, close)) = casts.iter().find(|(word, _)| *word == at) {
            tokens.extend([Token::make_keyword("AS"), name(statement.text(at + 1..*close))]);
            at = *close;
        } else if let Some((words, replacement)) = rewrite {
            tokens.extend(replacement.iter().map(|word| Token::make_keyword(word)));
            // A bracket only shows where the words stand, and stays.
            at += words.iter().filter(|word| !["(", ")"].contains(word)).count();
        } else if insert_alias.is_some_and(|into| at == into + 2) {
            at += 2;
        } else {
            let is_alias = |into: &usize| {
                statement.is(at + 1, ".")
                    && statement.names(at, statement.name(into + 3).unwrap_or(""))
            };
            tokens.push(plain(
                statement.token(insert_alias.filter(is_alias).map_or(at, |into| into + 1)),
            ));
            at += 1;
        }
    }
    statement.parse_instead(tokens, |parser| parser.parse_statement())
}

fn name(text: &str) -> Token {
    Token::Word(Word { value: text.to_owned(), quote_style: None, keyword: Keyword::NoKeyword })
}

fn plain(token: &Token) -> Token {
    match token {
        Token::Word(word) if word.keyword != Keyword::NoKeyword => {
            let is_keyword =
                KEYWORDS.split(' ').any(|known| known.eq_ignore_ascii_case(&word.value));
            if is_keyword { token.clone() } else { name(&word.value) }
        }
        Token::Number(digits, is_long) => Token::Number(digits.replace('_', ""), *is_long),
        _ => token.clone(),
    }
}
