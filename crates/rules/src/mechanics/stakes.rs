//! The stakes on a table that takes several bets at once.

use crate::exact::Ratio;
use crate::payment::{Contradiction, Figure, TotalStake};

/// A sum on one place of a table.
#[derive(Clone)]
pub struct Staked<Place> {
    pub on: Place,
    pub sum: Figure,
}

/// The money that a settled table held.
pub struct Stakes {
    /// Each stake as it was written. If there are none, `opening` and `total` are multiples of the
    /// bet's amount.
    pub written: Vec<Figure>,
    /// Before any double, split or insurance.
    pub opening: Ratio,
    pub total: Ratio,
    /// The main bet, on a table that also has side bets.
    pub main: Option<Ratio>,
}

impl Stakes {
    pub(super) fn of<Place>(bets: &[Staked<Place>]) -> Self {
        let total = returned(bets, |_| Some(Ratio::whole(1)));
        let written = bets.iter().map(|bet| bet.sum).collect();
        Stakes { written, opening: total.clone(), total, main: None }
    }

    /// In a game that `is_over`, an `amount` beside written stakes must be their sum, or the main bet.
    pub(crate) fn total_stake(
        &self,
        amount: Option<Figure>,
        is_over: bool,
    ) -> Result<Option<TotalStake>, Contradiction> {
        let growth = &self.total / &self.opening;
        if self.written.is_empty() {
            return Ok(amount.map(|amount| TotalStake {
                sum: &amount.value.ratio() * &growth,
                last_unit: &amount.last_unit() * &growth,
            }));
        }
        let units: Ratio = self.written.iter().map(|sum| sum.last_unit()).sum();
        let nothing = Ratio::whole(0);
        let is_free = self.written.iter().all(|sum| sum.is_zero());
        let [opening, total] = if is_free { [&nothing; 2] } else { [&self.opening, &self.total] };
        if let Some(amount) = amount.filter(|_| is_over) {
            let (given, unit) = (amount.value.ratio(), amount.last_unit());
            let is_near = |sum: &Ratio| given.distance(sum) < unit || given.distance(sum) < units;
            if ![opening, total].into_iter().chain(&self.main).any(is_near) {
                return Err(Contradiction::Amount {
                    given: amount.value,
                    staked: Box::new(opening.clone()),
                });
            }
        }
        Ok(Some(TotalStake { sum: total.clone(), last_unit: &units * &growth }))
    }
}

/// What the bets return together. `returns` gives what a unit on a place returns, or `None` if the
/// place lost. If every stake is 0, each counts as 1 here, so that the bet still has a multiplier.
pub(super) fn returned<Place>(
    bets: &[Staked<Place>],
    returns: impl Fn(&Place) -> Option<Ratio>,
) -> Ratio {
    let is_free = bets.iter().all(|bet| bet.sum.is_zero());
    let sum = |bet: &Staked<Place>| if is_free { Ratio::whole(1) } else { bet.sum.value.ratio() };
    bets.iter().filter_map(|bet| Some(&returns(&bet.on)? * &sum(bet))).sum()
}
