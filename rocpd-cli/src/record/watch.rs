//! Looks now and then at which GPU libraries the program has loaded. A runtime that never loads the
//! tool leaves no other sign.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use super::program::{RUNTIMES, is_named, mapped_files};

pub const OPENCL_LOADER: &str = "libOpenCL";
const FIRST_PAUSE: Duration = Duration::from_millis(5);
const MAX_PAUSE: Duration = Duration::from_secs(1);

fn children(process: &str) -> Vec<String> {
    let threads =
        std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok());
    lists.flat_map(|list| list.split_whitespace().map(str::to_owned).collect::<Vec<_>>()).collect()
}

/// Runs `work`, and gives the libraries that its processes were seen with. It stops looking once the
/// tool has left anything in `notes`.
pub fn during<T>(notes: Option<&Path>, work: impl FnOnce() -> T) -> (T, BTreeSet<PathBuf>) {
    let (running, ended) = channel::<()>();
    let watch = move || {
        let (mut seen, mut pause) = (BTreeSet::new(), FIRST_PAUSE);
        let has_notes = || {
            notes
                .and_then(|folder| folder.read_dir().ok())
                .is_some_and(|mut entries| entries.next().is_some())
        };
        while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) && !has_notes() {
            let mut processes = children("self");
            while let Some(process) = processes.pop() {
                let is_wanted =
                    |path: &PathBuf| is_named(path, &RUNTIMES) || is_named(path, &[OPENCL_LOADER]);
                seen.extend(mapped_files(&process).into_iter().filter(is_wanted));
                processes.extend(children(&process));
            }
            pause = MAX_PAUSE.min(pause + pause / 4);
        }
        seen
    };
    std::thread::scope(|scope| {
        let watcher = scope.spawn(watch);
        let result = work();
        drop(running);
        (result, watcher.join().unwrap_or_default())
    })
}
