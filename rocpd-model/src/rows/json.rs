//! Reads and filters the JSON that text columns hold.

use std::marker::PhantomData;

use diesel::expression::{TypedExpressionType, ValidGrouping};
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::sql_types::{BigInt, Bool, DieselNumericOps, Double, Json, Nullable, SqlType, Text};
use diesel::sqlite::Sqlite;
use diesel::{AppearsOnTable, Expression, QueryResult, SelectableExpression};

/// The SQL type of text, nullable or not.
#[diagnostic::on_unimplemented(message = "`{Self}` is not text, so it holds no JSON")]
pub trait JsonText {
    type Parsed;
}

impl JsonText for Text {
    type Parsed = Json;
}

impl JsonText for Nullable<Text> {
    type Parsed = Nullable<Json>;
}

/// Methods for text that holds JSON. A `path` is SQLite's, such as `$.grid[0]`.
///
/// A part that is missing, or is of another sort than the method's, is NULL.
pub trait JsonColumns: Expression<SqlType: JsonText> + Sized {
    /// All of it, to load as a `serde_json::Value`.
    fn json(self) -> JsonPart<Self, <Self::SqlType as JsonText>::Parsed> {
        JsonPart::new(self, "$", None)
    }

    /// A part of any sort, to load as a `serde_json::Value`.
    fn json_at(self, path: &str) -> JsonPart<Self, Nullable<Json>> {
        JsonPart::new(self, path, None)
    }

    /// A whole number.
    fn json_i64(self, path: &str) -> JsonPart<Self, Nullable<BigInt>> {
        JsonPart::new(self, path, Some("'integer'"))
    }

    /// Any number.
    fn json_f64(self, path: &str) -> JsonPart<Self, Nullable<Double>> {
        JsonPart::new(self, path, Some("'integer', 'real'"))
    }

    /// A string, without its quotes.
    fn json_text(self, path: &str) -> JsonPart<Self, Nullable<Text>> {
        JsonPart::new(self, path, Some("'text'"))
    }

    /// `true` or `false`.
    fn json_bool(self, path: &str) -> JsonPart<Self, Nullable<Bool>> {
        JsonPart::new(self, path, Some("'true', 'false'"))
    }
}

impl<E: Expression<SqlType: JsonText>> JsonColumns for E {}

/// A part of the JSON in `E`, with the SQL type `T`.
#[derive(Debug, Clone, DieselNumericOps)]
pub struct JsonPart<E, T> {
    json: E,
    path: String,
    /// What `json_type` must say of it. With none, it stays JSON.
    sorts: Option<&'static str>,
    sql_type: PhantomData<T>,
}

impl<E, T> JsonPart<E, T> {
    fn new(json: E, path: &str, sorts: Option<&'static str>) -> Self {
        Self { json, path: path.to_owned(), sorts, sql_type: PhantomData }
    }
}

impl<E, T: SqlType + TypedExpressionType> Expression for JsonPart<E, T> {
    type SqlType = T;
}

impl<E, T> QueryId for JsonPart<E, T> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<E: AppearsOnTable<From>, T, From> AppearsOnTable<From> for JsonPart<E, T> where Self: Expression
{}

impl<E: SelectableExpression<From>, T, From> SelectableExpression<From> for JsonPart<E, T> where
    Self: Expression
{
}

impl<E: ValidGrouping<By>, T, By> ValidGrouping<By> for JsonPart<E, T> {
    type IsAggregate = E::IsAggregate;
}

impl<E: QueryFragment<Sqlite>, T> QueryFragment<Sqlite> for JsonPart<E, T> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        let mut operation = |before: &str, between: &str, after: &str| {
            out.push_sql(before);
            self.json.walk_ast(out.reborrow())?;
            out.push_sql(between);
            out.push_bind_param::<Text, _>(&self.path)?;
            out.push_sql(after);
            Ok(())
        };
        let Some(sorts) = self.sorts else { return operation("((", ") -> ", ")") };
        operation("IIF(json_type(", ", ", &format!(") IN ({sorts}), "))?;
        operation("json_extract(", ", ", "), NULL)")
    }
}
