//! Turning words into a game's values: one value for each word.

use crate::macros::{apply, code};
use crate::rules::Rules;

/// The formula of one draw.
#[apply(code)]
pub enum Operation {
    /// `floor(float × n)`.
    Below,
    /// The item at index `floor(float × n)` of the `n` that are left.
    Distinct,
    /// `ceil(float × n)`, moved up past the numbers already drawn.
    Keno,
    /// `floor(99 × 2^32 / (word + 256))` hundredths.
    Limbo,
    /// `max(100, floor(n / 10000 × 2^32 / (word + 1)))` hundredths.
    Crash,
}

/// One draw as it is recorded for the working.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub operation: Operation,
    pub n: u64,
    /// What the formula gave, before it was turned into a tile or card.
    pub number: u64,
}

/// A scan makes millions of these, and the wasm is compiled for size, so they inline by hand.
pub(crate) struct Draws<'a> {
    words: &'a [u32],
    /// Room for a value for each word.
    values: &'a mut [u64],
    drawn: usize,
    record: Option<&'a mut Vec<Step>>,
}

#[inline(always)]
fn below(word: u32, n: u64) -> u64 {
    (u64::from(word) * n) >> 32
}

/// The values that a game draws from these words.
pub(crate) fn draw(rules: &dyn Rules, words: &[u32], record: Option<&mut Vec<Step>>) -> Vec<u64> {
    let mut values = vec![0; words.len()];
    let mut draws = Draws { words, values: &mut values, drawn: 0, record };
    rules.draw(&mut draws);
    let drawn = draws.drawn;
    values.truncate(drawn);
    values
}

impl<'a> Draws<'a> {
    #[inline(always)]
    pub fn new(words: &'a [u32], values: &'a mut [u64]) -> Self {
        Draws { words, values, drawn: 0, record: None }
    }

    /// The words not yet used.
    pub fn left(&self) -> usize {
        self.words.len() - self.drawn
    }

    #[inline(always)]
    pub fn values(&self) -> &[u64] {
        &self.values[..self.drawn]
    }

    #[inline(always)]
    pub fn next_word(&self) -> u32 {
        self.words[self.drawn]
    }

    /// Uses up the next word.
    #[inline(always)]
    pub fn push(&mut self, step: Step, value: u64) {
        self.values[self.drawn] = value;
        self.drawn += 1;
        if let Some(record) = &mut self.record {
            record.push(step);
        }
    }

    pub fn below(&mut self, n: u64) {
        self.below_as(n, |number| number);
    }

    #[inline(always)]
    pub fn below_as(&mut self, n: u64, to_value: impl FnOnce(u64) -> u64) {
        let number = below(self.next_word(), n);
        self.push(Step { operation: Operation::Below, n, number }, to_value(number));
    }

    /// Takes `count` items out of the list 0..n.
    pub fn distinct(&mut self, count: u64, n: u64) {
        let first = self.drawn;
        while self.drawn < first + count as usize {
            let mut earlier = self.drawn - first;
            let left = n - earlier as u64;
            let number = below(self.next_word(), left);
            // Putting the earlier items back, last first, turns the index into the item itself.
            let mut item = number;
            while earlier > 0 {
                earlier -= 1;
                item += u64::from(item >= below(self.words[first + earlier], n - earlier as u64));
            }
            self.push(Step { operation: Operation::Distinct, n: left, number }, item);
        }
    }
}
