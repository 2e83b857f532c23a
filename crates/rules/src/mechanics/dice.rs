//! Dice: a roll from 0.00 to 100.00, counted in hundredths.

use std::ops::RangeInclusive;

use super::*;

pub const HIGHEST_ROLL: u64 = 10_000;
pub const ROLLS: u64 = HIGHEST_ROLL + 1;

choice! {
    /// The side of the target that a Dice player backs.
    Direction {
        /// A roll above it.
        Above "above",
        /// A roll below it.
        Below "below",
    }
}

/// A bet on Dice. Its numbers are in hundredths.
#[derive(Clone, Copy)]
pub struct Dice {
    /// What the player backed, with a target from 1 to 9,999.
    pub play: Option<(Direction, u64)>,
    /// The roll that the casino showed.
    pub claim: Option<u64>,
}

impl Dice {
    #[doc(hidden)]
    pub fn winning_rolls(&self) -> Option<RangeInclusive<u64>> {
        match self.play.filter(|(_, target)| (1..HIGHEST_ROLL).contains(target))? {
            (Direction::Above, target) => Some(target + 1..=HIGHEST_ROLL),
            (Direction::Below, target) => Some(0..=target - 1),
        }
    }
}

impl Wager for Dice {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        draws.below(ROLLS);
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        Some(Comparison::of_value(self.claim? == values[0], values[0], 1.0 / ROLLS as f64))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let (roll, (_, target), winning) = (values[0], self.play?, self.winning_rolls()?);
        let count = winning.end() - winning.start() + 1;
        Some(Settlement {
            chance: Some(Ratio::new(count, ROLLS)),
            needs_winner_rule: roll == target,
            // The prize is worked out of 10,000 rolls, though there are 10,001.
            ..Settlement::fair(winning.contains(&roll), Ratio::new(count, HIGHEST_ROLL))
        })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        Some(vec![self.claim?])
    }
}
