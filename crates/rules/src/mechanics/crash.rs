//! Crash and Slide: a multiplier, in hundredths, from the one word of a chain's round.

use super::limbo::{ONE, WORDS, settle_target};
use super::*;
use crate::exact::Decimal;
use crate::settlement::Odds;
use crate::spec::RulePart;

/// An edge may have this many decimals.
pub const EDGE_DECIMALS: u32 = 4;
/// One percent, in the units that an edge is counted in.
pub const PERCENT: u64 = 10u64.pow(EDGE_DECIMALS);
pub const HIGHEST: u64 = ONE * WORDS;

pub struct CrashRules {
    /// The return to the player, as a percentage, in a bet that gives no edge.
    pub rtp: u64,
}

/// What is known of a round. A bet's record says only whether it outlasted the bet.
#[derive(Clone, Copy, PartialEq)]
pub enum CrashClaim {
    Exactly(u64),
    AtLeast(u64),
    Below(u64),
}

#[derive(Clone, Copy)]
pub struct Crash {
    /// The return to the player, in units of which [`PERCENT`] make one percent.
    pub rtp: u64,
    pub target: Option<u64>,
    /// For a bet that was stopped by hand, all the decimals of its target.
    pub stopped_at: Option<Decimal>,
    pub claim: Option<CrashClaim>,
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

    /// A bound is enough only if it says how the bet ended.
    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        let (result, target) = (values[0], self.target);
        let (allowed, is_enough) = match self.claim? {
            CrashClaim::Exactly(claimed) => (claimed..claimed + 1, true),
            CrashClaim::AtLeast(least) => {
                (least..HIGHEST + 1, target.is_some_and(|it| it <= least))
            }
            CrashClaim::Below(end) => (ONE..end, target.is_some_and(|it| it >= end)),
        };
        let words = self.words_reaching(allowed.start) - self.words_reaching(allowed.end);
        let found =
            Comparison::of_value(allowed.contains(&result), result, words as f64 / WORDS as f64);
        // A bust exactly on the target is false only if a tie wins.
        let is_tie = self.claim == Some(CrashClaim::Below(result));
        let rests_on = if is_tie { RulePart::Winner } else { RulePart::Result };
        Some(Comparison { is_enough, rests_on, ..found })
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let settlement = settle_target(values[0], self.target?, self.words_reaching(self.target?));
        Some(match self.stopped_at {
            Some(multiplier) => {
                Settlement { prize: multiplier.ratio(), odds: Odds::Unknown, ..settlement }
            }
            None => settlement,
        })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        Some(vec![match self.claim? {
            CrashClaim::Exactly(claimed) | CrashClaim::AtLeast(claimed) => claimed,
            CrashClaim::Below(end) => end - 1,
        }])
    }
}
