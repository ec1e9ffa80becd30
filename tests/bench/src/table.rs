//! Results, as Markdown or as JSON.

use std::fmt;

use serde_json::{Map, Value, json};

use crate::measure::Spread;

pub struct Table {
    title: String,
    rows: Vec<Vec<(&'static str, Value)>>,
}

/// Adds a row of titles and values.
macro_rules! row {
    ($table:expr, $($title:literal: $value:expr),* $(,)?) => { $table.add(vec![$(($title, serde_json::Value::from($value))),*]) };
}
pub(crate) use row;

impl From<Spread> for Value {
    fn from(spread: Spread) -> Self {
        json!({ "median": spread.median, "min": spread.min, "max": spread.max })
    }
}

impl Table {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), rows: Vec::new() }
    }

    pub fn add(&mut self, row: Vec<(&'static str, Value)>) {
        self.rows.push(row);
    }

    pub fn json(self) -> Value {
        let object = |row: Vec<(&str, Value)>| {
            row.into_iter().map(|(title, value)| (title.to_owned(), value)).collect::<Map<_, _>>()
        };
        json!({ "title": self.title, "rows": self.rows.into_iter().map(object).collect::<Vec<_>>() })
    }
}

fn cell(value: &Value) -> String {
    match (value, value.as_f64()) {
        (Value::String(text), _) => text.clone(),
        (Value::Object(_), _) => format!(
            "{} ({} to {})",
            cell(&value["median"]),
            cell(&value["min"]),
            cell(&value["max"])
        ),
        (_, Some(number)) => format!(
            "{number:.*}",
            [100.0, 10.0].iter().filter(|limit| number < **limit && value.is_f64()).count()
        ),
        _ => String::new(),
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n", self.title)?;
        if let Some(first) = self.rows.first() {
            let titles: Vec<&str> = first.iter().map(|(title, _)| *title).collect();
            writeln!(f, "| {} |\n|{}", titles.join(" | "), "---|".repeat(titles.len()))?;
        }
        self.rows.iter().try_for_each(|row| {
            writeln!(
                f,
                "| {} |",
                row.iter().map(|(_, value)| cell(value)).collect::<Vec<_>>().join(" | ")
            )
        })
    }
}
