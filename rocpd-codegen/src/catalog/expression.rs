//! Works out the type of an expression, and what it tells of the parameters in it.

use sqlparser::ast::{BinaryOperator, CaseWhen, Expr, InTarget, UnaryOperator, Value};

use super::checks::literal;
use super::parameters::Usage;
use super::query::{Resolver, without_brackets};
use super::scope::{Output, Scope};
use super::typing::Typing;
use super::{Class, Literal};

impl Resolver<'_> {
    /// The typing of an expression whose value is taken as `class`.
    pub fn operand(&mut self, expression: &Expr, class: Class, scope: &Scope) -> Typing {
        self.expect(expression, &Typing::plain(class, false), Usage::Converted);
        self.typing(expression, scope)
    }

    /// Visits an expression that is taken as true or false, and says whether it can be NULL.
    pub fn condition(&mut self, expression: &Expr, scope: &Scope) -> bool {
        self.expect(expression, &Typing::flag(false), Usage::Converted);
        self.typing(expression, scope).may_be_null()
    }

    /// Visits operands that are taken as `class`, and says whether any can be NULL.
    fn operands<'e>(
        &mut self,
        operands: impl IntoIterator<Item = &'e Expr>,
        class: Class,
        scope: &Scope,
    ) -> bool {
        let mut nullable = false;
        for operand in operands {
            nullable |= self.operand(operand, class, scope).may_be_null();
        }
        nullable
    }

    pub fn typing(&mut self, expression: &Expr, scope: &Scope) -> Typing {
        if let Some(column) = scope.column(expression) {
            return column.typing.clone();
        }
        match expression {
            Expr::Value(value) => match (&value.value, literal(expression)) {
                (Value::Null, _) => Typing::Null,
                (Value::Placeholder(_), _) => self.parameters.typing(expression),
                (Value::Boolean(_), _) => Typing::flag(false),
                (Value::HexStringLiteral(_), _) => Typing::plain(Class::Blob, false),
                (_, Some(Literal::Integer(_))) => Typing::plain(Class::Integer, false),
                (_, Some(Literal::Real(_))) => Typing::plain(Class::Real, false),
                (_, Some(Literal::Text(_))) => Typing::plain(Class::Text, false),
                (_, None) => Typing::Dynamic,
            },
            Expr::Nested(inner) | Expr::Collate { expr: inner, .. } => self.typing(inner, scope),
            Expr::UnaryOp { op, expr } => match op {
                UnaryOperator::Not => Typing::flag(self.condition(expr, scope)),
                UnaryOperator::Plus => self.typing(expr, scope),
                UnaryOperator::Minus => self.typing(expr, scope).computed(),
                _ => Typing::plain(Class::Integer, self.operands([&**expr], Class::Integer, scope)),
            },
            Expr::BinaryOp { left, op, right } => self.binary(left, op, right, scope),
            Expr::Cast { expr, data_type, .. } => self.cast(expr, &data_type.to_string(), scope),
            Expr::IsDistinctFrom(left, right) | Expr::IsNotDistinctFrom(left, right) => {
                self.identity_test(left, right, scope)
            }
            Expr::Exists { subquery, .. } => {
                self.query(subquery, Some(scope));
                Typing::flag(false)
            }
            Expr::IsNull(inner) | Expr::IsNotNull(inner) => {
                self.parameters.allow_null(inner);
                self.typing(inner, scope);
                Typing::flag(false)
            }
            Expr::IsTrue(inner)
            | Expr::IsNotTrue(inner)
            | Expr::IsFalse(inner)
            | Expr::IsNotFalse(inner) => {
                self.condition(inner, scope);
                Typing::flag(false)
            }
            Expr::Between { expr, low, high, .. } => {
                Typing::flag(self.compare(expr, low, scope) | self.compare(expr, high, scope))
            }
            Expr::Like { expr, pattern, escape_char, .. } => {
                self.name_after(pattern, expr, scope);
                let operands = [&**expr, pattern].into_iter().chain(escape_char.as_deref());
                Typing::flag(self.operands(operands, Class::Text, scope))
            }
            Expr::In { expr, target, .. } => Typing::flag(self.membership(expr, target, scope)),
            Expr::Subquery(query) => self.scalar(query, scope),
            Expr::Case { operand, conditions, else_result, .. } => {
                self.case(operand.as_deref(), conditions, else_result.as_deref(), scope)
            }
            Expr::Function(function) => self.function(function, scope),
            _ => Typing::Dynamic,
        }
    }

    fn cast(&mut self, value: &Expr, type_name: &str, scope: &Scope) -> Typing {
        // A cast goes by affinity alone: one to DATE or JSON gives a number.
        let class = if Class::is_numeric(type_name) { Class::Real } else { Class::of(type_name) };
        if !type_name.to_uppercase().contains("BOOL") {
            return Typing::plain(class, self.operands([value], class, scope));
        }
        Typing::plain(class, self.condition(value, scope))
    }

    /// Visits the sides of a comparison, and says whether its result can be NULL.
    fn compare(&mut self, left: &Expr, right: &Expr, scope: &Scope) -> bool {
        if let (Expr::Tuple(left), Expr::Tuple(right)) = (left, right) {
            let mut nullable = false;
            for (left, right) in left.iter().zip(right) {
                nullable |= self.compare(left, right, scope);
            }
            return nullable;
        }
        let typings = [self.typing(left, scope), self.typing(right, scope)];
        for (own, other, typing) in [(left, right, &typings[1]), (right, left, &typings[0])] {
            self.expect(own, typing, Usage::Compared);
            self.name_after(own, other, scope);
        }
        typings.iter().any(Typing::may_be_null)
    }

    /// A parameter with no name of its own takes that of the column that it meets.
    fn name_after(&mut self, parameter: &Expr, other: &Expr, scope: &Scope) {
        if let Some(column) = scope.column(without_brackets(other)) {
            self.parameters.suggest_name(parameter, &column.name);
        }
    }

    /// `IS` and its relatives, to which NULL is a value like any other.
    fn identity_test(&mut self, left: &Expr, right: &Expr, scope: &Scope) -> Typing {
        let nullable = self.compare(left, right, scope);
        for (own, other) in [(left, right), (right, left)] {
            if scope.column(other).is_some_and(|column| column.typing.may_be_null()) {
                self.parameters.allow_null(own);
            }
        }
        // sqlparser reads `a IS b = c` as `a IS (b = c)`, and SQLite as `(a IS b) = c`.
        let may_be_misread = matches!(
            right,
            Expr::BinaryOp { .. } | Expr::Between { .. } | Expr::Like { .. } | Expr::In { .. }
        );
        Typing::flag(nullable && may_be_misread)
    }

    /// Visits an `IN`, and says whether its result can be NULL.
    fn membership(&mut self, value: &Expr, target: &InTarget, scope: &Scope) -> bool {
        let parts = match value {
            Expr::Tuple(parts) => &parts[..],
            single => std::slice::from_ref(single),
        };
        let mut own = Vec::new();
        for part in parts {
            own.push(Output::new("", self.typing(part, scope)));
        }
        let mut nullable = own.iter().any(|output| output.typing.may_be_null());
        match target {
            InTarget::List(list) => {
                for element in list {
                    nullable |= self.compare(value, element, scope);
                }
            }
            InTarget::Subquery(query) => {
                self.expect_rows(&query.body, &own, false);
                let Some(outputs) = self.query(query, Some(scope)) else { return true };
                for (part, output) in parts.iter().zip(&outputs) {
                    self.expect(part, &output.typing, Usage::Compared);
                    nullable |= output.typing.may_be_null();
                }
            }
            _ => return true,
        }
        nullable
    }

    fn case(
        &mut self,
        operand: Option<&Expr>,
        branches: &[CaseWhen],
        otherwise: Option<&Expr>,
        scope: &Scope,
    ) -> Typing {
        for branch in branches {
            match operand {
                Some(operand) => self.compare(operand, &branch.condition, scope),
                None => self.condition(&branch.condition, scope),
            };
        }
        let results: Vec<&Expr> =
            branches.iter().map(|branch| &branch.result).chain(otherwise).collect();
        let typing = Typing::any_of(self.alternatives(&results, scope));
        if otherwise.is_some() { typing } else { typing.nullable() }
    }

    /// The typings of expressions of which one gives the value, so that they have a type in common.
    pub fn alternatives(&mut self, expressions: &[&Expr], scope: &Scope) -> Vec<Typing> {
        let typings: Vec<Typing> =
            expressions.iter().map(|expression| self.typing(expression, scope)).collect();
        let common = Typing::any_of(typings.clone());
        for expression in expressions {
            self.expect(expression, &common, Usage::Alternative);
        }
        typings
    }

    fn binary(&mut self, left: &Expr, op: &BinaryOperator, right: &Expr, scope: &Scope) -> Typing {
        use BinaryOperator::{
            And, Arrow, Divide, Eq, Glob, Gt, GtEq, Is, IsNot, LongArrow, Lt, LtEq, Match, Minus,
            Modulo, Multiply, NotEq, Or, Plus, Regexp, StringConcat,
        };
        match op {
            Plus | Minus | Multiply | Divide | Modulo => self.arithmetic(left, op, right, scope),
            Eq | NotEq | Lt | LtEq | Gt | GtEq => Typing::flag(self.compare(left, right, scope)),
            Is | IsNot => self.identity_test(left, right, scope),
            And | Or => Typing::flag(self.condition(left, scope) | self.condition(right, scope)),
            Glob | Match | Regexp => {
                self.name_after(right, left, scope);
                Typing::flag(self.operands([left, right], Class::Text, scope))
            }
            StringConcat | Arrow | LongArrow => {
                let nullable = self.operands([left, right], Class::Text, scope);
                match op {
                    _ if meets_other_operator(left, op) || meets_other_operator(right, op) => {
                        Typing::Dynamic
                    }
                    StringConcat => Typing::plain(Class::Text, nullable),
                    Arrow => Typing::plain(Class::Json, true),
                    _ => Typing::Dynamic,
                }
            }
            _ => Typing::plain(Class::Integer, self.operands([left, right], Class::Integer, scope)),
        }
    }

    fn arithmetic(
        &mut self,
        left: &Expr,
        op: &BinaryOperator,
        right: &Expr,
        scope: &Scope,
    ) -> Typing {
        let result = self.typing(left, scope).either(self.typing(right, scope)).computed();
        self.expect(left, &result, Usage::Converted);
        self.expect(right, &result, Usage::Converted);
        // SQLite gives NULL for a division by zero, and `%` first cuts its operands to integers.
        let may_be_zero = match (op, literal(right)) {
            (BinaryOperator::Divide | BinaryOperator::Modulo, Some(Literal::Integer(divisor))) => {
                divisor == 0
            }
            (BinaryOperator::Divide, Some(Literal::Real(divisor))) => divisor == 0.0,
            (BinaryOperator::Divide | BinaryOperator::Modulo, _) => true,
            _ => false,
        };
        if may_be_zero { result.nullable() } else { result }
    }
}

/// `||` and `->` bind more tightly in SQLite than in sqlparser. So beside another operator, with no
/// brackets between, the parsed tree is not the one that runs.
fn meets_other_operator(operand: &Expr, operator: &BinaryOperator) -> bool {
    match operand {
        Expr::BinaryOp { left, op, .. } => op != operator || meets_other_operator(left, operator),
        Expr::IsNull(_) | Expr::IsTrue(_) | Expr::IsFalse(_) => true,
        Expr::IsNotNull(_) | Expr::IsNotTrue(_) | Expr::IsNotFalse(_) => true,
        _ => false,
    }
}
