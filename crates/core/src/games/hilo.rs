//! Hilo: will the next card be higher or lower?

use super::cards::*;
use super::prelude::*;

pub(crate) const DECK: Deck = Deck([DIAMONDS, HEARTS, SPADES, CLUBS]);
const CARDS: Field = Field::whole(Key::Cards, 1, 1000).or("52");
const GUESSES: &[&str] = &["higher", "lower", "skip"];
const HIGHER: u64 = 0;
const SKIP: u64 = 2;

pub(super) static SPEC: Spec = Spec {
    name: "Hilo",
    assumption: None,
    payout_assumption: Some(Assumption::PayoutFormula),
    edge: Edge::Unknown,
    fields: &[
        CARDS,
        Field::list(Key::Claimed),
        Field::list(Key::StartCard),
        Field::words(Key::Guesses, GUESSES),
    ],
    filters: WHOLE_RANGE,
    example: "nonce=1&cards=10&claimed=7S+10S+4H+9H+KD",
    read: |fields| Ok(Box::new(Hilo { cards: CARDS.read(fields)? as usize })),
};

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

struct Hilo {
    cards: usize,
}

/// The ranks that win a guess made on this card. On an ace or a king, the guess that could not
/// lose is strict.
fn winning_ranks(card: u64, guess: u64) -> std::ops::RangeInclusive<u64> {
    let rank = ace_low_rank(card);
    match guess {
        SKIP => 1..=13,
        HIGHER => rank.max(2)..=13,
        _ => 1..=rank.min(12),
    }
}

impl Hilo {
    fn read_guesses(&self, fields: &Fields) -> Result<Vec<u64>> {
        Ok(fields
            .optional(Key::Guesses, |list| list.choices(self.cards, GUESSES))?
            .unwrap_or_default())
    }
}

impl Rules for Hilo {
    fn words(&self) -> usize {
        self.cards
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

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing> {
        Ok(Drawing::Hilo(HiloBoard {
            cards: card_names(values),
            start_card: fields.optional(Key::StartCard, read_card)?.map(card_name),
            guesses: self
                .read_guesses(fields)?
                .iter()
                .map(|&guess| GUESSES[guess as usize])
                .collect(),
        }))
    }

    fn compare(
        &self,
        values: &[u64],
        claim: Entry,
        play: Option<&Settlement>,
    ) -> Result<Comparison> {
        let too_many = || claim.error(ErrorCode::TooMany).with_max(self.cards);
        // One card more is allowed for, since it may be the start card.
        let claimed = read_cards(claim, self.cards + 1)
            .map_err(|error| if error.code == ErrorCode::TooMany { too_many() } else { error })?;
        let comparison = Comparison::of_start(self.result(&claimed), &claimed, values, DECK_SIZE);
        let overlap = |a: &[u64], b: &[u64]| {
            !a.is_empty() && !b.is_empty() && a.iter().zip(b).all(|(a, b)| a == b)
        };
        let after_first = claimed.get(1..).unwrap_or_default();
        if !comparison.agrees() && (overlap(after_first, values) || overlap(&claimed, &values[1..]))
        {
            let compared = claimed.len().min(self.cards);
            return Ok(Comparison { compared, ..comparison.doubtful(HintCode::HiloShifted) });
        }
        if claimed.len() > self.cards {
            return Err(too_many());
        }
        Ok(comparison.enough_if(play.is_none_or(|play| claimed.len() >= play.moves.len())))
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        fields.optional(Key::StartCard, read_card)?;
        let guesses = self.read_guesses(fields)?;
        if guesses.is_empty() {
            return Ok(None);
        }
        let start = read_card(fields.need(Key::StartCard)?)?;
        let showing = std::iter::once(&start).chain(values);
        let winning: Vec<_> =
            showing.zip(&guesses).map(|(&card, &guess)| winning_ranks(card, guess)).collect();
        let chances = winning.iter().map(|ranks| (ranks.clone().count() as u64, 13)).collect();
        let only_skips = guesses.iter().all(|&guess| guess == SKIP);
        let mut settlement = Settlement::climb(chances, guesses, &|i, _| {
            !winning[i].contains(&ace_low_rank(values[i]))
        });
        if only_skips {
            settlement.outcome = Outcome::Unfinished;
        }
        Ok(Some(settlement.doubting(Some(Assumption::HiloGuesses))))
    }

    fn measure(&self, _: &Fields) -> Result<Option<Measure>> {
        let of = Box::new(|values: &[u64]| ace_low_rank(values[0]));
        Ok(Some(Measure { of, words: Some(1), ..Measure::uniform(MeasureKind::FirstRank, 1, 13) }))
    }
}
