//! Playing cards as people write them: `7S`, `♠7`, `ts`, `黑桃7`.

use rules::mechanics::cards::{CLUBS, DIAMONDS, HEARTS, SPADES};

use super::prelude::*;
use crate::base::card_text::RANKS;
pub(super) use crate::base::card_text::card_name;
use crate::base::text::half_width;

const SUITS: [(u64, &[&str]); 4] = [
    (DIAMONDS, &["D", "♦", "♢", "方块", "方片"]),
    (HEARTS, &["H", "♥", "♡", "红桃", "红心"]),
    (SPADES, &["S", "♠", "♤", "黑桃"]),
    (CLUBS, &["C", "♣", "♧", "梅花"]),
];

pub(super) fn read_card(entry: Entry) -> Result<u64> {
    let not_card = || entry.error(ErrorCode::NotCard);
    let letters = entry.text().map_err(|_| not_card())?.trim().chars();
    let letters = letters.filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}' | '"'));
    let text: String = letters.map(|c| half_width(c).to_ascii_uppercase()).collect();
    let without = |name: &&str| text.strip_suffix(name).or_else(|| text.strip_prefix(name));
    let card = SUITS.iter().find_map(|(suit, names)| {
        let rank = names.iter().find_map(without)?;
        let rank = RANKS.iter().position(|&name| name == rank || (name, rank) == ("10", "T"))?;
        Some(4 * rank as u64 + suit)
    });
    card.ok_or_else(not_card)
}

pub(super) fn read_cards(entry: Entry, most: usize) -> Result<Vec<u64>> {
    entry.items(most)?.into_iter().map(read_card).collect()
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

pub(super) fn card_names(cards: &[u64]) -> Vec<String> {
    cards.iter().map(|&card| card_name(card)).collect()
}
