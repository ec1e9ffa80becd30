//! Many inputs, and windows of time.

use std::fs;
use std::process::Command;

use rocpd_model::AnyWriter;
use rocpd_model::records::{NewArg, NewPmcEvent};
use rocpd_tests::programs::stdout_of;
use rocpd_tests::{Context, Folder, assert_sound, query, versions};
use serde_json::{Value, json};

use crate::{PROGRAM, event, isolated, json, must, outcome, run, write};

/// A job of mixed versions, with 8 ranks to a host, in which rank 5 is 30% slow. One more file is cut.
fn job(ranks: i64, dispatches: i64) -> Folder {
    let folder = Folder::default();
    fs::create_dir(folder.path("job")).unwrap();
    for (rank, version) in (0..ranks).zip(versions().into_iter().cycle()) {
        let mut writer =
            AnyWriter::create(folder.path(&format!("job/{}.db", ranks - rank)), version).unwrap();
        let context =
            Context::register_on(&mut writer, &format!("host{}", rank / 8), 100 + rank % 8);
        writer.set_rank(rank as u64);
        let duration = if rank == 5 { 130 } else { 100 };
        (0..dispatches).for_each(|n| {
            _ = writer
                .write_kernel_dispatch(
                    &context.dispatch(n * 200, n * 200 + duration).with_event(event("K", 0)),
                )
                .unwrap()
        });
        writer.finish().unwrap();
    }
    fs::write(folder.path("cut.db"), &fs::read(folder.path("job/1.db")).unwrap()[..50_000])
        .unwrap();
    folder
}

fn summarise_and_merge(ranks: i64, dispatches: i64, open_files: u32) -> Folder {
    let folder = job(ranks, dispatches);
    let limited = |line: &str| {
        let script = format!("ulimit -n {open_files}; ulimit -d 262144; exec \"$0\" {line}");
        outcome(isolated("sh", &folder).args(["-c", &script, PROGRAM]))
    };
    let (status, out, err) =
        limited("summary job cut.db job/2.db --by-rank --format json --skip-unreadable");
    assert!(
        status == 0
            && err.lines().count() == 2
            && err.contains("cut.db: skipped, since it cannot be read: damaged")
            && err.contains("job/2.db: partition"),
        "{err}"
    );
    let summary: Value = serde_json::from_str(&out).unwrap();
    let kernel = &summary["kernels"][0];
    assert_eq!(
        [&kernel["calls"], &kernel["total_ns"]],
        [ranks * dispatches, (ranks * 100 + 30) * dispatches]
    );
    assert_eq!(
        kernel["slowest"],
        json!({ "rank": 5, "host": "host0", "pid": 105, "total_ns": 130 * dispatches })
    );
    assert_eq!(
        [&kernel["spread"]["ranks"], &kernel["spread"]["min_ns"]],
        [ranks, 100 * dispatches]
    );
    assert_eq!(summary["gpu"]["busy_ns"], (ranks / 8 * 100 + 30) * dispatches);

    let (status, _, err) = limited("convert job job/2.db -o merged.db --schema 3");
    assert_eq!(status, 0, "{err}");
    assert_eq!(json(&folder, "summary merged.db --by-rank"), summary);
    folder
}

#[test]
fn more_files_than_can_be_open_are_summarised_and_merged() {
    let folder = summarise_and_merge(24, 20, 20);
    assert_eq!(
        query(&folder.path("merged.db"), "SELECT COUNT(*), SUM(duration) FROM kernels"),
        ["480|48600"]
    );
    assert!(must(&folder, "summary job --by-rank").contains("Slowest rank: 5 on host0\n"));
}

#[test]
#[ignore = "takes minutes, and needs the sqlite3 program"]
fn long_a_job_of_512_ranks() {
    let folder = summarise_and_merge(512, 10_000, 256);
    let sql = "SELECT COUNT(*), COUNT(DISTINCT guid) FROM rocpd_kernel_dispatch; SELECT total_calls FROM top_kernels; SELECT COUNT(*) FROM kernels";
    assert_eq!(
        stdout_of(Command::new("sqlite3").arg(folder.path("merged.db")).arg(sql)).unwrap(),
        "5120000|512\n5120000\n5120000\n"
    );
}

#[test]
fn durations_have_their_mean_and_sample_deviation_and_overlaps_are_busy_once() {
    let folder = Folder::default();
    write(&folder, "a", rocpd_model::SchemaVersion::default(), |writer, context| {
        [10, 20, 30, 100]
            .into_iter()
            .for_each(|end| _ = writer.write_kernel_dispatch(&context.dispatch(0, end)).unwrap());
        writer.write_memory_allocation(&context.allocation(0, 5)).unwrap();
        for category in ["HIP", "HSA", "HSA"] {
            writer
                .write_region(&context.region("call", 0, 7).with_event(event(category, 0)))
                .unwrap();
        }
    });
    let summary = json(&folder, "summary a.db");
    assert!(
        summary["kernels"][0]["mean_ns"] == 40.0
            && (summary["kernels"][0]["stddev_ns"].as_f64().unwrap() - 40.82).abs() < 0.01
    );
    assert_eq!(
        [
            &summary["memory_allocations"][0]["total_ns"],
            &summary["region_categories"][0]["total_ns"],
            &summary["regions"][1]["calls"]
        ],
        [5, 14, 1]
    );
    assert!(must(&folder, "summary a.db").contains("GPU busy for 100 ns of 100 ns (100.0%)"));
}

#[test]
fn a_window_keeps_what_overlaps_it_with_every_row_that_it_needs() {
    for version in versions() {
        let folder = Folder::default();
        write(&folder, "a", version, |writer, context| {
            for n in 0..1000 {
                let argument = NewArg { r#type: "int".into(), name: "n".into() }
                    .build()
                    .with_value(n.to_string());
                let dispatch = context
                    .dispatch(1000 + n * 10, 1010 + n * 10)
                    .with_event(event("K", 0).with_args([argument]));
                let event = writer.write_kernel_dispatch(&dispatch).unwrap().event.unwrap();
                writer
                    .write_pmc_event(
                        &NewPmcEvent { pmc: context.pmc }
                            .build()
                            .with_value(n as f64)
                            .with_event(event),
                    )
                    .unwrap();
            }
            let marker = event("MARKER_CORE_RANGE_API", 0).with_extdata(r#"{"message":"middle"}"#);
            writer
                .write_region(&context.region("roctxThreadRangeA", 6000, 7000).with_event(marker))
                .unwrap();
        });
        for window in
            ["--start 50% --end 60%", "--start 6000 --end 7000", "--start middle --end middle"]
        {
            must(&folder, &format!("convert a.db -o b.db --force --strict {window}"));
            let sql = "SELECT COUNT(*), MIN(value), MAX(value), (SELECT COUNT(*) FROM rocpd_arg), (SELECT COUNT(*) FROM rocpd_event) FROM rocpd_pmc_event JOIN rocpd_kernel_dispatch USING (event_id)";
            assert_eq!(query(&folder.path("b.db"), sql), ["100|500.0|599.0|100|101"], "{window}");
            assert_sound(&folder.path("b.db"));
        }
        let size = |name| folder.path(name).metadata().unwrap().len();
        assert!(size("b.db") < size("a.db"));
        for (window, status, cause) in [
            ("--end nope", 1, "is named \"nope\""),
            ("--start 9 --end 8", 1, "after its end"),
            ("--end 101%", 2, "between"),
        ] {
            let (own, _, err) = run(&folder, &format!("convert a.db -o c.db {window}"));
            assert!(own == status && err.contains(cause) && !folder.path("c.db").exists(), "{err}");
        }
    }
}
