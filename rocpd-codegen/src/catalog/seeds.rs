//! The statements that give a new database its first rows.

use super::action::Action;
use super::sqlite::Database;
use super::step::Step;
use crate::fault::Faults;
use crate::statement::quoted;
use crate::template::PARSED_SUFFIX;

#[derive(Default)]
pub(super) struct Seeds {
    steps: Vec<Step>,
    /// The tables that were altered or dropped.
    changed: Vec<String>,
    /// The tables whose statements no longer fit the schema, so that their rows stand for them.
    outdated: Vec<String>,
}

fn has(names: &[String], name: &str) -> bool {
    names.iter().any(|own| own.eq_ignore_ascii_case(name))
}

impl Seeds {
    pub fn add(&mut self, step: &Step) {
        self.steps.push(step.clone());
    }

    pub fn has_met(&self, table: &str) -> bool {
        has(&self.changed, table)
    }

    /// Follows an `ALTER TABLE`, or a `DROP TABLE`, after which there is no `new_name`.
    pub fn table_changed(&mut self, table: &str, new_name: Option<&str>) {
        self.changed.push(table.to_owned());
        let unfit = self.steps.extract_if(.., |step| step.statement.mentions(table));
        self.outdated.extend(unfit.map(|step| step.subject().to_owned()));
        if has(&self.outdated, table) {
            self.outdated.retain(|name| !name.eq_ignore_ascii_case(table));
            self.outdated.extend(new_name.map(str::to_owned));
        }
    }

    /// The statements as they were written, since they can have placeholders and times. Where that
    /// cannot be, or a trigger has made the rows, an `INSERT` of the rows that there are.
    pub fn finish<'a>(
        mut self,
        database: &Database,
        tables: impl Iterator<Item = &'a Step>,
    ) -> Vec<Step> {
        self.steps.retain(|step| !has(&self.outdated, step.subject()));
        let mut seeds = Vec::new();
        for table in tables.filter(|table| !self.steps.iter().any(|it| it.acts_on(table.subject())))
        {
            seeds.extend(insert_of_rows(database, table.subject()).map(|sql| table.with_sql(&sql)));
        }
        seeds.extend(self.steps);
        seeds
    }
}

fn insert_of_rows(database: &Database, table: &str) -> Option<String> {
    let names = database.texts("SELECT name FROM pragma_table_info(?)", [table]);
    let names: Vec<String> = names.iter().map(|name| quoted(name)).collect();
    let values: Vec<String> = names.iter().map(|name| format!("quote({name})")).collect();
    let table = quoted(table);
    let select =
        format!("SELECT '(' || concat_ws(', ', {}) || ')' FROM {table}", values.join(", "));
    let rows = database.texts(&select, []);
    (!rows.is_empty())
        .then(|| format!("INSERT INTO {table} ({}) VALUES\n{}", names.join(", "), rows.join(",\n")))
}

/// Gives the metadata table the `standard` rows, by which readers know a partition, and after them
/// those of the folder's own rows that have other tags.
pub(super) fn with_standard_rows(
    seeds: Vec<Step>,
    standard: &[Step],
    database: &Database,
    [table, tag, value]: [&str; 3],
    faults: &mut Faults,
) -> Vec<Step> {
    let is_own = |step: &Step| matches!(step.action, Action::ChangeRows(_)) && step.acts_on(table);
    let (own, mut seeds): (Vec<Step>, Vec<Step>) = seeds.into_iter().partition(is_own);
    let (table, tag) = (quoted(table), quoted(tag));
    let select = format!("SELECT {tag}, CAST({} AS TEXT) FROM {table}", quoted(value));
    let rows = || -> Vec<(String, String)> {
        database.ask(&select, [], |row| Ok((row.get(0)?, row.get(1).unwrap_or_default())))
    };
    let own_rows = rows();
    let _ = database.run(&format!("DELETE FROM {table}"));
    for step in standard {
        if let Err(refusal) = database.run(&step.statement.sql) {
            database.report(step, &refusal, faults);
        }
    }
    let (standard_rows, mut has_more) = (rows(), false);
    for (own_tag, own_value) in own_rows {
        match standard_rows.iter().find(|(tag, _)| *tag == own_tag) {
            None => has_more = true,
            Some((_, value))
                if *value != own_value
                    && (value.contains("{{") || value.contains(PARSED_SUFFIX)) =>
            {
                if let Some(step) = own.iter().find(|step| step.statement.sql.contains(&own_tag)) {
                    let message = format!(
                        "the tag `{own_tag}` is written as `{value}`, and not as `{own_value}`"
                    );
                    faults.warn(&step.description.place, message).help("readers know a file by it");
                }
            }
            Some(_) => {}
        }
    }
    seeds.extend_from_slice(standard);
    if let Some(last) = own.last().filter(|_| has_more) {
        let is_standard =
            |step: &Step| standard.iter().any(|it| it.statement.sql == step.statement.sql);
        let keep_first = format!(
            "DELETE FROM {table} WHERE rowid NOT IN (SELECT MIN(rowid) FROM {table} GROUP BY {tag})"
        );
        let is_further = |step: &&Step| !is_standard(step) && step.statement.sql != keep_first;
        seeds.extend(own.iter().filter(is_further).cloned().chain([last.with_sql(&keep_first)]));
    }
    seeds
}
