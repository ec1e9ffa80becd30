use std::collections::BTreeMap;
use std::fs;

use rocpd_model::SchemaVersion;
use rocpd_model::records::*;
use rocpd_tests::programs::stdout_of;
use rocpd_tests::{Folder, random, versions};
use serde_json::Value;

use crate::{event, json, must, python, run, write};

const FORMULA: &str = "=cmd(\"a\", 'b')\n";

fn table(folder: &Folder, name: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_path(folder.path(&format!("out/out_{name}.csv")))
        .unwrap()
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn csv_keeps_its_shape_and_reads_back() {
    const LATE: i64 = (1 << 53) + 1;
    let folder = Folder::default();
    for (name, version) in [("a", SchemaVersion::default()), ("b", SchemaVersion::V4_0_0)] {
        write(&folder, name, version, |writer, context| {
            let context = context.with_kernel(writer, FORMULA);
            for (start, end) in [(LATE + 2, LATE + 4), (LATE, LATE + 1)] {
                let event = writer
                    .write_kernel_dispatch(&context.dispatch(start, end).with_event(event("K", 9)))
                    .unwrap()
                    .event
                    .unwrap();
                (1..3).for_each(|n| {
                    _ = writer
                        .write_pmc_event(
                            &NewPmcEvent { pmc: context.pmc }
                                .build()
                                .with_value(n.into())
                                .with_event(event),
                        )
                        .unwrap()
                });
            }
            writer.write_memory_copy(&context.copy(context.cpu, context.agent, 5, 9)).unwrap();
            writer
                .write_region(
                    &context.region("-call", 1, 2).with_event(event("HIP_RUNTIME_API", 9)),
                )
                .unwrap();
        });
    }
    assert_eq!(
        must(&folder, "export a.db b.db --format csv -o out --wide-counters"),
        "wrote out: 16 records in 6 files\n"
    );
    let header = "Guid,Kind,Agent_Id,Queue_Id,Stream_Id,Thread_Id,Dispatch_Id,Kernel_Id,Kernel_Name,Correlation_Id,Start_Timestamp,End_Timestamp,\
        Duration,Lds_Block_Size,Scratch_Size,Vgpr_Count,Accum_Vgpr_Count,Sgpr_Count,Workgroup_Size_X,Workgroup_Size_Y,Workgroup_Size_Z,Grid_Size_X,Grid_Size_Y,Grid_Size_Z\n";
    assert!(
        fs::read_to_string(folder.path("out/out_kernel_trace.csv"))
            .unwrap()
            .replace('"', "")
            .starts_with(header)
    );
    let first = &table(&folder, "kernel_trace")[0];
    assert_eq!(
        [&first["Kernel_Name"], &first["Start_Timestamp"], &first["Agent_Id"]],
        [&format!("'{FORMULA}"), &LATE.to_string(), "Agent 1"]
    );
    assert_eq!(
        [
            &table(&folder, "counter_collection_trace")[0]["Counter_Value"],
            &table(&folder, "counters_by_dispatch")[3]["WAVES"]
        ],
        ["3", "3"]
    );

    let (before, after) = (json(&folder, "summary a.db b.db"), json(&folder, "summary out"));
    ["kernels", "memory_copies", "regions"]
        .iter()
        .for_each(|key| assert_eq!(before[key], after[key]));
    assert!(
        run(&folder, "export a.db --format csv -o out")
            .2
            .contains("already exists (--force replaces it)")
    );
    must(&folder, "export a.db --format csv -o out --force");
    assert!(
        !folder.path("out/out_counters_by_dispatch.csv").exists()
            && table(&folder, "kernel_trace").len() == 2
    );
}

#[test]
fn every_record_is_exported_or_counted_as_left_out() {
    for version in versions() {
        let folder = Folder::default();
        random::write(&folder.path("a.db"), version, 1);
        let records = rocpd_model::Reader::open(folder.path("a.db"))
            .unwrap()
            .first_partition()
            .record_counts()
            .unwrap();
        for format in ["csv", "perfetto", "parquet"] {
            let (status, out, err) =
                run(&folder, &format!("export a.db --format {format} -o {format}"));
            let count = |line: &str| line.split(' ').nth(2).unwrap().parse::<u64>().unwrap();
            let left_out: u64 = err
                .lines()
                .filter(|line| line.contains("no place in this format"))
                .map(count)
                .sum();
            assert_eq!(
                (status, count(&out) + left_out),
                (0, records.values().sum()),
                "{format}: {err}"
            );
            assert!(format != "parquet" || left_out == 0);
        }
    }
}

#[test]
#[ignore = "needs Python with perfetto"]
fn perfettos_own_protos_find_every_slice_at_its_true_times() {
    for version in [SchemaVersion::default(), SchemaVersion::V4_0_0] {
        let folder = Folder::default();
        write(&folder, "a", version, |writer, context| {
            let long = context.with_kernel(writer, &"k".repeat(300));
            let argument =
                NewArg { r#type: "int".into(), name: "size".into() }.build().with_value("8");
            for (name, start, end, event) in [
                ("outer", 0, 50, event("M", 1)),
                ("launch", 0, 5, event("HIP", 2).with_args([argument])),
                ("crossing", 40, 60, event("M", 3)),
            ] {
                writer.write_region(&context.region(name, start, end).with_event(event)).unwrap();
            }
            let launched = writer
                .write_kernel_dispatch(&long.dispatch(90, 150).with_event(event("K", 2)))
                .unwrap()
                .event
                .unwrap();
            for dispatch in
                [long.dispatch(0, 100), context.dispatch(10, 20), context.dispatch(300, 200)]
            {
                writer.write_kernel_dispatch(&dispatch).unwrap();
            }
            let sample = NewSample { node: context.node, timestamp: 70 }
                .build()
                .with_name("WAVES")
                .with_event(event("S", 0));
            let sampled = writer.write_sample(&sample).unwrap().event.unwrap();
            for (event, value) in [(launched, 4.0), (sampled, 2.5)] {
                writer
                    .write_pmc_event(
                        &NewPmcEvent { pmc: context.pmc }
                            .build()
                            .with_value(value)
                            .with_event(event),
                    )
                    .unwrap();
            }
        });
        write(&folder, "b", version, |writer, context| {
            _ = writer.write_memory_copy(&context.copy(context.cpu, context.agent, 1, 2)).unwrap()
        });
        assert!(
            run(&folder, "export a.db b.db --format perfetto -o t")
                .2
                .contains("1 records end before they start")
        );
        let expected = [
            "counter|Agent 1 WAVES|70|2.5",
            "counter|Agent 1 WAVES|90|4.0",
            "flow|launch|kkkkkkkkkkkkkkkkkkkk",
            "process|100",
            "process|8388609",
            "slice|Agent 1 copies|MEMORY_COPY|1|2",
            "slice|Agent 1 queue 0|A|10|20",
            "slice|Agent 1 queue 0|A|300|300|invalid_times=300 to 200",
            "slice|Agent 1 queue 0|kkkkkkkkkkkkkkkkkkkk|0|100",
            "slice|Agent 1 queue 0|kkkkkkkkkkkkkkkkkkkk|90|150|WAVES=4.0",
            "slice|Thread 101|crossing|40|60",
            "slice|tid 101|launch|0|5|size=8",
            "slice|tid 101|outer|0|50",
        ];
        assert_eq!(python(&folder, "read_perfetto.py", "t"), expected);
    }
}

/// Exports two ranks of different versions side by side.
fn parquet_of_two_ranks() -> Folder {
    let folder = Folder::default();
    for (rank, name, version) in
        [(0, "a", SchemaVersion::default()), (1, "b", SchemaVersion::V4_0_0)]
    {
        write(&folder, name, version, |writer, context| {
            writer.set_rank(rank as u64);
            let other = context.with_kernel(writer, FORMULA.trim());
            for dispatch in [
                context.dispatch(1 << 60, (1 << 60) + 7 + 5 * rank),
                other.dispatch(9, 12 - 9 * rank),
            ] {
                writer.write_kernel_dispatch(&dispatch).unwrap();
            }
        });
        must(&folder, &format!("export {name}.db --format parquet -o out"));
    }
    folder
}

#[test]
#[ignore = "needs Python with pyarrow"]
fn parquet_files_of_several_exports_are_one_typed_table() {
    let expected = [
        "0|=cmd(\"a\", 'b')|12|None",
        "0|A|1152921504606846983|None",
        "1|=cmd(\"a\", 'b')|3|None",
        "1|A|1152921504606846988|None",
        "int64|string|int64|int64",
    ];
    assert_eq!(
        python(
            &parquet_of_two_ranks(),
            "read_parquet.py",
            "out/kernel_dispatches rank name end_ns lds_bytes"
        ),
        expected
    );
}

#[test]
#[ignore = "needs Python with pyarrow"]
fn parquet_keeps_every_row_where_thousands_have_one_value() {
    let (folder, rows, first_other) = (Folder::default(), 10_000..40_003, 30_001);
    write(&folder, "a", SchemaVersion::default(), |writer, context| {
        let other = context.with_kernel(writer, "B");
        for end in rows.clone() {
            let context = if end < first_other { &context } else { &other };
            writer.write_kernel_dispatch(&context.dispatch(end - 1, end)).unwrap();
        }
    });
    must(&folder, "export a.db --format parquet -o out");
    let line = |end| format!("{end}|{}|None", if end < first_other { "A" } else { "B" });
    let expected: Vec<String> = rows.map(line).chain(["int64|string|int64".to_owned()]).collect();
    let read = python(&folder, "read_parquet.py", "out/kernel_dispatches end_ns name lds_bytes");
    assert_eq!(read, expected);
}

#[test]
#[ignore = "needs Spark"]
fn long_the_spark_job_equals_the_summary() {
    let folder = parquet_of_two_ranks();
    crate::sample::write(&folder.path("sample")).unwrap();
    must(&folder, "export sample/before --format parquet -o out");
    let mut spark = rocpd_tests::programs::python();
    spark
        .current_dir(folder.path(""))
        .env("PYSPARK_SUBMIT_ARGS", "--master local[2] pyspark-shell")
        .env("SPARK_LOCAL_IP", "127.0.0.1");
    let printed = stdout_of(spark.args([
        concat!(env!("CARGO_MANIFEST_DIR"), "/../rocpd-report/spark/kernel_summary.py"),
        "out",
    ]))
    .unwrap();
    let (job, own) = (
        serde_json::from_str::<Value>(&printed).unwrap(),
        json(&folder, "summary a.db b.db sample/before"),
    );
    assert_eq!(job["kernels"].as_array().unwrap().len(), 4);
    for (job, own) in
        job["kernels"].as_array().unwrap().iter().zip(own["kernels"].as_array().unwrap())
    {
        for (key, value) in own.as_object().unwrap() {
            let is_near = value.is_f64()
                && (job[key].as_f64().unwrap() / value.as_f64().unwrap() - 1.0).abs() < 1e-9;
            assert!(job[key] == *value || is_near, "{key}: {job} against {own}");
        }
    }
}
