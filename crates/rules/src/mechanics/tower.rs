//! Tower and Moles: rows that each have keys and poison apples. Columns count from 0.

use super::Difficulty::*;
use super::marks::{Marks, skips_a_step};
use super::*;

#[derive(Clone, Copy)]
pub struct Storeys {
    pub rows: usize,
    /// How many columns of a row are safe.
    pub keys: u64,
    pub columns: u64,
    /// Whether a bet may send all its picks at once.
    pub has_auto_mode: bool,
}

pub const USUAL_TOWERS: ByDifficulty<Storeys> = ByDifficulty(&[
    (Easy, Storeys { rows: 9, keys: 3, columns: 4, has_auto_mode: false }),
    (Medium, Storeys { rows: 9, keys: 2, columns: 3, has_auto_mode: false }),
    (Hard, Storeys { rows: 9, keys: 1, columns: 2, has_auto_mode: false }),
    (Expert, Storeys { rows: 9, keys: 1, columns: 3, has_auto_mode: false }),
    (Master, Storeys { rows: 9, keys: 1, columns: 4, has_auto_mode: false }),
]);

impl Storeys {
    /// The safe columns of each row.
    pub fn keys_by_row(self, values: &[u64]) -> std::slice::Chunks<'_, u64> {
        values.chunks(self.keys as usize)
    }

    pub fn is_poison(self, values: &[u64], row: usize, column: u64) -> bool {
        self.keys_by_row(values).nth(row).is_some_and(|safe| !safe.contains(&column))
    }
}

pub struct Tower {
    pub size: Storeys,
    /// The column picked in each row.
    pub picks: Vec<u64>,
    /// Some or all of the keys of each row, and any apples, from the first row.
    pub claim: Option<Vec<Marks>>,
}

impl Wager for Tower {
    fn words(&self) -> usize {
        self.size.rows * self.size.keys as usize
    }

    fn draw(&self, draws: &mut Draws) {
        (0..self.size.rows).for_each(|_| draws.distinct(self.size.keys, self.size.columns));
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        let (size, claimed) = (self.size, self.claim.as_ref()?);
        let compare = |((keys, safe), number): ((&Marks, _), _)| {
            keys.compare(safe, size.columns).in_part(ResultPart::Row, Some(number))
        };
        let rows =
            Vec::from_iter(claimed.iter().zip(size.keys_by_row(values)).zip(1..).map(compare));
        let is_shown = |(row, &pick): (usize, &u64)| {
            claimed.get(row).is_some_and(|keys| keys.settles(pick, size.keys as usize))
        };
        let covers_play = self.picks.iter().enumerate().all(is_shown) && !skips_a_step(claimed);
        Some(Comparison::of_parts(&rows, self.words()).enough_for(self.picks.len(), covers_play))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let (size, picks) = (self.size, &self.picks);
        let chances = vec![(size.keys, size.columns); size.rows];
        let climb = if size.has_auto_mode { Settlement::climb_at_once } else { Settlement::climb };
        climb(chances, picks.len(), |row| size.is_poison(values, row, picks[row]))
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        let rows =
            self.claim.as_ref()?.iter().map(|keys| padded(&keys.drawn, self.size.keys as usize));
        padded(&rows.collect::<Option<Vec<_>>>()?.concat(), self.words())
    }
}
