//! Wheel: one of its segments, which count from 0.

use super::pay_table::{PayTables, Risk};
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

impl Wheel {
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
    /// The segment.
    type Claim = u64;

    fn drawing(&self, values: &[u64], _: &Self::Play) -> Drawing {
        Drawing::Wheel(WheelBoard { segments: self.segments, segment: values[0] })
    }

    fn compare(&self, values: &[u64], &segment: &u64, _: &Self::Play) -> Comparison {
        Comparison::of_number(segment, values[0], self.segments)
    }

    fn settle(&self, values: &[u64], &risk: &Self::Play) -> Option<Settlement> {
        let table = self.tables.get(risk?, self.segments as usize);
        let settlement = Settlement::from_table(table, &vec![1; table.len()], values[0] as usize);
        // The table also decides which segments win.
        Some(settlement.needing_winner_rule(true))
    }
}
