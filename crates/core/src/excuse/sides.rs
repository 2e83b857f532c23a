//! Honest errors fall on both sides. Differences that nearly all cost the player are no errors.

use std::cmp::Ordering;
use std::iter::Sum;

use rules::Check;
use rules::exact::Ratio;
use rules::mechanics::roulette::Roulette;
use rules::payment::Paid;

use super::{Ruling, as_mechanic, price_under, weigh};
use crate::base::statistics::chance_of_at_least;
use crate::read::bet::StatedBet;

const MAX_CHANCE: f64 = 0.001;

/// How many differences cost the player, and how many favoured them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sides {
    pub costs: u32,
    pub favours: u32,
}

impl Sum for Sides {
    fn sum<All: Iterator<Item = Sides>>(all: All) -> Sides {
        all.fold(Sides::default(), |mut sum, sides| {
            sum.add(sides);
            sum
        })
    }
}

impl Sides {
    /// The side that one bet's difference falls on. It has none if no money hangs on it.
    pub fn of(bet: &StatedBet, ruling: &Ruling) -> Sides {
        let fixed = under_first_reading(bet, ruling);
        let ruling = fixed.as_ref().unwrap_or(ruling);
        let differs = ruling.claim_differs() || ruling.payment_check().differs();
        let counts = differs
            && ruling.payment_check() != Check::Pass
            && !ruling.commitment.differs()
            && !ruling.has_shared_excuse();
        let side = counts.then(|| against_what_is_due(bet, ruling)).flatten();
        let is = |wanted| u32::from(side == Some(wanted));
        Sides { costs: is(Ordering::Less), favours: is(Ordering::Greater) }
    }

    pub fn add(&mut self, other: Sides) {
        self.costs += other.costs;
        self.favours += other.favours;
    }

    /// The chance that errors would be as one-sided as this, if that is too small to believe.
    pub fn chance_if_one_sided(self) -> Option<f64> {
        let (costs, all) = (self.costs.into(), (self.costs + self.favours).into());
        Some(chance_of_at_least(costs, all, 0.5)).filter(|&chance| chance <= MAX_CHANCE)
    }
}

/// The judge takes whichever reading of a Roulette place pays more, so every difference costs the
/// player. Under one fixed reading, those of an honest casino fall on both sides.
fn under_first_reading(bet: &StatedBet, ruling: &Ruling) -> Option<Ruling> {
    let Roulette { bets, claim, .. } = as_mechanic(&*bet.wager)
        .filter(|it: &&Roulette| it.second_reading.is_some() && !ruling.claim_differs())?;
    let first = Roulette { bets: bets.clone(), second_reading: None, claim: *claim };
    weigh(bet, &first, &bet.words(), None).ok()
}

/// How the multiplier that the player got compares with the one that the seeds give.
fn against_what_is_due(bet: &StatedBet, ruling: &Ruling) -> Option<Ordering> {
    let price = &ruling.payment.as_ref()?.price;
    let stake = price.stake.as_ref().filter(|stake| !stake.sum.is_zero());
    let got = match (&bet.money.paid, stake, bet.money.multiplier) {
        _ if ruling.payment_check() == Check::Unchecked => {
            price_under(bet, &bet.wager.values_shown()?)?.multiplier
        }
        (Some(Paid::Sum(paid)), ..) if paid.is_negative || paid.figure.is_zero() => Ratio::whole(0),
        (Some(Paid::Sum(paid)), Some(stake), _) => &paid.figure.value.ratio() / &stake.sum,
        (&Some(Paid::Multiplier(shown)), ..) | (_, _, Some(shown)) => shown.value.ratio(),
        _ => return None,
    };
    got.partial_cmp(&price.multiplier)
}
