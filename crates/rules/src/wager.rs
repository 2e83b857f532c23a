//! What every game's mechanic answers: what the words draw, and how a claim compares with that.

use std::any::Any;
use std::panic::{RefUnwindSafe, UnwindSafe};

use crate::codes::ResultPart;
use crate::settlement::Settlement;
use crate::spec::RulePart;
use crate::stream::Draws;

/// One bet's settings, play and claim. `values` always means what `draw` gave.
pub trait Wager: Any + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The most words that the bet uses, unless it wins further spins.
    fn words(&self) -> usize;

    /// The most words that it uses, given the first `words()` of them.
    fn words_after(&self, _first: &[u32]) -> usize {
        self.words()
    }

    /// Its part of the stream that `first_words` gives the start of.
    fn words_from(&self, first_words: &dyn Fn(usize) -> Vec<u32>) -> Vec<u32> {
        let first = first_words(self.words());
        let all = self.words_after(&first);
        if all > first.len() { first_words(all) } else { first }
    }

    fn draw(&self, draws: &mut Draws);

    /// `None` if no result is claimed.
    fn compare(&self, values: &[u64]) -> Option<Comparison>;

    /// Replays what the player did. `None` if the bet does not say.
    fn settle(&self, values: &[u64]) -> Option<Settlement>;

    /// Values that might give the claim. What it leaves open may be filled with anything.
    fn values_claimed(&self) -> Option<Vec<u64>>;

    /// The values that these words give.
    fn values(&self, words: &[u32]) -> Vec<u64> {
        let mut values = Vec::with_capacity(words.len());
        self.draw(&mut Draws { words, values: &mut values, steps: None });
        values
    }

    /// Values to settle the play by without the seed. `None` unless the claim is enough for that.
    fn values_shown(&self) -> Option<Vec<u64>> {
        let is_enough = |claim: Comparison| claim.agrees && claim.is_enough;
        self.values_claimed().filter(|values| self.compare(values).is_some_and(is_enough))
    }
}

/// One claimed value that the seeds do not give.
#[derive(Clone, Copy, Default)]
pub struct Discrepancy {
    /// The part of the result that it is in, and which row or round that is, from 1.
    pub part: Option<(ResultPart, Option<usize>)>,
    /// Its place in a sequence, from 1.
    pub place: Option<usize>,
    /// The value claimed. `None` if it is the whole claim.
    pub shown: Option<u64>,
    /// What the seeds give in its place. `None` for one of a set, or one past the result's end.
    pub computed: Option<u64>,
    /// Whether the claim is that `shown` was not drawn, though it was.
    pub is_absent: bool,
}

impl Discrepancy {
    /// A value that has no counterpart in the result.
    pub fn stray(shown: u64) -> Self {
        Discrepancy { shown: Some(shown), ..Discrepancy::default() }
    }
}

pub struct Comparison {
    pub agrees: bool,
    /// It may be empty though the claim differs, as when the right cards are in the wrong hands.
    pub differences: Vec<Discrepancy>,
    pub compared: usize,
    pub total: usize,
    /// Whether the claim covers enough of the result for `verified`.
    pub is_enough: bool,
    /// The chance that other seeds would agree with the claim.
    pub chance: f64,
    /// The part of the rules that the claim is compared under.
    pub rests_on: RulePart,
}

impl Comparison {
    /// A claim of `compared` values out of `total`. It is enough only if it has them all.
    pub fn new(
        differences: Vec<Discrepancy>,
        (compared, total): (usize, usize),
        chance: f64,
    ) -> Self {
        Comparison {
            agrees: differences.is_empty(),
            differences,
            compared: compared.min(total),
            total,
            is_enough: compared >= total,
            chance,
            rests_on: RulePart::Result,
        }
    }

    /// A result that is one value.
    pub fn of_value(agrees: bool, value: u64, chance: f64) -> Self {
        let difference = Discrepancy { computed: Some(value), ..Discrepancy::default() };
        Comparison::new(if agrees { Vec::new() } else { vec![difference] }, (1, 1), chance)
    }

    /// The start of a sequence. Two values agree if `kind` gives the same for both, and there are
    /// `kinds` equally likely ones.
    pub fn of_start(claimed: &[u64], values: &[u64], (kind, kinds): (fn(u64) -> u64, u64)) -> Self {
        let differs =
            |&at: &usize| values.get(at).is_none_or(|&value| kind(value) != kind(claimed[at]));
        let difference = |at: usize| Discrepancy {
            place: Some(at + 1),
            computed: values.get(at).copied(),
            ..Discrepancy::stray(claimed[at])
        };
        let differences = (0..claimed.len()).filter(differs).map(difference).collect();
        let chance = (kinds as f64).powi(-(claimed.len() as i32));
        Comparison::new(differences, (claimed.len(), values.len()), chance)
    }

    /// The start of a sequence whose values are not equally likely. `chance` gives that of a value
    /// at a place.
    pub fn of_uneven(claimed: &[u64], values: &[u64], chance: impl Fn(usize, u64) -> f64) -> Self {
        let chance = claimed.iter().enumerate().map(|(at, &value)| chance(at, value)).product();
        Comparison { chance, ..Comparison::of_start(claimed, values, (std::convert::identity, 1)) }
    }

    /// Makes it rest on another part of the rules, if that part could explain every difference.
    pub fn resting_on(self, part: RulePart, explains: impl Fn(&Discrepancy) -> bool) -> Self {
        let is_explained = !self.agrees && self.differences.iter().all(explains);
        if is_explained { Comparison { rests_on: part, ..self } } else { self }
    }

    /// Several parts of one result, which has `total` values.
    pub fn of_parts(parts: &[Comparison], total: usize) -> Self {
        let compared = parts.iter().map(|part| part.compared).sum();
        let chance = parts.iter().map(|part| part.chance).product();
        let differences = parts.iter().flat_map(|part| &part.differences).copied().collect();
        Comparison::new(differences, (compared, total), chance)
    }

    /// Says which part of the result this compares.
    pub fn in_part(mut self, part: ResultPart, number: Option<usize>) -> Self {
        self.differences.iter_mut().for_each(|difference| difference.part = Some((part, number)));
        self
    }

    /// Makes a part of the result enough, if a game could have ended with it.
    pub fn enough_if(self, could_have_ended: bool) -> Self {
        Comparison { is_enough: self.is_enough || could_have_ended, ..self }
    }

    /// For a game that the player can stop at any step. A part is enough if it shows how each of
    /// the `moves` ended. With no moves given, one value is too little to be taken for a game.
    pub fn enough_for(self, moves: usize, covers_moves: bool) -> Self {
        let could_have_ended = covers_moves && (moves > 0 || self.compared > 1);
        self.enough_if(could_have_ended)
    }
}
