//! Keno: some of a board's numbers, which count from 1.

use super::marks::Marks;
use super::pay_table::{PayTables, Risk};
use super::*;
use crate::stream::below;

#[derive(Clone, Copy)]
pub struct KenoRules {
    pub tiles: u64,
    pub drawn: u64,
    /// Whether a draw rounds up, so that a word of 0 gives tile 0, which is off the board.
    pub rounds_up: bool,
    pub tables: PayTables,
}

impl KenoRules {
    /// The ways to get each number of hits with so many picks.
    pub fn ways_by_hits(self, picks: u64) -> Vec<u64> {
        let ways = |hits| choose(picks, hits) * choose(self.tiles - picks, self.drawn - hits);
        (0..=picks).map(|hits| ways(hits) as u64).collect()
    }
}

pub struct Keno {
    pub rules: KenoRules,
    /// The risk, and the numbers picked.
    pub play: Option<(Risk, Vec<u64>)>,
    /// Some or all of the numbers drawn, and any that were not.
    pub claim: Option<Marks>,
}

impl Wager for Keno {
    fn words(&self) -> usize {
        self.rules.drawn as usize
    }

    fn draw(&self, draws: &mut Draws) {
        let KenoRules { tiles, drawn, rounds_up, .. } = self.rules;
        let rounded_up = |word: u32, n: u64| (u64::from(word) * n).div_ceil(1 << 32);
        match rounds_up {
            true => draws.take_out(drawn, (0, tiles), Operation::Keno, rounded_up),
            false => draws.take_out(drawn, (1, tiles), Operation::Distinct, below),
        }
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        Some(self.claim.as_ref()?.compare(values, self.rules.tiles))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let (risk, picks) = self.play.as_ref()?;
        let hits = picks.iter().filter(|pick| values.contains(pick)).count();
        let ways = self.rules.ways_by_hits(picks.len() as u64);
        // The table decides how many hits win, but every table pays when all picks hit.
        Some(self.rules.tables.settle(*risk, &ways, hits, hits < picks.len()))
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        self.claim.as_ref()?.whole(self.words())
    }
}
