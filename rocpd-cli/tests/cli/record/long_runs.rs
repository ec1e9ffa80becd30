//! Windows of time, and rotation.

use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use rocpd_tests::{Folder, assert_sound, query};

use super::{dispatches, lines, profile, profiles, signal, with_sdk};
use crate::{command, json, must, run};

#[test]
fn only_the_work_between_the_delay_and_the_end_of_the_duration_is_recorded() {
    let folder = with_sdk();
    must(&folder, "record -o out --delay 2s --duration 2 -- ./program window");
    let sql = "SELECT dispatch_id, name FROM kernels";
    assert_eq!(query(&profile(&folder), sql), ["2|saxpy(float*, int)"]);
    let sql = "SELECT stack_id FROM regions WHERE name = 'open'";
    assert_eq!(query(&profile(&folder), sql), ["502"]);
}

/// Runs a server until its third file appears, and ends it. Gives when it had launched how many kernels.
fn serve(folder: &Folder, end: impl FnOnce(&mut Child)) -> Vec<(Instant, u64)> {
    let mut record = command(folder, "record -o out --rotate 1 -- ./program serve");
    record.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).process_group(0);
    let mut child = record.env("RANK", "2").spawn().unwrap();
    let mut counts = lines(&mut child).map(|line| (Instant::now(), line.parse().unwrap()));
    let mut seen: Vec<(Instant, u64)> = Vec::new();
    while profiles(folder).len() < 3 {
        seen.push(counts.next().unwrap());
    }
    end(&mut child);
    seen.extend(counts);
    child.wait().unwrap();
    seen
}

#[test]
fn rotated_files_are_each_whole_and_together_one_rank() {
    let folder = with_sdk();
    let seen = serve(&folder, |child| drop(child.stdin.take()));
    assert_eq!(dispatches(&folder), seen.last().unwrap().1);
    for path in profiles(&folder) {
        assert_sound(&path);
        assert_eq!(
            query(&path, "SELECT COUNT(*) FROM kernels WHERE name NOT LIKE 'saxpy%'"),
            ["0"]
        );
    }
    let (status, _, notices) = run(&folder, "summary out --strict");
    assert_eq!((status, notices.as_str()), (0, ""));
    assert_eq!(json(&folder, "summary out --by-rank")["ranks"].as_array().unwrap().len(), 1);
}

#[test]
fn a_kill_during_a_rotation_costs_only_the_last_moments() {
    let (folder, mut killed) = (with_sdk(), Instant::now());
    let seen = serve(&folder, |child| {
        killed = Instant::now();
        signal("KILL", &format!("-{}", child.id()));
    });
    let is_old = |time: Instant| killed.saturating_duration_since(time) > Duration::from_secs(1);
    assert!(dispatches(&folder) >= seen.iter().rfind(|(time, _)| is_old(*time)).unwrap().1);
    profiles(&folder).iter().for_each(|path| assert_sound(path));
}
