//! How a verdict is put to people and to scripts: its tone, its exit status, and the checks shown.
//!
//! These are decided here, so that the page, the saved reports and the command cannot disagree.

use super::{Check, Checks, Judgement, Verdict};
use crate::base::macros::{apply, data};
use crate::read::bet::Bet;

/// The exit statuses of the command.
pub(crate) mod exit {
    pub const VERIFIED: u8 = 0;
    /// Something counts against the casino.
    pub const DIFFERS: u8 = 1;
    pub const BAD_INPUT: u8 = 2;
    pub const NOT_VERIFIED: u8 = 3;
}

impl Verdict {
    pub(super) fn tone(self) -> Check {
        match self {
            Verdict::Verified => Check::Pass,
            Verdict::Mismatch | Verdict::CommitmentFailed => Check::Fail,
            Verdict::Inconclusive => Check::Inconclusive,
            Verdict::Incomplete => Check::Unchecked,
        }
    }
}

impl Judgement {
    /// The check whose colour and sign the verdict is shown with.
    pub(crate) fn tone(&self) -> Check {
        // A payout that does not fit the result shown needs attention, though there is no verdict.
        let is_paid_wrongly = self.payout_as_shown().is_some_and(Check::differs);
        if is_paid_wrongly { Check::Inconclusive } else { self.verdict().tone() }
    }
}

impl Check {
    /// What a slip explains is shown in amber, whatever its verdict.
    pub(crate) fn unless_explained(self, is_explained: bool) -> Check {
        if is_explained { Check::Inconclusive } else { self }
    }

    /// The exit status of a command whose one check came out like this.
    pub(crate) fn exit_status(self) -> u8 {
        match self {
            Check::Pass => exit::VERIFIED,
            Check::Fail => exit::DIFFERS,
            Check::Inconclusive | Check::Unchecked => exit::NOT_VERIFIED,
        }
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

impl ShownChecks {
    pub(crate) fn of(bet: &Bet, judgement: &Judgement) -> Self {
        let Checks { commitment, result, payout } = judgement.checks;
        let payout = judgement.payout_as_shown().unwrap_or(payout);
        let is_moot = commitment == Check::Fail;
        let shown = |check| match (commitment, check) {
            (Check::Fail, _) => Check::Unchecked,
            // With no commitment the seed may be the wrong one, so a difference is not red.
            (Check::Unchecked, Check::Fail) if !judgement.is_unrevealed() => Check::Inconclusive,
            _ => check,
        };
        let has_money = bet.money.claims_payout() || bet.money.amount.is_some();
        let payout = (has_money || payout != Check::Unchecked).then(|| shown(payout));
        ShownChecks { commitment, result: shown(result), payout, is_moot }
    }
}
