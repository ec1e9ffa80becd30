//! `query`.

use rocpd_model::SchemaVersion;
use rocpd_tests::{Folder, versions};
use serde_json::json;

use crate::timeline::{Timeline, two_steps};
use crate::{ask, cells, command, event, outcome, write};

fn launch(folder: &Folder, name: &str, version: SchemaVersion, duration: i64) {
    write(folder, name, version, |writer, context| {
        let at = 1000 * duration;
        writer
            .write_region(
                &context.region("launch", at, at + 1).with_event(event("HIP_RUNTIME_API", 7)),
            )
            .unwrap();
        writer
            .write_kernel_dispatch(
                &context
                    .dispatch(at + 5, at + 5 + duration)
                    .with_event(event("KERNEL_DISPATCH", 7)),
            )
            .unwrap();
    });
}

#[test]
fn more_than_ten_files_of_any_versions_have_amds_views_and_stay_as_they_are() {
    let folder = Folder::default();
    let names: Vec<String> = (1..=14).map(|number| format!("r{number}")).collect();
    for ((name, version), duration) in names.iter().zip(versions().into_iter().cycle()).zip(1..) {
        launch(&folder, name, version, duration);
    }
    let contents = || folder.listing().iter().map(|name| folder.read(name)).collect::<Vec<_>>();
    let before = contents();
    assert_eq!(
        cells(&ask(&folder, ".", "SELECT * FROM top_kernels"), "name total_calls total_duration"),
        ["A 14 0.105"]
    );
    let join = "SELECT count(*) AS n, sum(k.start - r.end) AS delay FROM kernels k JOIN regions r USING (stack_id)";
    assert_eq!(ask(&folder, ".", join), json!([{ "n": 14, "delay": 56 }]));
    assert_eq!(
        ask(&folder, ".", "SELECT count(*) AS n FROM rocpd_event JOIN rocpd_region USING (id)")[0]
            ["n"],
        14
    );
    assert_eq!(ask(&folder, ".", "SELECT count(*) AS n FROM threads")[0]["n"], 14);
    assert!(before == contents());
}

#[test]
fn a_join_by_stack_id_searches_an_index() {
    let folder = Folder::default();
    let mut timeline = Timeline::default();
    (0..300)
        .for_each(|at| _ = timeline.work("k", (10 * at + 5, 10 * at + 8)).launched(400, 10 * at));
    timeline.save(&folder, "t.json");
    let joins = [
        "kernels k JOIN regions r ON k.stack_id = r.stack_id",
        "kernels k JOIN regions r ON k.stack_id = r.stack_id AND k.guid = r.guid",
        "regions r JOIN kernels k USING (stack_id)",
        "kernels k JOIN regions r USING (name)",
        "kernels k JOIN regions r ON r.parent_stack_id = k.stack_id JOIN memory_copies c ON c.stack_id = r.stack_id",
        "kernel_dispatches k JOIN records.regions r USING (stack_id)",
    ];
    let steps = |query: &str| {
        cells(
            &ask(
                &folder,
                "t.json",
                &format!("EXPLAIN QUERY PLAN SELECT k.name, r.name FROM {query}"),
            ),
            "detail",
        )
    };
    for join in joins {
        let steps = steps(join);
        let scans = steps.iter().filter(|step| step.ends_with(":scan")).count();
        assert!(
            scans == 1 && steps.iter().any(|step| step.ends_with(":by index")),
            "{join}: {steps:#?}"
        );
    }
    // With a filter on each side, the second side is still found through its event.
    let steps = steps(&format!("{} WHERE k.name = 'k' AND r.name = 'launch'", joins[0]));
    let position = |table: &str| {
        steps.iter().position(|step| step.starts_with(&format!("SCAN {table} "))).unwrap()
    };
    let second_side = position("region").max(position("dispatch"));
    assert_eq!(
        steps[..second_side].iter().filter(|step| step.starts_with("SCAN event ")).count(),
        2,
        "{steps:#?}"
    );
}

#[test]
fn gpu_work_has_each_pieces_rank_launch_operator_and_step() {
    let folder = Folder::default();
    two_steps().work("lost", (500, 501)).save_rank(&folder, "job", 3, None);
    let rows = ask(
        &folder,
        "job",
        "SELECT * FROM gpu_work WHERE step IS NOT 'ProfilerStep#2' ORDER BY start",
    );
    assert_eq!(
        cells(&rows, "rank kind name duration bytes launch op step"),
        [
            "3 kernel gemm 30000 null hipLaunchKernel aten::mm ProfilerStep#1",
            "3 kernel gemm 20000 null hipLaunchKernel MmBackward0 ProfilerStep#1",
            "3 memset MEMORY_SET 5000 4000 hipLaunchKernel MmBackward0 ProfilerStep#1",
            "3 kernel lost 1000 null null null null",
        ]
    );
    let join = "SELECT count(*) AS n FROM gpu_work w JOIN kernels k USING (id) WHERE kind = 'kernel' AND w.start = k.start";
    assert_eq!(ask(&folder, "job", join)[0]["n"], 5);
}

#[test]
fn a_mistake_gets_sqlites_reason_and_the_nearest_name() {
    let folder = Folder::default();
    launch(&folder, "a", SchemaVersion::default(), 1);
    let cases = [
        ("SELECT * FROM kernel", "no such table: kernel; the nearest table is kernels"),
        (
            "SELECT k.durration FROM kernels k",
            "no such column: k.durration; the nearest column is duration",
        ),
        (
            "SELECT lenght(name) FROM kernels",
            "no such function: lenght; the nearest function is length",
        ),
        ("SELECT sum(\"durration\") FROM gpu_work", "the nearest column is duration"),
        ("SELECT durration_ns FROM records.regions", "the nearest column is duration_ns"),
        ("SELECT * FROM kernel_dispatch", "the nearest table is kernel_dispatches"),
        ("SELEC 1", "syntax error"),
        (
            "SELECT abs(-9223372036854775807 - duration) FROM kernels",
            "in the query: integer overflow",
        ),
        ("SELECT 1; SELECT 2", "more than one statement"),
        ("DELETE FROM gpu_work RETURNING id", "only reads"),
        ("DELETE FROM rocpd_region", "may not be modified"),
        ("ATTACH 'new.db' AS other", "only reads"),
        ("VACUUM INTO 'new.db'", "only reads"),
        ("", "only reads"),
        ("SELECT :name", "has a parameter"),
    ];
    for (sql, reason) in cases {
        let (status, _, err) = outcome(command(&folder, "query a.db --query").arg(sql));
        assert!(status == 1 && err.contains(reason) && err.lines().count() == 1, "{sql}: {err}");
    }
    assert_eq!(folder.listing(), ["a.db"]);
}

#[test]
fn every_value_survives_each_format() {
    let folder = Folder::default();
    launch(&folder, "a", SchemaVersion::default(), 1);
    let sql =
        "-- a comment\nSELECT '=1,' || char(27) AS a, -2 AS a, 2.0 AS r, NULL AS n, x'0aff' AS b;";
    assert_eq!(
        ask(&folder, "a.db", sql),
        json!([{ "a": "=1,\x1b", "a:1": -2, "r": 2.0, "n": null, "b": "0aff" }])
    );
    let shown = |format: &str| {
        outcome(command(&folder, &format!("query a.db --format {format} --query")).arg(sql)).1
    };
    assert_eq!(shown("csv"), "a,a:1,r,n,b\n\"'=1,\x1b\",-2,2.0,,0aff\n");
    assert!(shown("table").contains("=1,\\u{1b}   -2  2.0"), "{}", shown("table"));
    assert_eq!(ask(&folder, "a.db", "SELECT * FROM memory_copies"), json!([]));
}

#[test]
fn joins_on_keys_pair_the_rows_of_one_rank_in_a_folder_and_in_a_merged_file() {
    let folder = Folder::default();
    std::fs::create_dir(folder.path("job")).unwrap();
    for rank in 1..=4 {
        launch(&folder, &rank.to_string(), SchemaVersion::default(), rank);
        std::fs::rename(folder.path(&format!("{rank}.db")), folder.path(&format!("job/{rank}.db")))
            .unwrap();
    }
    assert_eq!(outcome(&mut command(&folder, "convert job -o merged.db")).0, 0);
    for join in [
        "kernels JOIN rocpd_kernel_dispatch USING (id)",
        "kernels k JOIN rocpd_info_kernel_symbol s ON s.id = k.kernel_id",
        "kernel_dispatches JOIN records.regions USING (stack_id)",
        "gpu_work JOIN regions USING (stack_id)",
        "gpu_work JOIN kernel_dispatches USING (id)",
    ] {
        for input in ["job", "merged.db", "job --start 0%"] {
            let rows = ask(&folder, input, &format!("SELECT count(*) AS n FROM {join}"));
            assert_eq!(rows[0]["n"], 4, "{input}: {join}");
        }
    }
}

#[test]
fn the_mathematical_functions_are_those_of_sqlites_shell() {
    let folder = Folder::default();
    launch(&folder, "a", SchemaVersion::default(), 3);
    let calls = "sqrt(duration * duration + 16), pow(2, 10), ln(1), log(100), log(2, 8), ceil(1.2), floor(7), mod(7, 4), \
        trunc(-1.7), sqrt(-1), ln(0), exp(NULL), sqrt('9'), sqrt('nine'), round(degrees(pi()))";
    let line = "query a.db --format csv --query";
    let shown = outcome(command(&folder, line).arg(format!("SELECT {calls} FROM kernels"))).1;
    assert_eq!(shown.lines().nth(1), Some("5.0,1024.0,0.0,2.0,3.0,2.0,7,3.0,-1.0,,,,3.0,,180.0"));
}

#[test]
#[ignore = "it takes long"]
fn long_a_thousand_files_need_few_descriptors() {
    let folder = Folder::default();
    launch(&folder, "0", SchemaVersion::default(), 1);
    let first = folder.read("0.db");
    let guid = rocpd_tests::query(&folder.path("0.db"), "SELECT guid FROM rocpd_event").remove(0);
    for number in 1..1000 {
        // Each copy gets a guid and a time of its own, so that it is another recording.
        let path = folder.path(&format!("{number}.db"));
        std::fs::write(&path, &first).unwrap();
        let suffix = guid.replace('-', "_");
        let sql = format!(
            "PRAGMA synchronous = OFF; UPDATE rocpd_metadata_{suffix} SET value = 'g{number}' WHERE tag = 'guid';
            UPDATE rocpd_kernel_dispatch_{suffix} SET start = start + {number}, \"end\" = \"end\" + {number}"
        );
        rocpd_tests::execute(&path, &sql);
    }
    let sql = "SELECT count(*) FROM kernels JOIN records.regions USING (stack_id)";
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "ulimit -n 256 && exec \"$0\" query . --format csv --query \"$1\"",
        env!("CARGO_BIN_EXE_rocpd-rs"),
        sql,
    ]);
    let (status, out, err) = outcome(limited.current_dir(folder.path("")));
    assert_eq!((status, out.as_str()), (0, "count(*)\n1000\n"), "{err}");
}

#[test]
fn a_value_that_cannot_be_read_exactly_is_reported() {
    let folder = Folder::default();
    launch(&folder, "a", SchemaVersion::default(), 10);
    rocpd_tests::execute(
        &folder.path("a.db"),
        "UPDATE rocpd_kernel_dispatch_a SET grid_size_x = 'wide'",
    );
    let query = |column: &str, options: &str| {
        let mut command = command(&folder, &format!("query a.db --format csv{options} --query"));
        outcome(command.arg(format!("SELECT {column} FROM kernel_dispatches")))
    };
    let notice = "a.db: could not be read exactly: dropped 1 KernelDispatch.grid_size_x";

    let (status, out, err) = query("grid_size_x", "");
    assert!(status == 0 && out.starts_with("grid_size_x") && err.contains(notice), "{out}{err}");
    let (status, out, err) = query("grid_size_x", " --strict");
    assert!(status == 1 && out.is_empty() && err.contains(notice), "{out}{err}");
    assert_eq!(query("duration_ns", " --strict"), (0, "duration_ns\n10\n".into(), String::new()));
}
