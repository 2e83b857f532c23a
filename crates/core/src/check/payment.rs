//! The payout check: whether the multiplier and the sum that were shown are what is due.

use super::closeness::{self, Closeness};
use super::edge::{MAX_USUAL_EDGE, contradicts_published_edge};
use super::{Check, Missing, PayoutDifference, Priced};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::exact::Ratio;
use crate::base::hint::{Hint, HintCode};
use crate::base::key::Key;
use crate::mechanics::settlement::{Odds, Outcome};
use crate::read::bet::Bet;
use crate::read::money::{Figure, Paid, Sum};

/// How one figure came out.
#[derive(Clone)]
struct FigureCheck {
    check: Check,
    difference: Option<PayoutDifference>,
    missing: Option<Missing>,
    hint: Option<HintCode>,
    /// How much more was due than this figure says.
    owed: Option<Ratio>,
}

impl FigureCheck {
    const PASS: Self =
        FigureCheck { check: Check::Pass, difference: None, missing: None, hint: None, owed: None };

    fn needs(missing: Missing) -> Self {
        FigureCheck { check: Check::Unchecked, missing: Some(missing), ..FigureCheck::PASS }
    }

    fn differs(check: Check, difference: PayoutDifference) -> Self {
        FigureCheck { check, difference: Some(difference), ..FigureCheck::PASS }
    }
}

/// The payout check of one bet. It is large, and is boxed so that an audit does not copy it.
pub(crate) struct Payment {
    pub priced: Priced,
    pub check: Check,
    pub multiplier_check: Check,
    pub paid_check: Check,
    pub difference: Option<PayoutDifference>,
    /// How much less was paid than is due.
    pub owed: Option<Ratio>,
    pub(super) missing: Option<Missing>,
    pub(super) hints: Vec<Hint>,
}

impl Payment {
    pub(super) fn check(bet: &Bet, priced: Priced) -> Result<Box<Self>> {
        let (money, till) = (&bet.money, Till { bet, priced: &priced });
        let mut hints = Vec::new();
        let (mut multiplier, mut paid, mut play) = (None, None, None);
        match priced.settlement.outcome {
            Outcome::Impossible => play = Some(till.wrong_winner(PayoutDifference::ImpossibleMove)),
            Outcome::Unfinished => {
                play = money.claims_payout().then(|| FigureCheck::needs(Missing::Play))
            }
            _ => {
                multiplier = money.multiplier.map(|shown| till.check_multiplier(shown));
                paid = match &money.paid {
                    Some(Paid::Sum(sum)) => Some(till.check_sum(sum)?),
                    Some(Paid::Multiplier(shown)) => {
                        hints.push(Hint::about(HintCode::PaidIsMultiplier, Key::Paid));
                        Some(till.check_multiplier(*shown))
                    }
                    None => None,
                };
            }
        }
        hints.extend(
            priced.amount_is_total.then(|| Hint::about(HintCode::AmountIsTotal, Key::Amount)),
        );
        // The sum comes first: where both figures differ, it is the one that matters.
        let figures = || [&paid, &multiplier, &play].into_iter().flatten();
        hints.extend(figures().find_map(|figure| figure.hint).map(Hint::new));
        let check = figures().map(|figure| figure.check).reduce(Check::worse);
        let worst = figures().find(|figure| Some(figure.check) == check);
        let check_of = |figure: &Option<FigureCheck>| {
            figure.as_ref().map_or(Check::Unchecked, |figure| figure.check)
        };
        Ok(Box::new(Payment {
            check: check.unwrap_or(Check::Unchecked),
            multiplier_check: check_of(&multiplier),
            paid_check: check_of(&paid),
            difference: worst.and_then(|figure| figure.difference),
            owed: figures().next().and_then(|figure| figure.owed.clone()),
            missing: figures().find_map(|figure| figure.missing),
            hints,
            priced,
        }))
    }

    /// Turns each failure into a doubt.
    pub(super) fn put_in_doubt(&mut self) {
        for check in [&mut self.check, &mut self.multiplier_check, &mut self.paid_check] {
            if *check == Check::Fail {
                *check = Check::Inconclusive;
            }
        }
    }
}

/// Compares a bet's figures with what it is due.
struct Till<'a> {
    bet: &'a Bet,
    priced: &'a Priced,
}

impl Till<'_> {
    fn wrong_winner(&self, difference: PayoutDifference) -> FigureCheck {
        FigureCheck::differs(Check::of_difference(self.priced.winner_assumption()), difference)
    }

    fn check_multiplier(&self, shown: Figure) -> FigureCheck {
        let (priced, paid) = (self.priced, self.bet.money.paid_sum());
        let stake = priced.stake.as_ref().map(|stake| &stake.sum);
        let paid_nothing = paid.map_or(shown.is_zero(), |paid| paid.figure.is_zero());
        if paid_nothing && stake.is_some_and(Ratio::is_zero) {
            return FigureCheck::PASS;
        }
        let found = self.check_figure(shown, |exact| closeness::of_multiplier(shown, exact));
        match self.other_meaning(shown).filter(|_| found.check != Check::Pass) {
            // Such a multiplier says nothing about what was paid. Only the sum can.
            Some(hint) if paid.is_some() => FigureCheck { hint: Some(hint), ..FigureCheck::PASS },
            Some(hint) => FigureCheck { hint: Some(hint), ..FigureCheck::needs(Missing::Paid) },
            None => self.with_owed(found, || Some(&shown.value.ratio() * stake?)),
        }
    }

    /// What a multiplier is, if it is one that sites show in place of the one that was paid.
    fn other_meaning(&self, shown: Figure) -> Option<HintCode> {
        let settlement = &self.priced.settlement;
        let figure = shown.value.ratio();
        // A result is cut to hundredths, and may be shown before that.
        let is_result = |&result: &u64| {
            shown.value.cut_to_hundredths().is_some_and(|(cut, _)| cut == result.into())
        };
        if settlement.shown_results.iter().any(is_result) {
            return Some(HintCode::MultiplierIsResult);
        }
        let is_offer = |fair: &Ratio| match self.priced.lacks_edge() {
            true => *fair >= figure && figure >= fair * &Ratio::new(100 - MAX_USUAL_EDGE, 100),
            false => {
                closeness::of_multiplier(shown, &self.priced.after_edge(fair)) != Closeness::Differs
            }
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
        is_on_offer.then_some(HintCode::MultiplierOnOffer)
    }

    fn check_sum(&self, paid: &Sum) -> Result<FigureCheck> {
        let shown = paid.figure;
        if self.priced.multiplier.is_zero() && !paid.is_negative {
            return Ok(self.check_figure(shown, |_| Closeness::Differs));
        }
        let Some(stake) = &self.priced.stake else {
            return Ok(FigureCheck::needs(Missing::Amount));
        };
        let staked_in = self.bet.money.amount.as_ref().and_then(|amount| amount.currency.as_ref());
        if staked_in.zip(paid.currency.as_ref()).is_some_and(|(one, other)| one != other) {
            return Ok(FigureCheck::needs(Missing::SameUnit));
        }
        if paid.is_negative {
            return self.check_loss_of_stake(shown, &stake.sum);
        }
        if stake.sum.is_zero() && shown.is_zero() {
            return Ok(FigureCheck::PASS);
        }
        let found = self.check_figure(shown, |exact| closeness::of_sum(shown, stake, exact));
        // Where only one of the sums names its currency, the other may be in a different one.
        let names_one_currency = staked_in.is_some() != paid.currency.is_some();
        if names_one_currency && found.difference == Some(PayoutDifference::WrongSize) {
            return Ok(FigureCheck::needs(Missing::SameUnit));
        }
        Ok(self.with_owed(found, || Some(shown.value.ratio())))
    }

    /// A negative payout. It must be minus the stake, and then says that the bet lost.
    fn check_loss_of_stake(&self, lost: Figure, stake: &Ratio) -> Result<FigureCheck> {
        if lost.value.ratio().distance(stake) >= lost.last_unit() {
            let error = Error::new(ErrorCode::NotDecimal, Key::Paid.path());
            return Err(error.with_got(&format!("-{}", lost.value.to_text())));
        }
        if self.priced.multiplier.is_zero() {
            return Ok(FigureCheck::PASS);
        }
        Ok(self.with_owed(self.wrong_winner(PayoutDifference::WinUnpaid), || Some(Ratio::whole(0))))
    }

    /// `closeness(multiplier)` says how near the figure is to what that multiplier would give.
    fn check_figure(&self, shown: Figure, closeness: impl Fn(&Ratio) -> Closeness) -> FigureCheck {
        let priced = self.priced;
        let rounding = FigureCheck::differs(Check::Inconclusive, PayoutDifference::Rounding);
        match (priced.multiplier.is_zero(), shown.is_zero()) {
            (true, true) => FigureCheck::PASS,
            (true, false) => self.wrong_winner(PayoutDifference::LossPaid),
            // This uses the fair multiplier, so an unpaid win fails whatever the edge.
            (false, true) if closeness(&priced.settlement.prize) == Closeness::Differs => {
                self.wrong_winner(PayoutDifference::WinUnpaid)
            }
            (false, true) => rounding,
            (false, false) if priced.lacks_edge() => FigureCheck::needs(Missing::Edge),
            (false, false) => match closeness(&priced.multiplier) {
                Closeness::Agrees => FigureCheck::PASS,
                Closeness::MayBeRounded => rounding,
                // The given edge may be wrong, so a difference under it is only inconclusive.
                Closeness::Differs if contradicts_published_edge(self.bet) => {
                    FigureCheck::differs(Check::Inconclusive, PayoutDifference::WrongSize)
                }
                Closeness::Differs => {
                    let check = Check::of_difference(priced.size_assumption());
                    FigureCheck::differs(check, PayoutDifference::WrongSize)
                }
            },
        }
    }

    /// Adds what is owed, if the figure differs and what it says was `received` is too little.
    fn with_owed(
        &self,
        found: FigureCheck,
        received: impl FnOnce() -> Option<Ratio>,
    ) -> FigureCheck {
        let is_known = found.check.differs() && !self.priced.lacks_edge();
        let owed = self.priced.stake.as_ref().filter(|_| is_known).and_then(|stake| {
            let (due, received) = (&stake.sum * &self.priced.multiplier, received()?);
            (received < due).then(|| due.distance(&received))
        });
        FigureCheck { owed, ..found }
    }
}
