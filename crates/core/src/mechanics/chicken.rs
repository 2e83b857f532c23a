//! Chicken: a road with one danger lane, the smallest of several draws. Lanes count from 0.

use super::difficulty::ByDifficulty;
use super::difficulty::Difficulty::*;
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

pub(crate) const USUAL_ROADS: ByDifficulty<Chicken> = ByDifficulty(&[
    (Easy, Chicken { lanes: 19 }),
    (Medium, Chicken { lanes: 17 }),
    (Hard, Chicken { lanes: 15 }),
    (Expert, Chicken { lanes: 10 }),
]);

/// What a player saw of the road.
#[derive(Clone, Copy)]
pub(crate) enum ChickenClaim {
    /// So many lanes were safe, and the next was not.
    Exactly(u64),
    /// So many were safe. A player who cashed out may have seen no more.
    AtLeast(u64),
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
    type Claim = ChickenClaim;

    fn drawing(&self, values: &[u64], &entered: &u64) -> Drawing {
        let (danger, draws) = (danger(values), values.to_vec());
        Drawing::Chicken(ChickenBoard { lanes: self.lanes, danger, draws, entered })
    }

    fn compare(&self, values: &[u64], &claim: &ChickenClaim, &entered: &u64) -> Comparison {
        let (at_least, safe) = (self.measure().at_least, danger(values));
        match claim {
            ChickenClaim::Exactly(lanes) => {
                Comparison::of_number(lanes, safe, at_least(lanes) - at_least(lanes + 1), identity)
            }
            ChickenClaim::AtLeast(lanes) => {
                let computed = (safe < lanes).then(|| safe.into());
                let claimed = format!("{lanes}+").into();
                let comparison = Comparison::of_value(claimed, computed, at_least(lanes));
                Comparison { enough: entered <= lanes, ..comparison }
            }
        }
    }

    fn values_shown(&self, &claim: &ChickenClaim, _: &Self::Play) -> Option<Vec<u64>> {
        let (ChickenClaim::Exactly(lanes) | ChickenClaim::AtLeast(lanes)) = claim;
        Some(vec![lanes])
    }

    fn settle(&self, values: &[u64], &entered: &u64) -> Option<Settlement> {
        Settlement::climb(|| self.chances(), entered as usize, |lane| lane as u64 == danger(values))
    }

    /// A record names the last lane entered. It is read as counting from 0, and may count from 1.
    fn rival(&self, &entered: &u64) -> Option<(HintCode, Self, u64)> {
        (entered > 1).then(|| (HintCode::LaneFromOne, *self, entered - 1))
    }
}
