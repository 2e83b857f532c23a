//! How a claim compares with a result.

use crate::base::hint::HintCode;
use crate::base::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Agreement {
    Agrees,
    Differs,
    /// It differs in a way that an unclear rule could explain.
    Doubtful,
}

pub(crate) struct Comparison {
    /// The claim in the form of a result.
    pub claimed: Value,
    pub agreement: Agreement,
    pub compared: usize,
    pub total: usize,
    /// Whether the claim covers enough of the result for `verified`.
    pub enough: bool,
    /// The chance that other seeds would agree with the claim.
    pub chance: f64,
    pub hint: Option<HintCode>,
}

impl Comparison {
    /// A claim of `compared` values out of `total`. It is enough only if it has them all.
    pub fn new(
        claimed: Value,
        agrees: bool,
        (compared, total): (usize, usize),
        chance: f64,
    ) -> Self {
        let agreement = if agrees { Agreement::Agrees } else { Agreement::Differs };
        Comparison {
            claimed,
            agreement,
            compared,
            total,
            enough: compared == total,
            chance,
            hint: None,
        }
    }

    /// A result that is one of the numbers below `n`, all equally likely.
    pub fn of_number(claimed: u64, value: u64, n: u64) -> Self {
        Comparison::new(claimed.into(), claimed == value, (1, 1), 1.0 / n as f64)
    }

    /// The start of a sequence whose values each take one of `n` forms.
    pub fn of_start(shown: Value, claimed: &[u64], values: &[u64], n: u64) -> Self {
        let chance = (n as f64).powi(-(claimed.len() as i32));
        Comparison::new(shown, values.starts_with(claimed), (claimed.len(), values.len()), chance)
    }

    /// Some of the distinct `values` drawn out of `n`, in any order.
    pub fn of_subset(claimed: &[u64], values: &[u64], n: u64) -> Self {
        let agrees = claimed.iter().all(|tile| values.contains(tile));
        let chance =
            (0..claimed.len()).map(|i| (values.len() - i) as f64 / (n as usize - i) as f64);
        let counts = (claimed.len(), values.len());
        Comparison::new(claimed.to_vec().into(), agrees, counts, chance.product())
    }

    /// Several parts of one result, which has `total` values.
    pub fn of_parts(shown: Value, parts: &[Comparison], total: usize) -> Self {
        let compared = parts.iter().map(|part| part.compared).sum();
        let chance = parts.iter().map(|part| part.chance).product();
        Comparison::new(shown, parts.iter().all(Comparison::agrees), (compared, total), chance)
    }

    pub fn agrees(&self) -> bool {
        self.agreement == Agreement::Agrees
    }

    /// For games where play can stop early, so that a player sees only a part.
    pub fn enough_if(self, covers_play: bool) -> Self {
        Comparison { enough: self.enough || covers_play, ..self }
    }

    pub fn doubtful(self, hint: HintCode) -> Self {
        Comparison { agreement: Agreement::Doubtful, hint: Some(hint), ..self }
    }
}
