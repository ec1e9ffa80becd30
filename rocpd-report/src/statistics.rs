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

    pub fn mean(&self) -> f64 {
        self.total as f64 / self.calls as f64
    }

    /// The sample's standard deviation, or 0 for a single call.
    pub fn deviation(&self) -> f64 {
        if self.calls > 1 { (self.squared_distances / (self.calls - 1) as f64).sqrt() } else { 0.0 }
    }
}
