//! Playing cards. A card is `4 × rank + suit`, with ranks from 2 to ace.

use super::prelude::*;

pub(crate) const DECK_SIZE: u64 = 52;
pub(crate) const ACE: u64 = 12;
pub(crate) const RANKS: [&str; 13] =
    ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

pub(crate) const DIAMONDS: u64 = 0;
pub(crate) const HEARTS: u64 = 1;
pub(crate) const SPADES: u64 = 2;
pub(crate) const CLUBS: u64 = 3;
const SUIT_LETTERS: [&str; 4] = ["D", "H", "S", "C"];

/// An endless deck, with its suits in the order that a game numbers them.
#[derive(Clone, Copy)]
pub(crate) struct Deck(pub [u64; 4]);

impl Deck {
    /// The card that the game means by `number`.
    pub fn card(self, number: u64) -> u64 {
        number / 4 * 4 + self.0[(number % 4) as usize]
    }

    pub(super) fn deal(self, draws: &mut Draws) {
        draws.below_as(DECK_SIZE, |number| self.card(number));
    }

    pub(super) fn deal_all(self, draws: &mut Draws) {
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

pub(crate) fn rank(card: u64) -> u64 {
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
    let mut name = String::with_capacity(3);
    name.extend([RANKS[rank(card) as usize], SUIT_LETTERS[suit(card) as usize]]);
    name
}

pub(crate) fn card_names(cards: &[u64]) -> Vec<String> {
    cards.iter().map(|&card| card_name(card)).collect()
}

/// Compares a claim with the start of `values` by rank alone, for games whose order of suits is in
/// doubt. Other suits get a hint.
pub(super) fn compare_ranks(claimed: &[u64], values: &[u64]) -> Comparison {
    let mut comparison = Comparison::of_start(claimed, values, (rank, 13), card_name);
    if comparison.agrees() && !values.starts_with(claimed) {
        comparison.hint = Some(HintCode::SuitsDiffer);
    }
    comparison
}
