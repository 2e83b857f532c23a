//! The distributions that reports need.

use libm::{erfc, lgamma};

/// The natural logarithm of the ways to choose `k` of `n`.
pub(crate) fn ln_choose(n: u64, k: u64) -> f64 {
    let ln_factorial = |n: u64| lgamma(n as f64 + 1.0);
    ln_factorial(n) - ln_factorial(k) - ln_factorial(n - k)
}

/// The chance of `events` or more in `trials` trials. If the trials' chances differ, and `chance` is
/// their mean, the true figure is no greater. It is given as 1 unless `events` is above the mean.
pub(crate) fn chance_of_at_least(events: u64, trials: u64, chance: f64) -> f64 {
    /// Above the mean the terms fall, so the later ones are lost in rounding.
    const TERMS: usize = 10_000;
    if (events as f64) < (trials as f64 * chance).ceil() + f64::from(events < trials) || events == 0
    {
        return 1.0;
    }
    let chance = chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON);
    let term = |count: u64| {
        (ln_choose(trials, count)
            + count as f64 * chance.ln()
            + (trials - count) as f64 * (-chance).ln_1p())
        .exp()
    };
    (events..=trials)
        .take(TERMS)
        .map(term)
        .take_while(|&term| term > 0.0)
        .sum::<f64>()
        .clamp(f64::MIN_POSITIVE, 1.0)
}

/// The chance that a chi-squared variable is `statistic` or more, which is a finite sum for whole
/// degrees of freedom.
pub(crate) fn chi_squared_tail(statistic: f64, degrees: usize) -> f64 {
    let x = (statistic / 2.0).max(f64::MIN_POSITIVE);
    let (first, start) = if degrees % 2 == 1 { (0.5, erfc(x.sqrt())) } else { (0.0, 0.0) };
    let term = |i: usize| ((first + i as f64) * x.ln() - x - lgamma(first + i as f64 + 1.0)).exp();
    (start + (0..degrees / 2).map(term).sum::<f64>()).min(1.0)
}

/// The chance that `trials` trials hold `length` or more events in a row, where each trial is an
/// event with this `chance`. It is de Moivre's alternating sum, which is exact.
pub(crate) fn chance_of_run(trials: u64, length: u64, chance: f64) -> f64 {
    /// With more runs than this to be expected, one is all but certain, and the sum loses its digits.
    const SURE: f64 = 18.0;
    /// The terms fall as `SURE^k / k!` does, so later ones are lost in rounding.
    const TERMS: u64 = 100;
    let (length_wide, all_events) = (length as f64, chance.powf(length as f64));
    let run_starts = (1.0 - chance) * all_events;
    if (trials - length) as f64 * run_starts > SURE {
        return 1.0;
    }
    let sum = |trials: u64| {
        let term = |runs: u64| {
            let places = trials as f64 - runs as f64 * length_wide;
            let factor = |i: u64| -(places - i as f64).max(0.0) * run_starts / (i + 1) as f64;
            (0..runs).map(factor).product::<f64>()
        };
        (1..=TERMS).map(term).sum::<f64>()
    };
    (all_events * (1.0 + sum(trials - length)) - sum(trials)).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Follows the length of the present run, trial by trial.
    fn chance_by_counting(trials: u64, length: usize, chance: f64) -> f64 {
        let (mut by_run, mut reached) = (vec![0.0; length], 0.0);
        by_run[0] = 1.0;
        for _ in 0..trials {
            let ended = by_run.iter().sum::<f64>() * (1.0 - chance);
            by_run.iter_mut().for_each(|share| *share *= chance);
            by_run.insert(0, ended);
            reached += by_run.pop().unwrap();
        }
        reached
    }

    #[test]
    fn the_chance_of_a_run_matches_counting() {
        // Of the eight ways to toss three coins, HHH, HHT and THH have two heads in a row.
        assert!((chance_of_run(3, 2, 0.5) - 3.0 / 8.0).abs() < 1e-12);
        for (trials, length, chance) in [
            (1, 1, 0.3),
            (10, 1, 0.5),
            (70, 1, 0.5),
            (5_000, 7, 0.505),
            (5_000, 12, 0.505),
            (5_000, 70, 0.505),
            (20_000, 900, 0.99),
            (300, 300, 0.999),
            (50, 50, 1.0),
        ] {
            let ratio = chance_of_run(trials, length as u64, chance)
                / chance_by_counting(trials, length, chance);
            assert!((ratio - 1.0).abs() < 1e-6, "{trials}, {length}: {ratio}");
        }
    }

    #[test]
    fn the_chance_of_at_least_matches_pascals_triangle() {
        for (events, trials, ways) in
            [(10, 10, 1.0), (14, 15, 16.0), (8, 10, 56.0), (5, 10, 1024.0)]
        {
            let ratio = chance_of_at_least(events, trials, 0.5) * 2f64.powi(trials as i32) / ways;
            assert!((ratio - 1.0).abs() < 1e-9, "{events} of {trials}");
        }
    }

    #[test]
    fn tail_matches_the_printed_critical_values() {
        let table = [
            (1, 3.841, 0.05),
            (2, 5.991, 0.05),
            (5, 15.086, 0.01),
            (19, 30.144, 0.05),
            (40, 73.402, 0.001),
        ];
        for (degrees, critical, chance) in table {
            assert!((chi_squared_tail(critical, degrees) / chance - 1.0).abs() < 1e-3, "{degrees}");
        }
        assert_eq!(chi_squared_tail(0.0, 4), 1.0);
    }
}
