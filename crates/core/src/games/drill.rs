//! Drill: the claim is the three depths, and the play a drill and a target.

use rules::mechanics::drill::{DRILLS, Drill, DrillRules};
use rules::mechanics::limbo::{ONE, WORDS};

use super::limbo::read_target;
use super::prelude::*;

/// The three drills.
#[apply(data)]
pub struct DrillBoard {
    /// The multiplier that each reaches, from the left.
    pub depths: Vec<String>,
    /// The one that the player backed, from 0.
    pub pick: Option<usize>,
    /// The player's target.
    pub target: Option<String>,
}

const LAST: u64 = DRILLS as u64 - 1;

impl Notation for DrillRules {
    fn fields(&self) -> Vec<Field> {
        vec![
            Field::list(Key::Claimed),
            Field::whole(Key::Pick, 0..=LAST),
            Field::decimal(Key::Target),
        ]
    }

    fn filters(&self) -> Vec<Field> {
        DECIMAL_RANGE.to_vec()
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let pick = fields.optional(Key::Pick, |pick| Ok(pick.whole(0..=LAST)? as usize))?;
        let claim = fields.optional(Key::Claimed, |claim| read_multipliers(claim, DRILLS))?;
        // One depth says nothing without its drill.
        if claim.as_ref().is_some_and(|depths| depths.len() == 1) {
            fields.need(Key::Pick)?;
        }
        Ok(Arc::new(Drill {
            rules: *self,
            pick,
            target: read_target(fields, self.deepest)?,
            claim,
        }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Drills count from 0, and people count from 1.
        let pick = fields.get(Key::Pick).and_then(|pick| pick.whole(1..=LAST + 1).ok());
        Vec::from_iter(
            pick.map(|pick| Hint::fixing(HintCode::WrongParams, Key::Pick, (pick - 1).to_string())),
        )
    }
}

impl Shown for Drill {
    fn name(&self, value: u64) -> Value {
        hundredths_text(value).into()
    }

    fn result(&self, words: &[u64]) -> Value {
        Value::list(words.iter().map(|&word| self.name(self.rules.depth(word))))
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.names(self.claim.as_ref()?))
    }

    fn label(&self, words: &[u64], draw: usize) -> String {
        hundredths_text(self.rules.depth(words[draw]))
    }

    fn formula(&self, step: DrawStep, word: u32) -> String {
        format!("min({}, max(100, floor({} × 2³² ÷ (2³² − {word}))))", self.rules.deepest, step.n)
    }

    fn drawing(&self, words: &[u64]) -> Drawing {
        let depths = texts_of(words.iter().map(|&word| self.rules.depth(word)));
        Drawing::Drill(DrillBoard {
            depths,
            pick: self.pick,
            target: self.target.map(hundredths_text),
        })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        let rules = self.rules;
        let bins = vec![ONE, 150, 200, 300, 500, 1_000, 2_500, 10_000, 100_000, rules.deepest];
        let short_of = move |least| 1.0 - rules.words_reaching(least) as f64 / WORDS as f64;
        let at_least = move |least| 1.0 - short_of(least).powi(DRILLS as i32);
        let best =
            Box::new(move |words: &[u64]| rules.depth(words.iter().copied().max().unwrap_or(0)));
        Ok(Measure::multiplier(MeasureKind::BestMultiplier, bins, at_least, best))
    }
}
