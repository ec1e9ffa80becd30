//! Finds the recordings whose records another has too, by comparing their times.

use foldhash::{HashMap, HashSet};
use rocpd_import::Format;
use rocpd_model::{Description, Subset};

use super::comparison::{Comparison, compare, each_time};
use super::info::{RecordingInfo, differ};
use super::{File, Notices};
use crate::recording::partition_at;

/// Two recordings that both count, and that have some records with the same times.
pub(super) struct Overlap {
    pub pair: [usize; 2],
    shared: u64,
    /// Whether they are parts of one recording, so that the first can do without those records.
    is_one_recording: bool,
}

/// Whether nothing that is known without a scan tells them apart.
fn may_be_one(a: &RecordingInfo, b: &RecordingInfo) -> bool {
    // Whoever gave two recordings different guids has said that they are two.
    let are_named_apart = a.format.has_guids() && b.format.has_guids() && a.guid != b.guid;
    let is_other_partition = a.file == b.file && a.guid != b.guid;
    if is_other_partition || are_named_apart || differ(a.host.as_ref(), b.host.as_ref()) {
        return false;
    }
    let pids = a.known_pid().zip(b.known_pid());
    if a.format == b.format {
        return !differ(a.stated_rank, b.stated_rank) && a.pid == b.pid;
    }
    // Some formats give only a thread for the process, and a merged trace's ranks can be a guess.
    let is_merged = [a.format, b.format].contains(&Format::MergedPyTorch);
    let has_other_rank = differ(a.stated_rank, b.stated_rank) && !(is_merged && pids.is_some());
    !has_other_rank
        && (pids.is_none() || a.guid == b.guid || !a.thread_ids.is_disjoint(&b.thread_ids))
}

/// What to add to the times of `b`. Tools that merge traces leave out the base of their times.
fn shift(a: &RecordingInfo, b: &RecordingInfo) -> i64 {
    let lacks_base = |recording: &RecordingInfo| {
        recording.format == Format::MergedPyTorch && recording.time_base == 0
    };
    if lacks_base(a) || lacks_base(b) { a.time_base.saturating_sub(b.time_base) } else { 0 }
}

/// The pairs that may share a record, out of those that [`may_be_one`] and overlap in time. `None`
/// if there are so few that it is quicker to compare them all.
///
/// If two parts of a recording share any record of a kind, they share the earliest that one of them
/// has. So two scans of each recording take the place of one for each pair.
fn likely_pairs(recordings: &[RecordingInfo], files: &[File]) -> Option<HashSet<(usize, usize)>> {
    let mut involved = HashSet::default();
    let mut pairs = 0;
    for (position, a) in recordings.iter().enumerate() {
        for (other, b) in recordings[..position].iter().enumerate() {
            if may_be_one(a, b)
                && a.fingerprint != b.fingerprint
                && a.overlaps(b, shift(a, b), files)
            {
                involved.extend([position, other]);
                pairs += 1;
            }
        }
    }
    if pairs <= involved.len() {
        return None;
    }
    let mut earliest_of = HashMap::<_, Vec<usize>>::default();
    for &position in &involved {
        let mut earliest = HashMap::<&str, (i64, i64)>::default();
        recordings[position].look_up(files, |partition| {
            each_time(partition, |kind, span| {
                earliest.entry(kind).and_modify(|known| *known = span.min(*known)).or_insert(span);
            })
        });
        for record in earliest {
            earliest_of.entry(record).or_default().push(position);
        }
    }
    let mut likely = HashSet::default();
    for &position in &involved {
        recordings[position].look_up(files, |partition| {
            each_time(partition, |kind, span| {
                let others = earliest_of.get(&(kind, span)).into_iter().flatten();
                likely.extend(others.map(|other| (position.min(*other), position.max(*other))));
            })
        });
    }
    Some(likely)
}

/// What cannot be read counts as having nothing in common. The report will meet the error itself.
fn compare_recordings(
    [a, b]: [&RecordingInfo; 2],
    files: &[File],
    on_shared: &mut dyn FnMut(&'static Description, i64),
) -> Comparison {
    let compared = files[a.file].read(|reader| {
        let first = partition_at(reader, a.partition)?;
        if a.file == b.file {
            return compare(first, partition_at(reader, b.partition)?, shift(a, b), on_shared);
        }
        files[b.file]
            .read_partition(b.partition, |second| compare(first, second, shift(a, b), on_shared))
    });
    compared.unwrap_or_default()
}

enum Relation {
    Distinct,
    /// The one at this position in the pair is a copy, though it has so many further records.
    Copy(usize, u64),
    Overlap {
        shared: u64,
        is_one_recording: bool,
    },
}

fn relation(pair: [&RecordingInfo; 2], files: &[File]) -> Relation {
    let [a, b] = pair;
    let real_path = |recording: &RecordingInfo| files[recording.file].path.canonicalize().ok();
    if a.fingerprint == b.fingerprint && (real_path(a) == real_path(b) || a.span(files).is_none()) {
        return Relation::Copy(0, 0);
    } else if !a.overlaps(b, shift(a, b), files) {
        return Relation::Distinct;
    }
    let comparison = compare_recordings(pair, files, &mut |_, _| {});
    let Comparison { kernels, all, .. } = comparison;
    // Formats differ in how they spell a kernel, and in which of a run's other records they hold.
    let is_one_format = a.format == b.format;
    let share_a_name = || a.calls(files).keys().any(|name| b.calls(files).contains_key(name));
    let are_apart_in_time = a.guid == b.guid && kernels.shared == 0;
    let are_other_programs =
        is_one_format && a.has_kernels && b.has_kernels && !are_apart_in_time && !share_a_name();
    if all.shared == 0 || are_other_programs {
        return Relation::Distinct;
    }
    let adds_counters =
        |own: usize| !pair[own].counters(files).is_subset(pair[1 - own].counters(files));
    let is_whole_copy = |own: &usize| all.only[*own] == 0 && !adds_counters(*own);
    let has_its_kernels = |own: &usize| {
        !is_one_format && kernels.shared > 0 && kernels.only[*own] == 0 && !adds_counters(*own)
    };
    match (0..2).find(is_whole_copy).or((0..2).find(has_its_kernels)) {
        Some(own) => Relation::Copy(own, all.only[own]),
        None => {
            let is_one_recording =
                (a.guid == b.guid || comparison.is_staggered()) && !adds_counters(0);
            Relation::Overlap { shared: all.shared, is_one_recording }
        }
    }
}

/// Sets each copy's `copy_of`. Of equal ones, that in the fullest format counts.
pub(super) fn mark_copies(
    recordings: &mut [RecordingInfo],
    files: &[File],
    notices: &mut Notices,
) -> Vec<Overlap> {
    let mut order: Vec<usize> = (0..recordings.len()).collect();
    order.sort_by_key(|position| {
        (recordings[*position].format, recordings[*position].host.is_none())
    });
    let (mut counted, mut overlaps, mut copies) = (Vec::<usize>::new(), Vec::new(), Vec::new());
    let likely = likely_pairs(recordings, files);
    for new in order {
        for &known in &counted {
            let pair = [new, known];
            let (a, b) = (&recordings[new], &recordings[known]);
            let is_unlikely = a.fingerprint != b.fingerprint
                && shift(a, b) == 0
                && likely
                    .as_ref()
                    .is_some_and(|likely| !likely.contains(&(new.min(known), new.max(known))));
            if b.copy_of.is_some() || is_unlikely || !may_be_one(a, b) {
                continue;
            }
            match relation(pair.map(|position| &recordings[position]), files) {
                Relation::Distinct => {}
                Relation::Overlap { shared, is_one_recording } => {
                    overlaps.push(Overlap { pair, shared, is_one_recording })
                }
                Relation::Copy(own, further) => {
                    recordings[pair[own]].copy_of = Some(pair[1 - own]);
                    copies.push((pair[own], pair[1 - own], further));
                }
            }
            if recordings[new].copy_of.is_some() {
                break;
            }
        }
        counted.extend(recordings[new].copy_of.is_none().then_some(new));
    }
    copies.sort_unstable();
    for (copy, original, further) in copies {
        let [name, other] = [copy, original].map(|position| &files[recordings[position].file].name);
        let (guid, other) = (recordings[copy].guid.escape_debug(), other.display());
        if further > 0 {
            notices.add_loss(name, format!("partition {guid} is skipped: its kernels are in {other}, though {further} of its other records are not"));
        } else if original < copy
            && recordings[copy].fingerprint == recordings[original].fingerprint
        {
            notices.add(name, format!("partition {guid} was given before, and is skipped"));
        } else {
            notices.add(name, format!("partition {guid} is skipped: its records are in {other}"));
        }
    }
    overlaps.retain(|overlap| overlap.pair.iter().all(|own| recordings[*own].copy_of.is_none()));
    overlaps
}

/// Makes the records that two parts of a recording share count only in the second.
pub(super) fn remove_overlaps(
    recordings: &mut [RecordingInfo],
    files: &[File],
    overlaps: &[Overlap],
    notices: &mut Notices,
) {
    for Overlap { pair, shared, is_one_recording } in overlaps {
        let [name, other] = pair.map(|own| &files[recordings[own].file].name);
        let (guid, other) = (recordings[pair[0]].guid.escape_debug().to_string(), other.display());
        if !is_one_recording {
            notices.add_loss(name, format!("partition {guid} overlaps {other}: the {shared} records that both have count twice"));
            continue;
        }
        notices.add(
            name,
            format!(
                "partition {guid} overlaps {other}: the {shared} records that both have count once"
            ),
        );
        let mut own_records: Subset = std::mem::take(&mut recordings[pair[0]].own_records);
        compare_recordings(pair.map(|own| &recordings[own]), files, &mut |kind, id| {
            own_records.exclude(kind, &[id])
        });
        recordings[pair[0]].own_records = own_records;
        // They are one process, whose work may have its launch in the other part.
        recordings[pair[0]].series = recordings[pair[1]].series.clone();
    }
}
