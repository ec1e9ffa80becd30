//! Finds the recordings whose records another has too, by comparing their times.

use std::cmp::{Ordering, Reverse};

use rocpd_import::Format;
use rocpd_model::records::KernelDispatch;
use rocpd_model::{ColumnBatch, ColumnQuery, Description, Kind, Partition};

use super::facts::{Recording, differ};
use super::{File, Notices};
use crate::Result;

/// Two recordings that both count, and how many records they share.
pub(super) type Overlap = (usize, usize, u64);

/// How many records only the first has, only the second, and both.
#[derive(Debug, Clone, Copy, Default)]
struct Counts {
    only: [u64; 2],
    shared: u64,
}

#[derive(Debug, Default)]
struct Comparison {
    kernels: Counts,
    all: Counts,
}

/// Whether nothing that is known without a scan tells them apart.
fn may_be_one(a: &Recording, b: &Recording) -> bool {
    // Whoever gave two recordings different guids has said that they are two.
    let are_named_apart = a.format.has_guids() && b.format.has_guids() && a.guid != b.guid;
    if a.file == b.file || are_named_apart || differ(a.host.as_ref(), b.host.as_ref()) {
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
fn shift(a: &Recording, b: &Recording) -> i64 {
    let lacks_base = |it: &Recording| it.format == Format::MergedPyTorch && it.time_base == 0;
    if lacks_base(a) || lacks_base(b) { a.time_base.saturating_sub(b.time_base) } else { 0 }
}

/// The times of a kind's records, in the order that [`ColumnQuery::by_time`] gives.
fn times<'r>(
    partition: Partition<'r>,
    kind: &'static Description,
    shift: i64,
) -> Result<impl Iterator<Item = Result<(i64, Reverse<i64>)>> + use<'r>> {
    let mut query = ColumnQuery::new(kind).by_time();
    let start = query.add(kind.start.unwrap_or_default())?;
    let end = kind.end.map_or(Ok(start), |end| query.add(end))?;
    let spans = move |batch: ColumnBatch| {
        let time = |column: usize, row| Some(batch[column].integer(row)?.saturating_add(shift));
        (0..batch.len())
            .filter_map(|row| Some((time(start, row)?, Reverse(time(end, row)?))))
            .collect::<Vec<_>>()
    };
    Ok(itertools::Itertools::flatten_ok(
        partition.batches(&query)?.map(move |batch| Ok(spans(batch?))),
    ))
}

fn compare(a: Partition<'_>, b: Partition<'_>, shift: i64) -> Result<Comparison> {
    let mut comparison = Comparison::default();
    for kind in Description::records().filter(|kind| kind.start.is_some()) {
        let (mut firsts, mut seconds, mut counts) =
            (times(a, kind, 0)?, times(b, kind, shift)?, Counts::default());
        let (mut first, mut second) = (firsts.next().transpose()?, seconds.next().transpose()?);
        loop {
            let order = match (first, second) {
                (None, None) => break,
                (Some(_), None) => Ordering::Less,
                (None, Some(_)) => Ordering::Greater,
                (Some(first), Some(second)) => first.cmp(&second),
            };
            match order {
                Ordering::Less => counts.only[0] += 1,
                Ordering::Greater => counts.only[1] += 1,
                Ordering::Equal => counts.shared += 1,
            }
            if order.is_le() {
                first = firsts.next().transpose()?;
            }
            if order.is_ge() {
                second = seconds.next().transpose()?;
            }
        }
        let all = &mut comparison.all;
        *all = Counts {
            only: [0, 1].map(|it| all.only[it] + counts.only[it]),
            shared: all.shared + counts.shared,
        };
        if kind == KernelDispatch::DESCRIPTION {
            comparison.kernels = counts;
        }
    }
    Ok(comparison)
}

enum Relation {
    Distinct,
    /// The one at this position in the pair is a copy, though it has so many further records.
    Copy(usize, u64),
    Overlap(u64),
}

fn relation(pair: [&Recording; 2], files: &[File]) -> Relation {
    let [a, b] = pair;
    let real_path = |it: &Recording| files[it.file].path.canonicalize().ok();
    if a.fingerprint == b.fingerprint && (real_path(a) == real_path(b) || a.span(files).is_none()) {
        return Relation::Copy(0, 0);
    } else if !a.overlaps(b, shift(a, b), files) {
        return Relation::Distinct;
    }
    let compared = files[a.file].read_partition(a.partition, |first| {
        files[b.file].read_partition(b.partition, |second| compare(first, second, shift(a, b)))
    });
    let Comparison { kernels, all } = compared.unwrap_or_default();
    // Formats differ in how they spell a kernel, and in which of a run's other records they hold.
    let is_one_format = a.format == b.format;
    let share_a_name = || a.calls(files).keys().any(|name| b.calls(files).contains_key(name));
    if all.shared == 0 || (is_one_format && a.has_kernels && b.has_kernels && !share_a_name()) {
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
        None => Relation::Overlap(all.shared),
    }
}

/// Sets each copy's `copy_of`. Of equal ones, that in the fullest format counts.
pub(super) fn mark(
    recordings: &mut [Recording],
    files: &[File],
    notices: &mut Notices,
) -> Vec<Overlap> {
    let mut order: Vec<usize> = (0..recordings.len()).collect();
    order.sort_by_key(|it| (recordings[*it].format, recordings[*it].host.is_none()));
    let (mut counted, mut overlaps, mut copies) = (Vec::<usize>::new(), Vec::new(), Vec::new());
    for new in order {
        for &known in &counted {
            let pair = [new, known];
            if recordings[known].copy_of.is_some()
                || !may_be_one(&recordings[new], &recordings[known])
            {
                continue;
            }
            match relation(pair.map(|it| &recordings[it]), files) {
                Relation::Distinct => {}
                Relation::Overlap(shared) => overlaps.push((new, known, shared)),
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
        let [name, other] = [copy, original].map(|it| &files[recordings[it].file].name);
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
    overlaps
        .retain(|(a, b, _)| recordings[*a].copy_of.is_none() && recordings[*b].copy_of.is_none());
    overlaps
}
