//! Plinko: a bounce on each row of pegs, 0 to the left or 1 to the right.

use std::ops::RangeInclusive;

use super::pay_table::{PayTables, Risk, SeenMultiplier};
use super::*;

pub struct PlinkoRules {
    pub rows: RangeInclusive<u64>,
    pub tables: PayTables,
}

pub enum PlinkoClaim {
    /// The first bounces, or all.
    Path(Vec<u64>),
    Slot(u64),
    Multiplier(SeenMultiplier),
}

pub struct Plinko {
    pub rows: u64,
    pub tables: PayTables,
    pub risk: Option<Risk>,
    pub claim: Option<PlinkoClaim>,
}

/// Where the ball lands, from 0 at the left.
pub fn slot(path: &[u64]) -> u64 {
    path.iter().sum()
}

impl Plinko {
    /// How many paths lead to each slot.
    fn ways(&self) -> Vec<u64> {
        (0..=self.rows).map(|slot| choose(self.rows, slot) as u64).collect()
    }
}

impl Wager for Plinko {
    fn words(&self) -> usize {
        self.rows as usize
    }

    fn draw(&self, draws: &mut Draws) {
        (0..self.rows).for_each(|_| draws.below(2));
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        Some(match self.claim.as_ref()? {
            PlinkoClaim::Path(path) => Comparison::of_start(path, values, (identity, 2)),
            PlinkoClaim::Multiplier(seen) => seen.compare(&self.ways(), slot(values)),
            &PlinkoClaim::Slot(claimed) => {
                let chance = choose(self.rows, claimed) as f64 / f64::from(1 << self.rows);
                Comparison::of_value(claimed == slot(values), slot(values), chance)
            }
        })
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        Some(self.tables.settle(self.risk?, &self.ways(), slot(values) as usize, false))
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        let slot = match self.claim.as_ref()? {
            PlinkoClaim::Path(path) => return padded(path, self.words()),
            PlinkoClaim::Slot(slot) => *slot,
            PlinkoClaim::Multiplier(seen) => seen.entry()?,
        };
        Some((0..self.rows).map(|row| u64::from(row < slot)).collect())
    }
}
