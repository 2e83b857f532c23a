//! Mines: mines hidden on a board of tiles, which count from 0.

use super::marks::Marks;
use super::prelude::*;

/// The Mines board. Tiles count from 0, row by row.
#[apply(data)]
pub struct MinesBoard {
    /// The mines, in draw order.
    pub mines: Vec<u64>,
    /// The player's picks, in order.
    pub picks: Vec<u64>,
}

pub(crate) struct MinesRules {
    pub tiles: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Mines {
    pub tiles: u64,
    pub mines: u64,
}

impl Mines {
    pub fn gems(self) -> u64 {
        self.tiles - self.mines
    }

    /// The chance that each pick finds a gem, once those before it have.
    fn chances(self) -> Vec<(u64, u64)> {
        (0..self.gems()).map(|found| (self.gems() - found, self.tiles - found)).collect()
    }

    /// How many of `picks` come before the first mine. With no picks, the first mine drawn.
    pub fn measure(self, picks: Vec<u64>) -> Measure {
        if picks.is_empty() {
            return Measure::uniform(MeasureKind::FirstDraw, 0, self.tiles);
        }
        let all = picks.len() as u64;
        let mut picks_before = vec![all; self.tiles as usize];
        for (place, &tile) in (0..).zip(&picks) {
            picks_before[tile as usize] = place;
        }
        let safe = move |mines: &[u64]| {
            mines.iter().fold(all, |safe, &mine| safe.min(picks_before[mine as usize]))
        };
        Measure::safe_picks(&self.chances()[..picks.len()], Box::new(safe))
    }
}

impl Generator for Mines {
    fn words(&self) -> usize {
        self.mines as usize
    }

    fn draw(&self, draws: &mut Draws) {
        draws.distinct(self.mines, self.tiles);
    }

    fn result(&self, values: &[u64]) -> Value {
        values.to_vec().into()
    }
}

impl Mechanic for Mines {
    /// The tiles picked, in order.
    type Play = Vec<u64>;
    /// Some or all of the mines, and any gems.
    type Claim = Marks;

    fn drawing(&self, values: &[u64], picks: &Self::Play) -> Drawing {
        Drawing::Mines(MinesBoard { mines: values.to_vec(), picks: picks.clone() })
    }

    fn compare(&self, values: &[u64], mines: &Self::Claim, _: &Self::Play) -> Comparison {
        mines.compare(values, self.tiles)
    }

    fn values_shown(&self, Marks { drawn, .. }: &Marks, _: &Self::Play) -> Option<Vec<u64>> {
        (drawn.len() == self.words()).then(|| drawn.clone())
    }

    fn settle(&self, values: &[u64], picks: &Self::Play) -> Option<Settlement> {
        // Auto mode sends all its picks at once, so picks after a mine are no impossible moves.
        let first_mine = picks.iter().position(|tile| values.contains(tile));
        let played = first_mine.map_or(picks.len(), |step| step + 1);
        Settlement::climb(|| self.chances(), played, |step| Some(step) == first_mine)
    }
}
