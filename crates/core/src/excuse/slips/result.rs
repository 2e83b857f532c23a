//! Slips behind a result that differs.

use rules::SeedPair;
use rules::stream::Keyed;
use rules::wager::Comparison;

use super::commitment::server_seed_slips;
use super::mends_all;
use super::search::{compare_words, search};
use super::typos::{respellings, without_capitals, without_strays};
use crate::base::text::hash_bytes;
use crate::base::{Hint, HintCode, Key, Role};
use crate::fields::Fields;
use crate::fields::field::Field;
use crate::games;
use crate::operators::Game;
use crate::read::bet::StatedBet;
use crate::read::catalogue::listing;
use crate::read::file::damage::seeds_before_sheet;

pub(crate) const NONCE_REACH: u64 = 10;
/// A correction found by searching is named only if its chance of coincidence is at most this.
const MAX_NAMED_COINCIDENCE: f64 = 0.10;

fn agrees(claim: &Comparison) -> bool {
    claim.agrees
}

fn is_worth_naming(hint: &Hint) -> bool {
    hint.chance.is_some_and(|chance| chance <= MAX_NAMED_COINCIDENCE)
}

/// The slips under which the claim agrees, with the least likely coincidence first.
pub(super) fn slips(fields: &Fields, bet: &StatedBet, suspects: &mut Vec<Key>) -> Vec<Hint> {
    let find = |candidates: Vec<Vec<Hint>>| search(fields, candidates, agrees);
    let searched = match bet.revealed() {
        None => vec![find(vec![other_formulas(fields, bet.game)])],
        Some((pair, nonce)) => vec![
            find(client_seed_slips(bet.game, &pair.client)),
            pair.is_committed.is_none().then(|| find(vec![server_seed_slips(pair)])).flatten(),
            find(vec![other_settings(fields, bet.game)]),
            find(other_nonces(nonce)).map(|hint| unless_recorded(hint, bet)),
            decoded_key(bet),
        ],
    };
    let (mut named, unnamed): (Vec<_>, Vec<_>) =
        searched.into_iter().flatten().partition(is_worth_naming);
    // Counting from 1 and the like are so common that they are named whatever their chance.
    named.splice(..0, in_notation(fields, bet.game));
    named.sort_by(|a, b| a.chance.unwrap_or(1.0).total_cmp(&b.chance.unwrap_or(1.0)));
    if !bet.is_casino_record() {
        suspects.extend(unnamed.iter().filter_map(|hint| hint.field));
    }
    if named.is_empty() && bet.revealed().is_some_and(|(pair, _)| may_be_hash(pair)) {
        named.push(Hint::about(HintCode::SeedMayBeHash, Key::ServerSeed));
    }
    named
}

/// A seed and its hash look alike, and nothing tells them apart when only one is given.
fn may_be_hash(pair: &SeedPair) -> bool {
    pair.is_committed.is_none() && hash_bytes(&pair.server).is_some()
}

/// A slip in how the game's result is written. Of several that fit, one that also mends the payout
/// is taken.
pub(super) fn in_notation(fields: &Fields, game: Game) -> Option<Hint> {
    let try_alone = |slip| search(fields, [vec![slip]], agrees);
    let fitting = games::notation(game).slips(fields).into_iter().filter_map(try_alone);
    fitting.min_by_key(|hint| !mends_all(fields, hint))
}

/// What a client seed may have been, in lists from the likeliest slip to the least.
pub(crate) fn client_seed_slips(game: Game, seed: &str) -> Vec<Vec<Hint>> {
    let hints = |code, seeds: Vec<String>| {
        seeds.into_iter().map(|seed| Hint::fixing(code, Key::ClientSeed, seed)).collect()
    };
    let mut copied = without_strays(seed);
    copied.extend(seeds_before_sheet(seed, game.about().operator.client_seed_length));
    // A remark or a button's word may have been copied after it.
    let first_word = seed.trim().split_once(char::is_whitespace).map(|(word, _)| word.to_owned());
    copied.extend(first_word);
    let lower = without_capitals(seed.trim());
    let respelled =
        [seed].into_iter().chain(lower.first().map(String::as_str)).flat_map(respellings);
    let typed = [lower.clone()].into_iter().chain(respelled);
    let typed = typed.map(|seeds| hints(HintCode::Mistyped, seeds));
    [hints(HintCode::StrayCharacters, copied)].into_iter().chain(typed).collect()
}

/// The nonces around one, nearest first.
fn other_nonces(nonce: u64) -> Vec<Vec<Hint>> {
    let hint = |nonce: u64| Hint {
        nonce: Some(nonce),
        ..Hint::fixing(HintCode::WrongNonce, Key::Nonce, nonce.to_string())
    };
    let both_sides = |away| [nonce.checked_sub(away), Some(nonce + away)].into_iter().flatten();
    (1..=NONCE_REACH).map(|away| both_sides(away).map(hint).collect()).collect()
}

/// In the casino's own record the nonce is no typing slip, and must not be corrected away.
fn unless_recorded(hint: Hint, bet: &StatedBet) -> Hint {
    Hint { fix: hint.fix.filter(|_| !bet.is_casino_record()), ..hint }
}

/// The words that a bet has if its server seed is decoded from hex, as some tools wrongly do.
pub(super) fn words_of_decoded_key(bet: &StatedBet) -> Option<Vec<u32>> {
    let (pair, nonce) = bet.revealed()?;
    let key = Keyed::new(hash_bytes(&pair.server)?);
    Some(key.words(&pair.client, nonce, bet.wager.words()))
}

fn decoded_key(bet: &StatedBet) -> Option<Hint> {
    let comparison = compare_words(bet, &words_of_decoded_key(bet)?).filter(agrees)?;
    Some(Hint {
        chance: Some(comparison.chance),
        ..Hint::about(HintCode::KeyAsBytes, Key::ServerSeed)
    })
}

/// A correction to each other value that these fields can have.
fn alternatives(
    fields: &Fields,
    game: Game,
    is_tried: fn(&Field) -> bool,
    code: HintCode,
) -> Vec<Hint> {
    let hints = |field: &Field| {
        let key = field.name;
        field.other_values(fields).into_iter().map(move |text| Hint::fixing(code, key, text))
    };
    listing(game).info.fields.iter().filter(|field| is_tried(field)).flat_map(hints).collect()
}

fn other_settings(fields: &Fields, game: Game) -> Vec<Hint> {
    let is_setting = |field: &Field| field.role == Role::Setting && field.required;
    alternatives(fields, game, is_setting, HintCode::WrongParams)
}

fn other_formulas(fields: &Fields, game: Game) -> Vec<Hint> {
    alternatives(fields, game, |field| field.name == Key::Formula, HintCode::OtherFormula)
}

pub(super) fn under_other_settings(fields: &Fields, game: Game) -> Option<Hint> {
    search(fields, [other_settings(fields, game)], agrees).filter(is_worth_naming)
}

/// A claim that is a part of the result may be the whole of it under another setting.
pub(super) fn whole_under_other_settings(fields: &Fields, game: Game) -> Option<Hint> {
    let is_whole = |claim: &Comparison| claim.agrees && claim.compared == claim.total;
    search(fields, [other_settings(fields, game)], is_whole).filter(is_worth_naming)
}
