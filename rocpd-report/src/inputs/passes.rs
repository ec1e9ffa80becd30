//! Finds the recordings that are one process's work, run again for other counters.

use super::File;
use super::facts::{Recording, differ};

fn are_passes(a: &Recording, b: &Recording, files: &[File]) -> bool {
    if (a.series == b.series && a.guid != b.guid)
        || differ(a.stated_rank, b.stated_rank)
        || differ(a.machine.as_ref(), b.machine.as_ref())
    {
        return false;
    }
    let (first, second) = (a.counters(files), b.counters(files));
    if first == second {
        return false;
    }
    let is_one_process = a.known_pid().is_some() && a.pid == b.pid;
    if first.is_empty() || second.is_empty() {
        // A run that was only traced must not be a window, or a rank that ran at the same time.
        return !is_one_process && !a.overlaps(b, 0, files) && a.calls(files) == b.calls(files);
    }
    let (first, second) = (a.calls(files), b.calls(files));
    if is_one_process {
        return first == second;
    }
    // A program that tunes itself does not launch quite the same kernels twice.
    let shared = first.keys().filter(|name| second.contains_key(*name)).count();
    2 * shared >= first.len().max(second.len())
}

/// Sets each later pass's `first_pass`, and gives the groups. The processes of one pass are matched
/// with those of another in their order. A run without counters goes first, since collecting them
/// slows a program.
pub(super) fn mark(recordings: &mut [Recording], files: &[File]) -> Vec<Vec<usize>> {
    let mut counted: Vec<usize> = (0..recordings.len())
        .filter(|it| recordings[*it].copy_of.is_none() && recordings[*it].has_kernels)
        .collect();
    if counted.len() < 2 || !counted.iter().any(|it| recordings[*it].has_counters) {
        return Vec::new();
    }
    counted.sort_by_key(|it| recordings[*it].has_counters);
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for new in counted {
        let fits = |group: &&mut Vec<usize>| {
            group.iter().all(|known| are_passes(&recordings[*known], &recordings[new], files))
        };
        match groups.iter_mut().find(fits) {
            Some(group) => {
                recordings[new].first_pass = Some(group[0]);
                group.push(new);
            }
            None => groups.push(vec![new]),
        }
    }
    groups.retain(|group| group.len() > 1);
    groups
}
