//! The command, on schemas of its user's.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

const BOOKS: &str = "CREATE TABLE books (id INTEGER PRIMARY KEY, title TEXT NOT NULL);";
const QUERIES: &str = "-- name: titles :many\nSELECT title FROM books;\n\
    -- name: ids :many\nSELECT id FROM books;";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("old.sql", BOOKS), ("queries.sql", QUERIES)].iter().chain(files) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// What the command printed, after checking its exit status.
#[track_caller]
fn run(folder: &TempDir, line: &str, status: i32) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rocpd-schema"));
    let output = command.current_dir(folder).args(line.split(' ')).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{line}\n{text}");
    text
}

#[test]
fn generate_writes_a_module_and_replaces_no_file_unasked() {
    let folder = folder(&[("data.db", "kept")]);
    let line = "generate old.sql --queries queries.sql";
    let code = run(&folder, line, 0);
    syn::parse_file(&code).unwrap();
    assert!(code.contains("pub struct BooksRow") && code.contains("pub id: super::BooksId"));

    run(&folder, &format!("{line} -o books.rs"), 0);
    assert_eq!(fs::read_to_string(folder.path().join("books.rs")).unwrap(), code);
    assert!(run(&folder, &format!("{line} -o books.rs"), 1).contains("books.rs: already exists"));
    run(&folder, "check old.sql --queries queries.sql --generated books.rs", 0);
    run(&folder, "generate old.sql -o books.rs --force", 0);
    assert!(
        run(&folder, "check old.sql --queries queries.sql --generated books.rs", 1)
            .contains("stale")
    );
    for (name, text) in [("old.sql", BOOKS), ("data.db", "kept")] {
        run(&folder, &format!("{line} -o {name} --force"), 1);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn check_names_the_file_and_the_cause() {
    let folder = folder(&[("bad.sql", "-- name: a :one\nSELECT titel FROM books")]);
    assert_eq!(run(&folder, "check old.sql --queries queries.sql", 0), "");
    let errors = run(&folder, "check old.sql --queries bad.sql", 1);
    assert!(errors.contains("bad.sql:2:8") && errors.contains("did you mean `title`?"), "{errors}");
    assert!(run(&folder, "check none.sql", 1).starts_with("none.sql: No such file"));
    run(&folder, "check", 2);
}

#[test]
fn diff_fails_the_check_only_on_a_breaking_change() {
    let renamed = BOOKS.replace("title", "name");
    let added = format!("{BOOKS} ALTER TABLE books ADD year INT;");
    let folder = folder(&[("new.sql", &renamed), ("added.sql", &added)]);
    let report = run(&folder, "diff old.sql new.sql --queries queries.sql", 0);
    assert!(
        include_str!("../../docs/typed-sql.md").contains(&format!("```text\n{report}```")),
        "{report}"
    );
    let failed = run(&folder, "diff old.sql new.sql --queries queries.sql --check", 1);
    assert_eq!(failed, report + "breaking changes: 1, broken queries: 1\n");
    assert!(
        run(&folder, "diff old.sql new.sql --queries queries.sql --json", 0)
            .contains("\"queries.sql:2\"")
    );
    run(&folder, "diff old.sql added.sql --queries queries.sql --check", 0);
}

#[test]
fn a_new_version_of_rocpd_breaks_only_the_queries_of_its_own_tables() {
    let latest = &rocpd_schema::known::templates().pop().unwrap().name;
    let next = format!(
        "-- @extends {latest}\nALTER TABLE rocpd_arg{{{{uuid}}}} RENAME position TO place;"
    );
    let queries = "-- name: shared :many\nSELECT position FROM arguments;\n\
        -- name: own :many\nSELECT position FROM rocpd_arg;";
    let folder = folder(&[("next.sql", &next), ("queries.sql", queries)]);
    let report = run(&folder, "diff latest next.sql --queries queries.sql", 0);
    assert!(report.contains("rocpd_arg.position: renamed to place"), "{report}");
    assert!(
        report.contains("query own (queries.sql:4)") && !report.contains("query shared"),
        "{report}"
    );
}
