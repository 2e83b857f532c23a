//! The one number that a scan takes from each bet, and how it should be distributed.

use std::ops::RangeInclusive;

use rules::exact::choose;
use rules::mechanics::chances_by_steps;
use rules::spec::RulePart;

use crate::base::{apply, code};

/// What a scan's histogram counts.
#[apply(code)]
pub enum MeasureKind {
    /// Dice's roll.
    Roll,
    /// Limbo's multiplier.
    Multiplier,
    /// Roulette's pocket.
    Pocket,
    /// Wheel's segment.
    Segment,
    /// Plinko's slot.
    Slot,
    /// The number of heads.
    Heads,
    /// Chicken's danger lane.
    DangerLane,
    /// How many of the given picks were safe before the first that was not.
    SafePicks,
    /// The first tile or column drawn.
    FirstDraw,
    /// Keno's hits among the given picks.
    Hits,
    /// Baccarat's winner: 0 Player, 1 Banker, 2 tie.
    Winner,
    /// How many of Blitz's cards came before the first repeat.
    CardsBeforeRepeat,
    /// The rank of Hilo's first card, from ace (1) to king (13).
    FirstRank,
    /// The total of Blackjack's first and third cards, the player's under the assumed deal.
    OpeningTotal,
    /// The highest of the multipliers that were drawn.
    BestMultiplier,
    /// The total of the first two dice.
    FirstTotal,
}

/// Takes the measure from the values of one bet.
type Gauge = Box<dyn Fn(&[u64]) -> u64 + Send>;

pub(crate) struct Measure {
    pub kind: MeasureKind,
    pub of: Gauge,
    pub range: RangeInclusive<u64>,
    /// The least value of each of the histogram's bins.
    pub bins: Vec<u64>,
    /// The chance of this value or more.
    pub at_least: Box<dyn Fn(u64) -> f64 + Send>,
    /// The one value that the game's own filter asks for.
    pub wanted: Option<u64>,
    /// The values that win, if the scan gives a target.
    pub winning: Option<RangeInclusive<u64>>,
    /// How many words it needs, if fewer than a whole bet.
    pub words: Option<usize>,
    /// Whether the measure counts hundredths, and is shown with two decimals.
    pub is_in_hundredths: bool,
    /// The part of the rules that the measure depends on.
    pub rests_on: RulePart,
}

impl Measure {
    /// A measure from `first` up, whose values come in proportion to `weights`.
    pub fn weighted(kind: MeasureKind, first: u64, weights: Vec<f64>, of: Gauge) -> Self {
        let range = first..=first + weights.len() as u64 - 1;
        let all: f64 = weights.iter().sum();
        let at_least = move |value: u64| {
            weights.iter().skip(value.saturating_sub(first) as usize).sum::<f64>() / all
        };
        let bins = range.clone().collect();
        Measure {
            kind,
            of,
            range,
            bins,
            at_least: Box::new(at_least),
            wanted: None,
            winning: None,
            words: None,
            is_in_hundredths: false,
            rests_on: RulePart::Result,
        }
    }

    /// A multiplier in hundredths, which is one of `prizes`. `at_least` gives the chance of one or more.
    pub fn multiplier(
        kind: MeasureKind,
        mut prizes: Vec<u64>,
        at_least: impl Fn(u64) -> f64 + Send + 'static,
        of: Gauge,
    ) -> Self {
        prizes.sort_unstable();
        prizes.dedup();
        Measure {
            range: prizes[0]..=prizes[prizes.len() - 1],
            bins: prizes,
            at_least: Box::new(at_least),
            is_in_hundredths: true,
            ..Measure::weighted(kind, 0, vec![1.0], of)
        }
    }

    /// Matches only the bets that win, if a play says which those are. That rests on the rule for a tie.
    pub fn won_on(self, winning: Option<RangeInclusive<u64>>) -> Self {
        let rests_on = if winning.is_some() { RulePart::Winner } else { self.rests_on };
        Measure { winning, rests_on, ..self }
    }

    /// The first value drawn, which is one of `n` from `first` up.
    pub fn uniform(kind: MeasureKind, first: u64, n: u64) -> Self {
        Measure::weighted(kind, first, vec![1.0; n as usize], Box::new(|values| values[0]))
    }

    /// How many of `n` two-way draws come up as `side`.
    pub fn binomial(kind: MeasureKind, n: u64, side: u64) -> Self {
        let weights = (0..=n).map(|k| choose(n, k) as f64).collect();
        let count =
            move |values: &[u64]| values.iter().filter(|&&value| value == side).count() as u64;
        Measure::weighted(kind, 0, weights, Box::new(count))
    }

    /// How many steps are survived, where `chances[i]` is that of surviving step `i` once reached.
    pub fn survived(kind: MeasureKind, chances: &[(u64, u64)], of: Gauge) -> Self {
        Measure::weighted(kind, 0, chances_by_steps(chances), of)
    }

    /// Matches the bets in which every pick is safe.
    pub fn safe_picks(chances: &[(u64, u64)], of: Gauge) -> Self {
        let wanted = Some(chances.len() as u64);
        Measure { wanted, ..Measure::survived(MeasureKind::SafePicks, chances, of) }
    }
}
