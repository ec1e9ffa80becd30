//! Real traces and workloads, with their right answers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rocpd_import::{Input, find};
use rocpd_model::SchemaVersion;
use rocpd_report::Inputs;
use rocpd_report::activity::ActivityProfile;
use rocpd_report::check::Check;
use rocpd_report::export::Export;
use rocpd_report::roofline::{Level, Run};
use rocpd_report::summary::Summary;
use rocpd_tests::{Folder, assert_sound, query, reference};
use serde_json::Value;

use crate::import::import;
use crate::summary::summarize;

fn table(path: &Path) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect()
}

/// The summary of a trace, which must be the same in both versions.
fn summary_of(trace: &Path) -> Summary {
    let folder = Folder::default();
    let [old, new] = [SchemaVersion::V3_0_0, SchemaVersion::V4_0_0].map(|version| {
        import(trace, &folder.path("a.db"), version).unwrap();
        assert_sound(&folder.path("a.db"));
        summarize(&[folder.path("a.db")]).0
    });
    assert!(old == new, "{}", trace.display());
    old
}

#[test]
#[ignore = "needs the reference material"]
fn reference_rocprofv3_traces_give_their_right_answers() {
    let summary = summary_of(&reference("data/rocprofv3-csv/wave-mi350"));
    let expected = table(&reference("data/rocprofv3-csv/wave-mi350/3785403_kernel_stats.csv"));
    assert_eq!(summary.kernels.len(), expected.len());
    for row in expected {
        let own = summary.kernels.iter().find(|own| own.name == row["Name"]).unwrap();
        let figures =
            [own.calls, own.total_ns as u64, own.min_ns, own.max_ns].map(|n| n.to_string());
        assert_eq!(
            figures,
            ["Calls", "TotalDurationNs", "MinNs", "MaxNs"].map(|column| row[column].clone())
        );
        assert!((own.stddev_ns - row["StdDev"].parse::<f64>().unwrap()).abs() < 1e-3);
    }
    let kernels = summary_of(&reference("data/rocprofv3-json/tracelens-908")).kernels;
    assert_eq!(totals(&kernels), (43_915, 4_441_741_378));
}

#[test]
#[ignore = "needs the reference material"]
fn reference_pytorch_traces_agree_with_tracelens() {
    for name in ["h100-bert", "mi300-bert", "mi300-owlv2", "vllm-graph"] {
        let folder = reference(&format!("data/kineto/{name}"));
        let summary = summary_of(&folder);
        let timeline = table(&folder.join("expected_gpu_timeline.csv"));
        for (kind, own) in [("busy_time", summary.gpu.busy_ns), ("total_time", summary.gpu.span_ns)]
        {
            let expected = 1e6
                * timeline.iter().find(|row| row["type"] == kind).unwrap()["time ms"]
                    .parse::<f64>()
                    .unwrap();
            assert!(
                (own as f64 - expected).abs() <= 100.0,
                "{name} {kind}: {own} against {expected}"
            );
        }
        if name == "vllm-graph" {
            continue;
        }
        let expected = table(&folder.join("expected_kernel_summary.csv"));
        for own in &summary.kernels {
            let rows = || expected.iter().filter(|row| row["Kernel name"] == own.name);
            let sum = |column: &str| {
                rows()
                    .map(|row| {
                        row[&format!("Kernel duration (µs)_{column}")].parse::<f64>().unwrap()
                    })
                    .sum::<f64>()
            };
            assert!(
                own.calls as f64 == sum("count")
                    && (own.total_ns as f64 - 1e3 * sum("sum")).abs() <= 100.0,
                "{name}: {own:?}"
            );
        }
        assert!(
            expected
                .iter()
                .all(|row| summary.kernels.iter().any(|own| own.name == row["Kernel name"]))
        );
    }
}

/// The time that each thread's regions cover, summed over the threads that stand for no stream.
fn covered_ns(path: &Path) -> f64 {
    let sql = "SELECT TOTAL(MAX(0, end - MAX(start, IFNULL(reached, start)))) FROM (SELECT start, end, MAX(end) OVER \
        (PARTITION BY pid, tid ORDER BY start ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS reached FROM rocpd_region WHERE tid > -4294967296)";
    query(path, sql)[0].parse().unwrap()
}

#[test]
#[ignore = "needs the reference material"]
fn reference_every_trace_imports_and_adds_up_in_every_report() {
    let found = find(
        &["kineto", "rocprofv3-csv", "rocprofv3-json", "rocpd"]
            .map(|name| reference(&format!("data/{name}"))),
    );
    assert!(found.inputs.len() >= 20);
    for input in found.inputs.into_iter().map(Result::unwrap) {
        let (folder, name) = (Folder::default(), input.name().display().to_string());
        let paths: [PathBuf; 2] = [SchemaVersion::V3_0_0, SchemaVersion::V4_0_0].map(|version| {
            let path = folder.path(version.name());
            match &input {
                Input::Trace(trace) => _ = trace.import(&path, version, |_, _| {}).unwrap(),
                Input::Profile(file) => {
                    _ = rocpd_model::Conversion::new().version(version).run(&[file], &path).unwrap()
                }
            }
            path
        });
        let summary = summarize(&paths[..1]).0;
        assert!(
            summary == summarize(&paths[1..]).0
                && !Check::of(&mut Inputs::new(&paths)).is_damaged(),
            "{name}"
        );

        let mut json = Vec::new();
        ActivityProfile::options()
            .python(true)
            .hsa(true)
            .read(&mut Inputs::new(&paths[..1]))
            .unwrap()
            .write_json(&mut json)
            .unwrap();
        let rows: Vec<Value> = serde_json::from_slice(&json).unwrap();
        let nanoseconds =
            |column: &str| 1e9 * rows.iter().filter_map(|row| row[column].as_f64()).sum::<f64>();
        let work: u128 =
            summary.kernels.iter().chain(&summary.memory_copies).map(|row| row.total_ns).sum();
        assert!((nanoseconds("time (gpu)") - work as f64).abs() < 0.5, "{name}");
        assert!((nanoseconds("time") - covered_ns(&paths[0])).abs() < 0.5, "{name}");

        Export::new().csv(&mut Inputs::new(&paths[1..]), folder.path("csv")).unwrap();
        import(&folder.path("csv"), &folder.path("back.db"), SchemaVersion::default()).unwrap();
        let totals = |summary: &Summary| {
            let rows = summary
                .kernels
                .iter()
                .chain(&summary.memory_copies)
                .chain(&summary.memory_allocations)
                .chain(&summary.regions);
            (
                rows.map(|row| (row.name.clone(), row.calls, row.total_ns)).collect::<Vec<_>>(),
                summary.gpu,
            )
        };
        assert!(totals(&summarize(&[folder.path("back.db")]).0) == totals(&summary), "{name}");
    }
}

#[test]
#[ignore = "needs the reference material"]
fn reference_rooflines_give_the_published_figures() {
    let read =
        |name: &str| Run::options().read(reference(&format!("data/roofline/{name}"))).unwrap();
    assert!((read("mi200-matmult").kernels[0].gflops.unwrap() / 780.917_798_3 - 1.0).abs() < 1e-6);
    assert_eq!(read("mi200-vcopy").kernels[0].bytes.get(Level::L1), Some(33_554_432.0));
    assert_eq!(read("mi300x-coalesced").kernels[0].gflops, Some(0.0));
    let analysed = read("optiq-compute-db/rocprof_compute_23ed6f36.db");
    assert!(
        (analysed.kernels[0].gflops.unwrap() - 8.1666).abs() < 1e-4
            && analysed.plot().unwrap().contains("HBM 4886 GB/s")
    );
}

fn totals(rows: &[rocpd_report::summary::Row]) -> (u64, u128) {
    rows.iter().fold((0, 0), |(calls, total), row| (calls + row.calls, total + row.total_ns))
}

#[test]
#[ignore = "needs the reference material"]
fn reference_other_profilers_files_give_their_right_answers() {
    for name in ["results.db", "results.json"] {
        let summary = summary_of(&reference(&format!("data/rocprof-v1/hipkittens/{name}")));
        for (own, file) in [(&summary.kernels, "stats"), (&summary.memory_copies, "copy_stats")] {
            let expected =
                table(&reference(&format!("data/rocprof-v1/hipkittens/results.{file}.csv")));
            let expected: Vec<String> = expected
                .iter()
                .map(|row| format!("{} {}", row["Calls"], row["TotalDurationNs"]))
                .collect();
            assert_eq!(
                own.iter().map(|row| format!("{} {}", row.calls, row.total_ns)).collect::<Vec<_>>(),
                expected
            );
        }
    }
    let rpd = summary_of(&reference("data/not-rocpd/matmul.rpd"));
    assert_eq!((totals(&rpd.kernels), totals(&rpd.memory_copies).0), ((29, 26_399_795), 56));

    let (folder, nsight) = (Folder::default(), reference("data/nsight/h100-2gpu.sqlite"));
    assert_eq!(totals(&summary_of(&nsight).kernels), (3442, 44_829_522));
    import(&nsight, &folder.path("a.db"), SchemaVersion::default()).unwrap();
    let copies = "SELECT COUNT(*), SUM(size) FROM memory_copies GROUP BY name = 'MEMORY_SET'";
    let copies = query(&folder.path("a.db"), copies);
    assert!(copies[0] == "904|110318980178" && copies[1].starts_with("22|"), "{copies:?}");

    let fused = summary_of(&reference("data/kineto/fused-collectives"));
    assert_eq!(totals(&fused.kernels).0, 84);
    import(&reference("data/kineto/mi300-bert"), &folder.path("a.db"), SchemaVersion::default())
        .unwrap();
    let grids = "SELECT DISTINCT grid_x FROM kernels WHERE stack_id = 814";
    assert_eq!(query(&folder.path("a.db"), grids), ["73728"]);
}
