//! Hilo: will the next card be higher or lower?

use std::ops::RangeInclusive;

use super::cards::*;
use super::padded;
use super::prelude::*;

choice! {
    Guess { Higher "higher", Lower "lower", Skip "skip", Same "same" }
}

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

#[derive(Clone, Copy)]
pub(crate) struct HiloRules {
    pub deck: Deck,
    /// Whether real bets confirm every guess but "same" on a king, which none has made.
    pub are_guesses_confirmed: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Hilo {
    pub rules: HiloRules,
    /// How many cards to draw. The game itself has no end.
    pub cards: usize,
}

#[derive(Clone)]
pub(crate) struct HiloPlay {
    /// The card that the first guess is made on. It is not one of the stream's.
    pub start_card: Option<u64>,
    pub guesses: Vec<Guess>,
}

/// The ranks that win a guess made on this card. An equal rank wins, except for `higher` on an ace
/// and `lower` on a king, which could otherwise never lose.
fn winning_ranks(card: u64, guess: Guess) -> RangeInclusive<u64> {
    let rank = ace_low_rank(card);
    match guess {
        Guess::Higher => rank.max(2)..=13,
        Guess::Lower => 1..=rank.min(12),
        Guess::Same => rank..=rank,
        Guess::Skip => 1..=13,
    }
}

/// Whether the claim fits once its first card is dropped, or once a card is put before it.
fn is_shifted(claimed: &[u64], values: &[u64]) -> bool {
    let start_alike = |a: &[u64], b: &[u64]| {
        !a.is_empty() && !b.is_empty() && a.iter().zip(b).all(|(a, b)| a == b)
    };
    start_alike(&claimed[1..], values) || start_alike(claimed, &values[1..])
}

impl Hilo {
    pub fn measure(self) -> Measure {
        let of = Box::new(|values: &[u64]| ace_low_rank(values[0]));
        Measure { of, words: Some(1), ..Measure::uniform(MeasureKind::FirstRank, 1, 13) }
    }
}

impl Generator for Hilo {
    fn words(&self) -> usize {
        self.cards
    }

    fn draw(&self, draws: &mut Draws) {
        self.rules.deck.deal_all(draws);
    }

    fn result(&self, values: &[u64]) -> Value {
        card_names(values).into()
    }

    fn label(&self, value: u64) -> String {
        card_name(value)
    }
}

impl Mechanic for Hilo {
    type Play = HiloPlay;
    /// The first cards after the start card. One that includes the start card may be one too long.
    type Claim = Vec<u64>;

    fn drawing(&self, values: &[u64], play: &HiloPlay) -> Drawing {
        Drawing::Hilo(HiloBoard {
            cards: card_names(values),
            start_card: play.start_card.map(card_name),
            guesses: names_of(&play.guesses),
        })
    }

    fn compare(&self, values: &[u64], claimed: &Self::Claim, play: &HiloPlay) -> Comparison {
        let mut comparison =
            Comparison::of_start(claimed, values, (identity, DECK_SIZE), card_name);
        if !comparison.agrees() && is_shifted(claimed, values) {
            comparison.compared = claimed.len().min(self.cards);
            return comparison.doubtful(HintCode::HiloShifted);
        }
        comparison.enough_for(play.guesses.len(), claimed.len() >= play.guesses.len())
    }

    fn values_shown(&self, cards: &Self::Claim, _: &Self::Play) -> Option<Vec<u64>> {
        padded(cards, self.words())
    }

    fn settle(&self, values: &[u64], play: &HiloPlay) -> Option<Settlement> {
        let showing = std::iter::once(play.start_card?).chain(values.iter().copied());
        let winning: Vec<_> =
            showing.zip(&play.guesses).map(|(card, &guess)| winning_ranks(card, guess)).collect();
        let chances = || winning.iter().map(|ranks| (ranks.clone().count() as u64, 13)).collect();
        let loses = |step: usize| !winning[step].contains(&ace_low_rank(values[step]));
        let mut settlement = Settlement::climb(chances, winning.len(), loses)?;
        if play.guesses.iter().all(|&guess| guess == Guess::Skip) {
            settlement.outcome = Outcome::Unfinished;
        }
        let is_confirmed = self.rules.are_guesses_confirmed && !winning.contains(&(13..=13));
        Some(settlement.needing_winner_rule(true).confirmed_if(is_confirmed))
    }
}
