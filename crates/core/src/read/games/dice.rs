//! Dice: the claim is the roll, and the play a direction and a target.

use super::prelude::*;
use crate::mechanics::dice::{Dice, DicePlay, Direction, HIGHEST_ROLL};

impl Notation for Dice {
    type Mechanic = Dice;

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

    fn read_settings(&self, _: &Fields) -> Result<Dice> {
        Ok(*self)
    }

    fn read_play(_: &Dice, fields: &Fields) -> Result<PlayOf<Self>> {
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
        Ok(Some(DicePlay { target, direction }))
    }

    fn read_claim(_: &Dice, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        fields
            .optional(Key::Claimed, |claim| claim.not_in(Unit::Times)?.hundredths(0..=HIGHEST_ROLL))
    }

    fn read_measure(game: Dice, fields: &Fields) -> Result<Option<Measure>> {
        Ok(Some(match Self::read_play(&game, fields)? {
            Some(play) => game.measure().won_on(play.winning_rolls()),
            None => game.measure(),
        }))
    }
}
