//! Values whose sort is known only at run time.

use std::marker::PhantomData;

use diesel::deserialize::{self, FromSql, Queryable};
use diesel::expression::{AsExpression, TypedExpressionType, ValidGrouping, is_aggregate};
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::sql_types::{BigInt, Binary, Double, Nullable, SqlType, Text};
use diesel::sqlite::{Sqlite, SqliteType, SqliteValue};
use diesel::{AppearsOnTable, Expression, QueryResult, SelectableExpression};

use crate::AnyValue;

/// The SQL type of a column that can hold any sort of value. It reads as an [`AnyValue`].
#[derive(Debug, Clone, Copy, QueryId, SqlType)]
#[diesel(sqlite_type(name = "Binary"))]
pub struct Any;

impl FromSql<Any, Sqlite> for AnyValue {
    fn from_sql(mut cell: SqliteValue<'_, '_, '_>) -> deserialize::Result<Self> {
        Ok(match cell.value_type() {
            Some(SqliteType::Text) => cell.read_text().into(),
            Some(SqliteType::Binary) => cell.read_blob().to_vec().into(),
            Some(SqliteType::Float | SqliteType::Double) => cell.read_double().into(),
            _ => cell.read_long().into(),
        })
    }
}

impl Queryable<Any, Sqlite> for AnyValue {
    type Row = Self;

    fn build(value: Self) -> deserialize::Result<Self> {
        Ok(value)
    }
}

impl AsExpression<Any> for AnyValue {
    type Expression = Bound<Any>;

    fn as_expression(self) -> Self::Expression {
        Bound::new(Some(self))
    }
}

impl AsExpression<Nullable<Any>> for AnyValue {
    type Expression = Bound<Nullable<Any>>;

    fn as_expression(self) -> Self::Expression {
        Bound::new(Some(self))
    }
}

/// A parameter of SQL type `T`, which is bound as whatever sort of value it is.
#[derive(Debug, Clone)]
pub struct Bound<T>(Option<AnyValue>, PhantomData<T>);

impl<T> Bound<T> {
    pub(super) fn new(value: Option<AnyValue>) -> Self {
        Self(value, PhantomData)
    }
}

impl<T: SqlType + TypedExpressionType> Expression for Bound<T> {
    type SqlType = T;
}

impl<T> QueryId for Bound<T> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<T, From> AppearsOnTable<From> for Bound<T> where Self: Expression {}

impl<T, From> SelectableExpression<From> for Bound<T> where Self: Expression {}

impl<T, By> ValidGrouping<By> for Bound<T> {
    type IsAggregate = is_aggregate::Never;
}

impl<T> QueryFragment<Sqlite> for Bound<T> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        match &self.0 {
            Some(AnyValue::Integer(number)) => out.push_bind_param::<BigInt, _>(number),
            Some(AnyValue::Real(number)) => out.push_bind_param::<Double, _>(number),
            Some(AnyValue::Text(text)) => out.push_bind_param::<Text, _>(text.as_str()),
            Some(AnyValue::Blob(bytes)) => out.push_bind_param::<Binary, _>(bytes),
            None => out.push_bind_param::<Nullable<BigInt>, _>(&None::<i64>),
        }
    }
}
