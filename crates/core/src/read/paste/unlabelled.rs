//! Values with no label, as in `!verify dice SEED HASH CLIENT 812`. Each is known by its kind, and
//! where that leaves a choice, the user is asked.

use super::values::{has_decimals, is_made_by_program};
use super::{Answer, Pasted, Question};
use crate::base::text::{fold, hashes_in, is_among};
use crate::base::{Key, numeral};
use crate::fields::Fields;
use crate::fields::names::find_choice;
use crate::operators::Game;
use crate::read::bet::StatedBet;
use crate::read::catalogue::listing;
use crate::read::seeds::SeedReader;

/// What people write beside values, and is never one. All are folded.
const ASIDES: &str = "verify check seed seeds hash hashed server please pls and";
/// More candidates than this are no bet's values.
const MOST_CANDIDATES: usize = 8;
/// A figure is taken for the result unasked only if a false one would fit less often than this.
const BEYOND_LUCK: f64 = 0.01;

/// The words that no label took.
#[derive(Default)]
pub(super) struct Leftovers<'a> {
    /// Those on the lines that have a hash with no label.
    pub beside_hashes: Vec<&'a str>,
    /// Those that are a line by themselves.
    pub alone: Vec<&'a str>,
}

impl<'a> Leftovers<'a> {
    /// The words of a kind beside the hashes, or else those that stand alone.
    fn of_kind(&self, is_of_kind: impl Fn(&str) -> bool) -> Vec<&'a str> {
        let among = |words: &[&'a str]| {
            let mut found = Vec::new();
            for &word in words.iter().filter(|word| is_of_kind(word)) {
                found.extend(
                    (found.len() < MOST_CANDIDATES && !found.contains(&word)).then_some(word),
                );
            }
            found
        };
        Some(among(&self.beside_hashes))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| among(&self.alone))
    }
}

fn is_open(key: Key, pasted: &Pasted) -> bool {
    let game = pasted.form.get(Key::Game).and_then(Game::from_name);
    let mut asked =
        pasted.questions.iter().filter(|it| it.answers.iter().all(|it| it.form.get(key).is_some()));
    game.map_or(key != Key::Round, |game| listing(game).takes[key])
        && pasted.form.get(key).is_none()
        && asked.next().is_none()
}

fn ask(readings: impl IntoIterator<Item = (Key, impl AsRef<str>)>, pasted: &mut Pasted) {
    let answers =
        Vec::from_iter(readings.into_iter().map(|(key, it)| Answer::of_field(key, it.as_ref())));
    pasted.questions.extend((!answers.is_empty()).then_some(Question { answers }));
}

fn fill_or_ask(key: Key, texts: &[&str], pasted: &mut Pasted) {
    match texts {
        _ if !is_open(key, pasted) => {}
        [only] => pasted.form.set(key, *only),
        several => ask(several.iter().map(|text| (key, text)), pasted),
    }
}

fn is_whole(word: &str) -> bool {
    !has_decimals(word) && numeral::whole(word).is_ok()
}

/// Whether the seeds give this very figure, beyond luck.
fn is_result(figure: &str, pasted: &Pasted) -> bool {
    let mut form = pasted.form.clone();
    form.set(Key::Claimed, figure);
    let Ok(bet) = StatedBet::read(&Fields::of_form(&form), &mut SeedReader::default()) else {
        return false;
    };
    let words = Some(bet.words()).filter(|words| !words.is_empty());
    let claim = words.and_then(|words| bet.wager.compare(&bet.wager.values(&words)));
    claim.is_some_and(|claim| claim.agrees && claim.chance < BEYOND_LUCK)
}

/// A word such as `hard` is the setting of the game that has it as a choice.
fn place_choices(words: &mut Leftovers, pasted: &mut Pasted) {
    let Some(game) = pasted.form.get(Key::Game).and_then(Game::from_name) else { return };
    let is_worded = |key| matches!(key, Key::Difficulty | Key::Risk | Key::Mode | Key::Direction);
    for field in listing(game).info.fields.iter().filter(|field| is_worded(field.name)) {
        let named = words.of_kind(|word| find_choice(word, field.choices).is_some());
        fill_or_ask(field.name, &named, pasted);
        words.beside_hashes.retain(|word| !named.contains(word));
        words.alone.retain(|word| !named.contains(word));
    }
}

fn place_client_seed(words: &Leftovers, wholes: &[&str], pasted: &mut Pasted) {
    // With no bet's number near it, a plain word is only talk.
    let has_nonce = !wholes.is_empty() || pasted.form.get(Key::Nonce).is_some();
    let could_be_seed = |word: &str| {
        (has_nonce || is_made_by_program(word))
            && word.is_ascii()
            && !word.starts_with(['!', '/', '@'])
            && !is_whole(word)
            && !has_decimals(word)
            && hashes_in(word).next().is_none()
            && !is_among(&fold(word), ASIDES)
    };
    let texts = words.of_kind(could_be_seed);
    let is_sure = |word: &&str| is_made_by_program(word) && words.beside_hashes.contains(word);
    // A plain word at either end of the line may be a greeting.
    let is_greeting = |word: &str| {
        !is_made_by_program(word)
            && [words.beside_hashes.first(), words.beside_hashes.last()].contains(&Some(&word))
            && !words.beside_hashes[0].starts_with(['!', '/'])
    };
    match (&Vec::from_iter(texts.iter().copied().filter(is_sure))[..], &texts[..]) {
        _ if !is_open(Key::ClientSeed, pasted) => {}
        (&[seed], _) => pasted.form.set(Key::ClientSeed, seed),
        (_, &[seed]) if !is_greeting(seed) => pasted.form.set(Key::ClientSeed, seed),
        // A client seed may be all digits.
        (_, []) if wholes.len() > 1 => ask(wholes.iter().map(|it| (Key::ClientSeed, it)), pasted),
        _ => ask(texts.iter().map(|text| (Key::ClientSeed, text)), pasted),
    }
}

pub(super) fn place(mut words: Leftovers, pasted: &mut Pasted) {
    place_choices(&mut words, pasted);
    let wholes = words.of_kind(is_whole);
    place_client_seed(&words, &wholes, pasted);
    for key in [Key::Nonce, Key::Round] {
        fill_or_ask(key, &wholes, pasted);
    }
    for figure in words.of_kind(has_decimals) {
        if is_open(Key::Claimed, pasted) && is_result(figure, pasted) {
            pasted.form.set(Key::Claimed, figure);
            continue;
        }
        let keys = [Key::Claimed, Key::Target, Key::Amount, Key::Paid];
        let open = Vec::from_iter(keys.into_iter().filter(|&key| is_open(key, pasted)));
        ask(open.into_iter().map(|key| (key, figure)), pasted);
    }
}
