//! What a walk along a chain found.

use rules::Check;

use crate::base::{Form, Hint, HintCode, Key, apply, code, data, exit};
use crate::operators::chain::{Landmark, Stop, chains};

/// Why a hash is not linked.
#[apply(code)]
pub enum WalkProblem {
    /// It is on the chain, at another round than the one stated.
    WrongRound,
    /// It is on another built-in chain.
    OtherChain,
    /// It is the terminating hash itself.
    TerminatingHash,
    /// The walk met no known hash.
    NotFound,
    /// It is the anchor that was given, so the walk proves nothing.
    OwnAnchor,
}

/// Where on a built-in chain a hash is.
#[apply(data)]
#[derive(Copy)]
pub struct Sighting {
    /// The chain.
    pub chain: &'static str,
    /// The round.
    pub round: u64,
}

/// What a walk found.
#[apply(data)]
pub struct WalkReport {
    /// Whether the hash is a round of the chain, and the stated one if one was stated.
    pub linked: bool,
    /// The round that the hash is of, if the walk found it.
    pub round: Option<u64>,
    /// The round that the request stated.
    pub stated_round: Option<u64>,
    /// The chain's id, or `custom`.
    pub chain: &'static str,
    /// How many hashes were computed.
    pub steps: u64,
    /// Where the walk stopped.
    pub stopped_at: Option<Stop>,
    /// The round of that hash.
    pub stopped_at_round: Option<u64>,
    /// Why it is not linked.
    pub problem: Option<WalkProblem>,
    /// Where the hash is, if that is not the chain asked about.
    pub found_on: Option<Sighting>,
    /// The problem as a hint, with its correction if it has one.
    pub hint: Option<Hint>,
    /// The check whose colour and sign to show this with.
    pub tone: Check,
    /// What the command exits with: 0 linked, 1 shown to be false, 3 if the walk gave up.
    pub exit_status: u8,
}

impl WalkReport {
    /// `end` is the known hash of this chain that was reached after `steps`, if one was.
    pub(crate) fn new(
        chain: &'static str,
        stated: Option<u64>,
        steps: u64,
        end: Option<Landmark>,
        found_on: Option<Sighting>,
    ) -> Self {
        let round = end.map(|end| end.round + steps);
        let found_on = found_on.filter(|_| end.is_none());
        let is_anchor = steps == 0 && end.is_some_and(|end| end.stop == Some(Stop::Anchor));
        let problem = match round {
            _ if is_anchor => Some(WalkProblem::OwnAnchor),
            Some(0) => Some(WalkProblem::TerminatingHash),
            Some(round) => {
                stated.filter(|&stated| stated != round).map(|_| WalkProblem::WrongRound)
            }
            None if found_on.is_some_and(|found| found.chain != chain) => {
                Some(WalkProblem::OtherChain)
            }
            None => Some(WalkProblem::NotFound),
        };
        let tone = match problem {
            None => Check::Pass,
            // With no round stated, the hash may just be further up the chain than the walk went.
            Some(WalkProblem::NotFound) if stated.is_none() => Check::Unchecked,
            Some(WalkProblem::OwnAnchor) => Check::Unchecked,
            Some(_) => Check::Fail,
        };
        let report = WalkReport {
            linked: problem.is_none(),
            round: round.filter(|_| !is_anchor),
            stated_round: stated,
            chain,
            steps,
            stopped_at: end.and_then(|end| end.stop),
            stopped_at_round: end.map(|end| end.round),
            problem,
            found_on,
            hint: None,
            tone,
            exit_status: exit::status_of(tone),
        };
        WalkReport { hint: problem.map(|problem| walk_hint(problem, &report)), ..report }
    }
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
        (WalkProblem::OwnAnchor, ..) => Hint::about(HintCode::OwnAnchor, Key::AnchorHash),
        (WalkProblem::TerminatingHash, ..) => Hint::about(HintCode::TerminatingHash, Key::GameHash),
        _ => Hint { steps: Some(walk.steps), ..Hint::about(HintCode::NotInChain, Key::GameHash) },
    }
}
