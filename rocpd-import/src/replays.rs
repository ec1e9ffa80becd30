//! A profiler may replay a kernel to collect further counters. The kernel counts once, and a
//! counter's values add up over hardware units, but not over replays.

use foldhash::HashMap;

use rocpd_capture::items::Dispatch;

/// Tells one run of a dispatch from the others: its stated number, and its start.
pub(crate) type Replay = (u32, i64);

/// What all replays of a dispatch share: its id, kernel, thread and correlation.
type DispatchKey = (u64, u64, Option<i64>, u64);

/// Which of 64 counters a dispatch has had.
struct Seen {
    replay: Replay,
    in_this_replay: u64,
    in_earlier_ones: u64,
}

#[derive(Default)]
pub(crate) struct Replays {
    /// A small number for each counter.
    numbers: HashMap<u64, usize>,
    seen: HashMap<(u64, usize), Seen>,
    /// The last dispatch of each device's queue.
    last: HashMap<(u64, u64), DispatchKey>,
}

impl Replays {
    /// Whether a dispatch repeats the one before it on its queue. Its id must be the profiler's.
    pub fn is_replay(&mut self, dispatch: &Dispatch) -> bool {
        let key = (dispatch.id, dispatch.kernel, dispatch.span.thread, dispatch.span.correlation);
        self.last.insert((dispatch.device, dispatch.queue), key) == Some(key) && dispatch.id != 0
    }

    /// Whether to keep a value. It is dropped if an earlier replay had the same counter.
    pub fn admit(&mut self, dispatch: u64, replay: Replay, counter: u64) -> bool {
        let next = self.numbers.len();
        let number = *self.numbers.entry(counter).or_insert(next);
        let new = Seen { replay, in_this_replay: 0, in_earlier_ones: 0 };
        let (seen, bit) =
            (self.seen.entry((dispatch, number / 64)).or_insert(new), 1 << (number % 64));
        if seen.replay != replay {
            seen.replay = replay;
            seen.in_earlier_ones |= std::mem::take(&mut seen.in_this_replay);
        }
        seen.in_this_replay |= bit;
        seen.in_earlier_ones & bit == 0
    }
}
