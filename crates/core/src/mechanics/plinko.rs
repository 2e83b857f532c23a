//! Plinko: a bounce left or right on each row of pegs.

use std::ops::RangeInclusive;

use super::padded;
use super::pay_table::{PayTables, Risk, SeenMultiplier};
use super::prelude::*;

choice! {
    Bounce { Left "left", Right "right" }
}

/// Plinko's pegs.
#[apply(data)]
pub struct PlinkoBoard {
    /// A bounce for each row: 0 left, 1 right.
    pub path: Vec<u64>,
    /// Where the ball lands, from 0 at the left.
    pub slot: u64,
}

pub(crate) struct PlinkoRules {
    pub rows: RangeInclusive<u64>,
    pub tables: PayTables,
}

#[derive(Clone, Copy)]
pub(crate) struct Plinko {
    pub rows: u64,
    pub tables: PayTables,
}

#[derive(Clone)]
pub(crate) enum PlinkoClaim {
    /// The first bounces, or all: 0 left, 1 right.
    Path(Vec<u64>),
    Slot(u64),
    Multiplier(SeenMultiplier),
}

fn slot(path: &[u64]) -> u64 {
    path.iter().sum()
}

impl Plinko {
    /// How many paths lead to each slot.
    fn ways(self) -> Vec<u64> {
        (0..=self.rows).map(|slot| choose(self.rows, slot) as u64).collect()
    }

    pub fn measure(self, wanted: Option<u64>) -> Measure {
        Measure { wanted, ..Measure::binomial(MeasureKind::Slot, self.rows, 1) }
    }
}

impl Generator for Plinko {
    fn words(&self) -> usize {
        self.rows as usize
    }

    fn draw(&self, draws: &mut Draws) {
        (0..self.rows).for_each(|_| draws.below(2));
    }

    fn result(&self, values: &[u64]) -> Value {
        values.to_vec().into()
    }

    fn label(&self, value: u64) -> String {
        if value == 0 { Bounce::Left } else { Bounce::Right }.name().to_owned()
    }
}

impl Mechanic for Plinko {
    type Play = Option<Risk>;
    type Claim = PlinkoClaim;

    fn drawing(&self, values: &[u64], _: &Self::Play) -> Drawing {
        Drawing::Plinko(PlinkoBoard { path: values.to_vec(), slot: slot(values) })
    }

    fn compare(&self, values: &[u64], claim: &PlinkoClaim, _: &Self::Play) -> Comparison {
        match *claim {
            PlinkoClaim::Path(ref path) => {
                Comparison::of_start(path, values, (identity, 2), identity)
            }
            PlinkoClaim::Multiplier(seen) => seen.compare(&self.ways(), slot(values) as usize),
            PlinkoClaim::Slot(claimed) => {
                let chance = choose(self.rows, claimed) as f64 / f64::from(1 << self.rows);
                Comparison::of_number(claimed, slot(values), chance, identity)
            }
        }
    }

    fn values_shown(&self, claim: &PlinkoClaim, _: &Self::Play) -> Option<Vec<u64>> {
        let slot = match *claim {
            PlinkoClaim::Path(ref path) => return padded(path, self.words()),
            PlinkoClaim::Slot(slot) => slot,
            PlinkoClaim::Multiplier(seen) => seen.entry()? as u64,
        };
        Some((0..self.rows).map(|row| u64::from(row < slot)).collect())
    }

    fn settle(&self, values: &[u64], &risk: &Self::Play) -> Option<Settlement> {
        let table = self.tables.get(risk?, self.words() + 1);
        Some(table.settle(&self.ways(), slot(values) as usize))
    }
}
