//! Playing cards. A card is `4 × rank + suit`, with ranks from 2 to ace.

use super::*;

pub const DECK_SIZE: u64 = 52;
pub const ACE: u64 = 12;

pub const DIAMONDS: u64 = 0;
pub const HEARTS: u64 = 1;
pub const SPADES: u64 = 2;
pub const CLUBS: u64 = 3;

/// For a comparison: cards agree only if they are the same.
pub(super) const BY_CARD: (fn(u64) -> u64, u64) = (identity, DECK_SIZE);
/// For a comparison: cards agree whatever their suits.
pub(super) const BY_RANK: (fn(u64) -> u64, u64) = (rank, 13);

/// An endless deck, with its suits in the order that a game numbers them.
#[derive(Clone, Copy)]
pub struct Deck(pub [u64; 4]);

impl Deck {
    /// The card that the game means by `number`.
    pub fn card(self, number: u64) -> u64 {
        number / 4 * 4 + self.0[(number % 4) as usize]
    }

    pub(super) fn deal(self, count: usize, draws: &mut Draws) {
        (0..count).for_each(|_| draws.below_as(DECK_SIZE, |number| self.card(number)));
    }
}

choice! {
    DealOrder {
        /// Player, dealer, player, dealer.
        Alternate "alternate",
        /// Player, player, dealer, dealer.
        Pairs "pairs",
    }
}

impl DealOrder {
    /// Where the player's first two cards are in the stream, and where the dealer's.
    pub fn first_draws(self) -> [[usize; 2]; 2] {
        match self {
            DealOrder::Alternate => [[0, 2], [1, 3]],
            DealOrder::Pairs => [[0, 1], [2, 3]],
        }
    }
}

pub fn rank(card: u64) -> u64 {
    card / 4
}

pub fn suit(card: u64) -> u64 {
    card % 4
}

/// From ace (1) to king (13).
pub fn ace_low_rank(card: u64) -> u64 {
    (rank(card) + 1) % 13 + 1
}
