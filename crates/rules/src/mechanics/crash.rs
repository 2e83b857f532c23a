//! Crash and Slide: a multiplier, in hundredths, from the one word of a chain's round.

use super::limbo::{ONE, WORDS, settle_target};
use super::*;

/// An edge may have this many decimals.
pub const EDGE_DECIMALS: u32 = 4;
/// One percent, in the units that an edge is counted in.
pub const PERCENT: u64 = 10u64.pow(EDGE_DECIMALS);
pub const HIGHEST: u64 = ONE * WORDS;

pub struct CrashRules {
    /// The return to the player, as a percentage, in a bet that gives no edge.
    pub rtp: u64,
}

#[derive(Clone, Copy)]
pub struct Crash {
    /// The return to the player, in units of which [`PERCENT`] make one percent.
    pub rtp: u64,
    pub target: Option<u64>,
    pub claim: Option<u64>,
}

impl Crash {
    /// How many words give this multiplier or more.
    fn words_reaching(self, multiplier: u64) -> u64 {
        if multiplier <= ONE { WORDS } else { self.rtp * WORDS / (PERCENT * multiplier) }
    }
}

impl Wager for Crash {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        let number = (self.rtp * WORDS / (PERCENT * (u64::from(draws.next_word()) + 1))).max(ONE);
        draws.push(DrawStep { operation: Operation::Crash, n: self.rtp, number }, number);
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        let claimed = self.claim?;
        let words = self.words_reaching(claimed) - self.words_reaching(claimed + 1);
        Some(Comparison::of_value(claimed == values[0], values[0], words as f64 / WORDS as f64))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        Some(settle_target(values[0], self.target?, self.words_reaching(self.target?)))
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        Some(vec![self.claim?])
    }
}
