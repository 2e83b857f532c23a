//! Excuses for a multiplier or a sum that is not what is due.

use rules::codes::Outcome;
use rules::codes::PayoutDifference::{Rounding, WinUnpaid, WrongSize};
use rules::exact::{Ratio, SHOWN_DECIMALS};
use rules::judge::MAX_USUAL_EDGE;
use rules::mechanics::crash::Crash;
use rules::mechanics::limbo::{Limbo, ONE};
use rules::payment::{Figure, FigureCheck, Paid, Price, TotalStake};
use rules::settlement::Odds;
use rules::{Bet, Check, Missing, Money};

use super::ruling::Stated;
use super::{Excuse, Ruling, as_mechanic};
use crate::base::numeral::cut_to_hundredths;
use crate::base::{Hint, HintCode, Key, Result};

/// `is_exact` says that the sums are from the casino's own record, so that nobody has rounded them.
pub(super) fn excuse(ruling: &mut Ruling, bet: &Bet, words: &[u32], is_exact: bool) -> Result<()> {
    let money = bet.money;
    let paid_times =
        if let Some(Paid::Multiplier(times)) = money.paid { Some(times) } else { None };
    if paid_times.is_some() && ruling.payment.as_ref().is_some_and(|payment| payment.paid.is_some())
    {
        ruling.remark(Hint::about(HintCode::PaidIsMultiplier, Key::Paid));
    }

    let mut meaning = None;
    for (which, shown) in [(Stated::Paid, paid_times), (Stated::Multiplier, money.multiplier)] {
        let Some((shown, (price, found))) = shown.zip(unless_passed(ruling, which)) else {
            continue;
        };
        // Such a multiplier says nothing about what was paid. Only the sum can.
        match other_meaning(shown, price, bet, &ruling.values).map(|it| *meaning.get_or_insert(it))
        {
            Some(excuse) if money.paid_sum().is_some() => {
                let money = &Money { multiplier: None, ..money.clone() };
                ruling.reread_money(excuse, &Bet { money, ..*bet }, words)?;
            }
            Some(excuse) => ruling.leave_unchecked(excuse, which, Missing::Paid),
            None => {
                let is_rounded =
                    stands_for(price, found).is_some_and(|due| may_be_multiplier(shown, due));
                doubt_size(ruling, bet, which, is_rounded);
            }
        }
    }
    if let Some((paid, (price, found))) = money.paid_sum().zip(unless_passed(ruling, Stated::Paid))
    {
        let terms =
            price.stake.as_ref().zip(stands_for(price, found)).filter(|_| !paid.is_negative);
        let is_rounded = terms.is_some_and(|(stake, due)| {
            is_within_last_units(paid.figure, stake, due)
                || !is_exact && is_roughly(paid.figure, stake, due)
        });
        // Where only one of the sums names its currency, the other may be in a different one.
        let [staked_in, paid_in] = money.currencies();
        if !is_rounded
            && found.difference == Some(WrongSize)
            && staked_in.is_some() != paid_in.is_some()
        {
            ruling.leave_unchecked(Excuse::OtherCurrency, Stated::Paid, Missing::SameUnit);
        } else {
            doubt_size(ruling, bet, Stated::Paid, is_rounded);
        }
    }
    remark_on_shortfall(ruling);
    Ok(())
}

fn remark_on_shortfall(ruling: &mut Ruling) {
    let Some(payment) = ruling.payment.as_ref().filter(|it| it.check().differs()) else { return };
    let is_ladder = matches!(payment.price.settlement.odds, Odds::Ladder(_));
    match payment.difference() {
        Some(WinUnpaid) if is_ladder && ruling.claim_differs() => {
            ruling.remark(Hint::new(HintCode::OwedIfStopped));
        }
        Some(WrongSize) if payment.price.lacks_edge() => {
            ruling.remark(Hint::new(HintCode::EdgeTooHigh))
        }
        _ => {}
    }
}

fn unless_passed(ruling: &Ruling, which: Stated) -> Option<(&Price, &FigureCheck)> {
    let payment = ruling.payment.as_ref()?;
    let found = match which {
        Stated::Paid => payment.paid.as_ref(),
        Stated::Multiplier => payment.multiplier.as_ref(),
    };
    Some((&payment.price, found.filter(|found| found.check != Check::Pass)?))
}

/// The multiplier that a figure would be a rounding of. A win paid nothing goes by the fair one,
/// so that no edge can bring it nearer.
fn stands_for<'a>(price: &'a Price, found: &FigureCheck) -> Option<&'a Ratio> {
    match found.difference? {
        WrongSize => Some(&price.multiplier),
        WinUnpaid => Some(&price.settlement.prize),
        _ => None,
    }
}

fn doubt_size(ruling: &mut Ruling, bet: &Bet, which: Stated, is_rounded: bool) {
    let difference = unless_passed(ruling, which).and_then(|(_, found)| found.difference);
    if is_rounded {
        ruling.doubt_figure(Excuse::Rounding, which, Rounding);
    } else if difference == Some(WrongSize)
        && bet.objection_to_edge() == Some(Missing::PublishedEdge)
    {
        // The edge that was given may be wrong, and not the payout.
        ruling.doubt_figure(Excuse::GivenEdge, which, WrongSize);
    }
}

/// Whether a sheet that shows no decimals would show this. Nobody who writes `0.00` has done that.
fn is_rounded_to_whole(shown: Figure, exact: &Ratio) -> bool {
    let is_plainly_nothing = shown.is_zero() && shown.value.decimals > 0;
    shown.decimals < SHOWN_DECIMALS
        && !is_plainly_nothing
        && shown.value.ratio() == exact.nearest_whole()
}

fn may_be_multiplier(shown: Figure, exact: &Ratio) -> bool {
    shown.states_multiplier(exact)
        || shown.value.ratio().distance(exact) <= Ratio::unit(2)
        || !shown.is_zero() && is_rounded_to_whole(shown, exact)
}

/// Whether some values that the two figures stand for would agree. Even a record ends at eight decimals.
fn is_within_last_units(shown: Figure, stake: &TotalStake, multiplier: &Ratio) -> bool {
    let (paid, due) = (shown.value.ratio(), multiplier * &stake.sum);
    let gap = paid.distance(&due);
    // Cutting lowers a figure by up to one unit, and rounding raises it by up to half of one.
    let half = Ratio::new(1, 2);
    let (of_paid, of_stake) = (shown.last_unit(), multiplier * &stake.last_unit);
    if paid < due {
        gap < &of_paid + &(&of_stake * &half)
    } else {
        gap < &(&of_paid * &half) + &of_stake
    }
}

/// Whether the sum was worked out from a multiplier of two decimals, or is shown with none.
fn is_roughly(shown: Figure, stake: &TotalStake, multiplier: &Ratio) -> bool {
    let due = multiplier * &stake.sum;
    shown.value.ratio().distance(&due) <= &stake.sum * &Ratio::unit(2)
        || is_rounded_to_whole(shown, &due)
}

/// What a multiplier is, if it is one that sites show in place of the one that was paid.
fn other_meaning(shown: Figure, price: &Price, bet: &Bet, values: &[u64]) -> Option<Excuse> {
    if is_result(shown, bet, values) {
        return Some(Excuse::MultiplierIsResult);
    }
    let (settlement, figure) = (&price.settlement, shown.value.ratio());
    let is_offer = |fair: &Ratio| match price.lacks_edge() {
        true => *fair >= figure && figure >= fair * &Ratio::new(100 - MAX_USUAL_EDGE, 100),
        false => may_be_multiplier(shown, &price.cut.taken_from(fair)),
    };
    let is_on_offer = settlement.outcome == Outcome::Lost
        && match &settlement.odds {
            Odds::AllOrNothing => is_offer(&settlement.prize),
            // After a loss, a site may show the multiplier of any step of the cash-out ladder.
            Odds::Ladder(chances) => {
                let reached = settlement.step.map_or(1, |lost_at| lost_at.max(2) - 1);
                (reached..=chances.len())
                    .any(|steps| is_offer(&Ratio::product(&chances[..steps]).inverse()))
            }
            Odds::Table(..) | Odds::Unknown => false,
        };
    is_on_offer.then_some(Excuse::MultiplierOnOffer)
}

/// For a game whose result is itself a multiplier, which may be shown before it is cut.
fn is_result(shown: Figure, bet: &Bet, values: &[u64]) -> bool {
    let (claim, cap) = match (as_mechanic::<Limbo>(bet.wager), as_mechanic::<Crash>(bet.wager)) {
        (Some(limbo), _) => (limbo.claim, limbo.rules.cap),
        (_, Some(_)) => (None, None),
        _ => return false,
    };
    let both = values.first().copied().or(claim).zip(cut_to_hundredths(shown.value));
    both.is_some_and(|(result, (cut, _))| {
        cut == result.into() || cut == result.clamp(ONE, cap.unwrap_or(u64::MAX)).into()
    })
}
