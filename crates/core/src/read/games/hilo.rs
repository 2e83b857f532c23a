//! Hilo: the claim is the cards after the start card, and the play that card and the guesses.

use std::ops::RangeInclusive;

use super::cards::{read_card, read_cards};
use super::prelude::*;
use crate::base::list_text;
use crate::mechanics::hilo::{Guess, Hilo, HiloPlay, HiloRules};

/// How many cards a bet may ask to see.
const CARDS: RangeInclusive<u64> = 1..=1000;
const USUAL_CARDS: u64 = 52;

impl Notation for HiloRules {
    type Mechanic = Hilo;

    fn fields(&self) -> Vec<Field> {
        vec![
            Field::whole(Key::Cards, CARDS).or(USUAL_CARDS.to_string().leak()),
            Field::list(Key::Claimed),
            Field::list(Key::StartCard),
            Field::words(Key::Guesses, Guess::NAMES),
        ]
    }

    fn read_settings(&self, fields: &Fields) -> Result<Hilo> {
        let cards = fields.optional(Key::Cards, |cards| cards.whole(CARDS))?;
        Ok(Hilo { rules: *self, cards: cards.unwrap_or(USUAL_CARDS) as usize })
    }

    fn read_play(game: &Hilo, fields: &Fields) -> Result<PlayOf<Self>> {
        let start_card = fields.optional(Key::StartCard, read_card)?;
        let guesses = fields.optional(Key::Guesses, |guesses| guesses.choices(game.cards))?;
        if guesses.is_some() {
            fields.need(Key::StartCard)?;
        }
        Ok(HiloPlay { start_card, guesses: guesses.unwrap_or_default() })
    }

    fn read_claim(game: &Hilo, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        fields.optional(Key::Claimed, |claim| {
            // One card more is let through, since it may be the start card.
            read_cards(claim, game.cards + 1).map_err(|error| match error.code {
                ErrorCode::TooMany => claim.error(ErrorCode::TooMany).with_max(game.cards),
                _ => error,
            })
        })
    }

    fn read_measure(game: Hilo, _: &Fields) -> Result<Option<Measure>> {
        Ok(Some(game.measure()))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        let claim = fields.get(Key::Claimed).map(Entry::to_text).unwrap_or_default();
        let after_start = Vec::from_iter(list_text::items(&claim).skip(1)).join(" ");
        vec![Hint::fixing(HintCode::HiloShifted, Key::Claimed, after_start)]
    }
}
