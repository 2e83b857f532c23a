//! Corrections for input that is refused.

use super::result::{in_notation, under_other_settings};
use super::typos::{as_hex, is_near};
use crate::base::text::hash_bytes;
use crate::base::{Error, ErrorCode, Hint, HintCode, Key, Problem};
use crate::fields::Fields;
use crate::operators::Game;
use crate::read::bet::read_game;
use crate::stream::sha256_hex;

pub(crate) fn with_corrections(error: Error, fields: &Fields) -> Error {
    let hints = corrections_for(&error, fields);
    error.with_hints(hints)
}

pub(crate) fn corrections_for(problem: &Problem, fields: &Fields) -> Vec<Hint> {
    let hint = Key::of_bets().find(|key| key.path() == problem.field).and_then(|key| match key {
        _ if problem.code == ErrorCode::NotHash => mended_hash(key, fields),
        Key::Game => {
            let game = Game::nearest(fields.get(key)?.seed().ok()?)?;
            Some(Hint::fixing(HintCode::GameMeant, key, game.id()))
        }
        // These settings cannot give the claim at all, as with five mines of three, or tile 25.
        Key::Claimed | Key::Picks => {
            let game = read_game(fields).ok()?;
            in_notation(fields, game).or_else(|| under_other_settings(fields, game))
        }
        _ => None,
    });
    hint.into_iter().collect()
}

fn mended_hash(key: Key, fields: &Fields) -> Option<Hint> {
    let text = |key| fields.get(key)?.seed().ok();
    let digits = as_hex(text(key)?);
    let seed = text(Key::ServerSeed).filter(|_| key == Key::ServerSeedHash);
    let own_hash = seed.map(|seed| sha256_hex(seed.trim())).filter(|own| is_near(&digits, own));
    let hash = own_hash.or_else(|| hash_bytes(&digits).map(hex::encode))?;
    Some(Hint::fixing(HintCode::Mistyped, key, hash))
}
