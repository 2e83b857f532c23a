//! How a ruling is put to people: its checks, its colour, and the assumptions that it names.
//!
//! These are decided here, so that the page, the saved reports and the command cannot disagree.

use rules::codes::Assumption;
use rules::{Check, Verdict};

use super::{Excuse, Ruling};
use crate::base::{apply, data, exit};
use crate::read::bet::StatedBet;

/// The three checks.
#[apply(data)]
#[derive(Copy)]
pub struct Checks {
    /// Whether the server seed, or the round's hash, is the one committed to.
    pub commitment: Check,
    /// Whether it gives the claimed result.
    pub result: Check,
    /// Whether the play is possible and pays what is claimed.
    pub payout: Check,
}

impl Checks {
    pub(crate) fn differ(self) -> bool {
        self.commitment.differs() || self.result.differs() || self.payout.differs()
    }
}

/// The checks as a reader should see them.
#[apply(data)]
#[derive(Copy)]
pub struct ShownChecks {
    /// The commitment check.
    pub commitment: Check,
    /// The result check.
    pub result: Check,
    /// The payout check, or `None` if the bet says nothing about money. Before the seed is
    /// revealed, it is the one against the result shown.
    pub payout: Option<Check>,
    /// Whether the commitment failed. The other checks then mean nothing, and show as unchecked.
    pub is_moot: bool,
}

/// Proof that a slip accounts for all that differs in a bet. Only this module's excuses give one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Explanation(pub(super) Excuse);

impl Explanation {
    /// What a slip explains is shown in amber, whatever its verdict.
    pub fn tone(self) -> Check {
        Check::Inconclusive
    }
}

fn tone_of(verdict: Verdict) -> Check {
    match verdict {
        Verdict::Verified => Check::Pass,
        Verdict::Mismatch | Verdict::CommitmentFailed => Check::Fail,
        Verdict::Inconclusive => Check::Inconclusive,
        _ => Check::Unchecked,
    }
}

impl Ruling {
    pub fn checks(&self) -> Checks {
        Checks { commitment: self.commitment, result: self.result, payout: self.payout() }
    }

    pub fn claim_differs(&self) -> bool {
        self.comparison.as_ref().is_some_and(|claim| !claim.agrees)
    }

    /// The payout check, which before the seed is revealed is against the result shown.
    pub fn payment_check(&self) -> Check {
        self.payment.as_ref().map_or(Check::Unchecked, |payment| payment.check())
    }

    /// The same, but `None` once the seed is revealed.
    pub fn payout_as_shown(&self) -> Option<Check> {
        self.is_unrevealed().then(|| self.payment_check())
    }

    /// A multiplier that was read as claiming no payout does not count against the sum beside it.
    pub fn multiplier_check(&self) -> Check {
        let is_no_claim =
            self.has(Excuse::MultiplierOnOffer) || self.has(Excuse::MultiplierIsResult);
        let Some(payment) = &self.payment else { return Check::Unchecked };
        match (&payment.multiplier, &payment.paid) {
            (Some(figure), _) => figure.check,
            (None, Some(paid)) if is_no_claim && paid.missing != Some(rules::Missing::Paid) => {
                Check::Pass
            }
            (None, _) => Check::Unchecked,
        }
    }

    /// The check whose colour and sign the verdict is shown with.
    pub fn tone(&self) -> Check {
        // A payout that does not fit the result shown needs attention, though there is no verdict.
        let is_paid_wrongly = self.payout_as_shown().is_some_and(Check::differs);
        if is_paid_wrongly { Check::Inconclusive } else { tone_of(self.verdict()) }
    }

    pub fn exit_status(&self) -> u8 {
        exit::status_of(tone_of(self.verdict()))
    }

    pub fn shown_checks(&self, StatedBet { money, .. }: &StatedBet) -> ShownChecks {
        let (commitment, payout) = (self.commitment, self.payment_check());
        let shown = |check| match (commitment, check) {
            (Check::Fail, _) => Check::Unchecked,
            // With no commitment the seed may be the wrong one, so a difference is not red.
            (Check::Unchecked, Check::Fail) if !self.is_unrevealed() => Check::Inconclusive,
            _ => check,
        };
        let has_money = money.claims_payout() || money.amount.is_some();
        let payout = (has_money || payout != Check::Unchecked).then(|| shown(payout));
        ShownChecks {
            commitment,
            result: shown(self.result),
            payout,
            is_moot: commitment == Check::Fail,
        }
    }

    /// The assumed rules that the checks rest on.
    pub fn assumptions(&self, stated: &StatedBet) -> impl Iterator<Item = Assumption> + use<> {
        let payout = self.payment.as_ref().map_or([None; 2], |payment| {
            let assumed = payment.price.assumed;
            [assumed.winner, assumed.amount.filter(|&rule| Some(rule) != assumed.winner)]
        });
        let assumed = stated.game.spec().assumed;
        let of_chain = assumed.chain.filter(|_| self.commitment == Check::Inconclusive);
        let claim = self.comparison.as_ref().filter(|_| self.result == Check::Inconclusive);
        let of_claim = claim.and_then(|claim| assumed.behind(claim.rests_on));
        let of_claim =
            of_claim.filter(|&rule| Some(rule) != assumed.result && !payout.contains(&Some(rule)));
        [of_chain, assumed.result, of_claim].into_iter().chain(payout).flatten()
    }
}
