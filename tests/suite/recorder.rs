use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use rocpd_capture::items::*;
use rocpd_capture::{Error, Recorder, WhenFull};
use rocpd_model::Reader;
use rocpd_tests::{Folder, assert_sound, query, versions};
use rusqlite::Connection;

use crate::summary::summarize;

fn call(number: i64) -> Region {
    Region {
        span: Span { start: number, end: number + 1, ..Span::default() },
        name: "call".into(),
        ..Region::default()
    }
}

fn wait_for(what: &str, holds: impl Fn() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(60), "{what} never came");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn records_are_committed_unasked_and_can_be_read_during_the_run() {
    let folder = Folder::default();
    let recorder = Recorder::options().start(folder.path("a.db")).unwrap();
    recorder.offer(call(1)).unwrap();
    wait_for("the commit", || query(recorder.path(), "SELECT name FROM regions") == ["call"]);
    assert!(Reader::open(recorder.path()).unwrap().first_partition().is_unfinished());
    recorder.finish().unwrap();
    assert!(!Reader::open(recorder.path()).unwrap().first_partition().is_unfinished());
    assert!(matches!(recorder.offer(call(2)), Err(Error::Finished)));
    assert_eq!(query(recorder.path(), "SELECT environment FROM rocpd_info_process"), ["{}"]);
}

#[test]
fn a_record_of_any_kind_is_recorded_by_its_description() {
    use rocpd_model::{Kind, SchemaVersion, records::GraphLaunch};
    let folder = Folder::default();
    let options = Recorder::options().version(SchemaVersion::V3_0_4);
    let recorder = options.start(folder.path("a.db")).unwrap();
    let span = Span { start: 10, end: 25, thread: Some(7), correlation: 4, ..Span::default() };
    let launch = AnyItem::new(GraphLaunch::DESCRIPTION, span).with("graph_exec_id", 3);
    // It waits for its device.
    recorder.offer(launch.with("agent", 1)).unwrap();
    recorder.offer(Device { id: 1, name: Some("gfx".into()), ..Device::default() }).unwrap();
    assert_eq!(recorder.finish().unwrap().written, 1);
    let sql = "SELECT start, end, tid, graph_exec_id, a.name, e.stack_id FROM rocpd_graph_launch
        JOIN rocpd_info_agent a ON a.id = agent_id JOIN rocpd_event e ON e.id = event_id";
    assert_eq!(query(recorder.path(), sql), ["10|25|7|3|gfx|4"]);
    assert_sound(recorder.path());
}

#[test]
fn producers_that_outrun_a_held_file_block_or_drop() {
    const EACH: i64 = 25_000;
    for when_full in [WhenFull::Block, WhenFull::Drop] {
        let (folder, offered) = (Folder::default(), AtomicU32::new(0));
        let recorder = Recorder::options()
            .memory(1 << 20)
            .when_full(when_full)
            .start(folder.path("a.db"))
            .unwrap();
        let reader = Connection::open(recorder.path()).unwrap();
        reader.execute_batch("BEGIN; PRAGMA schema_version").unwrap();
        std::thread::scope(|scope| {
            let produce = || {
                (0..EACH).for_each(|n| {
                    recorder
                        .offer(call(n))
                        .map(|()| _ = offered.fetch_add(1, Ordering::Relaxed))
                        .unwrap()
                })
            };
            let producers: Vec<_> = (0..8).map(|_| scope.spawn(produce)).collect();
            if when_full == WhenFull::Drop {
                wait_for("the end of the producers", || {
                    producers.iter().all(|producer| producer.is_finished())
                });
            } else {
                std::thread::sleep(Duration::from_secs(2));
                assert!(
                    offered.load(Ordering::Relaxed) < 100_000,
                    "more is held than the cap allows"
                );
            }
            drop(reader);
        });
        let recorded = recorder.finish().unwrap();
        assert_eq!(
            (recorded.written + recorded.dropped, recorded.dropped > 0),
            (8 * EACH as u64, when_full == WhenFull::Drop)
        );
        let (summary, _) = summarize(&[folder.path("a.db")]);
        assert_eq!(
            (summary.regions[0].calls, summary.dropped_records),
            (recorded.written, recorded.dropped)
        );
    }
}

#[test]
fn recorders_with_one_setting_host_and_pid_never_share_a_file() {
    let folder = Folder::default();
    let record = || {
        let recorder = Recorder::options().start_in(folder.path("")).unwrap();
        recorder.offer(call(1)).and_then(|()| recorder.finish()).unwrap();
    };
    std::thread::scope(|scope| (0..8).for_each(|_| _ = scope.spawn(record)));
    let paths: Vec<_> = folder.listing().iter().map(|name| folder.path(name)).collect();
    assert_eq!((paths.len(), summarize(&paths).0.regions[0].calls), (8, 8));
    assert!(
        Recorder::options().start(&paths[0]).unwrap_err().to_string().ends_with("already exists")
    );
}

#[test]
#[allow(unsafe_code)]
fn a_forked_child_is_refused_at_once_and_touches_nothing() {
    let folder = Folder::default();
    let recorder = Recorder::options().start(folder.path("a.db")).unwrap();
    (0..1000).for_each(|n| recorder.offer(call(n)).unwrap());
    let (mut writer, context) =
        crate::start(&folder.path("b.db"), rocpd_model::SchemaVersion::default());
    // The seventh finds a full batch, which starts a thread that the child lacks.
    let region = context.region("a", 0, 1).with_extdata(format!("{:?}", "x".repeat(1 << 20)));
    for _ in 0..7 {
        writer.write_region(&region).unwrap();
    }
    let mut status = -1;
    // SAFETY: the child takes no lock of this crate's, and leaves by `_exit`.
    unsafe {
        let child = libc::fork();
        if child == 0 {
            let is_refused = matches!(recorder.offer(call(0)), Err(Error::Forked))
                && recorder.finish().is_err()
                && writer.flush().is_err()
                && writer.abandon().is_err();
            drop(recorder);
            libc::_exit((!is_refused).into());
        }
        libc::waitpid(child, &raw mut status, 0);
    }
    assert_eq!(
        (status, recorder.finish().unwrap().written, writer.finish().unwrap().records()),
        (0, 1000, 7)
    );
    assert_eq!(
        query(recorder.path(), "SELECT COUNT(*), COUNT(DISTINCT start) FROM regions"),
        ["1000|1000"]
    );
}

#[test]
fn a_deleted_file_is_reported_once() {
    let (folder, reports) = (Folder::default(), Arc::new(AtomicU32::new(0)));
    let counter = Arc::clone(&reports);
    let recorder = Recorder::options()
        .on_failure(move |_| _ = counter.fetch_add(1, Ordering::Relaxed))
        .start(folder.path("a.db"))
        .unwrap();
    std::fs::remove_file(recorder.path()).unwrap();
    for n in 0..3 {
        recorder.offer(call(n)).unwrap();
        assert!(recorder.flush().is_err());
    }
    let recorded = recorder.finish().unwrap();
    assert!(recorded.failure.unwrap().to_string().contains("deleted or replaced"));
    assert_eq!(
        (recorded.dropped, reports.load(Ordering::Relaxed), folder.listing().len()),
        (3, 1, 0)
    );
}

#[test]
fn records_before_what_they_refer_to_are_held_or_get_a_placeholder() {
    for version in versions() {
        let folder = Folder::default();
        let recorder = Recorder::options().version(version).start(folder.path("a.db")).unwrap();
        let dispatch = |id, kernel| Dispatch {
            id,
            kernel,
            span: Span { end: 10, ..Span::default() },
            ..Dispatch::default()
        };
        let items: [Item; 7] = [
            CounterValue { dispatch: 1 << 40, counter: 3, value: 5.0 }.into(),
            CounterValue { dispatch: 77, counter: 3, value: 2.0 }.into(),
            dispatch(1 << 40, 1).into(),
            dispatch(2, 99).into(),
            Symbol { id: 1, name: "late".into(), ..Symbol::default() }.into(),
            Counter { id: 3, name: "WAVES".into(), ..Counter::default() }.into(),
            Device::default().into(),
        ];
        items.into_iter().for_each(|item| recorder.offer(item).unwrap());
        let recorded = recorder.finish().unwrap();
        assert_eq!((recorded.written, recorded.dropped, recorded.with_placeholder), (4, 0, 2));
        let path = recorder.path();
        assert_eq!(
            query(path, "SELECT name, duration FROM kernels ORDER BY dispatch_id"),
            ["(kernel 99)|10", "(unknown kernel)|0", "late|10"]
        );
        assert_eq!(
            query(
                path,
                "SELECT dispatch_id, value FROM rocpd_pmc_event JOIN rocpd_kernel_dispatch USING (event_id) ORDER BY 1"
            ),
            ["77|2.0", "1099511627776|5.0"]
        );
        assert_sound(path);
    }
}
