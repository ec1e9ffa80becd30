//! Builds a SELECT from a version's layout and from what the file really has.
//!
//! Only a partition's own tables are read, by column name and through outer joins, so that no
//! record is hidden or doubled. What the file lacks reads as NULL.

use std::ops::Range;

use rusqlite::types::Value as Parameter;

use super::expression::{Alias, Expression};
use super::filter::{Condition, Filter, parameter};
use super::select::{Link, OWN_ID, Route};
use super::survey::Survey;
use crate::database::quoted;
use crate::definition::{KindRole, Layout, ROW_ID, Source};
use crate::kind::Interned;
use crate::records::{Event, Track};
use crate::{Kind, Value};

const END: &str = "end";
pub(super) const EVENT: &str = "event";

/// A table whose `column` must equal the expression `key`.
pub(super) struct Join {
    pub alias: Alias,
    pub column: &'static str,
    pub key: Expression,
}

pub(crate) struct Query<'a> {
    survey: &'a Survey,
    pub layout: &'static Layout,
    pub(super) joins: Vec<Join>,
    conditions: Vec<String>,
    pub parameters: Vec<Parameter>,
}

impl<'a> Query<'a> {
    /// `None` if the file has no table for the kind.
    pub fn new(survey: &'a Survey, kind: &str) -> Option<Self> {
        let layout = survey.version.layout(kind).filter(|layout| survey.has_table(layout.table))?;
        Some(Self {
            survey,
            layout,
            joins: Vec::new(),
            conditions: Vec::new(),
            parameters: Vec::new(),
        })
    }

    /// Those of a kind that pass a filter, each once. If it `is_for_each`, then once for each
    /// element of a list that passes, as a scan of that list's fields wants.
    pub fn filtered<K: Kind>(
        survey: &'a Survey,
        filter: &Filter<K>,
        is_for_each: bool,
    ) -> Option<Self> {
        let mut query = Self::new(survey, K::KIND)?;
        for condition in &filter.conditions {
            query.require(condition);
        }
        if is_for_each || !query.joins_a_list() {
            return Some(query);
        }
        let once = format!("{} IN ({})", query.id(), query.sql(&[query.id()], &[]));
        Some(Self { conditions: vec![once], joins: Vec::new(), ..query })
    }

    fn joins_a_list(&self) -> bool {
        self.joins.iter().any(|join| join.column != id_column(self.survey, join.alias.table))
    }

    fn root(&self) -> Alias {
        Alias { number: 0, table: self.layout.table }
    }

    fn column(&self, alias: Option<Alias>, column: &'static str) -> Expression {
        match alias.filter(|alias| column == ROW_ID || self.survey.has_column(alias.table, column))
        {
            Some(alias) => Expression::Column(alias, column),
            None => Expression::Null,
        }
    }

    pub fn own_column(&self, column: &'static str) -> String {
        self.column(Some(self.root()), column).to_string()
    }

    pub fn id(&self) -> String {
        self.own_column(id_column(self.survey, self.layout.table))
    }

    fn join(&mut self, key: Expression, table: &'static str) -> Option<Alias> {
        self.join_on(key, table, id_column(self.survey, table))
    }

    fn join_on(
        &mut self,
        key: Expression,
        table: &'static str,
        column: &'static str,
    ) -> Option<Alias> {
        if key == Expression::Null || !self.survey.has_table(table) {
            return None;
        }
        let is_same =
            |join: &&Join| (&join.key, join.alias.table, join.column) == (&key, table, column);
        let known = self.joins.iter().find(is_same).map(|join| join.alias);
        let alias = Alias { number: self.joins.len() + 1, table };
        Some(known.unwrap_or_else(|| self.joins.push_mut(Join { alias, column, key }).alias))
    }

    /// The column that holds a field, as it is stored.
    fn stored(&mut self, from: Option<Alias>, source: &Source) -> Expression {
        let follow = |alias, &(key, table): &(&'static str, &'static str)| {
            self.join(self.column(alias, key), table)
        };
        let alias = source.via.iter().fold(from, follow);
        self.column(alias, source.column)
    }

    /// A field's value, which is NULL where what is stored stands for none.
    fn field(&mut self, from: Option<Alias>, layout: &Layout, field: &str) -> Expression {
        if field == OWN_ID {
            return self.column(from, id_column(self.survey, layout.table));
        }
        let Some(source) = layout.source(field) else { return Expression::Null };
        let mut stored = self.stored(from, source);
        if let Some((sign, other_sign, other)) = source.solved {
            let other = self.field(from, layout, other);
            stored = Expression::Sum(Box::new([(sign, stored), (other_sign, other)]));
        }
        let value = (if source.is_json { Expression::AsText(stored.into()) } else { stored })
            .null_if(source.absent.map(Expression::Constant))
            .null_if(source.implied.map(|other| self.field(from, layout, other)));
        match self.target(layout, source).filter(|_| source.is_inherited) {
            Some(target) => Expression::IfSeveral(self.survey.name.table(target), value.into()),
            None => value,
        }
    }

    /// The table that a field's column points at.
    fn target(&self, layout: &Layout, source: &Source) -> Option<&'static str> {
        let table = source.via.last().map_or(layout.table, |hop| hop.1);
        self.survey.version.definition().table(table)?.column(source.column)?.references
    }

    pub(super) fn value(&mut self, route: &Route) -> String {
        self.expression(route).to_string()
    }

    pub(super) fn expression(&mut self, route: &Route) -> Expression {
        let mut sql = self.field(Some(self.root()), self.layout, route.field);
        for Link { kind, field, shared } in &route.links {
            let Some(layout) = self.survey.version.layout(kind) else { return Expression::Null };
            let alias = match shared {
                None => self.join(sql, layout.table),
                Some(shared) => (self.key_to(layout.table, shared))
                    .and_then(|column| self.join_on(sql, layout.table, column)),
            };
            sql = self.field(alias, layout, field);
        }
        sql
    }

    /// The column of `table` that points at a kind.
    fn key_to(&self, table: &str, kind: &str) -> Option<&'static str> {
        let (version, target) = (self.survey.version, self.survey.version.layout(kind)?.table);
        let mut columns = version.definition().table(table)?.columns.iter();
        columns.find(|column| column.references == Some(target)).map(|column| column.name)
    }

    pub fn require_equal(&mut self, sql: &str, value: Parameter) {
        let value = self.bind(value);
        self.conditions.push(format!("{sql} IS {value}"));
    }

    fn bind(&mut self, value: Parameter) -> String {
        self.parameters.push(value);
        format!("?{}", self.parameters.len())
    }

    pub fn has_conditions(&self) -> bool {
        !self.conditions.is_empty()
    }

    fn require(&mut self, condition: &Condition) {
        let sql = match condition {
            Condition::Equals(route, value) => {
                format!("{} IS {}", self.value(route), self.bind(value.clone()))
            }
            Condition::Compares { route, operator, with, is_unsigned } => {
                let (value, bound) = (self.value(route), self.bind(with.clone()));
                if *is_unsigned {
                    format!("({value} < 0, {value}) {operator} ({bound} < 0, {bound})")
                } else {
                    format!("{value} {operator} {bound}")
                }
            }
            Condition::OneOf(route, values) => {
                let (value, has_none) = (self.value(route), values.iter().any(|it| it == "NULL"));
                format!("({value} IN ({}) OR ({has_none} AND {value} IS NULL))", values.join(", "))
            }
            Condition::Contains(route, text) => {
                format!("instr({}, {}) > 0", self.value(route), self.bind(text.clone().into()))
            }
            Condition::Either([first, second]) => {
                format!("({} OR {})", self.all_of(first), self.all_of(second))
            }
            Condition::NotAll(conditions) => self.not_all_of(conditions),
            Condition::Window(window) => self.is_within(window),
            Condition::Track(track) => return self.require_track(track),
            Condition::Unused => is_unused(self.survey, self.layout.table, &self.id()),
        };
        self.conditions.push(sql);
    }

    fn all_of(&mut self, conditions: &[Condition]) -> String {
        let others = std::mem::replace(&mut self.conditions, vec!["1".to_owned()]);
        for condition in conditions {
            self.require(condition);
        }
        format!("({})", std::mem::replace(&mut self.conditions, others).join(" AND "))
    }

    /// A query of its own, so that no element of a list may pass.
    fn not_all_of(&mut self, conditions: &[Condition]) -> String {
        let parameters = std::mem::take(&mut self.parameters);
        let mut inner = Self { joins: Vec::new(), conditions: Vec::new(), parameters, ..*self };
        for condition in conditions {
            inner.require(condition);
        }
        let sql = format!("{} NOT IN ({})", self.id(), inner.sql(&[inner.id()], &[]));
        self.parameters = inner.parameters;
        sql
    }

    /// A query for each kind of record that the file has.
    pub fn of_records(survey: &'a Survey) -> impl Iterator<Item = Self> {
        let records =
            survey.version.layouts().iter().filter(|layout| layout.role == KindRole::Record);
        records.filter_map(|layout| Self::new(survey, layout.kind))
    }

    /// The start and the end, if the kind has a time. An instant's end is NULL.
    pub fn times(&mut self) -> Option<(String, String)> {
        let start = self.layout.start()?;
        Some((self.value(&Route::to(start)), self.value(&Route::to(END))))
    }

    fn overlaps(&mut self, window: &Range<i64>) -> Option<String> {
        let ((start, end), Range { start: from, end: to }) = (self.times()?, window);
        Some(format!(
            "({from} < {to} AND {start} < {to} AND ({end} > {from} OR {start} >= {from}))"
        ))
    }

    fn select_where(mut self, field: &'static str, condition: String) -> String {
        self.conditions.push(condition);
        let column = self.value(&Route::to(field));
        self.sql(&[column], &[])
    }

    fn is_within(&mut self, window: &Range<i64>) -> String {
        let survey = self.survey;
        let is_among = |sql: String, selects: Vec<String>| {
            format!("{sql} IN ({})", selects.join(" UNION ALL "))
        };
        if let Some(overlaps) = self.overlaps(window) {
            return overlaps;
        } else if self.layout.kind == Event::KIND {
            let events = Self::of_records(survey).map(|mut records| {
                let condition = records.is_within(window);
                records.select_where(EVENT, condition)
            });
            return is_among(self.id(), events.collect());
        }
        let timed = || {
            Self::of_records(survey)
                .filter_map(|mut records| Some((records.overlaps(window)?, records)))
        };
        let events = timed().map(|(overlaps, records)| records.select_where(EVENT, overlaps));
        // What has no time, and no event that could give it one, belongs to every window.
        let by_event = match self.layout.source(EVENT) {
            Some(_) => is_among(self.value(&Route::to(EVENT)), events.collect()),
            None => "1".to_owned(),
        };
        timed().fold(by_event, |otherwise, (overlaps, records)| {
            let Some(key) = self.key_to(self.layout.table, records.layout.kind) else {
                return otherwise;
            };
            let by_key =
                is_among(self.own_column(key), vec![records.select_where(OWN_ID, overlaps)]);
            format!("IIF({} IS NULL, {otherwise}, {by_key})", self.own_column(key))
        })
    }

    /// Matches each field of the track with the record's track, or else with its own handle.
    fn require_track(&mut self, track: &Track) {
        let track_table = self.survey.version.layout(Track::KIND).map(|layout| layout.table);
        for (field, value) in track.cells() {
            let in_track = |source: &&Source| {
                source.inner == Some(field) && source.via.first().map(|hop| hop.1) == track_table
            };
            let own_handle = (self.layout.source(field)).filter(|source| {
                source.via.is_empty() && self.target(self.layout, source).is_some()
            });
            let sql = match self.layout.sources.iter().find(in_track).or(own_handle) {
                Some(source) => self
                    .stored(Some(self.root()), source)
                    .null_if(source.absent.map(Expression::Constant)),
                None if value == Value::Null => continue,
                None => Expression::Null,
            };
            self.require_equal(&sql.to_string(), parameter(value));
        }
    }

    pub fn sql(&self, columns: &[String], order: &[String]) -> String {
        let table = |alias: Alias| {
            format!("{} AS t{}", self.survey.with_row_ids(alias.table), alias.number)
        };
        let mut sql = format!("SELECT {} FROM {}", columns.join(", "), table(self.root()));
        for Join { alias, column, key } in &self.joins {
            let column = self.column(Some(*alias), column);
            sql += &format!(" LEFT JOIN {} ON {column} = {key}", table(*alias));
        }
        for (clause, terms, joint) in
            [(" WHERE ", &self.conditions[..], " AND "), (" ORDER BY ", order, ", ")]
        {
            if !terms.is_empty() {
                sql += &(clause.to_owned() + &terms.join(joint));
            }
        }
        sql
    }
}

pub(crate) fn id_column(survey: &Survey, table: &str) -> &'static str {
    survey.version.definition().table(table).map_or(ROW_ID, |table| table.id())
}

/// The condition that no key points at the row of `table` whose id is `id`.
pub(crate) fn is_unused(survey: &Survey, table: &str, id: &str) -> String {
    let mut keys = Vec::new();
    for other in survey.version.definition().tables {
        let pointing = other.columns.iter().filter(|column| column.references == Some(table));
        for column in pointing.filter(|column| survey.has_column(other.name, column.name)) {
            let (key, from) = (quoted(column.name), survey.name.table(other.name));
            keys.push(format!("SELECT {key} FROM {from} WHERE {key} IS NOT NULL"));
        }
    }
    format!("{id} NOT IN ({})", keys.join(" UNION ALL "))
}
