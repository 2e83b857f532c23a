//! The stakes on a table that takes several bets at once.

use crate::base::exact::{Decimal, Ratio};

/// A sum on one place of a table.
#[derive(Clone)]
pub(crate) struct Staked<Place> {
    pub on: Place,
    pub sum: Decimal,
}

/// The money that a settled table held.
pub(crate) struct Stakes {
    /// Each stake as it was written. If there are none, `opening` and `total` are multiples of the
    /// bet's amount.
    pub written: Vec<Decimal>,
    /// Before any double, split or insurance.
    pub opening: Ratio,
    pub total: Ratio,
    /// The main bet, on a table that also has side bets.
    pub main: Option<Ratio>,
    /// Whether the operator's amount is known to be all that was staked, and never the first bet.
    pub is_amount_total: bool,
}

impl Stakes {
    pub fn of<Place>(bets: &[Staked<Place>]) -> Self {
        let total = returned(bets, |_| Some(Ratio::whole(1)));
        let written = bets.iter().map(|bet| bet.sum).collect();
        Stakes { written, opening: total.clone(), total, main: None, is_amount_total: false }
    }
}

/// What the bets return together. `returns` gives what a unit on a place returns, or `None` if the
/// place lost. If every stake is 0, each counts as 1 here, so that the bet still has a multiplier.
pub(crate) fn returned<Place>(
    bets: &[Staked<Place>],
    returns: impl Fn(&Place) -> Option<Ratio>,
) -> Ratio {
    let is_free = bets.iter().all(|bet| bet.sum.digits == 0);
    let sum = |bet: &Staked<Place>| if is_free { Ratio::whole(1) } else { bet.sum.ratio() };
    bets.iter().filter_map(|bet| Some(&returns(&bet.on)? * &sum(bet))).sum()
}
