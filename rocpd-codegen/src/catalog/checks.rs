//! Reads a table's CHECKs. A list becomes an enum, and the writer makes a comparison itself. Any
//! other is left to SQLite.

use sqlparser::ast::{BinaryOperator, Expr, InTarget, UnaryOperator, Value};

use super::{Class, Column, Comparison, Literal, Operand, Relation};
use crate::fault::Faults;
use crate::statement::Statement;
use crate::template::with_placeholders;

pub(super) fn lower(create: &Statement, table: &mut Relation, faults: &mut Faults) {
    for at in (0..create.len()).filter(|at| create.is(*at, "CHECK") && create.is(at + 1, "(")) {
        let tokens = at + 2..create.closing(at + 1);
        let names_column = |at: usize| table.column_names().any(|name| create.names(at, name));
        let sql = with_placeholders(create.text(tokens.clone()));
        // SQLite takes a misspelt name in double quotes for text.
        if tokens.clone().any(|at| create.is_double_quoted(at)) && !tokens.clone().any(names_column)
        {
            faults
                .add(&table.place, format!("`CHECK ({sql})` names no column of `{}`", table.name));
        }
        let condition = create.parse(tokens, |parser| parser.parse_expr());
        if condition.and_then(|condition| add(table, &condition)).is_none() {
            let words: Vec<&str> = sql.split_whitespace().collect();
            table.other_rules.push(format!("CHECK ({})", words.join(" ")));
        }
    }
}

/// `None` if some of it is not understood.
fn add(table: &mut Relation, condition: &Expr) -> Option<()> {
    if let Some((column, values)) = allowed_values(table, condition) {
        return add_list(table, column, values);
    }
    match condition {
        Expr::Nested(inner) => add(table, inner),
        Expr::BinaryOp { left, op: BinaryOperator::And, right } => {
            add(table, left).and(add(table, right))
        }
        Expr::Between { expr, low, high, negated: false, .. } => {
            add_comparison(table, expr, ">=", low).and(add_comparison(table, expr, "<=", high))
        }
        Expr::BinaryOp { left, op, right } => add_comparison(table, left, &op.to_string(), right),
        _ => None,
    }
}

/// The position of a column whose values the writer gives, and compares as SQLite would.
fn plain_column(table: &Relation, expression: &Expr) -> Option<usize> {
    let Expr::Identifier(name) = expression else { return None };
    let is_it = |column: &Column| column.name.eq_ignore_ascii_case(&name.value);
    let position = table.columns.iter().position(is_it)?;
    let column = &table.columns[position];
    (column.holds_data() && column.collation.is_none() && !column.is_dynamic()).then_some(position)
}

/// For `a IN (1, 2)`, `a = 1 OR a = 2` and `a IS NULL OR ...`, the column and its values.
fn allowed_values(table: &Relation, condition: &Expr) -> Option<(usize, Vec<Literal>)> {
    let alternative = |condition: &Expr| match condition {
        Expr::IsNull(column) => Some((plain_column(table, column)?, Vec::new())),
        Expr::BinaryOp { left, op: BinaryOperator::Eq, right } => {
            Some((plain_column(table, left)?, vec![constant(table, right)?]))
        }
        other => allowed_values(table, other),
    };
    match condition {
        Expr::Nested(inner) => allowed_values(table, inner),
        Expr::In { expr, target: InTarget::List(values), negated: false, .. } => {
            let values =
                values.iter().map(|value| constant(table, value)).collect::<Option<_>>()?;
            Some((plain_column(table, expr)?, values))
        }
        Expr::BinaryOp { left, op: BinaryOperator::Or, right } => {
            let ((column, first), (other, second)) = (alternative(left)?, alternative(right)?);
            (column == other).then(|| (column, [first, second].concat()))
        }
        _ => None,
    }
}

fn add_list(table: &mut Relation, position: usize, values: Vec<Literal>) -> Option<()> {
    let column = &mut table.columns[position];
    let mut variants: Vec<String> = values.iter().map(Literal::variant).collect();
    variants.sort();
    variants.dedup();
    let is_enumerable = matches!(column.shape.class, Class::Text | Class::Integer)
        && values.iter().all(|value| value.fits(column.shape.class))
        && variants.len() == values.len();
    if !is_enumerable || values.is_empty() || !column.one_of.is_empty() {
        return None;
    }
    column.shape.choice_of = Some((table.name.clone(), column.name.clone()));
    column.one_of = values;
    Some(())
}

fn add_comparison(table: &mut Relation, left: &Expr, operator: &str, right: &Expr) -> Option<()> {
    let operator =
        ["<", "<=", "=", "<>", ">=", ">"].into_iter().find(|known| *known == operator)?;
    let position = plain_column(table, left)?;
    let class = table.columns[position].shape.class;
    let with = match plain_column(table, right).map(|other| &table.columns[other]) {
        Some(other) if other.shape.class == class => Operand::Column(other.name.clone()),
        _ => Operand::Literal(constant(table, right).filter(|literal| literal.fits(class))?),
    };
    table.columns[position].comparisons.push(Comparison { operator, with });
    Some(())
}

/// A literal, or a name in double quotes that no column has.
fn constant(table: &Relation, expression: &Expr) -> Option<Literal> {
    match expression {
        Expr::Identifier(name)
            if name.quote_style == Some('"') && table.column(&name.value).is_none() =>
        {
            Some(Literal::Text(with_placeholders(&name.value)))
        }
        other => literal(other),
    }
}

pub(super) fn literal(expression: &Expr) -> Option<Literal> {
    match expression {
        Expr::Nested(inner) => literal(inner),
        Expr::UnaryOp { op: UnaryOperator::Minus, expr } => Literal::parse(&format!("-{expr}")),
        Expr::Value(value) => match &value.value {
            Value::Number(digits, _) => Literal::parse(digits),
            Value::Boolean(flag) => Some(Literal::Integer(i64::from(*flag))),
            Value::SingleQuotedString(text) => Some(Literal::Text(with_placeholders(text))),
            _ => None,
        },
        _ => None,
    }
}
