//! Lowers a CREATE TABLE statement.

use sqlparser::ast::{
    BinaryOperator, ColumnDef, ColumnOption, CreateTable, Expr, ForeignKeyConstraint, Ident,
    InTarget, IndexColumn, Spanned, TableConstraint, UnaryOperator, Value,
};
use sqlparser::keywords::Keyword;
use sqlparser::tokenizer::Token;

use super::{
    Class, Column, Comparison, DefaultValue, ForeignKey, Literal, Operand, Relation, Shape,
};
use crate::fault::Faults;
use crate::notes::{Comments, Subject};
use crate::parse::{Parsed, name_of, object_name};
use crate::template::{PARSED_SUFFIX, Place, SUFFIX};

pub(super) fn lower(
    create: &CreateTable,
    parsed: &Parsed,
    comments: &mut Comments,
    faults: &mut Faults,
) -> Relation {
    let (name, place) = object_name(&create.name, &parsed.place);
    let ends_with_columns = parsed.code.last().is_some_and(|last| last.token == Token::RParen);
    if create.temporary || create.or_replace || create.query.is_some() || !ends_with_columns {
        faults.add(&place, "only a plain CREATE TABLE with a list of columns is understood");
    }
    let table = Relation {
        name: without_suffix(&name, &place, faults),
        columns: Vec::new(),
        primary_key: Vec::new(),
        unique_sets: Vec::new(),
        sql: parsed.sql.clone(),
        notes: comments.claim(parsed.span, Subject::Table, faults),
        place,
    };
    let mut lowering = Lowering { table, faults };
    for definition in &create.columns {
        lowering.declare(definition, comments);
    }
    // Constraints come second, since they can name a later column.
    for (index, definition) in create.columns.iter().enumerate() {
        lowering.column_options(index, definition);
    }
    for constraint in &create.constraints {
        lowering.constraint(constraint);
    }
    lowering.finish()
}

/// A table's name without the suffix that every mention of it must have.
pub(super) fn without_suffix(name: &str, place: &Place, faults: &mut Faults) -> String {
    let stripped = name.strip_suffix(SUFFIX);
    if stripped.is_none() {
        faults.add(place, format!("a table's name must end in {SUFFIX}"));
    }
    stripped.unwrap_or(name).to_owned()
}

/// The plain columns of a key or an index.
pub(super) fn indexed_columns<'a>(
    columns: &'a [IndexColumn],
    near: &Place,
    faults: &mut Faults,
) -> Vec<&'a Ident> {
    let plain = |column: &'a IndexColumn| match &column.column.expr {
        Expr::Identifier(ident) => Some(ident),
        other => {
            faults.add(&near.at(other.span()), "only a column's name is understood here");
            None
        }
    };
    columns.iter().filter_map(plain).collect()
}

pub(super) fn no_such_column(table: &Relation, name: &str, place: &Place, faults: &mut Faults) {
    let message = format!("`{}` has no column `{name}`", table.name);
    faults.add(place, message).suggest(name, table.column_names());
}

struct Lowering<'a> {
    table: Relation,
    faults: &'a mut Faults,
}

impl Lowering<'_> {
    fn declare(&mut self, definition: &ColumnDef, comments: &mut Comments) {
        let name = name_of(&definition.name);
        let place = self.table.place.at(definition.name.span);
        if let Some(other) = self.table.column(&name) {
            self.faults.add(&place, format!("`{name}` is defined twice")).other(&other.place);
        }
        let declared_type = definition.data_type.to_string();
        let notes = comments.claim(definition.span(), Subject::Column, self.faults);
        let column = Column::new(name, Shape::plain(Class::of(&declared_type), true), notes, place);
        self.table.columns.push(Column { declared_type, ..column });
    }

    fn column_options(&mut self, index: usize, definition: &ColumnDef) {
        for option in &definition.options {
            let column = &mut self.table.columns[index];
            match &option.option {
                ColumnOption::Null | ColumnOption::OnConflict(Keyword::ABORT) => {}
                ColumnOption::DialectSpecific(tokens) if is_autoincrement(tokens) => {}
                ColumnOption::NotNull => column.shape.nullable = false,
                ColumnOption::Unique(_) => column.unique = true,
                ColumnOption::Default(value) => column.default = default_value(value),
                ColumnOption::PrimaryKey(_) => self.table.primary_key.push(column.name.clone()),
                ColumnOption::ForeignKey(key) => self.foreign_key(index, key),
                ColumnOption::Check(check) => self.check(&check.expr),
                other => {
                    self.faults.add(&column.place, format!("`{other}` is not understood"));
                }
            }
        }
    }

    fn constraint(&mut self, constraint: &TableConstraint) {
        match constraint {
            TableConstraint::PrimaryKey(key) => self.table.primary_key = self.names(&key.columns),
            TableConstraint::Unique(unique) => {
                let names = self.names(&unique.columns);
                add_unique(&mut self.table, names);
            }
            TableConstraint::ForeignKey(key) if key.columns.len() == 1 => {
                if let Some(index) = self.find(&key.columns[0]) {
                    self.foreign_key(index, key);
                }
            }
            TableConstraint::Check(check) => self.check(&check.expr),
            other => {
                let place = self.table.place.at(other.span());
                self.faults.add(&place, "this constraint is not understood");
            }
        }
    }

    fn find(&mut self, ident: &Ident) -> Option<usize> {
        let name = name_of(ident);
        let index = self.table.column_names().position(|own| own.eq_ignore_ascii_case(&name));
        if index.is_none() {
            no_such_column(&self.table, &name, &self.table.place.at(ident.span), self.faults);
        }
        index
    }

    fn name(&mut self, ident: &Ident) -> Option<String> {
        self.find(ident).map(|index| self.table.columns[index].name.clone())
    }

    fn names(&mut self, columns: &[IndexColumn]) -> Vec<String> {
        let idents = indexed_columns(columns, &self.table.place, self.faults);
        idents.into_iter().filter_map(|ident| self.name(ident)).collect()
    }

    fn foreign_key(&mut self, index: usize, key: &ForeignKeyConstraint) {
        let (target, place) = object_name(&key.foreign_table, &self.table.place);
        let actions = [("UPDATE", key.on_update), ("DELETE", key.on_delete)]
            .into_iter()
            .filter_map(|(change, action)| Some(format!(" ON {change} {}", action?)))
            .collect();
        let table = without_suffix(&target, &place, self.faults);
        let column = &mut self.table.columns[index];
        if let Some(earlier) = &column.key {
            self.faults.add(&place, "a column can have only one foreign key").other(&earlier.place);
        }
        let target_column = key.referred_columns.first().map(name_of);
        column.key = Some(ForeignKey { table, column: target_column, actions, place });
    }

    fn check(&mut self, condition: &Expr) {
        if self.try_check(condition).is_none() {
            let place = self.table.place.at(condition.span());
            self.faults.add(&place, "this CHECK is not understood").help(
                "write `column IN (constants)`, or compare a column with a column or a constant",
            );
        }
    }

    fn try_check(&mut self, condition: &Expr) -> Option<()> {
        match condition {
            Expr::Nested(inner) => self.check(inner),
            Expr::BinaryOp { left, op: BinaryOperator::And, right } => {
                self.check(left);
                self.check(right);
            }
            Expr::In { expr, target: InTarget::List(values), negated: false, .. } => {
                let Expr::Identifier(ident) = &**expr else { return None };
                let values: Vec<Literal> = values.iter().map(literal).collect::<Option<_>>()?;
                if let Some(index) = self.find(ident) {
                    let column = &mut self.table.columns[index];
                    let is_enumerable = matches!(column.shape.class, Class::Text | Class::Integer);
                    let fits = values.iter().all(|value| value.fits(column.shape.class));
                    (is_enumerable && fits && column.one_of.is_empty()).then_some(())?;
                    column.shape.choice_of = Some((self.table.name.clone(), column.name.clone()));
                    column.one_of = values;
                }
            }
            Expr::BinaryOp { left, op, right } => {
                let Expr::Identifier(ident) = &**left else { return None };
                let spelled = op.to_string();
                let operator =
                    ["<", "<=", "=", "<>", ">=", ">"].into_iter().find(|o| *o == spelled)?;
                let with = match &**right {
                    Expr::Identifier(other) => self.name(other).map(Operand::Column),
                    constant => Some(Operand::Literal(literal(constant)?)),
                };
                if let (Some(index), Some(with)) = (self.find(ident), with) {
                    self.table.columns[index].comparisons.push(Comparison { operator, with });
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn finish(mut self) -> Relation {
        let table = &mut self.table;
        if table.primary_key.is_empty() {
            self.faults.add(&table.place, format!("`{}` needs a primary key", table.name));
        }
        for column in &mut table.columns {
            let is_whole_key = table.primary_key == [column.name.as_str()];
            if is_whole_key && column.declared_type.eq_ignore_ascii_case("INTEGER") {
                column.is_row_id = true;
                column.shape.nullable = false;
                column.shape.id_of = Some(table.name.clone());
            }
        }
        self.table
    }
}

pub(super) fn add_unique(table: &mut Relation, names: Vec<String>) {
    match table.columns.iter_mut().find(|column| names == [column.name.as_str()]) {
        Some(column) => column.unique = true,
        None => table.unique_sets.push(names),
    }
}

fn is_autoincrement(tokens: &[Token]) -> bool {
    matches!(tokens, [Token::Word(word)] if word.keyword == Keyword::AUTOINCREMENT)
}

fn default_value(value: &Expr) -> Option<DefaultValue> {
    Some(match value {
        Expr::Value(value) if value.value == Value::Null => return None,
        // Here, and nowhere else, SQLite always takes double quotes to mean text.
        Expr::Identifier(ident) if ident.quote_style == Some('"') => {
            DefaultValue::Literal(Literal::Text(name_of(ident)))
        }
        other => literal(other).map_or_else(
            || DefaultValue::Expression(other.to_string().replace(PARSED_SUFFIX, SUFFIX)),
            DefaultValue::Literal,
        ),
    })
}

pub(super) fn literal(expression: &Expr) -> Option<Literal> {
    match expression {
        Expr::Nested(inner) => literal(inner),
        Expr::UnaryOp { op: UnaryOperator::Minus, expr } => Literal::parse(&format!("-{expr}")),
        Expr::Value(value) => match &value.value {
            Value::Number(digits, _) => Literal::parse(digits),
            Value::Boolean(flag) => Some(Literal::Integer(i64::from(*flag))),
            Value::SingleQuotedString(text) => {
                Some(Literal::Text(text.replace(PARSED_SUFFIX, SUFFIX)))
            }
            _ => None,
        },
        _ => None,
    }
}
