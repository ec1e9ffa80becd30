//! Kills, signals and full disks.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use rocpd_model::Reader;
use rocpd_model::records::{Event, KernelDispatch};
use rocpd_tests::{Folder, assert_sound};

const VICTIM: &str = env!("CARGO_BIN_EXE_victim");

/// Checks the one profile of a folder, after `flushed` dispatches were promised.
fn assert_whole(folder: &Folder, flushed: u64, ours_first: bool) {
    let path = folder.path(folder.listing().iter().find(|name| name.ends_with(".db")).unwrap());
    // Either this crate's reader or plain SQLite meets the journal.
    if !ours_first {
        assert_sound(&path);
    }
    let reader = Reader::open(&path).unwrap();
    let partition = reader.first_partition();
    let dispatches = partition.count::<KernelDispatch>().unwrap();
    assert!(dispatches >= flushed && partition.is_unfinished(), "{dispatches} of {flushed}");
    assert_eq!(partition.count::<Event>().unwrap(), dispatches);
    assert_sound(&path);
}

fn target(folder: &Folder, mode: &str) -> std::path::PathBuf {
    folder.path(if mode == "writer" { "a.db" } else { "" })
}

/// Gives how many of the kills left a journal.
fn kill_at_random(mode: &str, rounds: u64, batches: &[u64]) -> usize {
    let mut random = fastrand::Rng::with_seed(1);
    let round = |round: &u64| {
        let (folder, batch) = (Folder::default(), random.choice(batches).unwrap().to_string());
        let mut command = Command::new(VICTIM);
        let mut child = command
            .arg(mode)
            .arg(target(&folder, mode))
            .arg(batch)
            .current_dir(folder.path(""))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut counts = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map(|line| line.unwrap().parse::<u64>().unwrap());
        let first = counts.next().unwrap();
        std::thread::sleep(Duration::from_micros(random.u64(..first * 20 + 20_000)));
        // Every other kill waits for a commit to be under way.
        while round.is_multiple_of(2)
            && !folder.listing().iter().any(|name| name.ends_with("-journal"))
        {}
        let signal = ["KILL", "TERM", "ABRT"][*round as usize / 2 % 3];
        if signal == "KILL" {
            child.kill().unwrap();
        } else {
            assert!(
                Command::new("sh")
                    .args(["-c", &format!("kill -{signal} {}", child.id())])
                    .status()
                    .unwrap()
                    .success()
            );
        }
        assert_eq!(child.wait().unwrap().code(), None, "it handled the signal");
        let has_journal = folder.listing().iter().any(|name| name.ends_with("-journal"));
        assert_whole(&folder, counts.last().unwrap_or(first), random.bool());
        has_journal
    };
    (0..rounds).filter(round).count()
}

#[test]
fn a_killed_writer_or_recorder_leaves_all_that_it_flushed() {
    kill_at_random("writer", 8, &[50, 3000]);
    kill_at_random("recorder", 6, &[3000]);
}

#[test]
#[ignore = "takes minutes"]
fn long_hundreds_of_kills() {
    let cut_commits = kill_at_random("writer", 200, &[50, 3000, 60_000]);
    assert!(cut_commits >= 20, "only {cut_commits} kills met a commit");
    kill_at_random("recorder", 50, &[100_000]);
}

/// Runs the victim under a limit on the size of files, and gives its last count and its errors.
fn with_little_room(script: &str, mode: &str, path: &Path, batch: &str) -> (u64, String) {
    let output = Command::new("sh")
        .args(["-c", script, VICTIM, mode])
        .arg(path)
        .arg(batch)
        .output()
        .unwrap();
    let flushed = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .last()
        .map_or(0, |line| line.parse().unwrap());
    (flushed, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_full_disk_is_an_error_and_keeps_every_commit() {
    // The last is too large a batch to be flushed, so its commits fail in the background.
    for (blocks, batch) in [(2001, "500"), (2600, "70"), (3333, "2000"), (20_000, "10000000")] {
        let folder = Folder::default();
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\"");
        let (flushed, errors) = with_little_room(&script, "writer", &folder.path("a.db"), batch);
        assert!(errors.contains("a.db"), "{errors}");
        assert_whole(&folder, flushed.max(1), blocks % 2 == 0);
    }
}

#[test]
fn a_full_disk_is_reported_once_and_the_program_goes_on() {
    let folder = Folder::default();
    let (flushed, errors) = with_little_room(
        "ulimit -f 2000; exec \"$0\" \"$@\"",
        "recorder",
        &folder.path(""),
        "1000",
    );
    let lines: Vec<&str> = errors.lines().collect();
    assert!(
        lines.len() == 2
            && lines[0].contains("_results.db")
            && lines[1] == "went on, and dropped 2000",
        "{errors}"
    );
    assert_whole(&folder, flushed.max(1), true);
}
