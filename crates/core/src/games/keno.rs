//! Keno: the claim is the numbers drawn, and the play a risk and the numbers picked.

use rules::mechanics::keno::{Keno, KenoRules};

use super::marks::{marks_value, read_marks};
use super::pay_table::{read_risk, risk_field};
use super::prelude::*;
use super::slips::recounted;

/// Keno's board.
#[apply(data)]
pub struct KenoBoard {
    /// How many numbers it has.
    pub tiles: u64,
    /// The numbers, in draw order.
    pub drawn: Vec<u64>,
    /// The player's picks.
    pub picks: Vec<u64>,
}

fn read_picks(rules: &KenoRules, fields: &Fields, key: Key) -> Result<Option<Vec<u64>>> {
    fields.optional(key, |picks| picks.distinct_numbers(rules.drawn as usize, 1..=rules.tiles))
}

impl Notation for KenoRules {
    fn fields(&self) -> Vec<Field> {
        let risk = risk_field(self.tables);
        vec![Field::list(Key::Claimed), risk, Field::list(Key::Picks)]
    }

    fn filters(&self) -> Vec<Field> {
        [&[Field::list(Key::WherePicks)], WHOLE_RANGE].concat()
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let (risk, picks) =
            (read_risk(self.tables, fields)?, read_picks(self, fields, Key::Picks)?);
        if picks.is_some() {
            fields.need(Key::Risk)?;
        }
        // The formula can give tile 0, so a claim may hold it.
        let read_claim = |claim: Entry| read_marks(claim, self.drawn as usize, 0..=self.tiles);
        let claim = fields.optional(Key::Claimed, read_claim)?;
        Ok(Arc::new(Keno { rules: *self, play: risk.zip(picks), claim }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Tiles count from 1, and programs often count from 0.
        recounted(fields, 1)
    }
}

impl Shown for Keno {
    fn claimed(&self) -> Option<Value> {
        self.claim.as_ref().map(marks_value)
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        let picks = self.play.as_ref().map(|(_, picks)| picks.clone()).unwrap_or_default();
        Drawing::Keno(KenoBoard { tiles: self.rules.tiles, drawn: values.to_vec(), picks })
    }

    /// The hits among the picks. With no picks, the first number drawn.
    fn measure(&self, fields: &Fields) -> Result<Measure> {
        let Some(picks) = read_picks(&self.rules, fields, Key::WherePicks)? else {
            let of = Box::new(|values: &[u64]| values[0].max(1));
            return Ok(Measure {
                of,
                ..Measure::uniform(MeasureKind::FirstDraw, 1, self.rules.tiles)
            });
        };
        let weights =
            self.rules.ways_by_hits(picks.len() as u64).into_iter().map(|ways| ways as f64);
        let picked = picks.iter().fold(0u64, |picked, tile| picked | 1 << tile);
        let hits = move |values: &[u64]| values.iter().map(|tile| picked >> tile & 1).sum();
        Ok(Measure::weighted(MeasureKind::Hits, 0, weights.collect(), Box::new(hits)))
    }

    fn formula(&self, step: DrawStep, word: u32) -> String {
        let rounding = if self.rules.rounds_up { "ceil" } else { "floor" };
        format!("{rounding}({} × {})", float_of(word), step.n)
    }

    fn remark(&self, values: &[u64], _: bool) -> Option<HintCode> {
        values.contains(&0).then_some(HintCode::KenoTileZero)
    }
}
