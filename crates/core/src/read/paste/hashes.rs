//! Works out which of a dialog's hashes is the server seed, and which its commitment.

use super::values::could_be_hex;
use super::{Answer, Pasted, Question};
use crate::base::{Form, Key};
use crate::operators::Game;
use crate::read::catalogue::listing;
use crate::stream::sha256_hex;

/// More loose hashes than this are a list of seeds, not one bet's dialog.
const MAX_LOOSE_HASHES: usize = 8;
const PAIR: [Key; 2] = [Key::ServerSeed, Key::ServerSeedHash];

fn is_pair([seed, hash]: [&str; 2]) -> bool {
    let forms = [seed, &seed.to_ascii_lowercase()];
    forms.into_iter().any(|seed| sha256_hex(seed).eq_ignore_ascii_case(hash))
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
