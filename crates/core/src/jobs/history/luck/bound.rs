//! Chernoff's bound on the chance of a low return. It can only overstate that chance.
//!
//! Gambles with about the same mean are pooled, and each return is split between its two neighbours
//! on a grid. Both steps can only raise the bound, and they keep its cost apart from the row count.

use std::collections::BTreeMap;

use super::gamble::Gamble;

/// The grid has this many points between a value and its double.
const POINTS_IN_OCTAVE: f64 = 16.0;
/// The bound is tried at the rates √2^−100 to √2^100. They are fixed before any bet is seen.
const RATE_STEPS: i32 = 100;
pub(super) const RATES: f64 = 2.0 * RATE_STEPS as f64 + 1.0;

fn point_below(value: f64) -> i32 {
    (value.log2() * POINTS_IN_OCTAVE).floor() as i32
}

fn value_at(point: i32) -> f64 {
    (f64::from(point) / POINTS_IN_OCTAVE).exp2()
}

#[derive(Default)]
struct Pool {
    gambles: f64,
    /// How often each point of the grid is returned, on average. The rest of the time nothing is.
    returns: BTreeMap<i32, f64>,
}

impl Pool {
    /// No less than the sum of ln E[exp(−rate × return)] over its gambles.
    fn log_transform(&self, rate: f64) -> f64 {
        let terms = self.returns.iter().map(|(&at, times)| times * (-rate * value_at(at)).exp_m1());
        self.gambles * (terms.sum::<f64>() / self.gambles).max(f64::EPSILON - 1.0).ln_1p()
    }
}

/// Each gamble is taken without its least return, which is certain.
#[derive(Default)]
pub(super) struct Pools(BTreeMap<i32, Pool>);

impl Pools {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, gamble: &Gamble, count: u64) {
        let least = gamble.least();
        let pool = self.0.entry(point_below(gamble.mean() - least)).or_default();
        pool.gambles += count as f64;
        for (value, chance) in gamble.outcomes().skip(1) {
            let (below, times) = (point_below(value - least), chance * count as f64);
            let [low, high] = [below, below.saturating_add(1)].map(value_at);
            let upper_share = ((value - least - low) / (high - low)).clamp(0.0, 1.0);
            *pool.returns.entry(below).or_default() += times * (1.0 - upper_share);
            *pool.returns.entry(below.saturating_add(1)).or_default() += times * upper_share;
        }
    }

    /// The bound at the best rate, for a return that is `gain` above the least possible.
    pub fn chance(&self, gain: f64) -> f64 {
        let log_bound = |step: i32| {
            let rate = (f64::from(step) / 2.0).exp2();
            rate * gain + self.0.values().map(|pool| pool.log_transform(rate)).sum::<f64>()
        };
        // As the rate rises, the bound falls to its least and then rises.
        let steps = Vec::from_iter(-RATE_STEPS..=RATE_STEPS);
        let best = steps[1..].partition_point(|&step| log_bound(step) < log_bound(step - 1));
        log_bound(steps[best]).exp().min(1.0)
    }
}
