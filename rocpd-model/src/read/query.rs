//! Builds a SELECT from a version's layout and from what the file really has.
//!
//! Only a partition's own tables are read, by column name and through outer joins, so that no
//! record is hidden or doubled. What the file lacks reads as NULL.

use std::ops::Range;

use rusqlite::types::Value as Parameter;

use super::expression::{Alias, Expression};
use super::select::{Condition, Link, OWN_ID, Route, parameter};
use super::survey::Survey;
use crate::database::quoted;
use crate::definition::{KindRole, Layout, ROW_ID, Source};
use crate::kind::Interned;
use crate::records::{Event, Track};
use crate::{Kind, Value};

/// The fields by which a record has a place in time.
const START: &str = "start";
const END: &str = "end";
const INSTANT: &str = "timestamp";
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
        self.parameters.push(value);
        self.conditions.push(format!("{sql} IS ?{}", self.parameters.len()));
    }

    pub fn has_conditions(&self) -> bool {
        !self.conditions.is_empty()
    }

    pub(super) fn require(&mut self, condition: &Condition) {
        match condition {
            Condition::Equals(route, value) => {
                let sql = self.value(route);
                self.require_equal(&sql, value.clone());
            }
            Condition::Window(window) => {
                let sql = self.is_within(window);
                self.conditions.push(sql);
            }
            Condition::Track(track) => self.require_track(track),
            Condition::Unused => {
                self.conditions.push(is_unused(self.survey, self.layout.table, &self.id()))
            }
        }
    }

    /// A query for each kind of record that the file has.
    pub fn of_records(survey: &'a Survey) -> impl Iterator<Item = Self> {
        let records =
            survey.version.layouts().iter().filter(|layout| layout.role == KindRole::Record);
        records.filter_map(|layout| Self::new(survey, layout.kind))
    }

    /// The start and the end, if the kind has a time. An instant's end is NULL.
    pub fn times(&mut self) -> Option<(String, String)> {
        let start =
            [START, INSTANT].into_iter().find(|field| self.layout.source(field).is_some())?;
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
