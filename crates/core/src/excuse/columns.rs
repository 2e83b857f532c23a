//! What a file's payout column holds. Another meaning excuses a row only if it fits every win.

use rules::codes::Outcome;
use rules::payment::Price;
use rules::{Check, Missing};

use super::{Excuse, Ruling};
use crate::read::bet::StatedBet;
use crate::read::file::row::Caveats;

/// One win could have its multiplier for a payout by being cheated.
const FEWEST_MULTIPLIERS: u32 = 2;

/// What one file's rows have shown.
#[derive(Clone, Copy, Default)]
pub(crate) struct PayoutColumn {
    has_payouts: bool,
    has_negative_sums: bool,
    has_win_paid_in_full: bool,
    /// Whether a win's figure is anything but its multiplier.
    has_other_than_multipliers: bool,
    /// How many wins have their multiplier, and not their sum.
    multipliers: u32,
}

impl PayoutColumn {
    pub fn add(&mut self, bet: &StatedBet, ruling: &Ruling) {
        self.has_payouts |= bet.money.paid.is_some();
        let Some(paid) = bet.money.paid_sum() else { return };
        self.has_negative_sums |= paid.is_negative;
        let won = ruling.payment.as_ref().filter(|it| it.price.settlement.outcome == Outcome::Won);
        let check =
            won.filter(|it| it.price.stake.as_ref().is_some_and(|stake| !stake.sum.is_zero()));
        let check = check.and_then(|it| it.paid.as_ref()).map_or(Check::Unchecked, |it| it.check);
        if check == Check::Unchecked || ruling.claim_differs() {
            return;
        }
        self.has_win_paid_in_full |= check == Check::Pass;
        self.has_other_than_multipliers =
            self.has_other_than_multipliers || !is_multiplier(bet, ruling);
        self.multipliers += u32::from(check.differs());
    }

    pub fn tell(&self, caveats: &mut Caveats) {
        caveats.has_payouts.get_or_insert(self.has_payouts);
        caveats.may_hold_profits =
            (caveats.may_hold_profits || self.has_negative_sums) && !self.has_win_paid_in_full;
        caveats.may_hold_multipliers =
            !self.has_other_than_multipliers && self.multipliers >= FEWEST_MULTIPLIERS;
    }
}

/// Whether the row's verdict depends on what its column holds.
pub(crate) fn depends_on_column(bet: &StatedBet, ruling: &Ruling) -> bool {
    let may_be_other = || is_short_by_stake(bet, ruling) || is_multiplier(bet, ruling);
    ruling.payment_check().differs() && may_be_other()
        || bet.caveats.has_payouts.is_none()
            && !bet.is_casino_record()
            && is_win_without_payout(bet, ruling)
}

pub(super) fn excuse(ruling: &mut Ruling, bet: &StatedBet) {
    let should_have_payout = bet.is_casino_record() || bet.caveats.has_payouts == Some(true);
    if should_have_payout && is_win_without_payout(bet, ruling) {
        ruling.require(Missing::Paid);
    }
    // Without its play, a record could be of a win that was never paid.
    if bet.is_casino_record()
        && has_stake(bet)
        && ruling.payment.is_none()
        && ruling.result == Check::Pass
    {
        ruling.require(Missing::Play);
    }
    if bet.caveats.may_hold_multipliers
        && ruling.payment_check().differs()
        && is_multiplier(bet, ruling)
    {
        ruling.doubt_payout(Excuse::MultiplierColumn);
    }
}

/// A multiplier shows that there was a stake, even where that is left out.
fn has_stake(StatedBet { money, .. }: &StatedBet) -> bool {
    money.amount.as_ref().map_or(money.multiplier.is_some(), |amount| !amount.figure.is_zero())
}

fn is_win_without_payout(bet: &StatedBet, ruling: &Ruling) -> bool {
    let is_due = |price: &Price| {
        price.due().map_or(has_stake(bet) && !price.multiplier.is_zero(), |due| !due.is_zero())
    };
    bet.money.paid.is_none() && ruling.payment.as_ref().is_some_and(|it| is_due(&it.price))
}

fn is_multiplier(bet: &StatedBet, ruling: &Ruling) -> bool {
    let paid =
        bet.money.paid_sum().filter(|paid| paid.currency.is_none() && !bet.is_casino_record());
    let both = paid.zip(ruling.payment.as_ref());
    both.is_some_and(|(paid, payment)| paid.figure.states_multiplier(&payment.price.multiplier))
}

/// Whether the payout is short by just the stake, as it is in a column of profits.
pub(super) fn is_short_by_stake(bet: &StatedBet, ruling: &Ruling) -> bool {
    let payment = ruling.payment.as_ref().filter(|_| !bet.is_casino_record());
    let owed = payment.and_then(|it| it.owed().zip(it.price.stake.as_ref()));
    owed.zip(bet.money.paid_sum())
        .is_some_and(|((owed, stake), paid)| owed.distance(&stake.sum) < paid.figure.last_unit())
}
