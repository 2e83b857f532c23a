//! Blitz: a run of cards that wins if none repeats.

use super::cards::*;
use super::prelude::*;
use crate::rules::Agreement;

pub(crate) const DECK: Deck = Deck([SPADES, HEARTS, CLUBS, DIAMONDS]);
const CARDS: Field = Field::whole(Key::Cards, 5, 36).required();

pub(super) static SPEC: Spec = Spec {
    name: "Blitz",
    assumption: None,
    payout_assumption: None,
    edge: Edge::Published(2),
    fields: &[CARDS, Field::list(Key::Claimed)],
    filters: WHOLE_RANGE,
    example: "nonce=1&cards=10&claimed=7C+10C+4H+9H+KS+5H+10C+5S+JC+7H",
    read: |fields| Ok(Box::new(Blitz { cards: CARDS.read(fields)? })),
};

/// Blitz's cards.
#[apply(data)]
pub struct BlitzBoard {
    /// All the cards.
    pub cards: Vec<String>,
    /// The places, from 0, of the first card to come twice.
    pub repeat: Option<[usize; 2]>,
}

struct Blitz {
    cards: u64,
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
}

impl Rules for Blitz {
    fn words(&self) -> usize {
        self.cards as usize
    }

    fn draw(&self, draws: &mut Draws) {
        DECK.deal_all(draws);
    }

    fn label(&self, value: u64) -> String {
        card_name(value)
    }

    fn result(&self, values: &[u64]) -> Value {
        card_names(values).into()
    }

    fn drawing(&self, values: &[u64], _: &Fields) -> Result<Drawing> {
        let second = cards_before_repeat(values);
        let repeat = first_places(values).get(second).map(|&first| [first, second]);
        Ok(Drawing::Blitz(BlitzBoard { cards: card_names(values), repeat }))
    }

    fn compare(&self, values: &[u64], claim: Entry, _: Option<&Settlement>) -> Result<Comparison> {
        let claimed = read_cards(claim, self.words())?;
        let mut comparison = compare_ranks(&claimed, values);
        if !first_places(values).starts_with(&first_places(&claimed)) {
            (comparison.agreement, comparison.hint) = (Agreement::Differs, None);
        }
        Ok(comparison.enough_if(claimed.len() > cards_before_repeat(values)))
    }

    fn settle(&self, values: &[u64], _: &Fields) -> Result<Option<Settlement>> {
        let distinct = cards_before_repeat(values);
        let settlement =
            Settlement::fair(distinct == values.len(), Ratio::product(&self.chances()));
        Ok(Some(Settlement { step: Some(values.len().min(distinct + 1)), ..settlement }))
    }

    fn measure(&self, _: &Fields) -> Result<Option<Measure>> {
        let of = Box::new(|values: &[u64]| cards_before_repeat(values) as u64);
        Ok(Some(Measure::survived(MeasureKind::CardsBeforeRepeat, &self.chances(), of)))
    }
}
