//! The catalog of a random schema says what SQLite's pragmas say of a database made from it.

use std::collections::BTreeSet;

use fastrand::Rng;
use rocpd_codegen::{Class, Relation, catalogs};
use rusqlite::Connection;

use crate::template;

const TYPES: [&str; 9] =
    ["INTEGER", "int", "VARCHAR(9)", "TEXT", "BLOB", "REAL", "DOUBLE PRECISION", "POINT", "CLOB"];
const NAMES: [&str; 6] = ["a", "[end]", "`two words`", "[Mixed]", "größe", "'text'"];

fn pick<'a>(random: &mut Rng, options: &[&'a str]) -> &'a str {
    options[random.usize(..options.len())]
}

fn column(random: &mut Rng, name: &str, tables: usize) -> String {
    let key = format!("REFERENCES t{}{{{{uuid}}}}", random.usize(..tables));
    let rules =
        ["", "", "NOT NULL", "UNIQUE", "DEFAULT 1", "NOT NULL DEFAULT (1 + 1)", "AS (7)", &key];
    format!("{name} {} {}", pick(random, &TYPES), pick(random, &rules))
}

fn statement(random: &mut Rng, number: usize, tables: usize) -> String {
    let table = format!("t{}{{{{uuid}}}}", random.usize(..tables));
    let (name, other) = (pick(random, &NAMES), pick(random, &NAMES));
    match random.u8(..8) {
        0 => format!("ALTER TABLE {table} ADD {}", column(random, name, tables)),
        1 => format!("ALTER TABLE {table} DROP COLUMN {name}"),
        2 => format!("ALTER TABLE {table} RENAME {name} TO renamed{number}"),
        3 => format!("CREATE UNIQUE INDEX i{number} ON {table} ({name})"),
        4 => format!("CREATE UNIQUE INDEX i{number} ON {table} (id, a)"),
        5 => format!("CREATE UNIQUE INDEX i{number} ON {table} ({other}) WHERE id > 1"),
        6 => format!("CREATE INDEX i{number} ON {table} ({name}, id + 1)"),
        _ => format!("DROP INDEX i{}", random.usize(..=number)),
    }
}

/// Runs random statements, and returns those that SQLite accepted.
fn random_schema(random: &mut Rng, database: &Connection) -> String {
    let mut accepted = String::new();
    let mut attempt = |sql: String| {
        let is_valid = database.execute_batch(&sql.replace("{{uuid}}", "")).is_ok();
        if is_valid {
            accepted += &format!("{sql};\n");
        }
        is_valid
    };
    let tables = random.usize(1..4);
    for table in 0..tables {
        let id = pick(random, &["INTEGER", "INTEGER NOT NULL", "INT NOT NULL", "TEXT NOT NULL"]);
        let names = &NAMES[..random.usize(1..NAMES.len())];
        let columns: Vec<_> = names.iter().map(|name| column(random, name, tables)).collect();
        let more =
            pick(random, &["", "", ", UNIQUE (a, id) ON CONFLICT IGNORE", ", CHECK (a <> id)"]);
        let ending = pick(random, &["", "", "WITHOUT ROWID"]);
        let parts = format!("id {id}, {}, PRIMARY KEY (id){more}", columns.join(", "));
        assert!(attempt(format!("CREATE TABLE t{table}{{{{uuid}}}} ({parts}) {ending}")));
    }
    attempt("CREATE TABLE pair{{uuid}} (b INT, a TEXT, PRIMARY KEY (a, b)) STRICT".to_owned());
    for number in 0..12 {
        attempt(statement(random, number, tables));
    }
    accepted
}

fn texts(database: &Connection, sql: &str, name: &str) -> Vec<String> {
    let mut statement = database.prepare(sql).unwrap();
    statement.query_map([name], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

fn compare(table: &Relation, database: &Connection, sql: &str) {
    let ask = |question: &str| texts(database, question, &table.name);
    let names_where = |test: fn(&rocpd_codegen::Column) -> bool| -> Vec<String> {
        table.columns.iter().filter(|it| test(it)).map(|it| it.name.clone()).collect()
    };
    let columns =
        |condition: &str| ask(&format!("SELECT name FROM pragma_table_xinfo(?) WHERE {condition}"));
    assert_eq!(names_where(|_| true), columns("1"), "{sql}");
    assert_eq!(names_where(|it| it.is_generated()), columns("hidden"), "{sql}");
    assert_eq!(names_where(|it| !it.shape.nullable), columns("\"notnull\" OR pk"), "{sql}");
    assert_eq!(table.primary_key(), columns("pk ORDER BY pk"), "{sql}");
    let whole = names_where(|it| it.shape.class == Class::Integer);
    assert_eq!(whole, columns("type LIKE '%INT%'"), "{sql}");

    let has_key_index =
        !ask("SELECT name FROM pragma_index_list(?) WHERE origin = 'pk'").is_empty();
    assert_eq!(table.row_id().is_none(), has_key_index, "{sql}");
    // A set with a value that SQLite makes up is left to SQLite.
    let is_given = |name: &String| {
        let is_row_id = table.row_id().is_some_and(|id| id.name == *name);
        !is_row_id && !table.column(name).unwrap().is_generated()
    };
    let unique: BTreeSet<Vec<String>> =
        ask("SELECT name FROM pragma_index_list(?) WHERE \"unique\" AND NOT partial")
            .iter()
            .map(|index| texts(database, "SELECT name FROM pragma_index_info(?)", index))
            .filter(|columns| columns != table.primary_key() && columns.iter().all(is_given))
            .collect();
    let own = table.unique_columns().into_iter().filter(|columns| columns != table.primary_key());
    assert_eq!(own.collect::<BTreeSet<_>>(), unique, "{sql}");

    let keys = ask("SELECT \"from\" || ' ' || \"table\" FROM pragma_foreign_key_list(?)");
    let own = table.foreign_keys().into_iter().map(|(from, to)| format!("{} {to}", from.join(",")));
    assert_eq!(own.collect::<BTreeSet<_>>(), keys.into_iter().collect(), "{sql}");
}

#[test]
fn columns_keys_and_indexes_of_random_schemas_are_those_that_sqlite_reports() {
    for seed in 0..150 {
        let database = Connection::open_in_memory().unwrap();
        let sql = random_schema(&mut Rng::with_seed(seed), &database);
        let catalog = catalogs(&[template("1.0.0", &sql)])
            .unwrap_or_else(|faults| panic!("seed {seed}: {faults}"))
            .remove(0);
        let tables = texts(&database, "SELECT name FROM sqlite_schema WHERE type = ?", "table");
        assert!(catalog.tables.iter().map(|table| &table.name).eq(&tables), "{sql}");
        for table in &catalog.tables {
            compare(table, &database, &sql);
        }
    }
}
