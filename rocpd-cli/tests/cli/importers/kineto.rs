use rocpd_tests::Folder;
use serde_json::{Value, json};

use super::{analysed, gpus, ops, selected};
use crate::pytorch::{event, step, trace};
use crate::{assert_says, json, kernels, must, rows};

const SDK: &str = r#""rocprofiler-sdk_version": 1.1,"#;

fn traced(header: &str, events: &[String]) -> Folder {
    let folder = Folder::default();
    folder.write("t.json", trace(header, events));
    folder
}

/// A copy of 10 µs that is filed under `device`, with its call.
fn copy(name: &str, device: &str, at: i64, args: &str) -> String {
    let link = format!(r#""correlation": {at}"#);
    let call = event("cuda_runtime", "hipMemcpyAsync", "400", (at - 1, 1), &link);
    format!("{call}, {}", event("gpu_memcpy", name, device, (at, 10), &format!("{args} {link}")))
}

#[test]
fn a_copy_to_the_host_is_not_on_the_gpu_that_has_its_cpus_number() {
    let to_host = |at| copy("Memcpy DtoH (Device -> Host)", "1", at, "");
    let gemm = |gpu, at| step("aten::mm", ["400", gpu], at, 40);
    assert_eq!(gpus(&traced("", &[gemm("6", 0), to_host(70)]), "t.json"), ["6 40000 10000 0"]);

    let folder = traced(SDK, &[gemm("1", 0), to_host(70), gemm("6", 100), to_host(170)]);
    assert_eq!(gpus(&folder, "t.json"), ["1 40000 10000 0", "6 40000 10000 0"]);
    assert_says(&folder, "summary t.json", 0, "invented 2 GPUs of copies");

    let from_cupti = copy("Memcpy DtoH (Device -> Pinned)", "1", 70, "");
    assert_eq!(
        gpus(&traced("", &[gemm("6", 0), from_cupti]), "t.json"),
        ["1 0 10000 0", "6 40000 0 0"]
    );
}

#[test]
fn a_gpu_that_only_receives_a_peer_copy_has_no_row() {
    let cases = [
        ("", copy("Memcpy PtoP (Device -> Device)", "2", 70, r#""fromDevice": 2, "toDevice": 3,"#)),
        (SDK, copy("Memcpy DtoD (Device -> Device)", "3", 70, "")),
    ];
    for (header, copy) in cases {
        let folder = traced(header, &[step("aten::mm", ["400", "2"], 0, 40), copy]);
        must(&folder, "export t.json --format csv -o csv");
        for input in ["t.json", "csv"] {
            assert_eq!(
                analysed(&folder, input, "gpus", "compute_ns exposed_copy_ns"),
                ["40000 10000"]
            );
        }
        let ends = "src_agent_type_index dst_agent_type_index";
        assert_eq!(selected(&folder, "t.json", "memory_copies", ends), ["2 3"]);
    }
}

#[test]
fn the_calls_of_any_kind_of_device_are_launches() {
    for category in ["xpu_runtime", "privateuse1_driver"] {
        let launch = step("aten::mm", ["400", "0"], 10, 40).replace("cuda_runtime", category);
        let folder =
            traced("", &[event("user_annotation", "ProfilerStep#4", "400", (0, 90), ""), launch]);
        assert_eq!(ops(&folder, "t.json"), ["aten::mm 1 40000"]);
        assert_eq!(
            analysed(&folder, "t.json", "steps", "name kernel_ns"),
            ["ProfilerStep#4 40000"]
        );
    }
}

#[test]
fn the_range_profilers_events_are_kernels_with_counters_and_no_times() {
    let counted = |at, flops: u32| {
        event(
            "cuda_profiler_range",
            "gemm",
            "0",
            (at, 500),
            &format!(r#""sm__flops.sum": {flops}"#),
        )
    };
    let events = [event("cpu_op", "aten::mm", "400", (0, 9), ""), counted(0, 10), counted(500, 30)];
    let folder = traced(r#""baseTimeNanoseconds": 1700000000000000000,"#, &events);
    let summary = json(&folder, "summary t.json");
    assert_eq!(rows(&summary, "kernels"), ["gemm 2 0"]);
    assert_eq!(rows(&summary, "regions"), ["aten::mm 1 9000"]);
    assert_eq!(
        analysed(&folder, "t.json", "counters", "counter dispatches mean"),
        ["sm__flops.sum 2 20.0"]
    );
}

#[test]
fn flows_and_waits_are_no_loss_and_marks_are_kept() {
    let events = [
        step("aten::mm", ["400", "0"], 0, 40),
        event("cuda_sync", "Stream Sync", "0", (60, 5), ""),
        r#"{"ph": "s", "cat": "fwdbwd", "pid": 400, "tid": 400, "ts": 5000001}"#.to_owned(),
        r#"{"ph": "i", "name": "[OutOfMemory]", "pid": 400, "tid": 400, "ts": 5000090}"#.to_owned(),
    ];
    assert_eq!(
        rows(&json(&traced("", &events), "summary t.json --strict"), "regions"),
        ["aten::mm 1 20000", "hipLaunchKernel 1 5000", "[OutOfMemory] 1 0"]
    );
}

/// Makes a float of every number.
pub fn make_floats(value: &mut Value) {
    match value {
        Value::Number(number) => *value = json!(number.as_f64()),
        Value::Array(values) => values.iter_mut().for_each(make_floats),
        Value::Object(members) => members.values_mut().for_each(make_floats),
        _ => {}
    }
}

#[test]
fn a_trace_that_was_saved_again_as_a_table_gives_the_same_result() {
    let events = [
        r#"{"ph": "M", "name": "thread_name", "pid": 400, "tid": 400, "args": {"name": "main"}}"#
            .to_owned(),
        event("user_annotation", "ProfilerStep#1", "400", (0, 200), ""),
        step("aten::mm", ["400", "2"], 10, 40),
        copy("Memcpy HtoD", "2", 90, r#""bytes": 96, "stream": 3,"#),
        r#"{"ph": "i", "name": "[memory]", "pid": 400, "tid": 400, "ts": 5000001,
            "args": {"Bytes": 8, "Addr": 64, "Device Id": 2, "Total Allocated": 72}}"#
            .to_owned(),
    ];
    let header = r#""distributedInfo": {"rank": 5}, "baseTimeNanoseconds": 1700000000000000000,"#;
    let original = traced(header, &events);
    let mut saved: Value = serde_json::from_slice(&original.read("t.json")).unwrap();
    make_floats(&mut saved);
    for event in saved["traceEvents"].as_array_mut().unwrap() {
        for key in ["cat", "ts", "dur"] {
            event.as_object_mut().unwrap().entry(key).or_insert(Value::Null);
        }
    }
    let again = Folder::default();
    again.write("t.json", saved.to_string());
    assert_eq!(json(&again, "analyze t.json --strict"), json(&original, "analyze t.json"));
    assert_eq!(kernels(&again, "t.json"), ["gemm 1 40000"]);
    assert_eq!(selected(&again, "t.json", "kernels", "grid_x stream_id tid"), ["256 7 400"]);
    assert_eq!(analysed(&again, "t.json", "steps", "rank kernel_ns"), ["5 40000"]);
}
