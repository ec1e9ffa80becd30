use rocpd_model::AnyWriter;
use rocpd_model::records::{NewArg, NewPmcEvent};
use rocpd_tests::{Context, Folder, versions};
use serde_json::json;

use crate::{event, json, must, python, run, write};

const MARKER: &str = "MARKER_CORE_RANGE_API";
const HIP: &str = "HIP_RUNTIME_API";

/// Each row as its path, its kernel or copy, its nanoseconds, and its instances.
fn rows(folder: &Folder, arguments: &str) -> Vec<String> {
    let show = |row: &serde_json::Value| {
        let work = row["rocm.kernel.name"]
            .as_str()
            .or(row["rocm.activity"].as_str())
            .map(|name| format!(" > {name}"))
            .unwrap_or_default();
        let time = row["time"].as_f64().or(row["time (gpu)"].as_f64()).unwrap();
        format!(
            "{}{work}: {:.0}{}",
            row["path"].as_str().unwrap(),
            time * 1e9,
            row["instances"].as_u64().map(|n| format!(" in {n}")).unwrap_or_default()
        )
    };
    let mut rows: Vec<String> = json(folder, &format!("activity-profile {arguments}"))
        .as_array()
        .unwrap()
        .iter()
        .map(show)
        .collect();
    rows.sort();
    rows
}

fn regions(writer: &mut AnyWriter, context: Context, regions: &[(&str, &str, u64, i64, i64)]) {
    for (name, category, id, start, end) in regions {
        writer
            .write_region(&context.region(name, *start, *end).with_event(event(category, *id)))
            .unwrap();
    }
}

#[test]
fn work_belongs_to_its_launch_and_each_instant_to_the_latest_open_region() {
    for version in versions() {
        let folder = Folder::default();
        write(&folder, "a", version, |writer, context| {
            let calls = [
                ("hsa_store", "HSA_CORE_API", 7, 12, 14),
                ("launch", HIP, 6, 10, 20),
                ("frame", "python_function", 0, 5, 30),
            ];
            regions(
                writer,
                context,
                &[&calls[..], &[("a", MARKER, 1, 0, 100), ("b", MARKER, 2, 60, 150)]].concat(),
            );
            writer
                .write_kernel_dispatch(&context.dispatch(500, 540).with_event(event("K", 7)))
                .unwrap();
        });
        assert_eq!(
            rows(&folder, "a.db"),
            ["a/b: 40", "a/launch > A: 40 in 1", "a/launch: 10", "a: 50", "b: 50"]
        );
        assert!(
            rows(&folder, "a.db --hsa --python")
                .contains(&"a/frame/launch/hsa_store > A: 40 in 1".to_owned())
        );
    }
}

#[test]
fn markers_of_old_and_new_files_give_the_same_tree() {
    let folder = Folder::default();
    for style in ["new", "details", "argument"] {
        write(&folder, style, rocpd_model::SchemaVersion::default(), |writer, context| {
            let mut marker = |text: &str, start, end| {
                let (name, event) = match style {
                    "new" => (text, event(MARKER, 0)),
                    "details" => (
                        "roctxThreadRangeA",
                        event(MARKER, 0).with_extdata(json!({ "message": text }).to_string()),
                    ),
                    _ => (
                        "roctxRangePushA",
                        event(MARKER, 0).with_args([NewArg {
                            r#type: "char*".into(),
                            name: "message".into(),
                        }
                        .build()
                        .with_value(text)]),
                    ),
                };
                writer.write_region(&context.region(name, start, end).with_event(event)).unwrap();
            };
            (0..1000).for_each(|n| marker("iteration", n * 10, n * 10 + 8));
            (0..100).for_each(|n| marker("sync", n * 100 + 1, n * 100 + 3));
            (0..2).for_each(|n| marker("run", n * 5000, n * 5000 + 5000));
        });
        assert_eq!(
            rows(&folder, &format!("{style}.db")),
            ["run/iteration/sync: 200", "run/iteration: 7800", "run: 2000"]
        );
        let regions = &json(&folder, &format!("summary {style}.db"))["regions"];
        assert_eq!([0, 1, 2].map(|row| regions[row]["calls"].clone()), [2, 1000, 100]);
    }
}

#[test]
fn one_launch_owns_many_kernels_and_others_have_none() {
    let folder = Folder::default();
    write(&folder, "a", rocpd_model::SchemaVersion::default(), |writer, context| {
        regions(writer, context, &[("hipGraphLaunch", HIP, 5, 0, 30), ("other", HIP, 0, 40, 41)]);
        (0..1010).for_each(|n| {
            _ = writer
                .write_kernel_dispatch(
                    &context
                        .dispatch(n, n + 2)
                        .with_event(event("K", if n < 1000 { 5 } else { 0 })),
                )
                .unwrap()
        });
    });
    assert_eq!(
        rows(&folder, "a.db"),
        [
            "(unattributed) > A: 20 in 10",
            "hipGraphLaunch > A: 2000 in 1000",
            "hipGraphLaunch: 30",
            "other: 1"
        ]
    );
}

fn two_ranks() -> Folder {
    let folder = Folder::default();
    for (name, scale) in [("a", 1), ("b", 2)] {
        write(&folder, name, versions()[scale as usize], |writer, context| {
            let calls = [
                ("hipLaunchKernel", HIP, 2, 10, 20),
                ("hipMemcpy", HIP, 3, 30, 34),
                ("hipMemcpyAsync", HIP, 4, 40, 42),
                ("hipLaunchKernel", HIP, 5, 200, 201),
            ];
            regions(writer, context, &[&calls[..], &[("ma\\in=,", MARKER, 1, 0, 100)]].concat());
            let context = context.with_kernel(writer, "f(a, b)");
            for launch in [2, 2, 5, 0] {
                let event = writer
                    .write_kernel_dispatch(
                        &context.dispatch(0, 7 * scale).with_event(event("K", launch)),
                    )
                    .unwrap()
                    .event
                    .unwrap();
                writer
                    .write_pmc_event(
                        &NewPmcEvent { pmc: context.pmc }
                            .build()
                            .with_value(16.0)
                            .with_event(event),
                    )
                    .unwrap();
            }
            (3..5).for_each(|launch| {
                _ = writer
                    .write_memory_copy(
                        &context
                            .copy(context.cpu, context.agent, 0, launch)
                            .with_event(event("C", launch as u64)),
                    )
                    .unwrap()
            });
        });
    }
    folder
}

#[test]
fn rows_have_calipers_titles_and_the_output_gets_its_extension() {
    let folder = two_ranks();
    let rows = json(&folder, "activity-profile a.db b.db --counters WAVES");
    let kernel = json!({
        "path": "ma\\in=,/hipLaunchKernel", "rocm.kernel.name": "f(a, b)", "rocm.activity": "KERNEL_DISPATCH_COMPLETE", "mpi.rank": 1, "time (gpu)": 28e-9,
        "min time/inst": 14e-9, "avg time/inst": 14e-9, "max time/inst": 14e-9, "instances": 2, "WAVES": 32.0, "Node order": 5,
    });
    assert!(rows.as_array().unwrap().contains(&kernel), "{rows:#}");
    for line in ["--format cali -o p", "--format hatchet -o p.v1", "-o q.cali"] {
        must(&folder, &format!("activity-profile a.db {line}"));
    }
    assert_eq!(folder.listing(), ["a.db", "b.db", "p.cali", "p.v1.json", "q.cali"]);
    let (status, _, err) = run(&folder, "activity-profile a.db --format xml");
    assert!(status == 2 && err.contains("table, cali, json, json-split, hatchet"), "{err}");
    assert!(
        run(&folder, "activity-profile a.db --counters NOPE").2.contains("NOPE was not collected")
    );
}

#[test]
#[ignore = "needs Python with Hatchet"]
fn hatchet_loads_both_formats_with_the_values_that_were_written() {
    let folder = two_ranks();
    let expected = |rank: u64| {
        let time = 7 * (rank + 1);
        [
            format!("(unattributed)/f(a, b)|{rank}|0|{time}|1|0|16"),
            format!("hipLaunchKernel/f(a, b)|{rank}|0|{time}|1|0|16"),
            format!("hipLaunchKernel|{rank}|1|0|0|0|0"),
            format!("ma\\in=,/hipLaunchKernel/f(a, b)|{rank}|0|{}|2|0|32", 2 * time),
            format!("ma\\in=,/hipLaunchKernel|{rank}|10|0|0|0|0"),
            format!("ma\\in=,/hipMemcpy/MEMORY_COPY|{rank}|0|3|1|8|0"),
            format!("ma\\in=,/hipMemcpy|{rank}|4|0|0|0|0"),
            format!("ma\\in=,/hipMemcpyAsync/MEMORY_COPY|{rank}|0|4|1|8|0"),
            format!("ma\\in=,/hipMemcpyAsync|{rank}|2|0|0|0|0"),
            format!("ma\\in=,|{rank}|84|0|0|0|0"),
        ]
    };
    for (inputs, ranks) in [("a.db", 1), ("a.db b.db", 2)] {
        let mut expected: Vec<String> = (0..ranks).flat_map(expected).collect();
        expected.sort();
        for (format, file) in [("cali", "p.cali"), ("json-split", "p.json")] {
            must(
                &folder,
                &format!(
                    "activity-profile {inputs} --counters WAVES --format {format} -o p --force"
                ),
            );
            assert_eq!(python(&folder, "read_hatchet.py", file), expected, "{format} of {inputs}");
        }
    }
}
