//! Input that can be meant in two ways. The judge is asked about the one that fits better.
//! Two readings are not two chances, so one that could hide a cheat brings a question.

use rules::mechanics::blackjack::Blackjack;
use rules::mechanics::floor_is_lava::{Lava, LavaClaim};
use rules::payment::Price;
use rules::wager::{Comparison, Wager};
use rules::{Missing, Money};

use super::{Excuse, Ruling, as_mechanic};
use crate::read::bet::StatedBet;

/// A reading needs no question if it would fit a false result less often than this.
pub(super) const BEYOND_LUCK: f64 = 0.01;

/// Another reading of a wager, if it has one that fits better. `words` is empty until the seed is
/// revealed.
pub(super) fn better_than(
    wager: &dyn Wager,
    money: &Money,
    words: &[u32],
) -> Option<(Excuse, Box<dyn Wager>)> {
    let drawn = || (!words.is_empty()).then(|| wager.values(words));
    if let Some(lava) = as_mechanic(wager) {
        return Some((Excuse::ListsAreLevels, Box::new(as_levels(lava, &drawn()?)?)));
    }
    let hand = as_mechanic(wager)?;
    let values = drawn().or_else(|| wager.values_shown())?;
    Some((Excuse::AmountIsTotal, Box::new(with_total_amount(hand, money, &values)?)))
}

/// Keeps a bet from being verified if it is honest under one reading, and short or false under the other.
pub(super) fn ask_which(ruling: &mut Ruling, wager: &dyn Wager, money: &Money) {
    let is_paid = money.paid_sum().is_some_and(|paid| !paid.is_negative && !paid.figure.is_zero());
    if ruling.has(Excuse::AmountIsTotal) && is_paid {
        ruling.require(Missing::FirstBet);
    }
    let lava = as_mechanic(wager).filter(|_| !ruling.is_unrevealed());
    if let Some((_, by_level, by_round)) = lava.and_then(|lava| both_ways(lava, &ruling.values)) {
        let fitting = if by_level.agrees { &by_level } else { &by_round };
        if by_level.agrees != by_round.agrees && fitting.chance >= BEYOND_LUCK {
            ruling.require(Missing::RoundsOrLevels);
        }
    }
}

/// Short lists of tiles may be rounds, or the first round of each level. This gives them as levels,
/// and how they compare as levels and as rounds.
fn both_ways(lava: &Lava, values: &[u64]) -> Option<(Lava, Comparison, Comparison)> {
    let LavaClaim::Lists(lists) = lava.claim.as_ref()? else { return None };
    let other = Lava { claim: Some(lava.floor.as_levels(lists)?), ..lava.clone() };
    let (by_level, by_round) = (other.compare(values)?, lava.compare(values)?);
    Some((other, by_level, by_round))
}

fn as_levels(lava: &Lava, values: &[u64]) -> Option<Lava> {
    let (other, by_level, by_round) = both_ways(lava, values)?;
    (by_level.agrees || by_level.differences.len() < by_round.differences.len()).then_some(other)
}

/// After a double or a split, the amount may be the first bet, or all that was staked. This takes
/// the second reading if the sum paid is nearer to it.
fn with_total_amount(hand: &Blackjack, money: &Money, values: &[u64]) -> Option<Blackjack> {
    let (amount, paid) = (money.amount.as_ref()?.figure.value.ratio(), money.paid_sum()?);
    let settlement = hand.settle(values)?;
    let growth = &settlement.stakes.as_ref().filter(|stakes| stakes.written.is_empty())?.total;
    let as_total = match paid.is_negative {
        true => amount,
        false => &amount * Some(&settlement.prize).filter(|_| settlement.is_final())?,
    };
    let paid = paid.figure.value.ratio();
    let mut other = hand.clone();
    other.rules.is_amount_total = true;
    (paid.distance(&as_total) < paid.distance(&(&as_total * growth))).then_some(other)
}

/// Compares a claim as a ruling would, for searches that need no verdict.
pub(crate) fn compare(wager: &dyn Wager, values: &[u64]) -> Option<Comparison> {
    match as_mechanic(wager).and_then(|lava| as_levels(lava, values)) {
        Some(other) => other.compare(values),
        None => wager.compare(values),
    }
}

/// What a bet would be due if its words gave these values. `None` if no play is given.
pub(crate) fn price_under(stated: &StatedBet, values: &[u64]) -> Option<Price> {
    let (wager, money, spec) = (&*stated.wager, &stated.money, stated.game.spec());
    let settlement =
        match as_mechanic(wager).and_then(|hand| with_total_amount(hand, money, values)) {
            Some(other) => other.settle(values),
            None => wager.settle(values),
        };
    Price::new(settlement?, (spec.edge, spec.assumed), money).ok()
}
