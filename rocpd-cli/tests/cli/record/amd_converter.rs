//! What AMD's `rocpd convert` needs of a file, beyond the schema.

use std::path::Path;

use rocpd_tests::{Folder, query};

use super::{profile, with_sdk};
use crate::must;

fn assert_convertible(path: &Path) {
    let holds_for_all = |rows: &str, condition: &str| {
        let sql = format!("SELECT MIN(COALESCE({condition}, 0)) FROM {rows}");
        assert_eq!(query(path, &sql), ["1"], "{condition}");
    };
    for key in ["size", "gpu_index", "capability.DoorbellType", "mem_banks", "name"] {
        holds_for_all("rocpd_info_agent", &format!("extdata ->> '$.{key}' IS NOT NULL"));
    }
    holds_for_all("regions WHERE extdata <> '{}'", "json_type(extdata, '$.message') = 'text'");
    holds_for_all("rocpd_info_process", "command <> ''");
    holds_for_all("memory_allocations WHERE type = 'ALLOC'", "agent_name <> ''");
    let sql = "SELECT COUNT(*) > 1 AND COUNT(DISTINCT NULLIF(extdata ->> '$.id.handle', 0)) = COUNT(*) \
        FROM rocpd_info_agent";
    assert_eq!(query(path, sql), ["1"]);
}

#[test]
fn a_recording_has_what_amds_converter_needs() {
    let folder = with_sdk();
    must(&folder, "record -o out -- ./program");
    assert_convertible(&profile(&folder));
}

#[test]
fn a_trace_with_an_undescribed_gpu_and_a_second_process_gets_what_amds_converter_needs() {
    let folder = Folder::default();
    let trace = r#"{"deviceProperties": [{"id": 0, "numSms": 304}], "traceEvents": [
        {"ph": "X", "cat": "cpu_op", "name": "add", "pid": 1, "tid": 1, "ts": 1, "dur": 9, "args": {"Input Dims": [[2]]}},
        {"ph": "X", "cat": "cpu_op", "name": "load", "pid": 2, "tid": 2, "ts": 1, "dur": 9},
        {"ph": "i", "cat": "cpu_instant_event", "name": "[memory]", "pid": 1, "tid": 1, "ts": 2, "args": {"Device Type": 1, "Device Id": 1, "Addr": 64, "Bytes": 8}},
        {"ph": "X", "cat": "kernel", "name": "sum", "pid": 0, "tid": 7, "ts": 2, "dur": 1, "args": {"device": 0, "stream": 7}}]}"#;
    std::fs::write(folder.path("trace.json"), trace).unwrap();
    must(&folder, "convert trace.json -o imported.db");
    let path = &folder.path("imported.db");
    assert_eq!(query(path, "SELECT agent_name FROM memory_allocations"), ["GPU"]);
    assert_eq!(query(path, "SELECT COUNT(*) FROM rocpd_info_process"), ["2"]);
    assert_convertible(path);
}

#[test]
fn csv_files_without_their_agents_get_what_amds_converter_needs() {
    let folder = Folder::default();
    let allocations = "Kind,Operation,Agent_Id,Allocation_Size,Address,Correlation_Id,Start_Timestamp,End_Timestamp\n\
        MEMORY_ALLOCATION,MEMORY_ALLOCATION_ALLOCATE,Agent 0,8,0x40,1,10,20\n\
        MEMORY_ALLOCATION,MEMORY_ALLOCATION_ALLOCATE,Agent 2,8,0x80,2,30,40\n";
    let markers = "Domain,Function,Process_Id,Thread_Id,Correlation_Id,Start_Timestamp,End_Timestamp\n\
        MARKER_CORE_API,step,7,7,3,5,50\n";
    std::fs::create_dir(folder.path("run")).unwrap();
    std::fs::write(folder.path("run/7_memory_allocation_trace.csv"), allocations).unwrap();
    std::fs::write(folder.path("run/7_marker_api_trace.csv"), markers).unwrap();
    must(&folder, "convert run -o imported.db");
    assert_convertible(&folder.path("imported.db"));
}
