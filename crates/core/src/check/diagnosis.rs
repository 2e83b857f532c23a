//! When a check fails, tries the usual mistakes and names the one that explains it.

use super::{Check, Judgement, Missing};
use crate::base::error::Problem;
use crate::base::form::Form;
use crate::base::hint::{Hint, HintCode};
use crate::base::key::{Key, Role};
use crate::base::text::{hash_bytes, is_invisible};
use crate::mechanics::comparison::Comparison;
use crate::operators::Game;
use crate::read::bet::{Bet, Origin, read_game};
use crate::read::catalogue::listing;
use crate::read::field::Field;
use crate::read::seeds::{SeedPair, SeedReader};
use crate::read::{Fields, games};
use crate::stream::{sha256, sha256_hex};

/// A fit that is more likely than this to be a coincidence explains nothing.
pub(crate) const MAX_COINCIDENCE: f64 = 0.05;
pub(crate) const NONCE_REACH: u64 = 10;

pub(crate) fn diagnose(fields: &Fields, bet: &Bet, judgement: &Judgement) -> Vec<Hint> {
    let (checks, game) = (judgement.checks, bet.game);
    let hint = match &bet.origin {
        _ if judgement.is_unrevealed() => None,
        Origin::Seeds { pair, .. } if checks.commitment == Check::Fail => {
            Some(explain_commitment(game, pair))
        }
        Origin::Seeds { pair, nonce } if checks.result.differs() => {
            explain_seeds(fields, game, pair, checks.commitment)
                .or_else(|| other_params(fields, game))
                .or_else(|| other_nonce(fields, bet, *nonce))
        }
        Origin::Round(_) if checks.result.differs() => other_formula(fields, game),
        _ if judgement.missing.contains(&Missing::WholeClaim) => {
            whole_under_other_params(fields, game)
        }
        _ if checks.payout.differs() => other_play(fields, game),
        _ => None,
    };
    hint.into_iter().collect()
}

/// Corrections for bad input: a claim that these settings cannot give at all, such as five mines of
/// three.
pub(crate) fn corrections_for(problem: &Problem, fields: &Fields) -> Vec<Hint> {
    let game = read_game(fields).ok().filter(|_| problem.field == Key::Claimed.path());
    game.and_then(|game| other_params(fields, game)).into_iter().collect()
}

fn judge_fixed(fields: &Fields, hint: &Hint, seeds: &mut SeedReader) -> Option<Judgement> {
    let bet = Bet::read(&fields.changed(hint.fix.as_ref()?), seeds).ok()?;
    Judgement::of(&bet, &bet.words(), None).ok()
}

/// The least likely of the corrections that fit, unless it could well be a coincidence.
fn search(fields: &Fields, candidates: Vec<Hint>, fits: fn(&Comparison) -> bool) -> Option<Hint> {
    let mut seeds = SeedReader::default();
    let compare = |hint: Hint| Some((judge_fixed(fields, &hint, &mut seeds)?.comparison?, hint));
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
pub(crate) fn strays(game: Game, key: Key, seed: &str) -> Vec<Hint> {
    let visible: String = seed.chars().filter(|&c| !is_invisible(c) && !c.is_control()).collect();
    let unquoted = visible.trim_matches(|c: char| c.is_whitespace() || "\"'`“”‘’「」,".contains(c));
    let mut texts = vec![seed.trim().to_owned(), visible.trim().to_owned(), unquoted.to_owned()];
    let packed: String = unquoted.split_whitespace().collect();
    texts.extend(hash_bytes(&packed).map(hex::encode));
    if key == Key::ClientSeed && seed.bytes().all(|byte| byte.is_ascii_digit()) {
        let zeros = 1..=game.spec().operator.client_seed_length.saturating_sub(seed.len()).max(2);
        texts.extend(zeros.map(|count| "0".repeat(count) + seed));
    }
    texts.dedup();
    texts.retain(|text| !text.is_empty() && text != seed);
    texts.into_iter().map(|text| Hint::fixing(HintCode::StrayCharacters, key, text)).collect()
}

fn swap_seeds(pair: &SeedPair) -> Hint {
    swap((Key::ServerSeed, &pair.server), (Key::ClientSeed, &pair.client))
}

/// A correction that meets the commitment is certain, so these hints state no chance.
fn explain_commitment(game: Game, pair: &SeedPair) -> Hint {
    let (seed, hash) = (&pair.server, hex::encode(pair.hash));
    if sha256_hex(&hash) == *seed {
        return swap((Key::ServerSeed, seed), (Key::ServerSeedHash, &hash));
    }
    let is_committed = |hint: &Hint| {
        let seed = hint.fix.as_ref().and_then(|fix| fix.get(Key::ServerSeed));
        seed.is_some_and(|seed| sha256(seed.as_bytes()) == pair.hash)
    };
    let mut candidates = strays(game, Key::ServerSeed, seed).into_iter().chain([swap_seeds(pair)]);
    candidates.find(is_committed).unwrap_or(Hint::new(HintCode::WrongSeedPair))
}

fn explain_seeds(fields: &Fields, game: Game, pair: &SeedPair, commitment: Check) -> Option<Hint> {
    let mut seeds = strays(game, Key::ClientSeed, &pair.client);
    if commitment == Check::Unchecked {
        seeds.extend(strays(game, Key::ServerSeed, &pair.server));
        seeds.push(swap_seeds(pair));
    }
    search(fields, seeds, Comparison::agrees)
}

fn nonce_hint(nonce: u64) -> Hint {
    Hint { nonce: Some(nonce), ..Hint::fixing(HintCode::WrongNonce, Key::Nonce, nonce.to_string()) }
}

fn other_nonce(fields: &Fields, bet: &Bet, nonce: u64) -> Option<Hint> {
    let nearest_first =
        (1..=NONCE_REACH).flat_map(|away| [nonce.checked_sub(away), Some(nonce + away)]);
    let mut hint =
        search(fields, nearest_first.flatten().map(nonce_hint).collect(), Comparison::agrees)?;
    // In the casino's own record the nonce is no typing slip, and must not be corrected away.
    if bet.is_casino_record {
        hint.fix = None;
    }
    Some(hint)
}

/// A correction to each other value that a field can have.
fn alternatives(fields: &Fields, field: &Field, code: HintCode) -> Vec<Hint> {
    field
        .other_values(fields)
        .into_iter()
        .map(|text| Hint::fixing(code, field.name, text))
        .collect()
}

fn other_settings(fields: &Fields, game: Game) -> Vec<Hint> {
    let is_setting = |field: &&Field| field.role == Role::Setting && field.required;
    let settings = listing(game).info.fields.iter().filter(is_setting);
    settings.flat_map(|field| alternatives(fields, field, HintCode::WrongParams)).collect()
}

fn other_params(fields: &Fields, game: Game) -> Option<Hint> {
    let candidates = [games::reader(game).slips(fields), other_settings(fields, game)].concat();
    search(fields, candidates, Comparison::agrees)
}

/// A claim that is a part of the result may be the whole of it under another setting.
fn whole_under_other_params(fields: &Fields, game: Game) -> Option<Hint> {
    search(fields, other_settings(fields, game), |claim| {
        claim.agrees() && claim.compared == claim.total
    })
}

fn other_formula(fields: &Fields, game: Game) -> Option<Hint> {
    let formula = listing(game).info.fields.iter().find(|field| field.name == Key::Formula)?;
    search(fields, alternatives(fields, formula, HintCode::OtherFormula), Comparison::agrees)
}

/// A correction to the play under which the payout agrees. A payout fits by luck too often to put
/// a figure on it, so this hint states no chance.
fn other_play(fields: &Fields, game: Game) -> Option<Hint> {
    let fits = |hint: &Hint| {
        hint.field.is_some_and(|key| key.role() == Role::Play)
            && judge_fixed(fields, hint, &mut SeedReader::default())
                .is_some_and(|fixed| !fixed.checks.result.worse(fixed.checks.payout).differs())
    };
    games::reader(game).slips(fields).into_iter().find(fits)
}
