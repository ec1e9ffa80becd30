//! Damaged input gives an error or a result, and never a panic or a hang.

use std::fs;

use fastrand::Rng;
use rocpd_codegen::{Script, Template, generate};
use rocpd_model::{Conversion, SchemaVersion};
use rocpd_report::Inputs;
use rocpd_report::activity::ActivityProfile;
use rocpd_report::check::Check;
use rocpd_report::export::Export;
use rocpd_report::summary::Summary;
use rocpd_tests::{Folder, assert_sound, execute, mutated, random, sample};

use crate::import::{gzipped, import};

fn generate_from(sql: &str) -> Result<(), String> {
    let metadata =
        "-- @metadata\nCREATE TABLE m{{uuid}} (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);";
    let scripts = vec![Script::new("a.sql", metadata), Script::new("b.sql", sql)];
    generate(&[Template { name: "1.0.0".to_owned(), scripts }])
        .map(drop)
        .map_err(|faults| faults.to_string())
}

#[test]
fn mutated_sql_generates_or_shows_its_fault() {
    let (whole, mut random) = (fs::read(sample("schema.sql")).unwrap(), Rng::with_seed(1));
    assert_eq!(generate_from(str::from_utf8(&whole).unwrap()), Ok(()));
    let outcomes =
        (0..600).map(|_| generate_from(&String::from_utf8_lossy(&mutated(&whole, &mut random))));
    let faults = outcomes
        .filter_map(Result::err)
        .inspect(|faults| assert!(faults.contains("b.sql:"), "{faults}"))
        .count();
    assert!((100..580).contains(&faults), "{faults}");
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
fn a_mutated_trace_gives_a_sound_file_or_an_error_that_names_it() {
    let (folder, mut random, mut outcomes) = (Folder::default(), Rng::with_seed(1), [0; 2]);
    let (input, output) = (folder.path("input"), folder.path("a.db"));
    for name in ["pytorch.json", "rocprofv3.json", "7_kernel_trace.csv", "7_counter_collection.csv"]
    {
        for round in 0..60 {
            let whole = fs::read(sample(name)).unwrap();
            fs::write(
                &input,
                mutated(&if round % 10 == 0 { gzipped(&whole) } else { whole }, &mut random),
            )
            .unwrap();
            match import(&input, &output, SchemaVersion::default()).inspect(|_| outcomes[0] += 1) {
                Ok(_) => assert_sound(&output),
                Err(error) => {
                    assert!(error.to_string().contains("input: ") && !output.exists(), "{error}")
                }
            }
            outcomes[1] += 1;
        }
    }
    assert!(outcomes[0] > 20 && outcomes[0] < outcomes[1] - 20, "{outcomes:?}");
}

/// Runs every report, and says whether `check` finds damage.
fn report_on(folder: &Folder) -> bool {
    let inputs = || Inputs::new([folder.path("a.db")]);
    let mut read = inputs();
    Summary::by_rank(&mut read).write_table(Vec::new(), 80, 10).unwrap();
    ActivityProfile::options().read(&mut inputs()).write_cali(Vec::new()).unwrap();
    let export = Export::new().overwrite(true);
    let errors = [
        read.failures().first().map(ToString::to_string),
        export.perfetto(&mut inputs(), folder.path("trace")).err().map(|error| error.to_string()),
        export.csv(&mut inputs(), folder.path("csv")).err().map(|error| error.to_string()),
    ];
    errors.iter().flatten().for_each(|error| assert!(error.contains("a.db: "), "{error}"));
    if Conversion::new().overwrite(true).run(&[folder.path("a.db")], folder.path("b.db")).is_ok() {
        assert_sound(&folder.path("b.db"));
    }
    Check::of(&mut inputs()).is_damaged()
}

#[test]
fn a_mutated_database_is_reported_on_or_refused() {
    let (folder, mut random, mut damaged) = (Folder::default(), Rng::with_seed(1), 0);
    for version in [SchemaVersion::V3_0_0, SchemaVersion::V4_0_0] {
        let original = folder.path(version.name());
        random::write(&original, version, 1);
        let whole = fs::read(original).unwrap();
        for _ in 0..25 {
            let mut bytes = whole.clone();
            for _ in 0..4 {
                // A page's header and its last cells are where a byte matters most.
                let offset =
                    if random.bool() { random.usize(..24) } else { 4095 - random.usize(..200) };
                bytes[4096 * random.usize(1..whole.len() / 4096) + offset] = random.u8(..);
            }
            fs::write(folder.path("a.db"), bytes).unwrap();
            damaged += usize::from(report_on(&folder));
        }
    }
    assert!(damaged > 10, "{damaged}");
}

#[test]
fn a_view_that_never_ends_and_a_loop_of_parents_are_never_followed() {
    let folder = Folder::default();
    random::write(&folder.path("a.db"), SchemaVersion::default(), 1);
    let summary = || Summary::of(&mut Inputs::new([folder.path("a.db")]));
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
    report_on(&folder);
    assert_eq!(summary(), before);

    execute(
        &folder.path("a.db"),
        &format!("DROP TABLE rocpd_region_seed_1; CREATE VIEW rocpd_region_seed_1 AS {endless}"),
    );
    assert!(report_on(&folder));
}
