//! Dice: a roll from 0.00 to 100.00, counted in hundredths.

use std::ops::RangeInclusive;

use super::prelude::*;

pub(crate) const HIGHEST_ROLL: u64 = 10_000;
const ROLLS: u64 = HIGHEST_ROLL + 1;

choice! {
    Direction { Above "above", Below "below" }
}

/// Dice's track.
#[apply(data)]
pub struct DiceBoard {
    /// The roll.
    pub roll: String,
    /// The player's target.
    pub target: Option<String>,
    /// Whether the player backed a roll above it.
    pub above: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Dice;

/// The player backs a roll on one side of the target.
#[derive(Clone, Copy)]
pub(crate) struct DicePlay {
    pub direction: Direction,
    pub target: u64,
}

impl DicePlay {
    pub fn winning_rolls(self) -> RangeInclusive<u64> {
        match self.direction {
            Direction::Above => self.target + 1..=HIGHEST_ROLL,
            Direction::Below => 0..=self.target - 1,
        }
    }
}

impl Dice {
    pub fn measure(self) -> Measure {
        Measure {
            bins: (0..HIGHEST_ROLL).step_by(500).collect(),
            at_least: Box::new(|roll| ROLLS.saturating_sub(roll) as f64 / ROLLS as f64),
            range: 0..=HIGHEST_ROLL,
            is_in_hundredths: true,
            ..Measure::uniform(MeasureKind::Roll, 0, 1)
        }
    }
}

impl Generator for Dice {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        draws.below(ROLLS);
    }

    fn label(&self, value: u64) -> String {
        hundredths_text(value)
    }

    fn result(&self, values: &[u64]) -> Value {
        self.label(values[0]).into()
    }
}

impl Mechanic for Dice {
    type Play = Option<DicePlay>;
    /// The roll.
    type Claim = u64;

    fn drawing(&self, values: &[u64], play: &Self::Play) -> Drawing {
        Drawing::Dice(DiceBoard {
            roll: self.label(values[0]),
            target: play.map(|play| hundredths_text(play.target)),
            above: play.is_some_and(|play| play.direction == Direction::Above),
        })
    }

    fn compare(&self, values: &[u64], &roll: &u64, _: &Self::Play) -> Comparison {
        Comparison::of_number(roll, values[0], 1.0 / ROLLS as f64, hundredths_text)
    }

    fn values_shown(&self, &roll: &u64, _: &Self::Play) -> Option<Vec<u64>> {
        Some(vec![roll])
    }

    fn settle(&self, values: &[u64], play: &Self::Play) -> Option<Settlement> {
        let (roll, play) = (values[0], (*play)?);
        let winning = play.winning_rolls();
        let (won, winning_rolls) = (winning.contains(&roll), winning.end() - winning.start() + 1);
        // The prize is worked out of 10,000 rolls, though there are 10,001.
        let mut settlement = Settlement::fair(won, Ratio::new(winning_rolls, HIGHEST_ROLL));
        settlement.chance = Some(Ratio::new(winning_rolls, ROLLS));
        Some(settlement.needing_winner_rule(roll == play.target))
    }
}
