//! The files of other profilers, packages, and what cannot be read.

use rocpd_model::SchemaVersion;
use rocpd_tests::{Folder, execute, formats, gzipped, query};

use crate::{assert_says, json, kernels, must, rows, write};

const RUN: [&str; 2] = ["gemm 2 800", "relu 1 100"];

#[test]
fn each_format_is_known_by_its_content_plain_or_gzipped() {
    for (format, _, write_run) in formats::ALL {
        let folder = Folder::default();
        write_run(&folder.path("any name"), 3);
        std::fs::rename(folder.path("any name"), folder.path("plain")).unwrap();
        folder.write("packed", gzipped(&folder.read("plain")));
        for name in ["plain", "packed"] {
            assert_eq!(kernels(&folder, name), RUN, "{format}");
            assert_eq!(
                json(&folder, &format!("check {name}"))["inputs"]["files"][0]["format"],
                format
            );
        }
        assert_eq!(kernels(&folder, "."), RUN, "{format}");
        must(&folder, "convert packed -o a.db");
        let launched = "SELECT COUNT(*) FROM kernels k JOIN regions r USING (stack_id) WHERE r.name LIKE '%LaunchKernel' AND r.end = k.start AND r.tid = k.tid AND stack_id > 0";
        if format.ends_with("v1 CSV") {
            assert_eq!(
                query(
                    &folder.path("a.db"),
                    "SELECT counter_name, SUM(value) FROM counters_collection GROUP BY 1"
                ),
                ["SQ_WAVES|48.0"]
            );
        } else if !format.ends_with("CSV") {
            assert_eq!(
                rows(&json(&folder, "summary a.db"), "memory_copies"),
                ["MEMORY_COPY_HOST_TO_DEVICE 1 50"]
            );
            assert!(
                format.ends_with("JSON") || query(&folder.path("a.db"), launched) == ["3"],
                "{format}"
            );
        }
    }
}

#[test]
fn one_run_in_every_format_counts_once() {
    let folder = Folder::default();
    for (_, name, write_run) in formats::ALL {
        std::fs::create_dir(folder.path(&name.replace('.', "-"))).unwrap();
        write_run(&folder.path(&name.replace('.', "-")).join(name), 3);
    }
    assert_eq!(kernels(&folder, "."), RUN);
}

#[test]
fn an_nsight_export_has_its_ranges_and_not_its_environment() {
    let (folder, (_, name, write_run)) = (Folder::default(), formats::ALL[6]);
    write_run(&folder.path(name), 1);
    must(&folder, &format!("convert {name} -o a.db --strict"));
    let sql = "SELECT name, tid FROM regions UNION ALL SELECT 'grid', grid_x FROM kernels UNION ALL SELECT 'copy', size FROM memory_copies";
    assert_eq!(
        query(&folder.path("a.db"), sql),
        ["cudaLaunchKernel|71", "warm up|71", "grid|1024", "copy|64"]
    );
    assert!(!String::from_utf8_lossy(&folder.read("a.db")).contains("hunter2"));
}

#[test]
fn a_package_gives_the_databases_that_its_index_lists() {
    let folder = Folder::default();
    for (name, end) in [("a", 10), ("b", 20)] {
        write(&folder, name, SchemaVersion::LATEST, |writer, context| {
            _ = writer.write_kernel_dispatch(&context.dispatch(1, end + 1)).unwrap()
        });
    }
    let index = |files: &str| {
        format!(
            "rocprofiler-sdk:\n  rocpd:\n    files:{files}\n    path: .\n    rocpd_package_version: '1.0'\n"
        )
    };
    folder.write("outside.rpdb/index.yaml", index("\n    - ../a.db\n    - ../b.db"));
    folder.write("inside.rpdb/index.yaml", index(" '*.db'"));
    folder.write("inside.rpdb/b.db", folder.read("b.db"));
    folder.write("inside.rpdb/a.db.gz", gzipped(&folder.read("a.db")));
    for input in ["outside.rpdb", "outside.rpdb/index.yaml", "inside.rpdb", "."] {
        assert_eq!(kernels(&folder, &format!("{input} --strict")), ["A 2 30"]);
    }
    assert_says(&folder, "convert outside.rpdb -o a.db --force", 1, "it is an input");
    assert!(
        must(&folder, "convert inside.rpdb/a.db.gz -o c.db").contains(SchemaVersion::LATEST.name())
    );
    folder.write("outside.rpdb/index.yaml", index(" ../gone.db"));
    assert_says(&folder, "summary outside.rpdb", 1, "index.yaml: it lists outside.rpdb/../gone.db");
    folder.write("cut.db.gz", gzipped(&folder.read("a.db")[..9000]));
    assert_says(&folder, "summary cut.db.gz", 1, "error: cut.db.gz: damaged");
}

#[test]
fn a_profile_that_cannot_be_read_is_refused_by_name_with_the_way_to_export_it() {
    let folder = Folder::default();
    folder.write("r/report", "NVIDIA Tegra Profiler Report 2026");
    folder.write("k.ncu-rep", "?");
    folder.write("t.pftrace", "\n\0");
    folder.write("all.zip", "PK\x03\x04");
    execute(&folder.path("old"), "CREATE TABLE StringTable (value)");
    let cases = [
        ("r/report", "nsys export"),
        ("r", "nsys export"),
        ("k.ncu-rep", "Nsight Compute"),
        ("t.pftrace", "Perfetto"),
        ("all.zip", "unpack"),
        ("old", "nvprof"),
    ];
    for (name, message) in cases {
        assert_says(&folder, &format!("summary {name}"), 1, message);
    }
}

#[test]
fn a_bad_process_or_gpu_in_a_csv_file_of_rocprof_is_not_taken_for_another() {
    let folder = Folder::default();
    for (cells, message) in [("n/a,2", "line 3: pid is"), ("70,#REF!", "line 3: gpu-id is")] {
        let text = format!(
            "Index,KernelName,pid,gpu-id,BeginNs,EndNs\n0,gemm,70,2,10,20\n1,gemm,{cells},30,40\n"
        );
        std::fs::write(folder.path("results.csv"), text).unwrap();
        assert_says(&folder, "summary results.csv", 1, message);
    }
}
