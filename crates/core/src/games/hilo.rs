//! Hilo: the claim is the cards after the start card, and the play that card and the guesses.

use rules::mechanics::cards::{Deck, ace_low_rank};
use rules::mechanics::hilo::{Guess, Hilo, MOST_CARDS, USUAL_CARDS};

use super::cards::{card_name, card_names, read_card, read_cards};
use super::prelude::*;
use crate::base::list_text;

/// How many cards a bet may ask to see.
const CARDS: std::ops::RangeInclusive<u64> = 1..=MOST_CARDS;

/// Hilo's cards.
#[apply(data)]
pub struct HiloBoard {
    /// The cards after the start card.
    pub cards: Vec<String>,
    /// The card that the player started on, which the seeds do not give.
    pub start_card: Option<String>,
    /// The player's guess before each card.
    pub guesses: Vec<&'static str>,
}

impl Notation for Deck {
    fn fields(&self) -> Vec<Field> {
        vec![
            Field::whole(Key::Cards, CARDS).or(USUAL_CARDS.to_string().leak()),
            Field::list(Key::Claimed),
            Field::list(Key::StartCard),
            Field::words(Key::Guesses, Guess::NAMES),
        ]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let cards = fields.optional(Key::Cards, |cards| cards.whole(CARDS))?;
        let cards = cards.unwrap_or(USUAL_CARDS) as usize;
        let start_card = fields.optional(Key::StartCard, read_card)?;
        let guesses = fields.optional(Key::Guesses, |guesses| guesses.choices(cards))?;
        if guesses.is_some() {
            fields.need(Key::StartCard)?;
        }
        let claim = fields.optional(Key::Claimed, |claim| {
            // One card more is let through, since it may be the start card.
            read_cards(claim, cards + 1).map_err(|error| match error.code {
                ErrorCode::TooMany => claim.error(ErrorCode::TooMany).with_max(cards),
                _ => error,
            })
        })?;
        Ok(Arc::new(Hilo {
            deck: *self,
            cards,
            start_card,
            guesses: guesses.unwrap_or_default(),
            claim,
        }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        let claim = fields.get(Key::Claimed).map(Entry::to_text).unwrap_or_default();
        let after_start = Vec::from_iter(list_text::items(&claim).skip(1)).join(" ");
        vec![Hint::fixing(HintCode::HiloShifted, Key::Claimed, after_start)]
    }
}

impl Shown for Hilo {
    fn name(&self, value: u64) -> Value {
        card_name(value).into()
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.names(self.claim.as_ref()?))
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        Drawing::Hilo(HiloBoard {
            cards: card_names(values),
            start_card: self.start_card.map(card_name),
            guesses: names_of(&self.guesses),
        })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        let of = Box::new(|values: &[u64]| ace_low_rank(values[0]));
        Ok(Measure { of, words: Some(1), ..Measure::uniform(MeasureKind::FirstRank, 1, 13) })
    }
}
