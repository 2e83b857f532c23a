//! Limbo: a multiplier that wins if it reaches the player's target. Both count in hundredths.

use std::ops::RangeInclusive;

use super::prelude::*;

/// How many different words there are.
pub(super) const WORDS: u64 = 1 << 32;
/// 1.00, in hundredths.
pub(crate) const ONE: u64 = 100;

/// The multiplier of Limbo, Crash or Slide.
#[apply(data)]
pub struct MultiplierBoard {
    /// The result.
    pub multiplier: String,
    /// The player's target.
    pub target: Option<String>,
}

impl MultiplierBoard {
    pub(super) fn new(hundredths: u64, target: Option<u64>) -> Self {
        MultiplierBoard {
            multiplier: hundredths_text(hundredths),
            target: target.map(hundredths_text),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Limbo {
    /// The return to the player, as a percentage.
    pub rtp: u64,
    pub width: WordWidth,
    /// The width that the operator may really use, or once used, and the hint that says so.
    pub rival_width: Option<(WordWidth, HintCode)>,
    /// Whether the formula raises a multiplier below 1.00 to that.
    pub stops_at_one: bool,
    /// Whether real bets confirm that a result on the target wins.
    pub are_ties_confirmed: bool,
    /// The highest multiplier that the operator is thought to show.
    pub cap: Option<u64>,
}

/// How much of a word the formula uses.
#[derive(Clone, Copy)]
pub(crate) enum WordWidth {
    Whole,
    Top24Bits,
    /// The word's float, cut to eight decimals.
    EightDecimals,
}

impl Limbo {
    fn multiplier(self, word: u32) -> u64 {
        let word = u64::from(word);
        let exact = match self.width {
            WordWidth::Whole => self.rtp * WORDS / (word + 256),
            WordWidth::Top24Bits => (self.rtp << 24) / ((word >> 8) + 1),
            WordWidth::EightDecimals => self.rtp * 100_000_000 / (word * 100_000_000 / WORDS + 1),
        };
        exact.max(if self.stops_at_one { ONE } else { 0 })
    }

    /// Whether the formula can give exactly this, and in floating point just less, as with 1.32.
    fn falls_short_in_floats(self, multiplier: u64) -> bool {
        let top = self.rtp << 24;
        let in_floats = || 2f64.powi(24) / (top / multiplier) as f64 * (self.rtp as f64 / 100.0);
        matches!(self.width, WordWidth::Top24Bits)
            && multiplier > ONE
            && top.is_multiple_of(multiplier)
            && in_floats() * 100.0 < multiplier as f64
    }

    pub fn lowest(self) -> u64 {
        self.multiplier(u32::MAX)
    }

    pub fn highest(self) -> u64 {
        self.multiplier(0)
    }

    /// The multipliers that a site may show as this one. It may raise those below 1.00, which all
    /// lose, and cut those above its cap.
    fn shown_as(self, shown: u64) -> RangeInclusive<u64> {
        let least = if shown == ONE { self.lowest() } else { shown };
        least..=if Some(shown) == self.cap { self.highest() } else { shown }
    }

    /// How many words give this multiplier or more.
    fn words_reaching(self, multiplier: u64) -> u64 {
        let words = self.rtp * WORDS / multiplier.max(1);
        match self.width {
            _ if multiplier <= self.lowest() => WORDS,
            WordWidth::Top24Bits => words & !0xff,
            WordWidth::Whole | WordWidth::EightDecimals => words.saturating_sub(255),
        }
    }

    pub fn measure(self) -> Measure {
        Measure {
            bins: vec![0, 101, 110, 125, 150, 200, 300, 500, 1_000, 2_500, 10_000, 100_000],
            at_least: Box::new(move |least| self.words_reaching(least) as f64 / WORDS as f64),
            range: 0..=self.highest(),
            is_in_hundredths: true,
            ..Measure::uniform(MeasureKind::Multiplier, 0, 1)
        }
    }
}

impl Generator for Limbo {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        let number = self.multiplier(draws.next_word());
        draws.push(DrawStep { operation: Operation::Limbo, n: self.rtp, number }, number);
    }

    fn result(&self, values: &[u64]) -> Value {
        self.label(values[0]).into()
    }

    fn label(&self, value: u64) -> String {
        hundredths_text(value)
    }

    fn formula(&self, step: DrawStep, word: u32) -> String {
        match self.width {
            WordWidth::Top24Bits => {
                format!("max(100, floor({} × 2²⁴ ÷ (floor({word} ÷ 256) + 1)))", step.n)
            }
            _ => format!("floor({} × 2³² ÷ ({word} + 256))", step.n),
        }
    }

    fn remark(&self, values: &[u64]) -> Option<HintCode> {
        (values[0] < ONE).then_some(HintCode::LimboBelowOne)
    }
}

impl Mechanic for Limbo {
    /// The target.
    type Play = Option<u64>;
    /// The multiplier.
    type Claim = u64;

    fn drawing(&self, values: &[u64], &target: &Self::Play) -> Drawing {
        Drawing::Limbo(MultiplierBoard::new(values[0], target))
    }

    fn compare(&self, values: &[u64], &claimed: &u64, _: &Self::Play) -> Comparison {
        let meant = self.shown_as(claimed);
        let words = self.words_reaching(*meant.start()) - self.words_reaching(meant.end() + 1);
        let computed = (!meant.contains(&values[0])).then(|| self.result(values));
        let comparison =
            Comparison::of_value(self.result(&[claimed]), computed, words as f64 / WORDS as f64);
        if claimed + 1 == values[0] && self.falls_short_in_floats(values[0]) {
            return comparison.doubtful(HintCode::LimboFloatShort);
        }
        let is_capped = comparison.agrees() && values[0] > claimed;
        Comparison { hint: is_capped.then_some(HintCode::LimboCapped), ..comparison }
    }

    fn values_shown(&self, &multiplier: &u64, _: &Self::Play) -> Option<Vec<u64>> {
        Some(vec![multiplier])
    }

    fn settle(&self, values: &[u64], &target: &Self::Play) -> Option<Settlement> {
        let target = target?;
        let chance = Ratio::new(self.words_reaching(target), WORDS);
        let settlement = Settlement::fixed(values[0] >= target, Ratio::new(target, ONE), chance);
        let settlement = Settlement {
            shown_results: vec![values[0], values[0].clamp(ONE, self.cap.unwrap_or(u64::MAX))],
            ..settlement
        };
        let is_tie_unsure = !self.are_ties_confirmed || self.falls_short_in_floats(target);
        Some(settlement.needing_winner_rule(values[0] == target && is_tie_unsure))
    }

    fn rival(&self, &target: &Self::Play) -> Option<(HintCode, Self, Self::Play)> {
        let (width, hint) = self.rival_width?;
        Some((hint, Limbo { width, ..*self }, target))
    }
}
