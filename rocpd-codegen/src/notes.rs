//! What SQL comments say: documentation, and annotations for what names and keys cannot express.

use std::sync::Arc;

use sqlparser::tokenizer::{Location, Span, Token, TokenWithSpan, Whitespace};

use crate::fault::Faults;
use crate::template::{Place, Script};

/// What a comment stands beside.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    Folder,
    /// Whatever it stands beside.
    Any,
    Table,
    Column,
    View,
    ViewColumn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tag {
    Extends,
    Removes,
    Dates,
    For,
    None,
    Without,
    Computed,
    Metadata,
    Registered,
    Record,
    Shared,
    Nested,
    Child,
    Interned,
    Value,
    Field,
    Prefixed,
    Id,
    Unsigned,
    Link,
    JsonId,
    Position,
    Absent,
    Fallback,
    Implied,
    ByKey,
    List,
    Type,
    Private,
    Place,
    NamedBy,
    View,
    Export,
    Label,
}

/// Each annotation's usage. `[X]` may be left out, and `...` repeats the arguments before it.
const USAGES: &[(Tag, Subject, &str)] = &[
    (Tag::Extends, Subject::Folder, "@extends VERSION"),
    (Tag::Removes, Subject::Folder, "@removes NAME ..."),
    (Tag::Dates, Subject::Folder, "@dates"),
    (Tag::For, Subject::Folder, "@for NAME"),
    (Tag::None, Subject::Any, "@none"),
    (Tag::Without, Subject::Table, "@without FIELD ..."),
    (Tag::Computed, Subject::Column, "@computed FIELD - OTHER"),
    (Tag::Metadata, Subject::Table, "@metadata"),
    (Tag::Registered, Subject::Table, "@registered [NAME]"),
    (Tag::Record, Subject::Table, "@record [NAME]"),
    (Tag::Shared, Subject::Table, "@shared [NAME]"),
    (Tag::Nested, Subject::Table, "@nested [NAME]"),
    (Tag::Child, Subject::Table, "@child [NAME]"),
    (Tag::Interned, Subject::Table, "@interned [NAME]"),
    (Tag::Value, Subject::Column, "@value"),
    (Tag::Field, Subject::Column, "@field NAME"),
    (Tag::Prefixed, Subject::Column, "@prefixed"),
    (Tag::Id, Subject::Column, "@id"),
    (Tag::Unsigned, Subject::Column, "@unsigned"),
    (Tag::Link, Subject::Column, "@link"),
    (Tag::JsonId, Subject::View, "@json_id MEMBER ..."),
    (Tag::Position, Subject::Column, "@position"),
    (Tag::Absent, Subject::Column, "@absent VALUE"),
    (Tag::Fallback, Subject::Column, "@fallback VALUE"),
    (Tag::Implied, Subject::Column, "@implied FIELD OTHER"),
    (Tag::ByKey, Subject::Column, "@by_key KEY VALUE ..."),
    (Tag::List, Subject::Column, "@list NAME"),
    (Tag::Type, Subject::ViewColumn, "@type TYPE"),
    (Tag::Private, Subject::Column, "@private"),
    (Tag::Place, Subject::Table, "@place"),
    (Tag::NamedBy, Subject::Table, "@named_by FIELD ..."),
    (Tag::View, Subject::Table, "@view NAME"),
    (Tag::Export, Subject::Any, "@export NAME"),
    (Tag::Label, Subject::Any, "@label TEXT"),
];

#[derive(Debug, Clone)]
pub(crate) struct Annotation {
    pub tag: Tag,
    pub arguments: Vec<String>,
    pub place: Place,
    /// Whether an earlier version says it, so that it may not fit this one.
    pub is_inherited: bool,
    subject: Subject,
}

impl Tag {
    /// Whether only one of the two can hold, so that one's own stands in place of an inherited one.
    fn excludes(self, other: Self) -> bool {
        use Tag::{
            Absent, Child, Fallback, Interned, Metadata, Nested, Record, Registered, Shared,
        };
        let groups: [&[Self]; 2] =
            [&[Metadata, Registered, Record, Shared, Nested, Child, Interned], &[Absent, Fallback]];
        self == other || groups.iter().any(|group| group.contains(&self) && group.contains(&other))
    }
}

/// The comments beside one table, view or column.
#[derive(Debug, Clone, Default)]
pub(crate) struct Notes {
    pub doc: String,
    pub annotations: Vec<Annotation>,
}

impl Notes {
    pub fn get(&self, tag: Tag) -> Option<&Annotation> {
        self.annotations.iter().find(|annotation| annotation.tag == tag)
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.get(tag).is_some()
    }

    pub fn argument(&self, tag: Tag) -> Option<&str> {
        self.get(tag)?.arguments.first().map(String::as_str)
    }

    /// Takes from `other` what these do not say themselves.
    pub fn fill_from(&mut self, other: &Self) {
        if self.doc.is_empty() {
            self.doc.clone_from(&other.doc);
        }
        let own: Vec<Tag> = self.annotations.iter().map(|annotation| annotation.tag).collect();
        let is_unsaid = |tag: Tag| own.iter().all(|own| *own != Tag::None && !own.excludes(tag));
        self.annotations.extend(other.annotations.iter().filter(|it| is_unsaid(it.tag)).cloned());
    }

    pub fn inherit(&mut self, earlier: &Self) {
        let own = self.annotations.len();
        self.fill_from(earlier);
        for annotation in &mut self.annotations[own..] {
            annotation.is_inherited = true;
        }
    }

    /// Reports and removes the annotations that do not belong beside `subject`.
    pub fn keep_those_of(&mut self, subject: Subject, faults: &mut Faults) {
        let is_misplaced = |it: &mut Annotation| ![subject, Subject::Any].contains(&it.subject);
        for annotation in self.annotations.extract_if(.., is_misplaced) {
            misplaced(&annotation, faults);
        }
    }

    fn of(comments: impl Iterator<Item = Comment>, faults: &mut Faults) -> Self {
        let (mut notes, mut doc) = (Self::default(), Vec::new());
        for comment in comments {
            doc.extend(comment.doc);
            for annotation in comment.annotations {
                match notes.get(annotation.tag) {
                    Some(earlier) => {
                        faults
                            .add(&annotation.place, "this annotation is repeated")
                            .other(&earlier.place);
                    }
                    None => notes.annotations.push(annotation),
                }
            }
        }
        notes.doc = doc.join("\n").trim().to_owned();
        notes
    }
}

struct Comment {
    first_line: u64,
    last_line: u64,
    follows_code: bool,
    /// Where the last word or value before it ends.
    after: Location,
    doc: Vec<String>,
    annotations: Vec<Annotation>,
}

/// The comments of a script that nothing has claimed yet.
pub(crate) struct Comments(Vec<Comment>);

impl Comments {
    pub fn collect(script: &Arc<Script>, tokens: &[TokenWithSpan], faults: &mut Faults) -> Self {
        let mut comments = Vec::new();
        let (mut last_code_line, mut after) = (0, Location::empty());
        for token in tokens {
            let first_line = token.span.start.line;
            let mut place = Place::new(script, token.span);
            place.range.end = place.range.start + place.text().trim_end().len();
            let source = place.text();
            let (text, margin) = match &token.token {
                Token::Whitespace(Whitespace::SingleLineComment { .. }) => (&source[2..], '-'),
                Token::Whitespace(Whitespace::MultiLineComment(_)) => {
                    (source[2..].trim_end_matches("*/"), '*')
                }
                Token::Whitespace(_) => continue,
                _ => {
                    last_code_line = token.span.end.line;
                    if !matches!(token.token, Token::Comma | Token::RParen | Token::SemiColon) {
                        after = token.span.end;
                    }
                    continue;
                }
            };
            let mut comment = Comment {
                first_line,
                last_line: first_line + text.matches('\n').count() as u64,
                follows_code: last_code_line == first_line,
                after,
                doc: Vec::new(),
                annotations: Vec::new(),
            };
            for line in text.split('\n').map(|line| line.trim().trim_start_matches(margin).trim()) {
                let (doc, annotations) = split_line(line);
                if !doc.is_empty() || annotations.is_empty() {
                    comment.doc.push(doc.to_owned());
                }
                comment.annotations.extend(parse_annotations(annotations, &place, faults));
            }
            comments.push(comment);
        }
        Self(comments)
    }

    /// Takes the comments that stand directly above `span`, or after it on its lines.
    pub fn claim(&mut self, span: Span, subject: Subject, faults: &mut Faults) -> Notes {
        let mut top = span.start.line;
        while let Some(above) = self.0.iter().find(|c| !c.follows_code && c.last_line + 1 == top) {
            top = above.first_line;
        }
        let is_for_another = |c: &Comment| match subject {
            _ if !c.follows_code => false,
            // A view's first column can stand on the line of its CREATE.
            Subject::View => c.annotations.iter().any(|it| it.tag == Tag::Type),
            // Of several columns on a line, it is about the one that it follows.
            Subject::Column => c.after > span.end,
            _ => false,
        };
        let beside = (self.0).extract_if(.., |c| {
            (top..=span.end.line).contains(&c.first_line) && !is_for_another(c)
        });
        let mut notes = Notes::of(beside, faults);
        notes.keep_those_of(subject, faults);
        notes
    }

    /// Takes each annotation that is about the whole folder and has this tag, wherever it stands.
    pub fn claim_for_folder(&mut self, tag: Tag) -> Vec<Annotation> {
        let claim = |comment: &mut Comment| -> Vec<_> {
            comment.annotations.extract_if(.., |annotation| annotation.tag == tag).collect()
        };
        self.0.iter_mut().flat_map(claim).collect()
    }

    /// Takes each `@for`, with the comments from its line down to a gap or to the next `@for`.
    pub fn claim_named(&mut self, faults: &mut Faults) -> Vec<(Annotation, Notes)> {
        let names = |comment: &Comment| comment.annotations.iter().any(|it| it.tag == Tag::For);
        let mut named = Vec::new();
        while let Some(first) = self.0.iter().position(names) {
            let continues = |pair: &&[Comment]| {
                pair[1].first_line == pair[0].last_line + 1
                    && !pair[1].follows_code
                    && !names(&pair[1])
            };
            let last = first + self.0[first..].windows(2).take_while(continues).count();
            let mut notes = Notes::of(self.0.drain(first..=last), faults);
            let target = notes.annotations.extract_if(.., |it| it.tag == Tag::For).next();
            named.extend(target.map(|target| (target, notes)));
        }
        named
    }

    pub fn refuse_unclaimed(self, faults: &mut Faults) {
        for annotation in self.0.iter().flat_map(|comment| &comment.annotations) {
            misplaced(annotation, faults);
        }
    }
}

fn misplaced(annotation: &Annotation, faults: &mut Faults) {
    let owner = match annotation.subject {
        Subject::Table => "a table",
        Subject::Column => "a table's column",
        Subject::Any | Subject::Folder => "a table, a view or a column",
        Subject::View | Subject::ViewColumn => "a view's column",
    };
    faults
        .add(&annotation.place, format!("this annotation belongs beside {owner}"))
        .help("put it directly above that line, or at its end");
}

/// Splits a comment line where its first annotation begins.
fn split_line(line: &str) -> (&str, &str) {
    let is_known = |word: &str| USAGES.iter().any(|usage| name_of(usage.2) == word);
    let begins_annotation =
        |&at: &usize| at == 0 || (line[..at].ends_with(' ') && is_known(name_of(&line[at..])));
    let at = line.match_indices('@').map(|(at, _)| at).find(begins_annotation);
    let (doc, annotations) = line.split_at(at.unwrap_or(line.len()));
    (doc.trim_end(), annotations)
}

fn name_of(usage: &str) -> &str {
    usage.split_whitespace().next().unwrap_or(usage)
}

/// Other people's comments have words such as `@author`, so only a near miss is a fault.
fn unknown(name: &str, place: &Place, faults: &mut Faults) {
    let is_near = |known: &&str| strsim::damerau_levenshtein(name, known) <= 1 + known.len() / 8;
    match USAGES.iter().map(|usage| name_of(usage.2)).find(is_near) {
        Some(known) => faults
            .add(place, format!("unknown annotation `{name}`"))
            .help(format!("did you mean `{known}`?")),
        None => faults.warn(place, format!("`{name}` is no annotation, and is passed over")),
    };
}

fn parse_annotations(text: &str, place: &Place, faults: &mut Faults) -> Vec<Annotation> {
    let mut quoted = false;
    let is_gap = |c: char| {
        quoted ^= c == '\'';
        c.is_whitespace() && !quoted
    };
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let mut annotations = Vec::new();
    for words in words.chunk_by(|_, next| !next.starts_with('@')) {
        let (name, arguments) = (words[0], &words[1..]);
        let Some(&(tag, subject, usage)) = USAGES.iter().find(|usage| name_of(usage.2) == name)
        else {
            unknown(name, place, faults);
            continue;
        };
        let expected = usage.split(' ').count() - 1;
        let fits = match usage.chars().last() {
            Some(']') => arguments.len() <= expected,
            Some('.') => !arguments.is_empty() && arguments.len().is_multiple_of(expected - 1),
            _ => arguments.len() == expected,
        };
        if fits {
            let arguments = arguments.iter().map(|&word| word.to_owned()).collect();
            let place = place.clone();
            annotations.push(Annotation { tag, arguments, place, is_inherited: false, subject });
        } else {
            faults
                .add(place, format!("wrong arguments for `{name}`"))
                .help(format!("write `{usage}`"));
        }
    }
    annotations
}
