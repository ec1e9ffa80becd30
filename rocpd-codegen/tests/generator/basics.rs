//! Faults, stable output, view types, comments and diffs.

use std::path::Path;
use std::sync::Arc;

use rocpd_codegen::{Class, Script, Template, catalogs, diff, generate};

use crate::template;

/// Each folder of `faults` holds versions, and the report on them. `BLESS=1` rewrites the reports.
#[test]
fn every_fault_is_shown_with_its_source_in_one_run() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/faults");
    let cases: Vec<_> =
        std::fs::read_dir(&root).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let templates = Template::load_versions(&root, case.to_str().unwrap()).unwrap();
        let report = format!("{}\n", generate(&templates).map(drop).unwrap_err());
        let expected = root.join(&case).join("report.txt");
        if std::env::var_os("BLESS").is_some() {
            std::fs::write(&expected, &report).unwrap();
        }
        assert!(
            report == std::fs::read_to_string(expected).unwrap(),
            "{case:?} now gives:\n{report}"
        );
    }
}

#[test]
fn output_is_stable_however_the_templates_were_saved() {
    let templates =
        Template::load_versions(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap(), "schema")
            .unwrap();
    let from_windows = |script: &Arc<Script>| {
        Script::new(script.path(), &format!("\u{feff}{}", script.text().replace('\n', "\r\n")))
    };
    let resaved: Vec<_> = (templates.iter())
        .map(|own| Template {
            name: own.name.clone(),
            scripts: own.scripts.iter().map(from_windows).collect(),
        })
        .collect();
    let (first, second) = (generate(&templates).unwrap(), generate(&resaved).unwrap());
    assert!(
        first.model == second.model
            && first.embedded == second.embedded
            && first.docs == second.docs
    );
}

#[test]
fn a_views_columns_get_their_types_from_its_query() {
    use Class::{Integer, Real, Text};
    let sql = "
        PRAGMA foreign_keys = ON;
        create table t{{uuid}} (id integer primary key, n int not null, s text not null, j jsonb);
        CREATE VIEW later AS SELECT N FROM v UNION ALL SELECT 0.5;
        CREATE VIEW v AS SELECT a.n, b.s, a.n / b.n AS ratio, a.n / 2 AS half, IFNULL(b.s, '') AS filled,
            CASE WHEN a.n > 0 THEN 1.5 END AS maybe, CAST(a.j ->> 'x' AS TEXT) AS x,
            JSON_EXTRACT(a.j, '$.y') AS y -- @type INTEGER
        FROM t a LEFT JOIN t b ON b.id = a.n;
        CREATE VIEW totals AS SELECT COUNT(*) AS calls, SUM(n) AS total, s FROM t;
        CREATE VIEW grouped AS SELECT SUM(n) AS total, s FROM t GROUP BY s;";
    let catalog = catalogs(&[template("1.0.0", sql)]).unwrap().remove(0);
    let shapes = |view: &str| -> Vec<_> {
        catalog
            .view(view)
            .unwrap()
            .columns
            .iter()
            .map(|c| (c.shape.class, c.shape.nullable))
            .collect()
    };
    let expected = [
        (Integer, false),
        (Text, true),
        (Integer, true),
        (Integer, false),
        (Text, false),
        (Real, true),
        (Text, true),
        (Integer, true),
    ];
    assert_eq!(shapes("v"), expected);
    assert_eq!(shapes("later"), [(Real, false)]);
    assert_eq!(shapes("totals"), [(Integer, false), (Integer, true), (Text, true)]);
    assert_eq!(shapes("grouped"), [(Integer, false), (Text, false)]);
}

#[test]
fn comments_become_plain_documentation_and_stay_out_of_the_file() {
    let sql = "-- @metadata\nCREATE TABLE m{{uuid}} (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);
        /* A <b>thing</b> [here]. */
        CREATE TABLE thing{{uuid}} (
            id INTEGER PRIMARY KEY,
            -- ```
            n INTEGER -- In `Vec<u8>`s, ask a@b.c. @unsigned
        );";
    let model = generate(&[template("1.0.0", sql)]).unwrap().model;
    assert!(model["records.rs"].contains(r"/// A \<b\>thing\</b\> \[here\]."));
    assert!(
        model["records.rs"]
            .contains("/// \\`\\`\\` In \\`Vec\\<u8\\>\\`s, ask a@b.c.\n    pub n: Option<u64>")
    );
    assert!(!model["v1_0_0/definition.rs"].contains("--"));
}

#[test]
fn a_diff_says_whom_each_change_breaks() {
    let old = "
        CREATE TABLE gone{{uuid}} (id INTEGER PRIMARY KEY);
        CREATE INDEX gone{{uuid}}_idx ON gone{{uuid}} (id);
        CREATE TABLE same{{uuid}} (id INTEGER PRIMARY KEY);
        CREATE TABLE t{{uuid}} (id INTEGER PRIMARY KEY, a INT, b TEXT NOT NULL, c INT, d TEXT CHECK (d IN ('x', 'y')), e INT);
        CREATE VIEW v AS SELECT b, c FROM t;
        CREATE VIEW w AS SELECT id FROM t;";
    let new = "
        -- @extends 1.0.0
        DROP TABLE gone{{uuid}};
        DROP VIEW w;
        CREATE TABLE t{{uuid}} (
            id INTEGER PRIMARY KEY, a BIGINT UNIQUE, b TEXT, c TEXT, d TEXT CHECK (d IN ('y', 'z')),
            f INT NOT NULL, g INT NOT NULL DEFAULT 0
        );";
    let catalogs = catalogs(&[template("1.0.0", old), template("1.0.1", new)]).unwrap();
    let expected = [
        "table gone: removed (breaks old readers and old writers)",
        "column t.a: INT becomes BIGINT (breaks neither)",
        "constraint t.a: UNIQUE added (breaks old writers)",
        "constraint t.b: NOT NULL removed (breaks old readers)",
        "column t.c: INT becomes TEXT (breaks old readers and old writers)",
        "constraint t.d: CHECK now allows 'z' (breaks old readers)",
        "constraint t.d: CHECK no longer allows 'x' (breaks old writers)",
        "column t.e: removed (breaks old readers and old writers)",
        "column t.f: added, and required (breaks old writers)",
        "column t.g: added (breaks neither)",
        "index gone{{uuid}}_idx: removed (breaks neither)",
        "view v.b: can now be NULL (breaks old readers)",
        "view v.c: has another type (breaks old readers)",
        "view w: removed (breaks old readers)",
    ];
    assert_eq!(
        diff(&catalogs[0], &catalogs[1]).iter().map(ToString::to_string).collect::<Vec<_>>(),
        expected
    );
}
