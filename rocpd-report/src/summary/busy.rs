//! The time in which one GPU worked, from spans that come in any order.

use itertools::Itertools;
use prost::encoding::{decode_varint, encode_varint};

const SPANS_IN_A_RUN: usize = 1 << 16;

type Span = (i64, i64);

#[derive(Debug, Default)]
pub(super) struct Busy {
    latest: Vec<Span>,
    /// Sorted runs, as the distance from each time to the next: a few bytes for a span.
    runs: Vec<Box<[u8]>>,
}

/// Joins those of the sorted `spans` that touch.
fn union(spans: impl Iterator<Item = Span>) -> impl Iterator<Item = Span> {
    spans.coalesce(|a, b| if b.0 <= a.1 { Ok((a.0, a.1.max(b.1))) } else { Err((a, b)) })
}

fn unpack(mut run: &[u8]) -> impl Iterator<Item = Span> {
    let mut time = 0_i64;
    let times = std::iter::from_fn(move || {
        time = time.wrapping_add_unsigned(decode_varint(&mut run).ok()?);
        Some(time)
    });
    times.tuples()
}

impl Busy {
    #[inline]
    pub fn add(&mut self, span: Span) {
        self.latest.push(span);
        if self.latest.len() == SPANS_IN_A_RUN {
            self.pack();
        }
    }

    fn pack(&mut self) {
        let (mut spans, mut run, mut last) = (std::mem::take(&mut self.latest), Vec::new(), 0_i64);
        spans.sort_unstable();
        for time in union(spans.into_iter()).flat_map(|(start, end)| [start, end]) {
            encode_varint(
                time.wrapping_sub(std::mem::replace(&mut last, time)).cast_unsigned(),
                &mut run,
            );
        }
        self.runs.push(run.into());
    }

    pub fn merge(&mut self, mut other: Self) {
        other.pack();
        self.runs.append(&mut other.runs);
    }

    /// The time that is covered, with overlaps counted once, and the time from first to last.
    pub fn total_and_span(mut self) -> (u64, u64) {
        self.pack();
        let (mut total, mut first, mut last) = (0, None, 0);
        for (start, end) in union(self.runs.iter().map(|run| unpack(run)).kmerge()) {
            (total, first, last) = (total + end.abs_diff(start), first.or(Some(start)), end);
        }
        (total, first.map_or(0, |first| last.abs_diff(first)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_of_several_runs_count_once() {
        let mut busy = Busy::default();
        for offset in [3, 0] {
            (-50_000..50_000).for_each(|n| busy.add((n * 10 + offset, n * 10 + offset + 4)));
        }
        assert_eq!(busy.total_and_span(), (700_000, 999_997));
    }
}
