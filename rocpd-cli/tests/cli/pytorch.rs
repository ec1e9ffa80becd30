//! PyTorch's traces, as it really writes them.

use rocpd_tests::{Folder, query};
use serde_json::json;

use crate::{assert_says, json, kernels, must, rows, run};

/// The times are microseconds after 5 s, and `args` are the members of an object.
pub fn event(category: &str, name: &str, pid: &str, (ts, dur): (i64, i64), args: &str) -> String {
    let (ts, tid) = (
        ts + 5_000_000,
        if category == "kernel" { "7" } else { pid.trim_matches('"').rsplit(' ').next().unwrap() },
    );
    format!(
        r#"{{"ph": "X", "cat": "{category}", "name": "{name}", "pid": {pid}, "tid": {tid}, "ts": {ts}, "dur": {dur}, "args": {{{args}}}}}"#
    )
}

/// An operator that launches `gemm` at `at`, in a process and on a GPU as the trace calls them.
pub fn step(operator: &str, [process, gpu]: [&str; 2], at: i64, duration: i64) -> String {
    let link = format!(r#""correlation": {}"#, at + 1);
    let args = format!(r#"{link}, "grid": [4, 1, 1], "block": [64, 1, 1]"#);
    [
        event("cpu_op", operator, process, (at, 20), ""),
        event("cuda_runtime", "hipLaunchKernel", process, (at + 5, 5), &link),
        event("kernel", "gemm", gpu, (at + 30, duration), &args),
    ]
    .join(",\n")
}

/// `header` is further members, each with its comma.
pub fn trace(header: &str, events: &[String]) -> String {
    format!(
        "{{\"schemaVersion\": 1, {header} \"traceEvents\": [\n{}\n], \"traceName\": \"t\"}}",
        events.join(",\n")
    )
}

fn gemm(at: i64) -> String {
    step("aten::mm", ["400", "0"], at, 40)
}

fn converted(events: &[String], sql: &str) -> Vec<String> {
    let folder = Folder::default();
    folder.write("t.json", trace("", events));
    must(&folder, "convert t.json -o a.db");
    query(&folder.path("a.db"), sql)
}

#[test]
fn one_malformed_event_never_costs_the_trace() {
    let named = |name: &str| event("python_function", name, "400", (1, 2), "");
    let with_args = |args: &str| event("cpu_op", "comms", "400", (1, 2), args);
    let cases = [
        (with_args(r#""group": , "size": 2"#), Some("comms")),
        (with_args(r#""loss": NaN, "dims": [[1, 2], [3"#), Some("comms")),
        (with_args(r#""a": {"b": 1"#), Some("comms")),
        (
            named(r#"{"kind": "cpu", "ts": "x"}(3): build"#),
            Some(r#"{"kind": "cpu", "ts": "x"}(3): build"#),
        ),
        (named(r#"an odd " quote"#), Some(r#"an odd " quote"#)),
        (named(r#"x"}] y"#), None),
        (named(r"pkg\core\mod.py"), Some(r"pkg\core\mod.py")),
        (named(r"ends in \"), Some(r"ends in \")),
        (named("two\nlines"), Some("two\nlines")),
        (named("x").replace(r#""x""#, "7"), Some("7")),
        (named("x").replace("5000001", "\"soon\""), None),
        (named("x")[..40].to_owned(), None),
        ("17".to_owned(), None),
    ];
    for (bad, name) in cases {
        for position in 0..3 {
            let (folder, mut events) = (Folder::default(), vec![gemm(100), gemm(200)]);
            events.insert(position, bad.clone());
            for text in [trace("", &events), trace("", &events).replace(",\n", ",")] {
                folder.write("t.json", text);
                let (status, out, err) = run(&folder, "summary t.json --format json");
                assert!(
                    status == 0 && err.contains("t.json: dropped "),
                    "{bad} at {position}: {err}"
                );
                let summary = serde_json::from_str(&out).unwrap();
                assert_eq!(rows(&summary, "kernels"), ["gemm 2 80000"], "{bad} at {position}");
                assert!(
                    name.is_none_or(
                        |it| rows(&summary, "regions").contains(&format!("{it} 1 2000"))
                    ),
                    "{bad}: {out}"
                );
            }
            assert_says(&folder, "summary t.json --strict", 1, "not exact");
        }
    }
}

#[test]
fn a_malformed_kernel_keeps_its_time_and_its_launch_wherever_the_buffer_ends() {
    let events: Vec<String> = (0..1500)
        .map(|n| {
            gemm(n * 100)
                .replace("\"gemm\"", "\"ge\"mm é\"")
                .replace("\"grid\"", "\"x\": , \"grid\"")
        })
        .collect();
    let sql = "SELECT k.name, COUNT(*), SUM(k.duration), SUM(grid_x) FROM kernels k WHERE stack_id > 0 GROUP BY 1";
    assert_eq!(converted(&events, sql), ["ge\"mm é|1500|60000000|384000"]);
}

#[test]
fn an_event_past_the_stated_limits_is_refused() {
    let folder = Folder::default();
    let deep = format!("\"a\": {}{}", "[".repeat(2000), "]".repeat(2000));
    for (args, cause) in [
        (deep, "nests more than 128 deep"),
        (format!("\"a\": \"{}\"", "x".repeat(65 << 20)), "over 64 MiB"),
    ] {
        folder.write(
            "t.json",
            trace("", &[gemm(0), event("cpu_op", "x", "400", (0, 1), &args), gemm(100)]),
        );
        assert_says(&folder, "summary t.json", 1, cause);
    }
}

#[test]
fn what_only_the_launch_says_is_kept_and_some_grids_are_in_work_items() {
    let sizes = r#""grid": [512, 1, 1], "block": [256, 1, 1]"#;
    let call = |name: &str, id: i64, more: &str| {
        event("cuda_runtime", name, "400", (id, 1), &format!(r#""correlation": {id}, {more}"#))
    };
    let work = |category: &str, name: &str, id: i64, more: &str| {
        event(category, name, "0", (id * 10, 1), &format!(r#"{more} "correlation": {id}"#))
    };
    let events = [
        work("kernel", "a", 1, ""),
        call("hipLaunchKernel", 1, sizes),
        call("hipExtModuleLaunchKernel", 2, sizes),
        work("kernel", "b", 2, &format!("{sizes},")),
        call("hipHccModuleLaunchKernel", 3, sizes),
        work("kernel", "c", 3, ""),
        call("hipMemcpyWithStream", 4, r#""size": "2560""#),
        work("gpu_memcpy", "Memcpy HtoD", 4, ""),
        event("gpu_user_annotation", "forward", "0", (10, 21), ""),
        r#"{"ph": "i", "name": "[memory]", "pid": 400, "tid": 400, "ts": 5000001, "args": {"Bytes": 8, "Total Allocated": 99}}"#.to_owned(),
    ];
    let sql = "SELECT name, grid_x FROM kernels UNION ALL SELECT 'copy', size FROM memory_copies \
        UNION ALL SELECT name, duration FROM regions WHERE category = 'gpu_user_annotation' \
        UNION ALL SELECT 'total', e.extdata ->> 'Total Allocated' FROM rocpd_memory_allocate a JOIN rocpd_event e ON e.id = a.event_id";
    assert_eq!(
        converted(&events, sql),
        ["a|131072", "b|512", "c|512", "copy|2560", "forward|21000", "total|99"]
    );
}

#[test]
fn a_time_of_zero_is_left_out_unless_the_trace_begins_there() {
    let folder = Folder::default();
    let lost = event("kernel", "lost", "0", (-5_000_000, 0), "");
    folder.write("t.json", trace("", &[gemm(0), lost, gemm(100)]));
    assert_eq!(
        json(&folder, "summary t.json")["gpu"],
        json!({ "busy_ns": 80_000, "span_ns": 140_000 })
    );
    assert_says(&folder, "summary t.json", 0, "dropped 1 events without a usable time");
    folder.write("t.json", trace("", &[gemm(-5_000_030), gemm(-4_999_000)]));
    assert_eq!(kernels(&folder, "t.json"), ["gemm 2 80000"]);
}

#[test]
fn a_kernel_that_outlasts_the_next_of_its_stream_by_seconds_gets_a_warning() {
    let (folder, stuck) = (Folder::default(), event("kernel", "stuck", "0", (5, 3_000_000), ""));
    folder.write("t.json", trace("", &[gemm(0), stuck.clone()]));
    assert_says(&folder, "summary t.json", 0, "The longest is stuck");
    assert!(must(&folder, "check t.json").contains("warning: 1 kernels end over a second after"));
    folder.write("t.json", trace("", &[gemm(0), stuck.replace("\"tid\": 7", "\"tid\": 8")]));
    assert!(!run(&folder, "summary t.json").2.contains("suspect"));
}

#[test]
fn copies_and_markers_that_are_filed_as_kernels_are_not_kernels() {
    let (folder, names) = (
        Folder::default(),
        ["CopyHostToDevice", "MEMORY_COPY_DEVICE_TO_HOST", "Marker", "CopyRows"],
    );
    folder.write("t.json", trace("", &names.map(|name| event("kernel", name, "0", (0, 1), ""))));
    let summary = json(&folder, "summary t.json");
    assert_eq!(rows(&summary, "kernels"), ["CopyRows 1 1000"]);
    assert_eq!(
        rows(&summary, "memory_copies"),
        ["MEMORY_COPY_DEVICE_TO_HOST 1 1000", "MEMORY_COPY_HOST_TO_DEVICE 1 1000"]
    );
}

#[test]
fn a_bare_array_is_read_and_traces_of_other_programs_are_refused_by_name() {
    let folder = Folder::default();
    folder.write("t.json", format!("[{}]", gemm(0)));
    assert_eq!(kernels(&folder, "t.json"), ["gemm 1 40000"]);
    folder.write(
        "t.json",
        r#"[{"name": "add", "ph": "X", "ts": 1, "dur": 2, "tid": 1, "pid": "CPU functions"}]"#,
    );
    assert_says(&folder, "summary t.json", 1, "legacy profiler");
    folder.write(
        "t.json",
        r#"{"traceEvents": [{"name": "fusion.1", "ph": "X", "ts": 1, "dur": 2, "pid": 3}]}"#,
    );
    assert_says(&folder, "summary t.json", 1, "Chrome trace, but not of PyTorch");
}
