//! Perfect Pairs and 21+3.

use crate::mechanics::cards::{ACE, HEARTS, rank, suit};

/// The hand that wins a side bet, and what it pays to 1.
type Win = (&'static str, u64);

fn best(hands: &[(bool, &'static str, u64)]) -> Option<Win> {
    hands.iter().find(|(is_held, ..)| *is_held).map(|&(_, hand, pays)| (hand, pays))
}

/// Both side bets, on the player's two cards and the dealer's up card.
pub fn side_bets(cards: [u64; 3]) -> [Option<Win>; 2] {
    let [first, second, _] = cards;
    let is_pair = rank(first) == rank(second);
    let is_red = |card| suit(card) <= HEARTS;
    let pairs = best(&[
        (first == second, "perfect_pair", 25),
        (is_pair && is_red(first) == is_red(second), "coloured_pair", 10),
        (is_pair, "mixed_pair", 6),
    ]);

    let ranks = cards.iter().fold(0u32, |ranks, &card| ranks | 1 << rank(card));
    let is_flush = cards.iter().all(|&card| suit(card) == suit(first));
    let is_trips = ranks.count_ones() == 1;
    let is_straight = ranks >> ranks.trailing_zeros() == 0b111 || ranks == 1 << ACE | 0b11;
    let three_cards = best(&[
        (is_trips && is_flush, "suited_trips", 100),
        (is_straight && is_flush, "straight_flush", 50),
        (is_trips, "trips", 30),
        (is_straight, "straight", 10),
        (is_flush, "flush", 4),
    ]);
    [pairs, three_cards]
}
