//! A profiler that replays a kernel for further counters may collect one counter in each replay.
//! Values add up over hardware units, but not over replays.

use foldhash::HashMap;
use rocpd_model::Account;

/// Tells one run of a dispatch from the others: its stated number, and its start.
pub(super) type Replay = (u32, i64);

/// Which of 64 counters a dispatch has had.
struct Seen {
    replay: Replay,
    in_this_replay: u64,
    in_earlier_ones: u64,
}

#[derive(Default)]
pub(super) struct Replays {
    /// A small number for each counter.
    numbers: HashMap<u64, usize>,
    seen: HashMap<(u64, usize), Seen>,
}

impl Replays {
    /// Whether a value counts, since no earlier replay had its counter.
    pub fn admit(
        &mut self,
        dispatch: u64,
        replay: Replay,
        counter: u64,
        account: &mut Account,
    ) -> bool {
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
        let is_repeated = seen.in_earlier_ones & bit != 0;
        account.leave_out(
            "counter values that an earlier replay of the kernel has too",
            is_repeated.into(),
        );
        !is_repeated
    }
}
