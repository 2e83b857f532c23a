//! Chicken: a road with one danger lane, the smallest of several draws. Lanes count from 0.

use super::prelude::*;

/// How many places the dangers are drawn among.
pub(crate) const PLACES: u64 = 20;

/// The road. Lanes count from 0.
#[apply(data)]
pub struct ChickenBoard {
    /// How many lanes can be crossed.
    pub lanes: u64,
    /// The first lane that is not safe; `lanes` if the whole road is.
    pub danger: u64,
    /// The lane that each draw gave.
    pub draws: Vec<u64>,
    /// How many lanes the player entered.
    pub entered: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Chicken {
    /// How many lanes can be crossed.
    pub lanes: u64,
}

fn danger(values: &[u64]) -> u64 {
    values.iter().copied().min().unwrap_or(0)
}

impl Chicken {
    /// The chance that each lane is safe, once it is reached: the safe places that are left, out of
    /// all the places that are left.
    pub fn chances(self) -> Vec<(u64, u64)> {
        (0..self.lanes).map(|crossed| (self.lanes - crossed, PLACES - crossed)).collect()
    }

    pub fn measure(self) -> Measure {
        Measure::survived(MeasureKind::DangerLane, &self.chances(), Box::new(danger))
    }
}

impl Generator for Chicken {
    fn words(&self) -> usize {
        (PLACES - self.lanes) as usize
    }

    fn draw(&self, draws: &mut Draws) {
        (0..PLACES - self.lanes).for_each(|i| draws.below(PLACES - i));
    }

    fn result(&self, values: &[u64]) -> Value {
        danger(values).into()
    }
}

impl Mechanic for Chicken {
    /// How many lanes the player entered.
    type Play = u64;
    /// The danger lane.
    type Claim = u64;

    fn drawing(&self, values: &[u64], &entered: &u64) -> Drawing {
        let (danger, draws) = (danger(values), values.to_vec());
        Drawing::Chicken(ChickenBoard { lanes: self.lanes, danger, draws, entered })
    }

    fn compare(&self, values: &[u64], &lane: &u64, _: &u64) -> Comparison {
        let at_least = self.measure().at_least;
        let chance = at_least(lane) - at_least(lane + 1);
        Comparison::of_number(lane, danger(values), chance, identity)
    }

    fn values_shown(&self, &lane: &u64, _: &Self::Play) -> Option<Vec<u64>> {
        Some(vec![lane])
    }

    fn settle(&self, values: &[u64], &entered: &u64) -> Option<Settlement> {
        Settlement::climb(|| self.chances(), entered as usize, |lane| lane as u64 == danger(values))
    }

    /// A record names the last lane entered. It is read as counting from 0, and may count from 1.
    fn rival(&self, &entered: &u64) -> Option<(HintCode, Self, u64)> {
        (entered > 1).then(|| (HintCode::LaneFromOne, *self, entered - 1))
    }
}
