//! Dice: the claim is the roll, and the play a direction and a target.

use rules::mechanics::dice::{Dice, Direction, HIGHEST_ROLL, ROLLS};

use super::prelude::*;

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

fn read_play(fields: &Fields) -> Result<Option<(Direction, u64)>> {
    if !fields.has(Key::Direction) && !fields.has(Key::Target) {
        return Ok(None);
    }
    // A Dice screen shows a multiplier and a win chance beside the target. Only for a roll
    // below the target is that chance the same number.
    let entry = fields.need(Key::Target)?.not_in(Unit::Times)?;
    let target = entry.hundredths(1..=HIGHEST_ROLL - 1)?;
    let direction = fields.need(Key::Direction)?.choice()?;
    if direction == Direction::Above {
        entry.not_in(Unit::Percent)?;
    }
    Ok(Some((direction, target)))
}

pub(super) fn read_roll(claim: Entry) -> Result<u64> {
    claim.not_in(Unit::Times)?.hundredths(0..=HIGHEST_ROLL)
}

pub(super) struct DiceNotation;

impl Notation for DiceNotation {
    fn fields(&self) -> Vec<Field> {
        vec![
            Field::decimal(Key::Claimed),
            Field::choice(Key::Direction, Direction::NAMES),
            Field::decimal(Key::Target),
        ]
    }

    fn filters(&self) -> Vec<Field> {
        DECIMAL_RANGE.to_vec()
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        Ok(Arc::new(Dice {
            play: read_play(fields)?,
            claim: fields.optional(Key::Claimed, read_roll)?,
        }))
    }
}

impl Shown for Dice {
    fn name(&self, value: u64) -> Value {
        hundredths_text(value).into()
    }

    fn result(&self, values: &[u64]) -> Value {
        self.name(values[0])
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.name(self.claim?))
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        Drawing::Dice(DiceBoard {
            roll: hundredths_text(values[0]),
            target: self.play.map(|(_, target)| hundredths_text(target)),
            above: matches!(self.play, Some((Direction::Above, _))),
        })
    }

    fn measure(&self, fields: &Fields) -> Result<Measure> {
        let rolls = Measure {
            bins: (0..HIGHEST_ROLL).step_by(500).collect(),
            at_least: Box::new(|roll| ROLLS.saturating_sub(roll) as f64 / ROLLS as f64),
            range: 0..=HIGHEST_ROLL,
            is_in_hundredths: true,
            ..Measure::uniform(MeasureKind::Roll, 0, 1)
        };
        Ok(rolls.won_on(Dice { play: read_play(fields)?, claim: None }.winning_rolls()))
    }
}
