//! Works out each parameter's type from the places where it is used.

use sqlparser::ast::{BinaryOperator, Expr, SelectItem, SetExpr, Value};

use super::functions::name_and_arguments;
use super::query::{Resolver, without_brackets};
use super::scope::Output;
use super::typing::Typing;
use super::{Class, Refinement, Shape};

/// How a parameter is used. An earlier one says more of its type, and overrides the later ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Usage {
    Stored,
    Compared,
    /// It stands beside other values of which one is chosen, as in `coalesce`.
    Alternative,
    /// It is an operand or an argument, which SQLite converts as needed.
    Converted,
}

/// What an annotation says of a parameter or a column.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Declared {
    pub shape: Option<Shape>,
    pub nullable: Option<bool>,
}

impl Declared {
    pub fn apply_to(&self, inferred: Typing) -> Typing {
        let nullable = self.nullable.unwrap_or(inferred.may_be_null());
        self.shape.clone().map_or(inferred, Typing::Known).with_nullable(nullable)
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Parameter {
    declared: Declared,
    uses: Vec<(Usage, Shape)>,
    /// Whether the query tests it for NULL.
    is_tested: bool,
    /// The name of a column that it meets.
    pub suggested_name: Option<String>,
}

impl Parameter {
    /// `Pending` if nothing shows its type, and `Dynamic` if its uses disagree.
    pub fn typing(&self) -> Typing {
        let is_direct = |(usage, _): &&(Usage, Shape)| *usage <= Usage::Compared;
        let direct = || self.uses.iter().filter(is_direct);
        let is_only_stored =
            direct().all(|(usage, shape)| *usage == Usage::Stored && shape.nullable);
        let nullable = self.is_tested || (is_only_stored && direct().next().is_some());
        let declared = Declared {
            shape: self.declared.shape.clone(),
            nullable: self.declared.nullable.or(Some(nullable)),
        };
        let Some(strongest) = self.uses.iter().map(|(usage, _)| *usage).min() else {
            return declared.apply_to(Typing::Pending);
        };
        let shapes = |usage: Usage| {
            self.uses.iter().filter(move |(own, _)| *own == usage).map(|(_, shape)| shape)
        };
        let is_consistent = common_shape(direct().map(|(_, shape)| shape)).is_some();
        let shape =
            common_shape(shapes(strongest)).filter(|_| is_consistent || direct().count() == 0);
        declared.apply_to(shape.map_or(Typing::Dynamic, Typing::Known))
    }
}

/// The most exact shape that suits all uses.
fn common_shape<'a>(mut shapes: impl Iterator<Item = &'a Shape>) -> Option<Shape> {
    let mut common = shapes.next()?.clone();
    for shape in shapes {
        let is_plain = |shape: &Shape| *shape == Shape::plain(shape.class, shape.nullable);
        if common.id_of.is_some() && shape.id_of.is_some() && common.id_of != shape.id_of {
            return None;
        } else if common.refinement == Some(Refinement::Any) {
            common = shape.clone();
        } else if shape.refinement == Some(Refinement::Any) {
            continue;
        } else if common.class != shape.class {
            let either = Typing::Known(common).either(Typing::Known(shape.clone()));
            common = either.shape()?.clone();
        } else if is_plain(&common) {
            common = shape.clone();
        }
    }
    Some(common)
}

/// A statement's parameters, which are written `?1`, `?2` and so on.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Parameters(pub Vec<Parameter>);

impl Parameters {
    pub fn new(declared: &[Declared]) -> Self {
        let parameter =
            |declared: &Declared| Parameter { declared: declared.clone(), ..Parameter::default() };
        Self(declared.iter().map(parameter).collect())
    }

    fn find(&mut self, expression: &Expr) -> Option<&mut Parameter> {
        let Expr::Value(value) = without_brackets(expression) else { return None };
        let Value::Placeholder(text) = &value.value else { return None };
        let number: usize = text.strip_prefix('?')?.parse().ok()?;
        self.0.get_mut(number.checked_sub(1)?)
    }

    pub fn typing(&mut self, expression: &Expr) -> Typing {
        self.find(expression).map_or(Typing::Dynamic, |parameter| parameter.typing())
    }

    pub fn allow_null(&mut self, expression: &Expr) {
        if let Some(parameter) = self.find(expression) {
            parameter.is_tested = true;
        }
    }

    pub fn suggest_name(&mut self, expression: &Expr, name: &str) {
        if let Some(parameter) = self.find(expression).filter(|_| !name.is_empty()) {
            parameter.suggested_name.get_or_insert_with(|| name.to_owned());
        }
    }
}

impl Resolver<'_> {
    /// Notes that an expression should have a type, for the parameters that give it its value.
    pub fn expect(&mut self, expression: &Expr, typing: &Typing, usage: Usage) {
        let Some(shape) = typing.shape() else { return };
        if let Some(parameter) = self.parameters.find(expression) {
            let nullable = shape.nullable && usage == Usage::Stored;
            let entry = (usage, Shape { nullable, ..shape.clone() });
            if !parameter.uses.contains(&entry) {
                parameter.uses.push(entry);
            }
            return;
        }
        let is_number = matches!(typing.class(), Some(Class::Integer | Class::Real));
        let mut results = Vec::new();
        match without_brackets(expression) {
            Expr::Case { conditions, else_result, .. } => {
                results.extend(conditions.iter().map(|branch| &branch.result));
                results.extend(else_result.as_deref());
            }
            Expr::Function(function) => match name_and_arguments(function) {
                (name, all) if ["coalesce", "ifnull", "nullif"].contains(&&*name) => results = all,
                (name, all) if name == "iif" && all.len() == 3 => results.extend(&all[1..]),
                _ => {}
            },
            // Any other operand gives the type itself.
            Expr::BinaryOp { left, op, right }
                if is_number
                    && is_arithmetic(op)
                    && [left, right].iter().all(|side| self.parameters.find(side).is_some()) =>
            {
                self.expect(left, &typing.clone().computed(), Usage::Converted);
                self.expect(right, &typing.clone().computed(), Usage::Converted);
            }
            Expr::UnaryOp { expr, .. } if is_number => {
                self.expect(expr, &typing.clone().computed(), Usage::Converted);
            }
            _ => {}
        }
        for result in results {
            self.expect(result, &typing.clone().with_nullable(false), usage);
        }
    }

    /// The same for each column of a query's rows.
    pub fn expect_rows(&mut self, body: &SetExpr, columns: &[Output], is_stored: bool) {
        let mut rows: Vec<Vec<&Expr>> = Vec::new();
        match body {
            SetExpr::Values(values) => {
                rows.extend(values.rows.iter().map(|row| row.content.iter().collect()));
            }
            SetExpr::Select(select) => {
                // After a `*`, an item's position is no longer that of its column.
                let cells = select.projection.iter().map_while(|item| match item {
                    SelectItem::UnnamedExpr(expr) | SelectItem::ExprWithAlias { expr, .. } => {
                        Some(expr)
                    }
                    _ => None,
                });
                rows.push(cells.collect());
            }
            SetExpr::SetOperation { left, right, .. } => {
                self.expect_rows(left, columns, is_stored);
                self.expect_rows(right, columns, is_stored);
            }
            _ => {}
        }
        let usage = if is_stored { Usage::Stored } else { Usage::Alternative };
        for (cell, column) in rows.iter().flat_map(|row| row.iter().zip(columns)) {
            self.expect(cell, &column.typing, usage);
            if is_stored {
                self.parameters.suggest_name(cell, &column.name);
            }
        }
    }
}

fn is_arithmetic(operator: &BinaryOperator) -> bool {
    use BinaryOperator::{Divide, Minus, Modulo, Multiply, Plus};
    matches!(operator, Plus | Minus | Multiply | Divide | Modulo)
}
