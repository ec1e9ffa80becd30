//! The rocprofiler-sdk tool.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rocpd_tests::programs::{compile, stdout_of};
use rocpd_tests::{Folder, assert_sound, query};

use super::{dispatches, lines, profile, signal, with_sdk};
use crate::{assert_says, command, json, must, outcome, run};

#[test]
fn the_tool_records_every_kind_that_the_sdk_delivers() {
    for version in ["3.0.0", "4.0.0"] {
        let folder = with_sdk();
        let line = format!(
            "record -o out --schema {version} --counters SQ_WAVES,NOPE --keep-env KEPT -- ./program"
        );
        let (status, out, err) = outcome(command(&folder, &line).envs([
            ("RANK", "3"),
            ("KEPT", "yes"),
            ("HF_TOKEN", "no"),
        ]));
        assert!(
            status == 0
                && out.is_empty()
                && err.contains("has no counter NOPE")
                && err.contains("wrote out/rank3_")
                && err.contains("saxpy"),
            "{err}"
        );
        let path = &profile(&folder);
        let kernels = "SELECT k.name, COUNT(*), SUM(k.duration), COUNT(DISTINCT stream_id), grid_y, r.name FROM kernels k JOIN regions r USING (stack_id, tid)";
        assert_eq!(query(path, kernels), ["saxpy(float*, int)|1000|50000|4|2|hipLaunchKernel"]);
        let regions = [
            "HIP_RUNTIME_API_OPERATION_1024|1",
            "HIP_RUNTIME_API_OPERATION_4294967295|1",
            "HIP_RUNTIME_API_OPERATION_511|1",
            "UNKNOWN_KIND_77_OPERATION_1|1",
            "hipLaunchKernel|1000",
            "hipMemGetMemPool|1",
            "hipMemcpy|1",
            "ncclAllReduce|1",
            "step|4",
        ];
        assert_eq!(query(path, "SELECT name, COUNT(*) FROM regions GROUP BY 1"), regions);
        assert_eq!(
            query(
                path,
                "SELECT p.name, COUNT(DISTINCT dispatch_id), SUM(value) FROM rocpd_pmc_event JOIN rocpd_kernel_dispatch USING (event_id) JOIN rocpd_info_pmc p ON p.id = pmc_id"
            ),
            ["SQ_WAVES|1000|16000.0"]
        );
        assert_eq!(
            query(
                path,
                "SELECT name, size, (SELECT dst_agent_id FROM rocpd_memory_copy) FROM memory_copies"
            ),
            ["MEMORY_COPY_HOST_TO_DEVICE|4096|1"]
        );
        assert_eq!(
            query(path, "SELECT level, size FROM rocpd_memory_allocate"),
            ["REAL|4096", "SCRATCH|512"]
        );
        assert_eq!(
            query(
                path,
                "SELECT name FROM rocpd_info_agent UNION ALL SELECT environment FROM rocpd_info_process"
            ),
            ["EPYC", "gfx942", r#"{"KEPT":"yes"}"#]
        );
        let file = &json(&folder, "check out")["files"][0];
        assert!(
            file["warnings"] == serde_json::json!([])
                && file["partitions"][0]["rank"] == 3
                && file["partitions"][0]["version"] == version,
            "{file}"
        );
    }
}

#[test]
fn domains_and_operations_can_be_chosen_and_the_sdks_losses_are_stored() {
    let folder = with_sdk();
    must(
        &folder,
        "record -o out --domains hip,hsa --operations hipMem*,hsa_init -- ./program lose",
    );
    let names = query(
        &profile(&folder),
        "SELECT name FROM regions WHERE name LIKE 'h%' UNION ALL SELECT name FROM kernels",
    );
    assert_eq!(names, ["hipMemcpy", "hsa_init", "hipMemGetMemPool"]);
    assert_eq!(json(&folder, "summary out")["dropped_records"], 5);
}

#[test]
fn a_child_forked_during_a_flush_runs_and_leaves_its_parents_file_alone() {
    let folder = with_sdk();
    assert_says(&folder, "record -o out -- ./program fork", 0, "was forked after ROCm had started");
    assert_eq!(
        query(&profile(&folder), "SELECT COUNT(*), COUNT(DISTINCT dispatch_id) FROM kernels"),
        ["1000|1000"]
    );
    assert_sound(&profile(&folder));
}

#[test]
fn a_child_forked_while_a_call_holds_the_sdks_locks_does_not_wait_for_them() {
    for options in ["", "--counters SQ_WAVES "] {
        let folder = with_sdk();
        let (status, _, err) =
            run(&folder, &format!("record -o out {options}-- ./program busy-fork"));
        // This child starts no work, so there is nothing to warn of.
        assert!(status == 0 && !err.contains("was forked"), "{err}");
        assert_eq!(dispatches(&folder), 1000);
    }
}

#[test]
fn a_forked_child_that_the_sdk_keeps_from_exiting_is_ended_and_no_other() {
    let folder = with_sdk();
    let (status, out, err) = run(&folder, "record -o out -- ./program kernel-fork");
    assert!(status == 0 && err.matches("from exiting").count() == 1, "{err}");
    for part in ["child 0, ", "status 7", "child 1, cleaned up, ", "status 8"] {
        assert!(out.contains(part), "{out}");
    }
    assert_eq!(dispatches(&folder), 1000);
}

#[test]
fn a_signal_is_passed_on_and_loses_nothing_that_had_time_to_be_committed() {
    let folder = with_sdk();
    let mut child = command(&folder, "record -o out -- ./program wait")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    assert_eq!(lines(&mut child).next().unwrap(), "ready");
    let began = Instant::now();
    while query(&profile(&folder), "SELECT COUNT(*) FROM kernels") != ["1000"] {
        assert!(began.elapsed() < Duration::from_secs(60), "the SDK's buffer was never flushed");
        std::thread::sleep(Duration::from_millis(100));
    }
    signal("TERM", &child.id().to_string());
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(143)
            && String::from_utf8_lossy(&output.stderr).contains("unfinished"),
        "{output:?}"
    );
}

#[test]
fn without_a_usable_sdk_the_program_runs_and_the_reason_is_given() {
    let folder = with_sdk();
    let (status, _, err) =
        outcome(command(&folder, "record -o out -- ./program").env("STAND_IN_VERSION", "600"));
    assert!(
        status == 0 && err.contains("nothing was recorded") && err.contains("it is version 0"),
        "{err}"
    );
    std::fs::write(folder.path("sdk.so"), "not a library").unwrap();
    let (status, _, err) = run(&folder, "record -o out -- ./program");
    assert!(status == 0 && err.contains("sdk.so cannot be used"), "{err}");
    let (status, out, _) =
        outcome(command(&folder, "record -o out -- sh -c").arg("echo own; exit 7"));
    assert_eq!(
        (status, out.as_str(), run(&folder, "record -o out -- ./absent").0),
        (7, "own\n", 127)
    );
}

#[test]
fn without_locks_a_documented_mode_works_and_reading_changes_nothing() {
    let folder = with_sdk();
    compile("no_locks", &folder.path("no_locks.so"), &[]).unwrap();
    let without_locks =
        |line: &str| outcome(command(&folder, line).env("LD_PRELOAD", folder.path("no_locks.so")));
    let (status, _, err) = without_locks("record -o out -- ./program");
    assert!(status == 0 && err.contains("nothing is recorded"), "{err}");
    without_locks("record -o out --no-locking -- ./program");
    let bytes = std::fs::read(profile(&folder)).unwrap();
    for line in ["summary out", "check out", "convert out -o copy.db"] {
        assert_eq!(without_locks(line).0, 0, "{line}");
    }
    assert_eq!(json(&folder, "summary copy.db")["kernels"][0]["calls"], 1000);
    assert!(
        std::fs::read(profile(&folder)).unwrap() == bytes
            && std::fs::read_dir(folder.path("out")).unwrap().count() == 1
    );
}

#[test]
#[ignore = "needs Python and nm"]
fn the_library_exports_no_sqlite_and_works_beside_pythons() {
    let folder = with_sdk();
    let variables = must(&folder, "record -o out --print-env");
    let library = variables
        .lines()
        .find_map(|line| line.strip_prefix("export OPENCL_LAYERS="))
        .unwrap()
        .trim_matches('\'');
    let symbols = stdout_of(Command::new("nm").args(["--dynamic", library])).unwrap();
    assert!(symbols.contains("rocprofiler_configure") && !symbols.contains("sqlite3"));
    let script = "import ctypes, sqlite3; db = sqlite3.connect('own.db'); db.execute('CREATE TABLE t (a)'); \
        ctypes.CDLL('./sdk.so', ctypes.RTLD_GLOBAL).stand_in_run(b''); print(db.execute('SELECT COUNT(*) FROM t').fetchone())";
    let python = rocpd_tests::programs::python();
    let (status, out, err) = outcome(
        command(&folder, "record -o out --").arg(python.get_program()).args(["-c", script]),
    );
    assert!(status == 0 && out == "(0,)\n", "{err}");
    assert_eq!(json(&folder, "summary out")["kernels"][0]["calls"], 1000);
}

#[test]
fn a_second_copy_of_the_sdk_takes_nothing_from_the_first() {
    for (mode, count) in [("copy-idle", 1000), ("copy-busy", 2000)] {
        let folder = with_sdk();
        std::fs::copy(folder.path("sdk.so"), folder.path("copy.so")).unwrap();
        must(&folder, &format!("record -o out -- ./program {mode}"));
        let sql = "SELECT name, COUNT(*), COUNT(DISTINCT dispatch_id) FROM kernels GROUP BY 1";
        assert_eq!(query(&profile(&folder), sql), [format!("saxpy(float*, int)|{count}|{count}")]);
        assert_eq!(json(&folder, "check out")["files"][0]["warnings"], serde_json::json!([]));
    }
}

/// A folder with an SDK in `system/lib` that ends any program which it is forced on.
fn with_another_rocm(line: &str) -> (Folder, Command) {
    let folder = with_sdk();
    for name in ["system/lib", "packages/torch/lib"] {
        std::fs::create_dir_all(folder.path(name)).unwrap();
    }
    compile("no_locks", &folder.path("system/lib/librocprofiler-sdk.so"), &[]).unwrap();
    for name in ["librocprofiler-sdk.so", "libamdhip64.so"] {
        std::fs::copy(folder.path("sdk.so"), folder.path("packages/torch/lib").join(name)).unwrap();
    }
    let mut record = command(&folder, line);
    record.env_remove("ROCPROFILER_REGISTER_LIBRARY").env("ROCM_PATH", folder.path("system"));
    (folder, record)
}

#[test]
fn the_sdk_beside_the_programs_own_runtime_is_used_and_no_other() {
    let (folder, mut record) = with_another_rocm("record -o out -- ./program");
    let runtime = folder.path("packages/torch/lib/libamdhip64.so");
    compile(
        "rocm_program",
        &folder.path("program"),
        &["-Wl,--no-as-needed", runtime.to_str().unwrap()],
    )
    .unwrap();
    assert_eq!((outcome(&mut record).0, dispatches(&folder)), (0, 1000));
    std::fs::remove_file(runtime.with_file_name("librocprofiler-sdk.so")).unwrap();
    let (status, _, err) = outcome(&mut record);
    assert!(status == 0 && err.contains("torch/lib has no librocprofiler-sdk.so"), "{err}");
}

#[test]
#[ignore = "needs Python"]
fn the_sdk_of_a_python_wheel_is_used() {
    let (folder, mut record) = with_another_rocm("record -o out --");
    record
        .env("PYTHONPATH", folder.path("packages"))
        .arg(rocpd_tests::programs::python().get_program());
    let (status, _, err) =
        outcome(record.args(["-c", "import os; os.execv('program', ['program'])"]));
    assert_eq!((status, dispatches(&folder)), (0, 1000), "{err}");
}

#[test]
fn a_later_sdks_streams_graph_launches_and_events_are_recorded() {
    let record = |line: &str| {
        let folder = with_sdk();
        let (status, _, err) = outcome(command(&folder, line).env("STAND_IN_VERSION", "10100"));
        assert!(status == 0 && !err.contains("dropped"), "{err}");
        assert_eq!(
            query(&profile(&folder), "SELECT COUNT(DISTINCT stream_id) FROM kernels"),
            ["4"]
        );
        folder
    };
    record("record -o out --schema 3.0.0 -- ./program");
    let path = &record("record -o out --schema 3.0.5 -- ./program");
    let path = &profile(path);
    assert_eq!(
        query(path, "SELECT graph_exec_id, kernel_dispatch_count, start FROM rocpd_graph_launch"),
        ["42|7|300"]
    );
    let sql = "SELECT hip_event_handle, start, stream_id FROM rocpd_hip_event";
    assert_eq!(query(path, sql), ["20480|320|4"]);
}

#[test]
fn a_blocking_copy_is_on_the_stream_that_it_was_given() {
    let folder = with_sdk();
    must(&folder, "record -o out -- ./program");
    // The thread whose range has the number 4000 launched on that stream too.
    let sql = "SELECT COUNT(*) FROM kernels k JOIN memory_copies USING (stream_id) WHERE k.stack_id > 4000";
    assert_eq!(query(&profile(&folder), sql), ["250"]);
}

#[test]
fn a_new_stream_at_an_old_address_is_another_and_a_threads_default_is_its_own() {
    let folder = with_sdk();
    must(&folder, "record -o out -- ./program streams");
    let sql = "SELECT stream_id FROM memory_copies ORDER BY start";
    assert_eq!(query(&profile(&folder), sql), ["1", "2", "3", "3", "0"]);
}

#[test]
fn a_later_sdk_hears_of_the_streams_that_are_made_during_a_pause() {
    let folder = with_sdk();
    let mut record = command(&folder, "record -o out -- ./program steer");
    let (status, _, err) = outcome(record.env("STAND_IN_VERSION", "10100"));
    assert!(status == 0 && !err.contains("gets no number"), "{err}");
    assert_eq!(dispatches(&folder), 2);
}

#[test]
fn what_the_sdk_refuses_is_said_and_costs_no_more_than_itself() {
    let cases = [
        ("agents", "refused its agents with status 18", Some(1000)),
        ("copies", "refused MEMORY_COPY with status 16", Some(1000)),
        ("context", "which declined or failed", None),
    ];
    for (refused, message, count) in cases {
        let folder = with_sdk();
        let (status, _, err) = outcome(
            command(&folder, "record -o out -- ./program").env("STAND_IN_REFUSES", refused),
        );
        assert!(status == 0 && err.contains(message), "{err}");
        assert_eq!(count.map(|_| dispatches(&folder)), count);
    }
}

#[test]
fn roctx_pauses_and_names_and_what_is_open_or_waiting_at_the_end_is_kept() {
    let folder = with_sdk();
    must(&folder, "record -o out -- ./program steer");
    let path = &profile(&folder);
    assert_eq!(query(path, "SELECT dispatch_id FROM kernels ORDER BY 1"), ["1", "102"]);
    assert_eq!(query(path, "SELECT name FROM rocpd_info_thread"), ["loader"]);
    assert_eq!(
        query(path, "SELECT COUNT(*) FROM regions WHERE name = 'whole run' AND duration > 0"),
        ["1"]
    );
}

const MARKERS_BY_END: &str = "SELECT name FROM regions WHERE category LIKE 'MARKER%' ORDER BY end";

#[test]
fn a_range_within_a_pause_is_left_out_and_does_not_end_the_one_around_it() {
    let folder = with_sdk();
    must(&folder, "record -o out -- ./program steer");
    assert_eq!(query(&profile(&folder), MARKERS_BY_END), ["resumed", "whole run"]);
}

#[test]
fn ranges_may_overlap_and_the_sdk_prints_nothing_of_it() {
    let folder = with_sdk();
    let (status, _, err) = run(&folder, "record -o out -- ./program overlap");
    assert!(status == 0 && !err.contains("out of order"), "{err}");
    assert_eq!(query(&profile(&folder), MARKERS_BY_END), ["first", "between", "second", "after"]);
}

#[test]
fn the_reason_for_an_empty_run_is_the_true_one() {
    let folder = with_sdk();
    assert_says(
        &folder,
        "record -o a -- ./program idle",
        0,
        "the SDK loaded the tool, and reported no work",
    );
    assert_says(&folder, "record -o b -- true", 0, "the program loaded no ROCm runtime");
    assert_says(&folder, "record -o c --delay 1h -- ./program", 0, "no GPU work after the delay");
}
