//! Prime Dice: the roll of Dice, backed to fall inside or outside ranges.

use std::ops::Range;

use super::dice::{Dice, HIGHEST_ROLL, ROLLS};
use super::*;

choice! {
    Condition { Between "between", Outside "outside", BetweenTwo "between-two" }
}

pub struct PrimeDice {
    /// The roll and its claim.
    pub roll: Dice,
    /// The targets rise. There are four for `BetweenTwo`, and otherwise two.
    pub play: Option<(Condition, Vec<u64>)>,
}

impl PrimeDice {
    /// A roll on a target loses.
    pub fn winning_rolls(&self) -> Vec<Range<u64>> {
        match &self.play {
            None => Vec::new(),
            Some((Condition::Outside, ends)) => vec![0..ends[0], ends[1] + 1..ROLLS],
            Some((_, ends)) => ends.chunks(2).map(|pair| pair[0] + 1..pair[1]).collect(),
        }
    }
}

impl Wager for PrimeDice {
    fn words(&self) -> usize {
        self.roll.words()
    }

    fn draw(&self, draws: &mut Draws) {
        self.roll.draw(draws);
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        self.roll.compare(values)
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let ((_, targets), winning) = (self.play.as_ref()?, self.winning_rolls());
        let count = Some(winning.iter().map(|it| it.end - it.start).sum()).filter(|&it| it > 0)?;
        let won = winning.iter().any(|rolls| rolls.contains(&values[0]));
        Some(Settlement {
            chance: Some(Ratio::new(count, ROLLS)),
            needs_winner_rule: targets.contains(&values[0]),
            ..Settlement::fair(won, Ratio::new(count, HIGHEST_ROLL))
        })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        self.roll.values_claimed()
    }
}
