//! Blitz: the claim is the cards. There is no play beyond choosing how many.

use rules::mechanics::blitz::{Blitz, BlitzRules, cards_before_repeat, first_places};

use super::cards::{card_name, card_names, read_cards};
use super::prelude::*;

/// Blitz's cards.
#[apply(data)]
pub struct BlitzBoard {
    /// All the cards.
    pub cards: Vec<String>,
    /// The places, from 0, of the first card to come twice.
    pub repeat: Option<[usize; 2]>,
}

impl Notation for BlitzRules {
    fn fields(&self) -> Vec<Field> {
        vec![Field::whole(Key::Cards, self.cards.clone()).required(), Field::list(Key::Claimed)]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let cards = fields.need(Key::Cards)?.whole(self.cards.clone())? as usize;
        let claim = fields.optional(Key::Claimed, |claim| read_cards(claim, cards))?;
        Ok(Arc::new(Blitz { deck: self.deck, cards, claim }))
    }
}

impl Shown for Blitz {
    fn name(&self, value: u64) -> Value {
        card_name(value).into()
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.names(self.claim.as_ref()?))
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        let second = cards_before_repeat(values);
        let repeat = first_places(values).get(second).map(|&first| [first, second]);
        Drawing::Blitz(BlitzBoard { cards: card_names(values), repeat })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        let of = Box::new(|values: &[u64]| cards_before_repeat(values) as u64);
        Ok(Measure::survived(MeasureKind::CardsBeforeRepeat, &self.chances(), of))
    }

    fn remark(&self, values: &[u64], agrees: bool) -> Option<HintCode> {
        (agrees && !values.starts_with(self.claim.as_ref()?)).then_some(HintCode::SuitsDiffer)
    }
}
