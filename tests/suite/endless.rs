//! Input that is made to be endless. `tests/fuzz` has that which is damaged at random.

use rocpd_codegen::{Script, Template, generate};
use rocpd_model::{Conversion, SchemaVersion};
use rocpd_report::Inputs;
use rocpd_report::summary::Summary;
use rocpd_tests::{Folder, execute, random};

fn generate_from(sql: &str) -> Result<(), String> {
    let metadata =
        "-- @metadata\nCREATE TABLE m{{uuid}} (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);";
    let scripts = vec![Script::new("a.sql", metadata), Script::new("b.sql", sql)];
    generate(&[Template { name: "1.0.0".to_owned(), scripts }])
        .map(drop)
        .map_err(|faults| faults.to_string())
}

#[test]
fn sql_that_nests_too_deeply_for_sqlite_is_refused() {
    let view = |expression: String| {
        generate_from(&format!("CREATE VIEW v AS SELECT {expression} AS n FROM m;"))
    };
    for deep in ["(".repeat(50_000) + "1" + &")".repeat(50_000), "id + ".repeat(50_000) + "1"] {
        assert!(view(deep).unwrap_err().contains("b.sql:1:"));
    }
    assert_eq!(view("id + ".repeat(245) + "1"), Ok(()));
    assert_eq!(view("id + ".repeat(900) + "1"), Ok(()));
}

#[test]
fn a_view_that_never_ends_and_a_loop_of_parents_are_never_followed() {
    let folder = Folder::default();
    random::write(&folder.path("a.db"), SchemaVersion::default(), 1);
    let summary = || Summary::of(&Inputs::open([folder.path("a.db")]).unwrap()).unwrap();
    let (before, endless) = (
        summary(),
        "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT * FROM n",
    );
    for view in ["kernels", "rocpd_region", "rocpd_metadata"] {
        execute(
            &folder.path("a.db"),
            &format!("DROP VIEW {view}; CREATE VIEW {view} AS {endless}"),
        );
    }
    execute(
        &folder.path("a.db"),
        "UPDATE rocpd_event_seed_1 SET stack_id = 1 + id % 2, parent_stack_id = 2 - id % 2",
    );
    Conversion::new().run(&[folder.path("a.db")], folder.path("b.db")).unwrap();
    assert_eq!(summary(), before);

    execute(
        &folder.path("a.db"),
        &format!("DROP TABLE rocpd_region_seed_1; CREATE VIEW rocpd_region_seed_1 AS {endless}"),
    );
    assert!(Inputs::open([folder.path("a.db")]).is_err());
}
