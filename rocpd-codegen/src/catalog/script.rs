//! Lowers one script to definitions that do not yet know of each other.

use std::sync::Arc;

use sqlparser::ast::{
    CreateIndex, CreateView, Insert, Query, SelectItem, SetExpr, Spanned, Statement, TableObject,
};
use sqlparser::keywords::Keyword;
use sqlparser::tokenizer::Token;

use super::table::{self, indexed_columns, without_suffix};
use super::{Index, Relation};
use crate::fault::Faults;
use crate::notes::{Annotation, Comments, Notes, Subject};
use crate::parse::{Parsed, name_of, object_name, parse};
use crate::template::{PARSED_SUFFIX, Place, SUFFIX, Script};

#[derive(Clone)]
pub(super) struct ViewDefinition {
    pub name: String,
    pub query: Arc<Query>,
    /// The comments of each item that the query selects.
    pub item_notes: Vec<Notes>,
    pub sql: String,
    pub notes: Notes,
    pub place: Place,
}

#[derive(Clone)]
pub(super) struct Seed {
    pub table: (String, Place),
    pub columns: Vec<(String, Place)>,
    pub sql: String,
}

#[derive(Clone)]
pub(super) enum Definition {
    Table(Relation),
    View(ViewDefinition),
    Index(Index),
    Seed(Seed),
    /// Removes the inherited table, view or index of this identity.
    Drop(String, Place),
    /// A table or view with a syntax error. Mentions of it are not faults of their own.
    Unreadable(String),
}

impl Definition {
    /// The name under which SQLite knows it, in lower case, and where it is given.
    pub fn identity(&self) -> Option<(String, &Place)> {
        let (name, place) = match self {
            Self::Table(table) => (format!("{}{SUFFIX}", table.name), &table.place),
            Self::View(view) => (view.name.clone(), &view.place),
            Self::Index(index) => (index.name.clone(), &index.place),
            Self::Seed(_) | Self::Drop(..) | Self::Unreadable(_) => return None,
        };
        Some((name.to_lowercase(), place))
    }

    /// Whether it is the alias view, an index or an INSERT of a table.
    pub fn goes_with(&self, table: &str) -> bool {
        match self {
            Self::View(ViewDefinition { name, .. })
            | Self::Index(Index { table: (name, _), .. })
            | Self::Seed(Seed { table: (name, _), .. }) => name.eq_ignore_ascii_case(table),
            _ => false,
        }
    }
}

pub(super) struct Lowered {
    pub definitions: Vec<Definition>,
    pub extends: Vec<Annotation>,
}

pub(super) fn lower(script: &Arc<Script>, faults: &mut Faults) -> Option<Lowered> {
    let (statements, mut comments) = parse(script, faults)?;
    let extends = comments.claim_for_folder();
    let mut definitions = Vec::new();
    for parsed in &statements {
        definitions.extend(match &parsed.statement {
            Some(Statement::CreateTable(create)) => {
                Some(Definition::Table(table::lower(create, parsed, &mut comments, faults)))
            }
            Some(Statement::CreateView(create)) => {
                Some(view(create, parsed, &mut comments, faults))
            }
            Some(Statement::CreateIndex(create)) => Some(index(create, parsed, faults)),
            Some(Statement::Insert(insert)) => seed(insert, parsed, faults),
            Some(Statement::Drop { names, .. }) if names.len() == 1 => {
                let (name, place) = object_name(&names[0], &parsed.place);
                Some(Definition::Drop(name.to_lowercase(), place))
            }
            Some(_) => {
                faults.add(&parsed.place, "this statement is not understood").help(
                    "a template holds CREATE TABLE, CREATE VIEW, CREATE INDEX, INSERT and DROP",
                );
                None
            }
            None => intended_name(parsed).map(Definition::Unreadable),
        });
    }
    if statements.iter().all(|parsed| parsed.statement.is_some()) {
        comments.refuse_unclaimed(faults);
    }
    Some(Lowered { definitions, extends })
}

fn intended_name(parsed: &Parsed) -> Option<String> {
    use Keyword::{EXISTS, IF, NOT};
    parsed.code.iter().skip(2).find_map(|token| match &token.token {
        Token::Word(word) if ![IF, NOT, EXISTS].contains(&word.keyword) => {
            Some(word.value.trim_end_matches(PARSED_SUFFIX).to_owned())
        }
        _ => None,
    })
}

fn view(
    create: &CreateView,
    parsed: &Parsed,
    comments: &mut Comments,
    faults: &mut Faults,
) -> Definition {
    let (name, place) = object_name(&create.name, &parsed.place);
    if create.temporary || create.materialized || create.or_replace || !create.columns.is_empty() {
        faults.add(&place, "only CREATE VIEW name AS SELECT is understood");
    }
    if name.contains(SUFFIX) {
        faults.add(&place, "a view spans all partitions, so its name has no suffix");
    }
    let notes = comments.claim(parsed.span, Subject::View, faults);
    let item_notes = (selected_items(&create.query.body).iter())
        .map(|item| comments.claim(item.span(), Subject::ViewColumn, faults))
        .collect();
    let head = parsed.code.iter().take_while(|token| match &token.token {
        Token::Word(word) => word.keyword != Keyword::AS,
        _ => true,
    });
    let mut sql = parsed.sql.as_str();
    for token in &parsed.code[..=head.count().min(parsed.code.len() - 1)] {
        sql = sql.strip_prefix(place.at(token.span).text()).unwrap_or(sql).trim_start();
    }
    let query = Arc::new((*create.query).clone());
    Definition::View(ViewDefinition { name, query, item_notes, sql: sql.to_owned(), notes, place })
}

/// The items that name a query's columns: those of its first SELECT.
fn selected_items(body: &SetExpr) -> &[SelectItem] {
    match body {
        SetExpr::Select(select) => &select.projection,
        SetExpr::SetOperation { left, .. } => selected_items(left),
        _ => &[],
    }
}

fn index(create: &CreateIndex, parsed: &Parsed, faults: &mut Faults) -> Definition {
    let unnamed = || (String::new(), parsed.place.clone());
    let (name, place) =
        create.name.as_ref().map_or_else(unnamed, |n| object_name(n, &parsed.place));
    if !name.contains(SUFFIX) {
        faults
            .add(&place, format!("an index belongs to one partition, so its name needs {SUFFIX}"));
    }
    if let Some(predicate) = &create.predicate {
        faults.add(&place.at(predicate.span()), "a partial index is not understood");
    }
    let (table, table_place) = object_name(&create.table_name, &place);
    let columns = indexed_columns(&create.columns, &place, faults);
    Definition::Index(Index {
        name,
        table: (without_suffix(&table, &table_place, faults), table_place),
        columns: columns.iter().map(|ident| (name_of(ident), place.at(ident.span))).collect(),
        unique: create.unique,
        sql: parsed.sql.clone(),
        place,
    })
}

fn seed(insert: &Insert, parsed: &Parsed, faults: &mut Faults) -> Option<Definition> {
    let body = insert.source.as_ref().map(|query| &*query.body);
    let (TableObject::TableName(name), Some(SetExpr::Values(values))) = (&insert.table, body)
    else {
        faults.add(&parsed.place, "only INSERT INTO table (columns) VALUES is understood");
        return None;
    };
    for row in values.rows.iter().filter(|row| row.content.len() != insert.columns.len()) {
        let message = format!("{} values for {} columns", row.content.len(), insert.columns.len());
        faults.add(&parsed.place.at(row.opening_token.0.span), message);
    }
    let (table, place) = object_name(name, &parsed.place);
    Some(Definition::Seed(Seed {
        columns: insert.columns.iter().map(|column| object_name(column, &place)).collect(),
        table: (without_suffix(&table, &place, faults), place),
        sql: parsed.sql.clone(),
    }))
}
