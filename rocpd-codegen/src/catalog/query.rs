//! Works out the columns of views from their queries.

use sqlparser::ast::{
    Expr, GroupByExpr, JoinConstraint, JoinOperator, OrderByKind, Query, Select, SelectItem,
    SelectItemQualifiedWildcardKind, SetExpr, Spanned, TableFactor,
};
use sqlparser::tokenizer::Span;

use super::script::ViewDefinition;
use super::{Class, Column, Relation, Shape};
use crate::fault::{Fault, Faults};
use crate::notes::{Notes, Tag};
use crate::parse::{name_of, object_name};
use crate::template::{Place, SUFFIX};

/// What is known of an expression's values.
#[derive(Clone)]
pub(super) enum Typing {
    Known(Shape),
    /// Always NULL, which goes with any type.
    Null,
    /// It depends on the data, as what comes out of JSON does.
    Dynamic,
    /// A fault has been reported.
    Faulty,
}

#[derive(Clone)]
pub(super) struct Output {
    pub name: String,
    pub typing: Typing,
    pub doc: String,
    pub place: Place,
    /// Which selected item gave it.
    item: usize,
}

/// Something in a FROM clause. Its columns are unknown after a fault.
#[derive(Clone)]
pub(super) struct Source {
    pub name: String,
    pub columns: Option<Vec<Output>>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Scope<'a> {
    pub sources: &'a [Source],
    /// The selected columns, which clauses after FROM can name.
    pub outputs: &'a [Output],
    pub grouped: bool,
    pub outer: Option<&'a Scope<'a>>,
}

pub(super) struct Resolver<'a> {
    tables: &'a [Relation],
    pending: Vec<&'a ViewDefinition>,
    in_progress: Vec<&'a ViewDefinition>,
    resolved: Vec<Relation>,
    unreadable: Vec<String>,
    /// The common table expressions in scope.
    named_queries: Vec<Source>,
    /// Whether the current SELECT has an aggregate.
    pub aggregates: bool,
    faults: &'a mut Faults,
}

impl<'a> Resolver<'a> {
    pub fn new(
        tables: &'a [Relation],
        views: &[&'a ViewDefinition],
        unreadable: &[String],
        faults: &'a mut Faults,
    ) -> Self {
        Self {
            tables,
            pending: views.to_vec(),
            in_progress: Vec::new(),
            resolved: Vec::new(),
            unreadable: unreadable.to_vec(),
            named_queries: Vec::new(),
            aggregates: false,
            faults,
        }
    }

    pub fn resolve_all(mut self) -> Vec<Relation> {
        while !self.pending.is_empty() {
            self.resolve(0);
        }
        self.resolved
    }

    pub fn place(&self, span: Span) -> Place {
        self.in_progress.last().expect("queries are resolved within a view").place.at(span)
    }

    pub fn fault(&mut self, span: Span, message: impl Into<String>) -> &mut Fault {
        self.faults.add(&self.place(span), message)
    }

    fn resolve(&mut self, position: usize) {
        let view = self.pending.remove(position);
        self.in_progress.push(view);
        let outer_queries = std::mem::take(&mut self.named_queries);
        match self.query(&view.query, None) {
            Some(outputs) => {
                let columns = outputs.into_iter().map(|output| self.column(view, output)).collect();
                self.resolved.push(Relation {
                    name: view.name.clone(),
                    columns,
                    primary_key: Vec::new(),
                    unique_sets: Vec::new(),
                    sql: view.sql.clone(),
                    notes: view.notes.clone(),
                    place: view.place.clone(),
                });
            }
            None => self.unreadable.push(view.name.to_lowercase()),
        }
        self.named_queries = outer_queries;
        self.in_progress.pop();
    }

    fn column(&mut self, view: &ViewDefinition, output: Output) -> Column {
        let mut notes: Notes = view.item_notes.get(output.item).cloned().unwrap_or_default();
        if notes.doc.is_empty() {
            notes.doc = output.doc;
        }
        if output.name.is_empty() {
            self.faults.add(&output.place, "this column needs a name").help("add `AS name`");
        }
        let shape = match (notes.argument(Tag::Type).map(Class::of), output.typing) {
            (Some(class), Typing::Known(shape)) => Shape::plain(class, shape.nullable),
            (Some(class), _) => Shape::plain(class, true),
            (None, Typing::Known(shape)) => shape,
            (None, typing) => {
                if !matches!(typing, Typing::Faulty) {
                    self.faults
                        .add(&output.place, format!("the type of `{}` is not known", output.name))
                        .help(
                            "use CAST, or end the line with `-- @type INTEGER`, `REAL` or `TEXT`",
                        );
                }
                Shape::plain(Class::Text, true)
            }
        };
        Column::new(output.name, shape, notes, output.place)
    }

    pub fn query(&mut self, query: &Query, outer: Option<&Scope>) -> Option<Vec<Output>> {
        let depth = self.named_queries.len();
        for table in query.with.iter().flat_map(|with| &with.cte_tables) {
            let mut columns = self.query(&table.query, outer);
            for (column, alias) in columns.iter_mut().flatten().zip(&table.alias.columns) {
                column.name = name_of(&alias.name);
            }
            self.named_queries.push(Source { name: name_of(&table.alias.name), columns });
        }
        let order: Vec<&Expr> = match query.order_by.as_ref().map(|order| &order.kind) {
            Some(OrderByKind::Expressions(terms)) => terms.iter().map(|term| &term.expr).collect(),
            _ => Vec::new(),
        };
        let outputs = self.body(&query.body, &order, outer);
        self.named_queries.truncate(depth);
        outputs
    }

    fn body(
        &mut self,
        body: &SetExpr,
        order: &[&Expr],
        outer: Option<&Scope>,
    ) -> Option<Vec<Output>> {
        let SetExpr::SetOperation { left, right, .. } = body else {
            if let SetExpr::Select(select) = body {
                return self.select(select, order, outer);
            }
            self.fault(body.span(), "only SELECT is understood here");
            return None;
        };
        let (first, second) = (self.body(left, &[], outer), self.body(right, &[], outer));
        let (mut outputs, second) = (first?, second?);
        if outputs.len() != second.len() {
            self.fault(right.span(), format!("{} columns follow {}", second.len(), outputs.len()));
        }
        for (output, other) in outputs.iter_mut().zip(second) {
            output.typing = output.typing.clone().either(other.typing);
        }
        self.check(order.iter().copied(), &Scope { outputs: &outputs, ..Scope::default() });
        Some(outputs)
    }

    fn select(
        &mut self,
        select: &Select,
        order: &[&Expr],
        outer: Option<&Scope>,
    ) -> Option<Vec<Output>> {
        let (sources, conditions) = self.sources(select, outer);
        let groups: &[Expr] = match &select.group_by {
            GroupByExpr::Expressions(terms, _) => terms,
            GroupByExpr::All(_) => &[],
        };
        let scope = Scope { sources: &sources, outputs: &[], grouped: !groups.is_empty(), outer };
        let outer_aggregates = std::mem::replace(&mut self.aggregates, false);
        let items: Vec<_> = select.projection.iter().map(|item| self.item(item, &scope)).collect();
        let may_have_no_row = self.aggregates && !scope.grouped;
        let is_complete = items.iter().all(Option::is_some);
        let mut outputs = Vec::new();
        for (item, (columns, selected)) in items.into_iter().zip(&select.projection).enumerate() {
            for mut output in columns.into_iter().flatten() {
                if may_have_no_row && !is_count(selected) {
                    output.typing = output.typing.nullable();
                }
                outputs.push(Output { item, ..output });
            }
        }
        let clauses = conditions.into_iter().chain(&select.selection).chain(groups);
        let clauses = clauses.chain(&select.having).chain(order.iter().copied());
        self.check(clauses, &Scope { outputs: &outputs, ..scope });
        self.aggregates = outer_aggregates;
        is_complete.then_some(outputs)
    }

    /// What a SELECT reads from, and its join conditions.
    fn sources<'q>(
        &mut self,
        select: &'q Select,
        outer: Option<&Scope>,
    ) -> (Vec<Source>, Vec<&'q Expr>) {
        use JoinOperator::{CrossJoin, Inner, Join, Left, LeftOuter};
        let (mut sources, mut conditions) = (Vec::new(), Vec::new());
        for from in &select.from {
            sources.push(self.source(&from.relation, outer));
            for join in &from.joins {
                let mut source = self.source(&join.relation, outer);
                if let Left(_) | LeftOuter(_) = join.join_operator {
                    for column in source.columns.iter_mut().flatten() {
                        column.typing = column.typing.clone().nullable();
                    }
                }
                let constraint = match &join.join_operator {
                    Join(on) | Inner(on) | CrossJoin(on) | Left(on) | LeftOuter(on) => Some(on),
                    _ => None,
                };
                match constraint {
                    Some(JoinConstraint::On(condition)) => conditions.push(condition),
                    Some(JoinConstraint::None) => {}
                    _ => {
                        self.fault(join.relation.span(), "this kind of join is not understood")
                            .help("use JOIN or LEFT JOIN, with ON");
                        source.columns = None;
                    }
                }
                sources.push(source);
            }
        }
        (sources, conditions)
    }

    fn source(&mut self, factor: &TableFactor, outer: Option<&Scope>) -> Source {
        let (name, alias, columns) = match factor {
            TableFactor::Table { name, alias, args: None, .. } => {
                let (name, place) = object_name(name, &self.place(Span::empty()));
                let columns = self.relation(&name, &place);
                (name, alias, columns)
            }
            TableFactor::Derived { subquery, alias, .. } => {
                (String::new(), alias, self.query(subquery, outer))
            }
            other => {
                self.fault(other.span(), "only a table, a view or a query is understood here");
                (String::new(), &None, None)
            }
        };
        Source { name: alias.as_ref().map_or(name, |alias| name_of(&alias.name)), columns }
    }

    fn relation(&mut self, name: &str, place: &Place) -> Option<Vec<Output>> {
        let is_it = |other: &str| other.eq_ignore_ascii_case(name);
        if let Some(query) = self.named_queries.iter().rfind(|query| is_it(&query.name)) {
            return query.columns.clone();
        }
        if let Some(position) = self.pending.iter().position(|view| is_it(&view.name)) {
            self.resolve(position);
        }
        let mut relations = self.tables.iter().chain(&self.resolved);
        if let Some(relation) = relations.clone().find(|relation| is_it(&relation.name)) {
            let output = |column: &Column| Output {
                name: column.name.clone(),
                typing: Typing::Known(column.shape.clone()),
                doc: column.doc().to_owned(),
                place: place.clone(),
                item: 0,
            };
            return Some(relation.columns.iter().map(output).collect());
        }
        let unsuffixed = name.strip_suffix(SUFFIX).unwrap_or(name);
        if self.in_progress.iter().any(|view| is_it(&view.name)) {
            self.faults.add(place, format!("`{name}` is defined in terms of itself"));
        } else if relations.any(|relation| relation.name.eq_ignore_ascii_case(unsuffixed)) {
            self.faults
                .add(place, "a view spans all partitions, so it cannot read one partition's table")
                .help(format!("write `{unsuffixed}`"));
        } else if !self.unreadable.contains(&unsuffixed.to_lowercase()) {
            let known = self.tables.iter().chain(&self.resolved).map(|known| known.name.as_str());
            self.faults
                .add(place, format!("there is no table or view `{name}`"))
                .suggest(name, known);
        }
        None
    }

    fn item(&mut self, item: &SelectItem, scope: &Scope) -> Option<Vec<Output>> {
        let (expression, alias) = match item {
            SelectItem::UnnamedExpr(expression) => (expression, None),
            SelectItem::ExprWithAlias { expr, alias } => (expr, Some(alias)),
            SelectItem::Wildcard(_) => {
                let all = scope.sources.iter().map(|source| source.columns.clone());
                return Some(all.collect::<Option<Vec<_>>>()?.concat());
            }
            SelectItem::QualifiedWildcard(SelectItemQualifiedWildcardKind::ObjectName(name), _) => {
                let (name, _) = object_name(name, &self.place(Span::empty()));
                let source = scope.sources.iter().find(|s| s.name.eq_ignore_ascii_case(&name));
                if source.is_none() {
                    self.fault(item.span(), format!("nothing in FROM is called `{name}`"));
                }
                return source?.columns.clone();
            }
            other => {
                self.fault(other.span(), "this is not understood");
                return None;
            }
        };
        let (own_name, typing, doc) = match expression {
            Expr::Identifier(name) => self.reference(None, name, scope),
            Expr::CompoundIdentifier(parts) if parts.len() == 2 => {
                self.reference(Some(&parts[0]), &parts[1], scope)
            }
            computed => (String::new(), self.typing(computed, scope), String::new()),
        };
        let place = self.place(alias.map_or_else(|| expression.span(), |alias| alias.span));
        Some(vec![Output { name: alias.map_or(own_name, name_of), typing, doc, place, item: 0 }])
    }
}

fn is_count(item: &SelectItem) -> bool {
    matches!(item, SelectItem::ExprWithAlias { expr: Expr::Function(function), .. }
        if function.name.to_string().eq_ignore_ascii_case("count"))
}
