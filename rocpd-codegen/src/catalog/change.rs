//! Works out the types of the parameters of an insert, update or delete, and of its `RETURNING`.

use sqlparser::ast::{
    Assignment, AssignmentTarget, Delete, Expr, FromTable, Insert, OnConflictAction, OnInsert,
    SelectItem, Statement, TableFactor, TableObject, TableWithJoins, Update, UpdateTableFromKind,
};

use super::parameters::Usage;
use super::query::Resolver;
use super::scope::{FromItem, Output, Scope, last_part};
use super::typing::Typing;

impl Resolver<'_> {
    /// The columns of any statement.
    pub fn statement(&mut self, statement: &Statement) -> Option<Vec<Output>> {
        let (table, returning) = match statement {
            Statement::Query(query) => return self.query(query, None),
            Statement::Insert(insert) => (self.insert(insert)?, &insert.returning),
            Statement::Update(update) => (self.update(update)?, &update.returning),
            Statement::Delete(delete) => (self.delete(delete)?, &delete.returning),
            _ => return None,
        };
        let items: &[SelectItem] = returning.as_deref().unwrap_or_default();
        self.projection(items, &Scope::new(&[table], None))
    }

    /// The changed table, under its own name and under its alias.
    fn target(&self, target: &TableWithJoins) -> Option<(FromItem, FromItem)> {
        let TableFactor::Table { name, alias, .. } = &target.relation else { return None };
        let table = self.stored_relation(&last_part(name));
        let name = alias.as_ref().map_or(&table.name, |alias| &alias.name.value).clone();
        Some((table.clone(), FromItem { name, ..table }))
    }

    fn insert(&mut self, insert: &Insert) -> Option<FromItem> {
        let TableObject::TableName(name) = &insert.table else { return None };
        let table = self.stored_relation(&last_part(name));
        let mut columns = Vec::new();
        for name in insert.columns.iter().map(last_part) {
            columns.push(table.column(&name).or(table.hidden_column(&name))?.clone());
        }
        if columns.is_empty() {
            columns = self.insertable_columns(&table.name);
        }
        if let Some(source) = &insert.source {
            self.expect_rows(&source.body, &columns, true);
            self.query(source, None);
        }
        if let Some(OnInsert::OnConflict(conflict)) = &insert.on
            && let OnConflictAction::DoUpdate(update) = &conflict.action
        {
            let from = [table.name.as_str(), "excluded"]
                .map(|name| FromItem { name: name.to_owned(), ..table.clone() });
            self.assign(&update.assignments, update.selection.as_ref(), &from);
        }
        Some(table)
    }

    fn update(&mut self, update: &Update) -> Option<FromItem> {
        let (table, aliased) = self.target(&update.table)?;
        let mut from = vec![aliased];
        if let Some(UpdateTableFromKind::AfterSet(others)) = &update.from {
            for joined in others {
                self.add_joined(joined, &mut from, None);
            }
        }
        self.assign(&update.assignments, update.selection.as_ref(), &from);
        Some(table)
    }

    fn delete(&mut self, delete: &Delete) -> Option<FromItem> {
        let (FromTable::WithFromKeyword(from) | FromTable::WithoutKeyword(from)) = &delete.from;
        let (table, aliased) = self.target(from.first()?)?;
        self.assign(&[], delete.selection.as_ref(), &[aliased]);
        Some(table)
    }

    /// Visits a `SET` and a `WHERE`. The first of `from` is the changed table.
    fn assign(&mut self, assignments: &[Assignment], filter: Option<&Expr>, from: &[FromItem]) {
        let scope = Scope::new(from, None);
        for Assignment { target, value } in assignments {
            let names = match target {
                AssignmentTarget::ColumnName(name) => std::slice::from_ref(name),
                AssignmentTarget::Tuple(names) => names,
            };
            let values = match value {
                Expr::Tuple(values) => values,
                single => std::slice::from_ref(single),
            };
            for (name, value) in names.iter().map(last_part).zip(values) {
                let column = from[0].column(&name).or(from[0].hidden_column(&name));
                let typing = column.map_or(&Typing::Dynamic, |column| &column.typing);
                self.expect(value, typing, Usage::Stored);
                self.parameters.suggest_name(value, &name);
                self.typing(value, &scope);
            }
        }
        if let Some(filter) = filter {
            self.condition(filter, &scope);
        }
    }
}
