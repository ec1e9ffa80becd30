//! Compares the times of two partitions' records.

use std::cmp::{Ordering, Reverse};

use itertools::Itertools;
use rocpd_model::records::KernelDispatch;
use rocpd_model::{ColumnBatch, ColumnQuery, Description, Kind, Partition};

use crate::Result;

/// How many records only the first has, only the second, and both.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Counts {
    pub only: [u64; 2],
    pub shared: u64,
}

#[derive(Debug, Default)]
pub(super) struct Comparison {
    pub kernels: Counts,
    pub all: Counts,
    /// Who has the kernels, for the first few stretches of time: the first, both or the second.
    kernel_stretches: Vec<Ordering>,
}

impl Comparison {
    /// Whether one begins alone, both then have the same kernels, and the other ends alone.
    pub fn is_staggered(&self) -> bool {
        matches!(self.kernel_stretches[..], [first, Ordering::Equal, last] if first != last)
    }

    fn count(&mut self, kind: &Description, order: Ordering) {
        let is_kernel = kind == KernelDispatch::DESCRIPTION;
        for counts in
            [Some(&mut self.all), is_kernel.then_some(&mut self.kernels)].into_iter().flatten()
        {
            match order {
                Ordering::Less => counts.only[0] += 1,
                Ordering::Greater => counts.only[1] += 1,
                Ordering::Equal => counts.shared += 1,
            }
        }
        if is_kernel
            && self.kernel_stretches.len() <= 3
            && self.kernel_stretches.last() != Some(&order)
        {
            self.kernel_stretches.push(order);
        }
    }
}

#[derive(Clone, Copy)]
struct Timed {
    id: i64,
    start: i64,
    end: i64,
}

fn timed_kinds() -> impl Iterator<Item = &'static Description> {
    Description::records().filter(|kind| kind.start.is_some())
}

/// The records of a query, with `shift` added to their times.
fn times(
    partition: Partition<'_>,
    mut query: ColumnQuery,
    shift: i64,
) -> Result<impl Iterator<Item = Result<Timed>>> {
    let kind = query.kind();
    let start = query.add(kind.start.unwrap_or_default())?;
    let end = kind.end.map_or(Ok(start), |end| query.add(end))?;
    let records = move |batch: ColumnBatch| {
        let time = |column: usize, row| Some(batch[column].integer(row)?.saturating_add(shift));
        let record = |row| {
            Some(Timed {
                id: batch.ids().integer(row)?,
                start: time(start, row)?,
                end: time(end, row)?,
            })
        };
        (0..batch.len()).filter_map(record).collect_vec()
    };
    Ok(partition.batches(&query)?.map(move |batch| Ok(records(batch?))).flatten_ok())
}

/// Passes the kind and the span of each record to `take`, in no order.
pub(super) fn each_time(
    partition: Partition<'_>,
    mut take: impl FnMut(&'static str, (i64, i64)),
) -> Result<()> {
    for kind in timed_kinds() {
        for record in times(partition, ColumnQuery::new(kind), 0)? {
            let record = record?;
            take(kind.name, (record.start, record.end));
        }
    }
    Ok(())
}

/// `shift` is added to the times of `b`. `on_shared` gets each record of `a` that `b` has too.
pub(super) fn compare(
    a: Partition<'_>,
    b: Partition<'_>,
    shift: i64,
    on_shared: &mut dyn FnMut(&'static Description, i64),
) -> Result<Comparison> {
    let mut comparison = Comparison::default();
    let key = |record: Timed| (record.start, Reverse(record.end));
    for kind in timed_kinds() {
        let mut firsts = times(a, ColumnQuery::new(kind).by_time(), 0)?;
        let mut seconds = times(b, ColumnQuery::new(kind).by_time(), shift)?;
        let (mut first, mut second) = (firsts.next().transpose()?, seconds.next().transpose()?);
        loop {
            let order = match (first, second) {
                (None, None) => break,
                (Some(_), None) => Ordering::Less,
                (None, Some(_)) => Ordering::Greater,
                (Some(first), Some(second)) => key(first).cmp(&key(second)),
            };
            comparison.count(kind, order);
            if let Some(record) = first.filter(|_| order.is_eq()) {
                on_shared(kind, record.id);
            }
            if order.is_le() {
                first = firsts.next().transpose()?;
            }
            if order.is_ge() {
                second = seconds.next().transpose()?;
            }
        }
    }
    Ok(comparison)
}
