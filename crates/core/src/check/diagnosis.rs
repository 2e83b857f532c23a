//! When a check fails, tries the usual mistakes and names the one that explains it.

use super::{Check, Hint, HintCode, Judgement, Missing, SeedCache};
use crate::bet::{Bet, SeedPair};
use crate::catalogue::Field;
use crate::games::{Game, blackjack};
use crate::hash::{sha256, sha256_hex};
use crate::input::names::{hash_bytes, is_invisible};
use crate::input::{Fields, Form, Key};
use crate::rules::Comparison;

/// A fit that is more likely than this to be a coincidence explains nothing.
pub(crate) const MAX_COINCIDENCE: f64 = 0.05;
pub(crate) const NONCE_REACH: u64 = 10;
/// The length of Shuffle's default client seeds, which a spreadsheet may strip of leading zeros.
const USUAL_CLIENT_SEED: usize = 10;

pub(crate) fn diagnose(bet: &Bet, judgement: &Judgement) -> Vec<Hint> {
    let checks = judgement.checks;
    let hint = match bet.seeds() {
        _ if judgement.is_unrevealed() => None,
        Some(pair) if checks.commitment == Check::Fail => Some(explain_commitment(pair)),
        Some(pair) if checks.result.differs() => explain_result(bet, pair, checks.commitment),
        None if checks.result.differs() => other_formula(bet.fields),
        _ if judgement.missing.contains(&Missing::WholeClaim) => whole_under_other_params(bet),
        _ if bet.game == Game::Blackjack => other_deal(bet, judgement),
        _ => None,
    };
    hint.into_iter().collect()
}

/// For a claim that these settings cannot give at all, such as five mines of three.
pub(crate) fn explain_refused_claim(bet: &Bet) -> Vec<Hint> {
    other_params(bet).into_iter().collect()
}

/// How the claim compares once the hint's correction is made.
pub(crate) fn compare_fixed(
    fields: &Fields,
    hint: &Hint,
    cache: &mut SeedCache,
) -> Option<Comparison> {
    let fixed = fields.changed(hint.fix.as_ref()?);
    Bet::read(&fixed, cache).ok()?.compare(None).ok()?
}

/// The least likely of the corrections that fit, unless it could well be a coincidence.
fn search(fields: &Fields, candidates: Vec<Hint>, fits: fn(&Comparison) -> bool) -> Option<Hint> {
    let mut cache = SeedCache::for_bulk();
    let compare = |hint: Hint| Some((compare_fixed(fields, &hint, &mut cache)?, hint));
    let tried: Vec<_> = candidates.into_iter().filter_map(compare).collect();
    let fitting = tried.iter().filter(|(comparison, _)| fits(comparison));
    let (best, hint) = fitting.min_by(|a, b| a.0.chance.total_cmp(&b.0.chance))?;
    // Only the candidates under which the claim is as unlikely could have fitted as well.
    let rivals = tried.iter().filter(|(other, _)| other.chance <= best.chance).count();
    let chance = rivals as f64 * best.chance;
    (chance <= MAX_COINCIDENCE).then(|| Hint { chance: Some(chance), ..hint.clone() })
}

fn swap(first: (Key, &str), second: (Key, &str)) -> Hint {
    let mut fix = Form::of(first.0, second.1);
    fix.set(second.0, first.1);
    Hint { fix: Some(fix), ..Hint::about(HintCode::SeedsSwapped, second.0) }
}

/// What a seed may have been before it was copied.
pub(crate) fn strays(key: Key, seed: &str) -> Vec<Hint> {
    let visible: String = seed.chars().filter(|&c| !is_invisible(c) && !c.is_control()).collect();
    let unquoted = visible.trim_matches(|c: char| c.is_whitespace() || "\"'`“”‘’「」,".contains(c));
    let mut texts = vec![seed.trim().to_owned(), visible.trim().to_owned(), unquoted.to_owned()];
    let packed: String = unquoted.split_whitespace().collect();
    texts.extend(hash_bytes(&packed).map(hex::encode));
    if key == Key::ClientSeed && seed.bytes().all(|byte| byte.is_ascii_digit()) {
        let zeros = 1..=USUAL_CLIENT_SEED.saturating_sub(seed.len()).max(2);
        texts.extend(zeros.map(|count| "0".repeat(count) + seed));
    }
    texts.dedup();
    texts.retain(|text| !text.is_empty() && text != seed);
    texts.into_iter().map(|text| Hint::fixing(HintCode::StrayCharacters, key, text)).collect()
}

fn swap_seeds(pair: &SeedPair) -> Hint {
    swap((Key::ServerSeed, &pair.server.text), (Key::ClientSeed, pair.client))
}

/// A correction that meets the commitment is certain, so these hints state no chance.
fn explain_commitment(pair: &SeedPair) -> Hint {
    let (seed, hash) = (&pair.server.text, hex::encode(pair.server.hash));
    if sha256_hex(&hash) == *seed {
        return swap((Key::ServerSeed, seed), (Key::ServerSeedHash, &hash));
    }
    let is_committed = |hint: &Hint| {
        let seed = hint.fix.as_ref().and_then(|fix| fix.get(Key::ServerSeed));
        seed.is_some_and(|seed| sha256(seed.as_bytes()) == pair.server.hash)
    };
    let mut candidates = strays(Key::ServerSeed, seed).into_iter().chain([swap_seeds(pair)]);
    candidates.find(is_committed).unwrap_or(Hint::new(HintCode::WrongSeedPair))
}

fn explain_result(bet: &Bet, pair: &SeedPair, commitment: Check) -> Option<Hint> {
    let mut seeds = strays(Key::ClientSeed, pair.client);
    if commitment == Check::Unchecked {
        seeds.extend(strays(Key::ServerSeed, &pair.server.text));
        seeds.push(swap_seeds(pair));
    }
    search(bet.fields, seeds, Comparison::agrees)
        .or_else(|| other_params(bet))
        .or_else(|| other_nonce(bet, pair.nonce))
}

pub(crate) fn nonce_hint(nonce: u64) -> Hint {
    Hint { nonce: Some(nonce), ..Hint::fixing(HintCode::WrongNonce, Key::Nonce, nonce.to_string()) }
}

fn other_nonce(bet: &Bet, nonce: u64) -> Option<Hint> {
    let nearest_first =
        (1..=NONCE_REACH).flat_map(|away| [nonce.checked_sub(away), Some(nonce + away)]);
    let mut hint =
        search(bet.fields, nearest_first.flatten().map(nonce_hint).collect(), Comparison::agrees)?;
    // In the casino's own record the nonce is no typing slip, and must not be corrected away.
    if bet.fields.has(Key::Source) {
        hint.fix = None;
    }
    Some(hint)
}

/// Each other value of one field.
fn alternatives(fields: &Fields, field: &Field, code: HintCode) -> Vec<Hint> {
    let given = field.read(fields).ok();
    let values: Vec<(u64, String)> = match field.min.zip(field.max) {
        Some((min, max)) => (min..=max).map(|value| (value, value.to_string())).collect(),
        None => (0..).zip(field.choices.iter().map(|&choice| choice.to_owned())).collect(),
    };
    let others = values.into_iter().filter(|(value, _)| Some(*value) != given);
    others.map(|(_, text)| Hint::fixing(code, field.name, text)).collect()
}

fn other_settings(bet: &Bet) -> Vec<Hint> {
    let settings =
        bet.game.spec().fields.iter().filter(|field| field.name.is_param() && field.required);
    settings.flat_map(|field| alternatives(bet.fields, field, HintCode::WrongParams)).collect()
}

/// The claim with its tiles counted from the other number.
fn recounted(bet: &Bet) -> Option<Hint> {
    let shift = match bet.game {
        Game::Keno => 1,
        Game::Mines | Game::Tower | Game::FloorIsLava | Game::Chicken | Game::Wheel => -1,
        _ => return None,
    };
    let mut lists = Vec::new();
    for list in bet.fields.get(Key::Claimed)?.groups(100).ok()? {
        let tiles = list.numbers(100, 0..=100).ok()?.into_iter();
        let tiles: Option<Vec<_>> =
            tiles.map(|tile| Some(tile.checked_add_signed(shift)?.to_string())).collect();
        lists.push(tiles?.join(" "));
    }
    Some(Hint::fixing(HintCode::WrongParams, Key::Claimed, lists.join("/")))
}

fn other_params(bet: &Bet) -> Option<Hint> {
    let candidates = recounted(bet).into_iter().chain(other_settings(bet)).collect();
    search(bet.fields, candidates, Comparison::agrees)
}

/// A claim that is a part of the result may be the whole of it with fewer mines, rows or cards.
fn whole_under_other_params(bet: &Bet) -> Option<Hint> {
    search(bet.fields, other_settings(bet), |claim| claim.agrees() && claim.compared == claim.total)
}

fn other_formula(fields: &Fields) -> Option<Hint> {
    search(
        fields,
        alternatives(fields, &crate::chain::FORMULA, HintCode::OtherFormula),
        Comparison::agrees,
    )
}

/// Blackjack's cards are the same in either order of dealing; its hands and payout are not.
fn other_deal(bet: &Bet, judgement: &Judgement) -> Option<Hint> {
    let opens_alike = |fields| blackjack::opens_like_player(&bet.values, fields);
    let hands_differ = opens_alike(bet.fields) == Some(false);
    if !hands_differ && !judgement.checks.payout.differs() {
        return None;
    }
    let hint = alternatives(bet.fields, &blackjack::DEAL_ORDER, HintCode::OtherFormula).pop()?;
    let fixed = bet.fields.changed(hint.fix.as_ref()?);
    let other = Judgement::of(&Bet::read(&fixed, &mut SeedCache::default()).ok()?, None).ok()?;
    let hands_fit = opens_alike(&fixed);
    let fits = hands_fit != Some(false) && !other.checks.payout.differs();
    // A payout alone fits either order too often to put a figure on; the right cards in each hand do not.
    let chance = other.comparison.filter(|_| hands_differ).map(|comparison| comparison.chance);
    fits.then(|| Hint { chance, ..hint.clone() })
}
