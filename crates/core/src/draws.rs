//! Turning words into a game's values: one value for each word.

use crate::macros::{apply, code};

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

pub(crate) struct Draws<'a> {
    words: &'a [u32],
    values: &'a mut Vec<u64>,
    record: Option<&'a mut Vec<Step>>,
}

fn below(word: u32, n: u64) -> u64 {
    (u64::from(word) * n) >> 32
}

impl<'a> Draws<'a> {
    pub fn new(
        words: &'a [u32],
        values: &'a mut Vec<u64>,
        record: Option<&'a mut Vec<Step>>,
    ) -> Self {
        values.clear();
        Draws { words, values, record }
    }

    /// The words not yet used.
    pub fn left(&self) -> usize {
        self.words.len() - self.values.len()
    }

    pub fn values(&self) -> &[u64] {
        self.values
    }

    pub fn next_word(&self) -> u32 {
        self.words[self.values.len()]
    }

    /// Uses up the next word.
    #[inline]
    pub fn push(&mut self, step: Step, value: u64) {
        self.values.push(value);
        if let Some(record) = &mut self.record {
            record.push(step);
        }
    }

    pub fn below(&mut self, n: u64) {
        self.below_as(n, |number| number);
    }

    pub fn below_as(&mut self, n: u64, to_value: impl FnOnce(u64) -> u64) {
        let number = below(self.next_word(), n);
        self.push(Step { operation: Operation::Below, n, number }, to_value(number));
    }

    /// Takes `count` items out of the list 0..n.
    pub fn distinct(&mut self, count: u64, n: u64) {
        let words = &self.words[self.values.len()..][..count as usize];
        for (i, &word) in words.iter().enumerate() {
            let number = below(word, n - i as u64);
            // Putting the earlier items back, last first, turns the index into the item itself.
            let item = (0..i).rev().fold(number, |index, earlier| {
                index + u64::from(index >= below(words[earlier], n - earlier as u64))
            });
            self.push(Step { operation: Operation::Distinct, n: n - i as u64, number }, item);
        }
    }
}
