//! Chicken and Pump: a road with one danger lane, the smallest of several draws. Lanes count from 0.

use super::Difficulty::*;
use super::*;

#[derive(Clone, Copy)]
pub struct Road {
    /// How many places the dangers are drawn among.
    pub places: u64,
    /// How many lanes can be crossed.
    pub lanes: u64,
    /// Whether a bet may send all its steps at once.
    pub has_auto_mode: bool,
}

pub const USUAL_ROADS: ByDifficulty<Road> = ByDifficulty(&[
    (Easy, Road { places: 20, lanes: 19, has_auto_mode: false }),
    (Medium, Road { places: 20, lanes: 17, has_auto_mode: false }),
    (Hard, Road { places: 20, lanes: 15, has_auto_mode: false }),
    (Expert, Road { places: 20, lanes: 10, has_auto_mode: false }),
]);

impl Road {
    /// The chance that each lane is safe, once it is reached: the safe places that are left, out of
    /// all the places that are left.
    pub fn chances(self) -> Vec<(u64, u64)> {
        (0..self.lanes).map(|crossed| (self.lanes - crossed, self.places - crossed)).collect()
    }

    /// The chance that so many lanes are safe, or more.
    fn chance_of_crossing(self, lanes: u64) -> f64 {
        let by_lanes = chances_by_steps(&self.chances());
        by_lanes.iter().skip(lanes as usize).sum::<f64>() / by_lanes.iter().sum::<f64>()
    }
}

/// What a player saw of the road.
#[derive(Clone, Copy)]
pub enum ChickenClaim {
    /// So many lanes were safe, and the next was not.
    Exactly(u64),
    /// So many were safe. A player who cashed out may have seen no more.
    AtLeast(u64),
}

#[derive(Clone, Copy)]
pub struct Chicken {
    pub road: Road,
    /// How many lanes the player entered.
    pub entered: u64,
    pub claim: Option<ChickenClaim>,
}

pub fn danger(values: &[u64]) -> u64 {
    values.iter().copied().min().unwrap_or(0)
}

impl Wager for Chicken {
    fn words(&self) -> usize {
        (self.road.places - self.road.lanes) as usize
    }

    fn draw(&self, draws: &mut Draws) {
        (0..self.words() as u64).for_each(|i| draws.below(self.road.places - i));
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        let (at_least, safe) = (|lanes| self.road.chance_of_crossing(lanes), danger(values));
        Some(match self.claim? {
            ChickenClaim::Exactly(lanes) => {
                Comparison::of_value(lanes == safe, safe, at_least(lanes) - at_least(lanes + 1))
            }
            ChickenClaim::AtLeast(lanes) => Comparison {
                is_enough: self.entered <= lanes,
                ..Comparison::of_value(lanes <= safe, safe, at_least(lanes))
            },
        })
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let is_hit = |lane| lane as u64 == danger(values);
        let climb =
            if self.road.has_auto_mode { Settlement::climb_at_once } else { Settlement::climb };
        climb(self.road.chances(), self.entered as usize, is_hit)
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        let (ChickenClaim::Exactly(lanes) | ChickenClaim::AtLeast(lanes)) = self.claim?;
        Some(vec![lanes])
    }
}
