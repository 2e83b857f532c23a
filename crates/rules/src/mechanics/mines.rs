//! Mines: mines hidden on a board of tiles, which count from 0.

use super::marks::Marks;
use super::*;

pub struct MinesRules {
    pub tiles: u64,
}

pub struct Mines {
    pub tiles: u64,
    pub mines: u64,
    /// The tiles picked, in order.
    pub picks: Vec<u64>,
    /// Some or all of the mines, and any gems.
    pub claim: Option<Marks>,
}

impl Mines {
    /// The chance that each pick finds a gem, once those before it have.
    pub fn chances(&self) -> Vec<(u64, u64)> {
        let gems = self.tiles - self.mines;
        (0..gems).map(|found| (gems - found, self.tiles - found)).collect()
    }
}

impl Wager for Mines {
    fn words(&self) -> usize {
        self.mines as usize
    }

    fn draw(&self, draws: &mut Draws) {
        draws.distinct(self.mines, self.tiles);
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        Some(self.claim.as_ref()?.compare(values, self.tiles))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let is_mine = |step: usize| values.contains(&self.picks[step]);
        Settlement::climb_at_once(self.chances(), self.picks.len(), is_mine)
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        self.claim.as_ref()?.whole(self.words())
    }
}
