//! The one rule by which a run counts as slower, for `compare` and `roofline` alike.

use distrs::StudentsT;
use rocpd_model::Text;
use serde::Serialize;

use crate::document::text::{counted, duration, quoted};
use crate::statistics::Durations;

/// A kernel with less of the time cannot fail the gate by itself.
const MIN_SHARE: f64 = 0.01;
/// The chance that noise alone makes any kernel of a comparison fail.
const FALSE_ALARMS: f64 = 0.01;
/// From fewer degrees of freedom, next to nothing can be told.
const MIN_DEGREES_OF_FREEDOM_FOR_RUNS: u64 = 2;
const MIN_DEGREES_OF_FREEDOM_FOR_STEPS: u64 = 4;

/// What the noise was judged from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Basis {
    /// The totals of several runs.
    Runs,
    /// The totals of the steps.
    Steps,
    /// Single calls.
    Calls,
}

/// How far a change can be trusted, by Student's t-test.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Confidence {
    /// What the noise was judged from.
    pub basis: Basis,
    /// How many of those there are, on both sides.
    pub samples: u64,
    /// The 95% confidence interval of the change.
    pub interval_percent: [f64; 2],
    /// The chance that noise alone would give as much growth.
    pub p_value: f64,
}

/// Growth beyond the limit.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Regression {
    /// The kernel, or `None` for the total.
    pub kernel: Option<Text>,
    /// The time of a mean run before.
    pub before_ns: u128,
    /// The same after.
    pub after_ns: u128,
    /// By how much it has grown.
    pub change_percent: f64,
    /// How sure that is, if there were samples to tell from.
    pub confidence: Option<Confidence>,
    /// The same in words.
    pub text: String,
}

/// The time of something on one side of a comparison.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Measure {
    pub by_run: Durations,
    pub by_step: Durations,
    pub by_call: Durations,
}

/// The noise in the difference of two mean totals.
#[derive(Clone, Copy)]
struct Noise {
    basis: Basis,
    variance: f64,
    freedom: u64,
    samples: u64,
}

impl Measure {
    pub fn mean(&self) -> f64 {
        if self.by_run.calls == 0 { 0.0 } else { self.by_run.mean() }
    }

    /// Steps say little of a kernel that mostly runs outside them.
    fn steps(&self) -> Durations {
        if 2 * self.by_step.total >= self.by_call.total {
            self.by_step
        } else {
            Durations::default()
        }
    }
}

fn noise(before: &Measure, after: &Measure) -> Option<Noise> {
    let of = |basis, first: Durations, second: Durations, least_freedom| {
        let freedom = first.calls.checked_sub(1)? + second.calls.checked_sub(1)?;
        let squares =
            |durations: Durations| durations.deviation().powi(2) * (durations.calls - 1) as f64;
        // A run's total is the sum of its samples, and a side's is the mean of its runs.
        let weight = |durations: Durations, side: &Measure| {
            durations.calls as f64 / (side.by_run.calls as f64).powi(2)
        };
        let variance = (squares(first) + squares(second)) / freedom as f64
            * (weight(first, before) + weight(second, after));
        (freedom >= least_freedom).then_some(Noise {
            basis,
            variance,
            freedom,
            samples: freedom + 2,
        })
    };
    of(Basis::Runs, before.by_run, after.by_run, MIN_DEGREES_OF_FREEDOM_FOR_RUNS)
        .or_else(|| {
            of(Basis::Steps, before.steps(), after.steps(), MIN_DEGREES_OF_FREEDOM_FOR_STEPS)
        })
        .or_else(|| of(Basis::Calls, before.by_call, after.by_call, 1))
}

pub(crate) fn growth(before: f64, after: f64) -> Option<f64> {
    (before > 0.0).then(|| 100.0 * (after - before) / before)
}

impl Noise {
    fn confidence(self, before: f64, after: f64) -> Option<Confidence> {
        let (error, freedom) = (self.variance.sqrt(), self.freedom as f64);
        let margin = StudentsT::ppf(0.975, freedom) * error;
        let p_value = if error > 0.0 {
            StudentsT::cdf((before - after) / error, freedom)
        } else {
            f64::from(after <= before)
        };
        let interval_percent = [growth(before, after - margin)?, growth(before, after + margin)?];
        Some(Confidence { basis: self.basis, samples: self.samples, interval_percent, p_value })
    }
}

pub(crate) fn confidence(before: &Measure, after: &Measure) -> Option<Confidence> {
    noise(before, after)?.confidence(before.mean(), after.mean())
}

/// Two sides' totals, the kernels that both have, and those that only one has.
pub(crate) struct Gate<'a> {
    pub total: [Measure; 2],
    pub kernels: Vec<(&'a Text, [Measure; 2])>,
    pub unmatched: Vec<Measure>,
}

impl Gate<'_> {
    /// Without several runs, the noise of the total is that of its kernels together.
    pub fn confidence_of_total(&self) -> Option<Confidence> {
        let [before, after] = &self.total;
        let of_kernels =
            self.kernels.iter().filter_map(|(_, [before, after])| noise(before, after));
        // Held against itself, a kernel has twice its own noise.
        let halved = |whole: Noise| Noise {
            variance: whole.variance / 2.0,
            freedom: whole.freedom / 2,
            samples: whole.samples / 2,
            ..whole
        };
        let of_kernels = of_kernels
            .chain(self.unmatched.iter().filter_map(|measure| noise(measure, measure)).map(halved));
        let together = |a: Noise, b: Noise| {
            let larger = if a.variance >= b.variance { a } else { b };
            let is_of_calls = a.basis == Basis::Calls && b.basis == Basis::Calls;
            let samples = if is_of_calls { a.samples + b.samples } else { larger.samples };
            Noise { variance: a.variance + b.variance, samples, ..larger }
        };
        noise(before, after)
            .or_else(|| of_kernels.reduce(together))?
            .confidence(before.mean(), after.mean())
    }

    /// The total if it grew by more than `limit` percent, and each kernel of some weight that did
    /// so beyond its noise.
    pub fn regressions(&self, limit: f64) -> Vec<Regression> {
        let mut regressions =
            Vec::from_iter(regression(None, &self.total, self.confidence_of_total(), limit));
        let has_weight = |sides: &[Measure; 2]| {
            sides.iter().zip(&self.total).any(|(own, all)| own.mean() >= MIN_SHARE * all.mean())
        };
        let tested: Vec<_> = self.kernels.iter().filter(|(_, sides)| has_weight(sides)).collect();
        for (name, sides) in &tested {
            let confidence = confidence(&sides[0], &sides[1]);
            if confidence
                .is_some_and(|confidence| confidence.p_value < FALSE_ALARMS / tested.len() as f64)
            {
                regressions.extend(regression(Some(name), sides, confidence, limit));
            }
        }
        regressions
    }
}

fn regression(
    kernel: Option<&Text>,
    sides: &[Measure; 2],
    confidence: Option<Confidence>,
    limit: f64,
) -> Option<Regression> {
    let [before, after] = sides.map(|side| side.mean());
    let change_percent = growth(before, after).filter(|growth| *growth > limit)?;
    let what =
        kernel.map_or("All GPU work".to_owned(), |name| format!("The kernel {}", quoted(name)));
    let sureness = confidence
        .map_or("too few samples to tell its noise".to_owned(), |confidence| confidence.in_words());
    let (from, to) = (duration(before), duration(after));
    Some(Regression {
        kernel: kernel.cloned(),
        before_ns: before.round() as u128,
        after_ns: after.round() as u128,
        change_percent,
        confidence,
        text: format!(
            "{what} takes {change_percent:.1}% longer, over the limit of {limit}%: {to} against {from} ({sureness})."
        ),
    })
}

impl Confidence {
    pub(crate) fn in_words(&self) -> String {
        let basis = match self.basis {
            Basis::Runs => "run",
            Basis::Steps => "step",
            Basis::Calls => "call",
        };
        let [low, high] = self.interval_percent;
        format!("95% sure of {low:+.1}% to {high:+.1}%, from {}", counted(self.samples, basis))
    }
}
