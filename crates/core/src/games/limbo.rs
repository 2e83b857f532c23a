//! Limbo: the claim is the multiplier that came up, and the play a target.

use rules::mechanics::limbo::{Limbo, LimboRules, ONE, WORDS, WordWidth};

use super::prelude::*;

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

pub(super) const FIELDS: &[Field] = &[Field::decimal(Key::Claimed), Field::decimal(Key::Target)];

pub(super) fn read_target(fields: &Fields, highest: u64) -> Result<Option<u64>> {
    fields
        .optional(Key::Target, |target| target.not_in(Unit::Percent)?.hundredths(ONE + 1..=highest))
}

impl Notation for LimboRules {
    fn fields(&self) -> Vec<Field> {
        FIELDS.to_vec()
    }

    fn filters(&self) -> Vec<Field> {
        DECIMAL_RANGE.to_vec()
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let read_result = |claim: Entry| claim.cut_to_hundredths(self.lowest()..=self.highest());
        let target = read_target(fields, self.highest())?;
        Ok(Arc::new(Limbo {
            rules: *self,
            target,
            claim: fields.optional(Key::Claimed, read_result)?,
        }))
    }
}

impl Shown for Limbo {
    fn name(&self, value: u64) -> Value {
        hundredths_text(value).into()
    }

    fn result(&self, values: &[u64]) -> Value {
        self.name(values[0])
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.name(self.claim?))
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        Drawing::Limbo(MultiplierBoard::new(values[0], self.target))
    }

    fn measure(&self, fields: &Fields) -> Result<Measure> {
        let (rules, highest) = (self.rules, self.rules.highest());
        let multipliers = Measure {
            bins: vec![0, 101, 110, 125, 150, 200, 300, 500, 1_000, 2_500, 10_000, 100_000],
            at_least: Box::new(move |least| rules.words_reaching(least) as f64 / WORDS as f64),
            range: 0..=highest,
            is_in_hundredths: true,
            ..Measure::uniform(MeasureKind::Multiplier, 0, 1)
        };
        Ok(multipliers.won_on(read_target(fields, highest)?.map(|target| target..=highest)))
    }

    fn formula(&self, step: DrawStep, word: u32) -> String {
        match self.rules.width {
            WordWidth::Top24Bits => {
                format!("max(100, floor({} × 2²⁴ ÷ (floor({word} ÷ 256) + 1)))", step.n)
            }
            _ => format!("floor({} × 2³² ÷ ({word} + 256))", step.n),
        }
    }

    fn remark(&self, values: &[u64], agrees: bool) -> Option<HintCode> {
        let is_capped = agrees && self.claim < Some(values[0]);
        (values[0] < ONE)
            .then_some(HintCode::LimboBelowOne)
            .or(is_capped.then_some(HintCode::LimboCapped))
    }
}
