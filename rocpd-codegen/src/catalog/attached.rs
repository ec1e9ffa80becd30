//! Lowers what is attached to a table, and is passed on as text: indexes and triggers.

use super::action::Object;
use super::run::Run;
use super::step::Step;
use super::{Index, Relation, Trigger};
use crate::fault::Faults;
use crate::statement::quoted;
use crate::template::{PARSED_SUFFIX, plain_name, with_placeholders};

/// Its name and its SQL. It can run twice, and each partition's has a name of its own.
fn for_each_partition(step: &Step, needs_suffix: bool) -> (String, String) {
    let (statement, at) = (&step.statement, step.action.subject().unwrap_or(0));
    let (mut name, mut written) =
        (step.subject().to_owned(), statement.text(at..at + 1).to_owned());
    if needs_suffix && !name.contains(PARSED_SUFFIX) {
        name += PARSED_SUFFIX;
        written = quoted(&name);
    }
    let sql = statement.replacing(at, &format!("IF NOT EXISTS {written}"));
    (with_placeholders(&name), with_placeholders(&sql))
}

pub(super) fn indexes(run: &Run) -> Vec<Index> {
    let mut indexes = Vec::new();
    for step in run.all(Object::Index) {
        let Some((_, table)) = run.database.definition("index", step.subject()) else { continue };
        let columns = "SELECT IFNULL(name, '...') FROM pragma_index_info(?)";
        let (name, sql) = for_each_partition(step, run.has_suffixes);
        indexes.push(Index {
            name,
            table: plain_name(&table),
            columns: run.database.texts(columns, [step.subject()]),
            is_partial: step.statement.find(0, &["WHERE"]).is_some(),
            unique: step.statement.is(1, "UNIQUE"),
            sql,
        });
    }
    indexes
}

/// Also notes on the tables which triggers an insert sets off, and which tables those fill.
pub(super) fn triggers(
    run: &Run,
    tables: &mut [Relation],
    folder: &str,
    faults: &mut Faults,
) -> Vec<Trigger> {
    let mut triggers = Vec::new();
    for step in run.all(Object::Trigger) {
        let Some((_, target)) = run.database.definition("trigger", step.subject()) else {
            continue;
        };
        check_body(run, step, &target, folder, faults);
        let statement = &step.statement;
        let table = tables.iter().position(|table| {
            table.name.eq_ignore_ascii_case(&plain_name(&target))
                && target.ends_with(PARSED_SUFFIX) == run.has_suffixes
        });
        let (name, sql) = for_each_partition(step, run.has_suffixes && table.is_some());
        let event = statement.find(0, &["INSERT", "UPDATE", "DELETE"]);
        if let Some(table) = table.filter(|_| event.is_some_and(|at| statement.is(at, "INSERT"))) {
            tables[table].other_rules.push(format!("the trigger {}", plain_name(step.subject())));
            for at in (0..statement.len()).filter(|at| statement.is(*at, "INTO")) {
                let filled = plain_name(statement.name(at + 1).unwrap_or_default());
                for table in tables.iter_mut().filter(|it| it.name.eq_ignore_ascii_case(&filled)) {
                    table.is_filled_by_trigger = true;
                }
            }
        }
        triggers.push(Trigger { name, sql, is_on_view: table.is_none() });
    }
    triggers
}

/// SQLite looks at the names in a trigger's body only when it compiles a statement that fires it.
fn check_body(run: &Run, trigger: &Step, target: &str, folder: &str, faults: &mut Faults) {
    let (database, statement) = (&run.database, &trigger.statement);
    let columns = database.texts("SELECT name FROM pragma_table_info(?)", [target]);
    let changes: Vec<String> =
        columns.iter().map(|name| format!("{} = NULL", quoted(name))).collect();
    let target = quoted(target);
    let firing = match statement.find(0, &["INSERT", "UPDATE", "DELETE"]) {
        Some(at) if statement.is(at, "INSERT") => format!("INSERT INTO {target} DEFAULT VALUES"),
        Some(at) if statement.is(at, "UPDATE") => {
            format!("UPDATE {target} SET {}", changes.join(", "))
        }
        _ => format!("DELETE FROM {target}"),
    };
    if database.compile(&firing).is_ok() {
        return;
    }
    // The fault may be that of another trigger which the statement fires.
    let _ = database.run("SAVEPOINT alone");
    for other in run.all(Object::Trigger).filter(|other| !other.acts_on(trigger.subject())) {
        let _ = database.run(&format!("DROP TRIGGER {}", quoted(other.subject())));
    }
    if let Err(mut refusal) = database.compile(&firing)
        && !refusal.missing_table().is_some_and(|table| run.is_broken(table))
    {
        refusal.offset = None;
        run.report(trigger, &refusal, folder, faults);
    }
    let _ = (database.run("ROLLBACK TO alone"), database.run("RELEASE alone"));
}
