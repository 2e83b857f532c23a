//! Slips behind a failed commitment. A correction that meets a hash is certain, so these hints
//! state no chance.

use rules::SeedPair;

use super::typos::{as_hex, is_near, one_edit_from, without_look_alikes, without_strays};
use crate::base::{Form, Hint, HintCode, Key};
use crate::read::seeds::StatedPair;
use crate::stream::{sha256, sha256_hex};

fn swap(first: (Key, &str), second: (Key, &str)) -> Hint {
    let mut fix = Form::of(first.0, second.1);
    fix.set(second.0, first.1);
    Hint { fix: Some(fix), ..Hint::about(HintCode::SeedsSwapped, second.0) }
}

/// Corrections of the server seed that need no search through its digits.
pub(super) fn server_seed_slips(pair: &SeedPair) -> Vec<Hint> {
    let stray = |seed| Hint::fixing(HintCode::StrayCharacters, Key::ServerSeed, seed);
    let swapped = swap((Key::ServerSeed, &pair.server), (Key::ClientSeed, &pair.client));
    let respelled = without_look_alikes(&pair.server);
    let respelled = respelled.map(|seed| Hint::fixing(HintCode::Mistyped, Key::ServerSeed, seed));
    without_strays(&pair.server).into_iter().map(stray).chain([swapped]).chain(respelled).collect()
}

pub(super) fn explain(stated: &StatedPair) -> Hint {
    let Some(pair) = &stated.revealed else { return Hint::new(HintCode::SeedIsHash) };
    let (seed, hash) = (&pair.server, hex::encode(stated.hash));
    if sha256_hex(&hash) == *seed {
        return swap((Key::ServerSeed, seed), (Key::ServerSeedHash, &hash));
    }
    let is_committed = |seed: &str| sha256(seed.as_bytes()) == stated.hash;
    let is_right = |hint: &Hint| hint.fixed(Key::ServerSeed).is_some_and(is_committed);
    if let Some(hint) = server_seed_slips(pair).into_iter().find(is_right) {
        return hint;
    }
    let own_hash = sha256_hex(seed);
    if is_near(&hash, &own_hash) {
        return Hint::fixing(HintCode::Mistyped, Key::ServerSeedHash, own_hash);
    }
    if ["\n", "\r\n"].iter().any(|end| is_committed(&format!("{seed}{end}"))) {
        return Hint::fixing(HintCode::HashOfSeedAndNewline, Key::ServerSeedHash, own_hash);
    }
    let digits = as_hex(seed);
    match one_edit_from(&digits).into_iter().chain([digits]).find(|seed| is_committed(seed)) {
        Some(seed) => Hint::fixing(HintCode::Mistyped, Key::ServerSeed, seed),
        None => Hint::new(HintCode::WrongSeedPair),
    }
}

/// The slip that the walk of a round's hash has found, if it has found one.
pub(super) fn found_by_walk(hints: &[Hint]) -> Option<Hint> {
    use HintCode::{ChainAsBytes, Mistyped, WrongChain, WrongRound};
    let is_slip =
        |hint: &&Hint| matches!(hint.code, WrongRound | WrongChain | Mistyped | ChainAsBytes);
    hints.iter().find(is_slip).cloned()
}
