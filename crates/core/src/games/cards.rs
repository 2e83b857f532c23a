//! Playing cards. A card is `4 × rank + suit`, with ranks from 2 to ace and suits as in `SUITS`.

use super::prelude::*;
use crate::input::names::half_width;

pub(super) const DECK_SIZE: u64 = 52;
pub(super) const ACE: u64 = 12;
const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

/// Each suit's letter, then its other names.
const SUITS: [&[&str]; 4] = [
    &["D", "♦", "♢", "方块", "方片"],
    &["H", "♥", "♡", "红桃", "红心"],
    &["S", "♠", "♤", "黑桃"],
    &["C", "♣", "♧", "梅花"],
];
pub(super) const DIAMONDS: u64 = 0;
pub(super) const HEARTS: u64 = 1;
pub(super) const SPADES: u64 = 2;
pub(super) const CLUBS: u64 = 3;

/// A game's own order of suits.
pub(crate) struct Deck(pub(super) [u64; 4]);

impl Deck {
    /// The card that the game means by `number`.
    pub fn card(&self, number: u64) -> u64 {
        number / 4 * 4 + self.0[(number % 4) as usize]
    }

    pub(super) fn deal(&self, draws: &mut Draws) {
        draws.below_as(DECK_SIZE, |number| self.card(number));
    }

    pub(super) fn deal_all(&self, draws: &mut Draws) {
        (0..draws.left()).for_each(|_| self.deal(draws));
    }
}

/// A card on the table.
#[apply(data)]
pub struct DealtCard {
    /// Rank then suit, such as `10H`.
    pub card: String,
    /// The draw that gave it, from 0.
    pub draw: usize,
}

pub(super) fn dealt(values: &[u64], draws: &[usize]) -> Vec<DealtCard> {
    draws.iter().map(|&draw| DealtCard { card: card_name(values[draw]), draw }).collect()
}

pub(super) fn rank(card: u64) -> u64 {
    card / 4
}

pub(super) fn suit(card: u64) -> u64 {
    card % 4
}

/// From ace (1) to king (13).
pub(super) fn ace_low_rank(card: u64) -> u64 {
    (rank(card) + 1) % 13 + 1
}

pub(crate) fn card_name(card: u64) -> String {
    [RANKS[rank(card) as usize], SUITS[suit(card) as usize][0]].concat()
}

pub(super) fn card_names(cards: &[u64]) -> Vec<String> {
    cards.iter().map(|&card| card_name(card)).collect()
}

/// Reads `7S`, `♠7`, `ts` and the like.
pub(super) fn read_card(entry: Entry) -> Result<u64> {
    let not_card = || entry.error(ErrorCode::NotCard);
    let letters = entry.text().map_err(|_| not_card())?.trim().chars();
    let letters = letters.filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}' | '"'));
    let text: String = letters.map(|c| half_width(c).to_ascii_uppercase()).collect();
    let without = |name: &&str| text.strip_suffix(name).or_else(|| text.strip_prefix(name));
    let card = (0..4).find_map(|suit| {
        let rank = SUITS[suit].iter().find_map(without)?;
        let rank = RANKS.iter().position(|&name| name == rank || (name, rank) == ("10", "T"))?;
        Some((4 * rank + suit) as u64)
    });
    card.ok_or_else(not_card)
}

pub(super) fn read_cards(entry: Entry, most: usize) -> Result<Vec<u64>> {
    entry.items(most)?.into_iter().map(read_card).collect()
}

/// The start of `values`, by rank alone: Shuffle's own examples do not fit its tables of suits.
pub(super) fn compare_ranks(claimed: &[u64], values: &[u64]) -> Comparison {
    let ranks = |cards: &[u64]| cards.iter().map(|&card| rank(card)).collect::<Vec<_>>();
    let mut comparison =
        Comparison::of_start(card_names(claimed).into(), &ranks(claimed), &ranks(values), 13);
    if comparison.agrees() && !values.starts_with(claimed) {
        comparison.hint = Some(HintCode::SuitsDiffer);
    }
    comparison
}
