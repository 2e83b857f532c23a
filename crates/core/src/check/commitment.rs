//! The commitment check: a server seed against its hash, or a round's hash against its chain.

use super::{Check, Missing, WalkProblem, WalkReport};
use crate::base::form::Form;
use crate::base::hint::{Hint, HintCode};
use crate::base::key::Key;
use crate::operators::chain::{CHAIN_LENGTH, chains};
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
    walk: Option<&WalkReport>,
    missing: &mut Vec<Missing>,
    hints: &mut Vec<Hint>,
) -> Check {
    hints.extend(round.was_cleaned.then(|| Hint::about(HintCode::SeedCleaned, Key::GameHash)));
    let is_users_own = round.overrides().iter().any(|&key| key != Key::Formula);
    let lacks = [
        (Missing::Anchor, round.goal.is_none()),
        (Missing::Round, round.stated.is_none()),
        (Missing::TrustAnchor, is_users_own && !round.is_trusted),
    ];
    missing.extend(lacks.into_iter().filter(|&(_, is_lacking)| is_lacking).map(|(lack, _)| lack));
    let Some(walk) = walk else {
        missing.extend(round.goal.map(|_| Missing::Walk));
        return Check::Unchecked;
    };
    let Some(problem) = walk.problem else { return Check::Pass };
    hints.push(walk_hint(problem, walk));
    // A walk that was cut short, or of a chain whose length we do not know, disproves nothing.
    let is_exhaustive = round.stated.is_some()
        || round.chain.is_some() && !is_users_own && walk.steps >= CHAIN_LENGTH;
    if problem == WalkProblem::NotFound && !is_exhaustive { Check::Unchecked } else { Check::Fail }
}

fn walk_hint(problem: WalkProblem, walk: &WalkReport) -> Hint {
    match (problem, walk.round, &walk.found_on) {
        (WalkProblem::WrongRound, Some(round), _) => Hint {
            round: Some(round),
            ..Hint::fixing(HintCode::WrongRound, Key::Round, round.to_string())
        },
        (WalkProblem::OtherChain, _, Some(found)) => {
            let mut fix = Form::of(Key::Chain, found.chain);
            let game =
                chains().iter().find(|chain| chain.id == found.chain).map(|chain| chain.game.id());
            fix.set(Key::Game, game.unwrap_or_default());
            let hint = Hint::about(HintCode::WrongChain, Key::Chain);
            Hint { chain: Some(found.chain), round: Some(found.round), fix: Some(fix), ..hint }
        }
        (WalkProblem::TerminatingHash, ..) => Hint::about(HintCode::TerminatingHash, Key::GameHash),
        _ => Hint { steps: Some(walk.steps), ..Hint::about(HintCode::NotInChain, Key::GameHash) },
    }
}
