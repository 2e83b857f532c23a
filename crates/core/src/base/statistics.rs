//! The two distributions that reports need.

use libm::{erfc, lgamma};

/// The natural logarithm of the ways to choose `k` of `n`.
pub(crate) fn ln_choose(n: u64, k: u64) -> f64 {
    let ln_factorial = |n: u64| lgamma(n as f64 + 1.0);
    ln_factorial(n) - ln_factorial(k) - ln_factorial(n - k)
}

/// The chance that a chi-squared variable is `statistic` or more, which is a finite sum for whole
/// degrees of freedom.
pub(crate) fn chi_squared_tail(statistic: f64, degrees: usize) -> f64 {
    let x = (statistic / 2.0).max(f64::MIN_POSITIVE);
    let (first, start) = if degrees % 2 == 1 { (0.5, erfc(x.sqrt())) } else { (0.0, 0.0) };
    let term = |i: usize| ((first + i as f64) * x.ln() - x - lgamma(first + i as f64 + 1.0)).exp();
    (start + (0..degrees / 2).map(term).sum::<f64>()).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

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
