//! Builds a SELECT from a version's layout and from what the file really has.
//!
//! Only a partition's own tables are read, by column name and through outer joins, so that no
//! record is hidden or doubled. What the file lacks reads as NULL.

use std::ops::Range;

use rusqlite::types::Value as Parameter;

use super::expression::{Alias, Expression};
use super::filter::{Condition, parameter};
use super::partition_schema::PartitionSchema;
use crate::data::description::{OWN_ID, PARENT};
use crate::data::field::{Link, Route};
use crate::definition::{Layout, ROW_ID, Source};
use crate::kind::Interned;
use crate::records::Track;
use crate::{Description, FieldType, Kind, KindRole, Value};

/// A table whose `column` must equal the expression `key`.
pub(super) struct Join {
    pub alias: Alias,
    pub column: &'static str,
    pub key: Expression,
}

pub(crate) struct Query<'a> {
    schema: &'a PartitionSchema,
    pub table: &'static str,
    pub layout: &'static Layout,
    pub(super) joins: Vec<Join>,
    conditions: Vec<String>,
    pub parameters: Vec<Parameter>,
}

impl<'a> Query<'a> {
    /// `None` if the file has no table for the kind.
    pub fn new(schema: &'a PartitionSchema, kind: &str) -> Option<Self> {
        let layout = schema.version.layout(kind).filter(|layout| schema.has_table(layout.table))?;
        Some(Self { layout, ..Self::of_table(schema, layout.table) })
    }

    /// For a table's own columns.
    pub fn of_table(schema: &'a PartitionSchema, table: &'static str) -> Self {
        Self {
            schema,
            table,
            layout: &Layout::NONE,
            joins: Vec::new(),
            conditions: Vec::new(),
            parameters: Vec::new(),
        }
    }

    /// Those of a kind that pass a filter, each once. If it `is_for_each`, then once for each
    /// element of a list that passes, as a scan of that list's fields wants.
    pub fn filtered(
        schema: &'a PartitionSchema,
        kind: &str,
        conditions: &[Condition],
        is_for_each: bool,
    ) -> Option<Self> {
        let mut query = Self::new(schema, kind)?;
        for condition in conditions {
            query.require(condition);
        }
        if is_for_each || !query.joins_a_list() {
            return Some(query);
        }
        let once = format!("{} IN ({})", query.id(), query.sql(&[query.id()]));
        Some(Self { conditions: vec![once], joins: Vec::new(), ..query })
    }

    fn joins_a_list(&self) -> bool {
        self.joins.iter().any(|join| join.column != id_column(self.schema, join.alias.table))
    }

    fn root(&self) -> Alias {
        Alias { number: 0, table: self.table }
    }

    fn column(&self, alias: Option<Alias>, column: &'static str) -> Expression {
        match alias.filter(|alias| column == ROW_ID || self.schema.has_column(alias.table, column))
        {
            Some(alias) => Expression::Column(alias, column),
            None => Expression::Null,
        }
    }

    pub fn own_expression(&self, column: &'static str) -> Expression {
        self.column(Some(self.root()), column)
    }

    pub fn own_column(&self, column: &'static str) -> String {
        self.own_expression(column).to_string()
    }

    pub fn id(&self) -> String {
        self.own_column(id_column(self.schema, self.table))
    }

    fn join(&mut self, key: Expression, table: &'static str) -> Option<Alias> {
        self.join_on(key, table, id_column(self.schema, table))
    }

    fn join_on(
        &mut self,
        key: Expression,
        table: &'static str,
        column: &'static str,
    ) -> Option<Alias> {
        if key == Expression::Null || !self.schema.has_table(table) {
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
        self.column_via(from, source.via, source.column)
    }

    /// A column of the row that some keys lead to, each given with its table.
    pub fn follow(
        &mut self,
        via: &[(&'static str, &'static str)],
        column: &'static str,
    ) -> Expression {
        self.column_via(Some(self.root()), via, column)
    }

    fn column_via(
        &mut self,
        from: Option<Alias>,
        via: &[(&'static str, &'static str)],
        column: &'static str,
    ) -> Expression {
        let follow = |alias, &(key, table): &(&'static str, &'static str)| {
            self.join(self.column(alias, key), table)
        };
        let alias = via.iter().fold(from, follow);
        self.column(alias, column)
    }

    /// A field's value, which is NULL where what is stored stands for none.
    fn field(&mut self, from: Option<Alias>, layout: &Layout, field: &str) -> Expression {
        if field == OWN_ID {
            return self.column(from, id_column(self.schema, layout.table));
        } else if field == PARENT {
            return layout.parent.map_or(Expression::Null, |parent| self.column(from, parent));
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
            Some(target) => Expression::IfSeveral(self.schema.name.table(target), value.into()),
            None => value,
        }
    }

    /// The table that a field's column points at.
    fn target(&self, layout: &Layout, source: &Source) -> Option<&'static str> {
        let table = source.via.last().map_or(layout.table, |hop| hop.1);
        self.schema.version.definition().table(table)?.column(source.column)?.references
    }

    pub(super) fn value(&mut self, route: &Route) -> String {
        self.expression(route).to_string()
    }

    pub fn expression(&mut self, route: &Route) -> Expression {
        let mut sql = self.field(Some(self.root()), self.layout, route.field);
        for Link { kind, field, shared } in &route.links {
            let Some(layout) = self.schema.version.layout(kind) else { return Expression::Null };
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
        let (version, target) = (self.schema.version, self.schema.version.layout(kind)?.table);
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
            Condition::HasId(id) => format!("{} = {}", self.id(), self.bind((*id).into())),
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
        let sql = format!("{} NOT IN ({})", self.id(), inner.sql(&[inner.id()]));
        self.parameters = inner.parameters;
        sql
    }

    /// A query for each kind of record that the file has.
    pub fn of_records(schema: &'a PartitionSchema) -> impl Iterator<Item = Self> {
        let records =
            schema.version.layouts().iter().filter(|layout| layout.role == KindRole::Record);
        records.filter_map(|layout| Self::new(schema, layout.kind))
    }

    /// The start and the end, if the kind has a time. An instant's end is NULL.
    pub fn times(&mut self) -> Option<(String, String)> {
        let [start, end] = self.time_columns()?;
        Some((start.to_string(), end.to_string()))
    }

    pub(super) fn time_columns(&mut self) -> Option<[Expression; 2]> {
        let (start, end) = (self.layout.start()?, Description::named(self.layout.kind)?.end);
        Some([start, end.unwrap_or_default()].map(|field| self.expression(&Route::to(field))))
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
        self.sql(&[column])
    }

    fn is_within(&mut self, window: &Range<i64>) -> String {
        if let Some(overlaps) = self.overlaps(window) {
            return overlaps;
        }
        let schema = self.schema;
        let timed = || Self::of_records(schema).filter(|records| records.layout.start().is_some());
        let select = |mut records: Self, field: &'static str, only_inside: bool| {
            let overlaps = records.overlaps(window).filter(|_| only_inside);
            records.select_where(field, overlaps.unwrap_or_else(|| "1".to_owned()))
        };
        // What has no time, and nothing that could give it one, belongs to every window.
        let mut sql = "1".to_owned();
        for (field, shared) in self.shared_fields() {
            let of_timed = |only_inside: bool| {
                let selects = timed().filter_map(|records| {
                    let (field, _) = records.shared_fields().find(|(_, kind)| *kind == shared)?;
                    Some(select(records, field, only_inside))
                });
                selects.collect::<Vec<_>>().join(" UNION ALL ")
            };
            let (own, inside, all) =
                (self.value(&Route::to(field)), of_timed(true), of_timed(false));
            sql = format!(
                "CASE WHEN {own} IN ({inside}) THEN 1 WHEN {own} IN ({all}) THEN 0 ELSE {sql} END"
            );
        }
        for records in timed() {
            if let Some(key) = self.key_to(self.table, records.layout.kind) {
                let (key, inside) = (self.own_column(key), select(records, OWN_ID, true));
                sql = format!("IIF({key} IS NULL, {sql}, {key} IN ({inside}))");
            }
        }
        sql
    }

    /// The fields, such as an event, that it can have in common with other records, with their kinds.
    fn shared_fields(&self) -> impl Iterator<Item = (&'static str, &'static Description)> + use<> {
        let fields = Description::named(self.layout.kind).into_iter().flat_map(|kind| kind.fields);
        fields.filter_map(|field| match field.field_type {
            FieldType::Shared(kind) => Some((field.name, kind)),
            _ => None,
        })
    }

    /// Matches each field of the track with the record's track, or else with its own handle.
    fn require_track(&mut self, track: &Track) {
        let track_table = self.schema.version.layout(Track::KIND).map(|layout| layout.table);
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

    pub fn sql(&self, columns: &[String]) -> String {
        let table = |alias: Alias| {
            format!("{} AS t{}", self.schema.with_row_ids(alias.table), alias.number)
        };
        let mut sql = format!("SELECT {} FROM {}", columns.join(", "), table(self.root()));
        for Join { alias, column, key } in &self.joins {
            let column = self.column(Some(*alias), column);
            sql += &format!(" LEFT JOIN {} ON {column} = {key}", table(*alias));
        }
        if self.has_conditions() {
            sql += &format!(" WHERE {}", self.conditions.join(" AND "));
        }
        sql
    }
}

pub(crate) fn id_column(schema: &PartitionSchema, table: &str) -> &'static str {
    schema.version.definition().table(table).map_or(ROW_ID, |table| table.id())
}
