use std::path::PathBuf;

use rocpd_model::{AnyWriter, SchemaVersion};
use rocpd_report::Inputs;
use rocpd_report::summary::Summary;
use rocpd_tests::{Context, Folder, execute, versions};

use crate::start;

pub fn summarize(paths: &[PathBuf]) -> (Summary, Vec<String>) {
    let inputs = Inputs::open(paths).unwrap();
    let summary = Summary::by_rank(&inputs).unwrap();
    (summary, inputs.notices().iter().map(|(_, notice)| notice.clone()).collect())
}

#[test]
fn statistics_are_exact_and_overlaps_count_once() {
    for version in versions() {
        let folder = Folder::default();
        let (mut writer, a) = start(&folder.path("a.db"), version);
        let b = a.with_kernel(&mut writer, "B");
        for dispatch in
            [a.dispatch(0, 10), a.dispatch(5, 25), a.dispatch(200, 230), b.dispatch(0, 100)]
        {
            writer.write_kernel_dispatch(&dispatch).unwrap();
        }
        for copy in [
            a.copy(a.cpu, a.agent, 90, 110),
            a.copy(a.agent, a.cpu, 290, 300),
            a.copy(a.cpu, a.cpu, 400, 500),
        ] {
            writer.write_memory_copy(&copy).unwrap();
        }
        writer.finish().unwrap();
        let (summary, _) = summarize(&[folder.path("a.db")]);
        let rows = summary.kernels.iter().map(|r| {
            (
                r.name.as_str(),
                r.calls,
                r.total_ns,
                r.mean_ns,
                r.min_ns,
                r.max_ns,
                r.stddev_ns,
                r.percent,
            )
        });
        assert_eq!(
            rows.collect::<Vec<_>>(),
            [("B", 1, 100, 100.0, 100, 100, 0.0, 62.5), ("A", 3, 60, 20.0, 10, 30, 10.0, 37.5)]
        );
        assert_eq!((summary.gpu.busy_ns, summary.gpu.span_ns), (150, 300));
    }
}

#[test]
fn processes_on_one_gpu_share_its_time_and_a_file_counts_once() {
    let folder = Folder::default();
    let runs = [("a", 1, 10), ("a", 2, 40), ("b", 1, 20)];
    let mut paths = Vec::new();
    for ((host, pid, end), version) in runs.into_iter().zip(versions().into_iter().rev()) {
        // All have one guid, as when a writer's caller chooses it.
        let path = paths.push_mut(folder.path(&format!("{host}{pid}.db")));
        let mut writer = AnyWriter::options(version).guid("same").create(path).unwrap();
        let context = Context::register_on(&mut writer, host, pid);
        writer.write_kernel_dispatch(&context.dispatch(0, end)).unwrap();
        writer.set_rank(end as u64);
        writer.finish().unwrap();
    }
    paths.push(paths[0].clone());
    let (summary, notices) = summarize(&paths);
    assert_eq!(notices, ["partition same was given before, and is skipped"]);
    assert_eq!((summary.kernels[0].calls, summary.gpu.busy_ns), (3, 60));
    assert!((summary.kernels[0].stddev_ns - 15.275_252).abs() < 1e-6);
    let slowest = summary.kernels[0].slowest.as_ref().unwrap();
    assert_eq!(
        (slowest.rank, slowest.host.as_deref(), slowest.pid, slowest.total_ns),
        (40, Some("a"), Some(2), 40)
    );
}

#[test]
fn no_record_vanishes_without_a_word() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, SchemaVersion::V4_0_0);
    for (start, end) in [(0, 10), (20, 25), (50, 40), (60, 70)] {
        writer.write_kernel_dispatch(&context.dispatch(start, end)).unwrap();
    }
    writer.set_dropped_records(7);
    drop(writer);
    execute(
        &path,
        "UPDATE rocpd_kernel_dispatch_t SET kernel_id = 99, event_id = NULL WHERE id = 2;
        DELETE FROM rocpd_timestamp_t WHERE value = 60",
    );
    let (summary, notices) = summarize(&[path]);
    assert_eq!(
        summary.kernels.iter().map(|row| (row.name.as_str(), row.total_ns)).collect::<Vec<_>>(),
        [("A", 10), ("(kernel 99)", 5)]
    );
    let expected = [
        "unfinished: its writer is still running, or was stopped by a signal or _exit",
        "7 records were dropped while it was recorded",
        "2 records lack a time or end before they start, and are left out",
    ];
    assert_eq!(notices, expected);
}
