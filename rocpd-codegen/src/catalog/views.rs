//! Lets SQLite judge the views, once the tables are final, and gives their columns types.

use super::action::{Action, Object, view_query};
use super::query::Resolver;
use super::run::Run;
use super::scope::Output;
use super::sqlite::Refusal;
use super::step::{Description, Step};
use super::typing::Typing;
use super::{Class, Column, Relation, Shape, syntax};
use crate::fault::Faults;
use crate::notes::Tag;
use crate::statement::{Statement, quoted};
use crate::template::PARSED_SUFFIX;

/// A view that SQLite accepts.
pub(super) struct View {
    pub step: Step,
    pub query: Statement,
}

/// Creates the views, each after those that it uses, and gives them in that order. The view with a
/// table's name is not among them: the runtime builds it, over all partitions.
pub(super) fn create(run: &mut Run, folder: &str, faults: &mut Faults) -> Vec<View> {
    let mut pending: Vec<(Step, Option<Refusal>)> = Vec::new();
    let tables: Vec<Step> = run.all(Object::Table).cloned().collect();
    let aliased = tables.iter().filter_map(|table| table.subject().strip_suffix(PARSED_SUFFIX));
    let aliases: Vec<&str> = aliased.collect();
    for alias in &aliases {
        let _ =
            run.database.run(&format!("CREATE VIEW {} AS {}", quoted(alias), select_all(alias)));
    }
    let views: Vec<Step> = run
        .objects
        .extract_if(.., |it| matches!(it.action, Action::Create(Object::View, _)))
        .collect();
    for view in views {
        let is_former = |table: &Step| former_alias(table).is_some_and(|name| view.acts_on(name));
        let is_former_alias = is_alias(&view) && tables.iter().any(is_former);
        if aliases.iter().any(|alias| view.acts_on(alias)) {
            check_alias(&view, faults);
        } else if !run.is_broken(view.subject()) && !is_former_alias {
            pending.push((without_suffixes(view, faults), None));
        }
    }
    pending.extend(
        tables
            .iter()
            .filter_map(|table| {
                let former = former_alias(table)?;
                let is_free = aliases.iter().all(|alias| !alias.eq_ignore_ascii_case(former))
                    && pending.iter().all(|(view, _)| !view.acts_on(former));
                is_free.then(|| (view_under_former_name(table, former), None))
            })
            .collect::<Vec<_>>(),
    );

    let (mut created, mut position) = (Vec::new(), 0);
    while position < pending.len() {
        match create_one(run, &pending[position].0, faults) {
            Ok(query) => {
                created.push(View { step: pending.remove(position).0, query });
                position = 0;
            }
            Err(refusal) => {
                pending[position].1 = Some(refusal);
                position += 1;
            }
        }
    }
    report(run, &pending, folder, faults);
    run.broken.extend(pending.iter().map(|(view, _)| view.subject().to_owned()));
    run.objects.extend(created.iter().map(|view| view.step.clone()));
    created
}

fn select_all(table: &str) -> String {
    format!("SELECT * FROM {}", quoted(&format!("{table}{PARSED_SUFFIX}")))
}

fn former_alias(table: &Step) -> Option<&str> {
    table.description.former_name.as_deref()?.strip_suffix(PARSED_SUFFIX)
}

/// SQLite keeps the alias of a table that is renamed, and so all that reads it goes on working.
fn view_under_former_name(table: &Step, former: &str) -> Step {
    let now = quoted(&table.subject().replace(PARSED_SUFFIX, ""));
    let mut view =
        table.with_sql(&format!("CREATE VIEW {} AS SELECT * FROM {now}", quoted(former)));
    view.description.notes.annotations.clear();
    let (name, parts) = (former.to_owned(), Vec::new());
    view.description = Description { name, former_name: None, parts, ..view.description };
    view
}

fn is_alias(view: &Step) -> bool {
    let query = view_query(&view.statement, view.action.subject().unwrap_or(0));
    let table = view.statement.skip(query.start, &["SELECT", "*", "FROM"]);
    table == query.start + 3
        && table + 1 == query.end
        && view.statement.names(table, &format!("{}{PARSED_SUFFIX}", view.subject()))
}

fn check_alias(view: &Step, faults: &mut Faults) {
    if !is_alias(view) {
        faults
            .add(
                &view.description.place,
                "a view with a table's name must show that table as it is",
            )
            .help(format!("write `{}`", select_all(view.subject())));
    }
}

fn without_suffixes(view: Step, faults: &mut Faults) -> Step {
    if !view.statement.sql.contains(PARSED_SUFFIX) {
        return view;
    }
    faults
        .warn(&view.description.place, "this view is made once, and reads all partitions")
        .help(format!("leave out `{PARSED_SUFFIX}` in a view"));
    view.with_sql(&view.statement.sql.replace(PARSED_SUFFIX, ""))
}

/// Gives its query. A list of column names becomes part of that.
fn create_one(run: &Run, view: &Step, faults: &mut Faults) -> Result<Statement, Refusal> {
    let (statement, name) = (&view.statement, view.action.subject().unwrap_or(0));
    let tokens = view_query(statement, name);
    let mut query = statement.text(tokens.clone()).to_owned();
    let before_query = statement.sql.len() - query.len();
    let in_statement = |refusal: Refusal| Refusal {
        offset: refusal.offset.map(|at| at + before_query),
        ..refusal
    };
    // Creating it checks only the syntax.
    run.database.compile(&statement.sql)?;
    let columns = run.database.compile(&query).map_err(in_statement)?;
    let misquoted = run.database.misquoted_name(&query).map(in_statement);
    if let Some((refusal, text)) = misquoted.as_ref().and_then(|it| Some((it, it.name()?))) {
        if columns.contains(&quoted(text)) {
            return Err(Refusal { reason: format!("no such column: {text}"), ..refusal.clone() });
        } else if statement.sql.contains(&quoted(text)) && !view.description.is_inherited {
            let message = format!("no column is called `{text}`, so SQLite takes it for text");
            run.database.warn(view, refusal, message, faults);
        }
    }
    if statement.is(name + 1, "(") {
        let names = statement.text(name + 1..tokens.start - 1);
        query = format!("WITH \"(named)\" {names} AS (\n{query}\n) SELECT * FROM \"(named)\"");
        run.database.compile(&query).map_err(|refusal| Refusal::new(refusal.reason))?;
    }
    run.database.run(&format!("CREATE VIEW {} AS {query}", quoted(view.subject())))?;
    Ok(Statement::stored(&query))
}

/// A view that fails only because it reads one that fails has no fault of its own, unless the two
/// are part of a circle.
fn report(run: &Run, failed: &[(Step, Option<Refusal>)], folder: &str, faults: &mut Faults) {
    let needs = |position: &usize| {
        let missing = failed[*position].1.as_ref()?.missing_table()?;
        failed.iter().position(|(view, _)| view.acts_on(missing))
    };
    for (position, (view, refusal)) in failed.iter().enumerate() {
        let Some(refusal) = refusal else { continue };
        let mut needed = std::iter::successors(needs(&position), needs).take(failed.len());
        if needed.any(|other| other == position) {
            let message = format!("`{}` is defined in terms of itself", view.subject());
            faults.add(&view.description.place, message);
        } else if needs(&position).is_none()
            && !refusal.missing_table().is_some_and(|it| run.is_broken(it))
        {
            run.report(view, refusal, folder, faults);
        }
    }
}

impl View {
    /// Its columns as SQLite names them, each with what its query shows of its type.
    pub fn lower(&self, run: &Run, known: &[&Relation]) -> (Relation, Vec<Typing>) {
        let (name, description) = (self.step.subject(), &self.step.description);
        let declared: Vec<(String, String)> =
            run.database.ask("SELECT name, type FROM pragma_table_info(?)", [name], |row| {
                Ok((row.get(0)?, row.get(1)?))
            });
        let parsed = syntax::parse(&self.query);
        let outputs = parsed.and_then(|query| Resolver::new(known).statement(&query));
        let outputs = outputs.filter(|outputs| outputs.len() == declared.len());
        let has_one_item_each = description.parts.len() == declared.len();
        let mut relation = Relation::new(name, &self.query.sql, description);
        let mut typings = Vec::new();
        for (position, (name, declared_type)) in declared.iter().enumerate() {
            let output: Option<&Output> = outputs.as_ref().map(|outputs| &outputs[position]);
            let item = if has_one_item_each { Some(position) } else { output.map(|it| it.item) };
            let part = item.and_then(|item| description.parts.get(item));
            let mut column =
                Column::new(name, Shape::plain(Class::Text, true), part.unwrap_or(description));
            column.notes = part.map(|part| part.notes.clone()).unwrap_or_default();
            if column.notes.doc.is_empty() {
                column.notes.doc = output.map(|output| output.doc.clone()).unwrap_or_default();
            }
            relation.columns.push(column);
            typings.push(match output {
                Some(output) => output.typing.clone(),
                None if declared_type.is_empty() => Typing::Dynamic,
                None => Typing::Known(Shape::plain(Class::of(declared_type), true)),
            });
        }
        (relation, typings)
    }
}

/// Gives the columns their shapes, once they have all their annotations.
pub(super) fn settle_types(view: &mut Relation, typings: Vec<Typing>, faults: &mut Faults) {
    for (column, typing) in view.columns.iter_mut().zip(typings) {
        let said = column.notes.get(Tag::Type);
        let shape = typing.shape().filter(|_| typing.class().is_some()).cloned();
        match (said, shape) {
            (Some(said), Some(shape)) if !said.is_inherited => {
                column.shape = Shape::plain(Class::of(&said.arguments[0]), shape.nullable);
            }
            (_, Some(shape)) => column.shape = shape,
            (Some(said), _) => column.shape.class = Class::of(&said.arguments[0]),
            (None, _) => {
                column.is_untyped = true;
                let name = format!("{}.{}", view.name, column.name);
                faults
                    .warn(&column.place, format!("the type of `{name}` is not known, so it reads as text"))
                    .help(format!(
                        "end the line with `-- @type INTEGER`, `REAL` or `TEXT`, or write `-- @for {name} @type INTEGER` in another file"
                    ));
            }
        }
    }
}
