//! Wheel: one of its segments, which count from 0.

use super::pay_table::{PayTables, Risk, SeenMultiplier};
use super::prelude::*;

/// The wheel.
#[apply(data)]
pub struct WheelBoard {
    /// How many segments it has.
    pub segments: u64,
    /// Where it stops, from 0.
    pub segment: u64,
}

pub(crate) struct WheelRules {
    /// The numbers of segments that a player can choose.
    pub sizes: &'static [u64],
    pub tables: PayTables,
}

#[derive(Clone, Copy)]
pub(crate) struct Wheel {
    pub segments: u64,
    pub tables: PayTables,
}

#[derive(Clone)]
pub(crate) enum WheelClaim {
    Segment(u64),
    Multiplier(SeenMultiplier),
}

impl Wheel {
    /// Each segment comes up in one way.
    fn ways(self) -> Vec<u64> {
        vec![1; self.segments as usize]
    }

    pub fn measure(self) -> Measure {
        Measure::uniform(MeasureKind::Segment, 0, self.segments)
    }
}

impl Generator for Wheel {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        draws.below(self.segments);
    }

    fn result(&self, values: &[u64]) -> Value {
        values[0].into()
    }
}

impl Mechanic for Wheel {
    type Play = Option<Risk>;
    type Claim = WheelClaim;

    fn drawing(&self, values: &[u64], _: &Self::Play) -> Drawing {
        Drawing::Wheel(WheelBoard { segments: self.segments, segment: values[0] })
    }

    fn compare(&self, values: &[u64], claim: &WheelClaim, _: &Self::Play) -> Comparison {
        match *claim {
            WheelClaim::Segment(segment) => {
                Comparison::of_number(segment, values[0], 1.0 / self.segments as f64, identity)
            }
            WheelClaim::Multiplier(seen) => seen.compare(&self.ways(), values[0] as usize),
        }
    }

    fn values_shown(&self, claim: &WheelClaim, _: &Self::Play) -> Option<Vec<u64>> {
        Some(vec![match *claim {
            WheelClaim::Segment(segment) => segment,
            WheelClaim::Multiplier(seen) => seen.entry()? as u64,
        }])
    }

    fn settle(&self, values: &[u64], &risk: &Self::Play) -> Option<Settlement> {
        let table = self.tables.get(risk?, self.segments as usize);
        let settlement = table.settle(&self.ways(), values[0] as usize);
        // The table also decides which segments win.
        Some(settlement.needing_winner_rule(true))
    }
}
