//! Works out which of a dialog's hashes is the server seed, and which its commitment.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use super::values::could_be_hex;
use super::{Answer, Pasted, Question};
use crate::base::{Form, Hint, HintCode, Key};
use crate::operators::Game;
use crate::read::catalogue::listing;
use crate::read::copied_hashes::{spellings_of, stretches_in};
use crate::stream::sha256_hex;

/// More loose hashes than this are a list of seeds, not one bet's dialog.
const MAX_LOOSE_HASHES: usize = 8;
const MAX_STRETCHES: usize = 64;
const PAIR: [Key; 2] = [Key::ServerSeed, Key::ServerSeedHash];

fn is_pair([seed, hash]: [&str; 2]) -> bool {
    let forms = [seed, &seed.to_ascii_lowercase()];
    forms.into_iter().any(|seed| sha256_hex(seed).eq_ignore_ascii_case(hash))
}

/// The text with its seed and hash written plainly, if they meet only once look-alike letters,
/// spaces and breaks are undone. The hash proves the seed, however much was undone.
pub(super) fn with_pair_mended(text: &str) -> Option<(String, Vec<Hint>)> {
    let stretches = stretches_in(text);
    let spelled = |stretch: &Range<usize>| {
        Vec::from_iter(
            spellings_of(&text[stretch.clone()]).into_iter().map(|it| (it, stretch.clone())),
        )
    };
    let all: Vec<_> = stretches.iter().take(MAX_STRETCHES).flat_map(spelled).collect();
    let by_text: HashMap<_, _> =
        all.iter().map(|(hash, stretch)| (hash.as_str(), stretch)).collect();
    let mut pair = all.iter().find_map(|(seed, at)| {
        let hash = sha256_hex(seed);
        let hash_at = *by_text.get(hash.as_str())?;
        let is_apart = at.end <= hash_at.start || hash_at.end <= at.start;
        is_apart
            .then(|| [(Key::ServerSeed, seed.clone(), at), (Key::ServerSeedHash, hash, hash_at)])
    })?;
    let is_changed = |(_, plain, at): &&(_, String, &Range<usize>)| {
        !text[(*at).clone()].eq_ignore_ascii_case(plain)
    };
    let hints =
        pair.iter().filter(is_changed).map(|it| Hint::about(HintCode::LookAlikesUndone, it.0));
    let (hints, mut mended) = (Vec::from_iter(hints), text.to_owned());
    pair.sort_by_key(|(.., at)| Reverse(at.start));
    pair.iter().for_each(|(_, plain, at)| mended.replace_range((*at).clone(), plain));
    (!hints.is_empty()).then_some((mended, hints))
}

/// A hash with no label says what it is only by hashing to another. The rest are asked about.
pub(super) fn place(mut loose: Vec<&str>, pasted: &mut Pasted) {
    loose.sort_unstable();
    loose.dedup();
    loose.retain(|hash| pasted.form.iter().all(|(_, text)| text != *hash));
    loose.truncate(MAX_LOOSE_HASHES);
    let labelled = PAIR.map(|key| pasted.form.get(key).map(str::to_owned));
    let [seeds, hashes] =
        [0, 1].map(|i| labelled[i].as_deref().map_or(loose.clone(), |text| vec![text]));
    let pairs: Vec<[&str; 2]> = (seeds.iter())
        .flat_map(|&seed| hashes.iter().map(move |&hash| [seed, hash]))
        .filter(|&pair| is_pair(pair))
        .collect();
    if let [pair] = pairs[..] {
        PAIR.into_iter().zip(pair).for_each(|(key, text)| pasted.form.set(key, text));
        loose.retain(|hash| !pair.contains(hash));
    }
    if let (&[hash], [Key::GameHash]) = (&loose[..], &open_fields(&pasted.form)[..]) {
        pasted.form.set(Key::GameHash, hash);
    }
    let open = open_fields(&pasted.form);
    for hash in loose.into_iter().filter(|_| !open.is_empty()) {
        let answers = open.iter().map(|&key| Answer::of_field(key, hash)).collect();
        pasted.questions.push(Question { answers });
    }
    let mut answers = pasted.questions.iter().flat_map(|question| &question.answers);
    if answers.all(|answer| answer.form.get(Key::ServerSeed).is_none()) {
        mark_if_unrevealed(&mut pasted.form);
    }
}

/// The empty fields that a hash could go in.
fn open_fields(form: &Form) -> Vec<Key> {
    let game = form.get(Key::Game).and_then(Game::from_name);
    let is_open = |&key: &Key| {
        let has_nonce = form.get(Key::Nonce).is_some();
        let is_taken =
            game.map_or(key != Key::GameHash || !has_nonce, |game| listing(game).takes[key]);
        is_taken && form.get(key).is_none()
    };
    [Key::ServerSeed, Key::ServerSeedHash, Key::ClientSeed, Key::GameHash]
        .into_iter()
        .filter(is_open)
        .collect()
}

/// Writes a seed that is not there as unrevealed, as [`crate::read::seeds::write_unrevealed`] does.
pub(super) fn mark_if_unrevealed(form: &mut Form) {
    let Some(hash) = form.get(Key::ServerSeedHash).map(str::to_owned) else { return };
    // A plain word that does not meet the commitment is a placeholder that we do not know.
    let is_seed = |seed: &str| could_be_hex(seed) || is_pair([seed, &hash]);
    if !form.get(Key::ServerSeed).is_some_and(is_seed) {
        form.set(Key::ServerSeed, hash);
    }
}
