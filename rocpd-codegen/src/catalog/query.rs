//! Works out the types of a query's columns and parameters, for views and named queries alike.
//! SQLite has accepted the query, so what is not understood here only leaves a type unknown.

use sqlparser::ast::{
    Cte, Expr, GroupByExpr, LimitClause, NamedWindowExpr, OrderByKind, Query, Select, SelectItem,
    SelectItemQualifiedWildcardKind, SetExpr,
};

use super::parameters::Parameters;
use super::scope::{FromItem, Output, Scope, last_part};
use super::typing::Typing;
use super::{Class, Relation};

pub(super) struct Resolver<'a> {
    relations: &'a [&'a Relation],
    /// The common table expressions in scope.
    common_tables: Vec<FromItem>,
    /// Whether the SELECT that ended last always gives exactly one row.
    has_one_row: bool,
    /// Whether a `sum` is nullable even over a group, as it is in Diesel.
    pub has_nullable_sums: bool,
    pub parameters: Parameters,
}

impl<'a> Resolver<'a> {
    pub fn new(relations: &'a [&'a Relation]) -> Self {
        Self {
            relations,
            common_tables: Vec::new(),
            has_one_row: false,
            has_nullable_sums: false,
            parameters: Parameters::default(),
        }
    }

    pub fn query(&mut self, query: &Query, outer: Option<&Scope>) -> Option<Vec<Output>> {
        let depth = self.common_tables.len();
        if let Some(with) = &query.with {
            self.add_common_tables(&with.cte_tables, outer);
        }
        let mut order = Vec::new();
        if let Some(OrderByKind::Expressions(terms)) = query.order_by.as_ref().map(|by| &by.kind) {
            order.extend(terms.iter().map(|term| &term.expr));
        }
        let outputs = match &*query.body {
            SetExpr::Select(select) => self.select(select, &order, outer),
            body => self.body(body, outer),
        };
        let has_one_row = self.has_one_row && matches!(*query.body, SetExpr::Select(_));
        let bounds = match &query.limit_clause {
            Some(LimitClause::LimitOffset { limit, offset, .. }) => {
                [limit.as_ref(), offset.as_ref().map(|offset| &offset.value)]
            }
            Some(LimitClause::OffsetCommaLimit { offset, limit }) => [Some(limit), Some(offset)],
            None => [None, None],
        };
        for (bound, name) in bounds.into_iter().zip(["limit", "offset"]) {
            if let Some(bound) = bound {
                self.operand(bound, Class::Integer, &Scope::default());
                self.parameters.suggest_name(bound, name);
            }
        }
        self.has_one_row = has_one_row && query.limit_clause.is_none();
        self.common_tables.truncate(depth);
        outputs
    }

    /// The typing of a query that stands for one value.
    pub fn scalar(&mut self, query: &Query, scope: &Scope) -> Typing {
        let first = self.query(query, Some(scope)).and_then(|outputs| outputs.into_iter().next());
        let typing = first.map_or(Typing::Dynamic, |output| output.typing);
        if self.has_one_row { typing } else { typing.nullable() }
    }

    /// Each can read any other, also a later one, so all names are in scope from the start.
    fn add_common_tables(&mut self, tables: &[Cte], outer: Option<&Scope>) {
        let first = self.common_tables.len();
        let unknown = |table: &Cte| FromItem::new(&table.alias.name.value, None);
        self.common_tables.extend(tables.iter().map(unknown));
        for _ in tables {
            let before = self.common_tables[first..].to_vec();
            for (table, position) in tables.iter().zip(first..) {
                self.resolve_common_table(table, position, outer);
            }
            if self.common_tables[first..] == before {
                break;
            }
        }
    }

    fn resolve_common_table(&mut self, table: &Cte, position: usize, outer: Option<&Scope>) {
        let named = |mut columns: Option<Vec<Output>>| {
            for (column, alias) in columns.iter_mut().flatten().zip(&table.alias.columns) {
                column.name.clone_from(&alias.name.value);
            }
            columns
        };
        if !matches!(*table.query.body, SetExpr::SetOperation { .. }) {
            self.common_tables[position].columns = named(self.query(&table.query, outer));
            return;
        }
        // A recursive query reads its own columns. They begin as those of its first SELECT, and
        // each round can only widen them, so the rounds end.
        let mut start = Query::clone(&table.query);
        while let SetExpr::SetOperation { left, .. } = *start.body {
            start.body = left;
        }
        let mut known = named(self.query(&start, outer));
        while self.common_tables[position].columns != known {
            self.common_tables[position].columns.clone_from(&known);
            let next = self.query(&table.query, outer);
            known = known.zip(next).map(|(known, next)| either(known, next));
        }
    }

    fn body(&mut self, body: &SetExpr, outer: Option<&Scope>) -> Option<Vec<Output>> {
        match body {
            SetExpr::Select(select) => self.select(select, &[], outer),
            SetExpr::Query(query) => self.query(query, outer),
            SetExpr::SetOperation { left, right, .. } => {
                let first = self.body(left, outer);
                let second = self.body(right, outer);
                let outputs = either(first?, second?);
                self.expect_rows(body, &outputs, false);
                Some(outputs)
            }
            SetExpr::Values(values) => {
                let scope = Scope::new(&[], outer);
                let mut rows = Vec::new();
                for row in &values.rows {
                    let cell = |(cell, number): (&Expr, usize)| {
                        Output::new(&format!("column{number}"), self.typing(cell, &scope))
                    };
                    rows.push(row.content.iter().zip(1..).map(cell).collect());
                }
                let outputs = rows.into_iter().reduce(either)?;
                self.expect_rows(body, &outputs, false);
                Some(outputs)
            }
            SetExpr::Insert(change) | SetExpr::Update(change) | SetExpr::Delete(change) => {
                self.statement(change)
            }
            _ => None,
        }
    }

    fn select(
        &mut self,
        select: &Select,
        order: &[&Expr],
        outer: Option<&Scope>,
    ) -> Option<Vec<Output>> {
        let mut from = Vec::new();
        for joined in &select.from {
            self.add_joined(joined, &mut from, outer);
        }
        let groups = match &select.group_by {
            GroupByExpr::Expressions(terms, _) => &terms[..],
            GroupByExpr::All(_) => &[],
        };
        let grouped = !groups.is_empty();
        let scope = Scope { grouped, ..Scope::new(&from, outer) };
        let mut outputs = self.projection(&select.projection, &scope);

        let aliases = outputs.as_deref().unwrap_or_default();
        let clauses = Scope { grouped, aliases, ..Scope::new(&from, outer) };
        for condition in select.selection.iter().chain(&select.having) {
            self.condition(condition, &clauses);
        }
        for term in groups.iter().chain(order.iter().copied()) {
            self.typing(term, &clauses);
        }
        for window in &select.named_window {
            if let NamedWindowExpr::WindowSpec(window) = &window.1 {
                self.window(window, &clauses);
            }
        }

        let is_total = !grouped && scope.is_aggregated.get();
        if is_total || (!grouped && clauses.is_aggregated.get()) {
            // It gives a row even for no input, and then each bare column is NULL.
            from.iter_mut().for_each(FromItem::make_nullable);
            outputs = self.projection(&select.projection, &Scope::new(&from, outer));
        }
        self.has_one_row = is_total && select.having.is_none();
        outputs
    }

    pub fn projection(&mut self, items: &[SelectItem], scope: &Scope) -> Option<Vec<Output>> {
        // Every item is visited, since one after an unknown one can hold a parameter.
        let items: Vec<_> = items.iter().map(|item| self.item(item, scope)).collect();
        let mut outputs = Vec::new();
        for (item, columns) in items.into_iter().enumerate() {
            outputs.extend(columns?.into_iter().map(|output| Output { item, ..output }));
        }
        Some(outputs)
    }

    pub fn relation(&self, name: &str) -> FromItem {
        let common = self.common_tables.iter().rfind(|table| table.name.eq_ignore_ascii_case(name));
        common.cloned().unwrap_or_else(|| self.stored_relation(name))
    }

    pub fn stored_relation(&self, name: &str) -> FromItem {
        match self.relations.iter().find(|relation| relation.name.eq_ignore_ascii_case(name)) {
            Some(relation) => FromItem::of(relation),
            None => FromItem::new(name, None),
        }
    }

    /// The columns that an insert without a list of them gives values for.
    pub fn insertable_columns(&self, table: &str) -> Vec<Output> {
        let relation = self.relations.iter().find(|relation| relation.name == table);
        let columns = relation.iter().flat_map(|relation| &relation.columns);
        let given = columns.filter(|column| !column.is_generated);
        given.map(|column| Output::new(&column.name, Typing::of(column))).collect()
    }

    fn item(&mut self, item: &SelectItem, scope: &Scope) -> Option<Vec<Output>> {
        let (expression, alias) = match item {
            SelectItem::UnnamedExpr(expression) => (expression, None),
            SelectItem::ExprWithAlias { expr, alias } => (expr, Some(alias)),
            SelectItem::Wildcard(_) => {
                let columns: Option<Vec<_>> =
                    scope.from.iter().map(FromItem::unmerged_columns).collect();
                return Some(columns?.concat());
            }
            SelectItem::QualifiedWildcard(SelectItemQualifiedWildcardKind::ObjectName(name), _) => {
                let name = last_part(name);
                let item = scope.from.iter().find(|item| item.name.eq_ignore_ascii_case(&name))?;
                return item.columns.clone();
            }
            _ => return None,
        };
        let mut output = Output::new("", self.typing(expression, scope));
        if let Some(column) = scope.column(without_brackets(expression)) {
            output = column.clone();
        }
        if let Some(alias) = alias {
            output.name.clone_from(&alias.value);
        }
        Some(vec![output])
    }
}

pub(super) fn without_brackets(expression: &Expr) -> &Expr {
    match expression {
        Expr::Nested(inner) | Expr::Collate { expr: inner, .. } => without_brackets(inner),
        other => other,
    }
}

fn either(mut first: Vec<Output>, second: Vec<Output>) -> Vec<Output> {
    for (output, other) in first.iter_mut().zip(second) {
        output.typing = output.typing.clone().either(other.typing);
    }
    first
}
