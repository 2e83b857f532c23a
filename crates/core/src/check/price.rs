//! What a settled bet is due: its multiplier after the house edge, and the stake that it applies to.

use super::closeness::Stake;
use crate::base::basis::{Assumption, Basis};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::exact::{Decimal, Ratio};
use crate::base::key::Key;
use crate::mechanics::settlement::{Outcome, Settlement};
use crate::mechanics::stakes::Stakes;
use crate::operators::{Assumed, Edge};
use crate::read::bet::Bet;
use crate::read::money::Figure;

pub(crate) struct Priced {
    pub settlement: Settlement,
    /// The assumed rules that apply to this very bet.
    assumed: Assumed,
    /// The house edge that was taken off, as a percentage.
    pub edge: Option<Decimal>,
    /// What the edge leaves of a fair prize. It is 1 where no edge comes off, or none is known.
    pub kept: Ratio,
    /// Whether what the edge leaves is rounded to hundredths.
    is_rounded: bool,
    pub multiplier: Ratio,
    pub stake: Option<Stake>,
    /// Whether the bet's amount was taken to include what was added during play.
    pub(super) amount_is_total: bool,
}

impl Priced {
    /// What the bet would be due if its words gave these values. `None` if no play is given.
    pub fn under(bet: &Bet, values: &[u64]) -> Option<Self> {
        Priced::new(bet, bet.wager.settle(values)?, bet.game.spec().assumed).ok()
    }

    pub(super) fn new(bet: &Bet, settlement: Settlement, assumed: Assumed) -> Result<Self> {
        let edge = bet.money.edge.or(bet.game.spec().edge.percent().map(Decimal::whole));
        let edge = edge.filter(|_| settlement.is_fair);
        let hundred = Ratio::whole(100);
        let kept = edge.map_or(Ratio::whole(1), |edge| &hundred.distance(&edge.ratio()) / &hundred);
        let pays =
            matches!(settlement.outcome, Outcome::Won | Outcome::Push | Outcome::PartReturned);
        let is_rounded = matches!(bet.game.spec().edge, Edge::Rounded(_));
        let multiplier =
            if pays { after_edge(&settlement.prize, &kept, is_rounded) } else { Ratio::whole(0) };

        let amount = bet.money.amount.as_ref().map(|amount| amount.figure);
        let times = |factor: &Ratio, amount: Figure| Stake {
            sum: &amount.value.ratio() * factor,
            leeway: &amount.last_unit() * factor,
        };
        let (mut factor, mut amount_is_total) = (&Ratio::whole(1), false);
        let mut listed = None;
        match &settlement.stakes {
            Some(stakes) if !stakes.written.is_empty() => {
                listed = Some(listed_stake(bet, stakes, settlement.outcome)?);
            }
            Some(stakes) if stakes.is_amount_total => {}
            Some(stakes) if fits_as_total(bet, &stakes.total, &multiplier) => {
                amount_is_total = true
            }
            Some(stakes) => factor = &stakes.total,
            None => {}
        }
        let stake = listed.or_else(|| Some(times(factor, amount?)));
        let assumed =
            Assumed { winner: assumed.winner.filter(|_| settlement.needs_winner_rule), ..assumed };
        Ok(Priced {
            settlement,
            assumed,
            edge,
            kept,
            is_rounded,
            multiplier,
            stake,
            amount_is_total,
        })
    }

    /// What this bet would pay at these fair odds.
    pub(super) fn after_edge(&self, fair: &Ratio) -> Ratio {
        after_edge(fair, &self.kept, self.is_rounded)
    }

    pub(super) fn basis(&self) -> Basis {
        self.assumed.payout_basis()
    }

    /// Whether the multiplier is the fair one, because no edge is known.
    pub fn lacks_edge(&self) -> bool {
        self.settlement.is_fair && self.edge.is_none()
    }

    /// The assumed rules behind this payout: first the one that decides win or loss, then the one
    /// that sets the amount.
    pub fn assumptions(&self) -> [Option<Assumption>; 2] {
        let Assumed { winner, amount, .. } = self.assumed;
        [winner, amount.filter(|_| amount != winner)]
    }

    pub(super) fn winner_assumption(&self) -> Option<Assumption> {
        self.assumed.result.or(self.assumed.winner)
    }

    pub(super) fn size_assumption(&self) -> Option<Assumption> {
        self.winner_assumption().or(self.assumed.amount)
    }
}

fn after_edge(fair: &Ratio, kept: &Ratio, is_rounded: bool) -> Ratio {
    let exact = fair * kept;
    if is_rounded {
        &(&exact * &Ratio::whole(100)).nearest_whole() * &Ratio::unit(2)
    } else {
        exact
    }
}

/// After a double or a split, `amount` may be the first bet, or all that was staked, which is
/// `factor` times as much. This says whether the sum paid is nearer to the second reading.
fn fits_as_total(bet: &Bet, factor: &Ratio, multiplier: &Ratio) -> bool {
    let Some((amount, paid)) = bet.money.amount.as_ref().zip(bet.money.paid_sum()) else {
        return false;
    };
    let amount = amount.figure.value.ratio();
    let as_total = if paid.is_negative { amount } else { &amount * multiplier };
    let paid = paid.figure.value.ratio();
    paid.distance(&as_total) < paid.distance(&(&as_total * factor))
}

/// The stake of a bet that lists what it put on each place. Its amount must be their sum, or its
/// main bet.
fn listed_stake(bet: &Bet, stakes: &Stakes, outcome: Outcome) -> Result<Stake> {
    let figures = || stakes.written.iter().map(|&sum| Figure::of_sum(sum, bet.is_casino_record));
    let leeway: Ratio = figures().map(Figure::last_unit).sum();
    let nothing = Ratio::whole(0);
    let [opening, total] = match figures().all(Figure::is_zero) {
        true => [&nothing; 2],
        false => [&stakes.opening, &stakes.total],
    };
    let is_final = !matches!(outcome, Outcome::Unfinished | Outcome::Impossible);
    if let Some(amount) = bet.money.amount.as_ref().filter(|_| is_final) {
        let (given, unit) = (amount.figure.value.ratio(), amount.figure.last_unit());
        let is_near = |sum: &Ratio| given.distance(sum) < unit || given.distance(sum) < leeway;
        if ![opening, total].into_iter().chain(&stakes.main).any(is_near) {
            let error = Error::new(ErrorCode::AmountDiffers, Key::Amount.path());
            return Err(error.with_got(&given.decimal_text()).with_max(opening.decimal_text()));
        }
    }
    Ok(Stake { sum: total.clone(), leeway: &leeway * &(&stakes.total / &stakes.opening) })
}
