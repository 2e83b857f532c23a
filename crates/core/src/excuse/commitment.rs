//! Excuses for a commitment that fails, and remarks on how it was given.

use rules::chain::{ChainRound, Walked};
use rules::{Check, Missing};

use super::slips::typos::without_look_alikes;
use super::{Excuse, Ruling};
use crate::base::text::hash_bytes;
use crate::base::{Hint, HintCode, Key};
use crate::operators::chain::CHAIN_LENGTH;
use crate::operators::walk_report::{WalkProblem, WalkReport};
use crate::read::bet::{Seeding, StatedBet};
use crate::read::round::Round;
use crate::read::seeds::StatedPair;
use crate::stream::sha256;

pub(super) fn excuse(ruling: &mut Ruling, stated: &StatedBet, walk: Option<&WalkReport>) {
    let cleaned = |key| Hint::about(HintCode::SeedCleaned, key);
    match &stated.seeding {
        Seeding::Pair { pair, .. } => {
            if ruling.is_unrevealed() {
                ruling.remark(Hint::new(HintCode::SeedIsHash));
            } else if ruling.commitment == Check::Fail && is_hash_of_bytes(pair) {
                ruling.doubt_commitment(Excuse::HashOfBytes);
            }
            let uncommitted = pair.revealed.as_ref().filter(|seeds| seeds.is_committed.is_none());
            let is_doubted = |_: &_| ruling.result != Check::Pass;
            if let Some(seed) =
                uncommitted.filter(is_doubted).and_then(|it| without_look_alikes(&it.server))
            {
                ruling.remark(Hint::fixing(HintCode::LookAlike, Key::ServerSeed, seed));
            }
            pair.cleaned.iter().for_each(|&key| ruling.remark(cleaned(key)));
        }
        Seeding::Round(round) => {
            if round.was_cleaned {
                ruling.remark(cleaned(Key::GameHash));
            }
            if ruling.lacks.contains(&Missing::AnchorRound) {
                ruling.note(Excuse::AnchorOfUnknownRound);
            } else if let Some(hint) = walk.and_then(|walk| walk.hint.clone()) {
                ruling.remark(hint);
            }
        }
    }
}

/// Whether the commitment is the hash of the seed's decoded bytes, and not of its text.
pub(crate) fn is_hash_of_bytes(pair: &StatedPair) -> bool {
    let bytes = pair.revealed.as_ref().and_then(|seeds| hash_bytes(&seeds.server));
    bytes.is_some_and(|bytes| sha256(&bytes) == pair.hash)
}

pub(super) fn for_judge<'a>(round: &'a Round, walk: Option<&WalkReport>) -> ChainRound<'a> {
    let is_users_own = round.overrides().iter().any(|&key| key != Key::Formula);
    let unwalked = round.goal.map_or(Walked::NoAnchor, |_| Walked::Lacks(Missing::Walk));
    ChainRound {
        link: round.link,
        number: round.stated,
        block_hash: round.block_hash(),
        formula: round.formula,
        is_custom: round.chain.is_none(),
        is_vouched_for: !is_users_own || round.is_trusted,
        walked: walk.map_or(unwalked, |walk| walked(round, walk, is_users_own)),
    }
}

fn walked(round: &Round, walk: &WalkReport, is_users_own: bool) -> Walked {
    // A walk that was cut short, or of a chain whose length we do not know, disproves nothing.
    let is_exhaustive = round.stated.is_some()
        || round.chain.is_some() && !is_users_own && walk.steps >= CHAIN_LENGTH;
    // An earlier round's hash is fewer steps away than the terminating hash that it was taken for.
    let is_too_near = |found| round.stated.is_none_or(|said| found < said);
    match (walk.round, walk.problem) {
        (Some(found), _) if round.is_anchor_round_assumed && is_too_near(found) => {
            Walked::Lacks(Missing::AnchorRound)
        }
        (Some(round), _) => Walked::Reached { round },
        (None, Some(WalkProblem::OwnAnchor)) => Walked::Lacks(Missing::Anchor),
        (None, Some(WalkProblem::NotFound)) if !is_exhaustive => Walked::GaveUp,
        (None, _) => Walked::Missed,
    }
}
