//! Checks single values against their columns' rules: NOT NULL, CHECK, types and JSON.

use super::Sink;
use crate::account::Change;
use crate::kind::JsonList;
use crate::value::{exact_integer, exact_real, is_json};
use crate::{Error, Result, Text, Value};

impl Sink {
    /// A NOT NULL column. Without a `stand_in`, a missing value is an error even in lossy mode.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn required<'a>(
        &mut self,
        field: &'static str,
        value: Value<'a>,
        stand_in: Value<'a>,
    ) -> Result<Value<'a>> {
        let missing = |version| Error::Missing { field, version };
        match (value, stand_in) {
            (Value::Null, Value::Null) => Err(missing(self.version)),
            (Value::Null, _) => self.tolerate(Change::Invented, field, missing).map(|()| stand_in),
            _ => Ok(value),
        }
    }

    /// A NOT NULL column for a field that is optional in an earlier version, so never refused.
    pub(crate) fn or_placeholder<'a>(
        &mut self,
        field: &'static str,
        value: Value<'a>,
        fallback: Value<'a>,
    ) -> Value<'a> {
        if value.is_null() {
            self.changes.push((Change::Invented, field));
        }
        value.or(fallback)
    }

    pub(crate) fn one_of<'a>(
        &mut self,
        field: &'static str,
        value: Value<'a>,
        allowed: &[Value<'a>],
    ) -> Result<Value<'a>> {
        if value.is_null() || allowed.contains(&value) {
            return Ok(value);
        }
        self.unheld_value(field, value)
    }

    fn unheld_value(&mut self, field: &'static str, value: Value<'_>) -> Result<Value<'static>> {
        let error = |version| Error::UnheldValue { field, value: value.to_string(), version };
        self.tolerate(Change::Dropped, field, error).map(|()| Value::Null)
    }

    /// A real, for a version whose column holds integers.
    #[allow(dead_code, reason = "needed once a version changes a column's type")]
    pub(crate) fn as_integer<'a>(
        &mut self,
        field: &'static str,
        value: Value<'a>,
    ) -> Result<Value<'a>> {
        let Value::Real(real) = value else { return Ok(value) };
        exact_integer(real)
            .map_or_else(|| self.unheld_value(field, value), |integer| Ok(Value::Integer(integer)))
    }

    /// An integer, for a version whose column holds reals.
    #[allow(dead_code, reason = "needed once a version changes a column's type")]
    pub(crate) fn as_real<'a>(
        &mut self,
        field: &'static str,
        value: Value<'a>,
    ) -> Result<Value<'a>> {
        let Value::Integer(integer) = value else { return Ok(value) };
        exact_real(integer)
            .map_or_else(|| self.unheld_value(field, value), |real| Ok(Value::Real(real)))
    }

    /// The sum or difference of two fields. If there is none, `field` is lost where this column
    /// `is_its_only_place`.
    #[allow(dead_code, reason = "needed once a version has a computed column")]
    pub(crate) fn computed(
        &mut self,
        field: &'static str,
        [left, right]: [Value<'_>; 2],
        operation: fn(i64, i64) -> Option<i64>,
        is_its_only_place: bool,
    ) -> Result<Value<'static>> {
        match left.integer().zip(right.integer()).and_then(|(left, right)| operation(left, right)) {
            Some(number) => Ok(Value::Integer(number)),
            None if is_its_only_place => {
                self.unheld_value(field, Value::Text(&format!("{left} beside {right}")))
            }
            None => Ok(Value::Null),
        }
    }

    #[inline]
    pub(crate) fn satisfies<'a>(
        &mut self,
        field: &'static str,
        value: Value<'a>,
        holds: bool,
        rule: &str,
    ) -> Result<Value<'a>> {
        if holds {
            return Ok(value);
        }
        let error = |_| Error::Invalid { field, value: value.to_string(), rule: rule.to_owned() };
        self.tolerate(Change::Dropped, field, error).map(|()| Value::Null)
    }

    /// SQLite would silently store NaN as NULL.
    #[inline]
    pub(crate) fn real<'a>(&mut self, field: &'static str, value: Value<'a>) -> Result<Value<'a>> {
        self.satisfies(
            field,
            value,
            !matches!(value, Value::Real(number) if number.is_nan()),
            "a number",
        )
    }

    /// Views fail as a whole on one cell of invalid JSON, and SQLite would round a bare number.
    /// Lossy mode leaves out the first, and keeps a number that stays one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn json<'a>(&mut self, field: &'static str, value: Value<'a>) -> Result<Value<'a>> {
        match value {
            Value::Text(text) if text != "{}" => {
                Ok(if self.keeps_json(field, text)? { value } else { Value::Null })
            }
            _ => Ok(value),
        }
    }

    fn keeps_json(&mut self, field: &'static str, text: &str) -> Result<bool> {
        let is_number =
            || is_json(text.as_bytes()) && text.trim().parse().is_ok_and(f64::is_finite);
        let is_kept = is_storable_json(text) || (self.lossy && is_number());
        self.satisfies(field, Value::Text(text), is_kept, "JSON, other than a bare number")?;
        Ok(is_kept)
    }

    /// The JSON of a list. `raw` takes precedence, since a reader sets it when the list cannot hold
    /// all of the JSON.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn json_list<T: JsonList>(
        &mut self,
        field: &'static str,
        list: &[T],
        raw: &Option<Text>,
    ) -> Result<Option<Text>> {
        if raw.is_none() && list.is_empty() {
            Ok(None)
        } else {
            self.given_list(field, list, raw).map(Some)
        }
    }

    fn given_list<T: JsonList>(
        &mut self,
        field: &'static str,
        list: &[T],
        raw: &Option<Text>,
    ) -> Result<Text> {
        let json = match raw {
            Some(raw) if !self.json(field, Value::Text(raw))?.is_null() => raw.clone(),
            _ => T::encode(list).into(),
        };
        // The codec is written by hand, so it may not know a field that a new version has added.
        self.unheld(field, !list.is_empty() && T::decode_list(&json).0 != list)?;
        Ok(json)
    }
}

pub(in crate::write) fn is_storable_json(text: &str) -> bool {
    let is_number = text.trim_ascii_start().starts_with(|c: char| c == '-' || c.is_ascii_digit());
    !is_number && is_json(text.as_bytes())
}
