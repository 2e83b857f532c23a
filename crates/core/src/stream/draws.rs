//! Turns words into a game's values: one value for each word.

use crate::base::operation::Operation;

/// One draw, as it is recorded for a report's working.
#[derive(Clone, Copy)]
pub(crate) struct DrawStep {
    pub operation: Operation,
    pub n: u64,
    /// What the formula gave, before it was turned into a tile or card.
    pub number: u64,
}

/// The words of one bet, and the values drawn from them so far. It borrows its memory, because a
/// scan makes millions of these.
pub(crate) struct Draws<'a> {
    words: &'a [u32],
    /// Room for a value for each word.
    values: &'a mut [u64],
    drawn: usize,
    steps: Option<&'a mut Vec<DrawStep>>,
}

/// `floor(word / 2^32 × n)`, in whole numbers.
fn below(word: u32, n: u64) -> u64 {
    (u64::from(word) * n) >> 32
}

impl<'a> Draws<'a> {
    pub fn new(words: &'a [u32], values: &'a mut [u64]) -> Self {
        Draws { words, values, drawn: 0, steps: None }
    }

    /// Also writes each draw to `steps`.
    pub fn recording(self, steps: &'a mut Vec<DrawStep>) -> Self {
        Draws { steps: Some(steps), ..self }
    }

    /// How many words are not yet used.
    pub fn left(&self) -> usize {
        self.words.len() - self.drawn
    }

    pub fn values(&self) -> &[u64] {
        &self.values[..self.drawn]
    }

    pub fn next_word(&self) -> u32 {
        self.words[self.drawn]
    }

    /// Uses up the next word, which gave `value`.
    pub fn push(&mut self, step: DrawStep, value: u64) {
        self.values[self.drawn] = value;
        self.drawn += 1;
        if let Some(steps) = &mut self.steps {
            steps.push(step);
        }
    }

    /// Draws a number below `n`.
    pub fn below(&mut self, n: u64) {
        self.below_as(n, |number| number);
    }

    pub fn below_as(&mut self, n: u64, to_value: impl FnOnce(u64) -> u64) {
        let number = below(self.next_word(), n);
        self.push(DrawStep { operation: Operation::Below, n, number }, to_value(number));
    }

    /// Takes `count` items out of the list 0..n.
    pub fn distinct(&mut self, count: u64, n: u64) {
        self.distinct_from(0, count, n);
    }

    /// Takes `count` items out of the list of `n` numbers that starts at `first`.
    pub fn distinct_from(&mut self, first: u64, count: u64, n: u64) {
        let words = &self.words[self.drawn..][..count as usize];
        for (taken, &word) in words.iter().enumerate() {
            let left = n - taken as u64;
            let number = below(word, left);
            // The list is never built. `number` is an index into what is left of it, and moves up
            // by one for each item that was taken out at or before it.
            let item =
                words[..taken].iter().enumerate().rev().fold(number, |index, (i, &earlier)| {
                    index + u64::from(index >= below(earlier, n - i as u64))
                });
            self.push(DrawStep { operation: Operation::Distinct, n: left, number }, first + item);
        }
    }
}
