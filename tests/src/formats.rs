//! One made-up run, as each profiler would write it.
//!
//! Process 70 launches `gemm` (400 ns) and `relu` (100 ns) in turns, and then copies 64 bytes to
//! the GPU in 50 ns.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use rusqlite::{Connection, params};

/// It writes a run of so many kernels.
pub type WriteRun = fn(&Path, i64);

/// Each with its format's name, and a name for its file.
pub const ALL: [(&str, &str, WriteRun); 7] = [
    ("PyTorch trace", "trace.json", pytorch),
    ("rocprofv3 CSV", "70_kernel_trace.csv", rocprofv3_csv),
    ("rocprof v1 database", "results.db", rocprof_v1_database),
    ("rocprof v1 JSON", "results.json", rocprof_v1_json),
    ("rocprof v1 CSV", "results.csv", rocprof_v1_csv),
    ("rocmProfileData", "trace.rpd", rpd),
    ("Nsight Systems export", "report.sqlite", nsight),
];

const FIRST: i64 = 7_000_000_000_000;
const COPY: (i64, i64) = (FIRST, FIRST + 50);

/// Each kernel's number, name, start and end. Its launch is in the 200 ns before it.
fn kernels(count: i64) -> impl Iterator<Item = (i64, &'static str, i64, i64)> {
    (1..=count).map(|number| {
        let ((name, duration), start) =
            (if number % 2 == 1 { ("gemm", 400) } else { ("relu", 100) }, FIRST + number * 1000);
        (number, name, start, start + duration)
    })
}

fn write_lines(path: &Path, head: &str, lines: impl Iterator<Item = String>, tail: &str) {
    let mut out = BufWriter::new(File::create(path).unwrap());
    for line in std::iter::once(head.to_owned()).chain(lines) {
        writeln!(out, "{line}").unwrap();
    }
    write!(out, "{tail}").and_then(|()| out.flush()).unwrap();
}

fn pytorch(path: &Path, count: i64) {
    let event = |category: &str, name: &str, pid: i64, (start, end): (i64, i64), args: String| {
        let (ts, dur) = (format!("{start}e-3"), format!("{}e-3", end - start));
        format!(
            r#"{{"ph": "X", "cat": "{category}", "name": "{name}", "pid": {pid}, "tid": 70, "ts": {ts}, "dur": {dur}, "args": {{{args}}}}}"#
        )
    };
    let events = kernels(count).map(|(number, name, start, end)| {
        let sizes = r#""grid": [4, 1, 1], "block": [256, 1, 1]"#;
        let launch = event(
            "cuda_runtime",
            "hipLaunchKernel",
            70,
            (start - 200, start),
            format!(r#""correlation": {number}"#),
        );
        format!(
            "{launch},\n{},",
            event("kernel", name, 0, (start, end), format!(r#""correlation": {number}, {sizes}"#))
        )
    });
    let copy = event("gpu_memcpy", "Memcpy HtoD", 0, COPY, r#""bytes": 64"#.to_owned());
    write_lines(
        path,
        r#"{"schemaVersion": 1, "traceEvents": ["#,
        events,
        &format!("{copy}\n], \"traceName\": \"run\"}}"),
    );
}

fn rocprofv3_csv(path: &Path, count: i64) {
    let header = r#""Kind","Agent_Id","Thread_Id","Dispatch_Id","Kernel_Name","Start_Timestamp","End_Timestamp""#;
    let row = |(number, name, start, end)| {
        format!(r#""KERNEL_DISPATCH","Agent 2",70,{number},"{name}",{start},{end}"#)
    };
    write_lines(path, header, kernels(count).map(row), "");
}

fn rocprof_v1_json(path: &Path, count: i64) {
    let event = |section: u8, name: &str, (start, end): (i64, i64), more: &str| {
        let args = format!(
            r#""BeginNs":"{start}","EndNs":"{end}","pid":"70","tid":"70","Name":"{name}"{more}"#
        );
        format!(
            r#",{{"ph":"X","name":"{name}","pid":"{section}","tid":"1","ts":"{}","dur":"1","args":{{{args}}}}}"#,
            start / 1000
        )
    };
    let gpu = r#","dev-id":"2","queue-id":"0""#;
    let events = kernels(count).map(|(_, name, start, end)| {
        event(2, "hipLaunchKernel", (start - 200, start), "") + &event(8, name, (start, end), gpu)
    });
    write_lines(
        path,
        r#"{ "traceEvents":[{}"#,
        events,
        &(event(1, "CopyHostToDevice", COPY, gpu) + "]}"),
    );
}

fn rocprof_v1_csv(path: &Path, count: i64) {
    let header =
        "Index,KernelName,gpu-id,queue-id,pid,tid,grd,wgr,sig,SQ_WAVES,DispatchNs,BeginNs,EndNs";
    let row = |(number, name, start, end)| {
        format!("{number},\"{name}\",2,0,70,70,1024,256,0x0,16,1,{start},{end}")
    };
    write_lines(path, header, kernels(count).map(row), "");
}

/// Each of the `inserts` runs for each kernel.
fn database(path: &Path, tables: &str, count: i64, inserts: [&str; 2]) {
    let connection = Connection::open(path).unwrap();
    let tables = tables.replace("COPY_TIMES", &format!("{}, {}", COPY.0, COPY.1));
    connection.execute_batch(&format!("BEGIN; {tables}")).unwrap();
    for sql in inserts {
        let mut insert = connection
            .prepare(&format!(
                "WITH k(number, name, first, last) AS (SELECT ?, ?, ?, ?) {sql} FROM k"
            ))
            .unwrap();
        for (number, name, start, end) in kernels(count) {
            insert.execute(params![number, name, start, end]).unwrap();
        }
    }
    connection.execute_batch("COMMIT").unwrap();
}

fn rocprof_v1_database(path: &Path, count: i64) {
    let tables = r#"CREATE TABLE HIP (BeginNs, EndNs, pid, tid, Name, "Index");
        CREATE TABLE OPS (BeginNs, EndNs, "dev-id", Name, pid, tid, "Index");
        CREATE TABLE COPY (BeginNs, EndNs, "dev-id", Name, pid, tid);
        INSERT INTO COPY VALUES (COPY_TIMES, 2, 'CopyHostToDevice', 70, 70)"#;
    let inserts = [
        "INSERT INTO HIP SELECT first - 200, first, 70, 70, 'hipLaunchKernel', number",
        "INSERT INTO OPS SELECT first, last, 2, name, 70, 70, number",
    ];
    database(path, tables, count, inserts);
}

fn rpd(path: &Path, count: i64) {
    let tables = "CREATE TABLE rocpd_metadata (id INTEGER PRIMARY KEY, tag, value);
        CREATE TABLE rocpd_string (id INTEGER PRIMARY KEY, string);
        CREATE TABLE rocpd_api (id INTEGER PRIMARY KEY, pid, tid, start, end, apiName_id, args_id);
        CREATE TABLE rocpd_op (id INTEGER PRIMARY KEY, gpuId, queueId, start, end, description_id, opType_id);
        CREATE TABLE rocpd_api_ops (id INTEGER PRIMARY KEY, api_id, op_id);
        CREATE TABLE rocpd_kernelapi (api_ptr_id INTEGER PRIMARY KEY, gridX, gridY, gridZ, workgroupX, workgroupY, workgroupZ, kernelName_id);
        CREATE TRIGGER launch AFTER INSERT ON rocpd_api BEGIN
            INSERT INTO rocpd_api_ops VALUES (NEW.id, NEW.id, NEW.id);
            INSERT INTO rocpd_kernelapi VALUES (NEW.id, 4, 1, 1, 256, 1, 1, 3 - NEW.id % 2);
        END;
        INSERT INTO rocpd_string VALUES (1, ''), (2, 'gemm'), (3, 'relu'), (4, 'hipLaunchKernel'), (5, 'KernelExecution'), (6, 'CopyHostToDevice');
        INSERT INTO rocpd_op VALUES (0, 2, 0, COPY_TIMES, 1, 6)";
    let inserts = [
        "INSERT INTO rocpd_api SELECT number, 70, 70, first - 200, first, 4, 1",
        "INSERT INTO rocpd_op SELECT number, 2, 0, first, last, 1, 5",
    ];
    database(path, tables, count, inserts);
}

fn nsight(path: &Path, count: i64) {
    let tables = "CREATE TABLE StringIds (id INTEGER PRIMARY KEY, value);
        CREATE TABLE TARGET_INFO_SYSTEM_ENV (name, value);
        CREATE TABLE NVTX_EVENTS (start, end, eventType, text, globalTid, textId);
        CREATE TABLE CUPTI_ACTIVITY_KIND_RUNTIME (start, end, globalTid, correlationId, nameId);
        CREATE TABLE CUPTI_ACTIVITY_KIND_MEMCPY (start, end, deviceId, streamId, globalPid, bytes, copyKind);
        CREATE TABLE CUPTI_ACTIVITY_KIND_KERNEL (start, end, deviceId, streamId, correlationId, globalPid,
            demangledName, gridX, gridY, gridZ, blockX, blockY, blockZ);
        INSERT INTO StringIds VALUES (1, 'gemm'), (2, 'relu'), (3, 'cudaLaunchKernel_v7000'), (4, 'HF_TOKEN=hunter2'), (5, 'warm up');
        INSERT INTO TARGET_INFO_SYSTEM_ENV VALUES ('DeviceEnvironment', 'HF_TOKEN=hunter2');
        INSERT INTO NVTX_EVENTS VALUES (COPY_TIMES, 59, NULL, 70 << 24 | 71, 5), (1, NULL, 75, 'a domain', 70 << 24 | 71, NULL);
        INSERT INTO CUPTI_ACTIVITY_KIND_MEMCPY VALUES (COPY_TIMES, 0, 7, 70 << 24, 64, 1)";
    let inserts = [
        "INSERT INTO CUPTI_ACTIVITY_KIND_RUNTIME SELECT first - 200, first, 70 << 24 | 71, number, 3",
        "INSERT INTO CUPTI_ACTIVITY_KIND_KERNEL SELECT first, last, 0, 7, number, 70 << 24, 2 - number % 2, 4, 1, 1, 256, 1, 1",
    ];
    database(path, tables, count, inserts);
}
