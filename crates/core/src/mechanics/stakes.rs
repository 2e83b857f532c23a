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
    /// Before any double, split or insurance.
    pub opening: Ratio,
    pub total: Ratio,
    /// The most decimals that a stake was written with. `None` if the bet lists no stakes, so that
    /// `opening` and `total` are multiples of its amount.
    pub decimals: Option<u32>,
}

impl Stakes {
    pub fn of<Place>(bets: &[Staked<Place>]) -> Self {
        let total: Ratio = bets.iter().map(|bet| bet.sum.ratio()).sum();
        let decimals = bets.iter().map(|bet| bet.sum.decimals).max();
        Stakes { opening: total.clone(), total, decimals }
    }
}

/// What the bets return together. `returns` gives what a unit on a place returns, or `None` if the
/// place lost.
pub(crate) fn returned<Place>(
    bets: &[Staked<Place>],
    returns: impl Fn(&Place) -> Option<Ratio>,
) -> Ratio {
    bets.iter().filter_map(|bet| Some(&returns(&bet.on)? * &bet.sum.ratio())).sum()
}
