//! The OpenCL layer.

use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

use rocpd_model::Reader;
use rocpd_tests::programs::{compile, python, source};
use rocpd_tests::{Folder, assert_sound, query};

use super::{dispatches, lines, profile, profiles, signal};
use crate::{assert_says, command, isolated, json, must, outcome};

fn with_program(name: &str) -> Folder {
    let folder = Folder::default();
    compile(name, &folder.path("program"), &["-lOpenCL"]).unwrap();
    folder
}

#[test]
#[ignore = "needs OpenCL"]
fn every_dispatch_of_an_unchanged_program_is_recorded() {
    let folder = with_program("opencl");
    must(&folder, "record -o out -- ./program 10000");
    let path = &profile(&folder);
    assert_eq!(
        query(path, "SELECT name, COUNT(*), grid_x, workgroup_x FROM kernels GROUP BY 1"),
        ["add_three|5000|256|64", "take_one|5000|256|64"]
    );
    assert_eq!(
        query(path, "SELECT name, size FROM memory_copies"),
        ["MEMORY_COPY_HOST_TO_DEVICE|1024", "MEMORY_COPY_DEVICE_TO_HOST|1024"]
    );
    let launched = "SELECT r.name, COUNT(*) FROM kernels k JOIN regions r USING (stack_id) WHERE r.start <= k.start AND k.start <= k.end";
    assert_eq!(query(path, launched), ["clEnqueueNDRangeKernel|10000"]);
    assert_eq!(json(&folder, "check out")["files"][0]["warnings"], serde_json::json!([]));
}

#[test]
#[ignore = "needs OpenCL"]
fn a_killed_program_keeps_all_but_its_last_moments() {
    let folder = with_program("opencl");
    let mut child = command(&folder, "record -o out -- ./program 0")
        .stdout(Stdio::piped())
        .process_group(0)
        .spawn()
        .unwrap();
    let (mut counts, mut seen) = (lines(&mut child), Vec::<(Instant, u64)>::new());
    while seen.first().is_none_or(|(first, _)| first.elapsed() < Duration::from_secs(4)) {
        let count = counts.next().unwrap().parse().unwrap();
        seen.push((Instant::now(), count));
    }
    let killed = Instant::now();
    signal("KILL", &format!("-{}", child.id()));
    child.wait().unwrap();
    counts.for_each(drop);
    let (path, (_, old)) = (
        profile(&folder),
        seen.iter().rfind(|(time, _)| killed - *time > Duration::from_millis(1500)).unwrap(),
    );
    assert!(Reader::open(&path).unwrap().first_partition().is_unfinished());
    assert!(query(&path, "SELECT COUNT(*) FROM kernels")[0].parse::<u64>().unwrap() >= *old);
    assert_sound(&path);
}

#[test]
#[ignore = "needs OpenCL"]
fn work_in_an_exit_handler_or_in_a_worker_that_leaves_at_once_is_recorded() {
    for (habit, files) in [("exit-handler", 1), ("worker", 2)] {
        let folder = with_program("opencl_habits");
        must(&folder, &format!("record -o out -- ./program {habit}"));
        assert_eq!((dispatches(&folder), profiles(&folder).len()), (10, files), "{habit}");
        profiles(&folder).iter().for_each(|path| assert_sound(path));
    }
}

#[test]
#[ignore = "needs OpenCL"]
fn mapping_and_migrating_are_recorded() {
    let folder = with_program("opencl_habits");
    must(&folder, "record -o out -- ./program map");
    let sql =
        "SELECT r.name, size FROM memory_copies JOIN regions r USING (stack_id) ORDER BY r.start";
    assert_eq!(
        query(&profile(&folder), sql),
        [
            "clEnqueueMapBuffer|512",
            "clEnqueueUnmapMemObject|512",
            "clEnqueueMigrateMemObjects|1024"
        ]
    );
}

#[test]
#[ignore = "needs OpenCL"]
fn a_program_sees_its_queues_as_it_made_them() {
    let folder = with_program("opencl_habits");
    let (status, alone, _) =
        outcome(isolated(folder.path("program").to_str().unwrap(), &folder).arg("properties"));
    assert_eq!((status, must(&folder, "record -o out -- ./program properties")), (0, alone));
    assert_eq!(dispatches(&folder), 11);
    assert_says(&folder, "record -o none -- ./program list", 0, "made no command queue");
}

#[test]
#[ignore = "needs OpenCL and Python"]
fn pyopencl_is_recorded_with_its_workers() {
    for method in ["fork", "spawn"] {
        let folder = Folder::default();
        let mut record = command(&folder, "record -o out --");
        record.arg(python().get_program()).arg(source("use_pyopencl.py")).arg(method);
        let (status, _, err) = outcome(&mut record);
        assert_eq!((status, dispatches(&folder), profiles(&folder).len()), (0, 50, 3), "{err}");
    }
}

#[test]
#[ignore = "needs OpenCL and clpeak"]
fn clpeak_is_recorded() {
    let folder = Folder::default();
    must(&folder, "record -o out -- clpeak --kernel-latency");
    // It warms up with two launches, and times 20,000.
    assert_eq!(dispatches(&folder), 20_002);
}
