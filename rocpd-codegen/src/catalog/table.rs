//! Lowers a table: its columns, keys and indexes as SQLite reports them.

use super::checks;
use super::run::Run;
use super::sqlite::{Database, Refusal};
use super::step::Step;
use super::{Class, Column, DefaultValue, ForeignKey, Literal, Relation, Shape, ValueKey};
use crate::fault::Faults;
use crate::statement::{Statement, quoted};
use crate::template::{PARSED_SUFFIX, plain_name, with_placeholders};

pub(super) fn lower(database: &Database, create: &Step, faults: &mut Faults) -> Relation {
    let (name, description) = (create.subject(), &create.description);
    let mut table = Relation::new(name, &create.statement.sql, description);
    let sort = "SELECT type = 'virtual', wr, strict FROM pragma_table_list(?)";
    let (is_virtual, without_row_id, is_strict) =
        database.ask(sort, [name], |row| row.try_into()).pop().unwrap_or((false, false, false));
    table.without_row_id = without_row_id;
    if is_virtual {
        table.other_rules.push("a virtual table".to_owned());
    }

    let columns = "SELECT name, type, \"notnull\", dflt_value, pk, hidden > 1 \
        FROM pragma_table_xinfo(?) WHERE hidden <> 1";
    let columns: Vec<(String, String, bool, Option<String>, u32, bool)> =
        database.ask(columns, [name], |row| row.try_into());
    let mut key = Vec::new();
    for (own, declared_type, not_null, default, place_in_key, is_generated) in columns {
        let is_any = is_strict && declared_type.eq_ignore_ascii_case("ANY");
        let class = match () {
            () if is_any => Class::Blob,
            () if is_virtual && declared_type.is_empty() => Class::Text,
            () => Class::of(&declared_type),
        };
        let part = description.parts.iter().find(|part| part.name == own);
        let mut column =
            Column::new(&own, Shape::plain(class, !not_null), part.unwrap_or(description));
        if part.is_none() {
            (column.notes, column.former_name) = Default::default();
        }
        let metadata = database.0.column_metadata(None, name, own.as_str());
        let collation = metadata.ok().and_then(|(_, collation, ..)| collation?.to_str().ok());
        column.collation =
            collation.filter(|name| !name.eq_ignore_ascii_case("BINARY")).map(str::to_owned);
        column.default = default.and_then(|sql| default_value(&sql, class));
        (column.declared_type, column.is_generated, column.is_any) =
            (declared_type, is_generated, is_any);
        if is_generated && not_null {
            table.other_rules.push(format!("{own} NOT NULL"));
        }
        if place_in_key > 0 {
            key.push((place_in_key, column.name.clone()));
        }
        table.columns.push(column);
    }
    key.sort();
    table.primary_key = key.into_iter().map(|(_, name)| name).collect();

    // A primary key has an index unless it is the row id.
    let key_index = "SELECT name FROM pragma_index_list(?) WHERE origin = 'pk'";
    let key_index: Vec<String> = database.ask(key_index, [name], |row| row.get(0));
    if let [key] = &table.primary_key[..]
        && key_index.is_empty()
        && let Some(column) = table.columns.iter_mut().find(|column| column.name == *key)
    {
        column.is_row_id = true;
        column.shape.nullable = false;
        column.shape.id_of = Some(table.name.clone());
    }
    add_unique_indexes(database, name, &mut table);
    checks::lower(&create.statement, &mut table, faults);
    table
}

fn add_unique_indexes(database: &Database, name: &str, table: &mut Relation) {
    let indexes = "SELECT name, origin = 'pk', partial FROM pragma_index_list(?) WHERE \"unique\" ORDER BY seq DESC";
    let indexes: Vec<(String, bool, bool)> = database.ask(indexes, [name], |row| row.try_into());
    for (index, is_key, is_partial) in &indexes {
        let parts =
            "SELECT name, coll = 'BINARY' COLLATE NOCASE FROM pragma_index_xinfo(?) WHERE key";
        let parts: Vec<(Option<String>, bool)> = database.ask(parts, [index], |row| row.try_into());
        let is_plain =
            !is_partial && parts.iter().all(|(name, is_binary)| name.is_some() && *is_binary);
        let names: Vec<String> =
            parts.into_iter().map(|(name, _)| name.unwrap_or("...".into())).collect();
        let holds_data = |name: &String| table.column(name).is_some_and(Column::holds_data);
        if *is_key {
            table.other_rules.push(format!("PRIMARY KEY ({})", names.join(", ")));
        } else if !is_plain || !names.iter().all(holds_data) {
            table.other_rules.push(format!("UNIQUE ({})", names.join(", ")));
        } else if let Some(column) = table.columns.iter_mut().find(|it| names == [it.name.as_str()])
        {
            column.unique = true;
        } else {
            table.unique_sets.push(names);
        }
    }
}

/// A constant that the column would convert counts as an expression, which SQLite works out.
fn default_value(sql: &str, class: Class) -> Option<DefaultValue> {
    let statement = Statement::stored(sql);
    let literal = match statement.name(0).filter(|_| statement.len() == 1) {
        _ if statement.is(0, "NULL") && statement.len() == 1 => return None,
        Some(_) if statement.is_any(0, &["CURRENT_TIME", "CURRENT_DATE", "CURRENT_TIMESTAMP"]) => {
            return Some(DefaultValue::Expression(sql.to_owned()));
        }
        Some(_) if statement.is_any(0, &["TRUE", "FALSE"]) => {
            Some(Literal::Integer(statement.is(0, "TRUE").into()))
        }
        // Here, and nowhere else, SQLite always takes a name for text.
        Some(text) => Some(Literal::Text(with_placeholders(text))),
        None => Literal::parse(sql).filter(|literal| !matches!(literal, Literal::Text(_))),
    };
    Some(match literal {
        Some(literal) if literal.fits(class) => DefaultValue::Literal(literal),
        Some(literal) => DefaultValue::Expression(literal.to_string()),
        None => DefaultValue::Expression(format!("({})", with_placeholders(sql))),
    })
}

/// Adds the foreign keys of `creates[position]`, which is `tables[position]` as SQL.
pub(super) fn add_keys(
    run: &Run,
    create: &Step,
    position: usize,
    tables: &mut [Relation],
    faults: &mut Faults,
) {
    let sql = "SELECT id, \"table\", \"from\", \"to\", on_update, on_delete \
        FROM pragma_foreign_key_list(?) ORDER BY id DESC, seq";
    type Part = (i64, String, String, Option<String>, String, String);
    let parts: Vec<Part> = run.database.ask(sql, [create.subject()], |row| row.try_into());
    let mut is_sound = true;
    for parts in parts.chunk_by(|a, b| a.0 == b.0) {
        let (_, target, _, _, on_update, on_delete) = &parts[0];
        let columns: Vec<String> = parts.iter().map(|part| part.2.clone()).collect();
        let named = parts.iter().map(|part| part.3.clone()).collect();
        let (target, targets) = match key_target(run, tables, target, named) {
            Ok(found) => found,
            Err(refusal) => {
                if !run.is_broken(target) {
                    let part = create.description.parts.iter().find(|it| it.name == columns[0]);
                    let description = part.unwrap_or(&create.description).clone();
                    run.database.report(&Step { description, ..create.clone() }, &refusal, faults);
                }
                for column in &mut tables[position].columns {
                    column.faulty |= columns.contains(&column.name);
                }
                is_sound = false;
                continue;
            }
        };
        let is_whole_key = target.primary_key == targets && targets.len() == 1;
        let is_row_id = is_whole_key && target.row_id().is_some();
        let (name, table) = (target.name.clone(), &mut tables[position]);
        let mut is_by_value = true;
        if let Some(column) = table.columns.iter_mut().find(|it| it.name == columns[0])
            && is_whole_key
            && column.key.is_none()
        {
            let actions = format!("ON UPDATE {on_update} ON DELETE {on_delete}");
            column.shape.id_of = is_row_id.then(|| name.clone());
            column.key = Some(ForeignKey { table: name.clone(), actions });
            is_by_value = !is_row_id || column.is_generated;
        }
        if is_by_value {
            table.value_keys.push(ValueKey { columns, table: name, targets });
        }
    }
    // It fails where the columns that a key points at are not unique.
    let check = format!("PRAGMA foreign_key_check({})", quoted(create.subject()));
    if is_sound && let Err(refusal) = run.database.run(&check) {
        // SQLite refuses only changes of such a table, so somebody's database can still be read.
        let fault = if run.has_suffixes {
            run.database.report(create, &refusal, faults)
        } else {
            faults.warn(&create.description.place, refusal.reason)
        };
        fault.help("a foreign key must point at a primary key, or at UNIQUE columns");
    }
}

/// A table whose row id is itself a key has the ids of the table that it points at, and so has each
/// key to it.
pub(super) fn follow_borrowed_ids(tables: &mut [Relation]) {
    let lender = |table: &Relation| {
        let id = table.row_id()?;
        Some((table.name.clone(), id.name.clone(), id.row_key()?.to_owned()))
    };
    let loans: Vec<(String, String, String)> = tables.iter().filter_map(lender).collect();
    let loan_to = |table: &str| loans.iter().find(|(borrower, ..)| borrower == table);
    for table in tables {
        for column in &mut table.columns {
            let Some(first) = column.row_key().and_then(loan_to) else { continue };
            let chain = std::iter::successors(Some(first), |(.., lender)| loan_to(lender));
            column.shape.id_of = chain.take(loans.len()).last().map(|(.., lender)| lender.clone());
            let (columns, targets) = (vec![column.name.clone()], vec![first.1.clone()]);
            table.value_keys.push(ValueKey { columns, table: first.0.clone(), targets });
        }
    }
}

/// The table that a key points at, and the columns as that table spells them.
fn key_target<'a>(
    run: &Run,
    tables: &'a [Relation],
    name: &str,
    columns: Option<Vec<String>>,
) -> Result<(&'a Relation, Vec<String>), Refusal> {
    let has_right_suffix = name.ends_with(PARSED_SUFFIX) == run.has_suffixes;
    let target = tables.iter().find(|it| it.name.eq_ignore_ascii_case(&plain_name(name)));
    let Some(target) = target.filter(|_| has_right_suffix) else {
        return Err(Refusal::new(format!("no such table: {name}")));
    };
    let mut targets = Vec::new();
    for name in columns.as_ref().unwrap_or(&target.primary_key) {
        let missing = || Refusal::new(format!("no such column: {}.{name}", target.name));
        targets.push(target.column(name).ok_or_else(missing)?.name.clone());
    }
    Ok((target, targets))
}
