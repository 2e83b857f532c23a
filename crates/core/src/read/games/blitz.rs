//! Blitz: the claim is the cards. There is no play beyond choosing how many.

use super::cards::read_cards;
use super::prelude::*;
use crate::mechanics::blitz::{Blitz, BlitzRules};

impl Notation for BlitzRules {
    type Mechanic = Blitz;

    fn fields(&self) -> Vec<Field> {
        vec![Field::whole(Key::Cards, self.cards.clone()).required(), Field::list(Key::Claimed)]
    }

    fn read_settings(&self, fields: &Fields) -> Result<Blitz> {
        Ok(Blitz { deck: self.deck, cards: fields.need(Key::Cards)?.whole(self.cards.clone())? })
    }

    fn read_play(_: &Blitz, _: &Fields) -> Result<PlayOf<Self>> {
        Ok(())
    }

    fn read_claim(game: &Blitz, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        fields.optional(Key::Claimed, |claim| read_cards(claim, game.words()))
    }

    fn read_measure(game: Blitz, _: &Fields) -> Result<Option<Measure>> {
        Ok(Some(game.measure()))
    }
}
