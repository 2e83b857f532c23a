//! How a playing card is written: its rank, then its suit.

use rules::mechanics::cards::{rank, suit};

pub(crate) const RANKS: [&str; 13] =
    ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const SUIT_LETTERS: [&str; 4] = ["D", "H", "S", "C"];

pub(crate) fn card_name(card: u64) -> String {
    [RANKS[rank(card) as usize], SUIT_LETTERS[suit(card) as usize]].concat()
}
