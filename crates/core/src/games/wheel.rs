//! Wheel: the claim is the multiplier or the segment, and the play a risk.

use rules::mechanics::wheel::{Wheel, WheelClaim, WheelRules};
use rules::wager::Discrepancy;

use super::pay_table::*;
use super::prelude::*;
use super::slips::recounted;

/// The wheel.
#[apply(data)]
pub struct WheelBoard {
    /// How many segments it has.
    pub segments: u64,
    /// Where it stops, from 0.
    pub segment: u64,
}

impl Notation for WheelRules {
    fn fields(&self) -> Vec<Field> {
        let sizes = self.sizes.iter().map(|size| &*size.to_string().leak()).collect();
        vec![
            Field::choice_among(Key::Segments, sizes).required(),
            Field::decimal(Key::Claimed),
            risk_field(self.tables),
        ]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let entry = fields.need(Key::Segments)?;
        let segments = entry.whole(0..=u64::MAX).ok().filter(|size| self.sizes.contains(size));
        let unknown = || entry.error(ErrorCode::UnknownChoice).with_listed(self.sizes);
        let (segments, tables) = (segments.ok_or_else(unknown)?, self.tables);
        let read_segment = |claim: Entry| claim.whole(0..=segments - 1).map(WheelClaim::Segment);
        let claim = match read_seen_multiplier(tables, segments as usize, fields)? {
            Some(seen) => Some(WheelClaim::Multiplier(seen)),
            None => fields.optional(Key::Claimed, read_segment)?,
        };
        Ok(Arc::new(Wheel { segments, tables, risk: read_risk(tables, fields)?, claim }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Segments count from 0, and people count from 1.
        [meant_as_multiplier(fields), recounted(fields, -1)].concat()
    }

    fn claims_before_sheet(&self, fields: &Fields) -> Vec<String> {
        Vec::from_iter(multiplier_before_sheet(fields))
    }
}

impl Shown for Wheel {
    fn result(&self, values: &[u64]) -> Value {
        self.name(values[0])
    }

    fn claimed(&self) -> Option<Value> {
        Some(match self.claim? {
            WheelClaim::Segment(segment) => segment.into(),
            WheelClaim::Multiplier(seen) => multiplier_value(&seen.multiplier.ratio()),
        })
    }

    fn name_in(&self, _: &Discrepancy, value: u64) -> Value {
        let Some(WheelClaim::Multiplier(seen)) = &self.claim else { return value.into() };
        multiplier_value(&seen.table[value as usize])
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        Drawing::Wheel(WheelBoard { segments: self.segments, segment: values[0] })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        Ok(Measure::uniform(MeasureKind::Segment, 0, self.segments))
    }
}
