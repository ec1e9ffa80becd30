use rocpd_tests::{Folder, execute, gzipped, sample};
use serde_json::{Value, json};

use super::{analysed, gpus, selected};
use crate::{assert_says, kernels, must, run};

const OPS: &str = r#"CREATE TABLE OPS (BeginNs, EndNs, "dev-id", Name, pid);
    INSERT INTO OPS VALUES (150, 400, 1, '"<barrier packet>"', 20), (400, 500, 1, '<barrier packet>', 20);"#;

#[test]
fn a_barrier_packet_is_idle_time() {
    let folder = Folder::default();
    let kernels = "INSERT INTO OPS VALUES (100, 150, 1, 'scan', 20), (500, 520, 1, 'scan', 20)";
    execute(&folder.path("results.db"), &format!("{OPS} {kernels}"));
    assert_eq!(gpus(&folder, "results.db"), ["1 70 0 350"]);
}

#[test]
fn the_table_of_dispatches_counts_unless_the_operations_have_its_kernels() {
    let folder = Folder::default();
    let dispatches = r#"CREATE TABLE KERN (KernelName, "gpu-id", pid, BeginNs, EndNs);
        INSERT INTO KERN VALUES ('scan', 1, 20, 100, 150)"#;
    execute(&folder.path("results.db"), &format!("{OPS} {dispatches}"));
    assert_eq!(kernels(&folder, "results.db --strict"), ["scan 1 50"]);
    execute(&folder.path("results.db"), "INSERT INTO OPS VALUES (101, 149, 1, 'scan', 20)");
    assert_eq!(kernels(&folder, "results.db --strict"), ["scan 1 48"]);
    execute(&folder.path("results.db"), "ALTER TABLE KERN ADD COLUMN WAVES DEFAULT 4");
    assert_says(&folder, "summary results.db --strict", 1, "dropped 1 counter values");
}

#[test]
fn the_flows_of_the_json_link_kernels_to_their_launches() {
    // The events' own times count from 5 ms.
    let event = |section: &str, name: &str, start: i64, end: i64| {
        let mut args = json!({ "BeginNs": start.to_string(), "EndNs": end.to_string(), "pid": "20", "tid": "21" });
        if section == "7" {
            args["dev-id"] = json!("1");
        }
        json!({ "ph": "X", "name": name, "pid": section, "ts": (start / 1000 - 5000).to_string(), "args": args })
    };
    let events = json!([
        {},
        event("2", "hipGetLastError", 5_010_000, 5_010_100),
        event("2", "hipLaunchKernel", 5_010_200, 5_010_900),
        event("2", "hipModuleLaunchKernel", 5_012_000, 5_018_000),
        event("7", "first", 5_020_500, 5_030_000),
        event("7", "second", 5_030_000, 5_040_000),
        { "ph": "s", "ts": 15, "pid": 2, "tid": 21 }, { "ph": "t", "ts": 30, "pid": 7, "tid": 0 },
        { "ph": "s", "ts": 10, "pid": 2, "tid": 21 }, { "ph": "t", "ts": 20, "pid": 7, "tid": 0 },
    ]);
    let folder = Folder::default();
    folder.write("results.json", json!({ "traceEvents": events }).to_string());
    assert_eq!(
        selected(&folder, "results.json --strict", "gpu_work", "name launch"),
        ["first hipLaunchKernel", "second hipModuleLaunchKernel"]
    );
}

/// A kernel trace of thread 20. Each dispatch has its id, name, start and end.
pub fn kernel_trace(dispatches: &[(u64, &str, i64, i64)]) -> String {
    let mut text =
        "Kind,Agent_Id,Thread_Id,Dispatch_Id,Kernel_Name,Start_Timestamp,End_Timestamp\n"
            .to_owned();
    for (id, name, start, end) in dispatches {
        text += &format!("KERNEL_DISPATCH,Agent 1,20,{id},{name},{start},{end}\n");
    }
    text
}

fn json_sample() -> Value {
    serde_json::from_slice(&std::fs::read(sample("rocprofv3.json")).unwrap()).unwrap()
}

#[test]
fn a_replayed_kernel_counts_once() {
    let folder = Folder::default();
    let replays = [(1, "scan", 100, 140), (1, "scan", 300, 350), (2, "scan", 500, 520)];
    folder.write("d/20_kernel_trace.csv", kernel_trace(&replays));
    assert_eq!(kernels(&folder, "d --strict"), ["scan 2 60"]);
    folder.write(
        "d/20_counter_collection.csv",
        "Dispatch_Id,Agent_Id,Thread_Id,Kernel_Name,Counter_Name,Counter_Value,Start_Timestamp,End_Timestamp\n\
        1,Agent 1,20,scan,WAVES,8,100,140\n1,Agent 1,20,scan,WAVES,8,300,350\n1,Agent 1,20,scan,HITS,3,300,350\n",
    );
    assert_eq!(kernels(&folder, "d --strict"), ["scan 2 60"]);
    assert_eq!(analysed(&folder, "d", "counters", "counter mean"), ["HITS 3.0", "WAVES 8.0"]);

    let mut trace = json_sample();
    let dispatches = &mut trace["rocprofiler-sdk-tool"][0]["buffer_records"]["kernel_dispatch"];
    let mut replay = dispatches[0].clone();
    (replay["start_timestamp"], replay["end_timestamp"]) = (json!(200), json!(290));
    dispatches.as_array_mut().unwrap().push(replay);
    folder.write("r.json", trace.to_string());
    assert_eq!(kernels(&folder, "r.json"), ["f() 1 30"]);
}

#[test]
fn whole_numbers_in_rocprofv3s_json_may_have_a_fraction() {
    let mut trace = json_sample();
    super::kineto::make_floats(&mut trace);
    let folder = Folder::default();
    folder.write("r.json", trace.to_string());
    assert_eq!(selected(&folder, "r.json", "gpu_work", "duration launch"), ["30 hipLaunchKernel"]);
}

#[test]
fn files_with_the_names_of_one_run_are_copies_only_if_their_records_agree() {
    let folder = Folder::default();
    let [old, new] =
        [(1, "scan", 100, 140), (1, "scan", 9000, 9120)].map(|row| kernel_trace(&[row]));
    folder.write("base/out_kernel_trace.csv", &old);
    folder.write("d/out_agent_info.csv", "Node_Id,Agent_Type,Name\n1,GPU,gfx90a\n");
    must(&folder, "convert base -o d/out_results.db");
    assert!(must(&folder, "check d").contains("1 recording of 1 rank"));
    folder.write("d/out_kernel_trace.csv", &old);
    assert_eq!(kernels(&folder, "d --strict"), ["scan 1 40"]);
    folder.write("d/out_kernel_trace.csv", &new);
    assert_eq!(kernels(&folder, "d"), ["scan 2 160"]);
    assert_eq!(run(&folder, "compare base d --fail-if-slower 5").0, 1);

    folder.write("base/out_kernel_trace.csv.gz", gzipped(new.as_bytes()));
    assert_eq!(kernels(&folder, "base"), ["scan 2 160"]);
}

#[test]
fn pc_samples_are_kept_beside_the_profile_of_their_run() {
    let folder = Folder::default();
    folder.write("d/20_kernel_trace.csv", kernel_trace(&[(1, "scan", 100, 140)]));
    must(&folder, "convert d -o d/20_results.db");
    folder.write("d/20_pc_sampling_host_trap.csv", "Sample_Timestamp,Instruction\n120,s_nop\n");
    let summary = crate::json(&folder, "summary d --strict");
    assert_eq!(crate::rows(&summary, "kernels"), ["scan 1 40"]);
    assert_eq!(summary["other_records"]["Sample"], 1);
}
