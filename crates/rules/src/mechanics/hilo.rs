//! Hilo: will the next card be higher or lower?

use std::ops::RangeInclusive;

use super::cards::*;
use super::*;

/// The game has no end. These are how many cards are drawn if a bet does not say, and at most.
pub const USUAL_CARDS: u64 = 52;
pub const MOST_CARDS: u64 = 1_000;

choice! {
    Guess { Higher "higher", Lower "lower", Skip "skip", Same "same" }
}

pub struct Hilo {
    pub deck: Deck,
    /// How many cards to draw. The game itself has no end.
    pub cards: usize,
    /// The card that the first guess is made on. It is not one of the stream's.
    pub start_card: Option<u64>,
    pub guesses: Vec<Guess>,
    /// The first cards after the start card.
    pub claim: Option<Vec<u64>>,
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

impl Wager for Hilo {
    fn words(&self) -> usize {
        self.cards
    }

    /// A scan looks at the first cards only, and brings no more words than those need.
    fn draw(&self, draws: &mut Draws) {
        self.deck.deal(draws.words.len(), draws);
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        let (claimed, moves) = (self.claim.as_ref()?, self.guesses.len());
        Some(
            Comparison::of_start(claimed, values, BY_CARD)
                .enough_for(moves, claimed.len() >= moves),
        )
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let showing = std::iter::once(self.start_card?).chain(values.iter().copied());
        let winning: Vec<_> =
            showing.zip(&self.guesses).map(|(card, &guess)| winning_ranks(card, guess)).collect();
        let chances = winning.iter().map(|ranks| (ranks.clone().count() as u64, 13)).collect();
        let loses = |step: usize| !winning[step].contains(&ace_low_rank(values[step]));
        let mut settlement = Settlement::climb(chances, winning.len(), loses)?;
        if self.guesses.iter().all(|&guess| guess == Guess::Skip) {
            settlement.outcome = Outcome::Unfinished;
        }
        Some(Settlement { needs_winner_rule: true, case: Case::UsualIfShown, ..settlement })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        padded(self.claim.as_ref()?, self.cards)
    }
}
