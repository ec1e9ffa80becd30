//! That what people see says what they take it to say.

use std::collections::BTreeSet;

use rocpd_model::SchemaVersion;
use rocpd_model::records::{NewPmc, NewPmcEvent};
use rocpd_tests::{Folder, reference};
use serde_json::json;

use crate::analyze::late_rank;
use crate::timeline::{MAIN, Timeline, two_steps};
use crate::{
    assert_says, cells, command, event, json, must, outcome, python, run, sample_run, write,
};

#[test]
fn the_slowest_rank_is_the_one_that_the_others_wait_for() {
    let folder = Folder::default();
    late_rank(&folder, "job", [Some("a"); 2], 0);
    let summary = json(&folder, "summary job --by-rank");
    assert_eq!(cells(&summary["ranks"], "rank total_ns wait_ns"), ["1 30000 0", "0 110000 80000"]);
    assert!(summary["straggler"] == 1 && summary["kernels"][0]["slowest"]["rank"] == 1);
    assert!(
        must(&folder, "summary job --by-rank")
            .contains("Slowest rank: 1 on a\n  it waits 0 ns in collectives")
    );
}

#[test]
fn a_summary_leads_with_the_gpu_and_fits_a_screen() {
    let (folder, mut timeline) = (Folder::default(), two_steps());
    for number in 0..200 {
        timeline.host("python_function", &format!("frame{number}"), MAIN, (0, 900), json!({}));
        timeline.op(&format!("op{number}"), MAIN, (300, 301));
    }
    timeline
        .memory(5, 2048, 2048)
        .work("sizeless", (400, 401))
        .with("grid", json!(null))
        .save(&folder, "t.json");
    let (_, table, notes) = run(&folder, "summary t.json");
    assert!(
        table.starts_with("GPU busy for") && table.lines().count() < 40 && !table.contains("frame"),
        "{table}"
    );
    let allocations = table.lines().find(|line| line.starts_with("MEMORY_ALLOCATION")).unwrap();
    assert!(allocations.ends_with("1  2.0 KiB"), "{allocations}");
    assert_eq!(notes, "");
    assert_says(&folder, "convert t.json -o a.db", 0, "invented 1 launch sizes");
}

fn assert_kernel_rows_differ(folder: &Folder, input: &str, count: usize) {
    let table =
        outcome(command(folder, &format!("summary {input} --top {count}")).env("COLUMNS", "100")).1;
    let rows: Vec<&str> =
        table.lines().skip_while(|line| !line.starts_with("Kernel")).skip(1).take(count).collect();
    let names: BTreeSet<&str> = rows.iter().map(|row| row.split("  ").next().unwrap()).collect();
    assert!(names.len() == count && rows.iter().all(|row| row.chars().count() <= 100), "{table}");
}

#[test]
fn no_two_rows_show_the_same_name() {
    let (folder, mut timeline) = (Folder::default(), Timeline::default());
    for (number, functor) in
        (0..).zip(["Add<float>", "Add<c10::Half>", "Mul<float>", "Mul<c10::Half>"])
    {
        let name = format!(
            "void at::native::vectorized_elementwise_kernel<4, at::detail::Array<char*, 3>, at::native::{functor}>(int)"
        );
        timeline.work(&name, (number, number + 1));
    }
    timeline.save(&folder, "t.json");
    assert_kernel_rows_differ(&folder, "t.json", 4);
}

#[test]
#[ignore = "needs the reference material"]
fn reference_kernel_names_stay_apart() {
    for input in ["kineto/mi300-owlv2", "kineto/hta-2rank", "rocprofv3-csv/wave-mi350"] {
        assert_kernel_rows_differ(
            &Folder::default(),
            reference(&format!("data/{input}")).to_str().unwrap(),
            30,
        );
    }
}

#[test]
fn an_activity_profile_averages_percentages_and_keeps_the_backward_pass_in_its_step() {
    let folder = Folder::default();
    write(&folder, "a", SchemaVersion::default(), |writer, context| {
        let (node, process) = (context.node, context.process);
        let busy = writer
            .register_pmc(
                &NewPmc { node, process, name: "MemUnitBusy".into(), symbol: "".into() }.build(),
            )
            .unwrap();
        for (start, value) in [(10, 80.0), (20, 90.0)] {
            let dispatch =
                context.dispatch(start, start + 5).with_event(event("KERNEL_DISPATCH", 0));
            let event = writer.write_kernel_dispatch(&dispatch).unwrap().event.unwrap();
            for pmc in [busy, context.pmc] {
                writer
                    .write_pmc_event(
                        &NewPmcEvent { pmc }.build().with_value(value).with_event(event),
                    )
                    .unwrap();
            }
        }
    });
    assert_eq!(
        cells(
            &json(&folder, "activity-profile a.db --counters MemUnitBusy,WAVES"),
            "MemUnitBusy WAVES"
        ),
        ["85.0 170.0"]
    );

    two_steps().save(&folder, "t.json");
    let paths = cells(&json(&folder, "activity-profile t.json"), "path");
    assert!(
        paths.contains(&"ProfilerStep#2/MmBackward0".to_owned())
            && paths.iter().all(|it| it.starts_with("ProfilerStep")),
        "{paths:?}"
    );
}

#[test]
fn an_export_takes_its_format_from_its_name() {
    let folder = sample_run();
    must(&folder, "export sample/before -o named.pftrace");
    must(&folder, "export sample/before -o told --format perfetto");
    assert!(folder.read("named.pftrace") == folder.read("told"));
    assert_says(&folder, "export sample/before -o out", 2, "--format is needed");
}

#[cfg(feature = "parquet")]
#[test]
fn a_parquet_table_with_no_rows_is_there_with_its_columns() {
    use parquet::file::reader::{FileReader, SerializedFileReader};
    let folder = sample_run();
    let table = |input: &str| {
        must(&folder, &format!("export sample/{input} -o {input}.parquet"));
        let file = std::fs::read_dir(folder.path(&format!("{input}.parquet/memory_copies")))
            .unwrap()
            .next();
        let reader =
            SerializedFileReader::try_from(file.unwrap().unwrap().path().as_path()).unwrap();
        let facts = reader.metadata().file_metadata();
        (facts.num_rows(), facts.schema().clone())
    };
    let ((no_rows, empty), (rows, filled)) = (table("before"), table("training"));
    assert_eq!((no_rows, rows, empty), (0, 6, filled));
}

#[test]
#[ignore = "needs Python with perfetto"]
fn perfetto_has_ranks_in_order_gpus_first_memory_and_an_arrow_from_each_launch() {
    let folder = Folder::default();
    let mut graph = Timeline::default();
    for (name, at) in [("first", 10), ("second", 20), ("third", 30)] {
        graph.work(name, (at, at + 5)).with("correlation", 77);
    }
    graph.launched(MAIN, 1).memory(2, 64, 640).save_rank(&folder, "job", 10, None);
    Timeline::default().work("k", (1, 2)).save_rank(&folder, "job", 9, None);
    must(&folder, "export job -o t.pftrace");
    let mut lines = python(&folder, "read_perfetto.py", "t.pftrace --order");
    lines.retain(|line| !line.starts_with("slice") && !line.starts_with("process"));
    assert_eq!(
        lines,
        [
            "counter|Agent 1 allocated memory|5000002000|640.0",
            "flow|hipLaunchKernel|first",
            "flow|hipLaunchKernel|second",
            "flow|hipLaunchKernel|third",
            "flow|k",
            "order|rank 9 process (pid 0)|Agent 1 queue 7|rank 10 process|Agent 1 queue 7|400",
        ]
    );
}
