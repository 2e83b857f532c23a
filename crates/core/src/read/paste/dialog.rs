//! Goes through a dialog's lines, and pairs each label with its value.

use super::PairName;
use super::labels::{
    Label, Labelled, MAX_LABEL_BYTES, count_of_bets, pair_of_heading, split_label,
};
use super::layout::lines_of;
use super::sentence::{Part, parts_of};
use super::unlabelled::Leftovers;
use super::values::{Position, has_decimals, is_sentence, value_in};
use crate::base::error::quoted;
use crate::base::quantity::quantity;
use crate::base::text::hashes_in;
use crate::base::{Key, Role, Unit};
use crate::fields::MAX_SEED_BYTES;
use crate::operators::Game;

/// The page lists the labels that were skipped, and no dialog has more than this.
const MOST_SKIPPED: usize = 8;
/// Looking for labels at every word is slow, so it is done only in a text of up to this size.
pub(super) const MAX_PROSE_BYTES: usize = 1 << 15;

/// One value, and what its label says about it.
#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    pub key: Key,
    pub text: &'a str,
    pub pair: PairName,
}

#[derive(Default)]
pub(super) struct Dialog<'a> {
    pub values: Vec<Found<'a>>,
    /// The hashes that no label took.
    pub loose_hashes: Vec<&'a str>,
    /// The labels of the next seed pair, which has no bets yet.
    pub skipped: Vec<String>,
    /// The hash of that pair's server seed.
    pub next_hash: Option<&'a str>,
    /// Each count of the bets made with a pair.
    pub counts: Vec<u64>,
    pub leftovers: Leftovers<'a>,
    /// Every hash that its label says is no revealed server seed.
    pub other_than_seeds: Vec<&'a str>,
    /// The pair that the last heading named.
    section: Option<PairName>,
    /// The games that are a line by themselves, and those that a sentence names.
    titles: Vec<Game>,
    mentioned: Vec<Game>,
    /// The numbers in sentences that no label took.
    figures: Vec<&'a str>,
    /// Whether the text is people talking, and not only labels and values.
    is_talk: bool,
}

pub(super) fn read(text: &str) -> Dialog<'_> {
    let (lines, is_talk) = lines_of(text);
    let (mut dialog, mut at) = (Dialog { is_talk, ..Dialog::default() }, 0);
    while let Some(&line) = lines.get(at) {
        at += 1;
        let title = (line.len() <= MAX_LABEL_BYTES).then(|| Game::from_name(line)).flatten();
        let count = count_of_bets(line, lines.get(at).copied());
        dialog.titles.extend(title);
        dialog.counts.extend(count);
        let labelled = split_label(line);
        let value = labelled.as_ref().and_then(|it| value_of(it, &lines[at..]));
        let heading = labelled.is_none().then(|| pair_of_heading(line)).flatten();
        dialog.section = heading.or(dialog.section);
        match (labelled, value) {
            (Some(Labelled { label, name, .. }), Some((value, lines_taken))) => {
                at += lines_taken;
                dialog.add(label, name, value);
            }
            (Some(Labelled { label, name, .. }), None)
                if dialog.pair_of(label) == PairName::Next =>
            {
                dialog.add(label, name, "");
            }
            // A count of bets may stand on the next line, and is no nonce.
            _ if count.is_some() => at += usize::from(!line.contains(char::is_numeric)),
            _ if title.is_some() || heading.is_some() => {}
            _ if text.len() <= MAX_PROSE_BYTES => dialog.read_sentence(line),
            _ => dialog.loose_hashes.extend(hashes_in(line)),
        }
    }
    dialog.add_game();
    dialog.add_rival_results();
    dialog
}

impl<'a> Dialog<'a> {
    fn pair_of(&self, Label { key, pair, .. }: Label) -> PairName {
        self.section
            .filter(|_| pair == PairName::Unnamed && key.role() == Role::Seed)
            .unwrap_or(pair)
    }

    fn add(&mut self, label: Label, name: &str, text: &'a str) {
        let (key, pair) = (label.key, self.pair_of(label));
        if key != Key::ServerSeed || matches!(pair, PairName::Next | PairName::Active) {
            self.other_than_seeds.extend(hashes_in(text));
        }
        if pair == PairName::Next {
            self.skipped.extend((self.skipped.len() < MOST_SKIPPED).then(|| quoted(name)));
            // The next server seed is still secret, so under either label this is its hash.
            let is_hash = matches!(key, Key::ServerSeed | Key::ServerSeedHash);
            self.next_hash = self.next_hash.or(hashes_in(text).next().filter(|_| is_hash));
            return;
        }
        let is_multiplier = || quantity(text).is_ok_and(|given| given.unit == Unit::Times);
        let (key, text) = match key {
            Key::Game => (key, Game::from_name(text).map_or(text, |game| game.id())),
            // A dialog may have "Payout" twice: once as a multiplier, and once as a sum.
            Key::Paid if is_multiplier() => (Key::ClaimedMultiplier, text),
            _ => (key, text),
        };
        self.values.push(Found { key, text, pair });
        self.values.extend(label.direction.map(|text| Found { key: Key::Direction, text, pair }));
    }

    fn read_sentence(&mut self, line: &'a str) {
        let has_game = self.values.iter().any(|found| found.key == Key::Game)
            || !self.titles.is_empty()
            || !self.mentioned.is_empty();
        let (parts, mut words) = (parts_of(line, has_game), Vec::new());
        let is_one_word = matches!(parts[..], [Part::Word(word)] if word == line);
        for part in parts {
            match part {
                Part::Value { label, name, text } => {
                    self.is_talk = true;
                    self.add(label, name, text);
                }
                Part::Game(game) => self.mentioned.push(game),
                Part::Word(word) => words.push(word),
            }
        }
        let known = self.loose_hashes.len();
        self.loose_hashes.extend(words.iter().flat_map(|word| hashes_in(word)));
        self.figures.extend(words.iter().filter(|word| !is_one_word && quantity(word).is_ok()));
        if self.loose_hashes.len() > known {
            self.leftovers.beside_hashes.extend(words);
        } else if is_one_word {
            self.leftovers.alone.extend(words);
        }
    }

    /// A game's name on a line of its own may be the title, or just an entry of the site's menu.
    /// One in a sentence is still less sure.
    fn add_game(&mut self) {
        if self.values.iter().all(|found| found.key != Key::Game) {
            let has_bet = !self.values.is_empty() || !self.loose_hashes.is_empty();
            let named =
                if self.titles.is_empty() && has_bet { &self.mentioned } else { &self.titles };
            let found =
                |game: &Game| Found { key: Key::Game, text: game.id(), pair: PairName::Unnamed };
            self.values.extend(named.iter().map(found));
        }
    }

    /// In "the result is 15.30, but I was shown 80.00", either figure may be the one that was shown.
    fn add_rival_results(&mut self) {
        let claim =
            self.values.iter().find(|found| found.key == Key::Claimed).filter(|_| self.is_talk);
        let Some(&claim) = claim.filter(|claim| claim.text.contains(char::is_numeric)) else {
            return;
        };
        let is_alike = |figure: &&&str| {
            has_decimals(figure) == has_decimals(claim.text)
                && quantity(figure).is_ok_and(|it| matches!(it.unit, Unit::Unstated | Unit::Times))
        };
        self.values
            .extend(self.figures.iter().filter(is_alike).map(|&text| Found { text, ..claim }));
    }
}

/// A label's value, and how many of the following lines it takes up.
fn value_of<'a>(labelled: &Labelled<'a>, following: &[&'a str]) -> Option<(&'a str, usize)> {
    let key = labelled.label.key;
    if !labelled.rest.is_empty() {
        let position = if labelled.is_marked { Position::AfterMark } else { Position::AfterSpace };
        let value = value_in(key, labelled.rest, position).filter(|it| labelled.label.fits(it))?;
        // A client seed may be any text, but not the rest of a sentence.
        let is_labelled = |part: &Part| matches!(part, Part::Value { label, .. } if label.key.role() == Role::Seed);
        let runs_on = key.is_verbatim()
            && value.len() <= MAX_SEED_BYTES
            && parts_of(value, true).iter().skip(1).any(is_labelled);
        return (!runs_on).then_some((value, 0));
    }
    // A line of help may stand between a label and its value.
    let help_lines = usize::from(following.first().is_some_and(|line| is_sentence(line)));
    let (&line, after) = following[help_lines..].split_first()?;
    let could_be_any_text = key.is_verbatim();
    if could_be_any_text && starts_another_field(line, after) {
        return None;
    }
    let value = value_in(key, line, Position::OwnLine).filter(|it| labelled.label.fits(it))?;
    Some((value, help_lines + 1))
}

/// Whether a line under the label of a seed is no seed, because the seed was left out.
fn starts_another_field(line: &str, following: &[&str]) -> bool {
    if let Some(labelled) = split_label(line) {
        // A seed may be a word that is also a label, such as `mines`. No value then follows it.
        let could_be_seed = line.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && !labelled.label.key.is_verbatim()
            && (labelled.label.key.role() != Role::Seed || line == line.to_ascii_lowercase());
        let is_label = labelled.is_marked || labelled.rest.is_empty();
        let has_value = || value_of(&labelled, following).is_some();
        return is_label && !could_be_seed || has_value();
    }
    line.contains(' ') && pair_of_heading(line).is_some()
}
