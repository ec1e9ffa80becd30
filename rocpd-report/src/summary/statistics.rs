//! Running statistics of durations.

/// The mean and the spread are kept as Welford did, since squares of nanoseconds lose precision.
#[derive(Debug, Clone, Copy)]
pub(super) struct Durations {
    pub calls: u64,
    pub total: u128,
    pub min: u64,
    pub max: u64,
    mean: f64,
    squared_distances: f64,
}

impl Default for Durations {
    fn default() -> Self {
        Self { calls: 0, total: 0, min: u64::MAX, max: 0, mean: 0.0, squared_distances: 0.0 }
    }
}

impl Durations {
    #[inline]
    pub fn add(&mut self, nanoseconds: u64) {
        let (total, mean) = (nanoseconds.into(), nanoseconds as f64);
        self.merge(&Self {
            calls: 1,
            total,
            min: nanoseconds,
            max: nanoseconds,
            mean,
            squared_distances: 0.0,
        });
    }

    #[inline]
    pub fn merge(&mut self, other: &Self) {
        let calls = self.calls + other.calls;
        let (distance, share) = (other.mean - self.mean, other.calls as f64 / calls as f64);
        self.squared_distances +=
            other.squared_distances + distance * distance * self.calls as f64 * share;
        self.mean += distance * share;
        self.calls = calls;
        self.total += other.total;
        self.min = self.min.min(other.min);
        self.max = self.max.max(other.max);
    }

    /// The sample's standard deviation, or 0 for a single call.
    pub fn deviation(&self) -> f64 {
        if self.calls > 1 { (self.squared_distances / (self.calls - 1) as f64).sqrt() } else { 0.0 }
    }
}

/// The spans of time in which one GPU worked.
#[derive(Debug, Default)]
pub(super) struct Activity(Vec<(i64, i64)>);

impl Activity {
    #[inline]
    pub fn add(&mut self, start: i64, end: i64) {
        self.0.push((start, end));
    }

    pub fn merge(&mut self, mut other: Self) {
        if self.0.is_empty() { *self = other } else { self.0.append(&mut other.0) }
    }

    /// The time that is covered, with overlaps counted once, and the time from first to last.
    pub fn busy_and_span(mut self) -> (u64, u64) {
        self.0.sort_unstable();
        let Some(&(first, _)) = self.0.first() else { return (0, 0) };
        let (mut busy, mut reached) = (0, first);
        for (start, end) in self.0 {
            if end > reached {
                busy += end.abs_diff(start.max(reached));
                reached = end;
            }
        }
        (busy, reached.abs_diff(first))
    }
}
