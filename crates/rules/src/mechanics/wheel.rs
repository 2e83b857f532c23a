//! Wheel: one of its segments, which count from 0.

use super::pay_table::{PayTables, Risk, SeenMultiplier};
use super::*;

pub struct WheelRules {
    /// The numbers of segments that a player can choose.
    pub sizes: &'static [u64],
    pub tables: PayTables,
}

#[derive(Clone, Copy)]
pub enum WheelClaim {
    Segment(u64),
    Multiplier(SeenMultiplier),
}

pub struct Wheel {
    pub segments: u64,
    pub tables: PayTables,
    pub risk: Option<Risk>,
    pub claim: Option<WheelClaim>,
}

impl Wheel {
    /// Each segment comes up in one way.
    fn ways(&self) -> Vec<u64> {
        vec![1; self.segments as usize]
    }
}

impl Wager for Wheel {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        draws.below(self.segments);
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        Some(match self.claim? {
            WheelClaim::Segment(segment) => {
                Comparison::of_value(segment == values[0], values[0], 1.0 / self.segments as f64)
            }
            WheelClaim::Multiplier(seen) => seen.compare(&self.ways(), values[0]),
        })
    }

    /// The table also decides which segments win.
    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        Some(self.tables.settle(self.risk?, &self.ways(), values[0] as usize, true))
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        Some(vec![match self.claim? {
            WheelClaim::Segment(segment) => segment,
            WheelClaim::Multiplier(seen) => seen.entry()?,
        }])
    }
}
