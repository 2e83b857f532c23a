//! The chance that a run of gambles returns no more than it did.
//!
//! No normal approximation is used, since rare large wins break it. The distribution is summed
//! where that is affordable; otherwise a bound is given, which can only overstate the chance.

use std::collections::BTreeMap;

use super::bound::{Pools, RATES};
use super::gamble::{Gamble, merged};
use crate::base::statistics::ln_choose;
use crate::jobs::history::report::LuckMethod;

/// With more kinds of gamble than this, only the bound is kept up, so that memory stays flat.
const MAX_KINDS: usize = 1_000;
/// Two totals count as equal if they differ by less than this share, as sums of floats may.
const TOLERANCE: f64 = 1e-11;

#[derive(Default)]
pub(super) struct LowerTail {
    /// Whether the gambles depend on each other's outcomes, as the steps to a cash-out do.
    pub is_adaptive: bool,
    /// Whether some odds are known only roughly.
    pub is_rough: bool,
    /// How much was returned above each gamble's least, and what rounding has lost of that sum.
    gain: (f64, f64),
    kinds: BTreeMap<Gamble, u64>,
    pools: Pools,
}

impl LowerTail {
    pub fn add(&mut self, gamble: Gamble, returned: f64) {
        // Kahan's summation keeps the total all but independent of the order.
        let ((sum, lost), gain) = (self.gain, (returned - gamble.least()).max(0.0));
        let new_sum = sum + (gain + lost);
        self.gain = (new_sum, (gain + lost) - (new_sum - sum));
        *self.kinds.entry(gamble).or_default() += 1;
        if self.kinds.len() > MAX_KINDS {
            self.pool_kinds();
        }
    }

    fn pool_kinds(&mut self) {
        for (gamble, count) in std::mem::take(&mut self.kinds) {
            self.pools.add(&gamble, count);
        }
    }

    /// The sum may take at most `terms` terms.
    pub fn chance(mut self, terms: usize) -> (f64, LuckMethod) {
        let can_sum = !self.is_adaptive && self.pools.is_empty();
        if let Some(chance) = can_sum.then(|| self.sum(terms)).flatten() {
            let method = if self.is_rounded() { LuckMethod::Rounded } else { LuckMethod::Exact };
            return (chance.clamp(f64::MIN_POSITIVE, 1.0), method);
        }
        self.pool_kinds();
        // Choosing the best rate afterwards is free only for gambles fixed beforehand. Otherwise
        // each rate gives a martingale, and the union of their bounds is taken.
        let bound = self.pools.chance(self.gain.0) * if self.is_adaptive { RATES } else { 1.0 };
        (rounded_up(bound.clamp(1e-300, 1.0)), LuckMethod::Bound)
    }

    /// Whether some odds are rough, or some prize is so small beside the total as to be lost in it.
    fn is_rounded(&self) -> bool {
        let is_lost = |gamble: &Gamble| {
            let next = gamble.outcomes().nth(1);
            next.is_some_and(|(value, _)| value - gamble.least() < 100.0 * TOLERANCE * self.gain.0)
        };
        self.is_rough || self.kinds.keys().any(is_lost)
    }

    /// Convolves the gambles. `None` if that would take more than `budget` terms.
    fn sum(&self, mut budget: usize) -> Option<f64> {
        let tolerance = self.gain.0 * TOLERANCE;
        let limit = self.gain.0 + tolerance;
        let mut totals = vec![(0.0, 1.0)];
        for (gamble, &count) in &self.kinds {
            let above_least = |(value, chance): (f64, f64)| (value - gamble.least(), chance);
            let mut outcomes: Vec<_> = gamble.outcomes().map(above_least).collect();
            let mut repeats = count;
            if let [_, (prize, chance)] = outcomes[..] {
                (outcomes, repeats) = (binomial(count, prize, chance, limit), 1);
            }
            for _ in 0..repeats {
                budget = budget.checked_sub(totals.len().checked_mul(outcomes.len())?.max(1))?;
                let sums = outcomes.iter().flat_map(|&(value, q)| {
                    totals.iter().map(move |&(total, p): &(f64, f64)| (total + value, p * q))
                });
                totals =
                    merged(sums.filter(|&(total, _)| total <= limit).collect(), tolerance / 100.0);
            }
        }
        Some(totals.iter().map(|(_, chance)| chance).sum())
    }
}

/// A bound with three digits, so that the order of its terms does not show in it.
fn rounded_up(chance: f64) -> f64 {
    let exponent = chance.log10().floor() - 2.0;
    let digits = (chance / 10f64.powf(exponent) - 1e-9).ceil();
    format!("{digits}e{exponent}").parse().unwrap_or(chance)
}

/// What `count` tries at one prize return, up to `limit`.
fn binomial(count: u64, prize: f64, chance: f64, limit: f64) -> Vec<(f64, f64)> {
    // Forty standard deviations out, a term is too small for a float.
    let (mean, reach) =
        (count as f64 * chance, 40.0 * (count as f64 * chance * (1.0 - chance)).sqrt() + 200.0);
    let most = count.min((limit / prize) as u64).min((mean + reach) as u64);
    let term = |wins: u64| {
        let log = ln_choose(count, wins)
            + wins as f64 * chance.ln()
            + (count - wins) as f64 * (-chance).ln_1p();
        (wins as f64 * prize, log.exp())
    };
    ((mean - reach) as u64..=most).map(term).collect()
}
