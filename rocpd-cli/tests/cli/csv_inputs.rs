//! rocprofv3's CSV and JSON, and their kin, as they really are.

use rocpd_model::SchemaVersion;
use rocpd_model::records::NewQueue;
use rocpd_tests::{Context, Folder, execute, gzipped, query, sample};
use serde_json::{Value, json};

use crate::{assert_says, json, kernels, must, rows, write};

const COUNTERS: &str = "Dispatch_Id,Agent_Id,Process_Id,Thread_Id,Kernel_Name,Counter_Name,Counter_Value,Start_Timestamp,End_Timestamp";

/// Each value has its counter, its number, and the start of a dispatch of 100 ns.
pub fn counter_file(pid: i64, values: &[(&str, i64, i64)]) -> String {
    let row = |(name, value, start): &(&str, i64, i64)| {
        format!("1,Agent 2,{pid},{pid},gemm,{name},{value},{start},{}\n", start + 100)
    };
    format!("{COUNTERS}\n{}", values.iter().map(row).collect::<String>())
}

fn converted(folder: &Folder, input: &str, sql: &str) -> Vec<String> {
    must(folder, &format!("convert {input} -o out.db --force"));
    query(&folder.path("out.db"), sql)
}

const SUMS: &str = "SELECT counter_name, SUM(value) FROM counters_collection GROUP BY 1";

#[test]
fn marker_text_whose_quotes_are_not_escaped_stays_as_it_was() {
    let texts = [
        r#"load "weights" now"#,
        r#"{"a":"","b":[1,2],"c":"x"}"#,
        r#"a","b"#,
        r#"say "hi""#,
        "5\" disk",
        "two\n\"lines\"",
    ];
    for (text, escaped) in texts
        .into_iter()
        .flat_map(|text| [(text, text.to_owned()), (text, text.replace('"', "\"\""))])
    {
        let folder = Folder::default();
        let row = |text: &str, end: i64| {
            format!("\"MARKER_CORE_RANGE_API\",\"{text}\",70,70,1000,{end}\n")
        };
        let header = "\"Domain\",\"Function\",\"Process_Id\",\"Thread_Id\",\"Start_Timestamp\",\"End_Timestamp\"\n";
        folder.write(
            "70_marker_api_trace.csv",
            [header, &row(&escaped, 3000), &row("next", 1010)].concat(),
        );
        assert_eq!(
            rows(&json(&folder, "summary ."), "regions"),
            [format!("{text} 1 2000"), "next 1 10".to_owned()]
        );
    }
}

#[test]
fn a_separator_line_or_a_title_above_the_header_changes_nothing() {
    let clean = std::fs::read_to_string(sample("7_kernel_trace.csv")).unwrap();
    let semicolons = clean.replace(',', ";").replace("; ", ", ");
    let savings = [
        format!("sep=,\r\n{clean}"),
        format!("\u{feff}\"sep=;\"\n{semicolons}"),
        format!("Run 5, on the new node,,,\n\n,,,\n{clean}"),
        format!("Kernels\n{}", clean.replace(',', "|").replace("| ", ", ")),
        clean.replace('\n', "\r"),
    ];
    for text in savings {
        let folder = Folder::default();
        folder.write("7_kernel_trace.csv", &text);
        assert_eq!(kernels(&folder, "."), ["copy(float*, int) 2 40"], "{text}");
    }
    let folder = Folder::default();
    folder.write("a.csv", format!("Title\n\n{clean}cut,short\n"));
    assert_says(&folder, "summary a.csv", 1, "a.csv: line 6: it has 2 cells");
}

#[test]
fn a_counter_adds_up_over_units_but_not_over_replays() {
    let folder = Folder::default();
    let values = [
        ("WAVES", 6, 1000),
        ("WAVES", 10, 1000),
        ("BUSY", 7, 1000),
        ("WAVES", 16, 2000),
        ("VALU", 3, 2000),
    ];
    folder.write("70_counter_collection.csv", counter_file(70, &values));
    assert_eq!(
        converted(&folder, "70_counter_collection.csv", SUMS),
        ["BUSY|7.0", "VALU|3.0", "WAVES|16.0"]
    );

    let mut trace: Value =
        serde_json::from_slice(&std::fs::read(sample("rocprofv3.json")).unwrap()).unwrap();
    let process = &mut trace["rocprofiler-sdk-tool"][0];
    let dispatch = process["buffer_records"]["kernel_dispatch"][0].clone();
    let replay = |pass: i64| json!({ "replay_pass": pass, "dispatch_data": dispatch, "records": [{ "counter_id": { "handle": 1 }, "value": 16 }] });
    process["counters"] = json!([{ "id": { "handle": 1 }, "agent_id": dispatch["dispatch_info"]["agent_id"], "name": "WAVES" }]);
    process["callback_records"] =
        json!({ "counter_collection": [replay(0), replay(1), replay(2)] });
    folder.write("r.json", trace.to_string());
    assert_eq!(converted(&folder, "r.json", "SELECT SUM(value) FROM rocpd_pmc_event"), ["16.0"]);
}

#[test]
fn two_processes_in_one_counter_file_keep_their_own_dispatches() {
    let folder = Folder::default();
    let [first, second] = [(70, 1000), (80, 1010)]
        .map(|(pid, start)| counter_file(pid, &[("WAVES", pid, start), ("BUSY", 1, start)]));
    let (first, second): (Vec<_>, Vec<_>) = (first.lines().collect(), second.lines().collect());
    folder.write(
        "d/counter_collection.csv",
        [first[0], first[1], second[1], first[2], second[2]].join("\n"),
    );
    folder.write("d/agent_info.csv", "Node_Id,Agent_Type,Name\n2,GPU,gfx942\n");
    assert_eq!(kernels(&folder, "d --strict"), ["gemm 2 200"]);
    let sql = "SELECT pid, value FROM counters_collection WHERE counter_name = 'WAVES'";
    assert_eq!(converted(&folder, "d", sql), ["70|70.0", "80|80.0"]);
}

#[test]
fn kernels_go_by_their_ranges_on_request_and_pc_samples_are_read() {
    let folder = Folder::default();
    let mut trace: Value =
        serde_json::from_slice(&std::fs::read(sample("rocprofv3.json")).unwrap()).unwrap();
    let process = &mut trace["rocprofiler-sdk-tool"][0];
    process["buffer_records"]["kernel_dispatch"][0]["correlation_id"]["external"] = json!(5);
    process["strings"]["correlation_id"] = json!({ "external": [{ "key": 5, "value": "flux" }] });
    process["strings"]["pc_sample_instructions"] = json!(["s_nop 0", "s_endpgm"]);
    process["buffer_records"]["pc_sample_host_trap"] =
        json!([{ "record": { "timestamp": 77, "exec_mask": 3 }, "inst_index": 1 }]);
    folder.write("r.json", trace.to_string());
    let samples = "SELECT name, timestamp, extdata ->> 'exec_mask' FROM samples";
    assert_eq!(converted(&folder, "r.json", samples), ["s_endpgm|77|3"]);
    for input in ["r.json", "out.db"] {
        assert_eq!(kernels(&folder, input), ["f() 1 30"]);
        assert_eq!(kernels(&folder, &format!("{input} --kernel-rename")), ["flux 1 30"]);
    }
    assert!(must(&folder, "activity-profile out.db --kernel-rename").contains("flux"));
    must(&folder, "export out.db --format csv -o csv --kernel-rename");
    assert_eq!(kernels(&folder, "csv"), ["flux 1 30"]);

    folder.write("d/7_pc_sampling_host_trap.csv", "Sample_Timestamp,Exec_Mask,Dispatch_Id,Instruction,Correlation_Id\n2100,15,1,\"v_add v0, v1\",11\n");
    assert_eq!(converted(&folder, "d", samples), ["v_add v0, v1|2100|15"]);
}

#[test]
fn each_file_of_amds_converter_is_read_as_what_it_is() {
    let (folder, times) = (Folder::default(), "Start_Timestamp,End_Timestamp");
    let files = [
        ("hip_event", format!("Kind,Operation,Agent_Id,Queue_Id,Stream_Id,Event_Handle,{times}\ng,HIP_EVENT,RECORD,Agent 2,1,0,99,10,20")),
        ("graph_launch", format!("Kind,Agent_Id,{times},Graph_Exec_Id,Kernel_Dispatch_Count\ng,Graph Launch,Agent 2,30,40,5,2")),
        ("memory_allocation", format!("Kind,Operation,Agent_Id,Allocation_Size,{times}\ng,MEMORY_ALLOCATION,SCRATCH_MEMORY_ALLOCATE,Agent 2,64,50,60")),
        ("scratch_memory", format!("Kind,Operation,Agent_Id,Queue_Id,Alloc_Flags,{times}\ng,SCRATCH_MEMORY,SCRATCH_MEMORY_ALLOC,Agent 2,1,0,50,60")),
        ("spm_counter_collection", "Dispatch_Id,Agent_Id,Kernel_Name,Counter_Name,Counter_Value,Timestamp\ng,1,Agent 2,k,WAVES[SE: 0],4,70".to_owned()),
    ];
    for (name, text) in files {
        folder.write(&format!("d/out_{name}_trace.csv"), format!("Guid,{text}"));
    }
    let summary = json(&folder, "summary d");
    assert_eq!(
        summary["other_records"],
        json!({ "GraphLaunch": 1, "HipEvent": 1, "PmcEvent": 1, "Sample": 1 })
    );
    assert_eq!(rows(&summary, "memory_allocations"), ["SCRATCH_MEMORY_ALLOC 1 10"]);
    let sql = "SELECT size, queue_id FROM rocpd_memory_allocate UNION ALL SELECT timestamp, value FROM rocpd_sample JOIN rocpd_pmc_event USING (event_id)";
    assert_eq!(converted(&folder, "d", sql), ["64|1", "70|4.0"]);
    must(&folder, "export d --format csv -o again");
    let again = String::from_utf8(folder.read("again/out_hip_event_trace.csv")).unwrap();
    assert!(again.contains("Operation") && again.contains("\"Event_Handle"), "{again}");
    assert_eq!(json(&folder, "summary again")["other_records"]["HipEvent"], 1);
    assert_says(
        &folder,
        &format!("convert d -o old.db --schema {}", SchemaVersion::default()),
        0,
        "dropped 1 HipEvent",
    );
}

#[test]
fn an_export_with_an_odd_guid_and_a_negative_id_is_read_again() {
    let folder = Folder::default();
    write(&folder, "a", SchemaVersion::default(), |writer, context| {
        let queue = NewQueue { node: context.node, process: context.process }.build();
        let queue = writer.register_queue_as(-3, &queue).unwrap();
        writer.write_kernel_dispatch(&Context { queue, ..context }.dispatch(10, 30)).unwrap();
    });
    execute(
        &folder.path("a.db"),
        "UPDATE rocpd_metadata_a SET value = 'node.1' WHERE tag = 'guid'",
    );
    must(&folder, "export a.db --format csv -o csv");
    assert_eq!(converted(&folder, "csv", "SELECT queue_id, duration FROM kernels"), ["-3|20"]);
    assert_eq!(kernels(&folder, "csv a.db"), ["A 1 20"]);
}

#[test]
fn each_layout_of_a_workload_gives_the_same_roofline() {
    let (folder, header) = (
        Folder::default(),
        "GPU_ID,GUID,Dispatch_ID,Kernel_Name,Start_Timestamp,End_Timestamp,Counter_Name,Counter_Value\n",
    );
    let pass = |guid: &str, names: Vec<(String, i64)>| -> String {
        names
            .iter()
            .map(|(name, value)| format!("2,{guid},0,axpy,1000,11000,{name},{value}\n"))
            .collect()
    };
    let precisions = ["F16", "F32", "F64"].into_iter();
    let mut operations: Vec<_> = precisions
        .flat_map(|it| {
            ["ADD", "MUL", "FMA", "TRANS"].map(|op| (format!("SQ_INSTS_VALU_{op}_{it}"), 0))
        })
        .collect();
    operations.extend(
        ["F16", "BF16", "F32", "F64", "I8"].map(|it| (format!("SQ_INSTS_VALU_MFMA_MOPS_{it}"), 0)),
    );
    operations[4].1 = 2000;
    let traffic = [("RDREQ", 1000), ("RDREQ_32B", 0), ("WRREQ", 1000), ("WRREQ_64B", 1000)];
    let passes = [
        pass("a", operations),
        pass("b", traffic.map(|(it, count)| (format!("TCC_EA_{it}_sum"), count)).to_vec()),
    ];
    let joined = [header, &passes[0], &passes[1]].concat();
    folder.write("plain/pmc_perf.csv", &joined);
    folder.write("packed/pmc_perf.csv.gz", gzipped(joined.as_bytes()));
    folder.write("outer/MI200/results_pmc_perf_0.csv", [header, &passes[0]].concat());
    folder.write(
        "outer/MI200/results_pmc_perf_1.csv.gz",
        gzipped([header, &passes[1]].concat().as_bytes()),
    );
    for (files, run) in [("plain", "plain"), ("packed", "packed"), ("outer/MI200", "outer")] {
        folder.write(&format!("{files}/sysinfo.csv"), "gpu_model,gpu_arch\nMI200,gfx90a\n");
        let kernel = &json(&folder, &format!("roofline {run}"))["kernels"][0];
        assert_eq!([&kernel["gflops"], &kernel["intensity"]["hbm"]], [12.8, 1.0], "{run}");
        assert_eq!(kernels(&folder, run), ["axpy 1 10000"]);
    }
    assert_says(&folder, "roofline plain --ceilings nope.csv", 1, "nope.csv: No such file");
    assert_says(&folder, "roofline plain --plot plain/pmc_perf.csv --force", 1, "it is an input");
}
