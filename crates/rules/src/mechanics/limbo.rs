//! Limbo: a multiplier that wins if it reaches the player's target. Both count in hundredths.

use super::*;

/// How many different words there are.
pub const WORDS: u64 = 1 << 32;
/// 1.00, in hundredths.
pub const ONE: u64 = 100;

/// How much of a word the formula uses.
#[derive(Clone, Copy, PartialEq)]
pub enum WordWidth {
    Whole,
    Top24Bits,
    /// The word's float, cut to eight decimals.
    EightDecimals,
}

#[derive(Clone, Copy)]
pub struct LimboRules {
    /// The return to the player, as a percentage.
    pub rtp: u64,
    pub width: WordWidth,
    /// Whether the formula raises a multiplier below 1.00 to that.
    pub stops_at_one: bool,
    /// The highest multiplier that the site shows.
    pub cap: Option<u64>,
}

impl LimboRules {
    fn multiplier(self, word: u32) -> u64 {
        let word = u64::from(word);
        let exact = match self.width {
            WordWidth::Whole => self.rtp * WORDS / (word + 256),
            WordWidth::Top24Bits => (self.rtp << 24) / ((word >> 8) + 1),
            WordWidth::EightDecimals => self.rtp * 100_000_000 / (word * 100_000_000 / WORDS + 1),
        };
        exact.max(if self.stops_at_one { ONE } else { 0 })
    }

    pub fn lowest(self) -> u64 {
        self.multiplier(u32::MAX)
    }

    pub fn highest(self) -> u64 {
        self.multiplier(0)
    }

    /// Whether the formula can give exactly this, and in floating point just less, as with 1.32.
    pub fn falls_short_in_floats(self, multiplier: u64) -> bool {
        let top = self.rtp << 24;
        let in_floats = || 2f64.powi(24) / (top / multiplier) as f64 * (self.rtp as f64 / 100.0);
        self.width == WordWidth::Top24Bits
            && multiplier > ONE
            && top.is_multiple_of(multiplier)
            && in_floats() * 100.0 < multiplier as f64
    }

    /// How many words give this multiplier or more.
    pub fn words_reaching(self, multiplier: u64) -> u64 {
        let words = self.rtp * WORDS / multiplier.max(1);
        match self.width {
            _ if multiplier <= self.lowest() => WORDS,
            WordWidth::Top24Bits => words & !0xff,
            WordWidth::Whole | WordWidth::EightDecimals => words.saturating_sub(255),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Limbo {
    pub rules: LimboRules,
    pub target: Option<u64>,
    pub claim: Option<u64>,
}

/// A bet that pays its target if the multiplier reaches it, as so many words do.
pub(super) fn settle_target(multiplier: u64, target: u64, winning_words: u64) -> Settlement {
    let chance = Ratio::new(winning_words, WORDS);
    let settlement = Settlement::fixed(multiplier >= target, Ratio::new(target, ONE), chance);
    Settlement { needs_winner_rule: multiplier == target, ..settlement }
}

impl Wager for Limbo {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        let number = self.rules.multiplier(draws.next_word());
        draws.push(DrawStep { operation: Operation::Limbo, n: self.rules.rtp, number }, number);
    }

    /// A site shows 1.00 for anything less, which always loses, and its cap for anything more.
    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        let (rules, shown) = (self.rules, self.claim?);
        let least = if shown == ONE { rules.lowest() } else { shown };
        let most = if Some(shown) == rules.cap { rules.highest() } else { shown };
        let words = rules.words_reaching(least) - rules.words_reaching(most + 1);
        let agrees = (least..=most).contains(&values[0]);
        Some(Comparison::of_value(agrees, values[0], words as f64 / WORDS as f64))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let target = self.target?;
        let case = if self.rules.falls_short_in_floats(target) { Case::Rare } else { Case::Usual };
        Some(Settlement {
            case,
            ..settle_target(values[0], target, self.rules.words_reaching(target))
        })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        Some(vec![self.claim?])
    }
}
