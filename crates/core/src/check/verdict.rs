//! The three checks, and the verdict that follows from them.

use crate::base::basis::Assumption;
use crate::base::macros::{apply, code, data};

/// How one check came out.
#[apply(code)]
pub enum Check {
    /// It agrees.
    Pass,
    /// There was nothing to check it with.
    Unchecked,
    /// It differs, under a rule that the operator has not published.
    Inconclusive,
    /// It differs.
    Fail,
}

impl Check {
    /// A difference, which fails only if nothing about it is assumed.
    pub(super) fn of_difference(assumption: Option<Assumption>) -> Check {
        if assumption.is_some() { Check::Inconclusive } else { Check::Fail }
    }

    pub(crate) fn differs(self) -> bool {
        matches!(self, Check::Inconclusive | Check::Fail)
    }

    /// The one of two checks that counts more against the bet.
    pub(crate) fn worse(self, other: Check) -> Check {
        let worst_first = [Check::Fail, Check::Inconclusive, Check::Unchecked];
        worst_first.into_iter().find(|check| [self, other].contains(check)).unwrap_or(Check::Pass)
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

impl Checks {
    pub(crate) fn differ(self) -> bool {
        self.commitment.differs() || self.result.differs() || self.payout.differs()
    }
}

/// What the checks say about a bet.
#[apply(code)]
pub enum Verdict {
    /// This is not the seed or hash that was committed to. Nothing follows about the result.
    CommitmentFailed,
    /// The committed seed does not give what was shown or paid.
    Mismatch,
    /// Something differs, under a rule that the operator has not published.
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
    /// The house edge, which the operator has not published for this game.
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
    /// The sum paid, since the multiplier given does not say what was paid.
    Paid,
    /// The stake and the sum paid in one currency.
    SameUnit,
    /// A house edge of at most 5%, in place of the one given.
    UsualEdge,
    /// The round of the anchor, which does not seem to be the terminating hash.
    AnchorRound,
    /// A sum that can be read, in place of one that a history's row has.
    ReadableSum,
    /// The chain's own edge and formula, in place of those given.
    ChainRules,
    /// The hash of the round, which a history's row does not have.
    GameHash,
}

impl Verdict {
    pub(super) fn of(checks: Checks, missing: &[Missing]) -> Verdict {
        let Checks { commitment, result, payout } = checks;
        match commitment {
            Check::Fail => Verdict::CommitmentFailed,
            Check::Pass if result.worse(payout) == Check::Fail => Verdict::Mismatch,
            _ if [commitment, result, payout].contains(&Check::Inconclusive) => {
                Verdict::Inconclusive
            }
            Check::Pass if result == Check::Pass && missing.is_empty() => Verdict::Verified,
            _ => Verdict::Incomplete,
        }
    }
}
