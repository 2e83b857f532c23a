//! Prime Dice: the claim is the roll, and the play a condition and its targets.

use rules::mechanics::dice::{Dice, HIGHEST_ROLL};
use rules::mechanics::prime_dice::{Condition, PrimeDice};

use super::dice::read_roll;
use super::prelude::*;

/// The track.
#[apply(data)]
pub struct PrimeDiceBoard {
    /// The roll.
    pub roll: String,
    /// The least and the greatest roll of each range that wins.
    pub winning: Vec<[String; 2]>,
}

fn read_play(fields: &Fields) -> Result<Option<(Condition, Vec<u64>)>> {
    if !fields.has(Key::Condition) && !fields.has(Key::Targets) {
        return Ok(None);
    }
    let (condition, list) = (fields.need(Key::Condition)?.choice()?, fields.need(Key::Targets)?);
    let count = if condition == Condition::BetweenTwo { 4 } else { 2 };
    let mut targets: Vec<u64> = Vec::new();
    for item in list.items(count)? {
        let least = targets.last().map_or(0, |last| last + 1);
        targets.push(item.hundredths(least..=HIGHEST_ROLL)?);
    }
    if targets.len() < count {
        return Err(list.error(ErrorCode::TooFew).with_range(count, count));
    }
    Ok(Some((condition, targets)))
}

pub(super) struct PrimeDiceNotation;

impl Notation for PrimeDiceNotation {
    fn fields(&self) -> Vec<Field> {
        vec![
            Field::decimal(Key::Claimed),
            Field::choice(Key::Condition, Condition::NAMES),
            Field::list(Key::Targets),
        ]
    }

    fn filters(&self) -> Vec<Field> {
        DECIMAL_RANGE.to_vec()
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let play = read_play(fields)?;
        let roll = Dice { play: None, claim: fields.optional(Key::Claimed, read_roll)? };
        Ok(Arc::new(PrimeDice { roll, play }))
    }
}

impl Shown for PrimeDice {
    fn name(&self, value: u64) -> Value {
        self.roll.name(value)
    }

    fn result(&self, values: &[u64]) -> Value {
        self.roll.result(values)
    }

    fn claimed(&self) -> Option<Value> {
        self.roll.claimed()
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        let ranges = self.winning_rolls().into_iter().filter(|rolls| !rolls.is_empty());
        let winning =
            ranges.map(|rolls| [rolls.start, rolls.end - 1].map(hundredths_text)).collect();
        Drawing::PrimeDice(PrimeDiceBoard { roll: hundredths_text(values[0]), winning })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        self.roll.measure(&Fields::new())
    }
}
