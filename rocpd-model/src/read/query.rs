//! Builds a SELECT from a version's layout and from what the file really has.
//!
//! Only a partition's own tables are read, by column name and through outer joins, so that no
//! record is hidden or doubled. What the file lacks reads as NULL.

use std::ops::Range;

use rusqlite::types::Value as Parameter;

use super::select::{Condition, Route, parameter};
use super::survey::Survey;
use crate::database::quoted;
use crate::definition::{Layout, Source};
use crate::kind::Interned;
use crate::records::Track;
use crate::{Kind, Value};

const NULL: &str = "NULL";
/// The fields by which a record has a place in time.
const START: &str = "start";
const END: &str = "end";
const INSTANT: &str = "timestamp";
pub(super) const EVENT: &str = "event";

/// A table in the FROM clause.
#[derive(Clone, Copy, PartialEq)]
struct Alias {
    number: usize,
    table: &'static str,
}

pub(crate) struct Query<'a> {
    survey: &'a Survey,
    pub layout: &'static Layout,
    /// Each joined table, with the expression that gives its id.
    joins: Vec<(String, Alias)>,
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

    fn column(&self, alias: Option<Alias>, column: &str) -> String {
        match alias.filter(|alias| self.survey.has_column(alias.table, column)) {
            Some(alias) => format!("t{}.{}", alias.number, quoted(column)),
            None => NULL.to_owned(),
        }
    }

    pub fn own_column(&self, column: &str) -> String {
        self.column(Some(self.root()), column)
    }

    pub fn id(&self) -> String {
        self.own_column(id_column(self.survey, self.layout.table))
    }

    fn join(&mut self, key: String, table: &'static str) -> Option<Alias> {
        if key == NULL || !self.survey.has_table(table) {
            return None;
        }
        let known = self.joins.iter().find(|(own, alias)| *own == key && alias.table == table);
        Some(known.map(|join| join.1).unwrap_or_else(|| {
            let alias = Alias { number: self.joins.len() + 1, table };
            self.joins.push((key, alias));
            alias
        }))
    }

    /// The column that holds a field, as it is stored.
    fn stored(&mut self, from: Option<Alias>, source: &Source) -> String {
        let follow =
            |alias, &(key, table): &(&str, &'static str)| self.join(self.column(alias, key), table);
        let alias = source.via.iter().fold(from, follow);
        self.column(alias, source.column)
    }

    /// A field's value, which is NULL where what is stored stands for none.
    fn field(&mut self, from: Option<Alias>, layout: &Layout, field: &str) -> String {
        let Some(source) = layout.source(field) else { return NULL.to_owned() };
        let mut sql = self.stored(from, source);
        if source.is_json {
            sql = format!("CAST({sql} AS TEXT)");
        }
        if let Some(absent) = source.absent {
            sql = format!("NULLIF({sql}, {absent})");
        }
        if let Some(other) = source.implied {
            sql = format!("NULLIF({sql}, {})", self.field(from, layout, other));
        }
        if let Some(target) = self.target(layout, source).filter(|_| source.is_inherited) {
            sql = format!(
                "IIF((SELECT COUNT(*) FROM {}) > 1, {sql}, NULL)",
                self.survey.name.table(target)
            );
        }
        sql
    }

    /// The table that a field's column points at.
    fn target(&self, layout: &Layout, source: &Source) -> Option<&'static str> {
        let table = source.via.last().map_or(layout.table, |hop| hop.1);
        self.survey.version.definition().table(table)?.column(source.column)?.references
    }

    pub(super) fn value(&mut self, route: &Route) -> String {
        let mut sql = self.field(Some(self.root()), self.layout, route.field);
        for (kind, field) in &route.links {
            let Some(layout) = self.survey.version.layout(kind) else { return NULL.to_owned() };
            let alias = self.join(sql, layout.table);
            sql = self.field(alias, layout, field);
        }
        sql
    }

    pub fn require_equal(&mut self, sql: &str, value: Parameter) {
        self.parameters.push(value);
        self.conditions.push(format!("{sql} IS ?{}", self.parameters.len()));
    }

    pub(super) fn require(&mut self, condition: &Condition) {
        match condition {
            Condition::Equals(route, value) => {
                let sql = self.value(route);
                self.require_equal(&sql, value.clone());
            }
            Condition::Window(window) => {
                let sql = self.overlaps(window).unwrap_or_else(|| self.shares_event_in(window));
                self.conditions.push(sql);
            }
            Condition::Track(track) => self.require_track(track),
            Condition::Unused => {
                self.conditions.push(is_unused(self.survey, self.layout.table, &self.id()))
            }
        }
    }

    fn overlaps(&mut self, window: &Range<i64>) -> Option<String> {
        let start =
            [START, INSTANT].into_iter().find(|field| self.layout.source(field).is_some())?;
        let (start, end) = (self.value(&Route::to(start)), self.value(&Route::to(END)));
        let (from, to) = (window.start, window.end);
        Some(format!(
            "({from} < {to} AND {start} < {to} AND ({end} > {from} OR {start} >= {from}))"
        ))
    }

    fn shares_event_in(&mut self, window: &Range<i64>) -> String {
        let events_of = |layout: &Layout| {
            let mut query = Query::new(self.survey, layout.source(EVENT).map(|_| layout.kind)?)?;
            let overlaps = query.overlaps(window)?;
            query.conditions.push(overlaps);
            let event = query.value(&Route::to(EVENT));
            Some(query.sql(&[event], &[]))
        };
        let events: Vec<String> =
            self.survey.version.layouts().iter().filter_map(events_of).collect();
        format!("{} IN ({})", self.value(&Route::to(EVENT)), events.join(" UNION ALL "))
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
                Some(source) => match (self.stored(Some(self.root()), source), source.absent) {
                    (sql, Some(absent)) => format!("NULLIF({sql}, {absent})"),
                    (sql, None) => sql,
                },
                None if value == Value::Null => continue,
                None => NULL.to_owned(),
            };
            self.require_equal(&sql, parameter(value));
        }
    }

    pub fn sql(&self, columns: &[String], order: &[String]) -> String {
        let table =
            |alias: Alias| format!("{} AS t{}", self.survey.name.table(alias.table), alias.number);
        let mut sql = format!("SELECT {} FROM {}", columns.join(", "), table(self.root()));
        for (key, alias) in &self.joins {
            let id = self.column(Some(*alias), id_column(self.survey, alias.table));
            sql += &format!(" LEFT JOIN {} ON {id} = {key}", table(*alias));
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
    survey.version.definition().table(table).map_or("rowid", |table| table.id())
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
