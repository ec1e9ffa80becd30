//! The tracks of one thread or queue. Perfetto's slices must nest, so one that would cross another
//! goes on a further track, and keeps its times.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::proto::TrackDescriptor;
use super::trace::Trace;

/// What a lane with no open slice has room for.
const ANY_END: u64 = u64::MAX;

pub(super) struct Lanes {
    further: TrackDescriptor,
    may_nest: bool,
    tracks: Vec<u64>,
    /// The ends of each lane's open slices, and those of all lanes.
    open: Vec<Vec<u64>>,
    ends: BinaryHeap<Reverse<(u64, usize)>>,
    /// A binary tree in an array. A leaf has 1 more than the latest end that fits in its lane, or 0,
    /// and any other node the greatest below it. So the first lane that fits takes log n steps.
    room: Vec<u64>,
}

impl Lanes {
    /// `further` describes the tracks that are added to `first`.
    pub fn new(first: Option<u64>, further: TrackDescriptor, may_nest: bool) -> Self {
        let (tracks, open) = (first.into_iter().collect(), vec![Vec::new()]);
        Self { further, may_nest, tracks, open, ends: BinaryHeap::new(), room: vec![ANY_END; 2] }
    }

    /// Slices come by their start, and the longer first. No time is above `i64::MAX`.
    #[inline]
    pub fn track_for(&mut self, start: u64, end: u64, trace: &mut Trace) -> u64 {
        while let Some(&Reverse((_, lane))) = self.ends.peek().filter(|next| next.0.0 <= start) {
            self.ends.pop();
            self.open[lane].pop();
            self.update(lane);
        }
        if self.room[1] <= end {
            self.grow();
        }
        let (mut node, leaves) = (1, self.open.len());
        while node < leaves {
            node = 2 * node + usize::from(self.room[2 * node] <= end);
        }
        let lane = node - leaves;
        self.open[lane].push(end);
        self.ends.push(Reverse((end, lane)));
        self.update(lane);
        if lane == self.tracks.len() {
            self.tracks.push(trace.track(self.further.clone()));
        }
        self.tracks[lane]
    }

    #[inline]
    fn update(&mut self, lane: usize) {
        let mut node = self.open.len() + lane;
        self.room[node] = match self.open[lane].last() {
            None => ANY_END,
            Some(end) if self.may_nest => end + 1,
            Some(_) => 0,
        };
        while node > 1 {
            node /= 2;
            self.room[node] = self.room[2 * node].max(self.room[2 * node + 1]);
        }
    }

    fn grow(&mut self) {
        let lanes = self.open.len();
        self.open.resize(2 * lanes, Vec::new());
        self.room = vec![ANY_END; 4 * lanes];
        for lane in 0..lanes {
            self.update(lane);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slice_takes_the_first_lane_in_which_it_nests() {
        let slices = [(0, 10), (1, 12), (2, 11), (3, 13), (4, 14), (5, 6), (10, 20), (12, 13)];
        for (may_nest, expected) in
            [(true, [1, 2, 2, 3, 4, 1, 1, 1]), (false, [1, 2, 3, 4, 5, 6, 1, 2])]
        {
            let (mut lanes, mut trace) =
                (Lanes::new(None, TrackDescriptor::default(), may_nest), Trace::new());
            assert_eq!(
                slices.map(|(start, end)| lanes.track_for(start, end, &mut trace)),
                expected
            );
        }
    }
}
