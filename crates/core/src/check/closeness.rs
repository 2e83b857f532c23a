//! How near a figure that was shown is to the exact value that it should have.

use crate::base::exact::Ratio;
use crate::read::money::Figure;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Closeness {
    Agrees,
    /// Rounding may explain the gap. Only the exact sums can tell.
    MayBeRounded,
    Differs,
}

/// A stake that is known only as well as the figures that it was shown with.
#[derive(Clone)]
pub(crate) struct Stake {
    pub sum: Ratio,
    /// The true stake is below `sum` plus this, and at least `sum` less half of it.
    pub(super) leeway: Ratio,
}

fn hundredth_of(value: &Ratio) -> Ratio {
    value * &Ratio::unit(2)
}

/// No rounding moves a figure by a whole unit of its last decimal. A tiny sum can be within a unit
/// and still be short by half, so it must also be within 1%.
fn agrees(shown: Figure, gap: &Ratio, exact: &Ratio) -> bool {
    *gap < shown.last_unit() && *gap <= hundredth_of(exact)
}

/// Whether a sheet that shows no decimals would show this. Nobody who writes `0.00` has done that.
fn is_rounded_to_whole(shown: Figure, exact: &Ratio) -> bool {
    let is_plainly_nothing = shown.is_zero() && shown.value.decimals > 0;
    !shown.is_exact() && !is_plainly_nothing && shown.value.ratio() == exact.nearest_whole()
}

pub(super) fn of_multiplier(shown: Figure, exact: &Ratio) -> Closeness {
    let gap = shown.value.ratio().distance(exact);
    // Some sites keep the multiplier as a 32-bit float, which has 23 bits after its first.
    if agrees(shown, &gap, exact) || gap <= exact * &Ratio::new(1, 1 << 23) {
        Closeness::Agrees
    } else if gap <= Ratio::unit(2) || !shown.is_zero() && is_rounded_to_whole(shown, exact) {
        Closeness::MayBeRounded
    } else {
        Closeness::Differs
    }
}

pub(super) fn of_sum(shown: Figure, stake: &Stake, multiplier: &Ratio) -> Closeness {
    let (paid, due) = (shown.value.ratio(), multiplier * &stake.sum);
    let gap = paid.distance(&due);
    if agrees(shown, &gap, &due) {
        return Closeness::Agrees;
    }
    // Cutting lowers a figure by up to one unit, and rounding raises it by up to half of one.
    let half = Ratio::new(1, 2);
    let (of_paid, of_stake) = (shown.last_unit(), multiplier * &stake.leeway);
    let could_agree = if paid < due {
        gap < &of_paid + &(&of_stake * &half)
    } else {
        gap < &(&of_paid * &half) + &of_stake
    };
    if could_agree || gap <= hundredth_of(&stake.sum) || is_rounded_to_whole(shown, &due) {
        Closeness::MayBeRounded
    } else {
        Closeness::Differs
    }
}
