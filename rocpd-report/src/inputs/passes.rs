//! Finds the recordings that are one process's work, run again for other counters.

use std::cmp::Reverse;

use super::File;
use super::info::{RecordingInfo, differ};

struct Candidates<'a> {
    recordings: &'a [RecordingInfo],
    files: &'a [File],
}

impl Candidates<'_> {
    /// Whether `whole` ran every kernel of `part`, and at least as often. Counters are often
    /// collected for only some kernels or iterations.
    fn is_part_of(&self, part: &RecordingInfo, whole: &RecordingInfo) -> bool {
        let all = whole.calls(self.files);
        let mut calls = part.calls(self.files).iter();
        calls.all(|(name, count)| all.get(name).is_some_and(|total| count <= total))
    }

    /// Whether the counters of one recording are for the work that another has only traced.
    fn counts_traced_work(&self, counted: &RecordingInfo, traced: &RecordingInfo) -> bool {
        if !self.is_part_of(counted, traced) {
            return false;
        }
        let Some(times) = counted.timed_kernel(self.files) else { return true };
        if counted.overlaps(traced, 0, self.files) {
            // They are two files of one run, or else two ranks that ran at the same time.
            traced.has_kernel_at(times, self.files)
        } else {
            // A process that has both is in two windows.
            counted.known_pid().is_none() || counted.pid != traced.pid
        }
    }

    fn are_passes(&self, pair: [usize; 2]) -> bool {
        let [a, b] = pair.map(|position| &self.recordings[position]);
        if (a.series == b.series && a.guid != b.guid)
            || differ(a.stated_rank, b.stated_rank)
            || differ(a.machine.as_ref(), b.machine.as_ref())
        {
            return false;
        }
        let (first, second) = (a.counters(self.files), b.counters(self.files));
        if first == second {
            return false;
        } else if first.is_empty() {
            return self.counts_traced_work(b, a);
        } else if second.is_empty() {
            return self.counts_traced_work(a, b);
        }
        let (first, second) = (a.calls(self.files), b.calls(self.files));
        if a.known_pid().is_some() && a.pid == b.pid {
            return first == second;
        }
        // A program that tunes itself does not launch quite the same kernels twice.
        let shared = first.keys().filter(|name| second.contains_key(*name)).count();
        2 * shared >= first.len().max(second.len())
            || self.is_part_of(a, b)
            || self.is_part_of(b, a)
    }

    fn share_a_kernel(&self, pair: [usize; 2]) -> bool {
        let [a, b] = pair.map(|position| self.recordings[position].calls(self.files));
        a.keys().any(|name| b.contains_key(name))
    }

    /// Later passes may also be for different kernels of the first.
    fn fits(&self, group: &[usize], new: usize) -> bool {
        let fits_later =
            |known: &usize| self.are_passes([*known, new]) || !self.share_a_kernel([*known, new]);
        self.are_passes([group[0], new]) && group[1..].iter().all(fits_later)
    }

    /// Puts first the pass whose times count. It needs times, should have no counters, since
    /// collecting them slows a program, and should have all kernels.
    fn choose_first(&self, group: &mut [usize]) {
        let flaws = |position: &usize| {
            let pass = &self.recordings[group[*position]];
            let kernels = pass.calls(self.files).len();
            (pass.timed_kernel(self.files).is_none(), pass.has_counters, Reverse(kernels))
        };
        let best = (0..group.len()).min_by_key(flaws).unwrap_or(0);
        group[..=best].rotate_right(1);
    }
}

/// Sets each later pass's `first_pass`, and gives the groups. The processes of one pass are matched
/// with those of another in their order.
pub(super) fn mark(recordings: &mut [RecordingInfo], files: &[File]) -> Vec<Vec<usize>> {
    let mut counted: Vec<usize> = (0..recordings.len())
        .filter(|position| {
            recordings[*position].copy_of.is_none() && recordings[*position].has_kernels
        })
        .collect();
    if counted.len() < 2 || !counted.iter().any(|position| recordings[*position].has_counters) {
        return Vec::new();
    }
    counted.sort_by_key(|position| recordings[*position].has_counters);
    let candidates = Candidates { recordings, files };
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for new in counted {
        let pid = recordings[new].known_pid();
        let fits = |group: &usize| candidates.fits(&groups[*group], new);
        let has_same_pid =
            |group: &usize| pid.is_some() && recordings[groups[*group][0]].pid == pid;
        let of_own_process = (0..groups.len()).filter(has_same_pid).find(fits);
        match of_own_process.or_else(|| (0..groups.len()).find(fits)) {
            Some(group) => groups[group].push(new),
            None => groups.push(vec![new]),
        }
    }
    groups.retain(|group| group.len() > 1);
    for group in &mut groups {
        candidates.choose_first(group);
    }
    for group in &groups {
        for later in &group[1..] {
            recordings[*later].first_pass = Some(group[0]);
        }
    }
    groups
}
