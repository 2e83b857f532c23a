//! Diamonds: the claim is the five gems. There is nothing to play.

use rules::mechanics::diamonds::{
    COLOURS, Diamonds, DiamondsRules, GEMS, Gem, PATTERNS, pattern_of,
};

use super::prelude::*;

/// The five gems.
#[apply(data)]
pub struct DiamondsBoard {
    /// Their colours, from the left.
    pub gems: Vec<&'static str>,
}

impl Notation for DiamondsRules {
    fn fields(&self) -> Vec<Field> {
        vec![Field::words(Key::Claimed, Gem::NAMES)]
    }

    fn filters(&self) -> Vec<Field> {
        DECIMAL_RANGE.to_vec()
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let claim = fields.optional(Key::Claimed, |claim| read_words(claim, GEMS, Gem::NAMES))?;
        Ok(Arc::new(Diamonds { rules: *self, claim }))
    }
}

impl Shown for Diamonds {
    fn name(&self, value: u64) -> Value {
        Gem::NAMES[value as usize].into()
    }

    fn claimed(&self) -> Option<Value> {
        Some(self.names(self.claim.as_ref()?))
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        Drawing::Diamonds(DiamondsBoard {
            gems: values.iter().map(|&gem| Gem::NAMES[gem as usize]).collect(),
        })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        let pays = self.rules.pays;
        let at_least = move |least| {
            let reaching = pays.iter().zip(PATTERNS).filter(|(pays, _)| **pays >= least);
            reaching.map(|(_, (_, ways))| ways).sum::<u64>() as f64
                / COLOURS.pow(GEMS as u32) as f64
        };
        let paid = Box::new(move |gems: &[u64]| pays[pattern_of(gems)]);
        Ok(Measure::multiplier(MeasureKind::Multiplier, pays.to_vec(), at_least, paid))
    }
}
