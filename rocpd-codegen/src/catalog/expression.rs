//! Checks the names in an expression, and works out its type.

use sqlparser::ast::{
    BinaryOperator, Expr, Function, FunctionArg, FunctionArgExpr, FunctionArguments, Ident,
    InTarget, Spanned, Value, WindowType,
};

use super::query::{Output, Resolver, Scope, Typing};
use super::table::literal;
use super::{Class, Literal, Shape};
use crate::parse::name_of;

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
            (Self::Faulty, _) | (_, Self::Faulty) => Self::Faulty,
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
    pub fn check<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expr>, scope: &Scope) {
        self.yields(Class::Integer, expressions, scope);
    }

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

    /// The name, typing and documentation of a column that an expression mentions.
    pub fn reference(
        &mut self,
        source: Option<&Ident>,
        column: &Ident,
        scope: &Scope,
    ) -> (String, Typing, String) {
        let name = name_of(column);
        let is_it = |output: &&Output| output.name.eq_ignore_ascii_case(&name);
        let mut known: Vec<String> = Vec::new();
        let mut source_exists = source.is_none();
        for scope in std::iter::successors(Some(scope), |scope| scope.outer) {
            let sources: Vec<_> = (scope.sources.iter())
                .filter(|own| source.is_none_or(|it| own.name.eq_ignore_ascii_case(&name_of(it))))
                .collect();
            source_exists |= !sources.is_empty();
            let columns = || sources.iter().flat_map(|source| source.columns.iter().flatten());
            let mut matches: Vec<&Output> = columns().filter(is_it).collect();
            if let Some(output) = scope.outputs.iter().find(is_it).filter(|_| source.is_none()) {
                matches = vec![output];
            }
            match matches[..] {
                [only] => return (only.name.clone(), only.typing.clone(), only.doc.clone()),
                [] if sources.iter().all(|source| source.columns.is_some()) => {
                    known.extend(columns().map(|column| column.name.clone()));
                    continue;
                }
                [] => {}
                _ => {
                    self.fault(column.span, format!("several tables here have a column `{name}`"));
                }
            }
            return (name, Typing::Faulty, String::new());
        }
        let known = known.iter().map(String::as_str);
        match source {
            Some(source) if !source_exists => {
                self.fault(source.span, format!("nothing in FROM is called `{}`", source.value));
            }
            Some(source) => self
                .fault(column.span, format!("`{}` has no column `{name}`", source.value))
                .suggest(&name, known),
            None => self
                .fault(column.span, format!("there is no column `{name}`"))
                .suggest(&name, known),
        }
        (name, Typing::Faulty, String::new())
    }

    pub fn typing(&mut self, expression: &Expr, scope: &Scope) -> Typing {
        match expression {
            Expr::Identifier(name) => self.reference(None, name, scope).1,
            Expr::CompoundIdentifier(parts) if parts.len() == 2 => {
                self.reference(Some(&parts[0]), &parts[1], scope).1
            }
            Expr::Value(value) if value.value == Value::Null => Typing::Null,
            Expr::Value(_) => match literal(expression) {
                Some(Literal::Integer(_)) => Typing::plain(Class::Integer, false),
                Some(Literal::Real(_)) => Typing::plain(Class::Real, false),
                Some(Literal::Text(_)) => Typing::plain(Class::Text, false),
                None => Typing::Dynamic,
            },
            Expr::Nested(inner) | Expr::Collate { expr: inner, .. } => self.typing(inner, scope),
            Expr::UnaryOp { expr, .. } => self.typing(expr, scope).computed(),
            Expr::BinaryOp { left, op, right } => self.binary(left, op, right, scope),
            Expr::Cast { expr, data_type, .. } => {
                self.yields(Class::of(&data_type.to_string()), [&**expr], scope)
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
            Expr::In { expr, target: InTarget::Subquery(query), .. } => {
                self.query(query, Some(scope));
                self.yields(Class::Integer, [&**expr], scope).nullable()
            }
            Expr::Exists { subquery, .. } => {
                self.query(subquery, Some(scope));
                Typing::plain(Class::Integer, false)
            }
            Expr::Subquery(query) => (self.query(query, Some(scope)))
                .and_then(|outputs| outputs.into_iter().next())
                .map_or(Typing::Faulty, |output| output.typing.nullable()),
            Expr::Case { operand, conditions, else_result, .. } => {
                self.check(
                    conditions.iter().map(|c| &c.condition).chain(operand.as_deref()),
                    scope,
                );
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
            other => {
                self.fault(other.span(), "this expression is not understood");
                Typing::Faulty
            }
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
            Arrow | LongArrow => {
                self.check([left, right], scope);
                Typing::Dynamic
            }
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
        self.check(function.filter.as_deref(), scope);
        if let Some(WindowType::WindowSpec(window)) = &function.over {
            let order = window.order_by.iter().map(|term| &term.expr);
            self.check(window.partition_by.iter().chain(order), scope);
        }
        let name = function.name.to_string().to_lowercase();
        let is_aggregate = ["count", "sum", "total", "avg", "group_concat"]
            .contains(&name.as_str())
            || (["min", "max"].contains(&name.as_str()) && arguments.len() == 1);
        self.aggregates |= is_aggregate && function.over.is_none();
        let may_see_no_row = is_aggregate
            && (!scope.grouped || function.filter.is_some() || function.over.is_some());
        let nullable = may_see_no_row || arguments.iter().any(Typing::may_be_null);
        let all_nullable = arguments.iter().all(Typing::may_be_null);
        let first = arguments.first().cloned().unwrap_or(Typing::Dynamic);
        let any = arguments.into_iter().reduce(Typing::either).unwrap_or(Typing::Dynamic);
        match name.as_str() {
            "count" | "row_number" | "rank" | "dense_rank" => Typing::plain(Class::Integer, false),
            "total" => Typing::plain(Class::Real, false),
            "avg" | "round" => Typing::plain(Class::Real, nullable),
            "length" | "instr" => Typing::plain(Class::Integer, nullable),
            "lower" | "upper" | "replace" | "printf" | "format" | "hex" | "group_concat" => {
                Typing::plain(Class::Text, nullable)
            }
            "sum" | "abs" => first.computed().with_nullable(nullable),
            "min" | "max" => any.with_nullable(nullable),
            "coalesce" | "ifnull" => any.with_nullable(all_nullable),
            "nullif" => first.nullable(),
            _ if matches!(any, Typing::Faulty) => Typing::Faulty,
            _ => Typing::Dynamic,
        }
    }
}
