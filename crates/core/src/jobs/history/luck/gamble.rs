//! One throw of chance: what it can return, and how likely each return is.

/// The `(return, chance)` of each outcome, by rising return. Held as bits, to be a map's key.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gamble(Vec<(u64, u64)>);

impl Gamble {
    pub fn new(mut outcomes: Vec<(f64, f64)>) -> Self {
        outcomes.retain(|&(_, chance)| chance > 0.0);
        let as_bits = |(value, chance): (f64, f64)| (value.to_bits(), chance.to_bits());
        Gamble(merged(outcomes, 0.0).into_iter().map(as_bits).collect())
    }

    pub fn all_or_nothing(prize: f64, chance: f64) -> Self {
        // Nearly every row is one of these, which needs no sorting or merging.
        if prize > 0.0 && chance > 0.0 && chance < 1.0 {
            return Gamble(vec![
                (0, (1.0 - chance).to_bits()),
                (prize.to_bits(), chance.to_bits()),
            ]);
        }
        Gamble::new(vec![(0.0, 1.0 - chance), (prize, chance)])
    }

    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = (f64, f64)> {
        self.0.iter().map(|&(value, chance)| (f64::from_bits(value), f64::from_bits(chance)))
    }

    pub fn least(&self) -> f64 {
        self.outcomes().next().map_or(0.0, |(value, _)| value)
    }

    pub fn most(&self) -> f64 {
        self.outcomes().next_back().map_or(0.0, |(value, _)| value)
    }

    pub fn mean(&self) -> f64 {
        self.outcomes().map(|(value, chance)| value * chance).sum()
    }

    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        self.outcomes().map(|(value, chance)| (value - mean).powi(2) * chance).sum()
    }
}

/// Sorted by value, with the chances added up of values that are at most `tolerance` apart.
pub(super) fn merged(mut terms: Vec<(f64, f64)>, tolerance: f64) -> Vec<(f64, f64)> {
    terms.sort_by(|a, b| a.0.total_cmp(&b.0));
    terms.dedup_by(|next, last| {
        let is_same = next.0 - last.0 <= tolerance;
        last.1 += if is_same { next.1 } else { 0.0 };
        is_same
    });
    terms
}
