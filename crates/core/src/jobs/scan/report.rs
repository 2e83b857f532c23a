//! What a scan found, beside what fair draws would give.

use rules::codes::Assumption;

use super::{Plan, Streak, Tally};
use crate::base::numeral::hundredths_text;
use crate::base::statistics::{chance_of_run, chi_squared_tail};
use crate::base::{Value, apply, data};
use crate::games::measure::MeasureKind;
use crate::operators::Game;

/// Below this expected count, the chi-squared distribution is a poor fit.
const MIN_EXPECTED: f64 = 5.0;

/// A bet that fits the filter.
#[apply(data)]
pub struct Match {
    /// Its nonce.
    pub nonce: u64,
    /// Its result.
    pub result: Value,
}

/// One bar of the histogram.
#[apply(data)]
pub struct Bin {
    /// The least measure in it.
    pub from: String,
    /// The greatest.
    pub to: String,
    /// How many bets fell in it.
    pub count: u64,
    /// How many would on average.
    pub expected: f64,
}

/// Pearson's chi-squared test of the histogram, with rare neighbouring bins pooled.
#[apply(data)]
pub struct Goodness {
    /// The statistic.
    pub chi_squared: f64,
    /// Its degrees of freedom.
    pub degrees_of_freedom: usize,
    /// The chance that fair draws are at least this uneven.
    pub p_value: f64,
}

/// What a scan found.
#[apply(data)]
pub struct ScanReport {
    /// The game.
    pub game: Game,
    /// The unpublished rule that the measure rests on.
    pub assumption: Option<Assumption>,
    /// How many nonces were scanned.
    pub count: u64,
    /// How many fit the filter.
    pub matched: u64,
    /// How many would on average.
    pub expected: f64,
    /// The first 10,000 that do.
    pub matches: Vec<Match>,
    /// The longest run of matches.
    pub longest_run: Option<Streak>,
    /// The longest run without one.
    pub longest_drought: Option<Streak>,
    /// The chance that as many fair bets hold a run at least that long without a match.
    pub drought_chance: Option<f64>,
    /// What the histogram counts, and the filter compares.
    pub measure: MeasureKind,
    /// The histogram.
    pub histogram: Vec<Bin>,
    /// How well it fits; `None` if there are too few bets to tell.
    pub goodness: Option<Goodness>,
}

impl ScanReport {
    pub(super) fn new(plan: &Plan, tally: &Tally, matches: Vec<Match>) -> Self {
        let measure = &plan.measure;
        let expected = |from: u64, to: u64| {
            tally.count as f64 * ((measure.at_least)(from) - (measure.at_least)(to + 1)).max(0.0)
        };
        let label = |value: u64| {
            if measure.is_in_hundredths { hundredths_text(value) } else { value.to_string() }
        };
        let bin = |(index, &from): (usize, &u64)| {
            let to = measure.bins.get(index + 1).map_or(*measure.range.end(), |next| next - 1);
            Bin {
                from: label(from),
                to: label(to),
                count: tally.bins[index],
                expected: expected(from, to),
            }
        };
        let histogram: Vec<_> = measure.bins.iter().enumerate().map(bin).collect();
        let expected = expected(*plan.wanted.start(), *plan.wanted.end());
        let drought = Some(tally.droughts.longest).filter(|streak| streak.length > 0);
        let missing = 1.0 - expected / tally.count as f64;
        ScanReport {
            game: plan.game,
            assumption: plan.game.spec().assumed.behind(measure.rests_on),
            count: tally.count,
            matched: tally.matched,
            expected,
            matches,
            longest_run: Some(tally.runs.longest).filter(|streak| streak.length > 0),
            longest_drought: drought,
            drought_chance: drought.map(|run| chance_of_run(tally.count, run.length, missing)),
            measure: measure.kind,
            goodness: goodness(&histogram),
            histogram,
        }
    }
}

fn goodness(histogram: &[Bin]) -> Option<Goodness> {
    let mut pools: Vec<(f64, f64)> = Vec::new();
    let mut open = (0.0, 0.0);
    for bin in histogram {
        open = (open.0 + bin.count as f64, open.1 + bin.expected);
        if open.1 >= MIN_EXPECTED {
            pools.push(std::mem::take(&mut open));
        }
    }
    let last = pools.last_mut()?;
    *last = (last.0 + open.0, last.1 + open.1);
    let chi_squared: f64 =
        pools.iter().map(|(count, expected)| (count - expected).powi(2) / expected).sum();
    let degrees_of_freedom = pools.len() - 1;
    let p_value = chi_squared_tail(chi_squared, degrees_of_freedom);
    (degrees_of_freedom > 0).then_some(Goodness { chi_squared, degrees_of_freedom, p_value })
}
