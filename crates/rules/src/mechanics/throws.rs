//! Rock Paper Scissors: throws against the house until the player stops or loses.

use super::*;

choice! {
    /// As a value, each is its place in this list, and beats the one before it.
    Throw { Rock "rock", Paper "paper", Scissors "scissors" }
}

pub const SIGNS: u64 = 3;
/// The game has no end. These are how many throws are drawn if a bet does not say, and at most.
pub const USUAL_THROWS: usize = 20;
pub const MOST_THROWS: usize = 200;

pub struct Throws {
    /// How many of the house's throws to draw. The game itself has no end.
    pub throws: usize,
    pub guesses: Vec<Throw>,
    /// The house's first throws.
    pub claim: Option<Vec<u64>>,
}

impl Wager for Throws {
    fn words(&self) -> usize {
        self.throws
    }

    fn draw(&self, draws: &mut Draws) {
        (0..self.throws).for_each(|_| draws.below(SIGNS));
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        let claimed = self.claim.as_ref()?;
        let moves = self.settle(values).and_then(|it| it.step).unwrap_or(0);
        let found = Comparison::of_start(claimed, values, (identity, SIGNS));
        Some(found.enough_for(moves, claimed.len() >= moves))
    }

    /// A draw is a step that cannot be lost, and adds nothing.
    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let lead = |step: usize| (self.guesses[step] as u64 + SIGNS - values[step]) % SIGNS;
        let moves = self.guesses.len();
        let chances =
            (0..moves).map(|step| if lead(step) == 0 { (1, 1) } else { (1, 2) }).collect();
        let mut settlement = Settlement::climb_at_once(chances, moves, |step| lead(step) == 2)?;
        if (0..moves).all(|step| lead(step) == 0) {
            settlement.outcome = Outcome::PartReturned;
        }
        Some(settlement)
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        padded(self.claim.as_ref()?, self.throws)
    }
}
