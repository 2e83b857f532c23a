//! The chance that a run of gambles returns no more than it did.
//!
//! No normal approximation is used, since rare large wins break it. The distribution is summed
//! where that is affordable, and otherwise estimated by replays.

use std::collections::BTreeMap;

use super::gamble::{Gamble, merged};
use super::pools::Pools;
use super::replays::Replays;
use crate::base::statistics::ln_choose;
use crate::jobs::history::report::LuckMethod;

/// With more kinds of gamble than this, they are pooled, so that memory stays flat.
const MAX_KINDS: usize = 1_000;
/// Two totals count as equal if they differ by less than this share, as sums of floats may.
const TOLERANCE: f64 = 1e-11;

/// A chance, or the work that will give it.
pub(super) enum Reckoning {
    Summed(f64, LuckMethod),
    Replaying(Box<Replays>),
}

impl Reckoning {
    /// Does a little of the work, and says whether there is more.
    pub fn step(&mut self) -> bool {
        if let Reckoning::Replaying(replays) = self { replays.step() } else { false }
    }

    pub fn chance(&self) -> Option<(f64, LuckMethod)> {
        match self {
            &Reckoning::Summed(chance, method) => Some((chance, method)),
            Reckoning::Replaying(replays) => Some((replays.chance()?, LuckMethod::Sampled)),
        }
    }
}

#[derive(Default)]
pub(super) struct LowerTail {
    /// Whether some odds are known only roughly.
    pub is_rough: bool,
    /// How much was returned above each gamble's least, and what rounding has lost of that sum.
    gain: (f64, f64),
    kinds: BTreeMap<Gamble, u64>,
    pools: Pools,
}

impl LowerTail {
    pub fn add(&mut self, gamble: Gamble, returned: f64) {
        self.add_gain((returned - gamble.least()).max(0.0));
        self.add_lost(gamble, 1);
    }

    /// Adds gambles that returned their least.
    pub fn add_lost(&mut self, gamble: Gamble, count: u64) {
        *self.kinds.entry(gamble).or_default() += count;
        if self.kinds.len() > MAX_KINDS {
            self.pool_kinds();
        }
    }

    pub fn add_all(&mut self, other: &LowerTail) {
        self.is_rough |= other.is_rough;
        self.add_gain(other.gain.0);
        self.pools.add_all(&other.pools);
        other.kinds.iter().for_each(|(gamble, &count)| self.add_lost(gamble.clone(), count));
    }

    /// Kahan's summation keeps the total all but independent of the order.
    fn add_gain(&mut self, gain: f64) {
        let (sum, lost) = self.gain;
        let new_sum = sum + (gain + lost);
        self.gain = (new_sum, (gain + lost) - (new_sum - sum));
    }

    fn pool_kinds(&mut self) {
        for (gamble, count) in std::mem::take(&mut self.kinds) {
            self.pools.add(&gamble, count);
        }
    }

    /// The sum may take `terms` terms, and the replays `draws` draws.
    pub fn reckon(mut self, terms: usize, draws: usize) -> Reckoning {
        if let Some(chance) = self.pools.is_empty().then(|| self.sum(terms)).flatten() {
            let method = if self.is_rounded() { LuckMethod::Rounded } else { LuckMethod::Exact };
            return Reckoning::Summed(chance.clamp(f64::MIN_POSITIVE, 1.0), method);
        }
        self.pool_kinds();
        let limit = self.gain.0 * (1.0 + TOLERANCE);
        Reckoning::Replaying(Box::new(Replays::new(self.pools, limit, draws)))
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
