//! Splits a script into statements, and finds one's way in their tokens.

use std::ops::Range;
use std::sync::Arc;

use sqlparser::dialect::SQLiteDialect;
use sqlparser::parser::{Parser, ParserError};
use sqlparser::tokenizer::{Location, Span, Token, TokenWithSpan, Tokenizer, Whitespace};

use crate::fault::Faults;
use crate::notes::Comments;
use crate::template::{PARSED_SUFFIX, Place, SUFFIX, Script};

/// sqlparser limits only brackets, and a much longer chain of operators would overflow the stack.
const MAX_OPERATORS: usize = 250;

/// One statement. Its tokens are numbered from 0, and leave out space and comments.
#[derive(Debug)]
pub(crate) struct Statement {
    /// What SQLite is given: the text without comments, and with [`PARSED_SUFFIX`].
    pub sql: String,
    pub script: Arc<Script>,
    tokens: Vec<TokenWithSpan>,
    /// Where each token is in `sql`.
    ranges: Vec<Range<usize>>,
}

/// The statements and comments of a script, or `None` if it cannot be split into tokens.
pub(crate) fn split(
    script: &Arc<Script>,
    faults: &mut Faults,
) -> Option<(Vec<Statement>, Comments)> {
    let tokens = tokenize(script, faults)?;
    let comments = Comments::collect(script, &tokens, faults);
    let text = script.text().replace(SUFFIX, PARSED_SUFFIX);
    Some((statements(script, &text, tokens), comments))
}

/// A script's tokens, with its space and comments.
pub(crate) fn tokenize(script: &Arc<Script>, faults: &mut Faults) -> Option<Vec<TokenWithSpan>> {
    let text = script.text().replace(SUFFIX, PARSED_SUFFIX);
    let mut tokens = match Tokenizer::new(&SQLiteDialect {}, &text).tokenize_with_location() {
        Ok(tokens) => tokens,
        Err(error) => {
            let next = Location::new(error.location.line, error.location.column + 1);
            let place = Place::new(script, Span::new(error.location, next));
            faults.add(&place, format!("syntax error: {}", error.message));
            return None;
        }
    };
    // sqlparser has one token for the integer `0x1F` and the blob `x'1F'`.
    for token in &mut tokens {
        if let Token::HexStringLiteral(digits) = &token.token
            && text[script.offset(token.span.start)..].starts_with('0')
            && let Ok(number) = u64::from_str_radix(digits, 16)
        {
            token.token = Token::Number(number.cast_signed().to_string(), false);
        }
    }
    Some(tokens)
}

/// The statements that some tokens of a script make. Their SQL is taken from `text`.
pub(crate) fn statements(
    script: &Arc<Script>,
    text: &str,
    tokens: Vec<TokenWithSpan>,
) -> Vec<Statement> {
    let mut statements = Vec::new();
    let mut current = Statement::empty(script);
    for token in tokens {
        if token.token == Token::SemiColon && !current.is_inside_trigger() {
            statements.push(std::mem::replace(&mut current, Statement::empty(script)));
        } else {
            let source = &text[script.offset(token.span.start)..script.offset(token.span.end)];
            current.push(token, source);
        }
    }
    statements.push(current);
    statements.retain(|statement| statement.len() > 0);
    for statement in &mut statements {
        statement.sql.truncate(statement.ranges[statement.len() - 1].end);
    }
    statements
}

impl Statement {
    fn empty(script: &Arc<Script>) -> Self {
        let script = Arc::clone(script);
        Self { sql: String::new(), script, tokens: Vec::new(), ranges: Vec::new() }
    }

    /// A statement that SQLite has stored or rewritten, and that is in no file.
    pub fn stored(sql: &str) -> Self {
        let script = Script::new("", sql);
        let first =
            split(&script, &mut Faults::default()).and_then(|(all, _)| all.into_iter().next());
        first.unwrap_or_else(|| Self { sql: sql.to_owned(), ..Self::empty(&script) })
    }

    fn push(&mut self, token: TokenWithSpan, source: &str) {
        match &token.token {
            Token::Whitespace(_) if self.tokens.is_empty() => {}
            Token::Whitespace(Whitespace::MultiLineComment(_)) => self.sql.push(' '),
            Token::Whitespace(Whitespace::SingleLineComment { .. } | Whitespace::Newline) => {
                self.sql.truncate(self.sql.trim_end().len());
                self.sql.push('\n');
            }
            Token::Whitespace(_) => self.sql.push_str(source),
            _ => {
                self.ranges.push(self.sql.len()..self.sql.len() + source.len());
                self.sql.push_str(source);
                self.tokens.push(token);
            }
        }
    }

    /// A trigger's body has semicolons of its own, and ends with `; END`.
    fn is_inside_trigger(&self) -> bool {
        let is_trigger = self.is(0, "CREATE") && (self.is(1, "TRIGGER") || self.is(2, "TRIGGER"));
        is_trigger && !(self.is(self.len() - 1, "END") && self.is(self.len() - 2, ";"))
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// Whether a token is this keyword or punctuation. A quoted word is no keyword.
    pub fn is(&self, index: usize, word: &str) -> bool {
        self.text(index..index + 1).eq_ignore_ascii_case(word)
    }

    pub fn is_any(&self, index: usize, words: &[&str]) -> bool {
        words.iter().any(|word| self.is(index, word))
    }

    /// The number of the token after `words`, if they stand at `index`, and else `index`.
    pub fn skip(&self, index: usize, words: &[&str]) -> usize {
        let are_there = words.iter().zip(index..).all(|(word, at)| self.is(at, word));
        if are_there { index + words.len() } else { index }
    }

    /// The SQL of some tokens.
    pub fn text(&self, tokens: Range<usize>) -> &str {
        match self.ranges.get(tokens) {
            Some(ranges @ [first, ..]) => &self.sql[first.start..ranges[ranges.len() - 1].end],
            _ => "",
        }
    }

    /// The name that a token gives, without its quotes. SQLite also takes a string for a name.
    pub fn name(&self, index: usize) -> Option<&str> {
        match &self.tokens.get(index)?.token {
            Token::Word(word) => Some(&word.value),
            Token::SingleQuotedString(text) => Some(text),
            _ => None,
        }
    }

    /// Whether a token is a name, and not a string, that equals `name`.
    pub fn names(&self, index: usize, name: &str) -> bool {
        matches!(self.tokens.get(index).map(|token| &token.token),
            Some(Token::Word(word)) if word.value.eq_ignore_ascii_case(name))
    }

    pub fn mentions(&self, name: &str) -> bool {
        (0..self.len()).any(|index| self.names(index, name))
    }

    pub fn is_double_quoted(&self, index: usize) -> bool {
        self.text(index..index + 1).starts_with('"')
    }

    /// The bracket that closes the one at `open`.
    pub fn closing(&self, open: usize) -> usize {
        let mut depth = 0;
        for index in open..self.len() {
            depth += i32::from(self.is(index, "(")) - i32::from(self.is(index, ")"));
            if depth == 0 {
                return index;
            }
        }
        self.len()
    }

    /// The tokens of a stretch that are not inside brackets. An opening bracket is among them.
    pub fn top_level(&self, tokens: Range<usize>) -> impl Iterator<Item = usize> {
        let next = |index: &usize| Some(self.closing(*index).max(*index) + 1);
        std::iter::successors(Some(tokens.start), next).take_while(move |index| *index < tokens.end)
    }

    /// The first of these keywords from `start` on, outside brackets.
    pub fn find(&self, start: usize, words: &[&str]) -> Option<usize> {
        self.top_level(start..self.len()).find(|index| self.is_any(*index, words))
    }

    /// The parts of a stretch between its commas.
    pub fn items(&self, tokens: Range<usize>) -> Vec<Range<usize>> {
        let (mut items, mut start) = (Vec::new(), tokens.start);
        for comma in self.top_level(tokens.clone()).filter(|index| self.is(*index, ",")) {
            items.push(start..comma);
            start = comma + 1;
        }
        items.push(start..tokens.end);
        items.retain(|item| !item.is_empty());
        items
    }

    /// The parts between the commas inside the bracket at `open`.
    pub fn items_in(&self, open: usize) -> Vec<Range<usize>> {
        self.items(open + 1..self.closing(open))
    }

    /// The token at a byte of [`Self::sql`].
    pub fn token_at(&self, offset: usize) -> usize {
        self.ranges.partition_point(|range| range.end <= offset)
    }

    /// The statement with one token replaced.
    pub fn replacing(&self, index: usize, text: &str) -> String {
        let mut sql = self.sql.clone();
        if let Some(range) = self.ranges.get(index) {
            sql.replace_range(range.clone(), text);
        }
        sql
    }

    /// The bytes of [`Self::sql`] that a token takes.
    pub fn range(&self, index: usize) -> Range<usize> {
        self.ranges.get(index).cloned().unwrap_or(self.sql.len()..self.sql.len())
    }

    /// The lines and columns of some tokens in the script.
    pub fn span(&self, tokens: Range<usize>) -> Span {
        Span::union_iter(self.tokens.get(tokens).into_iter().flatten().map(|token| token.span))
    }

    /// Where a token is, or else the last one.
    pub fn place(&self, index: usize) -> Place {
        let index = index.min(self.len().saturating_sub(1));
        Place::new(&self.script, self.span(index..index + 1))
    }

    /// Parses some tokens with sqlparser. `None` where it does not understand all of them.
    pub fn parse<T>(
        &self,
        tokens: Range<usize>,
        parse: impl FnOnce(&mut Parser<'_>) -> Result<T, ParserError>,
    ) -> Option<T> {
        if self.is_too_deep(tokens.clone()) {
            return None;
        }
        let tokens = self.tokens.get(tokens)?.to_vec();
        parse_whole(Parser::new(&SQLiteDialect {}).with_tokens_with_locations(tokens), parse)
    }

    /// The same for tokens that stand for the whole statement.
    pub fn parse_instead<T>(
        &self,
        tokens: Vec<Token>,
        parse: impl FnOnce(&mut Parser<'_>) -> Result<T, ParserError>,
    ) -> Option<T> {
        if self.is_too_deep(0..self.len()) {
            return None;
        }
        parse_whole(Parser::new(&SQLiteDialect {}).with_tokens(tokens), parse)
    }

    pub fn token(&self, index: usize) -> &Token {
        &self.tokens[index].token
    }

    fn is_too_deep(&self, tokens: Range<usize>) -> bool {
        tokens.filter(|index| self.may_chain(*index)).count() > MAX_OPERATORS
    }

    fn may_chain(&self, index: usize) -> bool {
        const WORDS: &str = "AND OR IS IN NOT LIKE GLOB MATCH REGEXP BETWEEN COLLATE ISNULL NOTNULL UNION EXCEPT INTERSECT";
        match self.tokens[index].token {
            Token::Word(_) => WORDS.split(' ').any(|word| self.is(index, word)),
            Token::Number(..) | Token::SingleQuotedString(_) | Token::Placeholder(_) => false,
            _ => !self.is_any(index, &[",", ".", "(", ")"]),
        }
    }
}

fn parse_whole<T>(
    mut parser: Parser<'_>,
    parse: impl FnOnce(&mut Parser<'_>) -> Result<T, ParserError>,
) -> Option<T> {
    parse(&mut parser).ok().filter(|_| parser.peek_token().token == Token::EOF)
}

/// A name in double quotes.
pub(crate) fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
