//! Tower: nine rows, each with keys and poison apples. Columns count from 0.

use super::difficulty::ByDifficulty;
use super::difficulty::Difficulty::*;
use super::marks::{Marks, skips_a_step};
use super::padded;
use super::prelude::*;

pub(crate) const ROWS: usize = 9;

/// The tower. Columns count from 0 at the left.
#[apply(data)]
pub struct TowerBoard {
    /// How many columns it has.
    pub columns: u64,
    /// The safe columns of each row in draw order, from the first row climbed.
    pub rows: Vec<Vec<u64>>,
    /// The player's column in each row.
    pub picks: Vec<u64>,
}

#[derive(Clone, Copy)]
pub(crate) struct Tower {
    /// How many columns of a row are safe.
    pub keys: u64,
    pub columns: u64,
}

pub(crate) const USUAL_TOWERS: ByDifficulty<Tower> = ByDifficulty(&[
    (Easy, Tower { keys: 3, columns: 4 }),
    (Medium, Tower { keys: 2, columns: 3 }),
    (Hard, Tower { keys: 1, columns: 2 }),
    (Expert, Tower { keys: 1, columns: 3 }),
    (Master, Tower { keys: 1, columns: 4 }),
]);

impl Tower {
    fn rows(self, values: &[u64]) -> std::slice::Chunks<'_, u64> {
        values.chunks(self.keys as usize)
    }

    fn is_poison(self, values: &[u64], row: usize, column: u64) -> bool {
        self.rows(values).nth(row).is_some_and(|safe| !safe.contains(&column))
    }

    /// How many of `picks` come before the first poison. With no picks, the first key drawn.
    pub fn measure(self, picks: Vec<u64>) -> Measure {
        if picks.is_empty() {
            return Measure::uniform(MeasureKind::FirstDraw, 0, self.columns);
        }
        let chances = vec![(self.keys, self.columns); picks.len()];
        let safe = move |values: &[u64]| {
            let is_safe = |&row: &usize| !self.is_poison(values, row, picks[row]);
            (0..picks.len()).take_while(is_safe).count() as u64
        };
        Measure::safe_picks(&chances, Box::new(safe))
    }
}

impl Generator for Tower {
    fn words(&self) -> usize {
        ROWS * self.keys as usize
    }

    fn draw(&self, draws: &mut Draws) {
        (0..ROWS).for_each(|_| draws.distinct(self.keys, self.columns));
    }

    fn result(&self, values: &[u64]) -> Value {
        let rising = |safe: &[u64]| Value::list((0..self.columns).filter(|c| safe.contains(c)));
        Value::list(self.rows(values).map(rising))
    }
}

impl Mechanic for Tower {
    /// The column picked in each row.
    type Play = Vec<u64>;
    /// Some or all of the keys of each row, and any apples, from the first row.
    type Claim = Vec<Marks>;

    fn drawing(&self, values: &[u64], picks: &Self::Play) -> Drawing {
        Drawing::Tower(TowerBoard {
            columns: self.columns,
            rows: self.rows(values).map(<[u64]>::to_vec).collect(),
            picks: picks.clone(),
        })
    }

    fn compare(&self, values: &[u64], claimed: &Self::Claim, picks: &Self::Play) -> Comparison {
        let compare = |((keys, safe), number): ((&Marks, _), _)| {
            keys.compare(safe, self.columns).in_part(ResultPart::Row, Some(number))
        };
        let rows: Vec<_> = claimed.iter().zip(self.rows(values)).zip(1..).map(compare).collect();
        let is_shown = |(row, &pick): (usize, &u64)| {
            claimed.get(row).is_some_and(|keys| keys.settles(pick, self.keys as usize))
        };
        let covers_play = picks.iter().enumerate().all(is_shown) && !skips_a_step(claimed);
        Comparison::of_parts(Value::list(claimed.iter().map(Marks::to_value)), &rows, self.words())
            .enough_for(picks.len(), covers_play)
    }

    fn values_shown(&self, claimed: &Self::Claim, _: &Self::Play) -> Option<Vec<u64>> {
        let rows = claimed.iter().map(|keys| padded(&keys.drawn, self.keys as usize));
        padded(&rows.collect::<Option<Vec<_>>>()?.concat(), self.words())
    }

    fn settle(&self, values: &[u64], picks: &Self::Play) -> Option<Settlement> {
        let chances = || vec![(self.keys, self.columns); ROWS];
        Settlement::climb(chances, picks.len(), |row| self.is_poison(values, row, picks[row]))
    }
}
