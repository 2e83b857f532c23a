//! Slips behind a result that differs.

use std::collections::BTreeSet;

use rules::SeedPair;
use rules::chain::link_text;
use rules::stream::Keyed;
use rules::wager::Comparison;

use super::commitment::server_seed_slips;
use super::search::{compare_words, search};
use super::typos::{
    client_seeds_one_slip_from, one_slip_from, respellings, without_capitals, without_strays,
};
use super::{MAX_COINCIDENCE, mends_all};
use crate::base::text::hash_bytes;
use crate::base::{Form, Hint, HintCode, Key, Role};
use crate::fields::Fields;
use crate::fields::field::Field;
use crate::games;
use crate::operators::Game;
use crate::read::bet::{Seeding, StatedBet};
use crate::read::catalogue::listing;
use crate::read::file::damage::seeds_before_sheet;
use crate::stream::chain::links_from;

pub(crate) const NONCE_REACH: u64 = 10;
/// A correction found by searching is named only if its chance of coincidence is at most this.
const MAX_NAMED_COINCIDENCE: f64 = 0.10;

fn agrees(claim: &Comparison) -> bool {
    claim.agrees
}

fn is_worth_naming(hint: &Hint) -> bool {
    hint.chance.is_some_and(|chance| chance <= MAX_NAMED_COINCIDENCE)
}

/// The slips under which the claim agrees, with the least likely coincidence first. `is_thorough`
/// adds the long search for a character of the client seed that was typed wrongly.
pub(super) fn slips(
    fields: &Fields,
    bet: &StatedBet,
    is_thorough: bool,
    suspects: &mut Vec<Key>,
) -> Vec<Hint> {
    let find = |candidates: Vec<Vec<Hint>>| search(fields, candidates, agrees);
    let client_seeds = |seed| {
        let typos = is_thorough.then(|| {
            client_seed_typos(seed, compare_words(bet, &bet.words()).map_or(1.0, |it| it.chance))
        });
        client_seed_slips(bet.game, seed).into_iter().chain(typos).collect()
    };
    let searched = match bet.revealed() {
        None => vec![
            find(vec![other_formulas(fields, bet.game)]),
            find(nearby_rounds(bet, is_thorough)),
        ],
        // Nobody typed the casino's own record. If it shows another bet's result, that is only told.
        Some((_, nonce)) if bet.is_casino_record() => {
            let moved = find(nearby_nonces(nonce)).filter(is_worth_naming);
            return Vec::from_iter(moved.map(|hint| Hint { fix: None, ..hint }));
        }
        Some((pair, nonce)) => vec![
            (!bet.caveats.is_client_seed_proved)
                .then(|| find(client_seeds(&pair.client)))
                .flatten(),
            pair.is_committed.is_none().then(|| find(vec![server_seed_slips(pair)])).flatten(),
            find(vec![other_settings(fields, bet.game)]),
            find([nearby_nonces(nonce), vec![nonce_typos(nonce)]].concat()),
            // This is no slip in the seed, so the seed is never a suspect for it.
            decoded_key(bet).filter(is_worth_naming),
        ],
    };
    let (mut named, unnamed): (Vec<_>, Vec<_>) =
        searched.into_iter().flatten().partition(is_worth_naming);
    // Counting from 1 and the like are so common that they are named whatever their chance.
    named.splice(..0, in_notation(fields, bet.game));
    named.sort_by(|a, b| a.chance.unwrap_or(1.0).total_cmp(&b.chance.unwrap_or(1.0)));
    // Beside a slip that is all but certain, one that fits by luck would only confuse.
    let best = named.first().and_then(|hint| hint.chance).unwrap_or(1.0);
    named.retain(|hint| hint.chance.is_none_or(|it| it <= MAX_COINCIDENCE.max(100.0 * best)));
    suspects.extend(unnamed.iter().filter_map(|hint| hint.field));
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

/// The client seeds that are one slip from this one. There are hundreds, so none is given if one
/// would fit too easily, for claims that have this `chance` of agreeing.
pub(crate) fn client_seed_typos(seed: &str, chance: f64) -> Vec<Hint> {
    let is_useful = |count: usize| count as f64 * chance <= MAX_NAMED_COINCIDENCE;
    let seeds = is_useful(seed.len()).then(|| client_seeds_one_slip_from(seed));
    let seeds = seeds.filter(|seeds| is_useful(seeds.len())).unwrap_or_default();
    seeds.into_iter().map(|seed| Hint::fixing(HintCode::Mistyped, Key::ClientSeed, seed)).collect()
}

fn other_nonce(nonce: u64) -> Hint {
    Hint { nonce: Some(nonce), ..Hint::fixing(HintCode::WrongNonce, Key::Nonce, nonce.to_string()) }
}

/// The nonces around one, nearest first.
fn nearby_nonces(nonce: u64) -> Vec<Vec<Hint>> {
    let both_sides = |away| [nonce.checked_sub(away), Some(nonce + away)].into_iter().flatten();
    (1..=NONCE_REACH).map(|away| both_sides(away).map(other_nonce).collect()).collect()
}

/// The rounds around one of which only the number was typed, nearest first. The later ones take up
/// to a stretch of hashing, so only a thorough search has them.
fn nearby_rounds(bet: &StatedBet, is_thorough: bool) -> Vec<Vec<Hint>> {
    let Seeding::Round(round) = &bet.seeding else { return Vec::new() };
    let is_typed = round.is_by_number && !bet.is_casino_record();
    let Some(number) = round.stated.filter(|_| is_typed) else { return Vec::new() };
    let later = round.chain.filter(|_| is_thorough).and_then(|it| it.link_of(number + NONCE_REACH));
    let (top, link) = later.map_or((number, round.link), |link| (number + NONCE_REACH, link));
    let mut lists = vec![Vec::new(); NONCE_REACH as usize];
    let rounds = (number.saturating_sub(NONCE_REACH).max(1)..=top).rev().zip(links_from(link));
    for (other, link) in rounds.filter(|&(other, _)| other != number) {
        let mut fix = Form::of(Key::Round, other.to_string());
        fix.set(Key::GameHash, link_text(&link));
        let hint = Hint::about(HintCode::NearbyRound, Key::Round);
        let hint = Hint { round: Some(other), fix: Some(fix), ..hint };
        lists[other.abs_diff(number) as usize - 1].push(hint);
    }
    lists
}

/// The further nonces that are one slip from this one.
fn nonce_typos(nonce: u64) -> Vec<Hint> {
    let typed = one_slip_from(&nonce.to_string(), "0123456789");
    let nonces = BTreeSet::from_iter(typed.iter().filter_map(|text| text.parse::<u64>().ok()));
    nonces
        .into_iter()
        .filter(|other| other.abs_diff(nonce) > NONCE_REACH)
        .map(other_nonce)
        .collect()
}

/// The words that a bet has if its server seed is decoded from hex, as some tools wrongly do.
pub(super) fn words_of_decoded_key(bet: &StatedBet) -> Option<Vec<u32>> {
    let (pair, nonce) = bet.revealed()?;
    let key = Keyed::new(hash_bytes(&pair.server)?);
    Some(bet.wager.words_from(&|count| key.words(&pair.client, nonce, count)))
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

/// A claim that is a part of the result may be the whole of it under another setting. Not so at
/// Mines, where a player marks the one mine that they hit, and has said how many there were.
pub(super) fn whole_under_other_settings(fields: &Fields, game: Game) -> Option<Hint> {
    let is_whole = |claim: &Comparison| claim.agrees && claim.compared == claim.total;
    let found = search(fields, [other_settings(fields, game)], is_whole);
    found.filter(|hint| is_worth_naming(hint) && hint.field != Some(Key::Mines))
}
