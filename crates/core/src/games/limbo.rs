//! Limbo: a multiplier that wins if it reaches the player's target.

use super::prelude::*;

pub(super) const WORDS: u64 = 1 << 32;
pub(super) const FIELDS: &[Field] = &[Field::decimal(Key::Claimed), Field::decimal(Key::Target)];
const SCALE: u64 = 99 * WORDS;
const LOWEST: u64 = 98;
const HIGHEST: u64 = SCALE / 256;

pub(super) static SPEC: Spec = Spec {
    name: "Limbo",
    assumption: None,
    payout_assumption: None,
    edge: Edge::Published(1),
    fields: FIELDS,
    filters: DECIMAL_RANGE,
    example: "nonce=1&claimed=2.29",
    read: |_| Ok(Box::new(Limbo)),
};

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

pub(super) fn read_target(fields: &Fields, highest: u64) -> Result<Option<u64>> {
    fields.optional(Key::Target, |target| target.hundredths(101..=highest))
}

/// How many words give this multiplier or more.
fn words_reaching(hundredths: u64) -> u64 {
    (SCALE / hundredths.max(1)).saturating_sub(255).min(WORDS)
}

struct Limbo;

impl Rules for Limbo {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        let number = SCALE / (u64::from(draws.next_word()) + 256);
        draws.push(Step { operation: Operation::Limbo, n: 99, number }, number);
    }

    fn label(&self, value: u64) -> String {
        hundredths_text(value)
    }

    fn result(&self, values: &[u64]) -> Value {
        self.label(values[0]).into()
    }

    fn remark(&self, values: &[u64]) -> Option<HintCode> {
        (values[0] < 100).then_some(HintCode::LimboBelowOne)
    }

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing> {
        Ok(Drawing::Limbo(MultiplierBoard::new(values[0], read_target(fields, HIGHEST)?)))
    }

    fn compare(&self, values: &[u64], claim: Entry, _: Option<&Settlement>) -> Result<Comparison> {
        let claimed = claim.hundredths(LOWEST..=HIGHEST)?;
        // The site may show 1.00 for the formula's 0.98 and 0.99. All of them lose.
        let least = if claimed == 100 { LOWEST } else { claimed };
        let words = words_reaching(least) - words_reaching(claimed + 1);
        let agrees = (least..=claimed).contains(&values[0]);
        Ok(Comparison::new(self.result(&[claimed]), agrees, (1, 1), words as f64 / WORDS as f64))
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        Ok(read_target(fields, HIGHEST)?.map(|target| {
            let chance = Ratio::new(words_reaching(target), WORDS);
            Settlement::fixed(values[0] >= target, Ratio::new(target, 100), chance)
                .doubting((values[0] == target).then_some(Assumption::TieOnTarget))
        }))
    }

    fn measure(&self, _: &Fields) -> Result<Option<Measure>> {
        Ok(Some(Measure {
            bins: vec![0, 101, 110, 125, 150, 200, 300, 500, 1_000, 2_500, 10_000, 100_000],
            at_least: Box::new(|hundredths| words_reaching(hundredths) as f64 / WORDS as f64),
            range: 0..=HIGHEST,
            ..Measure::uniform(MeasureKind::Multiplier, 0, 1)
        }))
    }
}
