//! Who is who among the inputs.

use rocpd_model::{AnyWriter, SchemaVersion};
use rocpd_tests::{Context, Folder, execute, formats, gzipped, query, versions};
use serde_json::{Value, json};

use crate::csv_inputs::counter_file;
use crate::pytorch::{step, trace};
use crate::{assert_says, json, kernels, must, run, write};

/// Each rank with its time in all kernels.
fn ranks(folder: &Folder, inputs: &str) -> Vec<String> {
    let summary = json(folder, &format!("summary {inputs} --by-rank"));
    let rank = |it: &Value| format!("{} {}", it["rank"], it["total_ns"]);
    let mut ranks: Vec<String> = summary["ranks"].as_array().unwrap().iter().map(rank).collect();
    ranks.sort();
    ranks
}

/// Ten kernels of 10 ns, under the guid `g`.
fn profile(folder: &Folder, name: &str, first: i64) {
    let mut writer =
        AnyWriter::options(SchemaVersion::default()).guid("g").create(folder.path(name)).unwrap();
    let context = Context::register(&mut writer);
    for start in (first..).step_by(100).take(10) {
        writer.write_kernel_dispatch(&context.dispatch(start, start + 10)).unwrap();
    }
    writer.finish().unwrap();
}

#[test]
fn a_trace_beside_its_gzipped_copy_or_given_twice_counts_once() {
    let folder = Folder::default();
    for (_, name, write_run) in &formats::ALL[..2] {
        write_run(&folder.path(name), 1);
        folder.write(&format!("{name}.gz"), gzipped(&folder.read(name)));
        for inputs in [
            ".".to_owned(),
            format!("{name} ."),
            format!(". ../{}/{name}", folder.path("").file_name().unwrap().display()),
        ] {
            assert_eq!(kernels(&folder, &inputs), ["gemm 1 400"], "{inputs}");
        }
    }
}

#[test]
fn a_profile_beside_its_cut_its_redacted_copy_or_its_export_counts_once() {
    let folder = Folder::default();
    profile(&folder, "z.db", 1000);
    must(&folder, "convert z.db -o cut.db --start 1300 --end 1700");
    must(&folder, "convert z.db -o redacted.db --redact --schema latest");
    must(&folder, "export z.db --format csv -o csv");
    for inputs in ["cut.db z.db", "redacted.db z.db", "csv z.db", "cut.db csv", "."] {
        assert_eq!(kernels(&folder, &format!("{inputs} --strict")), ["A 10 100"], "{inputs}");
        assert_says(&folder, &format!("summary {inputs}"), 0, "partition g ");
    }
    assert_eq!(json(&folder, "summary . --by-rank")["ranks"][0]["host"], "host");
    assert!(must(&folder, "convert . -o all.db --strict").contains(" 10 records"));

    must(&folder, "convert z.db -o later.db --start 1500");
    assert_says(
        &folder,
        "summary cut.db later.db",
        0,
        "partition g overlaps cut.db: the 2 records that both have count once",
    );
    assert_eq!(kernels(&folder, "cut.db later.db --strict"), ["A 7 70"]);
}

#[test]
fn one_guid_with_other_times_is_two_windows_of_one_rank() {
    let folder = Folder::default();
    profile(&folder, "a.db", 1000);
    profile(&folder, "b.db", 1050);
    assert_eq!(ranks(&folder, ". --strict"), ["0 200"]);
    must(&folder, "convert a.db b.db -o merged.db");
    assert_eq!(ranks(&folder, "."), ["0 200"]);
    let converted = rocpd_model::Conversion::new()
        .run(&[folder.path("a.db"), folder.path("b.db")], folder.path("c.db"));
    assert_eq!(converted.unwrap().written.records(), 20);
}

#[test]
fn whatever_looks_like_a_profile_in_a_folder_is_read_or_named() {
    let cases = [
        ("2_results.json", ""),
        ("2_kernel_trace.csv", "what?"),
        ("b.nsys-rep", "?"),
        (".hidden.db", ""),
        ("t.json", "{\"traceEvents\": ["),
    ];
    for (name, content) in cases {
        let folder = Folder::default();
        folder.write(&format!("d/{name}"), content);
        folder.write("d/notes.txt", "nothing");
        profile(&folder, "d/a.db", 1000);
        let (_, out, err) = run(&folder, "summary d --skip-unreadable");
        assert!(
            out.contains("100 ns") && err.contains(name) && !err.contains("notes.txt"),
            "{name}: {err}"
        );
        for line in
            ["convert d -o a.db", "export d --format csv -o csv", "export d --format perfetto -o t"]
        {
            assert_says(&folder, &format!("{line} --strict --skip-unreadable"), 1, name);
            if !name.starts_with('.') {
                assert_says(&folder, line, 1, name);
            }
            assert_eq!(
                folder.listing().len(),
                1 + usize::from(!line.contains("a.db")) + usize::from(line.contains("perfetto"))
            );
            assert_says(&folder, &format!("{line} --skip-unreadable"), 0, name);
        }
        assert_says(&folder, "summary d --strict", 1, name);
        assert_says(&folder, &format!("convert d/a.db d/{name} -o b.db"), 1, name);
        let report = run(&folder, "check d").1;
        let lines = [
            "Found 3 files and read 1: 1 recording of 1 rank on 1 GPU.",
            "read: d/a.db: rocpd",
            "passed over: d/notes.txt",
        ];
        assert!(
            lines.iter().all(|line| report.contains(line))
                && report.contains(&format!("not read: d/{name}")),
            "{report}"
        );
    }
}

#[test]
fn the_windows_of_a_rank_are_one_rank() {
    for is_stated in [true, false] {
        let folder = Folder::default();
        for (window, rank) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let header = if is_stated {
                format!(r#""distributedInfo": {{"rank": {rank}}},"#)
            } else {
                String::new()
            };
            let events = [step("aten::mm", [&format!("40{rank}"), "0"], window * 1000, 50)];
            folder.write(&format!("iteration_{window}/rank{rank}.json"), trace(&header, &events));
        }
        assert_eq!(ranks(&folder, ". --strict"), ["0 100000", "1 100000"]);
        assert!(must(&folder, "check .").contains("4 recordings of 2 ranks on 2 GPUs"));
    }
}

#[test]
fn a_trace_of_several_ranks_is_split_and_counts_once_beside_their_own() {
    let folder = Folder::default();
    let own = [step("aten::mm", ["400", "0"], 0, 40), step("aten::bmm", ["500", "1"], 0, 80)];
    let labelled = [
        step("aten::mm", ["\"[TP00] 400\"", "\"[TP00] 0\""], 0, 40),
        step("aten::bmm", ["\"[TP01] 500\"", "\"[TP01] 1\""], 0, 80),
    ];
    let marked = [0, 1].map(|rank| {
        own[rank].replace("\"correlation\"", &format!("\"rank\": {rank}, \"correlation\""))
    });
    for rank in 0..2 {
        let header = format!(
            r#""distributedInfo": {{"rank": {rank}}}, "baseTimeNanoseconds": 1700000000000000000,"#
        );
        folder.write(&format!("own/{rank}.json"), trace(&header, &own[rank..=rank]));
    }
    for events in [labelled, marked] {
        folder.write("merged.json", trace(r#""distributedInfo": {"rank": 0},"#, &events));
        for inputs in ["merged.json", "merged.json own"] {
            assert_eq!(ranks(&folder, inputs), ["0 40000", "1 80000"]);
        }
        must(&folder, "convert merged.json -o a.db --force");
        let sql = "SELECT r.name, k.duration FROM kernels k JOIN regions r USING (guid) WHERE r.category = 'cpu_op'";
        assert_eq!(query(&folder.path("a.db"), sql), ["aten::mm|40000", "aten::bmm|80000"]);
    }
}

#[test]
fn passes_are_joined_and_processes_with_the_same_counters_are_ranks() {
    let folder = Folder::default();
    for (pass, pid, counters) in [
        (1, 71, ["WAVES", "BUSY"]),
        (1, 81, ["WAVES", "BUSY"]),
        (2, 72, ["WAVES", "VALU"]),
        (2, 82, ["WAVES", "VALU"]),
    ] {
        let values = counters.map(|name| (name, pid, pass * 1000));
        folder.write(
            &format!("d/pass_{pass}/{pid}_counter_collection.csv"),
            counter_file(pid, &values),
        );
    }
    assert_says(&folder, "summary d", 0, "2 passes over the same work, not ranks");
    for version in [SchemaVersion::default(), SchemaVersion::LATEST] {
        assert!(
            must(&folder, &format!("convert d -o {version}.db --schema {version}"))
                .contains(" 12 records")
        );
    }
    for input in [
        "d".to_owned(),
        format!("{}.db", SchemaVersion::default()),
        format!("{}.db", SchemaVersion::LATEST),
    ] {
        assert_eq!(ranks(&folder, &input), ["0 100", "1 100"]);
        must(&folder, &format!("export {input} --format csv -o csv --force"));
        must(&folder, "convert csv -o joined.db --force");
        let sql = "SELECT pid, counter_name, value FROM counters_collection ORDER BY 1, 2";
        let expected = [
            "71|BUSY|71.0",
            "71|VALU|72.0",
            "71|WAVES|71.0",
            "81|BUSY|81.0",
            "81|VALU|82.0",
            "81|WAVES|81.0",
        ];
        assert_eq!(query(&folder.path("joined.db"), sql), expected);
    }
}

#[test]
fn processes_that_each_call_their_gpu_0_have_a_gpu_each() {
    let folder = Folder::default();
    for pid in ["400", "500"] {
        folder.write(
            &format!("d/{pid}.json"),
            trace(r#""host_name": "node","#, &[step("aten::mm", [pid, "0"], 0, 40)]),
        );
    }
    must(&folder, "convert d -o redacted.db --redact");
    for input in ["d", "redacted.db"] {
        assert_eq!(
            json(&folder, &format!("summary {input}"))["gpu"],
            json!({ "busy_ns": 80_000, "span_ns": 80_000 })
        );
    }
}

#[test]
fn a_record_without_a_start_is_left_out_with_a_notice() {
    const YEARS: i64 = 1_700_000_000_000_000_000;
    for (version, start) in versions().into_iter().zip(["0", "'never'"].into_iter().cycle()) {
        let folder = Folder::default();
        write(&folder, "a", version, |writer, context| {
            for start in [YEARS, YEARS + 100] {
                writer.write_kernel_dispatch(&context.dispatch(start, start + 10)).unwrap();
            }
        });
        let has_table = !query(
            &folder.path("a.db"),
            "SELECT 1 FROM sqlite_master WHERE name = 'rocpd_timestamp_a'",
        )
        .is_empty();
        let (table, column) = if has_table {
            ("rocpd_timestamp_a", "value")
        } else {
            ("rocpd_kernel_dispatch_a", "start")
        };
        execute(
            &folder.path("a.db"),
            &format!("UPDATE {table} SET {column} = {start} WHERE {column} = {YEARS}"),
        );
        assert_says(&folder, "export a.db --format csv -o csv", 0, "1 records lack a time");
        must(&folder, "convert a.db -o b.db");
        for input in ["a.db", "b.db", "csv"] {
            assert_eq!(
                json(&folder, &format!("summary {input}"))["gpu"],
                json!({ "busy_ns": 10, "span_ns": 10 }),
                "{version} {input}"
            );
        }
    }
}
