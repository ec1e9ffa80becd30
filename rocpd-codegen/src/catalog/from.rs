//! Works out what a FROM clause brings into scope, and which of it an outer join makes nullable.

use sqlparser::ast::{JoinConstraint, JoinOperator, TableFactor, TableWithJoins};

use super::Class;
use super::functions::expressions;
use super::query::Resolver;
use super::scope::{FromItem, Scope, last_part};

impl Resolver<'_> {
    pub fn add_joined(
        &mut self,
        joined: &TableWithJoins,
        from: &mut Vec<FromItem>,
        outer: Option<&Scope>,
    ) {
        use JoinOperator::{CrossJoin, FullOuter, Inner, Join, Left, LeftOuter, Right, RightOuter};
        self.add_factor(&joined.relation, from, outer);
        for join in &joined.joins {
            let first_new = from.len();
            self.add_factor(&join.relation, from, outer);
            let (constraint, keeps_left, keeps_right) = match &join.join_operator {
                Join(on) | Inner(on) | CrossJoin(on) => (on, false, false),
                Left(on) | LeftOuter(on) => (on, true, false),
                Right(on) | RightOuter(on) => (on, false, true),
                FullOuter(on) => (on, true, true),
                _ => (&JoinConstraint::None, true, true),
            };
            if let JoinConstraint::On(condition) = constraint {
                self.condition(condition, &Scope::new(from, outer));
            }
            let (left, right) = from.split_at_mut(first_new);
            for item in right {
                item.merged.extend(merged_names(constraint, left, item));
                if keeps_right {
                    widen_merged(left, item);
                }
                if keeps_left {
                    item.make_nullable();
                }
            }
            if keeps_right {
                left.iter_mut().for_each(FromItem::make_nullable);
            }
        }
    }

    fn add_factor(
        &mut self,
        factor: &TableFactor,
        from: &mut Vec<FromItem>,
        outer: Option<&Scope>,
    ) {
        let (mut item, alias) = match factor {
            TableFactor::Table { name, alias, args: Some(arguments), .. } => {
                let scope = Scope::new(from, outer);
                for argument in expressions(&arguments.args) {
                    self.operand(argument, Class::Text, &scope);
                }
                (FromItem::of_function(&last_part(name)), alias)
            }
            // A name with a schema is never that of a common table expression.
            TableFactor::Table { name, alias, .. } if name.0.len() > 1 => {
                (self.stored_relation(&last_part(name)), alias)
            }
            TableFactor::Table { name, alias, .. } => (self.relation(&last_part(name)), alias),
            TableFactor::Derived { subquery, alias, .. } => {
                (FromItem::new("", self.query(subquery, outer)), alias)
            }
            TableFactor::NestedJoin { table_with_joins, alias: None } => {
                let mut inner = Vec::new();
                self.add_joined(table_with_joins, &mut inner, outer);
                return from.append(&mut inner);
            }
            _ => (FromItem::new("", None), &None),
        };
        if let Some(alias) = alias {
            item.name.clone_from(&alias.name.value);
        }
        from.push(item);
    }
}

fn merged_names(constraint: &JoinConstraint, left: &[FromItem], right: &FromItem) -> Vec<String> {
    match constraint {
        JoinConstraint::Using(names) => names.iter().map(last_part).collect(),
        JoinConstraint::Natural => {
            let names = right.columns.iter().flatten().map(|column| column.name.clone());
            names.filter(|name| left.iter().any(|item| item.column(name).is_some())).collect()
        }
        _ => Vec::new(),
    }
}

/// Where the left side has no row, a merged column has the value of the right side.
fn widen_merged(left: &mut [FromItem], right: &FromItem) {
    for other in right.merged.iter().filter_map(|name| right.column(name)) {
        for column in left.iter_mut().flat_map(|item| item.columns.iter_mut().flatten()) {
            if column.is_named(&other.name) {
                column.typing = column.typing.clone().either(other.typing.clone());
            }
        }
    }
}
