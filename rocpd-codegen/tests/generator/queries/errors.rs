//! What is said of a query that is wrong.

use rocpd_codegen::{Target, broken_queries, catalogs};

use super::{SHOP, signature, target};
use crate::{assert_has, template};

#[test]
fn all_errors_are_shown_together_each_at_its_line() {
    let cases = [
        ("SELECT 1;", "this statement has no name"),
        ("-- name: a :many\nSELECT nmae FROM users;", "did you mean `name`?"),
        ("-- name: b :many\nSELECT 1 FROM usres;", "did you mean `users`?"),
        ("-- name: c :many\nSELECT \"agee\" FROM users;", "did you mean `age`?"),
        ("-- name: d :many\nSELECT lenght(name) FROM users;", "did you mean `length`?"),
        ("-- name: e :many\nSELECT 1 FORM users;", "syntax error"),
        ("-- name: o :many\nSELECT 1 FROM users WHERE\u{a0}id = 1;", "no-break"),
        ("-- name: f :many\nSELECT part FROM untyped;", "write `-- @column part TYPE`"),
        ("-- name: g :many\nSELECT :x AS y;", "write `-- @param x TYPE`"),
        (
            "-- name: h :exec\nDELETE FROM orders WHERE id = :x OR user_id = :x;",
            "two different types",
        ),
        ("-- name: i :exec\nDELETE FROM users WHERE id = :x OR id IN (:x);", "both as a list and"),
        ("-- name: j :exec\nDROP TABLE users;", "is a SELECT, INSERT, UPDATE or DELETE"),
        ("-- name: k :mnay", "did you mean `:many`?"),
        ("-- name: l", "a header has a name"),
        ("-- name: m :one", "the query `m` has no SQL"),
        ("-- name: n :one\nSELECT 1; SELECT 2;", "this statement has no name"),
    ];
    let sql: Vec<&str> = cases.iter().map(|(sql, _)| *sql).collect();
    let report = signature(&target(SHOP), &sql.join("\n")).unwrap_err();
    assert_has(&report, &format!("{} faults", cases.len()));
    let mut line = 0;
    for ((sql, message), error) in cases.iter().zip(report.split("\n\nerror")) {
        line += sql.lines().count();
        assert_has(error, &format!("a.sql:{line}:"));
        assert_has(error, message);
    }
}

#[test]
fn what_does_not_fit_its_header_or_annotations_is_an_error() {
    for (sql, message) in [
        (":one\nDELETE FROM users", "`q` gives no rows"),
        (":one\n-- @column nmae TEXT\nSELECT name FROM users", "did you mean `name`?"),
        (":one\n-- @param x NUMBER\nSELECT :x", "`NUMBER` is not INTEGER"),
        (":one\nSELECT 1 IS TRUE || 'a' || 'b' AS x", "the column `x` cannot be inferred"),
        (":one\n-- @param x\nSELECT :x", "wrong arguments for `@param`"),
        (":one\n-- @param x REAL\n-- @param x TEXT\nSELECT :x", "annotated twice"),
        (":one\nSELECT 1 -- @type TEXT", "a query has no annotation `@type`"),
        (":many\nSELECT 1;\n-- name: QEach :one\nSELECT 1", "two things would be called `q_each`"),
    ] {
        assert_has(&signature(&target(SHOP), &format!("-- name: q {sql}")).unwrap_err(), message);
    }
}

#[test]
fn a_change_breaks_the_queries_that_fail_or_get_other_types() {
    let version = |columns: &str| {
        let schema = template("shop", &format!("CREATE TABLE t ({columns})"));
        Target::versions(catalogs(&[schema]).unwrap().remove(0), [])
    };
    let change =
        [[version("a INT, b INT NOT NULL, c INT"), version("aa INT, b INT, c INT, d INT")]];
    let sql =
        ["a", "b", "c", "d"].map(|name| format!("-- name: {name} :one\nSELECT {name} FROM t;\n"));
    let broken = broken_queries(&template("queries", &sql.concat()), &change).unwrap();
    assert_eq!(
        broken.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "query a (a.sql:2): no such column: a; did you mean `aa`?",
            "query b (a.sql:3): its column `b` can now be NULL"
        ]
    );
    let never_valid = template("queries", "-- name: e :one\nSELECT e FROM t");
    assert_has(
        &broken_queries(&never_valid, &change).unwrap_err().to_string(),
        "no such column: e",
    );
}
