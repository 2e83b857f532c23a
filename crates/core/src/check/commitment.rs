//! The commitment check: a server seed against its hash, or a round's hash against its chain.

use super::{Check, Missing, WalkProblem, WalkReport};
use crate::base::hint::{Hint, HintCode};
use crate::base::key::Key;
use crate::operators::Assumed;
use crate::operators::chain::CHAIN_LENGTH;
use crate::read::round::Round;
use crate::read::seeds::{Commitment, SeedPair};

pub(super) fn check_seed(
    pair: &SeedPair,
    missing: &mut Vec<Missing>,
    hints: &mut Vec<Hint>,
) -> Check {
    let (check, lack, hint) = match pair.commitment {
        Commitment::Matches => (Check::Pass, None, None),
        Commitment::Differs => (Check::Fail, None, None),
        Commitment::MatchesBytes => (Check::Inconclusive, None, Some(HintCode::HashOfBytes)),
        Commitment::Absent => (Check::Unchecked, Some(Missing::ServerSeedHash), None),
        Commitment::Unrevealed => {
            (Check::Unchecked, Some(Missing::ServerSeed), Some(HintCode::SeedIsHash))
        }
    };
    missing.extend(lack);
    hints.extend(hint.map(Hint::new));
    hints.extend(pair.cleaned.iter().map(|&key| Hint::about(HintCode::SeedCleaned, key)));
    check
}

pub(super) fn check_round(
    round: &Round,
    assumed: Assumed,
    walk: Option<&WalkReport>,
    missing: &mut Vec<Missing>,
    hints: &mut Vec<Hint>,
) -> Check {
    hints.extend(round.was_cleaned.then(|| Hint::about(HintCode::SeedCleaned, Key::GameHash)));
    let is_users_own = round.overrides().iter().any(|&key| key != Key::Formula);
    let has_known_formula = round.chain.is_some() && assumed.result.is_none();
    let lacks = [
        (Missing::Anchor, round.goal.is_none()),
        (Missing::Round, round.stated.is_none()),
        (Missing::TrustAnchor, is_users_own && !round.is_trusted),
        (Missing::ChainRules, has_known_formula && round.overrides().contains(&Key::Formula)),
    ];
    missing.extend(lacks.into_iter().filter(|&(_, is_lacking)| is_lacking).map(|(lack, _)| lack));
    let Some(walk) = walk else {
        missing.extend(round.goal.map(|_| Missing::Walk));
        return Check::Unchecked;
    };
    // An earlier round's hash is fewer steps away than the terminating hash that it was taken for.
    let is_too_near = walk.round.is_some_and(|found| round.stated.is_none_or(|said| found < said));
    if round.is_anchor_round_assumed && is_too_near {
        missing.push(Missing::AnchorRound);
        return Check::Unchecked;
    }
    let Some(problem) = walk.problem else { return Check::Pass };
    hints.extend(walk.hint.clone());
    if problem == WalkProblem::OwnAnchor {
        missing.push(Missing::Anchor);
        return Check::Unchecked;
    }
    // A walk that was cut short, or of a chain whose length we do not know, disproves nothing.
    let is_exhaustive = round.stated.is_some()
        || round.chain.is_some() && !is_users_own && walk.steps >= CHAIN_LENGTH;
    if problem == WalkProblem::NotFound && !is_exhaustive {
        return Check::Unchecked;
    }
    Check::of_difference(assumed.chain)
}
