//! Works out the type of an expression.

use sqlparser::ast::{
    BinaryOperator, Expr, Function, FunctionArg, FunctionArgExpr, FunctionArguments, InTarget,
    UnaryOperator, Value,
};

use super::checks::literal;
use super::query::{Resolver, Scope, Typing};
use super::{Class, Literal, Shape};

impl Typing {
    fn plain(class: Class, nullable: bool) -> Self {
        Self::Known(Shape::plain(class, nullable))
    }

    fn may_be_null(&self) -> bool {
        !matches!(self, Self::Known(shape) if !shape.nullable)
    }

    fn with_nullable(self, nullable: bool) -> Self {
        match self {
            Self::Known(shape) => Self::Known(Shape { nullable, ..shape }),
            other => other,
        }
    }

    pub fn nullable(self) -> Self {
        self.with_nullable(true)
    }

    /// The typing of a value that comes from this expression or from another.
    pub fn either(self, other: Self) -> Self {
        use Class::{Integer, Json, Real, Text};
        match (self, other) {
            (Self::Null, other) | (other, Self::Null) => other.nullable(),
            (Self::Known(a), Self::Known(b)) => Self::Known(Shape {
                class: match (a.class, b.class) {
                    (a, b) if a == b => a,
                    (Integer, Real) | (Real, Integer) => Real,
                    (Text, Json) | (Json, Text) => Text,
                    _ => return Self::Dynamic,
                },
                nullable: a.nullable || b.nullable,
                id_of: a.id_of.filter(|table| Some(table) == b.id_of.as_ref()),
                choice_of: a.choice_of.filter(|column| Some(column) == b.choice_of.as_ref()),
            }),
            _ => Self::Dynamic,
        }
    }

    /// The typing of arithmetic on such values.
    fn computed(self) -> Self {
        match self {
            Self::Known(Shape {
                class: class @ (Class::Integer | Class::Real), nullable, ..
            }) => Self::plain(class, nullable),
            Self::Known(_) => Self::Dynamic,
            other => other,
        }
    }
}

impl Resolver<'_> {
    /// The typing of an operation that gives `class`, or NULL if an operand is.
    fn yields<'e>(
        &mut self,
        class: Class,
        operands: impl IntoIterator<Item = &'e Expr>,
        scope: &Scope,
    ) -> Typing {
        let typings: Vec<Typing> = operands.into_iter().map(|e| self.typing(e, scope)).collect();
        Typing::plain(class, typings.iter().any(Typing::may_be_null))
    }

    pub fn typing(&mut self, expression: &Expr, scope: &Scope) -> Typing {
        if let Some(column) = scope.column(expression) {
            return column.typing.clone();
        }
        match expression {
            Expr::Value(value) if value.value == Value::Null => Typing::Null,
            Expr::Value(_) => match literal(expression) {
                Some(Literal::Integer(_)) => Typing::plain(Class::Integer, false),
                Some(Literal::Real(_)) => Typing::plain(Class::Real, false),
                Some(Literal::Text(_)) => Typing::plain(Class::Text, false),
                None => Typing::Dynamic,
            },
            Expr::Nested(inner) | Expr::Collate { expr: inner, .. } => self.typing(inner, scope),
            Expr::UnaryOp { op: UnaryOperator::Not, expr } => {
                self.yields(Class::Integer, [&**expr], scope)
            }
            Expr::UnaryOp { expr, .. } => self.typing(expr, scope).computed(),
            Expr::BinaryOp { left, op, right } => self.binary(left, op, right, scope),
            Expr::Cast { expr, data_type, .. } => {
                let name = data_type.to_string();
                // A cast goes by affinity alone: one to DATE or JSON gives a number.
                let class = if Class::is_numeric(&name) { Class::Real } else { Class::of(&name) };
                self.yields(class, [&**expr], scope)
            }
            Expr::IsDistinctFrom(..) | Expr::IsNotDistinctFrom(..) | Expr::Exists { .. } => {
                Typing::plain(Class::Integer, false)
            }
            Expr::IsNull(inner) | Expr::IsNotNull(inner) => {
                self.yields(Class::Integer, [&**inner], scope).with_nullable(false)
            }
            Expr::Tuple(parts) => self.yields(Class::Integer, parts, scope),
            Expr::Between { expr, low, high, .. } => {
                self.yields(Class::Integer, [&**expr, low, high], scope)
            }
            Expr::Like { expr, pattern, .. } => {
                self.yields(Class::Integer, [&**expr, pattern], scope)
            }
            Expr::In { expr, target: InTarget::List(list), .. } => {
                self.yields(Class::Integer, list.iter().chain([&**expr]), scope)
            }
            Expr::In { .. } => Typing::plain(Class::Integer, true),
            Expr::Subquery(query) => (self.query(query, Some(scope)))
                .and_then(|outputs| outputs.into_iter().next())
                .map_or(Typing::Dynamic, |output| output.typing.nullable()),
            Expr::Case { conditions, else_result, .. } => {
                let otherwise =
                    else_result.as_ref().map_or(Typing::Null, |e| self.typing(e, scope));
                conditions
                    .iter()
                    .fold(otherwise, |all, c| all.either(self.typing(&c.result, scope)))
            }
            Expr::Substring { expr, substring_from, substring_for, .. } => {
                let bounds =
                    [substring_from, substring_for].into_iter().filter_map(Option::as_deref);
                self.yields(Class::Text, bounds.chain([&**expr]), scope)
            }
            Expr::Trim { expr, .. } => self.yields(Class::Text, [&**expr], scope),
            Expr::Function(function) => self.function(function, scope),
            Expr::Ceil { expr, .. } | Expr::Floor { expr, .. } => {
                self.typing(expr, scope).computed()
            }
            _ => Typing::Dynamic,
        }
    }

    fn binary(&mut self, left: &Expr, op: &BinaryOperator, right: &Expr, scope: &Scope) -> Typing {
        use BinaryOperator::{
            Arrow, Divide, LongArrow, Minus, Modulo, Multiply, Plus, StringConcat,
        };
        match op {
            Plus | Minus | Multiply | Divide | Modulo => {
                let result = self.typing(left, scope).either(self.typing(right, scope)).computed();
                let divisor = literal(right)
                    .filter(|n| ![Literal::Integer(0), Literal::Real(0.0)].contains(n));
                // SQLite gives NULL for a division by zero.
                if matches!(op, Divide | Modulo) && divisor.is_none() {
                    result.nullable()
                } else {
                    result
                }
            }
            StringConcat => self.yields(Class::Text, [left, right], scope),
            Arrow => self.yields(Class::Json, [left, right], scope).nullable(),
            LongArrow => Typing::Dynamic,
            _ => self.yields(Class::Integer, [left, right], scope),
        }
    }

    fn function(&mut self, function: &Function, scope: &Scope) -> Typing {
        let mut arguments = Vec::new();
        if let FunctionArguments::List(list) = &function.args {
            for argument in &list.args {
                if let FunctionArg::Unnamed(FunctionArgExpr::Expr(expression)) = argument {
                    arguments.push(self.typing(expression, scope));
                }
            }
        }
        let name = function.name.to_string().to_lowercase();
        let is_aggregate = ["count", "sum", "total", "avg", "group_concat", "string_agg"]
            .contains(&name.as_str())
            || name.starts_with("json_group_")
            || (["min", "max"].contains(&name.as_str()) && arguments.len() == 1);
        self.aggregates |= is_aggregate && function.over.is_none();
        let may_see_no_row = is_aggregate
            && (!scope.grouped || function.filter.is_some() || function.over.is_some());
        let nullable = may_see_no_row || arguments.iter().any(Typing::may_be_null);
        let all_nullable = arguments.iter().all(Typing::may_be_null);
        let first = arguments.first().cloned().unwrap_or(Typing::Dynamic);
        let any_of = |values: &[Typing]| {
            values.iter().cloned().reduce(Typing::either).unwrap_or(Typing::Dynamic)
        };
        match name.as_str() {
            "count" | "row_number" | "rank" | "dense_rank" | "ntile" | "random" => {
                Typing::plain(Class::Integer, false)
            }
            "total" | "percent_rank" | "cume_dist" => Typing::plain(Class::Real, false),
            "avg" | "round" => Typing::plain(Class::Real, nullable),
            "julianday" | "sqrt" | "pow" | "power" | "exp" | "ln" | "log" => {
                Typing::plain(Class::Real, true)
            }
            "length" | "octet_length" | "instr" | "json_valid" => {
                Typing::plain(Class::Integer, nullable)
            }
            "unixepoch" | "unicode" | "sign" | "json_array_length" => {
                Typing::plain(Class::Integer, true)
            }
            "lower" | "upper" | "replace" | "printf" | "format" | "hex" | "group_concat"
            | "string_agg" | "ltrim" | "rtrim" | "substr" => Typing::plain(Class::Text, nullable),
            "typeof" | "quote" | "concat" | "char" => Typing::plain(Class::Text, false),
            "date" | "time" | "datetime" | "strftime" | "json_type" | "concat_ws" => {
                Typing::plain(Class::Text, true)
            }
            "json" | "json_array" | "json_object" | "json_set" | "json_group_array"
            | "json_group_object" => Typing::plain(Class::Json, true),
            "sum" | "abs" => first.computed().with_nullable(nullable),
            "min" | "max" => any_of(&arguments).with_nullable(nullable),
            "coalesce" | "ifnull" => any_of(&arguments).with_nullable(all_nullable),
            "iif" | "if" if arguments.len() == 3 => any_of(&arguments[1..]),
            "lag" | "lead" if arguments.len() == 3 => first.either(arguments[2].clone()),
            "nullif" | "lag" | "lead" | "first_value" | "last_value" | "nth_value" => {
                first.nullable()
            }
            _ => Typing::Dynamic,
        }
    }
}
