//! Goes through a dialog's lines, and pairs each label with its value.

use super::PairName;
use super::labels::{
    Label, Labelled, MAX_LABEL_BYTES, count_of_bets, pair_of_heading, split_label,
};
use super::layout::lines_of;
use super::values::{Position, is_sentence, value_in};
use crate::base::error::quoted;
use crate::base::quantity::quantity;
use crate::base::text::hashes_in;
use crate::base::{Key, Role, Unit};
use crate::operators::Game;

/// The page lists the labels that were skipped, and no dialog has more than this.
const MOST_SKIPPED: usize = 8;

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
}

pub(super) fn read(text: &str) -> Dialog<'_> {
    let lines = lines_of(text);
    let (mut dialog, mut titles) = (Dialog::default(), Vec::new());
    let (mut section, mut at) = (PairName::Unnamed, 0);
    while let Some(&line) = lines.get(at) {
        at += 1;
        titles.extend((line.len() <= MAX_LABEL_BYTES).then(|| Game::from_name(line)).flatten());
        dialog.counts.extend(count_of_bets(line, lines.get(at).copied()));
        let Some(labelled) = split_label(line) else {
            section = pair_of_heading(line).unwrap_or(section);
            dialog.loose_hashes.extend(hashes_in(line));
            continue;
        };
        let mut label = labelled.label;
        if label.pair == PairName::Unnamed && label.key.role() == Role::Seed {
            label.pair = section;
        }
        let value = value_of(&labelled, &lines[at..]);
        at += value.map_or(0, |(_, lines_taken)| lines_taken);
        match value {
            _ if label.pair == PairName::Next => {
                if dialog.skipped.len() < MOST_SKIPPED {
                    dialog.skipped.push(quoted(labelled.name));
                }
                // The next server seed is still secret, so under either label this is its hash.
                let is_hash = matches!(label.key, Key::ServerSeed | Key::ServerSeedHash);
                let hash = value.filter(|_| is_hash).and_then(|(text, _)| hashes_in(text).next());
                dialog.next_hash = dialog.next_hash.or(hash);
            }
            Some((text, _)) => dialog.add(label, text),
            None => dialog.loose_hashes.extend(hashes_in(line)),
        }
    }
    // A game's name on a line of its own may be the title, or just an entry of the site's menu.
    if dialog.values.iter().all(|found| found.key != Key::Game) {
        let title = |game: Game| Found { key: Key::Game, text: game.id(), pair: PairName::Unnamed };
        dialog.values.extend(titles.into_iter().map(title));
    }
    dialog
}

impl<'a> Dialog<'a> {
    fn add(&mut self, Label { key, pair, direction }: Label, text: &'a str) {
        let is_multiplier = || quantity(text).is_ok_and(|given| given.unit == Unit::Times);
        let (key, text) = match key {
            Key::Game => (key, Game::from_name(text).map_or(text, |game| game.id())),
            // A dialog may have "Payout" twice: once as a multiplier, and once as a sum.
            Key::Paid if is_multiplier() => (Key::ClaimedMultiplier, text),
            _ => (key, text),
        };
        self.values.push(Found { key, text, pair });
        self.values.extend(direction.map(|text| Found { key: Key::Direction, text, pair }));
    }
}

/// A label's value, and how many of the following lines it takes up.
fn value_of<'a>(labelled: &Labelled<'a>, following: &[&'a str]) -> Option<(&'a str, usize)> {
    let key = labelled.label.key;
    if !labelled.rest.is_empty() {
        let position = if labelled.is_marked { Position::AfterMark } else { Position::AfterSpace };
        return Some((value_in(key, labelled.rest, position)?, 0));
    }
    // A line of help may stand between a label and its value.
    let help_lines = usize::from(following.first().is_some_and(|line| is_sentence(line)));
    let (&line, after) = following[help_lines..].split_first()?;
    let could_be_any_text = key.is_verbatim();
    if could_be_any_text && starts_another_field(line, after) {
        return None;
    }
    Some((value_in(key, line, Position::OwnLine)?, help_lines + 1))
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
