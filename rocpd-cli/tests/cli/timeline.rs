//! Builds a small PyTorch trace. Times are microseconds after 5 s.

use rocpd_tests::Folder;
use serde_json::{Value, json};

pub const MAIN: i64 = 400;
pub const BACKWARD: i64 = 401;
pub const ZERO_NS: i64 = 5_000_000_000;

#[derive(Clone, Default)]
pub struct Timeline(Vec<Value>);

impl Timeline {
    pub fn host(
        &mut self,
        category: &str,
        name: &str,
        thread: i64,
        (start, end): (i64, i64),
        args: Value,
    ) -> &mut Self {
        let ts = ZERO_NS / 1000 + start;
        self.0.push(json!({ "ph": "X", "cat": category, "name": name, "pid": MAIN, "tid": thread, "ts": ts, "dur": end - start, "args": args }));
        self
    }

    pub fn range(&mut self, name: &str, span: (i64, i64)) -> &mut Self {
        self.host("user_annotation", name, MAIN, span, json!({}))
    }

    pub fn op(&mut self, name: &str, thread: i64, span: (i64, i64)) -> &mut Self {
        self.host("cpu_op", name, thread, span, json!({}))
    }

    /// Work whose launch is not in the trace, so far.
    pub fn work(&mut self, name: &str, span: (i64, i64)) -> &mut Self {
        let category = match name.split(' ').next() {
            Some("Memcpy") => "gpu_memcpy",
            Some("Memset") => "gpu_memset",
            _ => "kernel",
        };
        let args = json!({ "correlation": self.0.len() + 1, "device": 0, "stream": 7, "bytes": 4000, "grid": [1, 1, 1], "block": [1, 1, 1] });
        self.host(category, name, 7, span, args)
    }

    /// Adds to the arguments of the last event.
    pub fn with(&mut self, key: &str, value: impl Into<Value>) -> &mut Self {
        self.0.last_mut().unwrap()["args"][key] = value.into();
        self
    }

    /// Gives the last work a launch of 2 µs.
    pub fn launched(&mut self, thread: i64, at: i64) -> &mut Self {
        let args = json!({ "correlation": self.0.last().unwrap()["args"]["correlation"] });
        self.host("cuda_runtime", "hipLaunchKernel", thread, (at, at + 2), args)
    }

    pub fn collective(&mut self, operation: &str, group: &str, span: (i64, i64)) -> &mut Self {
        self.work("ncclDevKernel", span)
            .with("Collective name", operation)
            .with("Process Group Name", group);
        self.with("dtype", "BFloat16").with("In msg nelems", 5000)
    }

    pub fn memory(&mut self, at: i64, change: i64, total: i64) -> &mut Self {
        let args = json!({ "Bytes": change, "Total Allocated": total, "Device Id": 0, "Addr": 16 });
        self.0.push(json!({ "ph": "i", "name": "[memory]", "pid": MAIN, "tid": MAIN, "ts": ZERO_NS / 1000 + at, "args": args }));
        self
    }

    pub fn save(&self, folder: &Folder, name: &str) {
        folder.write(name, json!({ "schemaVersion": 1, "traceEvents": self.0 }).to_string());
    }

    pub fn save_rank(&self, folder: &Folder, job: &str, rank: usize, host: Option<&str>) {
        let trace = json!({ "schemaVersion": 1, "distributedInfo": { "rank": rank }, "host_name": host, "traceEvents": self.0 });
        folder.write(&format!("{job}/{rank}.json"), trace.to_string());
    }
}

/// Two steps whose work runs late, and is partly launched by a backward thread.
pub fn two_steps() -> Timeline {
    let mut timeline = Timeline::default();
    for (name, at) in [("ProfilerStep#1", 0), ("ProfilerStep#2", 100)] {
        timeline.range(name, (at, at + 100)).op("aten::linear", MAIN, (at + 5, at + 30));
        timeline.op("aten::mm", MAIN, (at + 10, at + 20)).with("Input Dims", json!([[at, 8]]));
        timeline.work("gemm", (at + 40, at + 70)).launched(MAIN, at + 12);
        timeline.op("MmBackward0", BACKWARD, (at + 60, at + 90));
        timeline.work("gemm", (at + 105, at + 125)).launched(BACKWARD, at + 70);
        timeline.work("Memset (Device)", (at + 125, at + 130)).launched(BACKWARD, at + 80);
    }
    timeline
}
