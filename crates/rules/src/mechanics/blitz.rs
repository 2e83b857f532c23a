//! Blitz: a run of cards that wins if none repeats.

use std::ops::RangeInclusive;

use super::cards::*;
use super::*;

pub struct BlitzRules {
    pub deck: Deck,
    /// The lengths of run that a player can choose.
    pub cards: RangeInclusive<u64>,
}

/// The player chooses only the number of cards.
pub struct Blitz {
    pub deck: Deck,
    pub cards: usize,
    /// The first cards, or all.
    pub claim: Option<Vec<u64>>,
}

pub fn cards_before_repeat(cards: &[u64]) -> usize {
    let mut is_seen = [false; DECK_SIZE as usize];
    cards.iter().take_while(|&&card| !std::mem::replace(&mut is_seen[card as usize], true)).count()
}

/// Where each card first stands. Two runs repeat alike if these are equal.
pub fn first_places(cards: &[u64]) -> Vec<usize> {
    cards.iter().filter_map(|card| cards.iter().position(|other| other == card)).collect()
}

impl Blitz {
    pub fn chances(&self) -> Vec<(u64, u64)> {
        (0..self.cards as u64).map(|seen| (DECK_SIZE - seen, DECK_SIZE)).collect()
    }
}

impl Wager for Blitz {
    fn words(&self) -> usize {
        self.cards
    }

    fn draw(&self, draws: &mut Draws) {
        self.deck.deal(self.cards, draws);
    }

    /// The operator's own example fits no order of suits. So suits count only where they change
    /// whether a card repeats.
    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        let claimed = self.claim.as_ref()?;
        let mut comparison = Comparison::of_start(claimed, values, BY_RANK);
        if comparison.agrees && !first_places(values).starts_with(&first_places(claimed)) {
            comparison = Comparison::of_start(claimed, values, BY_CARD);
        }
        Some(comparison.enough_if(claimed.len() > cards_before_repeat(values)))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let distinct = cards_before_repeat(values);
        let settlement = Settlement::fair(distinct == self.cards, Ratio::product(&self.chances()));
        Some(Settlement { step: Some(self.cards.min(distinct + 1)), ..settlement })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        padded(self.claim.as_ref()?, self.cards)
    }
}
