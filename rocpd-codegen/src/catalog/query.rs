//! Works out the types of a query's columns. SQLite has accepted the query, so what is not
//! understood here only leaves a type unknown.

use sqlparser::ast::{
    Expr, GroupByExpr, JoinConstraint, JoinOperator, ObjectName, Query, Select, SelectItem,
    SelectItemQualifiedWildcardKind, SetExpr, TableFactor, TableWithJoins,
};

use super::{Class, Column, Relation, Shape};

/// What is known of an expression's values.
#[derive(Clone, PartialEq)]
pub(super) enum Typing {
    Known(Shape),
    /// Always NULL, which goes with any type.
    Null,
    /// It depends on the data, as what comes out of JSON does, or is not understood.
    Dynamic,
}

#[derive(Clone, PartialEq)]
pub(super) struct Output {
    pub name: String,
    pub typing: Typing,
    pub doc: String,
    /// Which selected item gave it.
    pub item: usize,
}

impl Output {
    fn new(name: &str, typing: Typing) -> Self {
        Self { name: name.to_owned(), typing, doc: String::new(), item: 0 }
    }
}

/// Something in a FROM clause.
#[derive(Clone)]
pub(super) struct FromItem {
    pub name: String,
    /// `None` if they are not known.
    pub columns: Option<Vec<Output>>,
    /// The columns that `USING` has merged with those of an earlier item.
    pub merged: Vec<String>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Scope<'a> {
    pub from: &'a [FromItem],
    pub grouped: bool,
    pub outer: Option<&'a Scope<'a>>,
}

pub(super) struct Resolver<'a> {
    relations: &'a [&'a Relation],
    /// The common table expressions in scope.
    named_queries: Vec<FromItem>,
    /// Whether the current SELECT has an aggregate.
    pub aggregates: bool,
}

impl FromItem {
    fn new(name: &str, columns: Option<Vec<Output>>) -> Self {
        Self { name: name.to_owned(), columns, merged: Vec::new() }
    }

    fn make_nullable(&mut self) {
        for column in self.columns.iter_mut().flatten() {
            column.typing = column.typing.clone().nullable();
        }
    }

    fn has(&self, name: &str) -> bool {
        self.columns.iter().flatten().any(|column| column.name.eq_ignore_ascii_case(name))
    }
}

impl<'a> Resolver<'a> {
    pub fn new(relations: &'a [&'a Relation]) -> Self {
        Self { relations, named_queries: Vec::new(), aggregates: false }
    }

    pub fn query(&mut self, query: &Query, outer: Option<&Scope>) -> Option<Vec<Output>> {
        let depth = self.named_queries.len();
        for table in query.with.iter().flat_map(|with| &with.cte_tables) {
            let named = |mut columns: Option<Vec<Output>>| {
                for (column, alias) in columns.iter_mut().flatten().zip(&table.alias.columns) {
                    column.name.clone_from(&alias.name.value);
                }
                FromItem::new(&table.alias.name.value, columns)
            };
            // A recursive query reads its own columns. They begin as those of its first SELECT,
            // and each round can only widen them.
            let mut known = named(self.body(first_select(&table.query.body), outer));
            for _ in 0..4 {
                self.named_queries.push(known.clone());
                let next = named(self.query(&table.query, outer));
                self.named_queries.pop();
                if std::mem::replace(&mut known, next).columns == known.columns {
                    break;
                }
            }
            self.named_queries.push(known);
        }
        let outputs = self.body(&query.body, outer);
        self.named_queries.truncate(depth);
        outputs
    }

    fn body(&mut self, body: &SetExpr, outer: Option<&Scope>) -> Option<Vec<Output>> {
        match body {
            SetExpr::Select(select) => self.select(select, outer),
            SetExpr::SetOperation { left, right, .. } => {
                let (first, second) = (self.body(left, outer)?, self.body(right, outer)?);
                Some(either(first, second))
            }
            SetExpr::Values(values) => {
                let scope = Scope { outer, ..Scope::default() };
                let rows = values.rows.iter().map(|row| {
                    let cells = row.content.iter().zip(1..);
                    cells
                        .map(|(it, n)| Output::new(&format!("column{n}"), self.typing(it, &scope)))
                        .collect()
                });
                rows.reduce(either)
            }
            _ => None,
        }
    }

    fn select(&mut self, select: &Select, outer: Option<&Scope>) -> Option<Vec<Output>> {
        let mut from = Vec::new();
        for joined in &select.from {
            self.add_joined(joined, &mut from, outer);
        }
        let grouped =
            !matches!(&select.group_by, GroupByExpr::Expressions(terms, _) if terms.is_empty());
        let scope = Scope { from: &from, grouped, outer };
        let outer_aggregates = std::mem::replace(&mut self.aggregates, false);
        let items: Vec<_> = select.projection.iter().map(|item| self.item(item, &scope)).collect();
        let may_have_no_row = std::mem::replace(&mut self.aggregates, outer_aggregates) && !grouped;
        let mut outputs = Vec::new();
        for (item, (columns, selected)) in items.into_iter().zip(&select.projection).enumerate() {
            for mut output in columns? {
                if may_have_no_row && !is_count(selected) {
                    output.typing = output.typing.nullable();
                }
                outputs.push(Output { item, ..output });
            }
        }
        Some(outputs)
    }

    fn add_joined(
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
            let (left, right) = from.split_at_mut(first_new);
            let (constraint, keeps_left, keeps_right) = match &join.join_operator {
                Join(on) | Inner(on) | CrossJoin(on) => (on, false, false),
                Left(on) | LeftOuter(on) => (on, true, false),
                Right(on) | RightOuter(on) => (on, false, true),
                FullOuter(on) => (on, true, true),
                _ => (&JoinConstraint::None, true, true),
            };
            for item in right {
                let names = item.columns.iter().flatten().map(|column| column.name.clone());
                item.merged = match constraint {
                    JoinConstraint::Using(names) => names.iter().map(last_part).collect(),
                    JoinConstraint::Natural => {
                        names.filter(|name| left.iter().any(|it| it.has(name))).collect()
                    }
                    _ => std::mem::take(&mut item.merged),
                };
                if keeps_left {
                    item.make_nullable();
                }
            }
            for item in left.iter_mut().filter(|_| keeps_right) {
                item.make_nullable();
            }
        }
    }

    fn add_factor(
        &mut self,
        factor: &TableFactor,
        from: &mut Vec<FromItem>,
        outer: Option<&Scope>,
    ) {
        let (name, alias, columns) = match factor {
            TableFactor::Table { name, alias, args, .. } => {
                let name = last_part(name);
                let columns = if args.is_some() { json_walk(&name) } else { self.relation(&name) };
                (name, alias, columns)
            }
            TableFactor::Derived { subquery, alias, .. } => {
                (String::new(), alias, self.query(subquery, outer))
            }
            TableFactor::NestedJoin { table_with_joins, alias: None } => {
                return self.add_joined(table_with_joins, from, outer);
            }
            _ => (String::new(), &None, None),
        };
        from.push(FromItem::new(alias.as_ref().map_or(&name, |alias| &alias.name.value), columns));
    }

    fn relation(&self, name: &str) -> Option<Vec<Output>> {
        if let Some(query) =
            self.named_queries.iter().rfind(|it| it.name.eq_ignore_ascii_case(name))
        {
            return query.columns.clone();
        }
        let relation = self.relations.iter().find(|it| it.name.eq_ignore_ascii_case(name))?;
        let output = |column: &Column| Output {
            doc: column.doc().to_owned(),
            ..Output::new(
                &column.name,
                if column.is_any { Typing::Dynamic } else { Typing::Known(column.shape.clone()) },
            )
        };
        Some(relation.columns.iter().map(output).collect())
    }

    fn item(&mut self, item: &SelectItem, scope: &Scope) -> Option<Vec<Output>> {
        let (expression, alias) = match item {
            SelectItem::UnnamedExpr(expression) => (expression, None),
            SelectItem::ExprWithAlias { expr, alias } => (expr, Some(alias)),
            SelectItem::Wildcard(_) => {
                let mut all = Vec::new();
                for item in scope.from {
                    let is_merged =
                        |name: &str| item.merged.iter().any(|it| it.eq_ignore_ascii_case(name));
                    all.extend(item.columns.clone()?.into_iter().filter(|it| !is_merged(&it.name)));
                }
                return Some(all);
            }
            SelectItem::QualifiedWildcard(SelectItemQualifiedWildcardKind::ObjectName(name), _) => {
                let name = last_part(name);
                return scope
                    .from
                    .iter()
                    .find(|it| it.name.eq_ignore_ascii_case(&name))?
                    .columns
                    .clone();
            }
            _ => return None,
        };
        let mut output = match scope.column(expression) {
            Some(column) => column.clone(),
            None => Output::new("", self.typing(expression, scope)),
        };
        if let Some(alias) = alias {
            output.name.clone_from(&alias.value);
        }
        Some(vec![output])
    }
}

impl Scope<'_> {
    /// The column that an expression is the name of.
    pub fn column(&self, expression: &Expr) -> Option<&Output> {
        let (table, name) = match expression {
            Expr::Identifier(name) => (None, name),
            Expr::CompoundIdentifier(parts) => (parts.iter().nth_back(1), parts.last()?),
            _ => return None,
        };
        let scopes = std::iter::successors(Some(self), |scope| scope.outer);
        let items = scopes.flat_map(|scope| scope.from);
        let named =
            items.filter(|item| table.is_none_or(|it| item.name.eq_ignore_ascii_case(&it.value)));
        named
            .flat_map(|item| item.columns.iter().flatten())
            .find(|column| column.name.eq_ignore_ascii_case(&name.value))
    }
}

fn either(mut first: Vec<Output>, second: Vec<Output>) -> Vec<Output> {
    for (output, other) in first.iter_mut().zip(second) {
        output.typing = output.typing.clone().either(other.typing);
    }
    first
}

fn first_select(body: &SetExpr) -> &SetExpr {
    if let SetExpr::SetOperation { left, .. } = body { first_select(left) } else { body }
}

fn last_part(name: &ObjectName) -> String {
    name.0.last().and_then(|part| part.as_ident()).map(|it| it.value.clone()).unwrap_or_default()
}

/// The columns of `json_each` and `json_tree`.
fn json_walk(function: &str) -> Option<Vec<Output>> {
    let (text, number) = (
        Typing::Known(Shape::plain(Class::Text, false)),
        Typing::Known(Shape::plain(Class::Integer, false)),
    );
    let columns = [
        ("key", Typing::Dynamic),
        ("value", Typing::Dynamic),
        ("type", text.clone()),
        ("atom", Typing::Dynamic),
        ("id", number.clone()),
        ("parent", number.nullable()),
        ("fullkey", text.clone()),
        ("path", text),
    ];
    let is_walk = ["json_each", "json_tree"].contains(&function.to_lowercase().as_str());
    is_walk.then(|| columns.into_iter().map(|(name, typing)| Output::new(name, typing)).collect())
}

fn is_count(item: &SelectItem) -> bool {
    let (SelectItem::ExprWithAlias { expr, .. } | SelectItem::UnnamedExpr(expr)) = item else {
        return false;
    };
    matches!(expr, Expr::Function(function) if function.name.to_string().eq_ignore_ascii_case("count"))
}
