//! Crash and Slide: a multiplier, in hundredths, from the one word of a chain's round.

use super::limbo::{MultiplierBoard, ONE, WORDS};
use super::prelude::*;

/// An edge may have this many decimals.
pub(crate) const EDGE_DECIMALS: u32 = 4;
/// One percent, in the units that an edge is counted in.
pub(crate) const PERCENT: u64 = 10u64.pow(EDGE_DECIMALS);
pub(crate) const HIGHEST: u64 = ONE * WORDS;

pub(crate) struct CrashRules {
    /// The house edge of a bet that gives none, as a percentage.
    pub edge: u64,
    /// Crash and Slide differ only in how they are drawn.
    pub view: fn(MultiplierBoard) -> Drawing,
}

#[derive(Clone, Copy)]
pub(crate) struct Crash {
    /// The return to the player, in units of which [`PERCENT`] make one percent.
    rtp: u64,
    view: fn(MultiplierBoard) -> Drawing,
}

impl CrashRules {
    /// `edge` is in units of which [`PERCENT`] make one percent.
    pub fn with_edge(&self, edge: Option<u64>) -> Crash {
        Crash { rtp: 100 * PERCENT - edge.unwrap_or(self.edge * PERCENT), view: self.view }
    }
}

impl Crash {
    /// How many words give this multiplier or more.
    fn words_reaching(self, multiplier: u64) -> u64 {
        if multiplier <= ONE { WORDS } else { self.rtp * WORDS / (PERCENT * multiplier) }
    }
}

impl Generator for Crash {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        let number = (self.rtp * WORDS / (PERCENT * (u64::from(draws.next_word()) + 1))).max(ONE);
        draws.push(DrawStep { operation: Operation::Crash, n: self.rtp, number }, number);
    }

    fn result(&self, values: &[u64]) -> Value {
        self.label(values[0]).into()
    }

    fn label(&self, value: u64) -> String {
        hundredths_text(value)
    }

    fn formula(&self, step: DrawStep, word: u32) -> String {
        format!("max(100, floor({} × 2³² ÷ ({word} + 1)))", step.n as f64 / PERCENT as f64)
    }
}

impl Mechanic for Crash {
    /// The target.
    type Play = Option<u64>;
    /// The multiplier.
    type Claim = u64;

    fn drawing(&self, values: &[u64], &target: &Self::Play) -> Drawing {
        (self.view)(MultiplierBoard::new(values[0], target))
    }

    fn compare(&self, values: &[u64], &claimed: &u64, _: &Self::Play) -> Comparison {
        let words = self.words_reaching(claimed) - self.words_reaching(claimed + 1);
        let chance = words as f64 / WORDS as f64;
        Comparison::of_number(claimed, values[0], chance, hundredths_text)
    }

    fn values_shown(&self, &multiplier: &u64, _: &Self::Play) -> Option<Vec<u64>> {
        Some(vec![multiplier])
    }

    fn settle(&self, values: &[u64], &target: &Self::Play) -> Option<Settlement> {
        let target = target?;
        let chance = Ratio::new(self.words_reaching(target), WORDS);
        let settlement = Settlement::fixed(values[0] >= target, Ratio::new(target, ONE), chance);
        let settlement = Settlement { shown_results: vec![values[0]], ..settlement };
        Some(settlement.needing_winner_rule(values[0] == target))
    }
}
