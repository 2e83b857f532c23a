//! How a claim compares with a result.

use super::RulePart;
use crate::base::hint::HintCode;
use crate::base::macros::{apply, code, data};
use crate::base::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Agreement {
    Agrees,
    Differs,
    /// It differs in a way that an unclear rule could explain.
    Doubtful,
}

/// A part of a result that has several lists of values. Parts may be added.
#[apply(code)]
pub enum ResultPart {
    /// A row of a tower.
    Row,
    /// A round, counted through all levels.
    Round,
    /// Player's hand.
    Player,
    /// Banker's hand.
    Banker,
    /// The side that won.
    Winner,
}

/// One claimed value that the inputs do not give.
#[apply(data)]
pub struct Difference {
    /// The part of the result that it is in.
    pub part: Option<ResultPart>,
    /// Which row or round that is, from 1.
    pub part_number: Option<usize>,
    /// Its place in a sequence, from 1. `None` for a single value, or one of a set.
    pub place: Option<usize>,
    /// The value claimed.
    pub shown: Value,
    /// What the inputs give in its place. `None` for one of a set, or one past the result's end.
    pub computed: Option<Value>,
    /// Whether the claim is that `shown` was not drawn, though the inputs give it.
    pub is_absent: bool,
}

impl Difference {
    /// A value that has no counterpart in the result.
    pub(super) fn stray(shown: Value) -> Self {
        Difference {
            part: None,
            part_number: None,
            place: None,
            shown,
            computed: None,
            is_absent: false,
        }
    }
}

pub(crate) struct Comparison {
    /// The claim in the form of a result.
    pub claimed: Value,
    pub agreement: Agreement,
    pub differences: Vec<Difference>,
    pub compared: usize,
    pub total: usize,
    /// Whether the claim covers enough of the result for `verified`.
    pub enough: bool,
    /// The chance that other seeds would agree with the claim.
    pub chance: f64,
    /// The part of the rules that the claim is compared under.
    pub rests_on: RulePart,
    pub hint: Option<HintCode>,
}

impl Comparison {
    /// A claim of `compared` values out of `total`. It is enough only if it has them all.
    pub fn new(
        claimed: Value,
        differences: Vec<Difference>,
        (compared, total): (usize, usize),
        chance: f64,
    ) -> Self {
        Comparison {
            claimed,
            agreement: if differences.is_empty() { Agreement::Agrees } else { Agreement::Differs },
            differences,
            compared,
            total,
            enough: compared == total,
            chance,
            rests_on: RulePart::Result,
            hint: None,
        }
    }

    /// A result of one value. `computed` is that value if the claim differs from it.
    pub fn of_value(claimed: Value, computed: Option<Value>, chance: f64) -> Self {
        let differences = computed.map(|computed| Difference {
            computed: Some(computed),
            ..Difference::stray(claimed.clone())
        });
        Comparison::new(claimed, differences.into_iter().collect(), (1, 1), chance)
    }

    /// A result that is one number, which `name` writes.
    pub fn of_number<V: Into<Value>>(
        claimed: u64,
        value: u64,
        chance: f64,
        name: fn(u64) -> V,
    ) -> Self {
        let computed = (claimed != value).then(|| name(value).into());
        Comparison::of_value(name(claimed).into(), computed, chance)
    }

    /// The start of a sequence. Two values agree if `kind` gives the same for both, and there are
    /// `kinds` equally likely ones.
    pub fn of_start<V: Into<Value>>(
        claimed: &[u64],
        values: &[u64],
        (kind, kinds): (fn(u64) -> u64, u64),
        name: fn(u64) -> V,
    ) -> Self {
        let differs =
            |&at: &usize| values.get(at).is_none_or(|&value| kind(value) != kind(claimed[at]));
        let difference = |at: usize| Difference {
            place: Some(at + 1),
            computed: values.get(at).map(|&value| name(value).into()),
            ..Difference::stray(name(claimed[at]).into())
        };
        let differences = (0..claimed.len()).filter(differs).map(difference).collect();
        let shown = Value::list(claimed.iter().map(|&value| name(value)));
        let chance = (kinds as f64).powi(-(claimed.len() as i32));
        Comparison::new(shown, differences, (claimed.len(), values.len()), chance)
    }

    /// Some of the distinct `values` drawn out of `n`, in any order.
    pub fn of_subset(claimed: &[u64], values: &[u64], n: u64) -> Self {
        let strays = claimed.iter().filter(|tile| !values.contains(tile));
        let differences = strays.map(|&tile| Difference::stray(tile.into())).collect();
        let chance =
            (0..claimed.len()).map(|i| (values.len() - i) as f64 / (n as usize - i) as f64);
        let counts = (claimed.len(), values.len());
        Comparison::new(claimed.to_vec().into(), differences, counts, chance.product())
    }

    /// Several parts of one result, which has `total` values.
    pub fn of_parts(shown: Value, parts: &[Comparison], total: usize) -> Self {
        let compared = parts.iter().map(|part| part.compared).sum();
        let chance = parts.iter().map(|part| part.chance).product();
        let differences = parts.iter().flat_map(|part| part.differences.clone()).collect();
        Comparison::new(shown, differences, (compared, total), chance)
    }

    /// Says which part of the result this compares.
    pub fn in_part(mut self, part: ResultPart, number: Option<usize>) -> Self {
        for difference in &mut self.differences {
            (difference.part, difference.part_number) = (Some(part), number);
        }
        self
    }

    pub fn agrees(&self) -> bool {
        self.agreement == Agreement::Agrees
    }

    /// Makes a part of the result enough, if a game could have ended with it.
    pub fn enough_if(self, could_have_ended: bool) -> Self {
        Comparison { enough: self.enough || could_have_ended, ..self }
    }

    /// For a game that the player can stop at any step. A part is enough if it shows how each of
    /// the `moves` ended. With no moves given, one value is too little to be taken for a game.
    pub fn enough_for(self, moves: usize, covers_moves: bool) -> Self {
        let could_have_ended = covers_moves && (moves > 0 || self.compared > 1);
        self.enough_if(could_have_ended)
    }

    pub fn doubtful(self, hint: HintCode) -> Self {
        Comparison { agreement: Agreement::Doubtful, hint: Some(hint), ..self }
    }
}
