//! What a settled bet pays, and whether the claimed multiplier and sum agree.

use super::judgement::contradicts_published_edge;
use super::{Check, Missing, PayoutDifference};
use crate::base::basis::Assumption;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::exact::{Decimal, Ratio, SHOWN_DECIMALS};
use crate::base::key::Key;
use crate::mechanics::settlement::{Odds, Outcome, Settlement};
use crate::operators::Assumed;
use crate::read::bet::Bet;

/// A sum that multipliers apply to, and the decimals that it was written with.
#[derive(Clone)]
pub(crate) struct Stake {
    pub sum: Ratio,
    decimals: u32,
}

/// How one claimed figure came out.
type FigureCheck = (Check, Option<PayoutDifference>);

pub(crate) struct Priced {
    assumed: Assumed,
    /// The house edge that was taken off, as a percentage.
    pub edge: Option<Decimal>,
    pub settlement: Settlement,
    /// What the edge leaves of a fair prize; 1 where no edge comes off or none is known.
    pub kept: Ratio,
    pub lacks_edge: bool,
    pub multiplier: Ratio,
    pub stake: Option<Stake>,
    pub check: Check,
    pub multiplier_check: Check,
    pub paid_check: Check,
    pub difference: Option<PayoutDifference>,
    pub missing: Option<Missing>,
}

fn total_stake(settlement: &Settlement, amount: Option<Decimal>) -> Result<Option<Stake>> {
    let written = amount.map(|amount| Stake { sum: amount.ratio(), decimals: amount.decimals });
    let Some(stakes) = &settlement.stakes else { return Ok(written) };
    let Some(decimals) = stakes.decimals else {
        return Ok(written.map(|stake| Stake { sum: &stake.sum * &stakes.total, ..stake }));
    };
    let is_final = !matches!(settlement.outcome, Outcome::Unfinished | Outcome::Impossible);
    if let Some(stake) = &written
        && is_final
        && stake.sum != stakes.opening
        && stake.sum != stakes.total
    {
        let error = Error::new(ErrorCode::AmountDiffers, Key::Amount.path());
        return Err(error
            .with_got(&stake.sum.decimal_text())
            .with_max(stakes.opening.decimal_text()));
    }
    let decimals = decimals.max(written.map_or(0, |stake| stake.decimals));
    Ok(Some(Stake { sum: stakes.total.clone(), decimals }))
}

impl Priced {
    pub fn new(bet: &Bet, settlement: Settlement) -> Result<Self> {
        let (spec, money) = (bet.game.spec(), &bet.money);
        let hundred = Ratio::whole(100);
        let edge =
            money.edge.or(spec.edge.percent().map(Decimal::whole)).filter(|_| settlement.is_fair);
        let kept = edge.map_or(Ratio::whole(1), |edge| &hundred.distance(&edge.ratio()) / &hundred);
        let pays =
            matches!(settlement.outcome, Outcome::Won | Outcome::Push | Outcome::PartReturned);
        let mut priced = Priced {
            assumed: Assumed {
                winner: spec.assumed.winner.filter(|_| settlement.needs_winner_rule),
                ..spec.assumed
            },
            edge,
            lacks_edge: settlement.is_fair && edge.is_none(),
            multiplier: if pays { &settlement.prize * &kept } else { Ratio::whole(0) },
            stake: total_stake(&settlement, money.amount)?,
            settlement,
            kept,
            check: Check::Unchecked,
            multiplier_check: Check::Unchecked,
            paid_check: Check::Unchecked,
            difference: None,
            missing: None,
        };
        match priced.settlement.outcome {
            Outcome::Impossible => {
                (priced.check, priced.difference) =
                    priced.wrong_winner(PayoutDifference::ImpossibleMove);
            }
            Outcome::Unfinished => priced.missing = money.claims_payout().then_some(Missing::Play),
            _ => priced.check_claims(bet),
        }
        Ok(priced)
    }

    /// The assumed rules behind this payout: first the one that decides win or loss, then the one
    /// that sets the amount.
    pub fn assumptions(&self) -> [Option<Assumption>; 2] {
        let Assumed { winner, amount, .. } = self.assumed;
        [winner, amount.filter(|_| amount != winner)]
    }

    fn winner_assumption(&self) -> Option<Assumption> {
        self.assumed.result.or(self.assumed.winner)
    }

    pub fn size_assumption(&self) -> Option<Assumption> {
        self.winner_assumption().or(self.assumed.amount)
    }

    fn wrong_winner(&self, difference: PayoutDifference) -> FigureCheck {
        (Check::of_difference(self.winner_assumption()), Some(difference))
    }

    fn check_claims(&mut self, bet: &Bet) {
        let money = &bet.money;
        let unit_stake = Stake { sum: Ratio::whole(1), decimals: 0 };
        let paid = money.paid.map(|paid| self.check_claim(paid, self.stake.as_ref(), bet));
        let multiplier = money.multiplier.map(|claimed| {
            // Beside a loss that paid nothing, a record may show the multiplier that was on offer.
            let is_on_offer = self.multiplier.is_zero()
                && money.paid.is_some_and(|paid| paid.digits == 0)
                && !matches!(self.settlement.odds, Odds::Table(..) | Odds::Unknown)
                && claimed.ratio().distance(&(&self.settlement.prize * &self.kept))
                    < last_unit(claimed, 0);
            if is_on_offer {
                Ok((Check::Pass, None))
            } else {
                self.check_claim(claimed, Some(&unit_stake), bet)
            }
        });
        self.missing = [multiplier, paid].into_iter().flatten().find_map(Result::err);
        let unchecked = (Check::Unchecked, None);
        let findings =
            [multiplier, paid].map(|claim| claim.map(|found| found.unwrap_or(unchecked)));
        [self.multiplier_check, self.paid_check] =
            findings.map(|found| found.unwrap_or(unchecked).0);
        (self.check, self.difference) = findings.into_iter().flatten().max().unwrap_or(unchecked);
    }

    fn check_claim(
        &self,
        claimed: Decimal,
        stake: Option<&Stake>,
        bet: &Bet,
    ) -> Result<FigureCheck, Missing> {
        let (pass, rounding) =
            ((Check::Pass, None), (Check::Inconclusive, Some(PayoutDifference::Rounding)));
        let is_nothing = claimed.digits == 0;
        if self.multiplier.is_zero() {
            return Ok(if is_nothing {
                pass
            } else {
                self.wrong_winner(PayoutDifference::LossPaid)
            });
        }
        let stake = stake.ok_or(Missing::Amount)?;
        let unit = last_unit(claimed, stake.decimals);
        if is_nothing && !stake.sum.is_zero() {
            let could_round_to_nothing = &self.settlement.prize * &stake.sum < unit;
            return Ok(if could_round_to_nothing {
                rounding
            } else {
                self.wrong_winner(PayoutDifference::WinUnpaid)
            });
        }
        if self.lacks_edge {
            return Err(Missing::Edge);
        }
        // No rounding moves a figure by a whole unit, so that much is not a pass.
        let gap = claimed.ratio().distance(&(&self.multiplier * &stake.sum));
        Ok(if gap < unit {
            pass
        } else if gap == unit || gap <= &stake.sum * &Ratio::new(1, 100) {
            rounding
        } else if contradicts_published_edge(bet) {
            (Check::Inconclusive, Some(PayoutDifference::WrongSize))
        } else {
            (Check::of_difference(self.size_assumption()), Some(PayoutDifference::WrongSize))
        })
    }
}

/// One unit of a claim's last decimal.
fn last_unit(claimed: Decimal, stake_decimals: u32) -> Ratio {
    Ratio::new(1, 10u64.pow(claimed.decimals.max(stake_decimals).clamp(2, SHOWN_DECIMALS)))
}
