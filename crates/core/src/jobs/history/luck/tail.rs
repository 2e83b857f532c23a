//! The chance that a run of gambles returns no more than it did.
//!
//! No normal approximation is used, since rare large wins break it. The distribution is summed
//! exactly where that is affordable; otherwise a Chernoff bound is given, which can only overstate
//! the chance.

use std::collections::BTreeMap;

use crate::base::statistics::ln_choose;
use crate::jobs::history::report::LuckMethod;

/// More kinds of gamble than this are folded into the bound, so that memory stays flat.
const MAX_KINDS: usize = 1_000;
/// How many terms the exact sum may take.
const MAX_TERMS: usize = 1_500_000;
/// The bound is tried at this many rates, each √2 times the last.
const RATES: usize = 80;

/// The `(return, chance)` of each outcome, by rising return. Held as bits, to be a map's key.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gamble(Vec<(u64, u64)>);

impl Gamble {
    pub fn new(outcomes: Vec<(f64, f64)>) -> Self {
        // For floats of zero or more, sorting by their bits gives their numeric order.
        let possible = outcomes.into_iter().filter(|&(_, chance)| chance > 0.0);
        let merged = merged(possible.map(|(value, chance)| (value.to_bits(), chance)).collect());
        Gamble(merged.into_iter().map(|(value, chance)| (value, chance.to_bits())).collect())
    }

    fn outcomes(&self) -> impl Iterator<Item = (f64, f64)> {
        self.0.iter().map(|&(value, chance)| (f64::from_bits(value), f64::from_bits(chance)))
    }

    fn least(&self) -> f64 {
        self.outcomes().next().map_or(0.0, |(value, _)| value)
    }

    pub fn mean(&self) -> f64 {
        self.outcomes().map(|(value, chance)| value * chance).sum()
    }

    /// ln E[exp(−rate × return)].
    fn log_transform(&self, rate: f64) -> f64 {
        let least = self.least();
        let below_one: f64 = self
            .outcomes()
            .map(|(value, chance)| chance * (-rate * (value - least)).exp_m1())
            .sum();
        below_one.ln_1p() - rate * least
    }
}

/// Sorted by value, with the chances of equal values added up.
fn merged(mut terms: Vec<(u64, f64)>) -> Vec<(u64, f64)> {
    terms.sort_unstable_by_key(|&(value, _)| value);
    terms.dedup_by(|next, last| {
        if next.0 == last.0 {
            last.1 += next.1;
        }
        next.0 == last.0
    });
    terms
}

pub(super) struct LowerTail {
    /// Whether the gambles depend on each other's outcomes, as the steps to a cash-out do.
    pub is_adaptive: bool,
    first_stake: f64,
    returned: f64,
    kinds: BTreeMap<Gamble, u64>,
    /// The summed log transforms, at each rate, of the kinds that have been folded in.
    folded: Option<[f64; RATES]>,
}

impl LowerTail {
    pub fn new(first_stake: f64) -> Self {
        LowerTail {
            is_adaptive: false,
            first_stake,
            returned: 0.0,
            kinds: BTreeMap::new(),
            folded: None,
        }
    }

    pub fn add(&mut self, gamble: Gamble, returned: f64) {
        self.returned += returned;
        *self.kinds.entry(gamble).or_default() += 1;
        if self.kinds.len() > MAX_KINDS {
            self.fold();
        }
    }

    /// The rates are fixed by the first stake alone, before any outcome is known.
    fn rate(&self, index: usize) -> f64 {
        2f64.powf((index as f64 - 70.0) / 2.0) / self.first_stake
    }

    fn fold(&mut self) -> [f64; RATES] {
        let mut sums = self.folded.unwrap_or([0.0; RATES]);
        let kinds = std::mem::take(&mut self.kinds);
        for (index, sum) in sums.iter_mut().enumerate() {
            let rate = self.rate(index);
            *sum += kinds
                .iter()
                .map(|(gamble, &count)| count as f64 * gamble.log_transform(rate))
                .sum::<f64>();
        }
        *self.folded.insert(sums)
    }

    pub fn chance(mut self) -> (f64, LuckMethod) {
        if let Some(chance) =
            (!self.is_adaptive && self.folded.is_none()).then(|| self.exact()).flatten()
        {
            return (chance.clamp(f64::MIN_POSITIVE, 1.0), LuckMethod::Exact);
        }
        let sums = self.fold();
        let at_rate = |index: usize| (self.rate(index) * self.returned + sums[index]).exp();
        let best = (0..RATES).map(at_rate).fold(1.0, f64::min);
        // Choosing the best rate afterwards is free only for gambles fixed beforehand. Otherwise
        // each rate gives a martingale, and the union of their bounds is taken.
        let bound = if self.is_adaptive { best * RATES as f64 } else { best };
        (bound.clamp(f64::MIN_POSITIVE, 1.0), LuckMethod::Bound)
    }

    /// Convolves the gambles, in whole units of about 10^-8 of a stake. Returns are rounded down,
    /// which can only overstate the chance. `None` if it would take too long.
    fn exact(&self) -> Option<f64> {
        let unit = 10f64.powf(self.first_stake.log10().floor() - 8.0);
        let floor: f64 =
            self.kinds.iter().map(|(gamble, &count)| gamble.least() * count as f64).sum();
        let limit = (self.returned * (1.0 + 1e-9) - floor).max(0.0) / unit + 1.0;
        let limit = (limit < 2f64.powi(62)).then_some(limit as u64)?;
        let mut totals = vec![(0, 1.0)];
        let mut budget = MAX_TERMS;
        for (gamble, &count) in &self.kinds {
            let in_units = |(value, chance): (f64, f64)| {
                (((value - gamble.least()) / unit + 1e-4) as u64, chance)
            };
            let mut outcomes: Vec<_> = gamble.outcomes().map(in_units).collect();
            let mut repeats = count;
            if let [_, (prize, chance)] = outcomes[..] {
                (outcomes, repeats) = (binomial(count, prize, chance, limit), 1);
            }
            for _ in 0..repeats {
                budget = budget
                    .checked_sub(1 + totals.len().saturating_mul(outcomes.len()).min(MAX_TERMS))?;
                let sums = totals.iter().flat_map(|&(total, p): &(u64, f64)| {
                    outcomes.iter().map(move |&(value, q)| (total.saturating_add(value), p * q))
                });
                totals = merged(sums.filter(|&(total, _)| total <= limit).collect());
            }
        }
        Some(totals.iter().map(|(_, chance)| chance).sum())
    }
}

/// What `count` tries at one prize return, up to `limit`.
fn binomial(count: u64, prize: u64, chance: f64, limit: u64) -> Vec<(u64, f64)> {
    // Forty standard deviations out, a term is too small for a float.
    let (mean, reach) =
        (count as f64 * chance, 40.0 * (count as f64 * chance * (1.0 - chance)).sqrt() + 200.0);
    // A prize that rounds to zero units adds nothing, however often it is won.
    let most = count.min(limit.checked_div(prize).unwrap_or(count)).min((mean + reach) as u64);
    let term = |wins: u64| {
        let log = ln_choose(count, wins)
            + wins as f64 * chance.ln()
            + (count - wins) as f64 * (-chance).ln_1p();
        (wins * prize, log.exp())
    };
    ((mean - reach) as u64..=most).map(term).collect()
}
