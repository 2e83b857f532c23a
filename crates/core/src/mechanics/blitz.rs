//! Blitz: a run of cards that wins if none repeats.

use std::ops::RangeInclusive;

use super::cards::*;
use super::padded;
use super::prelude::*;

/// Blitz's cards.
#[apply(data)]
pub struct BlitzBoard {
    /// All the cards.
    pub cards: Vec<String>,
    /// The places, from 0, of the first card to come twice.
    pub repeat: Option<[usize; 2]>,
}

pub(crate) struct BlitzRules {
    pub deck: Deck,
    /// The lengths of run that a player can choose.
    pub cards: RangeInclusive<u64>,
}

#[derive(Clone, Copy)]
pub(crate) struct Blitz {
    pub deck: Deck,
    pub cards: u64,
}

fn cards_before_repeat(cards: &[u64]) -> usize {
    let mut seen = 0u64;
    let is_new = |card: &&u64| {
        let before = seen;
        seen |= 1 << **card;
        seen != before
    };
    cards.iter().take_while(is_new).count()
}

/// Where each card first stands. Two runs repeat alike if these are equal.
fn first_places(cards: &[u64]) -> Vec<usize> {
    cards.iter().filter_map(|card| cards.iter().position(|other| other == card)).collect()
}

impl Blitz {
    fn chances(&self) -> Vec<(u64, u64)> {
        (0..self.cards).map(|seen| (DECK_SIZE - seen, DECK_SIZE)).collect()
    }

    pub fn measure(self) -> Measure {
        let of = Box::new(|values: &[u64]| cards_before_repeat(values) as u64);
        Measure::survived(MeasureKind::CardsBeforeRepeat, &self.chances(), of)
    }
}

impl Generator for Blitz {
    fn words(&self) -> usize {
        self.cards as usize
    }

    fn draw(&self, draws: &mut Draws) {
        self.deck.deal_all(draws);
    }

    fn result(&self, values: &[u64]) -> Value {
        card_names(values).into()
    }

    fn label(&self, value: u64) -> String {
        card_name(value)
    }
}

impl Mechanic for Blitz {
    /// The player only chooses the number of cards, which is a setting.
    type Play = ();
    /// The first cards, or all.
    type Claim = Vec<u64>;

    fn drawing(&self, values: &[u64], _: &()) -> Drawing {
        let second = cards_before_repeat(values);
        let repeat = first_places(values).get(second).map(|&first| [first, second]);
        Drawing::Blitz(BlitzBoard { cards: card_names(values), repeat })
    }

    fn compare(&self, values: &[u64], claimed: &Self::Claim, _: &()) -> Comparison {
        let mut comparison = compare_ranks(claimed, values);
        // A wrong suit is allowed, unless it changes whether a card repeats.
        if comparison.agrees() && !first_places(values).starts_with(&first_places(claimed)) {
            comparison = Comparison::of_start(claimed, values, (identity, DECK_SIZE), card_name);
        }
        comparison.enough_if(claimed.len() > cards_before_repeat(values))
    }

    fn values_shown(&self, cards: &Self::Claim, _: &Self::Play) -> Option<Vec<u64>> {
        padded(cards, self.words())
    }

    fn settle(&self, values: &[u64], _: &()) -> Option<Settlement> {
        let distinct = cards_before_repeat(values);
        let settlement =
            Settlement::fair(distinct == values.len(), Ratio::product(&self.chances()));
        Some(Settlement { step: Some(values.len().min(distinct + 1)), ..settlement })
    }
}
