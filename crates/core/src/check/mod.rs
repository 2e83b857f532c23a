//! The checks on a bet, and the verdict that follows from them.

mod commitment;
pub(crate) mod diagnosis;
mod hint;
mod payout;
mod price;

pub(crate) use commitment::{SeedCache, ServerSeed};
pub use hint::{Hint, HintCode};
pub use payout::{Payout, PayoutDifference, Rung};
pub(crate) use price::{Money, Priced, read_edge};

use crate::bet::{Bet, Source};
use crate::chain::WalkReport;
use crate::error::Result;
use crate::macros::{apply, code, data};
use crate::rules::{Agreement, Assumption, Comparison};

/// How one check came out. From best to worst.
#[apply(code)]
pub enum Check {
    /// It agrees.
    Pass,
    /// There was nothing to check it with.
    Unchecked,
    /// It differs, under a rule that Shuffle has not published.
    Inconclusive,
    /// It differs.
    Fail,
}

impl Check {
    /// A difference, which fails only if nothing about it is assumed.
    fn of_difference(assumption: Option<Assumption>) -> Check {
        if assumption.is_some() { Check::Inconclusive } else { Check::Fail }
    }

    pub(crate) fn differs(self) -> bool {
        self >= Check::Inconclusive
    }
}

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

/// What the checks say about a bet.
#[apply(code)]
pub enum Verdict {
    /// This is not the seed or hash that was committed to. Nothing follows about the result.
    CommitmentFailed,
    /// The committed seed does not give what was shown or paid.
    Mismatch,
    /// Something differs, under a rule that Shuffle has not published.
    Inconclusive,
    /// The result, and any claimed payout, follow from these inputs.
    Verified,
    /// Something is [`Missing`].
    Incomplete,
}

/// What stands between a bet and `verified`. Codes may be added.
#[apply(code)]
pub enum Missing {
    /// The revealed server seed.
    ServerSeed,
    /// The commitment.
    ServerSeedHash,
    /// The result that the casino showed.
    Claimed,
    /// The rest of that result.
    WholeClaim,
    /// The moves that a claimed payout depends on.
    Play,
    /// The stake that a claimed sum depends on.
    Amount,
    /// The house edge, which Shuffle has not published for this game.
    Edge,
    /// The published edge, in place of the one given.
    PublishedEdge,
    /// A walk along the chain.
    Walk,
    /// The round's number.
    Round,
    /// A known hash of the chain.
    Anchor,
    /// The user's word that their anchor and block hash are the operator's.
    TrustAnchor,
}

/// The checks and what they leave to say.
pub(crate) struct Judgement {
    pub checks: Checks,
    pub missing: Vec<Missing>,
    pub hints: Vec<Hint>,
    pub comparison: Option<Comparison>,
    pub money: Money,
    pub priced: Option<Priced>,
}

impl Judgement {
    /// `walk` is the commitment check of a chain game, if one was made.
    pub fn of(bet: &Bet, walk: Option<&WalkReport>) -> Result<Self> {
        let settlement = bet.rules.settle(&bet.values, bet.fields)?;
        let comparison = bet.compare(settlement.as_ref())?;
        let money = Money::read(bet)?;
        let priced =
            settlement.map(|settled| Priced::new(bet.game, settled, &money)).transpose()?;
        let unchecked = Check::Unchecked;
        let checks = Checks { commitment: unchecked, result: unchecked, payout: unchecked };
        let (missing, hints) = (Vec::new(), Vec::new());
        let mut judgement = Judgement { checks, missing, hints, comparison, money, priced };
        judgement.checks.commitment = match &bet.source {
            Source::Seeds(pair) => pair.server.check(&mut judgement.missing, &mut judgement.hints),
            Source::Round(round) => round.check(walk, &mut judgement.missing, &mut judgement.hints),
        };
        if !judgement.is_unrevealed() {
            judgement.check_result(bet);
            judgement.check_payout();
        }
        Ok(judgement)
    }

    pub fn is_unrevealed(&self) -> bool {
        matches!(self.missing[..], [Missing::ServerSeed, ..])
    }

    fn check_result(&mut self, bet: &Bet) {
        self.remark(bet.rules.remark(&bet.values));
        let Some(comparison) = &self.comparison else { return self.missing.push(Missing::Claimed) };
        self.checks.result = match comparison.agreement {
            Agreement::Agrees => Check::Pass,
            Agreement::Differs => Check::of_difference(bet.game.spec().assumption),
            Agreement::Doubtful => Check::Inconclusive,
        };
        if comparison.agrees() && !comparison.enough {
            self.missing.push(Missing::WholeClaim);
        }
        self.remark(comparison.hint);
    }

    fn remark(&mut self, code: Option<HintCode>) {
        if let Some(code) = code {
            self.hints.push(Hint::new(code));
        }
    }

    fn check_payout(&mut self) {
        match &self.priced {
            Some(priced) => {
                self.checks.payout = priced.check;
                self.missing.extend(priced.missing);
            }
            None if self.money.claims_payout() => self.missing.push(Missing::Play),
            None => {}
        }
        if self.money.contradicts_published_edge {
            self.missing.push(Missing::PublishedEdge);
        }
    }

    pub fn verdict(&self) -> Verdict {
        let Checks { commitment, result, payout } = self.checks;
        match commitment {
            Check::Fail => Verdict::CommitmentFailed,
            Check::Pass if result.max(payout) == Check::Fail => Verdict::Mismatch,
            _ if [commitment, result, payout].contains(&Check::Inconclusive) => {
                Verdict::Inconclusive
            }
            Check::Pass if result == Check::Pass && self.missing.is_empty() => Verdict::Verified,
            _ => Verdict::Incomplete,
        }
    }

    /// The unpublished rules that the result and the payout rest on.
    pub fn assumptions(&self, bet: &Bet) -> impl Iterator<Item = Assumption> + use<> {
        let payout = self.priced.as_ref().map_or([None; 2], Priced::assumptions);
        bet.game.spec().assumption.into_iter().chain(payout.into_iter().flatten())
    }
}
