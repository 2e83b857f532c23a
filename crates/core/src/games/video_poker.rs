//! Video Poker: the claim is `dealt / final`, either of which may be left out. The play is the holds.

use rules::mechanics::cards::ace_low_rank;
use rules::mechanics::video_poker::{
    HAND, PokerClaim, PokerRules, VideoPoker, hand_of, last_draws,
};

use super::cards::{DealtCard, card_name, card_names, dealt, read_cards};
use super::prelude::*;

/// The cards.
#[apply(data)]
pub struct PokerBoard {
    /// The five that are dealt, and then the five spares.
    pub cards: Vec<String>,
    /// The places that were held, from 0; `None` if the bet does not say.
    pub hold: Option<Vec<u64>>,
    /// The hand after the draw. It is empty without `hold`.
    pub last: Vec<DealtCard>,
    /// What that hand is, such as `two_pairs`.
    pub hand: Option<&'static str>,
}

/// Stands for no card held, since an empty field says nothing.
const NONE_HELD: &[&str] = &["none"];

fn read_hold(list: Entry) -> Result<Vec<u64>> {
    list.position_in(NONE_HELD)
        .map(|_| Vec::new())
        .or_else(|_| list.distinct_numbers(HAND, 0..=HAND as u64 - 1))
}

fn read_claim(claim: Entry) -> Result<PokerClaim> {
    let lists = claim.groups(2)?;
    let cards =
        |at: usize, most| lists.get(at).map_or(Ok(Vec::new()), |&list| read_cards(list, most));
    let (dealt, last) = (cards(0, 2 * HAND)?, cards(1, HAND)?);
    if !last.is_empty() && last.len() < HAND {
        return Err(claim.error(ErrorCode::TooFew).with_range(HAND, HAND));
    }
    Ok(PokerClaim { dealt, last })
}

impl Notation for PokerRules {
    fn fields(&self) -> Vec<Field> {
        vec![Field::list(Key::Claimed), Field::list(Key::Hold)]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let hold = fields.optional(Key::Hold, read_hold)?;
        Ok(Arc::new(VideoPoker {
            rules: *self,
            hold,
            claim: fields.optional(Key::Claimed, read_claim)?,
        }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        let claim = fields.get(Key::Claimed).and_then(|claim| read_claim(claim).ok());
        let only = claim.filter(|claim| claim.dealt.len() == HAND && claim.last.is_empty());
        let as_last = only.map(|claim| format!("/ {}", card_names(&claim.dealt).join(" ")));
        // Places count from 0, and people count from 1.
        let places =
            fields.get(Key::Hold).and_then(|hold| hold.numbers(HAND, 1..=HAND as u64).ok());
        let recounted =
            places.map(|all| Value::list(all.iter().map(|place| place - 1)).to_string());
        let hints = [
            as_last.map(|text| Hint::fixing(HintCode::FinalHand, Key::Claimed, text)),
            recounted.map(|text| Hint::fixing(HintCode::WrongParams, Key::Hold, text)),
        ];
        hints.into_iter().flatten().collect()
    }
}

impl Shown for VideoPoker {
    fn name(&self, value: u64) -> Value {
        card_name(value).into()
    }

    fn claimed(&self) -> Option<Value> {
        let PokerClaim { dealt, last } = self.claim.as_ref()?;
        Some(if last.is_empty() {
            self.names(dealt)
        } else {
            Value::list([dealt, last].map(|it| self.names(it)))
        })
    }

    fn drawing(&self, cards: &[u64]) -> Drawing {
        let hold = self.held(cards);
        Drawing::VideoPoker(PokerBoard {
            cards: card_names(cards),
            last: hold.as_ref().map(|hold| dealt(cards, &last_draws(hold))).unwrap_or_default(),
            hand: self.last_hand(cards).map(|last| hand_of(&last).name()),
            hold,
        })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        let of = Box::new(|cards: &[u64]| ace_low_rank(cards[0]));
        Ok(Measure { of, ..Measure::uniform(MeasureKind::FirstRank, 1, 13) })
    }
}
