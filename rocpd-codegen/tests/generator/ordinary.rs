//! What SQLite accepts generates. `tests/new-versions` writes and reads such versions.

use std::path::Path;

use rocpd_codegen::{Script, Template, generate};

use crate::{assert_has, extended, second_version};

#[test]
fn statements_that_change_no_column_reach_the_file() {
    let cases = [
        "CREATE INDEX large{{uuid}} ON x_copy{{uuid}} (size DESC) WHERE size > 4096",
        "CREATE INDEX slow{{uuid}} ON x_copy{{uuid}} (stop - start, lower(note) COLLATE NOCASE)",
        "CREATE UNIQUE INDEX once{{uuid}} ON x_copy{{uuid}} (device_id, start)",
        "CREATE TRIGGER keep{{uuid}} BEFORE DELETE ON x_copy{{uuid}} BEGIN SELECT RAISE(IGNORE); END",
    ];
    for sql in cases {
        let end = &sql[sql.rfind("{{uuid}}").unwrap()..];
        assert_has(&extended(sql).model["v2_0_0/definition.rs"], end);
    }
}

#[test]
fn any_view_generates() {
    let queries = [
        "WITH RECURSIVE n(a) AS (SELECT 1 UNION ALL SELECT a + 1 FROM n LIMIT 3) SELECT a FROM n",
        "SELECT e.key AS a FROM x_copy, json_each(note) AS e",
        "SELECT note ->> '$.x' AS a FROM x_copy",
        "SELECT SUM(size) OVER w AS a FROM x_copy WINDOW w AS (ORDER BY start ROWS 2 PRECEDING)",
        "SELECT COUNT(*) FILTER (WHERE size IS NOT 0) AS a FROM x_copy NOT INDEXED",
        "SELECT column1 AS a FROM (VALUES (1), (2))",
        "SELECT size AS a FROM x_copy NATURAL LEFT JOIN x_device WHERE note NOTNULL",
    ];
    for query in queries {
        let generated = extended(&format!("CREATE VIEW v AS {query};"));
        assert_has(&generated.model["v2_0_0/views.rs"], "pub a: ");
    }
}

#[test]
fn what_is_not_followed_or_not_known_is_a_warning() {
    let generated = extended(
        "PRAGMA journal_mode = WAL; CREATE VIEW v AS SELECT note ->> 'x' AS a FROM x_copy;",
    );
    assert_eq!(generated.warnings.len(), 2);
    assert_has(&generated.warnings.concat(), "journal_mode");
    assert_has(&generated.warnings.concat(), "@type");
    let typed = extended("CREATE VIEW v AS SELECT note ->> 'x' AS a -- @type REAL\nFROM x_copy;");
    assert_eq!(typed.warnings, [""; 0]);
    assert_has(&typed.model["v2_0_0/views.rs"], "pub a: Option<f64>");
}

#[test]
fn a_table_too_wide_for_diesel_is_a_warning_and_keeps_its_record() {
    let columns: Vec<String> = (0..70).map(|number| format!("c{number} INTEGER")).collect();
    let sql = format!("CREATE TABLE x_wide{{{{uuid}}}} ({});", columns.join(", "));
    let generated = extended(&sql);
    assert_has(&generated.warnings.concat(), "with 70 columns, it gets no Diesel module");
    assert_has(&generated.model["records.rs"], "pub c69: Option<i64>");
    assert!(!generated.model["v2_0_0/tables.rs"].contains("struct WideRow"));
}

#[test]
fn each_bad_statement_gets_sqlites_reason_at_its_line() {
    let faults = second_version(&["-- @extends 1.0.0
        ALTER TABLE x_copy{{uuid}} ADD size INTEGER;
        CREATE TABLE x_a{{uuid}} (id INTEGER) WITHOUT ROWID;
        CREATE TABLE x_b{{uuid}} (id VARCHAR) STRICT;"])
    .unwrap_err();
    let reasons = ["duplicate column name", "PRIMARY KEY missing", "unknown datatype"];
    for (line, reason) in (2..).zip(reasons) {
        assert_has(&faults, &format!("0.sql:{line}:"));
        assert_has(&faults, reason);
    }
}

#[test]
#[ignore = "needs the reference material"]
fn reference_schema_cases_generate() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let reference = std::env::var_os("ROCPD_REFERENCE").map_or(root.join("../shared"), Into::into);
    let known = Template::load_versions(root, "schema").unwrap();
    let mut refused = Vec::new();
    let cases = Template::load(&reference, "schema-cases").unwrap().scripts;
    for case in &cases {
        let with = |notes: &str| {
            let scripts = vec![case.clone(), Script::new("notes.sql", notes)];
            generate(&[known.clone(), vec![Template { name: "99.0.0".into(), scripts }]].concat())
        };
        if let Err(faults) = with("") {
            assert_has(&faults.to_string(), "`Region.end`");
            with("-- @for rocpd_region.duration @computed end - start").unwrap();
            refused.push(case.path());
        }
    }
    assert!(cases.len() > 20);
    assert_eq!(refused, ["schema-cases/start-and-duration.sql"]);
}
