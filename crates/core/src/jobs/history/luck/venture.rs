//! What one row risked and got back, and at what odds. It goes by the result that the player saw.

use rules::codes::Outcome;
use rules::exact::Ratio;
use rules::payment::{Paid, Price};
use rules::settlement::Odds;
use rules::{Check, Missing};

use super::gamble::Gamble;
use crate::base::{Key, Role};
use crate::excuse::price_under;
use crate::fields::field::Field;
use crate::games::has_one_prize;
use crate::jobs::history::row::CheckedRow;
use crate::read::bet::StatedBet;
use crate::read::catalogue::listing;

pub(super) enum RowOdds {
    Known(KnownOdds),
    /// They depend on how the player would have played other cards, or have too many outcomes to list.
    Unknown,
    /// The row lacks these fields.
    Lacking(Vec<Key>),
}

pub(super) struct KnownOdds {
    pub gamble: Gamble,
    /// What it returned under the rules.
    pub returned: f64,
    /// In a game with a cash-out: the stake less the edge, and the fair multiplier of its last step.
    pub climb: Option<(f64, f64)>,
    /// Whether they are taken from a multiplier, which may be rounded.
    pub is_rough: bool,
    /// Whether they are the fair ones, because no edge is known.
    pub is_fair: bool,
}

pub(super) struct RiskedSum {
    pub stake: Option<Ratio>,
    pub returned: Option<Ratio>,
    pub odds: RowOdds,
}

impl RiskedSum {
    pub fn of(row: &CheckedRow) -> Self {
        let &CheckedRow { bet, ruling, .. } = row;
        let checks = ruling.checks();
        let follows_seeds = !checks.result.differs() && !checks.commitment.differs();
        let as_shown = || price_under(bet, &bet.wager.values_shown()?);
        let as_shown = (!follows_seeds).then(as_shown).flatten();
        let judged = ruling.payment.as_ref().filter(|_| follows_seeds).map(|it| &it.price);
        let settled = judged.or(as_shown.as_ref()).filter(|price| price.settlement.is_final());

        let amount = || bet.money.amount.as_ref().map(|amount| amount.figure.value.ratio());
        let stake = settled.and_then(|it| Some(it.stake.as_ref()?.sum.clone())).or_else(amount);
        let due = settled.zip(stake.as_ref()).map(|(price, stake)| stake * &price.multiplier);
        // What is due has more decimals than a payout that agrees with it.
        let is_paid_due = due.is_some() && ruling.payment_check() == Check::Pass;
        // A win's payout that should be there, and is not, was not necessarily paid.
        let is_absent =
            |lack| matches!(lack, Missing::Paid | Missing::ReadableSum | Missing::SameUnit);
        let due = due.filter(|due| due.is_zero() || !ruling.missing().any(is_absent));
        let paid = || paid(bet, stake.as_ref());
        let returned = if is_paid_due { due.or_else(paid) } else { paid().or(due) };
        let odds = match (settled, &stake, &returned) {
            (Some(price), Some(stake), returned) => {
                // Where we only assume who wins, the payout shows how the bet ended.
                let is_in_doubt = ruling.payment_check().differs()
                    && price.assumed.winner.is_some()
                    && matches!(price.settlement.odds, Odds::Table(..));
                let paid = returned.as_ref().filter(|_| is_in_doubt);
                odds_of(price, stake.to_f64(), paid.map(Ratio::to_f64))
            }
            (None, Some(stake), Some(returned)) => {
                odds_unsettled(row, stake.to_f64(), returned.to_f64())
            }
            _ => RowOdds::Lacking(Vec::new()),
        };
        RiskedSum { stake, returned, odds }
    }
}

fn paid(bet: &StatedBet, stake: Option<&Ratio>) -> Option<Ratio> {
    match bet.money.paid.as_ref()? {
        Paid::Multiplier(times) => Some(stake? * &times.value.ratio()),
        Paid::Sum(sum) if sum.is_negative => Some(Ratio::whole(0)),
        Paid::Sum(sum) => {
            let is_other_unit =
                matches!(bet.money.currencies(), [Some(one), Some(other)] if one != other);
            (!is_other_unit).then(|| sum.figure.value.ratio())
        }
    }
}

/// If `paid` is given, it says how the bet ended, and `price` only what it was played for.
fn odds_of(price: &Price, stake: f64, paid: Option<f64>) -> RowOdds {
    let settlement = &price.settlement;
    let won = paid.map_or(settlement.outcome == Outcome::Won, |paid| paid > 0.0);
    let kept = stake * price.cut.kept.to_f64();
    let (gamble, returned) = match &settlement.odds {
        Odds::Unknown => return RowOdds::Unknown,
        Odds::Ladder(_) if paid.is_some() => return RowOdds::Lacking(vec![Key::Claimed]),
        Odds::AllOrNothing | Odds::Ladder(_) => {
            let chance = settlement.chance.as_ref().map_or(0.0, Ratio::to_f64);
            all_or_nothing(kept * settlement.prize.to_f64(), chance, won)
        }
        Odds::Table(entries, reached) => {
            let outcomes: Vec<_> =
                entries.iter().map(|&(times, chance)| (stake * times, chance)).collect();
            let target = paid.unwrap_or(outcomes[*reached].0);
            let values = outcomes.iter().map(|&(value, _)| value);
            let nearest = values.min_by(|a, b| (a - target).abs().total_cmp(&(b - target).abs()));
            (Gamble::new(outcomes), nearest.unwrap_or(target))
        }
    };
    let climb =
        matches!(settlement.odds, Odds::Ladder(_)).then(|| (kept, settlement.prize.to_f64()));
    RowOdds::Known(KnownOdds {
        gamble,
        returned,
        climb,
        is_rough: false,
        is_fair: price.lacks_edge(),
    })
}

fn all_or_nothing(prize: f64, chance: f64, won: bool) -> (Gamble, f64) {
    (Gamble::all_or_nothing(prize, chance), if won { prize } else { 0.0 })
}

/// The odds of a bet that has no play, or no result to settle its play by.
fn odds_unsettled(row: &CheckedRow, stake: f64, paid: f64) -> RowOdds {
    // The odds do not depend on the result, so any will do where the seed is unrevealed.
    let any_result = || row.bet.wager.values(&vec![0; row.bet.wager.words()]);
    let values = if row.ruling.is_unrevealed() { &any_result() } else { &row.ruling.values };
    if let Some(price) = price_under(row.bet, values) {
        return odds_of(&price, stake, Some(paid));
    }
    if let Some(odds) = odds_from_multiplier(row, stake, paid) {
        return RowOdds::Known(odds);
    }
    let is_needed = |field: &&Field| field.role == Role::Play && field.default.is_none();
    let play = listing(row.bet.game).info.fields.iter().filter(is_needed);
    RowOdds::Lacking(play.map(|field| field.name).collect())
}

/// A win shows the multiplier that was played for. A loss does only if it shows the one on offer.
fn odds_from_multiplier(row: &CheckedRow, stake: f64, paid: f64) -> Option<KnownOdds> {
    let (money, spec) = (&row.bet.money, row.bet.game.spec());
    let usual_edge = spec.edge.percent().filter(|_| has_one_prize(row.bet.game))?;
    let edge = money.edge.map_or(usual_edge as f64, |edge| edge.to_f64());
    let result = row.fields.get(Key::Claimed).and_then(|claim| claim.decimal().ok());
    let is_result =
        |times: f64| result.is_some_and(|result| (result.to_f64() - times).abs() < 0.01);
    let shown = money.multiplier.map(|shown| shown.value.to_f64()).filter(|&it| !is_result(it));
    let times = shown.filter(|&times| times > 1.0).unwrap_or(paid / stake);
    let (gamble, returned) =
        all_or_nothing(stake * times, (1.0 - edge / 100.0) / times, paid > 0.0);
    (times > 1.0).then_some(KnownOdds {
        gamble,
        returned,
        climb: None,
        is_rough: true,
        is_fair: false,
    })
}
