//! Snakes: the claim is the totals rolled, and the play how many rolls were made.

use rules::mechanics::ByDifficulty;
use rules::mechanics::snakes::{ROLLS, SnakeBoards, Snakes, TOTALS, chance_of_total, totals};

use super::difficulty;
use super::prelude::*;

/// The ring and the dice.
#[apply(data)]
pub struct SnakesBoard {
    /// The two dice of each roll.
    pub dice: Vec<Vec<u64>>,
    /// What the totals from 2 to 12 pay on the first roll. A snake is 0.
    pub first: Vec<String>,
    /// What they pay on the later rolls.
    pub later: Vec<String>,
    /// How many rolls the player made.
    pub rolls: usize,
}

impl Notation for ByDifficulty<SnakeBoards> {
    fn fields(&self) -> Vec<Field> {
        vec![
            difficulty::field(self),
            Field::list(Key::Claimed),
            Field::whole(Key::Rolls, 1..=ROLLS as u64),
        ]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        Ok(Arc::new(Snakes {
            boards: difficulty::read(self, fields)?,
            rolls: fields.optional(Key::Rolls, |it| it.whole(1..=ROLLS as u64))?.unwrap_or(0)
                as usize,
            claim: fields.optional(Key::Claimed, |claim| claim.numbers(ROLLS, TOTALS))?,
        }))
    }
}

impl Shown for Snakes {
    fn result(&self, dice: &[u64]) -> Value {
        totals(dice).into()
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.names(self.claim.as_ref()?))
    }

    fn drawing(&self, dice: &[u64]) -> Drawing {
        Drawing::Snakes(SnakesBoard {
            dice: dice.chunks(2).map(<[u64]>::to_vec).collect(),
            first: texts_of(self.boards.first),
            later: texts_of(self.boards.later),
            rolls: self.rolls,
        })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        let (weights, first) =
            (TOTALS.map(chance_of_total).collect(), Box::new(|dice: &[u64]| dice[0] + dice[1]));
        Ok(Measure::weighted(MeasureKind::FirstTotal, *TOTALS.start(), weights, first))
    }
}
